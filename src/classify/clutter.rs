//! What a variant prints in a cell beside its symbol, and which of a crop's pixels that leaves free.

use super::model::Network;
use super::patch::far_sides;
use super::warp::SIDE;

/// A diagonal is taken to reach so many of a crop's pixels to either side, along a row.
const DIAGONAL_REACH: usize = 2;
/// A cage's outline lies within so many pixels of a crop's sides, and its sum mostly within so
/// many rows and columns of one corner.
const OUTLINE_REACH: usize = 8;
const SUM_REACH: (usize, usize) = (12, 14);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clutter {
    /// If the cell is a killer's, the corner in which sums stand.
    pub sum: Option<usize>,
    /// Whether a line runs along its falling diagonal, and along its rising one.
    pub diagonals: [bool; 2],
}

impl Clutter {
    pub fn of(cell: usize, size: usize, sum: Option<usize>, has_diagonals: bool) -> Self {
        let (row, column) = (cell / size, cell % size);
        let diagonals = [row == column, row + column + 1 == size].map(|is| is && has_diagonals);
        Self { sum, diagonals }
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    pub fn is_crossed(self) -> bool {
        self.diagonals.contains(&true)
    }

    pub(super) fn network(self) -> Network {
        if self.is_none() { Network::Cells } else { Network::Marked }
    }

    pub(super) fn leaves_free(self, (y, x): (usize, usize)) -> bool {
        let offs = [x.abs_diff(y), (x + y).abs_diff(SIDE - 1)];
        let is_crossed = (0..2).any(|it| self.diagonals[it] && offs[it] <= DIAGONAL_REACH);
        let is_caged = self.sum.map(far_sides).is_some_and(|[is_right, is_low]| {
            let from = |at: usize, is_far: bool| if is_far { SIDE - 1 - at } else { at };
            x.min(y).min(SIDE - 1 - x.max(y)) < OUTLINE_REACH
                || (from(y, is_low) < SUM_REACH.0 && from(x, is_right) < SUM_REACH.1)
        });
        !is_crossed && !is_caged
    }
}
