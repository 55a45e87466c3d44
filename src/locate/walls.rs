//! A page and a mesh in, the marks on the sides of its cells out: whether a line is drawn on
//! each, and how heavy it is. What they mean is for a kind of puzzle to say.

use ndarray::{Array2, Array3, ArrayView1, ArrayView2, Axis, s};

use super::edges::{Lines, Polarity};
use super::junction;
use super::mesh::Mesh;
use crate::geometry::{Point, quantile};
use crate::picture::Page;
use crate::simd::widened;

/// A line is weighed at these places along a cell's side, and over this many samples to
/// either side of it, each a fortieth of a cell.
const STATIONS: [f32; 5] = [0.2, 0.3, 0.5, 0.7, 0.8];
const REACH: usize = 7;
const STEPS_PER_CELL: f32 = 40.0;
/// With dark lines on this share of the sides, light ones are not looked for.
const PLAINLY_DARK: f32 = 0.9;

/// What the picture shows on one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Drawn,
    Bare,
    OffThePage,
}

/// The share of the sides on the page that are drawn; `None` if none is on it.
pub fn drawn_share<'a>(sides: impl IntoIterator<Item = &'a Side>) -> Option<f32> {
    let (mut drawn, mut seen) = (0, 0);
    for &side in sides.into_iter().filter(|&&side| side != Side::OffThePage) {
        (drawn, seen) = (drawn + u16::from(side == Side::Drawn), seen + 1u16);
    }
    (seen > 0).then(|| f32::from(drawn) / f32::from(seen))
}

/// The lines of a grid. Axis 0 has those that run across, and axis 1 those that run down.
#[derive(Clone)]
pub struct Walls {
    /// By axis, inner line and cell along it.
    weights: Array3<f32>,
    /// The same for the very middle of each line.
    cores: Array3<f32>,
    /// By axis, line and cell along it, with one more cell beyond each end.
    sides: Array3<Side>,
    /// The most by which a cell is no parallelogram, and the mean by which a crossing is not
    /// halfway between its neighbours. Both are in cells.
    pub twist: f32,
    pub unevenness: f32,
}

impl Walls {
    pub fn of(page: &Page, mesh: &Mesh) -> Self {
        let size = mesh.size();
        let at = |axis, line, along| match axis {
            0 => mesh.at(line, along),
            _ => mesh.at(along, line),
        };
        let both = Array3::from_shape_fn((2, size - 1, size), |(axis, line, along)| {
            let normal = (at(axis, line + 2, along) - at(axis, line, along)) * 0.5;
            weigh(page, at(axis, line + 1, along), at(axis, line + 1, along + 1), normal)
        });
        let [weights, cores] = [0, 1].map(|part| both.mapv(|it| it[part]));
        let share = |sides: &Array3<Side>| drawn_share(sides.slice(s![.., .., 1..=size]));
        let mut sides = drawn_sides(page, mesh, Polarity::Dark);
        if share(&sides) < Some(PLAINLY_DARK) {
            let light = drawn_sides(page, mesh, Polarity::Light);
            sides = if share(&light) > share(&sides) { light } else { sides };
        }
        let twists = mesh.cells().map(|cell| {
            let [a, b, c, d] = cell.0;
            (a - b + c - d).length() / cell.area().sqrt()
        });
        let bends = Array3::from_shape_fn((2, size + 1, size - 1), |(axis, line, along)| {
            let [a, b, c] = [0, 1, 2].map(|step| at(axis, line, along + step));
            (a + c - b * 2.0).length() / (c - a).length()
        });
        let unevenness = bends.mean().unwrap_or_default().min(1.0);
        Self { weights, cores, sides, twist: twists.fold(0.0, f32::max).min(1.0), unevenness }
    }

    /// Cells along one side.
    pub fn size(&self) -> usize {
        self.weights.len_of(Axis(2))
    }

