//! Takes each option of an offer in a few worlds, and measures what came of it against leaving the offer alone.

use super::cards::ranks;
use super::gauntlet::Entrant;
use super::haul::total_hp;
use super::route::{Route, Toll};
use super::stroll::{Stroll, Stroller, is_plain};
use super::survey::Survey;
use super::thinker::Thinker;
use super::upkeep::upkeep;
use super::worlds::Secrets;
use crate::ai::heuristics::{Gain, Gains, Setting};
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::combine;
use crate::run::{Supposed, Visit};
use std::collections::BTreeMap;

/// Each try of an option may play the room so many times at the least.
const FEWEST_STEPS: usize = 2;
/// Another world is tried only if each try can still play the room so many times.
const STEPS_A_WORLD: usize = 6;
/// A room that has rolled more than this shows most of it, and one guess at the rest does for every world.
const MOST_ROLLS_TO_GUESS_AGAIN: usize = 10;

/// What an option leads to, as the mean of its worlds.
#[derive(Default)]
pub struct Outcome {
    pub gains: Gains,
    /// What its HP, fights and deaths do to the worth of the rest of the run.
    pub health: f64,
    /// What its counters do to it.
    pub wealth: f64,
    /// What the relics that it gives or takes add to each later floor, between fights.
    pub upkeep: f64,
    /// The party at the end of each world, with only the potions that are new.
    parties: Vec<Vec<Adventurer>>,
}

impl Outcome {
    pub fn entrants(&self, run: &RunState, with_potions: bool) -> Vec<Entrant> {
        let entrant = |party: &Vec<Adventurer>| {
            let mut party = party.clone();
            for hero in party.iter_mut().filter(|_| !with_potions) {
                hero.potions.clear();
            }
            Entrant::new(run, party)
        };
        self.parties.iter().map(entrant).collect()
    }

    /// The share of the worlds in which some hero holds each relic.
    fn relics(&self) -> impl Iterator<Item = (RelicId, f64)> {
        let share = 1.0 / self.parties.len() as f64;
        self.parties.iter().flatten().flat_map(|hero| &hero.relics).map(move |&relic| (relic, share))
    }
}

pub struct Outcomes {
    /// What comes of skipping the offer, or else the run as it stands.
    pub baseline: Outcome,
    /// One that is not allowed, or whose script fails, has none.
    pub options: Vec<Option<Outcome>>,
}

