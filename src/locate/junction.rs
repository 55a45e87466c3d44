//! Looks for a junction near a predicted place, and says which of its four arms are drawn.
//!
//! An arm is sampled across its length at four stations. It counts as strong as its weakest
//! station, so a faint unbroken line beats the bold stroke of a digit, which stops short.

use std::array;

use super::edges::{Lines, Polarity};
use crate::geometry::{Point, quantile};
use crate::load::{Level, Page};

/// Samples across an arm, and how many of them span a cell.
const SAMPLES: usize = 32;
const STEPS_PER_CELL: f32 = 30.0;
const MIDDLE: usize = SAMPLES / 2;
/// How far a junction may lie from its predicted place, in steps. A fold moves it this far.
const TOLERANCE: usize = 8;
/// Where the stations lie along an arm, in cells, and half the length that each averages.
const STATIONS: [f32; 4] = [0.18, 0.38, 0.62, 0.82];
const STATION_REACH: f32 = 0.045;
/// Half the widths of line looked for, in steps.
const HALF_WIDTHS: [usize; 3] = [1, 2, 4];
const WIDEST: usize = 4;
/// What a line of the other polarity, and a mere change of shade, count beside a line.
const OPPOSITE_WEIGHT: f32 = 0.45;
const STEP_WEIGHT: f32 = 0.3;
/// An arm is drawn if it exceeds this many times the noise, plus this many grey levels.
const NOISE_FACTOR: f32 = 2.2;
const MIN_STRENGTH: f32 = 0.7;

/// A place in a lattice with the two sides of a cell there, in page pixels.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub at: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub fn centre(&self) -> Point {
        self.at + (self.across + self.down) * 0.5
    }

    pub fn cell_area(&self) -> f32 {
        self.across.cross(self.down)
    }
}

/// The steps, as (columns, rows), along which a junction's arms run.
pub const ARMS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[derive(Clone, Copy, Debug)]
pub struct Junction {
    pub frame: Frame,
    /// Whether each of [`ARMS`] is drawn.
    pub arms: [bool; 4],
}

impl Junction {
    /// Whether lines run both ways, which fixes the place fully.
    pub fn is_crossing(&self) -> bool {
        (self.arms[0] || self.arms[1]) && (self.arms[2] || self.arms[3])
    }
}

type Profile = [f32; SAMPLES];

/// Moves the frame onto each of the two lines through it that can be found.
pub fn probe(page: &Page, frame: Frame, lines: Lines) -> Junction {
    let level = page.level_for(frame.cell_area().sqrt() / STEPS_PER_CELL * 1.2);
    let sign = if lines.polarity == Polarity::Dark { 1.0 } else { -1.0 };
    let mut junction = Junction { frame, arms: [false; 4] };
    for (axis, (along, normal)) in
        [(frame.across, frame.down), (frame.down, frame.across)].into_iter().enumerate()
    {
        let at = junction.frame.at;
        let arms = [along, along * -1.0]
            .map(|arm| STATIONS.map(|far| profile(level, at + arm * far, arm, normal, sign)));
        let threshold =
            lines.faintest.max(MIN_STRENGTH + NOISE_FACTOR * noise(arms.as_flattened()));
        let mut traces = arms.map(|stations| Trace::of(&stations));
        for (trace, way) in traces.iter_mut().zip([0.5, -0.5]) {
            if !page.contains(at + along * way) {
                trace.strength.fill(0.0);
            }
        }
        if let Some((offset, drawn)) = line(&traces, threshold) {
            junction.frame.at = at + normal * offset;
            junction.arms[2 * axis..][..2].copy_from_slice(&drawn);
        }
    }
    junction
}

/// The grey levels across an arm at one station, signed so that lines are low.
fn profile(level: Level, centre: Point, arm: Point, normal: Point, sign: f32) -> Profile {
    array::from_fn(|index| {
        let at = centre + normal * ((index as f32 - MIDDLE as f32) / STEPS_PER_CELL);
        (level.nearest(at + arm * STATION_REACH) + level.nearest(at - arm * STATION_REACH)) * sign
            / 2.0
    })
}

