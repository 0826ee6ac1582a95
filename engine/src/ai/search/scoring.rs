//! What a line that stops in a position will have changed, once the monsters have acted.

use super::measure::{Measures, Round};
use super::state::Search;
use super::tree::{NodeId, Trail};
use crate::ai::heuristics::Measure;
use crate::ai::sight::stance_key;
use crate::model::*;

impl Search<'_> {
    /// Also says whether the monsters' turn is a guess.
    pub(super) fn measure(&mut self, battle: &Battle, trail: &Trail, may_guess: bool) -> (Measures, bool) {
        let now = Measures::of(self.sim.rules.catalog, battle);
        let is_their_turn_next = battle.moment() == self.moment && !battle.is_over();
        // An objective may hang on what a stance leaves out.
        let stance = (may_guess && is_their_turn_next && self.sim.objectives.is_empty()).then(|| stance_key(battle));
        let survive = |round: &&Round| battle.living(Side::Monsters).all(|unit| battle[unit].hp > round.harm);
        let guess = stance.and_then(|key| self.rounds.get(&key)).filter(survive).map(|round| now.plus(&round.change));
        let mut measures = guess.unwrap_or_else(|| self.after_round(battle, &now, stance));
        // A monster that splits or heals in its turn does not undo the hero's work.
        for measure in [Measure::Damage, Measure::Kills] {
            measures[measure] = measures[measure].max(now[measure]);
        }
        for measure in [Measure::Broken, Measure::Lasting] {
            measures[measure] = now[measure];
        }
        let mut measures = measures.since(&self.start);
        if !battle.is_over() && battle.grid.is_some() {
            measures[Measure::Distance] = (self.approach.steps(battle[self.hero].at) - self.reach).max(0).into();
        }
        trail.fill_in(&mut measures);
        // The potions that it drinks have a price of their own.
        measures[Measure::Supplies] += f64::from(trail.potions);
        (measures, guess.is_some())
    }

    /// Plays the monsters' turn, and keeps it for the positions with the same stance if no monster fell in it.
    fn after_round(&mut self, battle: &Battle, now: &Measures, stance: Option<u64>) -> Measures {
        let mut later = self.sim.copy(battle);
        if battle.moment() == self.moment {
            self.sim.end_round(&mut later);
        }
        let measures = self.sim.measures(&mut later);
        let monsters = || battle.living(Side::Monsters);
        if let Some(key) = stance.filter(|_| monsters().all(|unit| later[unit].alive) && !later.is_over()) {
            let harm = monsters().map(|unit| battle[unit].hp - later[unit].hp).max().unwrap_or(0);
            self.rounds.insert(key, Round { change: measures.since(now), harm });
        }
        self.sim.recycle(later);
        measures
    }

    /// Replaces a guess with what the monsters really do.
    pub(super) fn make_sure(&mut self, id: NodeId) {
        if self.nodes[id].is_guess {
            let (battle, trail) = (self.sim.copy(&self.nodes[id].battle), self.nodes[id].trail.clone());
            let (measures, is_guess) = self.measure(&battle, &trail, false);
            let node = &mut self.nodes[id];
            (node.measures, node.score, node.is_guess) = (measures, measures.weighed(&self.weights.now), is_guess);
            self.sim.recycle(battle);
        }
    }
}
