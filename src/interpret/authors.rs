//! Decides which symbols are the puzzle's and which are a player's.
//!
//! The model tells print from handwriting one cell at a time. A grid knows more: its givens all
//! look alike, and so do its entries. That settles the cells in between.

use std::ops::Range;

use super::beliefs::{Belief, in_alphabet};
use super::traits::{COLOUR, Traits, traits};
use super::twins::{TYPICAL, Twins};
use crate::classify::Guess;
use crate::classify::labels::Ink;
use crate::geometry::quantile;
use crate::sudoku::Symbols;

/// A kind has a look from this many cells.
const MIN_TYPICAL: usize = 4;
/// The most that a cell's look may shift the log-odds of print against handwriting.
const MAX_SHIFT: f32 = 4.5;
/// Pens and pencils are darker than the paper, which the model cannot see: its crops all have dark
/// ink. A plainly light symbol is taken for print with at least this probability.
const LIGHT_PRINT: f32 = 0.99;
/// Each plainly written cell lets the grid shift another this much toward handwriting.
const SHIFT_PER_ENTRY: f32 = 1.5;
/// A grid of mostly written symbols was copied by hand, if it has fewer printed ones than this
/// share of its other cells. No puzzle has so few.
const MAX_PRINT_IN_A_COPY: f32 = 0.2;
/// A grid is symmetric with less than this share of its givens lacking an opposite, and that
/// shifts the log-odds of print by up to this much.
const MAX_LONE_GIVENS: f32 = 0.13;
const SYMMETRY_SHIFT: f32 = 11.0;
/// An entry read with this probability shows that someone has written on the page. Without
/// one, a smudge is this many times likelier than the model thinks.
const PLAINLY_WRITTEN: f32 = 0.9;
const SMUDGE_ODDS: f32 = 30.0;
/// A symbol within these shares of the entries' usual height is this many times likelier to be one.
const USUAL_HEIGHT: Range<f32> = 0.85..1.2;
const SMALL_ENTRY_ODDS: f32 = 8.0;
/// Training shows about so many entries for each cell of pencil marks. A page with more makes an
/// entry likelier in proportion, up to the second factor.
const ENTRIES_PER_NOTE: (f32, f32) = (4.0, 10.0);
/// What looks like a blot is an entry with this probability, which leaves it in doubt, if it is in
/// the player's ink, and the model gives handwriting the second and one value the third.
const BOLD_ENTRY: [f32; 3] = [0.6, 0.03, 0.9];
/// It may also be a given that the pen went over.
const TRACED_GIVEN: f32 = 0.1;
/// An ink is the player's if no trait of its colour is further from theirs than so many spreads.
const SAME_INK: f32 = 3.0;
/// A mark under this share of the givens' usual height is so many times less likely to be one.
const SPECK_HEIGHT: f32 = 0.3;
const SPECK_ODDS: f32 = 5.0;
/// A short mark that is likelier than this to be print may be a digit that the mesh cuts through.
const MAX_SPECK_PRINT: f32 = 0.25;

/// The usual look of a group of cells.
struct Kind {
    middle: Traits,
    spread: Traits,
}

impl Kind {
    fn of(members: &[Traits]) -> Self {
        let median = |of: &dyn Fn(&Traits) -> f32| {
            quantile(&members.iter().map(of).collect::<Vec<_>>(), 0.5)
        };
        let middle: Traits = std::array::from_fn(|k| median(&|traits| traits[k]));
        Self {
            middle,
            spread: std::array::from_fn(|k| {
                (1.5 * median(&|traits| (traits[k] - middle[k]).abs())).max(0.6)
            }),
        }
    }

    /// With heavy tails, as glare or a tint can throw any one trait far off.
    fn log_likelihood(&self, traits: &[f32]) -> f32 {
        let one = |k: usize| {
            -2.5 * (1.0 + ((traits[k] - self.middle[k]) / self.spread[k]).powi(2) / 4.0).ln()
                - self.spread[k].ln()
        };
        (0..traits.len()).map(one).sum()
    }
}

