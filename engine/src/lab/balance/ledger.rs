//! What an experiment is, and the result of each of its fights. A report needs nothing else.

use crate::ai::AgentKind;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Matchup;
use crate::rng::combine;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The version of the format of parts, reports and the cache.
pub const FORMAT_VERSION: u64 = 1;
pub const MOST_FIGHTS: usize = 1_000_000;
/// What the format has for the cost of a card that cannot be played.
pub const UNPLAYABLE: &str = "unplayable";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardBrief {
    /// Its id with its upgrades, as in `bash+`.
    pub id: String,
    pub name: String,
    pub rarity: Option<String>,
    pub cost: String,
    pub text: String,
    /// What it said in the baseline, if it was there.
    pub old_text: Option<String>,
}

/// One set of fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// Which content it is played by. The first is the current one.
    pub content: usize,
    pub agent: AgentKind,
    /// The card of which one copy is added.
    pub card: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub card: String,
    pub number: String,
    pub written: i32,
    /// Each value, with the content that has it, and the content of the fights without the card.
    pub values: Vec<(i32, usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub program: String,
    pub game: String,
    /// A fingerprint of each content.
    pub contents: Vec<String>,
    pub seed: u64,
    pub effort: String,
    pub fights: usize,
    #[serde(rename = "cells")]
    pub matchups: Vec<Matchup>,
    pub cards: Vec<CardBrief>,
    /// No card was named, so all are here.
    pub is_full: bool,
    pub series: Vec<Series>,
    /// The content of the baseline, and the files that differ in it.
    pub baseline: Option<(usize, Vec<String>)>,
    pub sweep: Option<Sweep>,
}

impl Brief {
    /// The fights go round the matchups in strides, so that even a few of them cover every deck.
    pub fn matchup_of(&self, fight: usize) -> usize {
        let count = self.matchups.len();
        let shares_no_factor =
            |stride: &usize| (2..=*stride).all(|by| !stride.is_multiple_of(by) || !count.is_multiple_of(by));
        fight % count * (count * 2 / 5 + 1..).find(shares_no_factor).unwrap_or(1) % count
    }

    pub fn seed_of(&self, fight: usize) -> u64 {
        combine(self.seed, fight as u64) >> 24
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// A script failed, so the fight has no result.
    Error(String),
    /// The baseline lacks the card, the deck or the encounter.
    Absent,
    Stall,
    /// So many cards were played in one turn.
    Combo(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub hp_lost: i64,
    pub won: bool,
    /// The turns in which the added card could be played, and those in which it was.
    pub chances: (u32, u32),
    /// The HP that heroes lost to each monster card.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hurt_by: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trouble: Option<Trouble>,
}

impl Record {
    pub fn has_result(&self) -> bool {
        !matches!(self.trouble, Some(Trouble::Error(_) | Trouble::Absent))
    }
}

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// A hash shares the fights out, so that no part gets all the fights of one slow matchup.
    pub fn holds(self, series: usize, fight: usize) -> bool {
        combine(series as u64, fight as u64) % self.count as u64 == self.index as u64 - 1
    }

    fn is_valid(self) -> bool {
        (1..=self.count).contains(&self.index) && self.count <= 100_000
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let read =
            |(index, count): (&str, &str)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? });
        text.split_once('/')
            .and_then(read)
            .filter(|shard| shard.is_valid())
            .ok_or("it is I/N, with I from 1 to N, such as 2/8")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub version: u64,
    pub shard: Shard,
    pub brief: Brief,
    /// Each series' results, by the number of the fight.
    pub records: Vec<BTreeMap<usize, Record>>,
}

impl Ledger {
    pub fn new(brief: Brief, shard: Shard) -> Ledger {
        Ledger { version: FORMAT_VERSION, shard, records: vec![BTreeMap::new(); brief.series.len()], brief }
    }

