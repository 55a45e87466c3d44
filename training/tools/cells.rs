//! Cuts labelled cells for training, with the product's own slicer.
//!
//! A record is a symbol's index (255 for none), an ink's index, and the crop as signed bytes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use gridlens::unstable::{self, CLIP, Ink, Mesh, Page, point};
use gridlens_render::{Dice, Mark, Plan, Stock, render};
use rayon::prelude::*;

use crate::Outcome;

/// Most cells are blank and most blanks are easy: this share of the clean ones is kept.
const CLEAN_BLANKS_KEPT: f32 = 0.7;
/// A blank with more ink than this, as a share of the digits', is not clean.
const CLEAN_INK: f32 = 0.15;
/// A cell that the frame cuts more than this cannot be labelled.
const MIN_VISIBLE: f32 = 0.85;
/// This share of the small symbols is stored as a close-up too.
const CLOSE_UPS: f32 = 0.4;

/// Which network the cells are for.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Network {
    /// Whole cells of every kind
    Cells,
    /// Portraits of written symbols
    Hands,
}

/// The records of a grid, whose `labels` give each cell's symbol and ink.
pub fn cut(
    network: Network,
    page: &Page,
    mesh: &Mesh,
    labels: &[(Option<String>, Ink)],
    dice: &mut Dice,
) -> Vec<u8> {
    let mut records = Vec::new();
    for ((crop, cell), (label, ink)) in
        unstable::crops(page, mesh).into_iter().zip(mesh.cells()).zip(labels)
    {
        let dull = *ink == Ink::Blank && crop.ink < CLEAN_INK && !dice.chance(CLEAN_BLANKS_KEPT);
        if dull || crop.visible < MIN_VISIBLE {
            continue;
        }
        let symbol =
            label.as_deref().and_then(unstable::symbol_index).map_or(u8::MAX, |index| index as u8);
        let views = match network {
            Network::Cells => {
                let wanted = label.is_some() && dice.chance(CLOSE_UPS);
                let close_up = wanted.then(|| crop.close_up(page, &cell)).flatten();
                [Some(crop), close_up]
            }
            Network::Hands => [(*ink == Ink::Written).then(|| crop.portrait(page, &cell)), None],
        };
        for view in views.iter().flatten() {
            records.extend([symbol, *ink as u8]);
            records
                .extend(view.pixels.iter().map(|value| (value / CLIP * 127.0).round() as i8 as u8));
        }
    }
    records
}

/// The mesh as a locator might have found it: each crossing a little off.
pub fn shaken(mesh: &Mesh, dice: &mut Dice) -> Mesh {
    let cell = mesh.outline().area().sqrt() / mesh.size() as f32;
    let reach = cell * *dice.pick(&[0.005, 0.01, 0.02, 0.03, 0.06]);
    Mesh {
        points: mesh
            .points
            .iter()
            .map(|&at| at + point(dice.normal(), dice.normal()) * reach)
            .collect(),
    }
}

pub fn rendered(network: Network, stock: &Path, out: &Path, seeds: Range<u64>) -> Outcome {
    let stock = Stock::load(stock)?;
    let mut file = BufWriter::new(File::create(out)?);
    for batch in seeds.collect::<Vec<_>>().chunks(256) {
        let pages: Result<Vec<_>, _> =
            batch.par_iter().map(|&seed| drill_records(network, seed, &stock)).collect();
        file.write_all(&pages?.concat())?;
    }
    Ok(file.flush()?)
}

fn drill_records(network: Network, seed: u64, stock: &Stock) -> Result<Vec<u8>, gridlens::Error> {
    let dice = &mut Dice::new(!seed);
    let plan = Plan::drill(seed);
    if network == Network::Hands && !plan.is_filled_by_hand() {
        return Ok(Vec::new());
    }
    let photo = render(&plan, stock);
    let (page, truth) = (unstable::page(&photo.jpeg)?, &photo.grids[0]);
    let mesh = Mesh { points: truth.mesh.iter().map(|&[x, y]| point(x, y)).collect() };
    let label = |mark: &Mark| {
        let (value, ink) = match *mark {
            Mark::Printed(value) | Mark::Typed(value) => (Some(value), Ink::Printed),
            Mark::Written(value) => (Some(value), Ink::Written),
            Mark::Blank => (None, Ink::Blank),
            Mark::Notes => (None, Ink::Notes),
            Mark::Scribble => (None, Ink::Scribble),
            Mark::Foreign => (None, Ink::Foreign),
        };
        (value.map(|value| truth.alphabet.label(value)), ink)
    };
    Ok(cut(
        network,
        &page,
        &shaken(&mesh, dice),
        &truth.marks.iter().map(label).collect::<Vec<_>>(),
        dice,
    ))
}
