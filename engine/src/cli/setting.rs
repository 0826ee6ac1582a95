//! The content and the game that a command works on.

use super::failure::Failure;
use super::options::Common;
use super::output;
use crate::content::{Game, game_ids};
use crate::diagnostic::Diagnostic;
use crate::model::typed_id;
use crate::play::{Release, RunFolders, Session};
use crate::source::{Export, Locations, Sources, Watcher, data_folder};
use std::path::PathBuf;
use std::sync::Arc;

/// The content that the arguments name.
pub struct Setting {
    pub locations: Locations,
    pub game: String,
    /// Whether an option or a project's manifest named the game, so that it is not just the default.
    pub names_game: bool,
    /// `--content` and each `--with`, as they were given.
    pub content_options: Vec<(&'static str, PathBuf)>,
    pub json: bool,
    /// Set when this program is an exported game.
    pub export: Option<Export>,
}

impl Setting {
    pub fn from_options(Common { content, with, game, json, .. }: Common) -> Result<Setting, Diagnostic> {
        let here = std::env::current_dir().unwrap_or_default();
        let locations = Locations::discover(content.as_deref(), &with, &here)?;
        let project_game = locations.project.as_ref().map(|project| project.game.clone());
        let game = game.as_deref().map(typed_id).or(project_game);
        let root = content.map(|root| ("--content", root));
        let packs = with.into_iter().map(|pack| ("--with", pack));
        Ok(Setting {
            content_options: root.into_iter().chain(packs).collect(),
            names_game: game.is_some(),
            game: game.unwrap_or_else(|| usual_game(&locations)),
            locations,
            json,
            export: None,
        })
    }

    pub fn of_export(export: Export, json: bool) -> Setting {
        let (locations, game) = (export.locations(), export.game.clone());
        Setting { locations, game, names_game: true, content_options: Vec::new(), json, export: Some(export) }
    }

    /// Where the window's settings go.
    pub fn data_folder(&self) -> Option<PathBuf> {
        self.export.as_ref().map_or_else(data_folder, Export::data_folder)
    }

    pub fn run_folders(&self) -> RunFolders {
        if self.export.is_some() { RunFolders::within(self.data_folder()) } else { RunFolders::of(&self.locations) }
    }

    /// Lets a session follow the files, or makes it one of an exported game.
    pub fn equip(&self, session: &mut Session, watcher: Watcher) {
        if let Some(export) = &self.export {
            session.release_as(Release {
                version: export.label.clone(),
                has_tools: export.tools,
                playtest: export.playtest_folder(),
            });
        }
        if session.has_tools() {
            session.watch(self.locations.clone(), watcher);
        }
    }

    pub fn sources(&self) -> Arc<Sources> {
        Arc::new(Sources::read(&self.locations))
    }

    pub fn load(&self) -> Result<Game, Failure> {
        let game = Game::load(&self.sources(), &self.game)?;
        output::report(&game.warnings);
        Ok(game)
    }
}

/// The game that opens when none is asked for. The engine knows no other by name.
const DEFAULT_GAME: &str = "hunt";

/// A root that lacks the default game opens the first that it has.
fn usual_game(locations: &Locations) -> String {
    let lacks_it = locations.root.as_ref().is_some_and(|root| !root.join("scripts").join(DEFAULT_GAME).is_dir());
    lacks_it.then(|| game_ids(&Sources::read(locations)).pop_first()).flatten().unwrap_or(DEFAULT_GAME.into())
}
