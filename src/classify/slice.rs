//! Cuts a grid into the small grey squares that the model reads.
//!
//! Each cell has its own perspective warp. Nothing is thresholded and no border is wiped:
//! the crop is only scaled, so that paper is 0 and ink is near 1.

use ndarray::{Array2, s};

use super::patch::far_sides;
pub use super::warp::{CELL_SIDE, RIM, SIDE, in_cell, inner, rows};
use super::warp::{Levels, UNSEEN, warp};
use crate::geometry::{Point, Quad, point, quantile};
use crate::locate::{Mesh, Pose};
use crate::picture::Page;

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
    /// `SIDE` rows of `SIDE` values.
    pub pixels: Array2<f32>,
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
    fn apply(self, levels: &Array2<f32>) -> Array2<f32> {
        let scaled = |level: f32| ((level - self.paper) * self.gain).clamp(-CLIP, CLIP);
        levels.mapv(|level| if level == UNSEEN { 0.0 } else { scaled(level) })
    }
}

impl Crop {
    pub fn posed(&self, pose: Pose) -> Self {
        Self { pixels: pose.turn(&self.pixels), ..*self }
    }

    /// As `ink`, for the half of a killer's cell that lies away from its sum, inside the outline.
    pub fn ink_beside_sum(&self, corner: usize) -> f32 {
        let (near, middle, far) = (RIM + 3, SIDE / 2, SIDE - RIM - 3);
        let [_, is_low] = far_sides(corner);
        let rows = if is_low { near..middle } else { middle..far };
        let peak = self.pixels.slice(s![rows, near..far]).fold(0.0, |peak, it| it.abs().max(peak));
        peak * self.scale()
    }

    /// What a value of 1 stands for, as a share of the contrast of the grid's darker digits.
    pub fn scale(&self) -> f32 {
        scale_of(self.ink)
    }

    /// The grey level of the cell's paper.
    pub fn paper(&self) -> f32 {
        self.scaling.paper
    }

    /// If the symbol is small, its portrait.
    pub fn close_up(&self, page: &Page, cell: &Quad) -> Option<Self> {
        self.is_small().then(|| self.portrait(page, cell))
    }

    pub fn is_small(&self) -> bool {
        self.symbol().1 < SMALL_HEIGHT
    }

    /// A new crop of `cell`, in which the symbol is centred and no smaller than usual.
    pub fn portrait(&self, page: &Page, cell: &Quad) -> Self {
        let ((centre, height), to_page) = (self.symbol(), cell.perspective());
        let half = height.clamp(SMALLEST_HEIGHT, CLOSE_UP_HEIGHT) / CLOSE_UP_HEIGHT / 2.0;
        let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
        let quad = Quad(corners.map(|(x, y)| to_page.map(centre + point(x, y))));
        Self { pixels: self.scaling.apply(&warp(page, &quad)), ..*self }
    }

    /// The middle of the ink and its height, in cells.
    fn symbol(&self) -> (Point, f32) {
        let middle = inner(&self.pixels, RIM);
        let peak = middle.fold(0.0, |peak, &value| value.max(peak));
        let inked = middle.indexed_iter().filter(|&(_, &value)| value > 0.4 * peak);
        let ink: Vec<Point> = inked.map(|((y, x), _)| in_cell((y + RIM, x + RIM))).collect();
        let ink = || ink.iter().copied();
        let count = ink().count() as f32;
        if count == 0.0 {
            return (point(0.5, 0.5), CLOSE_UP_HEIGHT);
        }
        let centre = ink().fold(Point::default(), |sum, at| sum + at) * (1.0 / count);
        // A bar's length is about 3.5 times its deviation.
        (centre, 3.5 * (ink().map(|at| (at.y - centre.y).powi(2)).sum::<f32>() / count).sqrt())
    }
}

/// Halfway between evening out every cell, which would turn show-through into ink, and one scale
/// for the grid, which would lose pencil and digits under glare.
fn scale_of(ink: f32) -> f32 {
    ink.max(FAINTEST_INK).sqrt()
}

/// Every cell of the mesh, in reading order.
pub fn crops(page: &Page, mesh: &Mesh) -> Vec<Crop> {
    let cells: Vec<Levels> = mesh.cells().map(|cell| Levels::of(page, &cell)).collect();
    let dark_theme = cells.iter().map(|cell| cell.lighter - cell.darker).sum::<f32>() > 0.0;
    let light =
        |cell: &Levels| DARK_FLOOR + if dark_theme { 255.0 - cell.paper } else { cell.paper };
    let contrast = |cell: &Levels| cell.darker.max(cell.lighter) / light(cell);
    // No ink is darker than black. More contrast than that is paper beside a dark pen or thumb.
    let contrasts: Vec<f32> = cells.iter().map(|cell| contrast(cell).min(1.0)).collect();
    let grid_contrast = quantile(&contrasts, 0.88).max(0.02);
    let crop = |cell: &Levels| {
        let ink = contrast(cell) / grid_contrast;
        let scale = light(cell) * grid_contrast * scale_of(ink);
        let scaling =
            Scaling { paper: cell.paper, gain: if dark_theme { 1.0 } else { -1.0 } / scale };
        Crop { pixels: scaling.apply(&cell.levels), scaling, ink, visible: cell.visible }
    };
    cells.iter().map(crop).collect()
}