impl Thinker<'_> {
    /// Gives nothing if the room cannot be played again.
    pub fn outcomes(
        &mut self,
        route: &Route,
        visit: &Visit,
        offer: &Offer,
        allowed: &[bool],
    ) -> Checked<Option<Outcomes>> {
        let tried = allowed.iter().filter(|&&allowed| allowed).count() + usize::from(offer.skippable);
        // Each answer makes the room longer to play again.
        let all_steps = self.outlook.count(Setting::Steps) / (1 + visit.answered.len() / 2);
        let is_all_plain = offer.is_deck_picker() || offer.options.iter().all(is_plain);
        let most_worlds = if is_all_plain { 1 } else { self.outlook.count(Setting::Worlds).max(1) };
        let count = (all_steps / (tried.max(1) * STEPS_A_WORLD)).clamp(1, most_worlds);
        let Some(worlds) = self.worlds(visit, count) else { return Ok(None) };

        let ranks = ranks(self.game)?;
        let familiar: Vec<String> =
            visit.answered.iter().map(|(title, _)| title).chain([&offer.title]).cloned().collect();
        let stroller = Stroller {
            game: self.game,
            ranks: &ranks,
            prices: &self.outlook.prices,
            coins: &self.coins,
            familiar: &familiar,
        };
        let steps = (all_steps / (tried.max(1) * count)).max(FEWEST_STEPS);
        let strolls = |option: Option<&OfferOption>| -> Option<Vec<Stroll>> {
            let stroll = |nth: usize| {
                let seed = combine(self.seed(visit), nth as u64);
                stroller.finish(worlds[nth % worlds.len()].pick_with(self.game.run_rules(), option, seed)?, steps)
            };
            (0..count).map(stroll).collect()
        };
        let skipped = offer.skippable.then(|| strolls(None)).flatten();
        let taken: Vec<_> = offer
            .options
            .iter()
            .zip(allowed)
            .map(|(option, allowed)| allowed.then(|| strolls(Some(option)))?)
            .collect();

        let baseline = match skipped {
            Some(strolls) => self.outcome(route, &strolls)?,
            None => Outcome { parties: vec![self.with_new_potions(self.run)], ..Outcome::default() },
        };
        let mut options = Vec::new();
        for strolls in taken {
            let outcome = strolls.map(|strolls| self.outcome(route, &strolls)).transpose()?;
            options.push(outcome.map(|outcome| self.against(outcome, &baseline)).transpose()?);
        }
        Ok(Some(Outcomes { baseline, options }))
    }

    /// It depends on nothing that is hidden.
    fn seed(&self, visit: &Visit) -> u64 {
        let place = combine(self.run.floor as u64, visit.journal.len() as u64);
        combine(place, total_hp(&self.run.party) as u64)
    }

    fn worlds(&mut self, visit: &Visit, count: usize) -> Option<Vec<Supposed>> {
        let secrets = Secrets::of(self.game.run_rules(), visit)?;
        let seed = combine(self.run.floor as u64, total_hp(&visit.door.party) as u64);
        if secrets.rolls() <= MOST_ROLLS_TO_GUESS_AGAIN {
            return (0..count).map(|nth| secrets.guess(combine(seed, nth as u64), &[])).collect();
        }
        let (floor, earlier) = &self.memory.guess;
        let world = secrets.guess(seed, if *floor == self.run.floor { earlier } else { &[] })?;
        self.memory.guess = (self.run.floor, world.rolls().to_vec());
        Some(vec![world])
    }

    fn with_new_potions(&self, end: &RunState) -> Vec<Adventurer> {
        let mut party = end.party.clone();
        for (hero, before) in party.iter_mut().zip(&self.run.party) {
            for potion in &before.potions {
                if let Some(slot) = hero.potions.iter().position(|held| held == potion) {
                    hero.potions.remove(slot);
                }
            }
        }
        party
    }

    fn outcome(&mut self, route: &Route, strolls: &[Stroll]) -> Checked<Outcome> {
        let purse = self.coins.worth(&self.run.numbers);
        let as_it_stands = route.worth(total_hp(&self.run.party), purse, Toll::default());
        let share = 1.0 / strolls.len() as f64;
        let mut outcome = Outcome::default();
        for stroll in strolls {
            let end = &stroll.at.state;
            let gains = stroll.haul(&self.game.catalog, self.run).gains;
            let mut toll = Toll::default();
            for plan in &stroll.fights {
                toll = toll.plus(self.toll(vec![plan.clone()])?);
            }
            let worth =
                |purse| if gains[Gain::Deaths] > 0.0 { 0.0 } else { route.worth(total_hp(&end.party), purse, toll) };
            outcome.gains.add(&gains, share);
            outcome.health += share * (worth(purse) - as_it_stands);
            outcome.wealth += share * (worth(self.coins.worth(&end.numbers)) - worth(purse));
            outcome.parties.push(self.with_new_potions(end));
        }
        Ok(outcome)
    }

    fn against(&self, mut outcome: Outcome, baseline: &Outcome) -> Checked<Outcome> {
        outcome.gains.add(&baseline.gains, -1.0);
        outcome.health -= baseline.health;
        outcome.wealth -= baseline.wealth;
        let survey = Survey::of(self.game, self.run, 1)?;
        let mut changes = BTreeMap::new();
        for (relic, share) in outcome.relics().chain(baseline.relics().map(|(relic, share)| (relic, -share))) {
            *changes.entry(relic).or_insert(0.0) += share;
        }
        for (relic, change) in changes.into_iter().filter(|(_, change): &(_, f64)| change.abs() > 1e-9) {
            outcome.upkeep += change * upkeep(self.game, &survey, relic)?;
        }
        Ok(outcome)
    }
}
