//! The window. A shell holds one tab for each kind of puzzle, and what they share: the board
//! widget, the screens of a game, background tasks, the file chooser, themes, settings and music.
//!
//! In a tab, input becomes actions, actions change the state, and drawing only reads it.

mod battleships;
mod board;
mod chooser;
mod clipboard;
mod history;
mod message;
mod music;
mod play;
mod settings;
mod shell;
mod sudoku;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod versioned;

use std::env;
use std::ffi::OsString;

use eframe::egui::{self, ViewportBuilder};

use chooser::Dialogs;
use clipboard::Clipboard;
use shell::Shell;

const FIRST_SIZE: [f32; 2] = [1280.0, 780.0];
/// Below this the photo and the grid no longer fit side by side.
const SMALLEST_SIZE: [f32; 2] = [900.0, 560.0];
const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Whether a window could be shown. Only X11 and Wayland can be absent.
pub fn has_display() -> bool {
    let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
}

/// Shows the window until it is closed. An error is a sentence for the terminal.
pub fn run(input: Option<OsString>) -> Result<(), String> {
    if !has_display() {
        return Err("There is no display for the window; use gridlens solve instead.".to_owned());
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("gridlens")
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    let options =
        eframe::NativeOptions { viewport, clipboard_shortcuts: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let context = &creation.egui_ctx;
        theme::install(context);
        let shell =
            Shell::new(context, settings::home(), Dialogs::Native, Box::new(music::speaker), input);
        Ok(Box::new(Window { shell, clipboard: Clipboard::new(task::waking(context)) }) as _)
    };
    eframe::run_native("gridlens", options, Box::new(create)).map_err(|error| {
        // Before the cause come the libraries that passed it on, and their source files.
        let chain = error.to_string();
        let cause = chain.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
        format!("The window could not be opened: {cause}.")
    })
}

/// The shell, joined to the desktop.
struct Window {
    shell: Shell,
    clipboard: Clipboard,
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.shell.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.close();
    }

    /// It shows between panels at a fractional scale.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.clipboard.feed(input);
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        self.clipboard.serve(output);
    }
}
