//! One grid through many frames: where it is now, the witnesses of its cells, and their verdict.
//!
//! A frame is heard only after it has been recognised as showing this grid, so that nothing of
//! one page is ever pooled with another.

use super::motion::Landmarks;
use super::sketch::Sketch;
use super::witnesses::{Witnesses, sure_symbol};
use crate::classify::slice::{self, Crop};
use crate::classify::{self, Cages, Cells, Guess};
use crate::crew::Crew;
use crate::geometry::{Point, Quad};
use crate::interpret::{Reading, Status};
use crate::locate::{Mesh, Shading, Walls};
use crate::picture::Page;
use crate::scan::Scan;

/// A symbol is recognised if its sketch correlates so well with an earlier one, and a grid if this
/// share of its symbols is. Few digits are as alike, and a hand seldom covers the rest.
const SAME_SYMBOL: f32 = 0.8;
const RECOGNISED: f32 = 0.5;
/// So many sure symbols that have become others mean another grid, and not a misread.
const CONTRADICTIONS: usize = 2;
/// One cell in so many may be read in a frame. While the reading is in doubt, one frame in so many
/// is read whole.
const CELLS_PER_READ: usize = 10;
const WHOLE_EVERY: usize = 2;
/// A cell that is sure is read again only for a look this many times as new as another needs.
const STARTLING: f32 = 2.5;
/// The say of a new frame's sums and outlines, beside all the earlier ones.
const NEW_CAGES_SHARE: f32 = 0.4;

pub struct Track {
    pub scan: Scan,
    /// How far it moved since the last frame, in cells.
    pub speed: f32,
    /// The frames in which the verdict has stood, since the one that gave it.
    pub steady: usize,
    cells: Vec<Witnesses>,
    /// For each cell, the frames since it was read.
    waited: Vec<usize>,
    /// The frames since all were.
    unread: usize,
    landmarks: Landmarks,
}

/// A new look at a cell.
struct Look {
    cell: usize,
    sketch: Sketch,
    guess: Guess,
}

impl Track {
    pub fn new(page: &Page, scan: Scan) -> Self {
        let cells: Vec<Witnesses> =
            looks_of(page, &scan).map(|look| Witnesses::new(look.sketch, look.guess)).collect();
        let (landmarks, waited) = (Landmarks::of(page, &scan.mesh), vec![0; cells.len()]);
        Self { scan, speed: 0.0, steady: 0, cells, waited, unread: 0, landmarks }
    }

    /// Whether the scan may be shown. Any verdict but "review" takes two frames that agree:
    /// among hundreds of frames, one may well be misread with confidence.
    pub fn is_confirmed(&self) -> bool {
        self.steady > 0 || self.scan.reading().status == Status::Review
    }

    /// Forgets every look but those of this scan.
    pub fn restart(&mut self, page: &Page, scan: Scan) {
        let steady = usize::from(bears_out(self.scan.reading(), scan.reading()));
        *self = Self { steady, ..Self::new(page, scan) };
    }

    pub fn is_solved(&self) -> bool {
        self.scan.reading().status == Status::Solved
    }

    /// Finds the grid near where it was, and hears what is new. False if it is not there.
    pub fn follow(&mut self, page: &Page) -> bool {
        let shift = self.landmarks.shift(page);
        let shifts = [Some(shift), (shift != Point::default()).then(Point::default)];
        let found = shifts.into_iter().flatten().find_map(|shift| self.recognise(page, shift));
        let Some((mesh, crops, sketches)) = found else { return false };
        self.unread += 1;
        let is_due = self.scan.reading().status == Status::Review && self.unread >= WHOLE_EVERY;
        // Only a whole reading has a second look at the sums.
        if is_due || (self.scan.cells.cages.is_some() && !self.is_confirmed()) {
            return self.read_whole(page, mesh, &crops, sketches);
        }
        let looks = self.read(page, &mesh, &crops, sketches);
        self.compare(&looks).1 < CONTRADICTIONS && self.hear(page, mesh, looks, 1)
    }

    /// Hears a scan that a search has made, if it is of this grid. Its frame `is_new` unless
    /// the grid was followed into it.
    pub fn adopt(&mut self, page: &Page, scan: &Scan, is_new: bool) -> bool {
        if scan.mesh.size() != self.scan.mesh.size() {
            return false;
        }
        let looks: Vec<Look> = looks_of(page, scan).collect();
        let (agreeing, contradicting) = self.compare(&looks);
        let known = self.cells.iter().filter_map(|cell| sure_symbol(cell.guess())).count();
        let shown = looks.iter().filter_map(|look| sure_symbol(&look.guess)).count();
        let is_alike = match &self.scan.cells.cages {
            Some(cages) => cages.lie_under(page, &scan.mesh),
            None => agreeing as f32 > RECOGNISED * known.min(shown) as f32,
        };
        contradicting < CONTRADICTIONS && is_alike && {
            self.hear_cages(scan.cells.cages.as_ref());
            self.hear(page, scan.mesh.clone(), looks, is_new.into())
        }
    }

    fn hear_cages(&mut self, new: Option<&Cages>) {
        let known = &mut self.scan.cells.cages;
        *known = match (known.take(), new) {
            (Some(old), Some(new)) if old.corner == new.corner => {
                Some(old.pooled(new, NEW_CAGES_SHARE))
            }
            (old, new) => old.or(new.cloned()),
        };
    }

