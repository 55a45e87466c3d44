//! The camera on rendered videos, in typefaces that the model never saw.

use gridlens_render::{Kind, Plan, Stock, Trouble, Truth, Video, render};
use image::RgbImage;

use super::sketch::Sketch;
use super::track::Track;
use super::witnesses::Witnesses;
use super::{Advice, Camera};
use crate::classify::slice;
use crate::interpret::Status;
use crate::picture::Page;

const FRAMES: usize = 24;

struct Filmed {
    video: Video,
    grids: Vec<Truth>,
}

impl Filmed {
    fn new(kind: Kind, trouble: Trouble, seed: u64) -> Self {
        let photo =
            render(&Plan::of_kind(kind, 0.3, seed).with_cell_pixels(30.0), &Stock::held_out());
        let picture = image::load_from_memory(&photo.jpeg).unwrap().into_rgb8();
        Self { video: Video::new(picture, &photo.grids[0].mesh, trouble, seed), grids: photo.grids }
    }

    fn frames(&self) -> impl Iterator<Item = Page> {
        (0..FRAMES).map(|number| Page::new(self.video.frame(number as f32 / FRAMES as f32)))
    }

    /// Shows every frame, and returns the advice on each. No answer may be another's.
    fn show(&self, camera: &mut Camera) -> Vec<Advice> {
        let see = |frame: Page| {
            let advice = camera.see(&frame);
            assert!(answer(camera).is_none() || answer(camera) == self.grids[0].solution);
            advice
        };
        self.frames().map(see).collect()
    }
}

fn answer(camera: &Camera) -> Option<Vec<u8>> {
    let reading = camera.scan()?.reading();
    Some(reading.solution.as_ref().filter(|_| reading.status == Status::Solved)?.values().to_vec())
}

fn is_solved_alone(frame: Page) -> bool {
    frame.scan().is_ok_and(|scans| scans[0].reading().status == Status::Solved)
}

#[test]
fn a_clear_page_is_done_at_the_second_frame_and_stays_so_in_a_shaking_hand() {
    for (kind, seed) in
        [(Kind::Plain, 1), (Kind::Folded, 2), (Kind::Turned, 3), (Kind::DarkTheme, 4)]
    {
        let advice = Filmed::new(kind, Trouble::None, seed).show(&mut Camera::new());
        assert_eq!(advice[0], Advice::HoldStill, "{kind:?}");
        assert!(advice[1..].iter().all(|it| *it == Advice::Done), "{kind:?}: {advice:?}");
    }
}

#[test]
fn a_grid_that_jumps_by_a_whole_cell_is_followed_onto_its_own_cells() {
    let filmed = Filmed::new(Kind::Plain, Trouble::None, 5);
    let (first, mut moved) = (filmed.video.frame(0.0), filmed.video.frame(0.0));
    image::imageops::replace(&mut moved, &first, 30, 0);
    let first = Page::new(first);
    let mut track = Track::new(&first, first.scan().unwrap().remove(0));
    let before = track.scan.corners()[0][0];
    assert!(track.follow(&Page::new(moved)));
    assert!((track.scan.corners()[0][0] - before - 30.0).abs() < 2.0);
    assert!(track.is_confirmed());
}

#[test]
fn moving_glare_and_a_passing_thumb_let_it_solve_pages_that_no_frame_does() {
    for trouble in [Trouble::Glare, Trouble::Thumb] {
        let mut gained = 0;
        for seed in 10..14 {
            let (filmed, mut camera) = (Filmed::new(Kind::Plain, trouble, seed), Camera::new());
            let is_done = filmed.show(&mut camera).contains(&Advice::Done);
            gained += usize::from(is_done && !filmed.frames().any(is_solved_alone));
        }
        assert!(gained > 0, "{trouble:?}");
    }
}

#[test]
fn nothing_of_one_page_is_taken_for_the_next() {
    let mut camera = Camera::new();
    let troubles = [Trouble::Thumb, Trouble::None, Trouble::Glare, Trouble::None];
    for (seed, trouble) in (20..).zip(troubles) {
        // Screenshots lie square, so one grid's lines are close to where the last one's were.
        let filmed = Filmed::new(Kind::Screenshot, trouble, seed);
        filmed.show(&mut camera);
        assert!(trouble != Trouble::None || answer(&camera).is_some(), "{seed}");
    }
}

