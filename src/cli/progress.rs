//! Shows how a batch goes on standard error: a bar on a terminal, and in a log a line now and then.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use super::output::warn;
use crate::batch::Event;

const BAR: &str = "[{wide_bar}] {pos}/{len} pages, {rate}/s, {eta} left";
const LOG_EVERY: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    last_logged: Mutex<Instant>,
}

impl Progress {
    pub fn on_stderr() -> Self {
        let rate = |state: &ProgressState, text: &mut dyn std::fmt::Write| {
            let _ = write!(text, "{:.1}", state.per_sec());
        };
        let style =
            ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar =
            ProgressBar::new(0).with_style(style.with_key("rate", rate).progress_chars("=> "));
        Self { bar, last_logged: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, event: Event) {
        match event {
            Event::Found(pages) => self.bar.inc_length(pages as u64),
            Event::Note(sentence) => self.bar.suspend(|| warn(&sentence)),
            Event::PageDone => {
                self.bar.inc(1);
                self.log();
            }
        }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }

    fn log(&self) {
        let bar = &self.bar;
        if let Ok(mut last) = self.last_logged.lock()
            && bar.is_hidden()
            && last.elapsed() >= LOG_EVERY
        {
            *last = Instant::now();
            let (done, all) = (bar.position(), bar.length().unwrap_or(0));
            let (rate, left) = (bar.per_sec(), HumanDuration(bar.eta()));
            warn(&format!("{done}/{all} pages, {rate:.1}/s, {left:#} left"));
        }
    }
}
