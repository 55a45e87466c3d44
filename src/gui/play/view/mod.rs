//! Draws the screens of a tab, and turns keys and clicks into actions. Here is what they share.

pub mod game;
pub mod input;
pub mod menu;
pub mod pause;
pub mod settings;
mod solver;

use eframe::egui::{
    Button, CentralPanel, Frame, Key, Label, Response, RichText, ScrollArea, Ui, Widget,
};

use super::screen::{Screen, Turn};
use super::state::Play;
use super::{Action, Game, Shared};
use crate::gui::settings::Sound;
use crate::gui::theme::{Palette, shortcut};

const BUTTON_HEIGHT: f32 = 38.0;

/// The buttons beside the tabs.
pub fn toolbar<G: Game>(ui: &mut Ui, play: &Play<G>, out: &mut Vec<Action<G>>) {
    let sitting = play.sitting.as_ref().filter(|_| play.screen == Screen::Game);
    if play.screen == Screen::Desk || sitting.is_some_and(|sitting| sitting.is_finished) {
        out.extend(ui.button("Menu").clicked().then_some(Action::Go(Turn::ToMenu)));
    }
    let Some(sitting) = sitting.filter(|sitting| !sitting.is_finished) else { return };
    out.extend(
        ui.button("Pause").on_hover_text("Esc").clicked().then_some(Action::Go(Turn::Pause)),
    );
    ui.separator();
    let history = sitting.round.history();
    let tip = |text: &str, key| format!("{text} ({})", shortcut(ui.ctx(), key));
    for (name, is_possible, tip, action) in [
        ("Undo", history.can_undo(), tip("Take back a move", Key::Z), Action::Undo),
        ("Redo", history.can_redo(), tip("Make it again", Key::Y), Action::Redo),
        ("Hint", sitting.hint.is_none(), tip("Explain the next step", Key::I), Action::Hint),
        ("Check", true, tip("Mark what is wrong", Key::K), Action::Check),
        ("Clear", true, "Rub out everything but the clues".to_owned(), Action::Clear),
    ] {
        let button = ui.add_enabled(is_possible && sitting.is_in_play(), Button::new(name));
        out.extend(button.on_hover_text(tip).clicked().then_some(action));
    }
}

/// Fills the window with a card near its middle.
fn card(ui: &mut Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (palette, id) = (Palette::of(ui), ui.scope_id().with(name));
    let frame = Frame::new().fill(palette.bar).stroke((1.0, palette.rule)).corner_radius(14);
    let height_before = ui.data(|data| data.get_temp::<f32>(id));
    let above = (ui.available_height() - height_before.unwrap_or(0.0)).max(0.0) * 0.4;
    let placed = |ui: &mut Ui| {
        ui.add_space(above);
        let centred = ui.vertical_centered(|ui| {
            ui.set_max_width(width);
            frame.inner_margin(24).show(ui, |ui| ui.vertical(contents)).response.rect.height()
        });
        centred.inner.round()
    };
    let ground = CentralPanel::default().frame(Frame::new().fill(palette.window));
    let scrolled = |ui: &mut Ui| ScrollArea::vertical().id_salt(name).show(ui, placed).inner;
    let height = ground.show(ui, scrolled).inner;
    if height_before != Some(height) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("a card has a new height");
        ui.ctx().request_repaint();
    }
}

/// A button across the whole width.
fn wide(ui: &mut Ui, button: impl Widget) -> Response {
    ui.add_sized([ui.available_width(), BUTTON_HEIGHT], button)
}

/// Sizes the sliders that follow, and gives their rails a colour that shows.
fn dress_sliders(ui: &mut Ui, width: f32) {
    let palette = Palette::of(ui);
    ui.spacing_mut().slider_width = width;
    ui.visuals_mut().widgets.inactive.bg_fill = palette.rule;
    ui.visuals_mut().selection.bg_fill = palette.accent;
}

fn mute<G: Game>(sound: &Sound) -> (&'static str, Action<G>) {
    let action = Action::Sound(Sound { muted: !sound.muted, ..sound.clone() });
    (if sound.muted { "Unmute" } else { "Mute" }, action)
}

/// The track that is playing, and its buttons.
fn music<G: Game>(ui: &mut Ui, shared: &Shared, out: &mut Vec<Action<G>>) {
    let Some(title) = shared.music.title() else { return };
    ui.horizontal(|ui| {
        let (name, action) = mute(shared.settings.sound());
        out.extend(ui.button(name).clicked().then_some(action));
        let next = ui.button("Next").accessible_name("Next track");
        out.extend(next.clicked().then_some(Action::NextTrack));
        ui.add(Label::new(RichText::new(title).weak()).truncate());
    });
}

/// As in 4:07 and 1:04:07.
fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
