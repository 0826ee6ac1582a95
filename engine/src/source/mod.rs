//! The files that a user writes: finding, reading and watching them.

mod disk;
mod document;
mod embedded;
mod encoding;
mod locations;
mod revision;
mod snapshot;
mod templates;
mod walk;
mod watcher;

pub use disk::{read_text, write_atomic};
pub use document::{Document, to_text};
pub use embedded::embedded_files;
pub use locations::{API_VERSION, Locations, Manifest};
pub use revision::read_baseline;
pub use snapshot::{SourceFile, Sources};
pub use templates::{template_files, template_games};
pub use watcher::Watcher;

use crate::diagnostic::{Diagnostic, Origin};

/// The folders of a root or a pack.
const FOLDERS: [&str; 4] = ["art", "cards", "decks", "scripts"];

/// A problem with a file as a whole.
fn file_error(name: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message).at(&Origin::new(name, 0))
}

fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension.trim_start_matches('.')))
}

/// A temporary folder that holds these files.
#[cfg(test)]
fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}
