//! Straightens a grid for a person to look at, cell by cell, so that bends come out too.

use image::RgbImage;

use crate::geometry::{Point, point};
use crate::load::{Grey, Page};
use crate::locate::Mesh;
use crate::simd::{rounded, widened};

/// Pixels that are sampled at one go.
const RUN: usize = 32;

/// The grid upright and square, with `cell_pixels` to a cell. White where it is off the photo.
pub fn flattened(page: &Page, mesh: &Mesh, cell_pixels: u32) -> RgbImage {
    let size = mesh.size() as u32;
    let cells: Vec<_> = mesh.cells().map(|cell| cell.perspective()).collect();
    let fineness = mesh.outline().area().sqrt() / (size * cell_pixels) as f32;
    let (grey, side) = (page.level_for(fineness), size * cell_pixels);
    let units: Vec<(usize, f32)> = (0..side + RUN as u32)
        .map(|at| at.min(side - 1))
        .map(|at| {
            ((at / cell_pixels) as usize, ((at % cell_pixels) as f32 + 0.5) / cell_pixels as f32)
        })
        .collect();
    let mut picture = RgbImage::new(side, side);
    // As in a JPEG, four pixels share a tint. Their grey is smooth, where the photo's own
    // pixels would be jagged or grainy.
    let mut tints = vec![[None; RUN / 2]; units.len() / RUN];
    for (index, pixels) in picture.chunks_exact_mut(3 * side as usize).enumerate() {
        let (row, y) = units[index];
        let (cells, runs) =
            (&cells[row * size as usize..], pixels.as_chunks_mut().0.chunks_mut(RUN));
        for ((run, units), tints) in runs.zip(units.chunks(RUN)).zip(&mut tints) {
            let places: [Point; RUN] =
                std::array::from_fn(|k| cells[units[k].0].map(point(units[k].1, y)));
            if index.is_multiple_of(2) {
                *tints = std::array::from_fn(|k| page.colour_at(places[2 * k]).map(tint));
            }
            let levels: [f32; RUN] = widened(
                #[inline(always)]
                || grey.sample(|k| places[k]),
            );
            for (k, (pixel, level)) in run.iter_mut().zip(levels).enumerate() {
                let tinted = |by: i16| (rounded(level) as i16 + by).clamp(0, 255) as u8;
                *pixel =
                    tints[k / 2].map_or([255; 3], |[r, g, b]| [tinted(r), tinted(g), tinted(b)]);
            }
        }
    }
    picture
}

/// How far each of a colour's parts lies from its grey.
fn tint(colour: [u8; 3]) -> [i16; 3] {
    colour.map(|level| i16::from(level) - i16::from(Grey::level(colour)))
}
