//! An entry's pictures: the page with the answers on it, and each grid flattened for the report.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use image::ImageFormat;

use super::folder::{GRIDS, OVERLAYS};
use super::identity::url;
use super::pages::remove;
use super::{Entry, Folder};
use crate::batch::error::{BatchError, unwritten};
use crate::classify::{Clutter, Look, slice};
use crate::encode::encode;
use crate::files::{self, Draft};
use crate::interpret::Reading;
use crate::locate::Mesh;
use crate::overlay::{self, Answers};
use crate::picture::{Page, Picture};
use crate::sudoku::Rule;

/// A flattened grid's side, in pixels, unless its cells would then be too small to read.
const GRID_SIDE: usize = 324;
const SMALLEST_CELL: usize = 25;
/// What is said of a name that is too long, or that an output of another kind has taken.
const BAD_NAMES: [ErrorKind; 5] = [
    ErrorKind::InvalidFilename,
    ErrorKind::InvalidInput,
    ErrorKind::AlreadyExists,
    ErrorKind::IsADirectory,
    ErrorKind::NotADirectory,
];

impl Folder {
    /// Draws a page's pictures, as any correction has it, and only then stores its entry.
    pub fn draw_and_store(&self, entry: Entry, page: Option<Page>) -> Result<Entry, BatchError> {
        let (shown, drawn_with) = self.corrected(entry.clone())?;
        self.remove_pictures(&shown)?;
        if let Some(page) = page {
            self.draw(&shown, page)?;
        }
        self.store(&Entry { drawn_with, ..entry }).map(|()| shown)
    }

    /// Whether all the pictures that an entry should have are there.
    pub fn has_pictures(&self, entry: &Entry, with_overlay: bool) -> bool {
        placed(entry).all(|(index, ..)| self.root.join(grid_name(entry, index)).is_file())
            && (!with_overlay || placed(entry).next().is_none() || self.overlay(entry).is_some())
    }

    /// A link to the overlay from inside the folder, if there is one.
    pub fn overlay(&self, entry: &Entry) -> Option<String> {
        overlay_names(entry)
            .iter()
            .find(|name| self.root.join(name).is_file())
            .map(|name| url(name))
    }

    /// A link to a flattened grid from inside the folder, if it lies on a page.
    pub fn flattened(&self, entry: &Entry, index: usize) -> Option<String> {
        entry.findings.get(index - 1)?.grid()?.mesh.as_ref().map(|_| grid_name(entry, index))
    }

    pub(super) fn remove_pictures(&self, entry: &Entry) -> Result<(), BatchError> {
        let overlays = overlay_names(entry).map(|name| self.root.join(name));
        for path in overlays.iter().filter(|path| path.is_file()) {
            files::spare_photos(path)?;
            remove(path)?;
        }
        let mut index = 1;
        while remove(&self.root.join(grid_name(entry, index)))? || index < entry.findings.len() {
            index += 1;
        }
        Ok(())
    }

    fn draw(&self, entry: &Entry, page: Page) -> Result<(), BatchError> {
        let mut marks = Vec::new();
        for (index, mesh, reading) in placed(entry) {
            let cell_pixels = (GRID_SIDE / mesh.size()).max(SMALLEST_CELL);
            let path = self.root.join(grid_name(entry, index));
            save(&path, &jpeg(overlay::flattened(&page, mesh, cell_pixels)))
                .map_err(|error| unwritten(&path, error))?;
            marks.extend(entry.has_overlay.then(|| (mesh, looks(&page, mesh, reading), reading)));
        }
        if marks.is_empty() {
            return Ok(());
        }
        let mut photo = page.into_picture();
        for (mesh, looks, reading) in marks {
            overlay::draw(&mut photo, mesh, &looks, reading, Answers::Shown);
        }
        let photo = jpeg(photo);
        let [mirrored, by_key] = overlay_names(entry).map(|name| self.root.join(name));
        match save(&mirrored, &photo) {
            Err(error) if BAD_NAMES.contains(&error.kind()) => {
                save(&by_key, &photo).map_err(|error| unwritten(&by_key, error))
            }
            other => other.map_err(|error| unwritten(&mirrored, error)),
        }
    }
}

/// The grids that lie on a page, each with its index from 1.
fn placed(entry: &Entry) -> impl Iterator<Item = (usize, &Mesh, &Reading)> {
    (1..).zip(&entry.findings).filter_map(|(index, finding)| {
        let grid = finding.grid()?;
        Some((index, grid.mesh.as_ref()?, &grid.reading))
    })
}

/// A record does not say where a killer's sums stand, so they are taken to be at the top left.
fn looks(page: &Page, mesh: &Mesh, reading: &Reading) -> Vec<Look> {
    let [is_caged, has_diagonals] = [Rule::Killer, Rule::Diagonal].map(|it| reading.layout.has(it));
    let clutter = |index| Clutter::of(index, mesh.size(), is_caged.then_some(0), has_diagonals);
    let cells = mesh.cells().zip(slice::crops(page, mesh)).enumerate();
    cells.map(|(index, (cell, crop))| Look::of(page, &cell, &crop, clutter(index))).collect()
}

fn grid_name(entry: &Entry, index: usize) -> String {
    format!("{GRIDS}/{}-{}-{index}.jpg", entry.file.key(), entry.page)
}

/// The name that mirrors the input's, and one for where that cannot be had.
fn overlay_names(entry: &Entry) -> [PathBuf; 2] {
    let mut mirrored = Path::new(OVERLAYS).join(entry.file.mirrored());
    match entry.pages {
        1 => mirrored.as_mut_os_string().push(".jpg"),
        pages => mirrored.push(format!("page-{:01$}.jpg", entry.page, pages.to_string().len())),
    }
    [mirrored, format!("{OVERLAYS}/{}-{}.jpg", entry.file.key(), entry.page).into()]
}

/// The only pictures that the encoder refuses are longer than a JPEG can be; they go without.
fn jpeg(picture: Picture) -> Option<Vec<u8>> {
    encode(picture, ImageFormat::Jpeg).ok()
}

fn save(path: &Path, jpeg: &Option<Vec<u8>>) -> io::Result<()> {
    jpeg.iter().try_for_each(|bytes| Draft::of(path, bytes)?.commit())
}
