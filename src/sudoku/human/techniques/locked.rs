//! Locked candidates: all the places of a digit in one house also lie in a second house,
//! so the rest of the second cannot have it. From a box it is pointing; from a line, claiming.

use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;

pub fn pointing(marks: &Marks) -> Option<Finding> {
    marks.houses.boxes().find_map(|house| locked_in(marks, house))
}

pub fn claiming(marks: &Marks) -> Option<Finding> {
    marks.houses.lines().find_map(|house| locked_in(marks, house))
}

fn locked_in(marks: &Marks, house: usize) -> Option<Finding> {
    let houses = &marks.houses;
    bits(marks.missing(house)).find_map(|digit| {
        let cells = marks.cells_with(house, digit);
        let (other, _) = houses.seats(cells.clone().next()?).into_iter().find(|&(other, _)| {
            other != house && cells.clone().all(|cell| houses.contains(other, cell))
        })?;
        let outside = marks.cells_with(other, digit).filter(|&cell| !houses.contains(house, cell));
        let cells: Vec<usize> = cells.collect();
        Finding::removing(outside.map(|cell| Candidate { cell, digit }).collect(), &cells, || {
            format!(
                "In {}, {} must go in {}, so it goes nowhere else in {}",
                houses.house_name(house),
                marks.label(digit),
                marks.names(&cells, "or"),
                houses.house_name(other),
            )
        })
    })
}
