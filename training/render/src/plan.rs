//! Everything that can be chosen about a photo, before it is drawn.

use crate::camera::Camera;
use crate::content::Alphabet;
use crate::dice::Dice;
use crate::exposure::Exposure;
use crate::kind::Kind;
use crate::puzzle::Boxes;
use crate::style::Style;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clues {
    Proper,
    Full,
    RepeatedDigit,
    OneTooFew,
    /// Many symbols, without regard to solving: quick to make, and rich to learn from.
    Drill,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    None,
    Hand,
    /// Digits typed into an app.
    Player,
    /// The puzzle itself is handwritten.
    Copied,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Single,
    BookOfSix,
    /// A puzzle, a smaller solved grid and a crossword.
    PuzzlePage,
    Crossword,
    Chessboard,
    Calendar,
    Table,
    Killer,
    Jigsaw,
}

/// What is on a page, and how it is photographed.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) layout: Layout,
    pub(crate) boxes: Boxes,
    pub(crate) alphabet: Alphabet,
    pub(crate) clues: Clues,
    pub(crate) filling: Filling,
    /// Shares of the open cells that are filled, of the rest that hold notes, and of
    /// the handwritten ones that were rubbed or scribbled out.
    pub(crate) filled_share: f32,
    pub(crate) notes_share: f32,
    pub(crate) untidy_share: f32,
    pub(crate) mistakes: usize,
    /// From 0, a neat and firm hand, to 1, a faint one that strays over the lines.
    pub(crate) sloppiness: f32,
    pub(crate) thumb: bool,
    pub(crate) style: Style,
    pub(crate) camera: Camera,
    pub(crate) exposure: Exposure,
}

impl Plan {
    fn plain(seed: u64, dice: &mut Dice) -> Self {
        Self {
            seed,
            layout: Layout::Single,
            boxes: [3, 3],
            alphabet: Alphabet::Numbers,
            clues: Clues::Proper,
            filling: Filling::None,
            filled_share: 0.0,
            notes_share: 0.0,
            untidy_share: 0.0,
            mistakes: 0,
            sloppiness: 0.0,
            thumb: false,
            style: Style::newspaper(dice),
            camera: Camera::handheld(dice),
            exposure: Exposure::indoors(dice),
        }
    }

    /// An ordinary photo with one kind of trouble. At `difficulty` 1 a person can still
    /// read it; by 2 they often cannot.
    pub fn of_kind(kind: Kind, difficulty: f32, seed: u64) -> Self {
        Self::of_kinds(&[kind], difficulty, seed)
    }

    /// As [`Plan::of_kind`], with several troubles at once.
    pub fn of_kinds(kinds: &[Kind], difficulty: f32, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut plan = Self::plain(seed, dice);
        for kind in kinds {
            kind.apply(&mut plan, difficulty, dice);
        }
        plan
    }

    /// The same page with cells of about this many pixels.
    pub fn with_cell_pixels(mut self, pixels: f32) -> Self {
        self.camera.cell_pixels = pixels;
        self
    }

    pub fn is_filled_by_hand(&self) -> bool {
        self.filling == Filling::Hand
    }

    /// A page to learn from: one crowded grid, closely framed, with a mix of troubles.
    pub fn drill(seed: u64) -> Self {
        use Kind::*;
        const MIX: [(Kind, f32); 24] = [
            (Screenshot, 0.1),
            (DarkTheme, 0.04),
            (Tiles, 0.04),
            (MonitorPhoto, 0.03),
            (Tinted, 0.25),
            (ColouredDigits, 0.08),
            (FaintLines, 0.12),
            (NoInnerLines, 0.03),
            (NoBorder, 0.03),
            (CutBorder, 0.08),
            (ShowThrough, 0.3),
            (WornPrint, 0.2),
            (Size16, 0.06),
            (Size12, 0.015),
            (Crumpled, 0.15),
            (Folded, 0.1),
            (Spine, 0.05),
            (Tilted, 0.15),
            (Turned, 0.15),
            (Shadow, 0.15),
            (Glare, 0.08),
            (Dim, 0.15),
            (Blurred, 0.25),
            (Tiny, 0.15),
        ];
        let dice = &mut Dice::new(seed);
        let mut plan = Self::plain(seed, dice);
        plan.camera.cell_pixels = dice.between(28.0, 46.0);
        // Handwriting is hard enough: its pages have fewer troubles.
        let by_hand = dice.chance(0.66);
        let rate = if by_hand { 0.6 } else { 1.6 };
        let troubles: Vec<_> =
            MIX.into_iter().filter(|&(_, chance)| dice.chance(chance * rate)).collect();
        // Many troubles at full strength leave nothing to read.
        let worst = (2.4 / troubles.len() as f32).min(1.15);
        for (kind, _) in troubles {
            kind.apply(&mut plan, dice.between(0.0, worst), dice);
        }
        if plan.style.screen {
            PlayerDigits.apply(&mut plan, 1.0, dice);
        } else if by_hand {
            Handwritten.apply(&mut plan, dice.between(0.0, 1.2), dice);
            plan.filled_share = dice.between(0.7, 0.97);
            plan.untidy_share = dice.between(0.0, 0.12);
            plan.notes_share = dice.between(0.0, 0.8);
        }
        plan.style.roughen(dice);
        plan.clues = Clues::Drill;
        plan.camera.margin = 0.4;
        plan
    }
}
