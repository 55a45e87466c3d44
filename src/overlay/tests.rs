use gridlens_render::Kind;

use super::*;
use crate::classify::{Model, classify};
use crate::sudoku::{self, Board, Limit, Shape, Symbols};
use crate::testing::{Rendered, rendered};

/// The cells in whose middle, and those anywhere in which, the overlay changes the photo.
fn touched(photo: &Rendered, answers: Answers) -> [Vec<usize>; 2] {
    let board = |values: &Vec<u8>| Board::from_values(Shape::CLASSIC, values.clone()).unwrap();
    let givens = board(&photo.truth.givens);
    let outcome = sudoku::solve(&givens, &Limit::none());
    let reading = Reading::certain(givens, board(&photo.truth.entries), Symbols::Numbers, outcome);
    let (_, cells) = classify(&mut Model::default(), &photo.page, &photo.mesh).unwrap().unwrap();
    let mut drawn = photo.page.colour().clone();
    draw(&mut drawn, &photo.mesh, &cells.looks(), &reading, answers);
    [0.2, 0.45].map(|reach| {
        let changed = |quad: &crate::geometry::Quad| {
            let along = |step: i32| 0.5 + reach * (step - 10) as f32 / 10.0;
            let mut places = (0..21 * 21)
                .map(|step| quad.perspective().map(point(along(step % 21), along(step / 21))));
            places.any(|at| {
                drawn[(at.x as u32, at.y as u32)] != photo.page.colour()[(at.x as u32, at.y as u32)]
            })
        };
        photo
            .mesh
            .cells()
            .enumerate()
            .filter(|(_, quad)| changed(quad))
            .map(|(index, _)| index)
            .collect()
    })
}

#[test]
fn the_answer_lands_in_the_empty_cells_of_a_bent_page_and_nowhere_else() {
    for kind in [Kind::Crumpled, Kind::Tilted, Kind::Mirrored] {
        let photo = rendered(kind, 2);
        let empty: Vec<usize> = (0..81).filter(|&cell| photo.truth.givens[cell] == 0).collect();
        assert_eq!(touched(&photo, Answers::Shown), [empty.clone(), empty], "{kind:?}");
    }
}

#[test]
fn a_check_rings_the_mistakes_and_writes_no_digit() {
    let photo = rendered(Kind::Handwritten, 2);
    let (entries, solution) = (&photo.truth.entries, photo.truth.solution.as_ref().unwrap());
    let wrong: Vec<usize> =
        (0..81).filter(|&cell| entries[cell] > 0 && entries[cell] != solution[cell]).collect();
    assert!(!wrong.is_empty());
    assert_eq!(touched(&photo, Answers::Hidden), [Vec::new(), wrong]);
}

#[test]
fn each_format_decodes_to_the_same_size() {
    use image::ImageFormat::{Bmp, Jpeg, Png, Tiff, WebP};
    for format in [Jpeg, Png, WebP, Tiff, Bmp] {
        let bytes = encode(&RgbImage::new(33, 20), format).unwrap();
        assert_eq!(image::guess_format(&bytes).unwrap(), format);
        assert_eq!(image::load_from_memory(&bytes).unwrap().into_rgb8().dimensions(), (33, 20));
    }
}

#[test]
fn a_flattened_grid_has_ink_in_the_middle_of_its_givens_alone() {
    let photo = rendered(Kind::Turned, 1);
    let flat = flattened(&photo.page, &photo.mesh, 20);
    for (cell, &given) in (0..).zip(&photo.truth.givens) {
        let levels = || {
            (0..144).map(|at| flat[(cell % 9 * 20 + 4 + at % 12, cell / 9 * 20 + 4 + at / 12)][1])
        };
        assert_eq!(
            levels().max().unwrap() - levels().min().unwrap() > 40,
            given > 0,
            "cell {cell}"
        );
    }
}
