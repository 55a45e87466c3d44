//! A printed symbol has twins in its grid. They tell print from handwriting, and a 1 from a 7.
//!
//! The figures are likenesses of real photos' cells. Printed twins have about 0.97, and seldom
//! under 0.9. Two digits by one hand seldom pass 0.94, nor a written and a printed one 0.85.

use super::beliefs::Belief;
use crate::classify::Guess;
use crate::geometry::quantile;

/// A cell counts as printed, or as written, from this probability.
pub const TYPICAL: f32 = 0.8;
/// Symbols at least this alike came from one typeface, and those under the second did not.
const TWIN: f32 = 0.965;
const UNLIKE: f32 = 0.88;
/// A symbol that differs from the printed ones of its value so many times more than they
/// usually do from each other is as likely written as printed.
const EVEN_RATIO: f32 = 4.0;
/// Bounds on the usual difference. Noise alone makes the first; beyond the second, the grid
/// has no twins to go by.
const USUAL_DIFFERENCE: (f32, f32) = (0.015, 0.05);
/// The most that likeness may shift the log-odds of print. A smudge also makes a symbol unlike.
const MAX_SHIFT: f32 = 5.0;
/// A given is an example of its value from this probability.
const SURE: f32 = 0.998;
/// Likeness counts this much toward a value: the model has seen the same pixels already.
const VALUE_WEIGHT: f32 = 0.5;
/// It counts this much for a symbol with a twin, which is thus unharmed: if it is unlike the sure
/// 7s, then it is no 7.
const TWINNED_WEIGHT: f32 = 1.5;
/// The oddness of the only given of its value, which nothing vouches for, and the most of any.
const LONE_ODDNESS: f32 = 0.7;
const MAX_ODDNESS: f32 = 3.0;

/// For each cell with a symbol, the others of its value and how alike they are.
pub struct Twins(Vec<Vec<(usize, f32)>>);

impl Twins {
    pub fn of(beliefs: &[Belief], guesses: &[Guess]) -> Self {
        let filled = |belief: &Belief| belief.filled() > 0.5;
        let values: Vec<_> =
            beliefs.iter().map(|belief| filled(belief).then(|| belief.value())).collect();
        let mut peers = vec![Vec::new(); beliefs.len()];
        for (cell, value) in values.iter().enumerate().filter(|(_, value)| value.is_some()) {
            for other in (0..cell).filter(|&other| values[other] == *value) {
                let likeness = guesses[cell].glyph.likeness(&guesses[other].glyph);
                peers[cell].push((other, likeness));
                peers[other].push((cell, likeness));
            }
        }
        Self(peers)
    }

    fn best(&self, cell: usize, among: impl Fn(usize) -> bool) -> Option<f32> {
        self.0[cell].iter().filter(|peer| among(peer.0)).map(|peer| peer.1).reduce(f32::max)
    }

    /// Some typefaces imitate handwriting. If most of what looks written has a twin, and no
    /// other print of its value, then that is the grid's print.
    pub fn unmask_casual_print(&self, beliefs: &mut [Belief]) {
        let printed = |cell: usize| beliefs[cell].given > TYPICAL;
        let paired = |cell: &usize| !self.0[*cell].is_empty() && !printed(*cell);
        let (twinned, single): (Vec<usize>, Vec<usize>) =
            (0..beliefs.len()).filter(paired).partition(|&cell| {
                self.best(cell, |_| true) >= Some(TWIN)
                    && self.best(cell, printed).is_none_or(|likeness| likeness > UNLIKE)
            });
        if twinned.len() <= single.len() {
            return;
        }
        for (cell, belief) in beliefs.iter_mut().enumerate() {
            // The model's opinion of the rest says little here: they are left to their look.
            let filled = belief.given + belief.entry;
            belief.given =
                belief.given.max(filled * if twinned.contains(&cell) { 0.999 } else { 0.5 });
            belief.entry = filled - belief.given;
        }
    }

