//! What a party has gained and lost between two moments of a run.

use crate::ai::heuristics::{Gain, Gains};
use crate::model::*;

/// The price of one of each counter that has a price.
#[derive(Clone, Debug, Default)]
pub struct Coins(pub Vec<(String, f64)>);

impl Coins {
    pub fn price(&self, counter: &str) -> Option<f64> {
        self.0.iter().find(|(id, _)| id == counter).map(|(_, price)| *price)
    }

    pub fn worth(&self, numbers: &Numbers) -> f64 {
        self.0.iter().map(|(id, price)| price * f64::from(numbers.get(id).copied().unwrap_or(0))).sum()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Haul {
    pub gains: Gains,
    /// The change in each of the run's numbers.
    pub numbers: Numbers,
}

pub fn total_hp(party: &[Adventurer]) -> f64 {
    party.iter().map(|hero| f64::from(hero.hp)).sum()
}

pub fn total_max_hp(party: &[Adventurer]) -> f64 {
    party.iter().map(|hero| f64::from(hero.max_hp)).sum::<f64>().max(1.0)
}

/// A card that the hero starts with several of, and is better off without.
pub fn is_filler(catalog: &Catalog, hero: KindId, card: CardId) -> bool {
    let Deck::Cards(first_deck) = &catalog.kinds[hero].deck else { return false };
    first_deck.iter().filter(|held| held.card == card).count() > 1
}

/// Each amount is a level, such that its change is what its name says.
fn levels(catalog: &Catalog, state: &RunState) -> Gains {
    let mut all = Gains::default();
    for hero in &state.party {
        all[Gain::Hp] += f64::from(hero.hp);
        all[Gain::MaxHp] += f64::from(hero.max_hp);
        all[Gain::Peril] += f64::from(hero.max_hp - hero.hp).powi(2) / f64::from(hero.max_hp.max(1));
        all[Gain::Relics] += hero.relics.len() as f64;
        all[Gain::Potions] += hero.potions.len() as f64;
        for held in &hero.deck {
            all[Gain::Upgrades] += f64::from(held.upgrades);
            match held.card {
                card if catalog.is_clutter(card) => all[Gain::Clutter] += 1.0,
                card if is_filler(catalog, hero.kind, card) => all[Gain::Removals] -= 1.0,
                _ => all[Gain::Cards] += 1.0,
            }
        }
    }
    if let Some(ending) = &state.ending {
        all[if ending.won { Gain::Wins } else { Gain::Deaths }] = 1.0;
    }
    all
}

impl Haul {
    pub fn between(catalog: &Catalog, before: &RunState, after: &RunState) -> Haul {
        let mut gains = levels(catalog, after);
        gains.add(&levels(catalog, before), -1.0);
        let changes = after.numbers.iter().map(|(name, value)| (name, value - before.number(name)));
        let numbers = changes.filter(|(_, change)| *change != 0).map(|(name, change)| (name.clone(), change));
        Haul { gains, numbers: numbers.collect() }
    }

    pub fn worth(&self, prices: &Gains, coins: &Coins) -> f64 {
        self.gains.priced(prices) + coins.worth(&self.numbers)
    }
}
