//! Thick lines and tints in, the ways in which the grid may be cut into regions out.

use super::draft::Draft;
use super::enclose::{Fence, Owners, descend};
use super::houses;
use crate::classify::Cells;
use crate::geometry::quantile;
use crate::locate::{Shading, inner_sides};
use crate::sudoku::{Group, Layout, Rule, Shape};

/// Boxes are likelier than any one jigsaw by this much, in log-likelihood.
const BOXES_PRIOR: f32 = 6.0;
/// What each cell costs that lies in a region of the wrong size.
const STRAY_COST: f32 = 1.2;
/// Regions that do not come out even are a jigsaw that was misread, and no boxes, only if they
/// explain the walls better by this much.
const PLAINLY_IRREGULAR: f32 = 60.0;
/// The log of the least ratio of thick lines to thin ones that means anything.
const LEAST_CONTRAST: f32 = 0.15;
/// Lines of one kind differ in the log of their weight by at least this, and by this share of the
/// difference between the kinds.
const LEAST_SPREAD: (f32, f32) = (0.03, 0.15);
/// Of the sides within so many cells of any one, at least this share are thin.
const NEAR: usize = 2;
const THIN_SHARE: f32 = 0.25;
/// The log-odds of a wall for each unit of a step in the tint.
const PER_STEP: f32 = 5.0;
/// The same for a faint step, as a shadow or a label's edge makes: one that is less than the plain
/// ones by the factor that has the second log.
const FAINT_STEP: (f32, f32) = (0.7, 1.3);
/// Tints may mark regions if three of them meet at this share of the crossings.
const PATCHWORK: f32 = 0.06;
/// So many ways are kept, and none that costs this much more than the best.
const MOST_DRAFTS: usize = 3;
const MARGIN: f32 = 12.0;

/// The likeliest first. There is always one.
pub fn drafts(cells: &Cells, shape: Shape) -> Vec<Draft> {
    let size = shape.size();
    let mut weights = vec![Vec::from_iter(cells.walls.all_weights())];
    weights.extend(cells.cages.as_ref().map(|_| Vec::from_iter(cells.walls.all_cores())));
    let mut sources = Vec::from_iter(weights.iter().filter_map(|it| thick(&evened(it, size))));
    let is_shaded = |rule| houses::odds(rule, &cells.shading, shape) > 0.0;
    if cells.cages.is_none() && cells.shading.patchwork() > PATCHWORK && !is_shaded(Rule::Hyper) {
        let tints = tinted(&cells.shading);
        let both = sources.first().map(|it| it.iter().zip(&tints).map(|(a, b)| a + b).collect());
        sources.extend(both.into_iter().chain([tints]));
    }
    let of_source = sources
        .into_iter()
        .filter(|odds| is_crooked(odds, size))
        .filter_map(|odds| jigsaws(&Fence::new(size, odds), shape));
    let is_flawed = |drafts: &[Draft]| drafts[0].layout.check().is_err();
    let best = of_source
        .min_by(|a, b| is_flawed(a).cmp(&is_flawed(b)).then(a[0].cost.total_cmp(&b[0].cost)));
    best.unwrap_or_else(|| vec![Draft::plain(shape.into())])
}

/// The log-odds of a wall on each side, going by the tints.
pub fn tinted(shading: &Shading) -> Vec<f32> {
    let plain = (quantile(&shading.steps, 0.8) - FAINT_STEP.1).max(0.0);
    let odds = |step: &f32| {
        let faint = step.clamp(0.0, plain);
        FAINT_STEP.0 * faint + PER_STEP * (step - faint)
    };
    shading.steps.iter().map(odds).collect()
}

/// Whether half of the lines have both walls and gaps. Boxes have none, even under a mesh that
/// has slipped.
fn is_crooked(odds: &[f32], size: usize) -> bool {
    let walls = odds.chunks(size).map(|line| line.iter().filter(|&&odds| odds > 0.0).count());
    walls.filter(|walls| (size / 4..=size - size / 4).contains(walls)).count() >= size - 1
}

