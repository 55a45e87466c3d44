//! The chances of each cage's sum in, the likeliest sums that the cages can make out. Where they
//! cover the grid, the sums must also add up to its total.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::classify::SUMS;
use crate::simd::lesser;
use crate::sudoku::Cage;

/// The probability of each sum. That of 0 is for none.
pub type Chances = [f32; SUMS];

/// No choice is made that costs more than this, in log-likelihood.
const DEAREST_CHOICE: f32 = 14.0;
const MOST_RANKED: usize = 5;

/// The few likeliest sums from 1 with their probabilities, the likeliest first.
pub fn ranked(chances: &Chances) -> Vec<(u16, f32)> {
    let mut ranked: Vec<(u16, f32)> = (0..).zip(chances.iter().copied()).skip(1).collect();
    ranked.select_nth_unstable_by(MOST_RANKED, |a, b| b.1.total_cmp(&a.1));
    ranked.truncate(MOST_RANKED);
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// A sum for each cage, which is given by its number of cells, with what the choice costs.
/// The cheapest come first.
pub fn likeliest(
    cages: &[(usize, &Chances)],
    size: usize,
) -> impl Iterator<Item = (f32, Vec<u16>)> + use<> {
    let options = Vec::from_iter(cages.iter().map(|&(cells, chances)| {
        let top = chances[1..].iter().copied().fold(0.0, f32::max);
        let cost = |sum: usize| Some((sum, (top / chances.get(sum)?).ln()));
        let mut options = Vec::from_iter(Cage::reach(cells, size).filter_map(cost));
        options.retain(|option| option.1 < DEAREST_CHOICE);
        options
    }));
    let is_whole = cages.iter().map(|cage| cage.0).sum::<usize>() == size * size;
    let rests = least_costs(&options, is_whole.then_some(size * size * (size + 1) / 2));
    // The first few sums, by the cost of the best choice that they begin. Its bits sort as it does.
    // Of equals, the one that has spent more of it goes first.
    let mut queue = BinaryHeap::from([Reverse((0, !0, Vec::<u16>::new()))]);
    std::iter::from_fn(move || {
        loop {
            let Reverse((_, spent, sums)) = queue.pop()?;
            let (spent, total) = (f32::from_bits(!spent), usize::from(sums.iter().sum::<u16>()));
            let Some(options) = options.get(sums.len()) else { return Some((spent, sums)) };
            for &(sum, more) in options {
                let least = spent + more + rests[sums.len() + 1][total + sum];
                if least < DEAREST_CHOICE {
                    let longer = [&sums[..], &[sum as u16]].concat();
                    queue.push(Reverse((least.to_bits(), !(spent + more).to_bits(), longer)));
                }
            }
        }
    })
}

/// For each cage, and each total of those before it, the least that it and the later ones cost.
fn least_costs(options: &[Vec<(usize, f32)>], total: Option<usize>) -> Vec<Vec<f32>> {
    let most: usize = options.iter().filter_map(|options| Some(options.last()?.0)).sum();
    let end = |reached| if total.is_none_or(|it| it == reached) { 0.0 } else { f32::INFINITY };
    let mut rests = vec![Vec::from_iter((0..=most).map(end))];
    for options in options.iter().rev() {
        let mut least = vec![f32::INFINITY; most + 1];
        for &(sum, cost) in options {
            let later = least.iter_mut().zip(&rests[0][sum..]);
            later.for_each(|(least, later)| *least = lesser(cost + later, *least));
        }
        rests.insert(0, least);
    }
    rests
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chances(of: &[(usize, f32)]) -> Chances {
        let mut chances = [1e-12; SUMS];
        of.iter().for_each(|&(sum, chance)| chances[sum] = chance);
        chances
    }

    #[test]
    fn every_choice_that_makes_the_total_is_given_once_and_the_cheapest_first() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let all = [(); 8].map(|()| chances(&[4, 5, 6].map(|sum| (sum, 0.3 + random.f32()))));
            let choices = Vec::from_iter(likeliest(&all.each_ref().map(|it| (2, it)), 4));
            // The ways in which eight steps of -1, 0 or 1 come to 0.
            assert_eq!(choices.len(), 1107);
            assert!(choices.iter().all(|(_, sums)| sums.iter().sum::<u16>() == 40));
            assert!(choices.is_sorted_by(|a, b| a.0 <= b.0 + 1e-4));
        }
    }

    #[test]
    fn the_total_overrules_a_doubtful_sum_and_never_a_sure_one() {
        let (ten, unsure, six) =
            (chances(&[(10, 1.0)]), chances(&[(4, 0.9), (5, 0.1)]), chances(&[(6, 1.0)]));
        let five = chances(&[(5, 1.0)]);
        let rows = [(4, &ten); 3];
        let choices =
            Vec::from_iter(likeliest(&[&rows[..], &[(2, &unsure), (2, &five)]].concat(), 4));
        assert_eq!(choices[0].1, [10, 10, 10, 5, 5]);
        assert!((choices[0].0 - 9f32.ln()).abs() < 1e-4);
        assert_eq!(likeliest(&[&rows[..], &[(2, &six), (2, &five)]].concat(), 4).next(), None);
    }
}
