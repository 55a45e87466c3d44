//! Compares the inputs with what the folder remembers, and says what is left to do.

use std::fs;
use std::io::ErrorKind;

use super::walk::{Input, Listing};
use super::{Batch, Summary};
use crate::batch::store::{Entry, Folder, Stamp};

/// An input with pages to read.
pub struct Pending {
    pub input: Input,
    /// Taken before the file is read, so that a change in between shows next time.
    pub stamp: Option<Stamp>,
    /// The pages that are done, in order.
    pub done: Vec<usize>,
}

/// Forgets what has changed, and counts into `summary` what has not.
pub fn pending(
    batch: &Batch,
    folder: &Folder,
    listing: Listing,
    summary: &mut Summary,
) -> Result<Vec<Pending>, String> {
    let mut pending = Vec::new();
    for input in listing.inputs {
        if batch.shard.is_some_and(|shard| !shard.holds(&input.name)) {
            continue;
        }
        let about = fs::metadata(&input.name).ok().filter(|_| input.trouble.is_none());
        let (stamp, mut done, mut pages) = (about.as_ref().map(Stamp::of), Vec::new(), 1);
        for entry in folder.entries(input.file.key())? {
            let (entry, correction) = folder.corrected(entry?)?;
            if stamp.is_none() || entry.stamp != stamp {
                folder.forget(&entry)?;
            } else if !batch.force
                && entry.drawn_with == correction
                && folder.has_pictures(&entry, batch.overlays)
            {
                summary.count(&entry);
                done.push(entry.page);
                pages = entry.pages;
            }
        }
        summary.unchanged += done.len();
        if done.len() < pages {
            pending.push(Pending { input, stamp, done });
        }
    }
    Ok(pending)
}

/// Forgets the files that have left the listed folders, and errors that no longer have a
/// cause. The results of inputs that were simply not named this time stay.
pub fn drop_the_gone(folder: &Folder, listing: &Listing) -> Result<usize, String> {
    let is_gone = |entry: &Entry| {
        let path = folder.locate(&entry.file);
        let was_listed = |path: &std::path::Path| listing.folders.contains(path);
        match fs::canonicalize(&path) {
            Ok(real) => was_listed(&real),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                entry.stamp.is_none() || path.ancestors().any(was_listed)
            }
            Err(_) => false,
        }
    };
    let mut dropped = 0;
    for key in folder.keys()?.into_iter().filter(|key| !listing.keys.contains(key)) {
        let mut entries = folder.entries(key)?;
        if let Some(first) = entries.next().transpose()?.filter(is_gone) {
            folder.forget(&first)?;
            entries.try_for_each(|entry| folder.forget(&entry?))?;
            dropped += 1;
        }
    }
    Ok(dropped)
}
