//! What a kind of puzzle provides in order to be played. The puzzle never changes, and the player
//! has one mark in each cell. Input becomes a move, a move changes marks, and drawing only reads.

use eframe::egui::{Context, Id, Key, Modifiers, Ui};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Action;
use crate::gui::board::Place;
use crate::gui::message::Message;
use crate::gui::settings::{Settings, Switch};
use crate::gui::task::Done;
use crate::sudoku::Limit;

/// A puzzle that has one solution. Deserialising must refuse one that is not sound.
/// Marks are in reading order.
pub trait Game: Clone + Send + Serialize + DeserializeOwned + 'static {
    /// Its key in `save.json`, and the name on its tab.
    const KIND: &str;
    const TITLE: &str;
    /// The rules, in a sentence.
    const RULES: &str;
    /// The sides of the grids that can be generated, and the one that is offered first.
    const SIZES: &[usize];
    const USUAL_SIZE: usize;
    /// Its lines on the settings screen.
    const SWITCHES: &[Switch];

    /// What the player has put in a cell. The default is nothing.
    type Mark: Copy + Default + PartialEq + Send + Serialize + DeserializeOwned;
    type Move: Clone + Send;
    /// What a hint shows on the board.
    type Reasoning: Send;
    type Search: Search;
    type Table: Table<Self>;

    /// At least one, the easiest first.
    fn difficulties(size: usize) -> Vec<&'static str>;
    /// `difficulty` is one of the size's `difficulties`.
    fn generate(size: usize, difficulty: &str, seed: u64, limit: &Limit) -> Done<Self>;
    /// As in "9x9 easy". Best times are kept for each.
    fn category(&self) -> String;
    /// The number of rows and of columns.
    fn size(&self) -> Place;
    /// Whether a saved mark can be in this cell.
    fn allows(&self, index: usize, mark: Self::Mark) -> bool;
    /// Makes a move, and may have something to say about it.
    fn play(&self, marks: &mut [Self::Mark], play: Self::Move, with: &Settings) -> Option<Message>;
    fn is_finished(&self, marks: &[Self::Mark]) -> bool;
    /// The cells whose mark differs from the solution.
    fn mistakes(&self, marks: &[Self::Mark]) -> Vec<usize>;
    /// Runs in the background.
    fn hint(&self, marks: &[Self::Mark], limit: &Limit) -> Done<Hint<Self>>;
    /// A search that starts from the clues alone.
    fn search(&self) -> Self::Search;
}

pub type Marks<G> = Vec<<G as Game>::Mark>;

pub struct Hint<G: Game> {
    pub text: String,
    /// The cell to select.
    pub place: Place,
    /// The move that follows the hint.
    pub remedy: G::Move,
    pub reasoning: G::Reasoning,
}

/// A backtracking search that can be watched.
pub trait Search {
    /// Takes one step, which must be short. False if the search had ended.
    fn step(&mut self) -> bool;
    /// Ends on the solution, without the steps that lead there.
    fn jump_to_end(&mut self);
    /// The last step, in a sentence.
    fn last_step(&self) -> String;
    /// As in "12 tries, 3 dead ends".
    fn tally(&self) -> String;
}

/// Everything that is drawn of a game.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    pub marks: &'a [G::Mark],
    pub selected: Place,
    /// The wrong cells, from a check until the next move.
    pub mistakes: &'a [usize],
    pub hint: Option<&'a G::Reasoning>,
    /// While there is one, it is drawn in place of the marks, and moves are ignored.
    pub search: Option<&'a G::Search>,
    pub is_finished: bool,
    pub settings: &'a Settings,
}

/// The widget with this id has the keyboard during a game.
pub fn board_id() -> Id {
    Id::unique("game board")
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    /// The key in that place on a US keyboard, whatever Shift makes of it.
    pub physical: Option<Key>,
    pub modifiers: Modifiers,
    /// When, in seconds.
    pub time: f64,
}

/// A kind's part of the game screen. Each game starts with a new one.
pub trait Table<G: Game>: Default {
    /// What a key on the board asks for. Arrows that are not taken move the selection.
    fn key(&mut self, press: Press, scene: &Scene<G>) -> Option<Action<G>>;
    /// Fills the room with the board, whose widget has `board_id`.
    fn board(&mut self, ui: &mut Ui, scene: &Scene<G>, out: &mut Vec<Action<G>>);
    /// What stands beside the board: the controls or, during a search, a key to its looks.
    fn panel(&mut self, ui: &mut Ui, scene: &Scene<G>, out: &mut Vec<Action<G>>);
}

/// The screen on which a puzzle is brought in from outside: loaded, pasted or typed.
pub trait Desk {
    type Game: Game;
    /// The menu's button that leads here.
    const ENTRANCE: &str;

    /// What is open or being asked for, for the window's title.
    fn subject(&self) -> Option<String>;
    /// Takes the frame's input and the results of background work, while the desk is shown.
    fn update(&mut self, context: &Context, settings: &mut Settings);
    /// Adds its buttons to the row beside the tabs.
    fn toolbar(&mut self, ui: &mut Ui, settings: &Settings);
    /// Fills the rest of the window.
    fn show(&mut self, ui: &mut Ui, settings: &Settings);
    /// The puzzle that the person has asked to play, once, with a mark for every cell.
    fn take_game(&mut self) -> Option<(Self::Game, Marks<Self::Game>)>;
    /// False keeps the window open, and shows the desk, which must say why.
    fn may_close(&mut self) -> bool;
    /// Whether work is under way in the background.
    #[cfg(test)]
    fn is_busy(&self) -> bool;
}
