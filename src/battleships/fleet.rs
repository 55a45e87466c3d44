//! The ships to be found: how many there are of each length.

use std::fmt;

use super::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fleet {
    /// By length.
    counts: [u16; Size::MAX + 1],
}

impl Fleet {
    /// As many as fit into the largest grid without touching.
    pub const MAX_SHIPS: usize = Size::MAX.div_ceil(2).pow(2);

    /// 4 3 3 2 2 2 1 1 1 1.
    pub fn usual() -> Fleet {
        Fleet::up_to(4)
    }

    /// One ship of this length, and one more of each length below.
    pub fn up_to(longest: usize) -> Fleet {
        let mut fleet = Fleet::default();
        (1..=longest).for_each(|length| fleet.counts[length] = (longest + 1 - length) as u16);
        fleet
    }

    /// Adds a ship, of 1 to `Size::MAX` cells.
    pub fn add(&mut self, length: usize) {
        self.counts[length] += 1;
    }

    pub fn count(&self, length: usize) -> usize {
        self.counts[length].into()
    }

    /// Each length that it has and how many, the longest first.
    pub fn kinds(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (1..=Size::MAX).rev().map(|length| (length, self.count(length)));
        all.filter(|&(_, count)| count > 0)
    }

    /// The length of each ship, the longest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.kinds().flat_map(|(length, count)| std::iter::repeat_n(length, count))
    }

    /// The ships that are left when those of `found` are taken away.
    pub fn without(&self, found: &Fleet) -> Fleet {
        Fleet { counts: std::array::from_fn(|at| self.counts[at].saturating_sub(found.counts[at])) }
    }

    pub fn cells(&self) -> usize {
        self.lengths().sum()
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths: Vec<String> = self.lengths().map(|length| length.to_string()).collect();
        f.write_str(&lengths.join(" "))
    }
}
