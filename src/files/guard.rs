//! Keeps an output from taking the place of an input, by whatever name it is reached.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// The files that a run reads.
pub struct Inputs(HashSet<PathBuf>);

impl Inputs {
    /// `-` stands for standard input.
    pub fn of(names: &[impl AsRef<OsStr>]) -> Self {
        // Where standard input is redirected from a file, some systems say which.
        let path = |name: &OsStr| {
            fs::canonicalize(if name == "-" { "/dev/stdin".as_ref() } else { name }).ok()
        };
        Self(names.iter().filter_map(|name| path(name.as_ref())).collect())
    }

    /// Refuses, in a sentence, an output that is one of the inputs.
    pub fn guard(&self, output: &Path) -> Result<(), String> {
        // A folder that is yet to be made may lead back, as in `new/../photo.jpg`.
        let mut resolved = PathBuf::new();
        for part in output.components() {
            resolved.push(part);
            match fs::canonicalize(&resolved) {
                Ok(real) => resolved = real,
                Err(_) if part == std::path::Component::ParentDir => {
                    resolved = resolved.ancestors().nth(2).unwrap_or(&resolved).to_owned()
                }
                Err(_) => {}
            }
        }
        match self.0.contains(&resolved) {
            true => Err(format!(
                "{}: this is an input, and is never overwritten; choose another name.",
                output.display()
            )),
            false => Ok(()),
        }
    }
}
