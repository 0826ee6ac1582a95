//! Matchups from the parties that the agent really has, and the fights that they really meet.

use super::brief::{Brief, Play, Series};
use super::ledger::{Ledger, Trouble};
use super::running::{Crew, Means};
use crate::diagnostic::Diagnostic;
use crate::lab::Shard;
use crate::model::Matchup;

const USUAL_RUNS: usize = 12;
/// How many fights each run gives to each floor.
const FIGHTS_A_FLOOR: usize = 2;

/// With no `floors`, it takes an early, a middle and a late one. It gives nothing if the runs have no fights.
pub fn draw(
    brief: &Brief,
    means: &Means,
    floors: &[usize],
    runs: Option<usize>,
    crew: &mut Crew,
) -> Result<Vec<Matchup>, Vec<Diagnostic>> {
    let survey = Series { play: Play::Survey, ..Series::default() };
    let runs = runs.unwrap_or(USUAL_RUNS);
    let mut ledger = Ledger::new(Brief { runs, series: vec![survey], ..brief.clone() }, Shard::WHOLE);
    crew.complete(&mut ledger, means, Some("Drawing parties"), &|_| false)?;
    let records = || ledger.records[0].values();
    if let Some(Trouble::Error(error)) =
        records().find(|record| !record.has_result()).and_then(|record| record.trouble.as_ref())
    {
        let problem = Diagnostic::error(format!("no parties can be drawn, since a run failed: {error}"));
        return Err(vec![problem.with_help("mend it, or give the game a Suite, or name a --deck")]);
    }
    let furthest = records().flat_map(|record| &record.met).filter_map(|matchup| matchup.floor).max().unwrap_or(0);
    if let Some(floor) = floors.iter().find(|&&floor| floor > furthest && !crew.is_stopped()) {
        let why =
            format!("none of {runs} runs had a fight on floor {floor} or beyond: the furthest was on floor {furthest}");
        return Err(vec![Diagnostic::error(why)]);
    }
    let usual = [1, 3, 5].map(|sixths| (furthest * sixths).div_ceil(6));
    let floors: std::collections::BTreeSet<usize> =
        if floors.is_empty() { usual.into() } else { floors.iter().copied().collect() };
    let mut matchups = Vec::new();
    for &floor in &floors {
        let next = floors.range(floor + 1..).next().copied().unwrap_or(usize::MAX);
        for record in records() {
            let from_here =
                record.met.iter().filter(|matchup| matchup.floor >= Some(floor)).take(FIGHTS_A_FLOOR).enumerate();
            let own = from_here.filter(|(nth, matchup)| *nth == 0 || matchup.floor < Some(next));
            matchups.extend(own.map(|(_, matchup)| Matchup { floor: Some(floor), ..matchup.clone() }));
        }
    }
    Ok(matchups)
}
