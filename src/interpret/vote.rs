//! Lets the rules vote: tries the likeliest readings of the givens, best first, for one that
//! has exactly one solution, and then for rivals of comparable likelihood with others.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::beliefs::Belief;
use crate::sudoku::{self, Board, Cell, Layout, Limit, Outcome, Rule, Shape};

/// The rules may choose a value only if the model gave it this much chance.
const REAL_CHANCE: f32 = 0.01;
/// A value with this much chance is still heard as a rival.
const FAINT_CHANCE: f32 = 0.0005;
/// The most that all corrections together may cost, in log-likelihood.
pub const MAX_COST: f32 = 9.0;
/// A rival is heard if it costs no more than this above the chosen reading.
pub const RIVAL_MARGIN: f32 = 7.5;
/// Bounds on the work, which keep a hopeless picture quick.
const MAX_READINGS: usize = 4000;
const MAX_SOLVES: usize = 150;
const SOLVER_STEPS: u64 = 20_000;
/// A killer may take a thousand times as long to solve as a classic.
const MAX_SOLVES_OF_A_KILLER: usize = 12;

/// A departure from the model's first choice in one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    value: u8,
    /// Whether the rules may choose it, and not only hear it.
    is_allowed: bool,
    /// The log of how many times less likely it is than the first choice.
    cost: f32,
}

/// A reading that was not chosen.
pub struct Rival {
    pub cost: f32,
    /// The cells in which it differs from the chosen one, with its values.
    pub cells: Vec<(Cell, u8)>,
}

pub struct Vote {
    /// The model's first choices.
    pub first: Board,
    /// The reading chosen: the likeliest that may be the puzzle, or else the first choices.
    pub givens: Board,
    pub outcome: Outcome,
    /// What the corrections cost, in log-likelihood.
    pub cost: f32,
    /// The likeliest reading that may be the puzzle, and has not the chosen one's solution.
    pub rival: Option<Rival>,
    /// The likeliest reading with several solutions, unless the chosen one has several.
    pub loophole: Option<Rival>,
    /// Whether the work ran out with comparable readings untried.
    pub cut_short: bool,
}

/// A reading that was put to the solver.
struct Heard {
    cost: f32,
    givens: Board,
    outcome: Outcome,
    /// Whether it has one solution, or several that a hidden given could narrow to one. No
    /// correction is made to do that in the hidden given's place.
    may_be_the_puzzle: bool,
}

impl Heard {
    fn of(cost: f32, layout: &Layout, givens: Board, beliefs: &[Belief]) -> Self {
        let hides = |(&given, it): (&u8, &Belief)| given == 0 && it.is_hidden_unless_given();
        let outcome = solve(layout, &givens);
        let may_be_the_puzzle = match outcome {
            Outcome::Unique(_) => true,
            Outcome::Multiple(..) => givens.values().iter().zip(beliefs).any(hides),
            _ => false,
        };
        Self { cost, givens, outcome, may_be_the_puzzle }
    }
}

pub fn solve(layout: &Layout, givens: &Board) -> Outcome {
    sudoku::solve(layout, givens, &Limit::steps(SOLVER_STEPS))
}

/// The likeliest given of each cell.
pub fn first_choices(beliefs: &[Belief], shape: Shape) -> Board {
    let mut board = Board::empty(shape);
    for (cell, belief) in shape.cells().zip(beliefs) {
        board.set(cell, belief.ranked(belief.given)[0].0);
    }
    board
}

