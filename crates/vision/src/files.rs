//! Pictures as files.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::{MAX_PIXELS, Options, Pixels, Reading, Refusal};

/// The most bytes that a picture's file may have.
pub const MAX_FILE: usize = 200 << 20;

/// Whether a file that starts with these bytes is a PNG, JPEG or WebP picture. The first 12 bytes are enough.
pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

/// Decodes a PNG, JPEG or WebP file, and [reads](crate::read) it. Points are in the picture as a viewer shows it.
///
/// # Errors
/// If the file is damaged or too large, or no board is found in it.
pub fn read_file(bytes: &[u8], options: &Options) -> Result<Reading, Refusal> {
    if bytes.len() > MAX_FILE {
        return Err(Refusal::TooLarge);
    }
    let refusal = |error| if matches!(error, ImageError::Limits(_)) { Refusal::TooLarge } else { Refusal::Damaged };
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| Refusal::Damaged)?;
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Refusal::TooLarge);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from(DynamicImage::from_decoder(decoder).map_err(refusal)?.into_rgba8());
    image.apply_orientation(orientation);
    crate::read(Pixels { width: image.width(), height: image.height(), rgba: image.as_bytes() }, options)
}
