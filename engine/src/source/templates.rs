//! The files that a new project starts with: those in `any`, and those in its game's folder.

use std::collections::BTreeSet;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));
const SHARED: &str = "any";
/// The template of a game of the designer's own. In its paths, `GAME` stands for that game's id.
pub const ORIGINAL: &str = "original";

pub fn template_games() -> impl Iterator<Item = &'static str> {
    let folders: BTreeSet<&str> = FILES.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
    folders.into_iter().filter(|&name| name != SHARED && name != ORIGINAL)
}

/// A name is stored with `dot.` for a leading dot, since packaging leaves hidden files out.
pub fn template_files(game: &str) -> impl Iterator<Item = (String, &'static str)> {
    FILES.iter().filter_map(move |(path, bytes)| {
        let (_, path) = path.split_once('/').filter(|(folder, _)| [SHARED, game].contains(folder))?;
        Some((path.replace("dot.", "."), str::from_utf8(bytes).ok()?))
    })
}
