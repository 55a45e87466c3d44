//! What a search offers: a window of a lattice, with the evidence for it.

use super::fill;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::window::Window;
use crate::geometry::{Point, Quad};
use crate::picture::Page;

/// A part of a lattice that may be a grid. Which way is up is not known yet.
pub struct Candidate<'a> {
    pub(super) window: &'a Window,
    pub(super) lattice: &'a Lattice,
}

impl Candidate<'_> {
    /// About the number of cell sides under which a line was found.
    pub fn support(&self) -> f32 {
        self.window.support
    }

    /// Whether nearly all of its lines were found, and they stop at its border.
    pub fn is_well_drawn(&self) -> bool {
        self.window.is_well_drawn()
    }

    pub fn is_near_perfect(&self) -> bool {
        self.window.is_near_perfect()
    }

    /// Whether it is near perfect, and too large to be so by chance.
    pub fn is_plain(&self) -> bool {
        self.window.is_plain()
    }

    /// Whether a whole side's lines run on, as they do from a corner of a larger grid.
    pub fn runs_on(&self) -> bool {
        self.window.runs_on()
    }

    /// Whether the lines between its cells were followed, and not only those between its boxes.
    pub fn is_ruled(&self) -> bool {
        !self.window.of_boxes
    }

    /// Cells along one side.
    pub fn size(&self) -> usize {
        self.window.size() as usize
    }

    /// Whether a fair part of it lies inside the outline.
    pub fn lies_in(&self, outline: &Quad) -> bool {
        let inside: Vec<bool> = self
            .window
            .junctions(self.lattice)
            .map(|(_, junction)| outline.contains(junction.frame.at))
            .collect();
        4 * inside.iter().filter(|&&inside| inside).count() > inside.len()
    }

    /// How many whole cells it lies from a place, counting from 1; 0 if it surrounds it.
    pub fn distance(&self, place: Point) -> usize {
        let (mut quarters, mut nearest) = ([false; 4], f32::MAX);
        for (_, junction) in self.window.junctions(self.lattice) {
            let away = junction.frame.at - place;
            quarters[usize::from(away.x > 0.0) + 2 * usize::from(away.y > 0.0)] = true;
            nearest = nearest.min(away.length() / junction.frame.cell_area().abs().sqrt());
        }
        if quarters == [true; 4] { 0 } else { (nearest + 1.0) as usize }
    }

    pub fn mesh(&self, page: &Page) -> Mesh {
        fill::mesh(page, self.window, self.lattice)
    }
}
