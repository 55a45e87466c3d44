//! One person's writing with one pen: digits, notes, rubbings-out and scribbles.

use ab_glyph::FontArc;

use crate::canvas::{Canvas, Colour, Point, Type};
use crate::dice::Dice;
use crate::forms;
use crate::stock::{MNIST_SIDE, Stock, Strokes, Writer};

#[derive(Clone, Copy)]
enum Source<'a> {
    Strokes(&'a Writer),
    Scans,
    Font(&'a FontArc),
}

/// Where a digit goes: its centre, its height in cells, and how firmly it is written.
#[derive(Clone, Copy)]
struct Place {
    centre: Point,
    height: f32,
    strength: f32,
}

/// A way of writing that a page asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Any,
    /// Neat and upright, in ink as black as the print.
    BlackPen,
    /// A hard pencil, lightly held.
    Faint,
    /// Jots down many candidates, dots and ticks.
    Jotting,
}

#[derive(Clone, Copy)]
pub struct Hand<'a> {
    stock: &'a Stock,
    source: Source<'a>,
    colour: Colour,
    opacity: f32,
    grain: f32,
    pen_width: f32,
    height: f32,
    aspect: f32,
    slant: f32,
    wander: f32,
    /// Which continental forms this hand uses, if any.
    habit: Option<usize>,
    /// The shares of cells that get a ring, and of digits that are gone over twice.
    ringing: f32,
    retracing: f32,
    jots: bool,
    /// The side of the square that it writes in, in cells.
    room: f32,
}

impl<'a> Hand<'a> {
    pub fn new(stock: &'a Stock, sloppiness: f32, dice: &mut Dice) -> Self {
        let source = if stock.writers.is_empty() || dice.chance(0.015) {
            Source::Font(dice.pick(&stock.script))
        } else if !stock.scans[1].is_empty() && dice.chance(0.45) {
            Source::Scans
        } else {
            Source::Strokes(dice.pick(&stock.writers))
        };
        let pencil = dice.chance(if matches!(source, Source::Scans) { 0.15 } else { 0.5 });
        let pens = [
            [0.1, 0.15, 0.6],
            [0.15, 0.2, 0.75],
            [0.05, 0.05, 0.08],
            [0.05, 0.05, 0.08],
            [0.75, 0.1, 0.12],
        ];
        let felt = !pencil && dice.chance(0.25);
        let smallest = if matches!(source, Source::Scans) { 0.34 } else { 0.45 };
        let height = dice.between(smallest, smallest + 0.3 + 0.16 * sloppiness);
        Self {
            stock,
            source,
            colour: if pencil { dice.grey(0.15, 0.3, 0.01) } else { *dice.pick(&pens) },
            opacity: if pencil {
                dice.between(0.7 - 0.35 * sloppiness.min(1.5), 0.85)
            } else {
                dice.between(0.75, 1.0)
            },
            grain: if pencil { dice.between(0.1, 0.5) } else { dice.between(0.0, 0.15) },
            pen_width: if felt { dice.between(0.06, 0.1) } else { dice.between(0.028, 0.06) },
            height,
            aspect: dice.between(0.65, 1.15),
            slant: dice.between(-0.12, 0.28),
            wander: dice.between(0.025, 0.03 + 0.06 * sloppiness),
            habit: dice.chance(0.2).then(|| dice.below(12)),
            ringing: if dice.chance(0.06 * sloppiness) { 0.8 } else { 0.0 },
            retracing: dice.between(-0.1, 0.15) * sloppiness,
            jots: false,
            room: 1.0,
        }
    }

    pub fn in_manner(mut self, manner: Manner, dice: &mut Dice) -> Self {
        match manner {
            Manner::Any => {}
            Manner::BlackPen => {
                (self.colour, self.opacity, self.grain) = (dice.grey(0.03, 0.15, 0.01), 1.0, 0.05);
                (self.slant, self.wander) = (dice.between(-0.05, 0.15), dice.between(0.015, 0.045));
                (self.pen_width, self.height) =
                    (dice.between(0.04, 0.08), dice.between(0.42, 0.66));
            }
            Manner::Faint => {
                (self.colour, self.grain) = (dice.grey(0.15, 0.3, 0.01), dice.between(0.1, 0.4));
                self.opacity = dice.between(0.19, 0.38);
            }
            Manner::Jotting => self.jots = true,
        }
        self
    }

    /// The same hand in a square of this side, as beside a cage's sum.
    pub fn cramped(self, room: f32) -> Self {
        let height = self.height.min(0.8 * room);
        Self { room, height, wander: self.wander * room * room, ringing: 0.0, ..self }
    }

