//! `moonhand replay`.

use super::scenarios::{Runner, existing};
use super::{Done, Failure, Setting, output, window};
use crate::play::scenario::ScenarioFile;
use crate::play::{Opening, Session, runs_folder};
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
        let Some((reason, _)) = window::show(open(setting, &options.file)?, false)? else { return Ok(()) };
        output::warn(format_args!("No window ({reason}), so it plays in the terminal."));
    }
    print(setting, &options.file)
}

fn open(setting: &Setting, path: &Path) -> Result<Session, Failure> {
    let watcher = Watcher::start(&setting.locations, &[]);
    let opening = Opening { scenario: Some(path.into()), plays_back: true, ..Opening::default() };
    let (mut session, _) = Session::open(setting.sources(), opening)?;
    session.watch(setting.locations.clone(), watcher);
    session.save_runs_in(runs_folder());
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
            output::say(format_args!("{}\n{}", verdict.name, verdict.log.join("\n")));
        }
        // Steps from before an edit were played by other rules, so they may well differ.
        if !scenario.outdated {
            let difference = verdict.differs_at.map(|step| file.difference(index, step, &scenario.steps[step - 1]));
            problems.extend(difference.into_iter().chain(verdict.problem));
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
