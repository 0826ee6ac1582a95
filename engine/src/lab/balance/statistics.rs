//! Means with their intervals.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The share of intervals that may miss.
pub const ALPHA: f64 = 0.05;

/// With one fight alone there is no interval, and its ends are null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub fn excludes_zero(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// Student's interval for the mean of samples, each with its matchup. Every matchup gets its fixed share of the fights,
/// so the differences between matchups are no part of the error, once each has enough samples to show its own.
pub fn estimate(samples: &[(usize, f64)], alpha: f64) -> Interval {
    let mut matchups: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for &(matchup, value) in samples {
        matchups.entry(matchup).or_default().push(value);
    }
    let mut groups: Vec<Vec<f64>> = matchups.into_values().collect();
    if samples.len() < 2 * groups.len() {
        groups = vec![groups.concat()];
    }
    let mean_of = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let squares = |values: &Vec<f64>| {
        let mean = mean_of(values);
        values.iter().map(|value| (value - mean).powi(2)).sum::<f64>()
    };
    // Adding 0 turns a negative zero into a plain one.
    let mean = mean_of(&groups.concat()) + 0.0;
    let freedom = samples.len() - groups.len();
    let error = (groups.iter().map(squares).sum::<f64>() / freedom as f64 / samples.len() as f64).sqrt();
    let reach = if freedom == 0 { f64::NAN } else { error * distrs::StudentsT::ppf(1.0 - alpha / 2.0, freedom as f64) };
    Interval { mean, low: mean - reach, high: mean + reach }
}

/// It is interpolated between the two nearest of the sorted values.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * sorted.len().saturating_sub(1) as f64;
    let at = |index: f64| sorted.get(index as usize).copied().unwrap_or(f64::NAN);
    at(place.floor()) + place.fract() * (at(place.ceil()) - at(place.floor()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        let found = estimate(&[1.0, 2.0, 3.0, 4.0, 5.0].map(|value| (0, value)), ALPHA);
        assert!(found.mean == 3.0 && (found.high - found.mean - 2.776 * 0.5f64.sqrt()).abs() < 1e-3, "{found:?}");
    }

    #[test]
    fn differences_between_matchups_are_no_error() {
        let found = estimate(&[(0, 1.0), (1, 9.0), (0, 1.0), (1, 9.0)], ALPHA);
        assert_eq!(found, Interval { mean: 5.0, low: 5.0, high: 5.0 });
    }
}
