//! The techniques, a file for each idea. Each looks at the marks and returns its first finding.
//! None but `trial` knows the solution.

pub mod chain;
pub mod colouring;
mod cover;
pub mod fish;
pub mod forcing_net;
pub mod locked;
pub mod single;
pub mod subset;
pub mod trial;
pub mod w_wing;
pub mod wing;
