//! `moonhand stats`, and `moonhand merge` of logs.

mod page;
mod tables;

use super::report::{Files, Report, sheet};
use super::{Done, Failure, Setting, output};
use crate::diagnostic::Diagnostic;
use crate::lab::runs::{Heap, Recordings, Stats, is_log, join_parts, read_logs};
use crate::play::RunFolders;
use std::path::PathBuf;

/// Of a long table, the terminal has this many rows.
const ROWS: usize = 12;
/// A shorter label, such as "1", is not taken for the start of a fingerprint.
const SHORTEST_FINGERPRINT: usize = 6;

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

fn present(setting: &Setting, heap: &Heap, recordings: Recordings, files: &Files) -> Done {
    let refuse = |why: String| Failure::Content(vec![Diagnostic::error(why)]);
    let game = match heap.games()[..] {
        [] => {
            let unfinished: String =
                recordings.0.values().take(ROWS).map(|left| format!("\n  {}", left.file)).collect();
            let problem = Diagnostic::error("there is no run in these logs");
            let help =
                format!("no run was played to its end, but `moonhand replay FILE --window` shows these:{unfinished}");
            return Err(Failure::Content(vec![if unfinished.is_empty() { problem } else { problem.with_help(help) }]));
        }
        [only] if !setting.names_game => only.to_string(),
        _ if setting.names_game => setting.game.clone(),
        ref games => {
            return Err(Diagnostic::error(format!("these logs have runs of {}", games.join(" and ")))
                .with_help("name one with --game")
                .into());
        }
    };
    let mut stats = heap.stats(&game).ok_or_else(|| {
        refuse(format!("these logs have no run of {game}, but only of {}", heap.games().join(" and ")))
    })?;
    if heap.games().len() > 1 {
        output::warn(format_args!("The runs of other games than {game} are left out."));
    }
    stats.recordings = recordings.0.into_values().filter(|recording| recording.game == game).collect();
    files.present(&stats, setting.json)
}

pub fn run(setting: &Setting, mut paths: Vec<PathBuf>, label: Option<&str>, files: &Files) -> Done {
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
    let (mut warnings, mut labels) = (Vec::new(), std::collections::BTreeSet::new());
    let mut recordings = Recordings::find(&paths, &mut warnings);
    warnings.extend(read_logs(&paths, |log| {
        labels.insert(if log.release.is_empty() { log.content.clone() } else { log.release.clone() });
        if label.is_none_or(|label| {
            log.release == label || (label.len() >= SHORTEST_FINGERPRINT && log.content.starts_with(label))
        }) {
            heap.add(&log);
            recordings.note(&log);
        }
    }));
    output::report(&warnings);
    if let Some(label) = label {
        if heap.games().is_empty() && !labels.is_empty() {
            return Err(Diagnostic::unknown("version", label, &labels).into());
        }
        recordings.0.retain(|_, recording| recording.player.is_some() || recording.label.as_deref() == Some(label));
    }
    present(setting, &heap, recordings, files)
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
    present(setting, &heap, Recordings::default(), &files)
}
