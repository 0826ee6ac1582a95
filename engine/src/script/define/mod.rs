//! Loading a game: its files run and hand over tables, which are then read into a catalog.

mod cards;
mod collect;
mod fields;
mod kinds;
mod looks;
mod program;
mod rules;
mod settle;
mod text;
mod units;

pub use collect::Collected;
pub use settle::clash;

use super::Vm;
use super::errors::OUT_OF_MEMORY;
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;
use crate::source::{SourceFile, Sources};
use collect::{Definition, Sort};
use fields::Fields;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

type Got<T> = Result<T, Diagnostic>;

const MOST_PROBLEMS: usize = 1_000;

/// The decks that RON files define, given a catalog that knows every id.
pub type ReadData<'a> = &'a dyn Fn(&mut Catalog, &mut Vec<Diagnostic>);

/// Reads definitions. `names` knows every id, but none of the rules yet.
struct Reader<'a> {
    vm: &'a Vm,
    names: &'a Catalog,
    problems: RefCell<Vec<Diagnostic>>,
    figures: BTreeMap<String, Arc<Figure>>,
}

impl Reader<'_> {
    fn report(&self, problem: Diagnostic) {
        let (problem, mut problems) = (self.vm.pinpoint(problem), self.problems.borrow_mut());
        // A misplaced `up` is one slip, though each face of the card sees another value.
        let gist = |own: &Diagnostic| Some((own.origin(), own.message.split_once(", but is ")?.0.to_string()));
        if gist(&problem).is_none() || problems.iter().all(|own| gist(own) != gist(&problem)) {
            problems.push(problem);
        }
    }
}

/// Shared scripts, the game's scripts, then its cards. Each group runs root first, then pack by pack.
fn files_in_order<'a>(sources: &'a Sources, game: &str) -> impl Iterator<Item = &'a SourceFile> {
    let (scripts, cards) = (format!("scripts/{game}/"), format!("cards/{game}/"));
    let group = |file: &SourceFile| match file.path.strip_prefix("scripts/") {
        Some(rest) if !rest.contains('/') => Some(0),
        _ if file.path.starts_with(&scripts) => Some(1),
        _ => file.path.starts_with(&cards).then_some(2),
    };
    let wanted = sources
        .files()
        .iter()
        .filter(|file| file.extension_is("lua") || (file.text.is_err() && !file.extension_is("ron")));
    let mut files: Vec<_> = wanted.filter_map(|file| Some((group(file)?, file))).collect();
    files.sort_by_key(|(group, _)| *group);
    files.into_iter().map(|(_, file)| file)
}

/// Returns every problem beside the game. If one is an error, the definitions in its file are not whole.
pub fn load_game(
    sources: &Arc<Sources>,
    game: &str,
    read_data: ReadData,
) -> Result<(Vm, Catalog, Vec<Diagnostic>), Diagnostic> {
    let broken = |error: mlua::Error| Diagnostic::error(format!("Lua could not start: {error}"));
    let vm = Vm::new(sources.clone(), game).map_err(broken)?;
    vm.outside(|| collect::install(&vm).and_then(|()| kinds::install(&vm)).and_then(|()| text::install(&vm)))?;
    let (mut problems, mut failed) = (Vec::new(), Vec::new());
    let mut hungriest = (0, Origin::default());
    for file in files_in_order(sources, game) {
        let before = vm.lua.used_memory();
        if let Err(problem) = vm.run_file(file) {
            problems.push(problem);
            failed.push(file);
            go_on(&vm, &problems)?;
        }
        let taken = vm.lua.used_memory().saturating_sub(before);
        if taken > hungriest.0 {
            hungriest = (taken, Origin::new(file.name.clone(), 1));
        }
    }
    let Collected { definitions, patches, library, problems: noted, .. } = vm.collected.take();
    *vm.collected.borrow_mut() = Collected { library, closed: true, ..Collected::default() };
    problems.extend(noted.into_iter().map(|problem| vm.quote(problem)));

    let definitions = settle::settle(&vm, definitions, patches, &mut problems);
    let mut names = settle::declare(&definitions);
    read_tiles_for_maps(&vm, &mut names, &definitions);
    read_data(&mut names, &mut problems);
    let mut reader = Reader { vm: &vm, names: &names, problems: RefCell::new(problems), figures: BTreeMap::new() };
    let catalog = reader.read_all(&definitions, game)?;
    let mut problems = reader.problems.take();

    // What a broken file would have defined is unknown only because of that file.
    let has_failed = |file: &str| failed.iter().any(|own| *own.name == *file);
    problems.retain(|problem| {
        failed.is_empty()
            || !(problem.message.starts_with("no script defines") || is_defined_in(problem, sources, has_failed))
    });
    problems.sort_by(|a, b| {
        (!a.is_error(), &a.file, a.line, &a.message).cmp(&(!b.is_error(), &b.file, b.line, &b.message))
    });
    problems.dedup();
    let mut roots: Vec<mlua::Value> = vm.modules.borrow().values().collect();
    roots.extend(vm.collected.borrow().library.values().map(|entry| entry.value.clone()));
    vm.seal(roots).map_err(|problem| vm.quote(problem.or_at(&hungriest.1)))?;
    Ok((vm, catalog, problems))
}

