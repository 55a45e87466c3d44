//! The techniques in order of difficulty, with the name, rating and finder of each.
//! The next step is always the first rung that finds something.

use std::fmt;

use super::Difficulty;
use super::marks::Marks;
use super::step::Finding;
use super::techniques::{
    chain, colouring, fish, forcing_net, locked, single, subset, w_wing, wing,
};

/// Declares [`Technique`] and its table from one list, so that they cannot drift apart.
macro_rules! ladder {
    ($($technique:ident, $name:literal, $rating:literal, $difficulty:ident, $find:expr;)+) => {
        /// A way of reasoning. They sort from the easiest to the hardest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $technique,)+
        }

        pub const LADDER: &[Rung] = &[$(Rung {
            technique: Technique::$technique,
            name: $name,
            rating: $rating,
            difficulty: Difficulty::$difficulty,
            find: $find,
        },)+];
    };
}

pub struct Rung {
    pub technique: Technique,
    name: &'static str,
    rating: f64,
    difficulty: Difficulty,
    pub find: fn(&Marks) -> Option<Finding>,
}

// The ratings are close to Sudoku Explainer's, the scale that players know.
ladder! {
    LastCell,      "Last cell",               1.0,  Easy,    single::last_cell;
    HiddenInBox,   "Hidden single in a box",  1.2,  Easy,    single::hidden_in_box;
    HiddenInLine,  "Hidden single in a line", 1.5,  Easy,    single::hidden_in_line;
    NakedSingle,   "Naked single",            2.3,  Medium,  single::naked;
    Pointing,      "Pointing",                2.6,  Medium,  locked::pointing;
    Claiming,      "Claiming",                2.8,  Medium,  locked::claiming;
    NakedPair,     "Naked pair",              3.0,  Hard,    subset::naked::<2>;
    XWing,         "X-wing",                  3.2,  Hard,    fish::find::<2>;
    HiddenPair,    "Hidden pair",             3.4,  Hard,    subset::hidden::<2>;
    NakedTriple,   "Naked triple",            3.6,  Hard,    subset::naked::<3>;
    Swordfish,     "Swordfish",               3.8,  Hard,    fish::find::<3>;
    HiddenTriple,  "Hidden triple",           3.9,  Hard,    subset::hidden::<3>;
    TurbotFish,    "Turbot fish",             4.0,  Hard,    chain::turbot_fish;
    XyWing,        "XY-wing",                 4.2,  Expert,  wing::xy;
    XyzWing,       "XYZ-wing",                4.4,  Expert,  wing::xyz;
    WWing,         "W-wing",                  4.6,  Expert,  w_wing::find;
    Colouring,     "Colouring",               4.8,  Expert,  colouring::find;
    NakedQuad,     "Naked quad",              5.0,  Expert,  subset::naked::<4>;
    Jellyfish,     "Jellyfish",               5.2,  Expert,  fish::find::<4>;
    HiddenQuad,    "Hidden quad",             5.4,  Expert,  subset::hidden::<4>;
    XChain,        "X-chain",                 6.5,  Extreme, chain::of_one_digit;
    XyChain,       "XY-chain",                6.8,  Extreme, chain::of_pairs;
    Chain,         "Alternating chain",       7.2,  Extreme, chain::alternating;
    ForcingNet,    "Forcing net",             8.5,  Extreme, forcing_net::find;
    Trial,         "Trial and error",         10.0, Extreme, |_| None;
}

impl Technique {
    /// How hard it is, from 1 to 10.
    pub fn rating(self) -> f64 {
        LADDER[self as usize].rating
    }

    /// The difficulty of a puzzle that needs nothing harder.
    pub fn difficulty(self) -> Difficulty {
        LADDER[self as usize].difficulty
    }

    /// The hardest technique that a new puzzle of a difficulty may need. Nets are no pleasure.
    pub(crate) fn hardest_to_set(difficulty: Difficulty) -> Technique {
        let fair = LADDER[..=Technique::Chain as usize].iter();
        fair.rev()
            .find(|rung| rung.difficulty == difficulty)
            .map_or(Technique::Chain, |rung| rung.technique)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(LADDER[*self as usize].name)
    }
}

/// The easiest deduction that is no harder than `ceiling`. Trial and error is never found here.
pub fn easiest(marks: &Marks, ceiling: Technique) -> Option<(Technique, Finding)> {
    LADDER[..=ceiling as usize].iter().find_map(|rung| Some((rung.technique, (rung.find)(marks)?)))
}
