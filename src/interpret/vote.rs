//! Lets the rules vote: tries the likeliest readings of the givens, best first, for one that
//! has exactly one solution, and then for a rival of comparable likelihood with another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::beliefs::Belief;
use crate::sudoku::{self, Board, Cell, Limit, Outcome, Shape};

/// The rules may choose a value only if the model gave it this much chance.
const REAL_CHANCE: f32 = 0.01;
/// A value with this much chance is still heard as a rival.
const FAINT_CHANCE: f32 = 0.0005;
/// The most that all corrections together may cost, in log-likelihood.
const MAX_COST: f32 = 9.0;
/// A rival is comparable if it costs no more than this above the chosen reading.
const RIVAL_MARGIN: f32 = 5.5;
/// Bounds on the work, which keep a hopeless picture quick.
const MAX_READINGS: usize = 4000;
const MAX_SOLVES: usize = 150;
const SOLVER_STEPS: u64 = 20_000;

/// A departure from the model's first choice in one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    value: u8,
    chance: f32,
    /// The log of how many times less likely it is than the first choice.
    cost: f32,
}

pub struct Vote {
    /// The model's first choices.
    pub first: Board,
    /// The reading chosen: the likeliest with one solution, or else the first choices.
    pub givens: Board,
    pub outcome: Outcome,
    /// What the corrections cost, in log-likelihood.
    pub cost: f32,
    /// The cells, and their other values, by which a comparable reading has another solution.
    pub rivals: Vec<(Cell, u8)>,
    /// Whether the work ran out with comparable readings untried.
    pub cut_short: bool,
}

pub fn solve(givens: &Board) -> Outcome {
    sudoku::solve(givens, &Limit::steps(SOLVER_STEPS))
}

/// The likeliest given of each cell.
pub fn first_choices(beliefs: &[Belief], shape: Shape) -> Board {
    let mut board = Board::empty(shape);
    for (cell, belief) in shape.cells().zip(beliefs) {
        board.set(cell, belief.ranked(belief.given)[0].0);
    }
    board
}

pub fn vote(beliefs: &[Belief], shape: Shape) -> Vote {
    let first = first_choices(beliefs, shape);
    let mut vote = Vote {
        givens: first.clone(),
        outcome: solve(&first),
        first,
        cost: 0.0,
        rivals: Vec::new(),
        cut_short: false,
    };
    let mut solves = 0;
    for (tried, (cost, changes)) in cheapest_first(changes(beliefs, shape)).enumerate() {
        let chosen =
            if let Outcome::Unique(solution) = &vote.outcome { Some(solution) } else { None };
        if cost > chosen.map_or(MAX_COST, |_| vote.cost + RIVAL_MARGIN) {
            break;
        }
        if tried == MAX_READINGS || solves == MAX_SOLVES {
            vote.cut_short = true;
            break;
        }
        let mut givens = vote.first.clone();
        changes.iter().for_each(|change| givens.set(change.cell, change.value));
        let worth_solving = match chosen {
            // Givens that agree with the chosen solution cannot have only another.
            Some(solution) => givens.filled().any(|(cell, value)| solution.get(cell) != value),
            None => changes.iter().all(|change| change.chance >= REAL_CHANCE),
        };
        if !worth_solving || !givens.conflicts().is_empty() {
            continue;
        }
        solves += 1;
        match (solve(&givens), chosen) {
            (Outcome::Unique(_), Some(_)) => {
                let differing =
                    shape.cells().filter(|&cell| givens.get(cell) != vote.givens.get(cell));
                vote.rivals = differing.map(|cell| (cell, givens.get(cell))).collect();
                break;
            }
            (outcome @ Outcome::Unique(_), None) => {
                (vote.givens, vote.outcome, vote.cost) = (givens, outcome, cost)
            }
            _ => {}
        }
    }
    vote
}

/// Every change worth hearing, the cheapest first. Nothing is guessed for an unseen cell.
fn changes(beliefs: &[Belief], shape: Shape) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, belief) in shape.cells().zip(beliefs).filter(|(_, belief)| belief.seen) {
        let ranked = belief.ranked(belief.given);
        let heard = ranked[1..].iter().filter(|&&(_, chance)| chance >= FAINT_CHANCE);
        changes.extend(heard.map(|&(value, chance)| Change {
            cell,
            value,
            chance,
            cost: (ranked[0].1 / chance).ln(),
        }));
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes
}

/// The sets of changes that touch no cell twice, in order of their total cost.
///
/// Each set leads to two dearer ones: with the next change added, and with its last change
/// replaced by the next. That reaches every set once.
fn cheapest_first(changes: Vec<Change>) -> impl Iterator<Item = (f32, Vec<Change>)> {
    // Costs are never negative, so their bits sort as they do.
    let entry = |changes: &[Change], set: Vec<usize>| {
        Reverse((set.iter().map(|&k| changes[k].cost).sum::<f32>().to_bits(), set))
    };
    let mut queue: BinaryHeap<_> =
        changes.first().map(|_| entry(&changes, vec![0])).into_iter().collect();
    std::iter::from_fn(move || {
        loop {
            let Reverse((cost, set)) = queue.pop()?;
            let (&last, rest) = set.split_last()?;
            let valid = rest.iter().all(|&other| changes[other].cell != changes[last].cell);
            if last + 1 < changes.len() {
                queue.push(entry(&changes, [rest, &[last + 1]].concat()));
                if valid {
                    queue.push(entry(&changes, [&set[..], &[last + 1]].concat()));
                }
            }
            if valid {
                return Some((f32::from_bits(cost), set.iter().map(|&k| changes[k]).collect()));
            }
        }
    })
}
