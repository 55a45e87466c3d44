//! What each cell of a game shows, and what a screen reader says of it.

use super::selected;
use crate::gui::play::Scene;
use crate::gui::sudoku::game::moves::to_confirm;
use crate::gui::sudoku::game::{HIGHLIGHT, Sudoku, VALIDATE, bit, values_in};
use crate::gui::sudoku::state::{Author, Flag, Look};
use crate::sudoku::{Cell, SearchMove, Shape, Symbols};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    None,
    Peer,
    /// It holds the selected cell's digit.
    Equal,
    /// It lies in the house of a hint, or the hint rests on it.
    House,
    Ground,
    Finished,
}

#[derive(Clone, Copy, Default)]
pub struct Sight {
    /// The symbol and its flag, as on the desk.
    pub look: Look,
    pub light: Light,
    pub notes: u64,
    /// The notes that stand out, and those that a hint strikes out.
    pub stressed: u64,
    pub struck: u64,
    pub trace: Option<SearchMove>,
}

pub struct Looks {
    pub shape: Shape,
    pub symbols: Symbols,
    cells: Vec<Sight>,
}

impl Looks {
    /// `latest` is the value that was typed last in the selected cell.
    pub fn of(scene: &Scene<Sudoku>, latest: Option<u8>) -> Self {
        let (game, shape) = (scene.game, scene.game.shape());
        let cells = vec![Sight::default(); shape.cell_count()];
        let mut looks = Self { shape, symbols: game.symbols, cells };
        for (cell, value) in game.givens.filled() {
            looks.at(cell).look.symbol = Some((value, Author::Given));
        }
        match scene.search {
            Some(search) => {
                shape.cells().for_each(|cell| looks.at(cell).trace = search.trace(cell))
            }
            None => {
                looks.add_marks(scene);
                looks.add_lights(scene, latest);
            }
        }
        looks
    }

    pub fn get(&self, cell: Cell) -> Sight {
        self.cells[self.shape.index(cell)]
    }

    fn at(&mut self, cell: Cell) -> &mut Sight {
        &mut self.cells[self.shape.index(cell)]
    }

    fn add_marks(&mut self, scene: &Scene<Sudoku>) {
        let (game, validates) = (scene.game, scene.settings.is_on(&VALIDATE));
        let clashes =
            if validates { Vec::new() } else { game.board(scene.marks, true).conflicts() };
        for (index, (sight, &mark)) in self.cells.iter_mut().zip(scene.marks).enumerate() {
            sight.notes = mark.notes;
            if mark.entry > 0 {
                let is_wrong = validates && game.is_wrong(index, mark);
                sight.look.symbol = Some((mark.entry, Author::Written));
                sight.look.flag = if is_wrong || scene.mistakes.contains(&index) {
                    Some(Flag::Mistaken(None))
                } else {
                    clashes.contains(&self.shape.cell(index)).then_some(Flag::Conflict)
                };
            }
        }
    }

    fn add_lights(&mut self, scene: &Scene<Sudoku>, latest: Option<u8>) {
        if scene.is_finished {
            return self.cells.iter_mut().for_each(|sight| sight.light = Light::Finished);
        }
        if let Some(hint) = scene.hint {
            hint.house.iter().for_each(|&cell| self.at(cell).light = Light::House);
            for &cell in &hint.grounds {
                (self.at(cell).light, self.at(cell).look.is_hinted) = (Light::Ground, true);
            }
            hint.ruled_out.iter().for_each(|&(cell, value)| self.at(cell).struck |= bit(value));
            if let Some((cell, value)) = hint.placement {
                self.at(cell).notes |= bit(value);
                self.at(cell).stressed = bit(value);
            }
            return;
        }
        let chosen = selected(scene);
        if scene.settings.is_on(&HIGHLIGHT) {
            let value = self.get(chosen).look.symbol.map_or(0, |symbol| symbol.0);
            for (cell, sight) in self.shape.cells().zip(&mut self.cells) {
                sight.stressed = bit(value);
                if sight.look.symbol.is_some_and(|symbol| symbol.0 == value) {
                    sight.light = Light::Equal;
                } else if scene.game.are_peers(cell, chosen) {
                    sight.light = Light::Peer;
                }
            }
        }
        self.at(chosen).stressed = to_confirm(self.get(chosen).notes, latest).map_or(0, bit);
    }

    /// As in "notes 1 4" and "8, written, mistaken".
    pub fn words(&self, cell: Cell) -> String {
        let (sight, label) = (self.get(cell), |value| self.symbols.label(value));
        let list = |notes| values_in(notes).map(label).collect::<Vec<_>>().join(" ");
        let mut words = match sight.trace {
            Some(SearchMove::Forced(_, value)) => format!("{}, forced", label(value)),
            Some(SearchMove::Guess(_, value)) => format!("{}, guessed", label(value)),
            Some(SearchMove::DeadEnd(_)) => "dead end".to_owned(),
            Some(SearchMove::Retreat(_, value)) => format!("{}, taken back", label(value)),
            None if sight.notes != 0 => format!("notes {}", list(sight.notes)),
            None => sight.look.describe(self.symbols),
        };
        if sight.struck != 0 {
            words += &format!(", not {}", list(sight.struck));
        }
        if sight.look.is_hinted {
            words += ", a reason";
        }
        words
    }
}
