//! Reads logs of runs.

use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::play::RunLog;
use crate::source::{MEGABYTE, is_file_type, read_loosely};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const LOG_LIMIT: u64 = 1_024 * MEGABYTE;

pub fn is_log(path: &Path) -> bool {
    is_file_type(path, "jsonl")
}

/// Hands each line of a log to `take`, with its place.
pub(super) fn each_line(path: &Path, mut take: impl FnMut(Origin, Checked<RunLog>)) -> Checked<()> {
    let name: std::sync::Arc<str> = path.display().to_string().into();
    let text = read_loosely(path, LOG_LIMIT)?;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        take(Origin::new(name.clone(), number), RunLog::parse(line));
    }
    Ok(())
}

pub(super) fn files_in(path: &Path, skipped: &mut Vec<Diagnostic>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            // A Mac leaves such a file beside each one that it packs.
            Ok(entry) if entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b"._") => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => skipped.push(Diagnostic::warning(error.to_string())),
        }
    }
    files
}

pub(super) fn as_warning(problem: Diagnostic, left_out: &str) -> Diagnostic {
    Diagnostic {
        message: format!("{}; {left_out} left out", problem.message),
        severity: crate::diagnostic::Severity::Warning,
        ..problem
    }
}

/// Hands each run of some files and folders to `take`, once. Returns a warning for each file with something else in it.
pub fn read_logs(paths: &[PathBuf], mut take: impl FnMut(RunLog)) -> Vec<Diagnostic> {
    let (mut skipped, mut seen) = (Vec::new(), BTreeSet::new());
    for file in paths.iter().flat_map(|path| files_in(path, &mut skipped)).collect::<Vec<_>>() {
        if is_file_type(&file, "zip") {
            let packed = Diagnostic::warning("a zip is not read, so it is left out").with_help("unpack it first");
            skipped.push(packed.at(&Origin::new(file.display().to_string(), 0)));
            continue;
        }
        if !is_log(&file) && !paths.contains(&file) {
            continue;
        }
        let (mut first, mut count) = (None, 0);
        let read = each_line(&file, |origin, log| match log {
            Ok(log) if seen.insert(log.id.clone()) => take(log),
            Ok(_) => {}
            Err(problem) => {
                first.get_or_insert(problem.at(&origin));
                count += 1;
            }
        });
        let left_out = if count > 1 { format!("{count} lines of this file are") } else { "it is".into() };
        skipped.extend(read.err().or(first).map(|problem| as_warning(problem, &left_out)));
    }
    skipped
}

/// The runs of one job of `sim`, in order, from the logs of its shards.
pub fn join_parts(paths: &[PathBuf]) -> Checked<Vec<RunLog>> {
    let mut runs = BTreeMap::new();
    let mut job = None;
    for path in paths {
        let mut lines = Vec::new();
        each_line(path, |origin, log| lines.push((origin, log)))?;
        for (origin, log) in lines {
            let log = log.map_err(|problem| problem.at(&origin))?;
            let refuse =
                |why: &str| Diagnostic::error(why).at(&origin).with_help("`moonhand stats` reads any logs together");
            let sim = log.sim.clone().ok_or_else(|| refuse("this run was not played by `sim`"))?;
            let (known, count) = job.get_or_insert((sim.job.clone(), 0));
            if *known != sim.job {
                return Err(refuse("this run was made from other content or options than the first"));
            }
            *count = sim.runs.max(*count);
            runs.insert(sim.number, log);
        }
    }
    let (_, count) = job.ok_or_else(|| Diagnostic::error("these logs hold no run"))?;
    match (0..count).find(|number| !runs.contains_key(number)) {
        Some(number) => {
            let why = format!(
                "these parts have {} of {count} runs, and the first that they lack is run {number}",
                runs.len()
            );
            Err(Diagnostic::error(why).with_help("a part is missing or was stopped, or a script error ended that run"))
        }
        None => Ok(runs.into_values().collect()),
    }
}
