//! Chooses the grid to follow, searches again when it is lost, and says when enough has been seen.

use super::advice::Advice;
use super::track::Track;
use crate::geometry::{Point, Quad, point};
use crate::interpret::{Refusal, Status};
use crate::locate::Mesh;
use crate::picture::Page;
use crate::scan::Scan;

/// While a grid is unsolved, every so many frames are searched afresh too: its mesh may be poor.
/// While it is off the middle, more are: the grid that is meant may have come into view.
const SEARCH_EVERY: usize = 8;
const SEARCH_EVERY_IF_ASTRAY: usize = 3;
/// A search that goes on trying meshes takes the time of many frames. So only one in so many
/// is as thorough as a photo's.
const THOROUGH_EVERY: usize = 24;
/// So many steady frames are given to the doubts of a solved grid, and to the person to aim at
/// another. A broken puzzle gets more, as a clue may yet come out from under glare.
const PATIENCE: usize = 15;
const PATIENCE_IF_BROKEN: usize = 40;
/// A tap is forgotten when its grid has been out of view for so many frames.
const TAP_MEMORY: usize = 10;
/// A grid is aimed at if the aim is no farther outside it than this, in cells.
const AIM_TOLERANCE: f32 = 0.5;
/// With fewer pixels to a cell than this, the model's crop is a blur.
const SMALL_CELL: f32 = 20.0;
/// Under this mean grey level, a phone's picture is mostly noise.
const DARK: f32 = 45.0;
/// From so many cells a frame, digits smear.
const FAST: f32 = 0.4;

/// Reads a Sudoku from the frames of a video. Between them, they may show what no one frame does.
///
/// ```
/// use gridlens::{Advice, Camera, Page, Status};
///
/// let photo = image::open("samples/newspaper.jpg")?.into_rgb8();
/// let frame = Page::from_rgb(photo.width(), photo.height(), photo.into_raw())?;
/// let mut camera = Camera::new();
/// assert_eq!(camera.see(&frame), Advice::HoldStill);
/// assert_eq!(camera.see(&frame), Advice::Done);
/// assert_eq!(camera.scan().ok_or("no grid")?.reading().status, Status::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Camera {
    /// It is kept while out of view, as the grid may come back.
    track: Option<Track>,
    /// The frames since it was last seen, and since the last search.
    unseen: usize,
    unsearched: usize,
    /// Since a grid was last solved.
    searches: usize,
    tap: Option<Point>,
    was_tapped: bool,
    /// Whether more than one grid has been seen, so that the first may not be the one meant.
    has_rivals: bool,
}

impl Camera {
    /// A camera that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the grid nearest to `[x, y]` in the next frame, and keeps to it wherever it moves.
    /// Without a tap, the grid in the middle is chosen.
    pub fn tap(&mut self, [x, y]: [f32; 2]) {
        self.tap = Some(point(x, y)).filter(|at| at.length().is_finite());
    }

    /// Takes the next frame, and says what would help. Frames may be skipped, or change in size.
    pub fn see(&mut self, frame: &Page) -> Advice {
        let is_followed = self.track.as_mut().is_some_and(|track| track.follow(frame));
        self.unseen = if is_followed { 0 } else { self.unseen + 1 };
        self.unsearched += 1;
        self.was_tapped &= self.unseen < TAP_MEMORY;
        let aim = self.tap.unwrap_or_else(|| self.aim(frame));
        let is_tap = self.tap.take().is_some();
        self.was_tapped |= is_tap;
        let is_due = self.in_view().is_none_or(|track| {
            (distance(&track.scan.mesh, aim) > AIM_TOLERANCE
                && (is_tap || self.unsearched >= SEARCH_EVERY_IF_ASTRAY))
                || (!track.is_solved() && self.unsearched >= SEARCH_EVERY)
        });
        let refusal = if is_due { self.search(frame, aim).err() } else { None };
        if self.in_view().is_some_and(Track::is_solved) {
            self.searches = 0;
        }
        match (self.in_view(), refusal) {
            (Some(track), _) => {
                advice(track, frame, self.aim(frame), self.has_rivals && !self.was_tapped)
            }
            _ if is_dark(frame) => Advice::MoreLight,
            (None, None | Some(Refusal::NotASudoku)) => Advice::Search,
            (None, Some(refusal)) => Advice::Refused(refusal),
        }
    }

    /// The grid as all the frames so far show it, where the last one has it. `None` if it is not
    /// in view, and for the one frame in which a new verdict awaits its confirmation.
    pub fn scan(&self) -> Option<&Scan> {
        self.in_view().filter(|track| track.is_confirmed()).map(|track| &track.scan)
    }

