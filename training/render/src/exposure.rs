//! Light, lens and sensor: turns a clean projection into the JPEG that a phone would save.

use jpeg_encoder::{ColorType, Encoder};

use crate::canvas::Canvas;
use crate::dice::Dice;

/// Brightnesses are shares of white.
pub struct Exposure {
    pub brightness: f32,
    /// How much the light varies across the picture, and in colour.
    pub unevenness: f32,
    pub shadow: f32,
    pub glare: f32,
    pub moire: f32,
    pub blur_cells: f32,
    pub sharpening: f32,
    pub noise: f32,
    pub quality: u8,
}

impl Exposure {
    pub fn indoors(dice: &mut Dice) -> Self {
        Self {
            brightness: dice.between(0.65, 1.05),
            unevenness: dice.between(0.0, 0.25),
            shadow: 0.0,
            glare: 0.0,
            moire: 0.0,
            blur_cells: dice.between(0.005, 0.022),
            sharpening: dice.between(-1.0, 1.0).max(0.0),
            noise: dice.between(0.002, 0.015),
            quality: dice.between(50.0, 92.0) as u8,
        }
    }

    pub fn screenshot(dice: &mut Dice) -> Self {
        Self {
            brightness: 1.0,
            unevenness: 0.0,
            blur_cells: 0.0,
            sharpening: 0.0,
            noise: 0.0,
            quality: dice.between(75.0, 98.0) as u8,
            ..Self::indoors(dice)
        }
    }

    pub fn develop(&self, mut photo: Canvas, dice: &mut Dice) -> Vec<u8> {
        self.light(&mut photo, dice);
        let sigma = self.blur_cells * photo.scale;
        let shake = dice.between(0.75, 1.25);
        photo.blur([sigma * shake, sigma * (2.0 - shake)]);
        for pixel in &mut photo.pixels {
            let grain = self.noise * dice.normal();
            *pixel = pixel.map(|v| v + grain);
        }
        if self.sharpening > 0.0 {
            let mut soft = photo.clone();
            soft.blur([dice.between(0.8, 1.6); 2]);
            for (value, soft) in
                photo.pixels.as_flattened_mut().iter_mut().zip(soft.pixels.as_flattened())
            {
                *value += self.sharpening * (*value - soft);
            }
        }
        let bytes: Vec<u8> =
            photo.pixels.as_flattened().iter().map(|v| (v * 255.0 + 0.5) as u8).collect();
        let mut jpeg = Vec::new();
        Encoder::new(&mut jpeg, self.quality)
            .encode(&bytes, photo.width as u16, photo.height as u16, ColorType::Rgb)
            .expect("a picture of a few megapixels fits a JPEG");
        jpeg
    }

    fn light(&self, photo: &mut Canvas, dice: &mut Dice) {
        let side = photo.width.max(photo.height) as f32;
        let cast = [(); 3].map(|()| self.brightness * (1.0 + dice.around(self.unevenness / 3.0)));
        let (gradient, edge) = (dice.direction(), dice.direction());
        let (edge_at, softness) = (dice.around(0.25), dice.between(0.004, 0.06));
        let (spot, spot_radius) = ([dice.around(0.3), dice.around(0.3)], dice.between(0.1, 0.28));
        let fringes = [(); 2].map(|()| dice.direction().map(|v| v * side * dice.between(0.1, 1.6)));
        for (row, pixels) in photo.pixels.chunks_mut(photo.width).enumerate() {
            for (column, pixel) in pixels.iter_mut().enumerate() {
                let (x, y) = (column as f32 / side - 0.5, row as f32 / side - 0.5);
                let mut light = 1.0
                    + self.unevenness * (x * gradient[0] + y * gradient[1] - 2.0 * (x * x + y * y));
                light *= 1.0
                    - self.shadow
                        * ((x * edge[0] + y * edge[1] + 0.4 * x * y - edge_at) / softness)
                            .clamp(0.0, 1.0);
                if self.moire > 0.0 {
                    let waves =
                        fringes.iter().map(|[a, b]| (a * x * (1.0 + 0.3 * y) + b * y).sin());
                    light *= 1.0 + self.moire * waves.sum::<f32>() / 2.0;
                }
                let off_spot =
                    ((x - spot[0]).powi(2) + (y - spot[1]).powi(2)) / spot_radius.powi(2);
                let glare = self.glare / (1.0 + off_spot * off_spot);
                *pixel = [0, 1, 2].map(|k| pixel[k] * cast[k] * light * (1.0 - glare) + glare);
            }
        }
    }
}
