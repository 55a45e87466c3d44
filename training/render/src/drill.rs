//! Plans for pages to learn from, which mix the kinds at random.

use crate::dice::Dice;
use crate::exposure::Exposure;
use crate::kind::Kind::{self, *};
use crate::plan::{Clues, Plan};
use crate::rules::{self, Rules};

/// Each trouble with its chance on an average page.
const TROUBLES: [(Kind, f32); 30] = [
    (Screenshot, 0.1),
    (DarkTheme, 0.04),
    (Tiles, 0.04),
    (MonitorPhoto, 0.03),
    (WhiteOnTiles, 0.03),
    (Tinted, 0.25),
    (ColouredDigits, 0.08),
    (FaintLines, 0.12),
    (DottedLines, 0.05),
    (NoInnerLines, 0.03),
    (NoBorder, 0.03),
    (CutBorder, 0.08),
    (ShowThrough, 0.3),
    (WornPrint, 0.2),
    (Size16, 0.04),
    (LowerCase, 0.02),
    (Size12, 0.015),
    (Crumpled, 0.15),
    (Folded, 0.1),
    (Spine, 0.05),
    (Tilted, 0.15),
    (Turned, 0.15),
    (Shadow, 0.12),
    (HardShadow, 0.16),
    (Glare, 0.08),
    (Dim, 0.15),
    (Blurred, 0.22),
    (Tiny, 0.15),
    (Shaken, 0.08),
    (Compressed, 0.05),
];
/// The shares of pages in black and white, in italics, and with things lying on them.
const BILEVEL_SHARE: f32 = 0.06;
const ITALIC_SHARE: f32 = 0.13;
const COVERED_SHARE: f32 = 0.42;
/// This share of the pages is spoilt past reading, to teach the model when to be unsure.
const RUINED_SHARE: f32 = 0.04;
/// This share of the variants' drills is a spoilt classic, whose smears are no outlines or sums.
const CLASSIC_SHARE: f32 = 0.08;
/// Each cover with its chance on a covered page, and how many such a page then gets.
const COVERS: [(Kind, f32, usize); 11] = [
    (Torn, 0.12, 1),
    (Rubbed, 0.25, 7),
    (Streak, 0.2, 2),
    (Struck, 0.28, 7),
    (Blot, 0.35, 8),
    (HardShadow, 0.1, 1),
    (Thing, 0.15, 2),
    (Pen, 0.33, 2),
    (Fingers, 0.3, 2),
    (BurntOut, 0.35, 3),
    (CutOff, 0.2, 1),
];

impl Plan {
    /// A page to learn from: one crowded grid, closely framed, with a mix of troubles.
    pub fn drill(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut plan = Self::plain(seed, dice);
        plan.camera.cell_pixels = dice.between(28.0, 46.0);
        let (by_hand, is_covered) = (dice.chance(0.55), dice.chance(COVERED_SHARE));
        // Handwriting and covers are hard enough: their pages have fewer troubles.
        let rate = if by_hand || is_covered { 0.6 } else { 1.6 };
        let troubles: Vec<_> =
            TROUBLES.into_iter().filter(|&(_, chance)| dice.chance(chance * rate)).collect();
        // Many troubles at full strength leave nothing to read.
        let worst = (2.4 / troubles.len() as f32).min(1.15);
        for (kind, _) in troubles {
            kind.apply(&mut plan, dice.between(0.0, worst), dice);
        }
        if plan.style.screen {
            let cell_pixels = plan.camera.cell_pixels;
            let kinds = [PlayerDigits, PlayerDigits, ThinType, AppNotes, AppNotes, CentredNotes];
            dice.pick(&kinds).apply(&mut plan, 1.0, dice);
            plan.camera.cell_pixels = cell_pixels;
        } else if by_hand {
            let kinds = [BlackPen, BlackPen, FaintEntries, PencilMarks];
            let kind = if dice.chance(0.3) { *dice.pick(&kinds) } else { Handwritten };
            kind.apply(&mut plan, dice.between(0.0, 1.2), dice);
            if kind != PencilMarks {
                plan.filled_share = dice.between(0.7, 0.97);
                plan.notes_share = dice.between(0.0, 0.8);
            }
            plan.untidy_share = dice.between(0.0, 0.12);
        }
        if !by_hand && dice.chance(2.0 * BILEVEL_SHARE) {
            dice.pick(&[Dithered, Fax]).apply(&mut plan, dice.between(0.3, 1.5), dice);
        } else if !by_hand && dice.chance(2.0 * RUINED_SHARE) {
            let kind = *dice.pick(&[Blurred, Tiny, Shaken, Compressed, Dim]);
            kind.apply(&mut plan, dice.between(1.1, 1.8), dice);
        }
        if is_covered {
            plan.cover(dice);
        }
        plan.style.italic = dice.chance(ITALIC_SHARE);
        plan.style.roughen(dice);
        plan.clues = Clues::Drill;
        plan.camera.margin = 0.4;
        plan
    }

    /// As [`Plan::drill`], mostly with cages and sums, and with diagonals. It is often larger,
    /// as sums are small.
    pub fn variant_drill(seed: u64) -> Self {
        let (mut plan, dice) = (Self::drill(seed), &mut Dice::new(!seed));
        if dice.chance(CLASSIC_SHARE) {
            let kind = *dice.pick(&[Blurred, Blurred, Shaken, Shaken, Compressed, Dithered, Dim]);
            kind.apply(&mut plan, dice.between(0.6, 1.7), dice);
            return plan;
        }
        if dice.chance(0.25) {
            plan = Self { clues: Clues::Drill, ..Self::plain(seed, dice) };
            dice.pick(&[Screenshot, Screenshot, AppNotes]).apply(&mut plan, 0.5, dice);
            (plan.camera.cell_pixels, plan.camera.margin) = (dice.between(22.0, 46.0), 0.3);
        }
        (plan.boxes, plan.alphabet) = ([3, 3], crate::content::Alphabet::Numbers);
        plan.camera.cell_pixels *= dice.between(1.0, 1.8);
        plan.exposure.blur_cells *= dice.between(0.4, 0.9);
        let has_cages = dice.chance(0.7);
        let cages = if has_cages { rules::any_cages(9, dice) } else { Vec::new() };
        let diagonal = !has_cages || dice.chance(0.06);
        plan.drilled = Some((Rules { cages, diagonal, ..Rules::default() }, dice.chance(0.06)));
        if dice.chance(0.15) {
            plan.style.digit_height = dice.between(0.22, 0.36);
            plan.style.ink_spread = dice.between(0.0, 0.008);
        }
        plan.dress(has_cages);
        if let Some(dress) = plan.dress.as_mut().filter(|_| !has_cages) {
            dress.criss_cross(&plan.style, dice);
        }
        plan
    }

    /// The covers and the exposure for a copy of a real photo.
    pub(crate) fn damage(seed: u64, dice: &mut Dice) -> Self {
        let mut plan = Self { exposure: Exposure::screenshot(dice), ..Self::plain(seed, dice) };
        if dice.chance(0.7) {
            plan.cover(dice);
        }
        if plan.covers.is_empty() || dice.chance(0.15) {
            let kinds = [Blurred, Shaken, Compressed, Dithered, Fax, Dim, HardShadow];
            dice.pick(&kinds).apply(&mut plan, dice.between(0.3, 1.3), dice);
        }
        plan
    }

    fn cover(&mut self, dice: &mut Dice) {
        for (kind, chance, count) in COVERS {
            for _ in 0..if dice.chance(chance) { count } else { 0 } {
                kind.apply(self, dice.between(0.0, 1.2), dice);
            }
        }
    }
}