    /// Writes an entry, and gives its centre and height. An untidy one replaces a digit that was
    /// rubbed or scribbled out.
    pub fn entry(
        &self,
        canvas: &mut Canvas,
        label: &str,
        cell: Point,
        untidy: bool,
        dice: &mut Dice,
    ) -> (Point, f32) {
        let mut place = self.place(cell, dice);
        if untidy && self.room == 1.0 && dice.chance(0.3) {
            let side = *dice.pick(&[-1.0, 1.0]);
            let old = [cell[0] - 0.2 * side, cell[1] + dice.around(0.15)];
            self.scribble_at(canvas, Place { centre: old, height: 0.42, strength: 1.0 }, dice);
            place.centre[0] = cell[0] + 0.22 * side;
            place.height = dice.between(0.45, 0.6);
        } else if untidy {
            self.rubbed_out(canvas, cell, dice);
        }
        self.write(canvas, label, place, dice);
        (place.centre, place.height)
    }

    /// Some people ring a digit once they are sure of it.
    pub fn maybe_ring(&self, canvas: &mut Canvas, cell: Point, dice: &mut Dice) {
        if dice.chance(self.ringing) {
            let (start, radii) = (dice.around(3.2), [(); 2].map(|()| dice.between(0.36, 0.5)));
            let around = (0..20 + dice.below(8)).map(|step| {
                let (sin, cos) = (start + step as f32 * 0.28).sin_cos();
                [radii[0] * cos, radii[1] * sin].map(|v| v * (1.05 - step as f32 * 0.004))
            });
            let place = Place {
                centre: cell.map(|v| v + dice.around(0.06)),
                height: 0.9,
                strength: dice.between(0.5, 1.0),
            };
            self.trace(
                canvas,
                &vec![around.collect()],
                |at| [0, 1].map(|k| place.centre[k] + at[k]),
                place,
                dice,
            );
        }
    }

    pub fn rubbed_out(&self, canvas: &mut Canvas, cell: Point, dice: &mut Dice) {
        let smudge = dice.between(0.0, 0.12);
        canvas.paint(cell.map(|v| v - 0.6), cell.map(|v| v + 0.6), self.colour, |at| {
            smudge * (1.0 - ((at[0] - cell[0]).powi(2) + (at[1] - cell[1]).powi(2)) / 0.25)
        });
        let place = Place { strength: dice.between(0.04, 0.17), ..self.place(cell, dice) };
        self.write(canvas, &any_digit(dice), place, dice);
    }

    /// Small candidates: along the top, in the corners or in the middle.
    pub fn notes(&self, canvas: &mut Canvas, cell: Point, beside_entry: bool, dice: &mut Dice) {
        if self.jots && !beside_entry && dice.chance(0.5) {
            return self.jot(canvas, cell, dice);
        }
        let count = *dice.pick(&[1, 1, 2, 2, 2, 3, 4]);
        let arrangement = dice.below(if beside_entry { 2 } else { 3 });
        let largest = if beside_entry || (count == 1 && arrangement == 2) { 0.25 } else { 0.38 };
        let height = dice.between(0.17, (largest * self.room).max(0.2));
        let edge = 0.44 * self.room - height / 2.0;
        let pitch = (height * 0.85).min(0.85 * self.room / count as f32);
        let (corners, side) = (dice.order(4), *dice.pick(&[-1.0, -1.0, -1.0, 1.0]));
        for (k, corner) in corners.into_iter().enumerate().take(count) {
            let offset = match arrangement {
                0 => [-edge + pitch * k as f32, side * edge],
                1 => [corner % 2, corner / 2].map(|end| edge * (2.0 * end as f32 - 1.0)),
                _ => [pitch * (k as f32 - (count - 1) as f32 / 2.0), 0.0],
            };
            let centre = [0, 1].map(|axis| cell[axis] + offset[axis] + dice.around(0.03));
            self.write(canvas, &any_digit(dice), Place { centre, height, strength: 0.9 }, dice);
        }
    }

