//! Tells the puzzles that are not read from a Sudoku, where that is plain: so that no part of one
//! is solved, and nobody is told to take a better picture of it.

use crate::classify::labels::Ink;
use crate::classify::{self, Outlines, slice};
use crate::crew::Crew;
use crate::geometry::point;
use crate::interpret::Refusal;
use crate::locate::{Effort, Mesh, Pose, Search, Side, Sought, Walls, drawn_share};
use crate::picture::Page;

/// The sizes of KenKen and of Battleships.
const OTHERS: Sought =
    Sought { sizes: &[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], boxes: &[], packed: (3, 3) };
/// So many of the best grids of a page are looked at.
const MOST_GRIDS: usize = 2;
/// A samurai's grids have this size, and share a box of the second.
const SAMURAI: (usize, usize) = (9, 3);
/// Lines run on from more than this share of a shared box's sides, and from less of the others.
const RUNNING_ON: f32 = 0.6;
/// The grid that they run into has this share of its lines.
const RULED: f32 = 0.8;
/// Beside Battleships, this share of the places along two sides has a count, and inside it no more
/// than the second share of the cells has a symbol.
const COUNTED: f32 = 0.6;
const MOST_SYMBOLS: f32 = 0.12;

/// The mesh of a flat grid of this size that starts so many cells right of and below another's.
fn beside(mesh: &Mesh, [right, down]: [f32; 2], size: usize) -> Mesh {
    let (to_page, scale) = (mesh.outline().perspective(), 1.0 / mesh.size() as f32);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .map(|(x, y)| to_page.map(point(right + x * size as f32, down + y * size as f32) * scale));
    Mesh::flat(corners, size)
}

/// Whether another grid overlaps this one in a corner box.
pub fn shares_a_corner(page: &Page, mesh: &Mesh, walls: &Walls) -> bool {
    let (size, shared) = SAMURAI;
    let goes_on = |[is_right, is_low]: [bool; 2]| {
        let runs_on = |axis: usize, is_end: bool, is_far: bool| {
            let lines = if is_far { size - shared..size } else { 1..shared + 1 };
            drawn_share(walls.beyond(axis, is_end).slice(ndarray::s![lines])) > Some(RUNNING_ON)
        };
        let offset = |is_far| (size - shared) as f32 * if is_far { 1.0 } else { -1.0 };
        runs_on(0, is_right, is_low) && runs_on(1, is_low, is_right) && {
            let other = Walls::of(page, &beside(mesh, [is_right, is_low].map(offset), size));
            let sides: Vec<Side> = (0..2).flat_map(|axis| other.sides(axis)).copied().collect();
            drawn_share(&sides) > Some(RULED) && walls.running_on().iter().all(|&it| it < 0.9)
        }
    };
    mesh.size() == size
        && [[false, false], [false, true], [true, false], [true, true]].into_iter().any(goes_on)
}

/// What a page without a Sudoku seems to show.
pub fn recognise(page: &Page) -> Option<Refusal> {
    let search = Search::whole(page, Effort::Quick, OTHERS);
    let mut candidates = search.candidates();
    candidates.retain(|it| it.is_ruled() && !it.runs_on());
    candidates.sort_by(|a, b| b.support().total_cmp(&a.support()));
    candidates.iter().take(MOST_GRIDS).map(|it| it.mesh(page)).find_map(|mesh| {
        if classify::stance(page, &mesh, &Outlines::default()).is_some_and(|it| it.are_targets) {
            Some(Refusal::KenKen)
        } else {
            has_counts(page, &mesh).then_some(Refusal::Battleships)
        }
    })
}

fn has_counts(page: &Page, mesh: &Mesh) -> bool {
    let down = |pose: &Pose| {
        let [first, right, _, below] = mesh.posed(*pose).outline().0;
        (right - first).x + (below - first).y
    };
    let as_shot = Pose::all().max_by(|a, b| down(a).total_cmp(&down(b)));
    let (mesh, size) = (mesh.posed(as_shot.unwrap_or(Pose::UPRIGHT)), mesh.size());
    let wider = beside(&mesh, [-1.0; 2], size + 2);
    let cells = classify::read(&Crew::default(), page, &wider, &slice::crops(page, &wider));
    let at = |row: usize, column: usize| &cells.guesses[row * (size + 2) + column];
    let is_counted = |is_across: bool| {
        [0, size + 1].into_iter().any(|line| {
            let places = (1..=size).map(|it| if is_across { at(line, it) } else { at(it, line) });
            places.filter(|it| it.filled() > 0.5).count() as f32 > COUNTED * size as f32
        })
    };
    let inside = ndarray::indices((size, size)).into_iter().map(|(y, x)| at(y + 1, x + 1));
    let symbols: f32 = inside.map(|guess| guess.ink(Ink::Printed)).sum();
    is_counted(true) && is_counted(false) && symbols < MOST_SYMBOLS * size.pow(2) as f32
}
