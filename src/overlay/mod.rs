//! A photo, a mesh and a reading in; the photo with the answer drawn on it out.
//!
//! Everything is drawn cell by cell through the mesh, so it bends with the page. Each kind of
//! mark has a shape of its own as well as a colour.

mod blend;
mod brush;
mod flatten;
mod room;

use crate::classify::Look;
use crate::geometry::{Point, point, quantile};
use crate::interpret::{Detail, Reading, Status};
use crate::locate::Mesh;
use crate::picture::Picture;
use crate::sudoku::Rule;
use blend::Colour;
pub use brush::font;
use brush::{Brush, Stencils, Stroke};
pub use flatten::flattened;

/// Each colour for light paper, then for a dark screen.
const ANSWER: [Colour; 2] = [[0, 122, 72], [90, 235, 160]];
const UNSURE: [Colour; 2] = [[214, 104, 0], [255, 180, 60]];
const WRONG: [Colour; 2] = [[215, 25, 35], [255, 100, 100]];
const CORRECTED: [Colour; 2] = [[130, 45, 200], [200, 150, 255]];
const HIDDEN: [Colour; 2] = [[0, 110, 235], [110, 190, 255]];
const ON_BADGE: [Colour; 2] = [[255; 3], [0; 3]];

/// Paper at least this bright, as a share of white, shows the colours as they are.
const WELL_LIT: f32 = 0.8;

const MIDDLE: Point = point(0.5, 0.5);
/// A badge is a small disc in a cell's corner, clear of the digit, with a symbol on it.
const BADGE_AT: Point = point(0.83, 0.17);
const BADGE_RADIUS: f32 = 0.21;
const BADGE_HEIGHT: f32 = 0.28;
/// The disc under the answer for a hidden cell.
const GROUND_RADIUS: f32 = 0.33;
/// The bounds, in cells, within which the answer follows the givens' height.
const DIGIT_HEIGHTS: (f32, f32) = (0.42, 0.72);
/// In a killer it is no higher than this, clear of the sums.
const HEIGHT_AMONG_SUMS: f32 = 0.44;
/// Without givens to go by, ink is taken to differ from paper by this share of white.
const USUAL_CONTRAST: f32 = 0.5;
/// How far the mark on a wall reaches, and how round it is, in cells.
const WALL_REACH: f32 = 0.2;
const MARK_RADIUS: f32 = 0.12;

/// Whether to draw the solution's digits, or only to mark cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// Every empty cell is filled in, and a mistake is shown with the right value.
    Shown,
    /// Nothing of the solution is given away.
    Hidden,
}

