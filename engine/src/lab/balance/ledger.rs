//! The result of each of an experiment's fights. A report needs nothing else.

use super::brief::{Brief, MOST_FIGHTS, Pair, Pairing, Series};
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::Shard;
use crate::model::Matchup;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The version of the format of parts and the cache. The first had only cards, and no relics in its fights.
pub const FORMAT_VERSION: u64 = 2;

/// A series' results, by the number of the fight or the run.
pub type Records = BTreeMap<usize, Record>;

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
    /// The floor that a run reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<u32>,
    /// Each fight of a survey.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub met: Vec<Matchup>,
}

/// What came of screening one group of pairs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The best pairs, each with its synergy in some fresh fights, by the fight's number.
    pub confirmed: Vec<(Pair, Vec<(usize, i32)>)>,
    /// The first fight in which each pair ran into trouble.
    pub troubles: Vec<(Pair, usize, Trouble)>,
}

impl Record {
    pub fn of_trouble(trouble: Trouble) -> Record {
        Record { trouble: Some(trouble), ..Record::default() }
    }

    pub fn has_result(&self) -> bool {
        !matches!(self.trouble, Some(Trouble::Error(_) | Trouble::Absent))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub version: u64,
    pub shard: Shard,
    pub brief: Brief,
    /// In the order of the brief's series.
    pub records: Vec<Records>,
    #[serde(default)]
    pub heats: BTreeMap<usize, Heat>,
}

impl Ledger {
    pub fn new(brief: Brief, shard: Shard) -> Ledger {
        let records = vec![Records::new(); brief.series.len()];
        Ledger { version: FORMAT_VERSION, shard, records, brief, heats: BTreeMap::new() }
    }

    pub fn of(&self, wanted: &Series) -> &Records {
        static NONE: Records = Records::new();
        self.brief.series.iter().position(|series| series.plays_as(wanted)).map_or(&NONE, |place| &self.records[place])
    }

    /// Whether this part is to play a fight of a series.
    pub fn holds(&self, series: usize, fight: usize) -> bool {
        self.shard.holds(series, fight) && self.brief.has(&self.brief.series[series], fight)
    }

    /// The series and number of each fight that this part has yet to play, with every series' first fights first.
    pub fn missing(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let numbers = 0..self.brief.fights.max(self.brief.runs);
        let all = numbers.flat_map(|fight| (0..self.records.len()).map(move |series| (series, fight)));
        all.filter(|&(series, fight)| !self.records[series].contains_key(&fight) && self.holds(series, fight))
    }

    /// The heats that this part is to screen.
    pub fn own_heats(&self) -> Vec<(usize, Vec<Pair>)> {
        let heats = self.brief.pairing.iter().flat_map(Pairing::heats).enumerate();
        heats.filter(|(number, _)| self.shard.takes(*number as u64)).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.missing().next().is_none() && self.own_heats().iter().map(|(number, _)| number).eq(self.heats.keys())
    }

    fn is_sound(&self) -> bool {
        let is_in_place = |(series, records): (usize, &Records)| {
            records.iter().all(|(&fight, record)| self.holds(series, fight) && i32::try_from(record.hp_lost).is_ok())
        };
        let things = self.brief.pairing.as_ref().map_or(0, |pairing| pairing.things.len());
        let pairs_of = |heat: &Heat| {
            let troubled = heat.troubles.iter().map(|(pair, ..)| *pair);
            heat.confirmed.iter().map(|(pair, _)| *pair).chain(troubled).collect::<Vec<_>>()
        };
        self.shard.is_valid()
            && !self.brief.matchups.is_empty()
            && self.brief.fights.max(self.brief.runs) <= MOST_FIGHTS
            && things <= Pairing::MOST_THINGS
            && self.records.len() == self.brief.series.len()
            && self.records.iter().enumerate().all(is_in_place)
            && self.heats.values().flat_map(pairs_of).flatten().all(|place| place < things)
            && self.is_complete()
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
        if part.is_sound() { Ok(part) } else { Err(damaged(&"its fights are not those of its share")) }
    }

    /// How a part was made, if that keeps it from being merged with `other`.
    fn difference_from(&self, other: &Ledger) -> Option<&'static str> {
        if self.brief.game != other.brief.game || self.brief.contents != other.brief.contents {
            Some("from other content")
        } else if (&self.brief.program, self.version) != (&other.brief.program, other.version) {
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
            whole.heats.extend(part.heats.clone());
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
