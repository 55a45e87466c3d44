use gridlens_render::{Kind, Mark, Plan, Sight, Stock, render};

use super::labels::symbol_index;
use super::*;
use crate::locate::Pose;
use crate::testing::{Rendered, rendered};

fn classified(photo: &Rendered, mesh: &Mesh) -> (Mesh, Cells) {
    classify(&Crew::default(), &photo.page, mesh).unwrap()
}

#[test]
fn printed_and_blank_cells_are_read() {
    for (seed, kind) in (0..).zip([Kind::Plain, Kind::DarkTheme, Kind::ShowThrough, Kind::Tinted]) {
        let photo = rendered(kind, seed);
        for (guess, mark) in
            classified(&photo, &photo.mesh).1.guesses.iter().zip(&photo.truth.marks)
        {
            let chance = match mark {
                Mark::Printed(value) => {
                    guess.filled() * guess.symbols[symbol_index(&value.to_string()).unwrap()]
                }
                _ => guess.ink(Ink::Blank),
            };
            assert!(chance > 0.5, "{kind:?}: {mark:?} read as {guess:?}");
        }
    }
}

#[test]
fn covered_cells_are_hidden_and_clear_ones_are_not() {
    let mut counts = [[0; 2]; 3];
    for kind in [Kind::Fingers, Kind::Pen, Kind::BurntOut, Kind::Thing, Kind::CutOff] {
        let found_before = counts[Sight::Hidden as usize][1];
        for photo in (0..3).map(|seed| rendered(kind, seed)) {
            let guesses = classified(&photo, &photo.mesh).1.guesses;
            for (guess, &sight) in guesses.iter().zip(&photo.truth.sights) {
                counts[sight as usize][usize::from(guess.ink(Ink::Hidden) > 0.5)] += 1;
            }
        }
        assert!(counts[Sight::Hidden as usize][1] > found_before, "{kind:?}");
    }
    let [[clear, feared], _, [missed, found]] = counts;
    assert!(found > 6 * missed && clear > 100 * feared, "{counts:?}");
}

#[test]
fn a_cell_without_lines_is_blank_in_a_grid_that_has_none() {
    let photo = rendered(Kind::NoInnerLines, 1);
    let guesses = classified(&photo, &photo.mesh).1.guesses;
    assert!(guesses.iter().all(|guess| guess.ink(Ink::Hidden) < 0.5));
}

#[test]
fn an_italic_one_is_told_from_a_seven() {
    for photo in (0..4).map(|seed| rendered(Kind::Italic, seed)) {
        let guesses = classified(&photo, &photo.mesh).1.guesses;
        for (guess, &given) in guesses.iter().zip(&photo.truth.givens) {
            assert!(![1, 7].contains(&given) || guess.symbols[usize::from(given) - 1] > 0.99);
        }
    }
}

#[test]
fn a_cell_with_a_speck_among_its_notes_has_none() {
    let photo = render(&Plan::of_kind(Kind::AppNotes, 0.5, 1), &Stock::held_out());
    let (whole, mut picture) =
        (rendered(Kind::AppNotes, 1), image::load_from_memory(&photo.jpeg).unwrap().into_rgb8());
    let cell = whole.truth.notes.iter().position(|it| it.len() > 1 && !it.contains(&5)).unwrap();
    let middle = whole.mesh.cells().nth(cell).unwrap().centre();
    for (x, y) in (0..16).map(|k| (middle.x as u32 + k % 4, middle.y as u32 + k / 4)) {
        picture[(x, y)].0 = picture[(x, y)].0.map(|level| 255 - level);
    }
    let page = Page::from_rgb(picture.width(), picture.height(), picture.into_raw()).unwrap();
    let mut expected = whole.truth.notes.clone();
    expected[cell].clear();
    assert_eq!(notes_read(&Rendered { page, ..whole }), expected);
}

fn notes_read(photo: &Rendered) -> Vec<Vec<u8>> {
    let guesses = classified(photo, &photo.mesh).1.guesses;
    guesses.iter().map(|guess| guess.notes.values().collect()).collect()
}

#[test]
fn an_apps_notes_are_read_in_their_places_or_in_a_row() {
    for (kind, seed) in [(Kind::AppNotes, 1), (Kind::AppNotes, 2), (Kind::CentredNotes, 1)] {
        let photo = rendered(kind, seed);
        assert!(photo.truth.notes.iter().any(|notes| notes.len() > 2));
        assert_eq!(notes_read(&photo), photo.truth.notes, "{kind:?} {seed}");
    }
}

#[test]
fn pencil_marks_are_not_read_as_notes() {
    for seed in 0..3 {
        assert_eq!(notes_read(&rendered(Kind::PencilMarks, seed)).concat(), [0; 0], "{seed}");
    }
}

#[test]
fn a_grid_in_any_pose_is_turned_upright() {
    let photo = rendered(Kind::Turned, 3);
    for pose in Pose::all() {
        assert_eq!(
            classified(&photo, &photo.mesh.posed(pose)).0.points,
            photo.mesh.points,
            "{pose:?}"
        );
    }
}

#[test]
fn a_crop_has_paper_near_zero_and_ink_near_one_in_either_theme() {
    for kind in [Kind::Dim, Kind::DarkTheme] {
        let photo = rendered(kind, 1);
        for (crop, &given) in slice::crops(&photo.page, &photo.mesh).iter().zip(&photo.truth.givens)
        {
            let peak =
                slice::inner(&crop.pixels, slice::RIM + 2).iter().copied().fold(0.0, f32::max);
            assert!(
                if given > 0 { (0.7..1.5).contains(&peak) } else { peak < 0.5 },
                "{kind:?}: {given} has {peak}"
            );
        }
    }
}

#[test]
fn cells_off_the_picture_are_not_visible() {
    let photo = rendered(Kind::Plain, 1);
    let shift = photo.mesh.outline().centre();
    let moved = Mesh { points: photo.mesh.points.iter().map(|&at| at - shift).collect() };
    let crops = slice::crops(&photo.page, &moved);
    assert_eq!([crops[0].visible, crops[80].visible], [0.0, 1.0]);
}

#[test]
fn any_number_of_threads_make_the_same_guesses() {
    let photo = rendered(Kind::Handwritten, 1);
    let guesses = |threads| {
        let cells = classify(&crate::threads::crew(threads), &photo.page, &photo.mesh).unwrap().1;
        format!("{:?}", cells.guesses)
    };
    assert!(guesses(1) == guesses(4));
}

#[test]
fn a_crop_is_turned_as_the_cells_of_its_grid_are() {
    let photo = rendered(Kind::Plain, 1);
    let crop = slice::crops(&photo.page, &photo.mesh).swap_remove(0);
    let flat = |crop: &Crop| crop.pixels.iter().copied().collect::<Vec<_>>();
    Pose::all().for_each(|pose| assert_eq!(flat(&crop.posed(pose)), pose.arrange(&flat(&crop))));
}

#[test]
fn a_cell_that_the_frame_cuts_keeps_the_colour_of_its_paper() {
    let photo = rendered(Kind::Plain, 1);
    let shift = crate::geometry::point(photo.mesh.cells().next().unwrap().centre().x, 0.0);
    let moved = Mesh { points: photo.mesh.points.iter().map(|&at| at - shift).collect() };
    let (cell, crop) = (moved.cells().next().unwrap(), &slice::crops(&photo.page, &moved)[0]);
    assert!(
        crop.visible < 0.7 && Look::of(&photo.page, &cell, crop, Clutter::default()).paper[1] > 0.3
    );
}
