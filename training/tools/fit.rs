//! Stored evidence in, the score's weights out, or a table of how well it is calibrated.
//!
//! Each factor is a logistic regression in which no piece of evidence may count for a reading.
//! That keeps the score sane on pages unlike any that it was fitted to.

use std::fs;
use std::path::{Path, PathBuf};

use gridlens::unstable::{BROKEN, Claim, PRESENT, SOLVED, Weights};
use ndarray::{Array1, Array2, Zip};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::Outcome;
use crate::evidence::Case;

/// The precision of a normal prior on each weight, around 0.
const SHRINKAGE: f64 = 0.25;
/// Some weights are raised to these after the fit, in which wrong answers are too rare to show them.
/// They follow from reason: a log-likelihood counts at face value, an entry is a witness against
/// a given, and the missing clue may be among the entries.
const LEAST_IF_SOLVED: [(&str, f64); 2] = [("cost", 1.0), ("contested", 1.1)];
const LEAST_IF_MULTIPLE: [(&str, f64); 1] = [("entries", 4.5)];
/// These are held at or above theirs during the fit, as only variants have the first, and other
/// pieces stand in for the second on classics alone.
const HELD_IF_UNSOLVABLE: [(&str, f64); 2] = [("cost", 1.0), ("pivotal_doubt", 0.55)];
/// The fit ends when a round moves no weight by more than this, or after so many.
const SETTLED: f64 = 1e-5;
const MAX_ROUNDS: usize = 5000;

fn cases(files: &[PathBuf]) -> Outcome<Vec<Case>> {
    let mut cases = Vec::new();
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            cases.push(serde_json::from_str(line)?);
        }
    }
    Ok(cases)
}

pub fn weights(files: &[PathBuf], out: &Path) -> Outcome {
    let cases = cases(files)?;
    let verdict = |claim: Claim, held: &[(&str, f64)], least: &[(&str, f64)]| {
        let cases = cases.iter().filter(|case| case.grid.is_some() && case.evidence.claim == claim);
        factor(cases.map(|case| (case.evidence.verdict, case.is_right)), held, least)
    };
    let grid = |is_solved: bool| {
        let cases = cases.iter().filter(|case| (case.evidence.claim == Claim::Solved) == is_solved);
        factor(cases.map(|case| (case.evidence.grid, case.grid.is_some())), &[], &[])
    };
    let weights = json!({
        "solved_grid": grid(true)?,
        "unsolved_grid": grid(false)?,
        "solved": verdict(Claim::Solved, &[], &LEAST_IF_SOLVED)?,
        "unsolvable": verdict(Claim::Unsolvable, &HELD_IF_UNSOLVABLE, &[])?,
        "multiple": verdict(Claim::Multiple, &[], &LEAST_IF_MULTIPLE)?,
    });
    Ok(fs::write(out, format!("{weights:#}\n"))?)
}

fn factor(
    examples: impl Iterator<Item = (impl Serialize, bool)>,
    held: &[(&str, f64)],
    least: &[(&str, f64)],
) -> Outcome<Value> {
    let (mut rows, mut truths) = (Vec::<Map<String, Value>>::new(), Vec::new());
    for (evidence, is_right) in examples {
        rows.push(serde_json::from_value(serde_json::to_value(evidence)?)?);
        truths.push(f64::from(u8::from(is_right)));
    }
    let names: Vec<&String> = rows.first().ok_or("a factor has no cases")?.keys().collect();
    let pieces = Array2::from_shape_fn((names.len(), rows.len()), |(piece, case)| {
        rows[case][names[piece]].as_f64().unwrap_or_default()
    });
    let truths = Array1::from(truths);
    println!("{} cases, {} of them right", truths.len(), truths.sum());
    let each = |bounds: &[(&str, f64)]| {
        let bound = |name: &&String| bounds.iter().find(|it| it.0 == *name).map_or(0.0, |it| it.1);
        Array1::from_iter(names.iter().map(bound))
    };
    let (odds, mut weights) = regression(&pieces, &truths, &each(held));
    weights.zip_mut_with(&each(least), |weight, least| *weight = weight.max(*least));
    let rounded = |number: f64| json!((number * 1000.0).round().abs() / 1000.0);
    let weights: Map<_, _> = names.into_iter().cloned().zip(weights.mapv(rounded)).collect();
    Ok(json!({ "odds": rounded(odds), "weights": weights }))
}

