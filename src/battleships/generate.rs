//! A size, a difficulty and a seed go in; a puzzle with one solution comes out.
//! It hides a fleet, shows cells until reasoning of that difficulty finds it, and hides again
//! those that prove needless. What sound reasoning finds is the only solution.

use super::human::Reasoner;
use super::{Chart, Difficulty, Fleet, Mark, Puzzle, Size};
use crate::cell::Cell;
use crate::limit::Limit;

/// The shortest side. Smaller grids have too few ships to be hard.
pub const MIN_SIDE: usize = 6;

/// Shown cells that a hard puzzle tries to do without. A 15x15 has about so many. A 30x30 has
/// four times as many, and each try there costs a hundred times as much.
const MAX_HARD_TRIES: usize = 12;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Chart,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("puzzles can be generated from {MIN_SIDE}x{MIN_SIDE} up: choose a larger size")]
    TooSmall,
    #[error("the generator was stopped before it found a puzzle: allow it more time")]
    GaveUp,
}

/// Makes puzzle `number` of the series that `seed` names. Each is independent of the others,
/// so a series can be made on many threads, and is the same on every machine.
pub fn generate(
    size: Size,
    difficulty: Difficulty,
    seed: u64,
    number: u64,
    limit: &Limit,
) -> Result<Generated, GenerateError> {
    if size.rows().min(size.columns()) < MIN_SIDE {
        return Err(GenerateError::TooSmall);
    }
    let series = fastrand::Rng::with_seed(seed).u64(..);
    let mut rng = fastrand::Rng::with_seed(series.wrapping_add(number)).fork();
    let fleet = fleet_for(size);
    loop {
        let made = hide(size, fleet, &mut rng).and_then(|solution| {
            let puzzle = clues(&solution, difficulty, &mut rng, limit)?;
            Some(Generated { puzzle, solution })
        });
        match made {
            _ if limit.is_cancelled() => return Err(GenerateError::GaveUp),
            Some(made) => return Ok(made),
            None => {}
        }
    }
}

/// The usual fleet from 8x8 to 11x11, and for other grids one that covers about as much of them.
pub fn fleet_for(size: Size) -> Fleet {
    Fleet::up_to(size.area().isqrt() / 4 + 2)
}

/// Lays the ships at random, the longest first. `None` if one finds no room.
pub(super) fn hide(size: Size, fleet: Fleet, rng: &mut fastrand::Rng) -> Option<Chart> {
    let mut chart = Chart::new(size);
    for length in fleet.lengths() {
        let free = size.places(length).filter(|it| chart.unknown(it.line) & it.bits() == it.bits());
        let ship = pick(free.collect(), rng)?;
        ship.cells().for_each(|cell| chart.set(cell, Mark::Ship));
        size.around(ship).for_each(|cell| chart.set(cell, Mark::Water));
    }
    Some(Chart::from_fn(size, |cell| match chart.get(cell) {
        Mark::Unknown => Mark::Water,
        mark => mark,
    }))
}

/// `None` if the puzzle comes out easier than was asked.
fn clues(
    solution: &Chart,
    difficulty: Difficulty,
    rng: &mut fastrand::Rng,
    limit: &Limit,
) -> Option<Puzzle> {
    let size = solution.size();
    let mut puzzle = Puzzle::new(size, solution.fleet());
    size.lines().for_each(|line| puzzle.set_number(line, Some(solution.ship_count(line))));
    let without_trials = difficulty.min(Difficulty::Medium);
    let mut chart = puzzle.start();
    loop {
        Reasoner::new(&puzzle).advance(&mut chart, without_trials, limit);
        // A ship's piece tells more than water does, so fewer are needed: they are shown as
        // often as water, though they are rarer.
        let wanted = if rng.bool() { Mark::Ship } else { Mark::Water };
        let unknown = size.cells().filter(|&cell| chart.get(cell) == Mark::Unknown);
        let (liked, others) = unknown.partition(|&cell| solution.get(cell) == wanted);
        let Some(cell) = pick(liked, rng).or_else(|| pick(others, rng)) else { break };
        puzzle.show(cell, solution.piece(cell));
        chart.set(cell, solution.get(cell));
    }
    thin_out(&mut puzzle, without_trials, usize::MAX, rng, limit);
    if difficulty == Difficulty::Hard {
        thin_out(&mut puzzle, difficulty, MAX_HARD_TRIES, rng, limit);
    }
    let mut easier = Difficulty::ALL.into_iter().filter(|&easier| easier < difficulty);
    easier.all(|easier| !yields(&puzzle, easier, limit)).then_some(puzzle)
}

