//! Bytes in, an upright [`Page`] out: the picture as a viewer shows it, on white.

mod grey;
mod page;

use std::io::{Cursor, ErrorKind};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage,
};

use crate::Error;
pub use grey::Grey;
pub use page::{Level, Page};

/// Phones reach 200 megapixels. Anything larger is refused from its header.
pub const MAX_MEGAPIXELS: u64 = 200;

/// Whether these first bytes of a file are a picture's.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok_and(|format| format.reading_enabled())
}

/// Decodes a picture, and turns it as its EXIF tag says.
pub fn page(bytes: &[u8]) -> Result<Page, Error> {
    if bytes.is_empty() {
        return Err(Error::Empty);
    }
    let format =
        image::guess_format(bytes).ok().filter(|_| is_picture(bytes)).ok_or(Error::NotAPicture)?;
    let whole = format != ImageFormat::Jpeg || jpeg_is_whole(bytes);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    // The largest pixel that a camera or scanner writes has four 16-bit channels.
    limits.max_alloc = Some(MAX_MEGAPIXELS * 8_000_000);
    reader.limits(limits);
    let mut decoder = reader
        .into_decoder()
        .map_err(|error| if whole { explain(error) } else { Error::Truncated })?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(Error::TooLarge { width, height });
    }
    if width == 0 || height == 0 {
        return Err(Error::Damaged("it has no pixels".into()));
    }
    if !whole {
        return Err(Error::Truncated);
    }
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Ok(Page::new(on_white(picture)))
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Error::Truncated,
        other => Error::Damaged(other.to_string().split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}

/// Whether the end marker follows the first scan. The decoder would fill a missing half
/// with grey and say nothing. Segments are skipped whole, as a thumbnail has its own end.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        let skip = match rest {
            [0xff, START_OF_SCAN, scan @ ..] => {
                return scan.windows(2).rev().any(|pair| pair == END_OF_IMAGE);
            }
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([*high, *low]))
            }
            [_, ..] => 1,
            [] => return false,
        };
        rest = rest.get(skip..).unwrap_or_default();
    }
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let layer = picture.into_rgba8();
    RgbImage::from_fn(layer.width(), layer.height(), |x, y| {
        let [red, green, blue, alpha] = layer.get_pixel(x, y).0.map(u16::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}

#[cfg(test)]
mod tests;
