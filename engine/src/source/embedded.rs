//! The copy of the content inside the binary.

use super::walk::is_ignored;
use include_dir::{Dir, DirEntry, include_dir};
use std::sync::LazyLock;

static FOLDERS: [(&str, Dir); 3] = [
    ("cards", include_dir!("$CARGO_MANIFEST_DIR/cards")),
    ("decks", include_dir!("$CARGO_MANIFEST_DIR/decks")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
];

static FILES: LazyLock<Vec<(String, &[u8])>> = LazyLock::new(|| {
    let mut files = Vec::new();
    for (top, folder) in &FOLDERS {
        collect(top, folder, &mut files);
    }
    files
});

/// The path and bytes of each embedded file, editor stubs included.
pub fn embedded_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().map(|(path, bytes)| (path.as_str(), *bytes))
}

fn collect(path: &str, folder: &Dir<'static>, files: &mut Vec<(String, &'static [u8])>) {
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
        match entry {
            _ if is_ignored(&name) => {}
            DirEntry::Dir(inner) => collect(&format!("{path}/{name}"), inner, files),
            DirEntry::File(file) => files.push((format!("{path}/{name}"), file.contents())),
        }
    }
}
