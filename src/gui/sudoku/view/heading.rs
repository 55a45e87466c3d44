//! The row that names what is open, and picks one of its pages and grids.

use eframe::egui::{Button, DragValue, Key, Label, Ui};

use crate::gui::sudoku::Requests;
use crate::gui::sudoku::state::{Action, Desk, Edit, Progress, Work};
use crate::gui::theme::shortcut;
use crate::gui::theme::{self, Palette};

/// A longer name is cut, to leave room for the pickers.
const NAME_WIDTH: f32 = 260.0;

pub fn show(ui: &mut Ui, desk: &Desk, work: &Work, out: &mut Requests) {
    ui.horizontal(|ui| {
        if work.source.sheet_count() > 1 || work.item().is_some() {
            pages(ui, work, out);
            ui.add_space(12.0);
        }
        if let Some(progress) = desk.progress(work.page) {
            review(ui, desk, progress, out);
            ui.add_space(12.0);
        }
        ui.scope(|ui| {
            ui.set_max_width(NAME_WIDTH.min(ui.available_width()));
            ui.add(Label::new(theme::bold(work.title(), 15.0)).truncate());
        });
        let palette = Palette::of(ui);
        match desk.progress(work.page) {
            Some(Progress::Changed) => _ = ui.colored_label(palette.unsure, "changed, not saved"),
            Some(Progress::Saved) => _ = ui.colored_label(palette.answer, "saved"),
            _ => {}
        }
        if let Some(sheet) = work.sheet().filter(|sheet| sheet.grids.len() > 1) {
            ui.add_space(12.0);
            ui.label("Grid");
            for index in 0..sheet.grids.len() {
                let button = Button::new((index + 1).to_string()).selected(index == sheet.chosen);
                if ui.add(button).accessible_name(format!("Grid {}", index + 1)).clicked() {
                    out.act(Action::Grid(index));
                }
            }
        }
    });
}

fn pages(ui: &mut Ui, work: &Work, out: &mut Requests) {
    let (count, mut page) = (work.source.sheet_count(), work.page);
    let noun = work.source.sheet_noun();
    let label = ui.label(noun);
    let step = |ui: &mut Ui, sign: &str, way: &str, is_possible: bool| {
        let button = ui.add_enabled(is_possible, Button::new(sign));
        button.accessible_name(format!("{way} {}", noun.to_lowercase())).clicked()
    };
    page -= usize::from(step(ui, "<", "Previous", page > 1));
    let number = DragValue::new(&mut page).range(1..=count).update_while_editing(false);
    ui.add(number).labelled_by(label.id);
    page += usize::from(step(ui, ">", "Next", page < count));
    ui.label(format!("of {count}"));
    if page != work.page {
        out.act(Action::Page(page));
    }
}

fn review(ui: &mut Ui, desk: &Desk, progress: Progress, out: &mut Requests) {
    let reading = desk.grid().map(|grid| &grid.reading);
    let has_doubts = reading.is_some_and(|reading| !reading.doubtful.is_empty());
    let has_clues = reading.is_some_and(|reading| reading.givens.filled().next().is_some());
    let agree = ui.add_enabled(has_doubts, Button::new("Agree with all"));
    if agree.on_hover_text("Every doubtful cell was read rightly").clicked() {
        out.act(Action::Edit(Edit::ConfirmAll));
    }
    let save = theme::primary(ui, "Save and next");
    let save = ui.add_enabled(has_clues && progress != Progress::Saved, save);
    let tip = format!("Update the results, overlays and report ({})", shortcut(ui.ctx(), Key::S));
    if save.on_hover_text(tip).clicked() {
        out.act(Action::Store);
    }
    ui.weak(format!("{} saved", desk.results_that_are(Progress::Saved).len()));
}
