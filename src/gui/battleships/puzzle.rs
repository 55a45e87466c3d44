//! A puzzle that is being played, and its form in `save.json`.

use serde::{Deserialize, Serialize};

use crate::battleships::{Chart, Difficulty, Mark, Puzzle, Reasoner, text};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Battleships {
    pub puzzle: Puzzle,
    pub solution: Chart,
    /// `None` unless it was generated.
    pub difficulty: Option<Difficulty>,
}

impl Battleships {
    /// The player's marks, and the cells that are shown.
    pub fn chart(&self, marks: &[Mark]) -> Chart {
        let mut chart = self.puzzle.start();
        let marked =
            self.puzzle.size().cells().zip(marks).filter(|(_, mark)| **mark != Mark::Unknown);
        marked.for_each(|(cell, &mark)| chart.set(cell, mark));
        chart
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// In the text format.
    text: String,
    /// One string a row: `#` for ship and `.` for water.
    solution: Vec<String>,
    difficulty: Option<String>,
}

impl From<Battleships> for Stored {
    fn from(game: Battleships) -> Self {
        Stored {
            text: text::puzzle(&game.puzzle),
            solution: text::hashes(&game.solution),
            difficulty: game.difficulty.map(|level| level.name().to_owned()),
        }
    }
}

impl TryFrom<Stored> for Battleships {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let first = text::Reader::new(stored.text.as_bytes()).next();
        let puzzle = first.and_then(Result::ok).ok_or("the puzzle cannot be read")?;
        let solution = Chart::from_fn(puzzle.size(), |cell| {
            let row = stored.solution.get(cell.row());
            match row.and_then(|row| row.as_bytes().get(cell.column())) {
                Some(b'#') => Mark::Ship,
                _ => Mark::Water,
            }
        });
        let start = puzzle.start();
        let is_sound = text::hashes(&solution) == stored.solution
            && puzzle.pieces().all(|(cell, _)| start.get(cell) == solution.get(cell))
            && Reasoner::new(&puzzle).fault(&solution).is_none();
        let difficulty = stored.difficulty.map(|name| name.parse()).transpose()?;
        is_sound.then_some(Self { puzzle, solution, difficulty }).ok_or("the solution is wrong")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_saved_puzzle_is_refused_unless_its_solution_fits() {
        let restore = |text: &str, solution: &[&str]| {
            let stored = json!({"text": text, "solution": solution, "difficulty": null});
            Battleships::deserialize(stored).is_ok()
        };
        let text = "fleet: 2 1\n< . .  2\n. . .  0\n. . .  1\n1 1 1\n";
        assert!(restore(text, &["##.", "...", "..#"]));
        for wrong in [&[".##", "...", "#.."][..], &["##.", "..."], &["##.", "...", "..#."], &[]] {
            assert!(!restore(text, wrong), "{wrong:?}");
        }
        assert!(!restore("", &[]));
    }
}
