//! Puts regions, cages and further houses together.

use super::draft::Draft;
use super::{cages, houses, regions};
use crate::classify::Cells;
use crate::sudoku::{Rule, Shape};

/// So many drafts are heard, and so many of them in full: see `ballot`.
const MOST_DRAFTS: usize = 80;
pub const HEARD_IN_FULL: usize = 8;
/// What it costs to take lines or tints for decoration. Classics often have some, but
/// almost none comes within a doubtful digit of keeping a further rule by chance.
const DECORATION_COST: f32 = 3.0;
/// Regions or cages that make no puzzle and cost more than this may be noise, or an app's notes.
/// The grid is then heard as a classic too.
const MUDDLE_COST: f32 = 30.0;

/// The likeliest first. There is always one, which may fail its check.
pub fn drafts(cells: &Cells, shape: Shape) -> Vec<Draft> {
    let mut drafts = regions::drafts(cells, shape);
    if let Some(marks) = &cells.cages {
        // Outlines thicken the lines beside them, so uneven regions may be boxes after all.
        if drafts[0].layout.check().is_err() {
            drafts.push(Draft { cost: drafts[0].cost, ..Draft::plain(shape.into()) });
        }
        let caged = cages::drafts(marks, &cells.shading, shape);
        let both = caged.iter().take(MOST_DRAFTS).flat_map(|caged| {
            drafts.iter().filter_map(|cut| {
                let layout = cut.layout.clone().with_cages(caged.layout.cages().to_vec()).ok()?;
                let seen = [&cut.seen[..], &caged.seen].concat();
                Some(Draft { layout, cost: cut.cost + caged.cost, seen })
            })
        });
        drafts = both.collect();
    }
    let is_a_muddle = |it: &&Draft| it.cost > MUDDLE_COST && it.layout.check().is_err();
    if let Some(cost) = drafts.first().filter(is_a_muddle).map(|it| it.cost) {
        drafts.truncate(HEARD_IN_FULL - 1);
        drafts.push(Draft { cost, ..Draft::plain(shape.into()) });
    }
    for rule in [Rule::Diagonal, Rule::Hyper] {
        if houses::odds(rule, &cells.shading, shape) > 0.0 {
            let either = drafts.into_iter().flat_map(|draft| {
                let ruled = draft
                    .layout
                    .clone()
                    .with_rule(rule)
                    .map(|layout| Draft { layout, ..draft.clone() });
                ruled.into_iter().chain([Draft { cost: draft.cost + DECORATION_COST, ..draft }])
            });
            drafts = either.collect();
        }
    }
    if drafts.is_empty() {
        drafts.push(Draft::plain(shape.into()));
    }
    drafts[1..].sort_by(|a, b| a.cost.total_cmp(&b.cost));
    drafts.truncate(MOST_DRAFTS);
    drafts
}
