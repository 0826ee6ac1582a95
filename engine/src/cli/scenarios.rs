//! Finding scenario files, and the games that they name.

use super::{Done, Failure, Setting, output};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::play::scenario::{FieldError, Scenario, ScenarioFile, Verdict};
use crate::source::{Sources, is_file_type};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Loads each game when a scenario first names it.
pub struct Runner {
    sources: Arc<Sources>,
    games: BTreeMap<String, Game>,
}

impl Runner {
    pub fn new(setting: &Setting) -> Runner {
        Runner { sources: setting.sources(), games: BTreeMap::new() }
    }

    /// The inner error is this scenario's alone.
    pub fn open(
        &mut self,
        file: &ScenarioFile,
        index: usize,
    ) -> Result<Result<(Scenario, &Game), Diagnostic>, Failure> {
        let scenario = match file.scenario(index) {
            Ok(scenario) if scenario.game.is_empty() => {
                return Ok(Err(file.place(index, FieldError::error("", "a scenario needs a `game`"))));
            }
            Ok(scenario) => scenario,
            Err(problem) => return Ok(Err(problem)),
        };
        if !self.games.contains_key(&scenario.game) {
            match Game::load(&self.sources, &scenario.game).map_err(Failure::from) {
                Ok(game) => {
                    output::report(&game.warnings);
                    self.games.insert(scenario.game.clone(), game);
                }
                Err(Failure::Usage(unknown)) => return Ok(Err(file.place(index, FieldError::new("game", unknown)))),
                Err(broken) => return Err(broken),
            }
        }
        let game = &self.games[&scenario.game];
        Ok(Ok((scenario, game)))
    }

    pub fn run(&mut self, file: &ScenarioFile, index: usize) -> Result<(Scenario, Verdict), Failure> {
        Ok(match self.open(file, index)? {
            Ok((scenario, game)) => {
                let verdict = file.run(index, &scenario, game);
                (scenario, verdict)
            }
            Err(problem) => (Scenario::default(), Verdict::failed(file.name(index), problem)),
        })
    }
}

pub fn existing(path: &Path) -> Done {
    if path.exists() {
        Ok(())
    } else {
        Err(Failure::Usage(Diagnostic::error(format!("there is no file or folder {}", path.display()))))
    }
}

pub fn scenario_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        existing(path)?;
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '#'])
        };
        let is_scenario = |file: &Path| is_file_type(file, "json") || is_file_type(file, "ron");
        let found = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible).flatten();
        files.extend(
            found
                .filter(|entry| !entry.path().is_dir() && (entry.depth() == 0 || is_scenario(entry.path())))
                .map(|entry| entry.into_path()),
        );
    }
    Ok(files)
}
