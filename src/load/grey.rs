//! A grey picture that can be halved, turned, and sampled between its pixels.

use image::RgbImage;
use image::metadata::Orientation;

use crate::geometry::Point;
use crate::simd::{greater, lesser, rounded};

#[derive(Clone)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Grey {
    pub fn black(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    pub fn of(colour: &RgbImage) -> Self {
        Self {
            width: colour.width() as usize,
            height: colour.height() as usize,
            pixels: colour.as_chunks().0.iter().copied().map(Self::level).collect(),
        }
    }

    /// The grey level of a colour.
    pub fn level([red, green, blue]: [u8; 3]) -> u8 {
        ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8) as u8
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The picture as a viewer shows it, going by its EXIF tag.
    pub fn oriented(self, orientation: Orientation) -> Self {
        use Orientation::*;
        let mut picture = match orientation {
            NoTransforms | FlipHorizontal | FlipVertical | Rotate180 => self,
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => self.transposed(),
        };
        if matches!(orientation, Rotate180 | Rotate270FlipH | FlipVertical | Rotate270) {
            picture.pixels.reverse();
        }
        if matches!(orientation, FlipHorizontal | Rotate90 | FlipVertical | Rotate270) {
            picture.pixels.chunks_exact_mut(picture.width).for_each(<[u8]>::reverse);
        }
        picture
    }

    /// Rows become columns, a band at a time so that the cache holds what is being read.
    fn transposed(&self) -> Self {
        const BAND: usize = 16;
        const TILE: usize = 64;
        let (width, height) = (self.height, self.width);
        let mut pixels = vec![0; self.pixels.len()];
        for (top, tile) in (0..).step_by(TILE).zip(pixels.chunks_mut(TILE * width)) {
            for left in (0..width).step_by(BAND) {
                // The last band overlaps the one before, rather than being narrower.
                let (left, count) = (left.min(width.saturating_sub(BAND)), tile.len() / width);
                let sources: [_; BAND] =
                    std::array::from_fn(|k| &self.row((left + k).min(width - 1))[top..][..count]);
                for y in 0..count {
                    let column: [u8; BAND] = std::array::from_fn(|k| sources[k][y]);
                    let row = &mut tile[y * width + left..][..BAND.min(width)];
                    match row.first_chunk_mut() {
                        Some(band) => *band = column,
                        None => row.copy_from_slice(&column[..width]),
                    }
                }
            }
        }
        Self { width, height, pixels }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let pairs = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            let sum = |&pair: &[u8; 2]| {
                let both = u16::from_ne_bytes(pair);
                (both & 255) + (both >> 8)
            };
            pixels.extend(pairs.map(|(a, b)| ((sum(a) + sum(b) + 2) / 4) as u8));
        }
        Self { width, height, pixels }
    }

    /// The levels at N places, interpolated; off the picture, those of its nearest edge.
    #[inline(always)]
    pub fn sample<const N: usize>(&self, place: impl Fn(usize) -> Point) -> [f32; N] {
        // Three loops, so that the first and the last are free of lookups and become vectors.
        let (mut starts, mut rights, mut downs) = ([0; N], [0.0; N], [0.0; N]);
        let split = |at: f32, length: usize| {
            let at = greater(lesser(at - 0.5, length as f32 - 1.01), 0.0);
            let whole = rounded(at - 0.5);
            (whole as u32, at - whole as f32)
        };
        for index in 0..N {
            let at = place(index);
            let ((x, right), (y, down)) = (split(at.x, self.width), split(at.y, self.height));
            starts[index] = y.wrapping_mul(self.width as u32).wrapping_add(x);
            (rights[index], downs[index]) = (right, down);
        }
        let (mut squares, lower) = ([0; N], &self.pixels[self.width..]);
        let (upper, Some(last)) = (&self.pixels[..lower.len()], lower.len().checked_sub(2)) else {
            return [0.0; N];
        };
        for index in 0..N {
            let start = (starts[index] as usize).min(last);
            let pair = |row: &[u8]| i32::from(u16::from_le_bytes([row[start], row[start + 1]]));
            squares[index] = pair(upper) | pair(lower) << 16;
        }
        let between = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let mut levels = [0.0; N];
        for index in 0..N {
            let corner = |number: i32| (squares[index] >> (8 * number) & 255) as f32;
            let above = between(corner(0), corner(1), rights[index]);
            let below = between(corner(2), corner(3), rights[index]);
            levels[index] = between(above, below, downs[index]);
        }
        levels
    }
}
