//! What a fight gave and took. It is kept as a difference, so that it still applies after an edit to what came before.

use crate::model::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aftermath {
    pub encounter: String,
    pub won: bool,
    pub fled: bool,
    heroes: Vec<HeroChange>,
    counters: Numbers,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HeroChange {
    hp: i32,
    max_hp: i32,
    standing: bool,
    potions_lost: Vec<String>,
    potions_gained: Vec<String>,
    counters: Numbers,
    cards: Vec<CardChange>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CardChange {
    place: usize,
    id: String,
    counters: Numbers,
}

/// How the counters that outlast a fight have changed on one holder.
fn lasting_change(catalog: &Catalog, before: &[(CounterId, i32)], battle: &Battle, holder: Holder) -> Numbers {
    let lasts = |id: CounterId| {
        let CounterDef { resets, holds, .. } = catalog.counters[id];
        holds == Holds::Number && (resets == Resets::Never || catalog.counters.about(id).missing)
    };
    let ids = before.iter().map(|(id, _)| *id).chain(battle.counters_of(holder).iter().map(|counter| counter.id));
    let change = |id| if lasts(id) { battle.counter(holder, id) } else { 0 } - count_of(before, id);
    ids.filter(|&id| change(id) != 0).map(|id| (catalog.counters.about(id).id.clone(), change(id))).collect()
}

fn add_counts(catalog: &Catalog, counters: &mut Vec<(CounterId, i32)>, change: &Numbers) {
    for (name, &amount) in change {
        if let Some(id) = catalog.counters.find(name) {
            let value = count_of(counters, id).saturating_add(amount);
            set_count(catalog, counters, id, value);
        }
    }
}

impl HeroChange {
    fn of(
        catalog: &Catalog,
        hero: &Adventurer,
        battle: &Battle,
        id: UnitId,
        deck_places: &[Option<usize>],
    ) -> HeroChange {
        let unit = &battle[id];
        let name = |&potion: &PotionId| catalog.potions.about(potion).id.clone();
        let mut gained = unit.potions.clone();
        let mut lost = Vec::new();
        for potion in &hero.potions {
            match gained.iter().position(|held| held == potion) {
                Some(slot) => _ = gained.remove(slot),
                None => lost.push(name(potion)),
            }
        }
        let card_change = |(copy, place): (usize, &Option<usize>)| {
            let copy = CopyId(copy as u16);
            let card = hero.deck.get((*place)?).filter(|_| battle[copy].owner == id)?;
            let counters = lasting_change(catalog, &card.counters, battle, Holder::Card(copy));
            let id = catalog.cards.about(card.card).id.clone();
            (!counters.is_empty()).then_some(CardChange { place: (*place)?, id, counters })
        };
        HeroChange {
            hp: unit.hp - hero.hp,
            max_hp: unit.max_hp - hero.max_hp,
            standing: unit.hp > 0,
            potions_lost: lost,
            potions_gained: gained.iter().map(name).collect(),
            counters: lasting_change(catalog, &hero.counters, battle, Holder::Unit(id)),
            cards: deck_places.iter().enumerate().take(battle.copies.len()).filter_map(card_change).collect(),
        }
    }

    fn apply(&self, catalog: &Catalog, hero: &mut Adventurer) {
        hero.max_hp = hero.max_hp.saturating_add(self.max_hp).clamp(1, MAX_AMOUNT);
        hero.hp = if self.standing { hero.hp.saturating_add(self.hp).clamp(1, hero.max_hp) } else { 0 };
        for potion in self.potions_lost.iter().filter_map(|id| catalog.potions.find(id)) {
            if let Some(slot) = hero.potions.iter().position(|&held| held == potion) {
                hero.potions.remove(slot);
            }
        }
        hero.potions.extend(self.potions_gained.iter().filter_map(|id| catalog.potions.find(id)));
        hero.potions.truncate(MAX_POTION_SLOTS as usize);
        add_counts(catalog, &mut hero.counters, &self.counters);
        for change in &self.cards {
            let is_it = |place: &usize| {
                hero.deck.get(*place).is_some_and(|held| Some(held.card) == catalog.cards.find(&change.id))
            };
            if let Some(place) = std::iter::once(change.place).chain(0..hero.deck.len()).find(is_it) {
                add_counts(catalog, &mut hero.deck[place].counters, &change.counters);
            }
        }
    }
}

impl Aftermath {
    /// A victory that changed nothing.
    pub(super) fn free_win(encounter: &str) -> Aftermath {
        Aftermath { encounter: encounter.into(), won: true, ..Aftermath::default() }
    }

    /// `deck_places` gives, for each copy in the battle that came from a deck, its place there.
    pub fn of(catalog: &Catalog, before: &RunState, battle: &Battle, deck_places: &[Option<usize>]) -> Aftermath {
        let heroes = before.party.iter().zip(battle.ids(Side::Heroes));
        let change = |id: CounterId| {
            let name = &catalog.counters.about(id).id;
            (name.clone(), battle.counter(Holder::Run, id) - before.number(name))
        };
        Aftermath {
            encounter: String::new(),
            won: battle.outcome == Outcome::Victory,
            fled: battle.fled,
            heroes: heroes.map(|(hero, id)| HeroChange::of(catalog, hero, battle, id, deck_places)).collect(),
            counters: catalog.run_counters().map(change).filter(|(_, amount)| *amount != 0).collect(),
        }
    }

    pub(super) fn apply(&self, catalog: &Catalog, state: &mut RunState) {
        for (change, hero) in self.heroes.iter().zip(&mut state.party) {
            change.apply(catalog, hero);
        }
        for (name, &amount) in &self.counters {
            let value = catalog.bounded_for_run(name, state.number(name).saturating_add(amount));
            state.numbers.insert(name.clone(), value);
        }
    }
}
