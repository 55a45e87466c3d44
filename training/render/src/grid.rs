//! Draws one Sudoku grid: shading, lines, and each cell's mark.

use crate::canvas::{Canvas, Colour, Point, Type, mix};
use crate::content::{Mark, Truth};
use crate::dice::Dice;
use crate::dress::Board;
use crate::foreign;
use crate::hand::Hand;
use crate::notation::Notation;
use crate::plan::{Clues, Filling, Plan};
use crate::scene::Mottle;
use crate::sight::Spot;
use crate::stock::Stock;
use crate::style::{Shading, Style};

/// The side of the square that a cage's sum leaves to write in, in cells.
const ROOM_BESIDE_SUM: f32 = 0.66;

/// Where a grid lies on the sheet.
#[derive(Clone, Copy)]
pub struct Frame {
    pub corner: Point,
    /// The side of its cells, in the sheet's cells.
    pub cell: f32,
}

impl Frame {
    pub fn at(self, column: f32, row: f32) -> Point {
        [self.corner[0] + column * self.cell, self.corner[1] + row * self.cell]
    }
}

/// The style's print, in a random typeface.
pub fn typeface(style: &Style, stock: &Stock, dice: &mut Dice) -> Type {
    let is_slanted = style.italic && (stock.italic.is_empty() || dice.chance(0.4));
    let fonts = if style.italic && !is_slanted { &stock.italic } else { &stock.print };
    Type {
        font: dice.pick(fonts).clone(),
        slant: if is_slanted { dice.between(0.14, 0.3) } else { 0.0 },
        height: style.digit_height,
        stretch: style.digit_stretch,
        spread: style.ink_spread,
        colour: style.ink,
    }
}

/// Draws the grid, and fills in the truth's mesh, in the sheet's cells. Gives each symbol's place.
pub fn draw(
    canvas: &mut Canvas,
    frame: Frame,
    truth: &mut Truth,
    plan: &Plan,
    stock: &Stock,
    dice: &mut Dice,
) -> Vec<Spot> {
    let (style, size, [box_rows, box_columns]) = (&plan.style, truth.size(), truth.boxes);
    let line = |index: usize, per_box: usize| {
        let gutters =
            (index / per_box) as f32 - if index.is_multiple_of(per_box) { 0.5 } else { 0.0 };
        index as f32 + style.gutter * gutters
    };
    let side = size + 1;
    truth.mesh = (0..side * side)
        .map(|k| frame.at(line(k % side, box_columns), line(k / side, box_rows)))
        .collect();
    let middle =
        |index: usize, per_box: usize| index as f32 + 0.5 + style.gutter * (index / per_box) as f32;
    let centres: Vec<Point> = (0..size * size)
        .map(|k| frame.at(middle(k % size, box_columns), middle(k / size, box_rows)))
        .collect();

    shade(canvas, &centres, frame.cell, truth, style, dice);
    let board = Board { corner: frame.corner, boxes: truth.boxes, rules: &truth.rules };
    if let Some(dress) = &plan.dress {
        dress.tint(canvas, board, dice);
        dress.lines(canvas, board, style);
    }
    if style.tile.is_none() {
        rule(canvas, frame.cell, truth, style);
    }
    let mut face = typeface(style, stock, dice);
    if let Some(dress) = &plan.dress {
        let walled = truth.rules.regions.as_ref().filter(|_| !dress.is_unwalled(&truth.rules));
        walled.inspect(|regions| walls(canvas, frame, regions, style));
        let mut small = typeface(style, stock, dice);
        for (cell, label) in truth.labels.iter().enumerate() {
            if plan.drilled.is_some() {
                small = typeface(style, stock, dice);
            }
            label.inspect(|label| dress.label(canvas, board, cell, &label.text(), &small));
        }
    }
    // An app sets notes smaller in a killer, clear of the sums.
    let is_caged = !truth.rules.cages.is_empty();
    face.height = frame.cell * if size > 9 { face.height.min(0.62) } else { face.height };
    let hand = Hand::new(stock, plan.sloppiness, dice).in_manner(plan.manner, dice);
    let rainbow: Vec<_> = (0..=size).map(|_| dice.colour(0.0, 0.65)).collect();
    let drill = plan.clues == Clues::Drill;
    let mut spots = Vec::new();
    // Solvers keep clear of the sums. A drill has some who don't.
    let minds_sums = !drill || dice.chance(0.7);
    let cells = truth.marks.iter().zip(&centres).zip(&mut truth.notes);
    for (cell, ((&mark, &centre), notes)) in cells.enumerate() {
        let has_sum = truth.labels.get(cell).is_some_and(Option::is_some);
        let (hand, free) = match plan.dress.as_ref().filter(|_| has_sum && minds_sums) {
            Some(dress) => (hand.cramped(ROOM_BESIDE_SUM), dress.clear_of_sum(centre)),
            None => (hand, centre),
        };
        let at = [0, 1].map(|k| centre[k] + style.digit_offset[k] * frame.cell);
        let mut spot = Spot { centre: at, height: face.height, mark };
        let by_hand = plan.filling == Filling::Hand;
        if by_hand && matches!(mark, Mark::Printed(_) | Mark::Written(_)) {
            hand.maybe_ring(canvas, centre, dice);
        }
        match mark {
            Mark::Printed(value) | Mark::Typed(value) => {
                let mut face = face.clone();
                if drill {
                    // A typeface for each cell teaches more from each page.
                    face = Type { height: face.height, ..typeface(style, stock, dice) };
                }
                if mark == Mark::Printed(value) {
                    face.spread += style.given_spread;
                }
                if style.rainbow {
                    face.colour = rainbow[usize::from(value)];
                } else if mark == Mark::Typed(value) {
                    face.colour = style.player_ink;
                }
                if let Some(tile) = style.given_tile.filter(|_| mark == Mark::Printed(value)) {
                    raised_tile(canvas, centre, frame.cell, tile, style, dice);
                    face.colour = mix([1.0; 3], tile, 0.05);
                } else if drill && style.screen && dice.chance(0.06) {
                    let radius = *dice.pick(&[0.02, 0.47]);
                    canvas.rounded(
                        centre.map(|v| v - 0.48),
                        centre.map(|v| v + 0.48),
                        radius,
                        style.player_ink,
                    );
                    face.colour = *dice.pick(&[[1.0; 3], [1.0; 3], [0.0; 3]]);
                }
                let label = truth.alphabet.label(value);
                let label = if style.lower_case { label.to_lowercase() } else { label };
                canvas.text(&label, at, 0.82 * frame.cell, &face);
                if drill && label == "0" && dice.chance(0.4) {
                    slash(canvas, at, &face, dice);
                }
            }
            Mark::Written(value) => {
                if dice.chance(plan.notes_share / 4.0) {
                    hand.notes(canvas, free, true, dice);
                }
                (spot.centre, spot.height) = hand.entry(
                    canvas,
                    &truth.alphabet.label(value),
                    free,
                    dice.chance(plan.untidy_share),
                    dice,
                );
            }
            Mark::Notes if by_hand => hand.notes(canvas, free, false, dice),
            Mark::Notes => typed_notes(canvas, centre, is_caged, notes, &face, style, dice),
            Mark::Scribble => hand.scribble(canvas, free, dice),
            Mark::Blank if by_hand && dice.chance(plan.untidy_share * 2.0) => {
                hand.rubbed_out(canvas, centre, dice)
            }
            Mark::Blank => {}
            Mark::Foreign => foreign::cell(canvas, centre, &face, dice),
        }
        spots.push(spot);
    }
    spots
}

