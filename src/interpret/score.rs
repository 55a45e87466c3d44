//! Evidence in, the probability that a reading is right out: that a Sudoku lies under the mesh,
//! times that its verdict then holds. Each factor is logistic, with weights that
//! `tools fit-score` makes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::evidence::{Claim, Evidence, GridEvidence, VerdictEvidence};
use super::vote::RIVAL_MARGIN;

/// A reading with one solution is `solved` from this score.
pub const SOLVED: f32 = 0.98;
/// One without is blamed on the puzzle from this score. That misleads less than a wrong answer.
pub const BROKEN: f32 = 0.85;
/// A grid gets a record from this probability of being there, however badly it reads.
pub const PRESENT: f32 = 0.4;
/// A rival may be likelier than the models say, by the factor that has this log.
const RIVAL_SLACK: f32 = 0.5;

static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../models/score.json")).expect("the weights are whole")
});

/// The log-odds with nothing amiss, and what a unit of each piece of evidence takes from them.
#[derive(Deserialize)]
struct Factor<E> {
    odds: f32,
    weights: E,
}

#[derive(Deserialize)]
pub struct Weights {
    /// One solution vouches for a mesh, so flaws weigh otherwise with it than without.
    solved_grid: Factor<GridEvidence>,
    unsolved_grid: Factor<GridEvidence>,
    solved: Factor<VerdictEvidence>,
    unsolvable: Factor<VerdictEvidence>,
    multiple: Factor<VerdictEvidence>,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// The probability that the reading is right.
    pub fn score(&self, evidence: &Evidence) -> f32 {
        self.presence(evidence.claim, evidence.grid.as_ref())
            * probability(self.log_odds(evidence.claim, &evidence.verdict))
    }

    /// The probability that a Sudoku lies under the mesh.
    pub fn presence(&self, claim: Claim, grid: Option<&GridEvidence>) -> f32 {
        let factor = if claim == Claim::Solved { &self.solved_grid } else { &self.unsolved_grid };
        grid.map_or(1.0, |grid| probability(factor.odds - factor.weights.dot(grid)))
    }

    /// The log-odds that the verdict holds, if one does.
    pub fn log_odds(&self, claim: Claim, verdict: &VerdictEvidence) -> f32 {
        let factor = match claim {
            Claim::Solved => &self.solved,
            Claim::Unsolvable => &self.unsolvable,
            Claim::Multiple => &self.multiple,
        };
        let fitted = factor.odds - factor.weights.dot(verdict);
        // Whatever the fit says, a verdict is no surer than its lead over a rival.
        let lead = RIVAL_MARGIN - verdict.rival - RIVAL_SLACK;
        if verdict.rival > 0.0 { fitted.min(lead) } else { fitted }
    }
}

/// Evidence that is no number, as from a mesh without area, makes it 0.
fn probability(log_odds: f32) -> f32 {
    (1.0 / (1.0 + (-log_odds).exp())).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_with_nothing_amiss_is_trusted_and_no_evidence_counts_for_it() {
        let (grid, verdict) = (Some(GridEvidence::default()), VerdictEvidence::default());
        for claim in [Claim::Solved, Claim::Unsolvable, Claim::Multiple] {
            let least = if claim == Claim::Solved { SOLVED } else { BROKEN };
            assert!(Weights::shipped().score(&Evidence { grid, claim, verdict }) > least);
        }
        assert!(!include_str!("../../models/score.json").contains(": -"));
    }

    #[test]
    fn nothing_is_solved_beside_a_rival_that_has_a_fiftieth_of_its_chance() {
        let verdict = VerdictEvidence { rival: RIVAL_MARGIN - 50f32.ln(), ..Default::default() };
        let evidence = Evidence { grid: None, claim: Claim::Solved, verdict };
        assert!(Weights::shipped().score(&evidence) < SOLVED);
    }
}
