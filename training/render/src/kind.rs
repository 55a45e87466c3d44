//! The kinds of picture that the renderer can draw, each as a change to an ordinary plan.

use crate::canvas::mix;
use crate::content::Alphabet;
use crate::dice::Dice;
use crate::exposure::Exposure;
use crate::plan::{Clues, Filling, Layout, Plan};
use crate::style::{Shading, Style};

macro_rules! kinds {
    ($($name:ident)*) => {
        /// One kind of page, or of trouble with a photo.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($name),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

kinds! {
    Plain Crumpled Folded Spine Tilted Turned Mirrored
    Shadow Glare Dim Blurred FaintLines NoInnerLines NoBorder CutBorder Thumb
    Tinted ColouredDigits ShowThrough WornPrint Tiny
    Screenshot DarkTheme Tiles MonitorPhoto PlayerDigits
    BookOfSix PuzzlePage Size4 Size6 Size8 Size12 Size16
    Handwritten Copied RepeatedDigit ClueTooFew
    Crossword Chessboard Calendar Table Killer Jigsaw
}

impl Kind {
    /// Adds this kind to a plan, at difficulty `d`: see [`Plan::of_kind`].
    pub(crate) fn apply(self, plan: &mut Plan, d: f32, dice: &mut Dice) {
        let (style, camera, exposure) = (&mut plan.style, &mut plan.camera, &mut plan.exposure);
        match self {
            Self::Plain => {}
            Self::Crumpled => camera.crumple = 0.3 + 0.7 * d,
            Self::Folded => camera.fold = 0.3 + 0.7 * d,
            Self::Spine => camera.spine = 0.3 + 0.7 * d,
            Self::Tilted => camera.tilt_degrees = (20.0 + 30.0 * d).min(72.0),
            Self::Turned => camera.turn_degrees = dice.around(180.0),
            Self::Mirrored => camera.mirrored = true,
            Self::Shadow => exposure.shadow = 1.0 - 0.7 * 0.4f32.powf(d),
            Self::Glare => exposure.glare = 1.0 - 0.6 * 0.4f32.powf(d),
            Self::Dim => {
                exposure.brightness = 0.5 * 0.35f32.powf(d);
                exposure.noise = 0.008 + 0.008 * d;
            }
            Self::Blurred => exposure.blur_cells = 0.02 + 0.035 * d * d.max(1.0),
            Self::FaintLines => {
                style.thin_width = dice.between(0.012, 0.025);
                style.thin_colour = mix(style.paper, style.thick_colour, 0.4 * 0.3f32.powf(d));
            }
            Self::NoInnerLines => style.thin_width = 0.0,
            Self::NoBorder => style.border_width = 0.0,
            Self::CutBorder => camera.cut_cells = Some(0.04 + 0.1 * d * d),
            Self::Thumb => plan.thumb = true,
            Self::Tinted => {
                style.shading = *dice.pick(&[
                    Shading::Boxes,
                    Shading::Boxes,
                    Shading::Givens,
                    Shading::Scattered,
                ]);
                let depth = (0.12 + 0.3 * d).min(0.7);
                style.shade = mix(style.paper, dice.grey(0.0, 0.3, 0.4), depth);
                style.halftone = dice.between(-0.3, 0.5).max(0.0);
            }
            Self::ColouredDigits => {
                style.ink = *dice.pick(&[
                    [0.8, 0.15, 0.2],
                    [0.1, 0.3, 0.75],
                    [0.1, 0.5, 0.25],
                    [0.9, 0.45, 0.1],
                ]);
                style.ink = mix(style.ink, style.paper, 0.3 * d);
                style.rainbow = dice.chance(0.25);
            }
            Self::ShowThrough => style.show_through = 0.05 + 0.13 * d,
            Self::WornPrint => {
                style.wear = 0.2 + 0.4 * d;
                style.ink = mix(style.ink, style.paper, 0.35 * d);
            }
            Self::Tiny => camera.cell_pixels = 24.0 * (14.0f32 / 24.0).powf(d),
            Self::Screenshot | Self::DarkTheme | Self::Tiles => {
                *style = Style::app(self == Self::DarkTheme || dice.chance(0.15), dice);
                if self == Self::Tiles {
                    style.make_tiles(dice);
                }
                camera.face_on(dice);
                camera.cell_pixels *= 1.3 - 0.5 * d;
                *exposure = Exposure::screenshot(dice);
            }
            Self::MonitorPhoto => {
                *style = Style::app(dice.chance(0.25), dice);
                exposure.moire = 0.03 + 0.08 * d;
            }
            Self::PlayerDigits => {
                if !style.screen {
                    dice.pick(&[Self::Screenshot, Self::DarkTheme]).apply(plan, d, dice);
                }
                plan.filling = Filling::Player;
                plan.filled_share = dice.between(0.1, 0.8);
                plan.notes_share = dice.between(-0.4, 0.6);
            }
            Self::BookOfSix | Self::PuzzlePage => {
                plan.layout =
                    if self == Self::BookOfSix { Layout::BookOfSix } else { Layout::PuzzlePage };
                camera.cell_pixels = 44.0 - 14.0 * d;
            }
            Self::Size4 => plan.boxes = [2, 2],
            Self::Size6 => plan.boxes = *dice.pick(&[[2, 3], [3, 2]]),
            Self::Size8 => plan.boxes = *dice.pick(&[[2, 4], [4, 2]]),
            Self::Size12 => {
                plan.boxes = *dice.pick(&[[3, 4], [4, 3]]);
                plan.alphabet = *dice.pick(&[Alphabet::Numbers, Alphabet::Letters]);
            }
            Self::Size16 => {
                plan.boxes = [4, 4];
                plan.alphabet = *dice.pick(&[Alphabet::Numbers, Alphabet::Letters, Alphabet::Hex]);
            }
            Self::Handwritten => {
                plan.filling = Filling::Hand;
                plan.filled_share = dice.between(0.3, 1.3);
                plan.notes_share = dice.between(-0.5, 0.5);
                plan.untidy_share = dice.between(0.0, 0.15) * d;
                plan.mistakes = 1 + dice.below(3);
                plan.sloppiness = d;
            }
            Self::Copied => (plan.filling, plan.sloppiness) = (Filling::Copied, d / 2.0),
            Self::RepeatedDigit => plan.clues = Clues::RepeatedDigit,
            Self::ClueTooFew => plan.clues = Clues::OneTooFew,
            Self::Crossword => plan.layout = Layout::Crossword,
            Self::Chessboard => plan.layout = Layout::Chessboard,
            Self::Calendar => plan.layout = Layout::Calendar,
            Self::Table => plan.layout = Layout::Table,
            Self::Killer => plan.layout = Layout::Killer,
            Self::Jigsaw => plan.layout = Layout::Jigsaw,
        }
    }
}