/// Shifts each cell between given and entry by how the rest of the grid looks.
/// A killer needs no givens, so one without print is no copy.
pub fn settle(beliefs: &mut [Belief], guesses: &[Guess], is_caged: bool) {
    for (belief, _) in beliefs.iter_mut().zip(guesses).filter(|it| it.1.look.is_plainly_light()) {
        let filled = belief.filled();
        belief.given = belief.given.max(LIGHT_PRINT * filled);
        belief.entry = (filled - belief.given).max(0.0);
    }
    let twins = Twins::of(beliefs, guesses);
    twins.unmask_casual_print(beliefs);
    let (twin_shifts, symmetry_shifts) = (twins.shifts(beliefs), symmetry_shifts(beliefs));
    let all: Vec<Traits> = guesses.iter().map(|guess| traits(&guess.look)).collect();
    let typical = |chance: fn(&Belief) -> f32| -> Vec<Traits> {
        beliefs
            .iter()
            .zip(&all)
            .filter(|(belief, _)| chance(belief) > TYPICAL)
            .map(|(_, traits)| *traits)
            .collect()
    };
    let (printed, written) = (typical(|belief| belief.given), typical(|belief| belief.entry));
    let others = beliefs.iter().filter(|it| !it.is_hidden() && it.given <= TYPICAL).count();
    let copied = !is_caged
        && written.len() > printed.len()
        && (printed.len() as f32) < MAX_PRINT_IN_A_COPY * others as f32;
    let (print, hand) = (Kind::of(&printed), Kind::of(&written));
    // With too little handwriting to know its look, it is anything unlike the print.
    let unlike_print =
        Kind { middle: print.middle, spread: print.spread.map(|spread| spread * 3.0) };
    let hand = if written.len() < MIN_TYPICAL { &unlike_print } else { &hand };
    // A killer may have so few givens that a neat entry or a pencil mark among them sets their look.
    let is_sparse = is_caged && printed.len() < 2 * MIN_TYPICAL;
    let most_by_look = if is_sparse { 0.0 } else { MAX_SHIFT };
    let noted = guesses.iter().filter(|it| is_sparse && it.ink(Ink::Notes) > TYPICAL).count();
    let rarity = ((printed.len() + 1) as f32 / (written.len() + noted + 1) as f32).ln();
    // A shadow's edge or a tint also makes a given unlike the rest. So the less handwriting
    // there is, the less the grid may overrule the model, and without any it speaks for print.
    let floor = match written.len() {
        0 if rarity > 0.0 => -rarity / 2.0,
        count => -rarity - SHIFT_PER_ENTRY * count as f32,
    };
    for (cell, (belief, traits)) in beliefs.iter_mut().zip(&all).enumerate() {
        let filled = belief.filled();
        // A line through a symbol spoils its weight and its height.
        let traits = if guesses[cell].clutter.is_crossed() { &traits[..COLOUR] } else { traits };
        let by_look = (print.log_likelihood(traits) - hand.log_likelihood(traits))
            .clamp(-MAX_SHIFT, most_by_look);
        let shift = by_look + twin_shifts[cell] + symmetry_shifts[cell];
        let shift = shift.max(floor) + rarity;
        let odds = belief.given * shift.exp();
        belief.given = if copied {
            filled
        } else {
            filled * odds / (odds + belief.entry).max(f32::MIN_POSITIVE)
        };
        belief.entry = filled - belief.given;
    }
    twins.sharpen_givens(beliefs, guesses);
    twins.compare_givens(beliefs);
}

/// Many setters give each clue an opposite. Where they did, the two are givens together or
/// not at all, so what is known of either counts for both.
fn symmetry_shifts(beliefs: &[Belief]) -> Vec<f32> {
    let pairs = || beliefs.iter().zip(beliefs.iter().rev());
    let givens = || pairs().filter(|(belief, _)| belief.given > TYPICAL);
    let givens = || givens().filter(|(_, opposite)| !opposite.is_hidden());
    let lone = givens().filter(|(_, opposite)| opposite.given < 0.5).count();
    let symmetric = (lone as f32) < MAX_LONE_GIVENS * givens().count() as f32;
    let weight = if symmetric { SYMMETRY_SHIFT } else { 0.0 };
    // A hidden cell is as likely a given as not, and the middle one is its own opposite.
    let shift = |(belief, opposite): (&Belief, &Belief)| {
        let given = opposite.given + opposite.hidden / 2.0;
        let log_odds = (given / (1.0 - given).max(f32::EPSILON)).ln();
        if std::ptr::eq(belief, opposite) { 0.0 } else { log_odds.clamp(-weight, weight) }
    };
    pairs().map(shift).collect()
}

/// The median height of the symbols that are typical of a kind, and their number.
fn usual_height(beliefs: &[Belief], guesses: &[Guess], kind: fn(&Belief) -> f32) -> (f32, usize) {
    let typical = beliefs.iter().zip(guesses).filter(|(belief, _)| kind(belief) > TYPICAL);
    let heights: Vec<f32> = typical.map(|(_, guess)| guess.look.height).collect();
    (quantile(&heights, 0.5), heights.len())
}

