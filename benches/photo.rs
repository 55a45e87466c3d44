//! Times the whole command on a photo, against a plain decode of the same JPEG.
//!
//! `cargo bench --bench photo [-- PHOTO...]`

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let mut photos: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if photos.is_empty() {
        photos.push("samples/newspaper.jpg".to_owned());
    }
    let folder = tempfile::tempdir()?;
    let overlay = folder.path().join("solved.jpg");
    println!(
        "| Photo | Size | Decode | Answer | With overlay | Peak memory |\n|---|---|--:|--:|--:|--:|"
    );
    for photo in &photos {
        let bytes = std::fs::read(photo)?;
        let mut times: [Vec<f64>; 3] = Default::default();
        // The three take turns, so that a busy machine slows them alike.
        for _ in 0..ROUNDS {
            times[0]
                .push(milliseconds(|| Ok(black_box(image::load_from_memory(&bytes)).map(drop)?))?);
            times[1].push(milliseconds(|| solve(photo, None))?);
            times[2].push(milliseconds(|| solve(photo, Some(&overlay)))?);
        }
        let [floor, answer, drawn] = times.map(median);
        let (width, height) = image::image_dimensions(photo)?;
        let shown = |time: f64| format!("{time:.0} ms, {:.1}x", time / floor);
        let memory = peak_megabytes(photo, &overlay)?
            .map_or("unknown".to_owned(), |peak| format!("{peak} MB"));
        println!(
            "| {photo} | {width}x{height} | {floor:.1} ms | {} | {} | {memory} |",
            shown(answer),
            shown(drawn)
        );
    }
    Ok(())
}

fn command(photo: &str, overlay: Option<&Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlens"));
    command.args(["solve", photo]).stdout(Stdio::null()).stderr(Stdio::null());
    if let Some(path) = overlay {
        command.arg("-o").arg(path);
    }
    command
}

fn solve(photo: &str, overlay: Option<&Path>) -> Result<(), Box<dyn Error>> {
    if command(photo, overlay).status()?.success() {
        Ok(())
    } else {
        Err(format!("{photo} was not solved").into())
    }
}

/// The high-water mark of resident memory, as last seen while the command ran. Linux only.
fn peak_megabytes(photo: &str, overlay: &Path) -> std::io::Result<Option<u64>> {
    let (mut child, mut peak) = (command(photo, Some(overlay)).spawn()?, None);
    while child.try_wait()?.is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let field = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak = peak.max(field.and_then(|kibibytes| kibibytes.parse::<u64>().ok()));
    }
    Ok(peak.map(|kibibytes| kibibytes * 1024 / 1_000_000))
}

fn milliseconds(work: impl Fn() -> Result<(), Box<dyn Error>>) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64() * 1000.0)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
