//! Readings in, a page's grids out: of those that overlap, the one with the best score stays.

use super::found::Scan;
use super::order::ordered;
use crate::interpret::{Refusal, SOLVED, Status};

/// A reading is easily right about the few cells that a slipped mesh lets it see. So each hidden
/// cell of an unsolved one leaves it this share of its worth.
const PER_HIDDEN_CELL: f32 = 0.95;

/// A verdict on the picture as it is goes before one that took corrections, or a second mesh could
/// repair a misprint that the first saw clearly.
fn worth(scan: &Scan) -> (u8, f32) {
    let reading = &scan.reading;
    match reading.status {
        Status::Review => (0, scan.score() * PER_HIDDEN_CELL.powi(reading.hidden.len() as i32)),
        _ => (1 + u8::from(reading.corrected.is_empty()), scan.score()),
    }
}

#[derive(Default)]
pub struct Chooser {
    /// The best first.
    scans: Vec<Scan>,
    refusal: Option<Refusal>,
}

impl Chooser {
    pub fn offer(&mut self, read: Result<Scan, Refusal>) {
        match read {
            Ok(scan) => {
                let rank = self.scans.partition_point(|other| worth(other) >= worth(&scan));
                self.scans.insert(rank, scan);
            }
            Err(refusal) => self.refusal = self.refusal.max(Some(refusal)),
        }
    }

    /// The readings that no better one that stays overlaps.
    pub fn chosen(&self) -> Vec<&Scan> {
        let mut chosen: Vec<&Scan> = Vec::new();
        for scan in &self.scans {
            if !chosen.iter().any(|better| better.mesh.overlaps(&scan.mesh)) {
                chosen.push(scan);
            }
        }
        chosen
    }

    pub fn finish(self) -> Result<Vec<Scan>, Refusal> {
        // Any part of a samurai may pass for a grid.
        let is_sure = self.scans.iter().any(|scan| scan.score() >= SOLVED);
        if self.scans.is_empty() || (self.refusal == Some(Refusal::Samurai) && !is_sure) {
            return Err(self.refusal.unwrap_or(Refusal::NotASudoku));
        }
        Ok(ordered(self.chosen().into_iter().cloned().collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interpret::Correction;
    use crate::sudoku::Cell;

    #[test]
    fn of_two_unsolved_readings_in_one_place_the_one_that_sees_more_stays() {
        let mut whole =
            crate::scan(include_bytes!("../../samples/newspaper.jpg")).unwrap().remove(0);
        whole.reading.status = Status::Review;
        let mut slipped = whole.clone();
        slipped.reading.hidden.push(Cell::new(8, 8));
        let mut chooser = Chooser::default();
        chooser.offer(Ok(slipped));
        chooser.offer(Ok(whole));
        assert_eq!(chooser.finish().unwrap()[0].reading.hidden, []);
    }

    #[test]
    fn a_clearly_broken_reading_is_not_displaced_by_a_repaired_one() {
        let mut repaired =
            crate::scan(include_bytes!("../../samples/newspaper.jpg")).unwrap().remove(0);
        let mut broken = repaired.clone();
        broken.reading.status = Status::Unsolvable;
        repaired.reading.corrected.push(Correction { cell: Cell::new(0, 0), read: 7, used: 0 });
        let mut chooser = Chooser::default();
        chooser.offer(Ok(repaired));
        chooser.offer(Ok(broken));
        assert_eq!(chooser.finish().unwrap()[0].reading.status, Status::Unsolvable);
    }
}
