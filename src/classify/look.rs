//! Measures how a cell's symbol looks, whatever it is: its colour, weight and height.
//! Within one grid, these tell the puzzle's digits from a player's.

use super::slice::{CELL_SIDE, Crop, RIM, SIDE, in_cell, rows};
use crate::geometry::{Quad, point, quantile};
use crate::picture::Page;

/// So many of the inkiest pixels give the ink's colour.
const CORE_PIXELS: usize = 14;
const PLAINLY_LIGHT: f32 = 0.25;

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
    /// A cell `is_marked` if an outline, a sum or a diagonal may lie in it.
    pub fn of(page: &Page, cell: &Quad, crop: &Crop, is_marked: bool) -> Self {
        let (core, bare) = (extremes(crop, RIM + 2, true), extremes(crop, RIM - 1, false));
        let own = if is_marked { unmarked(crop) } else { core.clone() };
        let peak = core.iter().map(|&index| crop.pixels[index]).sum::<f32>() / CORE_PIXELS as f32;
        let peak = if peak == 0.0 { 1.0 } else { peak };
        let covers = crop.pixels.mapv(|value| (value / peak - 0.1).clamp(0.0, 0.9));
        let rows = rows(&covers);
        // Column by column, so that the sums are vectors.
        let (mut areas, mut outlines) = ([0.0; SIDE], [0.0; SIDE]);
        for y in RIM..SIDE - RIM {
            for x in RIM..SIDE - RIM {
                let slope = point(rows[y][x + 1] - rows[y][x - 1], rows[y + 1][x] - rows[y - 1][x]);
                areas[x] += rows[y][x];
                outlines[x] += slope.length() / 2.0;
            }
        }
        let (area, outline) = (areas.iter().sum::<f32>(), outlines.iter().sum::<f32>());
        let inked = |&y: &usize| rows[y][RIM + 1..SIDE - RIM - 1].iter().any(|&cover| cover > 0.4);
        let rows = (SIDE / 2..SIDE - RIM + 1).take_while(inked).count()
            + (RIM - 1..SIDE / 2).rev().take_while(inked).count();
        Self {
            ink: colour(page, cell, &own),
            paper: colour(page, cell, &bare),
            weight: 2.0 * area / outline.max(1.0) / CELL_SIDE as f32,
            height: rows as f32 / CELL_SIDE as f32,
        }
    }

    /// By how much the ink is lighter than the paper, as a share of white.
    fn lightness(&self) -> f32 {
        (self.ink.iter().sum::<f32>() - self.paper.iter().sum::<f32>()) / 3.0
    }

    pub fn is_light(&self) -> bool {
        self.lightness() > 0.0
    }

    /// Beside very faint pencil, a pale blotch in the paper can pass for the ink.
    pub fn is_plainly_light(&self) -> bool {
        self.lightness() > PLAINLY_LIGHT
    }
}

/// The few inkiest pixels in the crop's middle, away from its diagonals.
fn unmarked(crop: &Crop) -> Vec<(usize, usize)> {
    let middle = RIM + 5..SIDE - RIM - 5;
    let is_clear = |&(y, x): &(usize, usize)| {
        let is_crossed = x.abs_diff(y).min((x + y).abs_diff(SIDE - 1)) < 3;
        middle.contains(&x) && middle.contains(&y) && !is_crossed
    };
    let mut clear = Vec::from_iter(ndarray::indices((SIDE, SIDE)).into_iter().filter(is_clear));
    clear.sort_by(|&a, &b| crop.pixels[b].total_cmp(&crop.pixels[a]));
    clear.truncate(CORE_PIXELS / 2);
    clear
}

/// The pixels with the most ink, or the least, of those at least `inset` from the crop's sides.
fn extremes(crop: &Crop, inset: usize, inkiest: bool) -> Vec<(usize, usize)> {
    // A key is the pixel's index, under as many of its ink's leading bits as fit.
    const INDEX: u32 = (SIDE * SIDE - 1) as u32;
    let (mut keys, flip) = (Vec::with_capacity(SIDE * SIDE), if inkiest { u32::MAX } else { 0 });
    for (y, row) in rows(&crop.pixels).iter().enumerate().take(SIDE - inset).skip(inset) {
        let inks = row[inset..SIDE - inset].iter().map(|value| value.abs().to_bits() ^ flip);
        keys.extend(inks.zip(y * SIDE + inset..).map(|(ink, index)| ink & !INDEX | index as u32));
    }
    let place = |key: &u32| ((key & INDEX) as usize / SIDE, (key & INDEX) as usize % SIDE);
    keys.select_nth_unstable(CORE_PIXELS).0.iter().map(place).collect()
}

/// The median colour of the page under some of a crop's pixels.
fn colour(page: &Page, cell: &Quad, indices: &[(usize, usize)]) -> [f32; 3] {
    let perspective = cell.perspective();
    let colours: Vec<[u8; 3]> = indices
        .iter()
        .filter_map(|&index| page.colour_at(perspective.map(in_cell(index))))
        .collect();
    [0, 1, 2].map(|channel| {
        quantile(
            &colours.iter().map(|colour| f32::from(colour[channel]) / 255.0).collect::<Vec<_>>(),
            0.5,
        )
    })
}
