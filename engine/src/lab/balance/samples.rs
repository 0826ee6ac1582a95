//! Numbers from the fights that several series have in common.

use super::brief::{Play, Rated, Series};
use super::ledger::{Ledger, Record};
use super::report::RunEffect;
use crate::lab::statistics::{ALPHA, estimate};

/// With fewer fights, a run of equal differences proves nothing.
pub const FEWEST_FOR_A_VERDICT: usize = 8;

/// A number from each of some fights, with the matchup of that fight. Runs are all of one matchup.
pub type Samples = Vec<(usize, f64)>;

/// A number from each fight that has a result in every one of the series.
pub fn paired<const N: usize>(ledger: &Ledger, series: [&Series; N], of: impl Fn([&Record; N]) -> f64) -> Samples {
    let all = series.map(|series| ledger.of(series));
    let sample = |&fight: &usize| {
        let found: Vec<&Record> =
            all.iter().filter_map(|records| records.get(&fight)).filter(|record| record.has_result()).collect();
        let matchup = if series[0].play == Play::Fights { ledger.brief.matchup_of(fight) } else { 0 };
        Some((matchup, of(found.try_into().ok()?)))
    };
    all[0].keys().filter_map(sample).collect()
}

pub fn saved([without, with]: [&Record; 2]) -> f64 {
    (without.hp_lost - with.hp_lost) as f64
}

pub fn won(record: &Record) -> f64 {
    f64::from(record.won)
}

pub fn floor(record: &Record) -> f64 {
    f64::from(record.floor.unwrap_or(0))
}

/// The fights without a thing and with it, in one content.
pub fn sides(rated: &Rated, content: usize) -> [Series; 2] {
    rated.sides().map(|added| Series::fights(content, added))
}

/// Gives nothing unless both series were played.
pub fn run_effect(ledger: &Ledger, series: [Series; 2]) -> Option<RunEffect> {
    let change = |of: fn(&Record) -> f64| {
        estimate(&paired(ledger, series.each_ref(), |[before, after]| of(after) - of(before)), ALPHA)
    };
    series
        .iter()
        .all(|series| !ledger.of(series).is_empty())
        .then(|| RunEffect { win_rate: change(won), floor: change(floor) })
}
