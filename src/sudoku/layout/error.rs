//! What can be wrong with houses and cages.

use super::cage::Cage;
use super::rule::MAX_VARIANT_SIZE;
use crate::cell::Cell;

/// Why rules make no puzzle, whatever its givens. Each message reads well after a colon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum LayoutError {
    #[error("further rules are for grids from 4x4 to {MAX_VARIANT_SIZE}x{MAX_VARIANT_SIZE}")]
    Size,
    #[error("a {0}x{0} grid has no boxes, so it needs regions and takes no hyper windows")]
    NoBoxes(usize),
    #[error("the regions are not {0} rows of {0} cells")]
    RegionRows(usize),
    #[error("region {number}, at {first}, has {cells} cells and needs {size}")]
    #[non_exhaustive]
    RegionSize { number: usize, first: Cell, cells: usize, size: usize },
    #[error("{0} has no cells")]
    EmptyCage(Cage),
    #[error("{cage} holds {cell}, which is outside the grid")]
    #[non_exhaustive]
    Outside { cage: Cage, cell: Cell },
    #[error("{first} and {second} overlap in {cell}")]
    #[non_exhaustive]
    Overlap { first: Cage, second: Cage, cell: Cell },
    #[error("{0} has no sum")]
    NoSum(Cage),
    #[error("{0} has more cells than there are different values")]
    CageSize(Cage),
    #[error("{cage} cannot be made: a cage of {} holds {least} to {most}", cage.cells().len())]
    #[non_exhaustive]
    Sum { cage: Cage, least: usize, most: usize },
    #[error("the cages of the grid add up to {found}, and must add up to {expected}{place}")]
    #[non_exhaustive]
    Total { place: String, found: usize, expected: usize },
}