    fn recognise(&self, page: &Page, shift: Point) -> Option<(Mesh, Vec<Crop>, Vec<Sketch>)> {
        let moved = Mesh { points: self.scan.mesh.points.iter().map(|&at| at + shift).collect() };
        let mesh = moved.followed(page)?;
        let crops = slice::crops(page, &mesh);
        let sketches: Vec<Sketch> = crops.iter().map(Sketch::of).collect();
        let known =
            self.cells.iter().zip(&sketches).filter(|(cell, _)| cell.guess().filled() > 0.5);
        let same =
            known.clone().filter(|(cell, sketch)| cell.likeness(sketch) > SAME_SYMBOL).count();
        let is_alike = match &self.scan.cells.cages {
            Some(cages) => cages.lie_under(page, &mesh),
            None => same as f32 > RECOGNISED * known.count() as f32,
        };
        is_alike.then_some((mesh, crops, sketches))
    }

    /// Reads a few of the cells that look new, those that have waited longest first. To confirm
    /// a verdict, it reads them all.
    fn read(
        &mut self,
        page: &Page,
        mesh: &Mesh,
        crops: &[Crop],
        sketches: Vec<Sketch>,
    ) -> Vec<Look> {
        let is_confirming = !self.is_confirmed();
        let is_new = |(cell, sketch): &(usize, Sketch)| {
            let cell = &self.cells[*cell];
            cell.novelty(sketch) >= if cell.is_sure() && !is_confirming { STARTLING } else { 1.0 }
        };
        let mut new: Vec<(usize, Sketch)> =
            sketches.into_iter().enumerate().filter(is_new).collect();
        new.sort_by_key(|&(cell, _)| std::cmp::Reverse(self.waited[cell]));
        if !is_confirming {
            new.truncate(crops.len().div_ceil(CELLS_PER_READ));
        }
        self.waited.iter_mut().for_each(|waited| *waited += 1);
        let quads: Vec<Quad> = mesh.cells().collect();
        let look = |(cell, sketch): (usize, Sketch)| {
            self.waited[cell] = 0;
            Look {
                cell,
                sketch,
                guess: self.scan.cells.guess_again(page, cell, &quads[cell], &crops[cell]),
            }
        };
        new.into_iter().map(look).collect()
    }

    /// Reads every cell, as a photo is read. A frame that is solved by itself is worth more than
    /// the poor ones before it, and takes their place.
    fn read_whole(
        &mut self,
        page: &Page,
        mesh: Mesh,
        crops: &[Crop],
        sketches: Vec<Sketch>,
    ) -> bool {
        self.unread = 0;
        let cells = classify::read(&Crew::default(), page, &mesh, crops);
        let look = |(cell, (sketch, guess))| Look { cell, sketch, guess };
        let looks =
            Vec::from_iter(sketches.into_iter().zip(cells.guesses.clone()).enumerate().map(look));
        let is_heard = self.compare(&looks).1 < CONTRADICTIONS && {
            self.hear_cages(cells.cages.as_ref());
            self.hear(page, mesh.clone(), looks, 1)
        };
        if !(is_heard && self.is_solved())
            && let Ok(alone) = Scan::judged(mesh, cells)
            && alone.reading().status == Status::Solved
        {
            self.restart(page, alone);
            return true;
        }
        is_heard
    }

    /// How many sure symbols the looks show as they are known, and how many as others.
    fn compare(&self, looks: &[Look]) -> (usize, usize) {
        let pairs = looks.iter().filter_map(|look| {
            Some(sure_symbol(&look.guess)? == sure_symbol(self.cells[look.cell].guess())?)
        });
        (pairs.clone().filter(|&agrees| agrees).count(), pairs.filter(|&agrees| !agrees).count())
    }

    /// Judges again if the looks may have changed anything. False if it is then no Sudoku.
    /// A verdict that stands is `frames` steadier.
    fn hear(&mut self, page: &Page, mesh: Mesh, looks: Vec<Look>, frames: usize) -> bool {
        let mut is_changed = looks.len() == self.cells.len();
        for Look { cell, sketch, guess } in looks {
            let standing = |cell: &Witnesses| cell.is_sure().then(|| sure_symbol(cell.guess()));
            let before = standing(&self.cells[cell]);
            self.cells[cell].hear(sketch, guess);
            is_changed |= before.is_none() || before != standing(&self.cells[cell]);
        }
        let moved = mesh.outline().centre() - self.scan.mesh.outline().centre();
        self.speed = moved.length() / mesh.cell_side();
        self.landmarks = Landmarks::of(page, &mesh);
        self.scan.mesh = mesh.clone();
        self.steady += frames;
        if is_changed {
            let guesses = self.cells.iter().map(|cell| cell.guess().clone()).collect();
            let (walls, shading) = (Walls::of(page, &mesh), Shading::of(page, &mesh));
            let cells = Cells { guesses, walls, shading, cages: self.scan.cells.cages.clone() };
            let Ok(scan) = Scan::judged(mesh, cells) else {
                self.steady = 0;
                return false;
            };
            if !is_same_verdict(scan.reading(), self.scan.reading()) {
                self.steady = frames.min(bears_out(self.scan.reading(), scan.reading()).into());
            }
            self.scan = scan;
        }
        true
    }
}

fn looks_of(page: &Page, scan: &Scan) -> impl Iterator<Item = Look> {
    let crops = slice::crops(page, &scan.mesh).into_iter().zip(scan.cells.guesses.clone());
    crops.enumerate().map(|(cell, (crop, guess))| Look { cell, sketch: Sketch::of(&crop), guess })
}

/// Whether an earlier frame's best guess was the answer that a later one gives.
fn bears_out(earlier: &Reading, later: &Reading) -> bool {
    later.status == Status::Solved && earlier.solution == later.solution
}

fn is_same_verdict(one: &Reading, other: &Reading) -> bool {
    (one.status, &one.solution, &one.layout) == (other.status, &other.solution, &other.layout)
        && (one.status == Status::Solved || one.givens == other.givens)
}
