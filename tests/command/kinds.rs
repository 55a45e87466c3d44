//! Every kind of page that the renderer draws.

use gridlens_render::Kind;
use serde_json::json;

use crate::harness::{Desk, cells};

fn is_read_right(kind: Kind, difficulty: f32, seed: u64) -> bool {
    let desk = Desk::new();
    let grids = desk.photograph_at(difficulty, "page.jpg", kind, seed);
    let records = desk.records("solve page.jpg");
    let status = match kind {
        Kind::RepeatedDigit => "unsolvable",
        Kind::ClueTooFew => "multiple",
        _ if grids.is_empty() => "no_grid",
        _ => "solved",
    };
    let read = grids.iter().zip(&records).all(|(truth, record)| {
        cells(&record["givens"]) == truth.givens
            && cells(&record["solution"]) == truth.solution.clone().unwrap_or_default()
            && record["box"] == json!(truth.boxes)
    });
    read && records.len() == grids.len().max(1)
        && records.iter().all(|record| record["status"] == status)
}

/// The whole grid is found and its answer is right, though a cell that passes for hidden may
/// make that a best guess.
fn is_answered_right(kind: Kind, difficulty: f32, seed: u64) -> bool {
    let desk = Desk::new();
    let truth = desk.photograph_at(difficulty, "page.jpg", kind, seed).remove(0);
    let records = desk.records("solve page.jpg");
    records.len() == 1 && Some(cells(&records[0]["solution"])) == truth.solution
}

#[test]
fn every_kind_of_page_is_read_exactly_or_refused() {
    let kinds = &Kind::ALL[..=Kind::Battleships as usize];
    let misses = (100..).zip(kinds).filter(|&(seed, &kind)| !is_read_right(kind, 0.5, seed));
    assert_eq!(misses.collect::<Vec<_>>(), []);
}

#[test]
fn a_crossword_does_not_use_up_the_patience_for_a_second_grid() {
    assert!(is_read_right(Kind::PuzzlePage, 0.075, 27_002_011));
}

#[test]
fn a_small_solution_whose_digits_touch_its_lines_is_found() {
    assert!(is_read_right(Kind::PuzzlePage, 0.875, 27_002_139));
}

#[test]
fn a_small_solution_that_is_all_edges_is_found() {
    assert!(is_read_right(Kind::PuzzlePage, 0.95, 27_005_151));
    assert!(is_read_right(Kind::PuzzlePage, 0.956_25, 27_005_152));
}

#[test]
fn a_solved_reading_with_doubts_under_patchy_lines_gives_way_to_a_better_mesh() {
    assert!(is_read_right(Kind::FaintLines, 0.998, 11_000_498));
}

#[test]
fn a_mesh_across_several_grids_does_not_pass_them_off_as_a_jigsaw() {
    assert!(is_read_right(Kind::BookOfSix, 0.2, 26_002_031));
}

#[test]
fn a_highlighted_row_as_grey_as_the_gutters_does_not_split_the_grid() {
    assert!(is_read_right(Kind::Tiles, 0.15, 23_002_023));
    assert!(is_answered_right(Kind::Tiles, 0.475, 23_002_075));
}

#[test]
fn cells_that_are_no_seeds_do_not_pass_for_gutters() {
    assert!(is_read_right(Kind::Dim, 0.693_75, 9_002_110));
}

#[test]
fn a_crooked_mesh_does_not_displace_a_flawless_reading_that_has_no_single_solution() {
    assert!(is_read_right(Kind::ClueTooFew, 0.456, 36_000_455));
    assert!(is_read_right(Kind::RepeatedDigit, 0.432, 35_000_431));
}

#[test]
fn a_speck_in_an_empty_cell_casts_no_doubt_on_a_broken_puzzle() {
    assert!(is_read_right(Kind::ClueTooFew, 0.728, 36_000_727));
}

#[test]
fn a_warped_digit_does_not_become_sure_for_having_no_twin() {
    assert_is_not_solved_wrongly(Kind::Crumpled, 2.22, 1_502_060);
}

#[test]
fn a_mesh_one_cell_off_is_not_trusted_for_having_a_solution() {
    assert_is_not_solved_wrongly(Kind::ShowThrough, 1.08, 18_502_003);
}

fn assert_is_not_solved_wrongly(kind: Kind, difficulty: f32, seed: u64) {
    let desk = Desk::new();
    let grids = desk.photograph_at(difficulty, "page.jpg", kind, seed);
    let record = &desk.records("solve page.jpg")[0];
    assert!(record["status"] != "solved" || Some(cells(&record["solution"])) == grids[0].solution);
}

#[test]
fn a_corner_of_a_calendar_is_no_small_sudoku() {
    assert!(is_read_right(Kind::Calendar, 0.343_75, 39_002_054));
    assert!(is_read_right(Kind::Calendar, 0.743_75, 39_002_118));
}

#[test]
fn scribbles_darker_than_the_print_do_not_hide_the_grid() {
    assert!(is_answered_right(Kind::Handwritten, 0.8625, 33_002_137));
}

#[test]
fn a_large_grid_is_answered_in_its_own_symbols() {
    let desk = Desk::new();
    for seed in 0..5 {
        let truth = &desk.photograph("page.jpg", Kind::Size16, seed)[0];
        let labels: Vec<String> = (1..=16).map(|value| truth.alphabet.label(value)).collect();
        assert_eq!(desk.records("solve page.jpg")[0]["symbols"], json!(labels), "seed {seed}");
    }
}

#[test]
fn pages_that_lead_a_lattice_astray_are_read_exactly() {
    let desk = Desk::new();
    for kind in [Kind::ShowThrough, Kind::NoInnerLines, Kind::NoBorder, Kind::Tiles] {
        for seed in 0..8 {
            let truth = &desk.photograph("page.jpg", kind, seed)[0];
            let record = &desk.records("solve page.jpg")[0];
            assert_eq!(cells(&record["givens"]), truth.givens, "{kind:?} {seed}");
        }
    }
}

#[test]
fn a_puzzle_that_is_not_read_is_named_and_gets_no_advice_about_the_picture() {
    let desk = Desk::new();
    let named =
        [(Kind::KenKen, "KenKen"), (Kind::Samurai, "samurai"), (Kind::Battleships, "Battleships")];
    for (seed, (kind, name)) in (0..9).zip(named.into_iter().cycle()) {
        desk.photograph("page.jpg", kind, seed);
        let said = desk.run("solve page.jpg").err;
        assert!(said.contains(name) && !said.contains("sharper"), "seed {seed}: {said}");
    }
}

#[test]
fn a_kenken_is_named_though_the_first_labels_have_no_sign() {
    let desk = Desk::new();
    for seed in [10, 13, 21, 43] {
        desk.photograph_at(0.3, "page.jpg", Kind::KenKen, seed);
        assert!(desk.run("solve page.jpg").err.contains("KenKen"), "seed {seed}");
    }
}
