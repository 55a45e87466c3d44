//! How publishers and apps show a variant's rules, and the drawing of them. Lengths are in cells.

use crate::canvas::{Canvas, Colour, Point, Type, mix};
use crate::dice::Dice;
use crate::rules::{self, Rules};
use crate::style::Style;

/// The lines just inside a cage.
#[derive(Clone, Copy)]
pub struct Outline {
    inset: f32,
    width: f32,
    /// A dash's length, and how far the next one starts from it.
    dashes: Option<[f32; 2]>,
    /// Whether a dot stands between each two dashes.
    has_dots: bool,
    colour: Colour,
    /// The colour between it and the cell's side.
    band: Option<Colour>,
}

#[derive(Clone)]
pub struct Dress {
    pub outline: Option<Outline>,
    /// The tints of cages that have no outline, or else of regions; none if empty.
    palette: Vec<Colour>,
    /// Whether regions that have tints have thick walls too.
    pub has_walls: bool,
    /// The corner of a cell in which a sum stands: bit 0 for the right, and bit 1 for the bottom.
    pub corner: usize,
    sum_height: f32,
    sum_inset: Point,
    sum_colour: Colour,
    sum_spread: f32,
    /// Whether a sum blanks out the outline behind it.
    is_backed: bool,
    /// How much ink is in what then lies behind it.
    plate: f32,
    /// The width and the colour of lines along the diagonals.
    diagonals: Option<(f32, Colour)>,
    /// A drill has a line so many cells from the last, to cross more digits.
    diagonals_every: f32,
    /// Whether diagonals are dashed, and shaded cells are hatched.
    is_broken: bool,
    /// The tint of windows, and of diagonals that have no lines.
    tint: Colour,
}

/// A grid on a canvas.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub corner: Point,
    pub boxes: [usize; 2],
    pub rules: &'a Rules,
}

impl Board<'_> {
    fn size(self) -> usize {
        self.boxes[0] * self.boxes[1]
    }

    /// A place in a cell, which spans 0..1.
    fn at(self, cell: usize, [x, y]: Point) -> Point {
        let size = self.size();
        [self.corner[0] + (cell % size) as f32 + x, self.corner[1] + (cell / size) as f32 + y]
    }
}

impl Dress {
    pub fn random(style: &Style, smallest_sum: f32, dice: &mut Dice) -> Self {
        let (paper, ink) = (style.paper, style.ink);
        let inky = |palest: f32, dice: &mut Dice| {
            let full = if dice.chance(0.2) { mix(dice.colour(0.0, 1.0), ink, 0.4) } else { ink };
            mix(full, paper, dice.between(-palest, palest).max(0.0))
        };
        let width = dice.between(0.011, 0.03) * dice.pick(&[1.0, 1.0, 1.0, 1.7]);
        let inset = style.thick_width / 2.0 + width / 2.0 + dice.between(0.015, 0.085);
        let dash = dice.between(-0.03, 0.14).max(0.0);
        let is_solid = dice.chance(0.2);
        let outline = Outline {
            inset,
            width,
            dashes: (!is_solid).then(|| [dash, dash + width + dice.between(0.025, 0.09)]),
            has_dots: false,
            colour: inky(if is_solid { 0.7 } else { 0.55 }, dice),
            band: (is_solid && dice.chance(0.35))
                .then(|| mix(paper, ink, dice.between(0.05, 0.25))),
        };
        let (is_outlined, is_backed) = (dice.chance(0.8), dice.chance(0.6));
        let sum_height = dice.between(smallest_sum, 0.2) + dice.between(-0.05, 0.12).max(0.0);
        let clear = match is_outlined && !is_backed {
            true => inset + width / 2.0,
            false => style.thick_width / 2.0,
        };
        let corner =
            if dice.chance(if is_outlined { 0.94 } else { 0.6 }) { 0 } else { 1 + dice.below(3) };
        let is_tinted = !is_outlined || dice.chance(0.15);
        Self {
            outline: is_outlined.then_some(outline),
            palette: if is_tinted { palette(paper, ink, dice) } else { Vec::new() },
            has_walls: !is_tinted || dice.chance(0.6),
            corner,
            sum_height,
            sum_inset: [(); 2]
                .map(|()| (clear + dice.between(0.005, 0.075)).min(0.46 - sum_height)),
            sum_colour: inky(0.35, dice),
            sum_spread: dice.between(-0.008, 0.005).max(0.0),
            is_backed,
            plate: 0.0,
            diagonals: dice.chance(0.5).then(|| (dice.between(0.012, 0.055), inky(0.75, dice))),
            diagonals_every: f32::MAX,
            is_broken: false,
            tint: mix(paper, mix(dice.colour(0.0, 1.0), ink, 0.6), dice.between(0.13, 0.4)),
        }
    }

