//! Plays whole fights as a rollout does, with no search, so that a party can be judged by many of them.

use super::dials::Dials;
use super::pilot::Pilot;
use super::probe::Probes;
use super::rollout::Policy;
use super::sim::{Sim, Workspace};
use super::state::Search;
use crate::ai::heuristics::Heuristics;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;

/// It learns one party's cards, and keeps that from fight to fight.
pub struct Autopilot {
    dials: Dials,
    probes: Probes,
}

impl Autopilot {
    /// `battle` is a fight of that party's which has just begun.
    pub fn new(game: &Game, battle: &Battle, space: &mut Workspace) -> Checked<Autopilot> {
        let heuristics = Heuristics::of(game)?;
        let hero = battle.heroes().next().unwrap_or(UnitId::hero(0));
        let (search, _) = Search::new(game, &heuristics, Box::new(battle.clone()), hero, 0, 0, space)?;
        Ok(Autopilot { dials: search.dials, probes: search.probes })
    }

    /// The heroes drink what they carry as the fight opens. It stops early if a script fails.
    pub fn play(&mut self, game: &Game, battle: &mut Battle, rounds: usize, space: &mut Workspace) {
        let mut sim = Sim::new(game, space, battle);
        for hero in battle.ids(Side::Heroes) {
            for slot in (0..battle[hero].potions.len() as u8).rev() {
                let mut uses = Vec::new();
                let drink = Command::Potion { hero, slot, target: Target::None };
                let listed = sim.rules.on(battle).aimed_commands(drink, &mut uses);
                if let Some(&command) = sim.passed(listed).and(uses.first()) {
                    sim.run(battle, command);
                }
            }
        }
        let mut pilot = Pilot { sim: &mut sim, dials: &self.dials, probes: &mut self.probes };
        pilot.roll_out(battle, None, Policy::Steady, rounds);
    }
}
