//! The candidates of 81 cells in three cubes, and the deductions that narrow them.
//! All reasoning is on *triads*, the three cells that a line shares with a box: a cube holds
//! all 27 triads of one direction, so each step treats every digit and every house at once.

use super::cube::{Cube, LANES};

/// The nine digits as a bit set, in which bit 0 stands for 1.
const DIGITS: u16 = 0x1ff;

/// The cell, in reading order, in each lane of each cube. A lane's `line` is the row within
/// its box, and cube `k` holds the column `line + k`. So a row triad is one lane of the three
/// cubes as they lie, and a column triad is one lane after turning two of them.
pub const CELLS: [[u16; LANES]; 3] = {
    let mut cells = [[0; LANES]; 3];
    let mut at = 0;
    while at < 81 {
        let (cube, lane) = (at / LANES, at % LANES);
        let row = lane / 3;
        cells[cube][lane] = (row * 9 + lane % 3 * 3 + (row + cube) % 3) as u16;
        at += 1;
    }
    cells
};

/// The digits that each cell may still hold, laid out as in [`CELLS`].
#[derive(Clone, Copy)]
pub struct Grid<C>(pub [C; 3]);

impl<C: Cube> Grid<C> {
    #[inline(always)]
    pub fn new(values: &[u8; 81]) -> Self {
        const CANDIDATES: [u16; 16] = [DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let lanes = CELLS
            .map(|cells| cells.map(|cell| CANDIDATES[usize::from(values[usize::from(cell)] & 15)]));
        Grid([C::load(&lanes[0]), C::load(&lanes[1]), C::load(&lanes[2])])
    }

    /// The values of a grid with one candidate a cell.
    #[inline(always)]
    pub fn values(self) -> Vec<u8> {
        let mut values = vec![0; 81];
        for (cube, cells) in self.0.into_iter().zip(&CELLS) {
            let below = cube.minus(C::splat(1));
            for (value, &cell) in below.count().plus(C::splat(1)).store().into_iter().zip(cells) {
                values[usize::from(cell)] = value as u8;
            }
        }
        values
    }

    /// The digits in each row triad.
    #[inline(always)]
    pub fn row_triads(self) -> C {
        self.0[0].or(self.0[1]).or(self.0[2])
    }

    /// The digits in each column triad; a lane's `line` is then the column within its box.
    #[inline(always)]
    pub fn column_triads(self) -> C {
        self.0[0].or(self.0[1].turn::<0, 2, 0>()).or(self.0[2].turn::<0, 1, 0>())
    }

    /// Gives each cell the lane of its column triad.
    #[inline(always)]
    pub fn from_column_triads(triads: C) -> Self {
        Grid([triads, triads.turn::<0, 1, 0>(), triads.turn::<0, 2, 0>()])
    }

    /// Deduces until nothing changes. False if the grid has no solution.
    #[inline(always)]
    pub fn propagate(&mut self) -> bool {
        loop {
            let [a, b, c] = self.0;
            let placed = Grid([placed(a), placed(b), placed(c)]);
            let rows = Triads::narrow::<0, 1, 0, 2>(self.row_triads(), placed.row_triads());
            let columns =
                Triads::narrow::<1, 0, 2, 0>(self.column_triads(), placed.column_triads());
            let may = Self::from_column_triads(columns.may).0;
            let must = Self::from_column_triads(columns.must).0;
            self.0 = [
                narrow_cell(a, rows.may.and(may[0]), rows.must.and(must[0])),
                narrow_cell(b, rows.may.and(may[1]), rows.must.and(must[1])),
                narrow_cell(c, rows.may.and(may[2]), rows.must.and(must[2])),
            ];
            let [x, y, z] = self.0;
            if x.min(y).min(z).any_below(C::splat(1)) {
                return false;
            }
            if a.without(x).or(b.without(y)).or(c.without(z)).is_zero() {
                // More than three digits cannot all go in one triad.
                let three = C::splat(3);
                return !(three.any_below(rows.must.count())
                    || three.any_below(columns.must.count()));
            }
        }
    }
}

/// The digit of each cell that has only one.
#[inline(always)]
fn placed<C: Cube>(cells: C) -> C {
    let zero = C::splat(0);
    cells.without_lowest().if_equal(zero, cells, zero)
}

/// Keeps the digits that both of a cell's triads allow. A digit that both must hold is the
/// cell's own. Of two such digits one is dropped, and the next pass finds it has no place.
#[inline(always)]
fn narrow_cell<C: Cube>(cells: C, may: C, must: C) -> C {
    let lowest = must.without(must.without_lowest());
    cells.and(must.if_equal(C::splat(0), may, lowest))
}

/// What is known of the 27 triads of one direction.
struct Triads<C> {
    may: C,
    must: C,
}

impl<C: Cube> Triads<C> {
    /// `(B1, S1)` and `(B2, S2)` turn a triad to the two others of its row or column.
    #[inline(always)]
    fn narrow<const B1: usize, const S1: usize, const B2: usize, const S2: usize>(
        may: C,
        placed: C,
    ) -> Self {
        let three = C::splat(3);
        // A triad with three candidates holds them all, and the rest of its line does not.
        let must = may.count().if_equal(three, may, placed);
        let may = may.without(must.turn::<B1, 0, S1>().or(must.turn::<B2, 0, S2>()));
        // Across three boxes a digit takes three triads, in different lines and boxes.
        let even = may.turn::<B1, 1, S1>().and(may.turn::<B2, 2, S2>());
        let odd = may.turn::<B1, 2, S1>().and(may.turn::<B2, 1, S2>());
        let may = may.and(even.or(odd));
        // A triad holds what the rest of its box cannot, and three such digits fill it.
        let must = may.without(may.turn::<0, 1, 0>().or(may.turn::<0, 2, 0>()));
        Triads { may: must.count().if_equal(three, must, may), must }
    }
}