/// The log of each side's weight, against that of the thin lines near it. Glare and blur fade a
/// whole neighbourhood's.
fn evened(weights: &[f32], size: usize) -> Vec<f32> {
    let place = |[a, b]: [usize; 2]| [a / size + b / size, a % size + b % size];
    let places = Vec::from_iter(inner_sides(size).map(|side| place(side.cells)));
    let even = |(weight, [row, column]): (&f32, &[usize; 2])| {
        let is_near = |[y, x]: &[usize; 2]| row.abs_diff(*y) + column.abs_diff(*x) <= 2 * NEAR;
        let near = weights.iter().zip(&places).filter(|it| is_near(it.1)).map(|it| *it.0);
        (weight / quantile(&Vec::from_iter(near), THIN_SHARE)).ln()
    };
    weights.iter().zip(&places).map(even).collect()
}

/// The log-odds that each side is thick, if the lines are of two kinds.
fn thick(logs: &[f32]) -> Option<Vec<f32>> {
    let (mut thin, mut thick, mut spread) = (quantile(logs, 0.2), quantile(logs, 0.85), 0.0);
    for _ in 0..3 {
        let (low, high): (Vec<f32>, Vec<f32>) =
            logs.iter().partition(|&&it| 2.0 * it < thin + thick);
        (thin, thick) = (quantile(&low, 0.5), quantile(&high, 0.5));
        let offsets = logs.iter().map(|it| (it - thin).abs().min((it - thick).abs()));
        spread = quantile(&Vec::from_iter(offsets), 0.75);
    }
    let spread = spread.max(LEAST_SPREAD.0 + LEAST_SPREAD.1 * (thick - thin));
    let odds = |log: &f32| (log - (thin + thick) / 2.0) * (thick - thin) / spread.powi(2);
    (thick - thin > LEAST_CONTRAST).then(|| logs.iter().map(odds).collect())
}

/// `None` unless the walls favour other regions than boxes.
fn jigsaws(fence: &Fence, shape: Shape) -> Option<Vec<Draft>> {
    let (size, seeds) = (shape.size(), vec![false; shape.cell_count()]);
    let boxes: Owners = shape.cells().map(|cell| shape.box_of(cell)).collect();
    let of_boxes = fence.cost(&boxes);
    let enclose = |fence: &Fence| fence.enclose(&seeds, |[a, b], _| a.cells + b.cells <= size);
    let strays = |owners: &Owners| {
        let mut counts = vec![0; owners.len()];
        owners.iter().for_each(|&owner| counts[owner] += 1);
        counts.into_iter().filter(|&count| count != size).sum::<usize>()
    };
    let cost = |owners: &Owners| fence.cost(owners) + STRAY_COST * strays(owners) as f32;
    if of_boxes < BOXES_PRIOR || fence.cost(&enclose(fence)) > of_boxes / 2.0 {
        return None;
    }
    let met = descend(fence.clone(), |it| it.turned().collect(), |it| cost(&enclose(it)));
    let mut ways: Vec<Owners> = Vec::new();
    for owners in met.iter().take_while(|it| it.0 < met[0].0 + MARGIN).map(|it| enclose(&it.1)) {
        if strays(&owners) == 0 && !ways.contains(&owners) && ways.len() < MOST_DRAFTS {
            ways.push(owners);
        }
    }
    let lead = if ways.is_empty() { PLAINLY_IRREGULAR } else { BOXES_PRIOR };
    if ways.is_empty() {
        ways.push(enclose(&met[0].1));
    }
    // A few whole regions may be chance, as where the givens are shaded.
    let is_jigsaw = 2 * strays(&ways[0]) < boxes.len() && Shape::with_boxes(&ways[0]).is_none();
    let draft = |owners: &Owners| {
        let layout = Layout::classic(shape).with_regions(owners).ok()?;
        Some(Draft {
            layout,
            cost: fence.cost(owners),
            seen: fence.seen(Group::Region, shape, owners),
        })
    };
    let is_likelier =
        fence.cost(&ways[0]) + lead < of_boxes && fence.cost(&ways[0]) < of_boxes / 3.0;
    (is_jigsaw && is_likelier).then(|| ways.iter().map(draft).collect()).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_step_is_a_sure_wall_only_where_the_others_are_no_plainer() {
        let odds = |plain: f32| {
            let steps = [vec![1.5], vec![plain; 60], vec![-2.0; 83]].concat();
            tinted(&Shading { steps, diagonals: 0.0 })[0]
        };
        assert!(odds(1.3) > 7.0 && (0.0..2.0).contains(&odds(3.5)));
    }
}
