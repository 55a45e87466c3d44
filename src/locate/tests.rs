use gridlens_render::Kind;
use image::{Rgb, RgbImage};

use super::candidate::Candidate;
use super::effort::Effort;
use super::mesh::Mesh;
use super::search::Search;
use super::sought::Sought;
use super::walls::{Walls, drawn_share};
use crate::picture::Page;
use crate::testing::rendered;

const SOUGHT: Sought = Sought { sizes: &[4, 6, 8, 9, 12, 16], boxes: &[(3, 3)], packed: (3, 3) };

#[test]
fn one_of_the_best_three_candidates_lies_on_the_true_lines() {
    use Kind::*;
    for kind in [
        Plain,
        Crumpled,
        Folded,
        Spine,
        Tilted,
        Turned,
        Shadow,
        FaintLines,
        NoInnerLines,
        NoBorder,
        Thumb,
        DarkTheme,
        Size6,
        Size16,
    ] {
        for seed in 0..2 {
            let photo = rendered(kind, seed);
            let found = Search::whole(&photo.page, Effort::Quick, SOUGHT);
            let is_true = |best: &Candidate| best.mesh(&photo.page).matches(&photo.mesh, 0.25);
            assert!(found.candidates().iter().take(3).any(is_true), "{kind:?} {seed}");
        }
    }
}

#[test]
fn noise_and_odd_sizes_give_no_well_drawn_candidate() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1, 1), (2, 900), (900, 3), (47, 49), (400, 300)] {
        let page = Page::new(RgbImage::from_fn(width, height, |_, _| Rgb([random.u8(..); 3])));
        for effort in Effort::ALL {
            assert!(
                !Search::whole(&page, effort, SOUGHT)
                    .candidates()
                    .iter()
                    .any(Candidate::is_well_drawn),
                "{width}x{height}"
            );
        }
    }
}

#[test]
fn boxes_with_wide_gutters_between_them_are_one_grid() {
    const TILE: u32 = 30;
    let in_tile = |at: u32| (at % 130).checked_sub(22).is_some_and(|at| at % 36 < TILE);
    let level = |x, y| if in_tile(x) && in_tile(y) { 250 } else { 120 };
    let page = Page::new(RgbImage::from_fn(412, 412, |x, y| Rgb([level(x, y); 3])));
    let mesh = Search::whole(&page, Effort::Quick, SOUGHT).candidates()[0].mesh(&page);
    assert_eq!(mesh.size(), 9);
    for centre in mesh.cells().map(|cell| cell.centre()) {
        assert!(in_tile(centre.x as u32) && in_tile(centre.y as u32), "{centre:?}");
    }
}

#[test]
fn a_grid_is_found_beside_one_with_cells_four_times_as_wide() {
    let is_line = |x: u32, y: u32, left: u32, cell: u32| {
        let along = |at: u32, start: u32| at.checked_sub(start).filter(|&at| at < 9 * cell + 2);
        along(x, left).zip(along(y, 20)).is_some_and(|(x, y)| x % cell < 2 || y % cell < 2)
    };
    let level = |x, y| if is_line(x, y, 20, 72) || is_line(x, y, 720, 18) { 30 } else { 240 };
    let page = Page::new(RgbImage::from_fn(920, 700, |x, y| Rgb([level(x, y); 3])));
    let search = Search::whole(&page, Effort::Quick, SOUGHT);
    let plain = search.candidates().into_iter().filter(Candidate::is_plain);
    let sides: Vec<f32> = plain.map(|it| it.mesh(&page).cell_side().round()).collect();
    assert!(sides.contains(&72.0) && sides.contains(&18.0), "{sides:?}");
}

#[test]
fn a_mesh_follows_its_grid_a_little_way_in_any_pose_and_not_onto_blank_paper() {
    let blank = Page::new(RgbImage::from_pixel(900, 900, Rgb([230; 3])));
    for kind in [Kind::Plain, Kind::Mirrored, Kind::DarkTheme, Kind::Crumpled] {
        let photo = rendered(kind, 1);
        let (side, step) = (photo.mesh.cell_side(), crate::geometry::point(0.12, -0.1));
        let moved = Mesh { points: photo.mesh.points.iter().map(|&at| at + step * side).collect() };
        let followed = moved.followed(&photo.page).unwrap();
        let pairs = followed.points.iter().zip(&photo.mesh.points);
        let off: f32 = pairs.map(|(&a, &b)| (a - b).length() / side).sum();
        assert!(off < 0.05 * followed.points.len() as f32, "{kind:?} {off}");
        assert!(moved.followed(&blank).is_none());
    }
}

#[test]
fn a_grid_of_a_size_that_no_sudoku_has_is_found_when_it_is_sought() {
    let is_line = |x: u32, y: u32| {
        let along = |at: u32| at.checked_sub(30).filter(|&at| at < 10 * 30 + 2);
        along(x).zip(along(y)).is_some_and(|(x, y)| x % 30 < 2 || y % 30 < 2)
    };
    let level = |x, y| if is_line(x, y) && !(x / 30 == 4 && y / 30 == 4) { 30 } else { 240 };
    let page = Page::new(RgbImage::from_fn(360, 360, |x, y| Rgb([level(x, y); 3])));
    let search = Search::whole(&page, Effort::Quick, Sought { sizes: &[7, 10], ..SOUGHT });
    let mesh = search.candidates()[0].mesh(&page);
    assert_eq!(mesh.size(), 10);
    let walls = Walls::of(&page, &mesh);
    assert!(drawn_share(walls.sides(0)) > Some(0.95) && walls.running_on() == [0.0; 4]);
    assert_eq!(walls.gaps().iter().filter(|&&gap| gap > 0.0).count(), 3);
}

#[test]
fn a_flat_grid_is_found_through_noise_that_hides_its_junctions() {
    let mut random = fastrand::Rng::with_seed(3);
    let corners = [(90.0, 60.0), (470.0, 85.0), (490.0, 440.0), (60.0, 420.0)];
    let truth = Mesh::flat(corners.map(|(x, y)| crate::geometry::point(x, y)), 9);
    let to_grid = truth.outline().perspective().inverse();
    let page = Page::new(RgbImage::from_fn(560, 500, |x, y| {
        let at = to_grid.map(crate::geometry::point(x as f32, y as f32)) * 3.0;
        let is_inside = at.x.min(at.y) > -0.02 && at.x.max(at.y) < 3.02;
        let is_wall = is_inside && [at.x, at.y].iter().any(|it| (it - it.round()).abs() < 0.02);
        Rgb([if random.f32() < 0.3 + 0.25 * f32::from(is_wall) { 0 } else { 255 }; 3])
    }));
    let finds = |effort| {
        let search = Search::whole(&page, effort, SOUGHT);
        search.candidates().iter().any(|it| it.mesh(&page).matches(&truth, 0.2))
    };
    assert_eq!([Effort::Quick, Effort::Flat].map(finds), [false, true]);
}
