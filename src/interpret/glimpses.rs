//! Reads what a thumb, a pen or a crease has left of a given, by the whole givens of the same grid.
//!
//! The model calls a cell hidden if it could be any of several symbols in some typeface. In this
//! grid's one typeface, a part of a symbol often tells it from all the others.

use ndarray::{Array1, s};

use super::beliefs::{Belief, in_alphabet};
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
/// The log-odds of a value: for each unit of the model's own, each spot of it that shows, and all
/// of it showing. They are a seventh less than fits damaged training photos best.
const PER_MODEL: f32 = 0.2;
const PER_SPOT: f32 = 0.1;
const PER_SHARE: f32 = 10.5;
/// Those that a value has beyond the others' mean if it has no example, and those of no value.
const NO_EXAMPLE: f32 = 1.9;
const NO_VALUE: f32 = 2.1;
/// The model rules no value out more firmly than this.
const LEAST_CHANCE: f32 = 1e-5;
/// A glimpse is read if a value has this probability, and all of them together the second.
const LEGIBLE: (f32, f32) = (0.5, 0.98);

/// Gives each hidden cell that shows a part of a symbol its `glimpse`. On a page with entries none
/// gets one, as nothing would say whose the symbol is.
///
/// A cover can also turn a 7 into a fair 1. So a given that is unlike its twins is told what
/// lies `beneath`, if it is covered.
pub fn glimpse(beliefs: &mut [Belief], guesses: &[Guess], symbols: Symbols) {
    let size = beliefs.len().isqrt();
    let by_model = |cell: usize| in_alphabet(&guesses[cell], symbols, size);
    let has_entries = beliefs.iter().any(|belief| belief.entry > 0.5);
    let is_worth_it = |&cell: &usize| match &beliefs[cell] {
        it if it.is_hidden() => !has_entries && by_model(cell).iter().any(|&it| it > SOME_SIGN),
        it => it.given > 0.5 && it.hidden > MAYBE_COVERED && it.oddness > ODD,
    };
    let cells = Vec::from_iter((0..beliefs.len()).filter(is_worth_it));
    if cells.is_empty() || cells.len() as f32 > MOST_CELLS * beliefs.len() as f32 {
        return;
    }
    let examples = Vec::from_iter((1..=size as u8).map(|value| {
        let sure = beliefs.iter().zip(guesses).filter(|it| it.0.given * it.0.chance(value) > SURE);
        Vec::from_iter(sure.take(EXAMPLES).map(|(_, guess)| Spots::of(&guess.glyph)))
    }));
    for cell in cells {
        let own = Spots::of(&guesses[cell].glyph);
        let shown = Vec::from_iter(examples.iter().map(|examples| {
            let remnants = examples.iter().map(|example| own.remnant_of(example));
            let best = remnants.max_by(|a, b| a.spots.total_cmp(&b.spots));
            best.map(|Remnant { spots, share }| PER_SPOT * spots + PER_SHARE * share)
        }));
        let known = shown.iter().flatten();
        let unknown = known.clone().sum::<f32>() / known.count().max(1) as f32 + NO_EXAMPLE;
        let values = shown.iter().zip(by_model(cell));
        let values = values.map(|(shown, chance)| {
            shown.unwrap_or(unknown) + PER_MODEL * (chance + LEAST_CHANCE).ln()
        });
        let odds = Array1::from_iter([NO_VALUE].into_iter().chain(values).map(f32::exp));
        let (chances, belief) = (&odds.slice(s![1..]) / odds.sum(), &mut beliefs[cell]);
        if belief.is_hidden() {
            belief.glimpse = Some(chances);
        } else {
            belief.beneath = Some(chances * belief.hidden);
        }
    }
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
