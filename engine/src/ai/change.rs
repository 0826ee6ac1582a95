//! Measures a battle after a move against the same battle before it. Every agent learns what a move does from here.

use crate::model::*;
use std::collections::BTreeMap;

/// Beyond this, more stacks of one status are seldom worth more.
const MOST_STACKS: i32 = 8;

pub fn monster_hp(battle: &Battle) -> i32 {
    battle.side(Side::Monsters).iter().map(|unit| unit.hp).sum()
}

/// A sum over the heroes that a player commands, which leaves their summons out.
pub fn hero_total(battle: &Battle, of: impl Fn(&Unit) -> i32) -> i32 {
    battle.side(Side::Heroes).iter().filter(|unit| unit.commanded).map(of).sum()
}

pub fn living_total(battle: &Battle, side: Side, of: impl Fn(&Unit) -> i32) -> i32 {
    battle.side(side).iter().filter(|unit| unit.alive).map(of).sum()
}

/// The stacks that help a unit, less those that harm it.
pub fn favour(catalog: &Catalog, unit: &Unit) -> i32 {
    let signed = |stack: &Stack| {
        let size = stack.stacks.abs().min(MOST_STACKS);
        if catalog.statuses[stack.id].harms(stack.stacks) { -size } else { size }
    };
    unit.statuses.iter().map(signed).sum()
}

/// Each figure is worked out only when it is asked for.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub before: &'a Battle,
    pub after: &'a Battle,
}

impl<'a> Change<'a> {
    fn gain(self, of: impl Fn(&Battle) -> i32) -> i32 {
        of(self.after) - of(self.before)
    }

    pub fn unit_gain(self, unit: UnitId, of: impl Fn(&Unit) -> i32) -> i32 {
        self.gain(|battle| of(&battle[unit]))
    }

    /// What the heroes that a player commands have gained together.
    pub fn heroes_gain(self, of: impl Fn(&Unit) -> i32) -> i32 {
        self.gain(|battle| hero_total(battle, &of))
    }

    /// What the monsters have lost together. The dead still count, so they keep their statuses.
    pub fn monsters_loss(self, of: impl Fn(&Unit) -> i32) -> i32 {
        -self.gain(|battle| battle.side(Side::Monsters).iter().map(&of).sum())
    }

    /// What the living units of a side have gained together. One that dies loses all that it had.
    pub fn living_gain(self, side: Side, of: impl Fn(&Unit) -> i32) -> i32 {
        self.gain(|battle| living_total(battle, side, &of))
    }

    /// How many more times a unit has done something.
    pub fn tally(self, unit: UnitId, tally: Tally) -> i32 {
        self.unit_gain(unit, |unit| unit.this_battle[tally as usize])
    }

    pub fn damage(self) -> i32 {
        self.monsters_loss(|unit| unit.hp)
    }

    /// How many monsters have less HP or block than before.
    pub fn struck(self) -> usize {
        let pairs = self.before.side(Side::Monsters).iter().zip(self.after.side(Side::Monsters));
        pairs.filter(|(was, is)| is.hp < was.hp || is.block < was.block).count()
    }

    /// How many more tiles, delayed effects and summons there are.
    pub fn placed(self) -> i32 {
        self.gain(|battle| (battle.tiles.len() + battle.scheduled.len() + battle.side(Side::Heroes).len()) as i32)
    }

    /// How many cells all units have moved together.
    pub fn moved(self) -> i32 {
        self.before.all_ids().map(|unit| self.before.tiling().span(self.before[unit].at, self.after[unit].at)).sum()
    }

    pub fn new_copies(self) -> &'a [CardCopy] {
        &self.after.copies[self.before.copies.len()..]
    }

    /// Whether a status or a counter has changed, or something was left on the board.
    pub fn lingers(self) -> bool {
        self.leaves_a_mark() || self.after.counters != self.before.counters
    }

    /// The same without the counters, which relics keep whatever is played.
    pub fn leaves_a_mark(self) -> bool {
        self.before.all_ids().any(|unit| self.after[unit].statuses != self.before[unit].statuses) || self.placed() > 0
    }

    /// How far the statuses of those who live on have swung to the heroes' side.
    pub fn swing(self, catalog: &Catalog) -> i32 {
        let swing = |id: UnitId| {
            let gain = self.unit_gain(id, |unit| favour(catalog, unit));
            if id.side == Side::Heroes { gain } else { -gain }
        };
        self.before.all_living().filter(|&id| self.after.contains(id) && self.after[id].alive).map(swing).sum()
    }

    /// The stacks that the units which `counts` have gained together, for each status that has changed.
    pub fn stacks(self, counts: impl Fn(UnitId) -> bool) -> BTreeMap<StatusId, i32> {
        let mut gained = BTreeMap::new();
        for (battle, sign) in [(self.before, -1), (self.after, 1)] {
            for stack in battle.all_ids().filter(|&id| counts(id)).flat_map(|id| &battle[id].statuses) {
                *gained.entry(stack.id).or_default() += sign * stack.stacks;
            }
        }
        gained.retain(|_, stacks| *stacks != 0);
        gained
    }
}