/// A game's tile, with a grain, a lit top and a shadow, and now and then a ring to select it.
fn raised_tile(
    canvas: &mut Canvas,
    centre: Point,
    cell: f32,
    colour: Colour,
    style: &Style,
    dice: &mut Dice,
) {
    // The style's own numbers vary these from page to page, and keep them alike within one.
    let (half, relief) = (cell * (0.5 - style.thick_width), 4.0 * style.digit_offset[1].abs());
    let radius = style.tile_radius.min(half);
    let mut square = |half: f32, shift: f32, colour| {
        let [from, to] = [shift - half, shift + half].map(|by| centre.map(|v| v + by));
        canvas.rounded(from, to, radius.max(0.02), colour);
    };
    square(half, relief / 5.0, mix(colour, [0.0; 3], 0.5));
    if dice.chance(0.1) {
        square(half + 0.04, 0.0, dice.colour(0.0, 1.0));
        square(half - 0.04, 0.0, colour);
    } else {
        square(half, 0.0, colour);
    }
    let grain = Mottle::new(8.0, dice);
    canvas.paint(centre.map(|v| v - half), centre.map(|v| v + half), [1.0; 3], |[x, y]| {
        relief * (0.3 + 0.3 * grain.at([x, y / 4.0]) + (centre[1] - y) / half)
    });
}

/// Programmers' faces strike their zero through, and few of the stock's do.
fn slash(canvas: &mut Canvas, centre: Point, face: &Type, dice: &mut Dice) {
    let half = face.height * dice.between(0.3, 0.58);
    let (lean, width) =
        (dice.between(0.5, 0.8) * face.stretch, face.height * dice.between(0.04, 0.09));
    canvas.paint(centre.map(|v| v - half), centre.map(|v| v + half), face.colour, |at| {
        let off = at[0] - centre[0] + lean * (at[1] - centre[1]);
        2.0 - 2.0 * off.abs() / width / 1.5
    });
}

