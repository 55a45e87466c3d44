//! The glossary: every technique with its name, its rating, and two sentences, of which the first
//! says what to look for and the second what follows. The manual's list is made from this one.

use std::{fmt, str::FromStr};

use super::difficulty::Difficulty;
use crate::sudoku::layout::{Layout, Rule};

/// Declares [`Technique`] and its table from one list, so that they cannot drift apart.
macro_rules! glossary {
    ($($technique:ident, $name:literal, $rating:literal, $difficulty:ident,
        $sign:literal $sequel:literal;)+) => {
        /// A way of reasoning. They sort from the easiest to the hardest.
        ///
        /// ```
        /// use gridlens::{Difficulty, Technique};
        ///
        /// let technique: Technique = "xy-wing".parse()?;
        /// assert_eq!(technique.difficulty(), Difficulty::Expert);
        /// println!("{technique}: {}", technique.summary());
        /// # Ok::<(), gridlens::ParseTechniqueError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($sign, " ", $sequel)] $technique,)+
        }

        impl Technique {
            /// Every technique, the easiest first.
            pub const ALL: &[Technique] = &[$(Technique::$technique,)+];
        }

        const ENTRIES: &[Entry] = &[$(Entry {
            name: $name,
            rating: $rating,
            difficulty: Difficulty::$difficulty,
            sign: $sign,
            summary: concat!($sign, " ", $sequel),
        },)+];
    };
}

struct Entry {
    name: &'static str,
    rating: f64,
    difficulty: Difficulty,
    sign: &'static str,
    summary: &'static str,
}

