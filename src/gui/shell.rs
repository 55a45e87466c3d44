//! The frame around every kind of puzzle: the row of tabs, and the choice of theme.

use std::ffi::OsString;

use eframe::egui::{
    Align, Button, Context, Frame, Key, Layout, Margin, Modifiers, Panel, Role, Stroke, Ui,
    ViewportCommand, WidgetInfo,
};

use super::chooser::Dialogs;
use super::settings::{Settings, Theme};
use super::sudoku::SudokuTab;
use super::theme::{self, Palette};

/// One kind of puzzle.
pub trait Tab {
    fn title(&self) -> &'static str;
    /// What is open or being asked for, for the window's title.
    fn subject(&self) -> Option<String>;
    /// Takes the frame's input and the results of background work, before anything is drawn.
    fn update(&mut self, context: &Context, settings: &mut Settings);
    /// Adds its buttons to the row beside the tabs.
    fn toolbar(&mut self, ui: &mut Ui, settings: &Settings);
    /// Fills the rest of the window.
    fn show(&mut self, ui: &mut Ui, settings: &Settings);
    /// Whether work is under way in the background.
    #[cfg(test)]
    fn is_busy(&self) -> bool;
}

pub struct Shell {
    settings: Settings,
    tabs: Vec<Box<dyn Tab>>,
    current: usize,
    subject: Option<String>,
}

impl Shell {
    pub fn new(
        context: &Context,
        settings: Settings,
        dialogs: Dialogs,
        input: Option<OsString>,
    ) -> Self {
        theme::choose(context, settings.theme());
        Self {
            settings,
            tabs: vec![Box::new(SudokuTab::new(context, dialogs, input))],
            current: 0,
            subject: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.tabs[self.current].update(ui.ctx(), &mut self.settings);
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Q)) {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        let frame = Frame::new().fill(Palette::of(ui).bar).inner_margin(Margin::symmetric(12, 7));
        Panel::top("tabs").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.tab_buttons(ui);
                ui.add_space(12.0);
                self.tabs[self.current].toolbar(ui, &self.settings);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.theme_menu(ui));
            });
        });
        self.tabs[self.current].show(ui, &self.settings);
        let subject = self.tabs[self.current].subject();
        if subject != self.subject {
            let title = subject.as_ref().map_or("gridlens".into(), |it| format!("{it} - gridlens"));
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title));
            self.subject = subject;
        }
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.tabs.iter().any(|tab| tab.is_busy())
    }

    fn tab_buttons(&mut self, ui: &mut Ui) {
        for (index, tab) in self.tabs.iter().enumerate() {
            let is_current = index == self.current;
            let button = Button::new(theme::bold(tab.title(), 17.0)).frame_when_inactive(false);
            let response = ui.add(button);
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, tab.title()));
            if is_current {
                let underline = Stroke::new(3.0, Palette::of(ui).accent);
                ui.painter().hline(response.rect.x_range(), response.rect.max.y + 5.0, underline);
            }
            if response.clicked() {
                self.current = index;
            }
        }
    }

    fn theme_menu(&mut self, ui: &mut Ui) {
        let themes =
            [(Theme::Light, "Light"), (Theme::Dark, "Dark"), (Theme::System, "As the system")];
        ui.menu_button("Theme", |ui| {
            for (theme, name) in themes {
                if ui.radio(self.settings.theme() == theme, name).clicked() {
                    self.settings.set_theme(theme);
                    theme::choose(ui.ctx(), theme);
                    ui.close();
                }
            }
        });
    }
}
