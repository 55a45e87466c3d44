//! Ridges in, the picture's longest straight lines out, in two families that cross.

use std::f32::consts::PI;

use ndarray::Array2;

use super::ridges::Ridges;
use crate::geometry::{Point, point};

/// So many directions are tried. A crest votes for those this many to either side of its own.
const ANGLES: usize = 180;
const SPREAD: usize = 9;
/// A line is measured against those this many pixels to its sides, so that a block of text is none.
const BESIDE: usize = 3;
/// So many peaks are looked at, and so many lines of each family are kept.
const MOST_PEAKS: usize = 600;
const PER_FAMILY: usize = 20;
/// Two lines are one if the sine of their angle is below this, and they meet in the picture.
const SAME_WAY: f32 = 0.25;
/// The strongest so many lines say which way the families run.
const LEADERS: usize = 12;

/// The places whose product with a unit `normal` is `offset`.
#[derive(Clone, Copy)]
pub struct Straight {
    normal: Point,
    offset: f32,
}

impl Straight {
    pub fn meet(self, other: Self) -> Point {
        let Point { x, y } = other.normal * self.offset - self.normal * other.offset;
        point(y, -x) * (1.0 / self.normal.cross(other.normal))
    }

    fn distance(self, at: Point) -> f32 {
        self.offset - self.normal.dot(at)
    }

    fn facing(self, way: Point) -> Self {
        let sign = self.normal.dot(way).signum();
        Self { normal: self.normal * sign, offset: self.offset * sign }
    }

    fn repeats(self, other: Self, size: Point) -> bool {
        let (other, middle) = (other.facing(self.normal), size * 0.5);
        let apart = (self.distance(middle) - other.distance(middle)).abs();
        self.normal.cross(other.normal).abs() < SAME_WAY
            && (apart <= BESIDE as f32 || self.meet(other).is_within(size))
    }
}

/// Each family is in order across the picture, and the second's order runs a quarter turn
/// clockwise from the first's.
pub fn families(ridges: &Ridges) -> [Vec<Straight>; 2] {
    let (size, mut lines) = (ridges.size(), Vec::<Straight>::new());
    for line in peaks(ridges) {
        if !lines.iter().any(|&stronger| line.repeats(stronger, size)) {
            lines.push(line);
        }
    }
    // Four times the angle is the same for both families.
    let fourfold = |line: &Straight| unit(4.0 * line.normal.y.atan2(line.normal.x));
    let sum = lines.iter().take(LEADERS).map(fourfold).fold(Point::default(), |a, b| a + b);
    [0.0, PI / 2.0].map(|turn| {
        let way = unit(sum.y.atan2(sum.x) / 4.0 + turn);
        let own = lines.iter().filter(|it| it.normal.dot(way).abs() > it.normal.cross(way).abs());
        let mut own = Vec::from_iter(own.take(PER_FAMILY).map(|line| line.facing(way)));
        own.sort_by(|a, b| a.distance(size * 0.5).total_cmp(&b.distance(size * 0.5)));
        own
    })
}

fn unit(angle: f32) -> Point {
    point(angle.cos(), angle.sin())
}

/// A Hough transform's local maxima, the strongest first.
fn peaks(ridges: &Ridges) -> Vec<Straight> {
    let normals: [Point; ANGLES] = std::array::from_fn(|it| unit(it as f32 * PI / ANGLES as f32));
    let middle = ridges.size() * 0.5;
    let reach = middle.length() + 2.0 * BESIDE as f32;
    let mut votes = Array2::<f32>::zeros((ANGLES, 2 * reach as usize + 2));
    for crest in ridges.crests() {
        let own = ((crest.angle / PI + 1.0) * ANGLES as f32 + 0.5) as usize;
        for angle in (own - SPREAD..=own + SPREAD).map(|angle| angle % ANGLES) {
            let offset = normals[angle].dot(crest.at - middle) + reach;
            votes[[angle, offset as usize]] += crest.strength;
        }
    }
    let mut peaks = Vec::new();
    for (row, &normal) in votes.outer_iter().zip(&normals) {
        for at in BESIDE..row.len() - BESIDE {
            let [before, own, after] = [row[at - 1], row[at], row[at + 1]];
            if own > before && own >= after {
                let strength = own + (before + after) / 2.0 - row[at - BESIDE] - row[at + BESIDE];
                let offset = at as f32 + 0.5 - reach + normal.dot(middle);
                peaks.push((strength, Straight { normal, offset }));
            }
        }
    }
    peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
    peaks.into_iter().take(MOST_PEAKS).map(|peak| peak.1).collect()
}
