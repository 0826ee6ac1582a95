//! Means and shares, with their errors and intervals.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The share of intervals that may miss.
pub const ALPHA: f64 = 0.05;
/// With fewer degrees of freedom, one odd fight among many alike would make an interval several times too wide.
const FEWEST_DEGREES: f64 = 3.0;
/// The number of samples, over about 8, at which a running interval is narrowest for its size.
const RUNNING_SCALE: f64 = 16.0;

/// With too few samples there is no interval, and its ends are null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const NONE: Interval = Interval { mean: f64::NAN, low: f64::NAN, high: f64::NAN };

    fn around(mean: f64, reach: f64) -> Interval {
        Interval { mean, low: mean - reach, high: mean + reach }
    }

    pub fn excludes_zero(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }

    pub fn reach(&self) -> f64 {
        (self.high - self.low) / 2.0
    }

    pub fn times(self, factor: f64) -> Interval {
        let [one, other] = [self.low * factor, self.high * factor];
        let (low, high) = if factor < 0.0 { (other, one) } else { (one, other) };
        Interval { mean: self.mean * factor + 0.0, low: low + 0.0, high: high + 0.0 }
    }

    /// Wilson's interval.
    pub fn share(count: u64, of: u64) -> Interval {
        let (share, size) = (count as f64 / of as f64, of as f64);
        let z = distrs::Normal::ppf(1.0 - ALPHA / 2.0, 0.0, 1.0);
        let middle = (count as f64 + z * z / 2.0) / (size + z * z);
        let reach = z * (size * share * (1.0 - share) + z * z / 4.0).sqrt() / (size + z * z);
        Interval { mean: share, low: (middle - reach).clamp(0.0, 1.0), high: (middle + reach).clamp(0.0, 1.0) }
    }

    /// Newcombe's interval, for two shares of separate samples.
    pub fn less(self, other: Interval) -> Interval {
        let mean = self.mean - other.mean;
        let low = mean - (self.mean - self.low).hypot(other.high - other.mean);
        Interval { mean, low, high: mean + (self.high - self.mean).hypot(other.mean - other.low) }
    }
}

/// It is NaN for no values, and never -0.
pub fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64 + 0.0
}

/// Of the mean. One value gives 0.
pub fn standard_error(values: &[f64]) -> f64 {
    let middle = mean(values.iter().copied());
    (mean(values.iter().map(|value| (value - middle).powi(2))) / (values.len().max(2) - 1) as f64).sqrt()
}

fn student(alpha: f64, freedom: f64) -> f64 {
    if freedom >= 1.0 { distrs::StudentsT::ppf(1.0 - alpha / 2.0, freedom) } else { f64::NAN }
}

/// Sums of whole numbers, so that the order of adding makes no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums {
    pub count: u64,
    sum: i128,
    squares: i128,
}

impl Sums {
    pub fn add(&mut self, value: impl Into<i128>) {
        let value = value.into();
        *self = self.merged(Sums { count: 1, sum: value, squares: value * value });
    }

    pub fn merged(self, other: Sums) -> Sums {
        Sums { count: self.count + other.count, sum: self.sum + other.sum, squares: self.squares + other.squares }
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    pub fn standard_error(&self) -> f64 {
        let spread = (self.squares as f64 / self.count as f64 - self.mean().powi(2)).max(0.0);
        (spread / self.count.saturating_sub(1).max(1) as f64).sqrt()
    }

    pub fn interval(&self) -> Interval {
        Interval::around(self.mean(), self.standard_error() * student(ALPHA, self.count as f64 - 1.0))
    }
}

/// The mean of samples, each with its matchup, with its standard error and degrees of freedom. Every matchup gets its
/// fixed share of the fights, so the differences between matchups are no part of the error, once each shows its own.
fn stratified(samples: &[(usize, f64)]) -> (f64, f64, f64) {
    let mut matchups: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for &(matchup, value) in samples {
        matchups.entry(matchup).or_default().push(value);
    }
    let mut groups: Vec<Vec<f64>> = matchups.into_values().collect();
    if groups.iter().any(|group| group.len() < 2) {
        groups = vec![groups.concat()];
    }
    let part = |group: &Vec<f64>| (standard_error(group) * group.len() as f64 / samples.len() as f64).powi(2);
    let variance: f64 = groups.iter().map(part).sum();
    // Satterthwaite's count: where one matchup holds most of the variance, only its fights tell how much that is.
    let doubt: f64 = groups.iter().map(|group| part(group).powi(2) / (group.len() - 1) as f64).sum();
    let most = (samples.len() - groups.len()) as f64;
    let freedom = if variance > 0.0 { (variance * variance / doubt).max(FEWEST_DEGREES).min(most) } else { most };
    (mean(samples.iter().map(|&(_, value)| value)), variance.sqrt(), freedom)
}

/// Student's interval.
pub fn estimate(samples: &[(usize, f64)], alpha: f64) -> Interval {
    let (mean, error, freedom) = stratified(samples);
    Interval::around(mean, error * student(alpha, freedom))
}

/// A wider interval, which may be looked at after every sample and still misses only `alpha` of the time: Robbins's
/// normal mixture.
pub fn running_estimate(samples: &[(usize, f64)], alpha: f64) -> Interval {
    let (mean, error, freedom) = stratified(samples);
    let growth = 1.0 + samples.len() as f64 / RUNNING_SCALE;
    let z = (growth / (growth - 1.0) * (growth.ln() - 2.0 * alpha.ln())).sqrt();
    Interval::around(mean, error * z * student(ALPHA, freedom) / student(ALPHA, 1e6))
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

    #[test]
    fn one_odd_fight_does_not_blow_an_interval_up() {
        let samples: Vec<_> = (0..100).map(|fight| (fight / 2, f64::from(fight == 0))).collect();
        assert!((estimate(&samples, ALPHA).reach() - 0.03182).abs() < 1e-4);
    }

    /// The figures are those of Newcombe's paper of 1998, for 56 of 70 against 48 of 80.
    #[test]
    fn shares_and_their_difference_have_the_published_intervals() {
        let found = Interval::share(56, 70).less(Interval::share(48, 80));
        assert!((found.low - 0.0524).abs() < 1e-4 && (found.high - 0.3339).abs() < 1e-4, "{found:?}");
    }
}
