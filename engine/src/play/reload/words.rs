//! Definitions in words, by which one content's can be compared with another's.

use crate::content::Game;
use crate::model::*;
use crate::play::describe::{card_at_rest, potion_badge};
use std::collections::BTreeMap;

pub fn of_card(game: &Game, card: CardId, upgrades: u16) -> String {
    let view = card_at_rest(game, &DeckCard::new(card, upgrades));
    let cost = view.cost.as_ref().map(|cost| format!("({}) ", cost.text)).unwrap_or_default();
    format!("{cost}{}", view.full_text().replace('\n', " "))
}

/// Such as "Bash, 5 Strike".
pub fn of_deck(catalog: &Catalog, deck: &[DeckCard]) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for card in deck {
        *counts.entry(catalog.card_name(card.card, card.upgrades)).or_default() += 1;
    }
    let counted = counts.into_iter().map(|(name, count)| if count > 1 { format!("{count} {name}") } else { name });
    counted.collect::<Vec<_>>().join(", ")
}

/// What a unit of this kind starts a fight with, beside its deck.
pub fn of_start(catalog: &Catalog, kind: &KindDef) -> String {
    let range = |(least, most): (i32, i32)| if least == most { least.to_string() } else { format!("{least}–{most}") };
    let mut parts = vec![format!("{} HP", range(kind.hp))];
    parts.extend((kind.block > 0).then(|| format!("{} Block", kind.block)));
    parts.extend((kind.size > 1).then(|| format!("size {}", kind.size)));
    parts.extend(
        kind.statuses.iter().map(|&(id, stacks)| format!("{} {}", range(stacks), catalog.statuses.about(id).name)),
    );
    parts.extend(kind.relics.iter().map(|&id| catalog.relics.about(id).name.clone()));
    parts.join(", ")
}

/// Who fights, from where, and by which rules.
pub fn of_encounter(catalog: &Catalog, encounter: &Encounter) -> String {
    let name = |&kind: &KindId| catalog.kinds.about(kind).name.clone();
    let slot = |slot: &Slot| {
        let count = if slot.pick > 1 { format!("{} of ", slot.pick) } else { String::new() };
        let at = slot.at.map(|cell| format!(" at {cell}")).unwrap_or_default();
        format!("{count}{}{at}", slot.from.iter().map(name).collect::<Vec<_>>().join(" or "))
    };
    let mut parts: Vec<String> =
        encounter.line_ups.iter().map(|slots| slots.iter().map(slot).collect::<Vec<_>>().join(", ")).collect();
    let heroes: Vec<String> =
        encounter.heroes.iter().map(name).chain(encounter.starts.iter().map(ToString::to_string)).collect();
    parts.extend((!heroes.is_empty()).then(|| format!("heroes: {}", heroes.join(" "))));
    parts.extend(encounter.rules.iter().map(|&rule| catalog.rules.about(rule).name.clone()));
    parts.join("; ")
}

/// Those of any definition but a card, if it has some.
pub fn of_site(game: &Game, site: &Site) -> Option<String> {
    let (catalog, id) = (&*game.catalog, site.id.as_str());
    Some(match site.sort {
        "hero" | "monster" => {
            let kind = catalog.kinds.find(id)?;
            let deck =
                if let Deck::Cards(deck) = &catalog.kinds[kind].deck { of_deck(catalog, deck) } else { String::new() };
            let deck = if deck.is_empty() || site.sort == "hero" { String::new() } else { format!(" Deck: {deck}.") };
            format!("{}.{deck} {}", of_start(catalog, &catalog.kinds[kind]), catalog.kinds.about(kind).text)
        }
        "deck" => of_deck(catalog, catalog.decks.get(id)?),
        "encounter" => of_encounter(catalog, catalog.encounters.get(id)?),
        "potion" => potion_badge(game, catalog.potions.find(id)?).text,
        "status" => catalog.statuses.about(catalog.statuses.find(id)?).text.clone(),
        "relic" => catalog.relics.about(catalog.relics.find(id)?).text.clone(),
        "tile" => catalog.tiles.about(catalog.tiles.find(id)?).text.clone(),
        _ => return None,
    })
    .map(|words| words.trim().to_string())
}
