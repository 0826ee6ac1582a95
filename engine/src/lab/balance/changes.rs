//! What differs between two contents of one game.

use super::ledger::UNPLAYABLE;
use crate::content::{Game, game_ids};
use crate::model::*;
use crate::play::describe::card_at_rest;
use crate::rng::{combine, hash_text};
use crate::source::Sources;
use std::collections::{BTreeMap, BTreeSet};

/// A hash of each file that the game may load, by path. The names of folders and packs have no say.
fn file_hashes(sources: &Sources, game: &str) -> BTreeMap<String, u64> {
    let others: Vec<String> = game_ids(sources).into_iter().filter(|id| id != game).collect();
    let is_others = |path: &str| {
        let inner = path.strip_prefix("scripts/ai/").or(path.split_once('/').map(|(_, rest)| rest));
        inner.and_then(|inner| inner.split_once('/')).is_some_and(|(folder, _)| others.iter().any(|id| id == folder))
    };
    let mut hashes = BTreeMap::new();
    for file in sources.files().iter().filter(|file| !is_others(&file.path)) {
        let hash = hashes.entry(file.path.clone()).or_insert(0);
        *hash = combine(*hash, hash_text(file.text.as_deref().unwrap_or_default()));
    }
    hashes
}

pub fn fingerprint(sources: &Sources, game: &str) -> String {
    let mut order: Vec<(usize, &str)> =
        sources.files().iter().filter(|file| file.layer > 0).map(|file| (file.layer, &*file.path)).collect();
    let hashes = file_hashes(sources, game);
    order.retain(|(_, path)| hashes.contains_key(*path));
    let files = hashes.iter().map(|(path, &hash)| combine(hash_text(path), hash));
    format!("{:016x}", files.chain(order.into_iter().map(|(_, path)| hash_text(path))).fold(hash_text(game), combine))
}

pub fn changed_files(old: &Game, new: &Game) -> Vec<String> {
    let old = file_hashes(&old.sources, old.id());
    let new = file_hashes(&new.sources, new.id());
    let changed: BTreeSet<&String> =
        old.keys().chain(new.keys()).filter(|path| old.get(*path) != new.get(*path)).collect();
    changed.into_iter().cloned().collect()
}

pub fn cost_text(face: &Face) -> String {
    match face.cost {
        Cost::Energy(energy) => energy.to_string(),
        Cost::X => "X".into(),
        Cost::Unplayable => UNPLAYABLE.into(),
    }
}

pub fn card_text(game: &Game, card: CardId, upgrades: u16) -> String {
    card_at_rest(game, &DeckCard::new(card, upgrades)).full_text().replace('\n', " ")
}

fn functions(program: &Program, found: &mut Vec<ScriptFn>) {
    for instruction in program {
        match instruction {
            Instruction::Act(action) => found.push(action.run),
            Instruction::Defer(later) => functions(later, found),
            Instruction::When { test, then, otherwise } => {
                if let Test::Script(test) = test {
                    found.push(*test);
                }
                functions(then, found);
                functions(otherwise, found);
            }
        }
    }
}

/// A hash of a card's words, and of the files that hold it, its actions and what it names.
fn card_fingerprint(game: &Game, card: CardId) -> u64 {
    let catalog = &game.catalog;
    let face = catalog.face(card, 0);
    let mut used = Vec::new();
    functions(&face.playable.program, &mut used);
    let named = face.playable.mentions.iter().map(|mention| match *mention {
        Mention::Status(id) => catalog.statuses.about(id),
        Mention::Tile(id) => catalog.tiles.about(id),
        Mention::Counter(id) => catalog.counters.about(id),
    });
    let origins = named.chain([catalog.cards.about(card)]).map(|about| about.origin.clone());
    let files = origins.chain(used.into_iter().map(|function| game.vm.origin(function)));
    let hashes = files.map(|origin| hash_text(game.sources.text_of(&origin.file).unwrap_or_default()));
    hashes.fold(hash_text(&format!("{} {}", cost_text(face), card_text(game, card, 0))), combine)
}

/// The cards that a hero's deck can gain.
pub fn rated_cards(catalog: &Catalog) -> impl Iterator<Item = CardId> + '_ {
    catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card))
}

/// The ids of the heroes' cards that are new, or that may play differently.
pub fn changed_cards(old: &Game, new: &Game) -> Vec<String> {
    let id = |card: CardId| new.catalog.cards.about(card).id.clone();
    let differs = |&card: &CardId| {
        old.catalog.cards.get(&id(card)).map(|was| card_fingerprint(old, was)) != Ok(card_fingerprint(new, card))
    };
    rated_cards(&new.catalog).filter(differs).map(id).collect()
}