    /// The same with traits that are kept out of training: outlines of long dashes, or of dashes
    /// and dots, sums on plates, dashed diagonals and hatching.
    pub fn unseen(mut self, style: &Style, dice: &mut Dice) -> Self {
        if let Some(outline) = &mut self.outline {
            let (dash, has_dots) = (dice.between(0.16, 0.26), dice.chance(0.5));
            let gap = dice.between(0.04, 0.07) * if has_dots { 2.0 } else { 1.0 };
            outline.dashes = Some([dash, dash + gap + 2.0 * outline.width]);
            outline.has_dots = has_dots;
        }
        self.plate = dice.between(-0.1, 0.15).max(0.0);
        self.tint = mix(self.tint, style.ink, 0.08);
        Self { is_broken: true, ..self }
    }

    /// The way from a cell's sum to the opposite corner, along each axis.
    pub fn away_from_sum(&self) -> Point {
        [0, 1].map(|axis| if self.corner >> axis & 1 == 1 { -1.0 } else { 1.0 })
    }

    /// The middle of what a sum leaves free of the cell with this centre.
    pub fn clear_of_sum(&self, [x, y]: Point) -> Point {
        let [right, down] = self.away_from_sum();
        [x + 0.09 * right, y + 0.15 * down]
    }

    /// Has lines cross many cells as diagonals do.
    pub fn criss_cross(&mut self, style: &Style, dice: &mut Dice) {
        let colour = mix(style.ink, style.paper, dice.between(-0.5, 0.6).max(0.0));
        (self.diagonals, self.diagonals_every) = (Some((dice.between(0.015, 0.075), colour)), 3.0);
    }

    /// Whether a jigsaw's regions are told by their tints alone.
    pub fn is_unwalled(&self, rules: &Rules) -> bool {
        rules.regions.is_some() && rules.cages.is_empty() && !self.has_walls
    }

    /// Tints the cells, under the grid's lines.
    pub fn tint(&self, canvas: &mut Canvas, board: Board, dice: &mut Dice) {
        let (size, rules) = (board.size(), board.rules);
        let groups = match &rules.regions {
            _ if !rules.cages.is_empty() => rules.cage_of(size * size),
            Some(regions) => regions.iter().copied().map(Some).collect(),
            None => Vec::new(),
        };
        let tints = if self.palette.is_empty() { Vec::new() } else { self.tints(&groups, dice) };
        for cell in 0..size * size {
            let [is_window, is_diagonal] = rules.marks(cell, board.boxes);
            let is_shaded = is_window || (is_diagonal && !rules.hyper && self.diagonals.is_none());
            let own = tints.get(cell).copied().flatten();
            let [from, to] = [0.0, 1.0].map(|end| board.at(cell, [end; 2]));
            if own.is_none() && is_shaded && self.is_broken {
                canvas.paint(from, to, self.tint, |[x, y]| 0.75 + 0.25 * (55.0 * (x + y)).sin());
            } else if let Some(colour) = own.or(is_shaded.then_some(self.tint)) {
                canvas.rectangle(from, to, colour);
            }
        }
    }

    /// Each group takes a colour that its neighbours lack, or a new one if they have them all.
    fn tints(&self, groups: &[Option<usize>], dice: &mut Dice) -> Vec<Option<Colour>> {
        let mut tints = vec![None; groups.len()];
        for first in (0..groups.len()).filter(|&cell| groups[cell].is_some()) {
            let own = Vec::from_iter((0..groups.len()).filter(|&it| groups[it] == groups[first]));
            let near = own.iter().flat_map(|&cell| rules::neighbours(cell, groups.len().isqrt()));
            let is_free = |&&tint: &&Colour| near.clone().all(|cell| tints[cell] != Some(tint));
            let free = self.palette.iter().find(is_free).copied();
            let tint = free.unwrap_or_else(|| mix(self.palette[0], dice.colour(0.0, 1.0), 0.4));
            own.iter().filter(|_| own[0] == first).for_each(|&cell| tints[cell] = Some(tint));
        }
        tints
    }

