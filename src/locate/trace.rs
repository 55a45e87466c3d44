//! The grey levels across an arm at four stations in, the lines that run through all four out.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

/// Samples across an arm.
pub const SAMPLES: usize = 32;
/// Half the widths of line looked for, in samples.
const HALF_WIDTHS: [usize; 3] = [1, 2, 4];
const WIDEST: usize = 4;
/// What a line of the other polarity, and a mere change of shade, count beside a line.
const OPPOSITE_WEIGHT: f32 = 0.45;
const STEP_WEIGHT: f32 = 0.3;
/// A line, an opposite line, a rising step and a falling one.
const KINDS: usize = 4;
/// The offsets that have room for the widest line fill so many vectors, of so many lanes.
const VECTORS: usize = (SAMPLES - 2 * WIDEST) / LANES;
const LANES: usize = 8;

/// Levels across an arm, signed so that lines are low.
pub type Profile = [f32; SAMPLES];

/// For each offset: the strength of the best unbroken line that starts there, and how much
/// the first station alone looks like a line.
pub struct Trace {
    pub strength: Profile,
    pub near: Profile,
}

impl Trace {
    pub fn of(stations: &[Profile; 4]) -> Self {
        dispatch!(Level::new(), simd => trace(simd, stations))
    }
}

#[inline(always)]
fn trace<S: Simd>(simd: S, stations: &[Profile; 4]) -> Trace {
    let zero = f32x8::splat(simd, 0.0);
    let [mut paths, mut nearest] = [responses(simd, &stations[3]); 2];
    for station in stations[..3].iter().rev() {
        nearest = responses(simd, station);
        for kind in 0..KINDS {
            let mut before = zero;
            for at in 0..VECTORS {
                // A line may drift a step between stations, as a bent page makes it.
                let own = paths[at][kind];
                let after = if at + 1 < VECTORS { paths[at + 1][kind] } else { zero };
                let reached =
                    before.slide::<{ LANES - 1 }>(own).max(own).max(own.slide::<1>(after));
                (before, paths[at][kind]) = (own, nearest[at][kind].min(reached));
            }
        }
    }
    let mut trace = Trace { strength: [0.0; SAMPLES], near: [0.0; SAMPLES] };
    for at in 0..VECTORS {
        let (mut best, mut near) = (zero, zero);
        for kind in 0..KINDS {
            near = paths[at][kind].simd_gt(best).select(nearest[at][kind], near);
            best = best.max(paths[at][kind]);
        }
        best.store_slice(&mut trace.strength[WIDEST + at * LANES..][..LANES]);
        near.store_slice(&mut trace.near[WIDEST + at * LANES..][..LANES]);
    }
    trace
}

/// How much each offset looks like each kind of thing.
#[inline(always)]
fn responses<S: Simd>(simd: S, profile: &Profile) -> [[f32x8<S>; KINDS]; VECTORS] {
    let mut responses = [[f32x8::splat(simd, 0.0); KINDS]; VECTORS];
    for (at, [line, opposite, rising, falling]) in responses.iter_mut().enumerate() {
        let start = WIDEST + at * LANES;
        let middle = f32x8::from_slice(simd, &profile[start..][..LANES]);
        for reach in HALF_WIDTHS {
            let before = f32x8::from_slice(simd, &profile[start - reach..][..LANES]);
            let after = f32x8::from_slice(simd, &profile[start + reach..][..LANES]);
            *line = line.max(before.min(after) - middle);
            *opposite = opposite.max((middle - before.max(after)) * OPPOSITE_WEIGHT);
            if reach == 1 {
                *rising = (after - before) * STEP_WEIGHT;
                *falling = -*rising;
            }
        }
    }
    responses
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Paper at 200, and at each station a line of this depth at this offset.
    fn traced(lines: [(f32, usize); 4]) -> Trace {
        let profile = |(depth, offset)| {
            std::array::from_fn(|at| if at == offset { 200.0 - depth } else { 200.0 })
        };
        Trace::of(&lines.map(profile))
    }

    #[test]
    fn a_line_is_as_strong_as_its_weakest_station_wherever_it_drifts() {
        for start in WIDEST + 3..SAMPLES - WIDEST - 3 {
            for [a, b, c] in [[start + 1, start + 2, start + 3], [start - 1, start - 2, start - 1]]
            {
                let trace = traced([(50.0, start), (40.0, a), (20.0, b), (30.0, c)]);
                assert_eq!((trace.strength[start], trace.near[start]), (20.0, 50.0), "{start}");
            }
        }
    }

    #[test]
    fn a_stroke_that_stops_short_is_no_line() {
        let trace = traced([(90.0, 16), (90.0, 16), (90.0, 16), (0.0, 16)]);
        assert_eq!(trace.strength, [0.0; SAMPLES]);
    }
}
