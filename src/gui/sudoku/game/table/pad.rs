//! Beside the board: a key for each symbol with the count that is left of it, and the tools.

use eframe::egui::{Align2, Button, FontId, Grid, RichText, Sense, StrokeKind, Ui, vec2};

use super::{SudokuTable, paint, selected};
use crate::gui::play::{Action, Scene};
use crate::gui::sudoku::game::{DIRECT, Move, Sudoku, VALIDATE, bit};
use crate::gui::theme::{self, Palette};
use crate::sudoku::{Cell, SearchMove, Symbols};

const GAP: f32 = 4.0;
const TOOL_HEIGHT: f32 = 30.0;
/// All the keys share this height, within the bounds on a key's own.
const PAD_HEIGHT: f32 = 156.0;
const KEY_HEIGHTS: (f32, f32) = (30.0, 48.0);
/// Up to this size, every note has its place without zooming.
const UNZOOMED_SIZE: usize = 9;
const SWATCH_SIDE: f32 = 32.0;

impl SudokuTable {
    pub(super) fn pad(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<Sudoku>,
        out: &mut Vec<Action<Sudoku>>,
    ) {
        let (cell, is_direct) = (selected(scene), scene.settings.is_on(&DIRECT));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.spacing_mut().button_padding.x = 2.0;
            ui.columns_const(|[notes, entries]| {
                for (ui, name, enters) in [(notes, "Notes", false), (entries, "Entries", true)] {
                    let is_shifted = enters != is_direct;
                    if tool(ui, Button::new(name).selected(self.is_pad_shifted == is_shifted)) {
                        self.is_pad_shifted = is_shifted;
                    }
                }
            });
            self.keys(ui, scene, out);
            let confirm = Move::Confirm(cell, self.latest_in(cell));
            for row in [
                [("Confirm", confirm), ("Erase", Move::Erase(cell))],
                [("Fill notes", Move::FillNotes), ("Tidy notes", Move::TidyNotes)],
            ] {
                ui.columns(row.len(), |columns| {
                    for (ui, (name, play)) in columns.iter_mut().zip(row) {
                        out.extend(tool(ui, Button::new(name)).then_some(Action::Move(play)));
                    }
                });
            }
        });
        if scene.game.shape().size() > UNZOOMED_SIZE {
            ui.checkbox(&mut self.is_zoomed, "Zoom in, to show every note");
        }
        let keys = if is_direct {
            "A key enters its digit, and with Shift pencils a note. Delete clears."
        } else {
            "A key pencils a note, and Enter confirms it. With Shift, a key enters its digit."
        };
        if scene.hint.is_none() {
            ui.label(RichText::new(keys).small().weak());
        }
    }

    fn keys(&mut self, ui: &mut Ui, scene: &Scene<Sudoku>, out: &mut Vec<Action<Sudoku>>) {
        let (game, palette) = (scene.game, Palette::of(ui));
        let (size, columns) = (game.shape().size(), game.shape().box_columns().clamp(2, 6));
        let board = game.board(scene.marks, !scene.settings.is_on(&VALIDATE));
        let notes = scene.marks[game.shape().index(selected(scene))].notes;
        let width = (ui.available_width() + GAP) / columns as f32 - GAP;
        let height =
            (PAD_HEIGHT / size.div_ceil(columns) as f32 - GAP).clamp(KEY_HEIGHTS.0, KEY_HEIGHTS.1);
        let mut key = |ui: &mut Ui, value: u8| {
            let left =
                size.saturating_sub(board.values().iter().filter(|&&it| it == value).count());
            let label = game.symbols.label(value);
            let ink = if left == 0 { palette.rule } else { palette.text };
            let text = theme::bold(&label, (height * 0.5).round()).color(ink);
            let button = Button::new(text).selected(notes & bit(value) != 0);
            let button = ui.add_sized([width, height], button);
            let corner = button.rect.right_bottom() - vec2(4.0, 2.0);
            let font = FontId::proportional(if height < 34.0 { 10.0 } else { 12.0 });
            ui.painter().text(corner, Align2::RIGHT_BOTTOM, left, font, palette.faint);
            if button.accessible_name(format!("Key {label}, {left} left")).clicked() {
                out.push(Action::Move(self.put(value, self.is_pad_shifted, scene)));
            }
        };
        for row in (1..=size as u8).collect::<Vec<_>>().chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|&value| key(ui, value)));
        }
    }
}

/// Says whether it was clicked.
fn tool(ui: &mut Ui, button: Button) -> bool {
    ui.add_sized([ui.available_width(), TOOL_HEIGHT], button).clicked()
}

pub fn key_to_search(ui: &mut Ui) {
    let (cell, palette) = (Cell::new(0, 0), Palette::of(ui));
    Grid::new("key to the search").min_col_width(0.0).spacing([10.0, 6.0]).show(ui, |ui| {
        for (step, meaning) in [
            (SearchMove::Forced(cell, 5), "The only digit that fits"),
            (SearchMove::Guess(cell, 5), "A guess among several"),
            (SearchMove::DeadEnd(cell), "A dead end: no digit fits"),
            (SearchMove::Retreat(cell, 5), "Taken back in a retreat"),
        ] {
            let (rect, _) = ui.allocate_exact_size([SWATCH_SIDE; 2].into(), Sense::hover());
            ui.painter().rect(rect, 2, palette.paper, (1.0, palette.rule), StrokeKind::Inside);
            paint::trace(ui.painter(), palette, rect, step, Symbols::Numbers);
            ui.weak(meaning);
            ui.end_row();
        }
    });
}