// The ratings are close to Sudoku Explainer's, the scale that players know. A technique that
// solves more classics may not join the first three difficulties: seeds would give other puzzles.
glossary! {
    LastCell, "Last cell", 1.0, Easy,
        "A row, column or box has only one empty cell."
        "The digit that it lacks goes there.";
    LastInCage, "Last cell of a cage", 1.1, Easy,
        "A cage has only one empty cell."
        "It holds what is left of the sum.";
    HiddenInBox, "Hidden single in a box", 1.2, Easy,
        "A digit has only one place left in a box."
        "It goes there, whatever else that cell could hold.";
    HiddenInLine, "Hidden single in a line", 1.5, Easy,
        "A digit has only one place left in a row or a column."
        "It goes there, whatever else that cell could hold.";
    NakedSingle, "Naked single", 2.3, Medium,
        "A cell has only one candidate left."
        "That is its digit.";
    RuleOf45, "Rule of 45", 2.4, Medium,
        "Cages fill some rows, columns or boxes but for one cell: they leave it out (an innie), \
         or it sticks out (an outie)."
        "Each of those houses adds up to 45 in a 9x9, so that cell makes up the difference.";
    CageCombinations, "Cage combinations", 2.5, Medium,
        "Only some sets of different digits make a cage's sum and fit its cells."
        "A candidate that is part of none of them goes.";
    Pointing, "Pointing", 2.6, Medium,
        "Within a box, all the places for a digit lie in one row or column."
        "The rest of that line cannot have the digit.";
    CageMustHold, "Required digit", 2.7, Medium,
        "Every combination that fits a cage has the same digit in it."
        "No cell that sees all its places in the cage can have that digit.";
    Claiming, "Claiming", 2.8, Medium,
        "Within a row or column, all the places for a digit lie in one box."
        "The rest of that box cannot have the digit.";
    NakedPair, "Naked pair", 3.0, Hard,
        "Two cells of a row, column or box have the same two candidates and no others."
        "They use both up, so its other cells have neither.";
    CommonPeer, "Common peer", 3.1, Hard,
        "A cell sees all the places for a digit in a row, column or box, though they share no \
         second one."
        "One of them holds the digit, so that cell does not.";
    InniesOrOuties, "Innies or outies", 3.1, Hard,
        "Cages cover some rows, columns or boxes but for a few cells, or with a few that stick out."
        "By the rule of 45 those cells have a known sum, as if they were a cage.";
    XWing, "X-wing", 3.2, Hard,
        "A digit has two places in each of two parallel lines, and they form a rectangle."
        "It takes two opposite corners, so it goes nowhere else in the two crossing lines.";
    ConfinedToCage, "Locked in a cage", 3.3, Hard,
        "Within a row, column or box, all the places for a digit lie in one cage."
        "The cage has it there, so only the combinations with that digit are left.";
    HiddenPair, "Hidden pair", 3.4, Hard,
        "Two digits fit only in the same two cells of a row, column or box."
        "Those cells have no room for anything else.";
    Leftovers, "Law of leftovers", 3.5, Hard,
        "Some rows or columns cover nearly the same cells as that many regions."
        "The cells that only the lines have hold the same digits as those that only the regions \
         have.";
    NakedTriple, "Naked triple", 3.6, Hard,
        "Three cells of a row, column or box have only three candidates between them."
        "They use all three up, so its other cells have none of them.";
    CageClash, "Clashing combination", 3.7, Hard,
        "A combination of a cage would take all the candidates of a cell nearby, or leave another \
         cage no combination."
        "The cage has one of its other combinations.";
    Swordfish, "Swordfish", 3.8, Hard,
        "In three parallel lines, all the places for a digit lie on three crossing lines."
        "It goes nowhere else in the crossing lines.";
    HiddenTriple, "Hidden triple", 3.9, Hard,
        "Three digits fit only in the same three cells of a row, column or box."
        "Those cells have no room for anything else.";
    Skyscraper, "Skyscraper", 4.0, Hard,
        "A digit has two places in each of two parallel lines, and one from each line up."
        "One of the other two holds it, so no cell that sees both does.";
    TwoStringKite, "Two-string kite", 4.0, Hard,
        "A digit has two places in a row and two in a column, and one from each share a box."
        "One of the other two holds it, so no cell that sees both does.";
    TurbotFish, "Turbot fish", 4.0, Hard,
        "A digit has two places in a box and two in another line or box, and one from each see \
         each other."
        "One of the other two holds it, so no cell that sees both does.";
    RemotePair, "Remote pair", 4.1, Expert,
        "Four, six or more cells have the same two candidates, and each sees the next."
        "The digits alternate, so a cell that sees both ends of an even run has neither.";
    XyWing, "XY-wing", 4.2, Expert,
        "A cell with the candidates X and Y sees one with X and Z, and one with Y and Z."
        "One of those two is Z, so no cell that sees both is.";
    InniesMinusOuties, "Innies minus outies", 4.2, Expert,
        "Cages cover some rows, columns or boxes but for a few cells, while a few others stick out."
        "By the rule of 45 the two groups differ by a known amount, which limits both.";
    EmptyRectangle, "Empty rectangle", 4.3, Expert,
        "Within a box a digit lies on one row and one column, and one of these meets a line that \
         has two places for it."
        "It cannot go where the other is crossed from that line's second place.";
    FinnedXWing, "Finned X-wing", 4.3, Expert,
        "An X-wing is spoilt by extra places, the fins, in the box of one corner."
        "A fin or the X-wing is true, so the X-wing still clears the cells that see every fin.";
    SashimiXWing, "Sashimi X-wing", 4.3, Expert,
        "An X-wing lacks a corner, and has extra places, the fins, in that corner's box."
        "It still clears the cells of its crossing lines that see every fin.";
    XyzWing, "XYZ-wing", 4.4, Expert,
        "A cell with the candidates X, Y and Z sees one with X and Z, and one with Y and Z."
        "One of the three is Z, so no cell that sees them all is.";
    UniqueRectangle1, "Unique rectangle type 1", 4.5, Expert,
        "Three corners of a rectangle in two boxes have only the same two candidates."
        "The fourth holds neither, or the two could swap and give a second solution.";
    UniqueRectangle2, "Unique rectangle type 2", 4.5, Expert,
        "A rectangle in two boxes has one pair of candidates, and the same extra one in two \
         corners of a side."
        "One of these holds the extra digit, so no cell that sees both does.";
    UniqueRectangle4, "Unique rectangle type 4", 4.5, Expert,
        "Two corners of a rectangle in two boxes have only a pair, and one digit of the pair must \
         go in one of the other two."
        "Those two cannot have the pair's other digit.";
    UniqueRectangle3, "Unique rectangle type 3", 4.6, Expert,
        "Two corners of a rectangle in two boxes have only a pair, and the other two have extra \
         candidates."
        "The extras count as one cell, which can make a naked pair, triple or quad with others.";
    UniqueRectangle5, "Unique rectangle type 5", 4.6, Expert,
        "A rectangle in two boxes has one pair of candidates, and the same extra one in two \
         opposite corners or in three."
        "One of these holds the extra digit, so no cell that sees them all does.";
    UniqueRectangle6, "Unique rectangle type 6", 4.6, Expert,
        "Two opposite corners of a rectangle in two boxes have only a pair, and one of its digits \
         makes an X-wing on the rectangle."
        "That digit cannot go in the other two corners.";
    HiddenRectangle, "Hidden unique rectangle", 4.6, Expert,
        "One corner of a rectangle in two boxes has only a pair, and both lines through the \
         opposite corner have one of its digits only in corners."
        "That opposite corner cannot hold the pair's other digit.";
    AvoidableRectangle, "Avoidable rectangle", 4.6, Expert,
        "Digits that you filled in begin a rectangle of two digits, in two boxes and with no given."
        "It cannot be completed, or the two could swap and give a second solution.";
    WWing, "W-wing", 4.6, Expert,
        "Two cells have only X and Y, and between them they see both places for X in some row, \
         column or box."
        "One of the two is Y, so no cell that sees both is.";
    Colouring, "Colouring", 4.8, Expert,
        "Wherever a digit has two places in a row, column or box, mark them A and B in turn."
        "It is in every A or every B, so never in a letter that sees itself or a cell that sees \
         both.";
    NakedQuad, "Naked quad", 5.0, Expert,
        "Four cells of a row, column or box have only four candidates between them."
        "They use all four up, so its other cells have none of them.";
    Jellyfish, "Jellyfish", 5.2, Expert,
        "In four parallel lines, all the places for a digit lie on four crossing lines."
        "It goes nowhere else in the crossing lines.";
    HiddenQuad, "Hidden quad", 5.4, Expert,
        "Four digits fit only in the same four cells of a row, column or box."
        "Those cells have no room for anything else.";
    FinnedSwordfish, "Finned swordfish", 5.4, Expert,
        "A swordfish is spoilt by extra places, the fins, all in one box."
        "A fin or the swordfish is true, so the swordfish still clears the cells that see every \
         fin.";
    SashimiSwordfish, "Sashimi swordfish", 5.4, Expert,
        "A swordfish has fins in one box, and without them one of its lines has a single place."
        "It still clears the cells of its crossing lines that see every fin.";
    WxyzWing, "WXYZ-wing", 5.5, Expert,
        "Four cells have four candidates between them, and only one, Z, could be used twice."
        "One of the four is Z, so no cell that sees every Z among them is.";
    BugPlusOne, "BUG+1", 5.6, Expert,
        "Every empty cell has two candidates, but for one that has three."
        "It holds the one with three places in its row, or the puzzle would have two solutions or \
         none.";
    FinnedJellyfish, "Finned jellyfish", 5.8, Expert,
        "A jellyfish is spoilt by extra places, the fins, all in one box."
        "A fin or the jellyfish is true, so the jellyfish still clears the cells that see every \
         fin.";
    SashimiJellyfish, "Sashimi jellyfish", 5.8, Expert,
        "A jellyfish has fins in one box, and without them one of its lines has a single place."
        "It still clears the cells of its crossing lines that see every fin.";
    SueDeCoq, "Sue de Coq", 6.3, Extreme,
        "Cells where a line crosses a box share some candidates with cells of the line and others \
         with cells of the box, and together they have as many digits as cells."
        "Each digit is used up, in the line or in the box.";
    XChain, "X-chain", 6.5, Extreme,
        "Pairs of a digit's only two places in a row, column or box follow on, each seeing the \
         next."
        "One end of the chain holds the digit, so no cell that sees both ends does.";
    XyChain, "XY-chain", 6.8, Extreme,
        "Cells with two candidates follow on, each sharing one with the next, and both ends have \
         the same digit left over."
        "One end holds that digit, so no cell that sees both ends does.";
    Loop, "Continuous loop", 7.0, Extreme,
        "Strong links (one of two is true) and weak links (not both are) take turns around a loop."
        "Each weak link then has a true end, so whatever clashes with both its ends goes.";
    Chain, "Alternating chain", 7.2, Extreme,
        "Strong links (one of two is true) and weak links (not both are) take turns, with a strong \
         one at each end."
        "One end is true, so whatever clashes with both ends goes.";
    AlsXz, "ALS-XZ", 7.3, Extreme,
        "Two groups of cells each have one candidate more than cells, and cannot both hold X."
        "One of them holds any other digit Z that they share, so no cell that sees all their Zs \
         does.";
    GroupedLoop, "Grouped loop", 7.4, Extreme,
        "Strong and weak links take turns around a loop, in which a digit's places where a line \
         crosses a box count as one."
        "Each weak link has a true end, so whatever clashes with both its ends goes.";
    GroupedChain, "Grouped chain", 7.4, Extreme,
        "Strong and weak links take turns along a chain, in which a digit's places where a line \
         crosses a box count as one."
        "One end is true, so whatever clashes with both ends goes.";
    AlsXyWing, "ALS-XY-wing", 7.8, Extreme,
        "Three groups of cells each have one candidate more than cells, and one competes with the \
         second for X and the third for Y."
        "One of those two holds any other digit Z that they share, so no cell that sees all their \
         Zs does.";
    ForcingNet, "Forcing net", 8.5, Extreme,
        "Suppose that a candidate is true, and fill in the singles that follow."
        "If a cell or a digit is left without a place, the candidate is false.";
    Trial, "Trial and error", 10.0, Extreme,
        "None of the other techniques leads to a digit."
        "The hint gives one away, from a search too long to follow.";
}

