//! Variants as JSON records and in the plain form.

use serde_json::{Value, json};

use super::tests::{LINE, all, error};
use super::{Style, framed};
use crate::sudoku::testing::{board, random_variant};
use crate::sudoku::{Cage, Cell, Layout, LayoutRecord, Position, Rule, Shape};
use crate::testing::fuzz;

const TYPED: &str = "\
Rules: diagonal
Regions
1 1 1 2
3 1 2 2
3 3 4 2
3 4 4 4
Cages
a a . .
b c c .
b . . .
. . . d
Sums
a=3 b=7
c=5 d=4
Givens
. . . 4
. . . .
. 1 . .
. . . .
";

fn typed() -> Position {
    let cage = |sum, cells: &str| Cage::new(sum, cells.split(' ').map(|it| it.parse().unwrap()));
    let cages = [(3, "r1c1 r1c2"), (7, "r2c1 r3c1"), (5, "r2c2 r2c3"), (4, "r4c4")];
    let layout = Layout::jigsaw(b"1112312233423444").unwrap().with_rule(Rule::Diagonal).unwrap();
    let layout = layout.with_cages(cages.map(|(sum, cells)| cage(sum, cells))).unwrap();
    Position::new(board("...4 .... .1.. ....")).with_layout(layout)
}

fn positions(text: &str) -> Vec<Position> {
    all(text)
        .into_iter()
        .map(|it| it.unwrap_or_else(|why| panic!("{why}\n{text}")).position)
        .collect()
}

fn record(position: &Position) -> Value {
    let mut record = serde_json::to_value(LayoutRecord::of(position.layout())).unwrap();
    let shape = position.layout().shape();
    record["box"] = json!([shape.box_rows(), shape.box_columns()]);
    for (name, board) in [("givens", position.givens()), ("entries", position.entries())] {
        record[name] = json!(Vec::from_iter(board.values().chunks(shape.size())));
    }
    record
}

fn forms() -> Vec<String> {
    let sheet = |delimiter: &str, width: usize| {
        let row = |line: &str| {
            let mut fields: Vec<&str> = line.split([' ', '=']).collect();
            fields.resize(width, "");
            fields.join(delimiter) + "\r\n"
        };
        TYPED.replace("Sums", "\nSums").replace("Givens", "\nGivens").lines().map(row).collect()
    };
    let (rules, givens) = TYPED.split_at(TYPED.find("Givens").unwrap());
    vec![
        TYPED.to_owned(),
        TYPED.to_uppercase(),
        TYPED.replace("a=3 b=7", "A: 3, B = 7  # left"),
        TYPED.replace("Sums\n", "sums: ").replace("Cages", "[Cages]:"),
        TYPED.replace(' ', "").replace("3b", "3 b").replace("5d", "5 d"),
        TYPED.replace("\nRegions", "\n\nRegions\n").replace("\nCages\n", "\n\nCages\n+-----+\n"),
        TYPED.replace("Rules: diagonal", "RULES\nSudoku X, killer and jigsaw"),
        TYPED.replace("\n1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4", ": aaabcabbccdbcddd"),
        format!("{rules}Givens: ...4.....1......\n"),
        format!("{givens}\n{rules}"),
        sheet(",", 4),
        sheet(";", 7),
        sheet("\t", 6).replace("\t.", "\t"),
        record(&typed()).to_string() + "\n",
        format!("{:#}\n", record(&typed())),
    ]
}

#[test]
fn a_variant_reads_the_same_however_it_is_typed_or_saved() {
    let classic = Position::new(board(LINE));
    for form in forms() {
        assert_eq!(positions(&form), [typed()], "{form}");
        let many = format!("Monday's puzzle\n{form}{form}\n{LINE}\nTuesday's puzzle\n{form}{LINE}");
        let expected = [typed(), typed(), classic.clone(), typed(), classic.clone()];
        assert_eq!(positions(&many), expected, "{many}");
    }
}

