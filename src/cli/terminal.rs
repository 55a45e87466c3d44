//! A reading as a person sees it in a terminal. Every kind of cell differs without colour too.

use std::io::{self, IsTerminal};

use super::fixes;
use super::run::Item;
use crate::interpret::{Detail, Doubt, Reading, Status};
use crate::overlay::Answers;
use crate::report::record::printable;
use crate::report::words::{self, MAX_EXPLAINED};
use crate::sudoku::{Board, Cell, text};

/// A kind of cell: what stands before and after its symbol, its colour code, and its meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look(&'static str, &'static str, &'static str, &'static str);

const GIVEN: Look = Look(" ", " ", "1", "given");
const SOLVED: Look = Look("(", ")", "32", "solved");
const WRITTEN: Look = Look("[", "]", "34", "written");
const MISTAKE: Look = Look("!", "!", "1;31", "mistake");
const DOUBTFUL: Look = Look(" ", "?", "1;33", "doubtful");
const DOUBTFUL_ENTRY: Look = Look("?", "?", "1;33", "hard to read");
const DOUBTFUL_BLANK: Look = Look("(", "?", "1;33", "may not be empty");
const HIDDEN: Look = Look("#", "#", "1;36", "hidden");
const CORRECTED: Look = Look(" ", "*", "1;35", "corrected by the rules");
const CLASH: Look = Look(" ", "!", "1;31", "clash");
const EMPTY: Look = Look(" ", " ", "2", "");
const LEGEND: [Look; 10] = [
    GIVEN,
    SOLVED,
    WRITTEN,
    MISTAKE,
    DOUBTFUL,
    DOUBTFUL_ENTRY,
    DOUBTFUL_BLANK,
    HIDDEN,
    CORRECTED,
    CLASH,
];

#[derive(Clone, Copy)]
pub struct Terminal {
    colour: bool,
}

impl Terminal {
    pub fn of_stdout() -> Self {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Self { colour: io::stdout().is_terminal() && !declined }
    }

    fn cell(self, Look(before, after, code, _): Look, symbol: &str) -> String {
        if self.colour {
            format!("\x1b[{code}m{before}{symbol}{after}\x1b[0m")
        } else {
            format!("{before}{symbol}{after}")
        }
    }

    /// Any rules, the boxed grid, filled from `solution` where it is empty, and a key to its marks.
    pub fn grid(self, reading: &Reading, solution: Option<&Board>) -> String {
        let (mistakes, conflicts, mut used) = (reading.mistakes(), reading.conflicts(), Vec::new());
        let look_of = |cell: Cell| {
            let (given, entry, doubtful) =
                (reading.givens.get(cell), reading.entries.get(cell), reading.is_doubtful(cell));
            match (given, entry, solution) {
                _ if reading.hidden.contains(&cell) => {
                    (HIDDEN, solution.map_or(0, |all| all.get(cell)))
                }
                (_, 1.., _) if doubtful => (DOUBTFUL_ENTRY, entry),
                (_, 1.., _) => (if mistakes.contains(&cell) { MISTAKE } else { WRITTEN }, entry),
                (0, _, Some(solution)) => {
                    (if doubtful { DOUBTFUL_BLANK } else { SOLVED }, solution.get(cell))
                }
                _ if doubtful => (DOUBTFUL, given),
                _ if conflicts.contains(&cell) => (CLASH, given),
                _ if reading.is_corrected(cell) => (CORRECTED, given),
                (0, ..) => (EMPTY, 0),
                _ => (GIVEN, given),
            }
        };
        let mut grid = text::rules_line(&reading.layout);
        grid += &text::boxed(&reading.layout, text::Style::Full, |cell| {
            let (look, value) = look_of(cell);
            used.push(look);
            self.cell(look, &if value == 0 { "·".to_owned() } else { reading.symbols.label(value) })
        });
        let key: Vec<String> = LEGEND
            .into_iter()
            .filter(|look| used.contains(look))
            .map(|look| format!("{} {}", self.cell(look, "n").replace(' ', ""), look.3))
            .chain(text::legend(&reading.layout).into_iter().map(str::to_owned))
            .collect();
        if key.len() > 1 {
            grid += &format!("Key: {}\n", key.join(", "));
        }
        grid
    }
}

