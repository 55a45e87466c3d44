//! Finds two inks of one kind in a grid, such as an app's black and blue, or bold and regular.

use super::beliefs::Belief;
use super::traits::{colourfulness, faintness, traits};
use crate::classify::{Guess, Look};

/// A second ink needs this many symbols, unless its hue differs by this many units, which is
/// more than a tinted cell can cause.
const MIN_UNCOLOURED: usize = 4;
const PLAIN_COLOUR: f32 = 4.0;
/// An ink with so much colour is a player's even by itself. Some apps' givens are navy.
const PLAYERS_COLOUR: f32 = 10.0;
/// Two inks are apart if a gap this wide, in a trait's units, has no symbol in it.
const MIN_GAP: f32 = 2.0;
/// An 8 weighs more than a 7 of the same face, which narrows the gap between bold and regular.
/// So the narrowest gap will do if so many values each show the second gap by themselves.
const NARROWEST_GAP: f32 = 0.5;
const MIN_VALUES_APART: usize = 3;
const GAP_IN_A_VALUE: f32 = 1.5;
/// A faint face varies by less than this share of how far it lies from the bold one.
const MAX_FAINT_SPREAD: f32 = 0.75;
/// It has at least this share of the symbols. Worn print has a few faint ones too.
const MIN_FAINT_SHARE: f32 = 0.2;
/// A gap is wide from this share of the widest.
const WIDE_SHARE: f32 = 0.5;
/// Light changes darkness and weight over a whole region. Two inks are mingled instead:
/// at least this share of the rarer one's symbols have the other as their nearest neighbour.
const MIN_MINGLING: f32 = 0.35;

/// How a player's ink may differ from the puzzle's.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Colour,
    Lightness,
    Thinness,
    /// Lighter and thinner together, which is how a thin face looks once it is a little blurred.
    Faintness,
}

impl Way {
    fn fanciness(self, look: &Look) -> f32 {
        match self {
            Self::Colour => colourfulness(look),
            Self::Lightness => traits(look)[2],
            Self::Thinness => -traits(look)[3],
            Self::Faintness => faintness(look),
        }
    }
}

/// The ways to part the givens into two inks, each as the cells that would be a player's.
/// The puzzle's own ink is the plainer: the greyer, the darker or the bolder.
/// Only a plain difference of hue counts, unless the rules `would_object` to a wrong parting.
pub fn second_inks(beliefs: &[Belief], guesses: &[Guess], would_object: bool) -> Vec<Vec<usize>> {
    let size = beliefs.len().isqrt();
    let givens: Vec<usize> = (0..beliefs.len()).filter(|&cell| beliefs[cell].given > 0.5).collect();
    let mut partings = Vec::new();
    for way in [Way::Colour, Way::Lightness, Way::Thinness, Way::Faintness] {
        let all: Vec<f32> = guesses.iter().map(|guess| way.fanciness(&guess.look)).collect();
        let mut order = givens.clone();
        order.sort_by(|&a, &b| all[a].total_cmp(&all[b]));
        let apart = |low: usize, high: usize| all[high] - all[low];
        let gap = |cut: usize| apart(order[cut - 1], order[cut]);
        let widest = (1..order.len()).map(gap).fold(0.0, f32::max);
        let mut cuts: Vec<usize> =
            (1..order.len()).filter(|&cut| gap(cut) > NARROWEST_GAP).collect();
        // A highlighted given also stands a little apart, so the wide gaps go first.
        cuts.sort_by_key(|&cut| gap(cut) < WIDE_SHARE * widest);
        for cut in cuts {
            let (plain, fancy) = order.split_at(cut);
            let is_apart = |value: &u8| {
                let holds = |cell: &&usize| beliefs[**cell].value() == *value;
                let nearest = plain.iter().rfind(holds).zip(fancy.iter().find(holds));
                nearest.is_some_and(|(&low, &high)| apart(low, high) > GAP_IN_A_VALUE)
            };
            let values_apart = (1..=size as u8).filter(is_apart).count() >= MIN_VALUES_APART;
            // Glare and blur fade some symbols too, but each by another amount. In one ink, only
            // a few are odd.
            let odd = fancy.len() / 8;
            let spread = apart(fancy[odd], fancy[fancy.len() - 1 - odd]);
            let distinct = match way {
                Way::Lightness => gap(cut) > MIN_GAP.max(spread),
                Way::Faintness => {
                    let distance = apart(plain[plain.len() / 2], fancy[fancy.len() / 2]);
                    gap(cut) >= widest.max(GAP_IN_A_VALUE)
                        && values_apart
                        && spread < MAX_FAINT_SPREAD * distance
                        && fancy.len() as f32 >= MIN_FAINT_SHARE * order.len() as f32
                }
                Way::Colour | Way::Thinness => gap(cut) > MIN_GAP || values_apart,
            };
            // An app lights up every 5 when one is selected: that is no second ink.
            let one_value = fancy.len() > 1
                && fancy.iter().all(|&cell| beliefs[cell].value() == beliefs[fancy[0]].value());
            let coloured = way == Way::Colour && gap(cut) > PLAIN_COLOUR;
            if distinct
                && (coloured || (would_object && fancy.len() >= MIN_UNCOLOURED))
                && !one_value
                && mingling(plain, fancy, size) >= MIN_MINGLING
            {
                partings.push(fancy.to_vec());
            }
        }
    }
    // A killer needs no givens.
    let is_coloured = |&cell: &usize| colourfulness(&guesses[cell].look) > PLAYERS_COLOUR;
    if !givens.is_empty() && givens.iter().all(is_coloured) {
        partings.push(givens);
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
