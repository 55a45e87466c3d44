//! A page and a mesh in, probabilities out: for each cell, its symbol and its kind of ink.
//!
//! The grid is first turned upright. Every cell then gets one look from the model, and the
//! unsure ones a few more, slightly shifted, and in close-up if the symbol is small.

mod glyph;
pub mod labels;
mod look;
mod model;
pub mod slice;
mod upright;

use crate::Error;
use crate::geometry::Quad;
use crate::load::Page;
use crate::locate::{Mesh, Walls};
use glyph::Glyph;
use labels::{Ink, SYMBOLS};
pub use look::Look;
pub use model::Model;
use model::Scores;
use slice::{Crop, SIDE};

/// A cell read with less than this probability gets a second look.
const SURE: f32 = 0.99;
/// The second look's shifts, as (columns, rows) of a crop's pixels.
const SHIFTS: [(isize, isize); 3] = [(1, 1), (-1, 0), (0, -1)];
/// With more than this share of unsure cells, the mesh is wrong and no look will help.
const MAX_UNSURE: f32 = 0.7;

/// What the model makes of one cell.
#[derive(Clone, Debug)]
pub struct Guess {
    /// The probability of each of [`SYMBOLS`], if the cell holds one.
    pub symbols: [f32; SYMBOLS.len()],
    /// The probability of each [`Ink`].
    pub inks: [f32; Ink::COUNT],
    pub look: Look,
    pub glyph: Glyph,
    /// The share of the cell's middle that lies inside the picture.
    pub visible: f32,
}

impl Guess {
    pub fn ink(&self, ink: Ink) -> f32 {
        self.inks[ink as usize]
    }

    /// The probability that the cell holds a symbol, printed or written.
    pub fn filled(&self) -> f32 {
        self.ink(Ink::Printed) + self.ink(Ink::Written)
    }
}

/// An upright grid's cells, in reading order, and the lines between them.
#[derive(Clone)]
pub struct Cells {
    pub guesses: Vec<Guess>,
    pub walls: Walls,
}

impl Cells {
    pub fn looks(&self) -> Vec<Look> {
        self.guesses.iter().map(|guess| guess.look).collect()
    }
}

/// Reads the cells, and returns them with the mesh turned upright.
/// `None` if they plainly hold no Sudoku.
pub fn classify(
    model: &mut Model,
    page: &Page,
    mesh: &Mesh,
) -> Result<Option<(Mesh, Cells)>, Error> {
    let crops = slice::crops(page, mesh);
    let Some(pose) = upright::pose(model, mesh, &crops)? else {
        return Ok(None);
    };
    let mesh = mesh.posed(pose);
    let crops: Vec<Crop> = pose.arrange(&crops).iter().map(|crop| crop.posed(pose)).collect();
    let cells = read(model, page, &mesh, &crops)?;
    Ok(Some((mesh, cells)))
}

/// Reads the crops of a mesh that is known to be upright.
pub fn read(model: &mut Model, page: &Page, mesh: &Mesh, crops: &[Crop]) -> Result<Cells, Error> {
    let quads: Vec<Quad> = mesh.cells().collect();
    let mut scores =
        crops.iter().map(|crop| model.scores(&crop.pixels)).collect::<Result<Vec<_>, _>>()?;
    let unsure: Vec<usize> = (0..crops.len()).filter(|&index| !is_sure(&scores[index])).collect();
    if (unsure.len() as f32) < MAX_UNSURE * crops.len() as f32 {
        for index in unsure {
            scores[index] = second_look(model, page, &quads[index], &crops[index], scores[index])?;
        }
    }
    let guess = |((crop, scores), cell): ((&Crop, &Scores), _)| Guess {
        symbols: scores.symbols(),
        inks: scores.inks(),
        look: Look::of(page, cell, crop),
        glyph: Glyph::of(crop),
        visible: crop.visible,
    };
    let guesses = crops.iter().zip(&scores).zip(&quads).map(guess).collect();
    Ok(Cells { guesses, walls: Walls::of(page, mesh) })
}

fn is_sure(scores: &Scores) -> bool {
    let inks = scores.inks();
    let filled = inks[Ink::Printed as usize] + inks[Ink::Written as usize];
    filled < 1.0 - SURE || scores.symbols().iter().any(|&symbol| symbol * filled > SURE)
}

/// The mean scores of the crop and its shifted copies. A close-up speaks only for the symbol,
/// as size is part of what tells the kinds of ink apart.
fn second_look(
    model: &mut Model,
    page: &Page,
    cell: &Quad,
    crop: &Crop,
    first: Scores,
) -> Result<Scores, Error> {
    let mut looks = vec![first];
    let close_up = crop.close_up(page, cell);
    if let Some(close_up) = &close_up {
        looks.push(model.scores(&close_up.pixels)?);
    }
    let pixels = &close_up.as_ref().unwrap_or(crop).pixels;
    for (right, down) in SHIFTS {
        let moved = |at: usize, by: isize| at.saturating_add_signed(by).min(SIDE - 1);
        let shifted: Vec<f32> = (0..SIDE * SIDE)
            .map(|index| pixels[moved(index / SIDE, down) * SIDE + moved(index % SIDE, right)])
            .collect();
        looks.push(model.scores(&shifted)?);
    }
    let counted = |output: usize| {
        if output < SYMBOLS.len() || close_up.is_none() { &looks[..] } else { &looks[..1] }
    };
    Ok(Scores(std::array::from_fn(|output| {
        counted(output).iter().map(|look| look.0[output]).sum::<f32>()
            / counted(output).len() as f32
    })))
}

#[cfg(test)]
mod tests;
