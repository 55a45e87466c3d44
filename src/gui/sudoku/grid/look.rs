//! What one cell shows: a symbol, whose it is, and what is the matter with it.

use crate::gui::theme::COLOURS;
use crate::sudoku::{Emphasis, Notes, Role, SearchMove, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Given,
    Written,
    Solved,
    /// Solved from a reading that needs a look.
    Guessed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Doubtful,
    /// The photo does not show it.
    Hidden,
    /// By the rules or by the person, from the value that the model read.
    Corrected(u8),
    Conflict,
    /// With the right value, if the answer is shown.
    Mistaken(Option<u8>),
}

/// What is the matter with a sum or a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DetailFlag {
    Doubtful,
    /// By the rules or by the person, from the value that was read.
    Corrected(u16),
    /// A mark that looked like a sum, and that the rules found to be none.
    Dismissed,
    /// Its cage cannot make the sum.
    Impossible,
}

impl DetailFlag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Doubtful => "in doubt",
            Self::Corrected(_) => "corrected",
            Self::Dismissed => "not this mark",
            Self::Impossible => "impossible",
        }
    }
}

/// What a player draws in a cell for their own eyes. No rule and no hint takes notice of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Markings {
    pub corner: Notes,
    /// One of `COLOURS`, by its position.
    pub colour: Option<u8>,
    /// The notes that have each colour.
    pub tints: [Notes; COLOURS.len()],
}

impl Markings {
    pub fn tint_of(&self, value: u8) -> Option<usize> {
        self.tints.iter().position(|notes| notes.contains(value))
    }

    /// As in ", corner 1 2, green, 4 in pink".
    fn describe(&self, symbols: Symbols) -> String {
        let listed =
            |notes: Notes| Vec::from_iter(notes.values().map(|it| symbols.label(it))).join(" ");
        let corner = (!self.corner.is_empty()).then(|| format!(", corner {}", listed(self.corner)));
        let colour = self.colour.map(|colour| format!(", {}", COLOURS[usize::from(colour)]));
        let tints = self.tints.into_iter().zip(COLOURS).filter(|it| !it.0.is_empty());
        let tints = tints.map(|(notes, name)| format!(", {} in {name}", listed(notes)));
        corner.into_iter().chain(colour).chain(tints).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub symbol: Option<(u8, Author)>,
    pub flag: Option<Flag>,
}

impl Look {
    /// As in "8, given, doubtful".
    pub fn describe(self, symbols: Symbols) -> String {
        let label = |value| symbols.label(value);
        let contents = match self.symbol {
            None => "empty".to_owned(),
            Some((value, Author::Given)) => format!("{}, given", label(value)),
            Some((value, Author::Written)) => format!("{}, written", label(value)),
            Some((value, Author::Solved)) => format!("{}, solved", label(value)),
            Some((value, Author::Guessed)) => format!("{}, best guess", label(value)),
        };
        self.flagged(contents, symbols)
    }

    fn flagged(self, contents: String, symbols: Symbols) -> String {
        let label = |value| symbols.label(value);
        match self.flag {
            None => contents,
            Some(Flag::Hidden) if self.symbol.is_none() => "hidden in the photo".to_owned(),
            Some(Flag::Hidden) => format!("{contents}, hidden in the photo"),
            Some(Flag::Doubtful) => format!("{contents}, doubtful"),
            Some(Flag::Corrected(0)) => format!("{contents}, corrected from empty"),
            Some(Flag::Corrected(read)) => format!("{contents}, corrected from {}", label(read)),
            Some(Flag::Conflict) => format!("{contents}, in conflict"),
            Some(Flag::Mistaken(None)) => format!("{contents}, mistaken"),
            Some(Flag::Mistaken(Some(right))) => format!("{contents}, should be {}", label(right)),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    None,
    Peer,
    /// It holds the selected cell's digit.
    Equal,
    /// The digit that is lit up may go there.
    Place,
    /// It lies in a house that a hint is about.
    House,
    Finished,
}

/// A look, and all that lies around the symbol.
#[derive(Clone, Default)]
pub struct Sight {
    pub look: Look,
    pub light: Light,
    pub notes: Notes,
    pub markings: Markings,
    /// Whether it is one of several that are selected.
    pub is_gathered: bool,
    /// The notes that stand out, outside a hint.
    pub stressed: Notes,
    /// What the cell and its candidates are to a hint.
    pub role: Option<Role>,
    pub emphases: Vec<(u8, Emphasis)>,
    pub trace: Option<SearchMove>,
}

impl Sight {
    /// As in "notes 1 4" and "8, written, mistaken".
    pub fn describe(&self, symbols: Symbols) -> String {
        let label = |value| symbols.label(value);
        let mut words = match self.trace {
            Some(SearchMove::Forced(_, value)) => format!("{}, forced", label(value)),
            Some(SearchMove::Guess(_, value)) => format!("{}, guessed", label(value)),
            Some(SearchMove::DeadEnd(_)) => "dead end".to_owned(),
            Some(SearchMove::Retreat(_, value)) => format!("{}, taken back", label(value)),
            None if self.notes.is_empty() || self.look.symbol.is_some() => {
                self.look.describe(symbols)
            }
            None => {
                let notes: Vec<String> = self.notes.values().map(label).collect();
                self.look.flagged(format!("notes {}", notes.join(" ")), symbols)
            }
        };
        words += &self.markings.describe(symbols);
        words.extend((self.light == Light::Place).then_some(", lit up"));
        words.extend(self.is_gathered.then_some(", selected"));
        words.extend((self.light == Light::House).then_some(", outlined"));
        words.extend(self.role.map(|role| format!(", {}", role.name())));
        let emphasised =
            |&(value, it): &(u8, Emphasis)| format!(", {} {}", label(value), it.name());
        words.extend(self.emphases.iter().map(emphasised));
        words
    }
}
