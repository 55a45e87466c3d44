//! The two lines under the grid: where things stand, and what came of the last action.

use super::source::Content;
use super::{Desk, Disclosure, Mode, Origin, Transcript, Work};
use crate::interpret::{Reading, Status};
use crate::report::words;

/// More doubtful cells than this are counted, and not named.
const MAX_NAMED: usize = 3;
/// A doubtful cell whose symbol is this likely may be in doubt for whose it is.
const CLEAR_SYMBOL: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Working,
    Good,
    Unsure,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

fn message(tone: Tone, text: impl Into<String>) -> Message {
    Message { tone, text: text.into() }
}

impl Desk {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(message(tone, text));
    }

    /// `None` while nothing is open.
    pub fn standing(&self) -> Option<Message> {
        if self.opening.is_some() {
            return Some(message(Tone::Working, "Reading…"));
        }
        let work = self.work()?;
        Some(match work.grid() {
            None => message(Tone::Working, "Reading…"),
            Some(grid) if work.mode == Mode::Playing => playing(&grid.game()),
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
                Mode::Playing => "Select a cell and type. Delete rubs it out.",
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
        self.message.clone().or_else(|| Some(message(Tone::Plain, advice()?)))
    }
}

fn playing(game: &Reading) -> Message {
    let filled = game.givens.filled().count() + game.entries.filled().count();
    match game.givens.shape().cell_count() - filled {
        0 if game.mistakes().is_empty() => message(Tone::Good, "Finished, and all correct."),
        0 => message(Tone::Unsure, "The grid is full, but not right. Check shows where."),
        left => message(Tone::Plain, format!("Playing: {} to go.", counted(left, "cell"))),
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
            message(Tone::Unsure, trouble.unwrap_or("Mark the other grid."))
        }
        (Origin::Text, _) if clues == 0 => match trouble {
            Some(trouble) => message(Tone::Bad, trouble),
            None => message(Tone::Plain, "The grid is empty: type in the clues."),
        },
        (Origin::Placed(_), _) if !grid.is_judged => message(Tone::Working, "Reading…"),
        (_, Status::Timeout) if !grid.is_judged => message(Tone::Working, "Solving…"),
        (_, Status::Timeout) => message(Tone::Unsure, "The search was given up without a verdict."),
        (_, Status::Multiple) if is_typed_in => {
            let clues = counted(clues, "clue");
            message(Tone::Plain, format!("{clues} so far, and more than one solution."))
        }
        (_, Status::Unsolvable) => message(Tone::Bad, sentence()),
        (_, Status::Multiple) => message(Tone::Unsure, sentence()),
        (_, Status::Review) => message(Tone::Unsure, in_doubt(reading)),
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
    message(Tone::Good, text)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
