//! Which games some files hold, and which files are whose.

use crate::diagnostic::Diagnostic;
use crate::source::{SourceFile, Sources};
use std::collections::BTreeSet;

fn folder_under<'a>(path: &'a str, top: &str) -> Option<&'a str> {
    path.strip_prefix(top)?.strip_prefix('/')?.split_once('/').map(|(folder, _)| folder)
}

/// A game is a folder of `scripts/` in which a file calls `game`.
pub fn game_ids(sources: &Sources) -> BTreeSet<String> {
    let calls_game = |line: &str| {
        line.trim_start().strip_prefix("game").is_some_and(|rest| rest.trim_start().starts_with(['{', '(']))
    };
    let defining = sources.files().iter().filter(|file| {
        file.extension_is("lua")
            && (file.stem() == "game" || file.text.as_ref().is_ok_and(|text| text.lines().any(calls_game)))
    });
    defining
        .filter_map(|file| folder_under(&file.path, "scripts"))
        .filter(|&folder| folder != "ai")
        .map(str::to_string)
        .collect()
}

/// Every file but those in the folders of other games.
pub fn files_of<'a>(sources: &'a Sources, game: &str) -> impl Iterator<Item = &'a SourceFile> + use<'a> {
    let mut others = game_ids(sources);
    others.remove(game);
    sources.files().iter().filter(move |file| {
        let inner = file.path.strip_prefix("scripts/ai/").or(file.path.split_once('/').map(|(_, rest)| rest));
        !inner.and_then(|inner| inner.split_once('/')).is_some_and(|(folder, _)| others.contains(folder))
    })
}

/// Files that no game will load, and folders that could not be entered and belong to no one game.
pub fn strays(sources: &Sources, games: &BTreeSet<String>) -> Vec<Diagnostic> {
    let stray = |file: &SourceFile| {
        let is_folder = !file.extension_is("lua") && !file.extension_is("ron");
        let is_loaded = file.path.starts_with("scripts/")
            || ["cards", "decks"].iter().any(|top| folder_under(&file.path, top).is_some());
        if let Some(refusal) = file.text.as_ref().err().filter(|_| is_folder && !is_loaded) {
            return Some(refusal.clone());
        }
        let top = ["cards", "decks"].into_iter().find(|top| file.path.starts_with(&format!("{top}/")))?;
        let (home, extension) = if file.extension_is("lua") { ("cards", "lua") } else { ("decks", "ron") };
        if top == home && folder_under(&file.path, top).is_some_and(|game| games.contains(game)) {
            return None;
        }
        let places: Vec<String> = games.iter().map(|game| format!("{home}/{game}/")).collect();
        let problem =
            Diagnostic::warning("no game loads this file").at(&crate::diagnostic::Origin::new(file.name.clone(), 1));
        Some(problem.with_help(format!("a .{extension} file belongs under {}", places.join(" or "))))
    };
    sources.files().iter().filter_map(stray).collect()
}
