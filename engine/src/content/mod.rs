//! A loaded game: its Lua definitions and its RON data, checked against each other.

mod data;

pub use data::{Point, Spared};

use crate::battle::Rules;
use crate::diagnostic::{Diagnostic, Kind};
use crate::model::Catalog;
use crate::run::RunRules;
use crate::script::{Vm, load_game};
use crate::source::{SourceFile, Sources};
use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

const NOT_A_PACK: &str = "this folder is loaded without the built-in library; to lay it over that, add a moonhand.ron";

/// One game, ready to play. It has a Lua state of its own, so each thread loads its own.
pub struct Game {
    pub catalog: Rc<Catalog>,
    pub vm: Vm,
    pub sources: Arc<Sources>,
    pub warnings: Vec<Diagnostic>,
    /// What later layers have worked out from the content alone, by a name of their choosing.
    remembered: RefCell<BTreeMap<String, Rc<dyn Any>>>,
}

impl Game {
    pub fn load(sources: &Arc<Sources>, id: &str) -> Result<Game, Vec<Diagnostic>> {
        Game::load_sparing(sources, id, &|_| false)
    }

    /// For a fight in progress: a deck may name a missing card that `is_spared`, which then gets a stand-in.
    pub fn load_sparing(sources: &Arc<Sources>, id: &str, is_spared: Spared) -> Result<Game, Vec<Diagnostic>> {
        match Game::load_anyway(sources, id, is_spared).map_err(|problem| vec![problem])? {
            (_, problems) if problems.iter().any(Diagnostic::is_error) => Err(problems),
            (game, warnings) => Ok(Game { warnings, ..game }),
        }
    }

    /// For finding further problems: what a file with an error defines is not whole, and must not be played.
    pub fn load_anyway(
        sources: &Arc<Sources>,
        id: &str,
        is_spared: Spared,
    ) -> Result<(Game, Vec<Diagnostic>), Diagnostic> {
        let games = game_ids(sources);
        if !games.contains(id) {
            let home = format!("scripts/{id}/");
            let hides_it =
                |file: &&SourceFile| home.starts_with(&format!("{}/", file.path)) || file.path.starts_with(&home);
            let unreadable = sources.files().iter().filter(hides_it).find_map(|file| file.text.clone().err());
            return Err(unreadable.unwrap_or_else(|| Diagnostic::unknown("game", id, games)));
        }
        let (vm, catalog, mut problems) =
            load_game(sources, id, &|names, problems| data::read(sources, id, is_spared, names, problems))?;
        problems.extend(strays(sources, &games));
        let has_library = sources
            .files()
            .iter()
            .any(|file| file.path.strip_prefix("scripts/").is_some_and(|rest| !rest.contains('/')));
        if let Some(first) = problems.iter_mut().find(|problem| !has_library && problem.kind == Kind::UnknownName) {
            first.help = Some(format!("{NOT_A_PACK}: Pack(name: \"Mine\", game: \"{id}\", api: 1)"));
        }
        let catalog = Rc::new(catalog);
        Ok((
            Game { catalog, vm, sources: sources.clone(), warnings: Vec::new(), remembered: RefCell::default() },
            problems,
        ))
    }

    pub fn id(&self) -> &str {
        &self.catalog.game.about.id
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules { catalog: &self.catalog, scripts: &self.vm, fast: true }
    }

    pub fn run_rules(&self) -> RunRules<'_> {
        RunRules { catalog: &self.catalog, scripts: &self.vm }
    }

    /// Works a value out once for this content.
    pub fn remember<T: 'static, E>(&self, name: &str, work: impl FnOnce() -> Result<T, E>) -> Result<Rc<T>, E> {
        if let Some(known) = self.remembered.borrow().get(name).and_then(|known| known.clone().downcast().ok()) {
            return Ok(known);
        }
        let value = Rc::new(work()?);
        self.remembered.borrow_mut().insert(name.to_string(), value.clone());
        Ok(value)
    }

    /// For adding stand-ins.
    pub fn catalog_mut(&mut self) -> &mut Catalog {
        Rc::make_mut(&mut self.catalog)
    }
}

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

/// Files that no game will load, and folders that could not be entered and belong to no one game.
fn strays(sources: &Sources, games: &BTreeSet<String>) -> Vec<Diagnostic> {
    let stray = |file: &SourceFile| {
        let is_folder = !file.extension_is("lua") && !file.extension_is("ron");
        let is_loaded =
            file.path.starts_with("scripts/") || file.path.matches('/').count() > 1 && !file.path.starts_with("art/");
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