    /// How much ink lies on the inner lines, by line and cell along it.
    pub fn weights(&self, axis: usize) -> ArrayView2<'_, f32> {
        self.weights.index_axis(Axis(0), axis)
    }

    /// The same for every inner side, in the order of [`inner_sides`](super::sides::inner_sides).
    pub fn all_weights(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().copied()
    }

    /// The same for the middle of each line alone, to which an outline beside it adds little.
    pub fn all_cores(&self) -> impl Iterator<Item = f32> {
        self.cores.iter().copied()
    }

    /// The sides of the cells, by line and cell along it. The first and last lines are borders.
    pub fn sides(&self, axis: usize) -> ArrayView2<'_, Side> {
        self.sides.slice(s![axis, .., 1..=self.size()])
    }

    /// Each line's side just before the grid, or just past it.
    pub fn beyond(&self, axis: usize, is_end: bool) -> ArrayView1<'_, Side> {
        self.sides.slice(s![axis, .., if is_end { self.size() + 1 } else { 0 }])
    }

    /// For each of the grid's four sides, the share of the inner lines that run on past it.
    pub fn running_on(&self) -> [f32; 4] {
        let size = self.size();
        [(0, 0), (0, size + 1), (1, 0), (1, size + 1)].map(|(axis, along)| {
            drawn_share(self.sides.slice(s![axis, 1..size, along])).unwrap_or_default()
        })
    }

    /// For each cell, the share of its four sides on which a line breaks off that is otherwise
    /// drawn, as it does under a thumb or in glare.
    pub fn gaps(&self) -> Array2<f32> {
        let size = self.size();
        let whole = Array2::from_shape_fn((2, size + 1), |(axis, line)| {
            drawn_share(self.sides(axis).row(line)).unwrap_or_default()
        });
        let gap = |axis, line, along: usize| {
            f32::from(self.sides[[axis, line, along + 1]] == Side::Bare) * whole[[axis, line]]
        };
        Array2::from_shape_fn((size, size), |(row, column)| {
            let across = gap(0, row, column) + gap(0, row + 1, column);
            (across + gap(1, column, row) + gap(1, column + 1, row)) / 4.0
        })
    }
}

/// A side is drawn if the junction at either end of it has an arm there.
fn drawn_sides(page: &Page, mesh: &Mesh, polarity: Polarity) -> Array3<Side> {
    let (size, lines) = (mesh.size(), Lines { polarity, faintest: 0.0 });
    let mut sides = Array3::from_elem((2, size + 1, size + 2), Side::OffThePage);
    for (row, column) in ndarray::indices((size + 1, size + 1)) {
        let mut frame = mesh.frame((column as i32, row as i32));
        let steps = [frame.across, frame.down];
        // A probe's frame must run clockwise.
        let is_mirrored = frame.cell_area() < 0.0;
        frame.across = frame.across * if is_mirrored { -1.0 } else { 1.0 };
        let mut arms = junction::probe(page, frame, lines).arms;
        if is_mirrored {
            arms.swap(0, 1);
        }
        for (axis, line, along) in [(0, row, column), (1, column, row)] {
            for (back, way) in [(0, 0.5), (1, -0.5)] {
                let side = &mut sides[[axis, line, along + 1 - back]];
                if *side != Side::Drawn && page.contains(frame.at + steps[axis] * way) {
                    *side = if arms[2 * axis + back] { Side::Drawn } else { Side::Bare };
                }
            }
        }
    }
    sides
}

/// The area by which the levels across a line depart from the paper on both sides of it: all
/// of it, and that of its core.
fn weigh(page: &Page, from: Point, to: Point, normal: Point) -> [f32; 2] {
    /// Keeps the ratio of two lines that are not there near 1.
    const FLOOR: f32 = 0.15;
    let level = page.level_for(normal.length() / STEPS_PER_CELL);
    let weights = STATIONS.map(|along| {
        let (middle, step) = (from + (to - from) * along, normal * (1.0 / STEPS_PER_CELL));
        // One more than is needed, to fill the vectors.
        let levels: [f32; 2 * REACH + 2] = widened(
            #[inline(always)]
            || level.sample(|index| middle + step * (index as i32 - REACH as i32) as f32),
        );
        let [(dark, paper), (light, ground)] =
            [1.0, -1.0].map(|sign| trough(std::array::from_fn(|at| sign * levels[at])));
        let (areas, scale) =
            if dark[0] >= light[0] { (dark, paper + 20.0) } else { (light, 20.0 - ground) };
        areas.map(|area| area / scale)
    });
    [0, 1].map(|part| FLOOR + quantile(&weights.map(|it| it[part]), 0.5))
}

/// The areas of the trough in the middle of a profile and of its core, and the level of its lower
/// bank. A digit that stands beside the line makes a trough of its own, which is left out.
fn trough(levels: [f32; 2 * REACH + 1]) -> ([f32; 2], f32) {
    /// How far from the middle its bottom may lie, and the share of its depth at which it ends.
    const ASTRAY: usize = 4;
    const RIM: f32 = 0.1;
    let lower = |best: usize, at: usize| if levels[at] < levels[best] { at } else { best };
    let bottom = (REACH - ASTRAY..=REACH + ASTRAY).fold(REACH, lower);
    let (before, after) = levels.split_at(bottom);
    let highest = |side: &[f32]| side.iter().copied().fold(levels[bottom], f32::max);
    let bank = highest(before).min(highest(after));
    let is_inside = |level: &&f32| bank - **level > RIM * (bank - levels[bottom]);
    let inside =
        before.iter().rev().take_while(is_inside).chain(after.iter().take_while(is_inside));
    let cores = levels[REACH - 2..=REACH + 2].windows(3);
    let core = cores.map(|core| 3.0 * bank - core.iter().sum::<f32>()).fold(0.0, f32::max);
    ([inside.map(|level| bank - level).sum(), core], bank)
}
