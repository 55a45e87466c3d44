//! Beliefs in, a [`Reading`] out: the givens that the rules chose, the entries as they were
//! written, the cells that are hidden or in doubt, and the status that the score allows.

use super::ballot::Choice;
use super::beliefs::Belief;
use super::evidence::{Claim, Evidence, GridEvidence};
use super::reading::{Correction, Doubt, Reading, Status};
use super::score::{BROKEN, SOLVED, Weights};
use super::suspicion::{self, Suspicion};
use super::vote::Vote;
use crate::sudoku::{Board, Cell, Outcome, Rule, Symbols};

/// A given below this probability is doubtful, unless the solution bears it out.
const SURE_GIVEN: f32 = 0.9;
/// A cell where the solution agrees with the picture is doubtful only below this.
const BORNE_OUT: f32 = 0.6;
/// An entry is called right from this probability, and a mistake only from the higher one:
/// mistakes are rare, so most entries that seem wrong and unclear are misread.
const SURE_ENTRY: f32 = 0.85;
const SURE_MISTAKE: f32 = 0.995;
/// Against a best guess, no more entries than this are called mistakes.
const MAX_MISTAKES_IN_REVIEW: usize = 5;
/// A review names this many cells, if no others are in doubt.
const WEAKEST_NAMED: usize = 3;
/// An alternative is named from this probability.
const WORTH_NAMING: f32 = 0.01;
const MAX_ALTERNATIVES: usize = 3;

/// `grid` is the evidence of the mesh, which the vote completes.
pub fn reading(
    beliefs: &[Belief],
    (choice, vote): &(Choice, Vote),
    symbols: Symbols,
    grid: Option<GridEvidence>,
) -> (Reading, Evidence) {
    let (layout, shape) = (choice.draft.layout.clone(), vote.givens.shape());
    let mut reading = Reading { layout, ..transcribed(vote, beliefs, symbols) };
    let mut suspicion = Suspicion::of(vote, &reading, beliefs);
    let claim = suspicion.claim;
    choice.weigh(&mut suspicion.whole, claim == Claim::Solved);
    let unsolvable = f32::from(claim == Claim::Unsolvable);
    let grid = grid.map(|it| GridEvidence { unsolvable, ..it });
    let evidence = Evidence { grid, claim, verdict: suspicion.whole };
    let score = Weights::shipped().score(&evidence);
    let is_trusted = match vote.outcome {
        Outcome::Unique(_) => score >= SOLVED,
        Outcome::GaveUp => false,
        // Walls and sums that make no puzzle were far more often misread than misprinted.
        _ if choice.is_read() && reading.layout.check().is_err() => false,
        Outcome::Unsolvable if choice.is_read() && reading.layout.has(Rule::Killer) => false,
        _ => score >= BROKEN && reading.hidden.is_empty(),
    };
    let mut doubtful: Vec<Cell> =
        shape.cells().filter(|&it| is_shaky(&reading, it, &beliefs[shape.index(it)])).collect();
    doubtful.extend(&reading.hidden);
    let rivals = vote.rival.iter().filter(|_| !is_trusted).flat_map(|rival| &rival.cells);
    let rivals: Vec<(Cell, u8)> = rivals.copied().collect();
    if !is_trusted {
        (reading.status, reading.two_solutions) = (Status::Review, None);
        doubtful.extend(rivals.iter().map(|rival| rival.0));
    }
    choice.annotate(&mut reading);
    if !is_trusted {
        doubtful.extend(to_look_at(&reading, &doubtful, beliefs, &suspicion));
    }
    doubtful.sort();
    doubtful.dedup();
    let doubt = |cell| {
        let rival = rivals.iter().find(|rival| rival.0 == cell).map(|rival| rival.1);
        doubt(&reading, cell, &beliefs[shape.index(cell)], rival)
    };
    reading.doubtful = doubtful.into_iter().map(doubt).collect();
    (reading, evidence)
}

