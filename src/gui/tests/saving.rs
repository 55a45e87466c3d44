//! Games that outlast their window.

use std::fs;

use serde_json::Value;

use super::*;
use crate::gui::battleships::BattleshipsDesk;
use crate::gui::hint::Ask;
use crate::gui::play::{Desk, Game, Round, Search};
use crate::gui::sudoku::SudokuDesk;
use crate::sudoku::Limit;
use crate::testing::fuzz;

const VERSION_1: &str = include_str!("save-v1.json");

impl Person {
    pub(super) fn finding(saved: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("save.json"), saved).unwrap();
        Self::with_home(Rc::new(home), None)
    }

    /// The next tenths of a second of music.
    fn hear(&mut self, tenths: usize) -> Vec<f32> {
        let mut samples = vec![1.0; tenths * 8820];
        self.player.borrow_mut().as_mut().unwrap().fill(&mut samples);
        self.wait();
        samples
    }
}

#[test]
fn version_1_is_continued_and_written_back_with_the_kinds_it_does_not_know() {
    let mut person = Person::finding(VERSION_1);
    assert!(person.sees("Best times for 9x9 easy: 4:11, 5:05"));
    person.click("Continue");
    let (mut saved, fixture) = (person.saved(), serde_json::from_str::<Value>(VERSION_1).unwrap());
    assert!(saved["kinds"]["sudoku"]["games"][0]["milliseconds"].as_u64() >= Some(83_250));
    for field in ["stamp", "milliseconds"] {
        let pointer = format!("/kinds/sudoku/games/0/{field}");
        *saved.pointer_mut(&pointer).unwrap() = fixture.pointer(&pointer).unwrap().clone();
    }
    assert_eq!((&saved["kinds"], saved["version"].as_u64()), (&fixture["kinds"], Some(2)));
    assert!(person.sees("Slow tide"));
    assert_eq!(person.cell(person.selected()), "notes 2 3");
    person.click("Redo");
    assert_eq!(person.cell(Cell::new(1, 3)), "2, written");
    (0..3).for_each(|_| person.click("Undo"));
    assert_eq!(
        [person.cell(Cell::new(0, 2)), person.cell(Cell::new(1, 0))],
        ["3, written", "empty"]
    );
}

#[test]
fn a_window_that_never_closed_has_saved_its_last_move() {
    let mut person = Person::playing(PUZZLE);
    person.keys("Right Right 1 2 Right ^6");
    let mut next = Person::with_home(person.home.clone(), None);
    next.click("Continue");
    assert_eq!(next.cells(), person.cells());

    // Both go on, and neither loses its game.
    person.keys("Left 4");
    next.keys("Left Delete");
    let boards = [next.cells(), person.cells()];
    drop(person.reopened());
    let mut last = next.reopened();
    last.click("Continue");
    assert_eq!(last.cells(), boards[0]);
    last.press(Key::Escape);
    last.click("Return to menu");
    assert!(last.sees("1% filled"), "one of 51 cells");
    last.click_containing("Or 9x9");
    assert_eq!(last.cells(), boards[1]);
    last.press(Key::Escape);
    last.click("Return to menu");
    last.click("Discard");
    last.click("Discard it for good");
    assert_eq!(last.saved()["kinds"]["sudoku"]["games"].as_array().unwrap().len(), 1);
    last.click("Discard the latest");
    last.click("Discard it for good");
    assert!(!last.sees("% filled"));
}

#[test]
fn the_music_plays_only_in_a_game_and_resumes_at_the_same_sample() {
    let is_silent = |samples: &[f32]| samples.iter().all(|&sample| sample == 0.0);
    let begun = || {
        let mut person = Person::playing(PUZZLE);
        person.hear(1);
        person.click("Next track");
        person.hear(13);
        person
    };
    let expected = begun().hear(3);
    let mut person = begun().reopened();
    assert!(is_silent(&person.hear(5)));
    person.click("Continue");
    // It fades in first.
    let heard = person.hear(3);
    assert!(heard.iter().zip(&expected).skip(2000).all(|(a, b)| (a - b).abs() < 1e-4));
    assert!(!is_silent(&heard) && person.sees("Pencil and rain"));
    person.press(Key::Escape);
    person.click("Mute");
    assert!(is_silent(&person.hear(2)[2000..]) && person.sees("Unmute"));
}

#[test]
fn a_folder_is_played_only_if_it_exists_and_its_broken_file_is_mentioned() {
    let mut person = Person::playing(PUZZLE);
    let folder = person.home.path().to_owned();
    fs::write(folder.join("a.mp3"), "broken").unwrap();
    fs::write(folder.join("b.mp3"), include_bytes!("tones.mp3")).unwrap();
    person.press(Key::Escape);
    person.click("Settings");
    person.click("Choose a folder…");
    person.enter_path(&folder.join("gone"));
    assert!(person.sees("There is no such folder.") && !person.sees("Games play the music in"));
    person.enter_path(&folder);
    person.hear(1);
    person.keys("Escape Escape");
    assert!(person.sees("b.mp3") && person.sees("a.mp3 cannot be played"));
    person.click("Dismiss");
    person.hear(30);
    assert!(!person.sees("cannot be played"));
}

#[test]
fn a_damaged_game_is_kept_aside_and_spoils_nothing_else() {
    let damaged = VERSION_1.replace("[3, 0]", "[9, 0]");
    let mut person = Person::finding(&damaged);
    person.click("Continue");
    assert!(person.sees("That saved game is damaged") && person.sees("4:11"));
    assert!(!person.sees("Continue"));
    assert_eq!(fs::read_to_string(person.home.path().join("save-kept-1.json")).unwrap(), damaged);
}

/// A game that passes for sound can be played on. The window takes a sample of the cases.
#[test]
fn fuzz_saved_games() {
    fn play_on<G: Game>(saved: &Value) {
        let round = Round::<G>::restored(&saved["kinds"][G::KIND]["games"][0]["round"]);
        let Some(mut round) = round else { return };
        for step in [Round::undo, Round::undo, Round::redo, Round::redo, Round::redo] {
            step(&mut round);
            let game = round.game();
            assert!(!game.is_finished() || game.mistakes().0.is_empty());
            if let Ok(mut hint) = game.hint(&Limit::steps(10_000)) {
                while !hint.turn(Ask::More) {}
                assert!(round.contains(hint.page().place.unwrap()));
            }
        }
        round.game().search().jump_to_end();
        assert!(Round::<G>::restored(&round.saved().unwrap()).is_some());
    }
    fuzz::run(1000, |random| {
        let of_ships = random.bool();
        let sudoku = if random.bool() { VERSION_1 } else { include_str!("save-v2.json") };
        let file = if of_ships { include_str!("save-battleships-v1.json") } else { sudoku };
        let text = String::from_utf8_lossy(&fuzz::json(file.as_bytes(), random)).into_owned();
        let saved = serde_json::from_str(&text).unwrap_or_default();
        play_on::<<SudokuDesk as Desk>::Game>(&saved);
        play_on::<<BattleshipsDesk as Desk>::Game>(&saved);
        // The test harness, unlike the window, panics at a character that no font has.
        if random.u8(..100) == 0 && text.is_ascii() && !text.contains("\\u") {
            let mut person = Person::finding(&text);
            if of_ships {
                person.click("Battleships");
            }
            if person.harness.query_by_label("Continue").is_some() {
                person.click("Continue");
                person.command(Key::Z);
            }
            person.reopened();
        }
    });
}