pub fn draw(photo: &mut Picture, mesh: &Mesh, looks: &[Look], reading: &Reading, answers: Answers) {
    let shape = reading.givens.shape();
    let of_givens = |of: fn(&Look) -> f32| {
        let values: Vec<f32> =
            reading.givens.filled().map(|(cell, _)| of(&looks[shape.index(cell)])).collect();
        quantile(&values, 0.5)
    };
    let highest =
        if reading.layout.has(Rule::Killer) { HEIGHT_AMONG_SUMS } else { DIGIT_HEIGHTS.1 };
    let height = of_givens(|look| look.height).clamp(DIGIT_HEIGHTS.0, highest);
    let paper = quantile(&Vec::from_iter(looks.iter().map(|look| look.paper[1])), 0.5);
    let contrast = 255.0
        * match reading.givens.filled().next() {
            Some(_) => of_givens(|look| look.ink[1] - look.paper[1]),
            None => USUAL_CONTRAST.copysign(USUAL_CONTRAST / 2.0 - paper),
        };
    let theme = usize::from(contrast > 0.0);
    let stencils = &mut Stencils::new(height * mesh.cell_side());
    let solution = reading.solution.as_ref().filter(|_| answers == Answers::Shown);
    let pen = if reading.status == Status::Solved { ANSWER } else { UNSURE };
    let (mistakes, conflicts) = (reading.mistakes(), reading.conflicts());
    let label = |value: u8| if value == 0 { "-".to_owned() } else { reading.symbols.label(value) };

    for (cell, quad) in shape.cells().zip(mesh.cells()) {
        let (given, entry) = (reading.givens.get(cell), reading.entries.get(cell));
        if let Some(solution) = solution.filter(|_| given == 0 && entry == 0) {
            let (text, is_hidden) = (label(solution.get(cell)), reading.hidden.contains(&cell));
            if is_hidden {
                // No ink would show on every thumb and pen, so the answer gets a ground of its own.
                let mut brush = Brush::new(photo, &quad);
                brush.shape(MIDDLE, GROUND_RADIUS, GROUND_RADIUS, Stroke::Filled, ON_BADGE[theme]);
                brush.write(stencils, &text, MIDDLE, DIGIT_HEIGHTS.0, pen[theme]);
                continue;
            }
            // Ink lies in the same light as its paper: in a shadow, a bright green would vanish.
            let paper = looks[shape.index(cell)].paper[1];
            let light = if theme == 0 { (paper / WELL_LIT).min(1.0) } else { 1.0 };
            let ink = pen[theme].map(|level| (f32::from(level) * light) as u8);
            let (centre, height) = room::room(photo, &quad, height, contrast);
            Brush::new(photo, &quad).write(stencils, &text, centre, height, ink);
        }
    }
    // Marks go on after all the digits, as they reach into the neighbours.
    for (cell, quad) in shape.cells().zip(mesh.cells()) {
        let given = reading.givens.get(cell);
        let answer = solution
            .filter(|_| reading.entries.get(cell) > 0)
            .map(|solution| label(solution.get(cell)));
        let (radius, stroke, colour, badge) = if mistakes.contains(&cell) {
            (0.46, Stroke::Solid, WRONG, answer)
        } else if reading.hidden.contains(&cell) {
            (0.08, Stroke::Dashed, HIDDEN, solution.is_none().then(|| "?".to_owned()))
        } else if reading.is_doubtful(cell) {
            (0.08, Stroke::Corners, UNSURE, answer.or(Some("?".to_owned())))
        } else if conflicts.contains(&cell) {
            (0.08, Stroke::Solid, WRONG, Some("!".to_owned()))
        } else if reading.is_corrected(cell) {
            (0.08, Stroke::Solid, CORRECTED, Some(label(given)))
        } else {
            continue;
        };
        let mut brush = Brush::new(photo, &quad);
        brush.shape(MIDDLE, 0.46, radius, stroke, colour[theme]);
        if let Some(text) = badge {
            brush.shape(BADGE_AT, BADGE_RADIUS, BADGE_RADIUS, Stroke::Filled, colour[theme]);
            brush.write(stencils, &text, BADGE_AT, BADGE_HEIGHT, ON_BADGE[theme]);
        }
    }
    mark_details(photo, mesh, reading, theme);
}

/// Frames each sum and each wall that was corrected or is in doubt.
fn mark_details(photo: &mut Picture, mesh: &Mesh, reading: &Reading, theme: usize) {
    let (shape, quads) = (reading.givens.shape(), Vec::from_iter(mesh.cells()));
    let corrected =
        reading.corrected_details.iter().map(|it| (it.detail, Stroke::Solid, CORRECTED));
    let doubtful = reading.doubtful_details.iter().map(|it| (it.detail, Stroke::Dashed, UNSURE));
    let corrected = corrected.filter(|it| doubtful.clone().all(|other| other.0 != it.0));
    for (detail, stroke, colour) in corrected.chain(doubtful.clone()) {
        let (cell, centre, reach) = match detail {
            // A sum may stand in any corner, so its whole cell is framed.
            Detail::Sum(cell) => (cell, MIDDLE, 0.5),
            Detail::Wall(_, a, b) if a.row() == b.row() => (a, point(1.0, 0.5), WALL_REACH),
            Detail::Wall(_, a, _) => (a, point(0.5, 1.0), WALL_REACH),
            Detail::Rule(_) => continue,
        };
        if let Some(quad) = quads.get(shape.index(cell)).filter(|_| shape.contains(cell)) {
            Brush::new(photo, quad).shape(centre, reach, MARK_RADIUS, stroke, colour[theme]);
        }
    }
}

#[cfg(test)]
mod tests;
