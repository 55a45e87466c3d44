//! Chooses where the 9x9 search guesses: among the cells with the fewest candidates, the one
//! whose row, column and box hold the most open cells that are close to being decided.
//! On the hardest puzzles that saves a third of the guesses.

use super::cube::Cube;
use super::grid::{CELLS, Grid};

/// An open cell weighs this less its candidates, counted up to [`MANY`]: 3, 2 or 1.
const FULL_WEIGHT: u16 = 5;
const MANY: u16 = 4;

/// The weight of a cell and its 20 peers, at most. It fits the six bits it has in a key.
const MAX_SCORE: u16 = 21 * (FULL_WEIGHT - 2);

/// The key of a decided cell, which is above all others.
const NEVER: u16 = 0x7fff;

/// The grid with one cell's lowest candidate placed, and the grid without that candidate.
/// `None` if every cell is decided.
#[inline(always)]
pub fn split<C: Cube>(grid: Grid<C>) -> Option<(Grid<C>, Grid<C>)> {
    let [a, b, c] = grid.0;
    if a.without_lowest().or(b.without_lowest()).or(c.without_lowest()).is_zero() {
        return None;
    }
    let counts = [a.count(), b.count(), c.count()];
    let scores = scores([weight(counts[0]), weight(counts[1]), weight(counts[2])]);
    let keys = [
        key(counts[0], scores[0], C::load(&CELLS[0])),
        key(counts[1], scores[1], C::load(&CELLS[1])),
        key(counts[2], scores[2], C::load(&CELLS[2])),
    ];
    let best = C::splat(keys[0].min(keys[1]).min(keys[2]).least());
    let (mut first, mut rest) = (grid, grid);
    for (cube, key) in keys.into_iter().enumerate() {
        let cells = grid.0[cube];
        let others = cells.without_lowest();
        first.0[cube] = key.if_equal(best, cells.without(others), cells);
        rest.0[cube] = key.if_equal(best, others, cells);
    }
    Some((first, rest))
}

#[inline(always)]
fn weight<C: Cube>(counts: C) -> C {
    let open = C::splat(FULL_WEIGHT).minus(counts.min(C::splat(MANY)));
    counts.if_equal(C::splat(1), C::splat(0), open)
}

/// For each cell, the weight of the five row triads and two column triads that cover its peers.
#[inline(always)]
fn scores<C: Cube>([a, b, c]: [C; 3]) -> [C; 3] {
    let rows = a.plus(b).plus(c);
    let columns = a.plus(b.turn::<0, 2, 0>()).plus(c.turn::<0, 1, 0>());
    let row = rows.plus(rows.turn::<0, 0, 1>()).plus(rows.turn::<0, 0, 2>());
    let row_and_box = row.plus(rows.turn::<0, 1, 0>()).plus(rows.turn::<0, 2, 0>());
    let [x, y, z] =
        Grid::from_column_triads(columns.turn::<1, 0, 0>().plus(columns.turn::<2, 0, 0>())).0;
    [row_and_box.plus(x), row_and_box.plus(y), row_and_box.plus(z)]
}

/// Sorts cells by candidates (2 bits), then score (6 bits), then position (7 bits).
#[inline(always)]
fn key<C: Cube>(counts: C, scores: C, cells: C) -> C {
    let extra = counts.min(C::splat(MANY)).minus(C::splat(1));
    let key = extra.shifted::<13>().or(C::splat(MAX_SCORE).minus(scores).shifted::<7>()).or(cells);
    counts.if_equal(C::splat(1), C::splat(NEVER), key)
}
