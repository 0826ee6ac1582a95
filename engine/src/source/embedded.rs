//! The copy of the content inside the binary.

use super::walk::is_ignored;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// The path and bytes of each embedded file, editor stubs included.
pub fn embedded_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().copied().filter(|(path, _)| !path.split('/').any(is_ignored))
}
