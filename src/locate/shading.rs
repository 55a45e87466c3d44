//! A page and a mesh in, the tints and strokes that lie over its cells out: how far the paper's
//! colour changes across each side, and whether lines run along the diagonals.

use super::mesh::{Mesh, Pose};
use super::sides::{inner_sides, posed_sides};
use crate::geometry::{Point, Quad, point, quantile};
use crate::picture::Page;
use crate::simd::widened;

/// Colour is sampled at these places along a side, and so far inside the cell: near enough for
/// the light to be the same on both sides, and clear of the lines.
const STATIONS: [f32; 8] = [0.2, 0.29, 0.37, 0.46, 0.54, 0.63, 0.71, 0.8];
const DEPTHS: [f32; 2] = [0.15, 0.23];
/// Ink is darker than paper above this grey level. Samples within this share of the paper's level
/// are paper.
const LIGHT_PAPER: f32 = 110.0;
const SAME_PAPER: f32 = 0.05;
/// Keeps the ratio of two blacks near 1, in grey levels.
const FLOOR: f32 = 40.0;
/// A change of hue counts so many times more than one of light, which a shadow also makes.
const HUE_WEIGHT: f32 = 1.8;
/// Where this quantile of the changes of hue is above the second number, the tints are colours,
/// and a change of light has only the third's say.
const COLOURED: (f32, f32) = (0.7, 0.06);
const LIGHT_AMONG_HUES: f32 = 0.15;
/// The smallest change that is a tint's, and how many times the paper's grain it must be.
const FAINTEST_TINT: f32 = 0.022;
const OVER_GRAIN: f32 = 3.5;
/// A diagonal is sampled at these places in each cell, clear of its digit and its corners, and over
/// so many steps across, each a fiftieth of the cell's diagonal.
const DIAGONAL_STATIONS: [f32; 4] = [0.13, 0.2, 0.8, 0.87];
const DIAGONAL_REACH: usize = 3;

#[derive(Clone)]
pub struct Shading {
    /// For each inner side, the log of how many times its change of colour exceeds the least that
    /// counts as one.
    pub steps: Vec<f32>,
    /// How far the fainter diagonal stands out from the paper beside it, as a share of the paper.
    pub diagonals: f32,
}

impl Shading {
    pub fn of(page: &Page, mesh: &Mesh) -> Self {
        let cells: Vec<Quad> = mesh.cells().collect();
        let changes = inner_sides(mesh.size()).map(|side| {
            let [near, far] =
                [0, 1].map(|end| paper(page, &cells[side.cells[end]], side.axis, end));
            let Some([light, blue, red]) =
                near.zip(far).map(|(a, b)| [0, 1, 2].map(|k| a[k] - b[k]))
            else {
                return [0.0; 2];
            };
            [light, HUE_WEIGHT * blue.hypot(red)]
        });
        let changes: Vec<[f32; 2]> = changes.collect();
        let hues = quantile(&Vec::from_iter(changes.iter().map(|it| it[1])), COLOURED.0);
        let say = if hues > COLOURED.1 { LIGHT_AMONG_HUES } else { 1.0 };
        let changes = Vec::from_iter(changes.iter().map(|[light, hue]| hue.hypot(say * light)));
        let least = FAINTEST_TINT.max(OVER_GRAIN * quantile(&changes, 0.15) + FAINTEST_TINT / 2.0);
        // A grain or a tile's edge stands out in any cell, so two columns on are the measure.
        let [falling, rising] = [false, true].map(|is_rising| {
            let [own, beside] = [0, 2].map(|aside| strengths(page, &cells, is_rising, aside));
            (quantile(&own, 0.45) - quantile(&beside, 0.6)).max(0.0)
        });
        Self {
            steps: changes.iter().map(|change| (change / least).max(0.1).ln()).collect(),
            diagonals: falling.min(rising),
        }
    }

    fn size(&self) -> usize {
        (self.steps.len() / 2).isqrt() + 1
    }

