//! Lists the files below a folder without leaving its layer.

use super::disk;
use super::paths::has_extension;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Links can make a small folder look endless.
const ENTRY_LIMIT: usize = 50_000;
const LEADS_OUT: &str = "this link leads out of its pack, so it is not followed";

/// Whether a file or folder is hidden, or is an editor's swap or backup copy.
pub fn is_ignored(name: &str) -> bool {
    const BACKUPS: [&str; 6] = ["bak", "old", "orig", "swo", "swp", "tmp"];
    let is_backup = |name| BACKUPS.iter().any(|extension| has_extension(name, extension));
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    name.starts_with(['.', '#', '~'])
        || name.ends_with('~')
        || stem.ends_with('~')
        || is_backup(name)
        || is_backup(stem)
}

#[derive(Default)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// What could not be entered, and why.
    pub refused: Vec<(PathBuf, String)>,
}

impl Listing {
    /// Adds what is at or below `top`. Links must stay inside `layer`, a canonical path.
    pub fn add(&mut self, top: &Path, layer: &Path, wanted: impl Fn(&Path) -> bool) {
        let is_visible = |entry: &DirEntry| entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy());
        let mut entries = WalkDir::new(top).follow_links(true).into_iter().filter_entry(is_visible);
        for _ in 0..ENTRY_LIMIT {
            match entries.next() {
                None => return,
                Some(Err(error)) => self.refuse(&error, top, &wanted),
                Some(Ok(entry)) if entry.file_type().is_dir() => {
                    if !self.add_folder(entry.path(), layer) {
                        entries.skip_current_dir();
                    }
                }
                Some(Ok(entry)) if wanted(entry.path()) => self.add_file(&entry, layer),
                Some(Ok(_)) => {}
            }
        }
        self.refused.push((top.into(), format!("this folder holds too many files: the limit is {ENTRY_LIMIT}")));
    }

    /// Returns whether it is to be entered.
    fn add_folder(&mut self, path: &Path, layer: &Path) -> bool {
        if is_build_output(path) {
            return false;
        }
        if leads_out(path, layer) {
            self.refused.push((path.into(), LEADS_OUT.into()));
            return false;
        }
        self.folders.push(path.into());
        true
    }

    fn add_file(&mut self, entry: &DirEntry, layer: &Path) {
        let path = entry.path();
        if leads_out(path, layer) {
            self.refused.push((path.into(), LEADS_OUT.into()));
        } else if entry.file_type().is_file() {
            self.files.push(path.into());
        } else {
            self.refused.push((path.into(), "this is not a plain file".into()));
        }
    }

    fn refuse(&mut self, error: &walkdir::Error, top: &Path, wanted: impl Fn(&Path) -> bool) {
        let path = error.path().unwrap_or(top);
        let hidden = is_ignored(&path.file_name().unwrap_or_default().to_string_lossy());
        let gone = path.symlink_metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound);
        if hidden || gone || !(path.is_dir() || wanted(path)) {
            return;
        }
        let why = match error.io_error() {
            None => "this link leads back to a folder that holds it".to_string(),
            Some(_) if path.is_symlink() => "this link leads nowhere".to_string(),
            Some(error) => format!("cannot read this folder: {}", disk::cause(error)),
        };
        self.refused.push((path.into(), why));
    }
}

fn leads_out(path: &Path, layer: &Path) -> bool {
    path.is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(layer))
}

/// Cargo's `target`, and other caches that follow the same convention.
fn is_build_output(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists()
}
