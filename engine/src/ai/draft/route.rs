//! The best way over the rest of the map, for any HP and any purse. It gives both their worth, and picks the next room.
//!
//! From the last floor back, each room gets a table of what the run is worth on entering it. A party that dies
//! loses all that it would have gained.

use super::gauntlet::{Gauntlet, fights_in};
use super::haul::{Haul, total_max_hp};
use super::survey::Call;
use super::thinker::Thinker;
use crate::ai::heuristics::{Gain, Setting};
use crate::diagnostic::Checked;
use crate::model::*;
use std::collections::BTreeMap;

const HP_STEPS: usize = 16;
/// A step of the purse is one ware.
const PURSE_STEPS: usize = 8;
/// How many ways a fight that is survived can go.
const QUANTILES: usize = 4;
/// The scale of a logistic distribution with a standard deviation of 1.
const LOGISTIC: f64 = 0.5513;

/// The HP that some fights will cost.
#[derive(Clone, Copy, Default)]
pub struct Toll {
    mean: f64,
    variance: f64,
}

impl Toll {
    pub fn plus(self, other: Toll) -> Toll {
        Toll { mean: self.mean + other.mean, variance: self.variance + other.variance }
    }

    /// The chance to survive it with so much HP, and the HP that is then left in each of some equally likely cases.
    fn paid_from(self, hp: f64) -> (f64, [f64; QUANTILES]) {
        if self.variance <= 0.0 {
            return (1.0, [hp - self.mean; QUANTILES]);
        }
        let scale = LOGISTIC * self.variance.sqrt();
        let survives = (1.0 / (1.0 + ((self.mean - hp) / scale).exp())).max(1e-9);
        let left = |case: usize| {
            let share = survives * (case as f64 + 0.5) / QUANTILES as f64;
            hp - (self.mean + scale * (share / (1.0 - share)).ln()).max(self.mean.min(0.0))
        };
        (survives, std::array::from_fn(left))
    }
}

/// What a room gives, if it is played in one way.
#[derive(Clone, Copy, Default)]
struct Way {
    hp: f64,
    income: f64,
    /// The worth of all the rest.
    spoils: f64,
}

/// What is to be expected of a room. The three shares add up to 1.
#[derive(Clone, Default)]
struct Prospects {
    fight_share: f64,
    shop_share: f64,
    calm_share: f64,
    toll: Toll,
    /// How many things it sells, when it is a shop.
    wares: usize,
    victory: Way,
    /// As a fit party and a hurt one play it, when it is calm.
    ways: [Way; 2],
}

/// What the run is worth, by HP and purse.
#[derive(Clone)]
struct Table([[f64; PURSE_STEPS + 1]; HP_STEPS + 1]);

/// The step below a place, and the share of the way to the next.
fn between(place: f64, steps: usize) -> (usize, f64) {
    let below = (place.max(0.0) as usize).min(steps - 1);
    (below, place.max(0.0) - below as f64)
}

impl Table {
    fn of(worth: impl Fn(usize, usize) -> f64) -> Table {
        Table(std::array::from_fn(|hp| std::array::from_fn(|purse| worth(hp, purse))))
    }

    /// Both are in steps. A purse beyond the table goes on as its last step does.
    fn at(&self, hp: f64, purse: f64) -> f64 {
        let (row, up) = between(hp.min(HP_STEPS as f64), HP_STEPS);
        let (column, right) = between(purse, PURSE_STEPS);
        let along = |row: &[f64]| row[column] * (1.0 - right) + row[column + 1] * right;
        along(&self.0[row]) * (1.0 - up) + along(&self.0[row + 1]) * up
    }

    fn best_of<'t>(tables: impl Iterator<Item = &'t Table> + Clone) -> Option<Table> {
        tables.clone().next()?;
        Some(Table::of(|hp, purse| tables.clone().map(|table| table.0[hp][purse]).fold(f64::MIN, f64::max)))
    }
}

/// A room of the next floor.
pub struct Step {
    entering: Table,
    leaving: Table,
    pub spoils: f64,
}

pub struct Route {
    hp_step: f64,
    purse_step: f64,
    /// By place. One that cannot be entered has none.
    pub steps: Vec<Option<Step>>,
    onward: Table,
}

