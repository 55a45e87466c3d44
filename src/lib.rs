//! Reads a Sudoku from a photo, solves it, and says when it is unsure.
//!
//! ```
//! let photo = std::fs::read("samples/newspaper.jpg")?;
//! for scan in gridlens::scan(&photo)? {
//!     let reading = scan.reading();
//!     assert_eq!(reading.status, gridlens::Status::Solved);
//!     println!("{:?}", reading.solution.as_ref().map(|board| board.values()));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod battleships;
mod cell;
mod classify;
#[doc(hidden)]
pub mod cli;
mod error;
mod files;
mod geometry;
#[cfg(feature = "gui")]
mod gui;
mod interpret;
mod limit;
mod load;
mod locate;
mod overlay;
mod report;
mod scan;
mod search;
mod sudoku;
#[cfg(test)]
mod testing;
mod text;

pub use error::Error;
pub use interpret::{Correction, Doubt, Reading, Status};
pub use scan::{Scan, scan};
pub use sudoku::{Board, Cell, ParseCellError, Shape, Symbols};

/// What the training tools need of the pipeline. Like `cli`, it is hidden because it is no
/// part of the API, and may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::classify::labels::{Ink, symbol_index};
    pub use crate::classify::slice::{CLIP, crops};
    pub use crate::geometry::point;
    pub use crate::load::{Page, page};
    pub use crate::locate::{Effort, Mesh, Pose, search};
}
