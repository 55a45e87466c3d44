//! Labelled pages in, the score's evidence out: a line for each mesh that was read, with whether
//! it was right. The meshes are picked without the score, so the old weights have no say.

use std::fs;
use std::path::{Path, PathBuf};

use gridlens::unstable::{self, Effort, Evidence, Mesh, SUDOKU, Search};
use gridlens::{Cell, Page, Reading};
use gridlens_render::Dice;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::sets::{self, Grid, Label, values};

/// Of each search, so many meshes are read beyond one for each grid: the best supported.
const MORE_MESHES: usize = 2;
/// A mesh within this share of a cell of one that was read is left out.
const SAME_MESH: f32 = 0.12;
/// A mesh lies on a grid if it reads this share of the givens in their places. One that has
/// slipped reads about a twentieth.
const MIN_AGREEMENT: f32 = 0.55;
/// The search seldom offers a mesh that has slipped or lost a row, and those are the dangerous
/// ones. So this share of the right meshes is read spoilt as well.
const SPOILT: f32 = 0.15;

#[derive(Serialize, Deserialize)]
pub struct Case {
    pub file: PathBuf,
    /// Which of the page's grids the mesh lies on, if any.
    pub grid: Option<usize>,
    /// Whether the solution is the true one, or else the givens are, but for the hidden cells.
    pub is_right: bool,
    /// Whether the mesh was spoilt on purpose.
    pub is_spoilt: bool,
    pub evidence: Evidence,
}

pub fn gather(sets: &[PathBuf], out: &Path) -> Outcome {
    let mut all = Vec::new();
    for set in sets {
        let page =
            |(seed, label): (usize, &Label)| cases(&set.join(&label.file), label, seed as u64);
        let cases: Outcome<Vec<_>> = sets::labels(set)?.par_iter().enumerate().map(page).collect();
        all.extend(cases?.into_iter().flatten());
    }
    sets::write_lines(out, &all)
}

fn cases(path: &Path, label: &Label, seed: u64) -> Outcome<Vec<Case>> {
    let (page, dice) = (unstable::page(&fs::read(path)?)?, &mut Dice::new(seed));
    let (mut tried, mut read) = (Vec::<Mesh>::new(), Vec::<(Mesh, Case)>::new());
    let is_found = |it: &(Mesh, Case)| it.1.grid.is_some();
    for effort in [Effort::Quick, Effort::Bold, Effort::Flat] {
        let enough = tried.len() + label.grids.len() + MORE_MESHES;
        for candidate in Search::whole(&page, effort, SUDOKU).candidates() {
            let mesh = candidate.mesh(&page);
            if !tried.iter().any(|other| other.matches(&mesh, SAME_MESH)) {
                read.extend(case(&page, &mesh, path, label).map(|case| (mesh.clone(), case)));
                tried.push(mesh);
            }
            if tried.len() == enough {
                break;
            }
        }
        if read.iter().any(is_found) {
            break;
        }
    }
    let found: Vec<Mesh> = read.iter().filter(|it| is_found(it)).map(|it| it.0.clone()).collect();
    // Elsewhere on a real page there may be a Sudoku that has no label.
    read.retain(|(mesh, _)| label.complete || found.iter().any(|grid| grid.overlaps(mesh)));
    let mut cases: Vec<Case> = read.into_iter().map(|it| it.1).collect();
    if let Some(mesh) = found.first().filter(|_| dice.chance(SPOILT)) {
        let spoilt = case(&page, &spoilt(mesh, dice), path, label);
        cases.extend(spoilt.map(|case| Case { is_spoilt: true, ..case }));
    }
    Ok(cases)
}

/// The mesh one cell to a side or, if it is a 9x9, perhaps without a row and a column.
fn spoilt(mesh: &Mesh, dice: &mut Dice) -> Mesh {
    let (mesh, size) = (mesh.posed(unstable::Pose(dice.below(4) * 2)), mesh.size());
    let (left, kept) = if size == 9 && dice.chance(0.5) { (dice.below(2), 8) } else { (1, size) };
    let at = |row: usize, column: usize| match column.checked_sub(size) {
        Some(1) => mesh.at(row, size) * 2.0 - mesh.at(row, size - 1),
        _ => mesh.at(row, column),
    };
    let rows = (0..=kept).flat_map(|row| (0..=kept).map(move |column| (row, left + column)));
    Mesh { points: rows.map(|(row, column)| at(row, column)).collect() }
}

fn case(page: &Page, mesh: &Mesh, path: &Path, label: &Label) -> Option<Case> {
    let (reading, evidence) = unstable::weighed(page, mesh)?;
    let grid = label.grids.iter().position(|grid| lies_on(&reading, grid));
    let is_right = grid.is_some_and(|grid| is_right(&reading, &label.grids[grid]));
    Some(Case { file: path.to_owned(), grid, is_right, is_spoilt: false, evidence })
}

/// The cells that are not hidden, each with its true given.
fn seen(reading: &Reading, grid: &Grid) -> Vec<(Cell, u8)> {
    let cells = (0..).map(|index| Cell::new(index / grid.size, index % grid.size));
    let truth = values(&grid.givens).into_iter().zip(cells).map(|(given, cell)| (cell, given));
    truth.filter(|(cell, _)| !reading.hidden.contains(cell)).collect()
}

pub fn lies_on(reading: &Reading, grid: &Grid) -> bool {
    let (position, mut givens) = (reading.position(), seen(reading, grid));
    givens.retain(|&(_, given)| given > 0);
    let agreeing = givens.iter().filter(|&&(cell, given)| position.value(cell) == given).count();
    reading.givens.shape().size() == grid.size
        && agreeing >= grid.size.min(givens.len().max(2))
        && agreeing as f32 >= MIN_AGREEMENT * givens.len() as f32
}

fn is_right(reading: &Reading, grid: &Grid) -> bool {
    match reading.solution.as_ref().zip(grid.solution.as_deref()) {
        Some((read, truth)) => read.values() == values(truth),
        None => seen(reading, grid).iter().all(|&(cell, given)| reading.givens.get(cell) == given),
    }
}
