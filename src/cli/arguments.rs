//! The commands and their options, as `--help` shows them.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::examples;
use super::fixes::Setting;
use crate::batch::Shard;
use crate::sudoku::{Difficulty, Limit, Shape};

/// Reads a Sudoku from a photo, solves it, checks your answers, and says when it is unsure.
#[derive(Parser)]
#[command(name = "gridlens", version, after_help = examples::OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window, to correct a reading or review a batch
    #[cfg(feature = "gui")]
    #[command(after_help = examples::GUI)]
    Gui {
        /// A picture, a PDF, a text puzzle, or the output folder of a batch
        input: Option<OsString>,
    },
    /// Solve puzzles in pictures or text
    #[command(after_help = examples::SOLVE)]
    Solve(Solve),
    /// Check the answers written into a puzzle, without giving any away
    #[command(after_help = examples::CHECK)]
    Check(Check),
    /// Read folders of pictures, or a book, into a table and a report
    #[command(after_help = examples::BATCH)]
    Batch(Batch),
    /// Confirm or correct one result of a batch, for good
    #[command(after_help = examples::CORRECT)]
    Correct(Correct),
    /// Explain the next step that a person could make
    #[command(after_help = examples::HINT)]
    Hint(Hint),
    /// Grade puzzles by the hardest technique that they need
    #[command(after_help = examples::RATE)]
    Rate(Rate),
    /// Make new puzzles, as text or as a PDF to print
    #[command(after_help = examples::GENERATE)]
    Generate(Generate),
    /// Solve, explain and make Battleships puzzles
    #[command(subcommand, after_help = examples::BATTLESHIPS)]
    Battleships(super::battleships::Command),
    /// Print the script with which a shell completes commands and options
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man,
}

/// What to read, and how.
#[derive(Args)]
pub struct Sources {
    /// A picture, a PDF, a text file of puzzles, a puzzle typed as one argument, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// Fix a misread cell, as in r3c5=8; =0 empties it. =given:8 or =entry:8 also says whose it is
    #[arg(long = "set", value_name = "CELL=SYMBOL")]
    pub settings: Vec<Setting>,
    /// Use only this page of each PDF or TIFF, counting from 1
    #[arg(long, value_name = "N")]
    pub page: Option<NonZeroUsize>,
    /// Use only this grid of each page or text, counting from 1
    #[arg(long, value_name = "N")]
    pub grid: Option<NonZeroUsize>,
    /// The rows and columns of a box in text puzzles, as in 3x2
    #[arg(long = "box", value_name = "RxC", value_parser = shape)]
    pub boxes: Option<Shape>,
    /// Write a picture of each step of the reading into this folder
    #[arg(long, value_name = "DIR")]
    pub debug: Option<PathBuf>,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Args)]
pub struct Effort {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl Effort {
    /// The limit for one puzzle, counted from now.
    pub fn limit(&self) -> Limit {
        match self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)) {
            Some(deadline) => Limit::until(move || Instant::now() >= deadline),
            None => Limit::none(),
        }
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub sources: Sources,
    /// Write the picture with the answer on it: a file for one picture, a folder for several
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    pub format: Format,
    /// Also count the solutions, up to this many
    #[arg(long, value_name = "N", value_parser = count)]
    pub count: Option<u64>,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub sources: Sources,
    /// Write the picture with the mistakes ringed: a file for one picture, a folder for several
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Report::Grid)]
    pub format: Report,
    /// Show the right digits too
    #[arg(long)]
    pub reveal: bool,
}

#[derive(Args)]
pub struct Batch {
    /// A folder, a picture, a PDF, or a text file of puzzles
    #[arg(required_unless_present = "files_from", value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The folder for the results, overlays and report
    #[arg(short, long, value_name = "DIR")]
    pub out: PathBuf,
    /// Also read the inputs that this file names, one a line or ended by NUL; - for standard input
    #[arg(long, value_name = "FILE")]
    pub files_from: Option<PathBuf>,
    /// Read only part K of N of the files. The parts may share one DIR
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    /// Read everything again; corrections are kept
    #[arg(long)]
    pub force: bool,
    /// Write no pictures with the answers on them, which is faster
    #[arg(long)]
    pub no_overlays: bool,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Args)]
pub struct Correct {
    /// The folder that gridlens batch wrote
    #[arg(value_name = "DIR")]
    pub results: PathBuf,
    /// The file that the result came from
    #[arg(value_name = "INPUT")]
    pub input: PathBuf,
    /// Fix a misread cell, as in r3c5=8; =0 empties it. =given:8 or =entry:8 also says whose it is
    #[arg(long = "set", value_name = "CELL=SYMBOL")]
    pub settings: Vec<Setting>,
    /// The page of a PDF or TIFF
    #[arg(long, value_name = "N", default_value = "1")]
    pub page: NonZeroUsize,
    /// The grid on that page
    #[arg(long, value_name = "N", default_value = "1")]
    pub grid: NonZeroUsize,
}

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    pub sources: Sources,
    /// Explain the whole solve
    #[arg(long)]
    pub all: bool,
    /// Print the pencil marks
    #[arg(long)]
    pub candidates: bool,
}

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    pub sources: Sources,
    #[arg(long, value_enum, default_value_t = Report::Grid)]
    pub format: Report,
}

#[derive(Args)]
pub struct Generate {
    /// Cells along a side [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Shape>,
    /// The rows and columns of a box, as in 3x2, instead of a size
    #[arg(long = "box", value_name = "RxC", value_parser = shape, conflicts_with = "size")]
    pub boxes: Option<Shape>,
    /// easy, medium, hard, expert or extreme [default: medium, or easy for 4x4]
    #[arg(long, value_name = "D")]
    pub difficulty: Option<Difficulty>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    pub format: Format,
    /// Write a PDF to print, with the answers at the back
    #[arg(short, long, value_name = "FILE.pdf")]
    pub output: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = PaperSize::A4)]
    pub paper: PaperSize,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    Grid,
    /// One line a puzzle
    Line,
    /// One JSON record a line
    Json,
    /// A table with one row a puzzle
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Report {
    /// For people
    Grid,
    /// One JSON record a line
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PaperSize {
    A4,
    Letter,
}

fn shape(text: &str) -> Result<Shape, String> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(rows, columns)| Shape::new(rows.parse().ok()?, columns.parse().ok()?));
    sides.ok_or_else(|| {
        format!(
            "give rows and columns, as in 2x3: each at least 2, and at most {} cells",
            Shape::MAX_SIZE
        )
    })
}

fn size(text: &str) -> Result<Shape, String> {
    text.parse().ok().and_then(Shape::usual).ok_or_else(|| {
        "give a size that divides into boxes, such as 4, 6, 9, 12, 16 or 25".to_owned()
    })
}

pub fn count(text: &str) -> Result<u64, String> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| "give a whole number, at least 1".to_owned())
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "give a number of seconds above 0".to_owned())
}
