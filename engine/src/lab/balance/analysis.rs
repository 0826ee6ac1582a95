//! Works a report out from a ledger.

use super::brief::{Brief, Pair, Rated, Series, Sort};
use super::comparison::{comparison, edit_verdict};
use super::findings;
use super::ledger::{Ledger, Record, Trouble};
use super::report::*;
use super::samples::*;
use crate::ai::AgentKind::{self, Optimized};
use crate::lab::numbers::Value;
use crate::lab::statistics::{ALPHA, Interval, estimate, mean, quantile};
use crate::model::Matchup;
use std::collections::{BTreeMap, BTreeSet};

fn peer_range(own: &Worth, peers: &[Peer]) -> Option<PeerRange> {
    let is_alike = |peer: &&Peer| {
        peer.thing != own.thing
            && (peer.thing.sort, &peer.rarity, &peer.cost) == (own.thing.sort, &own.rarity, &own.cost)
    };
    let mut worths: Vec<f64> = peers.iter().filter(is_alike).map(|peer| peer.worth).collect();
    worths.sort_by(f64::total_cmp);
    Some(PeerRange {
        count: worths.len(),
        low: *worths.first()?,
        median: quantile(&worths, 0.5),
        high: *worths.last()?,
    })
}

fn floors(brief: &Brief) -> Vec<usize> {
    brief.matchups.iter().filter_map(|matchup| matchup.floor).collect::<BTreeSet<_>>().into_iter().collect()
}

fn worth(ledger: &Ledger, rated: &Rated) -> Worth {
    let series = sides(rated, 0);
    let Rated { thing, name, rarity, cost, text, .. } = rated.clone();
    let samples = paired(ledger, series.each_ref(), saved);
    let Interval { mean: worth, low, high } = estimate(&samples, ALPHA);
    let win_rate = estimate(&paired(ledger, series.each_ref(), |[without, with]| won(with) - won(without)), ALPHA);
    let turns =
        |of: fn(&Record) -> u32| ledger.of(&series[1]).values().map(|record| f64::from(of(record))).sum::<f64>();
    let play_rate = turns(|record| record.chances.1) / turns(|record| record.chances.0);
    let at_floor = |floor: usize| {
        let there = samples.iter().copied().filter(|&(matchup, _)| ledger.brief.matchups[matchup].floor == Some(floor));
        let Interval { mean: worth, low, high } = estimate(&there.collect::<Samples>(), ALPHA);
        FloorWorth { floor, worth, low, high }
    };
    let floors = floors(&ledger.brief).into_iter().map(at_floor).collect();
    let runs = run_effect(ledger, rated.sides().map(|added| Series::runs(0, added)));
    Worth {
        thing,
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
        floors,
        runs,
    }
}

fn varied(ledger: &Ledger, worths: &[(&Rated, Worth)]) -> Option<Varied> {
    let sweep = ledger.brief.sweep.as_ref()?;
    let subject = worths.first().filter(|_| !sweep.is_relative);
    let [without, with] = subject.map_or([sweep.added.clone(), sweep.added.clone()], |(rated, _)| rated.sides());
    let point = |&(value, content, against): &(Value, usize, usize)| {
        let series = [&Series::fights(against, without.clone()), &Series::fights(content, with.clone())];
        let Interval { mean, low, high } = estimate(&paired(ledger, series, saved), ALPHA);
        VariedPoint {
            value,
            worth: mean,
            low,
            high,
            runs: run_effect(ledger, [0, content].map(|content| Series::runs(content, None))),
        }
    };
    let points: Vec<VariedPoint> = sweep.values.iter().map(point).collect();
    let target = subject.and_then(|(_, worth)| worth.peers).map_or(0.0, |peers| peers.median);
    let crossing = |pair: &[VariedPoint]| {
        let share = (target - pair[0].worth) / (pair[1].worth - pair[0].worth);
        (0.0..=1.0).contains(&share).then_some(pair[0].value.0 * (1.0 - share) + pair[1].value.0 * share)
    };
    // Noise can cross the line more than once.
    let fair = Some(mean(points.windows(2).filter_map(crossing))).filter(|fair| fair.is_finite() && subject.is_some());
    let card = subject.map(|(rated, _)| rated.thing.id.clone());
    Some(Varied {
        card,
        owner: sweep.owner.clone(),
        number: sweep.number.clone(),
        written: sweep.written,
        points,
        target,
        fair,
    })
}

fn synergies(ledger: &Ledger) -> Vec<Synergy> {
    let Some(pairing) = &ledger.brief.pairing else { return Vec::new() };
    let confirmed = ledger.heats.values().flat_map(|heat| &heat.confirmed).filter(|(_, found)| !found.is_empty());
    let alpha = ALPHA / confirmed.clone().count().max(1) as f64;
    let synergy = |(pair, found): &(Pair, Vec<(usize, i32)>)| {
        let samples: Samples =
            found.iter().map(|&(fight, value)| (ledger.brief.matchup_of(fight), value.into())).collect();
        let Interval { mean: synergy, low, high } = estimate(&samples, alpha);
        let things = pair.map(|place| &pairing.things[place].0);
        let (ids, sorts) = (things.map(|thing| thing.id.clone()), things.map(|thing| thing.sort));
        Synergy {
            ids,
            sorts,
            synergy,
            low,
            high,
            fights: found.len(),
            clear: low > 0.0 && found.len() >= FEWEST_FOR_A_VERDICT,
        }
    };
    let mut all: Vec<Synergy> = confirmed.map(synergy).collect();
    all.sort_by(|one, other| other.synergy.total_cmp(&one.synergy));
    all
}

