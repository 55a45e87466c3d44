//! Grows lattices from the seeds of one copy of the page after another.

use std::ops::{Range, RangeInclusive};

use super::candidate::Candidate;
use super::edges::{Lines, Polarity, Smoothed};
use super::effort::{Effort, levels};
use super::junction::Frame;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::seeds::MAX_SEEDS;
use super::sought::Sought;
use super::window::{self, Window};
use super::{blocks, flat, seeds, tiles};
use crate::geometry::{Point, Quad};
use crate::picture::{Level, Page};

/// Junctions probed in one search before it stops, so that a page of graph paper ends soon.
const MAX_PROBES: usize = 30_000;
/// A place is seeded again until a lattice has found a near-perfect grid there, or this
/// many have tried.
const TRIES_PER_PLACE: usize = 3;
/// A lattice with so many junctions may be of boxes: from a 4x4 grid's to a few 9x9 grids'.
const BOX_JUNCTIONS: RangeInclusive<usize> = 7..=70;
/// Beside a grid, a seed with less than this share of its cells' area is a part of some text.
const MIN_NEIGHBOUR_AREA: f32 = 0.14;
/// That is, unless it has so many seeds of about its area around it, as a cell has.
const MIN_COMPANY: usize = 5;
const SAME_AREA: Range<f32> = 0.8..1.25;

/// A search goes in passes: each copy of the page for dark lines, and then for light ones.
pub struct Search<'a> {
    page: &'a Page,
    effort: Effort,
    sought: Sought,
    /// The copies still to come, the next one last.
    levels: Vec<Level<'a>>,
    /// The copy that has had only its pass for dark lines, and its scale.
    begun: Option<(Smoothed, f32)>,
    lattices: Vec<Grown>,
    /// The least area of a seed that is still worth growing.
    smallest_seed: f32,
    probes_left: usize,
}

struct Grown {
    lattice: Lattice,
    windows: Vec<Window>,
}

impl<'a> Search<'a> {
    pub fn new(page: &'a Page, effort: Effort, sought: Sought) -> Self {
        Self {
            page,
            effort,
            sought,
            levels: levels(page, effort).rev().collect(),
            begun: None,
            lattices: Vec::new(),
            smallest_seed: 0.0,
            probes_left: MAX_PROBES,
        }
    }

    /// A search with all its passes made.
    pub fn whole(page: &'a Page, effort: Effort, sought: Sought) -> Self {
        let mut search = Self::new(page, effort, sought);
        while search.next_pass(&[]).is_some() {}
        search
    }

