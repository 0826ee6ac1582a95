//! `moonhand balance`, and `moonhand merge` of its parts.

mod charts;
mod measuring;
mod options;
mod page;
mod sheet;
mod tables;
mod terminal;
mod watching;

pub use options::Options;

use super::report::Files;
use super::{Done, Failure, Setting, output};
use crate::lab::Shard;
use crate::lab::balance::{Experiment, Ledger, Store};
use crate::source::{MEGABYTE, read_loosely};
use measuring::{present, with_crew};
use std::path::PathBuf;

const PART_LIMIT: u64 = 2_048 * MEGABYTE;

fn write_part(setting: &Setting, ledger: &Ledger, files: &Files) -> Done {
    let (part, shard) = (serde_json::to_string(ledger).unwrap_or_default(), ledger.shard);
    if files.out.is_empty() && setting.json {
        output::say(part);
        return Ok(());
    }
    let usual = [PathBuf::from(format!("{}-part-{}-of-{}.json", setting.game, shard.index, shard.count))];
    let paths = if files.out.is_empty() { &usual[..] } else { &files.out };
    paths.iter().try_for_each(|path| output::write_file(path, &part)).map_err(|problem| Failure::Content(vec![problem]))
}

pub fn run(setting: &Setting, options: Options) -> Done {
    match options.shard {
        Some(_) => options.files.out.iter().try_for_each(|path| output::check_folder_of(path))?,
        None => options.files.check()?,
    }
    let request = options.request(setting)?;
    if options.watch {
        return watching::watch(setting, &options, &request);
    }
    with_crew(&options, &mut || false, |crew| {
        let Some(experiment) = Experiment::new(&setting.sources(), &request, crew)? else { return Ok(()) };
        let ledger = experiment.run(options.shard.unwrap_or(Shard::WHOLE), crew)?;
        match options.shard {
            Some(_) => write_part(setting, &ledger, &options.files),
            None => present(setting, &ledger, Vec::new(), &crew.store, &options.files),
        }
    })
}

pub fn merge(setting: &Setting, paths: &[PathBuf], files: &Files) -> Done {
    files.check()?;
    let read = |path: &PathBuf| {
        let name = path.display().to_string();
        read_loosely(path, PART_LIMIT).and_then(|text| Ledger::parse(&name, &text)).map(|part| (name, part))
    };
    let whole = paths.iter().map(read).collect::<Result<_, _>>().and_then(Ledger::merge);
    present(setting, &whole.map_err(|problem| Failure::Content(vec![problem]))?, Vec::new(), &Store::usual(), files)
}
