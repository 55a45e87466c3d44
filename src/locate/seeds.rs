//! Edges in, seeds out: the enclosed regions that have the shape of a cell.
//!
//! A parallelogram, once stretched so that it spreads equally in all directions, is a square.
//! Its fourth moment then says how square it is and how it is turned. Being an average, that
//! survives rounded corners, a digit inside, and a ragged side.

use super::junction::Frame;
use crate::geometry::{Point, point};
use crate::load::Grey;

/// Smaller regions, in pixels, are mostly the insides of letters.
const MIN_AREA: usize = 36;
/// What the edges take from a cell's side, in pixels.
const EDGE_WIDTH: f32 = 3.5;
/// The fourth moment's size is 2.4 for a square and 0 for a disc.
const MIN_SQUARENESS: f32 = 1.5;
/// Area over the root of the covariance's determinant is 12 for a parallelogram, and less
/// for a triangle or a ragged shape.
const MIN_COMPACTNESS: f32 = 11.5;
/// A tilt of 60 degrees halves one side, and a box of 2x4 cells is as long.
const MAX_ASPECT: f32 = 2.7;

/// A stretch of one row without edges.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
}

/// Cell-shaped regions, the squarest first, each as the frame of one of its corners in page
/// pixels. `scale` is the edge picture's pixels per page pixel.
pub fn find(edges: &Grey, scale: f32) -> Vec<Frame> {
    let mut seeds: Vec<(f32, Frame)> =
        regions(edges).iter().filter_map(|rows| parallelogram(rows, scale)).collect();
    seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
    seeds.into_iter().map(|(_, frame)| frame).collect()
}

/// The connected regions of a useful size, each as one run a row, which fills its holes.
fn regions(edges: &Grey) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0);
    let mut bounds = Vec::new();
    for (row, pixels) in (0..).zip(edges.pixels.chunks_exact(edges.width)) {
        let first_of_row = runs.len();
        changes(pixels, &mut bounds);
        for &[start, end] in bounds.as_chunks().0 {
            let (index, mut joined) = (runs.len(), runs.len());
            runs.push(Run { row, start, end });
            parents.push(index);
            while above < first_of_row && runs[above].end <= start {
                above += 1;
            }
            for touching in (above..first_of_row).take_while(|&other| runs[other].start < end) {
                let other = root(&mut parents, touching);
                parents[other.max(joined)] = other.min(joined);
                joined = other.min(joined);
            }
        }
        above = first_of_row;
    }
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        // A parent comes before its child, so it already leads straight to the root.
        parents[index] = parents[parents[index]];
        areas[parents[index]] += (run.end - run.start) as usize;
    }
    let (mut regions, mut slots) = (Vec::<Vec<Run>>::new(), vec![0; runs.len()]);
    for (index, &run) in runs.iter().enumerate() {
        let first = parents[index];
        if !(MIN_AREA..edges.pixels.len() / 4).contains(&areas[first]) {
            continue;
        }
        if first == index {
            slots[first] = regions.len();
            regions.push(Vec::new());
        }
        match regions[slots[first]].last_mut() {
            Some(last) if last.row == run.row => last.end = run.end,
            _ => regions[slots[first]].push(run),
        }
    }
    regions
}

/// The columns at which a row's runs start and end, in turn. It goes by 64 pixels at a time.
fn changes(pixels: &[u8], columns: &mut Vec<u32>) {
    /// A product with this has the low bits of all eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
    let (blocks, rest) = pixels.as_chunks::<64>();
    let mut last = [255; 64];
    last[..rest.len()].copy_from_slice(rest);
    columns.clear();
    let mut before = 1;
    for (left, block) in (0..).step_by(64).zip(blocks.iter().chain([&last])) {
        let byte =
            |eight| ((u64::from_le_bytes(eight) & LOW_BITS).wrapping_mul(GATHER) >> 56) as u8;
        let edges = u64::from_le_bytes(std::array::from_fn(|k| byte(block.as_chunks().0[k])));
        let mut changed = edges ^ (edges << 1 | before);
        before = edges >> 63;
        while changed != 0 {
            columns.push(left + changed.trailing_zeros());
            changed &= changed - 1;
        }
    }
}

/// The squareness of a region and the frame of its corner, if it is near a parallelogram.
fn parallelogram(rows: &[Run], scale: f32) -> Option<(f32, Frame)> {
    let mean = |of: &dyn Fn(Point, f32) -> f32| {
        let middle = |run: &Run| point((run.start + run.end) as f32 / 2.0, run.row as f32 + 0.5);
        let length = |run: &Run| (run.end - run.start) as f32;
        rows.iter().map(|run| length(run) * of(middle(run), length(run))).sum::<f32>()
    };
    let area = mean(&|_, _| 1.0);
    let centre = point(mean(&|at, _| at.x), mean(&|at, _| at.y)) * (1.0 / area);
    let xx = mean(&|at, length| (at.x - centre.x).powi(2) + length * length / 12.0) / area;
    let xy = mean(&|at, _| (at.x - centre.x) * (at.y - centre.y)) / area;
    let yy = mean(&|at, _| (at.y - centre.y).powi(2) + 1.0 / 12.0) / area;
    // x = shear * w + width * z and y = height * w, where z and w have unit variance.
    let height = yy.sqrt();
    let shear = xy / height;
    let width = (xx - shear * shear).sqrt();
    if area / (width * height) < MIN_COMPACTNESS {
        return None;
    }
    // The mean of (z + iw)⁴, integrated along each run.
    let mut fourth = Point::default();
    for run in rows {
        let w = (run.row as f32 + 0.5 - centre.y) / height;
        let integral = |x: u32| {
            let z = (x as f32 - centre.x - shear * w) / width;
            let (z2, w2) = (z * z, w * w);
            point(z * (z2 * z2 / 5.0 - 2.0 * z2 * w2 + w2 * w2), w * z2 * (z2 - 2.0 * w2))
        };
        fourth = fourth + (integral(run.end) - integral(run.start)) * (width / area);
    }
    let (sin, cos) = ((-fourth.y).atan2(-fourth.x) / 4.0).sin_cos();
    let [across, down] = [(cos, sin), (-sin, cos)].map(|(z, w)| {
        let side = point(shear * w + width * z, height * w) * 12f32.sqrt();
        side * ((1.0 + EDGE_WIDTH / side.length()) / scale)
    });
    let longest = across.length().max(down.length());
    let cell_like =
        fourth.length() > MIN_SQUARENESS && longest * longest < MAX_ASPECT * across.cross(down);
    cell_like.then(|| {
        (
            fourth.length(),
            Frame { at: centre * (1.0 / scale) - (across + down) * 0.5, across, down },
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_start_and_end_where_the_edges_do() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(1), Vec::new());
        for width in 1..200 {
            let pixels: Vec<u8> = (0..width).map(|_| 255 * u8::from(random.bool())).collect();
            let is_open = |x: u32| pixels.get(x as usize) == Some(&0);
            let expected = (0..=width).filter(|&x| is_open(x) != is_open(x.wrapping_sub(1)));
            changes(&pixels, &mut found);
            assert_eq!(found, expected.collect::<Vec<_>>());
        }
    }
}
