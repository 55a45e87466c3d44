//! What a grid's cells tell about each other, on rendered pages whose guesses are then spoilt.

use gridlens_render::Kind;

use super::grid::Grid;
use super::reading::{Reading, Status};
use crate::classify::labels::Ink;
use crate::classify::{Cells, Guess, Look, classify};
use crate::crew::Crew;
use crate::geometry::point;
use crate::picture::Page;
use crate::sudoku::Shape;
use crate::testing::rendered;

/// A printed page's cells and its givens.
fn printed(kind: Kind, seed: u64) -> (Cells, Vec<u8>) {
    let photo = rendered(kind, seed);
    let read = classify(&Crew::default(), &photo.page, &photo.mesh);
    (read.unwrap().1, photo.truth.givens)
}

fn set_inks(guess: &mut Guess, chances: &[(Ink, f32)]) {
    guess.inks.fill(0.0);
    chances.iter().for_each(|&(ink, chance)| guess.inks[ink as usize] = chance);
}

fn reading(cells: &Cells) -> Reading {
    Grid::of(cells).unwrap().reading()
}

#[test]
fn a_typeface_that_looks_handwritten_is_print() {
    let (mut cells, givens) = printed(Kind::Screenshot, 3);
    let repeated = |value: u8| givens.iter().filter(|&&given| given == value).count() > 1;
    for (guess, &given) in cells.guesses.iter_mut().zip(&givens) {
        if given % 2 == 1 && repeated(given) {
            set_inks(guess, &[(Ink::Printed, 1e-5), (Ink::Written, 1.0 - 1e-5)]);
        }
    }
    assert_eq!(reading(&cells).givens.values(), givens);
}

#[test]
fn an_unsure_given_takes_the_value_of_its_twins() {
    let (mut cells, givens) = printed(Kind::Plain, 1);
    let count = |value: u8| givens.iter().filter(|&&given| given == value).count();
    let cell = givens.iter().position(|&given| given > 1 && count(given) > 2).unwrap();
    let symbols = &mut cells.guesses[cell].symbols;
    symbols.fill(0.0);
    (symbols[0], symbols[usize::from(givens[cell]) - 1]) = (0.6, 0.4);
    let reading = reading(&cells);
    assert_eq!(reading.givens.values(), givens);
    assert_eq!(reading.corrected, []);
}

#[test]
fn a_smudge_on_an_unwritten_page_is_no_entry() {
    let (mut cells, givens) = printed(Kind::Plain, 1);
    let cell = givens.iter().position(|&given| given == 0).unwrap();
    set_inks(&mut cells.guesses[cell], &[(Ink::Blank, 0.3), (Ink::Written, 0.7)]);
    assert_eq!(reading(&cells).entries.filled().count(), 0);
}

#[test]
fn digits_in_a_lighter_weight_are_entries() {
    let (mut cells, givens) = printed(Kind::PlayerDigits, 1);
    let entries = reading(&cells).entries;
    assert!(entries.filled().count() > 8);
    for (guess, (&given, &entry)) in
        cells.guesses.iter_mut().zip(givens.iter().zip(entries.values()))
    {
        // Round digits weigh more, which leaves little between a bold 1 and a regular 9.
        let weight = if given > 0 { 0.09 } else { 0.07 } + 0.0015 * f32::from(given + entry);
        guess.look = Look { ink: [0.0; 3], paper: [1.0; 3], weight, height: 0.5 };
    }
    assert_eq!(reading(&cells).entries, entries);
}

#[test]
fn a_mark_as_tall_as_the_entries_is_one_and_a_smaller_mark_is_not() {
    let (mut cells, givens) = printed(Kind::Handwritten, 1);
    let before = reading(&cells);
    let (cell, value) = before.entries.filled().next().unwrap();
    let entries = cells.guesses.iter().filter(|guess| guess.ink(Ink::Written) > 0.9);
    let heights: Vec<f32> = entries.map(|guess| guess.look.height).collect();
    for (share, expected) in [(1.0, value), (0.5, 0)] {
        let guess = &mut cells.guesses[Shape::CLASSIC.index(cell)];
        set_inks(guess, &[(Ink::Written, 0.15), (Ink::Notes, 0.85)]);
        guess.look.height = share * crate::geometry::quantile(&heights, 0.5);
        let after = reading(&cells);
        assert_eq!((after.entries.get(cell), after.givens.values()), (expected, &givens[..]));
    }
}

#[test]
fn digits_of_one_lighter_grey_are_entries_and_digits_that_fade_are_not() {
    let (mut cells, givens) = printed(Kind::PlayerDigits, 1);
    let entries = reading(&cells).entries;
    for (fading, expected) in [(0.0, entries.filled().count()), (0.004, 0)] {
        for (cell, (guess, &given)) in (0u8..).zip(cells.guesses.iter_mut().zip(&givens)) {
            let ink = if given > 0 { 0.1 } else { 0.28 + fading * f32::from(cell) };
            guess.look = Look { ink: [ink; 3], paper: [1.0; 3], weight: 0.08, height: 0.5 };
        }
        assert_eq!(reading(&cells).entries.filled().count(), expected);
    }
}

