//! Turns an INPUT into jobs: a picture, or each puzzle of a text. Its content decides which.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Cursor, ErrorKind, IsTerminal, Read};
use std::iter::once;
use std::path::Path;
use std::sync::Arc;

use super::output::cause;
use super::prompt;
use crate::sudoku::Shape;
use crate::sudoku::text::{Puzzle, Reader};
use crate::{Error, load};

/// Bytes looked at to tell a picture from text.
const HEAD: u64 = 512;
/// A larger picture file is refused. 200 megapixels take 600 MB with no compression at all.
const MAX_PICTURE_BYTES: u64 = 1_000_000_000;
/// The smallest puzzle, 4x4, has this many cells.
const SHORTEST_PUZZLE: usize = 16;

/// One thing to read and answer.
pub struct Job {
    /// The input as the user named it, and its place among the inputs, from 0.
    pub source: Arc<str>,
    pub input: usize,
    /// Its place in a text, from 1.
    pub index: usize,
    pub content: Result<Content, String>,
}

pub enum Content {
    Picture(Picture),
    Puzzle(Puzzle),
}

/// A picture whose bytes are read only when its turn comes.
pub struct Picture(Box<dyn Read + Send>);

impl Picture {
    pub fn bytes(self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        self.0
            .take(MAX_PICTURE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| cause(&error))?;
        within_limit(bytes.len() as u64).map(|()| bytes)
    }
}

fn within_limit(length: u64) -> Result<(), String> {
    if length > MAX_PICTURE_BYTES {
        Err("the picture is above the limit of 1 GB; scale it down".to_owned())
    } else {
        Ok(())
    }
}

type Contents = Box<dyn Iterator<Item = Result<Content, String>>>;

pub fn jobs(
    input: usize,
    argument: &OsStr,
    boxes: Option<Shape>,
) -> impl Iterator<Item = Job> + use<> {
    let source: Arc<str> = argument.to_string_lossy().into();
    let contents = open(argument, boxes).unwrap_or_else(|cause| Box::new(once(Err(cause))));
    (1..).zip(contents).map(move |(index, content)| Job {
        source: source.clone(),
        input,
        index,
        content,
    })
}

fn open(argument: &OsStr, boxes: Option<Shape>) -> Result<Contents, String> {
    if argument == "-" && io::stdin().is_terminal() {
        let puzzle = prompt::ask(&mut io::stdin().lock(), &mut io::stderr(), boxes);
        return Ok(Box::new(once(puzzle.map(Content::Puzzle))));
    }
    if argument == "-" {
        return sniff(io::stdin(), 0, false, boxes);
    }
    let named_as_picture = image::ImageFormat::from_path(Path::new(argument)).is_ok();
    match File::open(argument).and_then(|file| Ok((file.metadata()?, file))) {
        Ok((about, _)) if about.is_dir() => {
            Err("this is a folder; name the files in it".to_owned())
        }
        Ok((about, file)) => sniff(file, about.len(), named_as_picture, boxes),
        Err(error) => match argument.to_str().filter(|text| !named_as_picture && is_typed(text)) {
            Some(text) => Ok(puzzles(Cursor::new(text.to_owned()), boxes)),
            None if error.kind() == ErrorKind::NotFound => Err("there is no such file".to_owned()),
            None => Err(cause(&error)),
        },
    }
}

/// Whether an argument that names no file was meant as a puzzle: it has no word in it.
fn is_typed(text: &str) -> bool {
    let letters = text.chars().filter(char::is_ascii_lowercase).count();
    text.len() >= SHORTEST_PUZZLE
        && (letters <= 2 || Reader::new(text.as_bytes()).any(|puzzle| puzzle.is_ok()))
}

fn sniff(
    mut stream: impl Read + Send + 'static,
    length: u64,
    named_as_picture: bool,
    boxes: Option<Shape>,
) -> Result<Contents, String> {
    let mut head = Vec::new();
    stream.by_ref().take(HEAD).read_to_end(&mut head).map_err(|error| cause(&error))?;
    if head.is_empty() {
        return Err(Error::Empty.to_string());
    }
    if head.starts_with(b"%PDF") {
        return Err("PDF files cannot be read; save the page as a picture".to_owned());
    }
    let is_picture = load::is_picture(&head);
    let whole = Cursor::new(head).chain(stream);
    if is_picture {
        within_limit(length)?;
        return Ok(Box::new(once(Ok(Content::Picture(Picture(Box::new(whole)))))));
    }
    let mut contents = puzzles(whole, boxes).peekable();
    // A complaint about line 1 would puzzle someone who thinks that this is a photo.
    if named_as_picture && matches!(contents.peek(), Some(Err(_))) {
        return Err(Error::NotAPicture.to_string());
    }
    Ok(Box::new(contents))
}

fn puzzles(stream: impl Read + 'static, boxes: Option<Shape>) -> Contents {
    let reader = Reader::new(BufReader::with_capacity(1 << 16, stream));
    let reader = if let Some(shape) = boxes { reader.with_boxes(shape) } else { reader };
    Box::new(reader.map(|puzzle| puzzle.map(Content::Puzzle).map_err(|error| error.to_string())))
}
