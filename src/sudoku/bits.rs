//! Sets of up to 64 small numbers in one word: a cell's candidates, or places in a house.

/// The positions of the bits that are set, the lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
