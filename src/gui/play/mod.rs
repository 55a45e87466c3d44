//! A tab for any kind of puzzle. The screens, undo, the timer, best times, saving, the controls
//! of the solver and the music are here, once. A kind brings what `game` asks for.

mod game;
mod round;
mod saves;
mod screen;
mod sitting;
mod state;
mod view;
mod watch;

use std::time::Duration;

use eframe::egui::{Context, Key, Ui};

use super::chooser::{Chooser, Dialogs};
use super::music::Music;
use super::settings::{Settings, Sound};
use super::shell::Tab;
use super::task;
pub use game::{Desk, Game, Hint, Press, Scene, Search, Table, board_id};
#[cfg(test)]
pub use round::Round;
pub use saves::Saves;
pub use screen::Screen;
use screen::Turn;
pub use state::Action;
use state::Play;

/// A running game is drawn every second. A gap of more seconds than this means that the window
/// was hidden or the computer asleep, and the rest of it does not count.
const LONGEST_FRAME: f64 = 3.0;

/// What all tabs have in common.
pub struct Shared {
    pub settings: Settings,
    pub saves: Saves,
    pub music: Music,
}

pub struct GameTab<D: Desk> {
    play: Play<D::Game>,
    desk: D,
    /// Asks for the folder of music.
    chooser: Chooser<()>,
    /// What the last frame's clicks asked for.
    actions: Vec<Action<D::Game>>,
    /// The screen that was last drawn, and when.
    shown: Option<Screen>,
    time: f64,
}

impl<D: Desk> GameTab<D> {
    /// `first` is the menu or the desk.
    pub fn new(context: &Context, dialogs: Dialogs, desk: D, first: Screen) -> Self {
        let wake = task::waking(context);
        let (play, chooser) = (Play::new(&wake, first), Chooser::new(&wake, dialogs));
        Self { play, desk, chooser, actions: Vec::new(), shown: None, time: 0.0 }
    }

    /// Asks for a frame when the timer or the search next changes.
    fn schedule(&self, context: &Context) {
        let wait = match self.play.sitting.as_ref().filter(|_| self.play.screen == Screen::Game) {
            _ if !self.actions.is_empty() => Some(0.0),
            Some(sitting) => match &sitting.watch {
                Some(watch) => watch.next_step_in(),
                None => sitting.is_in_play().then(|| 1.0 - sitting.seconds.fract()),
            },
            None => None,
        };
        if let Some(seconds) = wait {
            context.request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }
}

impl<D: Desk> Tab for GameTab<D> {
    fn title(&self) -> &'static str {
        D::Game::TITLE
    }

    fn subject(&self) -> Option<String> {
        match &self.play.sitting {
            _ if self.play.screen == Screen::Desk => self.desk.subject(),
            Some(sitting) => Some(format!("{} {}", self.title(), sitting.round.puzzle.category())),
            None => None,
        }
    }

    fn has_game(&self) -> bool {
        self.play.screen.has_game()
    }

    fn update(&mut self, context: &Context, shared: &mut Shared) {
        let now = context.input(|input| input.time);
        let passed = (now - std::mem::replace(&mut self.time, now)).clamp(0.0, LONGEST_FRAME);
        self.play.catch_up(passed, shared);
        self.actions.drain(..).for_each(|action| self.play.apply(action, shared));
        if !self.chooser.is_open() {
            view::input::read(context, &mut self.play, shared);
        }
        if self.play.screen == Screen::Desk {
            self.desk.update(context, &mut shared.settings);
            if let Some((puzzle, marks)) = self.desk.take_game() {
                self.play.start(puzzle, marks, shared);
            }
        }
        self.play.catch_up(0.0, shared);
    }

    fn toolbar(&mut self, ui: &mut Ui, shared: &Shared) {
        view::toolbar(ui, &self.play, &mut self.actions);
        if self.play.screen == Screen::Desk {
            self.desk.toolbar(ui, &shared.settings);
        }
    }

    fn show(&mut self, ui: &mut Ui, shared: &Shared) {
        let (play, out) = (&mut self.play, &mut self.actions);
        // Esc takes the keyboard from every widget, just as a new screen does.
        let is_new = self.shown.replace(play.screen) != Some(play.screen)
            || ui.input(|input| input.key_pressed(Key::Escape));
        match (play.screen, &mut play.sitting) {
            (Screen::Desk, _) => self.desk.show(ui, &shared.settings),
            (Screen::Game, Some(sitting)) => view::game::show(ui, sitting, shared, is_new, out),
            (Screen::Pause, Some(sitting)) => view::pause::show(ui, sitting, shared, is_new, out),
            (Screen::Settings { .. }, _) => {
                view::settings::show(ui, shared, &mut self.chooser, out)
            }
            _ => view::menu::show(ui, play, shared, D::ENTRANCE, is_new, out),
        }
        if let Some(((), folder)) = self.chooser.show(ui.ctx()) {
            let folder = std::path::absolute(folder).ok();
            out.push(Action::Sound(Sound { folder, ..shared.settings.sound().clone() }));
        }
        self.schedule(ui.ctx());
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.actions.drain(..).for_each(|action| self.play.apply(action, shared));
        self.play.apply(Action::Go(Turn::Pause), shared);
        self.play.sitting.iter_mut().for_each(|sitting| sitting.save(shared));
        self.shown = None;
    }

    fn may_close(&mut self, shared: &mut Shared) -> bool {
        let may_close = self.desk.may_close();
        if !may_close {
            self.play.apply(Action::Go(Turn::ToDesk), shared);
        }
        may_close
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        let sitting = self.play.sitting.as_ref();
        let watch = sitting.and_then(|sitting| sitting.watch.as_ref());
        (self.play.screen == Screen::Desk && self.desk.is_busy())
            || self.play.is_dealing()
            || !self.actions.is_empty()
            || sitting.is_some_and(|sitting| sitting.wants_hint)
            || watch.is_some_and(|watch| matches!(watch.pace, watch::Pace::Skipping(_)))
    }
}
