//! Renders one page to a file: a sample, or a page that the evaluation reported.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridlens_render::{Kind, Plan, Stock, render};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Options {
    out: PathBuf,
    #[arg(long, value_parser = kind_named, value_delimiter = ',', default_value = "Plain")]
    kinds: Vec<Kind>,
    #[arg(long, default_value_t = 0.5)]
    difficulty: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long)]
    cell_pixels: Option<f32>,
    /// A folder from gather.py [default: the built-in typefaces]
    #[arg(long)]
    stock: Option<PathBuf>,
}

pub fn kind_named(name: &str) -> Result<Kind, String> {
    let found = Kind::ALL.iter().find(|kind| format!("{kind:?}").eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| format!("the kinds are {:?}", Kind::ALL))
}

pub fn stock(folder: Option<&Path>) -> io::Result<Stock> {
    folder.map_or_else(|| Ok(Stock::held_out()), Stock::load)
}

pub fn write(options: &Options) -> Outcome {
    let mut plan = Plan::of_kinds(&options.kinds, options.difficulty, options.seed);
    if let Some(pixels) = options.cell_pixels {
        plan = plan.with_cell_pixels(pixels);
    }
    let photo = render(&plan, &stock(options.stock.as_deref())?);
    Ok(fs::write(&options.out, photo.jpeg)?)
}
