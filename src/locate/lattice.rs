//! Grows a lattice of junctions from one seed.
//!
//! Each next junction is predicted from the few found nearest to it, not from the whole grid,
//! so the lattice follows perspective and bends alike. The best-surrounded place goes first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::edges::Lines;
use super::junction::{self, ARMS, Frame, Junction};
pub use super::table::Node;
use super::table::{REACH, Table};
use crate::geometry::{Point, Quad, point};
use crate::picture::Page;

/// Cells smaller than this, in page pixels, cannot be read.
pub const MIN_CELL_SIDE: f32 = 7.0;
/// How far a cell's area may drift from the seed's. Beyond this, growth has gone astray.
const MAX_AREA_RATIO: f32 = 6.0;
/// A place where nothing was found is tried again when more of its neighbours are known.
const TRIES: u8 = 2;

#[derive(Clone)]
pub struct Lattice {
    pub lines: Lines,
    found: Table<Junction>,
}

fn neighbours((column, row): Node, reach: i32) -> impl Iterator<Item = Node> {
    (-reach..=reach)
        .flat_map(move |right| (-reach..=reach).map(move |down| (column + right, row + down)))
}

impl Lattice {
    pub fn empty(lines: Lines) -> Self {
        Self { lines, found: Table::default() }
    }

    /// Fully drawn, with so many columns and rows on a flat grid.
    pub fn ruled(outline: Quad, extent: Node, lines: Lines) -> Self {
        let (mut lattice, to_page) = (Self::empty(lines), outline.perspective());
        let map = |x: f32, y: f32| to_page.map(point(x / extent.0 as f32, y / extent.1 as f32));
        for (row, column) in ndarray::indices((extent.1 as usize + 1, extent.0 as usize + 1)) {
            let (node, x, y) = ((column as i32, row as i32), column as f32, row as f32);
            let (across, down) =
                (map(x + 0.5, y) - map(x - 0.5, y), map(x, y + 0.5) - map(x, y - 0.5));
            lattice
                .insert(node, Junction::ruled(Frame { at: map(x, y), across, down }, node, extent));
        }
        lattice
    }

    /// `None` unless lines cross at all four corners of the seed.
    pub fn grow(page: &Page, seed: Frame, lines: Lines, probes_left: &mut usize) -> Option<Self> {
        let mut lattice = Self::empty(lines);
        let mut probe = |frame: Frame| {
            *probes_left = probes_left.checked_sub(1)?;
            junction::crossing(page, frame, lines)
        };
        for (column, row) in [(0, 0), (1, 1), (1, 0), (0, 1)] {
            let at = seed.at + seed.across * column as f32 + seed.down * row as f32;
            lattice.insert((column, row), probe(Frame { at, ..seed })?);
        }
        let mut tries = Table::<(u8, usize)>::default();
        let mut queue = BinaryHeap::new();
        for node in [(0, 0), (1, 1), (1, 0), (0, 1)] {
            lattice.enqueue_around(node, &mut queue);
        }
        while let Some((_, _, node)) = queue.pop() {
            if lattice.has(node) {
                continue;
            }
            let known = lattice.known_around(node);
            let (count, known_before) = tries.get(node).copied().unwrap_or_default();
            if count >= TRIES || known <= known_before {
                continue;
            }
            tries.insert(node, (count + 1, known));
            let frame = lattice.predict(node).filter(|frame| {
                let ratio = frame.cell_area() / seed.cell_area();
                (1.0 / MAX_AREA_RATIO..MAX_AREA_RATIO).contains(&ratio)
                    && frame.cell_area() > MIN_CELL_SIDE.powi(2)
            });
            if let Some(junction) =
                frame.and_then(&mut probe).filter(|junction| lattice.joins(node, junction))
            {
                lattice.insert(node, junction);
                lattice.enqueue_around(node, &mut queue);
            }
        }
        Some(lattice)
    }

    /// The junctions that also cross at a third of the scale, with the arms seen there: first
    /// where each was found, then where the others put it. At the scale of a grid's boxes, a row
    /// of text passes for a line; at that of its cells, it does not.
    pub fn sharpened(&self, page: &Page, probes_left: &mut usize) -> Self {
        let mut sharp = Self::empty(self.lines);
        let mut crossing = |frame: Frame| {
            *probes_left = probes_left.checked_sub(1)?;
            let (across, down) = (frame.across * (1.0 / 3.0), frame.down * (1.0 / 3.0));
            let found = junction::crossing(page, Frame { at: frame.at, across, down }, self.lines)?;
            Some(Junction { frame: Frame { at: found.frame.at, ..frame }, ..found })
        };
        for (node, junction) in self.junctions() {
            if let Some(junction) =
                crossing(junction.frame).or_else(|| crossing(self.predict(node)?))
            {
                sharp.insert(node, junction);
            }
        }
        sharp
    }

