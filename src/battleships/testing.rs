//! For tests: a checker and a brute-force counter that use no rule of the product's,
//! and random puzzles.

use super::generate::hide;
use super::text::Reader;
use super::{Chart, Fleet, Line, Mark, Piece, Puzzle, Size};
use crate::cell::Cell;

pub fn parse(text: &str) -> Puzzle {
    Reader::new(text.replace('/', "\n").as_bytes()).next().unwrap().unwrap()
}

pub fn is_solution(puzzle: &Puzzle, chart: &Chart) -> bool {
    let size = puzzle.size();
    chart.is_full()
        && obeys(puzzle, &size.cells().map(|it| chart.get(it) == Mark::Ship).collect::<Vec<_>>())
}

/// Whether ship cells, in reading order, keep every rule.
fn obeys(puzzle: &Puzzle, ships: &[bool]) -> bool {
    let (rows, columns) = (puzzle.size().rows() as isize, puzzle.size().columns() as isize);
    let at = |r: isize, c: isize| {
        (0..rows).contains(&r) && (0..columns).contains(&c) && ships[(r * columns + c) as usize]
    };
    let sum_is = |line, sum: usize| puzzle.number(line).is_none_or(|number| number == sum);
    let mut lengths = Vec::new();
    for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        let symbol = match (at(r, c), at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1)) {
            (false, ..) => '~',
            _ if at(r + 1, c - 1) || at(r + 1, c + 1) => return false,
            (_, true, true, ..) | (.., true, true) => 'm',
            (_, true, ..) => 'v',
            (_, _, true, ..) => '^',
            (.., true, _) => '>',
            (.., true) => '<',
            _ => 'o',
        };
        match symbol {
            'o' | '<' => lengths.push((c..).take_while(|&c| at(r, c)).count()),
            '^' => lengths.push((r..).take_while(|&r| at(r, c)).count()),
            _ => {}
        }
        let shown = puzzle.shown(Cell::new(r as usize, c as usize)).map(Piece::symbol);
        if shown.is_some_and(|shown| shown != symbol && (shown != 'x' || symbol == '~')) {
            return false;
        }
    }
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    puzzle.fleet.lengths().eq(lengths)
        && (0..rows)
            .all(|r| sum_is(Line::row(r as usize), (0..columns).filter(|&c| at(r, c)).count()))
        && (0..columns)
            .all(|c| sum_is(Line::column(c as usize), (0..rows).filter(|&r| at(r, c)).count()))
}

/// Tries every choice of as many cells as the fleet has.
pub fn brute_count(puzzle: &Puzzle) -> u64 {
    fn choose(puzzle: &Puzzle, ships: &mut [bool], from: usize, left: usize) -> u64 {
        if left == 0 {
            return obeys(puzzle, ships).into();
        }
        let with = |index| {
            ships[index] = true;
            let count = choose(puzzle, ships, index + 1, left - 1);
            ships[index] = false;
            count
        };
        (from..puzzle.size().area()).map(with).sum()
    }
    choose(puzzle, &mut vec![false; puzzle.size().area()], 0, puzzle.fleet.cells())
}

/// A puzzle of up to so many cells a side and ship cells, with some numbers missing and some
/// cells shown, and the fleet that it was made from.
pub fn random_puzzle(side: usize, cells: usize, rng: &mut fastrand::Rng) -> (Puzzle, Chart) {
    let solution = loop {
        let size = Size::new(rng.usize(1..=side), rng.usize(1..=side)).unwrap();
        let mut fleet = Fleet::default();
        (0..rng.usize(1..=side)).for_each(|_| fleet.add(rng.usize(1..=4)));
        if let Some(solution) = hide(size, fleet, rng).filter(|_| fleet.cells() <= cells) {
            break solution;
        }
    };
    let (size, numbered, shown) = (solution.size(), rng.f32() * 1.3, rng.f32() * 0.2);
    let mut puzzle = Puzzle::new(size, solution.fleet());
    for line in size.lines() {
        puzzle.set_number(line, (rng.f32() < numbered).then(|| solution.ship_count(line)));
    }
    for cell in size.cells() {
        let is_vague = solution.get(cell) == Mark::Ship && rng.u8(..4) == 0;
        let piece = if is_vague { Some(Piece::Part) } else { solution.piece(cell) };
        puzzle.show(cell, piece.filter(|_| rng.f32() < shown));
    }
    (puzzle, solution)
}

/// Changes one clue at random, which often leaves no solution.
pub fn spoil(puzzle: &mut Puzzle, rng: &mut fastrand::Rng) {
    let size = puzzle.size();
    let cell = Cell::new(rng.usize(..size.rows()), rng.usize(..size.columns()));
    match rng.u8(..4) {
        0 => puzzle.set_number(Line::row(cell.row()), Some(rng.usize(..4))),
        1 => puzzle.set_number(Line::column(cell.column()), Some(rng.usize(..4))),
        _ => puzzle.show(cell, rng.choice(Piece::ALL)),
    }
}
