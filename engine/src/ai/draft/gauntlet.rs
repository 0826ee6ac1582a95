//! Judges a party by the HP that it loses in quick fights. Parties that are compared meet the same fights and luck.

use super::survey::{FIT, Survey};
use crate::ai::change::monster_hp;
use crate::ai::heuristics::{Outlook, Setting};
use crate::ai::rig::Tester;
use crate::ai::search::{Autopilot, Workspace};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::{Rng, combine};

/// Steps of this size spread over a range evenly, however few are taken.
const GOLDEN_STEP: f64 = 0.618_033_988_749_895;

/// The fights that are ahead, each with its weight.
pub struct Gauntlet {
    fights: Vec<(FightPlan, f64)>,
    seed: u64,
}

fn room_of(catalog: &Catalog, plan: &FightPlan) -> Option<Room> {
    plan.room.or(catalog.encounters.get(&plan.encounter).map(|encounter| encounter.room))
}

/// The fights that the survey has met in a kind of room from a floor of the act on, or else on any.
pub fn fights_in(survey: &Survey, room: &RoomPlan, from_floor: usize) -> Vec<FightPlan> {
    if let Some(encounter) = room.encounter.clone() {
        return vec![FightPlan { encounter, ..FightPlan::default() }];
    }
    let calls = survey.calls.get(&room.id()).map_or(&[][..], Vec::as_slice);
    let from = |floor| calls.iter().filter(move |call| call.door.path.len() >= floor).flat_map(|call| &call.fights);
    from(if from(from_floor).next().is_some() { from_floor } else { 0 }).cloned().collect()
}

impl Gauntlet {
    pub fn ahead(game: &Game, run: &RunState, outlook: &Outlook) -> Checked<Gauntlet> {
        let catalog = &game.catalog;
        let act = run.act.max(1);
        let survey = Survey::of(game, run, act)?;
        let all_of = |survey: &Survey| survey.all_calls().flat_map(|call| call.fights.clone()).collect::<Vec<_>>();
        let mut rooms: Vec<&RoomPlan> = run.map.iter().skip(run.path.len()).flatten().collect();
        rooms.sort_by_key(|room| (room.id(), room.encounter.clone()));
        rooms.dedup_by_key(|room| (room.id(), room.encounter.clone()));
        let on_the_map = rooms.iter().flat_map(|room| fights_in(&survey, room, run.path.len() + 2));
        let this_act = if run.map.is_empty() { all_of(&survey) } else { on_the_map.collect() };

        let mut gauntlet = Gauntlet { fights: Vec::new(), seed: run.floor as u64 };
        gauntlet.add(catalog, &this_act, outlook, 1.0 - outlook[Setting::NextAct]);
        if act < run.acts(catalog) && (outlook[Setting::NextAct] > 0.0 || this_act.is_empty()) {
            let share = if this_act.is_empty() { 1.0 } else { outlook[Setting::NextAct] };
            gauntlet.add(catalog, &all_of(&*Survey::of(game, run, act + 1)?), outlook, share);
        }
        Ok(gauntlet)
    }

    /// Gives each sort of room its part of `share`.
    fn add(&mut self, catalog: &Catalog, plans: &[FightPlan], outlook: &Outlook, share: f64) {
        let parts = [(Room::Monster, Setting::Monster), (Room::Elite, Setting::Elite), (Room::Boss, Setting::Boss)];
        for (room, part) in parts.into_iter().filter(|&(_, part)| share > 0.0 && outlook[part] > 0.0) {
            let mut members: Vec<_> = plans.iter().filter(|plan| room_of(catalog, plan) == Some(room)).collect();
            members.sort_by_key(|plan| &plan.encounter);
            let weight = share * outlook[part] / members.len() as f64;
            self.fights.extend(members.into_iter().map(|plan| (plan.clone(), weight)));
        }
    }

    pub fn of(mut plans: Vec<FightPlan>) -> Gauntlet {
        plans.sort_by(|one, other| one.encounter.cmp(&other.encounter));
        Gauntlet { fights: plans.into_iter().map(|plan| (plan, 1.0)).collect(), seed: u64::MAX }
    }

    pub fn is_empty(&self) -> bool {
        self.fights.is_empty()
    }

    pub fn key(&self) -> u64 {
        self.fights.iter().fold(self.seed, |key, (plan, _)| combine(key, crate::rng::hash_text(&plan.encounter)))
    }

