//! Singles: a digit with one place left in a house, or a cell with one digit left.

use std::ops::Range;

use crate::sudoku::bits::bits;
use crate::sudoku::human::Technique;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;

pub fn last_cell(marks: &Marks) -> Option<Finding> {
    let mut nearly_full =
        marks.houses.all().filter(|&house| marks.missing(house).is_power_of_two());
    let (house, single) = nearly_full.find_map(|house| Some((house, hidden_in(marks, house)?)))?;
    let (house, digit) = (marks.houses.house_name(house), marks.label(single.digit));
    Some(Finding::placing(single, format!("Only {digit} is missing from {house}")))
}

pub fn hidden_in_box(marks: &Marks) -> Option<Finding> {
    hidden(marks, marks.houses.boxes())
}

pub fn hidden_in_line(marks: &Marks) -> Option<Finding> {
    hidden(marks, marks.houses.lines())
}

pub fn naked(marks: &Marks) -> Option<Finding> {
    let single = first_naked(marks)?;
    let reason = format!("Everything else is ruled out in {}", marks.houses.name(single.cell));
    Some(Finding::placing(single, reason))
}

/// Any single.
pub fn any(marks: &Marks) -> Option<Candidate> {
    first_naked(marks).or_else(|| marks.houses.all().find_map(|house| hidden_in(marks, house)))
}

/// Places, without explanation, all singles that are no harder than `ceiling`.
pub fn fill_all(marks: &mut Marks, ceiling: Technique) {
    let houses = match ceiling {
        Technique::LastCell => return,
        Technique::HiddenInBox => marks.houses.boxes(),
        _ => marks.houses.all(),
    };
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for house in houses.clone() {
            while let Some(single) = hidden_in(marks, house) {
                marks.place(single);
                progress = true;
            }
        }
        while ceiling >= Technique::NakedSingle
            && let Some(single) = first_naked(marks)
        {
            marks.place(single);
            progress = true;
        }
    }
}

fn hidden(marks: &Marks, mut houses: Range<usize>) -> Option<Finding> {
    let (house, single) = houses.find_map(|house| Some((house, hidden_in(marks, house)?)))?;
    let (house, digit) = (marks.houses.house_name(house), marks.label(single.digit));
    Some(Finding::placing(single, format!("In {house}, {digit} has only one place left")))
}

fn hidden_in(marks: &Marks, house: usize) -> Option<Candidate> {
    let digit =
        bits(marks.missing(house)).find(|&digit| marks.places(house, digit).is_power_of_two())?;
    Some(Candidate { cell: marks.cells_with(house, digit).next()?, digit })
}

fn first_naked(marks: &Marks) -> Option<Candidate> {
    let cell = marks.cells_of_count(1).next()?;
    Some(Candidate { cell, digit: bits(marks.digits(cell)).next()? })
}
