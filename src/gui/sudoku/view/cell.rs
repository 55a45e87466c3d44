//! Paints one cell. Every state has a typeface or a shape of its own, as well as a colour,
//! and the marks are those of the overlay.

use eframe::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use crate::gui::board::{Cells, Place};
use crate::gui::sudoku::state::{Author, Flag, Look, Looks};
use crate::gui::theme::{Face, Palette};
use crate::sudoku::{Cell, Symbols};

/// Lengths in cells: how far a mark keeps from the rules, its line, and its badge's radius.
const INSET: f32 = 0.09;
const LINE: f32 = 0.045;
const BADGE: f32 = 0.16;
/// In points. A smaller badge could not be read, and would hide the symbol.
const SMALLEST_BADGE: f32 = 4.5;

impl Cells for Looks {
    fn describe(&self, [row, column]: Place) -> String {
        let cell = Cell::new(row, column);
        format!("{cell}: {}", Looks::describe(self, cell))
    }

    fn paint(&self, painter: &Painter, palette: &Palette, rect: Rect, place: Place, chosen: bool) {
        let look = self.get(Cell::new(place[0], place[1]));
        let ground = if chosen { palette.selected } else { ground(look, palette) };
        painter.rect_filled(rect, 0, ground);
        paint(painter, palette, rect, look, self.symbols);
    }
}

pub fn ground(look: Look, palette: &Palette) -> Color32 {
    if matches!(look.symbol, Some((_, Author::Given))) { palette.shaded } else { palette.paper }
}

pub fn paint(painter: &Painter, palette: &Palette, rect: Rect, look: Look, symbols: Symbols) {
    let side = rect.width();
    let label = |value: u8| if value == 0 { "-".to_owned() } else { symbols.label(value) };
    if let Some((value, author)) = look.symbol {
        let (face, height, ink) = match author {
            Author::Given => (Face::Bold, 0.6, palette.text),
            Author::Written => (Face::Hand, 0.74, palette.accent),
            Author::Solved => (Face::Thin, 0.52, palette.answer),
            Author::Guessed => (Face::Thin, 0.52, palette.unsure),
        };
        let is_wrong = matches!(look.flag, Some(Flag::Conflict | Flag::Mistaken(_)));
        let ink = if is_wrong { palette.wrong } else { ink };
        let text = label(value);
        let font = face.at((side * height * if text.len() > 1 { 0.88 } else { 1.0 }).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
        // Under a solved symbol runs a line, which is broken if it is only a guess.
        let ends = [0.36, 0.64].map(|x| rect.lerp_inside(vec2(x, 0.8)));
        match author {
            Author::Solved => _ = painter.line_segment(ends, (1.0, ink)),
            Author::Guessed => painter.extend(Shape::dashed_line(&ends, (1.0, ink), 2.0, 2.0)),
            _ => {}
        }
    }
    if look.is_hinted {
        let corner = rect.left_bottom();
        let wedge = vec![corner, corner - vec2(0.0, 0.3 * side), corner + vec2(0.3 * side, 0.0)];
        painter.add(Shape::convex_polygon(wedge, palette.accent, Stroke::NONE));
    }
    let Some(flag) = look.flag else { return };
    let (ink, badge) = match flag {
        Flag::Doubtful => (palette.unsure, Some("?".to_owned())),
        Flag::Corrected(read) => (palette.corrected, Some(label(read))),
        Flag::Conflict => (palette.wrong, Some("!".to_owned())),
        Flag::Mistaken(right) => (palette.wrong, right.map(label)),
    };
    let (frame, stroke) = (rect.shrink(INSET * side), Stroke::new((LINE * side).max(1.3), ink));
    match flag {
        Flag::Doubtful => viewfinder(painter, frame, stroke),
        Flag::Corrected(_) => {
            _ = painter.rect_stroke(frame, 0.2 * side, (1.0, ink), StrokeKind::Middle)
        }
        Flag::Conflict => _ = painter.rect_stroke(frame, 0, stroke, StrokeKind::Middle),
        Flag::Mistaken(_) => _ = painter.circle_stroke(rect.center(), frame.width() / 2.0, stroke),
    }
    if let Some(text) = badge.filter(|_| BADGE * side >= SMALLEST_BADGE) {
        let radius = BADGE * side;
        let centre = rect.right_top() + vec2(-radius - 1.0, radius + 1.0);
        painter.circle_filled(centre, radius, ink);
        let font = Face::Bold.at((radius * if text.len() > 1 { 1.2 } else { 1.6 }).round());
        painter.text(centre, Align2::CENTER_CENTER, text, font, palette.paper);
    }
}

fn viewfinder(painter: &Painter, frame: Rect, stroke: Stroke) {
    for corner in [frame.left_top(), frame.right_top(), frame.right_bottom(), frame.left_bottom()] {
        let inward = corner.lerp(frame.center(), 0.55);
        painter.line(vec![pos2(corner.x, inward.y), corner, pos2(inward.x, corner.y)], stroke);
    }
}
