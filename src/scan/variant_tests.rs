//! Variants on rendered pages, in typefaces that the models never saw.

use gridlens_render::{Kind, Plan, Puzzle, Rules, Stock, render};

use super::Scan;
use crate::interpret::{Detail, Status};
use crate::sudoku::{Cell, Edit, Group, Limit, Outcome, Position, Rule};
use crate::testing::variant;
use crate::{Answers, Difficulty, Reading, Recipe, load};

fn photo(puzzle: Puzzle, kind: Kind, seed: u64) -> Vec<u8> {
    let plan = Plan::of_kind(kind, 0.3, seed).with_cell_pixels(64.0);
    render(&plan.showing(puzzle), &Stock::held_out()).jpeg
}

fn scan(puzzle: Puzzle, kind: Kind, seed: u64) -> Scan {
    load::page(&photo(puzzle, kind, seed)).unwrap().scan().unwrap().remove(0)
}

fn is_read(scan: &Scan, position: &Position) -> bool {
    let (reading, layout) = (scan.reading(), position.layout());
    (reading.layout.rules(), reading.layout.drawing()) == (layout.rules(), layout.drawing())
        && reading.givens == *position.givens()
}

#[test]
fn each_variant_is_found_without_being_named_and_none_is_solved_wrongly() {
    let kinds = [Kind::Plain, Kind::Turned, Kind::Screenshot, Kind::Handwritten, Kind::Mirrored];
    for &rule in Rule::ALL {
        let mut exact = 0;
        for (seed, kind) in (0..).zip(kinds) {
            let (position, puzzle) = variant(&[rule], seed);
            let (solution, scan) = (puzzle.solution.clone(), scan(puzzle, kind, seed));
            let answer = scan.reading().solution.as_ref().map(|board| board.values().to_vec());
            assert!(scan.reading().status == Status::Review || answer == Some(solution));
            exact += usize::from(is_read(&scan, &position));
        }
        assert!(exact >= kinds.len() - 1, "{rule}: {exact}");
    }
}

#[test]
fn a_killer_without_a_digit_is_turned_upright_by_its_sums() {
    let (position, mut puzzle) = variant(&[Rule::Killer], 1);
    puzzle.givens.fill(0);
    for seed in 0..4 {
        let scan = scan(puzzle.clone(), Kind::Turned, seed);
        assert_eq!(scan.reading().layout.cages(), position.layout().cages(), "seed {seed}");
    }
}

#[test]
fn a_misprinted_sum_is_not_mended_until_a_person_does() {
    let (position, mut puzzle) = variant(&[Rule::Killer], 2);
    let cage = &position.layout().cages()[5];
    puzzle.rules.cages[5].0 += 1;
    let mut scan = scan(puzzle, Kind::Screenshot, 2);
    assert_eq!(scan.reading().status, Status::Review);
    assert!(scan.reading().layout.check().is_err());
    assert!(scan.reading().corrected_details.is_empty());
    assert!(scan.reading().doubtful_details.iter().all(|doubt| doubt.read > 0));
    scan.apply(Edit::Sum(cage.cells()[0], cage.sum())).unwrap();
    assert!(scan.reading().status == Status::Solved && is_read(&scan, &position));
}

#[test]
fn a_total_that_is_missed_casts_doubt_only_on_sums_where_the_fault_must_lie() {
    let page = load::page(include_bytes!("../../samples/killer.jpg")).unwrap();
    let mut scan = page.scan().unwrap().remove(0);
    scan.apply(Edit::Sum(Cell::new(0, 0), 21)).unwrap();
    let doubts = Vec::from_iter(scan.reading().doubtful_details.iter().map(|it| it.detail));
    let is_in_box_1 = |it: &Detail| matches!(it, Detail::Sum(at) if at.row().max(at.column()) < 3);
    assert!(!doubts.is_empty() && doubts.iter().all(is_in_box_1), "{doubts:?}");
}

#[test]
fn a_wall_can_be_taken_away_and_put_back() {
    let (position, puzzle) = variant(&[Rule::Jigsaw], 3);
    let mut scan = scan(puzzle, Kind::Plain, 3);
    let region = |cell| position.layout().group_of(Group::Region, cell);
    let other = |cell: Cell| Cell::new(cell.row(), cell.column() + 1);
    let corner = Cell::new(0, 0);
    let edge = std::iter::successors(Some(corner), |&it| Some(other(it)))
        .find(|&it| region(other(it)) != region(corner));
    let (cell, next) = edge.map(|cell| (cell, other(cell))).unwrap();
    scan.apply(Edit::Join(Group::Region, cell, next)).unwrap();
    assert!(scan.reading().solution.is_none());
    let mate =
        position.layout().shape().cells().find(|&it| it != cell && region(it) == region(cell));
    scan.apply(Edit::Join(Group::Region, cell, mate.unwrap())).unwrap();
    assert!(scan.reading().status == Status::Solved && is_read(&scan, &position));
}

#[test]
fn shading_that_a_classic_breaks_is_decoration() {
    for (seed, rules) in (0..).zip([
        Rules { hyper: true, ..Rules::default() },
        Rules { diagonal: true, ..Rules::default() },
    ]) {
        let (position, puzzle) = variant(&[], seed);
        let scan = scan(Puzzle { rules, ..puzzle }, Kind::Plain, seed);
        assert!(scan.reading().status == Status::Solved && is_read(&scan, &position));
    }
}

