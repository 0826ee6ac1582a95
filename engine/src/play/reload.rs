//! Carrying a fight and a party over to freshly loaded content, by name.

use super::describe::card_at_rest;
use super::scenario::{Scenario, UnitEntry};
use crate::content::Game;
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;

/// The definition with that id, or else a stand-in for it, which is then listed in `missing`.
pub(super) fn stand_in<I: Id, T: Default>(
    registry: &mut Registry<I, T>,
    name: &str,
    missing: &mut Vec<String>,
) -> Option<I> {
    let id = registry.find_or_stand_in(name).ok()?;
    if registry.about(id).missing {
        missing.push(format!("{} \"{name}\"", I::SORT));
    }
    Some(id)
}

/// Keeps a label's upgrades readable even where the card has lost them.
pub(super) fn card_stand_in(
    catalog: &mut Catalog,
    scope: Option<KindId>,
    label: &str,
    missing: &mut Vec<String>,
) -> Option<CardId> {
    let (id, upgrades) = split_upgrades(label).ok()?;
    let card = catalog.card_for(scope, id).ok().or_else(|| stand_in(&mut catalog.cards, id, missing))?;
    let most = &mut catalog.cards[card].max_upgrades;
    *most = upgrades.max(*most);
    Some(card)
}

fn unit_stand_ins(catalog: &mut Catalog, unit: &UnitEntry, missing: &mut Vec<String>) {
    let kind = unit.kind.as_ref().and_then(|kind| stand_in(&mut catalog.kinds, kind, missing));
    let cards = || unit.piles().into_iter().flat_map(|(_, cards)| cards);
    for label in cards().map(|card| &card.0.id).chain(&unit.played).chain(&unit.intent).chain(&unit.last_card) {
        card_stand_in(catalog, kind, label, missing);
    }
    for id in unit.counters.keys().chain(cards().flat_map(|card| card.0.counters.keys())) {
        stand_in(&mut catalog.counters, id, missing);
    }
    for id in unit.statuses.keys() {
        // A stand-in keeps whatever stacks it was given.
        if let Some(id) = stand_in(&mut catalog.statuses, id, missing).filter(|&id| catalog.statuses.about(id).missing)
        {
            catalog.statuses[id].signed = true;
        }
    }
    for id in &unit.potions {
        stand_in(&mut catalog.potions, id, missing);
    }
    for id in &unit.relics {
        stand_in(&mut catalog.relics, id, missing);
    }
}

/// Gives everything that a position names, and the content lacks, an inert stand-in. Returns a warning for each.
pub fn add_stand_ins(game: &mut Game, scenario: &Scenario, origin: &Origin) -> Vec<Diagnostic> {
    let catalog = game.catalog_mut();
    let mut missing = Vec::new();
    for unit in scenario.heroes.iter().chain(&scenario.monsters) {
        unit_stand_ins(catalog, unit, &mut missing);
    }
    for tile in &scenario.tiles {
        stand_in(&mut catalog.tiles, &tile.id, &mut missing);
    }
    for entry in &scenario.delayed {
        stand_in(&mut catalog.delayed, &entry.id, &mut missing);
    }
    for id in &scenario.rules {
        stand_in(&mut catalog.rules, id, &mut missing);
    }
    let of_nobody = scenario.counters.keys().chain(scenario.run_counters.keys());
    for id in of_nobody.chain(scenario.cell_counters.iter().flat_map(|cell| cell.counters.keys())) {
        stand_in(&mut catalog.counters, id, &mut missing);
    }
    missing_warnings(missing, origin)
}

pub fn missing_warnings(mut missing: Vec<String>, origin: &Origin) -> Vec<Diagnostic> {
    missing.sort();
    missing.dedup();
    let help = "it returns when its file does; after a rename, list the old id in `aliases`";
    missing
        .into_iter()
        .map(|what| {
            Diagnostic::warning(format!("{what} is missing, and does nothing for now")).at(origin).with_help(help)
        })
        .collect()
}

/// What a designer would want to hear has changed: cards by their words, and the rest by file.
pub fn changes(old: &Game, new: &Game) -> Vec<String> {
    let files = new.sources.changed_from(&old.sources);
    let mut changes = Vec::new();
    let mut explained_files = Vec::new();
    for card in new.catalog.cards.ids() {
        let file = &new.catalog.cards.about(card).origin.file;
        if files.contains(file)
            && let Some(change) = card_change(old, new, card)
        {
            changes.push(change);
            explained_files.push(file);
        }
    }
    for about in old.catalog.cards.ids().map(|card| old.catalog.cards.about(card)) {
        if new.catalog.cards.get(&about.id).is_err() {
            changes.push(format!("{} is gone", about.name));
            explained_files.push(&about.origin.file);
        }
    }
    let other_files = files.iter().filter(|file| !explained_files.contains(file));
    changes.extend(other_files.map(|file| format!("{file} changed")));
    changes
}

/// How a card of the new game reads differently, or else how its upgrade does.
fn card_change(old: &Game, new: &Game, card: CardId) -> Option<String> {
    let about = new.catalog.cards.about(card);
    let Ok(old_card) = old.catalog.cards.get(&about.id) else {
        return Some(format!("New card {}: {}", about.name, cost_and_text(new, card, 0)));
    };
    (0..2).find_map(|upgrades| {
        let before = cost_and_text(old, old_card, upgrades);
        let after = cost_and_text(new, card, upgrades);
        (before != after).then(|| format!("{}: {before} → {after}", new.catalog.card_name(card, upgrades)))
    })
}

fn cost_and_text(game: &Game, card: CardId, upgrades: u16) -> String {
    let view = card_at_rest(game, &DeckCard::new(card, upgrades));
    let cost = view.cost.as_ref().map(|cost| format!("({}) ", cost.text)).unwrap_or_default();
    format!("{cost}{}", view.full_text().replace('\n', " "))
}
