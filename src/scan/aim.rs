//! Where a camera points in, the grid and the candidates that it means out.

use super::found::Scan;
use crate::geometry::Point;
use crate::locate::{Candidate, Search};

/// Nearness counts only among candidates that have this share of the best one's support.
const FAIR_SHARE: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Aim(pub Point);

impl Aim {
    /// The grid that lies under it.
    pub fn grid<'a>(self, scans: &[&'a Scan]) -> Option<&'a Scan> {
        scans.iter().copied().find(|scan| scan.mesh.outline().contains(self.0))
    }

    pub fn is_in(self, candidate: &Candidate) -> bool {
        candidate.distance(self.0) == 0
    }

    /// All of a search's candidates, the nearest first.
    pub fn candidates<'a>(self, search: &'a Search) -> Vec<Candidate<'a>> {
        let mut all = search.candidates();
        let least = FAIR_SHARE * all.iter().map(Candidate::support).fold(0.0, f32::max);
        all.sort_by_cached_key(|it| match it.support() < least {
            true => usize::MAX,
            false => it.distance(self.0),
        });
        all
    }
}
