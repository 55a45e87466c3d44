//! Simple colouring: where a digit has two places in a house, give them opposite colours, and
//! spread. One colour holds the digit throughout, so a colour that sees itself is the other one,
//! and a cell that sees both colours cannot hold the digit.

use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;

pub fn find(marks: &Marks) -> Option<Finding> {
    (0..marks.size()).find_map(|digit| {
        let cells: Vec<usize> =
            (0..marks.size()).flat_map(|row| marks.cells_with(row, digit)).collect();
        let mut coloured = vec![false; marks.board.shape().cell_count()];
        cells.iter().find_map(|&start| {
            let colours = spread(marks, start, digit, &mut coloured);
            if colours[1].is_empty() { None } else { conclude(marks, digit, &colours, &cells) }
        })
    })
}

/// The cells of each colour that links reach from `start`; none if it has a colour already.
fn spread(marks: &Marks, start: usize, digit: usize, coloured: &mut [bool]) -> [Vec<usize>; 2] {
    let mut colours = [Vec::new(), Vec::new()];
    let mut pending = vec![(start, 0)];
    while let Some((cell, colour)) = pending.pop() {
        if !std::mem::replace(&mut coloured[cell], true) {
            colours[colour].push(cell);
            let links = marks
                .houses
                .seats(cell)
                .into_iter()
                .filter_map(|(house, _)| marks.pair(house, digit));
            pending.extend(links.map(|[a, b]| (if a == cell { b } else { a }, 1 - colour)));
        }
    }
    colours.iter_mut().for_each(|cells| cells.sort_unstable());
    colours
}

fn conclude(
    marks: &Marks,
    digit: usize,
    colours: &[Vec<usize>; 2],
    cells: &[usize],
) -> Option<Finding> {
    let seen = |cell: usize, colour: &[usize]| {
        colour.iter().copied().find(|&other| marks.houses.see(cell, other))
    };
    let all = colours.concat();
    let either = || {
        let [first, second] = colours.each_ref().map(|cells| marks.names(cells, "and"));
        format!(
            "Following the houses with two places for {}, it is either in {first} or in {second}",
            marks.label(digit)
        )
    };
    let of_digit = |&cell: &usize| Candidate { cell, digit };
    for colour in colours {
        if let Some(clash) = colour.iter().find_map(|&cell| Some([cell, seen(cell, colour)?])) {
            return Finding::removing(colour.iter().map(of_digit).collect(), &all, || {
                format!("{}, but {} see each other", either(), marks.names(&clash, "and"))
            });
        }
    }
    let trapped =
        cells.iter().filter(|&&cell| colours.iter().all(|colour| seen(cell, colour).is_some()));
    Finding::removing(trapped.map(of_digit).collect(), &all, || {
        format!("{}, so no cell that sees both groups has it", either())
    })
}
