//! Edges in, outlines out, for small, full grids such as yesterday's solution.
//!
//! Their digits touch their lines, so no cell is enclosed and no line can be followed. But such
//! a grid is one block of edges, and is small enough to be taken for flat.

use std::ops::Range;

use super::junction::Frame;
use super::regions::regions;
use super::seeds::{EDGE_WIDTH, parallelogram};
use crate::geometry::Quad;
use crate::picture::Grey;

/// A block's side, in pixels. A smaller one cannot be read, and a larger one shows its cells.
const SIDE: Range<f32> = 90.0..220.0;
/// A longer block is more likely a paragraph or a panel than a tilted grid.
const MAX_ASPECT: f32 = 1.3;

/// The outlines of the blocks that may be such grids. `scale` is the edge picture's pixels per
/// page pixel.
pub fn find(mut edges: Grey, scale: f32) -> Vec<Quad> {
    edges.pixels.iter_mut().for_each(|pixel| *pixel = !*pixel);
    let frames =
        regions(&edges).into_iter().filter_map(|rows| parallelogram(&rows, scale, -EDGE_WIDTH));
    let fits = |block: &Frame| {
        let (width, height) = (block.across.length(), block.down.length());
        SIDE.contains(&(block.cell_area().sqrt() * scale))
            && width.max(height) < MAX_ASPECT * width.min(height)
    };
    let outline =
        |Frame { at, across, down }| Quad([at, at + across, at + across + down, at + down]);
    frames.map(|(_, block)| block).filter(fits).map(outline).collect()
}
