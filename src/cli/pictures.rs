//! Decides where overlays and debug pictures go, and writes them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage};

use super::arguments::Sources;
use super::files::{self, Inputs};
use crate::load::Page;
use crate::overlay::{self, Answers};
use crate::report::debug;
use crate::scan::Scan;

enum Target {
    File(PathBuf),
    Folder(PathBuf),
}

pub struct Pictures {
    overlays: Option<(Target, Answers)>,
    debug: Option<PathBuf>,
    inputs: Inputs,
    stems: Vec<OsString>,
}

impl Pictures {
    /// Refuses a bad `-o` before any work is done.
    pub fn new(sources: &Sources, output: Option<(&Path, Answers)>) -> Result<Self, String> {
        let writes = output.is_some() || sources.debug.is_some();
        let named = if writes { &sources.inputs[..] } else { &[] };
        let mut pictures = Self {
            overlays: None,
            debug: sources.debug.clone(),
            inputs: Inputs::of(named),
            stems: files::stems(named),
        };
        let Some((path, answers)) = output else {
            return Ok(pictures);
        };
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let target = match (is_folder, named.len(), format_of(path)) {
            (false, 1, Some(_)) => Target::File(path.to_owned()),
            (false, 1, None) => {
                return Err(format!(
                    "{}: end the name with .jpg, .png, .webp, .tif or .bmp, or with / for a folder.",
                    path.display()
                ));
            }
            (false, _, Some(_)) => {
                return Err(format!("{}: with several inputs, -o names a folder.", path.display()));
            }
            _ => Target::Folder(path.to_owned()),
        };
        pictures.inputs.guard(path)?;
        pictures.overlays = Some((target, answers));
        Ok(pictures)
    }

    /// Whether the user asked for one overlay, and will miss it if the input is text.
    pub fn expects_a_picture(&self) -> bool {
        matches!(self.overlays, Some((Target::File(_), _)))
    }

    pub fn write_debug(&self, input: usize, page: &Page, scans: &[Scan]) -> Result<(), String> {
        let Some(folder) = &self.debug else {
            return Ok(());
        };
        let folder =
            if self.stems.len() > 1 { folder.join(&self.stems[input]) } else { folder.clone() };
        debug::pictures(page, scans)
            .iter()
            .try_for_each(|(name, picture)| self.save(&folder.join(format!("{name}.png")), picture))
    }

    /// Writes one overlay with all the scans on it, and returns its path.
    pub fn write_overlay(
        &self,
        input: usize,
        page: Page,
        scans: &[&Scan],
    ) -> Result<Option<PathBuf>, String> {
        let Some((target, answers)) = self.overlays.as_ref().filter(|_| !scans.is_empty()) else {
            return Ok(None);
        };
        let path = match target {
            Target::File(path) => path.clone(),
            Target::Folder(folder) => {
                let mut name = self.stems[input].clone();
                name.push(if *answers == Answers::Shown { "-solved.jpg" } else { "-checked.jpg" });
                folder.join(name)
            }
        };
        let mut photo = page.colour;
        scans.iter().for_each(|scan| scan.draw(&mut photo, *answers));
        self.save(&path, &photo).map(|()| Some(path))
    }

    fn save(&self, path: &Path, picture: &RgbImage) -> Result<(), String> {
        self.inputs.guard(path)?;
        let bytes = overlay::encode(picture, format_of(path).unwrap_or(ImageFormat::Jpeg));
        files::write(
            path,
            &bytes
                .map_err(|cause| format!("{}: could not be written: {cause}.", path.display()))?,
        )
    }
}

fn format_of(path: &Path) -> Option<ImageFormat> {
    ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled)
}
