//! Joins a text puzzle and the attempt that follows it into one puzzle with entries.

use super::input::{Content, Job};
use crate::sudoku::Board;

/// An attempt repeats at least this share of the givens; the rest were miscopied.
const MIN_REPEATED: f32 = 0.8;

pub fn joined(jobs: impl Iterator<Item = Job>) -> impl Iterator<Item = Job> {
    let mut jobs = jobs.peekable();
    std::iter::from_fn(move || {
        let mut job = jobs.next()?;
        if let Ok(Content::Puzzle(puzzle)) = &mut job.content
            && puzzle.entries.is_none()
            && let Some(Job { content: Ok(Content::Puzzle(next)), .. }) = jobs.peek()
            && next.entries.is_none()
            && let Some(entries) = entries(&puzzle.givens, &next.givens)
        {
            puzzle.entries = Some(entries);
            jobs.next();
        }
        Some(job)
    })
}

/// What `attempt` adds to or changes in the puzzle; `None` if it is another puzzle.
/// An attempt either repeats the givens or leaves them all out.
fn entries(givens: &Board, attempt: &Board) -> Option<Board> {
    if attempt.shape().size() != givens.shape().size() || !givens.values().contains(&0) {
        return None;
    }
    let repeated = givens.filled().filter(|&(cell, value)| attempt.get(cell) == value).count();
    let left_out = givens.filled().all(|(cell, _)| attempt.get(cell) == 0);
    let added = attempt
        .values()
        .iter()
        .zip(givens.values())
        .map(|(&value, &given)| if value == given { 0 } else { value });
    let is_attempt = left_out || repeated as f32 >= MIN_REPEATED * givens.filled().count() as f32;
    Board::from_values(givens.shape(), added.collect()).filter(|_| is_attempt)
}
