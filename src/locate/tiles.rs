//! Seeds in, lattices out, for grids whose boxes stand apart with gutters between them.
//!
//! A gutter is too wide to follow as a line. But every cell of such a grid is a seed, so the
//! seeds are chained into rows and columns, and the junctions are put between their centres.

use std::collections::BTreeMap;
use std::ops::Range;

use super::edges::Lines;
use super::junction::{ARMS, Frame, Junction};
use super::lattice::{Lattice, Node};
use super::seeds::MAX_SEEDS;
use super::window::nodes;
use crate::geometry::{Point, point, quantile};

/// How far along a row a neighbour may lie, and the neighbour's neighbour, and how far off it.
/// All are in tiles.
const REACH: Range<f32> = 0.8..1.85;
const LEAP: Range<f32> = 1.85..2.95;
const MAX_SIDEWAYS: f32 = 0.15;
const MAX_AREA_RATIO: f32 = 1.5;
/// The widest step between tiles must be this many times the usual one to be a gutter.
const MIN_GUTTER: f32 = 1.1;
const MAX_GUTTER: f32 = 1.7;
/// How far a step may differ from the same step in the next row, as a share of the usual one.
const MAX_UNEVENNESS: f32 = 0.2;
/// At least this share of the grid's cells must be seeds.
const MIN_FOUND: f32 = 0.5;
/// A chain of so many tiles may be a part of a 9x9 grid, with a whole row still to come.
const MAY_LEAP: Range<usize> = 12..65;

type Centres = BTreeMap<Node, Point>;

pub fn lattices(seeds: &[Frame], lines: Lines) -> Vec<Lattice> {
    let mut left: Vec<Frame> = seeds.iter().take(MAX_SEEDS).rev().copied().collect();
    let mut lattices = Vec::new();
    while let Some(first) = left.pop() {
        let centres = chain(first, &mut left);
        if has_gutters(&centres) {
            lattices.extend(between(&centres, lines));
        }
    }
    lattices
}

/// Takes from `left` every seed that can be reached from the first, neighbour by neighbour.
/// A highlighted row may be as grey as the gutters, and have no seeds: that is leapt over.
fn chain(first: Frame, left: &mut Vec<Frame>) -> Centres {
    let (mut centres, mut open) = (Centres::from([((0, 0), first.centre())]), vec![(0, 0)]);
    while !open.is_empty() {
        while let Some(node) = open.pop() {
            open.extend(link(&first, node, 1, &mut centres, left));
        }
        if MAY_LEAP.contains(&centres.len()) && has_gutters(&centres) {
            for node in Vec::from_iter(centres.keys().copied()) {
                open.extend(link(&first, node, 2, &mut centres, left));
            }
        }
    }
    centres
}

/// Moves the seeds that lie so many `tiles` from a node into `centres`, and returns their nodes.
fn link(
    first: &Frame,
    node: Node,
    tiles: i32,
    centres: &mut Centres,
    left: &mut Vec<Frame>,
) -> Vec<Node> {
    let (from, area, mut linked) = (centres[&node], first.cell_area(), Vec::new());
    let reach = if tiles == 1 { REACH } else { LEAP };
    left.retain(|seed| {
        if !(1.0 / MAX_AREA_RATIO..MAX_AREA_RATIO).contains(&(seed.cell_area() / area)) {
            return true;
        }
        let offset = seed.centre() - from;
        let at = point(offset.cross(first.down), first.across.cross(offset)) * (1.0 / area);
        let leads = |&(right, down): &Node| {
            let way = point(right as f32, down as f32);
            reach.contains(&at.dot(way)) && at.cross(way).abs() < MAX_SIDEWAYS
        };
        let Some((right, down)) = ARMS.into_iter().find(leads) else { return true };
        let next = (node.0 + tiles * right, node.1 + tiles * down);
        centres.insert(next, seed.centre());
        linked.push(next);
        false
    });
    linked
}

