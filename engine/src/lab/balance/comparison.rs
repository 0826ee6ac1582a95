//! Before and after: against a baseline, or across one edit.

use super::brief::{Rated, Series, Sort};
use super::ledger::{Ledger, Record};
use super::report::{Change, Comparison, EditVerdict, Figure};
use super::samples::*;
use crate::lab::statistics::{ALPHA, estimate, mean, running_estimate};
use crate::model::Worded;

/// An edit is taken to change nothing once its whole interval lies within this many HP a fight, over enough fights.
const NEGLIGIBLE: f64 = 0.3;
const FEWEST_FOR_NO_CHANGE: usize = 200;
/// A running interval from fewer fights than this jumps about.
const FEWEST_WHILE_WATCHING: usize = 20;

/// One figure of the same fights, in the baseline and now.
struct Contrast<'a> {
    figure: Figure,
    /// The thing or the encounter. With none, it is of all the fights.
    id: Option<&'a str>,
    rated: Option<&'a Rated>,
    samples: [Samples; 2],
}

impl Contrast<'_> {
    fn change(self, alpha: f64) -> Change {
        let [before, after] = &self.samples;
        let differences: Samples =
            before.iter().zip(after).map(|(&(matchup, was), &(_, is))| (matchup, is - was)).collect();
        let interval = estimate(&differences, alpha);
        let mean_of = |samples: &Samples| mean(samples.iter().map(|&(_, value)| value));
        Change {
            figure: self.figure,
            id: self.id.unwrap_or("all").into(),
            sort: self.rated.map(|rated| rated.thing.sort),
            is_overall: self.id.is_none(),
            texts: self.rated.and_then(|rated| Some((rated.old_text.clone()?, rated.words()))),
            before: mean_of(before),
            after: mean_of(after),
            change: interval.mean,
            low: interval.low,
            high: interval.high,
            clear: interval.excludes_zero() && differences.len() >= FEWEST_FOR_A_VERDICT,
        }
    }
}

fn worth_contrast<'a>(ledger: &Ledger, baseline: usize, rated: &'a Rated) -> Contrast<'a> {
    let ([old_without, old_with], [without, with]) = (sides(rated, baseline), sides(rated, 0));
    let series = [&old_without, &old_with, &without, &with];
    let samples = [0, 2].map(|first| paired(ledger, series, |records| saved([records[first], records[first + 1]])));
    Contrast { figure: Figure::Worth, id: Some(&rated.thing.id), rated: Some(rated), samples }
}

fn plain_contrast<'a>(ledger: &Ledger, baseline: usize, figure: Figure, encounter: Option<&'a str>) -> Contrast<'a> {
    let series = if figure == Figure::HpLost { Series::fights } else { Series::runs };
    let of = |record: &Record| match figure {
        Figure::RunsWon => won(record),
        Figure::FloorReached => floor(record),
        _ => record.hp_lost as f64,
    };
    let samples = [0, 1].map(|side| {
        let mut samples = paired(ledger, [&series(baseline, None), &series(0, None)], |records| of(records[side]));
        samples.retain(|&(matchup, _)| encounter.is_none_or(|id| ledger.brief.matchups[matchup].encounter == id));
        samples
    });
    Contrast { figure, id: encounter, rated: None, samples }
}

pub fn comparison(ledger: &Ledger) -> Option<Comparison> {
    let brief = &ledger.brief;
    let (baseline, files) = brief.baseline.clone()?;
    let old = brief.rated.iter().filter(|rated| rated.old_text.is_some());
    let mut contrasts: Vec<Contrast> = old.map(|rated| worth_contrast(ledger, baseline, rated)).collect();
    let overall = [Figure::RunsWon, Figure::FloorReached, Figure::HpLost];
    contrasts.extend(overall.map(|figure| plain_contrast(ledger, baseline, figure, None)));
    contrasts
        .extend(brief.encounters().into_iter().map(|id| plain_contrast(ledger, baseline, Figure::HpLost, Some(id))));
    contrasts.retain(|contrast| !contrast.samples[0].is_empty());
    let alpha = ALPHA / contrasts.len().max(1) as f64;
    let unseen = if brief.runs == 0 { brief.run_edits.clone() } else { Vec::new() };
    Some(Comparison { files, changes: contrasts.into_iter().map(|contrast| contrast.change(alpha)).collect(), unseen })
}

pub fn edit_verdict(ledger: &Ledger) -> Option<EditVerdict> {
    let edited = ledger.brief.edited.clone()?;
    let [before, after] =
        [ledger.brief.contents.len().saturating_sub(1), 0].map(|content| Series::fights(content, edited.added.clone()));
    let samples = paired(ledger, [&before, &after], saved);
    let change = running_estimate(&samples, ALPHA).times(1.0 / edited.copies);
    let is_the_heroes = edited.added.is_some() && Sort::from_word("", &edited.sort).is_ok() || edited.sort == "hero";
    let [better, worse] = if is_the_heroes { ["stronger", "weaker"] } else { ["easier", "harder"] };
    let verdict = match change {
        _ if samples.len() < FEWEST_WHILE_WATCHING => None,
        _ if change.excludes_zero() => Some(if change.mean > 0.0 { better } else { worse }),
        _ if samples.len() >= FEWEST_FOR_NO_CHANGE && change.high.max(-change.low) * edited.copies <= NEGLIGIBLE => {
            Some("no change")
        }
        _ => None,
    };
    let (sort, id, name) = (edited.sort, edited.id, edited.name);
    Some(EditVerdict {
        sort,
        id,
        name,
        change: change.mean,
        low: change.low,
        high: change.high,
        fights: samples.len(),
        verdict,
    })
}