fn shade(
    canvas: &mut Canvas,
    centres: &[Point],
    cell: f32,
    truth: &Truth,
    style: &Style,
    dice: &mut Dice,
) {
    let (size, selected, parity) = (truth.size(), dice.below(centres.len()), dice.below(2));
    let screen_pitch = dice.between(35.0, 70.0);
    for (index, centre) in centres.iter().enumerate() {
        let (row, column) = (index / size, index % size);
        let shaded = match style.shading {
            Shading::None => false,
            Shading::Boxes => (row / truth.boxes[0] + column / truth.boxes[1]) % 2 == parity,
            Shading::Givens => truth.givens[index] > 0,
            Shading::Scattered => dice.chance(0.25),
            Shading::Selection => row == selected / size || column == selected % size,
        };
        let colour = match style.shading {
            Shading::Selection if index == selected => mix(style.shade, style.player_ink, 0.3),
            _ => style.shade,
        };
        let half = cell * (1.0 - if style.tile.is_some() { style.thin_width } else { 0.0 }) / 2.0;
        let (from, to) = (centre.map(|v| v - half), centre.map(|v| v + half));
        if let Some(tile) = style.tile {
            canvas.rounded(from, to, style.tile_radius, if shaded { colour } else { tile });
        } else if shaded {
            canvas.rectangle(from, to, colour);
            if style.halftone > 0.0 {
                canvas.paint(from, to, style.ink, |[x, y]| {
                    0.5 * style.halftone
                        * ((x + y) * screen_pitch).sin()
                        * ((x - y) * screen_pitch).sin()
                });
            }
        }
    }
}

fn rule(canvas: &mut Canvas, cell: f32, truth: &Truth, style: &Style) {
    let (size, mesh) = (truth.size(), &truth.mesh);
    let is_jigsaw = truth.rules.regions.is_some();
    for thick in [false, true] {
        for k in 0..=size {
            let row = (truth.boxes[0], mesh[k * (size + 1)], mesh[k * (size + 1) + size]);
            let column = (truth.boxes[1], mesh[k], mesh[size * (size + 1) + k]);
            for (per_box, from, to) in [row, column] {
                let (width, colour) = match (thick, k % if is_jigsaw { size } else { per_box } == 0)
                {
                    (true, true) if k % size == 0 => (style.border_width, style.thick_colour),
                    (true, true) => (style.thick_width, style.thick_colour),
                    (false, false) => (style.thin_width, style.thin_colour),
                    _ => continue,
                };
                match style.dashes.filter(|_| !thick) {
                    None => canvas.rule(from, to, width * cell, colour),
                    Some([dash, period]) => {
                        let length = to[0] - from[0] + to[1] - from[1];
                        let at =
                            |way: f32| [0, 1].map(|k| from[k] + (to[k] - from[k]) * way / length);
                        for start in (0..(length / period) as usize).map(|k| k as f32 * period) {
                            canvas.rule(at(start), at(start + dash), width * cell, colour);
                        }
                    }
                }
            }
        }
    }
}

/// The thick lines between groups of cells.
pub fn walls<T: PartialEq>(canvas: &mut Canvas, frame: Frame, groups: &[T], style: &Style) {
    let size = groups.len().isqrt();
    for cell in 0..groups.len() {
        let (x, y) = ((cell % size) as f32, (cell / size) as f32);
        let mut wall = |to| canvas.rule(frame.at(x, y), to, style.thick_width, style.thick_colour);
        if x > 0.0 && groups[cell] != groups[cell - 1] {
            wall(frame.at(x, y + 1.0));
        }
        if y > 0.0 && groups[cell] != groups[cell - size] {
            wall(frame.at(x + 1.0, y));
        }
    }
}

/// An app's candidates. A style with no notation gets any values, set anew in each cell.
fn typed_notes(
    canvas: &mut Canvas,
    centre: Point,
    is_caged: bool,
    notes: &mut Vec<u8>,
    face: &Type,
    style: &Style,
    dice: &mut Dice,
) {
    let notation = style.notation.unwrap_or_else(|| {
        let (paleness, height) = (dice.between(0.0, 0.45), dice.between(0.15, 0.26));
        let count = 1 + dice.below(7);
        notes.extend(dice.order(9).into_iter().take(count).map(|slot| slot as u8 + 1));
        notes.sort_unstable();
        Notation { height, pitch: Some([0.29; 2]), offset: [0.0; 2], paleness, coloured: false }
    });
    let smaller = Notation {
        height: notation.height.min(0.17),
        pitch: notation.pitch.map(|_| [0.23, 0.2]),
        offset: [0.03, 0.1],
        ..notation
    };
    let notation = if is_caged { smaller } else { notation };
    let ink = if notation.coloured { style.player_ink } else { style.ink };
    let face = Type { colour: mix(ink, style.paper, notation.paleness), ..face.clone() };
    notation.print(canvas, centre, notes, &face);
}
