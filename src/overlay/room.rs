//! A cell of a photo in, a place for the answer out: its middle, unless pencil marks lie there.

use ndarray::{Array2, s};

use crate::geometry::{Point, Quad, point, quantile};
use crate::picture::{Form, Grey, Picture};

/// A cell is looked at in so many rows and columns, of which so many at each side may be its lines.
const SAMPLES: usize = 20;
const RIM: usize = 2;
/// A stroke differs from the paper on both sides of it by this share of the givens' contrast.
/// Show-through does not, and nor does the edge of a shadow.
const MIN_STROKE: f32 = 0.14;
/// It also differs so many times more than most of the cell's samples do from the next, as they do
/// in a tint that is printed in dots.
const PER_GRAIN: f32 = 3.0;
/// The answer stays in the middle unless it would lie on more than this many samples of strokes.
const MAX_OVERLAID: usize = 4;
/// The height of an answer that makes way, in cells, and a symbol's width in heights.
const SMALL_HEIGHT: f32 = 0.4;
const WIDTH: f32 = 0.7;

/// The middle and the height of the answer, in cells. `contrast` is the givens' ink less their
/// paper, in grey levels.
pub fn room(photo: &Picture, cell: &Quad, height: f32, contrast: f32) -> (Point, f32) {
    let (middle, strokes) = (point(0.5, 0.5), strokes(photo, cell, contrast));
    let overlaid = |centre: Point, height: f32| {
        let span = |at: f32, length: f32| {
            let [from, to] = [-0.5, 0.5].map(|side| (at + side * length) * SAMPLES as f32);
            from as usize..(to.ceil() as usize).min(SAMPLES)
        };
        let under = strokes.slice(s![span(centre.y, height), span(centre.x, WIDTH * height)]);
        under.iter().filter(|&&is_stroke| is_stroke).count()
    };
    if overlaid(middle, height) <= MAX_OVERLAID {
        return (middle, height);
    }
    let places = [0.5, 0.6, 0.4, 0.7, 0.3].into_iter();
    let places = places.flat_map(|y| [0.5, 0.62, 0.38, 0.75, 0.25].map(|x| point(x, y)));
    (places.min_by_key(|&at| overlaid(at, SMALL_HEIGHT)).unwrap_or(middle), SMALL_HEIGHT)
}

fn strokes(photo: &Picture, cell: &Quad, contrast: f32) -> Array2<bool> {
    let (to_photo, [width, height]) = (cell.perspective(), photo.dimensions());
    let inks = Array2::from_shape_fn((SAMPLES, SAMPLES), |(row, column)| {
        let at =
            to_photo.map(point(column as f32 + 0.5, row as f32 + 0.5) * (1.0 / SAMPLES as f32));
        let (x, y) = ((at.x as usize).min(width - 1), (at.y as usize).min(height - 1));
        let level = match &photo.0 {
            Form::Whole(picture) => Grey::level(picture[(x as u32, y as u32)].0),
            Form::Planes(planes) => planes.grey.row(y)[x],
        };
        f32::from(level) / contrast
    });
    let steps = inks.windows((1, 2)).into_iter().map(|pair| (pair[[0, 0]] - pair[[0, 1]]).abs());
    let least = MIN_STROKE.max(PER_GRAIN * quantile(&Vec::from_iter(steps), 0.5));
    Array2::from_shape_fn((SAMPLES, SAMPLES), |(y, x)| {
        let stands_out = |a: [usize; 2], b: [usize; 2]| inks[[y, x]] - inks[a].max(inks[b]) > least;
        [y, x].iter().all(|at| (RIM..SAMPLES - RIM).contains(at))
            && (stands_out([y - RIM, x], [y + RIM, x]) || stands_out([y, x - RIM], [y, x + RIM]))
    })
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::*;

    #[test]
    fn the_answer_makes_way_for_a_stroke_and_not_for_a_shadow_or_a_tint_of_dots() {
        let cell =
            Quad([(0.0, 0.0), (60.0, 0.0), (60.0, 60.0), (0.0, 60.0)].map(|(x, y)| point(x, y)));
        let place = |level: fn(u32, u32) -> u8| {
            let photo = Picture::whole(RgbImage::from_fn(60, 60, |x, y| Rgb([level(x, y); 3])));
            room(&photo, &cell, 0.6, -180.0)
        };
        assert_eq!(place(|x, _| if x < 30 { 120 } else { 230 }), (point(0.5, 0.5), 0.6));
        let dots = |x, y| 160 + ((x + 2 * y) % 5) as u8 * 15;
        assert_eq!(place(dots), (point(0.5, 0.5), 0.6));
        let (at, height) = place(|x, y| if x % 12 < 3 && (8..30).contains(&y) { 150 } else { 230 });
        assert!(at.y - height / 2.0 > 0.49, "{at:?}");
    }
}
