//! A corner of a cell in, what is printed there out: a cage's sum, a KenKen's target, or nothing.
//! The corners of a grid also tell which way is up, where it has no digits to do so.

use ndarray::{Array1, s};

use super::model::{Network, probabilities};
use super::{patch, upright};
use crate::geometry::Quad;
use crate::locate::{Mesh, Pose};
use crate::picture::Page;

/// The network's outputs, in order: nothing, a sum or a target; the tens; the ones; the poses.
const KINDS: usize = 3;
const DIGITS: usize = 10;
/// Sums run from 1 to one less than this.
pub const SUMS: usize = DIGITS * DIGITS;
/// Real print is less familiar than rendered, so the scores are divided by this.
const TEMPERATURE: f32 = 1.15;
/// A corner that is read with less than this probability is looked at again, closer.
const SURE: f32 = 0.995;
const ZOOMS: [f32; 2] = [1.15, 1.3];

/// A corner counts as labelled from this probability, and a grid with so many such corners.
const LABELLED: f32 = 0.85;
const ENOUGH_LABELS: usize = 3;
/// No other corner is tried if the labels in one have this probability, on the whole.
const PLAINLY_LABELLED: f32 = 0.985;
/// A corner is given up after so many cells without a label, and after so many in all.
const MAX_PROBES: [usize; 2] = [14, 36];
/// Labels are shown to the network until one pose leads by this much, in log-likelihood.
const DECISIVE_LEAD: f32 = 16.0;
/// No one label may count against a pose by more than this probability implies.
const FLOOR: f32 = 0.01;
/// The network leans toward upright by about these odds more than photos do.
const UPRIGHT_ODDS: f32 = 8.0;
/// Most puzzles have their sums at the top left, by this much in log-likelihood.
const TOP_LEFT_BONUS: f32 = 2.0;
/// Cells are probed this many apart, which divides no grid's number of cells.
const STRIDE: usize = 7;

/// The network's scores for one corner.
#[derive(Clone)]
pub struct Corner(Array1<f32>);

impl Corner {
    pub fn glimpsed(page: &Page, cell: &Quad, corner: usize) -> Self {
        Self(Network::Sums.outputs(&patch::corner(page, cell, corner, 1.0)))
    }

    pub fn read(page: &Page, cell: &Quad, corner: usize) -> Self {
        let first = Self::glimpsed(page, cell, corner);
        if first.chances().into_iter().any(|chance| chance > SURE) {
            return first;
        }
        let looks =
            ZOOMS.map(|zoom| Network::Sums.outputs(&patch::corner(page, cell, corner, zoom)));
        // The first look, which alone is sure to show a large sum whole, has half the say.
        Self(looks.iter().fold(first.0 * 0.5, |sum, look| sum + look * (0.5 / ZOOMS.len() as f32)))
    }

    /// The same corner in two frames, of which the second has this share of the say.
    pub fn pooled(&self, other: &Self, share: f32) -> Self {
        Self(&self.0 + (&other.0 - &self.0) * share)
    }

    fn part<const N: usize>(&self, start: usize) -> [f32; N] {
        probabilities(self.0.slice(s![start..start + N]), TEMPERATURE)
    }

    /// The probability of each sum. That of 0 is for none.
    pub fn chances(&self) -> [f32; SUMS] {
        let [nothing, ..] = self.part::<KINDS>(0);
        let [tens, ones] = [KINDS, KINDS + DIGITS].map(|start| self.part::<DIGITS>(start));
        std::array::from_fn(|sum| match sum {
            0 => nothing,
            _ => (1.0 - nothing) * tens[sum / DIGITS] * ones[sum % DIGITS],
        })
    }

    /// The likeliest sum, with its probability.
    pub fn likeliest(&self) -> (usize, f32) {
        self.chances()
            .into_iter()
            .enumerate()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}

/// How a grid's labels lie.
pub struct Stance {
    /// What turns the mesh upright, and the corner in which they then stand.
    pub pose: Pose,
    pub corner: usize,
    /// Whether most have a sign, as a KenKen's do.
    pub are_targets: bool,
    /// The mean probability that they are labels, and not a bit of an outline.
    plainness: f32,
}

/// `None` if the cells have no labels in their corners.
pub fn stance(page: &Page, mesh: &Mesh) -> Option<Stance> {
    let prior = |pose: &Pose| upright::prior(&mesh.posed(*pose));
    let as_shot = Pose::all().max_by(|a, b| prior(a).total_cmp(&prior(b)))?;
    let mesh = mesh.posed(as_shot);
    let mut best: Option<Stance> = None;
    for found in (0..4).filter_map(|corner| stance_in(page, &mesh, corner)) {
        let plainness = found.plainness;
        best = best.filter(|best| best.plainness >= plainness).or(Some(found));
        if plainness > PLAINLY_LABELLED {
            break;
        }
    }
    let found = best?;
    Some(Stance { pose: as_shot.then(found.pose), ..found })
}

fn stance_in(page: &Page, mesh: &Mesh, corner: usize) -> Option<Stance> {
    let cells: Vec<Quad> = mesh.cells().collect();
    let posed = |pose: Pose| pose.arrange(&[0, 1, 2, 3]).iter().position(|&it| it == corner);
    let prior = |pose| {
        upright::prior(&mesh.posed(pose)) + TOP_LEFT_BONUS * f32::from(posed(pose) == Some(0))
    };
    let mut beliefs: Vec<(Pose, f32)> = Pose::all().map(|pose| (pose, prior(pose))).collect();
    let (mut labels, mut targets, mut doubt) = (0, 0.0, 0.0);
    for probe in 0..cells.len().min(MAX_PROBES[1]) {
        let look = Corner::glimpsed(page, &cells[probe * STRIDE % cells.len()], corner);
        let [nothing, _, target] = look.part(0);
        if 1.0 - nothing > LABELLED {
            (labels, targets, doubt) = (labels + 1, targets + target, doubt + nothing);
            let mut poses: [f32; Pose::COUNT] = look.part(KINDS + 2 * DIGITS);
            poses[Pose::UPRIGHT.0] /= UPRIGHT_ODDS;
            let total: f32 = poses.iter().sum();
            for (pose, belief) in &mut beliefs {
                *belief += (poses[pose.undoing().0] / total + FLOOR).ln();
            }
            beliefs.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        let is_decided = labels >= ENOUGH_LABELS && beliefs[0].1 - beliefs[1].1 > DECISIVE_LEAD;
        if is_decided || (labels == 0 && probe + 1 == MAX_PROBES[0]) {
            break;
        }
    }
    let (pose, are_targets) = (beliefs[0].0, 2.0 * targets > labels as f32);
    let (corner, plainness) = (posed(pose)?, 1.0 - doubt / labels as f32);
    (labels >= ENOUGH_LABELS).then_some(Stance { pose, corner, are_targets, plainness })
}
