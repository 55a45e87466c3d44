//! Outlines, tints and corners in, the ways in which the grid may be caged out. Each cage grows
//! from the one cell that bears its sum.

use super::draft::{Draft, Seen};
use super::enclose::{Fence, Owners, SUREST, descend};
use super::regions::tinted;
use super::totals::{self, Chances};
use crate::classify::{Cages, Corner, PATCHWORK};
use crate::interpret::detail::Detail;
use crate::interpret::vote::MAX_COST;
use crate::locate::Shading;
use crate::sudoku::{Cage, Group, Layout, Shape};

/// A part without a sum joins a cage through no wall that is surer than this, in log-odds.
const WEAK_WALL: f32 = 4.6;
/// What it costs that a part has no sum, that a cage has more cells than there are values, and
/// that a sum has more of its cage on the side of its corner.
const BARE_COST: f32 = 8.0;
const OVERSIZE_COST: f32 = 20.0;
const MISPLACED_COST: f32 = 2.5;
/// So many ways of caging are given sums, and none that costs this much more than the best.
const MOST_WAYS: usize = 10;
const MARGIN: f32 = 14.0;
/// Each way gets so many choices of sums, and up to the second number of those that cost no more
/// than the rules may spend.
const MOST_CHOICES: (usize, usize) = (3, 60);

/// The walls that are taken as sure, and the cells that bear sums.
#[derive(Clone)]
struct Way {
    fence: Fence,
    bearers: Vec<bool>,
}

impl Way {
    fn enclose(&self) -> Owners {
        self.fence.enclose(&self.bearers, |[a, b], odds| match a.seeds + b.seeds {
            0 => odds < 0.0,
            1 => odds < WEAK_WALL,
            _ => false,
        })
    }
}

struct Picture<'a> {
    shape: Shape,
    corner: usize,
    fence: Fence,
    chances: &'a [Chances],
    /// For each cell, its likeliest sums, and the log-odds that it bears one.
    ranked: &'a [Vec<(u16, f32)>],
    borne: &'a [f32],
}

/// The likeliest first. There is always one, which may fail its check.
pub fn drafts(cages: &Cages, shading: &Shading, shape: Shape) -> Vec<Draft> {
    let outlines = cages.outlines.are_drawn().then(|| cages.outlines.0.clone());
    let tints = (outlines.is_none() || shading.patchwork() > PATCHWORK).then(|| tinted(shading));
    let fences = outlines.into_iter().chain(tints).map(|odds| Fence::new(shape.size(), odds));
    let cost = |drafts: &[Draft]| drafts.first().map_or(f32::MAX, |it| it.cost);
    let chances: &[Chances] = &Vec::from_iter(cages.sums.iter().map(Corner::chances));
    let odds = |it: &Chances| (it[1..].iter().sum::<f32>() / it[0]).ln().clamp(-SUREST, SUREST);
    let (ranked, borne) = (
        &Vec::from_iter(chances.iter().map(totals::ranked)),
        &Vec::from_iter(chances.iter().map(odds)),
    );
    let corner = cages.corner;
    let of_fences =
        fences.map(|fence| within(&Picture { shape, corner, fence, chances, ranked, borne }));
    of_fences.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default()
}

fn within(picture: &Picture) -> Vec<Draft> {
    let start = Way {
        fence: picture.fence.clone(),
        bearers: picture.borne.iter().map(|&it| it > 0.0).collect(),
    };
    let met =
        descend(start, |way| picture.neighbours(way), |way| picture.cost(way, &way.enclose()));

    let (mut ways, mut drafts) = (Vec::new(), Vec::new());
    for (cost, way) in met.iter().take_while(|it| it.0 < met[0].0 + MARGIN) {
        let key = (way.enclose(), &way.bearers);
        if ways.len() < MOST_WAYS && !ways.contains(&key) {
            drafts.extend(picture.summed(*cost, way, &key.0, Some(met[0].0 + MAX_COST)));
            ways.push(key);
        }
    }
    drafts.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    if !drafts.first().is_some_and(Draft::is_allowed) {
        let (cost, way) = &met[0];
        drafts.splice(0..0, picture.summed(*cost, way, &way.enclose(), None));
    }
    drafts
}

