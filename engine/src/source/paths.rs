//! The names of content files, and of the folders that hold them.

/// The folders of a root or a pack.
pub const FOLDERS: [&str; 4] = ["art", "cards", "decks", "scripts"];
pub const MANIFEST: &str = "moonhand.ron";

/// Ignores case.
pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension.trim_start_matches('.')))
}
