//! The Sudoku tab. `state` holds the puzzle and its changes; `view` draws it, and turns keys
//! and clicks into requests. This file carries the requests from the one to the other.

mod state;
mod view;

use std::ffi::OsString;

use eframe::egui::{Context, Ui, ViewportCommand};

use super::chooser::{Chooser, Dialogs, Want};
use super::settings::Settings;
use super::shell::Tab;
use super::task;
use crate::report::record::printable;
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

pub struct SudokuTab {
    desk: Desk,
    view: View,
    chooser: Chooser<Purpose>,
    requests: Requests,
}

impl SudokuTab {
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

impl Tab for SudokuTab {
    fn title(&self) -> &'static str {
        "Sudoku"
    }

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
        if context.input(|input| input.viewport().close_requested()) && !self.desk.may_close() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.desk.take_opened().inspect(|path| settings.remember(path));
        settings.take_complaint().into_iter().for_each(|it| self.desk.say(Tone::Unsure, it));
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

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.desk.is_busy() || self.view.is_busy() || !self.requests.0.is_empty()
    }
}
