//! A page and a mesh in, the outlines of a killer's cages out. A few probes spare any other grid
//! the work.

use super::model::Network;
use super::patch;
use crate::crew::Crew;
use crate::locate::{Between, Mesh, Pose, Shading, inner_sides, posed_sides, side_between};
use crate::picture::Page;

/// So many sides are probed, and a grid may have outlines if so many show one with these
/// log-odds. More than half of a killer's sides have one.
const PROBES: usize = 12;
const ENOUGH_OUTLINES: usize = 2;
const OUTLINED: f32 = 1.0;
/// Below these log-odds, a side is taken to lie inside a cage.
const OPEN: f32 = -3.5;
/// A grid may have tinted cages if three tints meet at this share of its crossings.
pub const PATCHWORK: f32 = 0.2;
/// In a cell of fewer pixels than this, a sum would be a speck.
const SMALLEST_CELL: f32 = 18.0;
/// Sides are probed this many apart, which divides no grid's number of sides.
const STRIDE: usize = 13;
/// A grid's cages are outlined, and not only tinted, if this share of its sides looks so.
const OUTLINED_SHARE: f32 = 0.12;

/// The log-odds of an outline along each inner side.
#[derive(Clone, Default)]
pub struct Outlines(pub Vec<f32>);

impl Outlines {
    /// `None` unless outlines or tints make the grid worth a search for sums.
    pub fn of(crew: &Crew, page: &Page, mesh: &Mesh, shading: &Shading) -> Option<Self> {
        if mesh.cell_side() < SMALLEST_CELL {
            return None;
        }
        let (cells, sides) =
            (Vec::from_iter(mesh.cells()), Vec::from_iter(inner_sides(mesh.size())));
        let odds = |side: usize| {
            let Between { axis, cells: [cell, _] } = sides[side];
            Network::Outlines.outputs(&patch::border(page, &cells[cell], axis))[0]
        };
        let is_tinted = shading.patchwork() > PATCHWORK;
        let mut seen = (0..PROBES).filter(|probe| odds(probe * STRIDE % sides.len()) > OUTLINED);
        (is_tinted || seen.nth(ENOUGH_OUTLINES - 1).is_some())
            .then(|| Self(crew.each(sides.len(), odds)))
            .filter(|outlines| is_tinted || outlines.are_drawn())
    }

    pub fn are_drawn(&self) -> bool {
        let outlined = self.0.iter().filter(|&&odds| odds > OUTLINED).count();
        outlined as f32 > OUTLINED_SHARE * self.0.len() as f32
    }

    /// What they are for the mesh in a pose.
    pub fn posed(&self, pose: Pose) -> Self {
        Self(posed_sides(&self.0, pose))
    }

    /// For each cell, whether its cage surely goes on beyond each of the two sides that meet in a
    /// corner of it: the level one, and the upright one.
    pub fn openings(&self, size: usize, corner: usize) -> Vec<[bool; 2]> {
        let (are_drawn, [is_right, is_low]) = (self.are_drawn(), patch::far_sides(corner));
        let is_open = |cell: usize, line: usize, step: usize, is_far: bool| {
            let (edge, other) =
                if is_far { (size - 1, cell + step) } else { (0, cell.wrapping_sub(step)) };
            are_drawn && line != edge && self.0[side_between(size, cell, other)] < OPEN
        };
        let both = |it| [is_open(it, it / size, size, is_low), is_open(it, it % size, 1, is_right)];
        (0..size * size).map(both).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_open_toward_the_rest_of_its_cage_in_any_pose() {
        let joined = |side: Between| if side.cells == [5, 6] { -9.0 } else { 9.0 };
        let outlines = Outlines(inner_sides(4).map(joined).collect());
        assert_eq!(outlines.openings(4, 0)[6], [false, true]);
        assert_eq!(outlines.openings(4, 1)[6], [false, false]);
        assert_eq!(outlines.posed(Pose(4)).openings(4, 3)[5], [true, false]);
        assert_eq!(Outlines(vec![-9.0; 24]).openings(4, 0)[6], [false, false]);
    }
}
