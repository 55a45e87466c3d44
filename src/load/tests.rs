use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

use super::*;
use crate::geometry::point;

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.into().write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// 64x32, black in its top left quarter.
fn marked() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, y| Rgb([if x < 32 && y < 16 { 0 } else { 255 }; 3]))
}

#[test]
fn the_exif_tag_turns_the_picture() {
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&marked()).unwrap();
    let colour = page(&bytes).unwrap().colour;
    assert_eq!(colour.dimensions(), (32, 64));
    assert!(colour[(24, 8)][0] < 20 && colour[(8, 8)][0] > 235);
}

#[test]
fn transparency_lies_on_white() {
    let layer = RgbaImage::from_fn(3, 1, |x, _| Rgba([0, 0, 0, [0, 102, 255][x as usize]]));
    let colour = page(&encoded(layer, ImageFormat::Png)).unwrap().colour;
    assert_eq!([0, 1, 2].map(|x| colour[(x, 0)][0]), [255, 153, 0]);
}

#[test]
fn empty_and_foreign_bytes_are_told_apart() {
    assert!(matches!(page(b""), Err(Error::Empty)));
    assert!(matches!(page(b"Dear diary"), Err(Error::NotAPicture)));
}

#[test]
fn a_picture_cut_anywhere_is_refused() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Bmp] {
        let bytes = encoded(marked(), format);
        for length in (12..bytes.len() - 20).step_by(7) {
            assert!(
                matches!(page(&bytes[..length]), Err(Error::Truncated)),
                "{format:?} cut at {length}"
            );
        }
    }
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut bytes = encoded(marked(), ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[15_000u16.to_be_bytes(); 2].concat());
    assert!(matches!(page(&bytes), Err(Error::TooLarge { width: 15_000, height: 15_000 })));
}

#[test]
fn damaged_bytes_give_an_error_or_a_picture_with_pixels() {
    let mut random = fastrand::Rng::with_seed(1);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        let whole = encoded(marked(), format);
        for _ in 0..100 {
            let mut bytes = whole.clone();
            bytes[random.usize(..whole.len())] ^= 1 << random.u8(..8);
            match page(&bytes) {
                Ok(page) => assert!(!page.colour.is_empty()),
                Err(error) => assert!(!error.to_string().contains('\n')),
            }
        }
    }
}

#[test]
fn every_copy_shows_the_same_place_alike() {
    let page = Page::new(image::imageops::resize(
        &marked(),
        512,
        256,
        image::imageops::FilterType::Nearest,
    ));
    assert_eq!(page.levels().count(), 4);
    for level in page.levels() {
        let levels = [100.0, 256.0, 400.0, 600.0].map(|x| level.sample(point(x, 60.0)));
        assert_eq!(levels, [Some(0.0), Some(127.5), Some(255.0), None]);
    }
}
