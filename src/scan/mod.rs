//! The steps in order: locate, classify, interpret, overlay. Each Sudoku found is a [`Scan`].

mod aim;
mod choose;
mod found;
mod order;
mod patience;
mod placed;
mod snap;
mod sought;
mod steps;
mod strangers;

pub use found::Scan;
pub use placed::PlacingError;
pub use sought::{READABLE_SIZES, SUDOKU};
pub use steps::{Step, glimpses, scan_in_steps, weighed};

#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
