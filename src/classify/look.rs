//! Measures how a cell's symbol looks, whatever it is: its colour, weight and height.
//! Within one grid, these tell the puzzle's digits from a player's.

use super::clutter::Clutter;
use super::slice::{CELL_SIDE, Crop, RIM, SIDE, in_cell, rows};
use crate::geometry::{Quad, point, quantile};
use crate::picture::Page;

/// So many of the inkiest pixels give the ink's colour.
const CORE_PIXELS: usize = 14;
/// Among clutter, a pixel belongs to a stroke from this share of the ink, and so many do at least.
const STROKE: f32 = 0.3;
const LEAST_STROKE: usize = 7;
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
    pub fn of(page: &Page, cell: &Quad, crop: &Crop, clutter: Clutter) -> Self {
        let (core, bare) = (extremes(crop, RIM + 2, true), extremes(crop, RIM - 1, false));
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
        // Off the picture, a crop is barer than any paper.
        let paper = Some(colours(page, cell, &bare)).filter(|seen| !seen.is_empty());
        let paper = paper.map_or([crop.paper() / 255.0; 3], |seen| median(&seen));
        let ink = match clutter.is_none() {
            true => median(&colours(page, cell, &core)),
            false => commonest_ink(colours(page, cell, &strokes(crop, clutter)), paper),
        };
        Self {
            ink,
            paper,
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

/// The inked pixels in a crop's middle that the clutter leaves free.
fn strokes(crop: &Crop, clutter: Clutter) -> Vec<(usize, usize)> {
    let middle = RIM + 2..SIDE - RIM - 2;
    let pixels = middle.clone().flat_map(|y| middle.clone().map(move |x| (y, x)));
    let mut free = Vec::from_iter(pixels.filter(|&at| clutter.leaves_free(at)));
    free.sort_unstable_by(|&a, &b| crop.pixels[b].total_cmp(&crop.pixels[a]));
    let least = STROKE * crop.pixels[free[LEAST_STROKE / 2]];
    free.truncate(free.partition_point(|&at| crop.pixels[at] > least).max(LEAST_STROKE));
    free
}

/// The darkest pixels among clutter may be a sum's or a line's. So the hue is that in which most
/// of a stroke's pixels depart from the paper, however little of each the stroke covers.
fn commonest_ink(mut colours: Vec<[f32; 3]>, paper: [f32; 3]) -> [f32; 3] {
    let depth = |colour: &[f32; 3]| (0..3).map(|it| colour[it] - paper[it]).sum::<f32>();
    colours.sort_unstable_by(|a, b| depth(b).abs().total_cmp(&depth(a).abs()));
    let Some(full) = colours.get(2).map(depth).filter(|&it| it != 0.0) else { return paper };
    let deepened = colours.iter().filter(|it| depth(it) / full > STROKE).map(|colour| {
        [0, 1, 2].map(|it| paper[it] + (colour[it] - paper[it]) * full / depth(colour))
    });
    median(&Vec::from_iter(deepened)).map(|level| level.clamp(0.0, 1.0))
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

/// The page's colours under some of a crop's pixels.
fn colours(page: &Page, cell: &Quad, indices: &[(usize, usize)]) -> Vec<[f32; 3]> {
    let perspective = cell.perspective();
    let seen = indices.iter().filter_map(|&index| page.colour_at(perspective.map(in_cell(index))));
    seen.map(|colour| colour.map(|level| f32::from(level) / 255.0)).collect()
}

fn median(colours: &[[f32; 3]]) -> [f32; 3] {
    [0, 1, 2].map(|channel| quantile(&Vec::from_iter(colours.iter().map(|it| it[channel])), 0.5))
}
