//! A grey picture in, how much each place looks like a dark line in any direction out.
//!
//! Nothing is thresholded, and noise counts as often against a line as for one. So a line that
//! shows nowhere by itself still shows in the mean along it.

use ndarray::{Array2, ArrayView2, Zip, s};

use crate::geometry::{Point, point, quantile};
use crate::picture::Grey;

/// Levels are compared as ratios, which a shadow leaves alone. This is added to each, to keep
/// noise down in the dark.
const DARK_FLOOR: f32 = 12.0;
/// The pixels that smoothing and differences use up on each side.
const RIM: usize = 3;
/// A bend counts half at this quantile of the picture's, and at no less than the second number.
const HALF_STRENGTH: (f32, f32) = (0.7, 0.002);

pub struct Ridges {
    /// The second derivatives xx, xy and yy, by row and column.
    bends: Array2<[f32; 3]>,
    half: f32,
}

/// A place where the picture bends mainly one way.
pub struct Crest {
    pub at: Point,
    /// Of the direction across it, in radians.
    pub angle: f32,
    pub strength: f32,
}

impl Ridges {
    pub fn of(grey: &Grey) -> Self {
        let logs: [f32; 256] = std::array::from_fn(|level| (level as f32 + DARK_FLOOR).ln());
        let inside = |at: usize, length: usize| at.saturating_sub(RIM).min(length - 1);
        let padded = (grey.height + 2 * RIM, grey.width + 2 * RIM);
        let levels = Array2::from_shape_fn(padded, |(y, x)| {
            logs[usize::from(grey.row(inside(y, grey.height))[inside(x, grey.width)])]
        });
        let smooth = smoothed_down(smoothed_down(levels.view()).t()).reversed_axes();
        let bends = Zip::from(smooth.windows((3, 3))).map_collect(|it| {
            let twist = (it[[0, 0]] + it[[2, 2]] - it[[0, 2]] - it[[2, 0]]) / 4.0;
            let middle = 2.0 * it[[1, 1]];
            [it[[1, 0]] + it[[1, 2]] - middle, twist, it[[0, 1]] + it[[2, 1]] - middle]
        });
        let sizes = Vec::from_iter(bends.iter().step_by(37).map(|[xx, _, yy]| (xx + yy).abs()));
        Self { bends, half: quantile(&sizes, HALF_STRENGTH.0).max(HALF_STRENGTH.1) }
    }

    /// The width and height.
    pub fn size(&self) -> Point {
        point(self.bends.ncols() as f32, self.bends.nrows() as f32)
    }

    /// From -1 to 1, for a line with this unit normal; 0 off the picture.
    pub fn strength(&self, at: Point, normal: Point) -> f32 {
        if !at.is_within(self.size()) {
            return 0.0;
        }
        let ([xx, xy, yy], Point { x, y }) = (self.bends[[at.y as usize, at.x as usize]], normal);
        self.levelled(xx * x * x + 2.0 * xy * x * y + yy * y * y)
    }

    /// So that one bold stroke cannot outweigh a long faint line.
    fn levelled(&self, bend: f32) -> f32 {
        bend / (bend.abs() + self.half)
    }

    pub fn crests(&self) -> impl Iterator<Item = Crest> {
        self.bends.indexed_iter().filter_map(|((y, x), &[xx, xy, yy])| {
            // The greater bend, less the size of the one at right angles to it.
            let bend = (xx + yy).min(point(xx - yy, 2.0 * xy).length());
            (bend > self.half / 2.0).then(|| Crest {
                at: point(x as f32 + 0.5, y as f32 + 0.5),
                angle: (2.0 * xy).atan2(xx - yy) / 2.0,
                strength: self.levelled(bend),
            })
        })
    }
}

/// Through a 1-4-6-4-1 kernel, which takes four rows off.
fn smoothed_down(levels: ArrayView2<f32>) -> Array2<f32> {
    let from = |row: usize| levels.slice(s![row..levels.nrows() - 4 + row, ..]);
    let rows = Zip::from(from(0)).and(from(1)).and(from(2)).and(from(3)).and(from(4));
    rows.map_collect(|a, b, c, d, e| (a + e + 4.0 * (b + d) + 6.0 * c) / 16.0)
}
