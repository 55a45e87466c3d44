//! A grid's cells in, what they are believed to hold out. A reading is drawn from the beliefs,
//! and drawn again after each of a person's edits.

use std::collections::BTreeMap;

use super::ballot::{self, Choice};
use super::beliefs::{self, Belief};
use super::detail::Detail;
use super::evidence::{Claim, Evidence, GridEvidence};
use super::glimpses::Glimpse;
use super::reading::{Reading, Status};
use super::refusal::Refusal;
use super::rules::{self, Draft};
use super::score::{PRESENT, Weights};
use super::{authors, boxes, glimpses, inks, presence, verdict, vote};
use crate::classify::Cells;
use crate::sudoku::{Board, Cell, Edit, EditError, Notes, Outcome, Shape, Symbols};

/// Thick lines decide the shape of the boxes if they favour one by the ratio that has this log.
const CLEAR_WALLS: f32 = 0.14;

/// A grid as it is believed to be, from which a reading can be drawn again after an edit.
#[derive(Clone)]
pub struct Grid {
    pub(super) shape: Shape,
    pub(super) symbols: Symbols,
    pub(super) beliefs: Vec<Belief>,
    pub(super) notes: BTreeMap<Cell, Notes>,
    pub(super) presence: Option<GridEvidence>,
    /// The rules that it may have, the likeliest first.
    pub(super) drafts: Vec<Draft>,
    /// The rules as a person has left them, which no vote changes.
    pub(super) redrawn: Option<Choice>,
}

impl Grid {
    /// The cells taken for a Sudoku, whatever they look like. `None` if no boxes fit their number.
    pub fn of(cells: &Cells) -> Option<Self> {
        let size = cells.guesses.len().isqrt();
        let symbols = beliefs::symbols(&cells.guesses, size);
        let mut beliefs: Vec<Belief> =
            cells.guesses.iter().map(|guess| Belief::of(guess, symbols, size)).collect();
        let (gaps, stains) = (cells.walls.gaps(), beliefs::stains(&cells.guesses, size));
        for ((belief, gap), stain) in beliefs.iter_mut().zip(gaps).zip(stains) {
            (belief.gap, belief.stain) = (gap, stain);
        }
        beliefs::spread_covers(&mut beliefs, size);
        authors::settle(&mut beliefs, &cells.guesses, cells.cages.is_some());
        authors::admit_small_entries(&mut beliefs, &cells.guesses);
        authors::admit_bold_entries(&mut beliefs, &cells.guesses, symbols);
        authors::discount_specks(&mut beliefs, &cells.guesses);
        authors::discount_smudges(&mut beliefs);
        let shape = shape(cells, &beliefs)?;
        let notes = shape.cells().zip(cells.guesses.iter().map(|guess| guess.notes));
        let notes = notes.filter(|(_, notes)| !notes.is_empty()).collect();
        let drafts = rules::drafts(cells, shape);
        let mut grid =
            Self { shape, symbols, beliefs, notes, presence: None, drafts, redrawn: None };
        grid.part_inks(cells);
        glimpses::glimpse(&mut grid.beliefs, &cells.guesses, symbols);
        grid.presence =
            Some(presence::evidence(&cells.walls, &grid.beliefs, &grid.drafts[0].layout));
        Some(grid)
    }

    /// Makes a second ink's symbols entries, if the rest are a puzzle by themselves. There may
    /// be a third, as where an app shows a mistake in red.
    fn part_inks(&mut self, cells: &Cells) {
        // With further rules, almost any part of the digits makes a puzzle.
        let is_classic = self.drafts[0].layout.is_classic();
        for player in inks::second_inks(&self.beliefs, &cells.guesses, is_classic) {
            let mut parted = self.beliefs.clone();
            for cell in player {
                parted[cell].entry += std::mem::take(&mut parted[cell].given);
            }
            let is_unique = |outcome| matches!(outcome, Outcome::Unique(_));
            let is_a_puzzle = if is_classic {
                let givens = vote::first_choices(&parted, self.shape);
                self.drafts.iter().any(|draft| is_unique(vote::solve(&draft.layout, &givens)))
            } else {
                // Among sums and lines a note may pass for a given, which only the vote takes back.
                is_unique(self.voted(&parted).1.outcome)
            };
            if is_a_puzzle {
                self.beliefs = parted;
                return self.part_inks(cells);
            }
        }
    }

    /// What speaks for each value in the hidden cells that show a part of a symbol.
    pub fn glimpses(&self, cells: &Cells) -> Vec<Glimpse> {
        let mut all = glimpses::evidence(&self.beliefs, &cells.guesses, self.symbols);
        all.retain(|&(cell, _)| self.beliefs[cell].is_hidden());
        all
    }

    /// The reading, and the evidence that its status rests on.
    pub fn judged(&self) -> (Reading, Evidence) {
        let plain = self.verdict(&self.beliefs);
        let (mut reading, evidence) = self.with_glimpses(&plain).unwrap_or(plain);
        if reading.status == Status::Multiple && self.redrawn.is_none() {
            ballot::suppose_a_rule(&mut reading);
        }
        reading.notes = reading.position().with_notes(self.notes.clone()).noted().collect();
        (reading, evidence)
    }

    fn verdict(&self, beliefs: &[Belief]) -> (Reading, Evidence) {
        verdict::reading(beliefs, &self.voted(beliefs), self.symbols, self.presence)
    }