impl Picture<'_> {
    fn neighbours(&self, way: &Way) -> Vec<Way> {
        let owners = way.enclose();
        let is_bare =
            |cell: usize| !(0..owners.len()).any(|it| owners[it] == cell && way.bearers[it]);
        // A pencil mark that passes for a sum parts its cage where no wall is.
        let parted = Vec::from_iter(self.fence.unwalled(&owners));
        let is_open = |&cell: &usize| {
            self.borne[cell].abs() < SUREST
                || (owners[cell] == cell && is_bare(cell))
                || (way.bearers[cell] && parted.contains(&owners[cell]))
        };
        let other_bearers = (0..owners.len()).filter(is_open).map(|cell| {
            let mut way = way.clone();
            way.bearers[cell] ^= true;
            way
        });
        let other_walls =
            way.fence.turned().map(|fence| Way { fence, bearers: way.bearers.clone() });
        other_bearers.chain(other_walls).collect()
    }

    fn cost(&self, way: &Way, owners: &Owners) -> f32 {
        let (size, mut cost) = (self.shape.size(), self.fence.cost(owners));
        let (mut cells, mut is_summed) = (vec![0; owners.len()], vec![false; owners.len()]);
        for (cell, (&owner, &is_bearer)) in owners.iter().zip(&way.bearers).enumerate() {
            cells[owner] += 1;
            is_summed[owner] |= is_bearer;
            cost += if is_bearer { -self.borne[cell] } else { self.borne[cell] }.max(0.0);
            cost += MISPLACED_COST * f32::from(is_bearer && self.is_misplaced(cell, owners));
        }
        for (cells, is_summed) in cells.into_iter().zip(is_summed).filter(|it| it.0 > 0) {
            cost += if is_summed { OVERSIZE_COST * f32::from(cells > size) } else { BARE_COST };
        }
        cost
    }

    /// A sum at the top left stands in its cage's first cell, by rows or by columns.
    fn is_misplaced(&self, cell: usize, owners: &Owners) -> bool {
        let (size, owner) = (self.shape.size(), owners[cell]);
        let members = (0..owners.len()).filter(|&it| owners[it] == owner);
        match self.corner {
            0 => cell != owner && members.min_by_key(|it| it % size) != Some(cell),
            1 => owners.get(cell.wrapping_sub(size)) == Some(&owner),
            _ => owners.get(cell + size) == Some(&owner),
        }
    }

    /// The drafts of one way: those whose sums could be right, and more of those that cost less
    /// than the `budget`. Without one, the picture's first choices.
    fn summed(&self, cost: f32, way: &Way, owners: &Owners, budget: Option<f32>) -> Vec<Draft> {
        let shape = self.shape;
        let members = |owner| (0..owners.len()).filter(move |&cell| owners[cell] == owner);
        let bearers = Vec::from_iter((0..owners.len()).filter(|&cell| way.bearers[cell]));
        let cages =
            bearers.iter().map(|&cell| (members(owners[cell]).count(), &self.chances[cell]));
        let cages: Vec<_> = cages.collect();
        let choices = match budget {
            None => vec![(0.0, bearers.iter().map(|&cell| self.ranked[cell][0].0).collect())],
            Some(budget) => {
                (totals::likeliest(&cages, shape.size()).take(MOST_CHOICES.1).enumerate())
                    .take_while(|(rank, choice)| *rank < MOST_CHOICES.0 || cost + choice.0 < budget)
                    .map(|(_, choice)| choice)
                    .collect()
            }
        };
        let is_bare =
            |&cell: &usize| owners[cell] == cell && !members(cell).any(|it| way.bearers[it]);
        let bare: Vec<usize> = (0..owners.len()).filter(is_bare).collect();
        let draft = |(more, sums): (f32, Vec<u16>)| {
            let cage =
                |(&cell, &sum)| Cage::new(sum, members(owners[cell]).map(|it| shape.cell(it)));
            let layout = Layout::classic(shape).with_cages(bearers.iter().zip(&sums).map(cage));
            let mut seen = self.fence.seen(Group::Cage, shape, owners);
            for cell in 0..owners.len() {
                let used = bearers.binary_search(&cell).map_or(0, |cage| sums[cage]);
                if used > 0 || self.borne[cell] > -SUREST || bare.contains(&cell) {
                    seen.push(self.sum(cell, used, bare.contains(&cell)));
                }
            }
            // Cells that plainly lie in no cage are a puzzle's choice, and no doubt about it.
            let excused = if bare.len() > 1 { BARE_COST * (bare.len() - 1) as f32 } else { 0.0 };
            Some(Draft { layout: layout.ok()?, cost: cost + more - excused, seen })
        };
        choices.into_iter().filter_map(draft).collect()
    }

    fn sum(&self, cell: usize, used: u16, is_lacking: bool) -> Seen {
        /// An alternative is named from this probability, and no more than so many.
        const WORTH_NAMING: (f32, usize) = (0.01, 3);
        let (chances, ranked) = (&self.chances[cell], &self.ranked[cell]);
        let others = ranked.iter().filter(|it| it.0 != used && it.1 >= WORTH_NAMING.0);
        Seen {
            detail: Detail::Sum(self.shape.cell(cell)),
            first: if self.borne[cell] > 0.0 { ranked[0].0 } else { 0 },
            used,
            chance: chances[usize::from(used)].min(if is_lacking { 0.5 } else { 1.0 }),
            alternatives: others.take(WORTH_NAMING.1).map(|it| it.0).collect(),
        }
    }
}
