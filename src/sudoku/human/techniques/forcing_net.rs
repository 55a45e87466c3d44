//! Forcing net: suppose a candidate is true and fill in the singles that follow.
//! If a cell or a digit is left with nothing, the candidate is false. The shortest proof wins.

use super::single;
use crate::sudoku::bits::bits;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;
use crate::sudoku::human::wording::list;

pub fn find(marks: &Marks) -> Option<Finding> {
    let mut best: Option<(Vec<Candidate>, String)> = None;
    for candidate in marks.candidates() {
        if marks.limit.is_cancelled() {
            return None;
        }
        let longest = best.as_ref().map_or(usize::MAX, |(placed, _)| placed.len() - 1);
        best = refute(marks.clone(), candidate, longest).or(best);
    }
    let (placed, dead_end) = best?;
    let cells: Vec<usize> = placed.iter().map(|candidate| candidate.cell).collect();
    Finding::removing(vec![placed[0]], &cells, || {
        let claims = placed[1..].iter().map(|&single| marks.claim(single, true));
        format!(
            "If {}, then {}",
            marks.claim(placed[0], true),
            list(claims.chain([dead_end]), "and then")
        )
    })
}

/// The placements, at most `longest`, that lead from `start` to a dead end, and that dead end.
fn refute(mut marks: Marks, start: Candidate, longest: usize) -> Option<(Vec<Candidate>, String)> {
    let mut placed = Vec::new();
    let mut next = start;
    while placed.len() < longest {
        marks.place(next);
        placed.push(next);
        if let Some(dead_end) = dead_end(&marks) {
            return Some((placed, dead_end));
        }
        next = single::any(&marks)?;
    }
    None
}

fn dead_end(marks: &Marks) -> Option<String> {
    if let Some(cell) = marks.cells_of_count(0).find(|&cell| marks.board.values()[cell] == 0) {
        return Some(format!("nothing fits in {}", marks.houses.name(cell)));
    }
    marks.houses.all().find_map(|house| {
        let digit = bits(marks.missing(house)).find(|&digit| marks.places(house, digit) == 0)?;
        Some(format!("{} has no place for {}", marks.houses.house_name(house), marks.label(digit)))
    })
}
