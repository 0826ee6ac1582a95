//! Gathers a game, a program and their notices into something that a player can run.

use super::bundle::{Bundle, check_folder};
use crate::ai::heuristics::Heuristics;
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::source::{Export, FOLDERS, Locations, MEGABYTE, is_file_type, read_bytes};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const PROGRAM_LIMIT: u64 = 1_024 * MEGABYTE;
/// Files at the top of a pack whose names start like this go with the game.
const CREDITS: [&str; 5] = ["licen", "copying", "notice", "credits", "ofl"];
const NOTICES: [(&str, &str); 2] = [
    ("notices/moonhand/LICENSE-MIT", include_str!("../../../LICENSE-MIT")),
    ("notices/moonhand/THIRD-PARTY-NOTICES.md", include_str!("../../../THIRD-PARTY-NOTICES.md")),
];

pub struct Order<'a> {
    pub game: &'a Game,
    pub locations: &'a Locations,
    pub manifest: Export,
    pub program: &'a Path,
}

fn is_zip(out: &Path) -> bool {
    is_file_type(out, "zip")
}

/// Whether an export may be written there.
pub fn check_place(out: &Path, game: &str, locations: &Locations) -> Checked<()> {
    let whole = |path: &Path| std::path::absolute(path).unwrap_or(path.into());
    let mut content =
        locations.root.iter().chain(&locations.packs).flat_map(|layer| FOLDERS.map(|inner| layer.join(inner)));
    if let Some(folder) = content.find(|folder| whole(out).starts_with(whole(folder))) {
        let problem =
            Diagnostic::error(format!("{} lies in {}, so the game would load it", out.display(), folder.display()));
        return Err(problem.with_help("name a folder outside it"));
    }
    if is_zip(out) { Ok(()) } else { check_folder(out, game) }
}

/// Its bytes as they are shipped, and the end of its name.
fn read_program(path: &Path) -> Checked<(Vec<u8>, &'static str)> {
    let mut bytes = read_bytes(&path.display().to_string(), path, PROGRAM_LIMIT)?;
    let (extension, can_be_marked) = match bytes[..] {
        [b'M', b'Z', ..] => (".exe", true),
        [0x7f, b'E', b'L', b'F', ..] => ("", true),
        // More bytes would break the signature of a program for macOS.
        _ => ("", false),
    };
    if !bytes.windows(Export::MANIFEST.len()).any(|window| window == Export::MANIFEST.as_bytes()) {
        let problem =
            Diagnostic::error(format!("{} is not a moonhand program that can play an exported game", path.display()));
        return Err(problem.with_help("name the unpacked program of this version, for the other platform"));
    }
    if can_be_marked && !bytes.ends_with(Export::MARK) {
        bytes.extend(Export::MARK);
    }
    Ok((bytes, extension))
}

impl Order<'_> {
    /// The game's own files and the shared ones, with any of another game's that it has required.
    fn content(&self) -> BTreeMap<String, Cow<'_, [u8]>> {
        let Game { sources, vm, .. } = self.game;
        _ = Heuristics::of(self.game);
        let files = self.game.files().chain(sources.files().iter().filter(|file| vm.has_run(file)));
        let texts =
            files.filter_map(|file| Some((file.layer, file.path.as_str(), file.text.as_deref().ok()?.as_bytes())));
        texts
            .chain(sources.assets())
            .map(|(layer, path, bytes)| (format!("{}/{layer}/{path}", Export::CONTENT), bytes.into()))
            .collect()
    }

    fn credits(&self) -> Checked<Vec<(String, Vec<u8>)>> {
        let mut credits = Vec::new();
        for (layer, top) in
            (0..self.manifest.layers).filter_map(|layer| Some((layer, self.locations.folder_of(layer)?)))
        {
            for inner in std::iter::once("").chain(["art", "fonts", "sounds"]) {
                for entry in top.join(inner).read_dir().into_iter().flatten().flatten() {
                    let name = entry.file_name().to_string_lossy().into_owned();
                    if entry.file_type().is_ok_and(|sort| sort.is_file())
                        && CREDITS.iter().any(|start| name.to_lowercase().starts_with(start))
                    {
                        let path = format!("notices/{layer}/{inner}/{name}").replace("//", "/");
                        credits.push((path, read_bytes(&name, &entry.path(), 4 * MEGABYTE)?));
                    }
                }
            }
        }
        Ok(credits)
    }

    fn readme(&self, program: &str) -> String {
        let catalog = &self.game.catalog;
        let title = catalog.theme.title.as_ref().unwrap_or(&catalog.game.about.name);
        format!(
            include_str!("readme.txt"),
            title = title,
            label = self.manifest.label,
            text = catalog.game.about.text,
            program = program
        )
    }

    /// Returns the path of the program. For a zip, that is inside it.
    pub fn write(&self, out: &Path) -> Checked<PathBuf> {
        let (bytes, extension) = read_program(self.program)?;
        let is_taken = [Export::CONTENT, "notices"].contains(&self.game.id());
        let program = format!("{}{}{extension}", self.game.id(), if is_taken { "-game" } else { "" });
        let mut files = self.content();
        files.extend(NOTICES.map(|(path, text)| (path.into(), text.as_bytes().into())));
        files.extend(self.credits()?.into_iter().map(|(path, bytes)| (path, bytes.into())));
        files.insert(Export::MANIFEST.into(), serde_json::to_vec_pretty(&self.manifest).unwrap_or_default().into());
        files.insert("README.txt".into(), self.readme(&program).into_bytes().into());
        files.insert(program.clone(), bytes.into());
        let bundle = Bundle { files, program };
        if is_zip(out) {
            let top = out.file_stem().unwrap_or_default().to_string_lossy();
            return bundle.write_zip(out, &top).map(|()| Path::new(&*top).join(&bundle.program));
        }
        bundle.write_folder(out)?;
        Ok(std::path::absolute(out).unwrap_or(out.into()).join(&bundle.program))
    }
}
