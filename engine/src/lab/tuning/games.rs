//! Plays runs with given weights, unless the cache has them.

use crate::ai::Agent;
use crate::content::{Game, fingerprint};
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::threads::on_each_thread;
use crate::lab::{Cache, Study};
use crate::rng::combine;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// What losing all of the party's HP on every floor takes off a score. It decides in a game that is always won.
const COST_OF_WOUNDS: f64 = 1.0;

pub struct Entry {
    pub seed: u64,
    pub weights: Vec<f64>,
}

impl Entry {
    fn key(&self) -> u64 {
        self.weights.iter().map(|weight| weight.to_bits()).fold(self.seed, combine)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Played {
    pub won: bool,
    /// A win counts for 1, and so does reaching the last floor.
    pub score: f64,
}

pub struct Arena<'a> {
    game: &'a Game,
    study: &'a Study,
    threads: usize,
    progress: &'a (dyn Fn() + Sync),
    /// All that a run depends on, apart from its entry.
    job: String,
    cache: Mutex<Cache>,
    known: FxHashMap<u64, Played>,
    /// How many runs the cache held.
    pub cached: u64,
}

fn play(game: &Game, study: &Study, entry: &Entry) -> Checked<Played> {
    let party = study.party(game)?;
    let mut agent = Agent::new(study.agent, study.effort, 0);
    agent.space.weights = Some(entry.weights.clone());
    let trial = study.trial(game, &party, &mut agent, entry.seed)?;
    if let Some(cause) = trial.fallback {
        return Err(cause);
    }
    let at_stake = party.iter().map(|hero| f64::from(hero.max_hp)).sum::<f64>() * trial.floors as f64;
    let score = f64::from(trial.won) + trial.progress - COST_OF_WOUNDS * trial.hp_lost as f64 / at_stake.max(1.0);
    // A rounded score comes back from the cache as it went in.
    Ok(Played { won: trial.won, score: (score * 1e6).round() / 1e6 })
}

impl<'a> Arena<'a> {
    pub fn new(
        game: &'a Game,
        study: &'a Study,
        threads: usize,
        cache: Cache,
        progress: &'a (dyn Fn() + Sync),
    ) -> Self {
        let job = format!(
            "{} {} {:?}",
            game.id(),
            fingerprint(&game.sources, game.id()),
            Study { trials: 0, ..study.clone() }
        );
        let known: FxHashMap<_, _> = cache.recall::<(u64, Played)>(&job).into_iter().collect();
        Arena { game, study, threads, progress, job, cache: Mutex::new(cache), cached: known.len() as u64, known }
    }

    /// The first script error ends it.
    pub fn play(&mut self, pairs: Vec<[Entry; 2]>) -> Result<Vec<[Played; 2]>, Vec<Diagnostic>> {
        let Arena { study, progress, ref job, ref cache, .. } = *self;
        let mut wanted: Vec<&Entry> =
            pairs.iter().flatten().filter(|entry| !self.known.contains_key(&entry.key())).collect();
        wanted.dedup_by_key(|entry| entry.key());
        (wanted.len()..2 * pairs.len()).for_each(|_| progress());
        let next = AtomicUsize::new(0);
        let work = |game: &Game| {
            let mut results = Vec::new();
            while let Some(entry) = wanted.get(next.fetch_add(1, Ordering::Relaxed)) {
                let played = play(game, study, entry).map_err(|problem| {
                    next.store(wanted.len(), Ordering::Relaxed);
                    game.vm.quote(problem)
                })?;
                if let Ok(mut cache) = cache.lock() {
                    cache.keep(job, &(entry.key(), played));
                }
                results.push((entry.key(), played));
                progress();
            }
            game.vm.verify().map(|()| results)
        };
        if !wanted.is_empty() {
            let parts = on_each_thread(&self.game.sources, self.game.id(), self.threads.min(wanted.len()), work)?;
            self.known.extend(parts.into_iter().flatten());
        }
        Ok(pairs.iter().map(|pair| pair.each_ref().map(|entry| self.known[&entry.key()])).collect())
    }
}
