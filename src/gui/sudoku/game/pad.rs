//! Beside the board: the choice of a tool, a key for each symbol with the count that is left of
//! it, the colours, and what the selected cage can hold.

use eframe::egui::{Align2, Button, FontId, Grid, Key, RichText, Sense, StrokeKind, Ui, vec2};

use super::looks::Focus;
use super::marking::Marking;
use super::puzzle::Sudoku;
use super::switches::{DIRECT, aids};
use crate::gui::board::cell_at;
use crate::gui::message::counted;
use crate::gui::play::Scene;
use crate::gui::sudoku::grid::trace;
use crate::gui::theme::{self, COLOURS, Palette};
use crate::sudoku::{Cell, Move, Notes, SearchMove, Shape, Symbols};

const GAP: f32 = 4.0;
const TOOL_HEIGHT: f32 = 28.0;
/// All the keys share this part of the window's height, within the bounds on a key's own.
const PAD_SHARE: f32 = 0.22;
const KEY_HEIGHTS: (f32, f32) = (30.0, 48.0);
/// Up to this size, every note has its place without zooming.
const UNZOOMED_SIZE: usize = 9;
const SWATCH_SIDE: f32 = 32.0;
/// A cage of a 9x9 has no more combinations. Of more, the rest are counted.
const MAX_COMBINATIONS: usize = 12;

/// What a symbol does, on the pad and on the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Entries,
    Notes,
    Corner,
    ColourCells,
    ColourNotes,
    LightUp,
}

/// Each with its name, its key, and what there is to say of it.
pub const TOOLS: [(Tool, &str, Key, &str); 6] = [
    (
        Tool::Entries,
        "Entries",
        Key::F1,
        "A key enters its digit, and with Shift pencils a note. Space switches to notes.",
    ),
    (
        Tool::Notes,
        "Notes",
        Key::F2,
        "A key pencils a note, and Enter confirms it. With Shift, a key enters its digit. \
         Space switches to entries.",
    ),
    (
        Tool::Corner,
        "Corner",
        Key::F3,
        "A key marks its digit in a corner. Notes then stand in the centre.",
    ),
    (
        Tool::ColourCells,
        "Colour cells",
        Key::F4,
        "1 to 6 colour the cells. Drag, or hold Shift, to select several.",
    ),
    (Tool::ColourNotes, "Colour notes", Key::F5, "Choose a colour. A key gives it to that note."),
    (
        Tool::LightUp,
        "Light up",
        Key::F6,
        "A key lights up every place for its digit. Press it again to stop.",
    ),
];

#[derive(Default)]
pub struct Pad {
    /// Until one is chosen, the settings say which.
    pub tool: Option<Tool>,
    /// The colour for notes, by its position.
    pub brush: u8,
    pub is_zoomed: bool,
}

/// What was clicked.
#[derive(Clone, Copy)]
pub enum Tap {
    Symbol(u8),
    /// For the selected cells, and for the whole grid.
    Marking(Marking),
    Move(Move),
}

impl Pad {
    pub fn tool(&self, scene: &Scene<Sudoku>) -> Tool {
        self.tool.unwrap_or(if scene.settings.is_on(&DIRECT) { Tool::Entries } else { Tool::Notes })
    }

    pub fn eraser(&self, scene: &Scene<Sudoku>) -> Marking {
        match self.tool(scene) {
            Tool::ColourCells | Tool::ColourNotes => Marking::Uncolour,
            _ => Marking::Erase,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<Sudoku>, focus: &Focus) -> Option<Tap> {
        let tap = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.spacing_mut().button_padding.x = 2.0;
            self.tools(ui, scene);
            let key = self.keys(ui, scene, focus);
            // A hint needs the room of the commands.
            key.or(scene.hint.is_none().then(|| self.commands(ui, scene, focus)).flatten())
        });
        if scene.game.shape().size() > UNZOOMED_SIZE {
            ui.checkbox(&mut self.is_zoomed, "Zoom in, to show every note");
        }
        if scene.hint.is_none() {
            combinations(ui, scene);
            let advice = TOOLS.iter().filter(|it| it.0 == self.tool(scene));
            advice.for_each(|it| _ = ui.label(RichText::new(it.3).small().weak()));
        }
        tap.inner
    }

    fn tools(&mut self, ui: &mut Ui, scene: &Scene<Sudoku>) {
        for row in TOOLS.chunks(3) {
            ui.columns(row.len(), |columns| {
                for (ui, &(tool, name, key, _)) in columns.iter_mut().zip(row) {
                    let text = RichText::new(name).size(13.0);
                    let button = Button::new(text).selected(self.tool(scene) == tool);
                    let button = ui.add_sized([ui.available_width(), TOOL_HEIGHT], button);
                    if button.on_hover_text(key.name()).clicked() {
                        self.tool = Some(tool);
                    }
                }
            });
        }
    }

    fn keys(&mut self, ui: &mut Ui, scene: &Scene<Sudoku>, focus: &Focus) -> Option<Tap> {
        let (game, cell) = (scene.game, cell_at(scene.selected));
        let (notes, markings) =
            (game.rules.position().notes(cell), game.markings[game.shape().index(cell)]);
        let pressed = match self.tool(scene) {
            Tool::ColourCells => {
                let height = (pad_height(ui) / 2.0 - GAP).min(KEY_HEIGHTS.1 * 1.5).floor();
                let colour = colours(ui, markings.colour, 3, height)?;
                return Some(Tap::Marking(Marking::Colour(colour)));
            }
            Tool::ColourNotes => {
                let chosen = colours(ui, Some(self.brush), COLOURS.len(), TOOL_HEIGHT);
                self.brush = chosen.unwrap_or(self.brush);
                markings.tints[usize::from(self.brush)]
            }
            Tool::Entries | Tool::Notes => notes,
            Tool::Corner => markings.corner,
            Tool::LightUp => focus.lit.into_iter().collect(),
        };
        keys(ui, scene, pressed).map(Tap::Symbol)
    }

    fn commands(&self, ui: &mut Ui, scene: &Scene<Sudoku>, focus: &Focus) -> Option<Tap> {
        let commands = [
            ("Confirm", Tap::Marking(Marking::Confirm(focus.latest))),
            ("Erase", Tap::Marking(self.eraser(scene))),
            ("Fill notes", Tap::Move(Move::FillNotes)),
            ("Tidy notes", Tap::Move(Move::TidyNotes)),
        ];
        let mut clicked = None;
        for row in commands.chunks(2) {
            ui.columns(row.len(), |columns| {
                for (ui, &(name, tap)) in columns.iter_mut().zip(row) {
                    if ui
                        .add_sized([ui.available_width(), TOOL_HEIGHT], Button::new(name))
                        .clicked()
                    {
                        clicked = Some(tap);
                    }
                }
            });
        }
        clicked
    }
}

