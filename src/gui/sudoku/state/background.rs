//! Sees what the state lacks, has it worked out on other threads, and takes the results in.

use std::sync::Arc;

use super::source::{Content, Input, MAX_PUZZLES, Source};
use super::{Desk, Hint, Origin, PageKey, Photo, Sheet, Tone, Transcript, Work};
use crate::gui::task::{Done, Task, Wake};
use crate::interpret::Status;
use crate::sudoku::Limit;

pub struct Tasks {
    open: Task<u64, (Work, Option<Photo>)>,
    page: Task<PageKey, (Sheet, Option<Photo>)>,
    judge: Task<u64, Transcript>,
    hint: Task<u64, Hint>,
    pub save: Task<u64, String>,
}

impl Tasks {
    pub fn new(wake: &Wake) -> Self {
        Self {
            open: Task::new(wake),
            page: Task::new(wake),
            judge: Task::new(wake),
            hint: Task::new(wake),
            save: Task::new(wake),
        }
    }
}

impl Desk {
    /// Call it after any action, and whenever the background wakes the window.
    pub fn catch_up(&mut self) {
        self.open();
        self.read_page();
        while self.judge() {}
        self.find_hint();
        self.write_files();
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        let Tasks { open, page, judge, hint, save } = &self.tasks;
        [open.is_running(), page.is_running(), judge.is_running(), hint.is_running()]
            .contains(&true)
            || save.is_running()
    }

    /// What was open stays until the new thing has been read, so a failure loses nothing.
    fn open(&mut self) {
        let Some((key, input)) = &self.opening else { return self.tasks.open.cancel() };
        let prepare = || {
            let input = input.clone();
            move |_: &Limit| opened(&input)
        };
        let Some(done) = self.tasks.open.want(*key, prepare) else { return };
        self.opening = None;
        let (work, photo) = match done {
            Ok(opened) => opened,
            Err(sentence) => return self.say(Tone::Bad, sentence),
        };
        if work.source.sheet_count() == 0 {
            return self.say(Tone::Good, format!("Nothing in {} needs a look.", work.source.name));
        }
        if matches!(&work.source.content, Content::Puzzles(all) if all.len() > MAX_PUZZLES) {
            self.say(Tone::Plain, format!("Only the first {MAX_PUZZLES} puzzles are shown."));
        }
        self.newly_opened.clone_from(&work.source.path);
        self.inputs.extend(work.source.path.clone());
        let items = work.source.queue().into_iter().flat_map(|queue| &queue.items);
        self.inputs.extend(items.map(|item| item.path.clone()));
        self.photo = Some((work.page_key(), photo.map(Arc::new)));
        self.start(work);
    }

    fn read_page(&mut self) {
        let has_pixels =
            |work: &Work| self.photo.as_ref().is_some_and(|it| it.0 == work.page_key());
        let is_lacking = |work: &&mut Work| work.sheet().is_none() || !has_pixels(work);
        let Some(work) = self.work.as_mut().filter(is_lacking) else {
            return self.tasks.page.cancel();
        };
        let prepare = || {
            let (source, number) = (work.source.clone(), work.page);
            move |_: &Limit| Sheet::read(&source, number)
        };
        if let Some(done) = self.tasks.page.want(work.page_key(), prepare) {
            let (sheet, photo) = done.unwrap_or_else(|sentence| (Sheet::failed(sentence), None));
            work.receive(sheet);
            self.photo = Some((work.page_key(), photo.map(Arc::new)));
        }
    }

    /// Whether one of the page's grids got its verdict.
    fn judge(&mut self) -> bool {
        let (photo, is_decoding) = (self.photo().cloned(), self.tasks.page.is_running());
        let grids = self.work.as_ref().and_then(Work::sheet).map_or(&[][..], |sheet| &sheet.grids);
        let is_ready = |grid: &Transcript| {
            let lacks_pixels = matches!(grid.origin, Origin::Placed(_)) && photo.is_none();
            !(grid.is_judged || (lacks_pixels && is_decoding))
        };
        let Some(index) = grids.iter().position(is_ready) else {
            self.tasks.judge.cancel();
            return false;
        };
        let prepare = || {
            let grid = grids[index].clone();
            move |limit: &Limit| grid.judged(photo.as_ref().map(|photo| &photo.page), limit)
        };
        let done = self.tasks.judge.want(grids[index].revision, prepare);
        let Some((done, sheet)) = done.zip(self.work.as_mut().and_then(Work::sheet_mut)) else {
            return false;
        };
        let grid = &mut sheet.grids[index];
        grid.is_judged = true;
        match done {
            Ok(judged) => (grid.origin, grid.reading) = (judged.origin, judged.reading),
            Err(sentence) => {
                grid.forget_verdict();
                self.say(Tone::Bad, sentence);
            }
        }
        true
    }

    fn find_hint(&mut self) {
        let ready = self.work.as_ref().filter(|_| self.wants_hint).and_then(|work| {
            Some((work.grid().filter(|grid| grid.is_judged)?.revision, work.reading()?))
        });
        let Some((revision, reading)) = ready else { return self.tasks.hint.cancel() };
        // A hint for a misread puzzle would send its solver astray.
        let done = if reading.status == Status::Solved {
            self.tasks.hint.want(revision, || move |limit: &Limit| Hint::of(&reading, limit))
        } else {
            Some(Err("A hint needs a puzzle that is sure to have one solution.".to_owned()))
        };
        match done {
            None => return,
            Some(Ok(hint)) => {
                self.work.iter_mut().for_each(|work| work.selected = hint.cell);
                self.say(Tone::Plain, hint.text.clone());
                self.hint = Some(hint);
            }
            Some(Err(sentence)) => self.say(Tone::Plain, sentence),
        }
        self.wants_hint = false;
    }
}

fn opened(input: &Input) -> Done<(Work, Option<Photo>)> {
    let mut work = Work::new(Source::open(input)?);
    if work.source.sheet_count() == 0 {
        return Ok((work, None));
    }
    let (sheet, photo) = match Sheet::read(&work.source, work.page) {
        // One bad page is no reason to refuse the others.
        Err(sentence) if work.source.sheet_count() > 1 || work.item().is_some() => {
            (Sheet::failed(sentence), None)
        }
        read => read?,
    };
    work.receive(sheet);
    Ok((work, photo))
}
