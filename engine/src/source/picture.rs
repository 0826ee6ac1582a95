//! Checks a picture before anything tries to draw it, and decodes it.

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage};
use std::io::Cursor;
use std::sync::Arc;

const SIDE_LIMIT: u32 = 4096;

/// The same bytes, or why they cannot be used.
pub fn checked(bytes: Arc<[u8]>) -> Result<Arc<[u8]>, String> {
    let header = bytes.strip_prefix(b"\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR");
    let (width, height) = match header.unwrap_or_default().as_chunks().0 {
        [width, height, ..] => (u32::from_be_bytes(*width), u32::from_be_bytes(*height)),
        _ => ImageReader::with_format(Cursor::new(&bytes), ImageFormat::Jpeg)
            .into_dimensions()
            .map_err(|_| "this is not a PNG or JPEG image")?,
    };
    if width.min(height) == 0 || width.max(height) > SIDE_LIMIT {
        return Err(format!("it is {width} by {height} pixels, and a side must be from 1 to {SIDE_LIMIT}"));
    }
    if header.is_some() && !is_whole(&bytes[8..]) {
        return Err("this PNG is damaged or cut short: export it again".into());
    }
    Ok(bytes)
}

/// The pixels of a picture that has been checked, turned as its camera noted.
pub fn decode_picture(bytes: &[u8]) -> ImageResult<RgbaImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// Whether each chunk of a PNG matches its checksum, up to the one that ends the file.
fn is_whole(mut rest: &[u8]) -> bool {
    while let Some((length, after)) = rest.split_first_chunk()
        && let Some((chunk, after)) = after.split_at_checked((u32::from_be_bytes(*length) as usize).saturating_add(4))
        && let Some(after) = after.strip_prefix(&crc32fast::hash(chunk).to_be_bytes())
    {
        if chunk == b"IEND" {
            return true;
        }
        rest = after;
    }
    false
}