    /// Candidates in their own ninths of the cell, as digits or as dots, or a tick in a corner.
    fn jot(&self, canvas: &mut Canvas, cell: Point, dice: &mut Dice) {
        let (form, height) = (dice.below(4), dice.between(0.17, 0.27 * self.room));
        let count = if form == 0 { 1 } else { 2 + dice.below(5) };
        for slot in dice.order(9).into_iter().filter(|&slot| form > 0 || slot != 4).take(count) {
            let offset = [slot % 3, slot / 3].map(|step| 0.29 * self.room * (step as f32 - 1.0));
            let centre = [0, 1].map(|k| cell[k] + offset[k] + dice.around(0.035));
            let place = Place { centre, height, strength: 0.9 };
            let stroke = match form {
                0 => vec![[-0.4, 0.0], [-0.1, 0.4], [0.5, -0.5]],
                1 => (0..4).map(|_| [dice.around(0.12), dice.around(0.12)]).collect(),
                _ => {
                    self.write(canvas, &(slot + 1).to_string(), place, dice);
                    continue;
                }
            };
            let to_page = |at: Point| [0, 1].map(|k| centre[k] + at[k] * height);
            self.trace(canvas, &vec![stroke], to_page, place, dice);
        }
    }

    pub fn scribble(&self, canvas: &mut Canvas, cell: Point, dice: &mut Dice) {
        self.scribble_at(canvas, self.place(cell, dice), dice);
    }

    fn scribble_at(&self, canvas: &mut Canvas, place: Place, dice: &mut Dice) {
        self.write(canvas, &any_digit(dice), place, dice);
        let strokes: Strokes = if dice.chance(0.2) {
            let mut near = |x: f32, y: f32| [x + dice.around(0.12), y + dice.around(0.12)];
            vec![vec![near(-0.5, -0.5), near(0.5, 0.5)], vec![near(0.5, -0.5), near(-0.5, 0.5)]]
        } else {
            let ([cos, sin], turns) = (dice.direction(), 7 + dice.below(10));
            let zigzag = (0..turns).map(|turn| {
                let along = turn as f32 / turns as f32 - 0.5 + dice.around(0.1);
                let across = (turn % 2) as f32 * 0.8 - 0.4 + dice.around(0.15);
                [along * cos - across * sin, along * sin + across * cos]
            });
            vec![zigzag.collect()]
        };
        self.trace(
            canvas,
            &strokes,
            |at| [0, 1].map(|k| place.centre[k] + at[k] * place.height),
            place,
            dice,
        );
    }

    fn place(&self, cell: Point, dice: &mut Dice) -> Place {
        Place {
            centre: cell.map(|v| v + self.wander * dice.normal()),
            height: self.height * dice.between(0.88, 1.12),
            strength: dice.between(0.85, 1.0),
        }
    }

    fn write(&self, canvas: &mut Canvas, label: &str, place: Place, dice: &mut Dice) {
        let narrowing = if label.len() > 1 { 0.62 } else { 1.0 };
        for (k, symbol) in label.chars().enumerate() {
            let mut place = place;
            place.centre[0] += (k as f32 - (label.len() - 1) as f32 / 2.0) * 0.36;
            let width = place.height * narrowing * self.aspect * dice.between(0.9, 1.1);
            let (slant, turn) = (self.slant + dice.around(0.08), dice.around(0.08));
            let shape = [width, -slant * place.height, turn * width, place.height];
            match (&self.source, symbol.to_digit(10).map(|digit| digit as usize)) {
                (Source::Strokes(writer), Some(digit)) => {
                    let mut writer = *writer;
                    while writer[digit].is_empty() {
                        writer = dice.pick(&self.stock.writers);
                    }
                    let own = self.habit.and_then(|habit| forms::continental(digit, habit, dice));
                    let strokes = own.as_ref().unwrap_or(dice.pick(&writer[digit]));
                    for _ in 0..1 + usize::from(dice.chance(self.retracing)) {
                        self.strokes(canvas, strokes, shape, place, dice);
                        place.centre = place.centre.map(|v| v + dice.around(0.035));
                    }
                }
                (Source::Scans, Some(digit)) => {
                    let scan = dice.pick(&self.stock.scans[digit]);
                    // MNIST's digits fill 20 of its 28 pixels, and are slanted already.
                    let shape = [width / self.aspect.sqrt(), shape[1] / 3.0, shape[2], shape[3]]
                        .map(|v| v * 1.3);
                    let thinning = if self.pen_width < 0.034 { 2.0 } else { 1.0 };
                    let pixels =
                        scan.iter().map(|&v| [(f32::from(v) / 255.0).powf(thinning); 3]).collect();
                    let stamp = Canvas {
                        width: MNIST_SIDE,
                        height: MNIST_SIDE,
                        scale: MNIST_SIDE as f32,
                        pixels,
                    };
                    self.stamp(canvas, &stamp, shape, place, dice);
                }
                (source, _) => {
                    let font = match source {
                        Source::Font(font) => font,
                        _ => dice.pick(&self.stock.script),
                    };
                    let face = Type {
                        font: font.clone(),
                        height: 0.6,
                        stretch: 1.1,
                        slant: 0.0,
                        spread: 0.0,
                        colour: [1.0; 3],
                    };
                    let mut stamp = Canvas::new([1.0; 2], 48.0, [0.0; 3]);
                    stamp.text(&symbol.to_string(), [0.5; 2], 0.9, &face);
                    self.stamp(canvas, &stamp, shape.map(|v| v / face.height), place, dice);
                }
            }
        }
    }