    pub fn of(&self, content: usize, agent: AgentKind, card: Option<&str>) -> &BTreeMap<usize, Record> {
        static NONE: BTreeMap<usize, Record> = BTreeMap::new();
        let is_it = |series: &Series| (series.content, series.agent, series.card.as_deref()) == (content, agent, card);
        self.brief.series.iter().position(is_it).map_or(&NONE, |place| &self.records[place])
    }

    /// The series and number of each fight that this part has yet to play, with every series' first fights first.
    pub fn missing(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let all = (0..self.brief.fights).flat_map(|fight| (0..self.records.len()).map(move |series| (series, fight)));
        all.filter(|&(series, fight)| self.shard.holds(series, fight) && !self.records[series].contains_key(&fight))
    }

    /// Reads a part. `name` is its file's.
    pub fn parse(name: &str, text: &str) -> Checked<Ledger> {
        let refuse = |why: String| Diagnostic::error(why).at(&crate::diagnostic::Origin::new(name, 0));
        let damaged = |why: &dyn std::fmt::Display| {
            refuse(format!("this is not a whole part: {why}")).with_help("`moonhand balance --shard I/N` writes one")
        };
        let value: serde_json::Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| damaged(&error))?;
        if let Some(version) = value["version"].as_u64().filter(|&version| version > FORMAT_VERSION) {
            let why = format!("this file has format version {version}, but this moonhand reads up to {FORMAT_VERSION}");
            return Err(refuse(why).with_help("open it with a newer moonhand"));
        }
        let part: Ledger = serde_json::from_value(value).map_err(|error| damaged(&error))?;
        let is_in_place = |(series, records): (usize, &BTreeMap<usize, Record>)| {
            records.keys().all(|&fight| fight < part.brief.fights && part.shard.holds(series, fight))
        };
        let is_sound = part.shard.is_valid()
            && !part.brief.matchups.is_empty()
            && part.brief.fights <= MOST_FIGHTS
            && part.records.len() == part.brief.series.len()
            && part.records.iter().enumerate().all(is_in_place)
            && part.records.iter().flat_map(BTreeMap::values).all(|record| i32::try_from(record.hp_lost).is_ok())
            && part.missing().next().is_none();
        if is_sound { Ok(part) } else { Err(damaged(&"its fights are not those of its share")) }
    }

    /// How a part was made, if that keeps it from being merged with `other`.
    fn difference_from(&self, other: &Ledger) -> Option<&'static str> {
        if self.brief.game != other.brief.game || self.brief.contents != other.brief.contents {
            Some("from other content")
        } else if self.brief.program != other.brief.program {
            Some("by another version of moonhand")
        } else if self.shard.count != other.shard.count {
            Some("as one of another number of parts")
        } else if self.brief != other.brief {
            Some("with other options")
        } else {
            None
        }
    }

    /// Joins named parts into what a single run would have given.
    pub fn merge(parts: Vec<(String, Ledger)>) -> Checked<Ledger> {
        let (first_name, first) = parts.first().ok_or_else(|| Diagnostic::error("there are no parts to merge"))?;
        let mut whole = Ledger::new(first.brief.clone(), Shard::WHOLE);
        let mut seen = BTreeMap::new();
        for (name, part) in &parts {
            if let Some(how) = part.difference_from(first) {
                return Err(Diagnostic::error(format!("{name} was made {how} than {first_name}")));
            }
            if let Some(earlier) = seen.insert(part.shard.index, name) {
                return Err(Diagnostic::error(format!(
                    "part {} is repeated: it is both {earlier} and {name}",
                    part.shard.index
                )));
            }
            for (all, share) in whole.records.iter_mut().zip(&part.records) {
                all.extend(share.clone());
            }
        }
        let count = first.shard.count;
        let missing: Vec<String> = (1..=count)
            .filter(|index| !seen.contains_key(index))
            .take(20)
            .map(|index| format!("{index}/{count}"))
            .collect();
        if missing.is_empty() {
            Ok(whole)
        } else {
            Err(Diagnostic::error(format!("missing parts: {}", missing.join(", "))))
        }
    }
}