/// Whether some steps along the rows are plainly longer than the one before, as perspective
/// never makes them.
fn has_gutters(centres: &Centres) -> bool {
    let widens = |(&(column, row), &at): (&Node, &Point)| {
        let [before, after] = [-1, 1].map(|side| centres.get(&(column + side, row)));
        Some((*after? - at).length() > MIN_GUTTER * (at - *before?).length())
    };
    let steps: Vec<bool> = centres.iter().filter_map(widens).collect();
    steps.len() >= 4 && 8 * steps.iter().filter(|&&widens| widens).count() >= steps.len()
}

/// A fully drawn lattice around the centres, if they fill enough of a square.
fn between(centres: &Centres, lines: Lines) -> Option<Lattice> {
    let span =
        |axis: fn(&Node) -> i32| centres.keys().map(axis).min().zip(centres.keys().map(axis).max());
    let ((left, right), (top, bottom)) = (span(|node| node.0)?, span(|node| node.1)?);
    let (columns, rows) = (right - left + 1, bottom - top + 1);
    if columns.min(rows) < 4 || (centres.len() as f32) < MIN_FOUND * (columns * rows) as f32 {
        return None;
    }
    let mut all = Centres::new();
    for (column, row) in nodes((columns - 1, rows - 1)) {
        all.extend(centre(centres, (left + column, top + row)).map(|at| ((column, row), at)));
    }
    // A row or a column without any tile lies halfway between its neighbours.
    for (right, down) in [(1, 0), (0, 1)] {
        for (x, y) in nodes((columns - 1, rows - 1)) {
            if let (Some(&a), Some(&b)) =
                (all.get(&(x - right, y - down)), all.get(&(x + right, y + down)))
            {
                all.entry((x, y)).or_insert((a + b) * 0.5);
            }
        }
    }
    if all.len() as i32 != columns * rows || !is_regular(&all) {
        return None;
    }
    // Beyond the last tile, the step from the one before it goes on.
    let at = |column: i32, row: i32| {
        let (x, y) = (column.clamp(0, columns - 1), row.clamp(0, rows - 1));
        all[&(x, y)] * 2.0 - all[&(2 * x - column, 2 * y - row)]
    };
    let mut lattice = Lattice::empty(lines);
    for (column, row) in nodes((columns, rows)) {
        let [a, b, c, d] = [(1, 1), (0, 1), (0, 0), (1, 0)].map(|(x, y)| at(column - x, row - y));
        let frame = Frame { at: (a + b + c + d) * 0.25, across: b - a, down: d - a };
        lattice.insert((column, row), Junction::ruled(frame, (column, row), (columns, rows)));
    }
    Some(lattice)
}

/// Whether the rows run alike, and the columns too. In an ordinary grid, a cell that is no seed
/// also leaves a gap, but in one row only, or a whole tile wide.
fn is_regular(centres: &Centres) -> bool {
    [(1, 0), (0, 1)].into_iter().all(|(right, down): Node| {
        let step =
            |(x, y): Node| Some(*centres.get(&(x + right, y + down))? - *centres.get(&(x, y))?);
        let lengths: Vec<f32> =
            centres.keys().copied().filter_map(step).map(Point::length).collect();
        let usual = quantile(&lengths, 0.5);
        let mut pairs =
            centres.keys().filter_map(|&(x, y)| step((x, y)).zip(step((x + down, y + right))));
        lengths.iter().all(|&length| length < MAX_GUTTER * usual)
            && pairs.all(|(one, beside)| (one - beside).length() < MAX_UNEVENNESS * usual)
    })
}

/// A tile's centre. A missing one is the fourth corner of the smallest rectangle of known ones.
fn centre(centres: &Centres, node: Node) -> Option<Point> {
    let completed = |(&(column, row), &opposite): (&Node, &Point)| {
        let (beside, above) = (centres.get(&(column, node.1))?, centres.get(&(node.0, row))?);
        Some(((column - node.0).abs() + (row - node.1).abs(), *beside + *above - opposite))
    };
    let nearest = || centres.iter().filter_map(completed).min_by_key(|found| found.0);
    centres.get(&node).copied().or_else(|| Some(nearest()?.1))
}