impl Technique {
    /// The techniques up to this one place a digit, and those from the next remove candidates.
    pub(crate) const HARDEST_PLACING: Technique = Technique::RuleOf45;

    /// Its name, with a capital.
    pub fn name(self) -> &'static str {
        ENTRIES[self as usize].name
    }

    /// Two sentences: what to look for, and what follows from it.
    pub fn summary(self) -> &'static str {
        ENTRIES[self as usize].summary
    }

    /// How hard it is, from 1 to 10.
    pub fn rating(self) -> f64 {
        ENTRIES[self as usize].rating
    }

    /// The difficulty of a puzzle that needs nothing harder.
    pub fn difficulty(self) -> Difficulty {
        ENTRIES[self as usize].difficulty
    }

    /// Whether it is sound only in a puzzle that has one solution.
    pub fn assumes_uniqueness(self) -> bool {
        (Self::UniqueRectangle1..=Self::AvoidableRectangle).contains(&self)
            || self == Self::BugPlusOne
    }

    /// The rule that a puzzle needs for it, if there is one. A common peer needs any of them.
    pub fn rule(self) -> Option<Rule> {
        use Technique::*;
        match self {
            LastInCage | RuleOf45 | CageCombinations | CageMustHold | InniesOrOuties
            | ConfinedToCage | CageClash | InniesMinusOuties => Some(Rule::Killer),
            Leftovers => Some(Rule::Jigsaw),
            _ => None,
        }
    }

    /// Whether it can find anything under these rules.
    pub fn applies_to(self, layout: &Layout) -> bool {
        match self {
            Self::CommonPeer => !layout.is_classic(),
            // The second solution that it argues from would break the sums.
            Self::BugPlusOne => !layout.has(Rule::Killer),
            _ => self.rule().is_none_or(|rule| layout.has(rule)),
        }
    }

    /// The first sentence of the summary.
    pub(super) fn sign(self) -> &'static str {
        ENTRIES[self as usize].sign
    }

    /// The techniques from the easiest up to this one.
    pub(super) fn and_easier(self) -> &'static [Technique] {
        &Self::ALL[..=self as usize]
    }

    /// The hardest technique that a new puzzle of a difficulty may need. What lies beyond plain
    /// chains is no pleasure. But a killer leaves chains too many candidates, and so gets nets.
    pub(crate) fn hardest_to_set(difficulty: Difficulty, layout: &Layout) -> Technique {
        let last = if layout.has(Rule::Killer) { Self::ForcingNet } else { Self::Chain };
        let fair = last.and_easier().iter().copied();
        fair.rev().find(|it| it.difficulty() == difficulty).unwrap_or(last)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a technique of the glossary")]
pub struct ParseTechniqueError(String);

/// Only letters and digits count, in either case.
impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Technique, ParseTechniqueError> {
        let plain = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
        let found = Self::ALL.iter().find(|technique| plain(technique.name()) == plain(text));
        found.copied().ok_or_else(|| ParseTechniqueError(text.to_owned()))
    }
}