#[test]
fn grey_entries_stay_entries_beside_a_red_one() {
    let (mut cells, givens) = printed(Kind::PlayerDigits, 1);
    let entries = reading(&cells).entries;
    let red = Shape::CLASSIC.index(entries.filled().next().unwrap().0);
    for (cell, (guess, &given)) in cells.guesses.iter_mut().zip(&givens).enumerate() {
        let grey = if given > 0 { 0.1 } else { 0.4 };
        let ink = if cell == red { [0.9, 0.1, 0.1] } else { [grey; 3] };
        guess.look = Look { ink, paper: [1.0; 3], weight: 0.08, height: 0.5 };
    }
    assert_eq!(reading(&cells).entries, entries);
}

#[test]
fn digits_that_are_a_little_lighter_and_a_little_thinner_are_entries() {
    let (mut cells, givens) = printed(Kind::PlayerDigits, 1);
    let entries = reading(&cells).entries;
    for (cell, (guess, &given)) in (0u8..).zip(cells.guesses.iter_mut().zip(&givens)) {
        // Blur varies over the page, so neither the greys nor the weights fall into two groups.
        let blur = 1.0 + 0.05 * f32::from(cell % 7);
        let (contrast, weight) = if given > 0 { (0.8, 0.07) } else { (0.72, 0.064) };
        let ink = [1.0 - contrast / blur; 3];
        guess.look = Look { ink, paper: [1.0; 3], weight: weight * blur, height: 0.5 };
    }
    assert_eq!(reading(&cells).entries, entries);
}

#[test]
fn white_digits_are_print_however_handwritten_they_look() {
    let (mut cells, givens) = printed(Kind::WhiteOnTiles, 1);
    let cell = givens.iter().position(|&given| given > 0).unwrap();
    set_inks(&mut cells.guesses[cell], &[(Ink::Printed, 1e-9), (Ink::Written, 1.0)]);
    assert_eq!(reading(&cells).givens.values(), givens);
}

#[test]
fn a_small_mark_on_a_page_without_pencil_marks_is_an_entry() {
    let (mut cells, _) = printed(Kind::Handwritten, 1);
    let (cell, value) = reading(&cells).entries.filled().next().unwrap();
    cells.guesses.iter_mut().for_each(|guess| guess.inks[Ink::Notes as usize] = 0.0);
    let guess = &mut cells.guesses[Shape::CLASSIC.index(cell)];
    set_inks(guess, &[(Ink::Written, 0.3), (Ink::Notes, 0.7)]);
    guess.look.height *= 0.5;
    assert_eq!(reading(&cells).entries.get(cell), value);
}

#[test]
fn a_blot_in_the_players_ink_that_looks_like_one_value_is_a_doubtful_entry() {
    let (cells, _) = printed(Kind::Handwritten, 1);
    let (cell, value) = reading(&cells).entries.filled().next().unwrap();
    let own = cells.guesses[Shape::CLASSIC.index(cell)].look.ink;
    for (ink, expected) in [(own, value), ([0.9, 0.1, 0.1], 0)] {
        let mut cells = cells.clone();
        let guess = &mut cells.guesses[Shape::CLASSIC.index(cell)];
        set_inks(guess, &[(Ink::Written, 0.1), (Ink::Hidden, 0.9)]);
        guess.look.ink = ink;
        let after = reading(&cells);
        assert!(after.entries.get(cell) == expected && after.is_doubtful(cell));
        assert_eq!(after.hidden.contains(&cell), expected == 0);
    }
}

#[test]
fn givens_that_a_bar_half_covers_are_read_by_the_whole_ones_and_none_wrongly() {
    let (mut unveiled, mut hidden) = (0, 0);
    for seed in 0..24 {
        let photo = rendered(Kind::Plain, seed);
        let mut picture = photo.page.colour().clone();
        for cell in photo.mesh.cells().skip(36).take(9) {
            for (x, y) in ndarray::indices((200, 80)) {
                let at = cell.perspective().map(point(x as f32, y as f32 + 120.0) * 0.005);
                picture[(at.x as u32, at.y as u32)].0 = [20, 30, 120];
            }
        }
        let cells = classify(&Crew::default(), &Page::new(picture), &photo.mesh).unwrap().1;
        let givens = reading(&cells).givens;
        for cell in (36..45).filter(|&cell| cells.guesses[cell].ink(Ink::Hidden) > 0.5) {
            let (read, truth) = (givens.values()[cell], photo.truth.givens[cell]);
            assert!(read == 0 || read == truth, "seed {seed}: {read} for {truth}");
            (unveiled, hidden) =
                (unveiled + usize::from(read > 0), hidden + usize::from(truth > 0));
        }
    }
    assert!(3 * unveiled > hidden, "{unveiled} of {hidden}");
}

#[test]
fn a_given_that_may_be_covered_gets_its_likeness_as_a_rival_and_is_not_corrected_to_it() {
    let (mut cells, givens) = printed(Kind::Plain, 1);
    let count = |value: u8| givens.iter().filter(|&&given| given == value).count();
    let cell = givens.iter().position(|&given| given > 1 && count(given) > 2).unwrap();
    let guess = &mut cells.guesses[cell];
    set_inks(guess, &[(Ink::Printed, 0.85), (Ink::Hidden, 0.15)]);
    guess.symbols.fill(0.0);
    guess.symbols[0] = 1.0;
    let grid = Grid::of(&cells).unwrap();
    let beneath = grid.beliefs[cell].beneath.as_ref().unwrap();
    assert!(beneath[usize::from(givens[cell]) - 1] > 0.05, "{beneath}");
    let reading = grid.reading();
    assert!(reading.status == Status::Review && reading.is_doubtful(Shape::CLASSIC.cell(cell)));
    assert_eq!(reading.givens.values()[cell], 1);
}
