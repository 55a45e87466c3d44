//! Reads what a thumb, a pen or a crease has left of a given, by the whole givens of the same grid.
//!
//! The model calls a cell hidden if it could be any of several symbols in some typeface. In this
//! grid's one typeface, a part of a symbol often tells it from all the others.

use std::sync::LazyLock;

use ndarray::{Array1, s};

use super::beliefs::{Belief, in_alphabet};
use super::evidence::GlimpseEvidence;
use crate::classify::{Guess, Remnant, Spots};
use crate::sudoku::{Board, Symbols};

/// A given is an example of its value from this probability, and so many of each are compared.
const SURE: f32 = 0.99;
const EXAMPLES: usize = 3;
/// Nothing shows of a symbol unless the model gives one this chance.
const SOME_SIGN: f32 = 0.3;
/// A given is looked into from this chance of being hidden, and this oddness.
const MAYBE_COVERED: f32 = 0.02;
const ODD: f32 = 1.5;
/// With more than this share of the cells to look into, no few of them would settle anything.
const MOST_CELLS: f32 = 0.15;
/// The model rules no value out more firmly than this.
const LEAST_CHANCE: f32 = 1e-5;
/// A glimpse is read if a value has this probability, and all of them together the second.
const LEGIBLE: (f32, f32) = (0.5, 0.98);

/// What a unit of each piece adds to the log-odds of a value. `tools fit-glimpses` makes them.
static WEIGHTS: LazyLock<GlimpseEvidence> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../models/glimpses.json")).expect("the weights are whole")
});

/// A cell's index, with the evidence for no value and then for each value.
pub type Glimpse = (usize, Vec<GlimpseEvidence>);

/// Gives each hidden cell that shows a part of a symbol its `glimpse`.
///
/// A cover can also turn a 7 into a fair 1. So a given that is unlike its twins is told what
/// lies `beneath`, if it is covered.
pub fn glimpse(beliefs: &mut [Belief], guesses: &[Guess], symbols: Symbols) {
    for (cell, values) in evidence(beliefs, guesses, symbols) {
        let odds = Array1::from_iter(values.iter().map(|it| WEIGHTS.dot(it).exp()));
        let (chances, belief) = (&odds.slice(s![1..]) / odds.sum(), &mut beliefs[cell]);
        if belief.is_hidden() {
            belief.glimpse = Some(chances);
        } else {
            belief.beneath = Some(chances * belief.hidden);
        }
    }
}

/// The cells worth looking into. On a page with entries no hidden one is, as nothing would say
/// whose its symbol is.
pub fn evidence(beliefs: &[Belief], guesses: &[Guess], symbols: Symbols) -> Vec<Glimpse> {
    let size = beliefs.len().isqrt();
    let by_model = |cell: usize| in_alphabet(&guesses[cell], symbols, size);
    let has_entries = beliefs.iter().any(|belief| belief.entry > 0.5);
    let is_worth_it = |&cell: &usize| match &beliefs[cell] {
        it if it.is_hidden() => !has_entries && by_model(cell).iter().any(|&it| it > SOME_SIGN),
        it => it.given > 0.5 && it.hidden > MAYBE_COVERED && it.oddness > ODD,
    };
    let cells = Vec::from_iter((0..beliefs.len()).filter(is_worth_it));
    if cells.is_empty() || cells.len() as f32 > MOST_CELLS * beliefs.len() as f32 {
        return Vec::new();
    }
    let examples = Vec::from_iter((1..=size as u8).map(|value| {
        let sure = beliefs.iter().zip(guesses).filter(|it| it.0.given * it.0.chance(value) > SURE);
        Vec::from_iter(sure.take(EXAMPLES).map(|(_, guess)| Spots::of(&guess.glyph)))
    }));
    let of_cell =
        |cell: usize| compared(&Spots::of(&guesses[cell].glyph), &examples, by_model(cell));
    cells.into_iter().map(|cell| (cell, of_cell(cell))).collect()
}

fn compared(own: &Spots, examples: &[Vec<Spots>], chances: Array1<f32>) -> Vec<GlimpseEvidence> {
    let shown = Vec::from_iter(examples.iter().map(|examples| {
        let remnants = examples.iter().map(|example| own.remnant_of(example));
        remnants.max_by(|a, b| a.spots.total_cmp(&b.spots))
    }));
    let known = || shown.iter().flatten();
    let mean =
        |of: fn(&Remnant) -> f32| known().map(of).sum::<f32>() / known().count().max(1) as f32;
    let usual = Remnant { spots: mean(|it| it.spots), share: mean(|it| it.share) };
    let values = shown.iter().zip(chances).map(|(shown, chance)| {
        let Remnant { spots, share } = shown.unwrap_or(usual);
        let (model, no_example) = ((chance + LEAST_CHANCE).ln(), f32::from(shown.is_none()));
        GlimpseEvidence { model, spots, share, no_example, no_value: 0.0 }
    });
    [GlimpseEvidence { no_value: 1.0, ..Default::default() }].into_iter().chain(values).collect()
}

/// The beliefs with the legible glimpses taken for givens, but for those that a known `solution`
/// contradicts. `None` if there are none.
pub fn unveiled(beliefs: &[Belief], solution: Option<&Board>) -> Option<Vec<Belief>> {
    let mut unveiled = None;
    for (cell, belief) in beliefs.iter().enumerate() {
        let Some(chances) = &belief.glimpse else { continue };
        let given = chances.sum().min(1.0);
        let read = Belief { values: chances / given, given, hidden: 1.0 - given, ..belief.clone() };
        let fits = solution.is_none_or(|solution| solution.values()[cell] == read.value());
        if fits && read.chance(read.value()) > LEGIBLE.0 && given > LEGIBLE.1 {
            unveiled.get_or_insert_with(|| beliefs.to_vec())[cell] = read;
        }
    }
    unveiled
}
