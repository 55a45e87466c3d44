//! A partly covered cell and a whole symbol in, how much of that symbol shows in the cell out.
//!
//! The two are compared spot by spot, each of three pixels square. A spot under the cover agrees
//! with no symbol, so nothing need be known of where the cover lies.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, Zip, s};

use super::glyph::{Glyph, REACH, WINDOW};
use super::slice::RIM;

/// Spots whose ink varies by much less than this, squared, are flat and agree with nothing.
const FLAT: f32 = 0.002;
/// Two spots count from this likeness, where 1 is for the same edge in the same ink.
const ALIKE: f32 = 0.7;

/// The ink around the middle of a cell, with the mean and the variance of each spot of it.
pub struct Spots {
    ink: Array2<f32>,
    means: Array2<f32>,
    variances: Array2<f32>,
}

/// What shows of a symbol.
#[derive(Clone, Copy, Default)]
pub struct Remnant {
    /// How many spots along its edges, and what share of them.
    pub spots: f32,
    pub share: f32,
}

impl Spots {
    pub fn of(glyph: &Glyph) -> Self {
        let around = RIM - REACH - 1..RIM + WINDOW + REACH + 1;
        let ink = glyph.ink().slice(s![around.clone(), around]).to_owned();
        let means = spot_means(ink.view());
        Self { variances: spot_means(ink.pow2().view()) - means.pow2(), means, ink }
    }

    /// The ink, the means and the variances of a window.
    fn window(&self, (y, x): (usize, usize)) -> [ArrayView2<'_, f32>; 3] {
        [(&self.ink, WINDOW + 2), (&self.means, WINDOW), (&self.variances, WINDOW)]
            .map(|(values, side)| values.slice(s![y..y + side, x..x + side]))
    }

    /// What shows of a `whole` symbol, where it fits best.
    pub fn remnant_of(&self, whole: &Self) -> Remnant {
        let [ink, means, variances] = self.window((REACH, REACH));
        let agreement = |covariance: f32, variances: f32| {
            (covariance / (variances / 2.0 + FLAT) - ALIKE).max(0.0) / (1.0 - ALIKE)
        };
        let at = |shift| {
            let [other_ink, other_means, others] = whole.window(shift);
            let covariances = spot_means((&ink * &other_ink).view()) - &means * &other_means;
            let spots = Zip::from(&covariances).and(variances).and(others);
            (spots.fold(0.0, |sum, &it, own, other| sum + agreement(it, own + other)), others)
        };
        let fits = ndarray::indices((2 * REACH + 1, 2 * REACH + 1)).into_iter().map(at);
        fits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(Remnant::default, |(spots, others)| {
            let all = others.fold(0.0, |sum, &it| sum + agreement(it, 2.0 * it));
            Remnant { spots, share: spots / all.max(1.0) }
        })
    }
}

/// Of a square.
fn spot_means(values: ArrayView2<f32>) -> Array2<f32> {
    let [first, second, third] = [0, 1, 2].map(|start| start..values.nrows() - 2 + start);
    let rows = |range: &Range<usize>| values.slice(s![range.clone(), ..]);
    let sums = &rows(&first) + &rows(&second) + rows(&third);
    let columns = |range: Range<usize>| sums.slice(s![.., range]);
    (&columns(first) + &columns(second) + columns(third)) / 9.0
}
