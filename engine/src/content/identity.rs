//! Tells one content of a game from another.

use super::games::files_of;
use crate::rng::{combine, hash_text};
use crate::source::Sources;
use std::collections::{BTreeMap, BTreeSet};

/// A hash of each file that the game may load, by path. The names of folders and packs have no say.
fn file_hashes<'a>(sources: &'a Sources, game: &str) -> BTreeMap<&'a str, u64> {
    let mut hashes = BTreeMap::new();
    for file in files_of(sources, game) {
        let hash = hashes.entry(file.path.as_str()).or_insert(0);
        *hash = combine(*hash, hash_text(file.text.as_deref().unwrap_or_default()));
    }
    hashes
}

pub fn fingerprint(sources: &Sources, game: &str) -> String {
    let files = file_hashes(sources, game).into_iter().map(|(path, hash)| combine(hash_text(path), hash));
    let order = files_of(sources, game).filter(|file| file.layer > 0).map(|file| hash_text(&file.path));
    format!("{:016x}", files.chain(order).fold(hash_text(game), combine))
}

/// The paths of the game's files that differ.
pub fn changed_files(old: &Sources, new: &Sources, game: &str) -> Vec<String> {
    let (old, new) = (file_hashes(old, game), file_hashes(new, game));
    let changed: BTreeSet<&&str> =
        old.keys().chain(new.keys()).filter(|path| old.get(*path) != new.get(*path)).collect();
    changed.into_iter().map(|path| path.to_string()).collect()
}
