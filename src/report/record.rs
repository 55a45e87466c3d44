//! One result as JSON, as a row of CSV, or as a line. `docs/command-line.md` has the fields.

use serde::Serialize;

use super::words;
use crate::interpret::{Reading, Status};
use crate::sudoku::{Board, Cell, Symbols};

const VERSION: u32 = 1;
pub const CSV_HEADER: &str = "source,page,index,status,size,givens,entries,solution,doubtful,corrected,mistakes,conflicts,message";

/// A grid, or an input that gave none.
pub struct Record<'a> {
    pub source: &'a str,
    pub index: usize,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Grid { reading: &'a Reading, corners: Option<[[f32; 2]; 4]> },
    /// Each with its cause, which reads well after the source's name and a colon.
    NoGrid(&'a str),
    Error(&'a str),
}

#[derive(Default, Serialize)]
pub struct Json<'a> {
    version: u32,
    source: &'a str,
    page: usize,
    index: usize,
    status: &'static str,
    size: Option<usize>,
    r#box: Option<[usize; 2]>,
    symbols: Option<Vec<String>>,
    givens: Option<Vec<&'a [u8]>>,
    entries: Option<Vec<&'a [u8]>>,
    solution: Option<Vec<&'a [u8]>>,
    doubtful: Vec<JsonDoubt<'a>>,
    corrected: Vec<JsonCorrection>,
    mistakes: Vec<String>,
    conflicts: Vec<String>,
    corners: Option<[[f32; 2]; 4]>,
    message: Option<String>,
}

#[derive(Serialize)]
struct JsonDoubt<'a> {
    cell: String,
    read: u8,
    confidence: f32,
    alternatives: &'a [u8],
}

#[derive(Serialize)]
struct JsonCorrection {
    cell: String,
    read: u8,
    used: u8,
}

impl<'a> Record<'a> {
    pub fn reading(&self) -> Option<&'a Reading> {
        match self.content {
            Content::Grid { reading, .. } => Some(reading),
            _ => None,
        }
    }

    pub fn status(&self) -> &'static str {
        match self.content {
            Content::Grid { reading, .. } => match reading.status {
                Status::Solved => "solved",
                Status::Review => "review",
                Status::Unsolvable => "unsolvable",
                Status::Multiple => "multiple",
            },
            Content::NoGrid(_) => "no_grid",
            Content::Error(_) => "error",
        }
    }

    pub fn message(&self) -> Option<String> {
        match self.content {
            Content::Grid { reading, .. } => words::trouble(reading),
            Content::NoGrid(cause) | Content::Error(cause) => Some(format!("{}: {cause}.", self.source)),
        }
    }

    pub fn json(&self) -> Json<'a> {
        let bare = Json { version: VERSION, source: self.source, page: 1, index: self.index, status: self.status(), message: self.message(), ..Json::default() };
        let Content::Grid { reading, corners } = self.content else {
            return bare;
        };
        let shape = reading.givens.shape();
        let rows = |board: &'a Board| board.values().chunks(shape.size()).collect();
        let names = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect();
        let doubts = reading.doubtful.iter().map(|doubt| JsonDoubt {
            cell: doubt.cell.to_string(),
            read: doubt.read,
            confidence: (doubt.confidence * 1000.0).round() / 1000.0,
            alternatives: &doubt.alternatives,
        });
        let corrections = reading.corrected.iter().map(|it| JsonCorrection { cell: it.cell.to_string(), read: it.read, used: it.used });
        Json {
            size: Some(shape.size()),
            r#box: Some([shape.box_rows(), shape.box_columns()]),
            symbols: Some((1..=shape.size() as u8).map(|value| reading.symbols.label(value)).collect()),
            givens: Some(rows(&reading.givens)),
            entries: Some(rows(&reading.entries)),
            solution: reading.solution.as_ref().map(rows),
            doubtful: doubts.collect(),
            corrected: corrections.collect(),
            mistakes: names(reading.mistakes()),
            conflicts: names(reading.givens.conflicts()),
            corners: corners.map(|corners| corners.map(|corner| corner.map(|at| (at * 10.0).round() / 10.0))),
            ..bare
        }
    }

    /// The solution or, if we do not stand by one, the status and why.
    pub fn line(&self) -> String {
        match self.reading() {
            Some(Reading { status: Status::Solved, solution: Some(solution), symbols, .. }) => one_line(solution, *symbols),
            _ => format!("{}: {}", self.status(), printable(&self.message().unwrap_or_default())),
        }
    }

    pub fn csv(&self) -> String {
        let json = self.json();
        let board = |pick: fn(&Reading) -> Option<&Board>| self.reading().and_then(|reading| Some(one_line(pick(reading)?, reading.symbols)));
        let fields = [
            self.source.to_owned(),
            json.page.to_string(),
            json.index.to_string(),
            json.status.to_owned(),
            json.size.map(|size| size.to_string()).unwrap_or_default(),
            board(|reading| Some(&reading.givens)).unwrap_or_default(),
            board(|reading| Some(&reading.entries)).unwrap_or_default(),
            board(|reading| reading.solution.as_ref()).unwrap_or_default(),
            json.doubtful.iter().map(|doubt| doubt.cell.as_str()).collect::<Vec<_>>().join(" "),
            json.corrected.iter().map(|correction| correction.cell.as_str()).collect::<Vec<_>>().join(" "),
            json.mistakes.join(" "),
            json.conflicts.join(" "),
            json.message.unwrap_or_default(),
        ];
        fields.map(csv_field).join(",")
    }
}

fn one_line(board: &Board, symbols: Symbols) -> String {
    let labels: Vec<String> = board.values().iter().map(|&value| if value == 0 { ".".to_owned() } else { symbols.label(value) }).collect();
    labels.join(if symbols.label(board.shape().size() as u8).len() > 1 { " " } else { "" })
}

/// Quotes a field if it needs it, and keeps a spreadsheet from running it as a formula.
fn csv_field(field: String) -> String {
    let mut field = printable(&field);
    if field.len() > 1 && field.starts_with(['=', '+', '-', '@']) {
        field.insert(0, '\'');
    }
    if field.contains([',', '"']) { format!("\"{}\"", field.replace('"', "\"\"")) } else { field }
}

/// Text with its control characters spelled out, so that it cannot command a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}
