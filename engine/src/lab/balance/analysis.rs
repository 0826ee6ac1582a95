//! Works a report out from a ledger.

use super::findings;
use super::ledger::{CardBrief, FORMAT_VERSION, Ledger, Record};
use super::report::*;
use super::statistics::{ALPHA, Interval, estimate, quantile};
use crate::ai::AgentKind::{self, Optimized};
use std::collections::BTreeMap;

/// With fewer fights, a run of equal differences proves nothing.
const FEWEST_FOR_A_VERDICT: usize = 8;

type Records = BTreeMap<usize, Record>;

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64 + 0.0
}

/// A number from each fight that has a result in every one of the series, with its cell.
fn paired<const N: usize>(
    ledger: &Ledger,
    series: [&Records; N],
    of: impl Fn([&Record; N]) -> f64,
) -> Vec<(usize, f64)> {
    let sample = |&fight: &usize| {
        let found: Vec<&Record> =
            series.iter().filter_map(|own| own.get(&fight)).filter(|own| own.has_result()).collect();
        Some((ledger.brief.cell_of(fight), of(found.try_into().ok()?)))
    };
    series[0].keys().filter_map(sample).collect()
}

fn saved([without, with]: [&Record; 2]) -> f64 {
    (without.hp_lost - with.hp_lost) as f64
}

fn peer_range(card: &CardWorth, peers: &[Peer]) -> Option<PeerRange> {
    let alike = peers.iter().filter(|own| own.id != card.id && own.rarity == card.rarity && own.cost == card.cost);
    let mut worths: Vec<f64> = alike.map(|own| own.worth).collect();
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
    let (samples, CardBrief { id, name, rarity, cost, text, .. }) = (paired(ledger, series, saved), card.clone());
    let Interval { mean: worth, low, high } = estimate(&samples, ALPHA);
    let win_rate =
        estimate(&paired(ledger, series, |[without, with]| f64::from(with.won) - f64::from(without.won)), ALPHA);
    let turns = |of: fn(&Record) -> u32| series[1].values().map(|own| f64::from(of(own))).sum::<f64>();
    let play_rate = turns(|own| own.chances.1) / turns(|own| own.chances.0);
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
    ledger
        .brief
        .cells
        .iter()
        .for_each(|cell| ids.extend((!ids.contains(&&*cell.encounter)).then_some(&*cell.encounter)));
    ids
}

fn comparison(ledger: &Ledger) -> Option<Comparison> {
    let (brief, (old, files)) = (&ledger.brief, ledger.brief.baseline.clone()?);
    let plain = [ledger.of(old, Optimized, None), ledger.of(0, Optimized, None)];
    let mut asked = Vec::new();
    for (card, old_text) in brief.cards.iter().filter_map(|card| Some((card, card.old_text.clone()?))) {
        let all =
            [plain[0], ledger.of(old, Optimized, Some(&card.id)), plain[1], ledger.of(0, Optimized, Some(&card.id))];
        let sides =
            [paired(ledger, all, |own| saved([own[0], own[1]])), paired(ledger, all, |own| saved([own[2], own[3]]))];
        asked.push((
            Figure::Worth,
            card.id.as_str(),
            Some((old_text, format!("({}) {}", card.cost, card.text))),
            sides,
        ));
    }
    let lost = [0, 1].map(|side| paired(ledger, plain, |own| own[side].hp_lost as f64));
    for id in std::iter::once(None).chain(encounter_ids(ledger).into_iter().map(Some)) {
        let mut sides = lost.clone();
        sides
            .iter_mut()
            .for_each(|side| side.retain(|(cell, _)| id.is_none_or(|id| brief.cells[*cell].encounter == id)));
        asked.push((Figure::HpLost, id.unwrap_or("all"), None, sides));
    }
    asked.retain(|(.., sides)| !sides[0].is_empty());
    let alpha = ALPHA / asked.len().max(1) as f64;
    let change = |(figure, id, texts, [before, after]): (Figure, &str, _, [Vec<(usize, f64)>; 2])| {
        let differences: Vec<(usize, f64)> = before.iter().zip(&after).map(|(was, is)| (was.0, is.1 - was.1)).collect();
        let found = estimate(&differences, alpha);
        let [before, after] = [before, after].map(|side| mean(side.iter().map(|own| own.1)));
        let clear = found.excludes_zero() && differences.len() >= FEWEST_FOR_A_VERDICT;
        Change {
            figure,
            id: id.into(),
            texts,
            before,
            after,
            change: found.mean,
            low: found.low,
            high: found.high,
            clear,
        }
    };
    Some(Comparison { files, changes: asked.into_iter().map(change).collect() })
}

fn plain_results(ledger: &Ledger, agent: AgentKind, is_in: impl Fn(usize) -> bool) -> Vec<&Record> {
    let all = ledger.of(0, agent, None).iter();
    all.filter(|(fight, record)| record.has_result() && is_in(ledger.brief.cell_of(**fight)))
        .map(|(_, record)| record)
        .collect()
}

fn difficulties(ledger: &Ledger) -> Vec<Difficulty> {
    let difficulty = |(place, cell): (usize, &super::ledger::Cell)| {
        let [random, simple, optimized] = [AgentKind::Random, AgentKind::Simple, Optimized].map(|agent| {
            let results = plain_results(ledger, agent, |own| own == place);
            let (wins, lost) =
                (results.iter().map(|own| f64::from(own.won)), results.iter().map(|own| own.hp_lost as f64));
            Showing { fights: results.len(), win_rate: mean(wins), hp_lost: mean(lost) }
        });
        Difficulty { deck: cell.deck.clone(), encounter: cell.encounter.clone(), random, simple, optimized }
    };
    ledger.brief.cells.iter().enumerate().map(difficulty).filter(|own| own.optimized.fights > 0).collect()
}

fn monster_cards(ledger: &Ledger) -> Vec<MonsterCard> {
    let of_encounter = |id: &str| {
        let (results, mut totals) =
            (plain_results(ledger, Optimized, |cell| ledger.brief.cells[cell].encounter == id), BTreeMap::new());
        results
            .iter()
            .flat_map(|own| &own.hurt_by)
            .for_each(|(card, &lost)| *totals.entry(card).or_insert(0.0) += lost as f64);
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
        let (brief, has_table) = (&ledger.brief, ledger.brief.series.iter().any(|own| own.agent == AgentKind::Random));
        let mut cards: Vec<CardWorth> = brief.cards.iter().map(|card| card_worth(ledger, card)).collect();
        let standing = |card: &CardWorth| if card.worth.is_nan() { f64::MIN } else { card.worth };
        cards.sort_by(|one, other| standing(other).total_cmp(&standing(one)));
        let peers = if brief.is_full { &as_peers(&cards) } else { peers };
        cards.iter_mut().for_each(|card| card.peers = peer_range(card, peers));
        let failures = ledger.records.iter().flat_map(Records::values);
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
            failed: failures.filter(|own| matches!(own.trouble, Some(super::ledger::Trouble::Error(_)))).count(),
            cards,
        }
    }
}
