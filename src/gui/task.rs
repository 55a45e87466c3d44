//! Work on another thread, so that the window never waits for it.
//!
//! The caller says on every frame what it wants, by a key. One piece of work runs at a time: one
//! that is no longer wanted is cancelled and its result dropped, so a stale answer never shows.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::sudoku::Limit;

/// New work is waited for this long, under a frame, so that a quick answer causes no flicker.
const GRACE: Duration = Duration::from_millis(8);
/// A search is given up after this long, as nobody may be watching.
const PATIENCE: Duration = Duration::from_secs(20);
const CRASHED: &str = "That failed inside gridlens, which is a bug. Your edits are unharmed.";

/// Asks the window for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub fn waking(context: &Context) -> Wake {
    let context = context.clone();
    Arc::new(move || context.request_repaint())
}

/// An error is a sentence for the person.
pub type Done<T> = Result<T, String>;

pub struct Task<K, T> {
    wake: Wake,
    running: Option<Running<K, T>>,
}

struct Running<K, T> {
    key: K,
    result: Receiver<Done<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<K: PartialEq, T: Send + 'static> Task<K, T> {
    pub fn new(wake: &Wake) -> Self {
        Self { wake: wake.clone(), running: None }
    }

    /// The result for `key`, once. `prepare` is called when the work for it has to start.
    pub fn want<W>(&mut self, key: K, prepare: impl FnOnce() -> W) -> Option<Done<T>>
    where
        W: FnOnce(&Limit) -> Done<T> + Send + 'static,
    {
        let is_wanted = |running: &Running<K, T>| {
            running.key == key && !running.cancelled.load(Ordering::Relaxed)
        };
        if self.running.as_ref().is_some_and(is_wanted) {
            return self.take(Duration::ZERO);
        }
        self.cancel();
        if self.is_running() {
            return None;
        }
        self.start(key, prepare());
        self.take(GRACE)
    }

    /// Nothing is wanted any more.
    pub fn cancel(&mut self) {
        if let Some(running) = &self.running {
            running.cancelled.store(true, Ordering::Relaxed);
            self.take(Duration::ZERO);
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Waits for the running work, which must not be cut short by the end of the process.
    pub fn finish(&mut self) -> Option<Done<T>> {
        self.take(Duration::MAX)
    }

    fn start(&mut self, key: K, work: impl FnOnce(&Limit) -> Done<T> + Send + 'static) {
        let (sender, result) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (wake, flag, started) = (self.wake.clone(), cancelled.clone(), Instant::now());
        let limit =
            Limit::until(move || flag.load(Ordering::Relaxed) || started.elapsed() > PATIENCE);
        // A panic, or a thread that cannot start, drops the sender, and `take` reports that.
        let _ = thread::Builder::new().spawn(move || {
            let _ = catch_unwind(AssertUnwindSafe(move || sender.send(work(&limit))));
            wake();
        });
        self.running = Some(Running { key, result, cancelled });
    }

    fn take(&mut self, wait: Duration) -> Option<Done<T>> {
        let done = match self.running.as_ref()?.result.recv_timeout(wait) {
            Ok(done) => done,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Err(CRASHED.to_owned()),
        };
        self.running = None;
        Some(done)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn task() -> Task<u8, u8> {
        Task::new(&(Arc::new(|| {}) as Wake))
    }

    #[test]
    fn work_that_is_no_longer_wanted_is_cancelled_and_never_answers() {
        let mut task = task();
        let endless = |limit: &Limit| {
            while !limit.is_cancelled() {
                thread::yield_now();
            }
            Ok(1)
        };
        assert_eq!(task.want(1, || endless), None);
        let first = std::iter::repeat_with(|| task.want(2, || |_: &Limit| Ok(2))).flatten().next();
        assert_eq!(first, Some(Ok(2)));
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let mut task = task();
        let done = task.want(1, || |_: &Limit| panic!("on purpose")).or_else(|| task.finish());
        assert_eq!(done, Some(Err(CRASHED.to_owned())));
    }
}
