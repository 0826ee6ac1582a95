//! `balance --watch`.

use super::measuring::{present, with_crew};
use super::options::Options;
use crate::cli::{Done, Failure, Setting, output};
use crate::lab::Shard;
use crate::lab::balance::{Experiment, Request, Saved};
use crate::source::{Sources, Watcher};
use std::sync::Arc;
use std::time::Duration;

/// An edit that is not clear gets so many times the usual fights.
const PATIENCE: usize = 10;

/// Judges what differs from the `old` content, or else what was named. Returns false if another save cut it short.
fn judge(
    setting: &Setting,
    options: &Options,
    request: &Request,
    old: Option<&Arc<Sources>>,
    sources: &Arc<Sources>,
    watcher: &mut Watcher,
) -> Result<bool, Failure> {
    let is_named = request.is_narrow() || request.baseline.is_some();
    let mut saved = Saved::new(old.filter(|_| !is_named), sources, &setting.game)?;
    let request = Request { things: if is_named { request.things.clone() } else { saved.things() }, ..request.clone() };
    with_crew(options, &mut || watcher.changed(), |crew| {
        saved.judge(&request, PATIENCE, crew)?;
        let mut ledger = saved.ledgers().last().cloned();
        if !crew.is_stopped() && !setting.json {
            super::tables::edits(&saved.verdicts()).print(usize::MAX);
        }
        if !saved.unseen.is_empty() {
            output::warn(format_args!("No fight shows {}. `--baseline` with `--runs` can.", saved.unseen.join(", ")));
        }
        if is_named || !request.things.is_empty() {
            ledger = Experiment::new(sources, &request, crew)?
                .map(|experiment| experiment.run(Shard::WHOLE, crew))
                .transpose()?;
        }
        if let Some(ledger) = ledger.filter(|_| !crew.is_stopped()) {
            _ = present(setting, &ledger, saved.verdicts(), &crew.store, &options.files).map_err(Failure::report);
        }
        Ok(!crew.is_stopped())
    })
}

pub fn watch(setting: &Setting, options: &Options, request: &Request) -> Done {
    let mut watcher = Watcher::start(&setting.locations, &[]);
    let mut judged = None;
    while !output::is_closed() {
        let sources = setting.sources();
        match judge(setting, options, request, judged.as_ref(), &sources, &mut watcher) {
            Ok(false) => continue,
            Ok(true) => judged = Some(sources),
            Err(failure) => _ = failure.report(),
        }
        if !output::is_closed() {
            output::warn("Save a card, or anything else, to have it judged. Ctrl-C stops.");
            while !watcher.wait(Duration::from_secs(60)) {}
        }
    }
    Ok(())
}
