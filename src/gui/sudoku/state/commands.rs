//! The actions on a whole grid: starting one, going to another, playing, solving and checking.

use super::source::Source;
use super::{Desk, Disclosure, Mode, Sheet, Tone, Work};
use crate::interpret::Status;
use crate::report::words;
use crate::sudoku::Shape;

impl Desk {
    pub(super) fn start_blank(&mut self, shape: Shape) {
        let mut work = Work::new(Source::blank(shape));
        work.receive(Sheet::blank(shape));
        self.opening = None;
        self.start(work);
    }

    pub(super) fn clear(&mut self) {
        let Some(shape) = self.grid().map(|grid| grid.shape()) else { return };
        self.start_blank(shape);
        self.say(Tone::Plain, "Cleared. Undo brings it back.");
    }

    pub(super) fn go_to_page(&mut self, number: usize) {
        if let Some(work) = &mut self.work
            && (1..=work.source.sheet_count()).contains(&number)
        {
            work.page = number;
            work.arrive();
        }
    }

    pub(super) fn go_to_grid(&mut self, index: usize) {
        if let Some(work) = &mut self.work
            && let Some(sheet) = work.sheet_mut().filter(|sheet| index < sheet.grids.len())
        {
            sheet.chosen = index;
            work.arrive();
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if self.grid().is_none_or(|grid| mode == Mode::Placing && grid.mesh().is_none()) {
            return;
        }
        if let Some(work) = &mut self.work {
            if work.mode == Mode::Placing {
                work.arrive();
            }
            work.mode = mode;
        }
    }

    /// An entry that could not be read for sure is left out.
    pub(super) fn play(&mut self) {
        let Some(mut game) = self.work().and_then(Work::reading) else { return };
        if game.status != Status::Solved {
            return self.say(Tone::Unsure, "To be played, it needs one sure solution.");
        }
        let unread = game.doubtful.iter().map(|doubt| doubt.cell);
        let given = game.givens.filled().map(|(cell, _)| cell);
        unread.chain(given).for_each(|cell| game.entries.set(cell, 0));
        self.to_play = Some(game);
    }

    pub(super) fn solve(&mut self) {
        let Some(grid) = self.grid() else { return };
        if grid.disclosure == Disclosure::Answer {
            self.change(|grid| grid.disclosure = Disclosure::Nothing);
        } else if grid.is_judged && grid.reading.solution.is_none() {
            self.say(Tone::Unsure, "There is no single answer to show.");
        } else {
            self.change(|grid| grid.disclosure = Disclosure::Answer);
        }
    }

    pub(super) fn check(&mut self) {
        let Some(reading) = self.work().and_then(Work::reading) else { return };
        let Some(progress) = words::progress(&reading) else {
            return self.say(Tone::Unsure, "There is no single answer to check against yet.");
        };
        self.say(if reading.mistakes().is_empty() { Tone::Good } else { Tone::Bad }, progress);
        if self.grid().is_some_and(|grid| grid.disclosure == Disclosure::Nothing) {
            self.change(|grid| grid.disclosure = Disclosure::Mistakes);
        }
    }
}