/// Gives up where looking for further problems would be slow, or would blame files that have none.
fn go_on(vm: &Vm, problems: &[Diagnostic]) -> Got<()> {
    let is_full = |problem: &&Diagnostic| problem.message.contains(OUT_OF_MEMORY);
    if let Some(full) = problems.last().filter(is_full) {
        return Err(full.clone());
    }
    let is_swamped = problems.len() >= MOST_PROBLEMS || vm.budget.has_too_many_runaways();
    let Some(first) = is_swamped.then(|| problems.iter().find(|own| own.is_error())).flatten() else { return Ok(()) };
    let help = first.help.iter().map(String::as_str).chain(["there are too many errors to list them all"]);
    Err(first.clone().with_help(help.collect::<Vec<_>>().join("; ")))
}

/// Whether a problem is an unknown name that one of some other files seems to define.
pub fn is_defined_in(problem: &Diagnostic, sources: &Sources, is_among: impl Fn(&str) -> bool) -> bool {
    let Some(word) = problem.word.as_deref().filter(|_| problem.message.contains("unknown ")).map(snake_case) else {
        return false;
    };
    sources.files().iter().filter(|file| *file.name != problem.file && is_among(&file.name)).any(|file| {
        snake_case(file.stem()) == word
            || file.text.as_ref().is_ok_and(|text| text.lines().any(|line| defines(line, &word)))
    })
}

/// Whether a line looks like the definition of an id.
fn defines(line: &str, id: &str) -> bool {
    let named =
        line.split_once("name = ").or_else(|| line.split_once("id = ")).and_then(|(_, rest)| rest.split('"').nth(1));
    named.is_some_and(|name| snake_case(name) == id) || line.contains(&format!(".{id} = "))
}

/// Maps are read before the rules, and need only each tile's symbol and stacks.
fn read_tiles_for_maps(vm: &Vm, names: &mut Catalog, definitions: &[Definition]) {
    let blank = Catalog::default();
    let quiet = Reader { vm, names: &blank, problems: RefCell::default(), figures: BTreeMap::new() };
    for definition in definitions.iter().filter(|definition| definition.sort == Sort::Tile) {
        if let Some(id) = names.tiles.find(&definition.id) {
            (names.tiles[id].symbol, names.tiles[id].stacks) =
                rules::symbol_and_stacks(&mut Fields::new(&quiet, definition, 0));
        }
    }
}

impl Reader<'_> {
    fn read_all(&mut self, definitions: &[Definition], game: &str) -> Got<Catalog> {
        for definition in definitions.iter().filter(|definition| definition.sort == Sort::Figure) {
            let figure = looks::figure(Fields::new(self, definition, 0));
            self.figures.insert(definition.id.clone(), Arc::new(figure));
        }
        let mut catalog = self.names.clone();
        for definition in definitions.iter().filter(|definition| definition.sort != Sort::Figure) {
            self.vm.scope.set(definition.scope.as_deref().and_then(|kind| self.names.kinds.find(kind)));
            self.read(definition, &mut catalog);
            go_on(self.vm, &self.problems.borrow())?;
        }
        self.vm.scope.set(None);
        if !definitions.iter().any(|definition| definition.sort == Sort::Game) {
            let origin = Origin::new(format!("scripts/{game}/game.lua"), 0);
            let help = "add a file with game { name = \"...\", party = { \"...\" } }";
            self.report(
                Diagnostic::error(format!("no script defines the game \"{game}\"")).at(&origin).with_help(help),
            );
        }
        catalog.game.about.id = game.to_string();
        Ok(catalog)
    }

    fn read(&self, definition: &Definition, catalog: &mut Catalog) {
        let mut fields = Fields::new(self, definition, 0);
        let id = definition.id.as_str();
        macro_rules! fill {
            ($registry:ident, $rules:expr) => {
                if let Some(id) = catalog.$registry.find(id) {
                    looks::about(&mut fields, catalog.$registry.about_mut(id));
                    catalog.$registry[id] = $rules;
                }
            };
        }
        match definition.sort {
            Sort::Keyword => fill!(keywords, rules::keyword(&mut fields)),
            Sort::CardType => fill!(card_types, rules::card_type(&mut fields)),
            Sort::Status => fill!(statuses, rules::status(&mut fields)),
            Sort::Relic => fill!(relics, rules::relic(&mut fields)),
            Sort::Tile => fill!(tiles, rules::tile(&mut fields)),
            Sort::Counter => fill!(counters, rules::counter(&mut fields)),
            Sort::Delayed => fill!(delayed, rules::delayed(&mut fields)),
            Sort::Potion => fill!(potions, cards::potion(&mut fields)),
            Sort::Hero | Sort::Monster => fill!(kinds, units::kind(&mut fields)),
            Sort::Card => {
                let card = cards::card(&mut fields, catalog);
                fill!(cards, card);
                cards::fill_in_look(catalog, id);
            }
            Sort::Game => catalog.game = rules::game(&mut fields),
            Sort::Campaign => catalog.campaign = rules::campaign(&mut fields),
            Sort::Agent => catalog.agents.extend(rules::agent(&mut fields).map(|agent| (id.to_string(), agent))),
            Sort::Figure => {}
        }
        fields.finish();
    }
}
