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
/// Walls are at least this many times heavier than other lines.
const WALL_RATIO: f32 = 1.25;
/// In a jigsaw, more than this share of the boxes' sides are open, of the other sides are walls,
/// and of the crossings are bends in a wall. Bends outnumber dead ends by the second factor.
const MIN_WANDERING: f32 = 0.1;
const BENDS_PER_DEAD_END: f32 = 1.3;

/// How much ink lies on each inner side of a grid's cells.
#[derive(Clone)]
pub struct Walls {
    /// The horizontal lines, then the vertical ones; each has one weight for each cell.
    lines: [Vec<Vec<f32>>; 2],
}

impl Walls {
    pub fn of(page: &Page, mesh: &Mesh) -> Self {
        let size = mesh.size();
        let lines = [false, true].map(|vertical| {
            let at = |line: usize, along: usize| {
                if vertical { mesh.at(along, line) } else { mesh.at(line, along) }
            };
            let side = |line, along| {
                weigh(
                    page,
                    at(line, along),
                    at(line, along + 1),
                    (at(line + 1, along) - at(line - 1, along)) * 0.5,
                )
            };
            (1..size).map(|line| (0..size).map(|along| side(line, along)).collect()).collect()
        });
        Self { lines }
    }

    /// How many times heavier the lines between this shape's boxes are than the others.
    pub fn contrast(&self, shape: Shape) -> f32 {
        let mut groups = [Vec::new(), Vec::new()];
        for (lines, per_box) in self.lines.iter().zip([shape.box_rows(), shape.box_columns()]) {
            for (index, line) in (1usize..).zip(lines) {
                groups[usize::from(index.is_multiple_of(per_box))]
                    .push(quantile(&mut line.clone(), 0.5).ln());
            }
        }
        let [inner, walls] = groups.map(|logs| logs.iter().sum::<f32>() / logs.len() as f32);
        (walls - inner).exp()
    }

    /// Whether the thick lines wander off the boxes of this shape, as in a jigsaw Sudoku.
    /// Uneven print and light also make sides heavier, but those do not join up into walls.
    pub fn are_irregular(&self, shape: Shape) -> bool {
        let mut weights: Vec<f32> = self.lines.iter().flatten().flatten().copied().collect();
        let (thin, thick) = (quantile(&mut weights, 0.25), quantile(&mut weights, 0.85));
        let is_wall = |axis: usize, line: usize, along: usize| {
            self.lines[axis][line - 1][along] > (thin * thick).sqrt()
        };
        let size = shape.size();
        let inner = || (1..size).flat_map(|a| (1..size).map(move |b| (a, b)));

        let sides = (0..2).flat_map(|axis| {
            (1..size).flat_map(move |line| (0..size).map(move |along| (axis, line, along)))
        });
        let (on_boxes, off_boxes): (Vec<_>, _) = sides.partition(|&(axis, line, _)| {
            line.is_multiple_of([shape.box_rows(), shape.box_columns()][axis])
        });
        let walled = |sides: &[_]| {
            sides.iter().filter(|&&(axis, line, along)| is_wall(axis, line, along)).count() as f32
                / sides.len() as f32
        };
        let arms = |(row, column): (usize, usize)| {
            [
                is_wall(0, row, column - 1),
                is_wall(0, row, column),
                is_wall(1, column, row - 1),
                is_wall(1, column, row),
            ]
        };
        let share = |test: fn([bool; 4]) -> bool| {
            inner().map(arms).filter(|&arms| test(arms)).count() as f32 / inner().count() as f32
        };
        let dead_ends = share(|arms| arms.iter().filter(|&&arm| arm).count() == 1);
        let bends = share(|[left, right, up, down]| left != right && up != down);
        thick > WALL_RATIO * thin
            && walled(&on_boxes) < 1.0 - MIN_WANDERING
            && walled(&off_boxes) > MIN_WANDERING
            && bends > MIN_WANDERING.max(BENDS_PER_DEAD_END * dead_ends)
    }
}

/// The area by which the levels across a line depart from the paper on both sides of it.
fn weigh(page: &Page, from: Point, to: Point, normal: Point) -> f32 {
    /// Keeps the ratio of two lines that are not there near 1.
    const FLOOR: f32 = 0.15;
    let level = page.level_for(normal.length() / STEPS_PER_CELL);
    let mut weights = STATIONS.map(|along| {
        let offset = |index: usize| (index as f32 - REACH as f32) / STEPS_PER_CELL;
        let levels: [f32; 2 * REACH + 1] = std::array::from_fn(|index| {
            level.nearest(from + (to - from) * along + normal * offset(index))
        });
        let (low, high) = (levels[0].min(levels[2 * REACH]), levels[0].max(levels[2 * REACH]));
        levels.iter().map(|&value| (low - value).max(value - high).max(0.0)).sum::<f32>()
            / (low + 20.0)
    });
    FLOOR + quantile(&mut weights, 0.5)
}
