//! Makes puzzles with one solution, using a naive solver of its own.

use crate::dice::Dice;

/// A search longer than this counts as "not known to be unique".
const MAX_STEPS: usize = 3000;

/// Rows and columns of a box.
pub type Boxes = [usize; 2];

fn houses(cell: usize, [rows, columns]: Boxes) -> [usize; 3] {
    let size = rows * columns;
    let (row, column) = (cell / size, cell % size);
    [row, size + column, 2 * size + row / rows * rows + column / columns]
}

/// Whether two different cells share a row, column or box.
pub fn see_each_other(a: usize, b: usize, boxes: Boxes) -> bool {
    a != b && houses(a, boxes).iter().zip(houses(b, boxes)).any(|(x, y)| *x == y)
}

/// A random full grid.
pub fn full_grid([rows, columns]: Boxes, dice: &mut Dice) -> Vec<u8> {
    let size = rows * columns;
    let mut lines = |groups: usize, each: usize| -> Vec<usize> {
        let order = dice.order(groups);
        order
            .into_iter()
            .flat_map(|group| dice.order(each).into_iter().map(move |k| group * each + k))
            .collect()
    };
    let (row_order, column_order) = (lines(columns, rows), lines(rows, columns));
    let names = dice.order(size);
    (0..size * size)
        .map(|cell| {
            let (row, column) = (row_order[cell / size], column_order[cell % size]);
            names[(row % rows * columns + row / rows + column) % size] as u8 + 1
        })
        .collect()
}

/// Removes clues from a full grid, down to about `keep` of them, while one solution stays.
pub fn dig(full: &[u8], boxes: Boxes, keep: f32, dice: &mut Dice) -> Vec<u8> {
    let mut givens = full.to_vec();
    let mut spare = (full.len() as f32 * (1.0 - keep)) as usize;
    for cell in dice.order(full.len()) {
        givens[cell] = 0;
        if spare > 0 && count_solutions(&givens, boxes) == Some(1) {
            spare -= 1;
        } else {
            givens[cell] = full[cell];
        }
    }
    givens
}

/// 0, 1, or 2 for more; `None` if the search took too long. The givens must not clash.
pub fn count_solutions(givens: &[u8], boxes: Boxes) -> Option<usize> {
    let size = boxes[0] * boxes[1];
    let mut used = vec![0u32; 3 * size];
    let mut open = Vec::new();
    for (cell, &value) in givens.iter().enumerate() {
        match value {
            0 => open.push(houses(cell, boxes)),
            _ => houses(cell, boxes).iter().for_each(|&house| used[house] |= 1 << (value - 1)),
        }
    }
    search(&mut open, &mut used, (1 << size) - 1, &mut MAX_STEPS.clone())
}

fn search(open: &mut [[usize; 3]], used: &mut [u32], all: u32, steps: &mut usize) -> Option<usize> {
    *steps = steps.checked_sub(1)?;
    let free = |houses: [usize; 3]| all & !(used[houses[0]] | used[houses[1]] | used[houses[2]]);
    let Some(tightest) = (0..open.len()).min_by_key(|&k| free(open[k]).count_ones()) else {
        return Some(1);
    };
    open.swap(0, tightest);
    let (houses, mut options, mut found) = (open[0], free(open[0]), 0);
    while options != 0 && found < 2 {
        let bit = options & options.wrapping_neg();
        options ^= bit;
        houses.iter().for_each(|&house| used[house] ^= bit);
        found += search(&mut open[1..], used, all, steps)?;
        houses.iter().for_each(|&house| used[house] ^= bit);
    }
    Some(found.min(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_grids_obey_the_rules_for_every_box_shape() {
        for boxes in [[2, 2], [2, 3], [3, 2], [4, 2], [3, 3], [3, 4], [4, 4]] {
            let grid = full_grid(boxes, &mut Dice::new(1));
            for (a, b) in (0..grid.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(grid[a] != grid[b] || !see_each_other(a, b, boxes));
            }
        }
    }

    #[test]
    fn an_empty_grid_has_many_solutions_and_a_dug_one_has_one() {
        let dice = &mut Dice::new(2);
        let givens = dig(&full_grid([3, 3], dice), [3, 3], 0.35, dice);
        assert!(givens.iter().filter(|&&value| value > 0).count() < 35);
        assert_eq!(count_solutions(&givens, [3, 3]), Some(1));
        assert_eq!(count_solutions(&[0; 81], [3, 3]), Some(2));
    }
}
