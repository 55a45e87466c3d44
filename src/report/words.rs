//! The sentences that say where a puzzle stands.

use crate::interpret::{Detail, Reading, Status};
use crate::sudoku::{Cell, Rule};
pub use crate::text::list;

/// Of more entries than this that look wrong, the rest are only listed.
const MAX_SUSPECTS: usize = 3;

/// More doubts than this are named but not explained one by one.
pub const MAX_EXPLAINED: usize = 8;

/// Why a puzzle is not simply solved; `None` if it is.
pub fn trouble(reading: &Reading) -> Option<String> {
    if reading.status == Status::Solved {
        return None;
    }
    let (conflicts, details) = (reading.conflicts(), reading.doubtful_details.iter());
    let details = details.map(|doubt| doubt.detail.to_string());
    let unclear: Vec<_> = details.chain(unclear(reading).iter().map(Cell::to_string)).collect();
    let is_all_clear = unclear.is_empty() && conflicts.is_empty();
    let doubtful = if unclear.is_empty() { list(&reading.hidden) } else { list(&unclear) };
    let sentence = match reading.status {
        Status::Solved => return None,
        status if let Err(flaw) = reading.layout.check() => match status {
            Status::Review if !unclear.is_empty() => format!("As read, {flaw}: look at {doubtful}."),
            Status::Review => format!("As read, {flaw}."),
            _ => format!("The puzzle has no solution: {flaw}."),
        },
        Status::Review if let Some(rule) = supposed_rule(reading) => format!(
            "As a classic it has several solutions, and with the {rule} rule it has one. \
             This answer supposes that rule: see whether the page gives it."
        ),
        Status::Review if is_all_clear && reading.solution.is_none() => {
            "The other clues have no single solution: type in what is hidden, or take another picture."
                .to_owned()
        }
        Status::Review if reading.solution.is_some() => {
            format!("This answer is a best guess: look at {doubtful}.")
        }
        Status::Review if !conflicts.is_empty() => {
            format!(
                "As read, the clues in {} clash: look at those, and at {doubtful}.",
                list(conflicts)
            )
        }
        Status::Review => {
            format!("As read, the puzzle has no single solution: look at {doubtful}.")
        }
        Status::Timeout => "The search ran out of time: allow it more with --timeout.".to_owned(),
        Status::Multiple => {
            "The puzzle has more than one solution, so a clue is missing.".to_owned()
        }
        Status::Unsolvable if conflicts.is_empty() => {
            "The puzzle has no solution, though no two clues clash.".to_owned()
        }
        Status::Unsolvable => {
            format!("The puzzle has no solution: the clues in {} clash.", list(conflicts))
        }
    };
    Some(covered(reading).into_iter().chain([sentence]).collect::<Vec<_>>().join(" "))
}

/// A rule that the picture does not show, and that the solution rests on.
pub fn supposed_rule(reading: &Reading) -> Option<Rule> {
    reading.solution.as_ref()?;
    reading.corrected_details.iter().find_map(|it| match it.detail {
        Detail::Rule(rule) if it.used > 0 => Some(rule),
        _ => None,
    })
}

/// What the rules overruled of the sums, walls and rules, and then which others are in doubt.
pub fn details(reading: &Reading) -> Vec<String> {
    let is_corrected = |detail| reading.corrected_details.iter().any(|it| it.detail == detail);
    let doubted = reading.doubtful_details.iter().filter(|it| !is_corrected(it.detail));
    let doubted = doubted.take(MAX_EXPLAINED).map(|doubt| {
        let (detail, sure) = (doubt.detail, (doubt.confidence * 100.0).floor());
        let name = |&sum: &u16| if sum == 0 { "nothing".to_owned() } else { sum.to_string() };
        let others = Vec::from_iter(doubt.alternatives.iter().map(name)).join(" or ");
        let or = if others.is_empty() { others } else { format!(", but may be {others}") };
        let mut sentence = match (detail, doubt.read) {
            (Detail::Sum(_), read) => {
                format!("{detail} reads as {} ({sure}% sure){or}.", name(&read))
            }
            (_, 0) => format!("{detail} seems not to be there ({sure}% sure)."),
            _ => format!("{detail} seems to be there ({sure}% sure)."),
        };
        sentence[..1].make_ascii_uppercase();
        sentence
    });
    reading.corrected_details.iter().map(|it| it.sentence()).chain(doubted).collect()
}

/// Which cells are hidden; `None` if none is.
pub fn covered(reading: &Reading) -> Option<String> {
    let (cells, them) =
        (list(&reading.hidden), if reading.hidden.len() > 1 { "them" } else { "it" });
    (!reading.hidden.is_empty())
        .then(|| format!("Something covers {cells}, or the frame cuts {them} off."))
}

/// The cells that can be seen, and yet are in doubt.
fn unclear(reading: &Reading) -> Vec<Cell> {
    let doubtful = reading.doubtful.iter().map(|doubt| doubt.cell);
    doubtful.filter(|cell| !reading.hidden.contains(cell)).collect()
}

/// What the wrong entries should be; `None` if there are none.
pub fn right_answers(reading: &Reading) -> Option<String> {
    let solution = reading.solution.as_ref()?;
    let right = |cell| {
        format!(
            "{cell} is {}, not {}",
            reading.symbols.label(solution.get(cell)),
            reading.symbols.label(reading.entries.get(cell))
        )
    };
    let answers: Vec<String> = reading.mistakes().into_iter().map(right).collect();
    (!answers.is_empty()).then(|| format!("To put right: {}.", answers.join("; ")))
}

