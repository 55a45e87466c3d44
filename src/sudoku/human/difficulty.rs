//! The five words for how hard a puzzle is. `rate` gives one, and `generate` takes one.

use std::{fmt, str::FromStr};

/// How hard a puzzle is, by the hardest technique that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Hidden singles.
    Easy,
    /// Naked singles or locked candidates.
    Medium,
    /// Pairs, triples, X-wing, swordfish or turbot fish.
    Hard,
    /// Wings, colouring, quads or jellyfish.
    Expert,
    /// Chains or worse.
    Extreme,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Difficulty] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The word, in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a difficulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a difficulty: choose easy, medium, hard, expert or extreme")]
pub struct ParseDifficultyError(String);

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Difficulty, ParseDifficultyError> {
        let found = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| ParseDifficultyError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_reads_back_and_no_other() {
        for &level in Difficulty::ALL {
            assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        }
        assert!("fiendish".parse::<Difficulty>().is_err());
    }
}
