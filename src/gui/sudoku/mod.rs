//! The Sudoku tab: `game` is played, and the desk reads and corrects puzzles. `state` holds the
//! desk's puzzle and its changes; `view` draws it, and turns keys and clicks into requests.
//! This file carries the requests from the one to the other.

mod game;
mod state;
mod view;

use std::ffi::OsString;

use eframe::egui::{Context, Ui, ViewportCommand};

use super::chooser::{Chooser, Dialogs, Want};
use super::play;
use super::settings::Settings;
use super::task;
use crate::report::record::printable;
use game::{Mark, Sudoku};
use state::{Action, Desk, Export, Input, Tone};
use view::View;

/// What a key or a click asks for: an action, or something that needs the window's help.
#[derive(Clone)]
enum Request {
    Act(Action),
    Choose(Purpose),
    CopyGrid,
    CopyLine,
    Paste,
    ForgetRecent,
}

/// What a path is chosen for.
#[derive(Clone, Copy)]
enum Purpose {
    Load,
    Review,
    Save(Export),
}

#[derive(Default)]
struct Requests(Vec<Request>);

impl Requests {
    fn push(&mut self, request: Request) {
        self.0.push(request);
    }

    fn act(&mut self, action: Action) {
        self.push(Request::Act(action));
    }
}

pub struct SudokuDesk {
    desk: Desk,
    view: View,
    chooser: Chooser<Purpose>,
    requests: Requests,
}

impl SudokuDesk {
    pub fn new(context: &Context, dialogs: Dialogs, input: Option<OsString>) -> Self {
        let wake = task::waking(context);
        let mut requests = Requests::default();
        input.into_iter().for_each(|input| requests.act(Action::Open(Input::Argument(input))));
        let (desk, view) = (Desk::new(&wake), View::new(&wake));
        Self { desk, view, chooser: Chooser::new(&wake, dialogs), requests }
    }

    fn grant(&mut self, request: Request, context: &Context, settings: &mut Settings) {
        let work = self.desk.work();
        match request {
            Request::Act(action) => self.desk.apply(action),
            Request::Choose(purpose) => self.choose(purpose),
            Request::CopyGrid => self.copy(context, work.and_then(|work| work.as_grid())),
            Request::CopyLine => self.copy(context, work.and_then(|work| work.as_line())),
            Request::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::ForgetRecent => settings.forget_recent(),
        }
    }

    fn choose(&mut self, purpose: Purpose) {
        let (title, want) = match (purpose, self.desk.work()) {
            (Purpose::Load, _) => ("Load a picture, PDF or text puzzle", Want::File),
            (Purpose::Review, _) => ("Review the output folder of a batch", Want::Folder),
            (Purpose::Save(_), None) => return,
            (Purpose::Save(export), Some(work)) => {
                let title = match export {
                    Export::Overlay => "Save the picture with its overlay",
                    Export::Text => "Save the puzzle as text",
                };
                (title, Want::NewFile(work.suggested_path(export)))
            }
        };
        self.chooser.ask(purpose, title, want);
    }

    fn copy(&mut self, context: &Context, text: Option<String>) {
        if let Some(text) = text {
            context.copy_text(text);
            self.desk.say(Tone::Good, "Copied the puzzle as text.");
        }
    }
}

impl play::Desk for SudokuDesk {
    type Game = Sudoku;
    const ENTRANCE: &str = "From a photo";

    fn subject(&self) -> Option<String> {
        // A name may hold a control character, which no title can.
        let name = || Some(printable(&self.desk.work()?.title()));
        self.chooser.prompt().map(str::to_owned).or_else(name)
    }

    fn update(&mut self, context: &Context, settings: &mut Settings) {
        if !self.chooser.is_open() {
            view::input::read(context, &self.desk, &mut self.requests);
        }
        for request in std::mem::take(&mut self.requests.0) {
            self.grant(request, context, settings);
            self.desk.catch_up();
        }
        self.desk.catch_up();
        self.desk.take_opened().inspect(|path| settings.remember(path));
    }

    fn toolbar(&mut self, ui: &mut Ui, settings: &Settings) {
        view::toolbar::show(ui, &self.desk, settings, &mut self.requests);
    }

    fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        self.view.show(ui, &self.desk, settings, &mut self.requests);
        let was_asking = self.chooser.is_open();
        match self.chooser.show(ui.ctx()) {
            Some((Purpose::Save(export), path)) => self.requests.act(Action::Save(export, path)),
            Some((_, path)) => self.requests.act(Action::Open(Input::Path(path))),
            None => {}
        }
        if was_asking && !self.chooser.is_open() {
            self.view.return_to_grid();
        }
        if !self.requests.0.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn take_game(&mut self) -> Option<(Sudoku, Vec<Mark>)> {
        let reading = self.desk.take_game()?;
        let marks =
            reading.entries.values().iter().map(|&entry| Mark { entry, notes: 0 }).collect();
        Some((Sudoku::new(reading.givens, reading.solution?, reading.symbols, None), marks))
    }

    fn may_close(&mut self) -> bool {
        self.desk.may_close()
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.desk.is_busy() || self.view.is_busy() || !self.requests.0.is_empty()
    }
}
