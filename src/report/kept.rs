//! A reading as its JSON record and back, for a front that keeps a puzzle without its picture.

use serde::Deserialize;

use super::record::{Content, Record};
use super::words;
use crate::interpret::{
    Correction, DetailCorrection, DetailDoubt, Doubt, Reading, Refusal, Status,
};
use crate::sudoku::{
    Aids, Board, Cell, Edit, EditError, Game, Hint, HintError, Limit, Move, Remark, text,
};
use crate::text::TextError;

/// What a record tells beyond its position.
#[derive(Deserialize)]
struct Verdict {
    status: String,
    solution: Option<Vec<Vec<u8>>>,
    doubtful: Vec<StoredDoubt>,
    corrected: Vec<StoredCorrection>,
    #[serde(default)]
    hidden: Vec<String>,
    #[serde(default)]
    doubtful_details: Vec<DetailDoubt>,
    #[serde(default)]
    corrected_details: Vec<DetailCorrection>,
}

#[derive(Deserialize)]
struct StoredDoubt {
    cell: String,
    read: u8,
    confidence: f32,
    alternatives: Vec<u8>,
}

#[derive(Deserialize)]
struct StoredCorrection {
    cell: String,
    read: u8,
    used: u8,
}

fn record(content: Content) -> String {
    Record { source: "-", page: None, index: 1, content }.json().to_string()
}

impl Refusal {
    /// The JSON record of a picture without a Sudoku, as the command line prints it for `-`.
    ///
    /// ```
    /// assert!(gridlens::Refusal::NotASudoku.record().contains(r#""status":"no_grid""#));
    /// ```
    pub fn record(self) -> String {
        record(Content::NoGrid(&self.to_string()))
    }
}

impl Reading {
    /// The JSON record, as the command line prints it for `-`, without `corners`.
    pub fn record(&self) -> String {
        record(Content::Grid { reading: self, corners: None })
    }

    /// The reading that a record was made from. It is solved again, but its doubts stay, so a
    /// best guess is still one. If the limit ends that search, the record's solution is taken for
    /// the only one, provided that it keeps the rules.
    ///
    /// ```
    /// use gridlens::{Limit, Reading};
    ///
    /// let scans = gridlens::scan(&std::fs::read("samples/handwritten.jpg")?)?;
    /// let record = scans[0].reading().record();
    /// assert_eq!(Reading::from_record(&record, &Limit::none())?.record(), record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the text is one whole record of a grid.
    pub fn from_record(record: &str, limit: &Limit) -> Result<Self, TextError> {
        let verdict: Verdict = serde_json::from_str(record).map_err(|error| {
            TextError::expected(error.line(), error.column(), "a record", error)
        })?;
        let mut reading = Self::of(text::unchecked_record(record)?, limit);
        let shape = reading.givens.shape();
        if reading.status == Status::Timeout
            && let Some(board) =
                verdict.solution.and_then(|it| Board::from_values(shape, it.concat()))
            && let Some(game) = Game::with_solution(reading.position(), board)
        {
            (reading.status, reading.solution) = (Status::Solved, Some(game.solution().clone()));
        }
        let cell = |name: &String| {
            let cell = name.parse::<Cell>().ok().filter(|&cell| shape.contains(cell));
            cell.ok_or_else(|| TextError::expected(1, 1, "a cell of the grid", format!("{name:?}")))
        };
        for StoredDoubt { cell: name, read, confidence, alternatives } in verdict.doubtful {
            reading.doubtful.push(Doubt::new(cell(&name)?, read, confidence, alternatives));
        }
        for StoredCorrection { cell: name, read, used } in verdict.corrected {
            reading.corrected.push(Correction { cell: cell(&name)?, read, used });
        }
        reading.hidden = verdict.hidden.iter().map(cell).collect::<Result<_, _>>()?;
        (reading.doubtful_details, reading.corrected_details) =
            (verdict.doubtful_details, verdict.corrected_details);
        if verdict.status == "review" {
            (reading.status, reading.two_solutions) = (Status::Review, None);
        }
        Ok(reading)
    }

