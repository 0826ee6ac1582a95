//! What an experiment is. Each part of a job has it, so a field that is added needs a default.

use crate::ai::AgentKind;
use crate::lab::numbers::Value;
use crate::model::{Amendment, Matchup, worded};
use crate::rng::combine;
use crate::run::Choices;
use serde::{Deserialize, Serialize};

pub const MOST_FIGHTS: usize = 1_000_000;
/// What the format has for the cost of a card that cannot be played.
pub const UNPLAYABLE: &str = "unplayable";

worded! {
    #[derive(Default)]
    pub enum Sort { #[default] Card = "card", Relic = "relic", Potion = "potion", Upgrade = "upgrade", Removal = "removal" }
}

/// Something that has a worth.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Thing {
    #[serde(default)]
    pub sort: Sort,
    /// A card's has its upgrades, as in `bash+`.
    pub id: String,
}

impl Thing {
    pub fn new(sort: Sort, id: impl Into<String>) -> Thing {
        Thing { sort, id: id.into() }
    }

    /// What gives it to a party.
    pub fn amendment(&self) -> String {
        let amendment = match self.sort {
            Sort::Card => Amendment::Card,
            Sort::Relic => Amendment::Relic,
            Sort::Potion => Amendment::Potion,
            Sort::Upgrade => Amendment::Upgrade,
            Sort::Removal => Amendment::Remove,
        };
        amendment.of(&self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    #[serde(flatten)]
    pub thing: Thing,
    pub name: String,
    pub rarity: Option<String>,
    pub cost: String,
    pub text: String,
    /// What it said in the baseline, if it was there.
    pub old_text: Option<String>,
    /// Some party has it to begin with.
    #[serde(default)]
    pub is_held: bool,
    /// The matchups that have the hero whose it is. With none listed, it is tried in all.
    #[serde(default)]
    pub only: Vec<usize>,
}

impl Rated {
    /// The changes that make a party without it, and one with it.
    pub fn sides(&self) -> [Option<String>; 2] {
        let without = match self.thing.sort {
            Sort::Upgrade | Sort::Removal => Some(Amendment::Hold),
            Sort::Relic if self.is_held => Some(Amendment::Drop),
            _ => None,
        };
        [without.map(|amendment| amendment.of(&self.thing.id)), Some(self.thing.amendment())]
    }

    pub fn words(&self) -> String {
        if self.cost.is_empty() { self.text.clone() } else { format!("({}) {}", self.cost, self.text) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    #[default]
    Fights,
    Runs,
    /// Runs that note the party at each fight.
    Survey,
}

/// One set of fights, or of runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// Which content it is played by. The first is the current one.
    pub content: usize,
    pub agent: AgentKind,
    /// The changes to the party, as a comma list.
    #[serde(rename = "card")]
    pub added: Option<String>,
    #[serde(default)]
    pub play: Play,
    /// The matchups in which it is played. With none listed, it is played in all.
    #[serde(default)]
    pub only: Vec<usize>,
}

impl Series {
    pub fn fights(content: usize, added: Option<String>) -> Series {
        Series { content, added, ..Series::default() }
    }

    pub fn runs(content: usize, added: Option<String>) -> Series {
        Series { play: Play::Runs, ..Series::fights(content, added) }
    }

    /// Those that were chosen for a fight or a run. With none, they are the usual ones.
    pub fn heroes<'a>(&self, brief: &'a Brief, number: usize) -> &'a [String] {
        let Context { choices, line_ups, .. } = &brief.context;
        line_ups.get(number % line_ups.len().max(1)).filter(|_| self.play != Play::Fights).unwrap_or(&choices.heroes)
    }

    pub fn plays_as(&self, other: &Series) -> bool {
        (self.content, self.agent, self.play, &self.added) == (other.content, other.agent, other.play, &other.added)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// The id of what has the number.
    #[serde(rename = "card")]
    pub owner: String,
    pub number: String,
    pub written: Value,
    /// Each value, with the content that has it, and the content of the fights that it is set against.
    pub values: Vec<(Value, usize, usize)>,
    /// No one thing is rated, so each value is set against the written one, with `added` on both sides.
    #[serde(default)]
    pub is_relative: bool,
    #[serde(default)]
    pub added: Option<String>,
}

/// Two places among the things of a `Pairing`.
pub type Pair = [usize; 2];

/// The things whose pairs are screened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// Each with the matchups that it is confined to.
    pub things: Vec<(Thing, Vec<usize>)>,
    /// Every pair has the first of them.
    pub is_about_first: bool,
}

/// One edit, judged on the same fights before and after it. The old content is the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edited {
    pub sort: String,
    pub id: String,
    pub name: String,
    /// What brings it into play.
    pub added: Option<String>,
    /// The change is shared among so many.
    pub copies: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    pub choices: Choices,
    pub keeps_relics: bool,
    /// The first hero's, as a run begins.
    pub deck: Option<String>,
    /// The parties that the runs go round.
    pub line_ups: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub program: String,
    pub game: String,
    /// A fingerprint of each content.
    pub contents: Vec<String>,
    pub seed: u64,
    pub effort: String,
    pub fights: usize,
    #[serde(default)]
    pub runs: usize,
    #[serde(default)]
    pub context: Context,
    #[serde(rename = "cells")]
    pub matchups: Vec<Matchup>,
    #[serde(rename = "cards")]
    pub rated: Vec<Rated>,
    /// Nothing was named, so every card is here.
    pub is_full: bool,
    pub series: Vec<Series>,
    /// The content of the baseline, and the files that differ in it.
    pub baseline: Option<(usize, Vec<String>)>,
    /// What differs there, and shows only in whole runs.
    #[serde(default)]
    pub run_edits: Vec<String>,
    pub sweep: Option<Sweep>,
    pub pairing: Option<Pairing>,
    pub edited: Option<Edited>,
}

