//! `gridlens completions` and `gridlens man`: the help, in the forms that shells and `man` read.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;
use super::output::{Exit, Failure};

pub fn completions(shell: Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "gridlens", &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub fn man() -> Result<Exit, Failure> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    writeln!(page, ".SH \"EXAMPLES AND EXIT STATUS\"")?;
    verbatim(&command, &mut page)?;
    sections(&command, &mut page)?;
    print(&page)
}

fn sections(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            sections(command, page)?;
            verbatim(command, page)?;
            continue;
        }
        let (man, mut parts) = (Man::new(command.clone()), Vec::new());
        let usage = command.clone().render_usage().to_string();
        writeln!(parts, "{}", escaped(&usage))?;
        man.render_description_section(&mut parts)?;
        man.render_options_section(&mut parts)?;
        writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        for line in String::from_utf8_lossy(&parts).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        verbatim(command, page)?;
    }
    Ok(())
}

/// The examples under a command's help, whose columns must stay as they are.
fn verbatim(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    writeln!(page, ".PP\n.nf")?;
    for line in text.to_string().lines() {
        writeln!(page, "{}", escaped(line))?;
    }
    writeln!(page, ".fi")
}

fn escaped(line: &str) -> String {
    format!("\\&{}", line.replace('-', "\\-"))
}

fn print(bytes: &[u8]) -> Result<Exit, Failure> {
    io::stdout().write_all(bytes)?;
    Ok(Exit::Fine)
}
