//! One Battleships result as JSON. `docs/battleships.md` has the fields.

use std::fmt;

use serde::Serialize;

const VERSION: u32 = 1;

#[derive(Default, Serialize)]
pub struct Record<'a> {
    version: u32,
    source: &'a str,
    index: usize,
    status: &'static str,
    pub solution: Option<Vec<String>>,
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<[Vec<String>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<&'static str>,
}

impl<'a> Record<'a> {
    pub fn new(source: &'a str, index: usize, status: &'static str) -> Self {
        Record { version: VERSION, source, index, status, ..Record::default() }
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
