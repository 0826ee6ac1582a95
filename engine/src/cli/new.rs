//! `moonhand new`.

use super::{Done, Failure, Setting, output};
use crate::diagnostic::Diagnostic;
use crate::model::{snake_case, title_of};
use crate::source::{ORIGINAL, embedded_files, template_files, template_games, write_atomic};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make. It may exist, if none of the project's files is in it.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Copy out the whole game to edit, in place of a project on top of it
    #[arg(long)]
    full: bool,
    /// Make a small whole game of your own, with the id that --game gives [default: the folder's name]
    #[arg(long, conflicts_with = "full")]
    original: bool,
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

fn project_files(template: &str, game: &str, name: &str, full: bool) -> Vec<(String, Vec<u8>)> {
    let filled = |(path, text): (String, &str)| {
        let name = if path.ends_with(".ron") { serde_json::json!(name).to_string() } else { name.into() };
        let text = text.replace("{game}", game).replace("{title}", &title_of(game)).replace("{name}", &name);
        (path.replace("GAME", game), text.into_bytes())
    };
    // Without a manifest the folder is a root, and not a pack. A template's own file replaces a shared one.
    let templates = template_files(template).filter(|(path, _)| !full || path != "moonhand.ron").map(filled);
    let templates = templates.collect::<std::collections::BTreeMap<_, _>>().into_iter();
    let bundled = embedded_files().filter(|(path, _)| path.starts_with(STUBS) || (full && belongs_to(game, path)));
    let library = (!full).then(|| (format!("{STUBS}library.lua"), library_stubs(game).into_bytes()));
    templates.chain(bundled.map(|(path, bytes)| (path.to_string(), bytes.to_vec()))).chain(library).collect()
}

const LONGEST_ID: usize = 40;

fn original_id(wanted: &str) -> Result<String, Diagnostic> {
    let id = snake_case(wanted);
    let refuse = |why: &str| {
        Err(Diagnostic::error(format!("\"{wanted:.60}\" cannot be the id of a new game: {why}"))
            .with_help("give another with --game"))
    };
    if !(1..=LONGEST_ID).contains(&id.chars().count()) {
        return refuse(&format!("an id has from 1 to {LONGEST_ID} letters or digits"));
    }
    if embedded_files().any(|(path, _)| path.starts_with(&format!("scripts/{id}/"))) {
        return refuse("the built-in content has a folder of that name");
    }
    Ok(id)
}

pub fn run(setting: &Setting, Options { folder, full, original }: Options) -> Done {
    let whole = std::path::absolute(&folder).unwrap_or(folder.clone());
    let name = whole.file_name().unwrap_or("cards".as_ref()).to_string_lossy();
    let is_given =
        setting.names_game && setting.locations.project.as_ref().is_none_or(|project| project.game != setting.game);
    let game =
        &if original { original_id(if is_given { &setting.game } else { &name })? } else { setting.game.clone() };
    if !original && template_games().all(|bundled| bundled != game) {
        let mut problem = Diagnostic::unknown("bundled game", game, template_games());
        problem.help =
            Some(problem.help.map_or(String::new(), |help| help + " ") + "Add --original for a game of your own.");
        return Err(problem.into());
    }
    let files = project_files(if original { ORIGINAL } else { game }, game, &name, full);
    if let Some(taken) = files.iter().map(|(path, _)| folder.join(path)).find(|path| path.symlink_metadata().is_ok()) {
        let problem = Diagnostic::error(format!("{} exists already, so nothing was written", taken.display()));
        return Err(Failure::Content(vec![problem.with_help("name a new folder")]));
    }
    for (path, bytes) in &files {
        write_atomic(&folder.join(path), bytes).map_err(|problem| Failure::Content(vec![problem]))?;
    }
    let paths: Vec<&String> = files.iter().map(|(path, _)| path).collect();
    if setting.json {
        output::json(&serde_json::json!({ "folder": folder.to_string_lossy(), "game": game, "files": paths }));
        return Ok(());
    }
    let card = paths.iter().find(|path| path.starts_with("cards/")).map_or("a card", |path| path.as_str());
    let made = if original {
        "with the new game"
    } else if full {
        "a copy of"
    } else {
        "a project on top of"
    };
    let shown = folder.display().to_string();
    let quoted = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
    output::say(format_args!("Made {shown}, {made} {game}. Next:\n\n  cd {quoted}\n  moonhand\n"));
    output::say(format_args!("Then edit {card} and save, with the fight open."));
    Ok(())
}
