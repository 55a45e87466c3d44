//! The two lines under the grid: where things stand, and what came of the last action.

use super::source::Content;
use super::{Desk, Disclosure, Mode, Origin, Transcript, Work};
use crate::gui::message::{Message, Tone, counted};
use crate::interpret::{Reading, Status};
use crate::report::words;

/// More doubtful cells than this are counted, and not named.
const MAX_NAMED: usize = 3;
/// A doubtful cell whose symbol is this likely may be in doubt for whose it is.
const CLEAR_SYMBOL: f32 = 0.95;

impl Desk {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(Message::new(tone, text));
    }

    /// `None` while nothing is open.
    pub fn standing(&self) -> Option<Message> {
        if self.opening.is_some() {
            return Some(Message::new(Tone::Working, "Reading…"));
        }
        let work = self.work()?;
        Some(match work.grid() {
            None => Message::new(Tone::Working, "Reading…"),
            Some(grid) => correcting(work, grid),
        })
    }

    /// What came of the last action or, failing that, which keys are of use now.
    pub fn remark(&self) -> Option<Message> {
        let advice = || {
            let (work, grid) = (self.work()?, self.grid()?);
            let is_clear = |&(value, chance): &(u8, f32)| value > 0 && chance >= CLEAR_SYMBOL;
            Some(match work.mode {
                _ if self.wants_hint => "Looking for a hint…",
                Mode::Placing => {
                    "Drag each ring onto a corner of the grid, and turn it until it is upright."
                }
                _ if grid.reading.is_doubtful(work.selected) => {
                    if self.likely().first().is_some_and(is_clear) {
                        "Check the digit, and whether it is given or written. Enter agrees."
                    } else {
                        "Type the right digit, or press Enter to agree. Tab goes to the next doubt."
                    }
                }
                _ if !grid.reading.doubtful.is_empty() => "Tab goes to the next doubtful cell.",
                _ if work.advances() => "Type row by row, with 0 or Space for an empty cell.",
                _ => "To change a cell, select it and type.",
            })
        };
        self.message.clone().or_else(|| Some(Message::new(Tone::Plain, advice()?)))
    }
}

fn correcting(work: &Work, grid: &Transcript) -> Message {
    let reading = &grid.reading;
    let clues = reading.givens.filled().count();
    let is_typed_in = matches!(work.source.content, Content::Blank(_));
    let trouble = work.sheet().and_then(|sheet| sheet.trouble.as_deref());
    let sentence = || words::trouble(reading).unwrap_or_default();
    match (&grid.origin, reading.status) {
        (Origin::Unplaced(_), _) if clues == 0 => {
            Message::new(Tone::Unsure, trouble.unwrap_or("Mark the other grid."))
        }
        (Origin::Text, _) if clues == 0 => match trouble {
            Some(trouble) => Message::new(Tone::Bad, trouble),
            None => Message::new(Tone::Plain, "The grid is empty: type in the clues."),
        },
        (Origin::Placed(_), _) if !grid.is_judged => Message::new(Tone::Working, "Reading…"),
        (_, Status::Timeout) if !grid.is_judged => Message::new(Tone::Working, "Solving…"),
        (_, Status::Timeout) => {
            Message::new(Tone::Unsure, "The search was given up without a verdict.")
        }
        (_, Status::Multiple) if is_typed_in => {
            let clues = counted(clues, "clue");
            Message::new(Tone::Plain, format!("{clues} so far, and more than one solution."))
        }
        (_, Status::Unsolvable) => Message::new(Tone::Bad, sentence()),
        (_, Status::Multiple) => Message::new(Tone::Unsure, sentence()),
        (_, Status::Review) => Message::new(Tone::Unsure, in_doubt(reading)),
        (_, Status::Solved) => solved(grid),
    }
}

fn in_doubt(reading: &Reading) -> String {
    let cells = match reading.doubtful.len() {
        ..=MAX_NAMED => words::list(reading.doubtful.iter().map(|doubt| doubt.cell)),
        count => format!("the {count} marked cells"),
    };
    match reading.solution {
        Some(_) => format!("The reading is a best guess: look at {cells}."),
        None => format!("As read, it has no single solution: look at {cells}."),
    }
}

fn solved(grid: &Transcript) -> Message {
    let reading = &grid.reading;
    let mut text = match grid.disclosure {
        Disclosure::Answer => "Solved: this is the only solution.".to_owned(),
        _ => "The puzzle has exactly one solution.".to_owned(),
    };
    if !reading.corrected.is_empty() {
        let cells = words::list(reading.corrected.iter().map(|correction| correction.cell));
        text += &format!(" The rules corrected {cells}.");
    }
    if !reading.doubtful.is_empty() {
        text +=
            &format!(" {} could not be read for sure.", counted(reading.doubtful.len(), "cell"));
    }
    Message::new(Tone::Good, text)
}
