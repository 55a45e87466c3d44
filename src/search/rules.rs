//! What a kind of puzzle tells the search: its variables, what follows from a literal, and why.

use super::{Conflict, Literal, Trail};

pub trait Rules: Sized {
    /// Whether a learned clause names the rival that excluded a literal, in the literal's stead.
    const BLAMES_RIVALS: bool;

    /// Whether a variable is tried with the value that it had in the best assignment so far,
    /// rather than always as true.
    const STEERS: bool;

    /// Variables are numbered from 0, and at first decided in that order.
    fn variable_count(&self) -> usize;

    /// Assigns what holds before any decision.
    fn start(trail: &mut Trail<Self>) -> Result<(), Conflict>;

    /// Notes that a literal has become true.
    fn set(&mut self, literal: Literal);

    /// Notes that it has ceased to be. All that were set after it are unset in the same go.
    fn unset(&mut self, literal: Literal);

    /// Assigns what follows from a true literal.
    fn propagate(trail: &mut Trail<Self>, literal: Literal) -> Result<(), Conflict>;

    /// The false literals behind a `Reason::Rule`. The literal that they imply may be among them.
    fn clause(&self, rule: u32) -> &[Literal];
}
