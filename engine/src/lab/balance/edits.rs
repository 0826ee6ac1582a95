//! What differs between two contents of one game, and in which fights that can show.

use super::brief::{Sort, Thing};
use super::rated::{all_of, card_words, is_rated};
use crate::content::Game;
use crate::lab::numbers::{Book, Entry, SCRIPT};
use crate::model::*;
use std::collections::BTreeSet;

const MOST_ADDED: usize = 3;

/// Where a definition comes into play.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub things: Vec<Thing>,
    pub encounters: Vec<String>,
    pub heroes: Vec<String>,
    /// It may bear on any fight.
    pub is_general: bool,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub sort: &'static str,
    pub id: String,
    pub name: String,
    pub is_new: bool,
    pub reach: Reach,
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

/// The cards whose actions are written in a file.
fn cards_using(game: &Game, file: &str) -> Vec<Thing> {
    let catalog = &game.catalog;
    let uses_it = |thing: &Thing| {
        let mut used = Vec::new();
        catalog.cards.find(&thing.id).inspect(|&card| functions(&catalog.face(card, 0).playable.program, &mut used));
        used.into_iter().any(|function| *game.vm.origin(function).file == *file)
    };
    all_of(catalog, Sort::Card).into_iter().filter(uses_it).collect()
}

fn uses(user: &Entry, used: &Entry) -> bool {
    let fits = match used.sort {
        "deck" => matches!(user.sort, "hero" | "monster" | "suite" | "pile"),
        "map" => user.sort == "encounter",
        _ => !matches!(user.sort, SCRIPT | "campaign" | "event" | "room" | "agent" | "suite" | "map"),
    };
    match used.id.split_once('.').filter(|_| used.sort == "card") {
        Some((kind, _)) => user.sort == "monster" && user.id == kind,
        None => fits && user.words.contains(&used.id),
    }
}

impl Reach {
    /// Follows the ids that definitions name, from one up to the things, encounters and heroes that bring it into play.
    pub fn of(game: &Game, book: &Book, start: &Entry) -> Reach {
        let catalog = &game.catalog;
        let mut reach = Reach::default();
        let (mut seen, mut waiting) =
            (BTreeSet::from([(start.sort, &start.id)]), std::collections::VecDeque::from([start]));
        while let Some(entry) = waiting.pop_front() {
            let id = &entry.id;
            let holds_unasked = |id| catalog.rules[id].campaign.is_some() || catalog.rules[id].difficulty.is_some();
            match entry.sort {
                "card" if catalog.cards.find(id).is_some_and(|card| is_rated(catalog, card)) => {
                    reach.things.push(Thing::new(Sort::Card, id))
                }
                "relic" => reach.things.push(Thing::new(Sort::Relic, id)),
                "potion" => reach.things.push(Thing::new(Sort::Potion, id)),
                "encounter" => reach.encounters.push(id.clone()),
                "hero" => reach.heroes.push(id.clone()),
                "campaign" | "event" | "room" | "rarity" => {}
                "rule" if catalog.rules.find(id).is_some_and(holds_unasked) => reach.is_general = true,
                "game" | "suite" | "agent" | "card_type" => reach.is_general = true,
                SCRIPT => {
                    reach.things.extend(cards_using(game, &entry.origin.file));
                    reach.is_general = true;
                }
                _ => waiting
                    .extend(book.entries.iter().filter(|user| uses(user, entry) && seen.insert((user.sort, &user.id)))),
            }
        }
        reach
    }

    /// The definition that it starts from, if that is a card, a relic or a potion.
    pub fn own_thing(&self, sort: &str, id: &str) -> Option<&Thing> {
        self.things.first().filter(|thing| thing.sort.word() == sort && thing.id == id)
    }

    pub fn shows_in_fights(&self) -> bool {
        self.is_general || !self.things.is_empty() || !self.heroes.is_empty() || !self.encounters.is_empty()
    }

    /// What a party is given so that it meets the definition, where that is no thing itself.
    pub fn additions(&self) -> Option<String> {
        let added: Vec<String> = self.things.iter().take(MOST_ADDED).map(Thing::amendment).collect();
        (!added.is_empty() && !self.is_general).then(|| added.join(","))
    }

    /// Whether no fight but those of its encounters can show it.
    pub fn is_confined(&self) -> bool {
        !self.is_general && self.things.is_empty() && self.heroes.is_empty() && !self.encounters.is_empty()
    }
}

impl Edit {
    /// The definitions that are new or are written differently, with the cards first.
    pub fn between(old: &Game, new: &Game) -> Vec<Edit> {
        let (before, book) = (Book::of(old), Book::of(new));
        let differs = |entry: &&Entry| {
            before.find(entry.sort, &entry.id).is_none_or(|was| was.print != entry.print)
                || (entry.sort == "card" && card_words(old, &entry.id) != card_words(new, &entry.id))
        };
        let (scripts, mut changed): (Vec<&Entry>, Vec<_>) =
            book.entries.iter().filter(differs).partition(|entry| entry.sort == SCRIPT);
        // A file's own definitions tell of an edit to what they use.
        let is_told = |script: &&Entry| {
            changed.iter().any(|entry| entry.parts.iter().any(|part| part.file == script.origin.file))
        };
        let untold: Vec<&Entry> = scripts.into_iter().filter(|script| script.print != 0 && !is_told(script)).collect();
        changed.extend(untold);
        let edit = |entry: &Entry| Edit {
            sort: entry.sort,
            id: entry.id.clone(),
            name: if entry.name.is_empty() {
                entry.id.rsplit('/').next().unwrap_or_default().into()
            } else {
                entry.name.clone()
            },
            is_new: entry.sort != SCRIPT && before.find(entry.sort, &entry.id).is_none(),
            reach: Reach::of(new, &book, entry),
        };
        changed.into_iter().map(edit).collect()
    }

    /// The card, relic or potion that it is.
    pub fn thing(&self) -> Option<&Thing> {
        self.reach.own_thing(self.sort, &self.id)
    }

    pub fn label(&self) -> String {
        format!("{} {}", self.sort, self.id)
    }
}
