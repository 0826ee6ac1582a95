//! `moonhand test`.

use super::scenarios::{Runner, scenario_files};
use super::{Done, Failure, Setting, output};
use crate::play::scenario::{ScenarioFile, Verdict};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Files or folders [default: tests/scenarios, and each pack's]
    #[arg(value_name = "FILE or DIR")]
    paths: Vec<PathBuf>,
    /// Run again after each save
    #[arg(long)]
    watch: bool,
    /// Write the actual values into each scenario's `expect`
    #[arg(long)]
    update: bool,
}

pub fn run(setting: &Setting, Options { mut paths, watch, update }: Options) -> Done {
    if paths.is_empty() {
        let project = setting.locations.project_folder();
        let home = setting.locations.root.as_ref().or(project).filter(|_| !Path::new("tests/scenarios").exists());
        let usual = home.cloned().unwrap_or_default().join("tests/scenarios");
        let of_packs = setting.locations.packs.iter().filter(|&pack| Some(pack) != project);
        paths.extend(of_packs.map(|pack| pack.join("tests/scenarios")).filter(|path| path.is_dir()));
        paths.splice(..0, (paths.is_empty() || usual.is_dir()).then_some(usual));
    }
    super::watch::repeat_if(watch, setting, &paths, || run_once(setting, &paths, update))
}

/// A scenario that ends in an error is left as it is.
fn update_file(runner: &mut Runner, file: &mut ScenarioFile, path: &Path) -> Done {
    let mut updated = Vec::new();
    for index in 0..file.count() {
        let Ok((scenario, game)) = runner.open(file, index)? else { continue };
        let verdict = file.run(index, &scenario, game);
        if verdict.problem.is_none() && file.update(index, &scenario, &game.catalog, &verdict.state)? {
            updated.push(verdict);
        }
    }
    if !updated.is_empty() {
        file.write(path).map_err(|problem| Failure::Content(vec![problem]))?;
    }
    for verdict in updated {
        output::warn(format_args!("Updated {}", verdict.name));
        for mismatch in &verdict.mismatches {
            output::warn(format_args!("  {mismatch}"));
        }
    }
    Ok(())
}

fn run_once(setting: &Setting, paths: &[PathBuf], update: bool) -> Done {
    let mut runner = Runner::new(setting);
    let mut verdicts = Vec::new();
    for path in scenario_files(paths)? {
        match ScenarioFile::open(&path) {
            Ok(mut file) => {
                if update {
                    update_file(&mut runner, &mut file, &path)?;
                }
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
            for mismatch in &verdict.mismatches {
                output::say(format_args!("  {mismatch}"));
            }
            if let Some(problem) = &verdict.problem {
                output::say(problem);
            }
            for line in &verdict.log {
                output::say(format_args!("    | {line}"));
            }
            output::say("");
        }
        output::say(format_args!("{} passed, {failed} failed", verdicts.len() - failed));
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Content(Vec::new())) }
}
