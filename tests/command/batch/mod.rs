//! `gridlens batch` and `gridlens correct`.

#[cfg(unix)]
mod bad_input;
mod browser;
mod corrections;
mod outputs;
mod resuming;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use gridlens_render::{Kind, Truth};
use serde_json::Value;
use walkdir::WalkDir;

use crate::harness::Desk;

/// The usual command.
const BATCH: &str = "batch scans --out out";

impl Desk {
    /// A picture that is quick to read, with one puzzle.
    fn scan(&self, name: &str, seed: u64) -> Truth {
        self.photograph(name, Kind::Screenshot, seed).swap_remove(0)
    }

    /// `scans/1.jpg` and on: two puzzles in turn.
    fn scans(&self, count: usize) {
        self.scan("scans/1.jpg", 1);
        self.scan("scans/2.jpg", 2);
        for number in 3..=count {
            let earlier = self.get(&format!("scans/{}.jpg", number - 2));
            self.put(&format!("scans/{number}.jpg"), earlier);
        }
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.get(name)).unwrap()
    }

    fn results(&self) -> Vec<Value> {
        let lines = self.text("out/results.jsonl");
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every result.
    fn column(&self, field: &str) -> Vec<Value> {
        self.results().iter().map(|record| record[field].clone()).collect()
    }

    /// Every file below a folder, but for the ledger, which remembers earlier tables.
    fn tree(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let root = self.path(folder);
        let found = WalkDir::new(&root).into_iter().flatten();
        let paths = found.map(|it| it.into_path()).filter(|path| !path.ends_with("published.json"));
        let read =
            |path: PathBuf| Some((path.strip_prefix(&root).ok()?.into(), fs::read(&path).ok()?));
        paths.filter_map(read).collect()
    }

    /// Runs the usual command without a break, and moves its results to `unbroken`.
    fn run_unbroken(&self) {
        self.run(BATCH);
        fs::rename(self.path("out"), self.path("unbroken")).unwrap();
    }

    fn assert_as_unbroken(&self) {
        let (found, expected) = (self.tree("out"), self.tree("unbroken"));
        assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()));
        for (name, bytes) in found {
            assert!(bytes == expected[&name], "{} differs", name.display());
        }
    }
}