#[test]
fn another_puzzle_under_the_very_same_lines_starts_afresh() {
    let filmed = Filmed::new(Kind::Screenshot, Trouble::None, 6);
    let (page, mut camera) = (filmed.video.frame(0.0), Camera::new());
    (0..2).for_each(|_| _ = camera.see(&Page::new(page.clone())));
    let (first, crossings) = (answer(&camera).unwrap(), camera.crossings().unwrap());
    // With two columns of one stack swapped, it is another puzzle that keeps most of the clues.
    let [left, middle, right] = [0, 1, 2].map(|column| crossings[40 + column][0].round() as u32);
    let column =
        |from: u32| image::imageops::crop_imm(&page, from, 0, middle - left, page.height());
    let mut swapped = page.clone();
    image::imageops::replace(&mut swapped, &*column(middle), left.into(), 0);
    image::imageops::replace(&mut swapped, &*column(left), (right - (middle - left)).into(), 0);
    let mut second = first;
    second.chunks_mut(9).for_each(|row| row.swap(0, 1));
    for _ in 0..3 {
        camera.see(&Page::new(swapped.clone()));
        assert!(answer(&camera).is_none_or(|answer| answer == second));
    }
    assert_eq!(answer(&camera), Some(second));
}

#[test]
fn the_same_look_again_is_no_new_witness() {
    let frame = Page::new(Filmed::new(Kind::Handwritten, Trouble::None, 7).video.frame(0.0));
    let scan = frame.scan().unwrap().remove(0);
    for (crop, guess) in slice::crops(&frame, &scan.mesh).iter().zip(&scan.cells.guesses) {
        let mut witnesses = Witnesses::new(Sketch::of(crop), guess.clone());
        (0..30).for_each(|_| witnesses.hear(Sketch::of(crop), guess.clone()));
        let mut pairs = witnesses.guess().symbols.into_iter().zip(guess.symbols);
        assert!(pairs.all(|(pooled, alone)| (pooled - alone).abs() < 1e-4));
    }
}

#[test]
fn a_broken_puzzle_is_never_solved_and_is_given_up_on_in_the_end() {
    for (kind, seed) in [(Kind::RepeatedDigit, 8), (Kind::ClueTooFew, 9)] {
        let (filmed, mut camera) = (Filmed::new(kind, Trouble::None, seed), Camera::new());
        assert!(!filmed.show(&mut camera).contains(&Advice::Done), "{kind:?}");
        assert_eq!(filmed.show(&mut camera).last(), Some(&Advice::Done), "{kind:?}");
    }
}

#[test]
fn of_several_grids_it_takes_the_one_in_the_middle_or_the_one_that_is_tapped() {
    let filmed = Filmed::new(Kind::BookOfSix, Trouble::None, 3);
    let page = filmed.video.frame(0.0);
    let middle = |grid: &Truth| [0, 1].map(|k| (grid.mesh[0][k] + grid.mesh[99][k]) / 2.0);
    let mut camera = Camera::new();
    for grid in &filmed.grids[..2] {
        let ([x, y], mut aimed) = (middle(grid), RgbImage::new(900, 900));
        image::imageops::replace(&mut aimed, &page, 450 - x as i64, 450 - y as i64);
        let aimed = Page::new(aimed);
        (0..8).for_each(|_| _ = camera.see(&aimed));
        assert_eq!(answer(&camera), grid.solution);
    }
    let page = Page::new(page);
    for grid in [&filmed.grids[5], &filmed.grids[0]] {
        camera.tap(middle(grid));
        (0..7).for_each(|_| _ = camera.see(&page));
        assert_eq!((camera.see(&page), answer(&camera)), (Advice::Done, grid.solution.clone()));
    }
}

#[test]
fn it_says_what_would_help() {
    let plain = |grey| Page::new(RgbImage::from_pixel(320, 240, image::Rgb([grey; 3])));
    assert_eq!(Camera::new().see(&plain(200)), Advice::Search);
    assert_eq!(Camera::new().see(&plain(15)), Advice::MoreLight);

    let thumbed = Filmed::new(Kind::Plain, Trouble::Thumb, 10).video.frame(0.5);
    let advice = Camera::new().see(&Page::new(thumbed));
    assert!(matches!(advice, Advice::Uncover(_)), "{advice:?}");

    let filmed = Filmed::new(Kind::Screenshot, Trouble::None, 6);
    let (page, last_column) = (filmed.video.frame(0.0), filmed.grids[0].mesh[8][0] as u32);
    let cut = image::imageops::crop_imm(&page, 0, 0, last_column + 8, page.height());
    assert_eq!(Camera::new().see(&Page::new(cut.to_image())), Advice::MoveBack);
}

