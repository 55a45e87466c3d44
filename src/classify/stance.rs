//! A page and a mesh in, how the labels in its cells' corners lie out. They tell which way is up,
//! where a grid has no digits to do so.

use ndarray::Array2;

use super::corner::Corner;
use super::outlines::Outlines;
use super::poses::{Poses, Trust};
use super::{patch, upright};
use crate::geometry::Quad;
use crate::locate::{Mesh, Pose};
use crate::picture::Page;

/// A corner counts as labelled from this probability, and a grid with so many such corners.
const LABELLED: f32 = 0.85;
const ENOUGH_LABELS: usize = 3;
/// No other corner is tried if the labels in one are read with this probability, on the whole.
const PLAINLY_LEGIBLE: f32 = 0.85;
/// If none is, so many labels are read in every pose, and none counts as less legible than this.
const TRIED_IN_EVERY_POSE: usize = 8;
const LEAST_LEGIBLE: f32 = 0.05;
/// A corner is given up after so many cells without a label, and after so many in all.
const MAX_PROBES: [usize; 2] = [14, 36];
/// Labels are shown to the network until one pose leads by this much, in log-likelihood.
const DECISIVE_LEAD: f32 = 24.0;
/// A KenKen's single cells have no sign, and a dash of an outline may pass for one. So once a
/// label seems signed, so many are read, and this share of them makes it a KenKen.
const LABELS_IF_SIGNED: usize = 12;
const SIGNED_SHARE: f32 = 1.0 / 3.0;
const TRUST: Trust = Trust { upright_odds: 8.0, floor: 0.01 };
/// Most puzzles have their sums at the top left, by this much in log-likelihood.
const TOP_LEFT_BONUS: f32 = 2.0;
/// Cells are probed this many apart, which divides no grid's number of cells.
const STRIDE: usize = 7;

pub struct Stance {
    /// What turns the mesh upright, and the corner in which the labels then stand.
    pub pose: Pose,
    pub corner: usize,
    /// Whether many have a sign, as a KenKen's do.
    pub are_targets: bool,
    /// The mean probability with which they are read in that pose. A bit of an outline may pass
    /// for a label, but not for any one number.
    legibility: f32,
    /// The share of the probed corners that have one.
    share: f32,
    labels: Vec<Array2<f32>>,
}

/// `None` if the cells have no labels in their corners.
pub fn stance(page: &Page, mesh: &Mesh, outlines: &Outlines) -> Option<Stance> {
    let prior = |pose: &Pose| upright::prior(&mesh.posed(*pose));
    let as_shot = Pose::all().max_by(|a, b| prior(a).total_cmp(&prior(b)))?;
    let (mesh, outlines) = (mesh.posed(as_shot), outlines.posed(as_shot));
    let mut best: Option<Stance> = None;
    for found in (0..4).filter_map(|corner| stance_in(page, &mesh, &outlines, corner)) {
        let (worth, legibility) = (|it: &Stance| it.legibility * it.share, found.legibility);
        best = best.filter(|best| worth(best) >= worth(&found)).or(Some(found));
        if legibility > PLAINLY_LEGIBLE {
            break;
        }
    }
    let mut found = best?;
    if found.legibility <= PLAINLY_LEGIBLE && !found.are_targets {
        let pose = most_legible(&found.labels, |pose| upright::prior(&mesh.posed(pose)));
        let corner = corner_in(found.pose.undoing(), found.corner);
        (found.pose, found.corner) = (pose, corner_in(pose, corner));
    }
    Some(Stance { pose: as_shot.then(found.pose), ..found })
}

/// Where a corner of a cell comes to lie in a pose.
fn corner_in(pose: Pose, corner: usize) -> usize {
    pose.arrange(&[0, 1, 2, 3]).iter().position(|&it| it == corner).unwrap_or(corner)
}

/// The pose in which labels read best. The network's own word on the pose goes much by where a
/// label stands, which misleads it when sums stand in an unusual corner.
fn most_legible(labels: &[Array2<f32>], prior: impl Fn(Pose) -> f32) -> Pose {
    let merit = |pose: Pose| {
        let looks = labels.iter().take(TRIED_IN_EVERY_POSE).map(|it| Corner::of(&pose.turn(it)));
        (pose, prior(pose) + looks.map(|it| (it.legibility() + LEAST_LEGIBLE).ln()).sum::<f32>())
    };
    Pose::all().map(merit).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Pose::UPRIGHT, |it| it.0)
}

fn stance_in(page: &Page, mesh: &Mesh, outlines: &Outlines, corner: usize) -> Option<Stance> {
    let cells: Vec<Quad> = mesh.cells().collect();
    let prior = |pose| {
        upright::prior(&mesh.posed(pose)) + TOP_LEFT_BONUS * f32::from(corner_in(pose, corner) == 0)
    };
    let (mut poses, openings) = (Poses::new(prior), outlines.openings(mesh.size(), corner));
    let (mut probed, mut labels, mut targets, mut reads) = (0, Vec::new(), 0.0, Vec::new());
    let probes = (0..cells.len()).map(|probe| probe * STRIDE % cells.len());
    let probes = probes.filter(|&cell| openings[cell] == [false; 2]);
    for cell in probes.take(MAX_PROBES[1]) {
        probed += 1;
        let patch = patch::corner(page, &cells[cell], corner, 1.0);
        let look = Corner::of(&patch);
        let [nothing, _, target] = look.kinds();
        if 1.0 - nothing > LABELLED {
            targets += target;
            poses.hear(look.poses(), Pose::UPRIGHT, TRUST);
            reads.push((Pose::UPRIGHT, look.legibility()));
            // The network knows an upright label best, so the two likeliest poses get a turn.
            let shown = poses.ranked((labels.len() + 1) % 2);
            if shown != Pose::UPRIGHT {
                let turned = Corner::of(&shown.turn(&patch));
                poses.hear(turned.poses(), shown, TRUST);
                reads.push((shown, turned.legibility()));
            }
            labels.push(patch);
        }
        let enough = if targets > 0.5 { LABELS_IF_SIGNED } else { ENOUGH_LABELS };
        let is_decided = labels.len() >= enough && poses.lead() > DECISIVE_LEAD;
        if is_decided || (labels.is_empty() && probed == MAX_PROBES[0]) {
            break;
        }
    }
    let (pose, are_targets) = (poses.ranked(0), targets > SIGNED_SHARE * labels.len() as f32);
    reads.retain(|read| read.0 == pose);
    let legibility = reads.iter().map(|read| read.1).sum::<f32>() / reads.len().max(1) as f32;
    let (corner, share) = (corner_in(pose, corner), labels.len() as f32 / probed as f32);
    let is_labelled = labels.len() >= ENOUGH_LABELS;
    is_labelled.then_some(Stance { pose, corner, are_targets, legibility, share, labels })
}
