//! Puts the looks of symbols on one scale, so that they can be compared within a grid.

use crate::classify::Look;
use crate::geometry::point;

/// How a symbol looks, in numbers that the light on the page changes little: two of hue, then
/// darkness, weight and height. Each is in units of how much it varies within one ink.
pub type Traits = [f32; 5];
/// So many of them are of its colour.
pub const COLOUR: usize = 3;
const HUE_UNIT: f32 = 0.035;
const DARKNESS_UNIT: f32 = 0.07;
const WEIGHT_UNIT: f32 = 0.008;
const HEIGHT_UNIT: f32 = 0.04;
const FAINTNESS_UNIT: f32 = 0.05;

pub fn traits(look: &Look) -> Traits {
    let ink = if look.is_light() {
        look.ink.map(|level| 1.0 - level)
    } else {
        [0, 1, 2].map(|k| (look.ink[k] + 0.05) / (look.paper[k] + 0.05))
    };
    let [red, green, blue] = ink;
    [
        (blue - red) / HUE_UNIT,
        (green - (red + blue) / 2.0) / HUE_UNIT,
        (red + green + blue) / 3.0 / DARKNESS_UNIT,
        look.weight / WEIGHT_UNIT,
        look.height / HEIGHT_UNIT,
    ]
}

/// How little ink lies across a stroke, on a log scale. Blur trades darkness for width, and
/// leaves their product as it was.
pub fn faintness(look: &Look) -> f32 {
    let [.., lightness, weight, _] = traits(look);
    let ink = (1.0 - lightness * DARKNESS_UNIT) * weight;
    -ink.max(f32::EPSILON).ln() / FAINTNESS_UNIT
}

/// How much colour the ink has of its own, in the units of hue. A thin stroke takes on some of
/// its paper's, so any share of that is left out.
pub fn colourfulness(look: &Look) -> f32 {
    let hue = |[red, green, blue]: [f32; 3]| point(blue - red, green - (red + blue) / 2.0);
    let (ink, paper) = (hue(look.ink), hue(look.paper));
    let borrowed = (ink.dot(paper) / paper.dot(paper).max(f32::EPSILON)).clamp(0.0, 1.0);
    let light = look.ink.into_iter().chain(look.paper).fold(f32::EPSILON, f32::max);
    (ink - paper * borrowed).length() / light / HUE_UNIT
}
