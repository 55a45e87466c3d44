//! What a player can do to the marks.

use super::{Mark, Sudoku, TIDY, VALIDATE, bit, values_in};
use crate::gui::message::{Message, Tone};
use crate::gui::settings::Settings;
use crate::sudoku::{Board, Cell};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Pencils a value in, or rubs that note out again.
    Note(Cell, u8),
    Enter(Cell, u8),
    /// Enters the cell's only note or, of several, this one.
    Confirm(Cell, Option<u8>),
    Erase(Cell),
    /// Gives every candidate to each cell that has no notes, and tidies the others.
    FillNotes,
    /// Rubs out the notes that a peer rules out.
    TidyNotes,
}

pub fn play(game: &Sudoku, marks: &mut [Mark], play: Move, with: &Settings) -> Option<Message> {
    let validates = with.is_on(&VALIDATE);
    let plainly = |text: String| Some(Message::new(Tone::Plain, text));
    let cell = match play {
        Move::Note(cell, _) | Move::Enter(cell, _) | Move::Confirm(cell, _) | Move::Erase(cell) => {
            cell
        }
        Move::FillNotes | Move::TidyNotes => {
            // An entry that is shown to be wrong rules nothing out.
            renew_notes(&game.board(marks, !validates), marks, matches!(play, Move::FillNotes));
            return None;
        }
    };
    let index = game.shape().index(cell);
    let mark = marks[index];
    let is_known_right = validates && mark.entry > 0 && !game.is_wrong(index, mark);
    match play {
        _ if game.givens.get(cell) > 0 => return plainly(format!("{cell} is a given.")),
        Move::Note(..) | Move::Enter(..) if is_known_right => {
            return plainly(format!("{cell} is right already."));
        }
        Move::Note(_, value) => marks[index] = Mark { entry: 0, notes: mark.notes ^ bit(value) },
        Move::Enter(_, value) => return enter(game, marks, cell, value, with),
        Move::Confirm(_, latest) => {
            return match to_confirm(mark.notes, latest) {
                Some(value) => enter(game, marks, cell, value, with),
                None if mark.notes == 0 => None,
                None => plainly(format!("{cell} has several notes. Enter one of them directly.")),
            };
        }
        _ => marks[index] = Mark::default(),
    }
    None
}

/// The note that Enter stands for.
pub fn to_confirm(notes: u64, latest: Option<u8>) -> Option<u8> {
    let only = values_in(notes).next().filter(|_| notes.is_power_of_two());
    only.or(latest.filter(|&value| notes & bit(value) != 0))
}

fn enter(
    game: &Sudoku,
    marks: &mut [Mark],
    cell: Cell,
    value: u8,
    with: &Settings,
) -> Option<Message> {
    let (shape, validates) = (game.shape(), with.is_on(&VALIDATE));
    marks[shape.index(cell)] = Mark { entry: value, notes: 0 };
    let label = game.symbols.label(value);
    if validates && game.solution.get(cell) != value {
        return Some(Message::new(Tone::Bad, format!("{cell} is not {label}.")));
    }
    if with.is_on(&TIDY) {
        let peers = shape.cells().zip(marks.iter_mut()).filter(|it| game.are_peers(cell, it.0));
        peers.for_each(|(_, mark)| mark.notes &= !bit(value));
    }
    let board = game.board(marks, true);
    if !board.values().contains(&0) && board != game.solution {
        return Some(Message::new(Tone::Unsure, "Full, but not right. Check shows where."));
    }
    validates.then(|| Message::new(Tone::Good, format!("Right: {cell} is {label}.")))
}

fn renew_notes(board: &Board, marks: &mut [Mark], fills: bool) {
    let shape = board.shape();
    let mut used = vec![0; 3 * shape.size()];
    for (cell, value) in board.filled() {
        shape.houses_of(cell).into_iter().for_each(|house| used[house] |= bit(value));
    }
    for (cell, mark) in shape.cells().zip(marks) {
        if fills && *mark == Mark::default() && board.get(cell) == 0 {
            mark.notes = shape.all_values();
        }
        shape.houses_of(cell).into_iter().for_each(|house| mark.notes &= !used[house]);
    }
}

impl Sudoku {
    /// Whether two cells share a row, column or box.
    pub(super) fn are_peers(&self, a: Cell, b: Cell) -> bool {
        let [a, b] = [a, b].map(|cell| self.shape().houses_of(cell));
        a.into_iter().zip(b).any(|(a, b)| a == b)
    }
}
