//! What a kind of puzzle asks a search for.

use super::table::Node;

/// The grids that are worth offering. A lattice itself grows to any rows and columns.
#[derive(Clone, Copy)]
pub struct Sought {
    /// Cells along a side.
    pub sizes: &'static [usize],
    /// The columns and rows of boxes by which a grid may be found, if its cells are too faint to
    /// follow. A grid with c boxes across and r down has boxes of r columns and c rows.
    pub boxes: &'static [Node],
    /// The boxes that a grid is taken to have if its junctions cannot be followed.
    pub packed: Node,
}
