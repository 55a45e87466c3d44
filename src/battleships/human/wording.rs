//! A deduction in words: the reason, and then what follows.

use std::fmt;

use super::{Deduction, Fault, Reason};
use crate::battleships::{Mark, Piece};
use crate::text::list;

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = self.reason_in_words();
        let (first, rest) = reason.split_at(1);
        let conclusions =
            [(Mark::Ship, "a ship cell", "ship cells"), (Mark::Water, "water", "water")];
        let conclusions = conclusions.into_iter().filter_map(|(mark, one, many)| {
            let cells: Vec<_> =
                self.marks.iter().filter(|it| it.1 == mark).map(|it| it.0).collect();
            match cells[..] {
                [] => None,
                [cell] => Some(format!("{cell} is {one}")),
                _ => Some(format!("{} are {many}", list(cells))),
            }
        });
        let conclusions: Vec<String> = conclusions.collect();
        write!(f, "{}{rest}. So {}.", first.to_uppercase(), conclusions.join(", and "))
    }
}

impl Deduction {
    fn reason_in_words(&self) -> String {
        match self.reason {
            Reason::Met(line, 0) => format!("{line} has no ships"),
            Reason::Met(line, 1) => format!("{line} has its one ship cell"),
            Reason::Met(line, number) => format!("{line} has its {number} ship cells"),
            Reason::Needs(line, number) => {
                format!("{line} reaches its {number} only with every cell that is still open")
            }
            Reason::Corners => "ships are straight and never touch, even at a corner".to_owned(),
            Reason::Shape(cell, Piece::Middle) => {
                format!(
                    "the middle at {cell} needs ship on two opposite sides, and only one pair is left"
                )
            }
            Reason::Shape(cell, Piece::Single) => format!("the one-cell ship at {cell} lies alone"),
            Reason::Shape(cell, piece) => {
                format!("the {} at {cell} shows which way its ship goes", piece.name())
            }
            Reason::Longest(ship) => {
                format!("the ship at {ship} is as long as the longest that is missing")
            }
            Reason::Berths { length, missing: 1, places: 1 } => {
                format!("the missing ship of length {length} fits in only one place")
            }
            Reason::Berths { length, missing: 1, places } => format!(
                "the missing ship of length {length} fits in only {places} places, and they all agree"
            ),
            Reason::Berths { length, missing, places } => format!(
                "{missing} ships of length {length} are missing, and they fit in only {places} places"
            ),
            Reason::Grows(stretch) => {
                format!("only some of the missing ships can lie on {stretch}, and they all agree")
            }
            Reason::OutOfReach => "none of the missing ships fits here".to_owned(),
            Reason::Trial { fault, steps } => {
                let (cell, mark) = self.marks[0];
                let supposed = if mark == Mark::Water { "a ship cell" } else { "water" };
                let after = match steps {
                    0 => String::new(),
                    1 => "one easy step later ".to_owned(),
                    _ => format!("{steps} easy steps later "),
                };
                format!("if {cell} were {supposed}, {after}{fault}")
            }
            Reason::Revealed => {
                "no short argument settles a cell here, so this one comes from the solution"
                    .to_owned()
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::TooMany(line) => write!(f, "{line} would have too many ship cells"),
            Fault::TooFew(line) => write!(f, "{line} could not reach its number"),
            Fault::Touch(cell) => write!(f, "two ships would touch at {cell}"),
            Fault::Shape(cell, piece) => write!(f, "the {} at {cell} would not fit", piece.name()),
            Fault::Surplus(length) => write!(f, "there would be too many ships of length {length}"),
            Fault::TooLong(cell) => {
                write!(f, "the ship at {cell} would be longer than any that is missing")
            }
            Fault::NoRoom(length) => write!(f, "a ship of length {length} would have no room"),
        }
    }
}
