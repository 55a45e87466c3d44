//! A game while it is open: its round and timer, and what is never saved, such as a hint,
//! a check or a search being watched. It saves itself after every change.

use super::round::Round;
use super::saves::{Change, Saved};
use super::watch::Watch;
use super::{Action, Game, Hint, Scene, Shared};
use crate::gui::message::{Message, Tone, counted};
use crate::gui::settings::Settings;
use crate::gui::task::{Task, Wake};
use crate::sudoku::Limit;

/// With no move made, the timer and the music are saved this often, in seconds.
const SAVE_EVERY: f64 = 15.0;

pub struct Sitting<G: Game> {
    pub round: Round<G>,
    pub table: G::Table,
    pub seconds: f64,
    pub is_finished: bool,
    pub message: Option<Message>,
    pub hint: Option<Hint<G>>,
    pub watch: Option<Watch<G::Search>>,
    mistakes: Vec<usize>,
    pub wants_hint: bool,
    hinter: Task<(), Hint<G>>,
    /// Names what this window last saved or loaded.
    stamp: Option<u64>,
    /// On the timer. `None` if there has been a change since.
    saved_at: Option<f64>,
}

impl<G: Game> Sitting<G> {
    pub fn new(wake: &Wake, round: Round<G>, saved: Option<&Saved>, shared: &mut Shared) -> Self {
        if let Some(cue) = saved.and_then(|saved| saved.music.clone()) {
            shared.music.go_to(cue);
        }
        let mut sitting = Self {
            round,
            table: G::Table::default(),
            seconds: saved.map_or(0.0, |saved| saved.milliseconds as f64 / 1000.0),
            is_finished: false,
            message: None,
            hint: None,
            watch: None,
            mistakes: Vec::new(),
            wants_hint: false,
            hinter: Task::new(wake),
            stamp: saved.map(|saved| saved.stamp),
            saved_at: None,
        };
        sitting.settle(None, shared);
        sitting
    }

    /// The table, and what it is to draw.
    pub fn scene<'a>(&'a mut self, settings: &'a Settings) -> (&'a mut G::Table, Scene<'a, G>) {
        let scene = Scene {
            game: &self.round.puzzle,
            marks: self.round.marks(),
            selected: self.round.selected,
            mistakes: &self.mistakes,
            hint: self.hint.as_ref().map(|hint| &hint.reasoning),
            search: self.watch.as_ref().map(|watch| &watch.search),
            is_finished: self.is_finished,
            settings,
        };
        (&mut self.table, scene)
    }

    /// Whether the player has the board, and so the timer runs.
    pub fn is_in_play(&self) -> bool {
        !self.is_finished && self.watch.is_none()
    }

    pub fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    pub fn apply(&mut self, action: Action<G>, shared: &mut Shared) {
        match action {
            Action::Select(place) if self.round.contains(place) => self.round.selected = place,
            Action::Control(control) => self.watch.iter_mut().for_each(|it| it.control(control)),
            Action::StopWatching => self.watch = None,
            _ if !self.is_in_play() => {}
            Action::Move(play) => self.make(play, false, shared),
            Action::Extend(play) => self.make(play, true, shared),
            Action::Amend(play) => {
                self.round.take_back();
                self.make(play, false, shared);
            }
            Action::Undo => {
                self.round.undo();
                self.settle(None, shared);
            }
            Action::Redo => {
                self.round.redo();
                self.settle(None, shared);
            }
            Action::Clear => {
                self.round.change(false, |_, marks| marks.fill(G::Mark::default()));
                let message = Message::new(Tone::Plain, "Cleared. Undo brings it back.");
                self.settle(Some(message), shared);
            }
            Action::Check => self.check(),
            Action::Hint => match &self.hint {
                Some(hint) => self.make(hint.remedy.clone(), false, shared),
                None => self.wants_hint = true,
            },
            Action::Watch => {
                self.round.helped = true;
                self.settle(None, shared);
                self.watch = Some(Watch::new(self.round.puzzle.search()));
            }
            _ => {}
        }
    }

    pub fn catch_up(&mut self, seconds: f64, shared: &mut Shared) {
        if self.is_in_play() {
            self.seconds += seconds;
        }
        self.watch.iter_mut().for_each(|watch| watch.advance(seconds));
        self.find_hint();
        if self.saved_at.is_none_or(|then| self.seconds - then >= SAVE_EVERY) {
            self.save(shared);
        }
    }

    pub fn save(&mut self, shared: &mut Shared) {
        self.saved_at = Some(self.seconds);
        if !self.is_finished
            && let Ok(round) = serde_json::to_value(&self.round)
        {
            let category = self.round.puzzle.category();
            let game = Saved::new(category, self.milliseconds(), shared.music.cue(), round);
            let replaces = self.stamp.replace(game.stamp);
            shared.saves.change(G::KIND, Change::Put { game, replaces });
        }
    }

    fn make(&mut self, play: G::Move, joins: bool, shared: &mut Shared) {
        let settings = &shared.settings;
        let message = self.round.change(joins, |game, marks| game.play(marks, play, settings));
        self.settle(message, shared);
    }

    /// After a change, what was said of the board before no longer holds.
    fn settle(&mut self, message: Option<Message>, shared: &mut Shared) {
        (self.message, self.hint, self.wants_hint, self.saved_at) = (message, None, false, None);
        self.hinter.cancel();
        self.mistakes.clear();
        self.is_finished = self.round.puzzle.is_finished(self.round.marks());
        if self.is_finished {
            if let Some(stamp) = self.stamp.take() {
                shared.saves.change(G::KIND, Change::Remove(stamp));
            }
            if !self.round.helped {
                let time = Change::Time(self.round.puzzle.category(), self.milliseconds());
                shared.saves.change(G::KIND, time);
            }
        }
    }

    fn check(&mut self) {
        (self.mistakes, self.hint) = (self.round.puzzle.mistakes(self.round.marks()), None);
        self.message = Some(match self.mistakes.len() {
            0 => Message::new(Tone::Good, "No mistake so far."),
            count => Message::new(Tone::Bad, format!("{} marked.", counted(count, "mistake"))),
        });
    }

    fn find_hint(&mut self) {
        if !self.wants_hint {
            return;
        }
        let prepare = || {
            let (puzzle, marks) = (self.round.puzzle.clone(), self.round.marks().to_vec());
            move |limit: &Limit| puzzle.hint(&marks, limit)
        };
        let Some(done) = self.hinter.want((), prepare) else { return };
        (self.wants_hint, self.message) = (false, None);
        match done {
            Ok(hint) => {
                (self.round.selected, self.round.helped, self.saved_at) = (hint.place, true, None);
                self.hint = Some(hint);
            }
            Err(sentence) => self.message = Some(Message::new(Tone::Unsure, sentence)),
        }
    }
}
