//! Turns an input into tasks, one for each page, and a task into a stored entry.

use std::io::Read;

use super::Batch;
use super::budget::Budget;
use super::plan::Pending;
use crate::Error;
use crate::batch::review::vouched;
use crate::batch::store::{Entry, Finding, Folder, Grid, hex};
use crate::files::{self, Leaf, Sniffed};
use crate::load::{self, Page};
use crate::report::words;
use crate::scan::{self, Scan};
use crate::sudoku::text::{Puzzle, Reader};

/// A text is one entry, held in memory. `solve` streams any number of puzzles.
const MAX_PUZZLES: usize = 10_000;
const MAX_TEXT_BYTES: usize = 20_000_000;

pub struct Task<'a> {
    pending: &'a Pending,
    what: Result<What, String>,
}

enum What {
    Page(Leaf),
    Text(Sniffed),
}

/// What is left to do of an input.
pub fn tasks(pending: &Pending) -> Vec<Task<'_>> {
    let task = |what| Task { pending, what };
    match open(pending) {
        Ok(parts) => parts.into_iter().map(Ok).map(task).collect(),
        Err(cause) => vec![task(Err(cause))],
    }
}

fn open(Pending { input, done, .. }: &Pending) -> Result<Vec<What>, String> {
    if let Some(cause) = &input.trouble {
        return Err(cause.to_string());
    }
    let file = Sniffed::open(&input.name)?;
    if !file.is_picture() {
        return Ok(vec![What::Text(file)]);
    }
    let leaves = file.leaves()?.into_iter();
    Ok(leaves.filter(|leaf| done.binary_search(&leaf.number).is_err()).map(What::Page).collect())
}

impl Task<'_> {
    /// Returns the entry as any correction has it.
    pub fn read_and_store(
        self,
        batch: &Batch,
        folder: &Folder,
        budget: &Budget,
    ) -> Result<Entry, String> {
        let Pending { input, stamp, .. } = self.pending;
        let (page, pages) = match &self.what {
            Ok(What::Page(leaf)) => (leaf.number, leaf.pages),
            _ => (1, 1),
        };
        let entry = |contents: Option<u128>, findings| Entry {
            file: input.file.clone(),
            source: files::name(&input.name),
            page,
            pages,
            stamp: contents.and(*stamp),
            contents: contents.map(hex),
            has_overlay: batch.overlays,
            drawn_with: None,
            findings,
        };
        let stored = self.what.and_then(|what| match what {
            What::Page(leaf) => leaf.document().map(|document| {
                let _loan = budget.borrow(document.memory_for(page));
                let picture = document.page(page);
                let findings = picture.as_ref().map_err(Error::to_string).and_then(in_picture);
                let findings = findings.unwrap_or_else(|cause| vec![Finding::Error(cause)]);
                folder.draw_and_store(entry(Some(document.fingerprint()), findings), picture.ok())
            }),
            What::Text(file) => in_text(file, batch).map(|(contents, findings)| {
                folder.draw_and_store(entry(Some(contents), findings), None)
            }),
        });
        stored.unwrap_or_else(|cause| {
            folder.draw_and_store(entry(None, vec![Finding::Error(cause)]), None)
        })
    }
}

fn in_picture(page: &Page) -> Result<Vec<Finding>, String> {
    let found = load::contain(|| scan::scan_page(page))
        .map_err(|panic| format!("gridlens failed on this picture ({panic})"))?;
    let grid = |scan: Scan| {
        let reading = scan.reading().clone();
        Finding::Grid(Box::new(Grid { reading, mesh: Some(scan.mesh), reviewed: false }))
    };
    Ok(match found.map_err(|error| error.to_string())? {
        Ok(scans) => scans.into_iter().map(grid).collect(),
        Err(refusal) => vec![Finding::NoGrid(words::refusal(refusal).to_owned())],
    })
}

/// A text's fingerprint, and its puzzles.
fn in_text(file: Sniffed, batch: &Batch) -> Result<(u128, Vec<Finding>), String> {
    let mut bytes = Vec::new();
    let read = file.stream().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| files::cause(&error))?;
    let puzzles: Vec<_> = Reader::new(&bytes[..]).take(MAX_PUZZLES + 1).collect();
    if puzzles.iter().all(Result::is_err) {
        return Err(Error::NotAPicture.to_string());
    }
    if puzzles.len() > MAX_PUZZLES || bytes.len() > MAX_TEXT_BYTES {
        return Err(format!(
            "the text is above the limit of {MAX_PUZZLES} puzzles or {} MB; use gridlens solve",
            MAX_TEXT_BYTES / 1_000_000
        ));
    }
    let grid = |Puzzle { givens, entries, symbols, .. }| {
        let reading = vouched(givens, entries, symbols, &[], &(batch.limit)());
        Finding::Grid(Box::new(Grid { reading, mesh: None, reviewed: false }))
    };
    let findings = puzzles.into_iter().map(|puzzle| match puzzle {
        Ok(puzzle) => grid(puzzle),
        Err(error) => Finding::Error(error.to_string()),
    });
    Ok((load::fingerprint(&bytes), findings.collect()))
}