    fn fight(&self, nth: usize) -> Option<&FightPlan> {
        let share = (Rng::stream(self.seed, 0).fraction() + GOLDEN_STEP * nth as f64).fract();
        let mut left = share * self.fights.iter().map(|(_, weight)| weight).sum::<f64>();
        let is_reached = |(_, weight): &&(FightPlan, f64)| {
            left -= weight;
            left <= 0.0
        };
        self.fights.iter().find(is_reached).or(self.fights.last()).map(|(plan, _)| plan)
    }
}

/// A party as it enters the gauntlet.
pub struct Entrant {
    state: RunState,
    /// It is equal for parties that fight alike.
    pub key: u64,
    autopilot: Option<Autopilot>,
}

fn key_of(party: &[Adventurer]) -> u64 {
    let counts = |counters: &[(CounterId, i32)]| {
        counters.iter().fold(0, |key, &(id, count)| combine(key ^ id.index() as u64, count as u64))
    };
    let card =
        |held: &DeckCard| combine(held.card.index() as u64 ^ u64::from(held.upgrades) << 32, counts(&held.counters));
    party.iter().fold(0, |key, hero| {
        let things = hero.relics.iter().map(|relic| relic.index()).chain(hero.potions.iter().map(|id| !id.index()));
        let deck = hero.deck.iter().map(card).fold(hero.max_hp as u64, u64::wrapping_add);
        things.fold(combine(key ^ deck, counts(&hero.counters)), |key, id| combine(key, id as u64))
    })
}

impl Entrant {
    /// It has the HP of a fit party with the max HP of `now`, since HP has a price of its own.
    pub fn new(now: &RunState, mut party: Vec<Adventurer>) -> Entrant {
        for (hero, now) in party.iter_mut().zip(&now.party) {
            hero.max_hp = now.max_hp;
            hero.hp = ((f64::from(now.max_hp) * FIT) as i32).max(1);
        }
        let RunState { campaign, difficulty, .. } = *now;
        let key = key_of(&party);
        Entrant { state: RunState { campaign, difficulty, party, ..RunState::default() }, key, autopilot: None }
    }

    fn begin(&self, game: &Game, gauntlet: &Gauntlet, nth: usize) -> Option<Battle> {
        let seed = combine(gauntlet.seed, nth as u64);
        let mut battle = game.run_rules().set_up_planned(&self.state, gauntlet.fight(nth)?, seed).ok()?;
        let mut tester = Tester::Greedy;
        let mut resolver = game.rules().on(&mut battle);
        resolver.chooser = Some(&mut tester);
        resolver.begin().ok()?;
        drop(resolver);
        Some(battle)
    }

    /// The HP that the nth fight costs, or nothing if a script fails in it. What is left of the monsters counts on
    /// top, so that a narrow defeat is better than a rout.
    pub fn loss(
        &mut self,
        game: &Game,
        gauntlet: &Gauntlet,
        nth: usize,
        rounds: usize,
        space: &mut Workspace,
    ) -> Checked<Option<f64>> {
        let Some(mut battle) = self.begin(game, gauntlet, nth) else { return Ok(None) };
        let autopilot = match self.autopilot.take() {
            Some(autopilot) => autopilot,
            None => Autopilot::new(game, self.begin(game, gauntlet, 0).as_ref().unwrap_or(&battle), space)?,
        };
        self.autopilot.insert(autopilot).play(game, &mut battle, rounds, space);
        if space.content_fault.take().is_some() {
            return Ok(None);
        }
        let heroes = || self.state.party.iter().zip(battle.side(Side::Heroes));
        let lost: i32 = heroes().map(|(before, after)| before.hp - after.hp + before.max_hp - after.max_hp).sum();
        let at_stake: i32 = heroes().map(|(before, _)| before.hp).sum();
        let whole: i32 = battle.side(Side::Monsters).iter().map(|unit| unit.max_hp).sum();
        let left = f64::from(monster_hp(&battle)) / f64::from(whole.max(1));
        Ok(Some(match battle.outcome {
            Outcome::Victory => lost.into(),
            Outcome::Ongoing => f64::from(lost) + f64::from(at_stake) * left,
            Outcome::Defeat => f64::from(at_stake) * (1.0 + left),
        }))
    }
}
