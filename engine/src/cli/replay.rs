//! `moonhand replay`.

use super::scenarios::{Runner, existing};
use super::{Done, Failure, Setting, output, window};
use crate::diagnostic::Diagnostic;
use crate::play::scenario::{FieldError, ScenarioFile};
use crate::play::view::FirstScreen;
use crate::play::{Opening, Session};
use crate::source::Watcher;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// What `play --record` wrote, or any scenario
    file: PathBuf,
    /// Watch it in the window
    #[arg(long, conflicts_with = "json")]
    window: bool,
}

pub fn run(setting: &Setting, options: Options) -> Done {
    existing(&options.file)?;
    if options.window {
        let Some((reason, _)) = window::show(open(setting, &options.file)?, FirstScreen::Play, setting.data_folder())?
        else {
            return Ok(());
        };
        output::warn(format_args!("No window ({reason}), so it plays in the terminal."));
    }
    print(setting, &options.file)
}

fn open(setting: &Setting, path: &Path) -> Result<Session, Failure> {
    let watcher = Watcher::start(&setting.locations, &[]);
    let opening = Opening { scenario: Some(path.into()), plays_back: true, ..Opening::default() };
    let (mut session, _) = Session::open(setting.sources(), opening)?;
    setting.equip(&mut session, watcher);
    session.save_runs_in(setting.run_folders());
    session.set_auto(true);
    Ok(session)
}

fn print(setting: &Setting, path: &Path) -> Done {
    let file = ScenarioFile::open(path)?;
    let mut runner = Runner::new(setting);
    let mut state = serde_json::Value::Null;
    let mut problems = Vec::new();
    for index in 0..file.count().max(1) {
        let (scenario, verdict) = runner.run(&file, index)?;
        if !setting.json {
            let title =
                if scenario.name.is_none() && scenario.saved_run.is_some() { "On the way" } else { &verdict.name };
            output::say(format_args!("{title}\n{}", verdict.log.join("\n")));
        }
        // Steps from before an edit were played by other rules, so they may well differ.
        if !scenario.outdated {
            let difference = verdict.differs_at.map(|step| file.difference(index, step, &scenario.steps[step - 1]));
            // A step's digest covers only so much, and the end of a recording holds the rest.
            let other_end = verdict.mismatches.first().filter(|_| scenario.is_save()).map(|mismatch| {
                let problem = Diagnostic::error(format!("it ends other than it was recorded. {mismatch}"));
                file.place(index, FieldError::new("expect", problem))
            });
            problems.extend(difference.or(other_end).into_iter().chain(verdict.problem));
        }
        state = verdict.state;
    }
    let run = state.as_object_mut().and_then(|state| state.shift_remove("run"));
    match run {
        Some(run) if setting.json => {
            output::json(&serde_json::json!({ "state": (run["stage"] == "fight").then_some(state), "run": run }));
        }
        None if setting.json && !state.is_null() => output::json(&serde_json::json!({ "state": state })),
        _ if state["outcome"] == "ongoing" => _ = output::say("The recording ends in mid-fight"),
        Some(run) if run["stage"] == "victory" || run["stage"] == "defeat" => {
            output::say(format_args!("The run ends in {}", run["stage"].as_str().unwrap_or_default()));
        }
        _ => {}
    }
    if problems.is_empty() { Ok(()) } else { Err(Failure::Content(problems)) }
}