#[test]
fn every_mix_of_rules_reads_back_as_text_and_as_a_record() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in (4..=16).cycle().take(400) {
        let position = random_variant(size, &mut random);
        let texts = [position.to_string(), super::written(&position, None, true)];
        for text in texts.into_iter().chain([record(&position).to_string() + "\n"]) {
            let read = positions(&text.repeat(2));
            let read = read.into_iter().map(|it| it.with_symbols(position.symbols()));
            assert_eq!(Vec::from_iter(read), [position.clone(), position.clone()], "{text}");
        }
    }
}

#[test]
fn rules_belong_to_one_grid_which_needs_no_heading() {
    let classic = Position::new(board(LINE));
    let hyper = Layout::classic(Shape::CLASSIC).with_rule(Rule::Hyper).unwrap();
    let hyper = classic.clone().with_layout(hyper);
    for grid in [LINE.to_owned(), classic.to_string(), framed(&hyper, None, Style::Full)] {
        let text = format!("Rules: Windoku\nNumber twelve\n{grid}\n{grid}\nRules: hyper\n{grid}");
        assert_eq!(positions(&text), [hyper.clone(), classic.clone(), hyper.clone()], "{text}");
    }
    for title in ["Givens: 27", "Givens", "Rules: fill in every row", "Rules: classic", "Cages: 0"]
    {
        assert_eq!(
            positions(&format!("{title}\n{classic}")),
            std::slice::from_ref(&classic),
            "{title}"
        );
    }
}

#[test]
fn a_killer_needs_no_givens_and_regions_that_are_boxes_are_boxes() {
    let killer = &TYPED[TYPED.find("Cages").unwrap()..TYPED.find("Givens").unwrap()];
    let read = positions(&format!("{killer}\n1234\n3412\n2143\n4321"));
    assert_eq!((read[0].layout().cages(), read.len()), (typed().layout().cages(), 2));
    let tall = format!("Regions\n{}{}", "aabbcc\n".repeat(3), "ddeeff\n".repeat(3));
    assert_eq!(positions(&tall), [Position::empty(Shape::new(3, 2).unwrap().into())]);
}

#[test]
fn a_slip_in_the_plain_form_is_named_with_its_line() {
    for (right, wrong, expected) in [
        ("diagonal", "diagonal, anti-knight", "line 1, column 8: \"anti knight\" is a rule that"),
        ("3 1 2 2", "3 1 2 5", "line 4, column 7: region 5 has 1 cell and needs 4"),
        ("3 1 2 2", "3 1 2 .", "line 4, column 7: expected the name of this cell's region"),
        (
            "b c c .",
            "b c c",
            "line 9, column 5: expected the cages of 4 cells in this row, found 3",
        ),
        ("b . . .\n", "", "line 7, column 1: expected 4 rows of cages under this heading, found 3"),
        ("a=3 ", "", "line 8, column 1: cage a has no sum"),
        ("a=3", "a=8", "line 13, column 1: cage a: the 8 cage at r1c1 cannot be made"),
        ("a=3", "a=3 e=2", "line 13, column 5: no cell is in cage e"),
        ("d=4", "d=4 A=4", "line 14, column 9: cage A has a sum already"),
        ("b=7", "b=l7", "line 13, column 5: expected the sum of cage b, as in a=17, found \"l7\""),
        (". 1 . .", ". 5 . .", "line 18, column 3: expected 1 to 4"),
    ] {
        let found = error(&TYPED.replace(right, wrong));
        assert!(found.starts_with(expected), "{found}");
    }
    assert!(error(&format!("Rules: killer\n{LINE}")).contains("expected the heading Cages"));
    assert!(error("Rules: diagonal\n").contains("expected a grid after this line"));
    let uneven = "Cages\naabb\nccdd\neeff\ngghh\nSums\na=3 b=7 c=7 d=3 e=3 f=7 g=7 h=4";
    let expected = "line 6, column 1: the cages of the grid add up to 41, and must add up to 40 \
                    (the wrong one is in row 4)";
    assert!(error(uneven).starts_with(expected), "{}", error(uneven));
}