    /// Draws recorded strokes through the 2x2 matrix `shape`, with a slight random bend.
    fn strokes(
        &self,
        canvas: &mut Canvas,
        strokes: &Strokes,
        shape: [f32; 4],
        place: Place,
        dice: &mut Dice,
    ) {
        let bend = [(); 4].map(|()| dice.around(0.22));
        let to_page = |at: Point| {
            let [x, y] = at.map(|v| v / 200.0 - 0.5);
            let (x, y) = (
                x + bend[0] * x * y + bend[1] * (y * y - 0.1),
                y + bend[2] * x * y + bend[3] * (y * y - 0.25),
            );
            [
                place.centre[0] + shape[0] * x + shape[1] * y,
                place.centre[1] + shape[2] * x + shape[3] * y,
            ]
        };
        self.trace(canvas, strokes, to_page, place, dice);
    }

    fn trace(
        &self,
        canvas: &mut Canvas,
        strokes: &Strokes,
        to_page: impl Fn(Point) -> Point,
        place: Place,
        dice: &mut Dice,
    ) {
        let scale = canvas.scale;
        let corner = place.centre.map(|v| ((v - 0.8) * scale).floor() / scale);
        let mut ink = Canvas::new([1.6; 2], scale, [0.0; 3]);
        let radius = self.pen_width.min(place.height / 7.0) / 2.0;
        let mut pressure = 1.0f32;
        for stroke in strokes {
            let points: Vec<Point> = stroke
                .iter()
                .map(|&at| to_page(at))
                .map(|at| [0, 1].map(|k| (at[k] - corner[k]) * scale))
                .collect();
            for pair in points.windows(2) {
                pressure = (pressure + dice.around(0.08)).clamp(1.0 - self.grain, 1.0);
                press(
                    &mut ink,
                    pair[0],
                    pair[1],
                    radius * scale * (0.5 + pressure / 2.0),
                    pressure,
                );
            }
        }
        self.lay(canvas, place, dice, |at| ink.sample([at[0] - corner[0], at[1] - corner[1]]));
    }

    /// Lays a white-on-black picture of side 1 on the page, through the 2x2 matrix `shape`.
    fn stamp(
        &self,
        canvas: &mut Canvas,
        stamp: &Canvas,
        shape: [f32; 4],
        place: Place,
        dice: &mut Dice,
    ) {
        let [a, b, c, d] = shape.map(|v| v / (shape[0] * shape[3] - shape[1] * shape[2]));
        self.lay(canvas, place, dice, |at| {
            let (x, y) = (at[0] - place.centre[0], at[1] - place.centre[1]);
            stamp.sample([0.5 + d * x - b * y, 0.5 - c * x + a * y])
        });
    }

    fn lay(
        &self,
        canvas: &mut Canvas,
        place: Place,
        dice: &mut Dice,
        ink: impl Fn(Point) -> Option<Colour>,
    ) {
        let reach = place.height * 0.75 + 0.05;
        canvas.paint(
            place.centre.map(|v| v - reach),
            place.centre.map(|v| v + reach),
            self.colour,
            |at| match ink(at) {
                Some([cover, ..]) if cover > 0.01 => {
                    cover * self.opacity * place.strength * (1.0 + dice.around(self.grain))
                }
                _ => 0.0,
            },
        );
    }
}

fn any_digit(dice: &mut Dice) -> String {
    (1 + dice.below(9)).to_string()
}

/// Presses one piece of a stroke into `ink`. Everything is in pixels.
fn press(ink: &mut Canvas, from: Point, to: Point, radius: f32, pressure: f32) {
    let span = |k: usize, limit: usize| {
        (from[k].min(to[k]) - radius - 1.0) as usize
            ..((from[k].max(to[k]) + radius + 2.0) as usize).min(limit)
    };
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    for row in span(1, ink.height) {
        for column in span(0, ink.width) {
            let (x, y) = (column as f32 + 0.5 - from[0], row as f32 + 0.5 - from[1]);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
            let distance = ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt();
            let cover = &mut ink.pixels[row * ink.width + column][0];
            *cover = cover.max((0.5 + radius - distance).min(1.0) * pressure);
        }
    }
}
