//! The state of a tab's screens, and every change to it. Nothing here knows of a window.

use super::round::Round;
use super::saves::{Change, Saved};
use super::screen::{Screen, Turn};
use super::sitting::Sitting;
use super::watch::Control;
use super::{Game, Shared};
use crate::gui::board::Place;
use crate::gui::message::{Message, Tone};
use crate::gui::settings::{Sound, Switch};
use crate::gui::task::{Task, Wake};
use crate::sudoku::Limit;

pub enum Action<G: Game> {
    Go(Turn),
    /// The size and the difficulty of the next new game.
    Order(Order),
    NewGame,
    /// A saved game, by its stamp.
    Continue(u64),
    Discard(u64),
    Select(Place),
    /// One step of undo.
    Move(G::Move),
    /// Joins the step of the move before it, as the rest of a drag does.
    Extend(G::Move),
    /// Replaces the move before it, as the second digit of a number does.
    Amend(G::Move),
    Undo,
    Redo,
    Clear,
    Check,
    Hint,
    Watch,
    Control(Control),
    StopWatching,
    Switch(&'static Switch, bool),
    Sound(Sound),
    NextTrack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub size: usize,
    /// Its position among the size's difficulties. Beyond them, it means the hardest.
    pub level: usize,
}

impl Order {
    pub fn difficulty<G: Game>(self) -> &'static str {
        G::difficulties(self.size).into_iter().take(self.level + 1).next_back().unwrap_or_default()
    }
}

pub struct Play<G: Game> {
    pub screen: Screen,
    pub order: Order,
    /// There is one exactly while the screen has a game.
    pub sitting: Option<Sitting<G>>,
    /// Why a game could not be started.
    pub trouble: Option<Message>,
    /// The seed of the puzzle that is being made.
    dealing: Option<u64>,
    dealer: Task<u64, G>,
    wake: Wake,
}

impl<G: Game> Play<G> {
    pub fn new(wake: &Wake, screen: Screen) -> Self {
        let (order, dealer) = (Order { size: G::USUAL_SIZE, level: 0 }, Task::new(wake));
        let wake = wake.clone();
        Self { screen, order, sitting: None, trouble: None, dealing: None, dealer, wake }
    }

    pub fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn apply(&mut self, action: Action<G>, shared: &mut Shared) {
        match action {
            Action::Go(turn) => _ = self.go(turn, shared),
            Action::Order(order) => (self.order, self.dealing) = (order, None),
            Action::NewGame => {
                self.go(Turn::ToMenu, shared);
                (self.dealing, self.trouble) = (Some(fastrand::u64(..)), None);
            }
            Action::Continue(stamp) => self.restore(stamp, shared),
            Action::Discard(stamp) => shared.saves.change(G::KIND, Change::Remove(stamp)),
            Action::Switch(switch, is_on) => shared.settings.switch(switch, is_on),
            Action::Sound(sound) => shared.settings.set_sound(sound),
            Action::NextTrack => shared.music.next_track(),
            action => {
                if matches!(action, Action::Watch) {
                    self.go(Turn::Resume, shared);
                }
                if let Some(sitting) = self.sitting.as_mut().filter(|_| self.screen == Screen::Game)
                {
                    sitting.apply(action, shared);
                }
            }
        }
    }

    /// Lets time pass, and takes what was done in the background.
    pub fn catch_up(&mut self, seconds: f64, shared: &mut Shared) {
        self.deal(shared);
        if let Some(sitting) = &mut self.sitting {
            sitting.catch_up(if self.screen == Screen::Game { seconds } else { 0.0 }, shared);
        }
    }

    pub fn start(&mut self, puzzle: G, marks: Vec<G::Mark>, shared: &mut Shared) {
        self.sit_down(Round::new(puzzle, marks), None, shared);
    }

    /// Says whether there was such a way.
    fn go(&mut self, turn: Turn, shared: &mut Shared) -> bool {
        let Some(screen) = self.screen.after(turn) else { return false };
        (self.screen, self.dealing, self.trouble) = (screen, None, None);
        if let Some(sitting) = &mut self.sitting {
            sitting.save(shared);
        }
        self.sitting.take_if(|_| !screen.has_game());
        if screen == Screen::Menu {
            shared.saves.look_again();
        }
        true
    }

    fn sit_down(&mut self, round: Round<G>, saved: Option<&Saved>, shared: &mut Shared) {
        if self.go(Turn::Start, shared) {
            self.sitting = Some(Sitting::new(&self.wake, round, saved, shared));
        }
    }

    fn restore(&mut self, stamp: u64, shared: &mut Shared) {
        let games = shared.saves.games(G::KIND);
        let Some(saved) = games.iter().find(|it| it.stamp == stamp).cloned() else { return };
        match Round::restored(&saved.round) {
            Some(round) => self.sit_down(round, Some(&saved), shared),
            None => shared.saves.change(G::KIND, Change::SetAside(stamp)),
        }
    }

    fn deal(&mut self, shared: &mut Shared) {
        let Some(seed) = self.dealing else { return self.dealer.cancel() };
        let (size, difficulty) = (self.order.size, self.order.difficulty::<G>());
        let work = move |limit: &Limit| G::generate(size, difficulty, seed, limit);
        let Some(done) = self.dealer.want(seed, || work) else { return };
        self.dealing = None;
        match done {
            Ok(puzzle) => self.start(puzzle, Vec::new(), shared),
            Err(sentence) => self.trouble = Some(Message::new(Tone::Bad, sentence)),
        }
    }
}