#[test]
fn a_flaw_in_a_record_names_its_cage_region_or_rule() {
    for (field, value, expected) in [
        ("/cages/1/cells/0", json!("r1c2"), "the 3 cage at r1c1 and the 7 cage at r1c2 overlap"),
        ("/cages/1/cells/1", json!("r5c1"), "the 7 cage at r2c1 holds r5c1, which is outside"),
        ("/cages/1/cells/1", json!(8), "expected a cell, as in \"r3c5\""),
        ("/cages/0/sum", json!(2), "the 2 cage at r1c1 cannot be made: a cage of 2 holds 3 to 7"),
        ("/cages/0", json!({"cells": ["r1c1"]}), "the cage at r1c1 has no sum"),
        ("/regions/0/0", json!(2), "region 2, at r1c1, has 5 cells and needs 4"),
        ("/regions/0", json!([1, 1, 1]), "the regions are not 4 rows of 4 cells"),
        ("/rules/0", json!("thermo"), "\"thermo\" is a rule that gridlens lacks"),
        ("/regions", Value::Null, "expected \"regions\" with the rule jigsaw"),
        ("/cages", json!([]), "expected \"cages\" with the rule killer"),
    ] {
        let mut record = record(&typed());
        *record.pointer_mut(field).unwrap() = value;
        assert!(error(&record.to_string()).contains(expected), "{}", error(&record.to_string()));
    }
    let cage = |(at, sum): (usize, u16)| json!({"sum": sum, "cells": [Cell::new(at / 2, at % 2 * 2), Cell::new(at / 2, at % 2 * 2 + 1)]});
    let cages = Vec::from_iter([3, 7, 7, 3, 4, 7, 7, 3].into_iter().enumerate().map(cage));
    let uneven = error(&json!({"givens": vec![[0; 4]; 4], "cages": cages}).to_string());
    assert!(uneven.contains("41, and must add up to 40 (the wrong one is in row 3)"), "{uneven}");
    let mut noted = record(&typed());
    noted["notes"] = json!({"r1c1": [1, 2]});
    assert_eq!(positions(&noted.to_string())[0].notes(Cell::new(0, 0)).len(), 2);
}

#[test]
fn a_drawn_grid_shows_regions_cages_sums_and_diagonals() {
    let expected = "\
┏3━━━━━━━━━━┯━━━━━┳━━━━━┓
┃╲ · ╲   ·  │  ·  ┃╱ 4 ╱┃
┣7━━━━┱5────╆━━━━━┩     ┃
┃  ·  ┃╲ · ╲┇╱ · ╱│  ·  ┃
";
    let drawn = framed(&typed(), None, Style::Full);
    assert!(drawn.starts_with(expected), "{drawn}");
}

#[test]
fn fuzz_variants_yield_errors_or_sound_puzzles_that_read_back() {
    let mut samples = forms();
    let mut random = fastrand::Rng::with_seed(2);
    samples.extend([5, 7, 9, 12].map(|size| random_variant(size, &mut random).to_string()));
    let words =
        "\n \n , ; \t | . = : # a A 0 1 99 é Rules: killer hyper Regions\n Cages\n Sums Givens\n";
    let words: Vec<&str> = words.split(' ').chain([" "]).collect();
    fuzz::run(3000, |random| {
        let items = all(match random.u8(..4) {
            0 => fuzz::json(record(&typed()).to_string().as_bytes(), random),
            _ => fuzz::bytes(&samples, &words, random),
        });
        assert!(!items.is_empty());
        for item in items {
            match item.map(|puzzle| puzzle.position) {
                Ok(position) if position.layout().is_classic() => {}
                Ok(position) => {
                    let again = positions(&position.to_string());
                    assert_eq!((again[0].layout().check(), again.len()), (Ok(()), 1));
                    assert_eq!(again[0].layout().cages(), position.layout().cages());
                    assert_eq!(again[0].givens().values(), position.givens().values());
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
            }
        }
    });
}
