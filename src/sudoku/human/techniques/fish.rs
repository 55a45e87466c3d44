//! Fish: in N rows a digit lies in only N columns, so those rows use the columns up,
//! or the same with rows and columns swapped. Two make an X-wing, three a swordfish.

use super::cover;
use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;
use crate::sudoku::human::wording::list;

pub fn find<const N: u32>(marks: &Marks) -> Option<Finding> {
    let size = marks.size();
    let (rows, columns) = (("rows", 0), ("columns", size));
    let mut searches = (0..size).flat_map(|digit| [(digit, rows, columns), (digit, columns, rows)]);
    searches.find_map(|(digit, (base_kind, first_base), (cross_kind, first_cross))| {
        let sets = (0..size).map(|line| marks.places(first_base + line, digit));
        cover::find(sets, N, |bases, crosses| {
            let cells: Vec<usize> = bits(bases).flat_map(|line| marks.cells_with(first_base + line, digit)).collect();
            let crossed = bits(crosses).flat_map(|line| marks.cells_with(first_cross + line, digit));
            let others = crossed.filter(|cell| !cells.contains(cell));
            Finding::removing(others.map(|cell| Candidate { cell, digit }).collect(), &cells, || {
                let numbers = |lines| list(bits(lines).map(|line| line + 1), "and");
                format!(
                    "In {base_kind} {}, {} fits only in {cross_kind} {}, so it goes nowhere else in those {cross_kind}",
                    numbers(bases),
                    marks.label(digit),
                    numbers(crosses),
                )
            })
        })
    })
}
