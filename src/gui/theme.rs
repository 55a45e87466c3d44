//! The two themes, and the typefaces.

use std::sync::Arc;

use eframe::egui::{
    self, Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId,
    Key, KeyboardShortcut, Modifiers, RichText, Stroke, Style, TextStyle, ThemePreference, Ui,
    vec2,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

pub const COLOURS: [&str; 6] = ["yellow", "green", "orange", "violet", "pink", "teal"];

pub struct Palette {
    /// Grounds: of the window, its bars, the photo's surround, and a cell or button.
    pub window: Color32,
    pub bar: Color32,
    pub well: Color32,
    pub paper: Color32,
    /// The ground of a cell that is given, and of one that is selected.
    pub shaded: Color32,
    pub selected: Color32,
    /// The ground of a diagonal or a window.
    pub house: Color32,
    /// The grounds with which a player colours cells and notes, named by `COLOURS`.
    pub colours: [Color32; COLOURS.len()],
    pub rule: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    /// These four have the hues of the marks in the overlay.
    pub answer: Color32,
    pub unsure: Color32,
    pub wrong: Color32,
    pub corrected: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    window: rgb(0xf4f1ea),
    bar: rgb(0xfbf9f4),
    well: rgb(0xe4e0d6),
    paper: rgb(0xfffefb),
    shaded: rgb(0xefebe1),
    selected: rgb(0xdde9fd),
    house: rgb(0xe9e4d6),
    colours: [
        rgb(0xfff08c),
        rgb(0xbfeca6),
        rgb(0xffd0a0),
        rgb(0xdfd0ff),
        rgb(0xffcadf),
        rgb(0xa8ebe4),
    ],
    rule: rgb(0xcbc5b8),
    text: rgb(0x2b2a28),
    faint: rgb(0x66625a),
    accent: rgb(0x2458b3),
    answer: rgb(0x00693e),
    unsure: rgb(0xa04c00),
    wrong: rgb(0xbd1620),
    corrected: rgb(0x7d2bc0),
};

const DARK: Palette = Palette {
    window: rgb(0x1c1f24),
    bar: rgb(0x24282e),
    well: rgb(0x131518),
    paper: rgb(0x272b32),
    shaded: rgb(0x353a43),
    selected: rgb(0x26395a),
    house: rgb(0x393e48),
    colours: [
        rgb(0x585010),
        rgb(0x24541f),
        rgb(0x6a3a10),
        rgb(0x4c3580),
        rgb(0x722850),
        rgb(0x0c5456),
    ],
    rule: rgb(0x4b515c),
    text: rgb(0xe9e7e2),
    faint: rgb(0xaaaeb6),
    accent: rgb(0x8fb8ff),
    answer: rgb(0x5fdc9c),
    unsure: rgb(0xffb43c),
    wrong: rgb(0xff8f8f),
    corrected: rgb(0xcfa3ff),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }
}

/// The typefaces beside the one for running text.
#[derive(Clone, Copy)]
pub enum Face {
    Bold,
    Hand,
    Thin,
}

impl Face {
    pub fn at(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    fn family(self) -> FontFamily {
        FontFamily::Name(["bold", "hand", "thin"][self as usize].into())
    }
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(Face::Bold.at(size))
}

/// The one button that most people want next.
pub fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let palette = Palette::of(ui);
    Button::new(RichText::new(text).color(palette.paper)).fill(palette.accent)
}

/// A key with Ctrl, or with Cmd on a Mac, as this system writes it.
pub fn shortcut(context: &Context, key: Key) -> String {
    context.format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key))
}

pub fn choose(context: &Context, theme: Theme) {
    context.set_theme(match theme {
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
        Theme::System => ThemePreference::System,
    });
}

/// Must be called before the first frame.
pub fn install(context: &Context) {
    context.set_fonts(fonts());
    context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    context.style_mut_of(egui::Theme::Light, |style| dress(style, &LIGHT));
    context.style_mut_of(egui::Theme::Dark, |style| dress(style, &DARK));
}

/// Our faces hold only ASCII, so each falls back on egui's own, which is also the thin one.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let faces: [(&str, FontFamily, &'static [u8]); 3] = [
        ("Public Sans", FontFamily::Proportional, include_bytes!("../../assets/PublicSans.ttf")),
        ("Figtree", Face::Bold.family(), include_bytes!("../../assets/Figtree.ttf")),
        ("Patrick Hand", Face::Hand.family(), include_bytes!("../../assets/PatrickHand.ttf")),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts.families.insert(Face::Thin.family(), fallbacks);
    fonts
}

fn dress(style: &mut Style, palette: &Palette) {
    for (kind, size) in
        [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Small, 12.0)]
    {
        style.text_styles.insert(kind, FontId::proportional(size));
    }
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = 28.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.window;
    visuals.window_fill = palette.bar;
    visuals.window_stroke = Stroke::new(1.0, palette.rule);
    visuals.extreme_bg_color = palette.paper;
    visuals.weak_text_color = Some(palette.faint);
    visuals.hyperlink_color = palette.accent;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (look, fill, border) in [
        (&mut widgets.noninteractive, palette.window, Stroke::new(1.0, palette.rule)),
        (&mut widgets.inactive, palette.paper, Stroke::new(1.0, palette.rule)),
        (&mut widgets.hovered, palette.paper, Stroke::new(1.0, palette.accent)),
        (&mut widgets.open, palette.selected, Stroke::new(1.0, palette.accent)),
        // This is also the look of the widget that has the keyboard.
        (&mut widgets.active, palette.selected, Stroke::new(2.0, palette.text)),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (fill, fill, border);
        look.fg_stroke.color = palette.text;
        look.corner_radius = CornerRadius::same(6);
        look.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_has_the_contrast_that_wcag_asks_of_text() {
        let light = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        for it in [LIGHT, DARK] {
            for ink in [it.text, it.faint, it.accent, it.answer, it.unsure, it.wrong, it.corrected]
            {
                for ground in [it.window, it.bar, it.paper, it.shaded, it.selected, it.house] {
                    let ratio = light(ink) / light(ground);
                    assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            for ratio in it.colours.map(|ground| light(it.text) / light(ground)) {
                assert!(ratio.max(1.0 / ratio) >= 4.5);
            }
        }
    }
}
