//! The `gridlens` command: arguments and files in, text, pictures and an exit code out.

mod arguments;
mod attempts;
mod files;
mod fixes;
mod generate;
mod input;
mod output;
mod pictures;
mod prompt;
mod run;
mod solve;
mod teach;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};
use output::{Exit, Failure};

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        None => Arguments::command().print_help().map(|()| Exit::Fine).map_err(Failure::from),
        Some(Command::Solve(arguments)) => solve::solve(&arguments),
        Some(Command::Check(arguments)) => solve::check(&arguments),
        Some(Command::Hint(arguments)) => teach::hint(&arguments),
        Some(Command::Rate(arguments)) => teach::rate(&arguments),
        Some(Command::Generate(arguments)) => generate::generate(&arguments),
    };
    ExitCode::from(result.unwrap_or_else(Failure::report) as u8)
}
