//! The pause menu, which hides the board.

use eframe::egui::{Button, Ui};

use super::{card, clock, mute, wide};
use crate::gui::play::screen::Turn;
use crate::gui::play::sitting::Sitting;
use crate::gui::play::{Action, Game, Shared};
use crate::gui::theme;

const WIDTH: f32 = 340.0;

pub fn show<G: Game>(
    ui: &mut Ui,
    sitting: &Sitting<G>,
    shared: &Shared,
    is_new: bool,
    out: &mut Vec<Action<G>>,
) {
    card(ui, "pause", WIDTH, |ui| {
        ui.label(theme::bold("Paused", 30.0));
        let category = sitting.round.puzzle.category();
        ui.weak(format!("{category}, at {}", clock(sitting.milliseconds())));
        ui.add_space(8.0);
        let resume = wide(ui, theme::primary(ui, "Resume"));
        if is_new {
            resume.request_focus();
        }
        out.extend(resume.clicked().then_some(Action::Go(Turn::Resume)));
        for (name, action) in [
            ("Auto-solve", Action::Watch),
            mute(shared.settings.sound()),
            ("Settings", Action::Go(Turn::ToSettings)),
            ("Return to menu", Action::Go(Turn::ToMenu)),
        ] {
            out.extend(wide(ui, Button::new(name)).clicked().then_some(action));
        }
    });
}
