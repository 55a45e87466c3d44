//! Questions about a photo or a frame. The scans of the latest picture are kept, so that a
//! correction can have the whole grid judged again.

use gridlens::{Advice, Camera, Page, Refusal, Scan};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::request::{Correction, ScanHandle};
use crate::view;

/// So many of a cell's likeliest values are offered. A hidden cell has none but "empty".
const LIKELY: usize = 3;

#[derive(Default)]
pub struct Pictures {
    camera: Camera,
    /// The page's name for the latest picture.
    picture: u32,
    scans: Vec<Scan>,
}

impl Pictures {
    pub fn read(&mut self, picture: u32, page: &Page) -> Result<Value, Fault> {
        Ok(match page.scan() {
            Ok(scans) => json!({ "found": self.hold(picture, scans)? }),
            Err(refusal) => {
                let record = view::record(&refusal.record())?;
                let cause = refusal.to_string();
                let is_foreign =
                    matches!(refusal, Refusal::Battleships | Refusal::KenKen | Refusal::Samurai);
                json!({ "refused": { "record": record, "cause": cause, "isForeign": is_foreign } })
            }
        })
    }

    pub fn place(
        &mut self,
        picture: u32,
        page: &Page,
        corners: [[f32; 2]; 4],
        size: usize,
    ) -> Result<Value, Fault> {
        Ok(self.hold(picture, vec![Scan::placed(page, corners, size)?])?.pop().into())
    }

    pub fn see(
        &mut self,
        frame: &Page,
        fresh: bool,
        aim: Option<[f32; 2]>,
    ) -> Result<Value, Fault> {
        if fresh {
            self.camera = Camera::new();
        }
        if let Some(aim) = aim {
            self.camera.tap(aim);
        }
        let advice = self.camera.see(frame);
        let record = match (self.camera.scan(), &advice) {
            (Some(scan), _) => scan.reading().record(),
            (None, Advice::Refused(refusal)) => refusal.record(),
            (None, _) => Refusal::NotASudoku.record(),
        };
        Ok(json!({
            "record": view::record(&record)?,
            "crossings": self.camera.crossings(),
            "advice": advice.to_string(),
            "done": advice == Advice::Done,
        }))
    }

    /// Takes what the camera has as the latest picture's scan.
    pub fn keep(&mut self, picture: u32) -> Result<Value, Fault> {
        Ok(self.hold(picture, self.camera.scan().cloned().into_iter().collect())?.pop().into())
    }

    pub fn scan(&self, handle: &ScanHandle) -> Option<Scan> {
        self.scans.get(handle.index).filter(|_| handle.picture == self.picture).cloned()
    }

    fn hold(&mut self, picture: u32, scans: Vec<Scan>) -> Result<Vec<Value>, Fault> {
        (self.picture, self.scans) = (picture, scans);
        self.scans.iter().map(found).collect()
    }
}

fn found(scan: &Scan) -> Result<Value, Fault> {
    let likeliest = |cell| {
        let possible = scan.likely(cell).into_iter().filter(|&(_, chance)| chance > 0.0);
        Vec::from_iter(possible.take(LIKELY).map(|(value, _)| value))
    };
    let likely: Vec<_> = scan.reading().givens.shape().cells().map(likeliest).collect();
    Ok(
        json!({ "view": view::of(scan.reading())?, "crossings": scan.crossings(), "likely": likely }),
    )
}

pub fn correct(
    mut scan: Scan,
    earlier: &[Correction],
    latest: &Correction,
) -> Result<Value, Fault> {
    let shape = scan.reading().givens.shape();
    for edit in earlier.iter().chain([latest]).flat_map(|correction| correction.edits(shape)) {
        scan.apply(edit)?;
    }
    view::of(scan.reading())
}
