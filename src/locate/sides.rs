//! The sides that cells share, numbered as one list: those that run across, line by line, and then
//! those that run down. A cell is its place in reading order.

use super::mesh::Pose;

/// One side between two cells.
#[derive(Clone, Copy)]
pub struct Between {
    /// 0 if it runs across, and 1 if it runs down.
    pub axis: usize,
    /// The cell above it or to its left, and the other.
    pub cells: [usize; 2],
}

/// Every inner side of a grid.
pub fn inner_sides(size: usize) -> impl Iterator<Item = Between> + Clone {
    let along_axis = move |(axis, over, along): (usize, usize, usize)| {
        (0..size * (size - 1)).map(move |at| {
            let first = at / size * over + at % size * along;
            Between { axis, cells: [first, first + over] }
        })
    };
    [(0, size, 1), (1, 1, size)].into_iter().flat_map(along_axis)
}

/// The place in the list of the side between two neighbours.
pub fn side_between(size: usize, one: usize, other: usize) -> usize {
    let (row, column) = (one.min(other) / size, one.min(other) % size);
    if one.abs_diff(other) == 1 { (size - 1 + column) * size + row } else { row * size + column }
}

/// A value for each inner side, listed as they lie in a pose.
pub fn posed_sides(values: &[f32], pose: Pose) -> Vec<f32> {
    let size = (values.len() / 2).isqrt() + 1;
    let was = pose.arrange(&Vec::from_iter(0..size * size));
    let value = |Between { cells: [a, b], .. }| values[side_between(size, was[a], was[b])];
    inner_sides(size).map(value).collect()
}
