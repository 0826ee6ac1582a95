//! What looks broken, each with a fight that shows it.

use super::brief::{Brief, Play, Rated, Series, Sort, UNPLAYABLE};
use super::ledger::{Ledger, Record, Trouble};
use super::report::{Fault, Finding, Peer, Worth};
use crate::ai::AgentKind::Optimized;
use crate::ai::Effort;
use crate::lab::statistics::quantile;
use crate::model::Worded;
use std::collections::BTreeMap;

/// A card is dead below this share of its chances, and always best above the other.
const DEAD: f64 = 0.02;
const ALWAYS: f64 = 0.9;
/// Fewer fights, chances or other cards than this say nothing.
const ENOUGH: usize = 8;
/// A card towers when its whole interval is this many interquartile ranges above the upper quartile.
const FAR_OUT: f64 = 3.0;
/// One faulty card troubles every pair that it is in.
const MOST_TROUBLED_PAIRS: usize = 10;

/// Quotes a word, if a shell would need that.
pub fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "_-+,./:".contains(letter));
    match word {
        _ if is_plain => word.into(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

fn command(brief: &Brief, series: &Series, number: usize, content_options: &str) -> String {
    let context = &brief.context;
    let matchup = Some(&brief.matchups[brief.matchup_of(number)]).filter(|_| series.play == Play::Fights);
    let party = matchup.and_then(|matchup| matchup.party.clone());
    let listed = |ids: &[String]| Some(ids.join(",")).filter(|list| !list.is_empty());
    let heroes = series.heroes(brief, number);
    let options = [
        ("game", Some(brief.game.clone())),
        ("campaign", context.choices.campaign.clone()),
        ("difficulty", context.choices.difficulty.map(|level| level.to_string())),
        ("encounter", matchup.map(|matchup| matchup.encounter.clone())),
        ("hero", listed(heroes).filter(|_| party.is_none())),
        ("deck", matchup.map_or(context.deck.clone(), |matchup| matchup.deck.clone())),
        ("party", party),
        ("relics", listed(&context.choices.relics)),
        ("add", series.added.clone()),
        ("agent", (series.agent != Optimized).then(|| series.agent.word().into())),
        ("effort", Some(brief.effort.clone()).filter(|effort| *effort != Effort::default().to_string())),
    ];
    let options: String =
        options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} {}", quoted(&value?)))).collect();
    let flag = match matchup {
        None => " --run",
        Some(_) if context.keeps_relics => "",
        Some(_) => " --no-relics",
    };
    format!("moonhand play{content_options}{options} --seed {}{flag} --auto", brief.seed_of(number))
}

/// Each trouble of the current content, with its series and its number.
fn all_troubles(ledger: &Ledger) -> Vec<(Series, usize, &Trouble)> {
    let mut all = Vec::new();
    for (series, records) in ledger.brief.series.iter().zip(&ledger.records).filter(|(series, _)| series.content == 0) {
        all.extend(
            records.iter().filter_map(|(&number, record)| Some((series.clone(), number, record.trouble.as_ref()?))),
        );
    }
    if let Some(pairing) = &ledger.brief.pairing {
        let troubles = ledger.heats.values().flat_map(|heat| &heat.troubles).take(MOST_TROUBLED_PAIRS);
        all.extend(
            troubles.map(|(pair, fight, trouble)| (Series::fights(0, Some(pairing.amendment(*pair))), *fight, trouble)),
        );
    }
    all
}

fn troubles(ledger: &Ledger, content_options: &str) -> Vec<Finding> {
    let mut found: BTreeMap<(Fault, Option<String>, &str), (usize, Finding)> = BTreeMap::new();
    for (series, number, trouble) in all_troubles(ledger) {
        let encounter = &ledger.brief.matchups[ledger.brief.matchup_of(number)].encounter;
        let place = if series.play == Play::Fights { encounter.as_str() } else { "a run" };
        let (kind, about, message) = match trouble {
            Trouble::Error(error) => (Fault::ScriptError, error.as_str(), error.clone()),
            Trouble::Combo(plays) => (Fault::EndlessCombo, "", format!("{plays} cards were played in one turn")),
            // The random agent wanders, and its stalls say nothing about the game.
            Trouble::Stall if series.agent == Optimized => {
                (Fault::Stall, place, format!("a fight in {place} never ended"))
            }
            _ => continue,
        };
        let card = series.added.clone().filter(|_| !found.contains_key(&(kind, None, about)));
        let (count, _) = found.entry((kind, card.clone(), about)).or_insert_with(|| {
            (0, Finding { kind, card, message, command: command(&ledger.brief, &series, number, content_options) })
        });
        *count += 1;
    }
    let counted = |(count, finding): (usize, Finding)| Finding {
        message: format!("{} (in {count} of the fights)", finding.message),
        ..finding
    };
    found.into_values().map(counted).collect()
}

fn finding(ledger: &Ledger, rated: &Rated, card: &Worth, peers: &[Peer], content_options: &str) -> Option<Finding> {
    let sort = card.thing.sort;
    let [plain, series] = rated.sides().map(|added| Series::fights(0, added));
    let (without, with) = (ledger.of(&plain), ledger.of(&series));
    let chances: usize = with.values().map(|record| record.chances.0 as usize).sum();
    let mut others: Vec<f64> = peers
        .iter()
        .filter(|peer| peer.thing.sort == sort && peer.thing != card.thing)
        .map(|peer| peer.worth)
        .collect();
    others.sort_by(f64::total_cmp);
    let fence = quantile(&others, 0.75) + FAR_OUT * (quantile(&others, 0.75) - quantile(&others, 0.25));
    let (kind, message) = match card {
        _ if card.fights < ENOUGH || card.cost == UNPLAYABLE || matches!(sort, Sort::Upgrade | Sort::Removal) => {
            return None;
        }
        _ if sort != Sort::Card && others.len() >= ENOUGH && card.low > fence => {
            let usual = quantile(&others, 0.5);
            (
                Fault::AlwaysBest,
                format!("it saves {:.1} HP where the median {} saves {usual:.1}", card.worth, sort.word()),
            )
        }
        _ if sort != Sort::Card => return None,
        _ if chances == 0 => (Fault::NeverPlayed, "it could never be played".into()),
        Worth { play_rate: ..DEAD, .. } if chances >= ENOUGH => (
            Fault::NeverPlayed,
            format!("it was played in {:.0}% of the {chances} turns in which it could be", 100.0 * card.play_rate),
        ),
        Worth { play_rate: ALWAYS.., .. } if others.len() >= ENOUGH && card.low > fence => {
            let rate = 100.0 * card.play_rate;
            let usual = quantile(&others, 0.5);
            (
                Fault::AlwaysBest,
                format!(
                    "it is played {rate:.0}% of the time, and saves {:.1} HP where the median card saves {usual:.1}",
                    card.worth
                ),
            )
        }
        _ => return None,
    };
    let shows_it = |(fight, record): &(&usize, &Record)| match kind {
        Fault::AlwaysBest => without.get(fight).map_or(0, |plain| plain.hp_lost - record.hp_lost),
        _ => i64::from(record.chances.0) - 100 * i64::from(record.chances.1),
    };
    let (&fight, _) = with.iter().filter(|(_, record)| record.has_result()).rev().max_by_key(shows_it)?;
    Some(Finding {
        kind,
        message,
        command: command(&ledger.brief, &series, fight, content_options),
        card: series.added,
    })
}

pub fn find(ledger: &Ledger, worths: &[(&Rated, Worth)], peers: &[Peer], content_options: &str) -> Vec<Finding> {
    let mut found = troubles(ledger, content_options);
    found.extend(worths.iter().filter_map(|(rated, worth)| finding(ledger, rated, worth, peers, content_options)));
    found.sort_by_key(|finding| finding.kind);
    found
}
