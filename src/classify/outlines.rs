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
/// Below these log-odds, a side lies inside a cage: not one outline in a thousand is as faint.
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

    /// Whether a cell's cage surely goes on beyond each of the two sides that meet in a corner of
    /// it: the level one, and the upright one.
    pub fn open_at(&self, size: usize, cell: usize, corner: usize) -> [bool; 2] {
        [(cell / size, size, corner & 2), (cell % size, 1, corner & 1)].map(|(line, step, far)| {
            let (edge, other) =
                if far > 0 { (size - 1, cell + step) } else { (0, cell.wrapping_sub(step)) };
            line != edge && self.are_drawn() && self.0[side_between(size, cell, other)] < OPEN
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_open_toward_the_rest_of_its_cage_in_any_pose() {
        let joined = |side: Between| if side.cells == [5, 6] { -9.0 } else { 9.0 };
        let outlines = Outlines(inner_sides(4).map(joined).collect());
        assert_eq!(outlines.open_at(4, 6, 0), [false, true]);
        assert_eq!(outlines.open_at(4, 6, 1), [false, false]);
        assert_eq!(outlines.posed(Pose(4)).open_at(4, 5, 3), [true, false]);
        assert_eq!(Outlines(vec![-9.0; 24]).open_at(4, 6, 0), [false, false]);
    }
}
