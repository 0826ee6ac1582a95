//! Reads and writes single files.

use super::encoding;
use crate::diagnostic::{Diagnostic, Origin};
use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

pub const MEGABYTE: u64 = 1 << 20;
const TEXT_LIMIT: u64 = 64 * MEGABYTE;

/// Reads a scenario, save or replay, in any encoding that content may have.
pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    let name = path.display().to_string();
    encoding::decode(&name, &read_bytes(&name, path, TEXT_LIMIT)?)
}

/// For a table in which most text does not matter: bytes that are no text become replacement characters.
pub fn read_loosely(path: &Path, limit: u64) -> Result<String, Diagnostic> {
    let bytes = read_bytes(&path.display().to_string(), path, limit)?;
    Ok(encoding::clean(&encoding_rs::UTF_8.decode(&bytes).0))
}

/// Adds a line to a file in one write, on a line of its own even if the last was cut short. Makes missing folders.
pub fn append_line(path: &Path, line: &str) -> Result<(), Diagnostic> {
    let append = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(io::SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
        }
        file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())
    };
    let name = path.display().to_string();
    append().map_err(|error: io::Error| file_error(&name, format!("cannot write {name}: {}", cause(&error))))
}

pub fn read_bytes(name: &str, path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error: io::Error| file_error(name, format!("cannot read {name}: {}", cause(&error)));
    let too_large = || file_error(name, format!("this file is too large: the limit is {} MB", limit / MEGABYTE));
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(unreadable(io::ErrorKind::IsADirectory.into()));
    }
    if metadata.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Writes the whole file or leaves the old one, whenever the program is stopped. Makes missing folders.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let name = path.display().to_string();
    replace_file(path, bytes).map_err(|error| file_error(&name, format!("cannot write {name}: {}", cause(&error))))
}

fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing at its file.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_path_buf());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would put a plain file in the place of a device or a pipe.
        return fs::write(path, bytes);
    }
    // A rename would get round the file's own protection.
    if old.is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")))?;
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// The folder that a variable names, or else one of the platform's. An empty variable names none.
pub fn folder_from_env(variable: &str, usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    let named = std::env::var_os(variable).filter(|value| !value.is_empty());
    named.map(PathBuf::from).or_else(|| ProjectDirs::from("", "", "moonhand").map(|folders| usual(&folders).into()))
}

/// Where saves, logs and settings go.
pub fn data_folder() -> Option<PathBuf> {
    folder_from_env("MOONHAND_DATA", ProjectDirs::data_dir)
}

/// A problem with a file as a whole.
pub fn file_error(name: &str, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(message).at(&Origin::new(name, 0))
}

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it does not exist".to_string(),
        io::ErrorKind::IsADirectory => "it is a folder".to_string(),
        io::ErrorKind::PermissionDenied => "permission is denied".to_string(),
        io::ErrorKind::StorageFull => "the disk is full".to_string(),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::test_folder::folder_with;

    #[test]
    fn a_write_replaces_the_file_and_leaves_no_draft() {
        let folder = folder_with(&[]);
        let path = folder.path().join("saves/run.json");
        write_atomic(&path, b"first").unwrap();
        write_atomic(&path, b"second\r\n").unwrap();
        assert_eq!(read_text(&path).unwrap(), "second\n");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_kept() {
        let folder = folder_with(&[("fight.json", "kept")]);
        let path = folder.path().join("fight.json");
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_atomic(&path, b"new").unwrap_err().message.ends_with("it is read-only"));
        assert_eq!(read_text(&path).unwrap(), "kept");
    }

    #[test]
    fn a_failed_read_or_write_names_its_cause() {
        let folder = folder_with(&[("plain", "kept")]);
        let message = |path: &Path| read_text(path).unwrap_err().message;
        assert!(message(&folder.path().join("none")).contains("does not exist"));
        assert!(message(folder.path()).contains("is a folder"));
        File::create(folder.path().join("huge")).unwrap().set_len(TEXT_LIMIT + 1).unwrap();
        assert!(message(&folder.path().join("huge")).contains("64 MB"));
        let problem = write_atomic(&folder.path().join("plain/run.json"), b"").unwrap_err();
        assert!(problem.message.starts_with("cannot write"));
        assert_eq!(read_text(&folder.path().join("plain")).unwrap(), "kept");
    }
}
