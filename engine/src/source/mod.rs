//! The files that a user writes: finding, reading and watching them.

mod disk;
mod document;
mod editing;
mod embedded;
mod encoding;
mod git;
mod locations;
mod paths;
mod png;
mod revision;
mod snapshot;
mod templates;
#[cfg(test)]
mod test_folder;
mod walk;
mod watcher;

pub use disk::{MEGABYTE, append_line, folder_from_env, read_loosely, read_text, write_atomic};
pub use document::{Document, to_text};
pub use editing::{Edits, edit_all, edited};
pub use embedded::embedded_files;
pub use locations::{API_VERSION, Locations, Manifest};
pub use revision::read_baseline;
pub use snapshot::{SourceFile, Sources};
pub use templates::{template_files, template_games};
pub use watcher::Watcher;
