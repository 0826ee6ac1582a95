//! `moonhand balance` and `moonhand merge`.

mod charts;
mod figures;
mod page;
mod sheet;
mod terminal;

use super::{Done, Failure, Setting, Threads, output};
use crate::ai::Effort;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::lab::balance::report::as_peers;
use crate::lab::balance::{Experiment, Ledger, Report, Request, Shard, Store, changed_cards, quoted};
use crate::source::{Sources, Watcher, read_baseline};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// A card to judge; may be repeated [default: those that differ from the baseline, else all]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    card: Vec<String>,
    /// The paired fights for each card [default: as the game's suite says]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: Option<u32>,
    /// Sweep one of the card's numbers: attack, cost=0..3, attack=4..12:2 or weak=1,2,4
    #[arg(long, value_name = "NUMBER[=VALUES]", requires = "card")]
    vary: Option<String>,
    /// Compare with earlier content: a folder or a git revision
    #[arg(long, value_name = "DIR or REV")]
    baseline: Option<String>,
    /// With --baseline, also rate the cards that have not changed, as a whole run with --json does
    #[arg(long)]
    all_cards: bool,
    /// Rate the encounters, and no card but those named
    #[arg(long)]
    encounters: bool,
    /// After each save, judge the named cards, or else those that the save changed
    #[arg(long, conflicts_with = "shard")]
    watch: bool,
    /// Play only this share of the fights, and write it as a part for `merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// One seed gives one result, on any number of threads and machines
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// How hard the agent thinks: low, normal, high, max, or the nodes for each decision
    #[arg(long, value_name = "LEVEL or N", default_value_t)]
    effort: Effort,
    /// Neither read nor write the cache
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: Files,
}

#[derive(clap::Args)]
pub struct Files {
    /// Write the report, as the name's ending says: .html, .csv or .json; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

type Printer = fn(&Report) -> String;

fn printer(path: &Path) -> Result<Printer, Diagnostic> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ending.as_str() {
        "html" | "htm" => Ok(page::print),
        "csv" => Ok(sheet::print),
        "json" => Ok(|report| serde_json::to_string_pretty(report).unwrap_or_default()),
        _ => Err(Diagnostic::error(format!("--out {}: the name must end in .html, .csv or .json", path.display()))),
    }
}

impl Files {
    /// A mistake here is better found before the fights than after them.
    fn check(&self, is_part: bool) -> Result<(), Diagnostic> {
        for path in &self.out {
            if !is_part {
                printer(path)?;
            }
            output::check_folder_of(path)?;
        }
        Ok(())
    }
}

fn write(path: &Path, text: &str) -> Done {
    output::write_file(path, text).map_err(|problem| Failure::Content(vec![problem]))
}

fn present(setting: &Setting, ledger: &Ledger, store: &Store, files: &Files) -> Done {
    let named =
        setting.content_options.iter().map(|(name, folder)| format!(" {name} {}", quoted(&folder.to_string_lossy())));
    let report = Report::new(ledger, &store.peers(&ledger.brief.game), &named.collect::<String>());
    if ledger.brief.is_full {
        store.keep_peers(&report.game, &as_peers(&report.cards));
    }
    if setting.json {
        output::json(&report)
    } else {
        terminal::print(&report)
    }
    for path in &files.out {
        write(path, &printer(path)?(&report))?;
    }
    if report.failed == 0 {
        return Ok(());
    }
    output::warn(format_args!(
        "A script error ended {} of the fights. They are left out of the figures.",
        report.failed
    ));
    Err(Failure::Content(Vec::new()))
}

