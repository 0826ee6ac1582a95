//! `--watch`: runs a command again after each save.

use super::{Done, Setting, output};
use crate::source::Watcher;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// `also` names what to watch beside the content. A watch ends only with Ctrl-C, or when nobody reads it.
pub fn repeat_if(watch: bool, setting: &Setting, also: &[PathBuf], mut run: impl FnMut() -> Done) -> Done {
    if !watch {
        return run();
    }
    let mut watcher = Watcher::start(&setting.locations, also);
    loop {
        if std::io::stdout().is_terminal() && !setting.json {
            output::say(CLEAR_SCREEN);
        }
        if let Err(failure) = run() {
            failure.report();
        }
        if output::is_closed() {
            return Ok(());
        }
        output::warn("Watching for saves. Ctrl-C stops.");
        while !watcher.wait(Duration::from_secs(60)) {}
    }
}
