//! The files that a new project starts with: those in `any`, and those in its game's folder.

use include_dir::{Dir, DirEntry, include_dir};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/engine/templates");
const SHARED: &str = "any";

pub fn template_games() -> impl Iterator<Item = &'static str> {
    TEMPLATES.dirs().filter_map(|folder| folder.path().to_str()).filter(|&name| name != SHARED)
}

/// A name is stored with `dot.` for a leading dot, since packaging leaves hidden files out.
pub fn template_files(game: &str) -> impl Iterator<Item = (String, &'static str)> {
    let mut waiting: Vec<&DirEntry> = [SHARED, game].iter().filter_map(|top| TEMPLATES.get_entry(top)).collect();
    let mut files = Vec::new();
    while let Some(entry) = waiting.pop() {
        waiting.extend(entry.children());
        let Some(text) = entry.as_file().and_then(|file| file.contents_utf8()) else { continue };
        let parts = entry.path().iter().skip(1).map(|part| part.to_string_lossy().replace("dot.", "."));
        files.push((parts.collect::<Vec<_>>().join("/"), text));
    }
    files.into_iter()
}
