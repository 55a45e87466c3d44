//! Subsets: N cells of a house that can hold only N digits (naked),
//! or N digits that have only N places in a house (hidden). Either way, the two use each other up.

use super::cover;
use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;

pub fn naked<const N: u32>(marks: &Marks) -> Option<Finding> {
    marks.houses.all().find_map(|house| {
        let sets = (0..marks.size()).map(|place| marks.digits(marks.houses.cell(house, place)));
        cover::find(sets, N, |places, digits| {
            let cells = cells_at(marks, house, places);
            Finding::removing(marks_at(marks, house, !places, digits), &cells, || {
                format!(
                    "In {}, {} can hold only {}, which leaves none of these for other cells",
                    marks.houses.house_name(house),
                    marks.names(&cells, "and"),
                    marks.labels(digits, "and"),
                )
            })
        })
    })
}

pub fn hidden<const N: u32>(marks: &Marks) -> Option<Finding> {
    marks.houses.all().find_map(|house| {
        let sets = (0..marks.size()).map(|digit| marks.places(house, digit));
        cover::find(sets, N, |digits, places| {
            let cells = cells_at(marks, house, places);
            Finding::removing(marks_at(marks, house, places, !digits), &cells, || {
                format!(
                    "In {}, {} fit only in {}, which leaves no room there for anything else",
                    marks.houses.house_name(house),
                    marks.labels(digits, "and"),
                    marks.names(&cells, "and"),
                )
            })
        })
    })
}

fn cells_at(marks: &Marks, house: usize, places: u64) -> Vec<usize> {
    bits(places).map(|place| marks.houses.cell(house, place)).collect()
}

/// The marks of a house that are both among `places` and among `digits`.
fn marks_at(marks: &Marks, house: usize, places: u64, digits: u64) -> Vec<Candidate> {
    let of_digit = |digit| {
        bits(marks.places(house, digit) & places)
            .map(move |place| Candidate { cell: marks.houses.cell(house, place), digit })
    };
    bits(digits & marks.missing(house)).flat_map(of_digit).collect()
}
