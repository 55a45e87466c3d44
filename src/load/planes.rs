//! The two colour planes of a JPEG, which turn its grey plane into red, green and blue.

use image::RgbImage;

use super::Grey;

pub struct Chroma {
    blue: Grey,
    red: Grey,
    /// How many times the planes are halved, across and down: 0 or 1.
    halvings: [usize; 2],
}

impl Chroma {
    /// `None` unless each side of the planes is that of the grey one, or half of it.
    pub fn beside(grey: &Grey, blue: Grey, red: Grey) -> Option<Self> {
        let halvings = |whole: usize, own: usize| (0..2).find(|by| whole.div_ceil(1 << by) == own);
        let halvings = [halvings(grey.width, blue.width)?, halvings(grey.height, blue.height)?];
        Some(Self { blue, red, halvings })
    }

    /// The colour of one pixel, given its grey level. Its tint is interpolated, or a thin stroke's
    /// would depend on where it falls in the planes' pixels.
    #[inline]
    pub fn colour(&self, level: u8, x: usize, y: usize) -> [u8; 3] {
        // The nearest two of a plane's pixels, which count for three quarters and for one.
        let around = |at: usize, halvings: usize, length: usize| {
            let other = if at % 2 == 1 { at + halvings } else { at.saturating_sub(halvings) };
            [at >> halvings, (other >> halvings).min(length - 1)]
        };
        let [near_x, far_x] = around(x, self.halvings[0], self.blue.width);
        let rows = around(y, self.halvings[1], self.blue.height);
        let between = |plane: &Grey| {
            let along = |row: &[u8]| 3 * u16::from(row[near_x]) + u16::from(row[far_x]);
            ((3 * along(plane.row(rows[0])) + along(plane.row(rows[1])) + 8) / 16) as u8
        };
        tint(between(&self.blue), between(&self.red)).map(|tint| tinted(level, tint))
    }

    /// The colours of all the pixels.
    pub fn colours(&self, grey: &Grey) -> RgbImage {
        let mut picture = RgbImage::new(grey.width as u32, grey.height as u32);
        let [across, down] = self.halvings;
        let (mut tints, mut levels) = (vec![[0; 3]; grey.width], vec![[0; 3]; grey.width]);
        for (y, row) in picture.chunks_exact_mut(3 * grey.width).enumerate() {
            if y.is_multiple_of(1 << down) {
                let planes = self.blue.row(y >> down).iter().zip(self.red.row(y >> down));
                for (run, (&blue, &red)) in tints.chunks_mut(1 << across).zip(planes) {
                    let tint = tint(blue, red);
                    (run[0], run[run.len() - 1]) = (tint, tint);
                }
            }
            levels.iter_mut().zip(grey.row(y)).for_each(|(three, &level)| *three = [level; 3]);
            let channels = levels.as_flattened().iter().zip(tints.as_flattened());
            for (out, (&level, &tint)) in row.iter_mut().zip(channels) {
                *out = tinted(level, tint);
            }
        }
        picture
    }
}

/// What is added to a grey level to make red, green and blue. The weights are JFIF's, times 2¹⁶.
fn tint(blue: u8, red: u8) -> [i16; 3] {
    let (blue, red) = (i32::from(blue) - 128, i32::from(red) - 128);
    [91_881 * red, -22_554 * blue - 46_802 * red, 116_130 * blue]
        .map(|tint| ((tint + (1 << 15)) >> 16) as i16)
}

fn tinted(level: u8, tint: i16) -> u8 {
    (i16::from(level) + tint).clamp(0, 255) as u8
}
