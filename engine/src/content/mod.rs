//! A loaded game: its Lua definitions and its RON data, checked against each other.

mod data;
mod games;
mod identity;

pub use data::{Point, Spared};
pub use games::game_ids;
pub use identity::{changed_files, fingerprint};

use crate::battle::Rules;
use crate::diagnostic::{Diagnostic, Kind};
use crate::model::Catalog;
use crate::run::RunRules;
use crate::script::{Vm, load_game};
use crate::source::{SourceFile, Sources};
use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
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
        problems.extend(games::strays(sources, &games));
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

    /// Those that it may load.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        games::files_of(&self.sources, self.id())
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
