//! Labelled pages with things lying on them in, the weights that read half-covered givens out.
//!
//! Each value's log-odds are a weighted sum of its evidence, fitted by maximum likelihood.

use std::fs;
use std::path::{Path, PathBuf};

use gridlens::unstable;
use ndarray::{Array1, Array2};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::sets::{self, Label};
use crate::{Outcome, evidence};

const PIECES: [&str; 5] = ["model", "spots", "share", "no_example", "no_value"];
/// The precision of a normal prior on each weight, around 0.
const SHRINKAGE: f64 = 0.1;
const ROUNDS: usize = 400;
const BANDS: [f64; 5] = [0.5, 0.9, 0.99, 0.999, 1.001];

/// One hidden cell: a row of pieces for no value and for each value, and the true row.
struct Case {
    pieces: Array2<f64>,
    truth: usize,
}

impl Case {
    fn chances(&self, weights: &Array1<f64>) -> Array1<f64> {
        let odds = self.pieces.dot(weights).exp();
        &odds / odds.sum()
    }
}

pub fn fit(sets: &[PathBuf], out: &Path) -> Outcome {
    let mut all = Vec::new();
    for set in sets {
        let labels = sets::labels(set)?;
        let pages: Outcome<Vec<_>> = labels.par_iter().map(|label| cases(set, label)).collect();
        all.extend(pages?.into_iter().flatten());
    }
    let weights = regression(&all);
    for band in BANDS.windows(2) {
        let (mut count, mut right) = (0, 0);
        for case in &all {
            for (value, chance) in case.chances(&weights).indexed_iter().skip(1) {
                let is_inside = (band[0]..band[1]).contains(chance);
                count += usize::from(is_inside);
                right += usize::from(is_inside && value == case.truth);
            }
        }
        println!("glimpses from {}: {right} of {count} right", band[0]);
    }
    let rounded = weights.iter().map(|weight| json!((weight * 1000.0).round() / 1000.0));
    let weights: Map<_, _> = PIECES.map(str::to_owned).into_iter().zip(rounded).collect();
    Ok(fs::write(out, format!("{:#}\n", Value::from(weights)))?)
}

fn cases(set: &Path, label: &Label) -> Outcome<Vec<Case>> {
    let mut cases = Vec::new();
    for scan in unstable::page(&fs::read(set.join(&label.file))?)?.scan().unwrap_or_default() {
        let Some(grid) = label.grids.iter().find(|it| evidence::lies_on(scan.reading(), it)) else {
            continue;
        };
        for (cell, values) in unstable::glimpses(&scan) {
            let rows = serde_json::to_value(&values)?;
            let pieces = Array2::from_shape_fn((values.len(), PIECES.len()), |(value, piece)| {
                rows[value][PIECES[piece]].as_f64().unwrap_or_default()
            });
            cases.push(Case { pieces, truth: sets::values(&grid.givens)[cell].into() });
        }
    }
    Ok(cases)
}

/// Newton's steps on one weight at a time.
fn regression(cases: &[Case]) -> Array1<f64> {
    let mut weights = Array1::zeros(PIECES.len());
    for piece in (0..PIECES.len()).cycle().take(ROUNDS * PIECES.len()) {
        let (mut slope, mut curve) = (-SHRINKAGE * weights[piece], SHRINKAGE);
        for case in cases {
            let (chances, values) = (case.chances(&weights), case.pieces.column(piece));
            let expected = chances.dot(&values);
            slope += values[case.truth] - expected;
            curve += chances.dot(&values.pow2()) - expected.powi(2);
        }
        weights[piece] += (slope / curve).clamp(-1.0, 1.0);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_finds_the_weights_that_made_the_cases() {
        let mut random = fastrand::Rng::with_seed(1);
        let weights = ndarray::array![2.0, -1.0, 0.0, 0.5, 1.0];
        let cases = Vec::from_iter((0..2000).map(|_| {
            let pieces = Array2::from_shape_simple_fn((3, PIECES.len()), || 2.0 * random.f64());
            let case = Case { pieces, truth: 0 };
            let (chances, draw) = (case.chances(&weights), random.f64());
            let truth = usize::from(draw > chances[0]) + usize::from(draw > 1.0 - chances[2]);
            Case { truth, ..case }
        }));
        let fitted = regression(&cases);
        assert!((&fitted - &weights).iter().all(|off| off.abs() < 0.25), "{fitted}");
    }
}
