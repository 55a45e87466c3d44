//! A run: list the inputs, see what is left to do, do it on every core, and publish.

mod budget;
mod plan;
mod prune;
mod read;
mod walk;
mod work;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::publish::publish;
use super::store::{Entry, Folder, REPORT};
use crate::load;
use crate::sudoku::Limit;
pub use walk::real_path;

/// What to read, and how.
pub struct Batch<'a> {
    pub out: &'a Path,
    pub shard: Option<Shard>,
    pub threads: usize,
    /// Whether to read again what is done already.
    pub force: bool,
    pub overlays: bool,
    /// Gives the limit for one puzzle of a text.
    pub limit: &'a (dyn Fn() -> Limit + Sync),
    /// Is told how the run goes, from any thread.
    pub tell: &'a (dyn Fn(Event) + Sync),
}

pub enum Event {
    /// There are so many more pages to read.
    Found(usize),
    PageDone,
    /// A sentence for a person.
    Note(String),
}

/// The outcome for a run's own inputs, whether they were read now or before.
#[derive(Default)]
pub struct Summary {
    /// How many results have each status.
    pub statuses: BTreeMap<&'static str, usize>,
    pub to_look_at: usize,
    /// Pages read now, and pages that were done already.
    pub read: usize,
    pub unchanged: usize,
    /// Files in the folders that are hidden, or no pictures.
    pub passed_over: usize,
    /// Inputs that are gone, and their results with them.
    pub dropped: usize,
    /// Results in the folder, with those of other runs.
    pub in_folder: usize,
    pub report: PathBuf,
}

impl Summary {
    fn count(&mut self, entry: &Entry) {
        for (record, finding) in entry.records() {
            *self.statuses.entry(record.status()).or_default() += 1;
            self.to_look_at += usize::from(finding.urgency().is_some());
        }
    }
}

impl Batch<'_> {
    /// Reads files and folders. A bad input becomes a result; the error, a sentence, is for
    /// trouble with the results folder.
    pub fn run(&self, inputs: Vec<PathBuf>) -> Result<Summary, String> {
        let folder = Folder::create(self.out)?;
        let listing = walk::list(inputs, &folder);
        if listing.inputs.is_empty() {
            return Err("No picture or PDF was found in the inputs.".to_owned());
        }
        let mut summary = Summary { passed_over: listing.passed_over, ..Summary::default() };
        let _writing = folder.enter(|| {
            summary.dropped = prune::drop_the_gone(&folder, &listing)?;
            folder.sweep();
            Ok(())
        })?;
        let pending = plan::pending(self, &folder, listing.inputs, &mut summary)?;
        let finish = || {
            let mut summary = work::work(self, &folder, pending, summary)?;
            summary.dropped += prune::drop_the_moved(&folder, &listing.keys)?;
            (summary.in_folder, summary.report) = (self.publish(&folder)?, self.out.join(REPORT));
            Ok(summary)
        };
        finish().map_err(|sentence: String| {
            format!("{sentence} What was finished is kept: run the same command again to go on.")
        })
    }

    fn publish(&self, folder: &Folder) -> Result<usize, String> {
        publish(folder, &mut |sentence| (self.tell)(Event::Note(sentence)))
    }
}

/// One of N parts of the inputs. A file's name alone decides its part, so the parts agree
/// whatever the order of a listing, and files that are added move no others.
#[derive(Clone, Copy)]
pub struct Shard {
    /// From 1.
    part: u64,
    parts: u64,
}

impl Shard {
    fn holds(self, name: &Path) -> bool {
        load::fingerprint(name.as_os_str().as_encoded_bytes()) as u64 % self.parts + 1 == self.part
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = |(part, parts): (&str, &str)| {
            Some(Self { part: part.parse().ok()?, parts: parts.parse().ok()? })
        };
        let shard = text.split_once('/').and_then(shard);
        shard
            .filter(|shard| (1..=shard.parts).contains(&shard.part))
            .ok_or("give a part from 1 and the number of parts, as in 2/8")
    }
}
