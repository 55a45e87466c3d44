//! Looks again at a cell that one look did not settle: shifted, in close-up, and, if it is
//! handwritten, through the network that knows handwriting best.

use ndarray::Array2;

use super::labels::Ink;
use super::model::{Network, Scores};
use super::slice::{Crop, SIDE};
use crate::geometry::Quad;
use crate::picture::Page;

/// A cell read with less than this probability gets a second look.
const SURE: f32 = 0.99;
/// Handwriting has more ways to mislead, and no rule to catch it.
const SURE_BY_HAND: f32 = 0.9998;
/// A cell may be handwritten from this probability.
const MAYBE_WRITTEN: f32 = 0.1;
/// The say that the network for handwriting has, beside the other. It has more on a small symbol,
/// which the other saw with too few pixels.
const HANDS_SHARE: f32 = 0.5;
const HANDS_SHARE_IF_SMALL: f32 = 0.85;
/// A second look's shifts, as (columns, rows) of a crop's pixels.
const SHIFTS: [(isize, isize); 3] = [(1, 1), (-1, 0), (0, -1)];

pub fn is_sure(scores: &Scores) -> bool {
    scores.filled() < 1.0 - SURE || is_sure_symbol(scores)
}

pub fn is_sure_symbol(scores: &Scores) -> bool {
    best_symbol(scores) * scores.filled() > SURE
}

fn best_symbol(scores: &Scores) -> f32 {
    scores.symbols().into_iter().fold(0.0, f32::max)
}

/// The scores of a cell after all the looks that it needs, given those of the first.
pub fn scrutinise(
    network: Network,
    page: &Page,
    cell: &Quad,
    crop: &Crop,
    mut scores: Scores,
) -> Scores {
    let written = |scores: &Scores| scores.inks()[Ink::Written as usize];
    if !is_sure(&scores) && written(&scores) < SURE {
        scores = second_look(network, page, cell, crop, scores);
    }
    if written(&scores) > MAYBE_WRITTEN && best_symbol(&scores) < SURE_BY_HAND {
        let portrait = crop.portrait(page, cell);
        // It never saw print, so its say shrinks as print gets likelier.
        let by_hand = (written(&scores) / scores.filled()).sqrt();
        let share = by_hand * if crop.is_small() { HANDS_SHARE_IF_SMALL } else { HANDS_SHARE };
        let mut looks = vec![Network::Hands.scores(&portrait.pixels)];
        if best_symbol(&scores.with_symbols_of(&looks[0], share)) < SURE {
            looks.extend(shifted_looks(Network::Hands, &portrait));
        }
        scores = scores.with_symbols_of(&Scores::mean(&looks), share);
    }
    scores
}

/// The mean scores of the crop and its shifted copies. A close-up speaks only for the symbol,
/// as size is part of what tells the kinds of ink apart.
fn second_look(network: Network, page: &Page, cell: &Quad, crop: &Crop, first: Scores) -> Scores {
    let close_up = crop.close_up(page, cell);
    let mut looks = shifted_looks(network, close_up.as_ref().unwrap_or(crop));
    looks.push(first.clone());
    let Some(close_up) = close_up else { return Scores::mean(&looks) };
    looks.push(network.scores(&close_up.pixels));
    first.with_symbols_of(&Scores::mean(&looks), 1.0)
}

fn shifted_looks(network: Network, crop: &Crop) -> Vec<Scores> {
    let moved = |at: usize, by: isize| at.saturating_add_signed(by).min(SIDE - 1);
    let look = |(right, down)| {
        let pixel = |(y, x)| crop.pixels[(moved(y, down), moved(x, right))];
        network.scores(&Array2::from_shape_fn((SIDE, SIDE), pixel))
    };
    SHIFTS.into_iter().map(look).collect()
}
