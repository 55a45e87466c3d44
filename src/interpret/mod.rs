//! Probabilities in, a reading and a verdict out.
//!
//! A printed puzzle has exactly one solution, so the rules may overrule the model where it was
//! unsure, and say that they did. They never touch an entry, and never repair a clear puzzle.
//! One fitted score then says how far the reading can be trusted.

mod authors;
mod ballot;
mod beliefs;
mod boxes;
mod detail;
mod evidence;
mod glimpses;
mod grid;
mod inks;
mod presence;
mod reading;
mod refusal;
mod rules;
mod score;
mod suspicion;
mod traits;
mod twins;
mod verdict;
mod vote;

pub use detail::{Detail, DetailCorrection, DetailDoubt};
pub use evidence::{Claim, Evidence};
pub use glimpses::Glimpse;
pub use grid::Grid;
pub use reading::{Correction, Doubt, Reading, Status};
pub use refusal::Refusal;
pub use score::{BROKEN, PRESENT, SOLVED, Weights};

#[cfg(test)]
mod looks_tests;
#[cfg(test)]
mod tests;