    /// Takes a person's word for a cell where there is no [`Scan`](crate::Scan)
    /// to judge again. A best guess stays one until each of its doubts has been settled.
    ///
    /// ```
    /// use gridlens::{Cell, Edit, Limit, Reading, Status};
    ///
    /// let mut reading = Reading::of("1.3..4.22.4..3.1".parse()?, &Limit::none());
    /// reading.apply(Edit::Given(Cell::new(0, 1), 1), &Limit::none())?;
    /// assert_eq!(reading.status, Status::Unsolvable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Position::apply`].
    pub fn apply(&mut self, edit: Edit, limit: &Limit) -> Result<(), EditError> {
        let mut position = self.position();
        if !matches!(edit, Edit::Sum(cell, 0) if self.doubts_a_stray_sum(cell)) {
            position.apply(edit)?;
        }
        self.doubtful_details.retain(|doubt| !doubt.detail.is_settled_by(edit));
        self.corrected_details.retain(|correction| !correction.detail.is_settled_by(edit));
        if let Some(cell) = edit.cell().filter(|_| !matches!(edit, Edit::Notes(..))) {
            self.doubtful.retain(|doubt| doubt.cell != cell);
            self.corrected.retain(|correction| correction.cell != cell);
            self.hidden.retain(|&hidden| hidden != cell);
        }
        let is_another = (position.layout(), position.givens()) != (&self.layout, &self.givens);
        let has_doubts = !self.doubtful.is_empty() || !self.doubtful_details.is_empty();
        if self.status == Status::Review || is_another {
            let judged = Self::of(position.clone(), limit);
            let may_be_misread = self.status == Status::Review || judged.status != Status::Solved;
            self.solution = judged.solution;
            (self.status, self.two_solutions) = match may_be_misread && has_doubts {
                true => (Status::Review, None),
                false => (judged.status, judged.two_solutions),
            };
        }
        self.layout = position.layout().clone();
        (self.givens, self.entries, self.notes) = position.into_parts();
        Ok(())
    }