    /// For each cell, what its likeness to the printed ones adds to the log-odds of print.
    pub fn shifts(&self, beliefs: &[Belief]) -> Vec<f32> {
        let (usual, printed) =
            (self.usual_difference(beliefs), |cell: usize| beliefs[cell].given > TYPICAL);
        // Two neat entries that pass for print must not vouch for each other against the rest.
        let shift = |peers: &Vec<(usize, f32)>| {
            let likenesses = Vec::from_iter(peers.iter().filter(|it| printed(it.0)).map(|it| it.1));
            if likenesses.is_empty() { 0.0 } else { shift(quantile(&likenesses, 0.6), usual) }
        };
        self.0.iter().map(shift).collect()
    }

    /// Weighs the values that an unsure given may have by its likeness to the sure ones of each.
    pub fn sharpen_givens(&self, beliefs: &mut [Belief], guesses: &[Guess]) {
        let usual = self.usual_difference(beliefs);
        let is_sure = |belief: &Belief| belief.values.iter().any(|&chance| chance > SURE);
        let (sure, unsure): (Vec<usize>, Vec<usize>) = (0..beliefs.len())
            .filter(|&cell| beliefs[cell].given > TYPICAL)
            .partition(|&cell| is_sure(&beliefs[cell]));
        let examples: Vec<_> =
            sure.iter().map(|&cell| (beliefs[cell].value(), &guesses[cell].glyph)).collect();
        for cell in unsure {
            let shift_of = |value: u8| {
                let alike = examples.iter().filter(|example| example.0 == value);
                let likenesses = alike.map(|example| guesses[cell].glyph.likeness(example.1));
                likenesses.reduce(f32::max).map(|likeness| shift(likeness, usual))
            };
            let is_twinned = self.best(cell, |_| true) >= Some(TWIN);
            let weight = if is_twinned { TWINNED_WEIGHT } else { VALUE_WEIGHT };
            let (likeliest, values) = (beliefs[cell].value(), &mut beliefs[cell].values);
            let shifts: Vec<Option<f32>> = (1..=values.len() as u8).map(shift_of).collect();
            // The likeliest value must not lose for being the only one of its kind. Nor may it
            // gain much: a warped symbol is unlike every other.
            let best = shifts.iter().flatten().copied().fold(0.0, f32::max);
            for ((value, chance), shift) in (1..).zip(values.iter_mut()).zip(shifts) {
                let unmatched = if value == likeliest { best } else { 0.0 };
                *chance *= (weight * shift.unwrap_or(unmatched)).exp();
            }
            *values /= values.sum();
        }
    }

    /// Says of each symbol how it compares with the givens that the model took for its like.
    pub fn compare_givens(&self, beliefs: &mut [Belief]) {
        let usual = self.usual_difference(beliefs);
        let is_given: Vec<bool> = beliefs.iter().map(|belief| belief.given > 0.5).collect();
        for (cell, belief) in beliefs.iter_mut().enumerate() {
            let oddness = |likeness: f32| ((1.0 - likeness) / usual).max(1.0).ln().min(MAX_ODDNESS);
            belief.oddness = self.best(cell, |other| is_given[other]).map_or(LONE_ODDNESS, oddness);
            let is_twin = |&&(other, likeness): &&(usize, f32)| is_given[other] && likeness >= TWIN;
            belief.twins = self.0[cell].iter().filter(is_twin).count();
        }
    }

    /// How far this grid's printed twins fall short of a likeness of 1.
    fn usual_difference(&self, beliefs: &[Belief]) -> f32 {
        let printed = |cell: usize| beliefs[cell].given > TYPICAL;
        let twins = (0..beliefs.len()).filter(|&cell| printed(cell));
        let likenesses: Vec<f32> = twins.filter_map(|cell| self.best(cell, printed)).collect();
        (1.0 - quantile(&likenesses, 0.5)).clamp(USUAL_DIFFERENCE.0, USUAL_DIFFERENCE.1)
    }
}

/// The log-odds that two symbols of this likeness are twins.
fn shift(likeness: f32, usual_difference: f32) -> f32 {
    let ratio = (1.0 - likeness).max(f32::EPSILON) / usual_difference;
    MAX_SHIFT * (EVEN_RATIO / ratio).ln().clamp(-1.0, 1.0)
}