/// A line that names the record, unless it is the only one.
pub fn heading(item: &Item) -> String {
    if item.alone {
        String::new()
    } else {
        format!("{}, puzzle {}\n", printable(&item.record.place()), item.record.index)
    }
}

/// What was overruled or is in doubt, and the command that settles the worst of it.
pub fn caveats(command: &str, item: &Item, reading: &Reading, answers: Answers) -> String {
    let name =
        |value: u8| if value == 0 { "nothing".to_owned() } else { reading.symbols.label(value) };
    let mut text: String = words::details(reading).into_iter().map(|it| it + "\n").collect();
    for correction in &reading.corrected {
        text += &match (correction.used, reading.entries.get(correction.cell)) {
            (0, 1..) => format!(
                "{} looked printed, but the rules say that it is written in.\n",
                correction.cell
            ),
            (used, _) if correction.read == 0 => format!(
                "{} did not look like a clue, but the rules need {}.\n",
                correction.cell,
                name(used)
            ),
            (used, _) => format!(
                "{} looked like {}, but the rules need {}.\n",
                correction.cell,
                name(correction.read),
                name(used)
            ),
        };
    }
    let is_untold =
        |doubt: &&Doubt| !reading.hidden.contains(&doubt.cell) && !reading.is_corrected(doubt.cell);
    for doubt in reading.doubtful.iter().filter(is_untold).take(MAX_EXPLAINED) {
        let others: Vec<String> = doubt.alternatives.iter().map(|&value| name(value)).collect();
        let or = if others.is_empty() {
            String::new()
        } else {
            format!(", but may be {}", others.join(" or "))
        };
        // Someone who wants no digit given away is told only what was read.
        let or = if answers == Answers::Shown || reading.status != Status::Solved {
            or
        } else {
            String::new()
        };
        text += &format!(
            "{} {}reads as {} ({:.0}% sure){or}.\n",
            doubt.cell,
            if doubt.is_glimpsed { "is partly covered, and " } else { "" },
            name(doubt.read),
            (doubt.confidence * 100.0).floor()
        );
    }
    text + &settling(command, item, reading).unwrap_or_default()
}

/// The command that settles a rule that was supposed, or else whatever is most in doubt.
fn settling(command: &str, item: &Item, reading: &Reading) -> Option<String> {
    let cell = reading.doubtful.iter().min_by(|a, b| a.confidence.total_cmp(&b.confidence));
    let details = reading.doubtful_details.iter();
    let detail = (details.min_by(|a, b| a.confidence.total_cmp(&b.confidence)))
        .filter(|it| cell.is_none_or(|cell| it.confidence <= cell.confidence));
    let supposed = words::supposed_rule(reading).map(|rule| (Detail::Rule(rule), 1));
    let mut rules = item.rules.clone();
    let (purpose, setting) = match supposed.or(detail.map(|it| (it.detail, it.read))) {
        Some((Detail::Rule(rule), value)) => {
            rules = rules.with(rule, value > 0, &reading.layout);
            ("confirm the rules", None)
        }
        Some((sum @ Detail::Sum(_), value)) => {
            ("confirm or fix a sum", fixes::detail_spelling(sum, value))
        }
        Some((wall, value)) => (
            "confirm or fix a wall (/ is a wall, and + is none)",
            fixes::detail_spelling(wall, value),
        ),
        None if reading.hidden.contains(&cell?.cell) => {
            let setting = format!("{}=N", cell?.cell);
            ("type in a hidden cell (N is its symbol, or 0 for none)", Some(setting))
        }
        None => {
            let value = fixes::spelling(cell?.read, reading.symbols);
            ("confirm or fix a cell", Some(format!("{}={value}", cell?.cell)))
        }
    };
    let record = &item.record;
    let mut line = format!("To {purpose}: gridlens {command} {}", quoted(record.source));
    line.extend(record.page.map(|page| format!(" --page {page}")));
    line.extend((record.index > 1).then(|| format!(" --grid {}", record.index)));
    line.extend((rules != Default::default()).then(|| format!(" --rules {rules}")));
    let settings = item.settings.iter().map(|it| it.text.clone()).chain(setting);
    line.extend(settings.map(|setting| format!(" --set {setting}")));
    Some(line + "\n")
}