    /// Makes the next pass, if one is left, and offers its plain candidates, the best first. They
    /// can be read at once, so that the pass after it goes around the grids that are then `known`.
    ///
    /// Beside a known grid there is no pass for light lines: the other finds all but faint ones.
    pub fn next_pass(&mut self, known: &[&Mesh]) -> Option<Vec<Candidate<'_>>> {
        let earlier = self.lattices.len();
        if self.effort == Effort::Flat && !self.levels.is_empty() {
            let outlines = flat::outlines(&std::mem::take(&mut self.levels), self.sought.packed);
            self.add_flat(&outlines, Lines { polarity: Polarity::Dark, faintest: 0.0 }, known);
        } else if let Some((smoothed, scale)) = self.begun.take().filter(|_| known.is_empty()) {
            self.pass(&smoothed, scale, Polarity::Light, known);
        } else if let Some(level) = self.levels.pop() {
            let smoothed = Smoothed::of(level.grey, self.effort == Effort::Bold);
            self.pass(&smoothed, level.scale, Polarity::Dark, known);
            self.begun = Some((smoothed, level.scale));
        } else {
            return None;
        }
        Some(ranked(&self.lattices[earlier..], true))
    }

    /// The candidates that no pass has offered, the best first.
    pub fn others(&self) -> Vec<Candidate<'_>> {
        ranked(&self.lattices, false)
    }

    fn pass(&mut self, smoothed: &Smoothed, scale: f32, polarity: Polarity, known: &[&Mesh]) {
        if let Some(side) = known.iter().map(|mesh| mesh.cell_side()).reduce(f32::min) {
            self.smallest_seed = self.smallest_seed.max(MIN_NEIGHBOUR_AREA * side * side);
        }
        let (edges, lines) = (smoothed.edges(polarity), smoothed.lines(polarity));
        let is_new =
            |seed: &Frame| !known.iter().any(|mesh| mesh.outline().contains(seed.centre()));
        let seeds: Vec<Frame> = seeds::find(&edges, scale).into_iter().filter(is_new).collect();
        for &seed in &seeds {
            if seed.cell_area() >= self.smallest_seed || has_company(&seed, &seeds) {
                self.grow(seed, lines);
            }
        }
        for lattice in tiles::lattices(&seeds, lines) {
            self.add(lattice);
        }
        // Only beside a grid: elsewhere, a block is more likely a picture or a paragraph.
        if self.effort == Effort::Bold && !known.is_empty() {
            self.add_flat(&blocks::find(edges, scale), lines, known);
        }
    }

    fn add_flat(&mut self, outlines: &[Quad], lines: Lines, known: &[&Mesh]) {
        let is_new = |it: &Quad| !known.iter().any(|mesh| mesh.outline().contains(it.centre()));
        for outline in outlines.iter().copied().filter(is_new) {
            let lattice = Lattice::ruled(outline, self.sought.packed, lines);
            let windows = window::of_boxes(&lattice, self.sought.boxes);
            self.lattices.push(Grown { lattice, windows });
        }
    }

    fn grow(&mut self, seed: Frame, lines: Lines) {
        if !self.has_covered(&seed)
            && let Some(lattice) = Lattice::grow(self.page, seed, lines, &mut self.probes_left)
        {
            // Once a plain grid has turned up, the small print around it is left alone.
            if self.add(lattice).iter().any(Window::is_plain) && self.effort == Effort::Quick {
                self.smallest_seed = self.smallest_seed.max(MIN_NEIGHBOUR_AREA * seed.cell_area());
            }
        }
    }

    /// Keeps a lattice as a grid's cells and, if it is small enough, as a grid's boxes too.
    /// Returns its windows of cells.
    fn add(&mut self, lattice: Lattice) -> &[Window] {
        let windows = window::of_cells(&lattice, self.sought.sizes);
        let is_grid = |window: &Window| window.size() > 4 && window.is_near_perfect();
        if BOX_JUNCTIONS.contains(&lattice.junctions().count()) && !windows.iter().any(is_grid) {
            let lattice = lattice.sharpened(self.page, &mut self.probes_left);
            let windows = window::of_boxes(&lattice, self.sought.boxes);
            if !windows.is_empty() {
                self.lattices.push(Grown { lattice, windows });
            }
        }
        &self.lattices.push_mut(Grown { lattice, windows }).windows
    }

    /// Whether enough lattices have been grown over this seed, or one has found a grid there.
    /// Two that came out alike are enough.
    fn has_covered(&self, seed: &Frame) -> bool {
        let mut sizes = Vec::new();
        let mut tried = self.lattices.iter().filter(|grown| grown.lattice.covers(seed, |_| true));
        tried.any(|Grown { lattice, windows }| {
            let settles = |window: &Window| {
                window.is_near_perfect() && lattice.covers(seed, |node| window.holds(node))
            };
            let size = lattice.junctions().count();
            let is_repeat = sizes.contains(&size);
            sizes.push(size);
            is_repeat || sizes.len() >= TRIES_PER_PLACE || windows.iter().any(settles)
        })
    }

    /// All the plain candidates, and then the others.
    pub fn candidates(&self) -> Vec<Candidate<'_>> {
        ranked(&self.lattices, true).into_iter().chain(self.others()).collect()
    }

    /// The junctions of each lattice that grew, in page pixels.
    pub fn junctions(&self) -> impl Iterator<Item = Vec<Point>> {
        self.lattices
            .iter()
            .map(|grown| grown.lattice.junctions().map(|(_, junction)| junction.frame.at).collect())
    }
}

/// Whether the seed lies among others like it, one cell apart. The squarest few are asked.
fn has_company(seed: &Frame, seeds: &[Frame]) -> bool {
    let (centre, area) = (seed.centre(), seed.cell_area());
    let is_beside = |other: &&Frame| {
        let offset = other.centre() - centre;
        let cells = offset.cross(seed.down).abs().max(offset.cross(seed.across).abs()) / area;
        SAME_AREA.contains(&(other.cell_area() / area)) && (0.8..1.25).contains(&cells)
    };
    seeds.iter().take(MAX_SEEDS).filter(is_beside).count() >= MIN_COMPANY
}

fn ranked(lattices: &[Grown], plain: bool) -> Vec<Candidate<'_>> {
    let all = lattices.iter().flat_map(|Grown { lattice, windows }| {
        windows.iter().map(move |window| Candidate { window, lattice })
    });
    let mut candidates: Vec<_> = all.filter(|candidate| candidate.is_plain() == plain).collect();
    candidates.sort_by(|a, b| b.support().total_cmp(&a.support()));
    candidates
}
