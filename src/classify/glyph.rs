//! Compares the shapes of two cells' symbols. One press makes every 5 alike; no hand does.

use ndarray::Array2;

use super::clutter::Clutter;
use super::slice::{Crop, RIM, SIDE, rows};
use crate::simd::widened;

/// The side of the part of a crop that is compared, which leaves out the grid's lines.
pub(super) const WINDOW: usize = SIDE - 2 * RIM;
/// How far two symbols may be moved onto each other, in a crop's pixels.
pub(super) const REACH: usize = 2;
/// A crop's values are stored times this, as whole numbers add up faster.
const UNIT: f32 = 60.0;

#[derive(Clone, Debug)]
pub struct Glyph {
    pixels: Array2<i16>,
    scale: f32,
    /// Where there is clutter, 1 for each pixel that it leaves free.
    free: Option<Array2<i16>>,
}

impl Glyph {
    pub fn of(crop: &Crop, clutter: Clutter) -> Self {
        let free = || Array2::from_shape_fn((SIDE, SIDE), |at| clutter.leaves_free(at).into());
        let pixels = crop.pixels.mapv(|value| (value * UNIT) as i16);
        Self { pixels, scale: crop.scale(), free: (!clutter.is_none()).then(free) }
    }

    /// On one scale for the whole grid.
    pub(super) fn ink(&self) -> Array2<f32> {
        self.pixels.mapv(|value| f32::from(value) * self.scale / UNIT)
    }

    /// The correlation of the two where they fit best, and neither is cluttered: 1 for one shape,
    /// in any ink.
    pub fn likeness(&self, other: &Self) -> f32 {
        widened(
            #[inline(always)]
            || {
                let mut free = [1; WINDOW * WINDOW];
                for mask in [&self.free, &other.free].into_iter().flatten() {
                    free = masked(free, &window(mask, RIM, RIM));
                }
                let count = f32::from(free.iter().sum::<i16>());
                let (own, mut best) = (masked(window(&self.pixels, RIM, RIM), &free), 0.0);
                let spread = covariance(&own, &own, count);
                for top in RIM - REACH..=RIM + REACH {
                    for left in RIM - REACH..=RIM + REACH {
                        let moved = masked(window(&other.pixels, top, left), &free);
                        let scale = (spread * covariance(&moved, &moved, count)).sqrt().max(1.0);
                        best = f32::max(best, covariance(&own, &moved, count).abs() / scale);
                    }
                }
                best
            },
        )
    }
}

type Window = [i16; WINDOW * WINDOW];

#[inline(always)]
fn window(square: &Array2<i16>, top: usize, left: usize) -> Window {
    let mut window = [0; WINDOW * WINDOW];
    for (row, pixels) in rows(square)[top..].iter().zip(window.chunks_exact_mut(WINDOW)) {
        pixels.copy_from_slice(&row[left..][..WINDOW]);
    }
    window
}

#[inline(always)]
fn masked(mut window: Window, free: &Window) -> Window {
    window.iter_mut().zip(free).for_each(|(pixel, free)| *pixel *= free);
    window
}

/// Over `count` pixels, where the others are 0 in both.
#[inline(always)]
fn covariance(one: &Window, other: &Window, count: f32) -> f32 {
    let (mut products, mut sums) = (0, [0; 2]);
    for (&a, &b) in one.iter().zip(other) {
        products += i32::from(a) * i32::from(b);
        sums = [sums[0] + i32::from(a), sums[1] + i32::from(b)];
    }
    products as f32 - sums[0] as f32 * sums[1] as f32 / count
}
