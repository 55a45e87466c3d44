//! What a cell can show: water, or a part of a ship, whose shape says where the ship goes on.

use super::Ship;

/// Steps to a neighbour, in rows down and columns to the right: up, down, left and right.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Water,
    /// Any part of a ship.
    Part,
    /// A ship of one cell.
    Single,
    Middle,
    Top,
    Bottom,
    Left,
    Right,
}

impl Piece {
    pub const ALL: [Piece; 8] = {
        use Piece::*;
        [Water, Part, Single, Middle, Top, Bottom, Left, Right]
    };

    /// The piece of a ship's `nth` cell, from 0.
    pub fn of(ship: Ship, nth: usize) -> Piece {
        let ends = [[Piece::Left, Piece::Right], [Piece::Top, Piece::Bottom]];
        match (nth == 0, nth + 1 == ship.length) {
            (true, true) => Piece::Single,
            (false, false) => Piece::Middle,
            (_, is_last) => ends[ship.line.axis as usize][usize::from(is_last)],
        }
    }

    /// Its character in the text format.
    pub fn symbol(self) -> char {
        ['~', 'x', 'o', 'm', '^', 'v', '<', '>'][self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Piece::Water => "water",
            Piece::Part => "ship part",
            Piece::Single => "one-cell ship",
            Piece::Middle => "middle",
            Piece::Top => "top end",
            Piece::Bottom => "bottom end",
            Piece::Left => "left end",
            Piece::Right => "right end",
        }
    }

    /// Whether the ship goes on at each of the `SIDES`, if the shape settles that.
    pub fn goes_on(self) -> Option<[bool; 4]> {
        let is_end_or_single = !matches!(self, Piece::Water | Piece::Part | Piece::Middle);
        is_end_or_single
            .then(|| [Piece::Bottom, Piece::Top, Piece::Right, Piece::Left].map(|end| end == self))
    }
}