/// A name as this system's shells need it.
pub fn quoted(name: &str) -> String {
    quoted_for(cfg!(windows), &printable(name))
}

/// Only double quotes suit both of Windows' shells, and no name there can hold one.
fn quoted_for(windows: bool, name: &str) -> String {
    let harmless = if windows { r"._-/\:" } else { "._-/" };
    match name.chars().all(|c| c.is_alphanumeric() || harmless.contains(c)) {
        true => name.to_owned(),
        false if windows => format!("\"{name}\""),
        false => format!("'{}'", name.replace('\'', r"'\''")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interpret::{Correction, DetailCorrection, DetailDoubt};
    use crate::report::record::{Content, Record};
    use crate::sudoku::{Group, Limit, Rule};

    fn told(reading: &Reading) -> String {
        let content = Content::Grid { reading, corners: None };
        let record = Record { source: "a.jpg", page: None, index: 1, content };
        let (rules, settings) = (&"hyper".parse().unwrap(), &["r1c1=2".parse().unwrap()]);
        caveats("solve", &Item { record, alone: true, rules, settings }, reading, Answers::Shown)
    }

    #[test]
    fn a_doubtful_sum_wall_or_rule_is_told_with_the_command_that_settles_it() {
        let mut reading = Reading::of("1.3..4.22.4..3.1".parse().unwrap(), &Limit::none());
        let [a, b] = [Cell::new(0, 0), Cell::new(0, 1)];
        let doubt = |detail, read, confidence| DetailDoubt {
            detail,
            read,
            confidence,
            alternatives: vec![5],
        };
        reading.doubtful_details = vec![doubt(Detail::Sum(a), 3, 0.625)];
        let expected = "The sum at r1c1 reads as 3 (62% sure), but may be 5.\n\
            To confirm or fix a sum: gridlens solve a.jpg --rules hyper --set r1c1=2 --set r1c1=sum:3\n";
        assert_eq!(told(&reading), expected);
        reading.doubtful_details.push(doubt(Detail::Wall(Group::Cage, a, b), 0, 0.5));
        assert!(told(&reading).contains("r1c1 and r1c2 seems not to be there (50% sure).\n"));
        assert!(told(&reading).ends_with("--set r1c1+r1c2=cage\n"));
        let detail = Detail::Rule(Rule::Diagonal);
        reading.corrected_details = vec![DetailCorrection { detail, read: 0, used: 1 }];
        assert!(told(&reading).ends_with("a.jpg --rules diagonal,hyper --set r1c1=2\n"));
    }

    #[test]
    fn a_doubt_says_that_a_cell_is_partly_covered_and_does_not_repeat_a_correction() {
        let mut reading = Reading::of("1.3..4.22.4..3.1".parse().unwrap(), &Limit::none());
        let [a, b] = [Cell::new(0, 0), Cell::new(0, 2)];
        let glimpsed = Doubt { is_glimpsed: true, ..Doubt::new(b, 3, 0.75, Vec::new()) };
        reading.doubtful = vec![Doubt::new(a, 1, 0.25, vec![4]), glimpsed];
        reading.corrected = vec![Correction { cell: a, read: 4, used: 1 }];
        let expected = "r1c1 looked like 4, but the rules need 1.\n\
            r1c3 is partly covered, and reads as 3 (75% sure).\nTo confirm";
        assert!(told(&reading).starts_with(expected), "{}", told(&reading));
    }

    #[test]
    fn a_name_is_quoted_as_each_system_needs() {
        let both = |name| [false, true].map(|windows| quoted_for(windows, name));
        assert_eq!(both(r"C:\a.jpg"), [r"'C:\a.jpg'", r"C:\a.jpg"]);
        assert_eq!(both("it's 1.jpg"), [r"'it'\''s 1.jpg'", "\"it's 1.jpg\""]);
    }
}