fn plain_results(ledger: &Ledger, agent: AgentKind, is_in: impl Fn(&Matchup) -> bool) -> Vec<&Record> {
    let all = ledger.of(&Series { agent, ..Series::default() }).iter();
    all.filter(|(fight, record)| record.has_result() && is_in(&ledger.brief.matchups[ledger.brief.matchup_of(**fight)]))
        .map(|(_, record)| record)
        .collect()
}

/// What the table of encounters calls a matchup's party.
fn party_label(matchup: &Matchup) -> Option<String> {
    let heroes = |party: &String| {
        party.split(';').flat_map(|hero| hero.split_whitespace().next()).collect::<Vec<_>>().join(", ")
    };
    matchup.floor.map(|floor| format!("floor {floor}")).or(matchup.party.as_ref().map(heroes)).or(matchup.deck.clone())
}

fn difficulties(ledger: &Ledger) -> Vec<Difficulty> {
    let key = |matchup: &Matchup| (party_label(matchup), matchup.encounter.clone());
    let difficulty = |row: (Option<String>, String)| {
        let [random, simple, optimized] = [AgentKind::Random, AgentKind::Simple, Optimized].map(|agent| {
            let results = plain_results(ledger, agent, |matchup| key(matchup) == row);
            let wins = results.iter().map(|record| won(record));
            let lost = results.iter().map(|record| record.hp_lost as f64);
            Showing { fights: results.len(), win_rate: mean(wins), hp_lost: mean(lost) }
        });
        Difficulty { deck: row.0, encounter: row.1, random, simple, optimized }
    };
    let rows: indexmap::IndexSet<_> = ledger.brief.matchups.iter().map(key).collect();
    rows.into_iter().map(difficulty).filter(|row| row.optimized.fights > 0).collect()
}

fn monster_cards(ledger: &Ledger) -> Vec<MonsterCard> {
    let of_encounter = |id: &str| {
        let results = plain_results(ledger, Optimized, |matchup| matchup.encounter == id);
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
    ledger.brief.encounters().into_iter().flat_map(of_encounter).collect()
}

fn failures(ledger: &Ledger) -> usize {
    let of_pairs = ledger.heats.values().flat_map(|heat| &heat.troubles).map(|(.., trouble)| trouble);
    let troubles = ledger.records.iter().flat_map(BTreeMap::values).filter_map(|record| record.trouble.as_ref());
    troubles.chain(of_pairs).filter(|trouble| matches!(trouble, Trouble::Error(_))).count()
}

impl Report {
    /// A full run is its own `peers`. `content_options` go into each command that opens a fight.
    pub fn new(ledger: &Ledger, peers: &[Peer], content_options: &str) -> Report {
        let brief = &ledger.brief;
        let has_table = brief.series.iter().any(|series| series.agent == AgentKind::Random);
        let mut worths: Vec<(&Rated, Worth)> = brief.rated.iter().map(|rated| (rated, worth(ledger, rated))).collect();
        worths.sort_by(|(_, one), (_, other)| other.worth.max(f64::MIN).total_cmp(&one.worth.max(f64::MIN)));
        let peers = if brief.is_full { &as_peers(worths.iter().map(|(_, worth)| worth)) } else { peers };
        for (_, worth) in &mut worths {
            worth.peers = peer_range(worth, peers);
        }
        let of_sort = |sort: Sort| {
            worths.iter().map(|(_, worth)| worth).filter(|worth| worth.thing.sort == sort).cloned().collect()
        };
        let choices = brief.context.choices.clone();
        Report {
            version: REPORT_VERSION,
            game: brief.game.clone(),
            seed: brief.seed,
            effort: brief.effort.clone(),
            fights: brief.fights,
            runs: brief.runs,
            context: Context {
                campaign: choices.campaign,
                heroes: choices.heroes,
                difficulty: choices.difficulty.unwrap_or(0),
                keeps_relics: brief.context.keeps_relics,
                floors: floors(brief),
            },
            complete: ledger.is_complete(),
            cards: of_sort(Sort::Card),
            relics: of_sort(Sort::Relic),
            potions: of_sort(Sort::Potion),
            upgrades: of_sort(Sort::Upgrade),
            removals: of_sort(Sort::Removal),
            pairs: synergies(ledger),
            pairs_screened: brief.pairing.iter().flat_map(|pairing| pairing.heats()).map(|heat| heat.len()).sum(),
            edits: Vec::from_iter(edit_verdict(ledger)),
            vary: varied(ledger, &worths),
            baseline: comparison(ledger),
            encounters: if has_table { difficulties(ledger) } else { Vec::new() },
            monster_cards: if has_table { monster_cards(ledger) } else { Vec::new() },
            problems: findings::find(ledger, &worths, peers, content_options),
            failed: failures(ledger),
        }
    }
}
