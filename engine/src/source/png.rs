//! Checks a picture before anything tries to draw it.

use std::sync::Arc;

const SIDE_LIMIT: u32 = 4096;

/// The same bytes, or why they cannot be used.
pub fn checked(bytes: Arc<[u8]>) -> Result<Arc<[u8]>, String> {
    let header = bytes.strip_prefix(b"\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR").unwrap_or_default();
    let [width, height, ..] = header.as_chunks().0 else { return Err("this is not a PNG image".into()) };
    let width = u32::from_be_bytes(*width);
    let height = u32::from_be_bytes(*height);
    if width.min(height) == 0 || width.max(height) > SIDE_LIMIT {
        return Err(format!("it is {width} by {height} pixels, and a side must be from 1 to {SIDE_LIMIT}"));
    }
    if is_whole(&bytes[8..]) { Ok(bytes) } else { Err("this PNG is damaged or cut short: export it again".into()) }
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
