//! Whether regions and cages could belong to a puzzle, before any search.

use super::balance::{Block, Ledger, Straddlers};
use super::cage::Cage;
use super::error::LayoutError;
use super::houses::Layout;
use super::rule::{Group, Rule};
use crate::cell::Cell;
use crate::sudoku::bits::bits;
use crate::text::list;

impl Layout {
    /// Looks for what leaves every puzzle of these rules without a solution, and is plain to see.
    ///
    /// # Errors
    /// With the first region of a wrong size, or cage that cannot make its sum, or if cages that
    /// cover the grid miss its total.
    pub fn check(&self) -> Result<(), LayoutError> {
        if self.has(Rule::Jigsaw) {
            self.check_regions()?;
        }
        let size = self.shape().size();
        for cage in self.cages() {
            let reach = Cage::reach(cage.cells().len(), size);
            if cage.cells().len() > size {
                return Err(LayoutError::CageSize(cage.clone()));
            } else if cage.sum() == 0 {
                return Err(LayoutError::NoSum(cage.clone()));
            } else if !reach.contains(&cage.sum().into()) {
                let (least, most) = reach.into_inner();
                return Err(LayoutError::Sum { cage: cage.clone(), least, most });
            }
        }
        let found = self.cages().iter().map(|cage| usize::from(cage.sum())).sum();
        let expected = size * size * (size + 1) / 2;
        if self.is_all_caged() && found != expected {
            return Err(LayoutError::Total { place: self.unbalanced(), found, expected });
        }
        Ok(())
    }

    /// Whether every cell is in a cage, so that the sums have a known total.
    pub(crate) fn is_all_caged(&self) -> bool {
        self.cages().iter().map(|cage| cage.cells().len()).sum::<usize>()
            == self.shape().cell_count()
    }

    fn check_regions(&self) -> Result<(), LayoutError> {
        let (shape, size) = (self.shape(), self.shape().size());
        let region_of = |cell| self.group_of(Group::Region, cell).unwrap_or_default();
        let mut counts = vec![0; shape.cell_count()];
        shape.cells().for_each(|cell| counts[region_of(cell)] += 1);
        let Some(first) = shape.cells().find(|&cell| counts[region_of(cell)] != size) else {
            return Ok(());
        };
        let number = region_of(first);
        Err(LayoutError::RegionSize { number: number + 1, first, cells: counts[number], size })
    }

    /// The fewest houses that whole cages fill and whose total they miss, if any do.
    fn unbalanced_block(&self) -> Option<Block> {
        let ledger = Ledger::of(self);
        let mut balances =
            ledger.blocks().into_iter().map(|it| ledger.balance(it, Straddlers::Left));
        balances.find(|it| it.innies.is_empty() && it.sum != 0).map(|it| it.block)
    }

    /// Where a wrong sum must lie, if the cages miss the grid's total.
    pub(crate) fn unbalanced_cells(&self) -> Vec<Cell> {
        let (shape, block) = (self.shape(), self.unbalanced_block());
        let is_inside = |&cell: &Cell| block.is_none_or(|it| it.cells.contains(shape.index(cell)));
        shape.cells().filter(is_inside).collect()
    }

    /// The same as a clause.
    fn unbalanced(&self) -> String {
        let Some(block) = self.unbalanced_block() else { return String::new() };
        let houses: Vec<_> = bits(block.houses).map(|house| self.house(house)).collect();
        let (kind, numbers) = (houses[0].0.name(houses.len() > 1), houses.iter().map(|it| it.1));
        format!(" (the wrong one is in {kind} {})", list(numbers))
    }
}
