//! A page in, the outlines of flat grids out, for where blur, noise or a cover leaves too little
//! at each junction to follow. Any four straight lines may be a border, and all the lines inside
//! it then speak together.

use super::ridges::Ridges;
use super::straights::{Straight, families};
use super::table::Node;
use crate::geometry::{Perspective, Point, Quad, point};
use crate::picture::Level;

/// A cell's side must be this many pixels, and a grid no longer than this for its width.
const MIN_CELL: f32 = 6.0;
const MAX_ASPECT: f32 = 1.7;
/// So many outlines on each copy of the page are moved onto the lines, by these steps in pixels.
const REFINED: usize = 4;
const STEPS: [f32; 4] = [2.0, 1.0, 1.0, 0.5];
/// What the lines inside the boxes count in that, beside the walls.
const THIN_SHARE: f32 = 0.5;
/// The walls need this strength, halfway between their mean and their weakest.
const MIN_STRENGTH: f32 = 0.2;
/// So many outlines are offered, and none with less than this share of the best one's merit.
const OFFERED: usize = 2;
const RIVAL_SHARE: f32 = 0.9;
/// Two are one if their corners are within this share of a side.
const SAME_OUTLINE: f32 = 0.03;

/// Clockwise, in page pixels, the likeliest first. The grids have so many columns and rows of boxes.
pub fn outlines(levels: &[Level], boxes: Node) -> Vec<Quad> {
    let mut found = Vec::new();
    for level in levels {
        let ruling = Ruling { ridges: Ridges::of(level.grey), boxes };
        for outline in ruling.best() {
            let on_page = Quad(outline.0.map(|corner| corner * (1.0 / level.scale)));
            let strength = ruling.walls(&outline, 2);
            found.extend((strength > MIN_STRENGTH).then(|| (merit(strength, &on_page), on_page)));
        }
    }
    let best = found.iter().map(|it| it.0).fold(0.0, f32::max);
    found.retain(|it| it.0 > RIVAL_SHARE * best);
    distinct(found, OFFERED)
}

/// A part of a grid has lines in all the right places too, but they are shorter.
fn merit(strength: f32, outline: &Quad) -> f32 {
    strength * outline.area().sqrt().sqrt()
}

fn distinct(mut outlines: Vec<(f32, Quad)>, most: usize) -> Vec<Quad> {
    outlines.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<Quad> = Vec::new();
    for (_, outline) in outlines {
        let reach = SAME_OUTLINE * outline.area().sqrt();
        let is_near =
            |other: &Quad, at: Point| other.0.iter().any(|&it| (it - at).length() < reach);
        if kept.len() == most {
            break;
        }
        if !kept.iter().any(|other| outline.0.iter().all(|&at| is_near(other, at))) {
            kept.push(outline);
        }
    }
    kept
}

struct Ruling {
    ridges: Ridges,
    boxes: Node,
}

impl Ruling {
    /// Along one side.
    fn cells(&self) -> i32 {
        self.boxes.0 * self.boxes.1
    }

    fn best(&self) -> Vec<Quad> {
        let pairs = |lines: Vec<Straight>| -> Vec<[Straight; 2]> {
            let with_earlier = |end: usize| lines[..end].iter().map(move |&it| (it, end));
            (0..lines.len()).flat_map(with_earlier).map(|(it, end)| [it, lines[end]]).collect()
        };
        let ([sides, ends], mut scored) = (families(&self.ridges).map(pairs), Vec::new());
        for [left, right] in sides {
            for &[top, bottom] in &ends {
                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                let outline = Quad(corners.map(|(side, end)| side.meet(end)));
                if self.may_be_a_grid(&outline) {
                    scored.push((merit(self.walls(&outline, 1), &outline), outline));
                }
            }
        }
        let refined = distinct(scored, REFINED).into_iter().map(|it| self.refined(it));
        refined.filter(|outline| self.may_be_a_grid(outline)).collect()
    }

    fn may_be_a_grid(&self, outline: &Quad) -> bool {
        let [a, b, c, d] = outline.0;
        let sides = [b - a, c - b, d - c, a - d].map(Point::length);
        let shortest = sides.into_iter().fold(f32::MAX, f32::min);
        shortest > MIN_CELL * self.cells() as f32
            && sides.iter().all(|&side| side < MAX_ASPECT * shortest)
            && (b - a).cross(d - a) > 0.0
            && outline.is_convex()
    }

    /// Moves one corner at a time while that strengthens the lines.
    fn refined(&self, mut outline: Quad) -> Quad {
        let fit = |outline: &Quad| {
            let (map, cells) = (outline.perspective(), self.cells());
            let weighed = |(axis, line): (usize, i32)| {
                let is_wall = line % [self.boxes.1, self.boxes.0][axis] == 0;
                self.line(&map, axis, line, 2) * if is_wall { 1.0 } else { THIN_SHARE }
            };
            (0..2).flat_map(|axis| (0..=cells).map(move |it| (axis, it))).map(weighed).sum::<f32>()
        };
        let mut best = fit(&outline);
        for step in STEPS {
            for (corner, way) in ndarray::indices((4, 4)) {
                let mut moved = outline;
                let (x, y) = [(step, 0.0), (-step, 0.0), (0.0, step), (0.0, -step)][way];
                moved.0[corner] = moved.0[corner] + point(x, y);
                let new = fit(&moved);
                if new > best {
                    (outline, best) = (moved, new);
                }
            }
        }
        outline
    }

    /// The strength of the border and the boxes' walls, from so many samples a cell.
    fn walls(&self, outline: &Quad, samples: i32) -> f32 {
        let (map, mut sum, mut weakest) = (outline.perspective(), 0.0, f32::MAX);
        let walls =
            [self.boxes.0, self.boxes.1].into_iter().enumerate().flat_map(|(axis, count)| {
                (0..=count).rev().map(move |wall| (axis, wall * self.cells() / count))
            });
        for (axis, line) in walls {
            let strength = self.line(&map, axis, line, samples);
            if strength <= 0.0 {
                return 0.0;
            }
            (sum, weakest) = (sum + strength, weakest.min(strength));
        }
        (sum / (self.boxes.0 + self.boxes.1 + 2) as f32 + weakest) / 2.0
    }

    /// The mean strength along a line that runs down, for axis 0, or across.
    fn line(&self, map: &Perspective, axis: usize, line: i32, samples: i32) -> f32 {
        let (over, count) = (line as f32 / self.cells() as f32, samples * self.cells());
        let at = |along| map.map(if axis == 0 { point(over, along) } else { point(along, over) });
        let way = at(1.0) - at(0.0);
        let normal = point(-way.y, way.x) * (1.0 / way.length());
        let places = (0..count).map(|sample| at((sample as f32 + 0.5) / count as f32));
        places.map(|at| self.ridges.strength(at, normal)).sum::<f32>() / count as f32
    }
}