    /// What it is for the mesh in a pose.
    pub fn posed(&self, pose: Pose) -> Self {
        Self { steps: posed_sides(&self.steps, pose), diagonals: self.diagonals }
    }

    /// The share of the inner crossings at which three tints meet. Two tints, as in a chequer or
    /// an app's highlight, make none.
    pub fn patchwork(&self) -> f32 {
        let size = self.size();
        let is_step =
            |axis: usize, line, along| self.steps[(axis * (size - 1) + line) * size + along] > 0.0;
        let has_three = |&(row, column): &(usize, usize)| {
            let arms =
                [(0, row, column), (0, row, column + 1), (1, column, row), (1, column, row + 1)];
            arms.into_iter().filter(|&(axis, line, along)| is_step(axis, line, along)).count() == 3
        };
        let crossings = ndarray::indices((size - 1, size - 1)).into_iter();
        crossings.filter(has_three).count() as f32 / (size - 1).pow(2) as f32
    }
}

/// The log of the paper's level beside a side, and its blue and red as shares of that level.
/// `end` is 0 for the cell before the side. `None` off the page.
fn paper(page: &Page, cell: &Quad, axis: usize, end: usize) -> Option<[f32; 3]> {
    let [a, b, _, d] = cell.0;
    let (along, across) = if axis == 0 { (b - a, d - a) } else { (d - a, b - a) };
    let (centre, way) = (cell.centre(), if end == 0 { 1.0 } else { -1.0 });
    let place = |at: usize| {
        centre + along * (STATIONS[at % 8] - 0.5) + across * (way * (0.5 - DEPTHS[at / 8 % 2]))
    };
    let level = page.level_for(across.length() * (DEPTHS[1] - DEPTHS[0]) / 2.0);
    let levels: [f32; 16] = widened(
        #[inline(always)]
        || level.sample(place),
    );
    let [low, middle, high] = [0.1, 0.5, 0.9].map(|share| quantile(&levels, share));
    let is_ink_light = middle < LIGHT_PAPER && high - middle > middle - low;
    let usual = quantile(&levels, if is_ink_light { 0.2 } else { 0.8 });
    let (mut count, mut sums) = (0.0, [0.0; 3]);
    for (at, &grey) in levels
        .iter()
        .enumerate()
        .filter(|(_, it)| (*it - usual).abs() < SAME_PAPER * (usual + FLOOR))
    {
        let [blue, red] = page.tint_at(place(at))?.map(|tint| f32::from(tint) - 128.0);
        (count, sums) = (count + 1.0, [sums[0] + grey, sums[1] + blue, sums[2] + red]);
    }
    let light = sums[0] / count + FLOOR;
    Some([light.ln(), sums[1] / count / light, sums[2] / count / light])
}

/// How far a line stands out along a diagonal, or along one that is so many columns beside it.
fn strengths(page: &Page, cells: &[Quad], is_rising: bool, aside: usize) -> Vec<f32> {
    let size = cells.len().isqrt();
    let mut strengths = Vec::with_capacity(size * DIAGONAL_STATIONS.len());
    for row in 0..size {
        let column = (aside + if is_rising { size - 1 - row } else { row }) % size;
        let [a, b, c, d] = cells[row * size + column].0;
        let (from, to, step) = if is_rising { (b, d, a - c) } else { (a, c, b - d) };
        let step: Point = step * 0.02;
        let level = page.level_for(step.length());
        for station in DIAGONAL_STATIONS {
            let middle = from + (to - from) * station;
            let levels: [f32; 2 * DIAGONAL_REACH + 2] = widened(
                #[inline(always)]
                || level.sample(|at| middle + step * (at as i32 - DIAGONAL_REACH as i32) as f32),
            );
            let ends = point(levels[0], levels[2 * DIAGONAL_REACH]);
            let (low, high) = (ends.x.min(ends.y), ends.x.max(ends.y));
            let departure = |&value: &f32| (low - value).max(value - high);
            let peak = levels[1..2 * DIAGONAL_REACH].iter().map(departure).fold(0.0, f32::max);
            strengths.push(peak / (high + FLOOR));
        }
    }
    strengths
}
