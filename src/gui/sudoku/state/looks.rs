//! What each cell on the desk shows, and what else the photo says that it may hold.

use super::transcript::{Disclosure, Transcript};
use crate::gui::sudoku::grid::{Author, DetailFlag, Flag, Looks};
use crate::interpret::Detail;
use crate::sudoku::{Cell, LayoutError, Part};

/// A value is offered as likely from this probability, and at most so many are.
const WORTH_OFFERING: f32 = 0.005;
const MAX_OFFERED: usize = 3;

pub fn of<'a>(grid: &Transcript, hint: Option<&'a Part>) -> Looks<'a> {
    let (position, sure, caveats) = (grid.position(), grid.sure_position(), grid.caveats());
    // A hint is drawn on the position that it is about.
    let mut looks = Looks::of(if hint.is_some() { &sure } else { position });
    let is_shown = grid.disclosure == Disclosure::Answer && hint.is_none();
    let answer = grid.solution().filter(|_| is_shown);
    let solver = if grid.is_sound() { Author::Solved } else { Author::Guessed };
    for (cell, value) in answer.into_iter().flat_map(|board| board.filled()) {
        looks.at(cell).look.symbol.get_or_insert((value, solver));
    }

    // A later flag replaces an earlier one.
    let mut flag = |cell: Cell, flag| looks.at(cell).look.flag = Some(flag);
    caveats.corrected.iter().for_each(|it| flag(it.cell, Flag::Corrected(it.read)));
    for &cell in grid.edits().keys() {
        grid.overruled(cell).into_iter().for_each(|read| flag(cell, Flag::Corrected(read)));
    }
    // Neither a given nor an entry known to be right is to blame for a clash with an entry.
    let checked = grid.solution().filter(|_| grid.disclosure != Disclosure::Nothing);
    let is_suspect = |&cell: &Cell| position.givens().get(cell) == 0 && checked.is_none();
    let layout = position.layout();
    let clashing = layout.conflicts(&sure.filled()).into_iter().filter(is_suspect);
    clashing.chain(layout.conflicts(position.givens())).for_each(|cell| flag(cell, Flag::Conflict));
    caveats.doubtful.iter().for_each(|doubt| flag(doubt.cell, Flag::Doubtful));
    caveats.hidden.iter().for_each(|&cell| flag(cell, Flag::Hidden));
    if let Some(wrong) = checked.map(|solution| sure.mistakes(solution)) {
        for cell in wrong.entries.into_iter().chain(wrong.notes.into_iter().filter(|_| !is_shown)) {
            flag(cell, Flag::Mistaken(answer.map(|answer| answer.get(cell))));
        }
    }
    looks.details.extend(caveats.corrected_details.iter().map(|it| match (it.detail, it.used) {
        (Detail::Sum(_), 0) => (it.detail, DetailFlag::Dismissed),
        _ => (it.detail, DetailFlag::Corrected(it.read)),
    }));
    for (detail, read) in grid.overruled_details() {
        looks.details.push((detail, DetailFlag::Corrected(read)));
    }
    if let Err(LayoutError::Sum { cage, .. } | LayoutError::CageSize(cage)) = layout.check() {
        looks.details.push((Detail::Sum(cage.cells()[0]), DetailFlag::Impossible));
    }
    let doubtful = caveats.doubtful_details.iter().map(|doubt| doubt.detail);
    looks.details.extend(doubtful.map(|it| (it, DetailFlag::Doubtful)));
    hint.into_iter().for_each(|part| looks.add_part(part));
    looks
}

/// What a cell may hold going by the photo, with probabilities; 0 for nothing.
pub fn likely(grid: &Transcript, cell: Cell) -> Vec<(u8, f32)> {
    let Some(scan) = grid.scan().filter(|scan| !scan.reading().hidden.contains(&cell)) else {
        return Vec::new();
    };
    let doubt = grid.caveats().doubtful.iter().find(|doubt| doubt.cell == cell);
    // The rules may name a rival that the picture alone makes unlikely.
    let is_named = |value| doubt.is_some_and(|doubt| doubt.alternatives.contains(&value));
    let mut likely = scan.likely(cell);
    likely.retain(|&(value, chance)| chance >= WORTH_OFFERING || is_named(value));
    likely.truncate(MAX_OFFERED);
    likely
}
