//! The files that a user writes: finding, reading and watching them.

mod disk;
mod document;
mod editing;
mod embedded;
mod encoding;
mod export;
mod git;
mod locations;
mod manifest;
mod needs;
mod paths;
mod picture;
mod revision;
mod snapshot;
mod templates;
#[cfg(test)]
mod test_folder;
mod walk;
mod watcher;

pub use disk::{
    MEGABYTE, append_line, data_folder, folder_from_env, read_bytes, read_loosely, read_text, write_atomic,
};
pub use document::{Document, to_text};
pub use editing::{Edits, edit_all, edited};
pub use embedded::embedded_files;
pub use export::Export;
pub use locations::Locations;
pub use manifest::{API_VERSION, Manifest};
pub use paths::{Asset, FOLDERS, is_file_type};
pub use picture::decode_picture;
pub use revision::read_baseline;
pub use snapshot::{SourceFile, Sources};
pub use templates::{ORIGINAL, template_files, template_games};
pub use watcher::Watcher;