/// Plays the fights and presents them. Returns false if `is_outdated` cut it short.
fn measure(
    setting: &Setting,
    options: &Options,
    sources: &Arc<Sources>,
    request: &Request,
    is_outdated: &mut dyn FnMut() -> bool,
) -> Result<bool, Failure> {
    let experiment = Experiment::new(sources, request)?;
    let bar = output::progress_bar(0);
    let mut store = if options.no_cache { Store::default() } else { Store::usual() };
    let mut told = false;
    let ledger = experiment.run(
        options.shard.unwrap_or(Shard::WHOLE),
        options.threads.count(),
        &mut store,
        &mut |_, progress| {
            if !std::mem::replace(&mut told, true) && progress.cached > 0 {
                output::warn(format_args!(
                    "{} fights are in the cache, and {} are left to play.",
                    progress.cached, progress.total
                ));
            }
            bar.set_length(progress.total);
            bar.set_position(progress.done);
            !is_outdated()
        },
    );
    bar.finish_and_clear();
    let ledger = ledger?;
    if ledger.missing().next().is_some() {
        return Ok(false);
    }
    let Some(shard) = options.shard else { return present(setting, &ledger, &store, &options.files).map(|()| true) };
    let part = serde_json::to_string(&ledger).unwrap_or_default();
    match options.files.out.as_slice() {
        [] if setting.json => _ = output::say(part),
        [] => write(format!("{}-part-{}-of-{}.json", setting.game, shard.index, shard.count).as_ref(), &part)?,
        paths => {
            for path in paths {
                write(path, &part)?;
            }
        }
    }
    Ok(true)
}

fn watch(setting: &Setting, options: &Options, request: &Request) -> Done {
    let mut watcher = Watcher::start(&setting.locations, &[]);
    let mut judged = None::<Game>;
    loop {
        let sources = setting.sources();
        let mut is_outdated = false;
        let round = Game::load(&sources, &setting.game).map_err(Failure::from).and_then(|game| {
            let is_named = !request.cards.is_empty() || request.baseline.is_some() || request.encounters;
            let changed = judged.as_ref().map(|old| changed_cards(old, &game)).unwrap_or_default();
            let request = Request { cards: if is_named { request.cards.clone() } else { changed }, ..request.clone() };
            let mut has_changed = || {
                is_outdated |= watcher.changed();
                is_outdated
            };
            let is_wanted = is_named || !request.cards.is_empty();
            let result =
                if is_wanted { measure(setting, options, &sources, &request, &mut has_changed) } else { Ok(true) };
            if !matches!(result, Ok(false)) {
                judged = Some(game);
            }
            result
        });
        if let Err(failure) = round {
            failure.report();
        }
        if output::is_closed() {
            return Ok(());
        }
        if !is_outdated {
            output::warn("Save a card to have it judged. Ctrl-C stops.");
            while !watcher.wait(Duration::from_secs(60)) {}
        }
    }
}

pub fn run(setting: &Setting, options: Options) -> Done {
    options.files.check(options.shard.is_some())?;
    let request = Request {
        game: setting.game.clone(),
        cards: options.card.clone(),
        fights: options.fights.map(|fights| fights as usize),
        seed: options.seed,
        effort: options.effort,
        baseline: options
            .baseline
            .as_ref()
            .map(|named| read_baseline(&setting.locations, named))
            .transpose()?
            .map(Arc::new),
        vary: options.vary.clone(),
        encounters: options.encounters,
        // A program may count on every card being listed. A person wants the answer about the edit, and soon.
        rates_unchanged: options.all_cards || (setting.json && options.shard.is_none()),
    };
    if options.watch {
        watch(setting, &options, &request)
    } else {
        measure(setting, &options, &setting.sources(), &request, &mut || false).map(drop)
    }
}

pub fn merge(setting: &Setting, paths: &[PathBuf], files: &Files) -> Done {
    files.check(false)?;
    let read = |path: &PathBuf| {
        super::scenarios::existing(path)?;
        let name = path.display().to_string();
        let text =
            std::fs::read_to_string(path).map_err(|error| Diagnostic::error(format!("cannot read {name}: {error}")));
        let part =
            text.and_then(|text| Ledger::parse(&name, &text)).map_err(|problem| Failure::Content(vec![problem]))?;
        Ok((name, part))
    };
    let whole = Ledger::merge(paths.iter().map(read).collect::<Result<_, Failure>>()?);
    present(setting, &whole.map_err(|problem| Failure::Content(vec![problem]))?, &Store::usual(), files)
}
