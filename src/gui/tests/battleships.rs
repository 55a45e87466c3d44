//! The Battleships tab: playing, watching, and typing a puzzle in.

use std::rc::Rc;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::Person;
use crate::battleships::{Difficulty, Size, generate, text};
use crate::cell::Cell;
use crate::limit::Limit;

/// Its solution is a ship along r1c1 to r1c3, and one each at r3c1 and r3c4.
const SMALL: &str = "fleet: 3 1 1\n. . . .  3\n. . . .  0\no . . .  2\n2 1 1 1\n";

impl Person {
    fn at_battleships() -> Self {
        let mut person = Self::opening(None);
        person.click("Battleships");
        person
    }

    fn playing_battleships(text: &str) -> Self {
        let mut person = Self::at_battleships();
        person.send(Event::Paste(text.to_owned()));
        person.click("Play");
        person
    }

    fn middle_of(&self, cell: &str) -> Pos2 {
        self.harness.get_by_label_contains(&format!("{cell}: ")).rect().center()
    }

    fn tap(&mut self, cell: &str, button: PointerButton) {
        let (pos, modifiers) = (self.middle_of(cell), Modifiers::NONE);
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.wait();
    }

    fn sweep(&mut self, from: &str, to: &str) {
        self.drag(self.middle_of(from), self.middle_of(to));
    }

    fn sees_all(&self, texts: &[&str]) {
        texts.iter().for_each(|text| assert!(self.sees(text), "{text}"));
    }
}

#[test]
fn a_generated_game_is_played_to_the_finish_with_a_close_on_the_way() {
    let mut person = Person::at_battleships();
    person.click("New game");
    let puzzle = &person.saved()["kinds"]["battleships"]["games"][0]["round"]["puzzle"];
    let rows: Vec<String> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
    let is_ship = |cell: &Cell| rows[cell.row()].as_bytes()[cell.column()] == b'#';
    let ships = Size::new(10, 10).unwrap().cells().filter(is_ship).map(|cell| cell.to_string());
    let open: Vec<String> = ships.filter(|cell| person.sees(&format!("{cell}: empty"))).collect();
    let (before, after) = open.split_at(open.len() / 2);
    before.iter().for_each(|cell| person.tap(cell, PointerButton::Primary));

    let mut person = person.reopened();
    person.click("Battleships");
    person.click("Continue");
    assert!(before.iter().all(|cell| !person.sees(&format!("{cell}: empty"))));
    person.click("Undo");
    assert!(person.sees(&format!("{}: empty", before.last().unwrap())));
    person.click("Redo");
    after.iter().for_each(|cell| person.tap(cell, PointerButton::Primary));
    person.sees_all(&["Finished in", "That is your best time."]);
}

#[test]
fn a_drag_is_one_step_and_pieces_numbers_and_the_fleet_follow_it() {
    let mut person = Person::playing_battleships(SMALL);
    person.sweep("r1c1", "r1c3");
    person.sees_all(&["r1c1: left end", "r1c2: middle", "r1c3: ship part", "row 1: 3, met"]);
    person.sees_all(&["Length 3: 0 of 1", "Length 1: 1 of 2"]);
    person.click("Water");
    person.sweep("r1c4", "r1c1");
    person.sees_all(&["r1c4: water", "r1c3: right end", "Length 3: 1 of 1, done"]);
    person.click("Undo");
    person.click("Undo");
    person.sees_all(&["r1c1: empty", "r1c3: empty"]);
    person.click("row 1: 3");
    person.sees_all(&["r1c1: water", "r1c4: water", "row 1: 3, out of reach"]);
}

#[test]
fn mistakes_are_shown_and_hints_lead_past_them_to_the_finish() {
    let mut person = Person::playing_battleships(SMALL);
    person.tap("r3c1", PointerButton::Secondary);
    person.tap("r2c2", PointerButton::Primary);
    person.sees_all(&[
        "r3c1: one-cell ship, given",
        "r2c2: ship part, touching",
        "row 2: 0, exceeded",
    ]);
    person.press(Key::ArrowUp);
    person.press(Key::W);
    person.click("Check");
    person.sees_all(&["2 mistakes", "r1c2: water, mistake"]);
    person.click("Hint");
    assert!(person.sees("The mark at r1c2 is wrong."));
    for _ in 0..30 {
        person.command(Key::I);
    }
    person.sees_all(&["Finished in", "With help"]);
}

#[test]
fn the_search_is_watched_step_by_step_and_stopping_gives_the_board_back() {
    let made = generate(Size::new(8, 8).unwrap(), Difficulty::Hard, 1, 0, &Limit::none()).unwrap();
    let cell = made.puzzle.size().cells().find(|&it| made.puzzle.shown(it).is_none()).unwrap();
    let mut person = Person::playing_battleships(&text::puzzle(&made.puzzle));
    person.tap(&cell.to_string(), PointerButton::Secondary);
    person.click("Pause");
    person.click("Auto-solve");
    person.click("Hold");
    person.click("Stop");
    assert!(person.harness.query_by_label(&format!("{cell}: water")).is_some());

    person.click("Pause");
    // Time passes only in frames, so the search is held before it gets far.
    person.harness.get_by_label("Auto-solve").click();
    person.harness.run_steps(2);
    person.press(Key::Space);
    for look in [", tried", ", dead end", "Taking back"] {
        let is_seen = (0..200).any(|_| {
            person.press(Key::ArrowRight);
            person.sees(look)
        });
        assert!(is_seen, "{look}");
    }
    person.click("Skip to the end");
    assert!(!person.sees(": empty"));
}

#[test]
fn a_puzzle_is_typed_in_judged_and_solved() {
    let mut person = Person::at_battleships();
    person.click("Type in or load");
    person.send(Event::Paste(". . . ?\n. . . ?\n. . . ?\n? ? ?".to_owned()));
    person.harness.get_by_role(eframe::egui::Role::TextInput).click();
    person.wait();
    person.command(Key::A);
    person.type_keys("2 1");
    person.click("row 1: no number");
    person.type_keys("202111");
    assert!(person.sees("the numbers of the rows add up to 4"));
    person.click("row 3: 2");
    person.type_keys("1");
    assert!(person.sees("There is more than one solution"));
    person.click("r1c1: empty");
    person.click("left end");
    assert!(person.sees("It has one solution."));
    person.click("Solve");
    assert!(person.sees("r3c3: one-cell ship, solved"));
    person.click("Clear");
    person.sees_all(&["r1c1: empty", "row 1: no number"]);
}

#[test]
fn a_file_is_loaded_page_by_page_and_its_errors_are_placed() {
    let mut person = Person::at_battleships();
    let path = person.home.path().join("list.txt");
    std::fs::write(&path, format!("{SMALL}\n. z 1\n\nfleet: 1\n. 1\n1\n")).unwrap();
    person.click("Type in or load");
    person.click("Load…");
    person.enter_path(&path);
    person.sees_all(&["1 of 2", "r3c1: one-cell ship, given", "list.txt: line 7, column 3"]);
    person.click("Next");
    assert!(person.sees("2 of 2") && !person.sees("r1c2"));
}

#[test]
fn a_game_saved_as_version_1_continues() {
    let home = Rc::new(TempDir::new().unwrap());
    std::fs::write(home.path().join("save.json"), include_str!("save-battleships-v1.json"))
        .unwrap();
    let mut person = Person::with_home(home, None);
    person.click("Battleships");
    person.click("Continue");
    person.sees_all(&["r1c1: left end, given", "r1c2: right end", "r1c3: water", "1:2"]);
    person.click("Undo");
    assert!(person.sees("r1c3: empty"));
}