impl Route {
    /// `liking` is what the scripts add to each room, from the next floor on.
    pub fn plan(thinker: &mut Thinker, liking: &[Vec<f64>]) -> Checked<Route> {
        let Thinker { run, outlook, .. } = &*thinker;
        let run = *run;
        let hp_step = total_max_hp(&run.party) / HP_STEPS as f64;
        let purse_step = outlook[Setting::Ware].max(1e-3);
        let end = Table::of(|hp, purse| {
            let wounds = (HP_STEPS - hp) as f64 * hp_step;
            let peril = outlook.prices[Gain::Peril] * wounds.powi(2) / (HP_STEPS as f64 * hp_step);
            let savings = outlook[Setting::Savings] * purse_step * purse as f64;
            (outlook[Setting::Life] - outlook.prices[Gain::Hp] * wounds + peril).max(0.0) + savings
        });
        let mut route = Route { hp_step, purse_step, steps: Vec::new(), onward: end.clone() };
        let mut known = BTreeMap::new();
        let floors = run.map.iter().skip(run.path.len()).zip(reachable(run)).zip(liking);
        for ((rooms, is_reachable), liking) in floors.collect::<Vec<_>>().into_iter().rev() {
            let mut steps = Vec::new();
            for (place, room) in rooms.iter().enumerate() {
                if !is_reachable[place] {
                    steps.push(None);
                    continue;
                }
                let key = (room.id(), room.encounter.clone());
                if !known.contains_key(&key) {
                    known.insert(key.clone(), prospects(thinker, room)?);
                }
                let beyond = room.exits.iter().filter_map(|&exit| route.steps.get(exit)?.as_ref());
                let leaving = Table::best_of(beyond.map(|step| &step.entering)).unwrap_or(end.clone());
                steps.push(Some(route.step(thinker, &known[&key], liking[place], leaving)));
            }
            route.steps = steps;
        }
        route.onward = Table::best_of(route.steps.iter().flatten().map(|step| &step.entering)).unwrap_or(end);
        Ok(route)
    }

    fn step(&self, thinker: &Thinker, room: &Prospects, liking: f64, leaving: Table) -> Step {
        let outlook = &thinker.outlook;
        let after = |way: &Way, hp: f64, purse: f64| {
            way.spoils + leaving.at((hp + way.hp) / self.hp_step, purse + way.income / self.purse_step)
        };
        let tolls: [_; HP_STEPS + 1] = std::array::from_fn(|hp| room.toll.paid_from(hp as f64 * self.hp_step));
        let entering = Table::of(|row, purse| {
            let (hp, purse) = (row as f64 * self.hp_step, purse as f64);
            let mut worth = liking;
            if room.fight_share > 0.0 {
                let (survives, left) = tolls[row];
                let cases = left.iter().map(|&hp| after(&room.victory, hp, purse));
                worth += room.fight_share * survives * cases.sum::<f64>() / QUANTILES as f64;
            }
            if room.shop_share > 0.0 {
                let spent = purse.min(outlook[Setting::Basket]).min(room.wares as f64);
                let bought = spent * self.purse_step * outlook[Setting::Bargain];
                let kept = leaving.at(row as f64, purse);
                worth += room.shop_share * kept.max(bought + leaving.at(row as f64, purse - spent));
            }
            worth + room.calm_share * after(&room.ways[0], hp, purse).max(after(&room.ways[1], hp, purse))
        });
        Step {
            entering,
            leaving,
            spoils: room.fight_share * room.victory.spoils + room.calm_share * room.ways[0].spoils,
        }
    }

    /// What the rest of the run is worth to a party that leaves this room so, once it has paid a toll.
    pub fn worth(&self, hp: f64, purse: f64, toll: Toll) -> f64 {
        let (survives, left) = toll.paid_from(hp);
        let cases = left.iter().map(|hp| self.onward.at(hp / self.hp_step, purse / self.purse_step));
        survives * cases.sum::<f64>() / QUANTILES as f64
    }