impl Brief {
    /// The fights go round the matchups in strides, so that even a few of them cover every deck.
    pub fn matchup_of(&self, fight: usize) -> usize {
        let count = self.matchups.len().max(1);
        let shares_no_factor =
            |stride: &usize| (2..=*stride).all(|by| !stride.is_multiple_of(by) || !count.is_multiple_of(by));
        fight % count * (count * 2 / 5 + 1..).find(shares_no_factor).unwrap_or(1) % count
    }

    /// Each once, in the order of the matchups.
    pub fn encounters(&self) -> indexmap::IndexSet<&str> {
        self.matchups.iter().map(|matchup| matchup.encounter.as_str()).collect()
    }

    pub fn seed_of(&self, fight: usize) -> u64 {
        combine(self.seed, fight as u64) >> 24
    }

    /// Whether a series has the fight or the run of that number.
    pub fn has(&self, series: &Series, number: usize) -> bool {
        match series.play {
            Play::Fights => {
                number < self.fights && (series.only.is_empty() || series.only.contains(&self.matchup_of(number)))
            }
            Play::Runs | Play::Survey => number < self.runs,
        }
    }
}

impl Pairing {
    /// However many pairs there are, they are screened in no more groups than this.
    const MOST_HEATS: usize = 48;
    const FEWEST_IN_A_HEAT: usize = 32;
    pub const MOST_THINGS: usize = 1_000;

    /// The matchups in which both can be tried, or nothing if there is none.
    pub fn shared_matchups(&self, pair: Pair) -> Option<Vec<usize>> {
        match pair.map(|place| &self.things[place].1) {
            [all, only] | [only, all] if all.is_empty() => Some(only.clone()),
            [one, other] => Some(one.iter().copied().filter(|own| other.contains(own)).collect())
                .filter(|both: &Vec<_>| !both.is_empty()),
        }
    }

    /// The pairs, in groups that are screened apart, so that any machine can take some of them.
    pub fn heats(&self) -> Vec<Vec<Pair>> {
        let count = self.things.len();
        let firsts = 0..if self.is_about_first { 1 } else { count };
        let all = firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second]));
        let pairs: Vec<_> = all.filter(|&pair| self.shared_matchups(pair).is_some()).collect();
        let heats = (pairs.len() / Pairing::FEWEST_IN_A_HEAT).clamp(1, Pairing::MOST_HEATS);
        (0..heats).map(|heat| pairs.iter().copied().skip(heat).step_by(heats).collect()).collect()
    }

    pub fn amendment(&self, pair: Pair) -> String {
        pair.map(|place| self.things[place].0.amendment()).join(",")
    }
}