    pub fn known_around(&self, node: Node) -> usize {
        neighbours(node, 1).filter(|&other| self.has(other)).count()
    }

    fn enqueue_around(&self, node: Node, queue: &mut BinaryHeap<(usize, Reverse<i32>, Node)>) {
        for next in neighbours(node, 1) {
            if next.0.abs().max(next.1.abs()) <= REACH && !self.has(next) {
                queue.push((self.known_around(next), Reverse(next.0.pow(2) + next.1.pow(2)), next));
            }
        }
    }

    /// Whether a line leads from the junction to a known one, or it is a full crossing.
    fn joins(&self, (column, row): Node, junction: &Junction) -> bool {
        let leads =
            |arm: usize| junction.arms[arm] && self.has((column + ARMS[arm].0, row + ARMS[arm].1));
        (0..4).any(leads) || junction.arms == [true; 4]
    }

    pub fn insert(&mut self, node: Node, junction: Junction) {
        self.found.insert(node, junction);
    }

    pub fn get(&self, node: Node) -> Option<&Junction> {
        self.found.get(node)
    }

    fn has(&self, node: Node) -> bool {
        self.get(node).is_some()
    }

    pub fn junctions(&self) -> impl Iterator<Item = (Node, &Junction)> {
        self.found.iter()
    }

    /// Whether the seed is one of this lattice's cells, in the part whose nodes are `within`.
    pub fn covers(&self, seed: &Frame, within: impl Fn(Node) -> bool) -> bool {
        let centre = seed.centre();
        let near = |junction: &Junction| {
            let (frame, offset) = (junction.frame, centre - junction.frame.at);
            let area = frame.cell_area();
            (0.35..1.6).contains(&(seed.cell_area() / area))
                && offset.cross(frame.down).abs().max(offset.cross(frame.across).abs()) < 0.9 * area
        };
        self.junctions().filter(|&(node, junction)| within(node) && near(junction)).nth(3).is_some()
    }

    /// Where a node should lie: an affine fit to the other junctions near it, weighted by
    /// nearness. Their own cell sides weakly steady the fit where they lie in one row.
    pub fn predict(&self, node: Node) -> Option<Frame> {
        const STEADYING: f32 = 0.04;
        /// By the distance along one axis: exp(-d² / 1.8).
        const NEARNESS: [f32; 3] = [1.0, 0.573_753_4, 0.108_368];
        let mut near: Vec<(f32, Point, &Frame)> = Vec::with_capacity(24);
        for other in neighbours(node, 2).filter(|&other| other != node) {
            let (right, down) = (other.0 - node.0, other.1 - node.1);
            let weight =
                NEARNESS[right.unsigned_abs() as usize] * NEARNESS[down.unsigned_abs() as usize];
            let offset = point(right as f32, down as f32);
            near.extend(self.get(other).map(|junction| (weight, offset, &junction.frame)));
        }
        let total = near.iter().map(|(weight, ..)| *weight).reduce(|a, b| a + b)?;
        let [mut middle, mut centre] = [Point::default(); 2];
        for (weight, offset, frame) in &mut near {
            *weight /= total;
            (middle, centre) = (middle + *offset * *weight, centre + frame.at * *weight);
        }
        let (mut spread_x, mut spread_y) = (point(STEADYING, 0.0), point(0.0, STEADYING));
        let [mut pull_x, mut pull_y] = [Point::default(); 2];
        for (weight, offset, frame) in near {
            let (offset, moved) = (offset - middle, frame.at - centre);
            spread_x = spread_x + offset * (offset.x * weight);
            spread_y = spread_y + offset * (offset.y * weight);
            pull_x = pull_x + (moved * offset.x + frame.across * STEADYING) * weight;
            pull_y = pull_y + (moved * offset.y + frame.down * STEADYING) * weight;
        }
        let inverse = 1.0 / spread_x.cross(spread_y);
        let across = (pull_x * spread_y.y - pull_y * spread_x.y) * inverse;
        let down = (pull_y * spread_x.x - pull_x * spread_y.x) * inverse;
        Some(Frame { at: centre - across * middle.x - down * middle.y, across, down })
    }
}
