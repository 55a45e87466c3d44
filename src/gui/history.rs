//! Undo and redo. A step keeps the whole state before it, or whatever else takes it back.

use serde::{Deserialize, Serialize};

/// More than anyone undoes, and a few megabytes of Sudoku.
const MAX_STEPS: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }

    /// Notes the state as it was before a change.
    pub fn record(&mut self, before: T) {
        self.future.clear();
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
    }

    /// Forgets the latest state that is too old, and all before it. The latest is asked first.
    pub fn forget(&mut self, is_too_old: impl FnMut(&T) -> bool) {
        if let Some(last) = self.past.iter().rposition(is_too_old) {
            self.past.drain(..=last);
        }
    }

    pub fn undo(&mut self, present: &mut T) {
        self.undo_with(|state| std::mem::replace(present, state));
    }

    pub fn redo(&mut self, present: &mut T) {
        self.redo_with(|state| std::mem::replace(present, state));
    }

    /// `take` carries out a step, and returns its opposite.
    pub fn undo_with(&mut self, take: impl FnOnce(T) -> T) {
        self.future.extend(self.past.pop().map(take));
    }

    pub fn redo_with(&mut self, take: impl FnOnce(T) -> T) {
        self.past.extend(self.future.pop().map(take));
    }

    /// Removes the latest step, without carrying it out.
    pub fn take_last(&mut self) -> Option<T> {
        self.past.pop()
    }

    pub fn steps(&self) -> impl Iterator<Item = &T> {
        self.past.iter().chain(&self.future)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
