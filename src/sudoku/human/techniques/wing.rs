//! XY- and XYZ-wings: a pivot cell sees two pincers, one marked XZ and one YZ.
//! Whatever the pivot holds, one of the three is Z, so a cell that sees every such Z is not.

use crate::sudoku::human::marks::Marks;
use crate::sudoku::human::step::Finding;

/// The pivot is marked XY.
pub fn xy(marks: &Marks) -> Option<Finding> {
    find(marks, 2)
}

/// The pivot is marked XYZ.
pub fn xyz(marks: &Marks) -> Option<Finding> {
    find(marks, 3)
}

fn find(marks: &Marks, pivot_marks: u32) -> Option<Finding> {
    let pairs: Vec<usize> = marks.cells_of_count(2).collect();
    marks.cells_of_count(pivot_marks).find_map(|pivot| {
        let pincers: Vec<usize> =
            pairs.iter().copied().filter(|&cell| marks.houses.see(cell, pivot)).collect();
        pincers
            .iter()
            .enumerate()
            .find_map(|(at, &a)| pincers[at + 1..].iter().find_map(|&b| wing(marks, pivot, a, b)))
    })
}

fn wing(marks: &Marks, pivot: usize, a: usize, b: usize) -> Option<Finding> {
    let shared = marks.digits(a) & marks.digits(b);
    if !shared.is_power_of_two()
        || marks.digits(pivot) | shared != marks.digits(a) | marks.digits(b)
    {
        return None;
    }
    let digit = shared.trailing_zeros() as usize;
    let holders = if marks.digits(pivot) & shared == 0 { &[a, b][..] } else { &[pivot, a, b] };
    Finding::removing(marks.seeing_all(holders, digit), &[pivot, a, b], || {
        let options = |cell| {
            format!("{} ({})", marks.houses.name(cell), marks.labels(marks.digits(cell), "or"))
        };
        format!(
            "Cell {} sees {} and {}, so whichever it holds, {} is {}",
            options(pivot),
            options(a),
            options(b),
            marks.names(holders, "or"),
            marks.label(digit),
        )
    })
}
