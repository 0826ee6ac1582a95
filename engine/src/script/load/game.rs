//! Runs the files of one game, and gathers every problem in them.

use super::campaigns::Preferred;
use super::definition::{Collected, Definition, Sort};
use super::problems::{go_on, is_defined_in};
use super::reader::Reader;
use super::{catalog, collect, library, settle, text_calls, themes};
use crate::diagnostic::{Checked, Diagnostic, Kind, Origin};
use crate::model::Catalog;
use crate::script::api::members;
use crate::script::lua::Vm;
use crate::source::{SourceFile, Sources};
use std::sync::Arc;

/// The decks that RON files define, given a catalog that knows every id.
pub type ReadData<'a> = &'a dyn Fn(&mut Catalog, &mut Vec<Diagnostic>);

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

/// What came of running the files.
#[derive(Default)]
struct Ran {
    problems: Vec<Diagnostic>,
    failed: Vec<Arc<str>>,
    /// The file that took the most memory, which is blamed if that runs out later.
    hungriest: Origin,
}

fn run_files(vm: &Vm, game: &str) -> Checked<Ran> {
    let mut ran = Ran::default();
    let mut most_taken = 0;
    let definers = collect::Definers::of(vm)?;
    for file in files_in_order(&vm.sources, game) {
        let before = vm.lua.used_memory();
        if let Err(problem) = definers.run_file(vm, file) {
            ran.problems.push(problem);
            ran.failed.push(file.name.clone());
            go_on(vm, &ran.problems)?;
        }
        let taken = vm.lua.used_memory().saturating_sub(before);
        if taken > most_taken {
            most_taken = taken;
            ran.hungriest = Origin::new(file.name.clone(), 1);
        }
    }
    Ok(ran)
}

/// A root that was copied out without a file of rarities relies on those of the built-in library.
fn usual_rarities(vm: &Vm) -> Checked<Vec<Definition>> {
    let text = include_str!("../../../../scripts/rarities.lua");
    vm.outside(|| vm.compile("@scripts/rarities.lua", text)?.call::<()>(()))?;
    Ok(std::mem::take(&mut vm.kept::<Collected>().borrow_mut().definitions))
}

/// Errors first, each once, and without those that only follow from a file that failed.
fn tidy(problems: &mut Vec<Diagnostic>, sources: &Sources, failed: &[Arc<str>]) {
    if !failed.is_empty() {
        let has_failed = |file: &str| failed.iter().any(|name| **name == *file);
        problems.retain(|problem| problem.kind != Kind::NoGame && !is_defined_in(problem, sources, has_failed));
    }
    problems.sort_by_cached_key(|problem| {
        (!problem.is_error(), problem.file.clone(), problem.line, problem.message.clone())
    });
    problems.dedup();
}

/// Returns every problem beside the game. If one is an error, the definitions in its file are not whole.
pub fn load_game(sources: &Arc<Sources>, game: &str, read_data: ReadData) -> Checked<(Vm, Catalog, Vec<Diagnostic>)> {
    let vm = Vm::new(sources.clone(), game, members())?;
    vm.outside(|| {
        collect::install(&vm)?;
        library::install(&vm)?;
        text_calls::install(&vm)
    })?;
    let usual = usual_rarities(&vm)?;
    let Ran { mut problems, failed, hungriest } = run_files(&vm, game)?;

    let collected = vm.kept::<Collected>();
    let Collected { mut definitions, mut patches, library, problems: noted, .. } = collected.take();
    for rarity in usual {
        if !definitions.iter().any(|defined| defined.sort == rarity.sort && defined.id == rarity.id) {
            definitions.push(rarity);
        }
    }
    let roots = library.values().map(|entry| entry.value.clone()).collect();
    collected.replace(Collected { library, closed: true, ..Collected::default() });
    problems.extend(noted.into_iter().map(|problem| vm.quote(problem)));

    let mut themes: Vec<Definition> = definitions.extract_if(.., |defined| defined.sort == Sort::Theme).collect();
    themes.sort_by_key(|theme| theme.layer);
    let preferred = Preferred::among(&definitions, &mut patches);
    let definitions = settle::settle(&vm, definitions, patches, &mut problems);
    let mut names = settle::declare(&definitions);
    catalog::read_tiles_for_maps(&vm, &mut names, &definitions);
    read_data(&mut names, &mut problems);
    let mut reader = Reader::new(&vm, &names, problems);
    let mut catalog = reader.read_all(&definitions, game)?;
    preferred.fill_in(&mut catalog, &definitions);
    catalog.theme = Arc::new(themes::read(&reader, &themes));
    catalog.sites.extend(definitions.iter().chain(&themes).map(settle::site));
    let mut problems = reader.problems.take();
    tidy(&mut problems, sources, &failed);
    vm.seal(roots).map_err(|problem| vm.quote(problem.or_at(&hungriest)))?;
    Ok((vm, catalog, problems))
}
