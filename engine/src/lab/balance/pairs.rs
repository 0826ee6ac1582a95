//! Finds combos: every pair gets a few fights, the best get more, and the last are confirmed on fresh seeds.

use super::brief::{Brief, Pair, Pairing, Series, Sort, Thing};
use super::ledger::{Heat, Ledger, Record, Trouble};
use super::rated::{Cast, all_of};
use super::running::{Crew, Means, Progress, Task};
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::Shard;
use crate::lab::statistics::mean;
use crate::model::Catalog;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The first round has about as many fights as this many things get when they are rated.
const BUDGET: usize = 120;
const FEWEST_FIGHTS: usize = 6;
/// Each round keeps one pair in `THINNING`, and gives those `GROWTH` times the fights.
const THINNING: usize = 4;
const GROWTH: usize = 3;
/// How many pairs are confirmed in all, and in each heat, at least.
const FINALISTS: usize = 12;
const FINALISTS_OF_A_HEAT: usize = 2;

/// The pairs among the `named` things. One alone is paired with every card and relic, and with none named all of those are.
pub fn pairing(catalog: &Catalog, cast: &Cast, named: &[Thing]) -> Checked<Pairing> {
    let mut things = named.to_vec();
    if named.len() < 2 {
        let is_new =
            |thing: &Thing| !named.contains(thing) && (thing.sort == Sort::Card || cast.copies(catalog, thing) < 1.0);
        things.extend([Sort::Card, Sort::Relic].into_iter().flat_map(|sort| all_of(catalog, sort)).filter(is_new));
    }
    if things.len() > Pairing::MOST_THINGS {
        let problem = Diagnostic::error(format!(
            "--pairs takes at most {} things, and has {}",
            Pairing::MOST_THINGS,
            things.len()
        ));
        return Err(problem.with_help("name some with --card and --relic"));
    }
    let confined = |thing: Thing| (thing.clone(), cast.owners_of(catalog, &thing));
    Ok(Pairing { things: things.into_iter().map(confined).collect(), is_about_first: named.len() == 1 })
}

/// The fights of the plain party, of each thing alone and of each pair, in that order.
struct Screen<'a> {
    ledger: Ledger,
    means: &'a Means,
    places: BTreeMap<Pair, usize>,
    troubles: BTreeMap<Pair, (usize, Trouble)>,
}

impl Screen<'_> {
    fn series_of(&self, pair: Pair) -> [usize; 4] {
        [0, 1 + pair[0], 1 + pair[1], self.places[&pair]]
    }

    fn play(
        &mut self,
        pairs: &[Pair],
        fights: Range<usize>,
        stage: &'static str,
        crew: &mut Crew,
    ) -> Result<(), Vec<Diagnostic>> {
        let places: BTreeSet<usize> = pairs.iter().flat_map(|&pair| self.series_of(pair)).collect();
        let is_missing = |&(place, fight): &Task| {
            !self.ledger.records[place].contains_key(&fight) && self.ledger.holds(place, fight)
        };
        let tasks: Vec<Task> = fights
            .clone()
            .flat_map(|fight| places.iter().map(move |&place| (place, fight)))
            .filter(is_missing)
            .collect();
        let progress = Progress { stage: Some(stage), total: tasks.len() as u64, ..Progress::default() };
        crew.play(&mut self.ledger, self.means, tasks.into_iter(), progress, &|_| false)?;
        for &pair in pairs {
            let records = self.ledger.records[self.places[&pair]].range(fights.clone());
            let mut troubles = records.filter_map(|(&fight, record)| Some((fight, record.trouble.clone()?)));
            if let Some(first) = troubles.find(|(_, trouble)| matches!(trouble, Trouble::Error(_) | Trouble::Combo(_)))
            {
                self.troubles.entry(pair).or_insert(first);
            }
        }
        Ok(())
    }

    /// By the number of the fight.
    fn synergies(&self, pair: Pair, fights: Range<usize>) -> Vec<(usize, i32)> {
        let synergy = |fight: usize| {
            let lost = |place: usize| {
                self.ledger.records[place].get(&fight).filter(|own| Record::has_result(own)).map(|own| own.hp_lost)
            };
            let [plain, one, other, both] = self.series_of(pair).map(lost);
            Some((fight, (one? + other? - both? - plain?) as i32))
        };
        fights.filter_map(synergy).collect()
    }

    fn thin(&self, pairs: &mut Vec<Pair>, fights: Range<usize>, finalists: usize) {
        let score = |pair| mean(self.synergies(pair, fights.clone()).iter().map(|&(_, synergy)| f64::from(synergy)));
        let mut scored: Vec<_> = pairs.iter().map(|&pair| (score(pair).max(f64::MIN), pair)).collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        *pairs = scored.into_iter().map(|(_, pair)| pair).take(pairs.len().div_ceil(THINNING).max(finalists)).collect();
    }
}

