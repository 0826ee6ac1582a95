//! `moonhand list`.

use super::{Done, Setting, output};
use crate::ai::draft::{Rank, ranks};
use crate::content::Game;
use crate::model::*;
use crate::play::describe::{card_at_rest, potion_badge};
use serde_json::{Value, json};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum What {
    Cards,
    Statuses,
    Heroes,
    Monsters,
    Potions,
    Relics,
    Tiles,
    Counters,
    Keywords,
    Rarities,
    Decks,
    Encounters,
    Campaigns,
    Rooms,
    Events,
    Rules,
    Piles,
    Sounds,
    /// The engine's own, which a theme can replace
    Words,
}

fn card(game: &Game, card: CardId, rank: Option<&Rank>) -> Value {
    let catalog = &game.catalog;
    let about = catalog.cards.about(card);
    let definition = &catalog.cards[card];
    let cost = definition.card_type.map(|_| match definition.faces[0].cost {
        Cost::Energy(energy) => json!(energy),
        Cost::X => json!("X"),
        Cost::Unplayable => json!("unplayable"),
    });
    let text = |upgrades| card_at_rest(game, &DeckCard::new(card, upgrades)).full_text();
    json!({
        "id": catalog.card_id(card), "name": about.name, "type": catalog.card_type_id(card), "rarity": definition.rarity,
        "cost": cost, "text": text(0), "upgraded_text": (definition.max_upgrades > 0).then(|| text(1)),
        "monster": definition.scope.map(|kind| &catalog.kinds.about(kind).id),
        "file": &*about.origin.file, "line": about.origin.line,
        "rank": rank.map(|rank| rank.rank), "max_copies": rank.and_then(|rank| rank.max_copies),
    })
}

fn deck(catalog: &Catalog, id: &str, cards: &[DeckCard]) -> Value {
    let labels: Vec<String> = cards.iter().map(|card| catalog.card_label(None, card.card, card.upgrades)).collect();
    json!({ "id": id, "cards": labels })
}

fn encounter(id: &str, encounter: &Encounter) -> Value {
    let Encounter { name, room, pool, origin, .. } = encounter;
    json!({ "id": id, "name": name, "room": room, "pool": pool, "file": &*origin.file, "line": origin.line })
}

fn entry(about: &About, text: &str) -> Value {
    json!({ "id": about.id, "name": about.name, "text": text, "file": &*about.origin.file, "line": about.origin.line })
}

fn plain<I: Id, T: Default>(registry: &Registry<I, T>, keep: impl Fn(I) -> bool) -> Vec<Value> {
    registry
        .ids()
        .filter(|&id| keep(id))
        .map(|id| registry.about(id))
        .map(|about| entry(about, &about.text.replace("{stacks}", "X")))
        .collect()
}

fn campaign(catalog: &Catalog, id: CampaignId) -> Value {
    let CampaignDef { heroes, party_size, difficulties, acts, .. } = &catalog.campaigns[id];
    let about = catalog.campaigns.about(id);
    let mut item = entry(about, &about.text);
    item["default"] = json!(catalog.game.campaign == Some(id));
    item["acts"] = json!(acts);
    item["heroes"] = heroes.iter().map(|&kind| catalog.kinds.about(kind).id.as_str()).collect();
    item["party_size"] = json!(if heroes.is_empty() { catalog.game.party.len() } else { *party_size });
    item["difficulties"] = difficulties.iter().map(|level| level.name.as_str()).collect();
    item
}

fn scenes<I: Id>(registry: &Registry<I, SceneDef>) -> Vec<Value> {
    let scene = |id: I| {
        let mut item = entry(registry.about(id), &registry.about(id).text);
        item["pool"] = json!(registry[id].pool);
        item["weight"] = json!(registry[id].weight);
        item
    };
    registry.ids().map(scene).collect()
}

pub fn run(setting: &Setting, what: What) -> Done {
    let game = setting.load()?;
    let catalog = &game.catalog;
    let described = &["id", "name", "text"][..];
    let drawn = &["id", "name", "pool", "weight", "text"][..];
    let (items, columns): (Vec<Value>, &[&str]) = match what {
        What::Cards => {
            let ranks = ranks(&game).inspect_err(output::fallback).unwrap_or_default();
            let cards = catalog.cards.ids().map(|id| card(&game, id, ranks.get(&id))).collect();
            (cards, &["id", "type", "rarity", "cost", "rank", "monster", "text"])
        }
        What::Statuses => (plain(&catalog.statuses, |_| true), described),
        What::Heroes => (plain(&catalog.kinds, |kind| catalog.kinds[kind].commanded), described),
        What::Monsters => (plain(&catalog.kinds, |kind| !catalog.kinds[kind].commanded), described),
        What::Relics => (plain(&catalog.relics, |_| true), described),
        What::Tiles => (plain(&catalog.tiles, |_| true), described),
        What::Counters => (plain(&catalog.counters, |counter| !catalog.counters[counter].is_implicit), described),
        What::Rarities => (plain(&catalog.rarities, |_| true), described),
        What::Keywords => (plain(&catalog.keywords, |_| true), described),
        What::Potions => (
            catalog.potions.ids().map(|id| entry(catalog.potions.about(id), &potion_badge(&game, id).text)).collect(),
            described,
        ),
        What::Piles => (plain(&catalog.piles, |_| true), described),
        What::Sounds => (plain(&catalog.sounds, |_| true), &["id", "name", "file", "line"]),
        What::Words => {
            let words = crate::draw::words::Words::new(&catalog.theme.words);
            let item = |phrase: &str| json!({ "phrase": phrase, "shown": Some(words.apply_to_plain(phrase)).filter(|shown| shown != phrase) });
            (crate::play::view::phrases().map(item).collect(), &["phrase", "shown"])
        }
        What::Rules => (plain(&catalog.rules, |_| true), described),
        What::Rooms => (scenes(&catalog.rooms), drawn),
        What::Events => (scenes(&catalog.events), drawn),
        What::Campaigns => (
            catalog.campaigns.ids().map(|id| campaign(catalog, id)).collect(),
            &["id", "name", "default", "acts", "heroes", "difficulties"],
        ),
        What::Decks => (catalog.decks.iter().map(|(id, cards)| deck(catalog, id, cards)).collect(), &["id", "cards"]),
        What::Encounters => (
            catalog.encounters.iter().map(|(id, fight)| encounter(id, fight)).collect(),
            &["id", "name", "room", "pool"],
        ),
    };
    if setting.json {
        output::json(&items);
    } else {
        let header = columns.iter().map(|column| column.to_uppercase()).collect();
        let rows = items.iter().map(|item| columns.iter().map(|&column| shown(&item[column])).collect());
        output::table(&std::iter::once(header).chain(rows).collect::<Vec<_>>());
    }
    Ok(())
}

/// A value as the table shows it. In a list, equal neighbours are counted.
fn shown(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.replace('\n', "  "),
        Value::Array(items) => items
            .chunk_by(|a, b| a == b)
            .map(
                |twins| {
                    if twins.len() == 1 { shown(&twins[0]) } else { format!("{} {}", twins.len(), shown(&twins[0])) }
                },
            )
            .collect::<Vec<_>>()
            .join(", "),
        other => other.to_string(),
    }
}
