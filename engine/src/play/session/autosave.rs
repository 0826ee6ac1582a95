//! The files of saved runs. A session writes and removes only the file that it has claimed.

use super::run_file::{is_first_format, read};
use crate::diagnostic::Diagnostic;
use crate::model::snake_case;
use crate::source::{Locations, data_folder, write_atomic};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

/// How many runs of one game can be open at once.
const SLOTS: usize = 16;

/// Where runs are saved and logged.
#[derive(Clone, Debug, Default)]
pub struct RunFolders {
    /// None if runs are not to be saved.
    own: Option<PathBuf>,
    /// Where a project's saves of format 1 lie, among those of every other project.
    shared: Option<PathBuf>,
    logs: Option<PathBuf>,
}

impl RunFolders {
    /// Under `MOONHAND_DATA`, or else the platform's data folder. A project or a root has a folder to itself.
    pub fn of(locations: &Locations) -> RunFolders {
        let top = data_folder();
        let [runs, logs] = ["runs", "logs"].map(|name| top.as_ref().map(|top| top.join(name)));
        let Some(project) = locations.home() else {
            return RunFolders { own: runs, shared: None, logs };
        };
        let place = project.canonicalize().unwrap_or(project.clone());
        let name = snake_case(&place.file_name().unwrap_or_default().to_string_lossy());
        let folder = format!("{name:.40}-{:08x}", crc32fast::hash(place.as_os_str().as_encoded_bytes()));
        let within = |top: &PathBuf| top.join("projects").join(&folder);
        RunFolders { own: runs.as_ref().map(within), shared: runs, logs: logs.as_ref().map(within) }
    }

    /// For an exported game, whose runs are logged among its playtests.
    pub fn within(data: Option<PathBuf>) -> RunFolders {
        data.map(|data| data.join("runs")).into()
    }

    /// The log of a game's finished runs.
    pub fn log_of(&self, game: &str) -> Option<PathBuf> {
        self.logs.as_ref().map(|folder| folder.join(format!("{game}.jsonl")))
    }

    fn slots(&self, game: &str) -> impl Iterator<Item = PathBuf> {
        let name = move |slot| if slot == 1 { format!("{game}.json") } else { format!("{game}.{slot}.json") };
        self.own.iter().flat_map(move |folder| (1..=SLOTS).map(move |slot| folder.join(name(slot))))
    }

    /// The game's latest save that no session has open, with its claim if it is ours to write.
    pub(super) fn latest(&self, game: &str) -> Result<(PathBuf, Option<Claim>), Diagnostic> {
        let mut saves: Vec<PathBuf> = self.slots(game).filter(|path| path.exists()).collect();
        saves.sort_by_key(|path| std::cmp::Reverse(path.metadata().and_then(|about| about.modified()).ok()));
        if let Some(claim) = saves.iter().find_map(|path| Claim::of(path)) {
            return Ok((claim.path.clone(), Some(claim)));
        }
        if !saves.is_empty() {
            let problem = Diagnostic::error(format!("the saved run of {game} is open in another window"));
            return Err(problem.with_help("close that one first"));
        }
        let early =
            self.shared.as_ref().map(|runs| runs.join(format!("{game}.json"))).filter(|path| is_first_format(path));
        early.map(|path| (path, None)).ok_or_else(|| Diagnostic::error(format!("there is no saved run of {game}")))
    }
}

impl From<Option<PathBuf>> for RunFolders {
    fn from(own: Option<PathBuf>) -> RunFolders {
        RunFolders { own, ..RunFolders::default() }
    }
}

/// The right to write one save. The system takes it back if the program is killed.
pub(super) struct Claim {
    pub path: PathBuf,
    lock: Option<File>,
}

impl Claim {
    /// Nothing if another session has it. Where no lock can be made, nobody else can have one either.
    fn of(path: &Path) -> Option<Claim> {
        let name = path.with_file_name(format!(".{}.lock", path.file_stem()?.to_string_lossy()));
        let lock = std::fs::create_dir_all(path.parent()?).and_then(|()| File::create(name)).ok();
        let is_taken = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Claim { path: path.into(), lock })
    }
}

impl Drop for Claim {
    /// Closing the file is not enough while a child process that is starting still shares it.
    fn drop(&mut self) {
        _ = self.lock.as_ref().map(File::unlock);
    }
}

#[derive(Default)]
pub(super) struct Autosave {
    pub folders: RunFolders,
    /// The file that holds this very run.
    pub claim: Option<Claim>,
    /// Whether the last write failed.
    has_failed: bool,
}

/// Renames a file to the first free name of a series, and returns that.
fn keep_as(path: &Path, series: &str, like: &Path) -> Result<PathBuf, Diagnostic> {
    let mut names = (1..u32::MAX).map(|number| like.with_extension(format!("{series}-{number}.json")));
    let name = names.find(|name| !name.exists()).unwrap_or_default();
    rename(path, &name).map(|()| name)
}

fn rename(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    std::fs::rename(from, to)
        .map_err(|error| Diagnostic::error(format!("cannot set {} aside: {error}", from.display())))
}

/// Another run's save becomes the previous one, and that an older one. One that cannot be read gives a warning.
fn set_aside(path: &Path) -> Result<Option<Diagnostic>, Diagnostic> {
    if let Err(damage) = read(path) {
        let aside = keep_as(path, "unread", path)?;
        let message = format!("a saved run could not be read, and is kept as {}: {}", aside.display(), damage.message);
        return Ok(Some(Diagnostic::warning(message)));
    }
    let previous = path.with_extension("previous.json");
    if previous.exists() {
        keep_as(&previous, "older", path)?;
    }
    rename(path, &previous).map(|()| None)
}

impl Autosave {
    pub fn is_on(&self) -> bool {
        self.folders.own.is_some()
    }

    /// Of several failures in a row, only the first adds a notice.
    pub fn write(&mut self, game: &str, save: &[u8], notices: &mut Vec<Diagnostic>) {
        let written = self.try_write(game, save, notices);
        if let Err(problem) = &written
            && !self.has_failed
        {
            notices.push(Diagnostic::warning(format!("the run is not being saved: {}", problem.message)));
        }
        self.has_failed = written.is_err();
    }

    fn try_write(&mut self, game: &str, save: &[u8], notices: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
        if let Some(claim) = &self.claim {
            return write_atomic(&claim.path, save);
        }
        let all_taken = || Diagnostic::error(format!("{SLOTS} other runs of this game are open"));
        let claim = self.folders.slots(game).find_map(|path| Claim::of(&path)).ok_or_else(all_taken)?;
        if claim.path.exists() {
            notices.extend(set_aside(&claim.path)?);
        }
        write_atomic(&self.claim.insert(claim).path, save)
    }

    /// Removes this run's file, if it has one.
    pub fn remove(&mut self) {
        if let Some(claim) = self.claim.take() {
            _ = std::fs::remove_file(&claim.path);
        }
    }
}
