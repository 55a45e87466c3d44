//! A page in, candidate meshes out, the best supported first.
//!
//! Edges enclose regions, and a region shaped like a cell is a seed. From each seed a lattice
//! grows junction by junction. A part of a lattice that is the size of a Sudoku is a candidate.

mod edges;
mod fill;
mod junction;
mod lattice;
mod mesh;
mod seeds;
mod table;
mod tiles;
mod walls;
mod window;

use std::ops::RangeInclusive;

use crate::geometry::{Point, Quad};
use crate::load::{Grey, Level, Page};
use edges::Polarity;
use junction::Frame;
use lattice::Lattice;
pub use mesh::{Mesh, Pose};
pub use walls::Walls;
use window::Window;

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
/// Junctions probed in one search before it stops, so that a page of graph paper ends soon.
const MAX_PROBES: usize = 30_000;
/// A place is seeded again until a lattice has found a near-perfect grid there, or this
/// many have tried.
const TRIES_PER_PLACE: usize = 3;
/// A lattice with so many junctions may be of boxes: from a 4x4 grid's to a few 9x9 grids'.
const BOX_JUNCTIONS: RangeInclusive<usize> = 7..=70;

/// Half the support of a perfect 9x9 grid.
pub const FAIR_SUPPORT: f32 = 58.0;
/// Beside a grid, a seed with less than this share of its cells' area is a part of some text.
const MIN_NEIGHBOUR_AREA: f32 = 0.14;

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
}

impl Effort {
    pub const ALL: [Self; 4] = [Self::Quick, Self::Bold, Self::Close, Self::Closest];
}

/// A part of a lattice that may be a Sudoku. Which way is up is not known yet.
pub struct Candidate<'a> {
    window: &'a Window,
    lattice: &'a Lattice,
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

    pub fn mesh(&self, page: &Page) -> Mesh {
        fill::mesh(page, self.window, self.lattice)
    }
}

/// What a search found.
pub struct Search {
    lattices: Vec<Grown>,
    /// The least area of a seed that is still worth growing.
    smallest_seed: f32,
}

struct Grown {
    lattice: Lattice,
    windows: Vec<Window>,
}

impl Search {
    /// Keeps a lattice as a grid's cells and, if it is small enough, as a grid's boxes too.
    fn add(&mut self, page: &Page, lattice: Lattice, probes_left: &mut usize) {
        let windows = window::of_cells(&lattice);
        let is_grid = |window: &Window| window.size() > 4 && window.is_near_perfect();
        if BOX_JUNCTIONS.contains(&lattice.junctions().count()) && !windows.iter().any(is_grid) {
            let lattice = lattice.sharpened(page, probes_left);
            let windows = window::of_boxes(&lattice);
            if !windows.is_empty() {
                self.lattices.push(Grown { lattice, windows });
            }
        }
        self.lattices.push(Grown { lattice, windows });
    }

    /// Whether enough lattices have been grown over this seed, or one has found a grid there.
    fn has_covered(&self, seed: &Frame) -> bool {
        let tries = |Grown { lattice, windows }: &Grown| {
            let settles = |window: &Window| {
                window.is_near_perfect() && lattice.covers(seed, |node| window.holds(node))
            };
            if windows.iter().any(settles) { TRIES_PER_PLACE } else { 1 }
        };
        let tried = self.lattices.iter().filter(|grown| grown.lattice.covers(seed, |_| true));
        tried.map(tries).sum::<usize>() >= TRIES_PER_PLACE
    }

    /// Once a plain grid has turned up, the small print around it is left alone.
    fn raise_smallest_seed(&mut self, seed: &Frame) {
        if self.lattices.last().is_some_and(|grown| grown.windows.iter().any(is_plain)) {
            self.smallest_seed = self.smallest_seed.max(MIN_NEIGHBOUR_AREA * seed.cell_area());
        }
    }

    /// Plain grids first, and then the best supported.
    pub fn candidates(&self) -> Vec<Candidate<'_>> {
        let all = self.lattices.iter().flat_map(|Grown { lattice, windows }| {
            windows.iter().map(move |window| Candidate { window, lattice })
        });
        let mut candidates: Vec<_> = all.collect();
        candidates.sort_by(|a, b| b.support().total_cmp(&a.support()));
        candidates.sort_by_key(|candidate| !is_plain(candidate.window));
        candidates
    }

    /// The junctions of each lattice that grew, in page pixels.
    pub fn junctions(&self) -> impl Iterator<Item = Vec<Point>> {
        self.lattices
            .iter()
            .map(|grown| grown.lattice.junctions().map(|(_, junction)| junction.frame.at).collect())
    }
}

fn is_plain(window: &Window) -> bool {
    window.is_near_perfect() && window.support >= FAIR_SUPPORT
}

fn levels(page: &Page, effort: Effort) -> impl Iterator<Item = Level<'_>> {
    page.levels().filter(move |level| {
        let Grey { width, height, .. } = *level.grey;
        match (effort, width * height) {
            (Effort::Quick | Effort::Bold, pixels) => {
                pixels <= QUICK_PIXELS && (width.min(height) >= MIN_SIDE || level.scale == 1.0)
            }
            (Effort::Close, pixels) => (QUICK_PIXELS + 1..=4 * QUICK_PIXELS).contains(&pixels),
            (Effort::Closest, pixels) => (4 * QUICK_PIXELS + 1..=MAX_PIXELS).contains(&pixels),
        }
    })
}

/// Whether this mesh is so small in the picture that the quick search could miss one beside it.
pub fn is_distant(page: &Page, mesh: &Mesh) -> bool {
    let cell = mesh.outline().area().sqrt() / mesh.size() as f32;
    levels(page, Effort::Quick).next().is_some_and(|level| cell * level.scale < DISTANT_CELL)
}

/// The dark edges at the largest size that the quick search uses.
pub fn edge_picture(page: &Page) -> Option<Grey> {
    levels(page, Effort::Quick)
        .next()
        .map(|level| edges::Smoothed::of(level.grey).edges(Polarity::Dark))
}

/// `known` are the grids that earlier searches have settled.
pub fn search(page: &Page, effort: Effort, known: &[&Mesh]) -> Search {
    let cell_areas = known.iter().map(|mesh| mesh.outline().area() / mesh.size().pow(2) as f32);
    let smallest_seed = MIN_NEIGHBOUR_AREA * cell_areas.reduce(f32::min).unwrap_or(0.0);
    let (mut found, mut probes_left) = (Search { lattices: Vec::new(), smallest_seed }, MAX_PROBES);
    for level in levels(page, effort) {
        let smoothed = edges::Smoothed::of(level.grey);
        let smoothed = if effort == Effort::Bold { smoothed.bold() } else { smoothed };
        for polarity in [Polarity::Dark, Polarity::Light] {
            let mut seeds = seeds::find(&smoothed.edges(polarity), level.scale);
            seeds.retain(|seed| !known.iter().any(|mesh| mesh.outline().contains(seed.centre())));
            let lines = smoothed.lines(polarity);
            for &seed in &seeds {
                if seed.cell_area() >= found.smallest_seed
                    && !found.has_covered(&seed)
                    && let Some(lattice) = Lattice::grow(page, seed, lines, &mut probes_left)
                {
                    found.add(page, lattice, &mut probes_left);
                    if effort == Effort::Quick {
                        found.raise_smallest_seed(&seed);
                    }
                }
            }
            for lattice in tiles::lattices(&seeds, lines) {
                found.add(page, lattice, &mut probes_left);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests;
