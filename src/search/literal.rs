//! A statement that the search can hold true or false,
//! such as "r3c5 is 8": a numbered variable or its negation.

use std::ops::Not;

/// A variable, or its negation in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    pub fn new(variable: usize, value: bool) -> Literal {
        Literal(2 * variable as u32 + u32::from(!value))
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// A position for tables with an entry for each literal.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}
