//! Paints one cell of a game: its light, its notes, and what a search has left in it.
//! Symbols and their flags are painted as on the desk.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, vec2};

use super::looks::{Light, Looks, Sight};
use crate::gui::board::{Cells, Place};
use crate::gui::sudoku::game::{bit, values_in};
use crate::gui::sudoku::view::cell;
use crate::gui::theme::{Face, Palette};
use crate::sudoku::{Cell, SearchMove, Symbols};

/// The least side of a note's room, in points. With less, notes give up their fixed places.
const SMALLEST_NOTE: f32 = 9.0;

/// Notes have fixed places, in a square with so many columns.
pub fn note_columns(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

impl Cells for Looks {
    fn describe(&self, [row, column]: Place) -> String {
        let cell = Cell::new(row, column);
        format!("{cell}: {}", self.words(cell))
    }

    fn paint(&self, painter: &Painter, palette: &Palette, rect: Rect, place: Place, chosen: bool) {
        let sight = self.get(Cell::new(place[0], place[1]));
        let plain = cell::ground(sight.look, palette);
        let ground = match sight.light {
            Light::Finished => palette.paper.lerp_to_gamma(palette.answer, 0.12),
            _ if chosen => palette.selected,
            Light::None => plain,
            Light::Peer => plain.lerp_to_gamma(palette.selected, 0.6),
            Light::Equal => palette.selected.lerp_to_gamma(palette.accent, 0.2),
            Light::House => plain.lerp_to_gamma(palette.answer, 0.14),
            Light::Ground => plain.lerp_to_gamma(palette.unsure, 0.25),
        };
        painter.rect_filled(rect, 0, ground);
        cell::paint(painter, palette, rect, sight.look, self.symbols);
        self.notes(painter, palette, rect.shrink(0.04 * rect.width()), sight);
        if let Some(step) = sight.trace {
            trace(painter, palette, rect, step, self.symbols);
        }
    }
}

impl Looks {
    fn notes(&self, painter: &Painter, palette: &Palette, rect: Rect, sight: Sight) {
        let shown = sight.notes | sight.struck;
        let (count, fixed) = (shown.count_ones() as usize, note_columns(self.shape.size()));
        if count == 0 {
            return;
        }
        let fitting = ((rect.width() / SMALLEST_NOTE) as usize).max(2);
        let is_fixed = fixed <= fitting;
        let columns = if is_fixed { fixed } else { fitting };
        let (side, room) = (rect.width() / columns as f32, columns * columns);
        // If not all fit, those that stand out come first.
        let first = if count > room { shown & (sight.stressed | sight.struck) } else { 0 };
        let values = values_in(first).chain(values_in(shown & !first));
        for (order, value) in values.enumerate().take(room) {
            let slot = if is_fixed { usize::from(value) - 1 } else { order };
            let at = vec2((slot % columns) as f32 + 0.5, (slot / columns) as f32 + 0.5);
            let centre = rect.min + at * side;
            let is_cut = count > room && order + 1 == room;
            let text = if is_cut { "+".to_owned() } else { self.symbols.label(value) };
            let size =
                (side * if text.len() > 1 { 0.72 } else { 0.95 }).min(side * 0.4 + 7.0).round();
            let (font, ink) = match bit(value) {
                _ if is_cut => (FontId::proportional(size), palette.faint),
                it if sight.struck & it != 0 => {
                    strike(
                        painter,
                        Rect::from_center_size(centre, vec2(size, size)),
                        palette.wrong,
                    );
                    (FontId::proportional(size), palette.wrong)
                }
                it if sight.stressed & it != 0 => {
                    painter.circle_filled(centre, (side / 2.0).min(size * 0.7), palette.accent);
                    (Face::Bold.at(size), palette.paper)
                }
                _ => (FontId::proportional(size), palette.faint),
            };
            painter.text(centre, Align2::CENTER_CENTER, text, font, ink);
        }
    }
}

pub fn trace(painter: &Painter, palette: &Palette, rect: Rect, step: SearchMove, symbols: Symbols) {
    let side = rect.width();
    let write = |value: u8, face: Face, ink| {
        let font = face.at((side * 0.55).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, symbols.label(value), font, ink);
    };
    match step {
        SearchMove::Forced(_, value) => write(value, Face::Thin, palette.answer),
        SearchMove::Guess(_, value) => {
            let frame = rect.shrink(0.1 * side);
            painter.rect_stroke(frame, 0.2 * side, (1.5, palette.corrected), StrokeKind::Middle);
            write(value, Face::Bold, palette.corrected);
        }
        SearchMove::DeadEnd(_) => {
            let (cross, stroke) =
                (rect.shrink(0.3 * side), Stroke::new(0.08 * side, palette.paper));
            painter.rect_filled(rect, 0, palette.wrong);
            painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            painter.line_segment([cross.left_bottom(), cross.right_top()], stroke);
        }
        SearchMove::Retreat(_, value) => {
            write(value, Face::Thin, palette.unsure);
            strike(painter, rect.shrink(0.2 * side), palette.unsure);
        }
    }
}

fn strike(painter: &Painter, rect: Rect, ink: Color32) {
    painter.line_segment([rect.left_bottom(), rect.right_top()], (1.0, ink));
}
