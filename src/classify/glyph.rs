//! Compares the shapes of two cells' symbols. One press makes every 5 alike; no hand does.

use super::slice::{Crop, RIM, SIDE};

/// The side of the part of a crop that is compared, which leaves out the grid's lines.
const WINDOW: usize = SIDE - 2 * RIM;
/// How far two symbols may be moved onto each other, in a crop's pixels.
const REACH: usize = 2;
/// A crop's values are stored times this, as whole numbers add up faster.
const UNIT: f32 = 60.0;

#[derive(Clone, Debug)]
pub struct Glyph(Vec<i16>);

impl Glyph {
    pub fn of(crop: &Crop) -> Self {
        Self(crop.pixels.iter().map(|value| (value * UNIT) as i16).collect())
    }

    /// The correlation of the two where they fit best: 1 for one shape, in any ink.
    pub fn likeness(&self, other: &Self) -> f32 {
        let own = self.window(RIM, RIM);
        let starts = || RIM - REACH..=RIM + REACH;
        let windows = starts().flat_map(|top| starts().map(move |left| other.window(top, left)));
        let spread = covariance(&own, &own);
        windows
            .map(|moved| {
                covariance(&own, &moved).abs()
                    / (spread * covariance(&moved, &moved)).sqrt().max(1.0)
            })
            .fold(0.0, f32::max)
    }

    fn window(&self, top: usize, left: usize) -> Window {
        let mut window = [0; WINDOW * WINDOW];
        for (row, pixels) in (top..).zip(window.chunks_exact_mut(WINDOW)) {
            pixels.copy_from_slice(&self.0[row * SIDE + left..][..WINDOW]);
        }
        window
    }
}

type Window = [i16; WINDOW * WINDOW];

fn covariance(one: &Window, other: &Window) -> f32 {
    let sum = |window: &Window| window.iter().map(|&value| i32::from(value)).sum::<i32>() as f32;
    let products: i32 = one.iter().zip(other).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
    products as f32 - sum(one) * sum(other) / one.len() as f32
}