/// Pencil marks are smaller than the same hand's entries. Where a hand is small, a symbol of
/// its usual height is more likely an entry than the model thinks. So is any on a page that has
/// hardly a pencil mark.
pub fn admit_small_entries(beliefs: &mut [Belief], guesses: &[Guess]) {
    let (usual, count) = usual_height(beliefs, guesses, |belief| belief.entry);
    if count < MIN_TYPICAL {
        return;
    }
    let noted: f32 = guesses.iter().map(|guess| guess.ink(Ink::Notes)).sum();
    let by_page = (count as f32 / noted / ENTRIES_PER_NOTE.0).clamp(1.0, ENTRIES_PER_NOTE.1);
    for (belief, guess) in beliefs.iter_mut().zip(guesses).filter(|(it, _)| !it.is_hidden()) {
        let is_usual = USUAL_HEIGHT.contains(&(guess.look.height / usual));
        let odds = by_page * if is_usual { SMALL_ENTRY_ODDS } else { 1.0 };
        let (notes, written) = (guess.ink(Ink::Notes), guess.ink(Ink::Written));
        let favour = (odds - 1.0) * written;
        belief.entry += notes * favour / (favour + written + notes).max(f32::MIN_POSITIVE);
    }
}

/// A thick pen, or one that went over a symbol twice, makes what the model takes for a blot.
pub fn admit_bold_entries(beliefs: &mut [Belief], guesses: &[Guess], symbols: Symbols) {
    let (size, [entry, written, legible]) = (beliefs.len().isqrt(), BOLD_ENTRY);
    let entries = beliefs.iter().zip(guesses).filter(|(belief, _)| belief.entry > TYPICAL);
    let entries = Vec::from_iter(entries.map(|(_, guess)| traits(&guess.look)));
    if entries.len() < MIN_TYPICAL {
        return;
    }
    let Kind { middle, spread } = Kind::of(&entries);
    for (belief, guess) in beliefs.iter_mut().zip(guesses).filter(|(it, _)| it.is_hidden()) {
        let (values, own) = (in_alphabet(guess, symbols, size), traits(&guess.look));
        if guess.ink(Ink::Written) > written
            && values.iter().any(|&chance| chance > legible)
            && (0..COLOUR).all(|it| (own[it] - middle[it]).abs() < SAME_INK * spread[it])
        {
            (belief.values, belief.entry, belief.given) = (values, entry, TRACED_GIVEN);
            belief.hidden = 1.0 - belief.filled();
        }
    }
}

/// A speck of dirt may look a little like print, but is far shorter.
pub fn discount_specks(beliefs: &mut [Belief], guesses: &[Guess]) {
    let (usual, _) = usual_height(beliefs, guesses, |belief| belief.given);
    for (belief, guess) in beliefs.iter_mut().zip(guesses) {
        if belief.given < MAX_SPECK_PRINT
            && guess.visible == 1.0
            && guess.look.height < SPECK_HEIGHT * usual
        {
            belief.given /= SPECK_ODDS;
        }
    }
}

/// On a page where nothing is plainly written, a cell that might be is more likely a smudge. And
/// a scribble there is no entry that was struck out, so it may hide a given.
pub fn discount_smudges(beliefs: &mut [Belief]) {
    let is_plain =
        |belief: &Belief| belief.ranked(belief.given + belief.entry)[0].1 > PLAINLY_WRITTEN;
    if beliefs.iter().any(|belief| belief.entry > 0.5 && is_plain(belief)) {
        return;
    }
    for belief in beliefs {
        let blank = (1.0 - belief.given - belief.entry).max(0.0);
        let kept = belief.entry / (belief.entry + SMUDGE_ODDS * blank).max(f32::MIN_POSITIVE);
        belief.entry = (belief.entry + blank) * kept;
        belief.hidden += std::mem::take(&mut belief.scribble);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_symmetric_puzzle_a_cell_takes_after_its_opposite_unless_that_is_hidden() {
        let mut beliefs: Vec<Belief> =
            (0..81).map(|cell| Belief::certain(1, cell % 2 == 1, 9)).collect();
        beliefs[0] = Belief { given: 0.99, entry: 0.01, ..Belief::certain(7, true, 9) };
        beliefs[79] = Belief { hidden: 1.0, ..Belief::default() };
        let shifts = symmetry_shifts(&beliefs);
        assert_eq!([shifts[0], shifts[1], shifts[3]], [-SYMMETRY_SHIFT, 0.0, SYMMETRY_SHIFT]);
    }
}
