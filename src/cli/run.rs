//! Reads every input, and hands each record to a command to present.

use std::path::Path;

use super::arguments::Sources;
use super::attempts;
use super::input::{self, Content, Job, Picture};
use super::output::{self, BATCH, Exit, Failure, Output};
use super::pictures::Pictures;
use crate::interpret::{Reading, Status};
use crate::load;
use crate::overlay::Answers;
use crate::report::record::{self, Record};
use crate::report::words;
use crate::scan::{self, Scan};
use crate::sudoku::text::Puzzle;
use crate::sudoku::{self, Board, Shape};

/// A picture's cost, in 9x9 puzzles.
const PICTURE_WEIGHT: usize = BATCH / 8;

/// A record, and whether it is the only one of the run so far as can be told.
pub struct Item<'a> {
    pub record: Record<'a>,
    pub alone: bool,
}

/// A run over the inputs.
pub struct Run<'a> {
    pub sources: &'a Sources,
    /// Where the overlays go, and what they show.
    pub overlays: Option<(&'a Path, Answers)>,
    /// Whether a text puzzle may be followed by an attempt at it.
    pub takes_attempts: bool,
    /// A line to print before any record.
    pub header: Option<&'a str>,
}

impl Run<'_> {
    pub fn each(&self, present: impl Fn(&Item, &mut Output) + Sync) -> Result<Exit, Failure> {
        let sources = self.sources;
        let pictures = Pictures::new(sources, self.overlays).map_err(Failure::Said)?;
        let jobs = sources
            .inputs
            .iter()
            .enumerate()
            .flat_map(|(input, argument)| input::jobs(input, argument, sources.boxes));
        let jobs: Box<dyn Iterator<Item = Job>> =
            if self.takes_attempts { Box::new(attempts::joined(jobs)) } else { Box::new(jobs) };
        let mut jobs = jobs.peekable();
        let mut first = true;
        let jobs = std::iter::from_fn(|| {
            let (job, first) = (jobs.next()?, std::mem::take(&mut first));
            Some((job, first, jobs.peek().is_none_or(|next| next.index == 1)))
        });
        let weight = |(job, ..): &(Job, bool, bool)| match &job.content {
            Ok(Content::Picture(_)) => PICTURE_WEIGHT,
            Ok(Content::Puzzle(puzzle)) => {
                (puzzle.givens.shape().cell_count() / Shape::CLASSIC.cell_count()).max(1).pow(3)
            }
            Err(_) => 1,
        };
        output::in_order(jobs, sources.effort.jobs, weight, |(job, first, last_of_input)| {
            let mut output = Output::default();
            self.header.filter(|_| first).into_iter().for_each(|header| output.line(header));
            let alone = first
                && last_of_input
                && sources.inputs.len()
                    == 1 + usize::from(
                        self.takes_attempts && is_attempted(&job) && sources.inputs.len() == 2,
                    );
            let mut work = Work {
                sources,
                pictures: &pictures,
                source: &job.source,
                alone,
                output,
                present: &present,
            };
            let done = match job.content {
                Ok(Content::Picture(picture)) => work.picture(job.input, picture),
                Ok(Content::Puzzle(puzzle)) => work.puzzle(job.index, last_of_input, puzzle),
                Err(cause) => Err(cause),
            };
            if let Err(cause) = done {
                work.emit(job.index, record::Content::Error(&cause));
            }
            work.output
        })
    }
}

fn is_attempted(job: &Job) -> bool {
    matches!(&job.content, Ok(Content::Puzzle(puzzle)) if puzzle.entries.is_some())
}

/// One job being done.
struct Work<'a, P> {
    sources: &'a Sources,
    pictures: &'a Pictures,
    source: &'a str,
    alone: bool,
    output: Output,
    present: &'a P,
}

