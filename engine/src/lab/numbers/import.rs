//! Turns a sheet into edits of a designer's files, tries them, and makes all of them or none.

use super::book::Book;
use super::entry::{Entry, Value};
use super::patching::patch;
use super::reading::{Wish, read_sheet};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic, find_word};
use crate::play::rehearsal::rehearse;
use crate::source::{Edits, Locations, SourceFile, Sources, edit_all, edited};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug, Serialize)]
pub struct Changed {
    pub sort: &'static str,
    pub id: String,
    pub number: String,
    pub from: Value,
    pub to: Value,
    /// Where the new value is written.
    pub file: String,
}

pub struct Import {
    pub changes: Vec<Changed>,
    pub warnings: Vec<Diagnostic>,
    files: Vec<(PathBuf, Edits)>,
}

/// The edits to each file, by its layer and its path there. A file that does not exist counts as empty.
struct Plan<'a> {
    sources: &'a Sources,
    files: BTreeMap<(usize, String), Edits>,
}

impl<'a> Plan<'a> {
    fn text(&self, layer: usize, path: &str) -> Option<&'a str> {
        self.sources.files().iter().find(|file| file.layer == layer && file.path == path)?.text.as_deref().ok()
    }

    fn append(&mut self, layer: usize, path: String, text: &str) {
        let end = self.text(layer, &path).map_or(0, str::len);
        let edits = self.files.entry((layer, path)).or_default();
        let added = edits.pop_if(|(span, _)| span.start == end).map(|(_, added)| added).unwrap_or_default();
        let gap = if end > 0 || !added.is_empty() { "\n" } else { "" };
        edits.push((end..end, format!("{added}{gap}{text}")));
    }

    /// A file of the root gets patches in the first pack, or else a copy there, which takes its place.
    fn lay_over(&mut self, file: &SourceFile, wishes: &[&Wish], may_patch: bool) -> Checked<()> {
        let text = file.text.clone()?;
        let mut entries: Vec<&Entry> = wishes.iter().map(|wish| wish.entry).collect();
        entries.dedup_by_key(|entry| (entry.sort, &entry.id));
        let patch_of = |entry: &&Entry| {
            let own = wishes.iter().copied().filter(|wish| std::ptr::eq(wish.entry, *entry));
            let folder = file.path.rsplit_once('/')?.0;
            Some((format!("{folder}/{}_patch.lua", entry.id.replace('.', "_")), patch(entry, &text, &edits_of(own))?))
        };
        match entries.iter().map(patch_of).collect::<Option<Vec<_>>>().filter(|_| may_patch) {
            Some(patches) => patches.into_iter().for_each(|(path, lua)| self.append(1, path, &lua)),
            None if self.text(1, &file.path).is_some() => {
                let why = format!("its file would be copied into your project, which has a {} of its own", file.path);
                return Err(wishes[0].cell.blame(Diagnostic::error(why)));
            }
            None => self.append(1, file.path.clone(), &edited(&text, &edits_of(wishes.iter().copied()))),
        }
        Ok(())
    }

    fn applied(&self) -> Arc<Sources> {
        let mut sources = self.sources.clone();
        for ((layer, path), edits) in &self.files {
            sources.put(*layer, path, &edited(self.text(*layer, path).unwrap_or_default(), edits));
        }
        Arc::new(sources)
    }
}

fn edits_of<'a>(wishes: impl Iterator<Item = &'a Wish<'a>>) -> Edits {
    wishes.map(|wish| (wish.number.literal.span.clone(), wish.number.literal.written_as(wish.value))).collect()
}

fn plan<'a>(game: &'a Game, wishes: &[Wish], may_patch: bool) -> Checked<Plan<'a>> {
    let mut plan = Plan { sources: &game.sources, files: BTreeMap::new() };
    let mut by_file = BTreeMap::<&str, Vec<&Wish>>::new();
    for wish in wishes {
        by_file.entry(&wish.number.file).or_default().push(wish);
    }
    let file_of = |name: &str| game.sources.files().iter().rfind(|file| &*file.name == name);
    let (beneath, own): (Vec<_>, Vec<_>) = by_file
        .iter()
        .filter_map(|(name, wishes)| Some((file_of(name)?, wishes)))
        .partition(|(file, _)| file.layer == 0 && game.sources.layers() > 1);
    for (file, wishes) in own {
        plan.files.insert((file.layer, file.path.clone()), edits_of(wishes.iter().copied()));
    }
    for (file, wishes) in beneath {
        plan.lay_over(file, wishes, may_patch)?;
    }
    Ok(plan)
}

