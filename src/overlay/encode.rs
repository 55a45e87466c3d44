//! A picture in, the bytes of a file out.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use libjpeg_turbo_rs::{PixelFormat, Subsampling};

/// High enough that coloured strokes keep clean edges.
const JPEG_QUALITY: u8 = 88;
/// The longest side that the common JPEG decoders open.
const JPEG_SIDE: usize = 65_500;

pub fn encode(picture: &RgbImage, format: ImageFormat) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    if format == ImageFormat::Jpeg {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        if width.max(height) > JPEG_SIDE {
            return Err("a JPEG cannot be this large; use PNG".to_owned());
        }
        // This crate makes no promise of memory safety, so it never decodes a user's bytes.
        let (form, chroma) = (PixelFormat::Rgb, Subsampling::S420);
        bytes = libjpeg_turbo_rs::compress(picture, width, height, form, JPEG_QUALITY, chroma)
            .map_err(|error| error.to_string())?;
    } else {
        picture
            .write_to(&mut Cursor::new(&mut bytes), format)
            .map_err(|error| error.to_string())?;
    }
    Ok(bytes)
}
