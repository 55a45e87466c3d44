//! A grey picture in, its edges out: the pixels on a thin line, or on one side of a step.
//!
//! Each pixel is compared with those two away from it, so slow changes of light do not count.

use crate::geometry::quantile;
use crate::load::Grey;

/// How far away the pixels compared with lie.
const REACH: usize = 2;
/// The smoothing kernel's weights add up to this.
const UNIT: i16 = 16;
/// A line must stand out by this many grey levels, plus this many times the median noise.
const MIN_CONTRAST: f32 = 0.75;
const NOISE_FACTOR: f32 = 1.5;
/// A step must be this many times as strong as a line, as any slope of light resembles one.
const STEP_FACTOR: i16 = 4;
/// A line is bold with this share of the contrast of the picture's print. Show-through has less.
const BOLD_SHARE: f32 = 0.28;

/// Whether a grid's lines are darker or lighter than its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Dark,
    Light,
}

/// The lines that a search follows.
#[derive(Clone, Copy)]
pub struct Lines {
    pub polarity: Polarity,
    /// The least contrast that counts whatever the noise, in grey levels.
    pub faintest: f32,
}

pub struct Smoothed {
    width: usize,
    height: usize,
    /// Grey levels times `UNIT`.
    values: Vec<i16>,
    threshold: i16,
    bold_threshold: i16,
    faintest: f32,
}

impl Smoothed {
    pub fn of(grey: &Grey) -> Self {
        let mut values: Vec<i16> = grey.pixels.iter().map(|&level| level.into()).collect();
        for stride in [1, grey.width] {
            let mut next: Vec<i16> = values.iter().map(|value| value * 4).collect();
            let triples =
                values.iter().zip(values.iter().skip(stride)).zip(values.iter().skip(2 * stride));
            for (out, ((a, b), c)) in next.iter_mut().skip(stride).zip(triples) {
                *out = a + 2 * b + c;
            }
            values = next;
        }
        let bend =
            |run: &[i16]| (f32::from(run[0] + run[2 * REACH]) / 2.0 - f32::from(run[REACH])).abs();
        let mut bends: Vec<f32> = values.windows(2 * REACH + 1).step_by(101).map(bend).collect();
        let threshold = MIN_CONTRAST * f32::from(UNIT) + NOISE_FACTOR * quantile(&mut bends, 0.4);
        Self {
            width: grey.width,
            height: grey.height,
            values,
            faintest: 0.0,
            threshold: threshold.min(2000.0) as i16,
            bold_threshold: (BOLD_SHARE * quantile(&mut bends, 0.98))
                .max(2.0 * threshold)
                .min(2000.0) as i16,
        }
    }

    /// The same, blind to lines much fainter than the picture's print.
    pub fn bold(self) -> Self {
        Self {
            threshold: self.bold_threshold,
            faintest: f32::from(self.bold_threshold) / f32::from(UNIT),
            ..self
        }
    }

    pub fn lines(&self, polarity: Polarity) -> Lines {
        Lines { polarity, faintest: self.faintest }
    }

    /// 255 on edges and 0 elsewhere.
    pub fn edges(&self, polarity: Polarity) -> Grey {
        let (width, threshold) = (self.width, self.threshold);
        let sign = if polarity == Polarity::Dark { 1 } else { -1 };
        let mut pixels = vec![0; self.values.len()];
        let margin = REACH * (width + 1);
        let count = pixels.len().saturating_sub(2 * margin);
        for offset in [1, width - 1, width, width + 1].map(|step| step * REACH) {
            let from = |start: usize| self.values.get(start..start + count).unwrap_or_default();
            let triples = from(margin).iter().zip(from(margin - offset)).zip(from(margin + offset));
            for (out, ((middle, before), after)) in pixels.iter_mut().skip(margin).zip(triples) {
                let (a, b) = ((before - middle) * sign, (after - middle) * sign);
                *out |=
                    255 * u8::from((a.min(b) > threshold) | (a.max(b) > STEP_FACTOR * threshold));
            }
        }
        Grey { width, height: self.height, pixels }
    }
}
