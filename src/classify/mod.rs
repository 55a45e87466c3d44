//! A page and a mesh in, probabilities out: for each cell, its symbol and its kind of ink.
//!
//! The grid is first turned upright. Every cell then gets one look from the model, and the
//! unsure ones a few more. A killer's outlines and sums are read beside them.

mod cages;
mod clutter;
mod convolution;
mod corner;
mod glyph;
pub mod labels;
mod layers;
mod look;
mod model;
mod notes;
mod onnx;
mod outlines;
pub mod patch;
mod poses;
mod remnant;
mod scrutiny;
pub mod slice;
mod stance;
mod survey;
mod upright;
mod warp;

use crate::crew::Crew;
use crate::geometry::Quad;
use crate::locate::{Mesh, Pose, Shading, Walls};
use crate::picture::Page;
use crate::sudoku::Notes;
pub use cages::Cages;
pub use clutter::Clutter;
pub use corner::{Corner, SUMS};
use glyph::Glyph;
use labels::{Ink, SYMBOLS};
pub use look::Look;
pub use model::HAND_TEMPERATURE;
use model::Scores;
pub use outlines::{Outlines, PATCHWORK};
pub use remnant::{Remnant, Spots};
use slice::Crop;
use stance::Stance;
pub use stance::stance;

/// With more unsure cells than this for each sure symbol, or beyond these shares of the cells seen,
/// the mesh is wrong and no further look will help. The shares lie just past those at which
/// `interpret` refuses a grid.
const MAX_UNSURE_PER_SURE: f32 = 4.0;
const HOPELESSLY_FOREIGN: f32 = 0.15;
const HOPELESSLY_EMPTY: f32 = 0.17;
/// A cell is searched for printed candidates if it holds small marks with this probability, and
/// is hidden with less than the second.
const LIKELY_NOTES: f32 = 0.5;
const MAYBE_HIDDEN: f32 = 0.1;

/// Lines along the diagonals are as likely as not from this strength.
pub const DIAGONAL_LINES: f32 = 0.015;

/// What the model makes of one cell.
#[derive(Clone, Debug)]
pub struct Guess {
    /// The probability of each of [`SYMBOLS`], if the cell holds one. For a hidden cell, it is
    /// a guess at what lies beneath.
    pub symbols: [f32; SYMBOLS.len()],
    /// The probability of each [`Ink`].
    pub inks: [f32; Ink::COUNT],
    pub look: Look,
    pub glyph: Glyph,
    pub clutter: Clutter,
    /// The share of the cell's middle that lies inside the picture.
    pub visible: f32,
    /// The candidates that an app printed in the cell, if all of them were read for sure.
    pub notes: Notes,
}

impl Guess {
    pub fn ink(&self, ink: Ink) -> f32 {
        self.inks[ink as usize]
    }

    /// The probability that the cell holds a symbol, printed or written.
    pub fn filled(&self) -> f32 {
        Ink::filled(&self.inks)
    }
}

/// An upright grid's cells, in reading order, and the lines between them.
#[derive(Clone)]
pub struct Cells {
    pub guesses: Vec<Guess>,
    pub walls: Walls,
    pub shading: Shading,
    /// `None` unless it has sums.
    pub cages: Option<Cages>,
}

impl Cells {
    pub fn looks(&self) -> Vec<Look> {
        self.guesses.iter().map(|guess| guess.look).collect()
    }

    /// Reads one cell again, in another picture. It reads no notes.
    pub fn guess_again(&self, page: &Page, index: usize, cell: &Quad, crop: &Crop) -> Guess {
        let clutter = self.guesses[index].clutter;
        let first = clutter.network().scores(&crop.pixels);
        let scores = scrutiny::scrutinise(clutter.network(), page, cell, crop, first);
        described(clutter, page, cell, crop, &scores)
    }
}

/// Reads the cells, and returns them with the mesh turned upright.
/// `None` if they plainly hold no Sudoku.
pub fn classify(crew: &Crew, page: &Page, mesh: &Mesh) -> Option<(Mesh, Cells)> {
    let (crops, shading) = (slice::crops(page, mesh), Shading::of(page, mesh));
    let marks = marks(crew, page, mesh, &shading);
    let pose = match &marks {
        Some((_, stance)) if stance.are_targets => return None,
        Some((_, stance)) => stance.pose,
        None => upright::pose(mesh, &crops)?,
    };
    let mesh = mesh.posed(pose);
    let crops: Vec<&Crop> = pose.arrange(&Vec::from_iter(&crops));
    let crops: Vec<Crop> = crops.into_iter().map(|crop| crop.posed(pose)).collect();
    let marks = marks.map(|(outlines, stance)| (outlines.posed(pose), stance.corner));
    let cells = read_with(crew, page, &mesh, &crops, shading.posed(pose), marks);
    Some((mesh, cells))
}

