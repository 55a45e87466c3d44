//! How a batch scales: with ten times the files, and with a second thread.

use std::path::Path;

use crate::Outcome;
use crate::process::{self, Cost, copies, gridlens};

pub fn run(photo: &Path, count: usize, desk: &Path) -> Outcome {
    let (few, many) = (desk.join("few"), desk.join("many"));
    copies(photo, &few, count)?;
    copies(photo, &many, 10 * count)?;
    println!("| Run | Time | CPU time | Peak memory |\n|---|--:|--:|--:|");
    let run = |title: String, input: &Path, out: &str, threads: u8| -> Outcome<Cost> {
        let mut batch = gridlens(&format!("batch --jobs {threads} --out"));
        let cost = process::cost(batch.arg(desk.join(out)).arg(input))?;
        let Cost { seconds, cpu_seconds, megabytes } = cost;
        println!("| {title} | {seconds:.1} s | {cpu_seconds:.1} s | {megabytes:.1} MB |");
        Ok(cost)
    };
    let single = run(format!("{count} files, 1 thread"), &few, "single", 1)?;
    let small = run(format!("{count} files, 2 threads"), &few, "small", 2)?;
    let large = run(format!("{} files, 2 threads", 10 * count), &many, "large", 2)?;
    run("The same again, with nothing new".to_owned(), &many, "large", 2)?;
    println!(
        "\nTen times the files: {:.2}x the time, {:.2}x the memory. Two threads: {:.2}x the speed.",
        large.seconds / small.seconds,
        large.megabytes / small.megabytes,
        single.seconds / small.seconds,
    );
    Ok(())
}