/// Hides those shown cells, of so many tried, that reasoning can do without.
fn thin_out(
    puzzle: &mut Puzzle,
    difficulty: Difficulty,
    tries: usize,
    rng: &mut fastrand::Rng,
    limit: &Limit,
) {
    let mut shown: Vec<(Cell, _)> = puzzle.pieces().collect();
    shown.sort_by_cached_key(|_| rng.u32(..));
    for (cell, piece) in shown.into_iter().take(tries) {
        puzzle.show(cell, None);
        if !yields(puzzle, difficulty, limit) {
            puzzle.show(cell, Some(piece));
        }
    }
}

/// Whether reasoning of this difficulty solves the puzzle.
pub(super) fn yields(puzzle: &Puzzle, difficulty: Difficulty, limit: &Limit) -> bool {
    let mut chart = puzzle.start();
    Reasoner::new(puzzle).advance(&mut chart, difficulty, limit);
    chart.is_full()
}

/// Picks alike on 32- and 64-bit machines, which `fastrand`'s own choice does not.
fn pick<T: Copy>(items: Vec<T>, rng: &mut fastrand::Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.u32(..items.len() as u32) as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::testing::is_solution;
    use crate::battleships::{Outcome, solve};

    fn make(side: usize, difficulty: Difficulty, seed: u64, number: u64) -> Generated {
        generate(Size::new(side, side).unwrap(), difficulty, seed, number, &Limit::none()).unwrap()
    }

    #[test]
    fn puzzles_have_one_solution_and_are_as_hard_as_asked() {
        for (rows, columns) in [(6, 6), (7, 7), (8, 8), (10, 10), (6, 14), (13, 12)] {
            for (seed, difficulty) in (0..6).zip(Difficulty::ALL.into_iter().cycle()) {
                let (size, limit) = (Size::new(rows, columns).unwrap(), Limit::none());
                let Generated { puzzle, solution } =
                    generate(size, difficulty, seed, 0, &limit).unwrap();
                assert!(is_solution(&puzzle, &solution));
                assert_eq!(solve(&puzzle, &limit), Outcome::Unique(Box::new(solution)));
                let needed = Difficulty::ALL.into_iter().find(|&it| yields(&puzzle, it, &limit));
                assert_eq!(needed, Some(difficulty));
            }
        }
    }

    #[test]
    fn the_fleet_of_every_size_can_be_hidden() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rows in MIN_SIDE..=Size::MAX {
            for size in (rows..=Size::MAX).filter_map(|columns| Size::new(rows, columns)) {
                assert!(
                    (0..200).any(|_| hide(size, fleet_for(size), &mut rng).is_some()),
                    "{size}"
                );
            }
        }
    }

    #[test]
    fn the_seed_and_the_number_decide_the_puzzle() {
        let puzzle = |seed, number| make(10, Difficulty::Easy, seed, number).puzzle;
        assert_eq!(puzzle(1, 1), puzzle(1, 1));
        assert_ne!(puzzle(1, 1), puzzle(1, 2));
        assert_ne!(puzzle(1, 2), puzzle(2, 1));
        assert_eq!(puzzle(1, 1).fleet, Fleet::usual());
    }

    #[test]
    fn a_tiny_grid_is_refused_and_a_large_one_can_be_cancelled() {
        let stopped = |side| {
            generate(Size::new(side, side).unwrap(), Difficulty::Hard, 0, 0, &Limit::until(|| true))
        };
        assert_eq!(stopped(5), Err(GenerateError::TooSmall));
        assert_eq!(stopped(30), Err(GenerateError::GaveUp));
    }
}