pub fn vote(beliefs: &[Belief], layout: &Layout) -> Vote {
    let shape = layout.shape();
    let most_solves = if layout.has(Rule::Killer) { MAX_SOLVES_OF_A_KILLER } else { MAX_SOLVES };
    let first = first_choices(beliefs, shape);
    let mut heard = vec![Heard::of(0.0, layout, first.clone(), beliefs)];
    let (mut chosen, mut cut_short) = (heard[0].may_be_the_puzzle.then_some(0), false);
    for (tried, (cost, changes)) in cheapest_first(changes(beliefs, shape)).enumerate() {
        let best = chosen.map(|index: usize| &heard[index]);
        let is_over = |best: &Heard| {
            !matches!(best.outcome, Outcome::Unique(_))
                || cost > best.cost + RIVAL_MARGIN
                || rival(&heard, best).is_some()
        };
        if best.map_or(cost > MAX_COST, is_over) {
            break;
        }
        if tried == MAX_READINGS || heard.len() > most_solves {
            cut_short = true;
            break;
        }
        let mut givens = first.clone();
        changes.iter().for_each(|change| givens.set(change.cell, change.value));
        let is_news = best.is_none_or(|best| could_differ(&givens, best, &heard));
        if !is_news || !layout.conflicts(&givens).is_empty() {
            continue;
        }
        let reading = heard.push_mut(Heard::of(cost, layout, givens, beliefs));
        if changes.iter().all(|change| change.is_allowed) && reading.may_be_the_puzzle {
            chosen.get_or_insert(heard.len() - 1);
        }
    }
    let best = &heard[chosen.unwrap_or(0)];
    let as_rival = |other: &Heard| {
        let differing = shape.cells().filter(|&it| other.givens.get(it) != best.givens.get(it));
        Rival { cost: other.cost, cells: differing.map(|it| (it, other.givens.get(it))).collect() }
    };
    Vote {
        rival: rival(&heard, best).map(as_rival),
        loophole: loophole(&heard).filter(|_| !has_several(best)).map(as_rival),
        first,
        givens: best.givens.clone(),
        outcome: best.outcome.clone(),
        cost: best.cost,
        cut_short,
    }
}

fn has_several(reading: &Heard) -> bool {
    matches!(reading.outcome, Outcome::Multiple(..))
}

fn rival<'a>(heard: &'a [Heard], best: &Heard) -> Option<&'a Heard> {
    heard.iter().find(|it| match (&it.outcome, &best.outcome) {
        (Outcome::Unique(_), _) => it.outcome != best.outcome,
        (_, Outcome::Unique(solution)) => it.may_be_the_puzzle && contradicts(&it.givens, solution),
        _ => false,
    })
}

fn contradicts(givens: &Board, solution: &Board) -> bool {
    givens.filled().any(|(cell, value)| solution.get(cell) != value)
}

fn loophole(heard: &[Heard]) -> Option<&Heard> {
    heard.iter().find(|it| has_several(it))
}

/// Givens that agree with the best reading's solution can only be a loophole, by lacking some.
fn could_differ(givens: &Board, best: &Heard, heard: &[Heard]) -> bool {
    let Outcome::Unique(solution) = &best.outcome else { return true };
    contradicts(givens, solution)
        || (loophole(heard).is_none() && best.givens.filled().any(|it| givens.get(it.0) == 0))
}

/// Every change worth hearing, the cheapest first. A hidden cell has none.
fn changes(beliefs: &[Belief], shape: Shape) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, belief) in shape.cells().zip(beliefs).filter(|(_, it)| !it.is_hidden()) {
        let ranked = belief.ranked(belief.given);
        // What may lie under a cover is heard as a rival, and allows no correction.
        let in_all = |value: u8, chance: f32| match &belief.beneath {
            Some(beneath) if value > 0 => chance + beneath[usize::from(value) - 1],
            _ => chance,
        };
        let heard = ranked[1..].iter().filter(|it| in_all(it.0, it.1) >= FAINT_CHANCE);
        changes.extend(heard.map(|&(value, chance)| {
            // Twins were printed from one type, so one is misread only if all are.
            let is_likely = chance.powi(1 + belief.twins as i32) >= REAL_CHANCE;
            // The picture alone says what is hidden, or any misprint could be called so.
            let is_allowed = is_likely && (value > 0 || !belief.is_hidden_unless_given());
            Change {
                cell,
                value,
                is_allowed,
                cost: (ranked[0].1 / in_all(value, chance)).max(1.0).ln(),
            }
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
