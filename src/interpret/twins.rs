//! Tells print from handwriting by repetition: a printed symbol has twins in its grid.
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
/// The usual difference is taken as at least this, which noise alone can make.
const MIN_DIFFERENCE: f32 = 0.015;
/// The most that likeness may shift the log-odds of print. A smudge also makes a symbol unlike.
const MAX_SHIFT: f32 = 5.0;

/// For each cell with a symbol, the others of its value and how alike they are.
pub struct Twins(Vec<Vec<(usize, f32)>>);

impl Twins {
    pub fn of(beliefs: &[Belief], guesses: &[Guess]) -> Self {
        let filled = |belief: &Belief| belief.seen && belief.given + belief.entry > 0.5;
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
        let printed = |cell: usize| beliefs[cell].given > TYPICAL;
        let difference = |cell: usize| self.best(cell, printed).map(|likeness| 1.0 - likeness);
        let mut usual: Vec<f32> =
            (0..beliefs.len()).filter(|&cell| printed(cell)).filter_map(difference).collect();
        // In a grid with no twins at all, nothing counts as alike.
        let usual = quantile(&mut usual, 0.5).clamp(MIN_DIFFERENCE, 1.0 - TWIN + MIN_DIFFERENCE);
        let shift = |difference: f32| MAX_SHIFT * (EVEN_RATIO * usual / difference.max(1e-4)).ln();
        (0..beliefs.len())
            .map(|cell| difference(cell).map_or(0.0, shift).clamp(-MAX_SHIFT, MAX_SHIFT))
            .collect()
    }
}
