//! The files of saved runs. Each game has one, and writing it never loses another run.

use super::run_file::read;
use crate::diagnostic::Diagnostic;
use crate::source::write_atomic;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Autosave {
    /// None if runs are not to be saved.
    pub folder: Option<PathBuf>,
    /// The file holds this very run, so writing over it loses nothing.
    pub holds_this_run: bool,
    /// Whether the last write failed.
    has_failed: bool,
}

/// `MOONHAND_DATA`, or else the platform's data folder.
pub fn runs_folder() -> Option<PathBuf> {
    let platform = || directories::ProjectDirs::from("", "", "moonhand").map(|dirs| dirs.data_dir().to_path_buf());
    std::env::var_os("MOONHAND_DATA").map(PathBuf::from).or_else(platform).map(|top| top.join("runs"))
}

/// Another run's save becomes the previous one. One that cannot be read gets a name that nothing will write to, and a
/// warning is returned.
fn set_aside(path: &Path) -> Result<Option<Diagnostic>, Diagnostic> {
    let damage = read(path).err();
    let mut unread_names = (1..u32::MAX).map(|number| path.with_extension(format!("unread-{number}.json")));
    let free_name = damage.as_ref().and_then(|_| unread_names.find(|name| !name.exists()));
    let aside = free_name.unwrap_or(path.with_extension("previous.json"));
    std::fs::rename(path, &aside)
        .map_err(|error| Diagnostic::error(format!("cannot set {} aside: {error}", path.display())))?;
    let Some(damage) = damage else { return Ok(None) };
    let message = format!("a saved run could not be read, and is kept as {}: {}", aside.display(), damage.message);
    Ok(Some(Diagnostic::warning(message)))
}

impl Autosave {
    pub fn file(&self, game: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{game}.json")))
    }

    /// Of several failures in a row, only the first adds a notice.
    pub fn write(&mut self, path: &Path, save: &[u8], notices: &mut Vec<Diagnostic>) {
        let written = self.try_write(path, save, notices);
        if let Err(problem) = &written
            && !self.has_failed
        {
            notices.push(Diagnostic::warning(format!("the run is not being saved: {}", problem.message)));
        }
        self.has_failed = written.is_err();
    }

    fn try_write(&mut self, path: &Path, save: &[u8], notices: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
        if !self.holds_this_run && path.exists() {
            notices.extend(set_aside(path)?);
        }
        write_atomic(path, save)?;
        self.holds_this_run = true;
        Ok(())
    }

    /// Removes the file if it is this run's.
    pub fn remove(&mut self, path: &Path) {
        if std::mem::take(&mut self.holds_this_run) {
            _ = std::fs::remove_file(path);
        }
    }
}
