//! A page, a mesh and its outlines in, what shows of a killer's cages out: the sum in each cell.

use std::collections::BTreeSet;

use super::corner::Corner;
use super::outlines::Outlines;
use crate::crew::Crew;
use crate::geometry::Quad;
use crate::locate::Mesh;
use crate::picture::Page;

/// A grid is known again by so many of its sums, of which most must read as before.
const LANDMARKS: usize = 5;

#[derive(Clone)]
pub struct Cages {
    /// The corner in which the sums stand.
    pub corner: usize,
    pub outlines: Outlines,
    pub sums: Vec<Corner>,
}

impl Cages {
    /// The mesh must be upright. `None` if the labels are an app's notes.
    pub fn read(
        crew: &Crew,
        page: &Page,
        mesh: &Mesh,
        outlines: Outlines,
        corner: usize,
    ) -> Option<Self> {
        let cells = Vec::from_iter(mesh.cells());
        let openings = outlines.openings(mesh.size(), corner);
        let sums = crew.each(cells.len(), |cell| {
            // A sum stands at an end of its cage, and one at the top left in its very corner.
            let [level, upright] = openings[cell];
            let is_inside = level || (upright && corner == 0);
            if is_inside { Corner::bare() } else { Corner::read(page, &cells[cell], corner) }
        });
        // A note has its own place in a cell, so few numbers ever stand in a corner.
        let labels = BTreeSet::from_iter(sums.iter().map(|it| it.likeliest().0));
        let are_sums = outlines.are_drawn() || labels.len() >= mesh.size();
        are_sums.then_some(Self { corner, outlines, sums })
    }

    /// The same grid in two frames, of which the second has this share of the say.
    pub fn pooled(&self, other: &Self, share: f32) -> Self {
        let outlines = self.outlines.0.iter().zip(&other.outlines.0);
        Self {
            corner: self.corner,
            outlines: Outlines(outlines.map(|(own, other)| own + (other - own) * share).collect()),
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
