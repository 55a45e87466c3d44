//! Depth-first search over a 9x9 grid: propagate, then split one cell's candidates in two.
//! It is inlined into each instruction set's entry point, so it calls no closure on a cube.

use super::cube::Cube;
use super::grid::Grid;
use super::split::split;
use crate::sudoku::Limit;
use crate::sudoku::solve::Tally;

/// Open guesses to make room for at once. Few puzzles need more.
const USUAL_DEPTH: usize = 32;

/// Guesses in a row without a solution after which the search counts as lost: some milliseconds.
/// The hardest proper puzzles take under a tenth of this. Only a sparse grid that hides a
/// contradiction takes more, and then vastly more, as the search meets it again in every branch.
const PATIENCE: u64 = 20_000;

/// Reports the solutions of `values` to `tally`, until it has enough, the limit is reached,
/// or the search is lost.
#[inline(always)]
pub fn search<C: Cube>(values: &[u8; 81], limit: &Limit, tally: &mut Tally) {
    let mut grid = Grid::<C>::new(values);
    let mut untried = Vec::new();
    let mut guesses = 0;
    let mut lost_at = PATIENCE;
    loop {
        if grid.propagate() {
            if let Some((first, rest)) = split(grid) {
                guesses += 1;
                if !limit.allows(guesses) {
                    return tally.give_up();
                }
                if guesses == lost_at {
                    tally.is_lost = true;
                    return;
                }
                if guesses == 1 {
                    untried.reserve(USUAL_DEPTH);
                }
                untried.push(rest);
                grid = first;
                continue;
            }
            lost_at = guesses + PATIENCE;
            if tally.keeps_next() {
                tally.keep(grid.values());
            }
            if !tally.count_and_go_on() {
                return;
            }
        }
        match untried.pop() {
            Some(next) => grid = next,
            None => return,
        }
    }
}
