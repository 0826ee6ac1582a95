//! Every content file, as it was at one moment.

use super::disk::{MEGABYTE, file_error, read_bytes};
use super::embedded::embedded_files;
use super::locations::Locations;
use super::paths::{Asset, FOLDERS, has_extension};
use super::walk::{Listing, is_ignored};
use super::{encoding, picture};
use crate::diagnostic::Diagnostic;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

pub const CONTENT_LIMIT: u64 = 4 * MEGABYTE;
const ASSET_LIMIT: u64 = 32 * MEGABYTE;
const LAYER_LIMIT: u64 = 256 * MEGABYTE;

/// A Lua or RON file. A folder that could not be entered is listed too, with the reason as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// 0 is the root, and packs follow.
    pub layer: usize,
    /// From the top of its layer, with `/`.
    pub path: String,
    /// What messages call it.
    pub name: Arc<str>,
    pub text: Result<Arc<str>, Diagnostic>,
}

impl SourceFile {
    /// Ignores case.
    pub fn extension_is(&self, extension: &str) -> bool {
        has_extension(&self.path, extension)
    }

    pub fn stem(&self) -> &str {
        let name = self.path.rsplit_once('/').map_or(self.path.as_str(), |(_, name)| name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

#[derive(Clone, Debug)]
struct AssetFile {
    layer: usize,
    path: String,
    name: Arc<str>,
    bytes: Bytes,
}

type Bytes = Result<Arc<[u8]>, Diagnostic>;

/// The files of a root and its packs. Later edits on disk do not reach it.
#[derive(Clone, Debug)]
pub struct Sources {
    files: Vec<SourceFile>,
    assets: Vec<AssetFile>,
    /// What stands before the paths of each layer's files, in their names.
    prefixes: Vec<String>,
    has_built_in_root: bool,
    project_layer: usize,
}

impl Sources {
    pub fn empty() -> Sources {
        Sources {
            files: Vec::new(),
            assets: Vec::new(),
            prefixes: Vec::new(),
            has_built_in_root: false,
            project_layer: 1,
        }
    }

    /// Never fails: a file that cannot be read has the reason as its text.
    pub fn read(locations: &Locations) -> Sources {
        let mut sources = Sources { has_built_in_root: locations.root.is_none(), ..Sources::empty() };
        match &locations.root {
            Some(root) => sources.add_folder("", root),
            None => sources.add_memory("", embedded_files()),
        }
        for (index, pack) in locations.packs.iter().enumerate() {
            let is_project = locations.project_folder() == Some(pack);
            if is_project {
                sources.project_layer = index + 1;
            }
            sources.add_folder(&if is_project { String::new() } else { pack.display().to_string() }, pack);
        }
        sources
    }

    /// Lays a pack of `(path, text)` on top.
    pub fn with_pack(mut self, name: &str, files: &[(&str, &str)]) -> Sources {
        self.add_memory(name, files.iter().map(|&(path, text)| (path, text.as_bytes())));
        self
    }

    /// With other text in the topmost file that messages call `name`.
    pub fn with_text(&self, name: &str, text: &str) -> Sources {
        let mut changed = self.clone();
        if let Some(file) = changed.files.iter_mut().rfind(|file| &*file.name == name) {
            file.text = Ok(text.into());
        }
        changed
    }

    /// Adds a file to a layer, or replaces the one that is there.
    pub fn put(&mut self, layer: usize, path: &str, text: &str) {
        self.files.retain(|file| file.layer != layer || file.path != path);
        let name = name_in(&self.prefixes[layer], path);
        self.files.push(SourceFile { layer, path: path.into(), name, text: Ok(text.into()) });
        self.sort();
    }

    /// By layer. Within a folder, its files by name come before its subfolders.
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn layers(&self) -> usize {
        self.prefixes.len()
    }

    /// That of the project, or else of the first pack.
    pub fn project_layer(&self) -> usize {
        self.project_layer
    }

    /// The layer, path and bytes of each picture, sound and font that could be read.
    pub fn assets(&self) -> impl Iterator<Item = (usize, &str, &[u8])> {
        self.assets.iter().filter_map(|file| Some((file.layer, file.path.as_str(), file.bytes.as_deref().ok()?)))
    }

    /// Whether the file that messages call `name` is the program's own, under packs that may be at fault instead.
    pub fn is_built_in(&self, name: &str) -> bool {
        let topmost = self.files.iter().rfind(|file| &*file.name == name);
        self.has_built_in_root && self.layers() > 1 && topmost.is_some_and(|file| file.layer == 0)
    }

    /// Whether a game is just as the program brings it, though there are packs: they are about other games.
    pub fn leaves_alone(&self, game: &str) -> bool {
        let is_of_another_game = |file: &SourceFile| {
            let path = file.path.strip_prefix("scripts/ai/").or(file.path.split_once('/').map(|(_, rest)| rest));
            let owner = path.and_then(|path| path.split_once('/')).map(|(folder, _)| folder);
            let is_game =
                |folder: &str| self.files.iter().any(|other| other.path.starts_with(&format!("scripts/{folder}/")));
            file.text.is_ok() && owner.is_some_and(|folder| folder != game && is_game(folder))
        };
        let mut of_packs = self.files.iter().filter(|file| file.layer > 0).peekable();
        self.has_built_in_root && of_packs.peek().is_some() && of_packs.all(is_of_another_game)
    }

    /// The text of the topmost file that messages call `name`.
    pub fn text_of(&self, name: &str) -> Option<&str> {
        self.files.iter().rfind(|file| &*file.name == name)?.text.as_deref().ok()
    }

    /// The picture at `path` in that layer, or else in the nearest below it.
    pub fn art(&self, layer: usize, path: &str) -> Result<Arc<[u8]>, Diagnostic> {
        self.asset(Asset::Picture, layer, path, picture::checked)
    }

    /// As `art`, for any sort of file. `check` says why its bytes cannot be used.
    pub fn asset(
        &self,
        sort: Asset,
        layer: usize,
        path: &str,
        check: impl Fn(Arc<[u8]>) -> Result<Arc<[u8]>, String>,
    ) -> Result<Arc<[u8]>, Diagnostic> {
        let (word, usual) = sort.words();
        let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        if path.starts_with(['/', '\\']) || path.contains(':') || parts.contains(&"..") {
            let problem = Diagnostic::error(format!("{word} \"{path}\" is outside the pack")).about(path);
            return Err(problem.with_help(format!("give its path from the top of the pack; {usual}")));
        }
        let wanted = parts.join("/");
        let reachable = || self.assets.iter().filter(|file| file.layer <= layer && Asset::of(&file.path) == Some(sort));
        let Some(file) = reachable().rfind(|file| file.path == wanted) else {
            let mut problem = Diagnostic::unknown(word, path, reachable().map(|file| &file.path));
            // Another file's name is no help with one of a format that cannot be read.
            problem.help =
                problem.help.filter(|_| Asset::of(path) == Some(sort) || !path.contains('.')).or(Some(usual.into()));
            return Err(problem);
        };
        // It has no place of its own, so that the caller can point at the definition that asks for it.
        let bytes = file.bytes.clone().map_err(|problem| problem.message).and_then(check);
        bytes.map_err(|cause| Diagnostic::error(format!("{word} \"{path}\": {cause}")).about(path))
    }

    /// The names of the files that were added, removed or edited.
    pub fn changed_from(&self, old: &Sources) -> Vec<Arc<str>> {
        let new = self.contents();
        let old = old.contents();
        let changed = new.keys().chain(old.keys()).filter(|key| new.get(key) != old.get(key));
        let names: BTreeSet<Arc<str>> = changed.map(|&(_, name)| name.clone()).collect();
        names.into_iter().collect()
    }

    fn contents(&self) -> BTreeMap<(usize, &Arc<str>), Content<'_>> {
        let texts = self.files.iter().map(|file| ((file.layer, &file.name), file.text.as_deref().map(str::as_bytes)));
        texts.chain(self.assets.iter().map(|file| ((file.layer, &file.name), file.bytes.as_deref()))).collect()
    }

    fn add_memory<'a>(&mut self, prefix: &str, files: impl Iterator<Item = (&'a str, &'a [u8])>) {
        for (path, bytes) in files.filter(|(path, _)| is_content(path)) {
            self.add_file(path.to_string(), name_in(prefix, path), Ok(bytes.into()));
        }
        self.finish_layer(prefix);
    }

    fn add_folder(&mut self, prefix: &str, folder: &Path) {
        let listing = list_layer(folder);
        let mut total = 0;
        for file in &listing.files {
            let path = path_in(folder, file);
            let name = name_in(prefix, &path);
            let bytes = if total < LAYER_LIMIT {
                read_bytes(&name, file, if Asset::of(&path).is_some() { ASSET_LIMIT } else { CONTENT_LIMIT })
            } else {
                Err(file_error(&name, format!("its pack is too large: the limit is {} MB", LAYER_LIMIT / MEGABYTE)))
            };
            total += bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
            self.add_file(path, name, bytes.map(Arc::from));
        }
        for (file, why) in listing.refused {
            let path = path_in(folder, &file);
            let name = name_in(prefix, &path);
            if !is_stub(&path) {
                self.add_file(path, name.clone(), Err(file_error(&name, why)));
            }
        }
        self.finish_layer(prefix);
    }

    fn add_file(&mut self, path: String, name: Arc<str>, bytes: Bytes) {
        let layer = self.layers();
        if Asset::of(&path).is_some() {
            self.assets.push(AssetFile { layer, path, name, bytes });
        } else {
            let text = bytes.and_then(|bytes| encoding::decode(&name, &bytes)).map(Arc::from);
            self.files.push(SourceFile { layer, path, name, text });
        }
    }

    fn finish_layer(&mut self, prefix: &str) {
        self.prefixes.push(prefix.into());
        self.sort();
    }

    fn sort(&mut self) {
        self.files.sort_by_cached_key(|file| {
            let (folder, name) = file.path.rsplit_once('/').unwrap_or(("", &file.path));
            (file.layer, folder.split('/').map(str::to_string).collect::<Vec<_>>(), name.to_string())
        });
        self.assets.sort_by(|a, b| (a.layer, &a.path).cmp(&(b.layer, &b.path)));
    }
}

type Content<'a> = Result<&'a [u8], &'a Diagnostic>;

/// The content of one root or pack on disk.
pub fn list_layer(folder: &Path) -> Listing {
    let mut listing = Listing::default();
    let layer = folder.canonicalize().unwrap_or_else(|_| folder.to_path_buf());
    for top in FOLDERS {
        listing.add(&folder.join(top), &layer, |file| is_content(&path_in(folder, file)));
    }
    listing.files.sort();
    listing
}

fn is_content(path: &str) -> bool {
    let Some((top, _)) = path.split_once('/') else { return false };
    let is_text =
        ["cards", "decks", "scripts"].contains(&top) && (has_extension(path, "lua") || has_extension(path, "ron"));
    let is_hidden = is_stub(path) || path.split('/').any(is_ignored);
    FOLDERS.contains(&top) && !is_hidden && (is_text || Asset::of(path).is_some())
}

fn is_stub(path: &str) -> bool {
    Path::new(path).starts_with("scripts/types")
}

fn path_in(layer: &Path, file: &Path) -> String {
    let parts: Vec<_> = file.strip_prefix(layer).unwrap_or(file).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

fn name_in(prefix: &str, path: &str) -> Arc<str> {
    match prefix {
        "" => path.into(),
        _ => format!("{}/{path}", prefix.trim_end_matches(std::path::is_separator)).into(),
    }
}

#[cfg(test)]
#[path = "snapshot_tests.rs"]
mod tests;
