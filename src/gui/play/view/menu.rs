//! The main menu: the games to go on with, a new one, and the ways to the desk and the settings.

use eframe::egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui};

use super::parts::{card, clock, wide};
use super::sketch::Sketch;
use crate::gui::message::{Message, Tone, capitalised};
use crate::gui::play::action::{Action, Order};
use crate::gui::play::game::Game;
use crate::gui::play::saves::Saved;
use crate::gui::play::screen::Turn;
use crate::gui::play::shared::Shared;
use crate::gui::play::state::Play;
use crate::gui::play::table::Table;
use crate::gui::theme;

const WIDTH: f32 = 580.0;
/// The list of earlier games has the window's height less the rest of the menu's, within bounds.
const REST_HEIGHT: f32 = 470.0;
const LIST_HEIGHTS: (f32, f32) = (40.0, 250.0);
/// The sides of the latest game's picture and of an earlier one's, in points.
const LATEST_SKETCH: f32 = 54.0;
const ROW_SKETCH: f32 = 36.0;
const DISCARD_WIDTH: f32 = 100.0;

/// `ways` lead to the other screens.
pub fn show<G: Game, T: Table<Game = G>>(
    ui: &mut Ui,
    play: &Play<T>,
    shared: &Shared,
    ways: &[(&str, Turn)],
    is_new: bool,
    out: &mut Vec<Action<G>>,
) {
    let games = shared.saves.games(G::KIND);
    let list_height = (ui.available_height() - REST_HEIGHT).clamp(LIST_HEIGHTS.0, LIST_HEIGHTS.1);
    card(ui, "menu", WIDTH, |ui| {
        ui.label(theme::bold(G::TITLE, 30.0));
        if let [latest, earlier @ ..] = games {
            let button = ui.horizontal(|ui| {
                let words = sketched::<G>(ui, latest, LATEST_SKETCH);
                let button = ui.vertical(|ui| {
                    ui.set_max_width(ui.available_width() - DISCARD_WIDTH);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    let button = wide(ui, theme::primary(ui, &format!("Continue {words}")));
                    origin(ui, latest);
                    button
                });
                discard(ui, latest, "Discard the latest", out);
                button
            });
            let button = button.inner.inner.accessible_name("Continue");
            if is_new {
                button.request_focus();
            }
            out.extend(button.clicked().then_some(Action::Continue(latest.stamp)));
            if !earlier.is_empty() {
                let area = ScrollArea::vertical().max_height(list_height);
                let rows = |ui: &mut Ui| earlier.iter().for_each(|game| row(ui, game, out));
                area.min_scrolled_height(list_height).show(ui, rows);
            }
            ui.add_space(8.0);
        }
        ui.weak(G::VARIANTS[play.order.variant].rules);
        order::<G>(ui, play.order, out);
        let new =
            if games.is_empty() { theme::primary(ui, "New game") } else { Button::new("New game") };
        let new = wide(ui, new);
        if is_new && games.is_empty() {
            new.request_focus();
        }
        out.extend(new.clicked().then_some(Action::NewGame));
        remark(play, shared).show(ui);
        ui.columns(ways.len(), |columns| {
            for (ui, &(name, turn)) in columns.iter_mut().zip(ways) {
                out.extend(wide(ui, Button::new(name)).clicked().then_some(Action::Go(turn)));
            }
        });
    });
}

/// Shows a game's picture, and returns the words to go beside it.
fn sketched<G: Game>(ui: &mut Ui, game: &Saved, side: f32) -> String {
    let sketch = Sketch::of::<G>(ui, game);
    sketch.show(ui, side);
    format!(
        "{}, at {}, {}% filled",
        game.category,
        clock(game.milliseconds),
        sketch.percent_filled()
    )
}

fn origin(ui: &mut Ui, game: &Saved) {
    if let Some(origin) = &game.origin {
        ui.add(Label::new(RichText::new(origin.words()).small().weak()).truncate());
    }
}

fn row<G: Game>(ui: &mut Ui, game: &Saved, out: &mut Vec<Action<G>>) {
    ui.horizontal(|ui| {
        let words = sketched::<G>(ui, game, ROW_SKETCH);
        ui.vertical(|ui| {
            ui.set_max_width(ui.available_width() - DISCARD_WIDTH);
            ui.spacing_mut().item_spacing.y = 2.0;
            let link = ui.link(format!("Or {words}"));
            out.extend(link.clicked().then_some(Action::Continue(game.stamp)));
            origin(ui, game);
        });
        discard(ui, game, "Discard", out);
    });
}

/// `name` is for screen readers.
fn discard<G: Game>(ui: &mut Ui, game: &Saved, name: &str, out: &mut Vec<Action<G>>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let menu = ui.menu_button("Discard", |ui| {
            if ui.button("Discard it for good").clicked() {
                out.push(Action::Discard(game.stamp));
                ui.close();
            }
        });
        menu.response.accessible_name(name);
    });
}

fn order<G: Game>(ui: &mut Ui, order: Order, out: &mut Vec<Action<G>>) {
    let wish = order.wish::<G>();
    if G::VARIANTS.len() > 1 {
        let variants = G::VARIANTS.iter().enumerate().map(|(variant, it)| {
            let name = if it.name.is_empty() { "classic" } else { it.name };
            (capitalised(name), Order { variant, ..order })
        });
        choices(ui, variants.collect(), |other| other.variant == order.variant, out);
    }
    let sizes = G::VARIANTS[order.variant].sizes.iter();
    let sizes = sizes.map(|&size| (format!("{size}x{size}"), Order { size, ..order }));
    choices(ui, sizes.collect(), |other| other.size == wish.size, out);
    let levels = G::difficulties(wish.size).into_iter().enumerate();
    let levels = levels.map(|(level, name)| (capitalised(name), Order { level, ..order }));
    choices(ui, levels.collect(), |other| other.wish::<G>().difficulty == wish.difficulty, out);
}

/// A row of equal buttons, of which one is chosen.
fn choices<G: Game>(
    ui: &mut Ui,
    choices: Vec<(String, Order)>,
    is_chosen: impl Fn(Order) -> bool,
    out: &mut Vec<Action<G>>,
) {
    ui.columns(choices.len(), |columns| {
        for (ui, (name, order)) in columns.iter_mut().zip(choices) {
            ui.spacing_mut().button_padding.x = 2.0;
            let button = Button::new(name).selected(is_chosen(order));
            let button = ui.add_sized([ui.available_width(), 30.0], button);
            out.extend(button.clicked().then_some(Action::Order(order)));
        }
    });
}

fn remark<G: Game, T: Table<Game = G>>(play: &Play<T>, shared: &Shared) -> Message {
    let wish = play.order.wish::<G>();
    let category = format!("{0}x{0} {1}", wish.size, wish.kind());
    let times: Vec<_> =
        shared.saves.best_times(G::KIND, &category).iter().map(|&time| clock(time)).collect();
    let text = match &play.trouble {
        Some(trouble) => return Message::of(Tone::Bad, trouble),
        None if play.is_dealing() => format!("Making a {category} puzzle… Esc stops."),
        None if times.is_empty() => format!("No best time yet for {category}."),
        None => format!("Best times for {category}: {}", times.join(", ")),
    };
    Message::new(Tone::Working, text)
}
