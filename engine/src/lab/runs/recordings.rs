//! The recordings that lie among playtesters' logs, of finished runs and of those that were left.

use super::logs::{as_warning, files_in};
use crate::diagnostic::{Diagnostic, Origin};
use crate::play::RunLog;
use crate::play::scenario::ScenarioFile;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Default, Serialize)]
pub struct Recording {
    pub id: String,
    pub file: String,
    #[serde(skip)]
    pub game: String,
    pub label: Option<String>,
    /// The rest is from the run's log, which one that was left unfinished lacks.
    pub player: Option<String>,
    pub won: Option<bool>,
    pub floor: Option<u32>,
    /// How many parts it has. A run that was sent twice may have grown in between.
    #[serde(skip)]
    parts: usize,
}

/// By the ids of their runs.
#[derive(Default)]
pub struct Recordings(pub BTreeMap<String, Recording>);

/// A copy may have more after the id, as in `run-1f (2).json`.
fn id_of(path: &Path) -> Option<&str> {
    let rest = path.file_name()?.to_str()?.strip_prefix("run-")?.strip_suffix(".json")?;
    rest.get(..16).filter(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn read(path: &Path, id: &str) -> Result<Recording, Diagnostic> {
    let (file, parts) = (path.display().to_string(), ScenarioFile::open(path)?.scenarios()?);
    let first =
        parts.first().ok_or_else(|| Diagnostic::error("this recording is empty").at(&Origin::new(file.as_str(), 1)))?;
    Ok(Recording {
        id: id.into(),
        file,
        game: first.game.clone(),
        label: parts.last().and_then(|last| last.group.clone()),
        parts: parts.len(),
        ..Recording::default()
    })
}

impl Recordings {
    /// Adds a warning for each that is damaged.
    pub fn find(paths: &[PathBuf], warnings: &mut Vec<Diagnostic>) -> Recordings {
        let mut found = BTreeMap::<String, Recording>::new();
        for path in paths.iter().flat_map(|path| files_in(path, &mut Vec::new())) {
            match id_of(&path).map(|id| read(&path, id)) {
                Some(Ok(recording)) if found.get(&recording.id).is_none_or(|known| known.parts < recording.parts) => {
                    _ = found.insert(recording.id.clone(), recording)
                }
                Some(Err(problem)) => warnings.push(as_warning(problem, "it is")),
                _ => {}
            }
        }
        Recordings(found)
    }

    pub fn note(&mut self, log: &RunLog) {
        if let Some(recording) = self.0.get_mut(&log.id) {
            (recording.label, recording.player) = (Some(log.release.clone()), Some(log.player.clone()));
            (recording.won, recording.floor) = (Some(log.won), Some(log.floor));
        }
    }
}