/// The book of the content as it would be, if that loads, plays and has the numbers that were asked for.
fn try_out(game: &Game, book: &Book, wishes: &[Wish], may_patch: bool) -> Checked<Book> {
    let sources = plan(game, wishes, may_patch)?.applied();
    let changed = sources.changed_from(&game.sources);
    let faults = |game: &Game| rehearse(game, &|_| true, &|file| changed.iter().any(|name| **name == *file));
    let new = Game::load(&sources, game.id()).map_err(|mut problems| problems.swap_remove(0))?;
    let known = faults(game);
    if let Some(fault) =
        faults(&new).into_iter().find(|fault| fault.is_error() && !known.iter().any(|old| old.message == fault.message))
    {
        return Err(fault);
    }
    let after = Book::of(&new);
    let wanted: BTreeMap<_, _> =
        wishes.iter().map(|wish| ((wish.entry.sort, &wish.entry.id, &wish.number.name), wish.value)).collect();
    for entry in book.entries.iter().filter(|entry| wishes.iter().any(|wish| std::ptr::eq(wish.entry, *entry))) {
        let values = |entry: &Entry| {
            entry
                .numbers
                .iter()
                .filter(|number| !number.is_shared)
                .map(|number| number.literal.value)
                .collect::<Vec<_>>()
        };
        let found = after.find(entry.sort, &entry.id).map(values).unwrap_or_default();
        let mut found = found.into_iter();
        for number in entry.numbers.iter().filter(|number| !number.is_shared) {
            let value = wanted.get(&(entry.sort, &entry.id, &number.name)).unwrap_or(&number.literal.value);
            if !found.any(|held| held == *value) {
                return Err(Diagnostic::error(format!("`{}` of {} would not be {value}", number.name, entry.title())));
            }
        }
    }
    Ok(after)
}

/// Halves the wishes until one is left whose addition makes the content fail.
fn culprit<'a>(game: &Game, book: &Book, wishes: &'a [Wish<'a>]) -> &'a Wish<'a> {
    let counts: Vec<usize> = (1..wishes.len()).collect();
    &wishes[counts.partition_point(|&count| try_out(game, book, &wishes[..count], true).is_ok())]
}

/// Words that a designer wrote do not follow a number.
fn stale_text(game: &Game, wish: &Wish) -> Option<Diagnostic> {
    let part = wish.entry.parts.iter().find(|part| part.key == "text")?;
    let old = Value(wish.number.literal.value).to_string();
    let text = &game.sources.text_of(&part.file)?[part.bytes.clone()];
    find_word(text, &old).filter(|_| !part.bytes.contains(&wish.number.literal.span.start))?;
    Some(wish.cell.blame(Diagnostic::warning(format!("the text of {} still says {old}", wish.entry.title()))))
}

impl Import {
    /// Changes nothing yet. `name` is the sheet's.
    pub fn plan(game: &Game, locations: &Locations, name: &str, text: &str) -> Result<Import, Vec<Diagnostic>> {
        let book = Book::of(game);
        let (wishes, mut warnings) = read_sheet(&book, name, text)?;
        let folders: Vec<Option<&PathBuf>> =
            [locations.root.as_ref()].into_iter().chain(locations.packs.iter().map(Some)).collect();
        if let (Some(wish), [None]) = (wishes.first(), &folders[..]) {
            let problem =
                Diagnostic::error("this number is in the bundled content, and there is no project to patch it in");
            return Err(vec![
                wish.cell.blame(problem.with_help("make one with `moonhand new`, and import the sheet there")),
            ]);
        }
        let tried = |may_patch| try_out(game, &book, &wishes, may_patch).map(|after| (after, may_patch));
        let (after, may_patch) =
            tried(true).or_else(|problem| tried(false).map_err(|_| problem)).map_err(|problem| {
                if problem.file == name {
                    return vec![problem];
                }
                let why = format!("the game would not work with this value: {}", problem.summary());
                vec![culprit(game, &book, &wishes).cell.blame(Diagnostic::error(why))]
            })?;
        warnings.extend(wishes.iter().filter_map(|wish| stale_text(game, wish)));
        let changed = |Wish { entry, number, value, .. }: &Wish| {
            let now = after.find(entry.sort, &entry.id).and_then(|entry| entry.number(&number.name));
            Changed {
                sort: entry.sort,
                id: entry.id.clone(),
                number: number.name.clone(),
                from: Value(number.literal.value),
                to: Value(*value),
                file: now.unwrap_or(number).file.to_string(),
            }
        };
        let on_disk = |((layer, path), edits): ((usize, String), Edits)| Some((folders[layer]?.join(path), edits));
        let files = plan(game, &wishes, may_patch).map_err(|problem| vec![problem])?.files;
        Ok(Import {
            changes: wishes.iter().map(changed).collect(),
            warnings,
            files: files.into_iter().filter_map(on_disk).collect(),
        })
    }

    pub fn apply(&self) -> Checked<()> {
        edit_all(&self.files)
    }
}
