//! A page in, its Sudoku out: the search offers meshes, and the best reading of each place stays.

use super::aim::Aim;
use super::choose::Chooser;
use super::found::Scan;
use super::patience::{self, Patience};
use super::sought::SUDOKU;
use super::strangers;
use crate::classify;
use crate::crew::Crew;
use crate::geometry::Point;
use crate::interpret::{Evidence, Glimpse, Grid, Reading, Refusal};
use crate::locate::{Candidate, Effort, Mesh, Search};
use crate::picture::Page;

/// The steps, as a benchmark times them. The middle three take turns.
#[derive(Clone, Copy)]
pub enum Step {
    Load,
    Locate,
    Classify,
    Interpret,
    Overlay,
    Encode,
}

impl Page {
    /// Reads every Sudoku on the page, the most prominent unsolved one first.
    ///
    /// ```
    /// use gridlens::{Page, Refusal};
    ///
    /// let blank = Page::from_rgb(300, 200, vec![255; 300 * 200 * 3])?;
    /// assert_eq!(blank.scan().err(), Some(Refusal::NotASudoku));
    /// # Ok::<(), gridlens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is none. The list is never empty.
    pub fn scan(&self) -> Result<Vec<Scan>, Refusal> {
        scan_in_steps(&Crew::default(), self, &mut drop)
    }

    /// The same, but it soon gives up on a grid that does not read well, and reads none beside
    /// one that lies under the `aim`. It also says whether it left such a one out.
    pub(crate) fn glance(&self, aim: Point) -> Result<(Vec<Scan>, bool), Refusal> {
        let patience = &mut Patience::hurried(Aim(aim));
        Ok((search(&Crew::default(), self, patience, &mut drop)?, patience.has_left_one_out()))
    }
}

/// As [`Page::scan`], with the cells shared among a crew. It tells `done` as each step ends.
pub fn scan_in_steps(
    crew: &Crew,
    page: &Page,
    done: &mut dyn FnMut(Step),
) -> Result<Vec<Scan>, Refusal> {
    search(crew, page, &mut Patience::default(), done).map_err(|refusal| match refusal {
        Refusal::Samurai => refusal,
        _ => strangers::recognise(page).unwrap_or(refusal),
    })
}

fn search(
    crew: &Crew,
    page: &Page,
    patience: &mut Patience,
    done: &mut dyn FnMut(Step),
) -> Result<Vec<Scan>, Refusal> {
    let (mut chooser, aim) = (Chooser::default(), patience.aim());
    for effort in Effort::ALL {
        if !patience.begin(page, effort, &chooser.chosen()) {
            continue;
        }
        let mut read = |chooser: &mut Chooser,
                        patience: &mut Patience,
                        candidates: Vec<Candidate>| {
            for candidate in candidates {
                let Some(mesh) = patience.admit(page, &candidate, &chooser.chosen()) else {
                    continue;
                };
                done(Step::Locate);
                let read = classify::classify(crew, page, &mesh).ok_or(Refusal::NotASudoku);
                done(Step::Classify);
                chooser.offer(read.and_then(|(mesh, cells)| {
                    match strangers::shares_a_corner(page, &mesh, &cells.walls) {
                        true => Err(Refusal::Samurai),
                        false => Scan::judged(mesh, cells),
                    }
                }));
                done(Step::Interpret);
            }
            done(Step::Locate);
        };
        let mut search = Search::new(page, effort, SUDOKU);
        while aim.is_none_or(|aim| aim.grid(&chooser.chosen()).is_none())
            && let Some(mut candidates) = search.next_pass(&settled(&chooser))
        {
            candidates.retain(|candidate| aim.is_none_or(|aim| aim.is_in(candidate)));
            read(&mut chooser, patience, candidates);
        }
        let rest = aim.map_or_else(|| search.others(), |aim| aim.candidates(&search));
        read(&mut chooser, patience, rest);
    }
    chooser.finish()
}

fn settled(chooser: &Chooser) -> Vec<&Mesh> {
    chooser.chosen().into_iter().filter(patience::is_final).map(|scan| &scan.mesh).collect()
}

/// What a mesh reads as and the evidence about that, whatever the score makes of it: for fitting
/// the score. `None` if the model gives up on it.
pub fn weighed(page: &Page, mesh: &Mesh) -> Option<(Reading, Evidence)> {
    let (_, cells) = classify::classify(&Crew::default(), page, mesh)?;
    Some(Grid::of(&cells)?.judged())
}

/// The evidence about a grid's half-covered cells, for fitting its weights.
pub fn glimpses(scan: &Scan) -> Vec<Glimpse> {
    scan.grid.glimpses(&scan.cells)
}
