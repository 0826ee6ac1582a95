//! A hero outside a battle.

use super::*;
use crate::diagnostic::Checked;

pub const MAX_POTION_SLOTS: i32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Adventurer {
    pub kind: KindId,
    pub hp: i32,
    pub max_hp: i32,
    pub deck: Vec<DeckCard>,
    pub relics: Vec<RelicId>,
    pub potions: Vec<PotionId>,
    pub counters: Vec<(CounterId, i32)>,
    /// Potion slots beyond the game's usual number, or short of it.
    pub extra_slots: i8,
}

impl Adventurer {
    /// Heroes of the given kinds, or else the game's own. `deck` is a comma list for the first.
    pub fn party(catalog: &Catalog, kinds: &[KindId], deck: Option<&str>) -> Checked<Vec<Adventurer>> {
        let kinds = if kinds.is_empty() { &catalog.game.party } else { kinds };
        let mut party: Vec<Adventurer> = kinds.iter().map(|&kind| Adventurer::new(catalog, kind)).collect();
        if let Some(deck) = deck {
            party[0].deck = catalog.parse_deck(deck)?;
        }
        Ok(party)
    }

    /// Gives a card to the hero whose card it is, or else to the first.
    pub fn add_card(catalog: &Catalog, party: &mut [Adventurer], card: DeckCard) {
        let owner = party.iter().position(|hero| Some(hero.kind) == catalog.cards[card.card].hero);
        party[owner.unwrap_or(0)].deck.push(card);
    }

    pub fn new(catalog: &Catalog, kind: KindId) -> Adventurer {
        let definition = &catalog.kinds[kind];
        let mut hero = Adventurer {
            kind,
            hp: definition.hp.1,
            max_hp: definition.hp.1,
            deck: if let Deck::Cards(cards) = &definition.deck { cards.clone() } else { Vec::new() },
            relics: Vec::new(),
            potions: Vec::new(),
            counters: Vec::new(),
            extra_slots: 0,
        };
        for &relic in &definition.relics {
            hero.hold_relic(catalog, relic, hero.relics.len());
        }
        hero
    }

    /// Puts a relic at a place among the others, and starts its counter. No hook runs.
    pub fn hold_relic(&mut self, catalog: &Catalog, relic: RelicId, place: usize) {
        self.relics.insert(place.min(self.relics.len()), relic);
        if let Some((counter, start)) = catalog.relics[relic].counter {
            set_count(catalog, &mut self.counters, counter, start);
        }
    }

    pub fn potion_slots(&self, catalog: &Catalog) -> usize {
        catalog.game.slots_with(self.extra_slots)
    }
}

/// The value of a counter among those of a hero or of a deck's card.
pub fn count_of(counters: &[(CounterId, i32)], id: CounterId) -> i32 {
    counters.iter().find(|(held, _)| *held == id).map_or(0, |(_, value)| *value)
}

/// Keeps the list sorted and free of zeros, and the value within the counter's bounds.
pub fn set_count(catalog: &Catalog, counters: &mut Vec<(CounterId, i32)>, id: CounterId, value: i32) {
    counters.retain(|(held, _)| *held != id);
    counters.extend(Some((id, catalog.counters[id].bounded(value))).filter(|(_, value)| *value != 0));
    counters.sort_unstable();
}
