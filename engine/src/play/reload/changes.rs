//! What a reload has changed, in a designer's words.

use super::words;
use crate::content::Game;
use crate::diagnostic::Origin;
use crate::model::*;
use crate::play::view::Change;

/// Definitions by their words where those differ, and the rest by file.
pub fn changes(old: &Game, new: &Game) -> Vec<Change> {
    let files = new.sources.changed_from(&old.sources);
    let edited_in = |site: &&Site| {
        std::iter::once(&site.origin).chain(site.patched.values()).find(|at| files.contains(&at.file)).cloned()
    };
    let mut changes = Vec::new();
    for (site, origin) in new.catalog.sites.iter().filter_map(|site| Some((site, edited_in(&site)?))) {
        let change = if site.sort == "card" { card_change(old, new, &site.id) } else { other_change(old, new, site) };
        changes.extend(change.map(|change| Change { origin, ..change }));
    }
    for about in old.catalog.cards.ids().map(|card| old.catalog.cards.about(card)) {
        if new.catalog.cards.get(&about.id).is_err() {
            changes.push(Change {
                subject: format!("{} is gone", about.name),
                origin: about.origin.clone(),
                ..Change::default()
            });
        }
    }
    for file in files {
        if changes.iter().all(|change| change.origin.file != file) {
            changes.push(Change {
                subject: format!("{file} changed"),
                origin: Origin::new(file, 1),
                ..Change::default()
            });
        }
    }
    changes
}

/// The id and the name of each card for a hero that only the new game has.
pub fn new_cards(old: &Game, new: &Game) -> Vec<(String, String)> {
    let cards = &new.catalog.cards;
    let for_heroes = cards.ids().filter(|&card| cards[card].card_type.is_some()).map(|card| cards.about(card));
    let unknown = for_heroes.filter(|about| old.catalog.cards.find(&about.id).is_none());
    unknown.map(|about| (about.id.clone(), about.name.clone())).collect()
}

fn differing(subject: String, before: String, after: String) -> Option<Change> {
    (before != after).then(|| Change { subject, before, after, ..Change::default() })
}

/// How a card of the new game reads differently, or else how its upgrade does.
fn card_change(old: &Game, new: &Game, id: &str) -> Option<Change> {
    let card = new.catalog.cards.get(id).ok()?;
    let Ok(old_card) = old.catalog.cards.get(id) else {
        return differing(
            format!("New card {}", new.catalog.card_name(card, 0)),
            String::new(),
            words::of_card(new, card, 0),
        );
    };
    (0..2).find_map(|upgrades| {
        let name = new.catalog.card_name(card, upgrades);
        differing(name, words::of_card(old, old_card, upgrades), words::of_card(new, card, upgrades))
    })
}

fn other_change(old: &Game, new: &Game, site: &Site) -> Option<Change> {
    let after = words::of_site(new, site)?;
    match words::of_site(old, site) {
        Some(before) => differing(site.name.clone(), before, after),
        None => differing(format!("New {} {}", site.sort, site.name), String::new(), after),
    }
}
