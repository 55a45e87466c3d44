//! Says which searches and which meshes are still worth the time. It judges no reading.

use super::aim::Aim;
use super::found::Scan;
use crate::interpret::{BROKEN, Status};
use crate::locate::{self, Candidate, Effort, FAIR_SUPPORT, Mesh};
use crate::picture::Page;

/// A mesh is the same as another if no point differs by more than this share of a cell.
const SAME_MESH: f32 = 0.12;
/// No other mesh is tried over a reading with this score, unless its own is twisted by so much of
/// a cell. The score speaks for the solution, and such a mesh may lose a given that it can spare.
const FINAL: f32 = 0.995;
const TWISTED: f32 = 0.2;
/// Where a near-perfect mesh has been read, a flawed one needs this share of its support.
const CHALLENGER_SUPPORT: f32 = 0.7;
/// On a page of so many grids, a lattice may run from one into the next and spoil it.
const CROWDED: usize = 3;
/// Beside grids that cover less than this share of the page, a small one is looked for with
/// bold lines too. Its digits come so close to its lines that fainter edges join them.
const MIN_COVER: f32 = 0.28;
/// A search ends after so many meshes without a new grid, and leaves a place after so many of
/// one size.
const MAX_FAILURES: usize = 14;
const MAX_STRIKES: usize = 4;

/// A camera reads so many meshes of a frame, in all its searches: the next may be a better one.
const MAX_MESHES_IN_A_HURRY: usize = 2;

/// A mesh that was read, with the support that another in its place must have.
struct Tried {
    mesh: Mesh,
    to_beat: f32,
}

#[derive(Default)]
pub struct Patience {
    tried: Vec<Tried>,
    /// How many of `tried` earlier searches account for.
    earlier: usize,
    failures: usize,
    /// How many grids had been found when a mesh was last read.
    found: usize,
    /// A camera is in a hurry, and reads no grid beside the one that it is aimed at.
    aim: Option<Aim>,
    has_left_one_out: bool,
}

/// Whether a better mesh would hardly change the reading.
fn is_clear(scan: &&Scan) -> bool {
    scan.score() >= BROKEN
}

fn is_full(scan: &&Scan) -> bool {
    scan.reading.givens.values().iter().all(|&given| given > 0)
}

/// Whether its place needs no more looks.
pub fn is_final(scan: &&Scan) -> bool {
    scan.score() >= FINAL
        && scan.reading.status != Status::Review
        && scan.cells.walls.twist < TWISTED
}

impl Patience {
    pub fn hurried(aim: Aim) -> Self {
        Self { aim: Some(aim), ..Self::default() }
    }

    pub fn aim(&self) -> Option<Aim> {
        self.aim
    }

    /// Whether something went unread that looked like another grid.
    pub fn has_left_one_out(&self) -> bool {
        self.has_left_one_out
    }

    fn is_spent(&self) -> bool {
        self.failures >= MAX_FAILURES
            || (self.aim.is_some() && self.tried.len() >= MAX_MESHES_IN_A_HURRY)
    }

    /// Starts a search, if it is still worth making beside the grids that are `chosen`.
    pub fn begin(&mut self, page: &Page, effort: Effort, chosen: &[&Scan]) -> bool {
        let is_over =
            |aim: Aim| self.is_spent() || effort == Effort::Flat || aim.grid(chosen).is_some();
        if self.aim.is_some_and(is_over) {
            return false;
        }
        (self.earlier, self.failures) = (self.tried.len(), 0);
        let covered: f32 = chosen.iter().map(|scan| scan.mesh.outline().area()).sum();
        !chosen.iter().any(is_clear)
            || match effort {
                Effort::Bold => {
                    chosen.len() >= CROWDED
                        || !chosen.iter().all(is_clear)
                        || covered < MIN_COVER * page.size().x * page.size().y
                }
                Effort::Close => chosen.iter().any(|scan| locate::is_distant(page, &scan.mesh)),
                // A printed solution is seldom alone on its page.
                Effort::Flat => chosen.iter().filter(|it| is_clear(it)).all(is_full),
                _ => false,
            }
    }

    /// The candidate's mesh, which counts as read, unless that would be a waste.
    pub fn admit(&mut self, page: &Page, candidate: &Candidate, chosen: &[&Scan]) -> Option<Mesh> {
        if std::mem::replace(&mut self.found, chosen.len()) < chosen.len() {
            self.failures = 0;
        }
        let is_beside = !chosen.iter().any(|scan| candidate.lies_in(&scan.mesh.outline()));
        let aimed = self.aim.and_then(|aim| aim.grid(chosen));
        if self.is_spent()
            || aimed.is_some_and(|aimed| is_beside || aimed.reading.status == Status::Solved)
        {
            self.has_left_one_out |= is_beside && looks_the_part(candidate, chosen);
            return None;
        }
        let (support, is_perfect) = (candidate.support(), candidate.is_near_perfect());
        let is_here = |mesh: &Mesh| candidate.lies_in(&mesh.outline());
        let is_strike = |it: &&Tried| it.mesh.size() == candidate.size() && is_here(&it.mesh);
        if (chosen.iter().any(is_clear) && !looks_the_part(candidate, chosen))
            || chosen.iter().any(|scan| is_final(scan) && is_here(&scan.mesh))
            || self.tried.iter().any(|it| !is_perfect && support < it.to_beat && is_here(&it.mesh))
            || self.tried[self.earlier..].iter().filter(is_strike).count() >= MAX_STRIKES
        {
            return None;
        }
        let mesh = candidate.mesh(page);
        if self.tried.iter().any(|tried| tried.mesh.matches(&mesh, SAME_MESH)) {
            return None;
        }
        let to_beat = if is_perfect { CHALLENGER_SUPPORT * support } else { 0.0 };
        self.tried.push(Tried { mesh: mesh.clone(), to_beat });
        self.failures += 1;
        Some(mesh)
    }
}

/// Whether it is worth reading beside a grid. Columns of text pass for a few boxes, and a word
/// game or a neighbour's corner for a small grid.
fn looks_the_part(candidate: &Candidate, chosen: &[&Scan]) -> bool {
    let size = candidate.size();
    let is_expected = size == 9 || chosen.iter().any(|scan| scan.mesh.size() == size);
    let stands_alone = candidate.is_ruled() && !candidate.runs_on();
    candidate.support() >= FAIR_SUPPORT
        || (candidate.is_well_drawn() && (stands_alone || is_expected))
}
