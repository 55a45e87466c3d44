//! The window's limits, each from both sides.

use std::fs;

use super::*;
use crate::gui::history::History;

#[test]
fn a_text_is_said_to_be_cut_only_past_the_limit() {
    let folder = TempDir::new().unwrap();
    for (count, is_cut) in [(100_000, false), (100_001, true)] {
        let path = folder.path().join("many.txt");
        fs::write(&path, format!("{PUZZLE}\n").repeat(count)).unwrap();
        let person = Person::opening(Some(&path));
        assert!(person.sees("of 100000"));
        assert_eq!(person.sees("Only the first"), is_cut, "{count}");
    }
}

#[test]
fn undo_reaches_back_a_thousand_steps() {
    for (steps, earliest) in [(1000, 0), (1001, 1), (10_000, 9000)] {
        let (mut history, mut present) = (History::new(), steps);
        (0..steps).for_each(|state| history.record(state));
        while history.can_undo() {
            history.undo(&mut present);
        }
        assert_eq!(present, earliest);
    }
}

#[test]
fn undo_reaches_back_through_eight_files() {
    for (files, earliest) in [(9, "1, given"), (10, "2, given")] {
        let mut person = Person::opening(None);
        for first in (1..=9).cycle().take(files) {
            person.send(Event::Paste(format!("{first}{}", ".".repeat(80))));
        }
        (0..8).for_each(|_| person.command(Key::Z));
        assert_eq!(person.cell(Cell::new(0, 0)), earliest);
        person.command(Key::Z);
        assert!(files == 9 || person.cell(Cell::new(0, 0)) == earliest);
    }
}
