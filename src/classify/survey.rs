//! A grid's crops in, the scores of a first look at each out.
//!
//! Most cells are bare paper, and after a few of those the rest need no look. The inside of a
//! thumb or of glare has no ink either, but it lacks the grid's lines or its paper.

use ndarray::s;

use super::clutter::Clutter;
use super::labels::Ink;
use super::model::Scores;
use super::slice::{Crop, RIM, SIDE};
use crate::crew::Crew;
use crate::geometry::quantile;

/// A cell with less of its middle in the picture than this could hold anything.
const MIN_VISIBLE: f32 = 0.45;
/// A bare cell has less ink than this, as a share of the digits'.
const FAINT_INK: f32 = 0.14;
/// Its ink must also pass for the paper's grain: within so many times the usual, plus this.
const MAX_GRAIN: f32 = 2.0;
const MIN_GRAIN: f32 = 0.01;
/// Its weakest line has this share of the usual strength, less so many pixels of full ink: where
/// a grid has no inner lines, the usual is mere grain.
const MIN_LINE: f32 = 0.55;
const LINE_SLACK: f32 = 1.0;
/// Its paper is within this share of the range that all but the oddest cells span.
const PAPER_MARGIN: f32 = 0.05;
const ODDEST: f32 = 0.2;
/// The other bare cells need no look once so many in a row were blank with this probability.
const BLANKS_IN_A_ROW: usize = 6;
const SURELY_BLANK: f32 = 0.99;

/// The bare cells go last, the inkiest of them first. Those that get no look are taken to be like
/// the last that did.
pub fn first_looks(crew: &Crew, crops: &[Crop], clutters: &[Clutter]) -> Vec<Scores> {
    let ink = |(crop, it): (&Crop, &Clutter)| it.sum.map_or(crop.ink, |at| crop.ink_beside_sum(at));
    let inks = Vec::from_iter(crops.iter().zip(clutters).map(ink));
    let bare = bare_cells(crops, &inks);
    let mut order: Vec<usize> = (0..crops.len()).collect();
    order.sort_by(|&a, &b| bare[a].cmp(&bare[b]).then(inks[b].total_cmp(&inks[a])));
    let look = |rank: usize| {
        let (crop, is_bare) = (&crops[order[rank]], bare[order[rank]]);
        let scores = clutters[order[rank]].network().scores(&crop.pixels);
        if crop.visible < MIN_VISIBLE {
            scores.out_of_view()
        } else if is_bare {
            // Where a grid has no inner lines, a cell by itself looks like one under glare.
            scores.bare()
        } else {
            scores
        }
    };
    let mut looks = crew.each(order.partition_point(|&cell| !bare[cell]), look);
    let is_blank = |scores: &&Scores| scores.inks()[Ink::Blank as usize] > SURELY_BLANK;
    while looks.len() < order.len()
        && looks.iter().rev().take(BLANKS_IN_A_ROW).filter(is_blank).count() < BLANKS_IN_A_ROW
    {
        looks.push(look(looks.len()));
    }
    let mut ranks = vec![0; order.len()];
    order.iter().enumerate().for_each(|(rank, &cell)| ranks[cell] = rank);
    ranks.into_iter().map(|rank| looks[rank.min(looks.len() - 1)].clone()).collect()
}

/// Whether each cell has no ink, and the lines and the paper that are usual in this grid.
fn bare_cells(crops: &[Crop], inks: &[f32]) -> Vec<bool> {
    let faint = || (0..crops.len()).filter(|&cell| inks[cell] < FAINT_INK);
    let usual = |of: &dyn Fn(usize) -> f32| quantile(&faint().map(of).collect::<Vec<_>>(), 0.5);
    let grain = FAINT_INK.min(MAX_GRAIN * usual(&|cell| inks[cell]) + MIN_GRAIN);
    let min_line = MIN_LINE * usual(&|cell| weakest_line(&crops[cell])) - LINE_SLACK;
    let papers: Vec<f32> = crops.iter().map(Crop::paper).collect();
    let papers = quantile(&papers, ODDEST) * (1.0 - PAPER_MARGIN)
        ..=quantile(&papers, 1.0 - ODDEST) * (1.0 + PAPER_MARGIN);
    let is_bare = |(crop, &ink): (&Crop, &f32)| {
        ink < grain
            && crop.visible == 1.0
            && papers.contains(&crop.paper())
            && weakest_line(crop) >= min_line
    };
    crops.iter().zip(inks).map(is_bare).collect()
}

/// The ink along the middle of that side of a cell which has the least.
fn weakest_line(crop: &Crop) -> f32 {
    let middle = SIDE / 2 - RIM..SIDE / 2 + RIM;
    let sides = [1..RIM, SIDE - RIM..SIDE - 1].map(|rim| {
        let (level, upright) = (s![rim.clone(), middle.clone()], s![middle.clone(), rim]);
        [level, upright].map(|side| crop.pixels.slice(side).fold(0.0, |sum, ink| sum + ink.abs()))
    });
    sides.as_flattened().iter().copied().fold(f32::MAX, f32::min)
}
