//! `moonhand numbers`.

use super::{Done, Failure, Setting, output};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::lab::numbers::{Book, Import, write_sheet};
use crate::source::{MEGABYTE, is_file_type, read_loosely};
use serde_json::json;
use std::path::{Path, PathBuf};

const SHEET_LIMIT: u64 = 16 * MEGABYTE;

#[derive(clap::Args)]
pub struct Options {
    /// Write the sheet to this file [default: standard output]
    #[arg(long, value_name = "FILE.csv", conflicts_with = "import")]
    out: Option<PathBuf>,
    /// Write the numbers that this sheet changes back into the Lua and RON
    #[arg(long, value_name = "FILE.csv")]
    import: Option<PathBuf>,
    /// Show what the import would change, and change nothing
    #[arg(long, requires = "import")]
    dry_run: bool,
}

fn export(setting: &Setting, game: &Game, out: Option<&Path>) -> Done {
    let book = Book::of(game);
    let (sheet, rows) = write_sheet(&book);
    match out {
        Some(path) if !is_file_type(path, "csv") => {
            return Err(Diagnostic::error(format!("--out {}: the name must end in .csv", path.display())).into());
        }
        Some(path) => {
            output::check_folder_of(path)?;
            output::write_file(path, &sheet).map_err(|problem| Failure::Content(vec![problem]))?;
        }
        None if !setting.json => _ = output::say(sheet.trim_end()),
        None => {}
    }
    if setting.json {
        let all = book.entries.iter().flat_map(|entry| entry.tunable().map(move |number| (entry, number)));
        let numbers = all.map(|(entry, number)| {
            let value = crate::lab::numbers::Value(number.literal.value);
            json!({ "sort": entry.sort, "id": entry.id, "number": number.name, "value": value, "file": &*number.file })
        });
        output::json(&json!({ "rows": rows, "numbers": numbers.collect::<Vec<_>>() }));
    }
    Ok(())
}

fn import(setting: &Setting, game: &Game, path: &Path, is_dry: bool) -> Done {
    super::scenarios::existing(path)?;
    let text = read_loosely(path, SHEET_LIMIT)?;
    let import =
        Import::plan(game, &setting.locations, &path.display().to_string(), &text).map_err(Failure::Content)?;
    output::report(&import.warnings);
    if !is_dry {
        import.apply().map_err(|problem| Failure::Content(vec![problem]))?;
    }
    if setting.json {
        output::json(&json!({ "changes": import.changes, "dry_run": is_dry }));
        return Ok(());
    }
    let mut rows = vec![["SORT", "ID", "NUMBER", "FROM", "TO", "FILE"].map(String::from).to_vec()];
    for change in import.changes.iter().cloned() {
        let (from, to) = (change.from.to_string(), change.to.to_string());
        rows.push(vec![change.sort.into(), change.id, change.number, from, to, change.file]);
    }
    if import.changes.is_empty() {
        output::say("The sheet changes no number.");
    } else {
        output::table(&rows);
        output::say(if is_dry {
            "\nThis was a dry run, so no file has changed."
        } else {
            "\nThe files have been changed."
        });
    }
    Ok(())
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let game = setting.load()?;
    match &options.import {
        Some(path) => import(setting, &game, path, options.dry_run),
        None => export(setting, &game, options.out.as_deref()),
    }
}
