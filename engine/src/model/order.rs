//! Whose turn it is, in a game that goes by initiative.

use super::*;

impl Battle {
    /// Every unit, the dead included: the lowest initiative first, then heroes, then by number.
    pub fn by_initiative(&self) -> Vec<UnitId> {
        let mut units: Vec<UnitId> = self.all_ids().collect();
        units.sort_by_key(|&id| self[id].initiative);
        units
    }

    /// The first in that order that has yet to begin its turn this round.
    pub fn next_to_act(&self) -> Option<UnitId> {
        self.all_ids().filter(|&id| !self[id].acted).min_by_key(|&id| self[id].initiative)
    }

    /// Where sides take turns, that is so of every hero.
    #[inline]
    pub fn has_the_turn(&self, hero: UnitId) -> bool {
        self.turn.is_none_or(|turn| turn == hero)
    }

    /// The heroes that the player may give orders to now.
    pub fn acting_heroes(&self) -> impl Iterator<Item = UnitId> + Clone + '_ {
        self.heroes().filter(|&hero| self.has_the_turn(hero))
    }

    /// Differs once the turn has passed on.
    pub fn moment(&self) -> (u32, Option<UnitId>) {
        (self.round, self.turn)
    }
}
