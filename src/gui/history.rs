//! Undo and redo for any state that can be cloned: each step keeps the whole state before it.

/// More than anyone undoes, and a few megabytes of Sudoku.
const MAX_STEPS: usize = 1000;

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
        self.future.extend(self.past.pop().map(|state| std::mem::replace(present, state)));
    }

    pub fn redo(&mut self, present: &mut T) {
        self.past.extend(self.future.pop().map(|state| std::mem::replace(present, state)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
