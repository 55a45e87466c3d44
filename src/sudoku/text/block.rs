//! A run of rows goes in; its first grid comes out, with the number of rows that it used.
//! A row's width says how many rows must follow. Labels and captions are dropped only where
//! the grid is complete without them, so that a damaged grid is an error and not a misreading.

use super::row::{Gap, Row, Symbol, Token, counts_up};
use super::{Puzzle, TextError, sheet, values};
use crate::sudoku::Shape;

/// So many rows were used, at least one; they gave a result, or were not part of a puzzle.
pub type Cut = (usize, Option<Result<Puzzle, TextError>>);

/// `rows` must not be empty. `boxes` is the shape that the caller wants for grids of its size.
pub fn cut(rows: &[Row], boxes: Option<Shape>) -> Cut {
    let first = &rows[0];
    if let Some(shape) = first.whole_shape().filter(|_| !starts_large_grid(rows)) {
        return (1, Some(whole(first, shape, boxes)));
    }
    if rows[..paragraph_end(rows, 0)]
        .iter()
        .any(|row| row.symbols().any(|symbol| symbol == Symbol::Nothing))
    {
        return sheet::cut(rows, boxes);
    }
    let width = match rows {
        [_, second, third, ..] if second.width() == third.width() => second.width(),
        _ => first.width(),
    };
    let alike = |from: usize| rows[from..].iter().take_while(|row| row.width() == width).count();
    let labelled = rows.iter().take(width.saturating_sub(1)).filter(|row| row.width() == width);
    let has_labels = alike(0) + 1 == width && counts_up(labelled.map(|row| row.tokens[0].symbol));
    let size = width - usize::from(has_labels);
    let paragraph = paragraph_end(rows, 0);
    let stands_apart = alike(0) <= 1 && paragraph != size;
    if is_heading(rows) || (first.is_caption() && stands_apart) {
        return (1, None);
    }
    if stands_apart && first.width() > Shape::CLASSIC.size() {
        return (1, Some(Err(first.length_error())));
    }
    let used = size.min(rows.len());
    let result = match check(rows, size, width) {
        Ok(()) => grid(&rows[..size].iter().collect::<Vec<_>>(), width - size, size, boxes),
        // Start again after a blank line, which most likely ends the damaged grid.
        Err(error) => return (resume(rows, used), Some(Err(error))),
    };
    (used, Some(result))
}

/// Whether the first row counts the columns, and just as many rows follow it.
fn is_heading(rows: &[Row]) -> bool {
    rows[0].heading_width().is_some_and(|size| {
        let is_last = |last: &Row| last.gap != Gap::Blank && last.width() == rows[1].width();
        rows.get(size).is_some_and(is_last) && paragraph_end(rows, size) == size + 1
    })
}

/// The index of the first row after `from` that has a blank line before it.
pub fn paragraph_end(rows: &[Row], from: usize) -> usize {
    (from + 1..rows.len()).find(|&at| rows[at].gap == Gap::Blank).unwrap_or(rows.len())
}

/// Where to go on after an error in a grid that should end before row `end`.
pub fn resume(rows: &[Row], end: usize) -> usize {
    let breaks = (1..rows.len()).filter(|&at| rows[at].gap == Gap::Blank).chain([rows.len()]);
    breaks
        .filter(|at| at.abs_diff(end) < end.div_ceil(2))
        .min_by_key(|at| at.abs_diff(end))
        .unwrap_or(end)
        .max(1)
}

/// A line of 16, 36 or 64 cells is either a small puzzle or a row of a large one.
/// Rows come in full number or use large values, and do not repeat a value as small puzzles do.
fn starts_large_grid(rows: &[Row]) -> bool {
    let width = rows[0].width();
    let alike = rows.iter().take(width).filter(|row| row.width() == width);
    let repeats = |row: &Row| {
        (1..=width.isqrt() as u8).any(|value| {
            row.symbols().filter(|&symbol| symbol == Symbol::Number(value)).count() > 1
        })
    };
    let small = alike.clone().filter(|row| row.whole_shape().is_some());
    !small.clone().any(repeats) && (small.clone().count() == width || small.count() < alike.count())
}

fn check(rows: &[Row], size: usize, width: usize) -> Result<(), TextError> {
    if let Some(row) = rows[..resume(rows, size.min(rows.len()))]
        .iter()
        .take(size)
        .find(|row| row.width() != width)
    {
        return Err(row.width_error(width));
    }
    if Shape::usual(size).is_none() {
        return Err(size_error(&rows[0], size));
    }
    let extra = rows
        .iter()
        .skip(size)
        .take_while(|row| row.gap != Gap::Blank && row.width() == width)
        .count();
    if rows.len() < size
        || (1..size).contains(&extra)
        || rows[..size].iter().any(|row| row.width() != width)
    {
        return Err(height_error(rows, size, resume(rows, size.min(rows.len()))));
    }
    Ok(())
}

pub fn size_error(row: &Row, size: usize) -> TextError {
    row.error(
        size,
        "a row of 4, 6, 8, 9, 10, 12, 16 or another number of cells that boxes divide",
        size,
    )
}

/// The error for a grid that has `count` rows, at least one.
pub fn height_error(rows: &[Row], size: usize, count: usize) -> TextError {
    let expected = format!("{size} rows in the grid that starts on line {}", rows[0].line);
    match rows.get(size).filter(|_| count >= size) {
        Some(extra) => extra.error(0, expected, "more"),
        None => rows[count - 1].error(usize::MAX, expected, count),
    }
}

/// A row that is a puzzle of this usual shape.
pub fn whole(row: &Row, usual: Shape, boxes: Option<Shape>) -> Result<Puzzle, TextError> {
    let cells: Vec<_> = row.tokens.iter().map(|&token| (row.line, token)).collect();
    values::puzzle(boxes.filter(|shape| shape.size() == usual.size()).unwrap_or(usual), &cells)
}

/// The puzzle in `size` cells of each row, from `left` on. Short rows end in empty cells.
pub fn grid(
    rows: &[&Row],
    left: usize,
    size: usize,
    boxes: Option<Shape>,
) -> Result<Puzzle, TextError> {
    let shape = boxes
        .filter(|shape| shape.size() == size)
        .or_else(|| drawn_shape(rows, size))
        .or(Shape::usual(size));
    let cell = |row: &Row, at: usize| {
        (row.line, row.tokens.get(at).copied().unwrap_or(Token::given(1, Symbol::Nothing)))
    };
    let cells: Vec<_> =
        rows.iter().flat_map(|row| (left..left + size).map(|at| cell(row, at))).collect();
    values::puzzle(shape.ok_or_else(|| size_error(rows[0], size))?, &cells)
}

/// The boxes that the bars or, failing those, the rules mark out.
fn drawn_shape(rows: &[&Row], size: usize) -> Option<Shape> {
    let ruled = |height: usize| {
        (1..rows.len()).all(|at| (rows[at].gap == Gap::Rule) == at.is_multiple_of(height))
    };
    let by_bars =
        Shape::all_of_size(size).find(|shape| rows[0].box_width == Some(shape.box_columns()));
    by_bars.or_else(|| Shape::all_of_size(size).find(|shape| ruled(shape.box_rows())))
}
