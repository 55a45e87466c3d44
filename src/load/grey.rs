//! A grey picture that can be halved, and sampled between its pixels.

use image::RgbImage;

use crate::geometry::Point;

#[derive(Clone)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Grey {
    pub fn of(colour: &RgbImage) -> Self {
        let luma = |&[red, green, blue]: &[u8; 3]| {
            ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
        };
        Self {
            width: colour.width() as usize,
            height: colour.height() as usize,
            pixels: colour.as_chunks().0.iter().map(luma).collect(),
        }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let pairs = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            pixels.extend(pairs.map(|(a, b)| {
                ((a.iter().chain(b).map(|&v| u16::from(v)).sum::<u16>() + 2) / 4) as u8
            }));
        }
        Self { width, height, pixels }
    }

    /// The level at a point, interpolated; `None` off the picture.
    #[inline(always)]
    pub fn sample(&self, at: Point) -> Option<f32> {
        let inside =
            at.x >= 0.0 && at.y >= 0.0 && at.x <= self.width as f32 && at.y <= self.height as f32;
        inside.then(|| self.nearest(at))
    }

    /// The level at a point, interpolated; off the picture, that of its nearest edge.
    #[inline(always)]
    pub fn nearest(&self, at: Point) -> f32 {
        // Fixed point, with eight bits between pixels.
        let fixed = |at: f32, limit: usize| {
            ((at * 256.0) as i64 - 128).min(limit as i64 * 256 - 257).max(0) as usize
        };
        let (x, y) = (fixed(at.x.max(0.0), self.width), fixed(at.y.max(0.0), self.height));
        let start = (y >> 8) * self.width + (x >> 8);
        let Some(block) = self.pixels.get(start..start + self.width + 2) else {
            return f32::from(self.pixels[0]);
        };
        let between = |a: i32, b: i32, at: usize| (a << 8) + (b - a) * (at & 255) as i32;
        let along = |start: usize| between(block[start].into(), block[start + 1].into(), x);
        between(along(0), along(self.width), y) as f32 / 65536.0
    }
}
