//! A corner of a cell in, what is printed there out: a cage's sum, a KenKen's target, or nothing.

use ndarray::{Array1, Array2, s};

use super::model::{Network, probabilities};
use super::patch;
use crate::geometry::Quad;
use crate::locate::Pose;
use crate::picture::Page;

/// The network's outputs, in order: nothing, a sum or a target; the tens; the ones; the poses.
const KINDS: usize = 3;
const DIGITS: usize = 10;
/// Sums run from 1 to one less than this.
pub const SUMS: usize = DIGITS * DIGITS;
/// Real print is less familiar than rendered, so the scores are divided by this.
const TEMPERATURE: f32 = 1.15;
/// A corner that is read with less than this probability is looked at again, closer.
const SURE: f32 = 0.995;
const ZOOMS: [f32; 2] = [1.15, 1.3];
/// The score for nothing, of a corner in which no sum can stand.
const SURELY_BARE: f32 = 12.0;

/// The network's scores for one corner.
#[derive(Clone)]
pub struct Corner(Array1<f32>);

impl Corner {
    pub(super) fn of(patch: &Array2<f32>) -> Self {
        Self(Network::Sums.outputs(patch))
    }

    /// One that needs no look.
    pub fn bare() -> Self {
        let outputs = KINDS + 2 * DIGITS + Pose::COUNT;
        Self(Array1::from_shape_fn(outputs, |output| SURELY_BARE * f32::from(output == 0)))
    }

    pub fn glimpsed(page: &Page, cell: &Quad, corner: usize) -> Self {
        Self::of(&patch::corner(page, cell, corner, 1.0))
    }

    pub fn read(page: &Page, cell: &Quad, corner: usize) -> Self {
        let first = Self::glimpsed(page, cell, corner);
        if first.chances().into_iter().any(|chance| chance > SURE) {
            return first;
        }
        let looks =
            ZOOMS.map(|zoom| Network::Sums.outputs(&patch::corner(page, cell, corner, zoom)));
        // The first look, which alone is sure to show a large sum whole, has half the say.
        Self(looks.iter().fold(first.0 * 0.5, |sum, look| sum + look * (0.5 / ZOOMS.len() as f32)))
    }

    /// The same corner in two frames, of which the second has this share of the say.
    pub fn pooled(&self, other: &Self, share: f32) -> Self {
        Self(&self.0 + (&other.0 - &self.0) * share)
    }

    fn part<const N: usize>(&self, start: usize) -> [f32; N] {
        probabilities(self.0.slice(s![start..start + N]), TEMPERATURE)
    }

    /// The probabilities of nothing, of a sum and of a target.
    pub fn kinds(&self) -> [f32; KINDS] {
        self.part(0)
    }

    /// The probability that it is an upright label in each pose.
    pub fn poses(&self) -> [f32; Pose::COUNT] {
        self.part(KINDS + 2 * DIGITS)
    }

    /// The probability of each sum. That of 0 is for none.
    pub fn chances(&self) -> [f32; SUMS] {
        let [nothing, ..] = self.kinds();
        let [tens, ones] = [KINDS, KINDS + DIGITS].map(|start| self.part::<DIGITS>(start));
        std::array::from_fn(|sum| match sum {
            0 => nothing,
            _ => (1.0 - nothing) * tens[sum / DIGITS] * ones[sum % DIGITS],
        })
    }

    /// The probability of the likeliest sum, or of a target.
    pub fn legibility(&self) -> f32 {
        self.chances()[1..].iter().copied().fold(self.kinds()[2], f32::max)
    }

    /// The likeliest sum, with its probability.
    pub fn likeliest(&self) -> (usize, f32) {
        self.chances()
            .into_iter()
            .enumerate()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}
