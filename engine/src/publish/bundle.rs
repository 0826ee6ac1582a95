//! Writes the files of an export, as a folder or as a zip.

use crate::diagnostic::{Checked, Diagnostic};
use crate::source::{Export, write_atomic};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

pub struct Bundle<'a> {
    /// By their paths, with `/`.
    pub files: BTreeMap<String, Cow<'a, [u8]>>,
    /// The path of the one that is run.
    pub program: String,
}

pub(super) fn failure(out: &Path, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot write {}: {cause}", out.display()))
}

/// A folder must be new, empty or an earlier export of the game, so that nothing else is written over.
pub fn check_folder(out: &Path, game: &str) -> Checked<()> {
    let is_free = !out.exists() || out.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if is_free || Export::read(out).is_ok_and(|earlier| earlier.game == game) {
        return Ok(());
    }
    Err(failure(out, "it is there already, and is no export of this game").with_help("name a new folder"))
}

impl Bundle<'_> {
    /// The content of an earlier export goes, and whatever else lies beside it stays.
    pub fn write_folder(&self, out: &Path) -> Checked<()> {
        // The manifest comes first and is never removed, so that an export that was stopped can be run again.
        write_atomic(&out.join(Export::MANIFEST), &self.files[Export::MANIFEST])?;
        let earlier = out.join(Export::CONTENT).read_dir().map_err(|error| failure(out, error))?;
        for layer in earlier.flatten().filter(|entry| entry.file_name().to_string_lossy().parse::<usize>().is_ok()) {
            std::fs::remove_dir_all(layer.path()).map_err(|error| failure(&layer.path(), error))?;
        }
        for (path, bytes) in &self.files {
            write_atomic(&out.join(path), bytes)?;
        }
        #[cfg(unix)]
        std::fs::set_permissions(out.join(&self.program), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .map_err(|error| failure(out, error))?;
        Ok(())
    }

    /// All of it lies in the folder `top`.
    pub fn write_zip(&self, out: &Path, top: &str) -> Checked<()> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.files {
            let options =
                SimpleFileOptions::default().unix_permissions(if *path == self.program { 0o755 } else { 0o644 });
            zip.start_file(format!("{top}/{path}"), options).map_err(|error| failure(out, error))?;
            zip.write_all(bytes).map_err(|error| failure(out, error))?;
        }
        write_atomic(out, zip.finish().map_err(|error| failure(out, error))?.get_ref())
    }
}
