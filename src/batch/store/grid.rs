//! A grid's reading and place, and the form in which they are stored.

use serde::{Deserialize, Serialize};

use crate::geometry::point;
use crate::interpret::{Correction, DetailCorrection, DetailDoubt, Doubt, Reading, Status};
use crate::locate::Mesh;
use crate::sudoku::{Board, Cell, LayoutRecord, Notes, Symbols};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Grid {
    pub reading: Reading,
    /// Where it lies on the page, upright; `None` for a puzzle that was typed.
    pub mesh: Option<Mesh>,
    /// Whether a person has confirmed or corrected the reading.
    pub reviewed: bool,
}

/// Boards are values in reading order, and a cell is its index in that order.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "StoredStatus")]
    status: Status,
    #[serde(with = "StoredSymbols")]
    symbols: Symbols,
    r#box: [usize; 2],
    givens: Vec<u8>,
    entries: Vec<u8>,
    solution: Option<Vec<u8>>,
    solutions: Option<[Vec<u8>; 2]>,
    /// The cell, the value read, the confidence and the alternatives.
    doubtful: Vec<(usize, u8, f32, Vec<u8>)>,
    /// The cell, the value read and the value used.
    corrected: Vec<(usize, u8, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<usize>,
    /// The cell and its pencil marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(usize, Vec<u8>)>,
    #[serde(flatten)]
    layout: LayoutRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    doubtful_details: Vec<DetailDoubt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corrected_details: Vec<DetailCorrection>,
    mesh: Option<Vec<[f32; 2]>>,
    reviewed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "snake_case")]
enum StoredStatus {
    Solved,
    Review,
    Unsolvable,
    Multiple,
    Timeout,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Symbols", rename_all = "snake_case")]
enum StoredSymbols {
    Numbers,
    Letters,
    Hex,
    Alphabet,
}

impl From<Grid> for Stored {
    fn from(Grid { reading, mesh, reviewed }: Grid) -> Self {
        let shape = reading.givens.shape();
        let values = |board: Board| board.values().to_vec();
        let doubt = |it: Doubt| (shape.index(it.cell), it.read, it.confidence, it.alternatives);
        let correction = |it: Correction| (shape.index(it.cell), it.read, it.used);
        let notes = |(cell, notes): (Cell, Notes)| (shape.index(cell), notes.values().collect());
        Self {
            status: reading.status,
            symbols: reading.symbols,
            r#box: [shape.box_rows(), shape.box_columns()],
            givens: values(reading.givens),
            entries: values(reading.entries),
            solution: reading.solution.map(values),
            solutions: reading.two_solutions.map(|boards| boards.map(values)),
            doubtful: reading.doubtful.into_iter().map(doubt).collect(),
            corrected: reading.corrected.into_iter().map(correction).collect(),
            hidden: reading.hidden.into_iter().map(|cell| shape.index(cell)).collect(),
            notes: reading.notes.into_iter().map(notes).collect(),
            layout: LayoutRecord::of(&reading.layout),
            doubtful_details: reading.doubtful_details,
            corrected_details: reading.corrected_details,
            mesh: mesh.map(|mesh| mesh.points.iter().map(|at| [at.x, at.y]).collect()),
            reviewed,
        }
    }
}

impl TryFrom<Stored> for Grid {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        const MISFIT: &str = "a grid does not fit its size";
        let shape = stored.layout.shape(stored.r#box).ok_or(MISFIT)?;
        let board = |values| Board::from_values(shape, values).ok_or(MISFIT);
        let cell = |index: usize| -> Result<Cell, Self::Error> {
            (index < shape.cell_count()).then(|| shape.cell(index)).ok_or(MISFIT)
        };
        let value = |value: u8| (usize::from(value) <= shape.size()).then_some(value).ok_or(MISFIT);
        let doubt = |(index, read, confidence, others): (_, _, _, Vec<u8>)| {
            let alternatives = others.into_iter().map(value).collect::<Result<_, _>>()?;
            Ok(Doubt::new(cell(index)?, value(read)?, confidence, alternatives))
        };
        let correction = |(index, read, used)| {
            Ok(Correction { cell: cell(index)?, read: value(read)?, used: value(used)? })
        };
        let notes = |(index, values): (_, Vec<u8>)| {
            Ok((cell(index)?, values.into_iter().map(value).collect::<Result<Notes, _>>()?))
        };
        let mesh = |points: Vec<[f32; 2]>| {
            let points: Vec<_> = points.into_iter().map(|[x, y]| point(x, y)).collect();
            (points.len() == (shape.size() + 1).pow(2)).then_some(Mesh { points }).ok_or(MISFIT)
        };
        let reading = Reading {
            status: stored.status,
            symbols: stored.symbols,
            layout: stored.layout.layout(shape).map_err(|_| MISFIT)?,
            doubtful_details: stored.doubtful_details,
            corrected_details: stored.corrected_details,
            givens: board(stored.givens)?,
            entries: board(stored.entries)?,
            solution: stored.solution.map(board).transpose()?,
            two_solutions: match stored.solutions {
                Some([first, second]) => Some(Box::new([board(first)?, board(second)?])),
                None => None,
            },
            doubtful: stored.doubtful.into_iter().map(doubt).collect::<Result<_, &str>>()?,
            corrected: stored.corrected.into_iter().map(correction).collect::<Result<_, &str>>()?,
            hidden: stored.hidden.into_iter().map(cell).collect::<Result<_, _>>()?,
            notes: stored.notes.into_iter().map(notes).collect::<Result<_, &str>>()?,
        };
        Ok(Self { reading, mesh: stored.mesh.map(mesh).transpose()?, reviewed: stored.reviewed })
    }
}