#[test]
fn a_grid_that_leaves_the_picture_leaves_no_answer_behind() {
    let (filmed, mut camera) = (Filmed::new(Kind::Plain, Trouble::None, 1), Camera::new());
    filmed.frames().take(2).for_each(|frame| _ = camera.see(&frame));
    assert!(answer(&camera).is_some());
    for side in [1, 2, 50, 700] {
        camera.tap([f32::NAN, 1e30]);
        camera.see(&Page::new(RgbImage::new(side, side)));
        assert!(camera.scan().is_none() && camera.crossings().is_none());
    }
}

/// The figures of `docs/web.md`. Each video cuts straight to the next, before one camera.
#[test]
#[ignore = "a measurement, which takes minutes"]
fn measure_videos() {
    const KINDS: [Kind; 8] = [
        Kind::Plain,
        Kind::Folded,
        Kind::Tilted,
        Kind::Dim,
        Kind::Italic,
        Kind::Screenshot,
        Kind::Handwritten,
        Kind::ClueTooFew,
    ];
    let first: u64 = std::env::var("VIDEO_SEED").map_or(1000, |seed| seed.parse().unwrap());
    let (mut camera, mut all_wrong) = (Camera::new(), 0);
    println!("| Trouble | Sound pages | Solved | Of those, by no frame alone | Wrong |");
    for (trouble, first) in [(Trouble::Glare, first), (Trouble::Thumb, first + 500)] {
        let (mut sound, mut solved, mut gained, mut wrong) = (0, 0, 0, 0);
        for (seed, &kind) in (first..first + 32).zip(KINDS.iter().cycle()) {
            let filmed = Filmed::new(kind, trouble, seed);
            let (frames, truth) = (Vec::from_iter(filmed.frames()), &filmed.grids[0].solution);
            let see = |frame| {
                camera.see(frame);
                answer(&camera)
            };
            let answers: Vec<Vec<u8>> = frames.iter().filter_map(see).collect();
            let is_solved = answers.iter().any(|answer| Some(answer) == truth.as_ref());
            sound += usize::from(truth.is_some());
            solved += usize::from(is_solved);
            gained += usize::from(is_solved && !frames.into_iter().any(is_solved_alone));
            wrong += usize::from(answers.iter().any(|answer| Some(answer) != truth.as_ref()));
        }
        println!("| {trouble:?} | {sound} | {solved} | {gained} | {wrong} |");
        all_wrong += wrong;
    }
    assert_eq!(all_wrong, 0);
}

#[test]
fn a_killer_is_followed_by_its_sums_and_the_next_one_is_not_taken_for_it() {
    let film = |seed| {
        let puzzle = crate::testing::variant(&[crate::Rule::Killer], seed).1;
        let plan = Plan::of_kind(Kind::Plain, 0.3, 1).with_cell_pixels(60.0).showing(puzzle);
        let photo = render(&plan, &Stock::held_out());
        let picture = image::load_from_memory(&photo.jpeg).unwrap().into_rgb8();
        let video = Video::new(picture, &photo.grids[0].mesh, Trouble::None, seed);
        Filmed { video, grids: photo.grids }
    };
    let mut camera = Camera::new();
    for filmed in [film(1), film(2)] {
        assert!(filmed.show(&mut camera).contains(&Advice::Done));
        assert_eq!(answer(&camera), filmed.grids[0].solution);
    }
}

#[test]
fn a_grid_that_moves_too_far_to_be_followed_is_confirmed_by_the_next_search() {
    let (filmed, mut camera) = (Filmed::new(Kind::Plain, Trouble::None, 5), Camera::new());
    let frame = filmed.video.frame(0.0);
    let (width, height) = (frame.width() * 3 / 2, frame.height() * 3 / 2);
    let closer = image::imageops::resize(&frame, width, height, image::imageops::Triangle);
    camera.see(&Page::new(frame));
    assert_eq!(answer(&camera), None);
    camera.see(&Page::new(closer));
    assert_eq!(answer(&camera), filmed.grids[0].solution);
}

#[test]
fn a_glance_reads_only_the_grid_under_its_aim() {
    let photo = crate::testing::rendered(Kind::BookOfSix, 1);
    let (scans, has_more) = photo.page.glance(photo.mesh.outline().centre()).unwrap();
    assert!(has_more && scans.len() == 1);
    assert_eq!(scans[0].reading().givens.values(), photo.truth.givens);
}
