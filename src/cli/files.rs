//! Writes files safely: whole or not at all, and never over an input.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::cause;

/// Writes beside the target and renames, so that a crash leaves the old file or the new one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let attempt = || -> io::Result<()> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Opened as any new file is, so that it gets the usual permissions.
        let mut file = tempfile::Builder::new()
            .prefix(".gridlens-")
            .make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    attempt()
        .map_err(|error| format!("{}: could not be written: {}.", path.display(), cause(&error)))
}

/// The files that a run reads.
pub struct Inputs(HashSet<PathBuf>);

impl Inputs {
    pub fn of(arguments: &[OsString]) -> Self {
        // Where standard input is redirected from a file, some systems say which.
        let path = |argument: &OsString| {
            fs::canonicalize(if argument == "-" {
                "/dev/stdin".as_ref()
            } else {
                argument.as_os_str()
            })
        };
        Self(arguments.iter().filter_map(|argument| path(argument).ok()).collect())
    }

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

/// A name for each input's outputs, unlike the others' even where case is ignored.
pub fn stems(arguments: &[OsString]) -> Vec<OsString> {
    let mut taken = HashSet::new();
    let stem = |argument: &OsString| {
        let own =
            Path::new(argument).file_stem().filter(|_| argument != "-").unwrap_or("input".as_ref());
        let (mut stem, mut copy) = (own.to_owned(), 1);
        while !taken.insert(stem.to_string_lossy().to_lowercase()) {
            copy += 1;
            stem = own.to_owned();
            stem.push(format!("-{copy}"));
        }
        stem
    };
    arguments.iter().map(stem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_with_one_name_get_different_stems() {
        let arguments = ["a.jpg", "a.png", "old/A.jpg", "a-2.jpg", "-"].map(OsString::from);
        assert_eq!(stems(&arguments), ["a", "a-2", "A-3", "a-2-2", "input"]);
    }
}
