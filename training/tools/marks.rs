//! Renders drills of variants, and cuts each into records for three networks, with the product's
//! own cutters: cells as `cells` has them, their corners, and the sides between them.
//!
//! A corner's record is its kind (0 nothing, 1 a sum, 2 a KenKen's target), its tens and its ones.
//! A side's is 1 if a cage's outline runs along it, and two zeros. The patch follows as signed bytes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use gridlens::unstable::{self, Mesh, point};
use gridlens_render::{Dice, Label, Plan, Stock, render};
use rayon::prelude::*;

use crate::Outcome;
use crate::cells::{self, Labels, Network, record};

/// The shares that are kept: of the corners in which a page has no labels, of the empty ones in
/// which it has, and of the sides.
const OTHER_CORNERS: f32 = 0.06;
const EMPTY_CORNERS: f32 = 0.6;
const SIDES: f32 = 0.4;
/// This share of the corners is cut closer, as a second look is.
const ZOOMED: (f32, f32) = (0.25, 1.35);

pub fn rendered(stock: &Path, out: &Path, seeds: Range<u64>) -> Outcome {
    let stock = Stock::load(stock)?;
    let mut files = Vec::new();
    for name in ["marked.bin", "corners.bin", "sides.bin"] {
        files.push(BufWriter::new(File::create(out.with_extension(name))?));
    }
    for batch in seeds.collect::<Vec<_>>().chunks(64) {
        let pages: Outcome<Vec<_>> = batch.par_iter().map(|&seed| records(seed, &stock)).collect();
        for page in pages? {
            files.iter_mut().zip(page).try_for_each(|(file, records)| file.write_all(&records))?;
        }
    }
    Ok(files.iter_mut().try_for_each(Write::flush)?)
}

fn records(seed: u64, stock: &Stock) -> Outcome<[Vec<u8>; 3]> {
    let (photo, dice) = (render(&Plan::variant_drill(seed), stock), &mut Dice::new(seed ^ 1));
    let (page, truth) = (unstable::page(&photo.jpeg)?, &photo.grids[0]);
    let mesh = Mesh { points: truth.mesh.iter().map(|&[x, y]| point(x, y)).collect() };
    let (mesh, size) = (cells::shaken(&mesh, dice), truth.size());
    let cage_of = |cell| truth.rules.cages.iter().position(|cage| cage.1.contains(&cell));
    let (mut corners, mut sides) = (Vec::new(), Vec::new());
    for (index, cell) in mesh.cells().enumerate() {
        for corner in 0..4 {
            let (labels, chance) = match truth.labels.get(index).copied().flatten() {
                _ if corner != truth.corner => ([0; 3], OTHER_CORNERS),
                None => ([0; 3], EMPTY_CORNERS),
                Some(Label::Sum(sum)) => ([1, sum as u8 / 10, sum as u8 % 10], 1.0),
                Some(Label::Target(..)) => ([2, 0, 0], 1.0),
            };
            if dice.chance(chance) {
                let zoom = if dice.chance(ZOOMED.0) { dice.between(1.0, ZOOMED.1) } else { 1.0 };
                corners.extend(record(labels, &unstable::corner(&page, &cell, corner, zoom)));
            }
        }
        for (axis, line, step) in [(0, index / size, size), (1, index % size, 1)] {
            if line + 1 < size && dice.chance(SIDES) {
                let is_outlined = truth.is_outlined && cage_of(index) != cage_of(index + step);
                let patch = unstable::border(&page, &cell, axis);
                sides.extend(record([is_outlined.into(), 0, 0], &patch));
            }
        }
    }
    let labels = Labels { alphabet: truth.alphabet, marks: &truth.marks, sights: &truth.sights };
    Ok([cells::cut(Network::Cells, &page, &mesh, labels, dice), corners, sides])
}
