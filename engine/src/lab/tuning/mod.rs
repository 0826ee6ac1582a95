//! Fits the agent's weights to a game, by playing runs.
//!
//! The budget has three parts, each on seeds of its own. The first fits: every seed is played twice, with all weights
//! nudged one way at random and then the other way. The second decides whether the fitted weights are kept. The third
//! only measures, so that the gain that is reported is not the luck that they were kept for.

mod fit;
mod games;

use super::statistics::{mean, standard_error};
use super::{Cache, Study};
use crate::ai::heuristics::{Heuristics, Weight};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use fit::Nudges;
use games::{Arena, Entry, Played};

pub const FEWEST_RUNS: u64 = 20;
const ROUNDS: u64 = 3;
/// Each round of the fit, the decision and the report gets one of these shares of the budget.
const SHARES: u64 = ROUNDS + 2;
/// New weights are kept if they gain more than this many standard errors. Otherwise half of all noise would be kept.
const LEAST_SURENESS: f64 = 1.5;

/// How two sets of weights did on the same seeds.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub seeds: usize,
    pub before: f64,
    pub after: f64,
    /// The standard error of the change in the win rate.
    pub error: f64,
}

pub struct Tuned {
    /// Each weight as the scripts give it, and its new value.
    pub weights: Vec<(Weight, f64)>,
    /// Otherwise the new values are the old ones.
    pub is_better: bool,
    pub wins: Comparison,
    pub cached: u64,
}

fn compare_wins(pairs: &[[Played; 2]]) -> Comparison {
    let [before, after] = [0, 1].map(|side| mean(pairs.iter().map(|pair| f64::from(pair[side].won))));
    let changes: Vec<f64> = pairs.iter().map(|[old, new]| f64::from(new.won) - f64::from(old.won)).collect();
    Comparison { seeds: pairs.len(), before, after, error: standard_error(&changes) }
}

/// How many runs a budget comes to.
pub fn runs_in(budget: u64) -> u64 {
    budget / (2 * SHARES) * 2 * SHARES
}

/// `study.trials` is the budget. The result does not depend on `threads`, or on what the cache holds.
pub fn tune(
    game: &Game,
    study: &Study,
    threads: usize,
    cache: Cache,
    progress: &(dyn Fn() + Sync),
) -> Result<Tuned, Vec<Diagnostic>> {
    let weights = Heuristics::of(game).map_err(|problem| vec![problem])?.tuning.weights.clone();
    if weights.is_empty() {
        let help = "`ai.weight { name = \"greed\", value = 2 }` defines one, which a term reads as `run.weights.greed`";
        return Err(vec![Diagnostic::error("the agent's scripts have no weight to tune").with_help(help)]);
    }
    let mut arena = Arena::new(game, study, threads, cache, progress);
    let seeds_a_share = study.trials / (2 * SHARES);
    let seeds = |share: u64| share * seeds_a_share..(share + 1) * seeds_a_share;
    let old: Vec<f64> = weights.iter().map(|weight| weight.value).collect();

    let mut fitted = old.clone();
    for round in 0..ROUNDS {
        let nudges = Nudges::new(study.seed, seeds(round), fitted.len());
        let pairs = arena.play(nudges.entries(&fitted))?;
        fitted = nudges.follow(&fitted, &pairs);
    }
    let side_by_side = |share, new: &[f64]| -> Vec<[Entry; 2]> {
        seeds(share).map(|seed| [&old[..], new].map(|weights| Entry { seed, weights: weights.to_vec() })).collect()
    };
    let trial = arena.play(side_by_side(ROUNDS, &fitted))?;
    let gains: Vec<f64> = trial.iter().map(|[old, new]| new.score - old.score).collect();
    let is_better = mean(gains.iter().copied()) > LEAST_SURENESS * standard_error(&gains);
    let new = if is_better { fitted } else { old.clone() };
    let wins = compare_wins(&arena.play(side_by_side(ROUNDS + 1, &new))?);
    Ok(Tuned { weights: weights.into_iter().zip(new).collect(), is_better, wins, cached: arena.cached })
}
