//! Works a report out from a ledger.

use super::findings;
use super::ledger::{CardBrief, FORMAT_VERSION, Ledger, Record, Trouble};
use super::report::*;
use super::statistics::{ALPHA, Interval, estimate, quantile};
use crate::ai::AgentKind::{self, Optimized};
use crate::lab::statistics::mean;
use crate::model::Matchup;
use std::collections::BTreeMap;

/// With fewer fights, a run of equal differences proves nothing.
const FEWEST_FOR_A_VERDICT: usize = 8;

type Records = BTreeMap<usize, Record>;

/// A number from each of some fights, with the matchup of that fight.
type Samples = Vec<(usize, f64)>;

/// A number from each fight that has a result in every one of the series, with its matchup.
fn paired<const N: usize>(ledger: &Ledger, series: [&Records; N], of: impl Fn([&Record; N]) -> f64) -> Samples {
    let sample = |&fight: &usize| {
        let found: Vec<&Record> =
            series.iter().filter_map(|records| records.get(&fight)).filter(|record| record.has_result()).collect();
        Some((ledger.brief.matchup_of(fight), of(found.try_into().ok()?)))
    };
    series[0].keys().filter_map(sample).collect()
}

fn saved([without, with]: [&Record; 2]) -> f64 {
    (without.hp_lost - with.hp_lost) as f64
}

fn peer_range(card: &CardWorth, peers: &[Peer]) -> Option<PeerRange> {
    let alike = peers.iter().filter(|peer| peer.id != card.id && peer.rarity == card.rarity && peer.cost == card.cost);
    let mut worths: Vec<f64> = alike.map(|peer| peer.worth).collect();
    worths.sort_by(f64::total_cmp);
    Some(PeerRange {
        count: worths.len(),
        low: *worths.first()?,
        median: quantile(&worths, 0.5),
        high: *worths.last()?,
    })
}

fn card_worth(ledger: &Ledger, card: &CardBrief) -> CardWorth {
    let series = [ledger.of(0, Optimized, None), ledger.of(0, Optimized, Some(&card.id))];
    let CardBrief { id, name, rarity, cost, text, .. } = card.clone();
    let samples = paired(ledger, series, saved);
    let Interval { mean: worth, low, high } = estimate(&samples, ALPHA);
    let win_rate =
        estimate(&paired(ledger, series, |[without, with]| f64::from(with.won) - f64::from(without.won)), ALPHA);
    let turns = |of: fn(&Record) -> u32| series[1].values().map(|record| f64::from(of(record))).sum::<f64>();
    let play_rate = turns(|record| record.chances.1) / turns(|record| record.chances.0);
    CardWorth {
        id,
        name,
        rarity,
        cost,
        text,
        worth,
        low,
        high,
        win_rate,
        play_rate,
        fights: samples.len(),
        peers: None,
    }
}

fn varied(ledger: &Ledger, cards: &[CardWorth]) -> Option<Varied> {
    let sweep = ledger.brief.sweep.as_ref()?;
    let point = |&(value, content, without): &(i32, usize, usize)| {
        let series = [ledger.of(without, Optimized, None), ledger.of(content, Optimized, Some(&sweep.card))];
        let Interval { mean, low, high } = estimate(&paired(ledger, series, saved), ALPHA);
        VariedPoint { value, worth: mean, low, high }
    };
    let points: Vec<VariedPoint> = sweep.values.iter().map(point).collect();
    let target = cards.first().and_then(|card| card.peers).map_or(0.0, |peers| peers.median);
    let crossing = |pair: &[VariedPoint]| {
        let share = (target - pair[0].worth) / (pair[1].worth - pair[0].worth);
        (0.0..=1.0)
            .contains(&share)
            .then(|| f64::from(pair[0].value) * (1.0 - share) + f64::from(pair[1].value) * share)
    };
    // Noise can cross the line more than once.
    let fair = Some(mean(points.windows(2).filter_map(crossing))).filter(|fair| fair.is_finite());
    Some(Varied {
        card: sweep.card.clone(),
        number: sweep.number.clone(),
        written: sweep.written,
        points,
        target,
        fair,
    })
}

fn encounter_ids(ledger: &Ledger) -> Vec<&str> {
    let mut ids = Vec::new();
    for matchup in &ledger.brief.matchups {
        if !ids.contains(&matchup.encounter.as_str()) {
            ids.push(matchup.encounter.as_str());
        }
    }
    ids
}

/// One figure of the same fights, in the baseline and now.
struct Contrast<'a> {
    figure: Figure,
    /// The card or the encounter. With none, it is of all the fights.
    id: Option<&'a str>,
    texts: Option<(String, String)>,
    before: Samples,
    after: Samples,
}

impl Contrast<'_> {
    fn change(self, alpha: f64) -> Change {
        let pairs = self.before.iter().zip(&self.after);
        let differences: Samples = pairs.map(|(&(matchup, was), &(_, is))| (matchup, is - was)).collect();
        let interval = estimate(&differences, alpha);
        let mean_of = |samples: &Samples| mean(samples.iter().map(|&(_, value)| value));
        Change {
            figure: self.figure,
            id: self.id.unwrap_or("all").into(),
            is_overall: self.id.is_none(),
            texts: self.texts,
            before: mean_of(&self.before),
            after: mean_of(&self.after),
            change: interval.mean,
            low: interval.low,
            high: interval.high,
            clear: interval.excludes_zero() && differences.len() >= FEWEST_FOR_A_VERDICT,
        }
    }
}