    /// What the run is worth on entering a room, and what it would be if the room could be passed by.
    pub fn worth_of(&self, step: &Step, hp: f64, purse: f64) -> [f64; 2] {
        [&step.entering, &step.leaving].map(|table| table.at(hp / self.hp_step, purse / self.purse_step))
    }
}

/// For each floor ahead, which of its rooms a path leads to.
fn reachable(run: &RunState) -> Vec<Vec<bool>> {
    let mut open = run.exits();
    let mut floors = Vec::new();
    for rooms in run.map.iter().skip(run.path.len()) {
        floors.push((0..rooms.len()).map(|place| open.contains(&place)).collect());
        open = open.iter().filter_map(|&place| rooms.get(place)).flat_map(|room| room.exits.clone()).collect();
        open.sort_unstable();
        open.dedup();
    }
    floors
}

fn mean_way<'h>(thinker: &Thinker, hauls: impl Iterator<Item = (&'h Call, &'h Haul)> + Clone) -> Way {
    let count = hauls.clone().count() as f64;
    let mut way = Way::default();
    for (call, haul) in hauls {
        let mut rest = haul.gains;
        for gain in [Gain::Hp, Gain::Peril, Gain::Fights, Gain::Wins] {
            rest[gain] = 0.0;
        }
        way.hp += haul.gains[Gain::Hp] / total_max_hp(&call.door.party) * total_max_hp(&thinker.run.party) / count;
        way.income += thinker.coins.worth(&haul.numbers) / count;
        way.spoils += rest.priced(&thinker.outlook.prices) / count;
    }
    way
}

fn prospects(thinker: &mut Thinker, room: &RoomPlan) -> Checked<Prospects> {
    let survey = thinker.survey.clone();
    let calls = survey.calls.get(&room.id()).map_or(&[][..], Vec::as_slice);
    let fights = calls.iter().filter(|call| !call.fights.is_empty());
    let calm = calls.iter().filter(|call| call.fights.is_empty() && !call.is_at_a_shop());
    let share = |count: usize| count as f64 / calls.len().max(1) as f64;
    let is_announced = room.encounter.is_some();
    let fight_share = if is_announced { 1.0 } else { share(fights.clone().count()) };
    let shops = calls.iter().filter(|call| call.fights.is_empty() && call.is_at_a_shop());
    let shop_share = if is_announced { 0.0 } else { share(shops.clone().count()) };
    let each = thinker.toll(fights_in(&survey, room, thinker.run.path.len() + 1))?;
    let in_a_row = fights.clone().map(|call| call.fights.len()).min().unwrap_or(1);
    Ok(Prospects {
        fight_share,
        shop_share,
        calm_share: (1.0 - fight_share - shop_share).max(0.0),
        toll: std::iter::repeat_n(each, in_a_row).fold(Toll::default(), Toll::plus),
        wares: shops.map(|call| call.costs.len()).max().unwrap_or(0),
        victory: mean_way(thinker, fights.map(|call| (call, &call.fit))),
        ways: [
            mean_way(thinker, calm.clone().map(|call| (call, &call.fit))),
            mean_way(thinker, calm.map(|call| (call, call.hurt.as_ref().unwrap_or(&call.fit)))),
        ],
    })
}

impl Thinker<'_> {
    /// What one of these fights will cost the party, when it is played with care.
    pub fn toll(&mut self, plans: Vec<FightPlan>) -> Checked<Toll> {
        let gauntlet = Gauntlet::of(plans);
        let mut party = self.present_party();
        let mut losses = Vec::new();
        for nth in (0..self.outlook.count(Setting::Samples)).filter(|_| !gauntlet.is_empty()) {
            losses.extend(self.loss(&mut party, &gauntlet, nth)?.map(|loss| loss * self.outlook[Setting::Skill]));
        }
        if losses.is_empty() {
            return Ok(Toll::default());
        }
        let mean = losses.iter().sum::<f64>() / losses.len() as f64;
        let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / losses.len() as f64;
        let mean = mean.min(self.outlook[Setting::Hopeless] * total_max_hp(&self.run.party));
        Ok(Toll { mean, variance: variance.max((self.outlook[Setting::Spread] * mean).powi(2)).max(1.0) })
    }
}
