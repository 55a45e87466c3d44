//! A file or pasted text goes in; its puzzles come out, and what there is to say about it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use crate::battleships::Puzzle;
use crate::battleships::text::Reader;
use crate::files::{self, Sniffed};
use crate::gui::task::Done;
use crate::report::record::printable;

/// More than anyone leafs through. The command line takes a list of any length.
const MAX_PUZZLES: usize = 2000;

#[derive(Clone, PartialEq)]
pub enum Source {
    File(PathBuf),
    Pasted(String),
}

pub struct Loaded {
    pub name: String,
    /// At least one.
    pub puzzles: Vec<Puzzle>,
    /// What was left out, in a sentence.
    pub caveat: Option<String>,
}

pub fn load(source: &Source) -> Done<Loaded> {
    match source {
        Source::Pasted(text) => read("The pasted text".to_owned(), text.as_bytes()),
        Source::File(path) => {
            let name = printable(&files::name(path.file_name().unwrap_or(path.as_os_str())));
            match Sniffed::open(path) {
                Ok(file) if file.is_picture() => {
                    Err(format!("{name}: only Sudoku is read from pictures."))
                }
                Ok(file) => read(name, BufReader::new(file.stream())),
                Err(cause) => Err(format!("{name}: {cause}.")),
            }
        }
    }
}

fn read(name: String, input: impl BufRead) -> Done<Loaded> {
    let (mut reader, mut puzzles, mut error) = (Reader::new(input), Vec::new(), None);
    for next in reader.by_ref().take(MAX_PUZZLES) {
        match next {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(cause) => _ = error.get_or_insert(format!("{name}: {cause}.")),
        }
    }
    if puzzles.is_empty() {
        return Err(error.unwrap_or_default());
    }
    let cut = reader.next().map(|_| format!("Only the first {MAX_PUZZLES} puzzles were read."));
    let caveat = error.map(|error| format!("Not every puzzle could be read. {error}")).or(cut);
    Ok(Loaded { name, puzzles, caveat })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_said_to_be_cut_only_past_the_limit() {
        for (count, is_cut) in [(MAX_PUZZLES, false), (MAX_PUZZLES + 1, true)] {
            let text = "fleet: 2 1\n<..2\n...0\n...1\n111\n\n".repeat(count);
            let loaded = load(&Source::Pasted(text)).unwrap();
            assert_eq!((loaded.puzzles.len(), loaded.caveat.is_some()), (MAX_PUZZLES, is_cut));
        }
    }
}
