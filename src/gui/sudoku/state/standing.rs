//! The words under the grid: where things stand, what a check found, and which keys are of use.

use std::collections::BTreeSet;

use super::looks::likely;
use super::transcript::{Disclosure, Origin, Transcript};
use super::work::{Mode, Work};
use crate::gui::message::{Message, Tone, capitalised, counted};
use crate::interpret::{Detail, Status};
use crate::report::words;
use crate::sudoku::{Cell, Group, LayoutError, Rule};

/// More cells than this are counted, and not named.
const MAX_NAMED: usize = 3;
/// A doubtful cell whose symbol is this likely may be in doubt for whose it is.
const CLEAR_SYMBOL: f32 = 0.95;

pub fn standing(work: &Work) -> Message {
    let Some(grid) = work.grid() else { return Message::new(Tone::Working, "Reading…") };
    let (layout, is_blank) = (grid.position().layout(), grid.is_blank());
    let is_drawing = matches!(work.mode, Mode::Drawing(_));
    let trouble = work.sheet().and_then(|sheet| sheet.trouble.as_ref());
    let sentence = || grid.verdict().and_then(words::trouble).unwrap_or_default();
    match (&grid.origin, trouble, grid.verdict().map(|verdict| verdict.status)) {
        (Origin::Unplaced(_), Some(trouble), _) if is_blank => Message::of(Tone::Unsure, trouble),
        (Origin::Unplaced(_), ..) if is_blank => Message::new(Tone::Unsure, "Mark the other grid."),
        (Origin::Text, Some(trouble), _) if is_blank => Message::of(Tone::Bad, trouble),
        _ if let Err(flaw) = layout.check() => {
            // Half-drawn rules are nothing to be alarmed about.
            let is_unfinished =
                matches!(flaw, LayoutError::NoSum(_) | LayoutError::RegionSize { .. });
            let tone = if is_drawing && is_unfinished { Tone::Plain } else { Tone::Bad };
            Message::new(tone, capitalised(&format!("{flaw}.")))
        }
        (Origin::Text, ..) if is_blank && work.mode == Mode::Drawing(Group::Cage) => {
            Message::new(Tone::Plain, "The grid is empty: draw the cages.")
        }
        (Origin::Text, ..) if is_blank => {
            Message::new(Tone::Plain, "The grid is empty: type in the clues.")
        }
        (Origin::Placed(_), ..) if !grid.is_judged() => Message::new(Tone::Working, "Reading…"),
        (.., None) if !grid.is_judged() => Message::new(Tone::Working, "Solving…"),
        (.., None | Some(Status::Timeout)) => {
            Message::new(Tone::Unsure, "The search was given up without a verdict.")
        }
        (.., Some(Status::Multiple)) if work.is_typed_in() => {
            let clues = match layout.has(Rule::Killer) {
                true => counted(layout.cages().len(), "cage"),
                false => counted(grid.clue_count(), "clue"),
            };
            Message::new(Tone::Plain, format!("{clues} so far, and more than one solution."))
        }
        (.., Some(Status::Unsolvable)) => Message::new(Tone::Bad, sentence()),
        (.., Some(Status::Multiple)) => Message::new(Tone::Unsure, sentence()),
        (.., Some(Status::Review)) if grid.caveats().details().any(is_rule) => {
            Message::new(Tone::Unsure, sentence())
        }
        (.., Some(Status::Review)) => Message::new(Tone::Unsure, in_doubt(grid)),
        (.., Some(Status::Solved)) => Message::new(Tone::Good, solved(grid)),
    }
}

fn is_rule(detail: Detail) -> bool {
    matches!(detail, Detail::Rule(_))
}