impl<P: Fn(&Item, &mut Output)> Work<'_, P> {
    fn emit(&mut self, index: usize, content: record::Content) {
        let item =
            Item { record: Record { source: self.source, index, content }, alone: self.alone };
        (self.present)(&item, &mut self.output);
        match content {
            record::Content::Grid { reading, .. } if reading.status == Status::Solved => {}
            record::Content::Grid { .. } => self.output.raise(Exit::Unsolved),
            record::Content::NoGrid(_) => {
                self.output.fail(Exit::Unsolved, item.record.message().unwrap_or_default())
            }
            record::Content::Error(_) => {
                self.output.fail(Exit::Unusable, item.record.message().unwrap_or_default())
            }
        }
    }

    /// The grid that `--set` applies to.
    fn chosen(&self) -> usize {
        self.sources.grid.map_or(1, usize::from)
    }

    fn is_wanted(&self, index: usize) -> bool {
        self.sources.grid.is_none() || index == self.chosen()
    }

    fn has_chosen(&self, count: usize) -> Result<(), String> {
        if self.chosen() > count {
            Err(format!("--grid {} is asked for, but it holds only {count}", self.chosen()))
        } else {
            Ok(())
        }
    }

    fn picture(&mut self, input: usize, picture: Picture) -> Result<(), String> {
        let page = load::page(&picture.bytes()?).map_err(|error| error.to_string())?;
        let found = scan::scan_page(&page).map_err(|error| error.to_string())?;
        if let Err(sentence) =
            self.pictures.write_debug(input, &page, found.as_deref().unwrap_or_default())
        {
            self.output.fail(Exit::Unusable, sentence);
        }
        let mut scans = match found {
            Ok(scans) => scans,
            Err(refusal) => {
                self.emit(1, record::Content::NoGrid(words::refusal(refusal)));
                return Ok(());
            }
        };
        self.has_chosen(scans.len())?;
        let chosen = &mut scans[self.chosen() - 1];
        for setting in &self.sources.settings {
            let (cell, fix) =
                setting.resolve(chosen.reading().givens.shape(), chosen.reading().symbols)?;
            chosen.fix(cell, fix);
        }
        let (indices, wanted): (Vec<usize>, Vec<&Scan>) =
            (1..).zip(&scans).filter(|&(index, _)| self.is_wanted(index)).unzip();
        self.alone &= wanted.len() == 1;
        for (&index, scan) in indices.iter().zip(&wanted) {
            self.emit(
                index,
                record::Content::Grid { reading: scan.reading(), corners: Some(scan.corners()) },
            );
        }
        match self.pictures.write_overlay(input, page, &wanted) {
            Ok(path) => {
                self.output.notes.extend(path.map(|path| format!("Wrote {}", path.display())))
            }
            Err(sentence) => self.output.fail(Exit::Unusable, sentence),
        }
        Ok(())
    }

    fn puzzle(&mut self, index: usize, last_of_input: bool, puzzle: Puzzle) -> Result<(), String> {
        if !self.is_wanted(index) {
            return if last_of_input { self.has_chosen(index) } else { Ok(()) };
        }
        let (shape, mut givens) = (puzzle.givens.shape(), puzzle.givens);
        let mut entries = puzzle.entries.unwrap_or_else(|| Board::empty(shape));
        for setting in self.sources.settings.iter().filter(|_| index == self.chosen()) {
            let (cell, fix) = setting.resolve(shape, puzzle.symbols)?;
            let (value, is_given) = fix.parts(entries.get(cell) == 0);
            givens.set(cell, if is_given { value } else { 0 });
            entries.set(cell, if is_given { 0 } else { value });
        }
        let outcome = sudoku::solve(&givens, &self.sources.effort.limit());
        self.emit(
            index,
            record::Content::Grid {
                reading: &Reading::certain(givens, entries, puzzle.symbols, outcome),
                corners: None,
            },
        );
        if index == self.chosen() && self.pictures.expects_a_picture() {
            self.output.fail(
                Exit::Unusable,
                format!("{}: -o draws on a picture, and this is text.", self.source),
            );
        }
        Ok(())
    }
}