/// Screens the heats of a ledger's shard. Gives none if the crew is stopped.
pub fn screen(ledger: &Ledger, means: &Means, crew: &mut Crew) -> Result<BTreeMap<usize, Heat>, Vec<Diagnostic>> {
    let Some(pairing) = &ledger.brief.pairing else { return Ok(BTreeMap::new()) };
    let (all, entered, fights) = (pairing.heats(), ledger.own_heats(), ledger.brief.fights);
    let finalists = FINALISTS.div_ceil(all.len()).max(FINALISTS_OF_A_HEAT);
    let most = fights.max(FEWEST_FIGHTS);
    let mut count = (BUDGET * fights / all.concat().len().max(1)).min(fights / 4).max(FEWEST_FIGHTS);

    let alone = pairing
        .things
        .iter()
        .map(|(thing, only)| Series { only: only.clone(), ..Series::fights(0, Some(thing.amendment())) });
    let mut series: Vec<Series> = std::iter::once(Series::default()).chain(alone).collect();
    let mut places = BTreeMap::new();
    for &pair in entered.iter().flat_map(|(_, pairs)| pairs) {
        places.insert(pair, series.len());
        let only = pairing.shared_matchups(pair).unwrap_or_default();
        series.push(Series { only, ..Series::fights(0, Some(pairing.amendment(pair))) });
    }
    let brief = Brief { series, fights: fights + most, pairing: None, ..ledger.brief.clone() };
    let mut screen = Screen { ledger: Ledger::new(brief, Shard::WHOLE), means, places, troubles: BTreeMap::new() };
    crew.store.recall(&mut screen.ledger);

    // The screen has the fights after those that confirm.
    let mut heats: Vec<Vec<Pair>> = entered.iter().map(|(_, pairs)| pairs.clone()).collect();
    while heats.iter().any(|pairs| pairs.len() > finalists) {
        let crowded = heats.iter().filter(|pairs| pairs.len() > finalists).flatten().copied().collect::<Vec<_>>();
        screen.play(&crowded, fights..fights + count, "Screening pairs", crew)?;
        for pairs in heats.iter_mut().filter(|pairs| pairs.len() > finalists) {
            screen.thin(pairs, fights..fights + count, finalists);
        }
        count = (count * GROWTH).min(most);
    }
    screen.play(&heats.concat(), 0..fights, "Confirming pairs", crew)?;
    let heat = |((number, entered), best): (&(usize, Vec<Pair>), Vec<Pair>)| {
        let confirmed = best.into_iter().map(|pair| (pair, screen.synergies(pair, 0..fights))).collect();
        let troubles = entered
            .iter()
            .filter_map(|pair| screen.troubles.get(pair).map(|(fight, trouble)| (*pair, *fight, trouble.clone())));
        (*number, Heat { confirmed, troubles: troubles.collect() })
    };
    Ok(entered.iter().zip(heats).filter(|_| !crew.is_stopped()).map(heat).collect())
}
