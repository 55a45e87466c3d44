//! Solving as a person does: a puzzle goes in, and explained steps or a rating come out.
//! Each step uses the easiest technique that makes progress.

mod difficulty;
mod houses;
mod ladder;
mod marks;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod walkthrough;
mod wording;

pub use difficulty::Difficulty;
pub use ladder::Technique;
pub use step::Step;
pub use walkthrough::{HintError, Walkthrough};

use super::{Board, Limit, Symbols};
use marks::Marks;

/// The hardest technique that a puzzle needs, which gives its rating and its difficulty.
pub fn rate(puzzle: &Board, limit: &Limit) -> Result<Technique, HintError> {
    walkthrough::only_solution(puzzle, limit)?;
    match hardest_needed(puzzle, Technique::Trial, limit) {
        _ if limit.is_cancelled() => Err(HintError::GaveUp),
        hardest => Ok(hardest.unwrap_or(Technique::Trial)),
    }
}

/// The hardest technique used in solving a puzzle that has a solution.
/// `None` if those up to `ceiling` get stuck, or on cancellation.
pub(super) fn hardest_needed(
    puzzle: &Board,
    ceiling: Technique,
    limit: &Limit,
) -> Option<Technique> {
    let mut marks = Marks::new(puzzle, Symbols::Numbers, limit);
    let mut hardest = Technique::LastCell;
    loop {
        techniques::single::fill_all(&mut marks, hardest);
        if marks.is_solved() {
            return Some(hardest);
        }
        let (technique, finding) =
            ladder::easiest(&marks, ceiling).filter(|_| !limit.is_cancelled())?;
        finding.apply(&mut marks);
        hardest = hardest.max(technique);
    }
}
