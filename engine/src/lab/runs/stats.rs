//! What a heap of runs shows. Each figure has its 95% interval, and one that no run supports is null.

use super::tally::{Tally, Ware};
use crate::lab::statistics::Interval;
use crate::play::RunLog;
use serde::Serialize;
use std::collections::BTreeMap;

/// No act beyond this is listed.
const MOST_ACTS: u16 = 100;

#[derive(Serialize)]
pub struct Stats {
    pub game: String,
    #[serde(flatten)]
    pub all: Summary,
    /// The same for each agent and for people, by name.
    pub players: BTreeMap<String, Summary>,
    pub recordings: Vec<super::Recording>,
}

#[derive(Serialize)]
pub struct Summary {
    pub runs: u64,
    pub win_rate: f64,
    pub wins: Interval,
    pub floor_reached: Interval,
    /// The share of the runs that finished each act.
    pub acts: Vec<Interval>,
    pub parties: Vec<Party>,
    pub versions: Vec<Version>,
    /// The commonest first.
    pub deaths: Vec<Death>,
    pub floors: Vec<FloorStats>,
    pub fights: Vec<FightStats>,
    pub cards: Vec<WareStats>,
    pub relics: Vec<WareStats>,
    pub potions: Vec<WareStats>,
    pub prices: Vec<PriceStats>,
    pub choices: Vec<ChoiceStats>,
}

#[derive(Serialize)]
pub struct Party {
    pub heroes: Vec<String>,
    pub difficulty: u16,
    pub runs: u64,
    pub wins: Interval,
}

#[derive(Serialize)]
pub struct Version {
    /// Empty unless the runs are of an exported game.
    pub label: String,
    pub content: String,
    pub runs: u64,
    pub wins: Interval,
}

#[derive(Serialize)]
pub struct Death {
    /// Or else the cause that a script gave.
    pub encounter: String,
    pub count: u64,
    /// Of all the runs.
    pub share: Interval,
    pub floor: f64,
}

/// HP and counters are those at the door.
#[derive(Serialize)]
pub struct FloorStats {
    pub floor: u32,
    pub runs: u64,
    /// The share of all the runs that were lost here.
    pub lost: Interval,
    pub hp: Interval,
    pub counters: BTreeMap<String, Interval>,
}

#[derive(Serialize)]
pub struct FightStats {
    pub encounter: String,
    pub fights: u64,
    pub hp_lost: Interval,
    pub defeats: Interval,
}

#[derive(Serialize)]
pub struct WareStats {
    pub id: String,
    /// The times that it could have been taken.
    pub offered: u64,
    pub picked: u64,
    pub pick_rate: Interval,
    /// The runs that ended with it.
    pub held: u64,
    pub wins_with: Interval,
    pub wins_without: Interval,
    /// The one less the other. A long run gathers more of everything, so this is no measure of cause.
    pub correlation: Interval,
}

#[derive(Serialize)]
pub struct PriceStats {
    pub scene: String,
    pub ware: String,
    pub counter: String,
    pub on_sale: u64,
    pub price: f64,
    pub affordable: Interval,
    /// Of the times that it was affordable.
    pub bought: Interval,
}

#[derive(Serialize)]
pub struct ChoiceStats {
    pub scene: String,
    pub option: String,
    pub offered: u64,
    pub picked: u64,
    pub pick_rate: Interval,
    pub wins_after: Interval,
}

fn wares(tally: &Tally, sort: usize) -> Vec<WareStats> {
    let stats = |(id, &Ware { picks, wins }): (&String, &Ware)| {
        let (wins_with, wins_without) = (wins.share(), tally.wins.without(wins).share());
        WareStats {
            id: id.clone(),
            offered: picks.chances,
            picked: picks.hits,
            pick_rate: picks.share(),
            held: wins.chances,
            wins_with,
            wins_without,
            correlation: wins_with.less(wins_without),
        }
    };
    tally.wares[sort].iter().map(stats).collect()
}

fn deaths(tally: &Tally) -> Vec<Death> {
    let mut deaths: Vec<Death> = (tally.deaths.iter())
        .map(|(cause, floors)| Death {
            encounter: cause.clone(),
            count: floors.count,
            share: Interval::share(floors.count, tally.wins.chances),
            floor: floors.mean(),
        })
        .collect();
    deaths.sort_by_key(|death| std::cmp::Reverse(death.count));
    deaths
}

impl Summary {
    fn of(tally: &Tally) -> Summary {
        let runs = tally.wins.chances;
        let acts = 1..=tally.acts.keys().last().map_or(1, |&most| most.clamp(1, MOST_ACTS));
        let parties = tally.parties.iter().map(|((heroes, difficulty), wins)| Party {
            heroes: heroes.clone(),
            difficulty: *difficulty,
            runs: wins.chances,
            wins: wins.share(),
        });
        let versions = (tally.versions.iter()).map(|((label, content), wins)| Version {
            label: label.clone(),
            content: content.clone(),
            runs: wins.chances,
            wins: wins.share(),
        });
        let floors = tally.floors.iter().map(|(&floor, own)| FloorStats {
            floor,
            runs: own.hp.count,
            lost: Interval::share(own.losses, runs),
            hp: own.hp.interval(),
            counters: own.counters.iter().map(|(id, sums)| (id.clone(), sums.interval())).collect(),
        });
        let fights = tally.fights.iter().map(|(id, foe)| FightStats {
            encounter: id.clone(),
            fights: foe.hp_lost.count,
            hp_lost: foe.hp_lost.interval(),
            defeats: foe.defeats.share(),
        });
        let prices = tally.prices.iter().map(|((scene, ware, counter), price)| PriceStats {
            scene: scene.clone(),
            ware: ware.clone(),
            counter: counter.clone(),
            on_sale: price.amount.count,
            price: price.amount.mean(),
            affordable: price.affordable.share(),
            bought: price.bought.share(),
        });
        let choices = tally.choices.iter().map(|((scene, option), choice)| ChoiceStats {
            scene: scene.clone(),
            option: option.clone(),
            offered: choice.picks.chances,
            picked: choice.picks.hits,
            pick_rate: choice.picks.share(),
            wins_after: choice.wins.share(),
        });
        Summary {
            runs,
            win_rate: tally.wins.share().mean,
            wins: tally.wins.share(),
            floor_reached: tally.floors_reached.interval(),
            acts: acts
                .map(|act| Interval::share(tally.acts.range(act..).map(|(_, count)| count).sum(), runs))
                .collect(),
            parties: parties.collect(),
            versions: versions.collect(),
            deaths: deaths(tally),
            floors: floors.collect(),
            fights: fights.collect(),
            cards: wares(tally, 0),
            relics: wares(tally, 1),
            potions: wares(tally, 2),
            prices: prices.collect(),
            choices: choices.collect(),
        }
    }
}

/// Runs as they are read, game by game.
#[derive(Default)]
pub struct Heap(BTreeMap<String, (Tally, BTreeMap<String, Tally>)>);

impl Heap {
    pub fn add(&mut self, log: &RunLog) {
        let (all, players) = self.0.entry(log.game.clone()).or_default();
        all.add(log);
        players.entry(log.player.clone()).or_default().add(log);
    }

    pub fn games(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub fn stats(&self, game: &str) -> Option<Stats> {
        let (all, players) = self.0.get(game)?;
        let players = players.iter().map(|(name, tally)| (name.clone(), Summary::of(tally))).collect();
        Some(Stats { game: game.into(), all: Summary::of(all), players, recordings: Vec::new() })
    }
}
