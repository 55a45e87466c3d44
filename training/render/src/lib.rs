//! Renders photos of puzzle pages, together with the truth about them.
//!
//! A [`Plan`] says what is on the page and how it is photographed. The page is drawn
//! flat, bent and projected by a camera, then lit and spoilt. One seed gives one photo.
//! Nothing here uses gridlens, so the truth is independent of the code that it judges.

mod camera;
mod canvas;
mod content;
mod decoy;
mod dice;
mod exposure;
mod forms;
mod grid;
mod hand;
mod kind;
mod plan;
mod puzzle;
mod sheet;
mod stock;
mod style;

pub use content::{Alphabet, Mark, Truth};
pub use dice::Dice;
pub use kind::Kind;
pub use plan::Plan;
pub use stock::Stock;

/// A rendered photo and what it shows.
pub struct Photo {
    /// The picture, as a JPEG file.
    pub jpeg: Vec<u8>,
    /// Every classic Sudoku on it, with its mesh in the picture's pixels.
    pub grids: Vec<Truth>,
}

/// Draws and photographs the planned page.
pub fn render(plan: &Plan, stock: &Stock) -> Photo {
    let dice = &mut Dice::new(plan.seed ^ 0x5eed_0fda_7a00);
    let mut sheet = sheet::draw(plan, stock, dice);
    let view = camera::View::new(&plan.camera, &sheet, dice);
    for point in sheet.grids.iter_mut().flat_map(|grid| &mut grid.mesh) {
        *point = view.photo_point(*point);
    }
    let picture = view.shoot(sheet.canvas, dice);
    Photo { jpeg: plan.exposure.develop(picture, dice), grids: sheet.grids }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_seed_gives_one_photo() {
        let stock = Stock::held_out();
        let photo = |seed| render(&Plan::of_kind(Kind::Crumpled, 0.5, seed), &stock).jpeg;
        assert_eq!(photo(1), photo(1));
        assert_ne!(photo(1), photo(2));
    }
}
