//! The one data type of the 9x9 kernel: 27 lanes of 16 bits, arranged as a 3x3x3 cube.
//! The search is written once against this trait, and each instruction set implements it.

/// The number of lanes. Lane `9 * band + 3 * line + stack` lies in the box at `band` and `stack`.
pub const LANES: usize = 27;

/// A cube of lanes, each below 32,768. Unless it says otherwise, an operation works lane by lane.
pub trait Cube: Copy {
    fn splat(value: u16) -> Self;
    fn load(lanes: &[u16; LANES]) -> Self;
    fn store(self) -> [u16; LANES];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// Clears the lowest bit that is set.
    fn without_lowest(self) -> Self;
    fn plus(self, other: Self) -> Self;
    /// `other` must not be the larger.
    fn minus(self, other: Self) -> Self;
    fn shifted<const BITS: i32>(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The number of bits set, for lanes below 512.
    fn count(self) -> Self;
    /// `then` where `self` equals `other`, and `otherwise` elsewhere.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;

    /// Each lane takes the value that lies so many steps ahead on each axis, wrapping round.
    fn turn<const BAND: usize, const LINE: usize, const STACK: usize>(self) -> Self;
    /// Whether every lane is 0.
    fn is_zero(self) -> bool;
    /// Whether some lane is below its counterpart.
    fn any_below(self, other: Self) -> bool;
    /// The smallest lane.
    fn least(self) -> u16;
}
