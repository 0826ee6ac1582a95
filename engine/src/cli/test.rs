//! `moonhand test` and `moonhand replay`.

use super::{Done, Failure, Setting, output};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::play::scenario::{Scenario, ScenarioFile, Slip, Verdict};
use crate::source::Sources;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Loads each game when a scenario first names it.
struct Runner {
    sources: Arc<Sources>,
    games: BTreeMap<String, Game>,
}

impl Runner {
    fn run(&mut self, file: &ScenarioFile, index: usize) -> Result<(Scenario, Verdict), Failure> {
        let failed = |problem| Ok((Scenario::default(), Verdict::failed(file.name(index), problem)));
        let scenario = match file.scenario(index) {
            Ok(scenario) if scenario.game.is_empty() => {
                return failed(file.place(index, Slip::error("", "a scenario needs a `game`")));
            }
            Ok(scenario) => scenario,
            Err(problem) => return failed(problem),
        };
        if !self.games.contains_key(&scenario.game) {
            match Game::load(&self.sources, &scenario.game).map_err(Failure::from) {
                Ok(game) => {
                    output::report(&game.warnings);
                    self.games.insert(scenario.game.clone(), game);
                }
                Err(Failure::Usage(unknown)) => return failed(file.place(index, Slip::new("game", unknown))),
                Err(broken) => return Err(broken),
            }
        }
        let verdict = file.run(index, &scenario, &self.games[&scenario.game]);
        Ok((scenario, verdict))
    }
}

pub fn existing(path: &Path) -> Done {
    if path.exists() {
        Ok(())
    } else {
        Err(Failure::Usage(Diagnostic::error(format!("there is no file or folder {}", path.display()))))
    }
}

fn scenario_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        existing(path)?;
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '#'])
        };
        let is_scenario = |file: &Path| {
            file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json") || end.eq_ignore_ascii_case("ron"))
        };
        let found = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible).flatten();
        files.extend(
            found
                .filter(|entry| !entry.path().is_dir() && (entry.depth() == 0 || is_scenario(entry.path())))
                .map(|entry| entry.into_path()),
        );
    }
    Ok(files)
}

pub fn run(setting: &Setting, paths: &[PathBuf]) -> Done {
    let in_root = setting.locations.root.as_ref().filter(|_| !Path::new("tests/scenarios").exists());
    let usual = [in_root.cloned().unwrap_or_default().join("tests/scenarios")];
    let mut runner = Runner { sources: setting.sources(), games: BTreeMap::new() };
    let mut verdicts = Vec::new();
    for path in scenario_files(if paths.is_empty() { &usual } else { paths })? {
        match ScenarioFile::open(&path) {
            Ok(file) => {
                for index in 0..file.count() {
                    verdicts.push(runner.run(&file, index)?.1);
                }
            }
            Err(problem) => verdicts.push(Verdict::failed(path.display().to_string(), problem)),
        }
    }
    let failed = verdicts.iter().filter(|verdict| !verdict.passed).count();
    if setting.json {
        output::json(&verdicts);
    } else {
        for verdict in verdicts.iter().filter(|verdict| !verdict.passed) {
            output::say(format_args!("FAILED {}", verdict.name));
            verdict.mismatches.iter().for_each(|mismatch| _ = output::say(format_args!("  {mismatch}")));
            verdict.problem.iter().for_each(|problem| _ = output::say(problem));
            verdict.log.iter().for_each(|line| _ = output::say(format_args!("    | {line}")));
            output::say("");
        }
        output::say(format_args!("{} passed, {failed} failed", verdicts.len() - failed));
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Content(Vec::new())) }
}

pub fn replay(setting: &Setting, path: &Path) -> Done {
    existing(path)?;
    let (file, mut runner) = (ScenarioFile::open(path)?, Runner { sources: setting.sources(), games: BTreeMap::new() });
    let (mut state, mut problems) = (serde_json::Value::Null, Vec::new());
    for index in 0..file.count().max(1) {
        let (scenario, verdict) = runner.run(&file, index)?;
        if !setting.json {
            output::say(format_args!("{}\n{}", verdict.name, verdict.log.join("\n")));
        }
        // Steps from before an edit were played by other rules, so they may well differ.
        if !scenario.outdated {
            let differs = |step: usize| {
                let problem = Diagnostic::error(format!("the fight first differs from the recording at step {step}"));
                file.place(
                    index,
                    Slip::new(
                        format!("steps/{}", step - 1),
                        problem.with_help("the content has changed since it was recorded"),
                    ),
                )
            };
            problems.extend(verdict.differs_at.map(differs).into_iter().chain(verdict.problem));
        }
        state = verdict.state;
    }
    if setting.json && !state.is_null() {
        output::json(&serde_json::json!({ "state": state }));
    } else if state["outcome"] == "ongoing" {
        output::say("The recording ends in mid-fight");
    }
    if problems.is_empty() { Ok(()) } else { Err(Failure::Content(problems)) }
}
