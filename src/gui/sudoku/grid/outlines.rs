//! Paints what the core's `Drawing` says of a layout: walls, diagonals, cages and their sums, and
//! the marks on those that are in doubt or were corrected.

use eframe::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::look::DetailFlag;
use crate::gui::theme::{Face, Palette};
use crate::sudoku::{Cell, Drawing};

/// A sum's height in cells, and the bounds on it in points.
const SUM: f32 = 0.24;
const SUM_BOUNDS: (f32, f32) = (9.0, 17.0);
/// The same of a region's wall's width.
const WALL: f32 = 0.09;
const WALL_BOUNDS: (f32, f32) = (2.0, 4.0);
/// A click on this much of a cell's top left corner, in cells, is on its sum.
pub const SUM_REACH: Vec2 = vec2(0.42, 0.34);
/// In cells: a dash of a cage's outline and the gap after it, and the radius of a wall's badge.
const DASH: (f32, f32) = (0.075, 0.055);
const BADGE: f32 = 0.15;

/// `within` is a point of a cell, from 0 to 1 each way.
pub fn is_on_sum(within: Vec2) -> bool {
    within.x < SUM_REACH.x && within.y < SUM_REACH.y
}

/// How far down a cell of this side its sum reaches, in points.
pub fn sum_depth(side: f32) -> f32 {
    (SUM * side).clamp(SUM_BOUNDS.0, SUM_BOUNDS.1).round() + 1.0
}

/// `side` is a cell's, and `has_regions` says whether the board has left the walls undrawn.
pub fn lines(
    painter: &Painter,
    palette: &Palette,
    (board, side): (Rect, f32),
    drawing: &Drawing,
    has_regions: bool,
) {
    let placed = |line: &[[f32; 2]; 2]| line.map(|[x, y]| (board.min + vec2(x, y) * side).round());
    for ends in drawing.diagonals.iter().map(placed) {
        painter.line_segment(ends, (1.0, palette.faint.gamma_multiply(0.3)));
    }
    let thick = (WALL * side).clamp(WALL_BOUNDS.0, WALL_BOUNDS.1).round();
    if has_regions {
        painter.rect_stroke(board.expand(1.0), 2, (thick, palette.faint), StrokeKind::Middle);
    }
    for [from, to] in drawing.walls.iter().map(placed).filter(|_| has_regions) {
        let wall = Rect::from_two_pos(from, to).expand(thick / 2.0);
        painter.rect_filled(Rect::from_min_size(wall.min.floor(), wall.size()), 0, palette.faint);
    }
    for [from, to] in drawing.outlines.iter().map(placed) {
        // Dashes are stretched a little, so that both ends have one and corners are closed.
        let (dash, gap) = ((DASH.0 * side).max(2.5), (DASH.1 * side).max(2.0));
        let count = ((from.distance(to) + gap) / (dash + gap)).round().max(1.0);
        let whole = count * (dash + gap) - gap;
        for start in (0..count as usize).map(|nth| nth as f32 * (dash + gap)) {
            let [a, b] = [start, start + dash].map(|along| from.lerp(to, along / whole).round());
            let size = (b - a).abs().max(Vec2::splat(1.0));
            painter.rect_filled(Rect::from_min_size(a.min(b), size), 0, palette.faint);
        }
    }
}

fn ink(palette: &Palette, flag: DetailFlag) -> Color32 {
    match flag {
        DetailFlag::Doubtful => palette.unsure,
        DetailFlag::Corrected(_) | DetailFlag::Dismissed => palette.corrected,
        DetailFlag::Impossible => palette.wrong,
    }
}

/// A sum on a patch of its cell's ground. One that is flagged has a sign, and is on a plate.
pub fn sum(
    painter: &Painter,
    palette: &Palette,
    (cell, ground): (Rect, Color32),
    sum: u16,
    flag: Option<DetailFlag>,
    is_chosen: bool,
) {
    let text = match (sum, flag) {
        (0, _) => "?".to_owned(),
        (_, Some(DetailFlag::Doubtful)) => format!("{sum}?"),
        (_, Some(DetailFlag::Corrected(_) | DetailFlag::Dismissed)) => format!("{sum}*"),
        (_, Some(DetailFlag::Impossible)) => format!("{sum}!"),
        (_, None) => sum.to_string(),
    };
    let plate = flag.map(|flag| ink(palette, flag)).or(is_chosen.then_some(palette.accent));
    let (height, colour) =
        (sum_depth(cell.width()) - 1.0, plate.map_or(palette.text, |_| palette.paper));
    let words = painter.layout_no_wrap(text, Face::Bold.at(height), colour);
    let patch = Rect::from_min_size(cell.min + vec2(2.0, 2.0), vec2(words.size().x + 3.0, height));
    painter.rect_filled(patch, 2, plate.unwrap_or(ground));
    painter.galley((patch.center() - words.size() / 2.0).round(), words, colour);
    if is_chosen && flag.is_some() {
        painter.rect_stroke(patch, 2, (2.0, palette.accent), StrokeKind::Outside);
    }
}

/// A badge on the side that two cells share.
pub fn wall(
    painter: &Painter,
    palette: &Palette,
    [one, other]: [Rect; 2],
    flag: Option<DetailFlag>,
    is_chosen: bool,
) {
    let (middle, radius) = (one.center().lerp(other.center(), 0.5), (BADGE * one.width()).max(5.5));
    let colour = flag.map_or(palette.accent, |flag| ink(palette, flag));
    let along = (other.center() - one.center()).rot90() * 0.4;
    let ends = [middle - along, middle + along];
    painter.extend(Shape::dotted_line(&ends, colour, 4.0, 1.3));
    let rim = if is_chosen { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
    painter.circle(middle, radius, colour, rim);
    let sign = match flag {
        Some(DetailFlag::Corrected(_)) => "*",
        Some(_) => "?",
        None => "",
    };
    // An asterisk sits high in its line.
    let at = pos2(middle.x, middle.y + if sign == "*" { 0.35 * radius } else { 0.0 });
    painter.text(
        at,
        Align2::CENTER_CENTER,
        sign,
        Face::Bold.at((1.7 * radius).round()),
        palette.paper,
    );
}

/// The sum that is written in a cell, if one is.
pub fn sum_in(drawing: &Drawing, cell: Cell) -> Option<u16> {
    drawing.sums.iter().find(|it| it.0 == cell).map(|it| it.1)
}