/// Which keys are of use now.
pub fn advice(work: &Work, is_pencilling: bool) -> Option<&'static str> {
    let (grid, cell) = (work.grid()?, work.selected);
    let is_clear = |&(value, chance): &(u8, f32)| value > 0 && chance >= CLEAR_SYMBOL;
    Some(match work.mode {
        Mode::Placing => {
            "Drag each ring onto a corner of the grid, and turn it until it is upright."
        }
        _ if matches!(work.detail, Some(Detail::Sum(_))) => {
            "Type the right sum, or press Enter to agree."
        }
        _ if work.detail.is_some() => "Space switches it, and Enter agrees.",
        Mode::Drawing(Group::Cage) => "Drag over the cells of a cage, and type its sum.",
        Mode::Drawing(_) => "Drag over the cells of each region.",
        _ if is_pencilling => "A digit pencils a note, or rubs it out again.",
        _ if grid.caveats().hidden.contains(&cell) => {
            "Type what the paper has there, or press Enter if it has nothing."
        }
        _ if grid.is_doubtful(cell) && likely(grid, cell).first().is_some_and(is_clear) => {
            "Check the digit, and whether it is given or written. Enter agrees."
        }
        _ if grid.is_doubtful(cell) => {
            "Type the right digit, or press Enter to agree. Tab goes to the next doubt."
        }
        _ if !grid.caveats().doubtful.is_empty() => "Tab goes to the next doubtful cell.",
        _ if work.other_doubt(true).is_some() => "Tab goes to the next marked sum or wall.",
        _ if work.advances() => "Type row by row, with 0 or Space for an empty cell.",
        _ => "To change a cell, select it and type.",
    })
}

/// How the entries and notes of a judged grid stand. `None` if there is no solution to go by.
pub fn check(grid: &Transcript) -> Option<Message> {
    let (reading, solution) = (grid.verdict()?, grid.solution()?);
    let wrong = reading.as_played().mistakes(solution);
    let tone = match wrong.is_empty() {
        true if grid.is_sound() && reading.doubtful.is_empty() => Tone::Good,
        true => Tone::Unsure,
        false => Tone::Bad,
    };
    Some(Message::new(tone, words::progress(reading)?))
}

fn named(cells: &[Cell], kind: &str) -> String {
    match cells.len() {
        ..=MAX_NAMED => words::list(cells.iter().copied()),
        count => format!("the {count} {kind} cells"),
    }
}

/// `None` if there are none.
fn named_details(details: impl Iterator<Item = Detail>) -> Option<String> {
    let details = BTreeSet::from_iter(details);
    match details.len() {
        0 => None,
        1 | 2 => Some(words::list(details)),
        count => Some(format!("{count} marked sums and walls")),
    }
}

/// The doubtful cells that can be seen, and a sentence on any that cannot.
fn unread(grid: &Transcript) -> (Vec<Cell>, Option<String>) {
    let (doubtful, hidden) = (&grid.caveats().doubtful, &grid.caveats().hidden);
    let seen = doubtful.iter().map(|doubt| doubt.cell).filter(|cell| !hidden.contains(cell));
    let covered =
        || format!("Something covers {}, or the picture's edge cuts in.", named(hidden, "hatched"));
    (seen.collect(), (!hidden.is_empty()).then(covered))
}

fn in_doubt(grid: &Transcript) -> String {
    let (seen, covered) = unread(grid);
    let state = match grid.solution() {
        Some(_) => "The reading is a best guess",
        None => "As read, it has no single solution",
    };
    let cells = (!seen.is_empty()).then(|| named(&seen, "marked"));
    let state =
        match Vec::from_iter(cells.into_iter().chain(named_details(grid.caveats().details()))) {
            places if places.is_empty() => format!("{state}."),
            places => format!("{state}: look at {}.", places.join(", and at ")),
        };
    covered.into_iter().chain([state]).collect::<Vec<_>>().join(" ")
}

fn solved(grid: &Transcript) -> String {
    let mut text = match grid.disclosure {
        Disclosure::Answer => "Solved: this is the only solution.".to_owned(),
        _ => "The puzzle has exactly one solution.".to_owned(),
    };
    let ((seen, covered), corrected) = (unread(grid), &grid.caveats().corrected);
    if !corrected.is_empty() {
        text +=
            &format!(" The rules corrected {}.", words::list(corrected.iter().map(|it| it.cell)));
    }
    let details = named_details(grid.caveats().corrected_details.iter().map(|it| it.detail));
    text.extend(details.map(|details| format!(" The rules corrected {details}.")));
    let details = named_details(grid.caveats().doubtful_details.iter().map(|it| it.detail));
    text.extend(details.map(|details| format!(" Look at {details}.")));
    text.extend(covered.map(|sentence| format!(" {sentence}")));
    if !seen.is_empty() {
        text += &format!(" {} could not be read for sure.", counted(seen.len(), "cell"));
    }
    text
}
