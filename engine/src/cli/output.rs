//! Printing. A closed pipe is the reader's way of saying that it has seen enough, so it is no error.

use crate::diagnostic::Diagnostic;
use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// The first failure to write to standard output.
static FAILURE: OnceLock<std::io::Error> = OnceLock::new();

/// Prints a line, and returns whether anyone is still reading.
pub fn say(text: impl Display) -> bool {
    if let Err(error) = writeln!(std::io::stdout(), "{text}") {
        _ = FAILURE.set(error);
    }
    !is_closed()
}

pub fn is_closed() -> bool {
    FAILURE.get().is_some()
}

/// Fails if output was lost that somebody wanted, as on a full disk.
pub fn finish() -> Result<(), Diagnostic> {
    let lost = FAILURE.get().filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe);
    lost.map_or(Ok(()), |error| Err(Diagnostic::error(format!("cannot write the output: {error}"))))
}

pub fn warn(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Such as "1 card" or "2 cards".
pub fn counted(count: usize, word: &str) -> String {
    format!("{count} {word}{}", if count == 1 { "" } else { "s" })
}

pub fn json(value: &impl serde::Serialize) {
    say(serde_json::to_string_pretty(value).unwrap_or_default());
}

pub fn report(problems: &[Diagnostic]) {
    for problem in problems {
        warn(format_args!("{problem}\n"));
    }
}

/// A file that cannot be written is better found before the work than after it.
pub fn check_folder_of(out: &Path) -> Result<(), Diagnostic> {
    match out.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => {
            Err(Diagnostic::error(format!("cannot write {}: there is no folder {}", out.display(), folder.display())))
        }
        None => Ok(()),
    }
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Diagnostic> {
    crate::source::write_atomic(path, text.as_bytes())?;
    warn(format_args!("Wrote {}", path.display()));
    Ok(())
}

/// Logs that the simple agent has taken over.
pub fn fallback(cause: &Diagnostic) {
    tracing::warn!("{}", crate::ai::Agent::warning(cause).summary());
}

/// A bar that shows on standard error, if that is a terminal.
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{msg}{wide_bar} {human_pos}/{human_len}, {eta} left");
    indicatif::ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// Prints rows, with each column padded to its widest entry.
pub fn table(rows: &[Vec<String>]) {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|entry| entry.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    for row in rows {
        say(row.iter().zip(&widths).map(|(entry, &width)| format!("{entry:width$}  ")).collect::<String>().trim_end());
    }
}

pub fn start_logging(verbose: u8) {
    let level = [Level::WARN, Level::INFO, Level::DEBUG][usize::from(verbose.min(2))];
    let filter =
        Targets::new().with_target("moonhand", level).with_target("print", level).with_default(LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .without_time()
        .with_target(false)
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
}
