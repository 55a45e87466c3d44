//! What the text formats of all kinds of puzzle share: lines out of bytes, errors with a
//! place, and lists in sentences.

mod decode;
mod error;

use std::fmt::Display;

pub use decode::Lines;
pub use error::TextError;

/// A longer list ends with "and so many more".
const MAX_LISTED: usize = 12;

/// "r1c2", "r1c2 and r3c4", "r1c2, r3c4 and r5c6".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if names.len() > MAX_LISTED + 1 {
        let more = names.split_off(MAX_LISTED).len();
        names.push(format!("{more} more"));
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