/// Gives nothing for a card that the baseline lacks.
fn worth_contrast<'a>(ledger: &Ledger, baseline: usize, card: &'a CardBrief) -> Option<Contrast<'a>> {
    let old_text = card.old_text.clone()?;
    let series = [
        ledger.of(baseline, Optimized, None),
        ledger.of(baseline, Optimized, Some(&card.id)),
        ledger.of(0, Optimized, None),
        ledger.of(0, Optimized, Some(&card.id)),
    ];
    Some(Contrast {
        figure: Figure::Worth,
        id: Some(&card.id),
        texts: Some((old_text, format!("({}) {}", card.cost, card.text))),
        before: paired(ledger, series, |[without, with, _, _]| saved([without, with])),
        after: paired(ledger, series, |[_, _, without, with]| saved([without, with])),
    })
}

fn hp_contrast<'a>(ledger: &Ledger, baseline: usize, encounter: Option<&'a str>) -> Contrast<'a> {
    let series = [ledger.of(baseline, Optimized, None), ledger.of(0, Optimized, None)];
    let [before, after] = [0, 1].map(|side| {
        let mut lost = paired(ledger, series, |records| records[side].hp_lost as f64);
        lost.retain(|&(matchup, _)| encounter.is_none_or(|id| ledger.brief.matchups[matchup].encounter == id));
        lost
    });
    Contrast { figure: Figure::HpLost, id: encounter, texts: None, before, after }
}

fn comparison(ledger: &Ledger) -> Option<Comparison> {
    let (baseline, files) = ledger.brief.baseline.clone()?;
    let mut contrasts: Vec<Contrast> =
        ledger.brief.cards.iter().filter_map(|card| worth_contrast(ledger, baseline, card)).collect();
    contrasts.push(hp_contrast(ledger, baseline, None));
    contrasts.extend(encounter_ids(ledger).into_iter().map(|id| hp_contrast(ledger, baseline, Some(id))));
    contrasts.retain(|contrast| !contrast.before.is_empty());
    let alpha = ALPHA / contrasts.len().max(1) as f64;
    Some(Comparison { files, changes: contrasts.into_iter().map(|contrast| contrast.change(alpha)).collect() })
}

fn plain_results(ledger: &Ledger, agent: AgentKind, is_in: impl Fn(usize) -> bool) -> Vec<&Record> {
    let all = ledger.of(0, agent, None).iter();
    all.filter(|(fight, record)| record.has_result() && is_in(ledger.brief.matchup_of(**fight)))
        .map(|(_, record)| record)
        .collect()
}

fn difficulties(ledger: &Ledger) -> Vec<Difficulty> {
    let difficulty = |(place, matchup): (usize, &Matchup)| {
        let [random, simple, optimized] = [AgentKind::Random, AgentKind::Simple, Optimized].map(|agent| {
            let results = plain_results(ledger, agent, |matchup| matchup == place);
            let wins = results.iter().map(|record| f64::from(record.won));
            let lost = results.iter().map(|record| record.hp_lost as f64);
            Showing { fights: results.len(), win_rate: mean(wins), hp_lost: mean(lost) }
        });
        Difficulty { deck: matchup.deck.clone(), encounter: matchup.encounter.clone(), random, simple, optimized }
    };
    ledger.brief.matchups.iter().enumerate().map(difficulty).filter(|row| row.optimized.fights > 0).collect()
}

fn monster_cards(ledger: &Ledger) -> Vec<MonsterCard> {
    let of_encounter = |id: &str| {
        let results = plain_results(ledger, Optimized, |matchup| ledger.brief.matchups[matchup].encounter == id);
        let mut totals = BTreeMap::new();
        for (card, &lost) in results.iter().flat_map(|record| &record.hurt_by) {
            *totals.entry(card).or_insert(0.0) += lost as f64;
        }
        let entry = |(card, lost): (&String, f64)| MonsterCard {
            encounter: id.into(),
            card: card.clone(),
            damage: lost / results.len() as f64,
        };
        let mut cards: Vec<MonsterCard> = totals.into_iter().map(entry).collect();
        cards.sort_by(|one, other| other.damage.total_cmp(&one.damage));
        cards
    };
    encounter_ids(ledger).into_iter().flat_map(of_encounter).collect()
}

impl Report {
    /// A full run is its own `peers`. `content_options` go into each command that opens a fight.
    pub fn new(ledger: &Ledger, peers: &[Peer], content_options: &str) -> Report {
        let brief = &ledger.brief;
        let has_table = brief.series.iter().any(|series| series.agent == AgentKind::Random);
        let mut cards: Vec<CardWorth> = brief.cards.iter().map(|card| card_worth(ledger, card)).collect();
        let standing = |card: &CardWorth| if card.worth.is_nan() { f64::MIN } else { card.worth };
        cards.sort_by(|one, other| standing(other).total_cmp(&standing(one)));
        let peers = if brief.is_full { &as_peers(&cards) } else { peers };
        for card in &mut cards {
            card.peers = peer_range(card, peers);
        }
        let all_records = ledger.records.iter().flat_map(Records::values);
        Report {
            version: FORMAT_VERSION,
            game: brief.game.clone(),
            seed: brief.seed,
            effort: brief.effort.clone(),
            fights: brief.fights,
            complete: ledger.records.iter().all(|records| records.len() == brief.fights),
            vary: varied(ledger, &cards),
            baseline: comparison(ledger),
            encounters: if has_table { difficulties(ledger) } else { Vec::new() },
            monster_cards: if has_table { monster_cards(ledger) } else { Vec::new() },
            problems: findings::find(ledger, &cards, peers, content_options),
            failed: all_records.filter(|record| matches!(record.trouble, Some(Trouble::Error(_)))).count(),
            cards,
        }
    }
}