    /// The verdict with the partly covered givens read too, if that is "solved". They only ever
    /// add to a `plain` reading: they correct nothing, and get no puzzle blamed.
    fn with_glimpses(
        &self,
        (plain, evidence): &(Reading, Evidence),
    ) -> Option<(Reading, Evidence)> {
        if evidence.claim == Claim::Unsolvable {
            return None;
        }
        let judged = self.verdict(&glimpses::unveiled(&self.beliefs, plain.solution.as_ref())?);
        let is_sound = judged.0.status == Status::Solved && judged.0.corrected == plain.corrected;
        is_sound.then_some(judged)
    }

    fn voted(&self, beliefs: &[Belief]) -> (Choice, vote::Vote) {
        match &self.redrawn {
            Some(choice) => (choice.clone(), vote::vote(beliefs, &choice.draft.layout)),
            None => ballot::choose(&self.drafts, beliefs),
        }
    }

    /// Takes a person's word for a part of the rules. The rest stay as they were read.
    fn redraw(&mut self, edit: Edit) -> Result<(), EditError> {
        let Choice { mut draft, rival } =
            self.redrawn.clone().unwrap_or_else(|| self.voted(&self.beliefs).0);
        let is_settled = |detail: &Detail| detail.is_settled_by(edit);
        // To say that a speck is no sum leaves the cage that it lies in alone.
        let is_speck =
            |cell| draft.seen.iter().any(|it| it.detail == Detail::Sum(cell) && it.used == 0);
        if !matches!(edit, Edit::Sum(cell, 0) if is_speck(cell)) {
            draft.layout = edit.redraw(&draft.layout)?;
        }
        draft.seen.retain(|seen| !is_settled(&seen.detail));
        // What remains of the cost is that of the corrections which still stand.
        let corrections = draft.seen.iter().filter(|seen| seen.first != seen.used);
        draft.cost = draft.cost.min(corrections.map(|seen| -seen.chance.ln()).sum());
        let rival = rival.filter(|rival| !rival.1.iter().any(is_settled));
        self.redrawn = Some(Choice { draft, rival });
        if !matches!(edit, Edit::Rule(..)) {
            self.vouch();
        }
        Ok(())
    }

    pub fn reading(&self) -> Reading {
        self.judged().0
    }

    /// Takes a person's word for a cell, and with it that the grid is there.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        edit.check(self.shape)?;
        let has_entries = self.beliefs.iter().any(|belief| belief.entry > 0.5);
        let Some(cell) = edit.cell() else { return self.redraw(edit) };
        let index = self.shape.index(cell);
        let looks_given = !has_entries || self.beliefs[index].given >= self.beliefs[index].entry;
        let (value, is_given) = edit.parts(looks_given).unwrap_or_default();
        if let Edit::Notes(_, notes) = edit {
            let mut position = self.reading().position();
            position.apply(edit)?;
            self.notes.insert(cell, notes);
            if notes.is_empty() {
                return Ok(());
            }
        } else if value > 0 {
            self.notes.remove(&cell);
        }
        self.beliefs[index] = Belief::certain(value, is_given, self.shape.size());
        self.vouch();
        Ok(())
    }

    /// Each value of a cell with its probability, the likeliest first; 0 stands for none.
    pub fn likely(&self, cell: Cell) -> Vec<(u8, f32)> {
        let belief = self.shape.contains(cell).then(|| &self.beliefs[self.shape.index(cell)]);
        belief.map(|belief| belief.ranked(belief.filled())).unwrap_or_default()
    }

    /// Takes a person's word that the mesh lies on a Sudoku.
    pub fn vouch(&mut self) {
        self.presence = None;
    }

    /// Why it is no Sudoku, if the score says so. Until there is a `reading`, the vote is assumed
    /// to go well, which spares a hopeless grid the work.
    pub fn refusal(&self, reading: Option<&Evidence>) -> Option<Refusal> {
        let grid = reading.map_or(self.presence, |evidence| evidence.grid)?;
        let claims = reading.map_or([Claim::Solved, Claim::Multiple], |it| [it.claim; 2]);
        let is_absent = |claim| Weights::shipped().presence(claim, Some(&grid)) < PRESENT;
        claims.into_iter().all(is_absent).then(|| presence::refusal(&grid))
    }

    /// Whether the frame cuts off whole cells.
    pub fn is_cut(&self) -> bool {
        self.beliefs.iter().any(|belief| belief.is_hidden() && belief.cut > 0.5)
    }
}

/// The shape that the thick lines show or, where they don't, the one that the givens suit.
fn shape(cells: &Cells, beliefs: &[Belief]) -> Option<Shape> {
    let mut shapes: Vec<Shape> = Shape::all_of_size(beliefs.len().isqrt())
        .filter(|shape| shape.box_rows().max(shape.box_columns()) <= 4)
        .collect();
    let contrast = |shape: Shape| boxes::contrast(&cells.walls, shape);
    shapes.sort_by(|&a, &b| contrast(b).total_cmp(&contrast(a)));
    let misfit = |givens: Board| {
        (
            givens.conflicts().len(),
            !matches!(vote::solve(&givens.shape().into(), &givens), Outcome::Unique(_)),
        )
    };
    match shapes[..] {
        [best, other] if contrast(best) < CLEAR_WALLS + contrast(other) => {
            shapes.into_iter().min_by_key(|&shape| misfit(vote::first_choices(beliefs, shape)))
        }
        _ => shapes.first().copied(),
    }
}
