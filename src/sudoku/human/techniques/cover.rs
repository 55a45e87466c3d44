//! The pattern behind subsets and fish: N sets that have only N elements between them.

/// Calls `visit` with each choice of `count` sets, as a bit set of their indices, and with their
/// union of `count` elements, until it returns something. Sets of under two elements are skipped.
pub fn find<T>(
    sets: impl Iterator<Item = u64>,
    count: u32,
    mut visit: impl FnMut(u64, u64) -> Option<T>,
) -> Option<T> {
    let small: Vec<_> =
        sets.enumerate().filter(|(_, set)| (2..=count).contains(&set.count_ones())).collect();
    extend(&small, count, 0, 0, &mut visit)
}

fn extend<T>(
    sets: &[(usize, u64)],
    count: u32,
    chosen: u64,
    union: u64,
    visit: &mut impl FnMut(u64, u64) -> Option<T>,
) -> Option<T> {
    if union.count_ones() > count {
        return None;
    }
    if chosen.count_ones() == count {
        return visit(chosen, union);
    }
    sets.iter().enumerate().find_map(|(at, &(index, set))| {
        extend(&sets[at + 1..], count, chosen | 1 << index, union | set, visit)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_triple_needs_no_set_with_all_three_elements() {
        let sets = [0b0011, 0b1001_0000, 0b0110, 0, 0b0101];
        let found = super::find(sets.into_iter(), 3, |chosen, union| Some((chosen, union)));
        assert_eq!(found, Some((0b10101, 0b0111)));
    }
}
