//! Measures how a cell's symbol looks, whatever it is: its colour, weight and height.
//! Within one grid, these tell the puzzle's digits from a player's.

use super::slice::{CELL_SIDE, Crop, RIM, SIDE, in_cell, inside};
use crate::geometry::{Quad, quantile};
use crate::load::Page;

/// So many of the inkiest pixels give the ink's colour.
const CORE_PIXELS: usize = 14;

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// Red, green and blue, from 0 to 1.
    pub ink: [f32; 3],
    pub paper: [f32; 3],
    /// The mean width of a stroke, in cells.
    pub weight: f32,
    /// In cells.
    pub height: f32,
}

impl Look {
    pub fn of(page: &Page, cell: &Quad, crop: &Crop) -> Self {
        let mut order: Vec<usize> = inside(RIM - 1).collect();
        order.sort_unstable_by(|&a, &b| crop.pixels[b].abs().total_cmp(&crop.pixels[a].abs()));
        let in_middle = |index: &usize| {
            [index / SIDE, index % SIDE].iter().all(|at| (RIM + 2..SIDE - RIM - 2).contains(at))
        };
        let core: Vec<usize> = order.iter().copied().filter(in_middle).take(CORE_PIXELS).collect();
        let peak = core.iter().map(|&index| crop.pixels[index]).sum::<f32>() / CORE_PIXELS as f32;
        let peak = if peak == 0.0 { 1.0 } else { peak };
        let cover = |index: usize| (crop.pixels[index] / peak - 0.1).clamp(0.0, 0.9);

        let slope = |index: usize| {
            (cover(index + 1) - cover(index - 1)).hypot(cover(index + SIDE) - cover(index - SIDE))
                / 2.0
        };
        let (area, outline) =
            (inside(RIM).map(cover).sum::<f32>(), inside(RIM).map(slope).sum::<f32>());
        let inked =
            |row: &usize| (RIM + 1..SIDE - RIM - 1).any(|column| cover(row * SIDE + column) > 0.4);
        let rows = (SIDE / 2..SIDE - RIM + 1).take_while(inked).count()
            + (RIM - 1..SIDE / 2).rev().take_while(inked).count();
        Self {
            ink: colour(page, cell, &core),
            paper: colour(page, cell, &order[order.len() - CORE_PIXELS..]),
            weight: 2.0 * area / outline.max(1.0) / CELL_SIDE as f32,
            height: rows as f32 / CELL_SIDE as f32,
        }
    }
}

/// The median colour of the page under some of a crop's pixels.
fn colour(page: &Page, cell: &Quad, indices: &[usize]) -> [f32; 3] {
    let perspective = cell.perspective();
    let places = indices
        .iter()
        .map(|&index| perspective.map(in_cell(index)))
        .filter(|&at| page.contains(at));
    let colours: Vec<[u8; 3]> =
        places.map(|at| page.colour.get_pixel(at.x as u32, at.y as u32).0).collect();
    [0, 1, 2].map(|channel| {
        quantile(
            &mut colours
                .iter()
                .map(|colour| f32::from(colour[channel]) / 255.0)
                .collect::<Vec<_>>(),
            0.5,
        )
    })
}
