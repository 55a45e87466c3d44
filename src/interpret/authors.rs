//! Decides which symbols are the puzzle's and which are a player's.
//!
//! The model tells print from handwriting one cell at a time. A grid knows more: its givens all
//! look alike, and so do its entries. That settles the cells in between, and parts two inks of
//! one kind, such as an app's black and blue.

use super::beliefs::Belief;
use super::twins::{TYPICAL, Twins};
use crate::classify::{Guess, Look};
use crate::geometry::quantile;

/// How a symbol looks, in numbers that the light on the page changes little: two of hue, then
/// darkness, weight and height. Each is in units of how much it varies within one ink.
type Traits = [f32; 5];
const HUE_UNIT: f32 = 0.035;
const DARKNESS_UNIT: f32 = 0.07;
const WEIGHT_UNIT: f32 = 0.008;
const HEIGHT_UNIT: f32 = 0.04;

/// A kind has a look from this many cells.
const MIN_TYPICAL: usize = 4;
/// The most that a cell's look may shift the log-odds of print against handwriting.
const MAX_SHIFT: f32 = 6.0;
/// A grid with fewer printed symbols than this share of its written ones was copied by hand.
const MAX_PRINT_IN_A_COPY: f32 = 0.2;

fn traits(look: &Look) -> Traits {
    let dark_theme = look.ink.iter().sum::<f32>() > look.paper.iter().sum::<f32>();
    let ink = if dark_theme {
        look.ink.map(|level| 1.0 - level)
    } else {
        [0, 1, 2].map(|k| (look.ink[k] + 0.05) / (look.paper[k] + 0.05))
    };
    let [red, green, blue] = ink;
    [
        (blue - red) / HUE_UNIT,
        (green - (red + blue) / 2.0) / HUE_UNIT,
        (red + green + blue) / 3.0 / DARKNESS_UNIT,
        look.weight / WEIGHT_UNIT,
        look.height / HEIGHT_UNIT,
    ]
}

/// The usual look of a group of cells.
struct Kind {
    middle: Traits,
    spread: Traits,
}

impl Kind {
    fn of(members: &[Traits]) -> Self {
        let median = |of: &dyn Fn(&Traits) -> f32| {
            quantile(&mut members.iter().map(of).collect::<Vec<_>>(), 0.5)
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
    fn log_likelihood(&self, traits: &Traits) -> f32 {
        let one = |k: usize| {
            -2.5 * (1.0 + ((traits[k] - self.middle[k]) / self.spread[k]).powi(2) / 4.0).ln()
                - self.spread[k].ln()
        };
        (0..traits.len()).map(one).sum()
    }
}

/// Shifts each cell between given and entry by how the rest of the grid looks.
pub fn settle(beliefs: &mut [Belief], guesses: &[Guess]) {
    let twins = Twins::of(beliefs, guesses);
    twins.unmask_casual_print(beliefs);
    let twin_shifts = twins.shifts(beliefs);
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
    let copied = (printed.len() as f32) < MAX_PRINT_IN_A_COPY * written.len() as f32;
    let (print, hand) = (Kind::of(&printed), Kind::of(&written));
    // With too little handwriting to know its look, it is anything unlike the print.
    let unlike_print =
        Kind { middle: print.middle, spread: print.spread.map(|spread| spread * 3.0) };
    let hand = if written.len() < MIN_TYPICAL { &unlike_print } else { &hand };
    let rarity = ((printed.len() + 1) as f32 / (written.len() + 1) as f32).ln();
    for ((belief, traits), twin_shift) in beliefs.iter_mut().zip(&all).zip(twin_shifts) {
        let filled = (belief.given + belief.entry).min(1.0);
        let shift = (print.log_likelihood(traits) - hand.log_likelihood(traits))
            .clamp(-MAX_SHIFT, MAX_SHIFT)
            + twin_shift
            + rarity;
        let odds = belief.given * shift.exp();
        belief.given = if copied {
            filled
        } else {
            filled * odds / (odds + belief.entry).max(f32::MIN_POSITIVE)
        };
        belief.entry = filled - belief.given;
    }
}

/// Two inks are apart if a gap this wide, in a trait's units, has no symbol in it.
const MIN_GAP: f32 = 2.0;
/// An 8 weighs more than a 7 of the same face, which narrows the gap between bold and regular.
/// So the narrowest gap will do if so many values each show the second gap by themselves.
const NARROWEST_GAP: f32 = 0.5;
const MIN_VALUES_APART: usize = 3;
const GAP_IN_A_VALUE: f32 = 1.5;
/// Light changes darkness and weight over a whole region. Two inks are mingled instead:
/// at least this share of the rarer one's symbols have the other as their nearest neighbour.
const MIN_MINGLING: f32 = 0.35;

/// The ways to part the givens into two inks, each as the cells that would be a player's.
/// The puzzle's own ink is the plainer: the greyer, the darker or the bolder.
pub fn second_inks(beliefs: &[Belief], guesses: &[Guess]) -> Vec<Vec<usize>> {
    let size = beliefs.len().isqrt();
    let givens: Vec<usize> = (0..beliefs.len()).filter(|&cell| beliefs[cell].given > 0.5).collect();
    let all: Vec<Traits> = guesses.iter().map(|guess| traits(&guess.look)).collect();
    let fanciness: [fn(&Traits) -> f32; 3] =
        [|traits| traits[0].hypot(traits[1]), |traits| traits[2], |traits| -traits[3]];
    let mut partings = Vec::new();
    for (way, fanciness) in fanciness.into_iter().enumerate() {
        let mut order = givens.clone();
        order.sort_by(|&a, &b| fanciness(&all[a]).total_cmp(&fanciness(&all[b])));
        let apart = |low: usize, high: usize| fanciness(&all[high]) - fanciness(&all[low]);
        for cut in (1..order.len()).filter(|&cut| apart(order[cut - 1], order[cut]) > NARROWEST_GAP)
        {
            let (plain, fancy) = order.split_at(cut);
            let is_apart = |value: &u8| {
                let holds = |cell: &&usize| beliefs[**cell].value() == *value;
                let nearest = plain.iter().rfind(holds).zip(fancy.iter().find(holds));
                nearest.is_some_and(|(&low, &high)| apart(low, high) > GAP_IN_A_VALUE)
            };
            let distinct = apart(plain[cut - 1], fancy[0]) > MIN_GAP
                || (1..=size as u8).filter(is_apart).count() >= MIN_VALUES_APART;
            // An app lights up every 5 when one is selected: that is no second ink.
            let one_value = fancy.len() > 1
                && fancy.iter().all(|&cell| beliefs[cell].value() == beliefs[fancy[0]].value());
            let enough = if way == 0 { 1 } else { MIN_TYPICAL };
            if distinct
                && fancy.len() >= enough
                && !one_value
                && mingling(plain, fancy, size) >= MIN_MINGLING
            {
                partings.push(fancy.to_vec());
            }
        }
    }
    partings
}

fn mingling(one: &[usize], other: &[usize], size: usize) -> f32 {
    let (few, many) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let nearest = |cell: usize, group: &[usize]| {
        let distance =
            |&to: &usize| (cell / size).abs_diff(to / size) + (cell % size).abs_diff(to % size);
        group.iter().map(distance).filter(|&distance| distance > 0).min().unwrap_or(usize::MAX)
    };
    few.iter().filter(|&&cell| nearest(cell, many) <= nearest(cell, few)).count() as f32
        / few.len() as f32
}
