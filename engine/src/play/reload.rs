//! What a reload has changed, in a designer's words.

use super::describe::card_at_rest;
use crate::content::Game;
use crate::model::*;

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
