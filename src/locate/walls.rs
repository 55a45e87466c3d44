//! Weighs the lines under a mesh, to tell which of them are the walls of boxes.

use super::Mesh;
use crate::geometry::{Point, quantile};
use crate::load::Page;
use crate::sudoku::Shape;

/// A line is weighed at these places along a cell's side, and over this many samples to
/// either side of it, each a fortieth of a cell.
const STATIONS: [f32; 5] = [0.2, 0.3, 0.5, 0.7, 0.8];
const REACH: usize = 7;
const STEPS_PER_CELL: f32 = 40.0;
/// A side this many times heavier than the next one along the same line is a change of wall.
const CHANGE_RATIO: f32 = 1.5;
/// With more than this share of such changes, the regions are not boxes.
const MAX_CHANGES: f32 = 0.2;

/// How much ink lies on each inner side of a grid's cells.
pub struct Walls {
    /// The horizontal lines, then the vertical ones; each has one weight for each cell.
    lines: [Vec<Vec<f32>>; 2],
}

impl Walls {
    pub fn of(page: &Page, mesh: &Mesh) -> Self {
        let size = mesh.size();
        let lines = [false, true].map(|vertical| {
            let at = |line: usize, along: usize| if vertical { mesh.at(along, line) } else { mesh.at(line, along) };
            let side = |line, along| weigh(page, at(line, along), at(line, along + 1), (at(line + 1, along) - at(line - 1, along)) * 0.5);
            (1..size).map(|line| (0..size).map(|along| side(line, along)).collect()).collect()
        });
        Self { lines }
    }

    /// How many times heavier the lines between this shape's boxes are than the others.
    pub fn contrast(&self, shape: Shape) -> f32 {
        let mut groups = [Vec::new(), Vec::new()];
        for (lines, per_box) in self.lines.iter().zip([shape.box_rows(), shape.box_columns()]) {
            for (index, line) in (1usize..).zip(lines) {
                groups[usize::from(index.is_multiple_of(per_box))].push(quantile(&mut line.clone(), 0.5).ln());
            }
        }
        let [inner, walls] = groups.map(|logs| logs.iter().sum::<f32>() / logs.len() as f32);
        (walls - inner).exp()
    }

    /// The share of places where a line changes between thin and thick as it goes.
    pub fn changes(&self) -> f32 {
        let pairs = || self.lines.iter().flatten().flat_map(|line| line.windows(2));
        pairs().filter(|pair| pair[0].max(pair[1]) > CHANGE_RATIO * pair[0].min(pair[1])).count() as f32 / pairs().count() as f32
    }

    /// Whether the thick lines wander, as in a jigsaw Sudoku.
    pub fn are_irregular(&self) -> bool {
        self.changes() > MAX_CHANGES
    }
}

/// The area by which the levels across a line depart from the paper on both sides of it.
fn weigh(page: &Page, from: Point, to: Point, normal: Point) -> f32 {
    /// Keeps the ratio of two lines that are not there near 1.
    const FLOOR: f32 = 0.15;
    let level = page.level_for(normal.length() / STEPS_PER_CELL);
    let mut weights = STATIONS.map(|along| {
        let offset = |index: usize| (index as f32 - REACH as f32) / STEPS_PER_CELL;
        let levels: [f32; 2 * REACH + 1] = std::array::from_fn(|index| level.nearest(from + (to - from) * along + normal * offset(index)));
        let (low, high) = (levels[0].min(levels[2 * REACH]), levels[0].max(levels[2 * REACH]));
        levels.iter().map(|&value| (low - value).max(value - high).max(0.0)).sum::<f32>() / (low + 20.0)
    });
    FLOOR + quantile(&mut weights, 0.5)
}
