//! Reads a Sudoku from a photo, solves it, and says when it is unsure.
//!
//! ```
//! let photo = std::fs::read("samples/newspaper.jpg")?;
//! let scans = gridlens::scan(&photo)?;
//! let reading = scans.first().ok_or("no Sudoku in this picture")?.reading();
//! assert_eq!(reading.status, gridlens::Status::Solved);
//! println!("{:?}", reading.solution.as_ref().ok_or("no single solution")?.values());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Trust a solution only under [`Status::Solved`]. Under [`Status::Review`] it is a best guess,
//! and [`Reading::doubtful`] names the cells to look at. [`Reading::mistakes`] checks the answers
//! that a person wrote in.
//!
//! | To | Use |
//! |---|---|
//! | Read pixels, or a page of a PDF or TIFF | [`Page::from_rgba`] or [`Document::page`], then [`Page::scan`] |
//! | Learn why a picture was refused | [`Refusal`] |
//! | Correct a reading, and draw it | [`Scan::apply`], [`Scan::draw`] |
//! | Read and write text | [`Position::read_all`], [`str::parse`], [`Board::to_line`], [`ToString`] |
//! | Solve, count, rate and hint | [`Position::solve`], [`Position::count_solutions`], [`Position::rate`], [`Position::hint`] |
//! | Make puzzles | [`generate`] |
//!
//! With `default-features = false`, the window and its dependencies are left out. For `wasm32`,
//! so are the file formats: [`scan()`] and [`Document`].
#![cfg_attr(
    any(target_family = "wasm", not(feature = "gui")),
    allow(dead_code, unused_imports, reason = "the full build has a use for them, and is linted")
)]

// The core: values in, values out.
mod battleships;
mod camera;
mod cell;
mod classify;
mod crew;
mod error;
mod geometry;
mod interpret;
mod limit;
mod locate;
mod overlay;
mod picture;
mod report;
mod scan;
mod search;
mod simd;
mod sudoku;
#[cfg(test)]
mod testing;
mod text;

pub use camera::{Advice, Camera};
pub use cell::ParseCellError;
pub use error::Error;
pub use interpret::{
    Correction, Detail, DetailCorrection, DetailDoubt, Doubt, Reading, Refusal, Status,
};
pub use overlay::Answers;
pub use picture::{Page, Picture};
pub use scan::{PlacingError, Scan};
pub use sudoku::link::{LinkError, Site};
pub use sudoku::{Aids, Game, Move, Outcome, Remark};
pub use sudoku::{
    Area, Candidate, Difficulty, Emphasis, GenerateError, Generated, Hint, HintError, Level, Link,
    Mistakes, ParseDifficultyError, ParseTechniqueError, Part, Role, Step, Technique, generate,
};
pub use sudoku::{Board, Cell, Edit, EditError, Layout, Limit, Notes, Position, Shape, Symbols};
pub use sudoku::{Cage, Drawing, Group, LayoutError, ParseRuleError, Recipe, Rule};
pub use text::TextError;

// File formats, the disk, threads, the clock and the two fronts that use them.
#[cfg(not(target_family = "wasm"))]
mod batch;
#[cfg(not(target_family = "wasm"))]
mod booklet;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
mod encode;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
#[cfg(feature = "gui")]
mod gui;
#[cfg(not(target_family = "wasm"))]
mod load;
#[cfg(not(target_family = "wasm"))]
mod photo;
#[cfg(not(target_family = "wasm"))]
mod threads;

#[cfg(not(target_family = "wasm"))]
pub use {load::Document, photo::scan};

/// What the training tools and the benchmark need of the pipeline. Like `cli`, it is hidden because it is no
/// part of the API, and may change in any release.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod unstable {
    pub use crate::classify::labels::{Ink, symbol_index};
    pub use crate::classify::patch::{border, corner};
    pub use crate::classify::slice::{CLIP, crops};
    pub use crate::classify::{HAND_TEMPERATURE, read};
    pub use crate::crew::Crew;
    pub use crate::geometry::point;
    pub use crate::interpret::{BROKEN, Claim, Evidence, PRESENT, SOLVED, Weights};
    pub use crate::load::page;
    pub use crate::locate::{Effort, Mesh, Pose, Search};
    pub use crate::photo::every_step;
    pub use crate::picture::Page;
    pub use crate::scan::{SUDOKU, Step, glimpses, weighed};
}
