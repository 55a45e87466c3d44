//! A picture in, the bytes of a file out.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use jpeg_encoder::{ColorType, Encoder};

/// High enough that coloured strokes keep clean edges.
const JPEG_QUALITY: u8 = 88;

pub fn encode(picture: &RgbImage, format: ImageFormat) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    if format == ImageFormat::Jpeg {
        let side = |pixels: u32| {
            u16::try_from(pixels).map_err(|_| "a JPEG cannot be this large; use PNG".to_owned())
        };
        let (width, height) = (side(picture.width())?, side(picture.height())?);
        Encoder::new(&mut bytes, JPEG_QUALITY)
            .encode(picture, width, height, ColorType::Rgb)
            .map_err(|error| error.to_string())?;
    } else {
        picture
            .write_to(&mut Cursor::new(&mut bytes), format)
            .map_err(|error| error.to_string())?;
    }
    Ok(bytes)
}
