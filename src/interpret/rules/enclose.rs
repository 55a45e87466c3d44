//! The log-odds of a wall on each side in, groups of cells out. Cells are joined across the least
//! walled sides first, wherever a kind of group allows it, so that a few faults mend themselves.

use super::draft::Seen;
use crate::interpret::detail::Detail;
use crate::locate::inner_sides;
use crate::sudoku::{Group, Shape};

/// No side is taken to be surer than by these log-odds: a pen can draw a wall, and glare can take one.
pub const SUREST: f32 = 7.0;
/// So many of the least sure walls, and of the least sure gaps, are tried the other way.
const MOST_TURNED: usize = 14;

/// The sides of a grid, each with its cells and its log-odds, the least walled first.
#[derive(Clone)]
pub struct Fence(Vec<([usize; 2], f32)>);

/// For each cell, the first cell of its group.
pub type Owners = Vec<usize>;

/// A group while it grows.
#[derive(Clone, Copy)]
pub struct Clump {
    pub cells: usize,
    /// How many of its cells are seeds.
    pub seeds: usize,
}

impl Fence {
    pub fn new(size: usize, odds: impl IntoIterator<Item = f32>) -> Self {
        let mut sides: Vec<_> = inner_sides(size).map(|side| side.cells).zip(odds).collect();
        sides.sort_by(|a, b| a.1.total_cmp(&b.1));
        sides.iter_mut().for_each(|side| side.1 = side.1.clamp(-SUREST, SUREST));
        Self(sides)
    }

    /// The same with each of the least sure sides in turn made surely the opposite.
    pub fn turned(&self) -> impl Iterator<Item = Self> {
        let middle = self.0.partition_point(|side| side.1 < 0.0);
        let unsure = middle.saturating_sub(MOST_TURNED)..(middle + MOST_TURNED).min(self.0.len());
        unsure.map(|at| {
            let mut sides = self.0.clone();
            match sides.remove(at) {
                (cells, 0.0..) => sides.insert(0, (cells, -SUREST)),
                (cells, _) => sides.push((cells, SUREST)),
            }
            Self(sides)
        })
    }

    /// `joins` is asked of two clumps and the log-odds of the side between them.
    pub fn enclose(&self, seeds: &[bool], joins: impl Fn([Clump; 2], f32) -> bool) -> Owners {
        let mut owners: Owners = (0..seeds.len()).collect();
        let mut clumps =
            Vec::from_iter(seeds.iter().map(|&it| Clump { cells: 1, seeds: it.into() }));
        let root = |owners: &[usize], mut cell: usize| {
            while owners[cell] != cell {
                cell = owners[cell];
            }
            cell
        };
        for &(cells, odds) in &self.0 {
            let [a, b] = cells.map(|cell| root(&owners, cell));
            if a != b && joins([clumps[a], clumps[b]], odds) {
                owners[a.max(b)] = a.min(b);
                let (cells, seeds) =
                    (clumps[a].cells + clumps[b].cells, clumps[a].seeds + clumps[b].seeds);
                clumps[a.min(b)] = Clump { cells, seeds };
            }
        }
        (0..seeds.len()).map(|cell| root(&owners, cell)).collect()
    }

    /// How much less likely these groups make the walls than their first choices, in log-likelihood.
    pub fn cost(&self, owners: &[usize]) -> f32 {
        let against =
            |&([a, b], odds): &([usize; 2], f32)| if owners[a] == owners[b] { odds } else { -odds };
        self.0.iter().map(|side| against(side).max(0.0)).sum()
    }

    /// The groups that end at a side which shows no wall.
    pub fn unwalled(&self, owners: &[usize]) -> impl Iterator<Item = usize> {
        let gaps = self.0.iter().take_while(|side| side.1 < 0.0);
        gaps.map(|side| side.0.map(|cell| owners[cell])).filter(|[a, b]| a != b).flatten()
    }

    /// The walls that are not beyond doubt, or that these groups overrule.
    pub fn seen(&self, group: Group, shape: Shape, owners: &[usize]) -> Vec<Seen> {
        let seen = self.0.iter().filter_map(|&([a, b], odds)| {
            let (detail, is_wall) =
                (Detail::Wall(group, shape.cell(a), shape.cell(b)), owners[a] != owners[b]);
            (odds.abs() < SUREST || is_wall != (odds > 0.0))
                .then(|| Seen::either(detail, odds, is_wall))
        });
        seen.collect()
    }
}

/// Goes downhill from a state, and gives every one that it met with its cost, the cheapest first.
pub fn descend<S: Clone>(
    start: S,
    neighbours: impl Fn(&S) -> Vec<S>,
    cost: impl Fn(&S) -> f32,
) -> Vec<(f32, S)> {
    /// More faults than this are not mended.
    const MOST_STEPS: usize = 12;
    let mut met = vec![(cost(&start), start)];
    for _ in 0..MOST_STEPS {
        let (least, from) = met[0].clone();
        met.extend(neighbours(&from).into_iter().map(|state| (cost(&state), state)));
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        if met[0].0 >= least {
            break;
        }
    }
    met
}
