//! What the steps of one decision between fights share.

use super::coins::coins;
use super::gauntlet::{Entrant, Gauntlet};
use super::haul::Coins;
use super::records::{self, Asker};
use super::survey::Survey;
use crate::ai::heuristics::{Outlook, Setting};
use crate::ai::search::Workspace;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::{Rng, combine};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A script that fails may have run to the end of its budget, so after this many no more fights are played.
const MOST_FAILURES: usize = 6;
const MOST_REMEMBERED: usize = 50_000;

/// What an agent has worked out at earlier decisions, and would only work out again.
#[derive(Default)]
pub struct Memory {
    losses: FxHashMap<u64, Option<f64>>,
    /// A floor, and the rolls that were guessed at the last question there.
    pub(super) guess: (usize, Vec<Rng>),
    failures: usize,
}

pub struct Thinker<'a> {
    pub game: &'a Game,
    pub run: &'a RunState,
    pub effort: u64,
    pub outlook: Outlook,
    /// That of the act in hand.
    pub survey: Rc<Survey>,
    pub coins: Coins,
    pub memory: &'a mut Memory,
    pub space: &'a mut Workspace,
}

impl<'a> Thinker<'a> {
    /// There is none outside a campaign, or if the scripts want nothing tried out.
    pub fn new(
        game: &'a Game,
        (run, offer): (&'a RunState, Option<&Offer>),
        effort: u64,
        memory: &'a mut Memory,
        space: &'a mut Workspace,
    ) -> Checked<Option<Thinker<'a>>> {
        let outlook = records::outlook(game, run, Asker { effort, weights: space.weights.as_deref() })?;
        let Some(outlook) = outlook.filter(|_| run.campaign.is_some()) else { return Ok(None) };
        if memory.losses.len() > MOST_REMEMBERED {
            memory.losses.clear();
        }
        memory.failures = 0;
        let coins = coins(&*Survey::of(game, run, 1)?, &outlook, offer);
        let survey = Survey::of(game, run, run.act.max(1))?;
        Ok(Some(Thinker { game, run, effort, outlook, survey, coins, memory, space }))
    }

    pub fn asker(&self) -> Asker<'_> {
        Asker { effort: self.effort, weights: self.space.weights.as_deref() }
    }

    /// The HP that a party loses in the nth fight of a gauntlet.
    pub fn loss(&mut self, entrant: &mut Entrant, gauntlet: &Gauntlet, nth: usize) -> Checked<Option<f64>> {
        let key = combine(entrant.key ^ gauntlet.key(), nth as u64);
        if let Some(&known) = self.memory.losses.get(&key) {
            return Ok(known);
        }
        if self.memory.failures >= MOST_FAILURES {
            return Ok(None);
        }
        // A fault in a fight that is only supposed must not hide one in the real fight before it.
        let real_fault = self.space.content_fault.take();
        let loss = entrant.loss(self.game, gauntlet, nth, self.outlook.count(Setting::Rounds), self.space);
        self.space.content_fault = real_fault;
        let loss = loss?;
        self.memory.failures += usize::from(loss.is_none());
        self.memory.losses.insert(key, loss);
        Ok(loss)
    }

    /// The party as it is, without its potions.
    pub fn present_party(&self) -> Entrant {
        let sober = |hero: &Adventurer| Adventurer { potions: Vec::new(), ..hero.clone() };
        Entrant::new(self.run, self.run.party.iter().map(sober).collect())
    }
}
