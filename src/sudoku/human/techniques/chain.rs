//! Chains: if one candidate is false, a second is true, so a third is false, and so on.
//! Then the first or the last is true, and whatever both would exclude is false.
//! A breadth-first search from every candidate finds the shortest chain that removes something.

use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;
use crate::sudoku::human::wording::list;

/// Which inferences a chain may use. From true to false within a house is always allowed.
#[derive(Clone, Copy)]
struct Links {
    /// From false to true, where a house has two places for a digit.
    houses: bool,
    /// From false to true, where a cell has two marks.
    cells: bool,
}

/// Two links on one digit: a skyscraper, a two-string kite or the like.
pub fn turbot_fish(marks: &Marks) -> Option<Finding> {
    shortest(marks, Links { houses: true, cells: false }, 2)
}

pub fn of_one_digit(marks: &Marks) -> Option<Finding> {
    shortest(marks, Links { houses: true, cells: false }, usize::MAX)
}

pub fn of_pairs(marks: &Marks) -> Option<Finding> {
    shortest(marks, Links { houses: false, cells: true }, usize::MAX)
}

pub fn alternating(marks: &Marks) -> Option<Finding> {
    shortest(marks, Links { houses: true, cells: true }, usize::MAX)
}

/// `longest` counts the inferences from false to true.
fn shortest(marks: &Marks, links: Links, mut longest: usize) -> Option<Finding> {
    let mut visits = vec![Visit::default(); marks.board.shape().cell_count() * marks.size()];
    let mut best = None;
    for (number, start) in marks.candidates().enumerate() {
        if implied(marks, links, start).next().is_none() {
            continue;
        }
        if marks.limit.is_cancelled() {
            return None;
        }
        if let Some(chain) = search(marks, links, start, longest, &mut visits, number + 1) {
            longest = chain.len() / 2 - 1;
            best = Some(chain);
        }
    }
    explain(marks, &best?)
}

/// For one candidate, the number of the last search that...
#[derive(Clone, Copy, Default)]
struct Visit {
    /// ...started from a candidate that excludes it,
    victim: usize,
    /// ...made it false,
    falsified: usize,
    /// ...and made it true.
    verified: usize,
}

/// The shortest useful chain from `start`: false and true candidates in turn.
fn search(
    marks: &Marks,
    links: Links,
    start: Candidate,
    longest: usize,
    visits: &mut [Visit],
    number: usize,
) -> Option<Vec<Candidate>> {
    let slot = |candidate: Candidate| candidate.cell * marks.size() + candidate.digit;
    excluded(marks, start).for_each(|victim| visits[slot(victim)].victim = number);
    visits[slot(start)].falsified = number;
    // Each entry: a false candidate, the links to it, and the true one and the entry before it.
    let mut queue = vec![(start, 0, None)];
    let mut at = 0;
    while let Some(&(off, length, _)) = queue.get(at).filter(|entry| entry.1 < longest) {
        for on in implied(marks, links, off) {
            if std::mem::replace(&mut visits[slot(on)].verified, number) == number {
                continue;
            }
            for next in excluded(marks, on) {
                let visit = &mut visits[slot(next)];
                if visit.victim == number {
                    let mut chain = vec![on, off];
                    while let Some((on, before)) = queue[at].2 {
                        at = before;
                        chain.extend([on, queue[at].0]);
                    }
                    chain.reverse();
                    return Some(chain);
                }
                let allowed = next.cell != on.cell || (links.houses && links.cells);
                if allowed && std::mem::replace(&mut visit.falsified, number) != number {
                    queue.push((next, length + 1, Some((on, at))));
                }
            }
        }
        at += 1;
    }
    None
}

/// What is true if `off` is false.
fn implied(marks: &Marks, links: Links, off: Candidate) -> impl Iterator<Item = Candidate> {
    let Candidate { cell, digit } = off;
    let others = marks.digits(cell) & !(1 << digit);
    let in_cell = (links.cells && others.is_power_of_two())
        .then(|| Candidate { cell, digit: others.trailing_zeros() as usize });
    let seats = marks.houses.seats(cell).into_iter().filter(move |_| links.houses);
    let pairs = seats.filter_map(move |(house, _)| marks.pair(house, digit));
    pairs.map(move |[a, b]| Candidate { cell: if a == cell { b } else { a }, digit }).chain(in_cell)
}

/// What is false if `on` is true.
fn excluded(marks: &Marks, on: Candidate) -> impl Iterator<Item = Candidate> {
    let others = bits(marks.digits(on.cell) & !(1 << on.digit));
    others.map(move |digit| Candidate { digit, ..on }).chain(marks.rivals(on))
}

fn explain(marks: &Marks, chain: &[Candidate]) -> Option<Finding> {
    let (first, last) = (*chain.first()?, *chain.last()?);
    let removed =
        excluded(marks, first).filter(|&victim| excluded(marks, last).any(|other| other == victim));
    let cells: Vec<usize> = chain.iter().map(|candidate| candidate.cell).collect();
    Finding::removing(removed.collect(), &cells, || {
        let claims =
            chain.iter().enumerate().skip(1).map(|(at, &link)| marks.claim(link, at % 2 == 1));
        format!(
            "If {}, then {}; so {} or {}",
            marks.claim(first, false),
            list(claims, "and"),
            marks.claim(first, true),
            marks.claim(last, true),
        )
    })
}
