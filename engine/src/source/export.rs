//! An exported game, as its program finds it: a folder `content` beside that, with a manifest and a folder for each layer.

use super::disk::{data_folder, read_text};
use super::document::Document;
use super::locations::Locations;
use crate::diagnostic::{Checked, Diagnostic};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const FORMAT_VERSION: u64 = 1;
const MOST_LAYERS: usize = 128;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export {
    version: u64,
    pub game: String,
    /// The name of the project that it was made from.
    pub project: String,
    /// What the designer calls this version.
    pub label: String,
    /// The designer's tools are on.
    pub tools: bool,
    /// How many folders of content there are. The first is the root.
    pub layers: usize,
    /// As in a project's manifest.
    pub encounter: Option<String>,
    pub deck: Option<String>,
    #[serde(skip)]
    content: PathBuf,
}

impl Export {
    pub const CONTENT: &str = "content";
    pub const MANIFEST: &str = "content/export.json";
    /// An exported program ends in these bytes, so that it can tell when its content has been left behind.
    pub const MARK: &[u8; 24] = b"moonhand-exported-game-1";

    pub fn of(game: &str) -> Export {
        Export { version: FORMAT_VERSION, game: game.into(), ..Export::default() }
    }

    /// The game that this program has been exported with, if it has.
    pub fn of_this_program() -> Checked<Option<Export>> {
        let Ok(program) = std::env::current_exe().and_then(|path| path.canonicalize()) else { return Ok(None) };
        let folder = program.parent().unwrap_or(&program);
        if folder.join(Export::MANIFEST).is_file() {
            return Export::read(folder).map(Some);
        }
        if !is_marked(&program).unwrap_or(false) {
            return Ok(None);
        }
        let problem = Diagnostic::error(format!("this game needs the folder `{}` that came with it", Export::CONTENT));
        Err(problem.with_help("unpack the whole download, and keep its files together"))
    }

    pub fn read(folder: &Path) -> Checked<Export> {
        let path = folder.join(Export::MANIFEST);
        let document = Document::parse(&path.display().to_string(), &read_text(&path)?)?;
        if let Some(version) = document.value["version"].as_u64().filter(|&version| version > FORMAT_VERSION) {
            let why = format!("this game has format version {version}, but its program reads up to {FORMAT_VERSION}");
            return Err(document.place("version", Diagnostic::error(why)));
        }
        let export: Export = document.read("")?;
        if !(1..=MOST_LAYERS).contains(&export.layers) {
            return Err(
                document.place("layers", Diagnostic::error(format!("a game has from 1 to {MOST_LAYERS} layers")))
            );
        }
        Ok(Export { content: folder.join(Export::CONTENT), ..export })
    }

    pub fn locations(&self) -> Locations {
        let mut layers = (0..self.layers).map(|layer| self.content.join(layer.to_string()));
        Locations { root: layers.next(), packs: layers.collect(), project: None }
    }

    /// Where its saves, settings and playtests go. It is the same for each version, wherever that is unpacked.
    pub fn data_folder(&self) -> Option<PathBuf> {
        let plain = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "_");
        let (game, project) = (plain(&self.game), plain(&self.project));
        let name = if project.is_empty() || project == game {
            format!("{game:.40}")
        } else {
            format!("{project:.40}-{game:.40}")
        };
        Some(data_folder()?.join("games").join(name))
    }

    pub fn playtest_folder(&self) -> Option<PathBuf> {
        Some(self.data_folder()?.join("playtest"))
    }
}

fn is_marked(program: &Path) -> std::io::Result<bool> {
    let (mut file, mut end) = (File::open(program)?, [0; Export::MARK.len()]);
    file.seek(SeekFrom::End(-(end.len() as i64)))?;
    file.read_exact(&mut end)?;
    Ok(end == *Export::MARK)
}
