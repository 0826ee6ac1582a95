//! Agents. Each is handed a copy of the battle whose secrets were resampled.

mod agent;
mod simple;

pub use agent::{Agent, AgentKind};
pub use simple::{best_answer, best_command, best_option};

use crate::model::{Battle, Catalog, Holder, Pile};
use crate::rng::{combine, scramble};

/// A copy in which hidden order and future luck depend only on what a player can see.
pub fn blindfolded(catalog: &Catalog, battle: &Battle) -> Battle {
    let mut copy = battle.clone();
    copy.resample(catalog, visible_hash(catalog, battle));
    copy
}

/// Equal for two positions that differ only in their secrets, or in the order of a pile.
pub fn visible_hash(catalog: &Catalog, battle: &Battle) -> u64 {
    let mut hash = u64::from(battle.round);
    for id in battle.all_ids() {
        let unit = &battle[id];
        let statuses = unit.statuses.iter().map(|stack| stack.stacks);
        let counters = battle.counters_of(Holder::Unit(id)).iter().map(|counter| counter.value);
        let numbers = [unit.hp, unit.block, unit.energy, unit.at.x.into(), unit.at.y.into()];
        hash =
            numbers.into_iter().chain(statuses).chain(counters).fold(hash, |hash, number| combine(hash, number as u64));
        for pile in [Pile::Draw, Pile::Hand, Pile::Discard] {
            let cards = unit.pile(pile).iter().map(|&copy| scramble(battle.identity(catalog, copy)));
            hash = combine(hash, cards.fold(0, u64::wrapping_add));
        }
    }
    hash
}
