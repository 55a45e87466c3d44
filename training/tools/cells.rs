//! Cuts labelled cells for training, with the product's own slicer.
//!
//! A record is a symbol's index (255 for none), an ink's index, and the crop as signed bytes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use gridlens::unstable::{self, CLIP, Crop, Ink, Mesh, point};
use gridlens_render::{Dice, Mark, Plan, Stock, render};
use rayon::prelude::*;

use crate::Outcome;

/// Most cells are blank and most blanks are easy: this share of the clean ones is kept.
const CLEAN_BLANKS_KEPT: f32 = 0.35;
/// A blank with more ink than this, as a share of the digits', is not clean.
const CLEAN_INK: f32 = 0.15;
/// A cell that the frame cuts more than this cannot be labelled.
pub const MIN_VISIBLE: f32 = 0.85;

pub fn record(label: Option<&str>, ink: Ink, crop: &Crop) -> Vec<u8> {
    let symbol = label.and_then(unstable::symbol_index).map_or(u8::MAX, |index| index as u8);
    let pixels = crop.pixels.iter().map(|value| (value / CLIP * 127.0).round() as i8 as u8);
    [symbol, ink as u8].into_iter().chain(pixels).collect()
}

/// The mesh as a locator might have found it: each crossing a little off.
pub fn shaken(mesh: &Mesh, dice: &mut Dice) -> Mesh {
    let cell = mesh.outline().area().sqrt() / mesh.size() as f32;
    let reach = cell * *dice.pick(&[0.01, 0.02, 0.03, 0.06]);
    Mesh { points: mesh.points.iter().map(|&at| at + point(dice.normal(), dice.normal()) * reach).collect() }
}

pub fn rendered(stock: &Path, out: &Path, seeds: Range<u64>) -> Outcome {
    let stock = Stock::load(stock)?;
    let mut file = BufWriter::new(File::create(out)?);
    for batch in seeds.collect::<Vec<_>>().chunks(256) {
        let pages: Result<Vec<_>, _> = batch.par_iter().map(|&seed| drill_records(seed, &stock)).collect();
        file.write_all(&pages?.concat())?;
    }
    Ok(file.flush()?)
}

fn drill_records(seed: u64, stock: &Stock) -> Result<Vec<u8>, gridlens::Error> {
    let dice = &mut Dice::new(!seed);
    let photo = render(&Plan::drill(seed), stock);
    let (page, truth) = (unstable::page(&photo.jpeg)?, &photo.grids[0]);
    let mesh = Mesh { points: truth.mesh.iter().map(|&[x, y]| point(x, y)).collect() };
    let mut records = Vec::new();
    for (crop, mark) in unstable::crops(&page, &shaken(&mesh, dice)).iter().zip(&truth.marks) {
        let (value, ink) = match *mark {
            Mark::Printed(value) | Mark::Typed(value) => (Some(value), Ink::Printed),
            Mark::Written(value) => (Some(value), Ink::Written),
            Mark::Blank => (None, Ink::Blank),
            Mark::Notes => (None, Ink::Notes),
            Mark::Scribble => (None, Ink::Scribble),
            Mark::Foreign => (None, Ink::Foreign),
        };
        let dull = ink == Ink::Blank && crop.ink < CLEAN_INK && !dice.chance(CLEAN_BLANKS_KEPT);
        if crop.visible >= MIN_VISIBLE && !dull {
            records.extend(record(value.map(|value| truth.alphabet.label(value)).as_deref(), ink, crop));
        }
    }
    Ok(records)
}
