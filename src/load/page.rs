//! A decoded picture, with grey copies at every half size for the later steps to sample.

use image::RgbImage;

use super::Grey;
use crate::geometry::Point;

/// Halving stops before a side would fall below this many pixels.
const SMALLEST_SIDE: usize = 24;

/// An upright picture. Its pixels are "page pixels" to every step.
pub struct Page {
    pub colour: RgbImage,
    halvings: Vec<Grey>,
}

/// One grey copy of the page.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub grey: &'a Grey,
    /// Its pixels per page pixel.
    pub scale: f32,
}

impl Level<'_> {
    /// The level at a point given in page pixels; `None` off the page.
    #[inline(always)]
    pub fn sample(&self, at: Point) -> Option<f32> {
        self.grey.sample(at * self.scale)
    }

    /// The level at a point given in page pixels, or at the nearest place on the page.
    #[inline(always)]
    pub fn nearest(&self, at: Point) -> f32 {
        self.grey.nearest(at * self.scale)
    }
}

impl Page {
    pub fn new(colour: RgbImage) -> Self {
        let smaller =
            |grey: &Grey| (grey.width.min(grey.height) >= 2 * SMALLEST_SIDE).then(|| grey.halved());
        let halvings = std::iter::successors(Some(Grey::of(&colour)), smaller).collect();
        Self { colour, halvings }
    }

    /// The picture alone, with the memory of the grey copies given back.
    pub fn into_colour(self) -> RgbImage {
        self.colour
    }

    /// The grey copies, from full size down.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = Level<'_>> {
        (0..self.halvings.len()).map(|index| self.level(index))
    }

    /// The smallest copy whose pixels are no wider than `step` page pixels.
    pub fn level_for(&self, step: f32) -> Level<'_> {
        self.level((step.log2() as usize).min(self.halvings.len() - 1))
    }

    fn level(&self, index: usize) -> Level<'_> {
        Level { grey: &self.halvings[index], scale: 1.0 / (1 << index) as f32 }
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.colour.width() as f32).contains(&at.x)
            && (0.0..self.colour.height() as f32).contains(&at.y)
    }
}
