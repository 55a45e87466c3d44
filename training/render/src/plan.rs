//! Everything that can be chosen about a photo, before it is drawn.

use crate::camera::Camera;
use crate::canvas::mix;
use crate::content::Alphabet;
use crate::cover::Cover;
use crate::dice::Dice;
use crate::dress::Dress;
use crate::exposure::Exposure;
use crate::hand::Manner;
use crate::kind::Kind;
use crate::puzzle::Boxes;
use crate::rules::{Puzzle, Rules};
use crate::style::{Shading, Style};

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
    KenKen,
    Samurai,
    Battleships,
}

/// What is on a page, and how it is photographed.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) layout: Layout,
    pub(crate) boxes: Boxes,
    pub(crate) alphabet: Alphabet,
    pub(crate) clues: Clues,
    /// The puzzle to show, in place of a classic of the renderer's own.
    pub(crate) puzzle: Option<Puzzle>,
    /// How its further rules are shown.
    pub(crate) dress: Option<Dress>,
    /// The rules of a drill, whose cages have signs as a KenKen's do if it says so.
    pub(crate) drilled: Option<(Rules, bool)>,
    pub(crate) filling: Filling,
    /// Shares of the open cells that are filled, of the rest that hold notes, and of
    /// the handwritten ones that were rubbed or scribbled out.
    pub(crate) filled_share: f32,
    pub(crate) notes_share: f32,
    pub(crate) untidy_share: f32,
    pub(crate) mistakes: usize,
    /// From 0, a neat and firm hand, to 1, a faint one that strays over the lines.
    pub(crate) sloppiness: f32,
    pub(crate) manner: Manner,
    /// A thumb on the border, which hides no symbol.
    pub(crate) thumb: bool,
    /// What lies on the first grid, each with its size.
    pub(crate) covers: Vec<(Cover, f32)>,
    pub(crate) facing_page: bool,
    pub(crate) style: Style,
    pub(crate) camera: Camera,
    pub(crate) exposure: Exposure,
}

impl Plan {
    pub(crate) fn plain(seed: u64, dice: &mut Dice) -> Self {
        Self {
            seed,
            layout: Layout::Single,
            boxes: [3, 3],
            alphabet: Alphabet::Numbers,
            clues: Clues::Proper,
            puzzle: None,
            dress: None,
            drilled: None,
            filling: Filling::None,
            filled_share: 0.0,
            notes_share: 0.0,
            untidy_share: 0.0,
            mistakes: 0,
            sloppiness: 0.0,
            manner: Manner::Any,
            thumb: false,
            covers: Vec::new(),
            facing_page: false,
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

    /// The same page with this puzzle on it, in a style that the seed chooses.
    pub fn showing(mut self, puzzle: Puzzle) -> Self {
        (self.boxes, self.alphabet) = (puzzle.boxes, Alphabet::Numbers);
        self.dress(!puzzle.rules.cages.is_empty());
        Self { puzzle: Some(puzzle), ..self }
    }

    /// The same page, with its further rules drawn in ways that no drill has.
    pub fn in_unseen_style(mut self) -> Self {
        let (style, dice) = (&mut self.style, &mut Dice::new(self.seed ^ 0x5eed));
        style.thick_colour = mix(style.thick_colour, dice.colour(0.0, 1.0), 0.3);
        self.dress = self.dress.map(|dress| dress.unseen(style, dice));
        self
    }

    /// Nobody prints a variant on tiles, or shades it for show.
    pub(crate) fn dress(&mut self, has_cages: bool) {
        let (style, dice) = (&mut self.style, &mut Dice::new(self.seed ^ 0xd2e55));
        if style.tile.take().is_some() {
            style.thin_width = 0.02;
        }
        (style.gutter, style.given_tile) = (0.0, None);
        // A drill has sums that are past reading too.
        let dress = Dress::random(style, if self.drilled.is_some() { 0.105 } else { 0.16 }, dice);
        if style.shading != Shading::Selection || dress.outline.is_none() || !has_cages {
            style.shading = Shading::None;
        }
        if has_cages {
            style.digit_height = style.digit_height.min(0.52);
            style.digit_offset[1] += dice.between(0.0, 0.08) * dress.away_from_sum()[1];
        }
        self.dress = Some(dress);
    }

    pub fn is_filled_by_hand(&self) -> bool {
        self.filling == Filling::Hand
    }
}
