//! What a results folder remembers: an [`Entry`] for each page, its pictures, and corrections.

mod entry;
mod folder;
mod grid;
mod identity;
mod pages;
mod pictures;

pub use entry::{Entry, Finding, Stamp, hex};
pub use folder::{CSV, Folder, JSONL, REPORT, SDM, is_own_part, is_results_folder};
pub use grid::Grid;
pub use identity::{Identity, Key};
pub use pages::{read_versioned, write_versioned};
