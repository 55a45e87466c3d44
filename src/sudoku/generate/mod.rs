//! A shape, a difficulty and a seed go in; a symmetric puzzle with one solution comes out.
//! It empties pairs of cells of a random solution for as long as the techniques of that
//! difficulty can still solve it, and starts again if the hardest of them was never needed.

mod dig;
mod solution;

pub(super) use solution::random_solution;

use super::{Board, Difficulty, Limit, Shape, Technique};

/// The largest size to generate, and about the largest that can be read on one sheet of paper.
const MAX_SIZE: usize = 36;

/// At this size, hidden singles solve every symmetric puzzle.
const ALWAYS_EASY_SIZE: usize = 4;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens, which look the same after a half turn.
    pub puzzle: Board,
    /// The only solution.
    pub solution: Board,
    /// The hardest technique that it needs, as `rate` gives it.
    pub hardest: Technique,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is beyond the generator.
    #[error("puzzles can be generated up to {MAX_SIZE}x{MAX_SIZE}: choose a smaller size")]
    TooLarge,
    /// The grid is too small to be that hard.
    #[error("a 4x4 puzzle is never {0}: choose easy, or a larger size")]
    TooSmall(Difficulty),
    /// The limit was cancelled.
    #[error("the generator was stopped before it found a puzzle: allow it more time")]
    GaveUp,
}

/// Makes puzzle `number` of the series that `seed` names. Each is independent of the others,
/// so a series can be made on many threads, and is the same on every machine.
pub fn generate(
    shape: Shape,
    difficulty: Difficulty,
    seed: u64,
    number: u64,
    limit: &Limit,
) -> Result<Generated, GenerateError> {
    if shape.size() > MAX_SIZE {
        return Err(GenerateError::TooLarge);
    }
    if shape.size() == ALWAYS_EASY_SIZE && difficulty > Difficulty::Easy {
        return Err(GenerateError::TooSmall(difficulty));
    }
    let series = fastrand::Rng::with_seed(seed).u64(..);
    let mut rng = fastrand::Rng::with_seed(series.wrapping_add(number)).fork();
    loop {
        let solution = random_solution(shape, &mut rng, limit).ok_or(GenerateError::GaveUp)?;
        let (puzzle, hardest) =
            dig::dig(&solution, difficulty, &mut rng, limit).ok_or(GenerateError::GaveUp)?;
        if hardest.difficulty() == difficulty {
            return Ok(Generated { puzzle, solution, hardest });
        }
    }
}

/// Shuffles alike on 32- and 64-bit machines, which `fastrand`'s own shuffle does not.
fn shuffled(count: usize, rng: &mut fastrand::Rng) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    for last in 1..count {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::rate;
    use crate::sudoku::testing::{is_solution_of, naive_count};

    fn make(
        size: usize,
        difficulty: Difficulty,
        seed: u64,
        number: u64,
    ) -> Result<Generated, GenerateError> {
        generate(Shape::usual(size).unwrap(), difficulty, seed, number, &Limit::none())
    }

    #[test]
    fn puzzles_are_symmetric_proper_and_as_hard_as_asked() {
        for size in [6, 8, 9, 12, 16] {
            for &difficulty in Difficulty::ALL {
                let Generated { puzzle, solution, hardest } = make(size, difficulty, 7, 0).unwrap();
                let values = puzzle.values();
                assert!(
                    values.iter().zip(values.iter().rev()).all(|(&a, &b)| (a == 0) == (b == 0))
                );
                assert!(is_solution_of(&solution, &puzzle));
                assert!(size > 9 || naive_count(&puzzle, 2) == 1);
                assert_eq!(rate(&puzzle, &Limit::none()), Ok(hardest));
                assert_eq!(hardest.difficulty(), difficulty);
            }
        }
    }

    #[test]
    fn the_seed_and_the_number_decide_the_puzzle() {
        let puzzle = |seed, number| make(9, Difficulty::Easy, seed, number).unwrap();
        assert_eq!(puzzle(1, 1), puzzle(1, 1));
        assert_ne!(puzzle(1, 1), puzzle(1, 2));
        assert_ne!(puzzle(1, 2), puzzle(2, 1));
    }

    #[test]
    fn impossible_requests_are_refused() {
        assert_eq!(make(4, Difficulty::Hard, 0, 0), Err(GenerateError::TooSmall(Difficulty::Hard)));
        assert_eq!(make(49, Difficulty::Easy, 0, 0), Err(GenerateError::TooLarge));
    }

    #[test]
    fn generating_can_be_cancelled() {
        let result = generate(Shape::CLASSIC, Difficulty::Hard, 0, 0, &Limit::until(|| true));
        assert_eq!(result, Err(GenerateError::GaveUp));
    }
}
