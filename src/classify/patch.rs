//! A part of a cell in, a small square for a network out, in which paper is 0 and ink near 1.
//! It is cut from the sharpest copy of the page that suits its size, and scaled by itself alone.

use ndarray::Array2;

use super::warp::{LONGEST_STEP, UNSEEN};
use crate::geometry::{Point, Quad, point};
use crate::picture::Page;
use crate::simd::widened;

/// One sample in so many goes into the levels of paper and ink. It divides no side.
const STRIDE: usize = 5;
/// Ink is taken to differ from paper by at least this share of the paper's level, plus so much.
const FAINTEST: (f32, f32) = (0.15, 6.0);
/// Only on paper darker than this can ink be lighter.
const DARK_PAPER: f32 = 128.0;

/// The part between two opposite corners, in a cell that spans 0..1.
pub fn cut<const SIDE: usize>(page: &Page, cell: &Quad, [from, to]: [Point; 2]) -> Array2<f32> {
    let pitch = (to - from) * (1.0 / SIDE as f32);
    let step = cell.area().sqrt() * pitch.x.min(pitch.y);
    let (level, perspective, size) = (page.level_for(step), cell.perspective(), page.size());
    let [a, b, c, d] = cell.0;
    let spread = [c - a, a - c, d - b, b - d].map(|diagonal| diagonal * (0.25 * pitch.x));
    let offsets = if step * level.scale > LONGEST_STEP { &spread[..] } else { &[Point::default()] };
    let mut levels = vec![[0.0; SIDE]; SIDE];
    widened(
        #[inline(always)]
        || {
            for (row, levels) in levels.iter_mut().enumerate() {
                let y = from.y + pitch.y * (row as f32 + 0.5);
                let place = |column| point(from.x + pitch.x * (column as i32 as f32 + 0.5), y);
                *levels = level.sample_cell(&perspective, place, offsets, (size, UNSEEN));
            }
        },
    );
    let [low, paper, high] = quantiles(levels.as_flattened());
    let is_dark = paper < DARK_PAPER && high - paper > paper - low;
    let contrast = (high - paper).max(paper - low).max(FAINTEST.0 * paper + FAINTEST.1);
    let gain = if is_dark { 1.0 } else { -1.0 } / contrast;
    Array2::from(levels).mapv_into(|it| if it == UNSEEN { 0.0 } else { (it - paper) * gain })
}

/// Nearly the darkest level, the middle one, and nearly the lightest.
fn quantiles(levels: &[f32]) -> [f32; 3] {
    let (mut counts, mut seen) = ([0u16; 256], 0);
    for &level in levels.iter().step_by(STRIDE).filter(|&&level| level != UNSEEN) {
        counts[usize::from((level + 0.5) as u8)] += 1;
        seen += 1u16;
    }
    [0.01, 0.5, 0.99].map(|share| {
        let mut below = (f32::from(seen) * share) as u16;
        let reaches = |&count: &u16| below.checked_sub(count).map(|rest| below = rest).is_none();
        counts.iter().position(reaches).unwrap_or(0) as f32
    })
}

/// The side of a corner's patch, and of that across a cell's side, in pixels.
pub const CORNER_SIDE: usize = 48;
pub const BORDER_SIDE: usize = 32;
/// A corner's patch runs from just outside the cell to past its middle, in cells.
const CORNER: [f32; 2] = [-0.06, 0.62];
/// A side's patch reaches so far into each of its cells.
const BORDER_REACH: f32 = 0.3;

/// Whether a cell's corner lies at its right, and at its bottom: the two bits of its number.
pub fn far_sides(corner: usize) -> [bool; 2] {
    [corner & 1 > 0, corner & 2 > 0]
}

/// A corner of a cell. A zoom above 1 shows less.
pub fn corner(page: &Page, cell: &Quad, corner: usize, zoom: f32) -> Array2<f32> {
    let [near, far] = CORNER.map(|end| end / zoom);
    let [x, y] = far_sides(corner).map(|is| if is { [1.0 - far, 1.0 - near] } else { [near, far] });
    cut::<CORNER_SIDE>(page, cell, [0, 1].map(|end| point(x[end], y[end])))
}

/// The side that a cell shares with the one below it, for axis 0, or with the one to its right.
/// It runs down the middle of the patch.
pub fn border(page: &Page, cell: &Quad, axis: usize) -> Array2<f32> {
    let [a, b, c, d] = cell.0;
    let cell = if axis == 0 { Quad([a, d, c, b]) } else { *cell };
    cut::<BORDER_SIDE>(
        page,
        &cell,
        [point(1.0 - BORDER_REACH, 0.0), point(1.0 + BORDER_REACH, 1.0)],
    )
}