/// What the cells hold. What is there, and is no given, is an entry.
fn transcribed(vote: &Vote, beliefs: &[Belief], symbols: Symbols) -> Reading {
    let (givens, shape) = (vote.givens.clone(), vote.givens.shape());
    let mut reading = Reading::certain(givens, Board::empty(shape), symbols, vote.outcome.clone());
    for (cell, belief) in shape.cells().zip(beliefs) {
        let (read, used) = (vote.first.get(cell), vote.givens.get(cell));
        if used == 0 && belief.is_hidden_unless_given() {
            reading.hidden.push(cell);
            continue;
        }
        if read != used {
            reading.corrected.push(Correction { cell, read, used });
        }
        if used == 0 && belief.is_written_unless_given() {
            reading.entries.set(cell, belief.value());
        }
    }
    reading
}

/// Whether the picture leaves a cell in doubt, whatever the verdict.
fn is_shaky(reading: &Reading, cell: Cell, belief: &Belief) -> bool {
    let (given, entry) = (reading.givens.get(cell), reading.entries.get(cell));
    let answer = reading.solution.as_ref().map(|solution| solution.get(cell));
    // Whether a right entry is really print changes nothing.
    let shaky_given = answer != Some(entry)
        && belief.chance_if(belief.given, given).min(1.0 - belief.alien)
            < if answer.is_some() { BORNE_OUT } else { SURE_GIVEN };
    let least = match entry {
        0 => BORNE_OUT,
        _ if reading.differs(cell) => SURE_MISTAKE,
        _ => SURE_ENTRY,
    };
    shaky_given
        || belief.glimpse.is_some()
        || (given == 0 && belief.chance_if(belief.filled(), entry) < least)
}

/// The cells that a review should name beside those that are `named`.
fn to_look_at(
    reading: &Reading,
    named: &[Cell],
    beliefs: &[Belief],
    suspicion: &Suspicion,
) -> Vec<Cell> {
    let shape = reading.givens.shape();
    let belief = |cell: Cell| &beliefs[shape.index(cell)];
    let mut cells = suspicion::contested(reading);
    cells.retain(|&cell| belief(cell).chance(reading.givens.get(cell)) < SURE_MISTAKE);
    // Doubts about entries explain no review, unless they may be the givens that are missing.
    let explains = |&cell: &Cell| reading.solution.is_none() || reading.entries.get(cell) == 0;
    if !named.iter().chain(&cells).any(explains) && reading.doubtful_details.is_empty() {
        let trust = |cell: &Cell| {
            Weights::shipped().log_odds(suspicion.claim, &suspicion.cells[shape.index(*cell)])
        };
        let mut open: Vec<Cell> =
            shape.cells().filter(|cell| explains(cell) && !belief(*cell).is_confirmed).collect();
        open.sort_by(|a, b| trust(a).total_cmp(&trust(b)));
        cells.extend(open.into_iter().take(WEAKEST_NAMED));
    }
    // If many entries differ from a best guess, the guess is at least as likely to be at fault.
    let is_blamed = |&cell: &Cell| reading.differs(cell) && !named.contains(&cell);
    let blamed: Vec<Cell> = shape.cells().filter(is_blamed).collect();
    if blamed.len() > MAX_MISTAKES_IN_REVIEW {
        cells.extend(blamed);
    }
    cells
}

fn doubt(reading: &Reading, cell: Cell, belief: &Belief, rival: Option<u8>) -> Doubt {
    let read = reading.givens.get(cell).max(reading.entries.get(cell));
    if reading.hidden.contains(&cell) {
        return Doubt::new(cell, read, 0.0, Vec::new());
    }
    let named = |&(value, chance): &(u8, f32)| {
        value != read && (chance >= WORTH_NAMING || Some(value) == rival)
    };
    let others = belief.ranked(belief.filled()).into_iter().filter(named);
    let alternatives = others.take(MAX_ALTERNATIVES).map(|option| option.0).collect();
    let confidence = belief.chance_if(belief.filled(), read);
    Doubt { cell, read, confidence, alternatives, is_glimpsed: belief.glimpse.is_some() }
}
