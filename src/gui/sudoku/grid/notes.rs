//! Lays out a cell's small digits, and paints them. Each has a fixed place where there is room,
//! unless the player has corner marks, between which the notes stand in a row.

use eframe::egui::{Align2, FontId, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::look::Sight;
use super::marks;
use crate::gui::theme::{Face, Palette};
use crate::sudoku::{Emphasis, Notes, Symbols};

/// The least side of a note's room, in points. With less, notes give up their fixed places.
const SMALLEST_NOTE: f32 = 8.0;
/// The side of a large answer, in cells.
const ANSWER: f32 = 0.56;
/// Where corner marks go, in this order, as thirds of the room.
const CORNERS: [[u8; 2]; 8] = [[0, 0], [2, 0], [0, 2], [2, 2], [1, 0], [1, 2], [0, 1], [2, 1]];
/// Notes in the centre may be so much taller in a cell that has no corner marks.
const ALONE: f32 = 1.25;
/// A small digit's width, with the gap after it, in its heights.
const DIGIT_WIDTH: f32 = 0.7;

/// Notes have fixed places, in a square with so many columns.
pub fn note_columns(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// Where the small digits of one cell lie.
pub struct Slots {
    /// The side of each one's room.
    side: f32,
    /// An answer that is alone in its cell has no fixed place, and is drawn large.
    is_large: bool,
    /// `None` stands for those that do not fit.
    centres: Vec<(Option<u8>, Pos2)>,
}

impl Slots {
    /// `rect` is the part of the cell that is free for them, and `size` is the grid's.
    pub fn of(sight: &Sight, cell: Rect, rect: Rect, size: usize) -> Self {
        let emphasised: Notes = sight.emphases.iter().map(|it| it.0).collect();
        let shown =
            if sight.look.symbol.is_some() { Notes::NONE } else { sight.notes | emphasised };
        let (fixed, fitting) =
            (note_columns(size), ((rect.size().min_elem() / SMALLEST_NOTE) as usize).max(2));
        let columns = fixed.min(fitting);
        let (pitch, room) = (rect.size() / columns as f32, columns * columns);
        if let [(value, Emphasis::Placed)] = sight.emphases[..]
            && shown.len() == 1
        {
            return Self {
                side: (ANSWER * cell.width()).min(rect.height()),
                is_large: true,
                centres: vec![(Some(value), rect.center())],
            };
        }
        // If not all fit, those that stand out come first.
        let is_cut = shown.len() > room;
        let first = if is_cut { shown & (sight.stressed | emphasised) } else { Notes::NONE };
        let place = |(order, value): (usize, u8)| {
            let slot = if columns == fixed { usize::from(value) - 1 } else { order };
            let at = vec2((slot % columns) as f32 + 0.5, (slot / columns) as f32 + 0.5);
            ((!is_cut || order + 1 < room).then_some(value), rect.min + at * pitch)
        };
        let values = first.values().chain((shown - first).values());
        Self {
            side: pitch.min_elem(),
            is_large: false,
            centres: values.enumerate().take(room).map(place).collect(),
        }
    }

    pub fn centre(&self, value: u8) -> Option<Pos2> {
        self.centres.iter().find(|slot| slot.0 == Some(value)).map(|slot| slot.1)
    }

    /// The radius of a mark around one of them.
    pub fn radius(&self) -> f32 {
        if self.is_large { self.side / 2.0 } else { (self.side / 2.0).min(self.height() * 0.72) }
    }

    fn height(&self) -> f32 {
        (self.side * 0.95).min(self.side * 0.4 + 7.0)
    }

    pub fn paint(&self, painter: &Painter, palette: &Palette, sight: &Sight, symbols: Symbols) {
        for &(value, centre) in &self.centres {
            let text = value.map_or("+".to_owned(), |value| symbols.label(value));
            let size =
                self.height().min(self.side * if text.len() > 1 { 0.72 } else { 1.0 }).round();
            let emphasis = sight.emphases.iter().rfind(|it| Some(it.0) == value);
            if let Some(&(_, emphasis)) = emphasis {
                marks::candidate(painter, palette, centre, self.radius(), &text, emphasis);
            } else {
                let patch = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius()));
                note(painter, palette, (patch, size), sight, value, text);
            }
        }
    }
}

/// One small digit of this height, on a patch of any colour that it has.
fn note(
    painter: &Painter,
    palette: &Palette,
    (patch, height): (Rect, f32),
    sight: &Sight,
    value: Option<u8>,
    text: String,
) {
    let tint = value.and_then(|value| sight.markings.tint_of(value));
    let is_stressed = value.is_some_and(|value| sight.stressed.contains(value));
    let (font, ink) = match tint {
        Some(tint) => {
            let rim = (0.5, if is_stressed { palette.accent } else { palette.faint });
            painter.rect(patch, 2, palette.colours[tint], rim, StrokeKind::Inside);
            (Face::Bold.at(height), palette.text)
        }
        None if is_stressed => {
            painter.rect_filled(patch, patch.width() / 2.0, palette.accent);
            (Face::Bold.at(height), palette.paper)
        }
        None if sight.markings.colour.is_some() => (FontId::proportional(height), palette.text),
        None => (FontId::proportional(height), palette.faint),
    };
    painter.text(patch.center(), Align2::CENTER_CENTER, text, font, ink);
}

/// Corner marks around the room, and the notes in its middle, on as few rows as keep them legible.
pub fn paint_centred(
    painter: &Painter,
    palette: &Palette,
    room: Rect,
    sight: &Sight,
    symbols: Symbols,
) {
    if sight.look.symbol.is_some() {
        return;
    }
    let (third, corner) = (room.size() / 3.0, sight.markings.corner);
    let label = |value: Option<u8>| value.map_or("+".into(), |it| symbols.label(it));
    let tallest = (0.95 * third.y).clamp(SMALLEST_NOTE, 17.0);
    for (nth, (value, [x, y])) in corner.values().zip(CORNERS).enumerate() {
        let value = (nth + 1 < CORNERS.len() || corner.len() == CORNERS.len()).then_some(value);
        let centre = room.min + vec2(f32::from(x) + 0.5, f32::from(y) + 0.5) * third;
        let place = (Rect::from_center_size(centre, Vec2::splat(tallest)), tallest.round());
        note(painter, palette, place, sight, value, label(value));
    }
    let tallest = if corner.is_empty() { tallest * ALONE } else { tallest };
    let mut values = Vec::from_iter(sight.notes.values().map(Some));
    let Some(&Some(last)) = values.last() else { return };
    let width = DIGIT_WIDTH * symbols.label(last).len() as f32;
    let fitting = (room.width() / (width * SMALLEST_NOTE)).max(1.0) as usize;
    // Corner marks leave room for one row.
    if !corner.is_empty() && values.len() > fitting {
        values.splice(fitting - 1.., [None]);
    }
    let rows = values.len().div_ceil(fitting);
    let in_a_row = values.len().div_ceil(rows);
    let height =
        (room.width() / (width * in_a_row as f32)).min(tallest).min(room.height() / rows as f32);
    for (row, values) in values.chunks(in_a_row).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            let (at, count) =
                (vec2(column as f32, row as f32), vec2(values.len() as f32, rows as f32));
            let size = vec2(width, 1.0) * height;
            let centre = room.center() + (at - (count - Vec2::splat(1.0)) / 2.0) * size;
            let place = (Rect::from_center_size(centre, size), height.round().max(1.0));
            note(painter, palette, place, sight, value, label(value));
        }
    }
}
