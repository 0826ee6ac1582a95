//! Counts over runs. They are whole numbers, so the order of the runs makes no difference.

use crate::lab::statistics::{Interval, Sums};
use crate::play::{OfferNote, OptionNote, RunLog};
use std::collections::BTreeMap;

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Default)]
pub struct Odds {
    pub hits: u64,
    pub chances: u64,
}

impl Odds {
    fn add(&mut self, hit: bool) {
        self.hits += u64::from(hit);
        self.chances += 1;
    }

    pub fn share(self) -> Interval {
        Interval::share(self.hits, self.chances)
    }

    pub fn without(self, part: Odds) -> Odds {
        Odds { hits: self.hits.saturating_sub(part.hits), chances: self.chances.saturating_sub(part.chances) }
    }
}

#[derive(Default)]
pub struct Ware {
    pub picks: Odds,
    /// Of the runs that ended with it.
    pub wins: Odds,
}

#[derive(Default)]
pub struct Floor {
    pub hp: Sums,
    pub counters: BTreeMap<String, Sums>,
    pub losses: u64,
}

#[derive(Default)]
pub struct Foe {
    pub hp_lost: Sums,
    pub defeats: Odds,
}

#[derive(Default)]
pub struct Price {
    pub amount: Sums,
    pub affordable: Odds,
    pub bought: Odds,
}

#[derive(Default)]
pub struct Tally {
    pub wins: Odds,
    pub floors_reached: Sums,
    /// How many runs finished just so many acts.
    pub acts: BTreeMap<u16, u64>,
    pub parties: BTreeMap<(Vec<String>, u16), Odds>,
    /// By label and fingerprint.
    pub versions: BTreeMap<(String, String), Odds>,
    /// The floors on which each cause ended a run.
    pub deaths: BTreeMap<String, Sums>,
    pub floors: BTreeMap<u32, Floor>,
    pub fights: BTreeMap<String, Foe>,
    /// Cards, relics and potions.
    pub wares: [BTreeMap<String, Ware>; 3],
    /// By scene, ware and counter.
    pub prices: BTreeMap<(String, String, String), Price>,
    /// By scene and option. The wins are of the times that it was picked.
    pub choices: BTreeMap<(String, String), Ware>,
}

fn gifts(option: &OptionNote) -> [&Option<String>; 3] {
    [&option.card, &option.relic, &option.potion]
}

impl Tally {
    pub fn add(&mut self, log: &RunLog) {
        self.wins.add(log.won);
        self.floors_reached.add(log.floor);
        *self.acts.entry(log.acts_finished).or_default() += 1;
        self.parties.entry((log.heroes.clone(), log.difficulty)).or_default().add(log.won);
        self.versions.entry((log.release.clone(), log.content.clone())).or_default().add(log.won);
        if !log.won {
            self.deaths.entry(log.lost_to.clone().unwrap_or_default()).or_default().add(log.floor);
            self.floors.entry(log.floor).or_default().losses += 1;
        }
        for room in &log.rooms {
            let floor = self.floors.entry(room.floor).or_default();
            floor.hp.add(room.hp);
            for (counter, &count) in &room.counters {
                floor.counters.entry(counter.clone()).or_default().add(count);
            }
        }
        for fight in &log.fights {
            let foe = self.fights.entry(fight.encounter.clone()).or_default();
            foe.hp_lost.add(fight.hp_lost);
            foe.defeats.add(!fight.won);
        }
        for (wares, held) in self.wares.iter_mut().zip([&log.cards, &log.relics]) {
            for id in held.iter().collect::<std::collections::BTreeSet<_>>() {
                wares.entry(id.clone()).or_default().wins.add(log.won);
            }
        }
        for offer in &log.offers {
            offer.options.iter().for_each(|option| self.add_option(offer, option, log.won));
        }
    }

    fn add_option(&mut self, offer: &OfferNote, option: &OptionNote, won: bool) {
        let gift = gifts(option)
            .into_iter()
            .zip(["card", "relic", "potion"])
            .find_map(|(id, sort)| Some((id.as_ref()?, sort)));
        // An option with no id of its own is named by what it gives.
        let ware = gift.filter(|(id, _)| option.id.starts_with(id.as_str())).map(|(_, sort)| sort);
        for (counter, &amount) in &option.cost {
            let key = (
                offer.scene.clone(),
                ware.map_or_else(|| option.id.clone(), |sort| format!("any {sort}")),
                counter.clone(),
            );
            let price = self.prices.entry(key).or_default();
            price.amount.add(amount);
            price.affordable.add(!option.refused);
            if !option.refused {
                price.bought.add(option.picked);
            }
        }
        if option.refused {
            return;
        }
        for (wares, id) in self.wares.iter_mut().zip(gifts(option)) {
            if let Some(id) = id {
                wares.entry(id.clone()).or_default().picks.add(option.picked);
            }
        }
        if ware.is_none() {
            let choice = self.choices.entry((offer.scene.clone(), option.id.clone())).or_default();
            choice.picks.add(option.picked);
            if option.picked {
                choice.wins.add(won);
            }
        }
    }
}
