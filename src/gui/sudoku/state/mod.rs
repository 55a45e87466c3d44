//! The Sudoku desk's state, and every change to it. Nothing here knows of a window.
//!
//! An [`Action`] changes the [`Desk`] at once. [`Desk::catch_up`] then sees what that left
//! undone, such as a page unread or a grid unsolved, and has it done in the background.

mod background;
mod commands;
mod editing;
mod export;
mod hint;
mod looks;
mod photo;
mod placing;
mod review;
mod source;
mod standing;
#[cfg(test)]
mod tests;
mod transcript;
mod work;

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use crate::gui::history::History;
pub use crate::gui::message::{Message, Tone};
use crate::gui::task::Wake;
use crate::interpret::Reading;
use crate::sudoku::{Cell, Shape};
use background::Tasks;
pub use editing::Edit;
pub use export::Export;
use export::Saving;
pub use hint::Hint;
pub use looks::{Author, Flag, Look, Looks};
pub use photo::Photo;
pub use placing::{Placing, can_be_a_grid};
pub use review::Progress;
pub use source::Input;
use transcript::stamp;
pub use transcript::{Disclosure, Origin, Transcript};
use work::Sheet;
pub use work::{Mode, PageKey, Work};

/// Undo reaches back through this many files, whose bytes it has to keep.
const MAX_SOURCES: usize = 8;

#[derive(Clone)]
pub enum Action {
    Open(Input),
    New(Shape),
    /// Starts an empty grid of the same size.
    Clear,
    Undo,
    Redo,
    Edit(Edit),
    Place(Placing),
    /// Counted from 1.
    Page(usize),
    /// One of the page's grids, from 0.
    Grid(usize),
    Mode(Mode),
    /// Hands the puzzle and its entries to the game.
    Play,
    /// Shows the answer, or hides it again.
    Solve,
    Check,
    Hint,
    Save(Export, PathBuf),
    /// Saves a result under review into its batch, and goes to the next.
    Store,
}

pub struct Desk {
    work: Option<Work>,
    history: History<Option<Work>>,
    /// The pixels of one page; `None` within if it has none.
    photo: Option<(PageKey, Option<Arc<Photo>>)>,
    opening: Option<(u64, Input)>,
    /// Every file opened in this run, which is never written to.
    inputs: Vec<PathBuf>,
    newly_opened: Option<PathBuf>,
    to_play: Option<Reading>,
    savings: VecDeque<Saving>,
    /// The revision of each result under review that was last sent to its batch.
    stored: HashMap<PageKey, u64>,
    /// Whether the person has been told that closing would lose corrections.
    is_warned: bool,
    wants_hint: bool,
    hint: Option<Hint>,
    message: Option<Message>,
    /// The first digit of what may become a number of two.
    half_typed: Option<u8>,
    tasks: Tasks,
}

impl Desk {
    pub fn new(wake: &Wake) -> Self {
        Self {
            work: None,
            history: History::new(),
            photo: None,
            opening: None,
            inputs: Vec::new(),
            newly_opened: None,
            to_play: None,
            savings: VecDeque::new(),
            stored: HashMap::new(),
            is_warned: false,
            wants_hint: false,
            hint: None,
            message: None,
            half_typed: None,
            tasks: Tasks::new(wake),
        }
    }

    pub fn work(&self) -> Option<&Work> {
        self.work.as_ref()
    }

    pub fn grid(&self) -> Option<&Transcript> {
        self.work()?.grid()
    }

    pub fn photo(&self) -> Option<&Arc<Photo>> {
        let (key, photo) = self.photo.as_ref()?;
        photo.as_ref().filter(|_| self.work().is_some_and(|work| work.page_key() == *key))
    }

    /// The cell that the hint is about. What is typed into it is an entry.
    pub fn hinted(&self) -> Option<Cell> {
        self.hint.as_ref().map(|hint| hint.cell)
    }

    pub fn history(&self) -> &History<Option<Work>> {
        &self.history
    }

    /// The file that was opened since the last call.
    pub fn take_opened(&mut self) -> Option<PathBuf> {
        self.newly_opened.take()
    }

    /// The puzzle that was to be played since the last call.
    pub fn take_game(&mut self) -> Option<Reading> {
        self.to_play.take()
    }

    pub fn apply(&mut self, action: Action) {
        self.is_warned = false;
        let half_typed = self.half_typed.take();
        let hinted = self.hinted();
        // A hint stays while the person looks around the grid.
        if !matches!(&action, Action::Edit(edit) if edit.only_selects()) {
            (self.message, self.hint, self.wants_hint) = (None, None, false);
        }
        match action {
            Action::Open(input) => self.opening = Some((stamp(), input)),
            Action::New(shape) => self.start_blank(shape),
            Action::Clear => self.clear(),
            Action::Undo => self.history.undo(&mut self.work),
            Action::Redo => self.history.redo(&mut self.work),
            Action::Edit(edit) => self.edit(edit, half_typed, hinted),
            Action::Place(placing) => self.place(placing),
            Action::Page(number) => self.go_to_page(number),
            Action::Grid(index) => self.go_to_grid(index),
            Action::Mode(mode) => self.set_mode(mode),
            Action::Play => self.play(),
            Action::Solve => self.solve(),
            Action::Check => self.check(),
            Action::Hint => self.wants_hint = true,
            Action::Save(export, path) => self.save(Some((export, path))),
            Action::Store => self.store(),
        }
    }

    /// Changes the chosen grid, as one step of undo.
    fn change(&mut self, change: impl FnOnce(&mut Transcript)) {
        let before = self.work.clone();
        if let Some(grid) = self.work.as_mut().and_then(Work::grid_mut) {
            change(grid);
            self.history.record(before);
        }
    }

    /// Replaces what is open, as one step of undo.
    fn start(&mut self, work: Work) {
        self.history.record(self.work.replace(work));
        (self.hint, self.wants_hint, self.half_typed) = (None, false, None);
        let mut sources = HashSet::new();
        self.history.forget(|work| {
            sources.extend(work.as_ref().map(|work| work.id));
            sources.len() > MAX_SOURCES
        });
    }
}
