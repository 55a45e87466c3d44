//! Draws the Sudoku desk: the photo, the grid and the selected cell side by side, between a row
//! that says what is open and one that says where things stand. It only reads the state.

mod camera;
mod canvas;
pub mod cell;
mod corners;
mod footer;
mod heading;
pub mod input;
mod inspector;
mod photo;
pub mod toolbar;
mod welcome;

use eframe::egui::{CentralPanel, Frame, Id, Margin, Panel, Popup, Ui, UiBuilder, vec2};

use super::Requests;
use super::state::{Action, Desk, Edit, Work};
use crate::gui::board::BoardWidget;
use crate::gui::settings::Settings;
use crate::gui::task::Wake;
use crate::sudoku::Cell;
use footer::Footer;
use inspector::Inspector;
use photo::PhotoPane;

/// The grid takes at most this share of the width that it divides with the photo.
const GRID_SHARE: f32 = 0.52;

fn grid_id() -> Id {
    Id::unique("sudoku grid")
}

pub struct View {
    photo: PhotoPane,
    inspector: Inspector,
    footer: Footer,
    /// What the grid showed when it last took the keyboard.
    focused_on: Option<u64>,
}

impl View {
    pub fn new(wake: &Wake) -> Self {
        let (inspector, footer) = Default::default();
        Self { photo: PhotoPane::new(wake), inspector, footer, focused_on: None }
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
        let Some(looks) = desk.looks() else {
            // The grid is away while a page is read, and egui would drop its focus.
            if ui.memory(|memory| memory.focused().is_none_or(|id| id == grid_id())) {
                self.return_to_grid();
            }
            return self.photo.rest();
        };
        let room = ui.available_size() - vec2(inspector::WIDTH, 0.0);
        let has_photo = work.grid().is_some_and(|grid| grid.mesh().is_some());
        let square = room.y.max(BoardWidget::least_width(looks.shape.size()));
        let grid_width = square.min(room.x * if has_photo { GRID_SHARE } else { 1.0 });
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
            column("margin", (room.x - grid_width) / 2.0).show(ui, |_| {});
        }
        let board = BoardWidget {
            id: grid_id(),
            size: [looks.shape.size(); 2],
            blocks: [looks.shape.box_rows(), looks.shape.box_columns()],
            selected: [work.selected.row(), work.selected.column()],
            keeps_tab: work.other_doubt(true).is_some(),
        };
        let clicked = column("grid", grid_width).show(ui, |ui| board.show(ui, &looks)).inner;
        if let Some([row, column]) = clicked {
            out.act(Action::Edit(Edit::Select(Cell::new(row, column))));
        }
        column("cell", inspector::WIDTH)
            .show(ui, |ui| self.inspector.show(ui, desk, work, &looks, out));

        // After a click on a button, the arrows and Tab should still work on the grid.
        let is_new = self.focused_on.replace(work.id) != Some(work.id);
        let is_clicked = ui.input(|input| input.pointer.any_released());
        let is_free = ui.memory(|it| it.focused().is_none()) && !Popup::is_any_open(ui.ctx());
        if is_new || (is_clicked && is_free) {
            ui.memory_mut(|memory| memory.request_focus(grid_id()));
        }
    }
}
