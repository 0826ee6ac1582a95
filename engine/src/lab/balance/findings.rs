//! What looks broken, each with a fight that shows it.

use super::ledger::{Brief, Ledger, Record, Series, Trouble, UNPLAYABLE};
use super::report::{CardWorth, Fault, Finding, Peer};
use super::statistics::quantile;
use crate::ai::AgentKind::Optimized;
use crate::ai::Effort;
use crate::model::Worded;
use std::collections::BTreeMap;

/// A card is dead below this share of its chances, and always best above the other.
const DEAD: f64 = 0.02;
const ALWAYS: f64 = 0.9;
/// Fewer fights, chances or other cards than this say nothing.
const ENOUGH: usize = 8;
/// A card towers when its whole interval is this many interquartile ranges above the upper quartile.
const FAR_OUT: f64 = 3.0;

/// Quotes a word, if a shell would need that.
pub fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "_-+,./:".contains(letter));
    match word {
        _ if is_plain => word.into(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

fn command(brief: &Brief, series: &Series, fight: usize, content_options: &str) -> String {
    let matchup = &brief.matchups[brief.matchup_of(fight)];
    let options = [
        ("game", Some(brief.game.as_str())),
        ("encounter", Some(&matchup.encounter)),
        ("deck", matchup.deck.as_deref()),
        ("add", series.card.as_deref()),
        ("agent", Some(series.agent.word()).filter(|_| series.agent != Optimized)),
        ("effort", Some(brief.effort.as_str()).filter(|&effort| effort != Effort::default().to_string())),
    ];
    let options: String =
        options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} {}", quoted(value?)))).collect();
    format!("moonhand play{content_options}{options} --seed {} --no-relics --auto", brief.seed_of(fight))
}

fn troubles(ledger: &Ledger, content_options: &str) -> Vec<Finding> {
    let mut found: BTreeMap<(Fault, Option<&String>, &str), (usize, Finding)> = BTreeMap::new();
    let watched = ledger.brief.series.iter().zip(&ledger.records).filter(|(series, _)| series.content == 0);
    for (series, records) in watched {
        for (&fight, record) in records {
            let encounter = ledger.brief.matchups[ledger.brief.matchup_of(fight)].encounter.as_str();
            let (kind, about, message) = match &record.trouble {
                Some(Trouble::Error(error)) => (Fault::ScriptError, error.as_str(), error.clone()),
                Some(Trouble::Combo(plays)) => {
                    (Fault::EndlessCombo, "", format!("{plays} cards were played in one turn"))
                }
                // The random agent wanders, and its stalls say nothing about the game.
                Some(Trouble::Stall) if series.agent == Optimized => {
                    (Fault::Stall, encounter, format!("a fight in {encounter} never ended"))
                }
                _ => continue,
            };
            let card = series.card.as_ref().filter(|_| !found.contains_key(&(kind, None, about)));
            let (count, _) = found.entry((kind, card, about)).or_insert_with(|| {
                let command = command(&ledger.brief, series, fight, content_options);
                (0, Finding { kind, card: card.cloned(), message, command })
            });
            *count += 1;
        }
    }
    let counted = |(count, finding): (usize, Finding)| Finding {
        message: format!("{} (in {count} of the fights)", finding.message),
        ..finding
    };
    found.into_values().map(counted).collect()
}

fn card_finding(ledger: &Ledger, card: &CardWorth, peers: &[Peer], content_options: &str) -> Option<Finding> {
    let with = ledger.of(0, Optimized, Some(&card.id));
    let without = ledger.of(0, Optimized, None);
    let chances: usize = with.values().map(|record| record.chances.0 as usize).sum();
    let mut others: Vec<f64> = peers.iter().filter(|peer| peer.id != card.id).map(|peer| peer.worth).collect();
    others.sort_by(f64::total_cmp);
    let fence = quantile(&others, 0.75) + FAR_OUT * (quantile(&others, 0.75) - quantile(&others, 0.25));
    let (kind, message) = match card {
        _ if card.fights < ENOUGH || card.cost == UNPLAYABLE => return None,
        _ if chances == 0 => (Fault::NeverPlayed, "it could never be played".into()),
        CardWorth { play_rate: ..DEAD, .. } if chances >= ENOUGH => (
            Fault::NeverPlayed,
            format!("it was played in {:.0}% of the {chances} turns in which it could be", 100.0 * card.play_rate),
        ),
        CardWorth { play_rate: ALWAYS.., .. } if others.len() >= ENOUGH && card.low > fence => {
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
    let series = Series { content: 0, agent: Optimized, card: Some(card.id.clone()) };
    Some(Finding { kind, message, command: command(&ledger.brief, &series, fight, content_options), card: series.card })
}

pub fn find(ledger: &Ledger, cards: &[CardWorth], peers: &[Peer], content_options: &str) -> Vec<Finding> {
    let mut found = troubles(ledger, content_options);
    found.extend(cards.iter().filter_map(|card| card_finding(ledger, card, peers, content_options)));
    found.sort_by_key(|finding| finding.kind);
    found
}
