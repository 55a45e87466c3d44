//! The cube in plain Rust, for any processor, and the reference for the vector versions.
//! A 64-bit word holds the three stacks of one band and line. The top bit of each lane is
//! free, so one addition or subtraction works on all three without a carry between them.

use super::cube::{Cube, LANES};

const ONES: u64 = 0x0001_0001_0001;
const TOPS: u64 = ONES << 15;

#[derive(Clone, Copy)]
pub struct Portable([u64; 9]);

impl Portable {
    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        Portable([word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7), word(8)])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_fn(|at| combine(self.0[at], other.0[at]))
    }
}

/// The top bit of each lane in which `a` is at least `b`.
#[inline(always)]
fn at_least(a: u64, b: u64) -> u64 {
    ((a | TOPS) - b) & TOPS
}

/// `then` in the lanes whose top bit is set in `tops`, and `otherwise` elsewhere.
#[inline(always)]
fn select(tops: u64, then: u64, otherwise: u64) -> u64 {
    otherwise ^ ((then ^ otherwise) & (tops - (tops >> 15)))
}

impl Cube for Portable {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Portable([u64::from(value) * ONES; 9])
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        let lane = |at: usize| u64::from(lanes[at]);
        Self::from_fn(|at| lane(3 * at) | lane(3 * at + 1) << 16 | lane(3 * at + 2) << 32)
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        std::array::from_fn(|lane| (self.0[lane / 3] >> (lane % 3 * 16)) as u16)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self::from_fn(|at| self.0[at] & (self.0[at] + (TOPS - ONES)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline(always)]
    fn shifted<const BITS: i32>(self) -> Self {
        Self::from_fn(|at| self.0[at] << BITS)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| select(at_least(a, b), b, a))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self::from_fn(|at| {
            let bits = self.0[at];
            let threes = bits - (bits >> 1 & (0o333 * ONES)) - (bits >> 2 & (0o111 * ONES));
            let sixes = (threes + (threes >> 3)) & (0o707 * ONES);
            (sixes + (sixes >> 6)) & (15 * ONES)
        })
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self::from_fn(|at| {
            select(at_least(0, self.0[at] ^ other.0[at]), then.0[at], otherwise.0[at])
        })
    }

    #[inline(always)]
    fn turn<const BAND: usize, const LINE: usize, const STACK: usize>(self) -> Self {
        Self::from_fn(|at| {
            let word = self.0[(at / 3 + BAND) % 3 * 3 + (at + LINE) % 3];
            if STACK == 0 {
                word
            } else {
                (word >> (16 * STACK) | word << (48 - 16 * STACK)) & (0xffff * ONES)
            }
        })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn any_below(self, other: Self) -> bool {
        !self.zip(other, |a, b| at_least(a, b) ^ TOPS).is_zero()
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.store().into_iter().fold(u16::MAX, u16::min)
    }
}
