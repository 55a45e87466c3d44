//! One game in progress, which is also what is saved of it: the puzzle, the marks, and their
//! history. A step of the history holds only the cells that it changed.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::gui::board::Place;
use crate::gui::history::History;

/// Cells, and the marks to put back in them.
type Step<G> = Vec<(usize, <G as Game>::Mark)>;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Round<G: Game> {
    pub puzzle: G,
    marks: Vec<G::Mark>,
    pub selected: Place,
    history: History<Step<G>>,
    /// A hint, the solver or a head start keeps a time off the list of the best.
    pub helped: bool,
    /// Whether the last step may still be extended or amended.
    #[serde(skip)]
    is_step_open: bool,
}

impl<G: Game> Round<G> {
    /// Cells that `marks` does not reach are empty.
    pub fn new(puzzle: G, mut marks: Vec<G::Mark>) -> Self {
        marks.resize(puzzle.size().iter().product(), G::Mark::default());
        let helped = marks.iter().any(|&mark| mark != G::Mark::default());
        let history = History::new();
        Self { puzzle, marks, selected: [0, 0], history, helped, is_step_open: false }
    }

    /// `None` if it is damaged.
    pub fn restored(saved: &serde_json::Value) -> Option<Self> {
        let round = Self::deserialize(saved).ok()?;
        let count = round.puzzle.size().iter().product();
        let steps = round.history.steps().flatten().copied();
        let mut marks = round.marks.iter().copied().enumerate().chain(steps);
        let is_sound = round.marks.len() == count
            && round.contains(round.selected)
            && marks.all(|(index, mark)| index < count && round.puzzle.allows(index, mark));
        drop(marks);
        is_sound.then_some(round)
    }

    pub fn marks(&self) -> &[G::Mark] {
        &self.marks
    }

    pub fn history(&self) -> &History<Step<G>> {
        &self.history
    }

    pub fn contains(&self, [row, column]: Place) -> bool {
        let [rows, columns] = self.puzzle.size();
        row < rows && column < columns
    }

    /// Changes the marks, as one step of undo or, if it `joins`, as part of the last one.
    pub fn change<T>(&mut self, joins: bool, change: impl FnOnce(&G, &mut [G::Mark]) -> T) -> T {
        let mut before = self.marks.clone();
        if joins && let Some(step) = self.take_open_step() {
            exchange(&mut before, step);
        }
        let outcome = change(&self.puzzle, &mut self.marks);
        let changed = before.into_iter().enumerate().filter(|&(at, old)| old != self.marks[at]);
        let step: Step<G> = changed.collect();
        self.is_step_open = !step.is_empty();
        if self.is_step_open {
            self.history.record(step);
        }
        outcome
    }

    /// Reverts the last change, if it changed anything, and leaves nothing to redo.
    pub fn take_back(&mut self) {
        if let Some(step) = self.take_open_step() {
            exchange(&mut self.marks, step);
        }
    }

    pub fn undo(&mut self) {
        self.is_step_open = false;
        self.history.undo_with(|step| exchange(&mut self.marks, step));
    }

    pub fn redo(&mut self) {
        self.is_step_open = false;
        self.history.redo_with(|step| exchange(&mut self.marks, step));
    }

    fn take_open_step(&mut self) -> Option<Step<G>> {
        std::mem::take(&mut self.is_step_open).then(|| self.history.take_last())?
    }
}

/// Puts a step's marks in their cells, and returns the step that undoes that.
fn exchange<M>(marks: &mut [M], mut step: Vec<(usize, M)>) -> Vec<(usize, M)> {
    step.iter_mut().for_each(|(index, mark)| std::mem::swap(&mut marks[*index], mark));
    step
}