#[test]
fn a_rule_that_the_page_does_not_show_is_only_supposed() {
    let needs_its_rule = |(position, _): &(Position, Puzzle)| {
        matches!(
            Position::new(position.givens().clone()).solve(&Limit::none()),
            Outcome::Multiple(..)
        )
    };
    let (position, puzzle) =
        (0..).map(|it| variant(&[Rule::Diagonal], it)).find(needs_its_rule).unwrap();
    let jpeg = photo(Puzzle { rules: Rules::default(), ..puzzle }, Kind::Plain, 4);
    let mut scan = load::page(&jpeg).unwrap().scan().unwrap().remove(0);
    assert!(scan.reading().status == Status::Review && is_read(&scan, &position));
    assert_eq!(scan.reading().doubtful_details[0].detail, Detail::Rule(Rule::Diagonal));
    assert_eq!(crate::scan(&jpeg).unwrap()[0].reading().status, Status::Multiple);
    scan.apply(Edit::Rule(Rule::Diagonal, true)).unwrap();
    assert_eq!(scan.reading().status, Status::Solved);
}

#[test]
fn the_first_releases_scan_returns_no_variant() {
    let jpeg = photo(variant(&[Rule::Jigsaw], 5).1, Kind::Plain, 5);
    assert_eq!(load::page(&jpeg).unwrap().scan().unwrap().len(), 1);
    assert!(crate::scan(&jpeg).unwrap().is_empty());
}

#[test]
fn the_overlay_leaves_the_corners_with_the_sums_as_they_were() {
    let page = load::page(&photo(variant(&[Rule::Killer], 6).1, Kind::Screenshot, 6)).unwrap();
    let scan = page.scan().unwrap().remove(0);
    let (before, corner) = (page.colour().clone(), scan.cells.cages.as_ref().unwrap().corner);
    let mut picture = crate::picture::Picture::whole(before.clone());
    scan.draw(&mut picture, Answers::Shown);
    let after = picture.into_colour();
    assert!(corner == 0 && before != after);
    for cell in scan.mesh.cells() {
        for (x, y) in ndarray::indices((7, 5)) {
            let at = cell
                .perspective()
                .map(crate::geometry::point(x as f32 + 1.0, y as f32 + 1.0) * 0.045);
            assert_eq!(before[(at.x as u32, at.y as u32)], after[(at.x as u32, at.y as u32)]);
        }
    }
}

#[test]
fn an_apps_coloured_entries_are_told_from_its_givens_among_sums_and_diagonals() {
    for rule in [Rule::Killer, Rule::Diagonal] {
        for seed in 0..6 {
            let (position, puzzle) = variant(&[rule], seed);
            let scan = scan(puzzle, Kind::PlayerDigits, seed);
            assert_eq!(scan.reading().givens, *position.givens(), "{rule} {seed}");
        }
    }
}

#[test]
fn a_killer_with_its_sums_at_the_bottom_is_not_turned_over() {
    let (position, mut puzzle) = variant(&[Rule::Killer], 1);
    puzzle.givens.fill(0);
    let pages = (0..).map(|seed| {
        let plan = Plan::of_kind(Kind::Plain, 0.3, seed).with_cell_pixels(64.0);
        render(&plan.showing(puzzle.clone()), &Stock::held_out())
    });
    for photo in pages.filter(|photo| photo.grids[0].corner > 1).take(3) {
        let scan = load::page(&photo.jpeg).unwrap().scan().unwrap().remove(0);
        assert_eq!(scan.reading().layout.cages(), position.layout().cages());
    }
}

#[test]
fn a_killer_whose_regions_are_misread_is_not_blamed() {
    for seed in [3, 8, 27] {
        let (_, puzzle) = variant(&[Rule::Killer, Rule::Jigsaw], seed);
        let photo =
            render(&Plan::of_kind(Kind::Plain, 0.5, seed).showing(puzzle), &Stock::held_out());
        let status = load::page(&photo.jpeg).unwrap().scan().unwrap()[0].reading().status;
        assert!(matches!(status, Status::Solved | Status::Review), "seed {seed}");
    }
}

#[test]
fn a_killers_outlines_do_not_pass_for_the_walls_of_its_regions() {
    let is_solved = |&seed: &u64| {
        let (position, puzzle) = variant(&[Rule::Killer, Rule::Jigsaw], seed);
        let scan = scan(puzzle, Kind::Plain, seed);
        scan.reading().status == Status::Solved && is_read(&scan, &position)
    };
    let solved = Vec::from_iter((0..12).filter(is_solved));
    assert!(solved.len() >= 10, "{solved:?}");
}

#[test]
fn a_killers_digits_are_entries_if_they_are_all_blue() {
    let (recipe, limit) = (Recipe::of_size(9, &[Rule::Killer]).unwrap(), Limit::none());
    let made = crate::generate(recipe, Difficulty::Medium, 0, 0, &limit).unwrap();
    let mut puzzle = Puzzle::of_record(&Reading::of(made.position(), &limit).record()).unwrap();
    puzzle.givens[40..44].copy_from_slice(&puzzle.solution[40..44]);
    let mut cells = scan(puzzle, Kind::Screenshot, 2).cells;
    for (ink, entries) in [([0.1; 3], 0), ([0.1, 0.3, 0.9], 4)] {
        for guess in &mut cells.guesses {
            (guess.look.ink, guess.look.paper) = (ink, [1.0; 3]);
        }
        let reading = crate::interpret::Grid::of(&cells).unwrap().reading();
        assert_eq!(reading.entries.filled().count(), entries);
    }
}