    /// As [`Scan::crossings`], from the first frame in which the grid is in view.
    pub fn crossings(&self) -> Option<Vec<[f32; 2]>> {
        self.in_view().map(|track| track.scan.crossings())
    }

    fn in_view(&self) -> Option<&Track> {
        self.track.as_ref().filter(|_| self.unseen == 0)
    }

    fn aim(&self, frame: &Page) -> Point {
        let tapped = self.track.as_ref().filter(|_| self.was_tapped);
        tapped.map_or(frame.size() * 0.5, |track| track.scan.mesh.outline().centre())
    }

    fn search(&mut self, frame: &Page, aim: Point) -> Result<(), Refusal> {
        (self.unsearched, self.searches) = (0, self.searches + 1);
        let away = |scan: &Scan| distance(&scan.mesh, aim) * scan.mesh.cell_side();
        let (scans, has_more) = if self.searches.is_multiple_of(THOROUGH_EVERY) {
            (frame.scan()?, false)
        } else {
            frame.glance(aim)?
        };
        self.has_rivals |= has_more || scans.len() > 1;
        let nearest = scans.into_iter().min_by(|a, b| away(a).total_cmp(&away(b)));
        let scan = nearest.ok_or(Refusal::NotASudoku)?;
        let is_new = self.unseen > 0;
        let is_adopted = self.track.as_mut().is_some_and(|track| track.adopt(frame, &scan, is_new));
        if is_adopted {
            self.unseen = 0;
        }
        let is_solved = scan.reading().status == Status::Solved;
        let is_better =
            self.in_view().is_none_or(|held| match scan.mesh.overlaps(&held.scan.mesh) {
                // One good frame is worth more than the poor ones before it.
                true if is_solved => !(is_adopted && held.is_solved()),
                true => !is_adopted && !held.is_solved() && doubts(&scan) < doubts(&held.scan),
                false => away(&scan) < away(&held.scan),
            });
        if is_better {
            self.has_rivals |=
                self.track.as_ref().is_some_and(|it| !it.scan.mesh.overlaps(&scan.mesh));
            match &mut self.track {
                Some(track) => track.restart(frame, scan),
                None => self.track = Some(Track::new(frame, scan)),
            }
            self.unseen = 0;
        }
        Ok(())
    }
}

fn doubts(scan: &Scan) -> usize {
    scan.reading().doubtful.len()
}

/// How far a place is outside the grid, in cells; less than 0 inside it.
fn distance(mesh: &Mesh, at: Point) -> f32 {
    let off = mesh.outline().perspective().inverse().map(at) - point(0.5, 0.5);
    (off.x.abs().max(off.y.abs()) - 0.5) * mesh.size() as f32
}

fn is_dark(frame: &Page) -> bool {
    frame.levels().last().is_some_and(|level| {
        let total: f32 = level.grey.pixels.iter().map(|&grey| f32::from(grey)).sum();
        total < DARK * level.grey.pixels.len() as f32
    })
}

fn advice(track: &Track, frame: &Page, aim: Point, has_rivals: bool) -> Advice {
    let (mesh, reading) = (&track.scan.mesh, track.scan.reading());
    let is_aimed = distance(mesh, aim) <= AIM_TOLERANCE;
    let needed = match reading.status {
        Status::Solved if is_aimed && !has_rivals && reading.doubtful.is_empty() => 1,
        Status::Solved => PATIENCE,
        Status::Review => usize::MAX,
        _ => PATIENCE_IF_BROKEN,
    };
    let is_cut_off = |(cell, quad): (_, Quad)| {
        reading.hidden.contains(&cell) && !quad.0.iter().all(|&corner| frame.contains(corner))
    };
    if track.steady >= needed {
        Advice::Done
    } else if !is_aimed {
        Advice::Aim
    } else if reading.doubtful.is_empty() || track.speed > FAST {
        Advice::HoldStill
    } else if reading.givens.shape().cells().zip(mesh.cells()).any(is_cut_off) {
        Advice::MoveBack
    } else if !reading.hidden.is_empty() {
        Advice::Uncover(reading.hidden.clone())
    } else if mesh.cell_side() < SMALL_CELL {
        Advice::ComeCloser
    } else if is_dark(frame) {
        Advice::MoreLight
    } else {
        Advice::Tilt(reading.doubtful.iter().map(|doubt| doubt.cell).collect())
    }
}
