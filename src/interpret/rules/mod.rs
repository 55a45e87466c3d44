//! What shows on and between a grid's cells in, the layouts that it may have out, the likeliest
//! first. Regions are connected and of equal size, and each cage has one sum that it can make.

mod cages;
mod draft;
mod drafts;
mod enclose;
mod houses;
mod regions;
mod totals;

pub use draft::{Draft, Seen};
pub use drafts::{HEARD_IN_FULL, drafts};