    /// Draws the diagonals and the cages' outlines.
    pub fn lines(&self, canvas: &mut Canvas, board: Board, style: &Style) {
        let (size, rules) = (board.size(), board.rules);
        let beside_tints = (rules.hyper || !self.palette.is_empty()).then_some((0.02, style.ink));
        if let Some((width, colour)) = self.diagonals.or(beside_tints).filter(|_| rules.diagonal) {
            let ([left, top], end, scale) = (board.corner, size as f32, canvas.scale);
            canvas.paint([left, top], [left + end, top + end], colour, |[x, y]| {
                let near = |off: f32| {
                    (off - (off / self.diagonals_every).round() * self.diagonals_every).abs()
                };
                let off = near(x - left - y + top).min(near(x - left + y - top - end));
                let is_gap = self.is_broken && (5.0 * (x - left)).fract() > 0.7;
                (0.5 + (width / 2.0 - off / 2f32.sqrt()) * scale).min(width * scale)
                    * f32::from(!is_gap)
            });
        }
        let Some(outline) = self.outline else { return };
        let cages = rules.cage_of(size * size);
        for cell in (0..size * size).filter(|&cell| cages[cell].is_some()) {
            let is_own = |[right, down]: [isize; 2]| {
                let x = (cell % size).wrapping_add_signed(right);
                let y = (cell / size).wrapping_add_signed(down);
                x < size && y < size && cages[y * size + x] == cages[cell]
            };
            for (axis, side) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                let turned =
                    |along, across| if axis == 0 { [along, across] } else { [across, along] };
                if is_own(turned(0, side)) {
                    continue;
                }
                let reach = |way: isize| match (is_own(turned(way, 0)), is_own(turned(way, side))) {
                    (false, _) => 0.5 - outline.inset,
                    (true, true) => 0.5 + outline.inset,
                    (true, false) => 0.5,
                };
                let place = |along: f32, inset: f32| {
                    let across = 0.5 + side as f32 * (0.5 - inset);
                    board.at(cell, if axis == 0 { [along, across] } else { [across, along] })
                };
                outline.draw(canvas, [0.5 - reach(-1), 0.5 + reach(1)], side, place);
            }
        }
    }

    /// Prints a cage's label in a cell's corner.
    pub fn label(&self, canvas: &mut Canvas, board: Board, cell: usize, text: &str, face: &Type) {
        let (height, colour, spread) = (self.sum_height, self.sum_colour, self.sum_spread);
        let face = Type { height, colour, spread, ..face.clone() };
        let extent =
            [face.width(text).min(0.4 + 0.15 * (text.len() as f32 - 2.0).max(0.0)), height];
        let middle = [0, 1].map(|axis| {
            let near = self.sum_inset[axis] + extent[axis] / 2.0;
            if self.corner >> axis & 1 == 1 { 1.0 - near } else { near }
        });
        let centre = board.at(cell, middle);
        if let Some(ground) = canvas.sample(board.at(cell, [0.42, 0.5])).filter(|_| self.is_backed)
        {
            let end = |way: f32| {
                board.at(
                    cell,
                    [0, 1]
                        .map(|it| (middle[it] + way * (extent[it] / 2.0 + 0.03)).clamp(0.04, 0.96)),
                )
            };
            canvas.rectangle(end(-1.0), end(1.0), mix(ground, colour, self.plate));
        }
        canvas.text(text, centre, extent[0] + 0.01, &face);
    }
}

impl Outline {
    /// `place` gives the point that lies so far along the side, and so far inside it.
    fn draw(
        self,
        canvas: &mut Canvas,
        ends: [f32; 2],
        side: isize,
        place: impl Fn(f32, f32) -> Point,
    ) {
        if let Some(band) = self.band {
            let [near, far] = if side < 0 { [0.02, self.inset] } else { [self.inset, 0.02] };
            canvas.rectangle(place(ends[0].min(0.02), near), place(ends[1].max(0.98), far), band);
        }
        let [dash, period] = self.dashes.unwrap_or([2.0; 2]);
        let starts = (0..).map(|number| ends[0] + number as f32 * period);
        for start in starts.take_while(|&start| start <= ends[1]) {
            let [from, to] = [start, (start + dash).min(ends[1])].map(|it| place(it, self.inset));
            canvas.rule(from, to, self.width, self.colour);
            let dot = start + (dash + period) / 2.0;
            if self.has_dots && dot < ends[1] {
                let dot = place(dot, self.inset);
                canvas.rule(dot, dot, self.width, self.colour);
            }
        }
    }
}

/// Tints that a person tells apart at a glance: hues around the wheel, and some paler than others.
fn palette(paper: Colour, ink: Colour, dice: &mut Dice) -> Vec<Colour> {
    let (count, first, depth) = (5 + dice.below(3), dice.between(0.0, 1.0), dice.between(0.2, 0.5));
    let tint = |step: usize| {
        let turn = |channel: f32| first + step as f32 / count as f32 + channel / 3.0;
        let hue = [0.0, 1.0, 2.0].map(|it| 0.6 + 0.4 * (std::f32::consts::TAU * turn(it)).cos());
        mix(paper, mix(hue, ink, 0.15 * (step % 2) as f32), depth)
    };
    dice.order(count).into_iter().map(tint).collect()
}
