//! Sums over trials. They are whole numbers, so the order of adding makes no difference.

use super::statistics::Sums;
use super::trial::{Study, Trial};
use crate::ai::Agent;
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Adventurer;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    /// The trials that were played to an end. Only these are in the means.
    pub finished: u64,
    pub wins: u64,
    pub stalled: u64,
    pub failed: u64,
    /// The earliest trial whose script failed, by number.
    pub first_failure: Option<(u64, Diagnostic)>,
    /// The earliest in which the simple agent took over.
    pub first_fallback: Option<(u64, Diagnostic)>,
    pub actions: u64,
    pub nodes: u64,
    /// A hash of how each trial went.
    pub signature: u64,
    hp_lost: Sums,
    /// How many runs finished just so many acts.
    acts: BTreeMap<usize, u64>,
    turns: u64,
    floors: u64,
}

impl Totals {
    /// Plays the trials with these numbers, on this thread.
    pub fn of(study: &Study, game: &Game, party: &[Adventurer], numbers: std::ops::Range<u64>) -> Totals {
        let mut totals = Totals::default();
        let mut agent = Agent::new(study.agent, study.effort, 0);
        for number in numbers {
            totals.add(number, study.trial(game, party, &mut agent, number));
        }
        totals
    }

    /// Trials come in order of number.
    pub(super) fn add(&mut self, number: u64, trial: Checked<Trial>) {
        let Trial { won, stalled, hp_lost, turns, floors, acts, actions, nodes, fallback, .. } = match trial {
            Ok(trial) => trial,
            Err(problem) => {
                self.failed += 1;
                self.first_failure.get_or_insert((number, problem));
                return;
            }
        };
        if let Some(cause) = fallback {
            self.first_fallback.get_or_insert((number, cause));
        }
        let marks = [hp_lost as u64, turns, actions, nodes];
        self.signature = self.signature.wrapping_add(marks.into_iter().fold(number, crate::rng::combine));
        self.finished += 1;
        self.wins += u64::from(won);
        self.stalled += u64::from(stalled);
        self.hp_lost.add(hp_lost);
        if acts > 0 {
            *self.acts.entry(acts).or_default() += 1;
        }
        self.turns += turns;
        self.floors += floors;
        self.actions += actions;
        self.nodes += nodes;
    }

    pub fn merged(mut self, other: Totals) -> Totals {
        for (acts, count) in other.acts {
            *self.acts.entry(acts).or_default() += count;
        }
        Totals {
            finished: self.finished + other.finished,
            wins: self.wins + other.wins,
            stalled: self.stalled + other.stalled,
            failed: self.failed + other.failed,
            first_failure: self.first_failure.into_iter().chain(other.first_failure).min_by_key(|(number, _)| *number),
            first_fallback: self
                .first_fallback
                .into_iter()
                .chain(other.first_fallback)
                .min_by_key(|(number, _)| *number),
            actions: self.actions + other.actions,
            nodes: self.nodes + other.nodes,
            signature: self.signature.wrapping_add(other.signature),
            hp_lost: self.hp_lost.merged(other.hp_lost),
            acts: self.acts,
            turns: self.turns + other.turns,
            floors: self.floors + other.floors,
        }
    }

    /// It is NaN if no trial finished.
    fn mean(&self, sum: f64) -> f64 {
        sum / self.finished as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins as f64)
    }

    pub fn hp_lost(&self) -> f64 {
        self.hp_lost.mean()
    }

    /// The standard error of `hp_lost`.
    pub fn hp_lost_se(&self) -> f64 {
        self.hp_lost.standard_error()
    }

    /// The share of the runs that finished an act, from 1.
    pub fn finished_act(&self, act: usize) -> f64 {
        self.mean(self.acts.range(act..).map(|(_, &count)| count).sum::<u64>() as f64)
    }

    pub fn turns(&self) -> f64 {
        self.mean(self.turns as f64)
    }

    pub fn floors(&self) -> f64 {
        self.mean(self.floors as f64)
    }
}