/// Reads the crops of a mesh that is known to be upright.
pub fn read(crew: &Crew, page: &Page, mesh: &Mesh, crops: &[Crop]) -> Cells {
    let shading = Shading::of(page, mesh);
    let marks = marks(crew, page, mesh, &shading).filter(|(_, it)| it.pose == Pose::UPRIGHT);
    let marks = marks.map(|(outlines, stance)| (outlines, stance.corner));
    read_with(crew, page, mesh, crops, shading, marks)
}

/// `None` unless the grid has cages with labels.
fn marks(crew: &Crew, page: &Page, mesh: &Mesh, shading: &Shading) -> Option<(Outlines, Stance)> {
    let outlines = Outlines::of(crew, page, mesh, shading)?;
    stance(page, mesh, &outlines).map(|stance| (outlines, stance))
}

/// `marks` are a killer's outlines, and the corner in which its sums stand.
fn read_with(
    crew: &Crew,
    page: &Page,
    mesh: &Mesh,
    crops: &[Crop],
    shading: Shading,
    marks: Option<(Outlines, usize)>,
) -> Cells {
    let cages =
        marks.and_then(|(outlines, corner)| Cages::read(crew, page, mesh, outlines, corner));
    let quads: Vec<Quad> = mesh.cells().collect();
    let (sum, has_diagonals) =
        (cages.as_ref().map(|cages| cages.corner), shading.diagonals > DIAGONAL_LINES);
    let clutter = |cell| Clutter::of(cell, mesh.size(), sum, has_diagonals);
    let clutters = Vec::from_iter((0..crops.len()).map(clutter));
    let first = survey::first_looks(crew, crops, &clutters);
    let looks_again = cages.is_some() || deserves_scrutiny(&first);
    let mut guesses = crew.each(crops.len(), |index| {
        let (cell, crop, mut scores) = (&quads[index], &crops[index], first[index].clone());
        if looks_again {
            scores = scrutiny::scrutinise(clutters[index].network(), page, cell, crop, scores);
        }
        described(clutters[index], page, cell, crop, &scores)
    });
    // Among sums and outlines, no note is read for sure.
    if looks_again && cages.is_none() {
        read_notes(page, mesh, &mut guesses);
    }
    Cells { guesses, walls: Walls::of(page, mesh), shading, cages }
}

fn described(clutter: Clutter, page: &Page, cell: &Quad, crop: &Crop, scores: &Scores) -> Guess {
    Guess {
        symbols: scores.final_symbols(),
        inks: scores.inks(),
        look: Look::of(page, cell, crop, clutter),
        glyph: Glyph::of(crop, clutter),
        clutter,
        visible: crop.visible,
        notes: Notes::NONE,
    }
}

/// Whether the cells are near enough to a Sudoku's for more looks to matter.
fn deserves_scrutiny(scores: &[Scores]) -> bool {
    let seen = |scores: &Scores| 1.0 - scores.inks()[Ink::Hidden as usize];
    let sum = |of: &dyn Fn(&Scores) -> f32| scores.iter().map(of).sum::<f32>();
    let sure_symbols = sum(&|scores| f32::from(scrutiny::is_sure_symbol(scores)));
    let unsure = sum(&|scores| seen(scores) * f32::from(!scrutiny::is_sure(scores)));
    unsure < MAX_UNSURE_PER_SURE * sure_symbols
        && sum(&|scores| scores.inks()[Ink::Foreign as usize]) < HOPELESSLY_FOREIGN * sum(&seen)
        && sum(&Scores::filled) > HOPELESSLY_EMPTY * sum(&seen)
}

fn read_notes(page: &Page, mesh: &Mesh, guesses: &mut [Guess]) {
    // Nine candidates together can look like words.
    let is_noted = |guess: &Guess| {
        guess.ink(Ink::Notes) + guess.ink(Ink::Foreign) > LIKELY_NOTES
            && guess.ink(Ink::Hidden) < MAYBE_HIDDEN
            && guess.visible == 1.0
    };
    let noted: Vec<usize> = (0..guesses.len()).filter(|&cell| is_noted(&guesses[cell])).collect();
    for (&cell, notes) in noted.iter().zip(notes::read(page, mesh, &noted)) {
        guesses[cell].notes = notes;
    }
}

#[cfg(test)]
mod tests;
