//! Finds which way up a grid lies, and whether it is mirrored, from its digits.

use super::labels::Ink;
use super::model::Network;
use super::poses::{Poses, Trust};
use super::slice::Crop;
use crate::geometry::point;
use crate::locate::{Mesh, Pose};

/// Digits are shown to the model until one pose leads by this much, in log-likelihood.
const DECISIVE_LEAD: f32 = 22.0;
const MAX_PROBES: usize = 40;
/// The odds are how much more often the model saw upright digits in training than any other pose.
const TRUST: Trust = Trust { upright_odds: 43.0, floor: 0.004 };
/// Beliefs before looking, in log-likelihood: few photos are mirrored, and most are upright.
const MIRROR_PENALTY: f32 = 3.0;
const AS_SHOT_BONUS: f32 = 1.5;
/// A cell with less ink than this, as a share of the digits', says nothing of the pose.
const MIN_INK: f32 = 0.3;
/// The grid is given up when this many cells, and this share of those seen, are no Sudoku's.
const TOO_FOREIGN: (f32, f32) = (5.0, 0.6);
/// The same for cells that are among its inkiest, and yet hold no symbol.
const TOO_EMPTY: (f32, f32) = (12.0, 0.85);
/// And when more than this share of all its cells are hidden, each with this probability.
const TOO_HIDDEN: f32 = 0.45;
const LIKELY_HIDDEN: f32 = 0.5;
/// A real grid's pose is plain within so many probes. After that, this share of such cells will do.
const SLOW_PROBES: f32 = 20.0;
const TOO_EMPTY_IF_SLOW: f32 = 0.4;

/// The pose that turns the crops upright; `None` if they plainly hold no Sudoku.
pub fn pose(mesh: &Mesh, crops: &[Crop]) -> Option<Pose> {
    let mut inky: Vec<&Crop> =
        crops.iter().filter(|crop| crop.ink > MIN_INK && crop.visible > 0.9).collect();
    if inky.is_empty() {
        return None;
    }
    inky.sort_by(|a, b| b.ink.total_cmp(&a.ink));
    let mut poses = Poses::new(|pose| prior(&mesh.posed(pose)));
    let (mut foreign, mut empty, mut hidden) = (0.0, 0.0, 0);
    // Each digit is shown in another pose, so that the model's lean toward upright cancels.
    // A grid with few digits shows them again.
    for (probe, crop) in inky.iter().cycle().take(4 * inky.len()).enumerate() {
        let (shown, seen) = (Pose((probe + probe / inky.len()) % Pose::COUNT), probe - hidden);
        let scores = Network::Cells.scores(&crop.posed(shown).pixels);
        let inks = scores.inks();
        // The edge of a thumb or a pen is inkier than any digit, and says nothing either way.
        if inks[Ink::Hidden as usize] > LIKELY_HIDDEN {
            hidden += 1;
            if probe < inky.len() && hidden as f32 > TOO_HIDDEN * crops.len() as f32 {
                return None;
            }
            continue;
        }
        poses.hear(scores.poses(), shown, TRUST);
        foreign += inks[Ink::Foreign as usize];
        // Scribbles are a real grid's inkiest cells, and do not count against it.
        empty += [Ink::Blank, Ink::Notes, Ink::Foreign]
            .map(|ink| inks[ink as usize])
            .iter()
            .sum::<f32>();
        let (lead, seen) = (poses.lead(), seen as f32);
        let is_aimless = seen >= SLOW_PROBES && lead < DECISIVE_LEAD / 2.0;
        let bound = |(count, share): (f32, f32)| count.max(share * seen);
        let most_empty = if is_aimless { TOO_EMPTY_IF_SLOW * seen } else { bound(TOO_EMPTY) };
        if foreign > bound(TOO_FOREIGN) || empty > most_empty {
            return None;
        }
        if lead > DECISIVE_LEAD || probe - hidden + 1 == MAX_PROBES {
            break;
        }
    }
    Some(poses.ranked(0))
}

/// The log-likelihood, before looking, that this mesh is upright.
pub fn prior(mesh: &Mesh) -> f32 {
    let [first, right, _, below] = mesh.outline().0;
    let (across, down) = (right - first, below - first);
    let mirrored = across.cross(down) < 0.0;
    AS_SHOT_BONUS * down.dot(point(0.0, 1.0)) / down.length()
        - if mirrored { MIRROR_PENALTY } else { 0.0 }
}
