//! All that the score knows of a reading. Each piece is 0 where nothing is amiss, and grows to a
//! few units as it tells against the reading. The `.json` files of `models/` have a weight
//! for each name.

use serde::{Deserialize, Serialize};

/// A struct of numbers, which serves for their weights too.
macro_rules! pieces {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $piece:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$doc])* pub $piece: f32,)* }

        impl $name {
            pub fn dot(&self, other: &Self) -> f32 {
                0.0 $(+ self.$piece * other.$piece)*
            }
        }
    };
}

pieces! {
    /// Against a Sudoku lying under the mesh, cell for cell.
    GridEvidence {
        /// The shares of the sides without a line: between boxes, inside them, and on the border.
        missing_walls,
        missing_lines,
        missing_border,
        /// How many more are missing in the worst outer row or column, which may lie beside the grid.
        bare_strip,
        /// The share of the lines that run on past the border, on the worst side and on the next.
        running_on,
        running_on_twice,
        /// How far the mesh is from regular, at its worst cell and on the whole.
        twist,
        unevenness,
        /// How far the boxes' walls fall short of being heavier than other lines.
        thin_walls,
        /// How much heavier the lines are beside the walls than on them.
        shifted_walls,
        /// Walled regions that are no boxes, beyond the one that worn print may make.
        irregular_regions,
        /// The shares of the cells that hold what no Sudoku does, and that are hidden.
        foreign,
        hidden,
        /// Symbols that a grid of this size does not have.
        aliens,
        /// The share of the marks that the model could not read.
        unsure,
        /// How far the givens fall short of a puzzle's usual share of the cells, and of its least.
        sparse,
        too_few,
        /// Rows and columns with nothing in them.
        empty_lines,
        /// The share of the givens that clash.
        clashes,
        /// Whether the givens have no solution.
        unsolvable,
        /// Whether it is not 9x9, and whether it is so small that a part of a grid passes for it.
        unusual,
        small,
    }
}

pieces! {
    /// Against the verdict on the givens, if the mesh is right. A given is *pivotal* if the
    /// verdict would be another without it. A person's word for a cell clears all about it.
    VerdictEvidence {
        /// The number of corrections, and what they cost in log-likelihood.
        corrections,
        cost,
        /// How near in likelihood a reading comes that may be the puzzle, with another answer.
        rival,
        /// The same for one with several solutions, and again if cells are hidden that could settle it.
        loophole,
        hidden_loophole,
        /// Whether the vote ran out of work.
        cut_short,
        /// The number of cells that the model expects to have misread: on a log scale, and as it is.
        doubt,
        errors,
        /// The doubt of the least sure pivotal given.
        pivotal_doubt,
        /// How unlike its twins the oddest given is, and the oddest pivotal one.
        oddness,
        pivotal_oddness,
        /// Whether any cell is hidden.
        hidden,
        /// Of the other cells, the most that one may be covered, and that the frame cuts off one.
        cover,
        cut,
        /// Of the empty cells, the most that the lines break off around one, and that its paper
        /// is unlike its neighbours'.
        gap,
        stain,
        /// How many entries differ from the solution, and the doubt of a given that one clashes with.
        mistakes,
        contested,
        /// Whether there are entries, which may have been taken for givens or the other way round.
        entries,
    }
}

pieces! {
    /// For one value lying under a cover, or none. Unlike the rest, it tells for what it is about.
    GlimpseEvidence {
        /// The log of the model's probability.
        model,
        /// How many spots of the grid's own print of the value show, and what share of them.
        spots,
        share,
        /// Whether the grid has no print of it. The two pieces above are then the others' mean.
        no_example,
        /// Whether it stands for no value.
        no_value,
    }
}

/// Chances are put on a log scale, on which those far below this count as none.
const SLIGHT_DOUBT: f32 = 0.001;
/// Counts beyond this say nothing more.
pub const MANY: f32 = 4.0;

/// A number of expected errors, on the scale of `doubt`.
pub fn doubt(errors: f32) -> f32 {
    (errors.max(0.0) / SLIGHT_DOUBT).ln_1p()
}

impl VerdictEvidence {
    /// Counts so many more things that the models expect to have misread.
    pub fn add_errors(&mut self, errors: f32) {
        self.doubt = doubt(self.doubt.exp_m1() * SLIGHT_DOUBT + errors);
        self.errors = (self.errors + errors).min(MANY);
    }
}

/// What the givens of a reading come to. Each has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Solved,
    Unsolvable,
    Multiple,
}

/// The evidence about one reading under one mesh.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// `None` where a person has placed the grid, or worked on it.
    pub grid: Option<GridEvidence>,
    pub claim: Claim,
    pub verdict: VerdictEvidence,
}
