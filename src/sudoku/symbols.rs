//! How a value is written. Grids above 9x9 have several conventions,
//! and an answer should use the one that its puzzle came in.

use super::Shape;

/// The symbols that stand for the values 1, 2, 3 and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then 10, 11 and so on.
    #[default]
    Numbers,
    /// 1 to 9, then A for 10, up to Z for 35.
    Letters,
    /// 0 to 9, then A and on, as in 0-F: a value is its symbol plus one.
    Hex,
    /// A for 1, up to Z for 26.
    Alphabet,
}

const DIGITS_AND_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Symbols {
    /// The symbol of a value: `.` for 0, and the number itself where the symbols run out.
    pub fn label(self, value: u8) -> String {
        self.character(value).map_or_else(|| value.to_string(), String::from)
    }

    /// The value of a symbol, in either case. `None` for anything else, an empty cell included.
    pub(crate) fn value(self, text: &str) -> Option<u8> {
        let value = match (self, text.as_bytes()) {
            (Symbols::Numbers, _) => text.parse().ok()?,
            (_, [byte]) => {
                let upper = char::from(byte.to_ascii_uppercase());
                self.characters().find(upper)? as u8 + 1
            }
            _ => text.parse().ok().filter(|&value| self.character(value).is_none())?,
        };
        (1..=Shape::MAX_SIZE).contains(&usize::from(value)).then_some(value)
    }

    /// The symbol of a value, where it is a single character.
    pub(crate) fn character(self, value: u8) -> Option<char> {
        match usize::from(value).checked_sub(1) {
            None => Some('.'),
            Some(index) => self.characters().as_bytes().get(index).map(|&byte| byte.into()),
        }
    }

    /// These symbols if they suffice for a shape, and otherwise numbers.
    pub(crate) fn or_numbers(self, shape: Shape) -> Symbols {
        if self.character(shape.size() as u8).is_some() { self } else { Symbols::Numbers }
    }

    fn characters(self) -> &'static str {
        match self {
            Symbols::Numbers => &DIGITS_AND_LETTERS[1..10],
            Symbols::Letters => &DIGITS_AND_LETTERS[1..],
            Symbols::Hex => DIGITS_AND_LETTERS,
            Symbols::Alphabet => &DIGITS_AND_LETTERS[10..],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Symbols; 4] = [Symbols::Numbers, Symbols::Letters, Symbols::Hex, Symbols::Alphabet];

    #[test]
    fn sixteen_has_a_symbol_in_each_convention() {
        assert_eq!(ALL.map(|symbols| symbols.label(16)), ["16", "G", "F", "P"]);
    }

    #[test]
    fn every_label_reads_back() {
        for symbols in ALL {
            for value in 1..=64 {
                assert_eq!(symbols.value(&symbols.label(value).to_lowercase()), Some(value));
            }
            assert_eq!(symbols.value(&symbols.label(0)), None);
        }
    }

    #[test]
    fn zero_is_a_value_only_in_hex() {
        assert_eq!(ALL.map(|symbols| symbols.value("0")), [None, None, Some(1), None]);
    }
}
