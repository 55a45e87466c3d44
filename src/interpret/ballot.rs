//! Drafts of the rules and beliefs about the cells in, the one draft that makes a puzzle out, with
//! the vote on its givens and what speaks against it.

use super::beliefs::Belief;
use super::detail::Detail;
use super::evidence::{VerdictEvidence, doubt};
use super::reading::{Reading, Status};
use super::rules::{Draft, HEARD_IN_FULL, Seen};
use super::vote::{self, MAX_COST, RIVAL_MARGIN, Vote};
use crate::sudoku::{LayoutError, Outcome, Rule};

/// A sum or a wall below this probability is doubtful, and below the second if the puzzle bears
/// it out.
const SURE: f32 = 0.9;
const BORNE_OUT: f32 = 0.3;
/// A review names no more than so many, and this many if no others are in doubt.
const MOST_NAMED: usize = 6;
const WEAKEST_NAMED: usize = 3;
/// Where the rules check a sum or a wall, a misread one gets past them about this often. So this
/// share of the cost of mending one counts against the reading.
const UNCAUGHT: f32 = 0.02;
const MENDING_SHARE: f32 = 0.5;

/// The rules as they were chosen.
#[derive(Clone)]
pub struct Choice {
    pub draft: Draft,
    /// How near another draft comes that has another answer, and where the two differ.
    pub rival: Option<(f32, Vec<Detail>)>,
}

pub fn choose(drafts: &[Draft], beliefs: &[Belief]) -> (Choice, Vote) {
    let mut heard: Vec<(&Draft, Vote)> = Vec::new();
    let cost = |(draft, vote): &(&Draft, Vote)| draft.cost + vote.cost;
    let is_puzzle = |(_, vote): &(&Draft, Vote)| matches!(vote.outcome, Outcome::Unique(_));
    let mut best: Option<usize> = None;
    let first = vote::first_choices(beliefs, drafts[0].layout.shape());
    for (rank, draft) in drafts.iter().enumerate() {
        if best.is_some_and(|best| draft.cost > cost(&heard[best]) + RIVAL_MARGIN) {
            break;
        }
        // Many ways to mend a few faint sums are about as likely, and one solve refutes most.
        let is_refuted = |outcome| matches!(outcome, Outcome::Unsolvable | Outcome::Multiple(..));
        if rank >= HEARD_IN_FULL && is_refuted(vote::solve(&draft.layout, &first)) {
            continue;
        }
        let new = (draft, vote::vote(beliefs, &draft.layout));
        let is_allowed =
            heard.is_empty() || (draft.is_allowed() && draft.cost < drafts[0].cost + MAX_COST);
        if is_allowed && is_puzzle(&new) && best.is_none_or(|best| cost(&new) < cost(&heard[best]))
        {
            best = Some(heard.len());
        }
        heard.push(new);
    }
    let chosen = heard.remove(best.unwrap_or(0));
    let is_rival = |other: &&(&Draft, Vote)| match other.1.outcome {
        Outcome::Unique(_) | Outcome::GaveUp => other.1.outcome != chosen.1.outcome,
        _ => false,
    };
    let rival =
        heard.iter().filter(is_rival).min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|other| {
            let nearness = (RIVAL_MARGIN + cost(&chosen) - cost(other)).max(0.0);
            (nearness, chosen.0.differences(other.0))
        });
    (Choice { draft: chosen.0.clone(), rival }, chosen.1)
}

impl Choice {
    /// Adds what the rules' own reading brings against a verdict.
    pub fn weigh(&self, evidence: &mut VerdictEvidence, is_solved: bool) {
        let Draft { layout, seen, cost } = &self.draft;
        evidence.rival = evidence.rival.max(self.rival.as_ref().map_or(0.0, |rival| rival.0));
        if layout.is_classic() {
            return;
        }
        let is_checked = is_solved && (layout.is_all_caged() || !layout.has(Rule::Killer));
        let errors: f32 = seen.iter().map(|it| 1.0 - it.chance).sum();
        evidence.add_errors(errors * if is_checked { UNCAUGHT } else { 1.0 });
        if is_checked {
            evidence.cost += cost * MENDING_SHARE;
        } else {
            evidence.cost += cost.max(seen.iter().map(|it| -it.chance.ln()).sum());
            // Any sum or wall may be the one that the verdict turns on.
            let worst = seen.iter().map(|it| 1.0 - it.chance).fold(0.0, f32::max);
            evidence.pivotal_doubt = evidence.pivotal_doubt.max(doubt(worst));
        }
    }

    /// Whether the picture leaves any of the rules in doubt.
    pub fn is_read(&self) -> bool {
        !self.draft.seen.is_empty()
    }

    /// Tells a reading which details were corrected, and which to look at.
    pub fn annotate(&self, reading: &mut Reading) {
        let is_solved = reading.status == Status::Solved;
        let mut seen: Vec<&Seen> = self.draft.seen.iter().collect();
        seen.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        let contested = self.rival.iter().filter(|_| !is_solved).flat_map(|rival| &rival.1);
        let is_doubtful = |it: &&&Seen| {
            it.chance < if is_solved { BORNE_OUT } else { SURE }
                || contested.clone().any(|&other| other == it.detail)
        };
        let mut named: Vec<&&Seen> = seen.iter().filter(is_doubtful).take(MOST_NAMED).collect();
        // A flaw in one cage or region names its own place.
        let flaw = reading.layout.check().err();
        let misses_total = matches!(flaw, Some(LayoutError::Total { .. }));
        let is_placed = flaw.is_some() && !misses_total;
        let is_explained = is_placed || !named.is_empty() || !reading.hidden.is_empty();
        if reading.status == Status::Review && !is_explained {
            let place = misses_total.then(|| reading.layout.unbalanced_cells());
            let may_be_wrong = |it: &&&Seen| match (&place, it.detail) {
                (Some(place), Detail::Sum(cell)) => it.used > 0 && place.contains(&cell),
                (Some(_), _) => false,
                (None, _) => it.used > 0,
            };
            named = seen.iter().filter(may_be_wrong).take(WEAKEST_NAMED).collect();
        }
        reading.doubtful_details = named.iter().map(|it| it.doubt()).collect();
        // Without a solution, nothing shows that the rules needed a change.
        let corrections = seen.iter().filter_map(|it| it.correction());
        reading.corrected_details = corrections.filter(|_| reading.solution.is_some()).collect();
        reading.doubtful_details.sort_by_key(|it| it.detail);
        reading.corrected_details.sort_by_key(|it| it.detail);
    }
}

/// Gives a puzzle that has several solutions the diagonal or the hyper rule, if just one of them
/// leaves it one. A page may give that rule in words alone.
pub fn suppose_a_rule(reading: &mut Reading) {
    let mut fitting = [Rule::Diagonal, Rule::Hyper].into_iter().filter_map(|rule| {
        let layout =
            reading.layout.clone().with_rule(rule).ok().filter(|_| !reading.layout.has(rule))?;
        match vote::solve(&layout, &reading.givens) {
            Outcome::Unique(solution) => Some((rule, layout, solution)),
            _ => None,
        }
    });
    if let (Some((rule, layout, solution)), None) = (fitting.next(), fitting.next()) {
        let seen = Seen { chance: 0.0, ..Seen::either(Detail::Rule(rule), -1.0, true) };
        (reading.status, reading.two_solutions) = (Status::Review, None);
        (reading.layout, reading.solution) = (layout, Some(solution));
        reading.doubtful_details.push(seen.doubt());
        reading.corrected_details.extend(seen.correction());
    }
}
