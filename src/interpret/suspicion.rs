//! A vote and the beliefs behind it in, the evidence against its verdict out: for the whole grid,
//! and for each cell, so that a review can name the cells that cost it most.

use super::beliefs::Belief;
use super::evidence::{Claim, MANY, VerdictEvidence, doubt};
use super::reading::Reading;
use super::vote::{self, RIVAL_MARGIN, Rival, Vote};
use crate::sudoku::{Cell, Layout, Outcome};

/// A chance of being covered that is far below this counts as none.
const SLIGHT_COVER: f32 = 0.01;
/// So many givens are tried for being pivotal, and the next is taken to be.
const MAX_TRIALS: usize = 4;

pub struct Suspicion {
    pub claim: Claim,
    pub whole: VerdictEvidence,
    /// What each cell would bring against the verdict by itself.
    pub cells: Vec<VerdictEvidence>,
}

impl Suspicion {
    pub fn of(vote: &Vote, reading: &Reading, beliefs: &[Belief]) -> Self {
        let shape = reading.givens.shape();
        let claim = match vote.outcome {
            Outcome::Unique(_) => Claim::Solved,
            Outcome::Multiple(..) => Claim::Multiple,
            Outcome::Unsolvable | Outcome::GaveUp => Claim::Unsolvable,
        };
        let cells: Vec<_> =
            shape.cells().zip(beliefs).map(|(cell, it)| of_cell(reading, cell, it)).collect();
        let worst = |of: fn(&VerdictEvidence) -> f32| cells.iter().map(of).fold(0.0, f32::max);
        let pivotal = |of| worst_pivotal(&reading.layout, vote, &cells, of);
        let nearness = |rival: &Option<Rival>| {
            rival.as_ref().map_or(0.0, |it| (RIVAL_MARGIN + vote.cost - it.cost).max(0.0))
        };
        let is_unconfirmed = |&(cell, _): &(Cell, u8)| !beliefs[shape.index(cell)].is_confirmed;
        let entries = || reading.entries.filled().filter(is_unconfirmed);
        let mistakes = entries().filter(|&(cell, _)| reading.differs(cell)).count();
        let (errors, hidden) =
            (cells.iter().map(|it| it.errors).sum::<f32>(), f32::from(!reading.hidden.is_empty()));
        let contested = contested(reading).into_iter().map(|cell| cells[shape.index(cell)].doubt);
        let whole = VerdictEvidence {
            corrections: (reading.corrected.len() as f32).min(MANY),
            cost: vote.cost,
            rival: nearness(&vote.rival),
            loophole: nearness(&vote.loophole),
            hidden_loophole: hidden * nearness(&vote.loophole),
            cut_short: f32::from(vote.cut_short),
            doubt: doubt(errors),
            errors: errors.min(MANY),
            pivotal_doubt: pivotal(|it| it.doubt),
            oddness: worst(|it| it.oddness),
            pivotal_oddness: pivotal(|it| it.oddness),
            hidden,
            cover: worst(|it| it.cover),
            cut: worst(|it| it.cut),
            gap: worst(|it| it.gap),
            stain: worst(|it| it.stain),
            mistakes: (mistakes as f32).ln_1p(),
            contested: contested.fold(0.0, f32::max),
            entries: f32::from(entries().next().is_some()),
        };
        Self { claim, whole, cells }
    }
}

fn of_cell(reading: &Reading, cell: Cell, belief: &Belief) -> VerdictEvidence {
    if belief.is_confirmed || reading.hidden.contains(&cell) {
        return VerdictEvidence::default();
    }
    let (given, entry) = (reading.givens.get(cell), reading.entries.get(cell));
    let answer = reading.solution.as_ref().map(|solution| solution.get(cell));
    let errors = match (given, answer) {
        // A given that was missed does no harm if it agrees with the solution.
        (0, Some(answer)) => belief.given * (1.0 - belief.chance(answer)),
        (0, None) => belief.given,
        _ => (1.0 - belief.given * belief.chance(given)).max(belief.alien),
    };
    let (doubt, is_empty) = (doubt(errors), given == 0 && entry == 0);
    let if_given = |piece: f32| if given > 0 { piece } else { 0.0 };
    VerdictEvidence {
        doubt,
        errors,
        pivotal_doubt: if_given(doubt),
        oddness: if_given(belief.oddness),
        pivotal_oddness: if_given(belief.oddness),
        cover: ((belief.hidden + belief.foreign + belief.scribble) / SLIGHT_COVER).ln_1p(),
        cut: belief.cut,
        gap: if is_empty { belief.gap } else { 0.0 },
        stain: if is_empty { belief.stain } else { 0.0 },
        entries: f32::from(entry > 0),
        ..VerdictEvidence::default()
    }
}

/// The largest of a piece of evidence among the givens without which the verdict is another.
fn worst_pivotal(
    layout: &Layout,
    vote: &Vote,
    cells: &[VerdictEvidence],
    of: fn(&VerdictEvidence) -> f32,
) -> f32 {
    /// Less than this is not worth a solve.
    const NEGLIGIBLE: f32 = 0.2;
    let shape = vote.givens.shape();
    let mut givens: Vec<(Cell, f32)> =
        vote.givens.filled().map(|(cell, _)| (cell, of(&cells[shape.index(cell)]))).collect();
    givens.sort_by(|a, b| b.1.total_cmp(&a.1));
    let is_pivotal = |cell: Cell| {
        let mut others = vote.givens.clone();
        others.set(cell, 0);
        match vote.outcome {
            Outcome::Unique(_) => !matches!(vote::solve(layout, &others), Outcome::Unique(_)),
            Outcome::Unsolvable => vote::solve(layout, &others) != Outcome::Unsolvable,
            _ => true,
        }
    };
    let counts = |&(tried, (cell, piece)): &(usize, (Cell, f32))| {
        tried == MAX_TRIALS || piece < NEGLIGIBLE || is_pivotal(cell)
    };
    givens.into_iter().enumerate().find(counts).map_or(0.0, |(_, (_, piece))| piece)
}

/// The givens that an entry clashes with. People seldom write a 3 beside a printed 3.
pub fn contested(reading: &Reading) -> Vec<Cell> {
    let mut clashing = reading.layout.conflicts(&reading.position().filled());
    clashing.retain(|&cell| reading.solution.is_some() && reading.givens.get(cell) > 0);
    clashing
}
