//! What the host measures of a position, for the scripts to weigh.

use crate::ai::change::favour;
use crate::ai::heuristics::Measure;
use crate::model::*;
use std::ops::{Index, IndexMut};

const COUNT: usize = <Measure as Worded>::ALL.len();

/// A number for each measure: amounts, or their weights.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measures([f64; COUNT]);

impl Measures {
    /// Each amount is a level, such that its change over a line is what its name says. So `Damage` is minus the HP left.
    pub fn of(catalog: &Catalog, battle: &Battle) -> Measures {
        use Measure::*;
        let mut all = Measures::default();
        for unit in battle.side(Side::Heroes) {
            if unit.commanded {
                all[Hp] += f64::from(unit.hp);
                all[MaxHp] += f64::from(unit.max_hp);
                all[Peril] += f64::from(unit.max_hp - unit.hp).powi(2) / f64::from(unit.max_hp.max(1));
                all[Deaths] += f64::from(!unit.alive);
                all[Supplies] += unit.potions.len() as f64;
                all[Buffs] += f64::from(favour(catalog, unit));
            } else {
                all[Lasting] += f64::from(unit.alive);
            }
        }
        // A victory by a rule is worth as much as killing all that is left, so that nothing is gained by putting it off.
        let is_won = battle.outcome == Outcome::Victory && !battle.fled;
        for unit in battle.side(Side::Monsters) {
            if !is_won {
                all[Damage] -= f64::from(unit.hp);
                all[Broken] -= f64::from(unit.block);
                all[Kills] -= f64::from(unit.alive);
            }
            // The dead keep their statuses, so that a kill does not undo what was put on them.
            all[Debuffs] -= f64::from(favour(catalog, unit));
        }
        let waiting = battle.scheduled.iter().filter(|waiting| waiting.actor.side == Side::Heroes).count();
        all[Lasting] += (battle.tiles.len() + waiting) as f64;
        for counter in battle.counters.iter().filter(|counter| matches!(counter.holder, Holder::Card(_))) {
            let CounterDef { resets, holds, is_implicit, .. } = catalog.counters[counter.id];
            if resets == Resets::Never && holds == Holds::Number && !is_implicit {
                all[Growth] += f64::from(counter.value);
            }
        }
        all[Victory] = f64::from(is_won);
        all[Fled] = f64::from(battle.fled);
        all[Defeat] = f64::from(battle.outcome == Outcome::Defeat);
        all
    }

    pub fn since(mut self, before: &Measures) -> Measures {
        for (now, before) in self.0.iter_mut().zip(before.0) {
            *now -= before;
        }
        self
    }

    pub fn plus(mut self, more: &Measures) -> Measures {
        for (amount, more) in self.0.iter_mut().zip(more.0) {
            *amount += more;
        }
        self
    }

    /// The weighed sum of what outlasts a fight besides HP.
    pub fn lasting(&self, weights: &Measures) -> f64 {
        [Measure::MaxHp, Measure::Wealth, Measure::Growth].iter().map(|&measure| self[measure] * weights[measure]).sum()
    }

    pub fn weighed(&self, weights: &Measures) -> f64 {
        self.0.iter().zip(weights.0).map(|(amount, weight)| amount * weight).sum()
    }
}

/// What the monsters did in one turn.
pub(super) struct Round {
    pub change: Measures,
    /// The most HP that any of them lost in it.
    pub harm: i32,
}

impl Index<Measure> for Measures {
    type Output = f64;

    fn index(&self, measure: Measure) -> &f64 {
        &self.0[measure as usize]
    }
}

impl IndexMut<Measure> for Measures {
    fn index_mut(&mut self, measure: Measure) -> &mut f64 {
        &mut self.0[measure as usize]
    }
}
