//! The tables in which a script is shown a hero, a card of a deck and a room.

use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::model::*;
use crate::run::Journey;
use crate::script::lua::errors::caller;
use crate::script::lua::{Reply, Vm};
use mlua::{Table, Value};
use std::collections::VecDeque;

/// How many of the heroes' tables are watched at once.
const MOST_WATCHED: usize = 64;

pub fn card_record(catalog: &Catalog, hero: usize, place: usize, card: &DeckCard) -> Reply {
    let mut fields = card_fields(catalog, card);
    fields.extend([("hero", (hero + 1).into()), ("place", (place + 1).into())]);
    Reply::record(fields)
}

pub fn card_fields(catalog: &Catalog, card: &DeckCard) -> Vec<(&'static str, Reply)> {
    vec![
        ("id", catalog.card_label(None, card.card, card.upgrades).into()),
        ("base_id", catalog.card_label(None, card.card, 0).into()),
        ("name", catalog.card_name(card.card, card.upgrades).into()),
        ("type", catalog.card_type_id(card.card).into()),
        ("rarity", catalog.cards[card.card].rarity.clone().into()),
        ("tags", catalog.cards.about(card.card).tags.iter().cloned().collect()),
        ("upgrades", card.upgrades.into()),
        ("upgradable", catalog.is_upgradable(card.card, card.upgrades).into()),
        ("pool", catalog.cards[card.card].pool.clone().into()),
    ]
}

pub fn room_record(journey: &Journey, room: &RoomPlan) -> Reply {
    Reply::record(vec![
        ("name", room.name.as_str().into()),
        ("kind", room.kind.clone().into()),
        ("text", room.text.clone().into()),
        ("encounter", room.encounter.clone().into()),
        ("last", journey.is_on_last_floor().into()),
        ("off_path", journey.state().has_left_the_paths().into()),
    ])
}

fn hero_record(catalog: &Catalog, hero: &Adventurer) -> Reply {
    Reply::record(vec![
        ("kind", catalog.kinds.about(hero.kind).id.as_str().into()),
        ("name", catalog.kinds.about(hero.kind).name.as_str().into()),
        ("hp", hero.hp.into()),
        ("max_hp", hero.max_hp.into()),
        ("deck", hero.deck.iter().map(|card| catalog.card_label(None, card.card, card.upgrades)).collect()),
        ("relics", hero.relics.iter().map(|&id| catalog.relics.about(id).id.as_str()).collect()),
        ("potions", hero.potions.iter().map(|&id| catalog.potions.about(id).id.as_str()).collect()),
        ("potion_slots", hero.potion_slots(catalog).into()),
    ])
}

/// A hero's table as it was handed out. It is a copy, so a script that changes it is told that this does nothing.
struct Watched {
    table: Table,
    /// Each field that is watched, with its number or the length of its list.
    sizes: [usize; CHANGED_BY.len()],
    read_at: Origin,
}

#[derive(Default)]
pub struct WatchedHeroes(VecDeque<Watched>);

/// Each field of a hero, and the call that really changes it.
const CHANGED_BY: [(&str, &str); 6] = [
    ("hp", "heal or run:lose_hp"),
    ("max_hp", "gain_max_hp"),
    ("potion_slots", "add_potion_slots"),
    ("deck", "add_card"),
    ("relics", "add_relic"),
    ("potions", "add_potion"),
];

fn size_of(table: &Table, field: &str) -> Option<usize> {
    match table.raw_get(field).ok()? {
        Value::Table(list) => Some(list.raw_len()),
        other => other.as_usize(),
    }
}

impl Watched {
    /// A list may well shrink, since scripts draw from it as from a bag.
    fn warning(&self) -> Option<Diagnostic> {
        let is_changed = |&(&(field, _), &before): &(&(&str, &str), &usize)| {
            let is_list = self.table.raw_get::<Value>(field).is_ok_and(|value| value.is_table());
            size_of(&self.table, field).is_none_or(|now| now > before || (now < before && !is_list))
        };
        let ((field, call), _) = CHANGED_BY.iter().zip(&self.sizes).find(is_changed)?;
        let warning =
            Diagnostic::warning(format!("changing `{field}` in `run.heroes` does nothing, since that is a copy"));
        Some(warning.about(field).at(&self.read_at).with_help(format!("use run:{call}")))
    }
}

impl Vm {
    pub(super) fn heroes(&self, journey: &Journey) -> Checked<Reply> {
        let party = journey.state().party.clone();
        let mut tables = Vec::new();
        for hero in &party {
            self.budget.charge(10 * (hero.deck.len() + hero.relics.len()) as i64)?;
            let value = self.value_from(hero_record(&journey.catalog, hero))?;
            if let Some(table) = value.as_table().cloned() {
                let sizes = CHANGED_BY.map(|(field, _)| size_of(&table, field).unwrap_or(0));
                let watched = Watched { table, sizes, read_at: caller(&self.lua) };
                self.kept::<WatchedHeroes>().borrow_mut().0.push_back(watched);
            }
            tables.push(Reply::Value(value));
        }
        self.look_for_changed_heroes(journey, MOST_WATCHED);
        Ok(Reply::List(tables))
    }

    /// Looks at all but the `spared` newest tables, and stops watching them.
    pub(super) fn look_for_changed_heroes(&self, journey: &Journey, spared: usize) {
        let kept = self.kept::<WatchedHeroes>();
        let all = &mut kept.borrow_mut().0;
        for watched in all.drain(..all.len().saturating_sub(spared)) {
            if let Some(warning) = watched.warning() {
                journey.warn(self.pinpoint(warning));
            }
        }
    }
}
