//! Turns the model's guesses into beliefs about values, in the symbols that the page uses.

use ndarray::{Array1, Array2, Array3, s};

use crate::classify::Guess;
use crate::classify::labels::{Ink, symbol_index};
use crate::geometry::quantile;
use crate::locate::inner_sides;
use crate::sudoku::Symbols;

/// The part of the probability of symbols that the grid cannot hold that is spread evenly over
/// those it can. A cell that shows a clear B in a 9x9 grid is thus no sure 8.
const STRAY_SPREAD: f32 = 0.03;
/// What looks foreign in a real Sudoku is a smudge, with a given under it this often.
const SMUDGED_GIVENS: f32 = 0.3;
/// With this chance of being hidden, nothing is made of what shows of a cell.
const HIDDEN: f32 = 0.5;

/// A cover reaches a cell if the lines break off on more than this share of its sides.
const COVERED_GAP: f32 = 0.45;

/// What one cell may hold.
#[derive(Clone, Debug, Default)]
pub struct Belief {
    /// The probability of each value, from 1, if the cell holds one.
    pub values: Array1<f32>,
    /// The probabilities that it shows a given, that it shows an entry, and that it is hidden.
    pub given: f32,
    pub entry: f32,
    pub hidden: f32,
    /// The probabilities that it holds what no Sudoku does, and a symbol that this one lacks.
    pub foreign: f32,
    pub alien: f32,
    /// The probability that it is scribbled over, unless that counts as hidden.
    pub scribble: f32,
    /// The share of its middle that the frame cuts off.
    pub cut: f32,
    /// How far the lines break off around it, and its paper is unlike its neighbours'.
    pub gap: f32,
    pub stain: f32,
    /// How unlike the other print of its value it is, and how many of those are its very image.
    pub oddness: f32,
    pub twins: usize,
    /// If it is hidden but for a part of a symbol, the probability of a given of each value.
    pub glimpse: Option<Array1<f32>>,
    /// If it shows a given, the probability of each value that a cover has made to look so.
    pub beneath: Option<Array1<f32>>,
    /// Whether a person has said what it holds.
    pub is_confirmed: bool,
}

impl Belief {
    pub fn of(guess: &Guess, symbols: Symbols, size: usize) -> Self {
        let (hidden, foreign) = (guess.ink(Ink::Hidden), guess.ink(Ink::Foreign));
        if hidden > HIDDEN {
            return Self::unseen(size, 1.0 - guess.visible);
        }
        let values = in_alphabet(guess, symbols, size);
        let stray = (1.0 - values.sum()).max(0.0);
        let total = 1.0 - stray + stray * STRAY_SPREAD;
        Self {
            values: (values + stray * STRAY_SPREAD / size as f32) / total,
            given: guess.ink(Ink::Printed) + foreign * SMUDGED_GIVENS,
            entry: guess.ink(Ink::Written),
            hidden,
            foreign,
            alien: guess.filled() * stray,
            scribble: guess.ink(Ink::Scribble),
            cut: 1.0 - guess.visible,
            ..Self::default()
        }
    }

    pub fn unseen(size: usize, cut: f32) -> Self {
        let values = Array1::from_elem(size, 1.0 / size as f32);
        Self { values, hidden: 1.0, cut, ..Self::default() }
    }

    /// A cell that is known to hold this value, 0 for none.
    pub fn certain(value: u8, is_given: bool, size: usize) -> Self {
        let filled = f32::from(value > 0);
        Self {
            values: (1..=size).map(|other| f32::from(other == usize::from(value))).collect(),
            given: if is_given { filled } else { 0.0 },
            entry: if is_given { 0.0 } else { filled },
            is_confirmed: true,
            ..Self::default()
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden > HIDDEN
    }

    /// Whether a cell that shows no given is likelier to show an entry than no symbol.
    pub fn is_written_unless_given(&self) -> bool {
        self.entry > 1.0 - self.filled()
    }

    /// Whether a cell that shows no given is likelier to be hidden than anything else.
    pub fn is_hidden_unless_given(&self) -> bool {
        self.hidden > HIDDEN * (1.0 - self.given).max(f32::EPSILON)
    }

    /// The probability of a value from 1, if the cell holds one.
    pub fn chance(&self, value: u8) -> f32 {
        self.values[usize::from(value) - 1]
    }

    /// The probability of a value, or of none for 0, where `filled` is that of any.
    pub fn chance_if(&self, filled: f32, value: u8) -> f32 {
        if value == 0 { (1.0 - filled).max(0.0) } else { filled * self.chance(value) }
    }

    /// The probability that it holds a value, of either kind.
    pub fn filled(&self) -> f32 {
        (self.given + self.entry).min(1.0)
    }

    /// The likeliest value, if the cell holds one.
    pub fn value(&self) -> u8 {
        self.ranked(1.0)[0].0
    }

    /// Each value with its probability, the likeliest first, where `filled` is the probability
    /// that there is one at all; 0 stands for none.
    pub fn ranked(&self, filled: f32) -> Vec<(u8, f32)> {
        let values = (1..).zip(&self.values).map(|(value, chance)| (value, chance * filled));
        let mut ranked: Vec<_> = values.chain([(0, (1.0 - filled).max(0.0))]).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}

/// The inside of a thumb is as smooth as paper. An empty cell beside a hidden one is hidden too,
/// if it has lost its lines.
pub fn spread_covers(beliefs: &mut [Belief], size: usize) {
    let hidden = Vec::from_iter(beliefs.iter().map(Belief::is_hidden));
    for side in inner_sides(size).filter(|side| side.cells.iter().any(|&cell| hidden[cell])) {
        for cell in side.cells {
            let belief = &mut beliefs[cell];
            if belief.gap > COVERED_GAP && belief.filled() < HIDDEN {
                *belief = Belief::unseen(size, belief.cut);
            }
        }
    }
}

/// The model's probability of each value, from 1.
pub fn in_alphabet(guess: &Guess, symbols: Symbols, size: usize) -> Array1<f32> {
    (1..=size as u8)
        .map(|value| symbol_index(&symbols.label(value)).map_or(0.0, |index| guess.symbols[index]))
        .collect()
}

/// The way of writing values that explains the most cells.
pub fn symbols(guesses: &[Guess], size: usize) -> Symbols {
    let explained = |symbols: Symbols| -> f32 {
        guesses.iter().map(|guess| guess.filled() * in_alphabet(guess, symbols, size).sum()).sum()
    };
    let others: &[Symbols] = if size > 9 { &[Symbols::Letters, Symbols::Hex] } else { &[] };
    others.iter().fold(Symbols::Numbers, |best, &other| {
        if explained(other) > explained(best) { other } else { best }
    })
}

/// How unlike that of the cells around it each cell's paper is: the log of the ratio of the two,
/// in the colour in which they differ most.
pub fn stains(guesses: &[Guess], size: usize) -> Array2<f32> {
    /// Keeps the ratio of two blacks near 1, as a share of white.
    const FLOOR: f32 = 0.15;
    let papers = Array3::from_shape_fn((size, size, 3), |(row, column, colour)| {
        (guesses[row * size + column].look.paper[colour] + FLOOR).ln()
    });
    let around = |at: usize| at.saturating_sub(1)..(at + 2).min(size);
    Array2::from_shape_fn((size, size), |(row, column)| {
        let stain = |colour: usize| {
            let near = papers.slice(s![around(row), around(column), colour]);
            let usual = quantile(&near.iter().copied().collect::<Vec<_>>(), 0.5);
            (papers[[row, column, colour]] - usual).abs()
        };
        (0..3).map(stain).fold(0.0, f32::max).min(1.0)
    })
}
