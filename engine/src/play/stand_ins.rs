//! A position names things by id. Where the content now lacks one, an inert stand-in takes its place.

use super::run::SavedHero;
use super::scenario::{Counters, CustomPiles, Scenario, UnitEntry};
use crate::content::Game;
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::*;

/// The definition with that id, or else a stand-in for it, which is then listed in `missing`.
fn stand_in<I: Id, T: Default>(registry: &mut Registry<I, T>, name: &str, missing: &mut Vec<String>) -> Option<I> {
    let id = registry.find_or_stand_in(name).ok()?;
    if registry.about(id).missing {
        missing.push(format!("{} \"{name}\"", I::SORT));
    }
    Some(id)
}

/// Keeps a label's upgrades readable even where the card has lost them.
fn card_stand_in(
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

/// A stand-in keeps a label or a card's id as text.
fn counter_stand_ins(catalog: &mut Catalog, counters: &Counters, missing: &mut Vec<String>) {
    for (name, value) in counters {
        let id = stand_in(&mut catalog.counters, name, missing).filter(|&id| catalog.counters.about(id).missing);
        if let Some(id) = id.filter(|_| !value.is_number()) {
            catalog.counters[id].holds = if value.is_array() { Holds::Cell } else { Holds::Text };
        }
    }
}

fn pile_stand_ins(catalog: &mut Catalog, piles: &CustomPiles, shared: bool, missing: &mut Vec<String>) {
    for name in piles.keys() {
        if let Some(id) = stand_in(&mut catalog.piles, name, missing).filter(|&id| catalog.piles.about(id).missing) {
            catalog.piles[id] = PileDef { shared, hidden: true, deck: Vec::new() };
        }
    }
}

fn unit_stand_ins(catalog: &mut Catalog, unit: &UnitEntry, missing: &mut Vec<String>) {
    let kind = unit.kind.as_ref().and_then(|kind| stand_in(&mut catalog.kinds, kind, missing));
    let cards = || unit.cards();
    pile_stand_ins(catalog, &unit.piles, false, missing);
    for label in cards().map(|card| &card.0.id).chain(&unit.played).chain(&unit.intent).chain(&unit.last_card) {
        card_stand_in(catalog, kind, label, missing);
    }
    for counters in cards().map(|card| &card.0.counters).chain([&unit.counters]) {
        counter_stand_ins(catalog, counters, missing);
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

fn hero_stand_ins(catalog: &mut Catalog, hero: &SavedHero, missing: &mut Vec<String>) {
    stand_in(&mut catalog.kinds, &hero.kind, missing);
    for card in &hero.deck {
        card_stand_in(catalog, None, &card.id, missing);
    }
    for id in hero.counters.keys().chain(hero.deck.iter().flat_map(|card| card.counters.keys())) {
        stand_in(&mut catalog.counters, id, missing);
    }
    for id in &hero.potions {
        stand_in(&mut catalog.potions, id, missing);
    }
    for id in &hero.relics {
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
    for hero in scenario.saved_run.iter().flat_map(|run| run.heroes()) {
        hero_stand_ins(catalog, hero, &mut missing);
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
    for id in scenario.run_counters.keys() {
        stand_in(&mut catalog.counters, id, &mut missing);
    }
    pile_stand_ins(catalog, &scenario.piles, true, &mut missing);
    let shared_cards = || scenario.piles.values().flatten().map(|card| &card.0);
    for card in shared_cards() {
        let owner = card.owner.as_deref().and_then(UnitId::parse).unwrap_or(UnitId::hero(0));
        let owner = [&scenario.heroes, &scenario.monsters][owner.side as usize].get(usize::from(owner.index));
        let kind = owner.and_then(|owner| catalog.kinds.find(owner.kind.as_ref()?));
        card_stand_in(catalog, kind, &card.id, &mut missing);
    }
    let of_cells = scenario.cell_counters.iter().map(|cell| &cell.counters);
    for counters in of_cells.chain(shared_cards().map(|card| &card.counters)).chain([&scenario.counters]) {
        counter_stand_ins(catalog, counters, &mut missing);
    }
    let mut warnings = missing_warnings(missing, origin);
    let moved = scenario.saved_run.as_ref().and_then(|run| run.change_of_campaign(catalog));
    warnings.extend(moved.map(|warning| warning.at(origin)));
    warnings
}

fn missing_warnings(mut missing: Vec<String>, origin: &Origin) -> Vec<Diagnostic> {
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