    /// Makes a move as [`Game::play`] does. The cells that it leaves alone keep their doubts.
    ///
    /// ```
    /// use gridlens::{Aids, Cell, Limit, Move, Reading};
    ///
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let mut reading = Reading::of(text.parse()?, &Limit::none());
    /// reading.play(Move::Reveal(Cell::new(0, 2)), Aids::default(), &Limit::none())?;
    /// assert_eq!(reading.entries.get(Cell::new(0, 2)), 4);
    /// let hint = reading.as_played().hint(&Limit::none())?;
    /// reading.follow(&hint, &Limit::none())?;
    /// assert_eq!(reading.progress().as_deref(), Some("Right so far, 49 to go."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn play(
        &mut self,
        play: Move,
        aids: Aids,
        limit: &Limit,
    ) -> Result<Option<Remark>, HintError> {
        let is_erased = |cell| play == Move::Restart || play == Move::Erase(cell);
        self.in_game(limit, is_erased, |game| game.play(play, aids))
    }

    /// Follows a hint for [`Reading::as_played`], in the same way.
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn follow(&mut self, hint: &Hint, limit: &Limit) -> Result<(), HintError> {
        self.in_game(limit, |_| false, |game| game.follow(hint))
    }

    /// Takes over what a change does to the game, in which a doubtful entry counts for none.
    fn in_game<T>(
        &mut self,
        limit: &Limit,
        is_erased: impl Fn(Cell) -> bool,
        change: impl FnOnce(&mut Game) -> T,
    ) -> Result<T, HintError> {
        let before = self.as_played();
        let known = self.solution.clone().and_then(|it| Game::with_solution(before.clone(), it));
        let mut game = known.map_or_else(|| Game::new(before.clone(), limit), Ok)?;
        let (result, after) = (change(&mut game), game.position());
        for cell in self.givens.shape().cells().filter(|&cell| after.givens().get(cell) == 0) {
            let is_noted_anew = after.notes(cell) != before.notes(cell);
            let is_overwritten = is_noted_anew && self.entries.get(cell) > 0;
            if after.value(cell) != before.value(cell) || is_erased(cell) || is_overwritten {
                _ = self.apply(Edit::Entry(cell, after.value(cell)), limit);
            }
            if is_noted_anew {
                _ = self.apply(Edit::Notes(cell, after.notes(cell)), limit);
            }
        }
        Ok(result)
    }

    /// How the entries stand, in the words of `gridlens check`, which give no answer away.
    /// `None` if there is no solution to go by.
    ///
    /// ```
    /// let reading = gridlens::Reading::of("1.3..4.22.4..3.1".parse()?, &gridlens::Limit::none());
    /// assert_eq!(reading.progress().as_deref(), Some("Nothing is filled in yet, 8 to go."));
    /// # Ok::<(), gridlens::TextError>(())
    /// ```
    pub fn progress(&self) -> Option<String> {
        words::progress(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const DOUBTS: [Cell; 2] = [Cell::new(0, 0), Cell::new(0, 2)];

    fn unsure(status: Status) -> Reading {
        let mut reading = Reading::of(PUZZLE.parse().unwrap(), &Limit::none());
        let doubt = |cell| Doubt::new(cell, 0, 0.5, vec![3]);
        (reading.status, reading.doubtful) = (status, DOUBTS.map(doubt).into());
        reading.hidden.push(DOUBTS[1]);
        reading.corrected.push(Correction { cell: DOUBTS[0], read: 3, used: 5 });
        reading
    }

    #[test]
    fn a_best_guess_stays_one_through_its_record_until_its_last_doubt_is_settled() {
        let (stored, limit) = (unsure(Status::Review), Limit::none());
        let mut reading = Reading::from_record(&stored.record(), &limit).unwrap();
        assert_eq!(reading, stored);
        reading.apply(Edit::Value(DOUBTS[0], 5), &limit).unwrap();
        reading.apply(Edit::Notes(DOUBTS[1], [4].into_iter().collect()), &limit).unwrap();
        assert_eq!((reading.status, reading.corrected.len()), (Status::Review, 0));
        reading.apply(Edit::Value(DOUBTS[1], 0), &limit).unwrap();
        assert_eq!((reading.status, reading.hidden.len()), (Status::Solved, 0));
    }

    #[test]
    fn a_puzzle_is_not_blamed_while_a_cell_is_in_doubt() {
        let mut reading = unsure(Status::Solved);
        reading.apply(Edit::Given(Cell::new(0, 3), 5), &Limit::none()).unwrap();
        assert_eq!((reading.status, reading.solution), (Status::Review, None));
    }

    #[test]
    fn a_move_settles_only_its_own_cell_and_starting_again_keeps_the_givens() {
        let (mut reading, aids, limit) = (unsure(Status::Solved), Aids::default(), Limit::none());
        reading.play(Move::Reveal(Cell::new(8, 0)), aids, &limit).unwrap();
        reading.play(Move::FillNotes, aids, &limit).unwrap();
        assert_eq!((reading.entries.get(Cell::new(8, 0)), reading.doubtful.len()), (3, 2));
        reading.play(Move::Enter(DOUBTS[1], 4), aids, &limit).unwrap();
        assert_eq!((reading.doubtful.len(), reading.hidden.len()), (1, 0));
        reading.play(Move::Restart, aids, &limit).unwrap();
        assert_eq!(reading.position(), PUZZLE.parse().unwrap());
    }

    #[test]
    fn a_hard_puzzle_is_played_without_a_search_but_never_on_a_false_solution() {
        let hard =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        let (stored, none) = (Reading::of(hard.parse().unwrap(), &Limit::none()), Limit::steps(0));
        let mut reading = Reading::from_record(&stored.record(), &none).unwrap();
        assert_eq!(reading, stored);
        reading.play(Move::Reveal(Cell::new(0, 1)), Aids::default(), &none).unwrap();
        assert_eq!(reading.entries.get(Cell::new(0, 1)), 1);
        let spoilt = stored.record().replace("[8,1,2,", "[8,2,1,");
        assert_eq!(Reading::from_record(&spoilt, &none).unwrap().status, Status::Timeout);
    }

    #[test]
    fn a_damaged_record_is_refused() {
        let record = unsure(Status::Review).record();
        let outside = record.replace("r1c3", "r10c3");
        for text in [&record[..200], &outside, PUZZLE, &Refusal::NotASudoku.record()] {
            assert!(Reading::from_record(text, &Limit::none()).is_err(), "{text}");
        }
    }
}