fn pad_height(ui: &Ui) -> f32 {
    PAD_SHARE * ui.ctx().content_rect().height()
}

fn key_columns(shape: Shape) -> usize {
    if shape.has_boxes() { shape.box_columns().clamp(2, 6) } else { shape.size().isqrt() + 1 }
}

/// Returns the colour that was clicked.
fn colours(ui: &mut Ui, chosen: Option<u8>, in_a_row: usize, height: f32) -> Option<u8> {
    let (palette, mut clicked) = (Palette::of(ui), None);
    for row in Vec::from_iter(0..COLOURS.len() as u8).chunks(in_a_row) {
        ui.columns(in_a_row, |columns| {
            for (ui, &colour) in columns.iter_mut().zip(row) {
                let (name, ground) =
                    (COLOURS[usize::from(colour)], palette.colours[usize::from(colour)]);
                let rim =
                    if chosen == Some(colour) { (2.5, palette.text) } else { (1.0, palette.rule) };
                let text =
                    if in_a_row < COLOURS.len() { (colour + 1).to_string() } else { String::new() };
                let button = Button::new(text).fill(ground).stroke(rim);
                let button = ui.add_sized([ui.available_width(), height], button);
                if button.accessible_name(format!("Colour {name}")).clicked() {
                    clicked = Some(colour);
                }
            }
        });
    }
    clicked
}

/// The sets of digits that the selected cell's cage can still hold.
fn combinations(ui: &mut Ui, scene: &Scene<Sudoku>) {
    let (position, cell) = (scene.game.rules.position(), cell_at(scene.selected));
    let Some(cage) = position.layout().cage_at(cell) else { return };
    let (symbols, size) = (position.symbols(), position.layout().shape().size());
    let between = if symbols.label(size as u8).len() > 1 { "+" } else { "" };
    let written =
        |set: &Notes| Vec::from_iter(set.values().map(|it| symbols.label(it))).join(between);
    let sets = position.combinations(cell);
    let mut shown = Vec::from_iter(sets.iter().take(MAX_COMBINATIONS).map(written));
    match sets.len() - shown.len() {
        _ if sets.is_empty() => shown.push("nothing fits".to_owned()),
        0 => {}
        more => shown.push(format!("and {more} more")),
    }
    let cells = counted(cage.cells().len(), "cell");
    ui.label(theme::bold(format!("{} in {cells}: {}", cage.sum(), shown.join(", ")), 15.0));
}

/// Returns the value that was clicked.
fn keys(ui: &mut Ui, scene: &Scene<Sudoku>, pressed: Notes) -> Option<u8> {
    let (game, palette, mut clicked) = (scene.game, Palette::of(ui), None);
    let (size, columns) = (game.shape().size(), key_columns(game.shape()));
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let height = (pad_height(ui) / size.div_ceil(columns) as f32 - GAP)
        .floor()
        .clamp(KEY_HEIGHTS.0, KEY_HEIGHTS.1);
    let mut key = |ui: &mut Ui, value: u8| {
        let left = game.rules.left(value, aids(scene.settings));
        let label = game.symbols().label(value);
        let ink = if left == 0 { palette.rule } else { palette.text };
        let text = theme::bold(&label, (height * 0.5).round()).color(ink);
        let button = Button::new(text).selected(pressed.contains(value));
        let button = ui.add_sized([width, height], button);
        let corner = button.rect.right_bottom() - vec2(4.0, 2.0);
        let font = FontId::proportional(if height < 34.0 { 10.0 } else { 12.0 });
        ui.painter().text(corner, Align2::RIGHT_BOTTOM, left, font, palette.faint);
        if button.accessible_name(format!("Key {label}, {left} left")).clicked() {
            clicked = Some(value);
        }
    };
    for row in (1..=size as u8).collect::<Vec<_>>().chunks(columns) {
        ui.horizontal(|ui| row.iter().for_each(|&value| key(ui, value)));
    }
    clicked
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
            trace::paint(ui.painter(), palette, rect, step, Symbols::Numbers);
            ui.weak(meaning);
            ui.end_row();
        }
    });
}
