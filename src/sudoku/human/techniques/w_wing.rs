//! W-wing: two cells are both marked XY, and in some house each place for X sees one of them.
//! They cannot both be X, so one is Y, and a cell that sees both is not.

use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::Marks;
use crate::sudoku::human::step::Finding;

pub fn find(marks: &Marks) -> Option<Finding> {
    let pairs: Vec<usize> = marks.cells_of_count(2).collect();
    pairs.iter().enumerate().find_map(|(at, &a)| {
        let mut twins = pairs[at + 1..].iter().filter(|&&b| marks.digits(a) == marks.digits(b));
        twins.find_map(|&b| bits(marks.digits(a)).find_map(|link| wing(marks, [a, b], link)))
    })
}

fn wing(marks: &Marks, twins: [usize; 2], link: usize) -> Option<Finding> {
    let digit = bits(marks.digits(twins[0])).find(|&digit| digit != link)?;
    let removed = Some(marks.seeing_all(&twins, digit)).filter(|removed| !removed.is_empty())?;
    let sees_a_twin = |&cell: &usize| {
        !twins.contains(&cell) && twins.iter().any(|&twin| marks.houses.see(cell, twin))
    };
    let (house, ends) = marks.houses.all().find_map(|house| {
        let ends = marks.pair(house, link)?;
        ends.iter().all(sees_a_twin).then_some((house, ends))
    })?;
    Finding::removing(removed, &[twins, ends].concat(), || {
        let (link, digit) = (marks.label(link), marks.label(digit));
        format!(
            "Cells {} are each {link} or {digit}, and if both were {link}, {} would have no place for it, so one of them is {digit}",
            marks.names(&twins, "and"),
            marks.houses.house_name(house),
        )
    })
}
