//! Runs the binary, and measures what that costs. CPU time and memory are known on Linux only.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

/// The unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;
const POLLING: Duration = Duration::from_millis(2);

pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// The high-water mark of resident memory, as last seen while the command ran.
    pub megabytes: f64,
}

pub fn gridlens(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlens"));
    command.args(words.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// From the start of the process to its end.
pub fn seconds(command: &mut Command) -> Outcome<f64> {
    let start = Instant::now();
    succeeded(command.status()?.success(), command)?;
    Ok(start.elapsed().as_secs_f64())
}

pub fn cost(command: &mut Command) -> Outcome<Cost> {
    let (start, cpu_before) = (Instant::now(), cpu_seconds_of_children());
    let (mut child, mut kibibytes) = (command.spawn()?, f64::NAN);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        kibibytes = peak.and_then(|peak| peak.parse().ok()).unwrap_or(kibibytes);
        std::thread::sleep(POLLING);
    }
    succeeded(child.wait()?.success(), command)?;
    Ok(Cost {
        seconds: start.elapsed().as_secs_f64(),
        cpu_seconds: cpu_seconds_of_children() - cpu_before,
        megabytes: kibibytes * 1024.0 / 1e6,
    })
}

fn succeeded(success: bool, command: &Command) -> Outcome {
    if success { Ok(()) } else { Err(format!("{command:?} did not succeed").into()) }
}

fn cpu_seconds_of_children() -> f64 {
    let Ok(stat) = fs::read_to_string("/proc/self/stat") else { return f64::NAN };
    let after_name = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let user_and_system = after_name.skip(13).take(2).flat_map(str::parse::<f64>);
    user_and_system.sum::<f64>() / TICKS_PER_SECOND
}

/// A new folder of hard links, which take no room.
pub fn copies(photo: &Path, folder: &Path, count: usize) -> std::io::Result<()> {
    let name = |number: usize| folder.join(format!("{number}.jpg"));
    fs::create_dir(folder)?;
    fs::copy(photo, name(1))?;
    (2..=count).try_for_each(|number| fs::hard_link(name(1), name(number)))
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
