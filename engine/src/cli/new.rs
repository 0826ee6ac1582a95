//! `moonhand new`.

use super::{Done, Failure, Setting, output};
use crate::diagnostic::Diagnostic;
use crate::source::{embedded_files, template_files, template_games, write_atomic};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make. It may exist, if none of the project's files is in it.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Copy out the whole game to edit, in place of a project on top of it
    #[arg(long)]
    full: bool,
}

const STUBS: &str = "scripts/types/";
const LIBRARIES: [&str; 5] = ["actions.", "targets.", "amounts.", "conditions.", "areas."];

/// Whether a bundled file is shared, or the game's own.
fn belongs_to(game: &str, path: &str) -> bool {
    let inner = path.strip_prefix("scripts/ai/").or(path.split_once('/').map(|(_, rest)| rest)).unwrap_or(path);
    inner.split_once('/').is_none_or(|(folder, _)| folder == game)
}

/// What the bundled scripts add to `actions`, `targets` and their like, with its comments and without its code.
fn library_stubs(game: &str) -> String {
    let mut stubs = String::from("---@meta\n---@diagnostic disable\n-- What the game's own scripts define.\n");
    for (_, bytes) in embedded_files().filter(|(path, _)| path.starts_with("scripts/") && belongs_to(game, path)) {
        let mut comment = String::new();
        for line in String::from_utf8_lossy(bytes).lines() {
            if let Some(stub) = stub_of(line) {
                stubs += &format!("\n{comment}{stub}\n");
            }
            if line.starts_with("---") {
                comment += &format!("{line}\n");
            } else {
                comment.clear();
            }
        }
    }
    stubs
}

/// The line with an empty body, if it begins a definition that a project can use.
fn stub_of(line: &str) -> Option<String> {
    if line.starts_with("function ai.") {
        return line.split_once(')').map(|(head, _)| format!("{head}) end"));
    }
    if !LIBRARIES.iter().any(|library| line.starts_with(library)) {
        return None;
    }
    Some(line.split_once(" {").map_or(line.to_string(), |(head, _)| format!("{head} {{}}")))
}

fn project_files(game: &str, name: &str, full: bool) -> Vec<(String, Vec<u8>)> {
    let filled = |(path, text): (String, &str)| {
        let name = if path.ends_with(".ron") { serde_json::json!(name).to_string() } else { name.into() };
        (path, text.replace("{game}", game).replace("{name}", &name).into_bytes())
    };
    // Without a manifest the folder is a root, and not a pack.
    let templates = template_files(game).filter(|(path, _)| !full || path != "moonhand.ron").map(filled);
    let bundled = embedded_files().filter(|(path, _)| path.starts_with(STUBS) || (full && belongs_to(game, path)));
    let library = (!full).then(|| (format!("{STUBS}library.lua"), library_stubs(game).into_bytes()));
    templates.chain(bundled.map(|(path, bytes)| (path.to_string(), bytes.to_vec()))).chain(library).collect()
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::error(format!("cannot make the folder {}: {error}", folder.display())))?;
    write_atomic(path, bytes)
}

pub fn run(setting: &Setting, Options { folder, full }: Options) -> Done {
    let game = setting.game.as_str();
    if template_games().all(|bundled| bundled != game) {
        return Err(Diagnostic::unknown("bundled game", game, template_games()).into());
    }
    let whole = std::path::absolute(&folder).unwrap_or(folder.clone());
    let files = project_files(game, &whole.file_name().unwrap_or("cards".as_ref()).to_string_lossy(), full);
    if let Some(taken) = files.iter().map(|(path, _)| folder.join(path)).find(|path| path.symlink_metadata().is_ok()) {
        let problem = Diagnostic::error(format!("{} exists already, so nothing was written", taken.display()));
        return Err(Failure::Content(vec![problem.with_help("name a new folder")]));
    }
    for (path, bytes) in &files {
        write(&folder.join(path), bytes).map_err(|problem| Failure::Content(vec![problem]))?;
    }
    let paths: Vec<&String> = files.iter().map(|(path, _)| path).collect();
    if setting.json {
        output::json(&serde_json::json!({ "folder": folder.to_string_lossy(), "game": game, "files": paths }));
        return Ok(());
    }
    let card = paths.iter().find(|path| path.starts_with("cards/")).map_or("a card", |path| path.as_str());
    let made = if full { "a copy of" } else { "a project on top of" };
    let shown = folder.display().to_string();
    let quoted = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
    output::say(format_args!("Made {shown}, {made} {game}. Next:\n\n  cd {quoted}\n  moonhand\n"));
    output::say(format_args!("Then edit {card} and save, with the fight open."));
    Ok(())
}
