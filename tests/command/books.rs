//! Files of many pages, given to `solve`.

use serde_json::{Value, json};

use crate::harness::Desk;

fn field(records: &[Value], name: &str) -> Vec<Value> {
    records.iter().map(|record| record[name].clone()).collect()
}

#[test]
fn a_generated_book_reads_back_with_its_answers() {
    let desk = Desk::new();
    let made = desk.records("generate --count 4 --seed 5");
    desk.run("generate --count 4 --seed 5 -o book.pdf");
    let read = desk.records("solve book.pdf");
    assert_eq!(field(&read, "page"), [1, 1, 2, 2, 3, 3, 3, 3]);
    assert_eq!(field(&read, "index"), [1, 2, 1, 2, 1, 2, 3, 4]);
    assert_eq!(field(&read, "status"), ["solved"; 8]);
    assert_eq!(field(&read[..4], "givens"), field(&made, "givens"));
    assert_eq!(field(&read[4..], "solution"), field(&made, "solution"));
}

#[test]
fn a_scanned_book_reads_as_it_was_printed() {
    let desk = Desk::new();
    desk.fetch("book.tif", "book.tif");
    let made = desk.records("generate --count 4 --seed 1");
    assert_eq!(field(&desk.records("check book.tif"), "givens"), field(&made, "givens"));
}

#[test]
fn one_page_can_be_chosen_fixed_and_drawn() {
    let desk = Desk::new();
    desk.fetch("book.tif", "book.tif");
    let read = desk.records("solve book.tif --page 2 --grid 2 --set r1c2=given:9 -o page.jpg");
    let [record] = &read[..] else { panic!("{read:?}") };
    assert_eq!(json!([record["page"], record["index"], record["givens"][0][1]]), json!([2, 2, 9]));
    assert!(desk.path("page.jpg").exists());
    assert!(desk.run("solve book.tif --page 3").err.contains("it has only 2"));
    assert!(desk.run("solve book.tif -o one.jpg").err.contains("choose one with --page"));
    assert!(desk.run("solve book.tif -o all/").out.contains("book.tif, page 2, puzzle 1"));
    assert_ne!(desk.get("all/book/page-1-solved.jpg"), desk.get("all/book/page-2-solved.jpg"));
}

#[test]
fn a_page_without_a_puzzle_is_named() {
    let desk = Desk::new();
    desk.fetch("blank.tif", "three-pages.tif");
    let ran = desk.run("solve blank.tif");
    assert_eq!((ran.code, ran.err.lines().count()), (1, 3));
    assert!(ran.err.contains("blank.tif, page 3: no Sudoku"), "{}", ran.err);
}
