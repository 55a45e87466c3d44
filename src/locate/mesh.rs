//! Where a grid's lines cross on the page, and the eight ways that a square can lie.

use ndarray::{Array2, Axis};

use crate::geometry::{Point, Quad, point};

/// One of the eight turns and mirrorings of a square. Bit 0 reverses the columns, bit 1
/// the rows, and bit 2 then swaps the two. The model's pose output has the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose(pub usize);

impl Pose {
    pub const UPRIGHT: Self = Self(0);
    pub const COUNT: usize = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The items of a square, listed in reading order, as they lie in this pose.
    pub fn arrange<T: Clone>(self, items: &[T]) -> Vec<T> {
        let side = items.len().isqrt();
        let flip = |at: usize, bit: usize| if self.0 & bit == 0 { at } else { side - 1 - at };
        let (across, down) = if self.0 & 4 != 0 { (side, 1) } else { (1, side) };
        let mut arranged = Vec::with_capacity(items.len());
        for start in (0..side).map(|row| flip(row, 2) * down) {
            arranged
                .extend((0..side).map(|column| items[start + flip(column, 1) * across].clone()));
        }
        arranged
    }

    /// The same for a square of pixels.
    pub fn turn(self, square: &Array2<f32>) -> Array2<f32> {
        let mut turned = square.view();
        let [mirrors, flips, transposes] = [1, 2, 4].map(|bit| self.0 & bit != 0);
        if transposes {
            turned.swap_axes(0, 1);
        }
        for (axis, _) in [flips, mirrors].into_iter().enumerate().filter(|&(_, is)| is) {
            turned.invert_axis(Axis(axis));
        }
        turned.as_standard_layout().into_owned()
    }

    /// The single pose that does this one and then `next`.
    pub fn then(self, next: Self) -> Self {
        let corners = [0, 1, 2, 3];
        let both = next.arrange(&self.arrange(&corners));
        Self::all().find(|pose| pose.arrange(&corners) == both).unwrap_or(self)
    }

    pub fn undoing(self) -> Self {
        Self::all().find(|&pose| self.then(pose) == Self::UPRIGHT).unwrap_or(self)
    }
}

/// The (size + 1)² crossings of a grid, in reading order and page pixels.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub points: Vec<Point>,
}

impl Mesh {
    /// The mesh of a flat grid with these corners, of which the first is at r1c1.
    pub fn flat(corners: [Point; 4], size: usize) -> Self {
        let perspective = Quad(corners).perspective();
        let crossing = |(row, column): (usize, usize)| {
            perspective.map(point(column as f32, row as f32) * (1.0 / size as f32))
        };
        Self { points: ndarray::indices((size + 1, size + 1)).into_iter().map(crossing).collect() }
    }

    /// Cells along one side.
    pub fn size(&self) -> usize {
        self.points.len().isqrt() - 1
    }

    pub fn at(&self, row: usize, column: usize) -> Point {
        self.points[row * (self.size() + 1) + column]
    }

    fn block(&self, row: usize, column: usize, side: usize) -> Quad {
        let corners = [(0, 0), (0, side), (side, side), (side, 0)];
        Quad(corners.map(|(down, right)| self.at(row + down, column + right)))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Quad> {
        let size = self.size();
        (0..size * size).map(move |index| self.block(index / size, index % size, 1))
    }

    pub fn outline(&self) -> Quad {
        self.block(0, 0, self.size())
    }

    /// A cell's mean side, in page pixels.
    pub fn cell_side(&self) -> f32 {
        self.outline().area().sqrt() / self.size() as f32
    }

    pub fn posed(&self, pose: Pose) -> Self {
        Self { points: pose.arrange(&self.points) }
    }

    /// Whether the two are one grid in any pose, to within `tolerance` of a cell.
    pub fn matches(&self, other: &Self, tolerance: f32) -> bool {
        let reach = tolerance * self.cell_side();
        let same = |pose: Pose| {
            pose.arrange(&other.points)
                .iter()
                .zip(&self.points)
                .all(|(&a, &b)| (a - b).length() < reach)
        };
        self.size() == other.size() && Pose::all().any(same)
    }

    /// Whether either mesh holds a fair part of the other's cells.
    pub fn overlaps(&self, other: &Self) -> bool {
        let holds = |outer: &Self, inner: &Self| {
            let outline = outer.outline();
            inner.cells().filter(|cell| outline.contains(cell.centre())).count()
                > inner.size() * inner.size() / 5
        };
        holds(self, other) || holds(other, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poses_are_distinct_and_each_can_be_undone() {
        let square: Vec<u8> = (0..9).collect();
        for pose in Pose::all() {
            assert_eq!(pose.undoing().arrange(&pose.arrange(&square)), square);
            assert_eq!(
                Pose::all().filter(|other| other.arrange(&square) == pose.arrange(&square)).count(),
                1
            );
        }
        assert_eq!(Pose(1).arrange(&[1, 2, 3, 4]), [2, 1, 4, 3]);
        assert_eq!(Pose(4).arrange(&[1, 2, 3, 4]), [1, 3, 2, 4]);
    }
}
