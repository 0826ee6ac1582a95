//! What an act holds, found by walking other runs through it. This is what a player knows from having played before.
//!
//! It depends on the content, the campaign, the difficulty and who the heroes are, and on nothing that this run rolled.

use super::cards::ranks;
use super::haul::{Coins, Haul};
use super::records::{self, Asker};
use super::stroll::{Stroll, Stroller};
use crate::ai::heuristics::{EffortLevel, Heuristics, Outlook};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::{Rng, combine};
use crate::run::{Dice, Episode, Supposed};
use std::collections::BTreeMap;
use std::rc::Rc;

const WALKS: u64 = 4;
/// Rooms beside the path are looked into until their kind has this many calls.
const ENOUGH_CALLS: usize = 6;
const MOST_CALLS: usize = 200;
pub const STEPS_A_CALL: usize = 8;
/// The share of its max HP with which a party calls, when it is fit and when it is hurt.
pub const FIT: f64 = 0.9;
pub const HURT: f64 = 0.3;
/// A room that asks a price for this many things is a shop.
const FEWEST_WARES: usize = 2;

/// One visit to a room.
pub struct Call {
    pub door: RunState,
    pub is_on_path: bool,
    pub fights: Vec<FightPlan>,
    pub fit: Haul,
    /// A room with a fight is not tried hurt.
    pub hurt: Option<Haul>,
    pub costs: Vec<(String, i32)>,
}

impl Call {
    pub fn is_at_a_shop(&self) -> bool {
        self.costs.len() >= FEWEST_WARES
    }
}

#[derive(Default)]
pub struct Survey {
    /// It tells this survey from every other of the game.
    pub name: String,
    /// By the id of the room.
    pub calls: BTreeMap<String, Vec<Call>>,
    /// The prices by which the rooms were played.
    pub outlook: Option<Outlook>,
    floors: usize,
}

pub fn with_health(mut state: RunState, share: f64) -> RunState {
    for hero in &mut state.party {
        hero.hp = ((f64::from(hero.max_hp) * share) as i32).max(1);
    }
    state
}

/// Plays an episode to its end, with rolls that depend on `seed` alone.
pub fn stroll_through(stroller: &Stroller, episode: Episode, door: RunState, seed: u64) -> Option<Stroll> {
    let dice = Dice { first: Vec::new(), rest: Some(seed) };
    stroller.finish(Supposed::begin(stroller.game.run_rules(), episode, door, dice)?, STEPS_A_CALL)
}

impl Survey {
    /// `run` says only which campaign, difficulty and heroes it is for.
    pub fn of(game: &Game, run: &RunState, act: usize) -> Checked<Rc<Survey>> {
        let kinds: Vec<KindId> = run.party.iter().map(|hero| hero.kind).collect();
        let name = format!("survey {:?} {} {kinds:?} {act}", run.campaign, run.difficulty);
        game.remember(&name, || {
            let floors_before = if act > 1 { (act - 1) * Survey::of(game, run, 1)?.floors } else { 0 };
            let party = Adventurer::party(&game.catalog, &kinds, None)?;
            let start = RunState { campaign: run.campaign, difficulty: run.difficulty, party, ..RunState::default() };
            let effort = Heuristics::of(game)?.tuning.efforts[EffortLevel::Normal as usize];
            let outlook = records::outlook(game, &start, Asker { effort, weights: None })?;
            let mut survey = Survey { name: name.clone(), ..Survey::default() };
            if let Some(outlook) = outlook.as_ref().filter(|_| run.campaign.is_some()) {
                let (ranks, coins) = (ranks(game)?, Coins(outlook.counters.clone()));
                let stroller = Stroller { game, ranks: &ranks, prices: &outlook.prices, coins: &coins, familiar: &[] };
                for walk in 0..WALKS {
                    survey.walk(&stroller, &start, (act, floors_before), combine(act as u64, walk));
                }
            }
            Ok(Survey { outlook, ..survey })
        })
    }

    pub fn all_calls(&self) -> impl Iterator<Item = &Call> {
        self.calls.values().flatten()
    }

    /// The party of a later act is a new one, which has passed over the acts before.
    fn walk(&mut self, stroller: &Stroller, start: &RunState, (act, floor): (usize, usize), seed: u64) -> Option<()> {
        let begun = stroll_through(stroller, Episode::Start, start.clone(), seed)?.at.state.clone();
        let before_the_act = RunState { act: act - 1, floor, party: start.party.clone(), ending: None, ..begun };
        let mut state = stroll_through(stroller, Episode::Act, before_the_act, !seed)?.at.state.clone();
        self.floors = state.map.len();
        let mut rng = Rng::stream(seed, 0);
        while state.path.len() < state.map.len() && self.all_calls().count() < MOST_CALLS {
            let exits = state.exits();
            let way = *exits.get(rng.below(exits.len()))?;
            let rooms = &state.map[state.path.len()];
            for (place, room) in rooms.iter().enumerate() {
                let is_first_here = rooms[..place].iter().chain(rooms.get(way)).all(|other| other.id() != room.id());
                if is_first_here && self.calls.get(&room.id()).is_none_or(|calls| calls.len() < ENOUGH_CALLS) {
                    self.call(stroller, state.entering(place), false, rng.below(usize::MAX) as u64);
                }
            }
            let door = state.entering(way);
            let after = self.call(stroller, door.clone(), true, rng.below(usize::MAX) as u64);
            state = after.filter(|after| after.ending.is_none()).unwrap_or(door);
        }
        Some(())
    }

    /// Returns the state after it.
    fn call(&mut self, stroller: &Stroller, door: RunState, is_on_path: bool, seed: u64) -> Option<RunState> {
        let catalog = &stroller.game.catalog;
        let mut door = with_health(door, FIT);
        for hero in &mut door.party {
            hero.potions.clear();
        }
        let stroll = stroll_through(stroller, Episode::Room, door.clone(), seed)?;
        let hurt_door = Some(with_health(door.clone(), HURT)).filter(|_| stroll.fights.is_empty());
        let hurt = hurt_door
            .and_then(|door| Some(stroll_through(stroller, Episode::Room, door.clone(), seed)?.haul(catalog, &door)));
        let fit = stroll.haul(catalog, &door);
        // The party stays as it began, so that no relic that it finds colours the rooms after.
        let after = RunState { party: door.party.clone(), ..stroll.at.state.clone() };
        let calls = self.calls.entry(door.room()?.id()).or_default();
        calls.push(Call { door, is_on_path, fights: stroll.fights, fit, hurt, costs: stroll.costs });
        Some(after)
    }
}
