//! Digits as schools in continental Europe teach them, which the recorded hands show too
//! seldom: a 1 with a long upstroke, a crossed 7, an open 4, a 9 with a curled tail.

use crate::canvas::Point;
use crate::dice::Dice;
use crate::stock::Strokes;

/// Strokes through control points within 0-200. A point given twice stays a sharp corner.
type Form = &'static [&'static [[i16; 2]]];

const ONES: &[Form] = &[
    &[&[[30, 105], [85, 60], [135, 0], [135, 0], [120, 100], [115, 200]]],
    &[&[[55, 70], [120, 0], [120, 0], [115, 200]]],
    &[&[[25, 140], [125, 0], [125, 0], [135, 200]]],
    &[&[[50, 60], [105, 0], [105, 0], [100, 195]], &[[35, 200], [170, 195]]],
];
const FOURS: &[Form] = &[
    &[&[[85, 0], [25, 125], [25, 125], [175, 120]], &[[125, 65], [115, 200]]],
    &[&[[45, 0], [30, 100], [90, 110], [160, 95]], &[[145, 0], [135, 200]]],
    &[&[[125, 200], [130, 0], [130, 0], [20, 135], [20, 135], [180, 130]]],
];
const SEVENS: &[Form] = &[
    &[&[[25, 10], [160, 0], [160, 0], [110, 100], [80, 200]], &[[45, 110], [175, 100]]],
    &[
        &[[30, 45], [35, 5], [35, 5], [95, 20], [160, 0], [160, 0], [85, 200]],
        &[[55, 115], [170, 105]],
    ],
];
const NINES: &[Form] = &[
    &[&[
        [150, 25],
        [105, -10],
        [35, 30],
        [40, 105],
        [120, 95],
        [155, 25],
        [155, 25],
        [155, 130],
        [115, 215],
        [30, 175],
    ]],
    &[&[
        [145, 10],
        [80, -5],
        [35, 55],
        [75, 105],
        [150, 65],
        [150, 65],
        [160, 150],
        [95, 205],
        [25, 195],
    ]],
    &[&[[140, 80], [60, 110], [30, 40], [100, -15], [170, 40], [150, 160], [90, 210], [35, 180]]],
];

/// One of the forms of this digit, shaken and rounded; `None` if it has none here.
/// `habit` picks the form, so that one writer keeps to one.
pub fn continental(digit: usize, habit: usize, dice: &mut Dice) -> Option<Strokes> {
    let forms = match digit {
        1 => ONES,
        4 => FOURS,
        7 => SEVENS,
        9 => NINES,
        _ => return None,
    };
    let stroke = |controls: &&[[i16; 2]]| {
        let mut points: Vec<Point> = Vec::new();
        for (index, control) in controls.iter().enumerate() {
            let repeated = index > 0 && controls[index - 1] == *control;
            points.push(if repeated {
                points[index - 1]
            } else {
                control.map(|v| f32::from(v) + dice.around(15.0))
            });
        }
        rounded(&rounded(&points))
    };
    Some(forms[habit % forms.len()].iter().map(stroke).collect())
}

/// Cuts every corner once, as Chaikin's method does.
fn rounded(points: &[Point]) -> Vec<Point> {
    let cuts = points.windows(2).flat_map(|pair| {
        [0.25, 0.75].map(|share| [0, 1].map(|k| pair[0][k] + (pair[1][k] - pair[0][k]) * share))
    });
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
