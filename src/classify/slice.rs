//! Cuts a grid into the small grey squares that the model reads.
//!
//! Each cell has its own perspective warp. Nothing is thresholded and no border is wiped:
//! the crop is only scaled, so that paper is 0 and ink is near 1.

use crate::geometry::{Point, Quad, point, quantile};
use crate::load::Page;
use crate::locate::{Mesh, Pose};

/// A crop's side, in pixels.
pub const SIDE: usize = 32;
/// Pixels of the neighbours shown on each side, for handwriting that crosses a line.
const MARGIN: usize = 3;
/// The cell's own side, in a crop's pixels.
pub const CELL_SIDE: usize = SIDE - 2 * MARGIN;
/// Pixels on each side that may hold a grid line, and are left out of ink measurements.
pub const RIM: usize = 6;
/// Added to the paper's grey level before dividing by it, to keep noise down in the dark.
const DARK_FLOOR: f32 = 20.0;
/// A cell is never scaled as if its ink were fainter than this share of the grid's.
const FAINTEST_INK: f32 = 0.12;
/// Values are clipped here, so that a black border does not drown faint pencil.
pub const CLIP: f32 = 2.0;
/// Heights in cells: a symbol below the first gets a close-up, in which it has the second.
/// Nothing is enlarged more than a symbol of the third.
const SMALL_HEIGHT: f32 = 0.5;
const CLOSE_UP_HEIGHT: f32 = 0.68;
const SMALLEST_HEIGHT: f32 = 0.3;

#[derive(Clone)]
pub struct Crop {
    /// `SIDE`² values in reading order.
    pub pixels: Vec<f32>,
    /// The contrast of the cell's ink, as a share of that of the grid's darker digits.
    pub ink: f32,
    /// The share of the cell's middle that lies inside the picture.
    pub visible: f32,
    scaling: Scaling,
}

/// How grey levels become a crop's values.
#[derive(Clone, Copy)]
struct Scaling {
    paper: f32,
    gain: f32,
}

impl Scaling {
    fn apply(self, levels: &[Option<f32>]) -> Vec<f32> {
        levels
            .iter()
            .map(|level| {
                level.map_or(0.0, |level| ((level - self.paper) * self.gain).clamp(-CLIP, CLIP))
            })
            .collect()
    }
}

impl Crop {
    pub fn posed(&self, pose: Pose) -> Self {
        Self { pixels: pose.arrange(&self.pixels), ..*self }
    }

    /// If the symbol is small, a new crop of `cell` in which it is centred and of usual size.
    pub fn close_up(&self, page: &Page, cell: &Quad) -> Option<Self> {
        let peak = inside(RIM).map(|index| self.pixels[index]).fold(0.0, f32::max);
        let ink = || inside(RIM).filter(|&index| self.pixels[index] > 0.4 * peak).map(in_cell);
        let count = ink().count() as f32;
        let centre = ink().fold(Point::default(), |sum, at| sum + at) * (1.0 / count);
        // A bar's length is about 3.5 times its deviation.
        let height = 3.5 * (ink().map(|at| (at.y - centre.y).powi(2)).sum::<f32>() / count).sqrt();
        (height < SMALL_HEIGHT).then(|| {
            let (half, to_page) =
                (height.max(SMALLEST_HEIGHT) / CLOSE_UP_HEIGHT / 2.0, cell.perspective());
            let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
            let quad = Quad(corners.map(|(x, y)| to_page.map(centre + point(x, y))));
            Self { pixels: self.scaling.apply(&warp(page, &quad)), ..*self }
        })
    }
}

/// The indices of a crop's pixels that lie at least `inset` from its sides.
pub fn inside(inset: usize) -> impl Iterator<Item = usize> + Clone {
    (inset..SIDE - inset)
        .flat_map(move |row| (inset..SIDE - inset).map(move |column| row * SIDE + column))
}

/// The middle of a crop's pixel, in a cell that spans 0..1.
pub fn in_cell(index: usize) -> Point {
    let unit = |at: usize| (at as f32 + 0.5 - MARGIN as f32) / CELL_SIDE as f32;
    point(unit(index % SIDE), unit(index / SIDE))
}

/// Every cell of the mesh, in reading order.
pub fn crops(page: &Page, mesh: &Mesh) -> Vec<Crop> {
    let cells: Vec<Levels> = mesh.cells().map(|cell| Levels::of(page, &cell)).collect();
    let dark_theme = cells.iter().map(|cell| cell.lighter - cell.darker).sum::<f32>() > 0.0;
    let light =
        |cell: &Levels| DARK_FLOOR + if dark_theme { 255.0 - cell.paper } else { cell.paper };
    let contrast = |cell: &Levels| cell.darker.max(cell.lighter) / light(cell);
    let grid_contrast =
        quantile(&mut cells.iter().map(contrast).collect::<Vec<_>>(), 0.88).max(0.02);
    let crop = |cell: &Levels| {
        let ink = contrast(cell) / grid_contrast;
        // Halfway between evening out every cell, which would turn show-through into ink,
        // and one scale for the grid, which would lose pencil and digits under glare.
        let scale = light(cell) * grid_contrast * ink.max(FAINTEST_INK).sqrt();
        let scaling =
            Scaling { paper: cell.paper, gain: if dark_theme { 1.0 } else { -1.0 } / scale };
        let seen = inside(RIM).filter(|&index| cell.levels[index].is_some()).count();
        Crop {
            pixels: scaling.apply(&cell.levels),
            scaling,
            ink,
            visible: seen as f32 / inside(RIM).count() as f32,
        }
    };
    cells.iter().map(crop).collect()
}

/// A warped cell's grey levels, and how far its ink departs from the paper either way.
struct Levels {
    levels: Vec<Option<f32>>,
    paper: f32,
    darker: f32,
    lighter: f32,
}

impl Levels {
    fn of(page: &Page, cell: &Quad) -> Self {
        let levels = warp(page, cell);
        let within = |inset| inside(inset).filter_map(|index| levels[index]).collect::<Vec<_>>();
        let paper = quantile(&mut within(MARGIN + 1), 0.5);
        let mut middle = within(RIM);
        let darker = (paper - quantile(&mut middle, 0.02)).max(0.0);
        let lighter = (quantile(&mut middle, 0.98) - paper).max(0.0);
        Self { levels, paper, darker, lighter }
    }
}

/// The grey levels of a cell with its margin; `None` where that is off the picture.
fn warp(page: &Page, cell: &Quad) -> Vec<Option<f32>> {
    let step = cell.area().sqrt() / CELL_SIDE as f32;
    let (level, perspective) = (page.level_for(step), cell.perspective());
    // Four samples a pixel where one would step over a thin stroke.
    let spread = (step * level.scale > 1.15).then(|| {
        let [a, b, c, d] = cell.0;
        [c - a, a - c, d - b, b - d].map(|diagonal| diagonal * (0.25 / CELL_SIDE as f32))
    });
    let sample = |index| {
        let at = perspective.map(in_cell(index));
        match spread {
            Some(offsets) => {
                Some(offsets.iter().map(|&by| level.sample(at + by)).sum::<Option<f32>>()? / 4.0)
            }
            None => level.sample(at),
        }
    };
    (0..SIDE * SIDE).map(sample).collect()
}
