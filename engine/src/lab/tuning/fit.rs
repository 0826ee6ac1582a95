//! One round of the fit. Weights change by factors, so each keeps its sign and one that is 0 stays so.

use super::games::{Entry, Played};
use crate::lab::statistics::{mean, standard_error};
use crate::rng::{Rng, combine};
use std::ops::Range;

/// The logarithm of the factor by which a weight is nudged, and of the most that a round changes it.
const NUDGE: f64 = 0.35;
/// A gain of this many standard errors moves a weight half as far as a sure one.
const HALF_SURE: f64 = 1.5;

/// For each seed, the way that each weight is nudged in its first run: 1 or -1.
pub struct Nudges(Vec<(u64, Vec<f64>)>);

/// Three figures are as many as a reader wants.
fn scaled(weight: f64, exponent: f64) -> f64 {
    format!("{:.2e}", weight * exponent.exp()).parse().unwrap_or(weight)
}

impl Nudges {
    pub fn new(job: u64, seeds: Range<u64>, weights: usize) -> Nudges {
        let ways = |seed| {
            let mut rng = Rng::stream(combine(job, seed), 9);
            (seed, (0..weights).map(|_| [1.0, -1.0][rng.below(2)]).collect())
        };
        Nudges(seeds.map(ways).collect())
    }

    pub fn entries(&self, weights: &[f64]) -> Vec<[Entry; 2]> {
        let pair = |(seed, ways): &(u64, Vec<f64>)| {
            let nudged =
                |side: f64| weights.iter().zip(ways).map(|(&weight, way)| scaled(weight, side * way * NUDGE)).collect();
            [1.0, -1.0].map(|side| Entry { seed: *seed, weights: nudged(side) })
        };
        self.0.iter().map(pair).collect()
    }

    /// Moves each weight the way that did better, and the further the surer that is.
    pub fn follow(&self, weights: &[f64], pairs: &[[Played; 2]]) -> Vec<f64> {
        let moved = |(place, &weight): (usize, &f64)| {
            let gain = |((_, ways), [first, second]): (&(u64, Vec<f64>), &[Played; 2])| {
                ways[place] * (first.score - second.score)
            };
            let gains: Vec<f64> = self.0.iter().zip(pairs).map(gain).collect();
            let gain = mean(gains.iter().copied());
            if gain == 0.0 {
                return weight;
            }
            let sureness = gain.powi(2) / (gain.powi(2) + (HALF_SURE * standard_error(&gains)).powi(2));
            scaled(weight, NUDGE * sureness * gain.signum())
        };
        weights.iter().enumerate().map(moved).collect()
    }
}