/// How a person's entries stand against the solution, without naming any digit.
/// `None` if there is no solution to go by.
pub fn progress(reading: &Reading) -> Option<String> {
    reading.solution.as_ref()?;
    let open = || reading.givens.shape().cells().filter(|&cell| reading.givens.get(cell) == 0);
    let doubtful: Vec<Cell> = open().filter(|&cell| reading.is_doubtful(cell)).collect();
    let to_go =
        open().filter(|&cell| reading.entries.get(cell) == 0 && !reading.is_doubtful(cell)).count();
    let (mistakes, suspects) = (reading.mistakes(), reading.suspects());
    let right = open().count() - mistakes.len() - doubtful.len() - to_go;
    let left = if to_go > 0 { format!(", {to_go} to go") } else { String::new() };
    let mistakes_first = !mistakes.is_empty();
    let verdict = match mistakes.len() {
        0 if open().next().is_none() => "The grid is full and breaks no rule.".to_owned(),
        0 if right == 0 && doubtful.is_empty() => format!("Nothing is filled in yet{left}."),
        0 if reading.entries.filled().next().is_none() => format!("No entry can be seen{left}."),
        0 if right == 0 => format!("No entry was read for sure{left}."),
        0 if !doubtful.is_empty() => format!("{right} correct{left}."),
        0 if to_go == 0 => format!("All {right} correct."),
        0 => format!("Right so far{left}."),
        1 => format!("1 mistake: {}. {right} correct{left}.", list(mistakes)),
        count => format!("{count} mistakes: {}. {right} correct{left}.", list(mistakes)),
    };
    let mut sentences = vec![match reading.lost_notes() {
        lost if lost.is_empty() => verdict,
        lost if mistakes_first => format!("{verdict} {}", lost_answers(lost)),
        lost => format!("{} {right} correct{left}.", lost_answers(lost)),
    }];
    let (named, more) = suspects.split_at(suspects.len().min(MAX_SUSPECTS));
    sentences.extend(named.iter().map(|&cell| {
        let symbol = reading.symbols.label(reading.entries.get(cell));
        let article = if ["8", "11", "A", "E", "F"].contains(&&*symbol) { "an" } else { "a" };
        format!("{cell} looks like {article} {symbol}, which would be wrong.")
    }));
    if !more.is_empty() {
        sentences.push(format!("So would {}.", list(more)));
    }
    let mut unread = unclear(reading);
    unread.retain(|cell| doubtful.contains(cell) && !suspects.contains(cell));
    if !unread.is_empty() {
        sentences.push(format!("Could not read {} for sure.", list(unread)));
    }
    if !reading.hidden.is_empty() {
        let are = if reading.hidden.len() > 1 { "are" } else { "is" };
        sentences
            .push(format!("{} {are} hidden, and could not be checked.", list(&reading.hidden)));
    }
    Some(sentences.join(" "))
}

pub fn lost_answers(cells: Vec<Cell>) -> String {
    format!("The notes of {} have lost the answer.", list(cells))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interpret::Doubt;
    use crate::sudoku::{Board, Outcome, Shape, Symbols};

    #[test]
    fn a_review_names_the_clues_that_clash_as_well_as_the_doubts() {
        let (mut givens, entries) = (Board::empty(Shape::CLASSIC), Board::empty(Shape::CLASSIC));
        (0..2).for_each(|column| givens.set(Cell::new(0, column), 5));
        let mut reading = Reading::certain(givens, entries, Symbols::Numbers, Outcome::GaveUp);
        reading.status = Status::Review;
        let cell = Cell::new(8, 8);
        reading.doubtful.push(Doubt::new(cell, 0, 0.5, Vec::new()));
        let expected = "As read, the clues in r1c1 and r1c2 clash: look at those, and at r9c9.";
        assert_eq!(trouble(&reading).unwrap(), expected);
    }

    fn solved_4x4() -> Reading {
        let shape = Shape::new(2, 2).unwrap();
        let solution = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        let solution = Board::from_values(shape, solution).unwrap();
        let mut givens = solution.clone();
        (0..3).for_each(|column| givens.set(Cell::new(0, column), 0));
        Reading::certain(givens, Board::empty(shape), Symbols::Numbers, Outcome::Unique(solution))
    }

    fn doubt(reading: &mut Reading, column: usize, read: u8) {
        let cell = Cell::new(0, column);
        reading.entries.set(cell, read);
        reading.doubtful.push(Doubt::new(cell, read, 0.5, Vec::new()));
    }

    #[test]
    fn a_check_does_not_reassure_over_an_entry_that_looks_wrong_or_is_hidden() {
        let mut reading = solved_4x4();
        reading.entries.set(Cell::new(0, 0), 1);
        assert!(reading.is_faultless());
        doubt(&mut reading, 1, 4);
        let expected = "1 correct, 1 to go. r1c2 looks like a 4, which would be wrong.";
        assert_eq!((progress(&reading).unwrap(), reading.is_faultless()), (expected.into(), false));

        let mut reading = solved_4x4();
        doubt(&mut reading, 2, 0);
        reading.hidden.push(Cell::new(0, 2));
        assert!(progress(&reading).unwrap().ends_with("r1c3 is hidden, and could not be checked."));
        assert!(!reading.is_faultless());
    }

    #[test]
    fn a_review_says_first_what_is_hidden() {
        let mut reading = Reading { status: Status::Review, solution: None, ..solved_4x4() };
        for column in 0..2 {
            doubt(&mut reading, column, 0);
            reading.hidden.push(Cell::new(0, column));
        }
        let sentence = trouble(&reading).unwrap();
        assert!(sentence.starts_with("Something covers r1c1 and r1c2,"), "{sentence}");
        assert!(sentence.contains("type in what is hidden"), "{sentence}");
    }
}
