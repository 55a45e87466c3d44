//! Background music. The window leaves its wishes on a console; a player, which runs on the
//! sound device's thread, picks them up and leaves word of where it is. Neither waits for the other.

mod pieces;
mod player;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod track;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::settings::Sound;
use super::task::Wake;
pub use player::Player;
pub use speaker::speaker;

/// Frames a second, and samples a frame, of all that is played.
const RATE: u32 = 44_100;
const CHANNELS: usize = 2;

/// A place in the music.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    /// The name of a file in the folder, or of a built-in piece.
    pub track: String,
    pub milliseconds: u64,
}

#[derive(Default)]
struct Wishes {
    sound: Sound,
    is_playing: bool,
    /// Where the music is or, if `must_seek`, where it should be.
    cue: Option<Cue>,
    must_seek: bool,
    skips: usize,
    is_deaf: bool,
    complaint: Option<String>,
}

#[derive(Clone, Default)]
struct Console(Arc<Mutex<Wishes>>);

impl Console {
    fn lock(&self) -> MutexGuard<'_, Wishes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Takes the player to where its samples are wanted, and returns what switches that on and off.
pub type Output = Box<dyn FnOnce(Player) -> Box<dyn FnMut(bool)>>;

pub struct Music {
    console: Console,
    switch: Box<dyn FnMut(bool)>,
}

impl Music {
    pub fn new(wake: &Wake, output: Output) -> Self {
        let console = Console::default();
        Self { switch: output(Player::new(console.clone(), wake.clone())), console }
    }

    /// To be called on every frame.
    pub fn set(&mut self, is_playing: bool, sound: &Sound) {
        let mut wishes = self.console.lock();
        wishes.sound.clone_from(sound);
        if std::mem::replace(&mut wishes.is_playing, is_playing) != is_playing {
            drop(wishes);
            (self.switch)(is_playing);
        }
    }

    pub fn cue(&self) -> Option<Cue> {
        self.console.lock().cue.clone()
    }

    pub fn go_to(&mut self, cue: Cue) {
        let mut wishes = self.console.lock();
        (wishes.cue, wishes.must_seek, wishes.skips) = (Some(cue), true, 0);
    }

    pub fn next_track(&mut self) {
        self.console.lock().skips += 1;
    }

    /// What is playing, if anything can be.
    pub fn title(&self) -> Option<String> {
        let wishes = self.console.lock();
        wishes.cue.as_ref().filter(|_| !wishes.is_deaf).map(|cue| cue.track.clone())
    }

    /// Each thing that goes wrong is said once.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.console.lock().complaint.take()
    }
}