/// How much the paper varies, going by its calmer parts.
fn noise(profiles: &[Profile]) -> f32 {
    const PLACES: [usize; 6] = [2, 6, 10, 19, 23, 27];
    let mut changes = [0.0; 2 * STATIONS.len() * PLACES.len()];
    for (index, change) in changes.iter_mut().enumerate() {
        let (profile, at) = (&profiles[index / PLACES.len()], PLACES[index % PLACES.len()]);
        *change = (profile[at] - profile[at + 3]).abs();
    }
    quantile(&mut changes, 0.35)
}

/// For each offset: the strength of the best unbroken line that starts there, and how much
/// the first station alone looks like a line.
struct Trace {
    strength: Profile,
    near: Profile,
}

impl Trace {
    fn of(stations: &[Profile; 4]) -> Self {
        let responses = stations.each_ref().map(responses);
        let mut trace = Self { strength: [0.0; SAMPLES], near: [0.0; SAMPLES] };
        for kind in 0..4 {
            let mut path = responses[3][kind];
            for station in responses[..3].iter().rev() {
                // A line may drift a step between stations, as a bent page makes it.
                let beyond = path;
                for at in 1..SAMPLES - 1 {
                    path[at] = lesser(
                        station[kind][at],
                        greater(beyond[at], greater(beyond[at - 1], beyond[at + 1])),
                    );
                }
            }
            for (at, &strength) in path.iter().enumerate() {
                if strength > trace.strength[at] {
                    (trace.strength[at], trace.near[at]) = (strength, responses[0][kind][at]);
                }
            }
        }
        trace
    }
}

// These compile to one vector instruction each, which `f32::min` and `max` do not.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// How much each offset looks like a line, an opposite line, a rising and a falling step.
fn responses(profile: &Profile) -> [Profile; 4] {
    let [mut line, mut opposite, mut rising, mut falling] = [[0.0; SAMPLES]; 4];
    for reach in HALF_WIDTHS {
        for at in WIDEST..SAMPLES - WIDEST {
            let (before, after) =
                (profile[at - reach] - profile[at], profile[at + reach] - profile[at]);
            line[at] = greater(line[at], lesser(before, after));
            opposite[at] = greater(opposite[at], -greater(before, after) * OPPOSITE_WEIGHT);
        }
    }
    for at in WIDEST..SAMPLES - WIDEST {
        rising[at] = (profile[at + 1] - profile[at - 1]) * STEP_WEIGHT;
        falling[at] = -rising[at];
    }
    [line, opposite, rising, falling]
}

/// The offset, in cells, of the best line through two opposite arms, and which are drawn.
fn line(traces: &[Trace; 2], threshold: f32) -> Option<(f32, [bool; 2])> {
    let merit = |at: usize| {
        let drawn = traces.iter().filter(|trace| trace.strength[at] > threshold);
        let evidence: f32 =
            drawn.map(|trace| (trace.strength[at] + trace.near[at] / 2.0).sqrt()).sum();
        evidence * (1.0 - 0.6 * (at.abs_diff(MIDDLE) as f32 / TOLERANCE as f32).powi(2))
    };
    let scored = (MIDDLE - TOLERANCE..=MIDDLE + TOLERANCE).map(|at| (merit(at), at));
    let (_, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(merit, _)| *merit > 0.0)?;
    let around = best - 2..=best + 2;
    let weight = |at: usize| {
        traces
            .iter()
            .filter(|trace| trace.strength[at] > threshold)
            .map(|trace| trace.near[at].powi(2))
            .sum::<f32>()
    };
    let centre = around.clone().map(|at| at as f32 * weight(at)).sum::<f32>()
        / around.clone().map(weight).sum::<f32>();
    let drawn = traces
        .each_ref()
        .map(|trace| trace.strength[around.clone()].iter().any(|&strength| strength > threshold));
    Some(((centre - MIDDLE as f32) / STEPS_PER_CELL, drawn))
}
