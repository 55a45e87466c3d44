//! The screen on which a puzzle is typed in or loaded. The solver judges it after every change.
//! `draft` holds the puzzle; `input` and `view` turn keys and clicks into requests.

mod draft;
mod input;
mod load;
mod view;

use eframe::egui::{Context, Id, Ui, ViewportCommand};

use super::Battleships;
use crate::battleships::{self, Chart, Mark, Outcome, Puzzle, text};
use crate::gui::chooser::{Chooser, Dialogs, Want};
use crate::gui::message::{Message, Tone};
use crate::gui::play::Desk;
use crate::gui::settings::Settings;
use crate::gui::task::{self, Task};
use crate::limit::Limit;
use draft::{Draft, Edit};
use load::{Loaded, Source};

enum Request {
    Edit(Edit),
    Choose,
    Load(Source),
    /// Another of the loaded puzzles, from 0.
    Page(usize),
    Paste,
    Copy,
    Solve,
    Play,
}

/// What the solver says of the draft.
struct Verdict {
    message: Message,
    /// The first that was found, if any.
    solution: Option<Chart>,
    is_unique: bool,
}

pub struct BattleshipsDesk {
    draft: Draft,
    /// `None` while the solver is at work.
    verdict: Option<Verdict>,
    judge: Task<Puzzle, Verdict>,
    is_revealed: bool,
    /// The list that the draft came from, and its place in it.
    list: Option<(Loaded, usize)>,
    loading: Option<Source>,
    loader: Task<Source, Loaded>,
    remark: Option<Message>,
    game: Option<Battleships>,
    chooser: Chooser<()>,
    /// The text in the fleet's field, while that has the keyboard.
    typed_fleet: Option<String>,
    requests: Vec<Request>,
}

fn board_id() -> Id {
    Id::unique("battleships draft")
}

impl BattleshipsDesk {
    pub fn new(context: &Context, dialogs: Dialogs) -> Self {
        let wake = task::waking(context);
        Self {
            draft: Draft::new(),
            verdict: None,
            judge: Task::new(&wake),
            is_revealed: false,
            list: None,
            loading: None,
            loader: Task::new(&wake),
            remark: None,
            game: None,
            chooser: Chooser::new(&wake, dialogs),
            typed_fleet: None,
            requests: Vec::new(),
        }
    }

    fn grant(&mut self, request: Request, context: &Context) {
        match request {
            Request::Edit(edit) => self.edit(edit),
            Request::Choose => self.chooser.ask((), "Load a Battleships puzzle", Want::File),
            Request::Load(source) => self.loading = Some(source),
            Request::Page(page) => self.turn_to(page),
            Request::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::Copy => {
                context.copy_text(text::puzzle(&self.draft.puzzle));
                self.remark = Some(Message::new(Tone::Good, "Copied the puzzle as text."));
            }
            Request::Solve => self.is_revealed = !self.is_revealed && self.solution().is_some(),
            Request::Play if self.is_playable() => {
                let puzzle = self.draft.puzzle.clone();
                let game = |solution| Battleships { puzzle, solution, difficulty: None };
                (self.game, self.is_revealed) = (self.solution().cloned().map(game), false);
            }
            Request::Play => {}
        }
    }

    fn solution(&self) -> Option<&Chart> {
        self.verdict.as_ref()?.solution.as_ref()
    }

    fn is_playable(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_unique)
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.draft.puzzle.clone();
        self.draft.apply(edit);
        if self.draft.puzzle != before {
            (self.verdict, self.remark, self.is_revealed) = (None, None, false);
        }
    }

    fn turn_to(&mut self, page: usize) {
        if let Some((loaded, current)) = &mut self.list
            && let Some(puzzle) = loaded.puzzles.get(page).cloned()
        {
            *current = page;
            self.edit(Edit::Replace(Box::new(puzzle)));
        }
    }

    /// Starts the background work that is due, and takes what has been done.
    fn catch_up(&mut self) {
        if let Some(source) = self.loading.clone()
            && let Some(done) =
                self.loader.want(source.clone(), || move |_: &Limit| load::load(&source))
        {
            self.loading = None;
            self.remark = match done {
                Ok(loaded) => {
                    let caveat = loaded.caveat.as_ref().map(|it| Message::new(Tone::Unsure, it));
                    self.list = Some((loaded, 0));
                    self.turn_to(0);
                    caveat
                }
                Err(sentence) => Some(Message::new(Tone::Bad, sentence)),
            };
        }
        if self.verdict.is_none() {
            let puzzle = self.draft.puzzle.clone();
            let work = || move |limit: &Limit| Ok(Verdict::of(&puzzle, limit));
            let done = self.judge.want(self.draft.puzzle.clone(), work);
            self.verdict =
                done.map(|done| done.unwrap_or_else(|bug| Verdict::none(Tone::Bad, bug)));
        }
    }
}

impl Verdict {
    fn none(tone: Tone, text: impl Into<String>) -> Self {
        Self { message: Message::new(tone, text), solution: None, is_unique: false }
    }

    fn of(puzzle: &Puzzle, limit: &Limit) -> Self {
        match battleships::solve(puzzle, limit) {
            Outcome::Unique(only) => {
                let message = Message::new(Tone::Good, "It has one solution.");
                Self { message, solution: Some(*only), is_unique: true }
            }
            Outcome::Multiple(two) => {
                let message = Message::new(Tone::Unsure, battleships::how_they_differ(&two));
                let [first, _] = *two;
                Self { message, solution: Some(first), is_unique: false }
            }
            Outcome::Unsolvable => {
                Self::none(Tone::Bad, battleships::why_unsolvable(puzzle, limit))
            }
            Outcome::GaveUp => Self::none(Tone::Unsure, "The solver gave up. Add more clues."),
        }
    }
}

impl Desk for BattleshipsDesk {
    type Game = Battleships;
    const ENTRANCE: &str = "Type in or load";

    fn subject(&self) -> Option<String> {
        let name = self.list.as_ref().map(|(loaded, _)| loaded.name.as_str());
        self.chooser.prompt().or(name).map(str::to_owned)
    }

    fn update(&mut self, context: &Context, _: &mut Settings) {
        if !self.chooser.is_open() {
            input::read(context, &mut self.requests);
        }
        for request in std::mem::take(&mut self.requests) {
            self.grant(request, context);
        }
        self.catch_up();
    }

    fn toolbar(&mut self, ui: &mut Ui, _: &Settings) {
        view::toolbar(ui, &self.draft, &mut self.requests);
    }

    fn show(&mut self, ui: &mut Ui, _: &Settings) {
        self.view(ui);
        let chosen = self.chooser.show(ui.ctx());
        self.requests.extend(chosen.map(|((), path)| Request::Load(Source::File(path))));
        if !self.requests.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn take_game(&mut self) -> Option<(Battleships, Vec<Mark>)> {
        Some((self.game.take()?, Vec::new()))
    }

    fn may_close(&mut self) -> bool {
        true
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.verdict.is_none() || self.loading.is_some() || !self.requests.is_empty()
    }
}
