//! `gridlens hint`: asks the core what to do next, and prints it as words and a sketch, or as JSON.

use serde::Serialize;

use super::arguments::Hint;
use super::options::Report;
use super::output::{Exit, Failure, Output};
use super::run::{Item, Run};
use super::sketch::sketch;
use super::terminal;
use crate::interpret::Reading;
use crate::overlay::Answers;
use crate::report::record::{Content, Json, Record};
use crate::report::words;
use crate::sudoku::{self, HintError, Level, Limit, Part, Position, Step, Walkthrough, text};

pub fn hint(arguments: &Hint) -> Result<Exit, Failure> {
    let run =
        Run { sources: &arguments.sources, overlays: None, takes_attempts: true, header: None };
    run.each(|item, output| {
        // A hint for a misread puzzle would send its solver astray.
        let sound = item.record.reading().filter(|reading| words::trouble(reading).is_none());
        let limit = arguments.sources.effort.limit();
        let done = match sound {
            Some(reading) if arguments.follow => follow(&item.record, reading, &limit, output),
            Some(reading) => advise(item, reading, arguments, &limit, output),
            None => {
                decline(item, arguments, output);
                Ok(())
            }
        };
        if let Err(error) = done {
            output.fail(Exit::Unsolved, format!("{}: {error}.", item.record.source));
        }
    })
}

fn decline(item: &Item, arguments: &Hint, output: &mut Output) {
    if arguments.follow || arguments.format == Report::Json {
        output.line(&json(&item.record, Vec::new(), arguments.level.into()));
    } else if let Some(reading) = item.record.reading() {
        output.text += &terminal::heading(item);
        words::trouble(reading).inspect(|trouble| output.line(trouble));
        output.text += &terminal::caveats("hint", item, reading, Answers::Hidden);
    }
}

/// Prints the record of the position after the hint. A finished puzzle stays as it is.
fn follow(
    record: &Record,
    reading: &Reading,
    limit: &Limit,
    output: &mut Output,
) -> Result<(), HintError> {
    let mut position = reading.as_played();
    match position.hint(limit) {
        Ok(hint) => hint.edits().iter().for_each(|&edit| _ = position.apply(edit)),
        Err(HintError::Finished) => {}
        Err(error) => return Err(error),
    }
    let content = Content::Grid { reading: &Reading::of(position, limit), corners: None };
    output.line(&Record { content, ..*record }.json().to_string());
    Ok(())
}

fn advise(
    item: &Item,
    reading: &Reading,
    arguments: &Hint,
    limit: &Limit,
    output: &mut Output,
) -> Result<(), HintError> {
    let (position, level) = (reading.as_played(), Level::from(arguments.level));
    let start = Walkthrough::new(&position, limit)?;
    let (mut walk, mending) = (start.clone(), position.mending(&start));
    let is_one = !(arguments.all || arguments.every || arguments.way);
    let mut steps = match arguments {
        Hint { all: true, .. } => walk.by_ref().collect(),
        Hint { every: true, .. } => walk.available()?,
        _ if is_one && mending.is_some() => Vec::new(),
        _ => walk.until_placement(),
    };
    let ahead = steps.len();
    let is_cut_short = match arguments {
        Hint { all: true, .. } => !walk.is_solved(),
        _ => steps.is_empty() && mending.is_none() && !arguments.every && !walk.is_solved(),
    };
    steps.truncate(if is_one { 1 } else { ahead });

    if arguments.format == Report::Json {
        let mending = mending.iter().map(|hint| Told::Less(Less::mending(hint, level)));
        let told = mending.chain(steps.iter().map(|step| Told::of(step, level)));
        output.line(&json(&item.record, told.collect(), level));
    } else {
        output.text += &terminal::heading(item);
        let is_drawn = level == Level::Step && !(arguments.all || arguments.every);
        if let Some(hint) = &mending {
            output.text += &parts(&hint.parts(level), (is_one && is_drawn).then_some(&position));
        }
        for (board, what) in [
            (&reading.entries, "Taken as empty, being hard to read"),
            (&reading.givens, "Clues that were hard to read"),
        ] {
            let cells = board.filled().map(|(cell, _)| cell);
            let unsure = Vec::from_iter(cells.filter(|&cell| reading.is_doubtful(cell)));
            if !unsure.is_empty() {
                output.line(&format!("{what}: {}.", words::list(unsure)));
            }
        }
        if arguments.candidates {
            output.text += &text::pencil_marks(&position, &start);
        }
        let mended = Position::new(start.board().clone()).with_symbols(reading.symbols);
        let mended = mended.with_layout(reading.layout.clone());
        for (number, step) in (1..).zip(&steps) {
            let number = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            output.text += &(number + &told(step, level, is_drawn.then_some(&mended)));
        }
        if start.is_solved() {
            output.line("The puzzle is finished.");
        } else if arguments.every && steps.is_empty() {
            output.line("Nothing short of a forcing net or trial and error applies here.");
        } else if is_one && ahead > 1 && level == Level::Step {
            output.line(&format!(
                "This is the first of {ahead} steps to the next digit: --way shows them all."
            ));
        }
    }
    if is_cut_short { Err(HintError::GaveUp) } else { Ok(()) }
}

/// A step at a level, with its sketches if there is a position to draw them on.
pub fn told(step: &Step, level: Level, position: Option<&Position>) -> String {
    let shown = step.shown(level);
    match level {
        Level::Where => parts(&shown, position),
        _ if shown.len() > 1 => format!("{step}\n{}", parts(&shown, position)),
        _ => format!("{}: {}", step.technique, parts(&shown, position)),
    }
}

fn parts(parts: &[Part], position: Option<&Position>) -> String {
    let count = parts.len();
    let told = (1..).zip(parts).map(|(number, part)| {
        let label =
            if count > 1 { format!("   Part {number} of {count}: ") } else { String::new() };
        let drawn = position.map(|it| sketch(part, it));
        format!("{label}{}\n{}", part.text, drawn.unwrap_or_default())
    });
    told.collect()
}

/// The record with its steps. Below the last level it has no solution, which would give all away.
fn json(record: &Record, steps: Vec<Told>, level: Level) -> String {
    #[derive(Serialize)]
    struct WithSteps<'a> {
        #[serde(flatten)]
        record: Json<'a>,
        steps: Vec<Told<'a>>,
    }
    let mut record = record.json();
    if level < Level::Step {
        (record.solution, record.solutions) = (None, None);
    }
    serde_json::to_string(&WithSteps { record, steps }).unwrap_or_default()
}

#[derive(Serialize)]
#[serde(untagged)]
enum Told<'a> {
    Whole(&'a Step),
    Less(Less),
}

/// A nudge or a mistake in the form of a step, which places and removes nothing.
#[derive(Serialize)]
struct Less {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    text: String,
    cells: Vec<String>,
    placed: [(); 0],
    removed: [(); 0],
    parts: Vec<Part>,
}

impl<'a> Told<'a> {
    fn of(step: &'a Step, level: Level) -> Self {
        match level {
            Level::Step => Told::Whole(step),
            _ => Told::Less(Less::new(step.technique.name(), level, step.shown(level))),
        }
    }
}

impl Less {
    fn mending(hint: &sudoku::Hint, level: Level) -> Less {
        Less::new(hint.title(level), level, hint.parts(level))
    }

    fn new(title: &'static str, level: Level, parts: Vec<Part>) -> Less {
        Less {
            technique: (level > Level::Where).then_some(title),
            text: parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(" "),
            cells: parts[0].cells.iter().map(|(cell, _)| cell.to_string()).collect(),
            placed: [],
            removed: [],
            parts,
        }
    }
}
