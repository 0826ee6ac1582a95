//! Carrying a fight and a party over to freshly loaded content, by name.

use super::describe::card_at_rest;
use super::scenario::{Scenario, UnitEntry};
use crate::content::Game;
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;

pub(super) fn stand_in<I: Id, T: Default>(
    registry: &mut Registry<I, T>,
    name: &str,
    missing: &mut Vec<String>,
) -> Option<I> {
    let id = registry.find_or_stand_in(name).ok()?;
    missing.extend(registry.about(id).missing.then(|| format!("{} \"{name}\"", I::SORT)));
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
    unit.potions.iter().for_each(|id| _ = stand_in(&mut catalog.potions, id, missing));
    unit.relics.iter().for_each(|id| _ = stand_in(&mut catalog.relics, id, missing));
}

/// Gives everything that a position names, and the content lacks, an inert stand-in. Returns a warning for each.
pub fn add_stand_ins(game: &mut Game, scenario: &Scenario, origin: &Origin) -> Vec<Diagnostic> {
    let (catalog, mut missing) = (game.catalog_mut(), Vec::new());
    scenario.heroes.iter().chain(&scenario.monsters).for_each(|unit| unit_stand_ins(catalog, unit, &mut missing));
    scenario.tiles.iter().for_each(|tile| _ = stand_in(&mut catalog.tiles, &tile.id, &mut missing));
    scenario.delayed.iter().for_each(|entry| _ = stand_in(&mut catalog.delayed, &entry.id, &mut missing));
    for id in scenario.counters.keys().chain(scenario.cell_counters.iter().flat_map(|cell| cell.counters.keys())) {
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
    let summary = |game: &Game, card: CardId, upgrades: u16| {
        let view = card_at_rest(game, &DeckCard::new(card, upgrades));
        let cost = view.cost.as_ref().map(|cost| format!("({}) ", cost.text)).unwrap_or_default();
        format!("{cost}{}", view.full_text().replace('\n', " "))
    };
    let (mut changes, mut told) = (Vec::new(), Vec::new());
    for card in new.catalog.cards.ids() {
        let about = new.catalog.cards.about(card);
        if !files.contains(&about.origin.file) {
            continue;
        }
        let change = match old.catalog.cards.get(&about.id) {
            Err(_) => Some(format!("New card {}: {}", about.name, summary(new, card, 0))),
            Ok(was) => (0..2)
                .map(|upgrades| (upgrades, summary(old, was, upgrades), summary(new, card, upgrades)))
                .find(|(_, was, is)| was != is)
                .map(|(upgrades, was, is)| format!("{}: {was} → {is}", new.catalog.card_name(card, upgrades))),
        };
        told.extend(change.as_ref().map(|_| about.origin.file.clone()));
        changes.extend(change);
    }
    for about in old
        .catalog
        .cards
        .ids()
        .map(|card| old.catalog.cards.about(card))
        .filter(|about| new.catalog.cards.get(&about.id).is_err())
    {
        changes.push(format!("{} is gone", about.name));
        told.push(about.origin.file.clone());
    }
    changes.extend(files.iter().filter(|file| !told.contains(file)).map(|file| format!("{file} changed")));
    changes
}
