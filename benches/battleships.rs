//! How fast Battleships puzzles are made and solved, by the binary on one thread.
//!
//! `cargo bench --bench battleships [-- LIST...]`, where a LIST is a text file of puzzles.

use std::collections::BTreeMap;
use std::error::Error;
use std::process::Command;
use std::time::Instant;

/// Each size, and how many puzzles of it to make at each difficulty.
const SIZES: [(u32, u32); 3] = [(10, 100), (15, 40), (30, 2)];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Generate | Easy | Medium | Hard |\n|---|--:|--:|--:|");
    for (size, count) in SIZES {
        print!("| {size}x{size}, mean of {count} |");
        for difficulty in ["easy", "medium", "hard"] {
            let options =
                format!("--size {size} --count {count} --difficulty {difficulty} --seed 1");
            let (verdicts, milliseconds) = run("generate", options.split(' '))?;
            if verdicts.get("solved") != Some(&count) {
                return Err(format!("generate {options} failed").into());
            }
            print!(" {:.1} ms |", milliseconds / f64::from(count));
        }
        println!();
    }
    for list in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        let (verdicts, milliseconds) = run("solve", [list.as_str()])?;
        println!("\n{list}: {verdicts:?} in {milliseconds:.0} ms");
    }
    Ok(())
}

/// How many records have each status, and the time in milliseconds.
fn run<'a>(
    command: &str,
    arguments: impl IntoIterator<Item = &'a str>,
) -> Result<(BTreeMap<String, u32>, f64), Box<dyn Error>> {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_gridlens"))
        .args(["battleships", command, "--jobs", "1", "--format", "json"])
        .args(arguments)
        .output()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    let mut verdicts = BTreeMap::new();
    for line in String::from_utf8(output.stdout)?.lines() {
        let record: serde_json::Value = serde_json::from_str(line)?;
        *verdicts.entry(record["status"].as_str().unwrap_or_default().to_owned()).or_default() += 1;
    }
    Ok((verdicts, milliseconds))
}
