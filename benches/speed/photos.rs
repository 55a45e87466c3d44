//! What a photo costs, against its floor: a full decode of the same JPEG with the `image` crate.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use gridlens::unstable::{self, Step};

use crate::Outcome;
use crate::process::{self, copies, gridlens, median};

const ROUNDS: usize = 15;
const BATCHES: usize = 5;
/// A batch has as many copies as the floor would decode in this time.
const BATCH_FLOOR_SECONDS: f64 = 0.4;

/// A column's title, and its unit.
const COMMAND_COLUMNS: [(&str, &str); 6] = [
    ("Floor", " ms"),
    ("To the answer", "x"),
    ("With the overlay", "x"),
    ("Peak memory", " MB"),
    ("Batch, CPU time", "x"),
    ("Batch, two threads", " a second"),
];
const STEP_COLUMNS: [(&str, &str); 6] = [
    ("Load", " ms"),
    ("Locate", " ms"),
    ("Classify", " ms"),
    ("Interpret", " ms"),
    ("Overlay", " ms"),
    ("Encode", " ms"),
];

pub fn run(photos: &[PathBuf], desk: &Path) -> Outcome {
    table(photos, COMMAND_COLUMNS, |photo| command(photo, tempfile::tempdir_in(desk)?.path()))?;
    table(photos, STEP_COLUMNS, steps)
}

fn table<const N: usize>(
    photos: &[PathBuf],
    columns: [(&str, &str); N],
    measure: impl Fn(&Path) -> Outcome<[f64; N]>,
) -> Outcome {
    println!("| Photo | {} |\n|---|{}", columns.map(|it| it.0).join(" | "), "--:|".repeat(N));
    let print = |title: &str, row: [f64; N]| {
        let cells =
            row.iter().zip(columns).map(|(value, (_, unit))| format!(" {value:.1}{unit} |"));
        println!("| {title} |{}", cells.collect::<String>());
    };
    let mut rows = Vec::new();
    for photo in photos {
        let ((width, height), row) = (image::image_dimensions(photo)?, measure(photo)?);
        print(
            &format!("{}, {width}x{height}", photo.file_name().unwrap_or_default().display()),
            row,
        );
        rows.push(row);
    }
    if rows.len() > 2 {
        print("Median", medians(&rows));
    }
    println!();
    Ok(())
}

fn medians<const N: usize>(rows: &[[f64; N]]) -> [f64; N] {
    std::array::from_fn(|column| median(rows.iter().map(|row| row[column])))
}

fn command(photo: &Path, desk: &Path) -> Outcome<[f64; 6]> {
    let bytes = std::fs::read(photo)?;
    let (mut plain, mut drawing) = (gridlens("solve"), gridlens("solve -o"));
    plain.arg(photo);
    drawing.arg(desk.join("solved.jpg")).arg(photo);
    let decode = || -> Outcome<f64> {
        let start = Instant::now();
        black_box(image::load_from_memory(&bytes)?);
        Ok(start.elapsed().as_secs_f64())
    };
    // The three take turns, so that a busy machine slows them alike.
    let round = |_| Ok([decode()?, process::seconds(&mut plain)?, process::seconds(&mut drawing)?]);
    let [floor, answer, drawn] = medians(&(0..ROUNDS).map(round).collect::<Outcome<Vec<_>>>()?);
    let count = (BATCH_FLOOR_SECONDS / floor).ceil();
    copies(photo, &desk.join("in"), count as usize)?;
    // For the same reason, each batch is held against the floor just before and after it.
    let round = |number: usize| {
        let mut batch = gridlens("batch --jobs 2 --no-overlays --out");
        batch.arg(desk.join(number.to_string())).arg(desk.join("in"));
        let before = [decode()?, decode()?];
        let batch = process::cost(&mut batch)?;
        let floor = median(before.into_iter().chain([decode()?, decode()?]));
        Ok([batch.cpu_seconds / count / floor, count / batch.seconds])
    };
    let [batch, rate] = medians(&(0..BATCHES).map(round).collect::<Outcome<Vec<_>>>()?);
    let megabytes = process::cost(&mut drawing)?.megabytes;
    Ok([floor * 1000.0, answer / floor, drawn / floor, megabytes, batch, rate])
}

/// Inside this process, with the model loaded.
fn steps(photo: &Path) -> Outcome<[f64; 6]> {
    let bytes = std::fs::read(photo)?;
    let round = |_| {
        let (mut times, mut start) = ([0.0; 6], Instant::now());
        unstable::every_step(&bytes, |done: Step| {
            let began = std::mem::replace(&mut start, Instant::now());
            times[done as usize] += (start - began).as_secs_f64() * 1000.0;
        })?;
        Ok(times)
    };
    Ok(medians(&(0..ROUNDS).map(round).collect::<Outcome<Vec<_>>>()?))
}
