//! A decoded picture, with grey copies at every half size for the later steps to sample.

use std::sync::OnceLock;

use image::RgbImage;

use super::{Grey, Planes, Tints};
use crate::geometry::{Point, point};

/// Halving stops before a side would fall below this many pixels.
const SMALLEST_SIDE: usize = 24;

/// An upright picture. Its pixels are "page pixels" to every step.
pub struct Page {
    colours: Colours,
    halvings: Vec<Grey>,
}

enum Colours {
    Whole(RgbImage),
    /// Reading needs the colour of few pixels, so the rest are worked out only on demand.
    Planes(Tints, OnceLock<RgbImage>),
}

/// A picture to draw on and write out. A JPEG's planes make a JPEG again with no conversion.
pub enum Picture {
    Whole(RgbImage),
    Planes(Planes),
}

impl Picture {
    pub fn into_colour(self) -> RgbImage {
        match self {
            Self::Whole(picture) => picture,
            Self::Planes(Planes { grey, tints }) => tints.colours(&grey),
        }
    }

    pub fn size(&self) -> [usize; 2] {
        match self {
            Self::Whole(picture) => [picture.width(), picture.height()].map(|side| side as usize),
            Self::Planes(Planes { grey, .. }) => [grey.width, grey.height],
        }
    }
}

/// One grey copy of the page.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub grey: &'a Grey,
    /// Its pixels per page pixel.
    pub scale: f32,
}

impl Level<'_> {
    /// The levels at N places given in page pixels; off the page, those of its nearest edge.
    #[inline(always)]
    pub fn sample<const N: usize>(&self, place: impl Fn(usize) -> Point) -> [f32; N] {
        self.grey.sample(
            #[inline(always)]
            |index| place(index) * self.scale,
        )
    }
}

impl Page {
    pub fn new(colour: RgbImage) -> Self {
        Self::of(Grey::of(&colour), Colours::Whole(colour))
    }

    pub(super) fn of_planes(Planes { grey, tints }: Planes) -> Self {
        Self::of(grey, Colours::Planes(tints, OnceLock::new()))
    }

    fn of(grey: Grey, colours: Colours) -> Self {
        let smaller =
            |grey: &Grey| (grey.width.min(grey.height) >= 2 * SMALLEST_SIDE).then(|| grey.halved());
        Self { colours, halvings: std::iter::successors(Some(grey), smaller).collect() }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Point {
        point(self.halvings[0].width as f32, self.halvings[0].height as f32)
    }

    pub fn colour(&self) -> &RgbImage {
        match &self.colours {
            Colours::Whole(picture) => picture,
            Colours::Planes(tints, made) => made.get_or_init(|| tints.colours(&self.halvings[0])),
        }
    }

    /// The picture alone, with the memory of the grey copies given back.
    pub fn into_picture(mut self) -> Picture {
        match self.colours {
            Colours::Whole(picture) => Picture::Whole(picture),
            Colours::Planes(tints, _) => {
                Picture::Planes(Planes { grey: self.halvings.swap_remove(0), tints })
            }
        }
    }

    /// The blue and the red of the tint at a point; `None` off the page.
    #[inline]
    pub fn tint_at(&self, at: Point) -> Option<[u8; 2]> {
        self.contains(at).then(|| match &self.colours {
            Colours::Whole(picture) => Tints::of(picture.get_pixel(at.x as u32, at.y as u32).0),
            Colours::Planes(tints, _) => {
                let index = tints.index(at.x as u32 as usize, at.y as u32 as usize);
                [tints.planes[0].pixels[index], tints.planes[1].pixels[index]]
            }
        })
    }

    /// The colour of the pixel that holds a point; `None` off the page.
    #[inline]
    pub fn colour_at(&self, at: Point) -> Option<[u8; 3]> {
        let (x, y) = (at.x as u32, at.y as u32);
        self.contains(at).then(|| match &self.colours {
            Colours::Whole(picture) => picture.get_pixel(x, y).0,
            Colours::Planes(tints, _) => {
                let (x, y) = (x as usize, y as usize);
                tints.colour(self.halvings[0].row(y)[x], x, y)
            }
        })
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

    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        at.is_within(self.size())
    }
}
