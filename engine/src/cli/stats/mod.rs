//! `moonhand stats`, and `moonhand merge` of logs.

mod page;
mod tables;

use super::report::{Files, Report, sheet};
use super::{Done, Failure, Setting, output};
use crate::diagnostic::Diagnostic;
use crate::lab::runs::{Heap, Stats, is_log, join_parts, read_logs};
use crate::play::RunFolders;
use std::path::PathBuf;

/// Of a long table, the terminal has this many rows.
const ROWS: usize = 12;

impl Report for Stats {
    fn print(&self) {
        for mut table in tables::all(self) {
            if table.id == "floors" {
                let stride = table.rows.len().div_ceil(ROWS).max(1);
                table.rows = table.rows.into_iter().step_by(stride).collect();
            }
            table.print(if table.id == "parties" { usize::MAX } else { ROWS });
        }
        output::say("In brackets is each figure's 95% interval.");
    }

    fn page(&self) -> String {
        page::print(self)
    }

    fn sheet(&self) -> String {
        sheet(&tables::all(self))
    }
}

fn present(setting: &Setting, heap: &Heap, files: &Files) -> Done {
    let refuse = |why: String| Failure::Content(vec![Diagnostic::error(why)]);
    let game = match heap.games()[..] {
        [] => return Err(refuse("there is no run in these logs".into())),
        [only] if !setting.names_game => only.to_string(),
        _ if setting.names_game => setting.game.clone(),
        ref games => {
            return Err(Diagnostic::error(format!("these logs have runs of {}", games.join(" and ")))
                .with_help("name one with --game")
                .into());
        }
    };
    let stats = heap.stats(&game).ok_or_else(|| {
        refuse(format!("these logs have no run of {game}, but only of {}", heap.games().join(" and ")))
    })?;
    if heap.games().len() > 1 {
        output::warn(format_args!("The runs of other games than {game} are left out."));
    }
    files.present(&stats, setting.json)
}

pub fn run(setting: &Setting, mut paths: Vec<PathBuf>, files: &Files) -> Done {
    files.check()?;
    if paths.is_empty() {
        let own = RunFolders::of(&setting.locations).log_of(&setting.game).filter(|path| path.exists());
        let problem = || Diagnostic::error(format!("you have finished no run of {} here", setting.game));
        paths.push(own.ok_or_else(|| {
            problem().with_help("name a log, such as one that `moonhand sim --runs 100 --log FILE.jsonl` writes")
        })?);
    }
    paths.iter().try_for_each(|path| super::scenarios::existing(path).map(drop))?;
    let mut heap = Heap::default();
    output::report(&read_logs(&paths, |log| heap.add(&log)));
    present(setting, &heap, files)
}

/// An `--out` that ends in `.jsonl` gets the whole log.
pub fn merge(setting: &Setting, paths: &[PathBuf], files: &Files) -> Done {
    let (logs, out): (Vec<PathBuf>, _) = files.out.iter().cloned().partition(|path| is_log(path));
    let files = Files { out };
    files.check()?;
    let content = |problem| Failure::Content(vec![problem]);
    let runs = join_parts(paths).map_err(content)?;
    for path in logs {
        output::write_file(&path, &runs.iter().map(|run| run.to_line() + "\n").collect::<String>()).map_err(content)?;
    }
    let mut heap = Heap::default();
    runs.iter().for_each(|run| heap.add(run));
    present(setting, &heap, &files)
}
