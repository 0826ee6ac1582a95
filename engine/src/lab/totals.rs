//! Sums over trials. They are whole numbers, so the order of adding makes no difference.

use super::trial::{Study, Trial};
use crate::ai::Agent;
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Adventurer;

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
    hp_lost: i128,
    hp_lost_squared: i128,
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
    fn add(&mut self, number: u64, trial: Checked<Trial>) {
        let Trial { won, stalled, hp_lost, turns, floors, actions, nodes, fallback, .. } = match trial {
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
        self.hp_lost += i128::from(hp_lost);
        self.hp_lost_squared += i128::from(hp_lost).pow(2);
        self.turns += turns;
        self.floors += floors;
        self.actions += actions;
        self.nodes += nodes;
    }

    pub fn merged(self, other: Totals) -> Totals {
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
            hp_lost: self.hp_lost + other.hp_lost,
            hp_lost_squared: self.hp_lost_squared + other.hp_lost_squared,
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
        self.mean(self.hp_lost as f64)
    }

    /// The standard error of `hp_lost`.
    pub fn hp_lost_se(&self) -> f64 {
        let spread = (self.mean(self.hp_lost_squared as f64) - self.hp_lost().powi(2)).max(0.0);
        (spread / self.finished.saturating_sub(1).max(1) as f64).sqrt()
    }

    pub fn turns(&self) -> f64 {
        self.mean(self.turns as f64)
    }

    pub fn floors(&self) -> f64 {
        self.mean(self.floors as f64)
    }
}
