//! Edits files in place, and keeps their encoding and their line ends.

use super::disk::{file_error, read_bytes, write_atomic};
use super::snapshot::CONTENT_LIMIT;
use crate::diagnostic::Checked;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::ops::Range;
use std::path::PathBuf;

/// Stretches of the clean text, in bytes, each with what takes its place.
pub type Edits = Vec<(Range<usize>, String)>;

/// Text with some of its stretches replaced. They must not overlap.
pub fn edited(text: &str, edits: &[(Range<usize>, String)]) -> String {
    let mut edits = edits.to_vec();
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    edits.into_iter().fold(text.to_string(), |mut text, (span, new)| {
        text.replace_range(span, &new);
        text
    })
}

fn edited_file(bytes: &[u8], edits: &Edits) -> Option<Vec<u8>> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let text = encoding.decode_without_bom_handling(bytes).0;
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    let is_in_clean_text =
        |&at: &usize| !text.as_bytes()[..at].ends_with(b"\r") || text.as_bytes().get(at) != Some(&b'\n');
    let places: Vec<usize> = (start..=text.len()).filter(is_in_clean_text).collect();
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let as_saved = |(span, new): &(Range<usize>, String)| {
        let span = *places.get(span.start)?..*places.get(span.end)?;
        text.get(span.clone()).map(|_| (span, new.replace('\n', line_end)))
    };
    let text = edited(&text, &edits.iter().map(as_saved).collect::<Option<Edits>>()?);
    Some(match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    })
}

/// A file that does not exist counts as empty. If one cannot be written, the others are put back as they were.
pub fn edit_all(files: &[(PathBuf, Edits)]) -> Checked<()> {
    let mut versions = Vec::new();
    for (path, edits) in files {
        let name = path.display().to_string();
        let old = path.exists().then(|| read_bytes(&name, path, CONTENT_LIMIT)).transpose()?;
        let new = edited_file(old.as_deref().unwrap_or_default(), edits);
        versions.push((path, old, new.ok_or_else(|| file_error(&name, "this file has changed since it was read"))?));
    }
    for (written, (path, _, new)) in versions.iter().enumerate() {
        write_atomic(path, new).inspect_err(|_| {
            for (path, old, _) in &versions[..written] {
                match old {
                    Some(old) => _ = write_atomic(path, old),
                    None => _ = std::fs::remove_file(path),
                }
            }
        })?;
    }
    Ok(())
}
