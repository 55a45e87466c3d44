//! A page in, candidate meshes out, the best supported first.
//!
//! Edges enclose regions, and a region shaped like a cell is a seed. From each seed a lattice
//! grows junction by junction. A part of a lattice that has a size that is sought is a candidate.
//! Where that finds nothing, the long straight lines are tried as a flat grid's border.
//! Nothing here knows the rules of any puzzle.

mod blocks;
mod candidate;
mod corner;
mod edges;
mod effort;
mod fill;
mod flat;
mod follow;
mod junction;
mod lattice;
mod mesh;
mod regions;
mod ridges;
mod search;
mod seeds;
mod shading;
mod sides;
mod sought;
mod straights;
mod table;
mod tiles;
mod trace;
mod walls;
mod window;

pub use candidate::Candidate;
pub use effort::{Effort, edge_picture, is_distant};
pub use mesh::{Mesh, Pose};
pub use search::Search;
pub use shading::Shading;
pub use sides::{Between, inner_sides, posed_sides, side_between};
pub use sought::Sought;
pub use walls::{Side, Walls, drawn_share};
pub use window::FAIR_SUPPORT;

#[cfg(test)]
mod tests;
