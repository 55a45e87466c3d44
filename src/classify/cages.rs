//! A page and a mesh in, what shows of a killer's cages out: the outline along each side, and the
//! sum in each cell. A few probes spare any other grid the work.

use std::collections::BTreeSet;

use super::corner::Corner;
use super::model::Network;
use super::patch;
use crate::crew::Crew;
use crate::geometry::Quad;
use crate::locate::{Between, Mesh, Shading, inner_sides};
use crate::picture::Page;

/// So many sides are probed, and a grid may have cages if so many show an outline with these
/// log-odds. More than half of a killer's sides have one.
const PROBES: usize = 12;
const ENOUGH_OUTLINES: usize = 2;
const OUTLINED: f32 = 1.0;
/// It may also if three tints meet at this share of its crossings.
pub const PATCHWORK: f32 = 0.2;
/// In a cell of fewer pixels than this, a sum would be a speck.
const SMALLEST_CELL: f32 = 18.0;
/// Sides are probed this many apart, which divides no grid's number of sides.
const STRIDE: usize = 13;
/// A grid is known again by so many of its sums, of which most must read as before.
const LANDMARKS: usize = 5;
/// A grid's cages are outlined, and not only tinted, if this share of its sides looks so.
const OUTLINED_SHARE: f32 = 0.12;

#[derive(Clone)]
pub struct Cages {
    /// The corner in which the sums stand.
    pub corner: usize,
    /// The log-odds of an outline along each inner side.
    pub outlines: Vec<f32>,
    pub sums: Vec<Corner>,
}

fn outline(page: &Page, cells: &[Quad], side: Between) -> f32 {
    Network::Outlines.outputs(&patch::border(page, &cells[side.cells[0]], side.axis))[0]
}

/// Whether the grid is worth a search for sums.
pub fn may_be_caged(page: &Page, mesh: &Mesh, shading: &Shading) -> bool {
    if mesh.cell_side() < SMALLEST_CELL {
        return false;
    }
    let (cells, sides) = (Vec::from_iter(mesh.cells()), Vec::from_iter(inner_sides(mesh.size())));
    let probes =
        (0..PROBES).map(|probe| outline(page, &cells, sides[probe * STRIDE % sides.len()]));
    shading.patchwork() > PATCHWORK
        || probes.filter(|&odds| odds > OUTLINED).nth(ENOUGH_OUTLINES - 1).is_some()
}

impl Cages {
    /// The mesh must be upright. `None` if the labels are an app's notes.
    pub fn read(crew: &Crew, page: &Page, mesh: &Mesh, corner: usize) -> Option<Self> {
        let (cells, sides) =
            (Vec::from_iter(mesh.cells()), Vec::from_iter(inner_sides(mesh.size())));
        let cages = Self {
            corner,
            outlines: crew.each(sides.len(), |side| outline(page, &cells, sides[side])),
            sums: crew.each(cells.len(), |cell| Corner::read(page, &cells[cell], corner)),
        };
        // A note has its own place in a cell, so few numbers ever stand in a corner.
        let labels = BTreeSet::from_iter(cages.sums.iter().map(|it| it.likeliest().0));
        (cages.are_outlined() || labels.len() >= mesh.size()).then_some(cages)
    }

    pub fn are_outlined(&self) -> bool {
        let outlined = self.outlines.iter().filter(|&&odds| odds > OUTLINED).count();
        outlined as f32 > OUTLINED_SHARE * self.outlines.len() as f32
    }

    /// The same grid in two frames, of which the second has this share of the say.
    pub fn pooled(&self, other: &Self, share: f32) -> Self {
        let outlines = self.outlines.iter().zip(&other.outlines);
        Self {
            corner: self.corner,
            outlines: outlines.map(|(own, other)| own + (other - own) * share).collect(),
            sums: self.sums.iter().zip(&other.sums).map(|(a, b)| a.pooled(b, share)).collect(),
        }
    }

    /// Whether an upright mesh of the same size shows these sums.
    pub fn lie_under(&self, page: &Page, mesh: &Mesh) -> bool {
        let sums = mesh.cells().zip(self.sums.iter().map(Corner::likeliest));
        let mut sums: Vec<_> = sums.filter(|(_, (sum, _))| *sum > 0).collect();
        sums.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        let stands = |(cell, (sum, _)): &&(Quad, (usize, f32))| {
            Corner::glimpsed(page, cell, self.corner).likeliest().0 == *sum
        };
        2 * sums.iter().take(LANDMARKS).filter(stands).count() > LANDMARKS
    }
}