/// Newton's steps on one number at a time. The pieces are centred, so that a weight's step
/// hardly disturbs the odds.
fn regression(
    pieces: &Array2<f64>,
    truths: &Array1<f64>,
    least: &Array1<f64>,
) -> (f64, Array1<f64>) {
    let (mut odds, mut weights) = (0.0, Array1::<f64>::zeros(pieces.nrows()));
    let mut log_odds = Array1::<f64>::zeros(truths.len());
    for _ in 0..MAX_ROUNDS {
        let mut furthest: f64 = 0.0;
        for ((piece, weight), least) in pieces.outer_iter().zip(&mut weights).zip(least) {
            let chances = log_odds.mapv(|it| 1.0 / (1.0 + (-it).exp()));
            let (errors, curves) = (&chances - truths, chances.mapv(|it| it * (1.0 - it)));
            let middle = curves.dot(&piece) / curves.sum();
            let centred = &piece - middle;
            let step = (errors.dot(&centred) - SHRINKAGE * *weight)
                / (curves.dot(&centred.pow2()) + SHRINKAGE);
            let step = step.clamp(-1.0, 1.0).max(least - *weight);
            let lift = (-errors.sum() / curves.sum()).clamp(-1.0, 1.0) + step * middle;
            Zip::from(&mut log_odds).and(&piece).for_each(|it, piece| *it += lift - step * piece);
            (odds, *weight, furthest) = (odds + lift, *weight + step, furthest.max(step.abs()));
        }
        if furthest < SETTLED {
            break;
        }
    }
    (odds, weights)
}

/// How often each band of the score is right, over the readings that would get a record.
pub fn calibration(files: &[PathBuf], weights: &Path) -> Outcome {
    let weights: Weights = serde_json::from_str(&fs::read_to_string(weights)?)?;
    let mut cases = cases(files)?;
    cases.retain(|case| !case.is_spoilt);
    let (shown, refused): (Vec<_>, Vec<_>) = cases.iter().partition(|case| {
        weights.presence(case.evidence.claim, case.evidence.grid.as_ref()) >= PRESENT
    });
    println!("| Score | Readings | Mean score | Right |\n|---|--:|--:|--:|");
    for band in [0.0, 0.1, 0.3, 0.6, BROKEN, 0.95, SOLVED, 0.999, 1.01].windows(2) {
        let scored = shown.iter().map(|case| (weights.score(&case.evidence), case.is_right));
        let inside: Vec<_> = scored.filter(|it| (band[0]..band[1]).contains(&it.0)).collect();
        let (count, right) = (inside.len(), inside.iter().filter(|it| it.1).count());
        let percent = |sum: f32| 100.0 * sum / count.max(1) as f32;
        println!(
            "| {} to {} | {count} | {:.1}% | {:.1}% |",
            band[0],
            band[1].min(1.0),
            percent(inside.iter().map(|it| it.0).sum()),
            percent(right as f32)
        );
    }
    let on_a_grid = |cases: &[&Case]| cases.iter().filter(|case| case.grid.is_some()).count();
    println!(
        "\n{} of those {} meshes lie on a Sudoku, and {} of the {} that are refused.",
        on_a_grid(&shown),
        shown.len(),
        on_a_grid(&refused),
        refused.len()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_finds_the_weights_that_made_the_cases_and_none_below_zero() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = Array2::from_shape_simple_fn((3, 20_000), || 3.0 * random.f64());
        let log_odds = 4.0 - ndarray::array![2.0, 0.5, -0.2].dot(&pieces);
        let truths = log_odds.mapv(|it: f64| f64::from(random.f64() < 1.0 / (1.0 + (-it).exp())));
        let (odds, weights) = regression(&pieces, &truths, &Array1::zeros(3));
        assert!((odds - 4.3).abs() < 0.2, "{odds}");
        assert!((weights[0] - 2.0).abs() < 0.1 && (weights[1] - 0.5).abs() < 0.1, "{weights}");
        assert_eq!(weights[2], 0.0);
    }
}
