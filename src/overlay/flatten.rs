//! Straightens a grid for a person to look at, cell by cell, so that bends come out too.

use image::{Rgb, RgbImage, imageops};

use crate::geometry::point;
use crate::locate::Mesh;

/// At most so many samples across each pixel, where the photo is finer than the result.
const MAX_SAMPLES: u32 = 4;

/// The grid upright and square, with `cell_pixels` to a cell. White where it is off the photo.
pub fn flattened(photo: &RgbImage, mesh: &Mesh, cell_pixels: u32) -> RgbImage {
    let size = mesh.size() as u32;
    let cells: Vec<_> = mesh.cells().map(|cell| cell.perspective()).collect();
    let fineness = mesh.outline().area().sqrt() / (size * cell_pixels) as f32;
    let samples = (fineness.round() as u32).clamp(1, MAX_SAMPLES);
    RgbImage::from_fn(size * cell_pixels, size * cell_pixels, |x, y| {
        let cell = &cells[(y / cell_pixels * size + x / cell_pixels) as usize];
        let unit = |pixel: u32, sample: u32| {
            ((pixel % cell_pixels * samples + sample) as f32 + 0.5) / (cell_pixels * samples) as f32
        };
        let mut sums = [0; 3];
        for sample in 0..samples * samples {
            let at = cell.map(point(unit(x, sample % samples), unit(y, sample / samples)));
            // Several samples smooth a pixel by themselves.
            let colour = (at.x >= 0.0 && at.y >= 0.0).then(|| match samples {
                1 => imageops::interpolate_bilinear(photo, at.x - 0.5, at.y - 0.5),
                _ => photo.get_pixel_checked(at.x as u32, at.y as u32).copied(),
            });
            for (sum, level) in sums.iter_mut().zip(colour.flatten().unwrap_or(Rgb([255; 3])).0) {
                *sum += u32::from(level);
            }
        }
        Rgb(sums.map(|sum| (sum / (samples * samples)) as u8))
    })
}
