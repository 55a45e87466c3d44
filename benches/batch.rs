//! How a batch scales: with ten times the files, and with a second thread. Linux only.
//!
//! `cargo bench --bench batch [-- PHOTO [COUNT]]`

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let photo = arguments.next().unwrap_or_else(|| "samples/newspaper.jpg".to_owned());
    let count: usize = arguments.next().map_or(Ok(1000), |count| count.parse())?;
    let desk = tempfile::tempdir()?;
    let (few, many) = (desk.path().join("few"), desk.path().join("many"));
    copies(&photo, &few, count)?;
    copies(&photo, &many, 10 * count)?;
    println!("| Run | Time | CPU time | Peak memory |\n|---|--:|--:|--:|");
    let run = |title: String, input: &Path, out: &str, threads: u8| {
        let cost = batch(input, &desk.path().join(out), threads)?;
        let Cost { seconds, cpu_seconds, megabytes } = cost;
        println!("| {title} | {seconds:.1} s | {cpu_seconds:.1} s | {megabytes:.1} MB |");
        Ok::<_, Box<dyn Error>>(cost)
    };
    let single = run(format!("{count} files, 1 thread"), &few, "single", 1)?;
    let small = run(format!("{count} files, 2 threads"), &few, "small", 2)?;
    let large = run(format!("{} files, 2 threads", 10 * count), &many, "large", 2)?;
    run("The same again, with nothing new".to_owned(), &many, "large", 2)?;
    println!(
        "\nTen times the files: {:.2}x the time, {:.2}x the CPU time, {:.2}x the memory.",
        large.seconds / small.seconds,
        large.cpu_seconds / small.cpu_seconds,
        large.megabytes / small.megabytes
    );
    println!(
        "Two threads: {:.2}x the speed, for {:.2}x the CPU time.",
        single.seconds / small.seconds,
        small.cpu_seconds / single.cpu_seconds
    );
    Ok(())
}

/// Hard links, which take no room.
fn copies(photo: &str, folder: &Path, count: usize) -> std::io::Result<()> {
    let name = |number: usize| folder.join(format!("{number}.jpg"));
    fs::create_dir(folder)?;
    fs::copy(photo, name(1))?;
    (2..=count).try_for_each(|number| fs::hard_link(name(1), name(number)))
}

fn batch(input: &Path, out: &Path, threads: u8) -> Result<Cost, Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlens"));
    command.arg("batch").arg(input).arg("--out").arg(out).args(["--jobs", &threads.to_string()]);
    let (start, cpu_before) = (Instant::now(), cpu_seconds_of_children()?);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut kibibytes = 0.0;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        kibibytes = peak.and_then(|peak| peak.parse().ok()).unwrap_or(kibibytes);
        std::thread::sleep(Duration::from_millis(10));
    }
    if !child.wait()?.success() {
        return Err("the photo was not solved".into());
    }
    let (seconds, cpu_seconds) =
        (start.elapsed().as_secs_f64(), cpu_seconds_of_children()? - cpu_before);
    Ok(Cost { seconds, cpu_seconds, megabytes: kibibytes * 1024.0 / 1e6 })
}

fn cpu_seconds_of_children() -> Result<f64, Box<dyn Error>> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let user_and_system = after_name.skip(13).take(2).map(str::parse::<f64>);
    Ok(user_and_system.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}
