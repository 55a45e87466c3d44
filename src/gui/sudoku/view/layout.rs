//! Lays out the desk: the photo, the grid, and the selected cell or the hint side by side, between
//! a row that says what is open and one that says where things stand.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Popup, ScrollArea, Ui, UiBuilder, vec2};

use super::footer::Footer;
use super::inspector::{self, Inspector};
use super::photo::PhotoPane;
use super::{heading, welcome};
use crate::gui::board::{BoardWidget, SMALLEST_CELL, Touch, cell_at};
use crate::gui::settings::Settings;
use crate::gui::sudoku::grid::{Looks, is_on_sum, key_to_part};
use crate::gui::sudoku::request::{Requests, grid_id};
use crate::gui::sudoku::state::{Action, Desk, Mode, Redraw, Stroke, Work};
use crate::gui::task::Wake;
use crate::interpret::Detail;
use crate::sudoku::{Cell, Rule};

/// The grid takes at most this share of the width that it divides with the photo. A killer's
/// sums need more.
const GRID_SHARE: f32 = 0.52;
const KILLER_SHARE: f32 = 0.62;
/// In points. A hint's drawing comes first, and the photo stays only if this much is left for it.
const HINT_WIDTH: f32 = 300.0;
const LEAST_PHOTO_WIDTH: f32 = 290.0;

pub struct View {
    photo: PhotoPane,
    inspector: Inspector,
    footer: Footer,
    /// What the grid showed when it last took the keyboard.
    focused_on: Option<u64>,
    /// The cells of a cage or region that is being drawn.
    swept: Vec<Cell>,
}

impl View {
    pub fn new(wake: &Wake) -> Self {
        let (inspector, footer) = Default::default();
        Self { photo: PhotoPane::new(wake), inspector, footer, focused_on: None, swept: Vec::new() }
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.photo.is_busy()
    }

    /// Gives the keyboard back to the grid.
    pub fn return_to_grid(&mut self) {
        self.focused_on = None;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, settings: &Settings, out: &mut Requests) {
        // The keyboard meets the widgets in the order of drawing, so the footer comes last.
        let whole = ui.available_rect_before_wrap();
        let (body, foot) = whole.split_top_bottom_at_y(whole.max.y - self.footer.height(desk));
        let mut inside = ui.new_child(UiBuilder::new().max_rect(body));
        let frame =
            Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(12, 8));
        CentralPanel::default().frame(frame).show(&mut inside, |ui| match desk.work() {
            Some(work) => self.workbench(ui, desk, work, out),
            None => {
                self.photo.rest();
                welcome::show(ui, settings, out)
            }
        });
        self.footer.show(ui, foot, desk, out);
        welcome::drop_hint(ui);
    }

    fn workbench(&mut self, ui: &mut Ui, desk: &Desk, work: &Work, out: &mut Requests) {
        heading::show(ui, desk, work, out);
        let Some(mut looks) = desk.looks() else {
            // The grid is away while a page is read, and egui would drop its focus.
            if ui.memory(|memory| memory.focused().is_none_or(|id| id == grid_id())) {
                self.return_to_grid();
            }
            return self.photo.rest();
        };
        let side_width = if desk.hint().is_some() { HINT_WIDTH } else { inspector::WIDTH };
        let room = ui.available_size() - vec2(side_width, 0.0);
        let square = room.y.max(BoardWidget::least_width(looks.shape.size()));
        let has_photo = work.grid().is_some_and(|grid| grid.mesh().is_some())
            && (desk.hint().is_none() || room.x - square >= LEAST_PHOTO_WIDTH);
        let is_killer = work.grid().is_some_and(|grid| grid.position().layout().has(Rule::Killer));
        let own_share = if is_killer { KILLER_SHARE } else { GRID_SHARE };
        let share = if has_photo && desk.hint().is_none() { own_share } else { 1.0 };
        let grid_width = square.min(room.x * share);
        let column = |name: &str, width: f32| {
            Panel::left(name)
                .exact_size(width)
                .resizable(false)
                .show_separator_line(false)
                .frame(Frame::new())
        };
        if has_photo {
            column("photo", room.x - grid_width)
                .show(ui, |ui| self.photo.show(ui, desk, work, out));
        } else {
            self.photo.rest();
            // There is room for a hint already, so the grid stays where it is when one comes.
            let spare = room.x + side_width - HINT_WIDTH - grid_width;
            column("margin", spare.max(0.0) / 2.0).show(ui, |_| {});
        }
        column("grid", grid_width).show(ui, |ui| self.grid(ui, work, &mut looks, out));
        column("cell", side_width).show(ui, |ui| match desk.hint() {
            Some(hint) => {
                let margin = Frame::new().inner_margin(Margin { left: 8, ..Margin::ZERO });
                let card = |ui: &mut Ui| margin.show(ui, |ui| hint.card(ui, key_to_part)).inner;
                let asked = ScrollArea::vertical().id_salt("hint").show(ui, card).inner;
                asked.into_iter().for_each(|ask| out.act(Action::Hint(ask)));
            }
            None => self.inspector.show(ui, desk, work, &looks, out),
        });

        // After a click on a button, the arrows and Tab should still work on the grid.
        let is_new = self.focused_on.replace(work.id) != Some(work.id);
        let is_clicked = ui.input(|input| input.pointer.any_released());
        let is_free = ui.memory(|it| it.focused().is_none()) && !Popup::is_any_open(ui.ctx());
        if is_new || (is_clicked && is_free) {
            ui.memory_mut(|memory| memory.request_focus(grid_id()));
        }
    }

    fn grid(&mut self, ui: &mut Ui, work: &Work, looks: &mut Looks, out: &mut Requests) {
        let group = if let Mode::Drawing(group) = work.mode { Some(group) } else { None };
        let shape = looks.shape;
        for cell in self.swept.drain(..).filter(|&cell| shape.contains(cell)) {
            (looks.at(cell).is_gathered, looks.selected) = (true, None);
        }
        let (keeps_tab, is_swept) = (work.other_doubt(true).is_some(), group.is_some());
        let board = BoardWidget { keeps_tab, is_swept, ..looks.board(grid_id()) };
        let Some(touch) = board.touch(ui, looks, SMALLEST_CELL) else { return };
        let has_sum = |cell| {
            let cage = work.grid().and_then(|grid| grid.position().layout().cage_at(cell));
            cage.is_some_and(|cage| cage.cells()[0] == cell)
        };
        out.act(match (touch, group) {
            (Touch::Sweep(places, true), Some(group)) => {
                Action::Redraw(Redraw::Enclose(group, places.into_iter().map(cell_at).collect()))
            }
            (Touch::Sweep(places, _), _) => {
                return self.swept.extend(places.into_iter().map(cell_at));
            }
            (Touch::Click(place, _), Some(group)) if ui.input(|input| input.modifiers.shift) => {
                Action::Redraw(Redraw::Extend(group, cell_at(place)))
            }
            (Touch::Click(place, within), None) if is_on_sum(within) && has_sum(cell_at(place)) => {
                Action::Stroke(Stroke::SelectDetail(Detail::Sum(cell_at(place))))
            }
            (Touch::Click(place, _), _) => Action::Stroke(Stroke::Select(cell_at(place))),
        });
    }
}
