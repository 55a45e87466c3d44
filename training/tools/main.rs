//! Tools that make and judge the model. They are not part of the shipped binary.

mod cells;
mod evaluate;
mod evidence;
mod fit;
mod glimpses;
mod marks;
mod notes;
mod pages;
mod photos;
mod sets;
mod table;
mod temperature;
mod variants;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
enum Tool {
    /// Render drill pages and cut them into labelled cells for training
    RenderedCells {
        network: cells::Network,
        stock: PathBuf,
        out: PathBuf,
        #[arg(long, default_value_t = 0)]
        first_seed: u64,
        #[arg(long)]
        pages: u64,
    },
    /// Render drills of variants into OUT.marked.bin, OUT.corners.bin and OUT.sides.bin
    RenderedMarks {
        stock: PathBuf,
        out: PathBuf,
        #[arg(long, default_value_t = 0)]
        first_seed: u64,
        #[arg(long)]
        pages: u64,
    },
    /// Cut labelled cells from sets of real photos, each a folder with a labels.jsonl
    PhotoCells { network: cells::Network, folder: PathBuf, sets: Vec<PathBuf> },
    /// Render a labelled set of pages with mixed troubles, for the score
    RenderedSet {
        stock: PathBuf,
        out: PathBuf,
        #[arg(long, default_value_t = 0)]
        first_seed: u64,
        #[arg(long)]
        pages: u64,
    },
    /// Make a labelled set of damaged copies of real photos, for the score
    DamagedSet {
        out: PathBuf,
        sets: Vec<PathBuf>,
        #[arg(long)]
        copies: u64,
    },
    /// Fit the weights that read half-covered givens, on labelled sets
    FitGlimpses { out: PathBuf, sets: Vec<PathBuf> },
    /// Read labelled sets, and store the score's evidence
    Evidence { out: PathBuf, sets: Vec<PathBuf> },
    /// Fit the score's weights to stored evidence
    FitScore { out: PathBuf, evidence: Vec<PathBuf> },
    /// Show how often each band of the score is right, on stored evidence
    Calibration { weights: PathBuf, evidence: Vec<PathBuf> },
    /// Score the reader on sets of real pictures, each a folder with a labels.jsonl
    Photos { sets: Vec<PathBuf> },
    /// Score the reader on rendered pages of every kind
    Evaluate(evaluate::Options),
    /// Score the reader on rendered killer, jigsaw, diagonal and hyper pages
    Variants(variants::Options),
    /// Score the reading of an app's printed notes on rendered screenshots
    Notes(notes::Options),
    /// Fit the temperature of handwritten symbols
    HandTemperature(temperature::Options),
    /// Render one page as a JPEG file
    Page(pages::Options),
}

fn main() -> Outcome {
    match Tool::parse() {
        Tool::RenderedCells { network, stock, out, first_seed, pages } => {
            cells::rendered(network, &stock, &out, first_seed..first_seed + pages)
        }
        Tool::RenderedMarks { stock, out, first_seed, pages } => {
            marks::rendered(&stock, &out, first_seed..first_seed + pages)
        }
        Tool::PhotoCells { network, folder, sets } => photos::cells(network, &sets, &folder),
        Tool::RenderedSet { stock, out, first_seed, pages } => {
            sets::rendered(&stock, &out, first_seed..first_seed + pages)
        }
        Tool::DamagedSet { out, sets, copies } => sets::damaged(&sets, &out, copies),
        Tool::FitGlimpses { out, sets } => glimpses::fit(&sets, &out),
        Tool::Evidence { out, sets } => evidence::gather(&sets, &out),
        Tool::FitScore { out, evidence } => fit::weights(&evidence, &out),
        Tool::Calibration { weights, evidence } => fit::calibration(&evidence, &weights),
        Tool::Photos { sets } => table::print(&sets),
        Tool::Evaluate(options) => evaluate::run(&options),
        Tool::Variants(options) => variants::run(&options),
        Tool::Notes(options) => notes::run(&options),
        Tool::HandTemperature(options) => temperature::run(&options),
        Tool::Page(options) => pages::write(&options),
    }
}
