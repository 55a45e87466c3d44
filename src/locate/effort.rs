//! Which copies of a page each search uses.

use std::ops::Range;

use super::edges::{Polarity, Smoothed};
use super::mesh::Mesh;
use crate::picture::{Grey, Level, Page};

/// The quick search uses copies of the page up to this many pixels. On one of them,
/// cells as small as a fiftieth of the page's side still show.
const QUICK_PIXELS: usize = 800_000;
/// No search uses a copy with more pixels than this.
const MAX_PIXELS: usize = 13_000_000;
/// Cells under this many pixels in the quick search are small: yesterday's solution beside
/// them would have half as many, which is too few.
const DISTANT_CELL: f32 = 24.0;
/// A copy with a shorter side than this shows nothing that a larger one does not.
const MIN_SIDE: usize = 100;
/// The copies on which straight lines are looked for. Blurred ones are sharp on a small copy.
const FLAT_PIXELS: Range<usize> = 8_000..500_000;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    /// The same copies, with bold lines alone: for a grid that others show through.
    Bold,
    /// The next larger copy, for a grid that is small in the picture.
    Close,
    /// The larger ones still.
    Closest,
    /// The small copies, for a flat grid whose junctions are past following.
    Flat,
}

impl Effort {
    pub const ALL: [Self; 5] = [Self::Quick, Self::Bold, Self::Close, Self::Closest, Self::Flat];
}

pub fn levels(page: &Page, effort: Effort) -> impl DoubleEndedIterator<Item = Level<'_>> {
    page.levels().filter(move |level| {
        let Grey { width, height, .. } = *level.grey;
        match (effort, width * height) {
            (Effort::Quick | Effort::Bold, pixels) => {
                pixels <= QUICK_PIXELS && (width.min(height) >= MIN_SIDE || level.scale == 1.0)
            }
            (Effort::Flat, pixels) => FLAT_PIXELS.contains(&pixels),
            (Effort::Close, pixels) => (QUICK_PIXELS + 1..=4 * QUICK_PIXELS).contains(&pixels),
            (Effort::Closest, pixels) => (4 * QUICK_PIXELS + 1..=MAX_PIXELS).contains(&pixels),
        }
    })
}

/// Whether this mesh is so small in the picture that the quick search could miss one beside it.
pub fn is_distant(page: &Page, mesh: &Mesh) -> bool {
    let cell = mesh.cell_side();
    levels(page, Effort::Quick).next().is_some_and(|level| cell * level.scale < DISTANT_CELL)
}

/// The dark edges at the largest size that the quick search uses.
pub fn edge_picture(page: &Page) -> Option<Grey> {
    levels(page, Effort::Quick)
        .next()
        .map(|level| Smoothed::of(level.grey, false).edges(Polarity::Dark))
}
