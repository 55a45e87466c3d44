//! Boards as text: on one line, or boxed for a terminal.
//! All but the pencil marks read back as the same puzzle.

use super::frame::{Frame, Style};
use crate::sudoku::{Board, Cell, Layout, Notes, Position, Shape, Symbols, Walkthrough};

/// A board on one line, with no line ending: a character a cell and `.` for an empty one,
/// or numbers with spaces between them where the symbols need more than a character.
pub fn line(board: &Board, symbols: Symbols) -> String {
    let values = board.values().iter();
    if symbols.character(board.shape().size() as u8).is_none() {
        return values.map(|&value| Symbols::Numbers.label(value)).collect::<Vec<_>>().join(" ");
    }
    // Every symbol is ASCII, and bytes are written several times faster than characters.
    let mut bytes = Vec::with_capacity(values.len() + 1);
    bytes.extend(values.map(|&value| symbols.character(value).map_or(b'.', |it| it as u8)));
    String::from_utf8(bytes).unwrap_or_default()
}

/// A boxed grid: ` 5 ` for a given, `[5]` for an entry, `(5)` for a cell
/// that only the solution has, and `·` for an empty one.
pub fn grid(position: &Position, solution: Option<&Board>, ascii: bool) -> String {
    framed(position, solution, if ascii { Style::Ascii } else { Style::Boxes })
}

/// The same in any style.
pub fn framed(position: &Position, solution: Option<&Board>, style: Style) -> String {
    let (givens, entries) = (Some(position.givens()), Some(position.entries()));
    let symbols = position.symbols().or_numbers(position.layout().shape());
    let layers = [(givens, ' ', ' '), (entries, '[', ']'), (solution, '(', ')')];
    boxed(position.layout(), style, |cell| {
        let filled = layers.iter().find_map(|&(board, open, close)| {
            let value = Some(board?.get(cell)).filter(|&value| value != 0)?;
            Some(format!("{open}{}{close}", symbols.label(value)))
        });
        filled.unwrap_or_else(|| if style == Style::Ascii { " . " } else { " · " }.to_owned())
    })
}

/// A boxed grid with each open cell's candidates in braces, as in `{258}`.
pub fn pencil_marks(position: &Position, state: &Walkthrough) -> String {
    let shape = state.board().shape();
    let symbols = position.symbols().or_numbers(shape);
    let separator = if symbols.character(shape.size() as u8).is_some() { "" } else { "," };
    let marks = shape.cells().map(|cell| match state.board().get(cell) {
        0 => {
            let labels: Vec<_> =
                state.candidates(cell).values().map(|value| symbols.label(value)).collect();
            format!("{{{}}}", labels.join(separator))
        }
        value => format!(" {} ", symbols.label(value)),
    });
    tight(position.layout(), Style::Full, &marks.collect::<Vec<_>>())
}

/// A classic 9x9 as forums write it: a cell is its value, or its notes, or else all that it may hold.
pub fn forum_grid(position: &Position) -> Option<String> {
    let layout = Some(position.layout()).filter(|it| **it == Shape::CLASSIC.into())?;
    let listed = |cell: Cell| {
        let own = Notes::of(position.value(cell)) | position.notes(cell);
        let notes = if own.is_empty() { position.allowed(cell) } else { own };
        let digits: String = notes.values().map(|value| char::from(b'0' + value)).collect();
        format!(" {} ", if digits.is_empty() { "." } else { &digits })
    };
    Some(tight(layout, Style::Ascii, &layout.shape().cells().map(listed).collect::<Vec<_>>()))
}

/// Each column is only as wide as it must be, so that a 9x9 grid fits a terminal.
fn tight(layout: &Layout, style: Style, cells: &[String]) -> String {
    let size = layout.shape().size();
    let widths = (0..size).map(|column| widest(cells[column..].iter().step_by(size)));
    draw(layout, style, cells, widths.collect())
}

/// Draws a frame around any text for each cell, ending in a newline.
/// Cells are aligned to the right of the widest. Colour codes in them take no room.
pub fn boxed(layout: &Layout, style: Style, text_of: impl FnMut(Cell) -> String) -> String {
    let cells: Vec<String> = layout.shape().cells().map(text_of).collect();
    draw(layout, style, &cells, vec![widest(cells.iter()); layout.shape().size()])
}

fn draw(layout: &Layout, style: Style, cells: &[String], widths: Vec<usize>) -> String {
    let (size, frame) = (widths.len(), Frame::new(layout, style, widths.clone()));
    let padded = |cell: &String, width: usize| " ".repeat(width - visible_width(cell)) + cell;
    let lines = (0..=size).flat_map(|row| {
        let text = |column: usize| padded(&cells[row * size + column], widths[column]);
        frame.rule(row).into_iter().chain((row < size).then(|| frame.row(row, text)))
    });
    lines.map(|line| line + "\n").collect()
}

fn widest<'a>(cells: impl Iterator<Item = &'a String>) -> usize {
    cells.map(|cell| visible_width(cell)).max().unwrap_or(0)
}

fn visible_width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let after_codes = parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest));
    after_codes.chain([first]).map(|part| part.chars().count()).sum()
}
