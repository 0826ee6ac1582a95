//! Plays fights under a progress bar, and presents their report.

use super::options::Options;
use super::{page, sheet, terminal};
use crate::cli::report::{self, Files};
use crate::cli::{Done, Failure, Setting, output};
use crate::lab::balance::report::{EditVerdict, as_peers};
use crate::lab::balance::{Crew, Ledger, Progress, Report, Store, quoted};

impl report::Report for Report {
    fn print(&self) {
        terminal::print(self)
    }

    fn page(&self) -> String {
        page::print(self)
    }

    fn sheet(&self) -> String {
        sheet::print(self)
    }
}

/// The crew stops once the content `is_outdated`.
pub fn with_crew<T>(options: &Options, is_outdated: &mut dyn FnMut() -> bool, work: impl FnOnce(&mut Crew) -> T) -> T {
    let (mut bar, mut shown) = (None::<indicatif::ProgressBar>, None);
    let mut watch = |_: &Ledger, Progress { stage, done, total, cached }: Progress| {
        if shown.replace((stage, total)) != Some((stage, total)) {
            if cached > 0 && stage.is_none() {
                output::warn(format_args!("{cached} fights are in the cache, and {total} are left to play."));
            }
            let title = stage.map(|stage| format!("{stage} ")).unwrap_or_default();
            bar = Some(output::progress_bar(total).with_message(title));
        }
        bar.take_if(|_| done == total).inspect(indicatif::ProgressBar::finish_and_clear);
        bar.iter().for_each(|bar| bar.set_position(done));
        !is_outdated()
    };
    let store = if options.no_cache { Store::default() } else { Store::usual() };
    work(&mut Crew::new(options.threads.count(), store, &mut watch))
}

pub fn present(setting: &Setting, ledger: &Ledger, edits: Vec<EditVerdict>, store: &Store, files: &Files) -> Done {
    let named =
        setting.content_options.iter().map(|(name, folder)| format!(" {name} {}", quoted(&folder.to_string_lossy())));
    let report = Report { edits, ..Report::new(ledger, &store.peers(&ledger.brief.game), &named.collect::<String>()) };
    if ledger.brief.is_full {
        store.keep_peers(&report.game, &as_peers(report.all_worths()));
    }
    files.present(&report, setting.json)?;
    if report.failed == 0 {
        return Ok(());
    }
    output::warn(format_args!(
        "A script error ended {} of the fights. They are left out of the figures.",
        report.failed
    ));
    Err(Failure::Content(Vec::new()))
}
