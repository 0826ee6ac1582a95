//! What the agent's scripts define.

use crate::diagnostic::Origin;
use crate::model::worded;
use crate::script::host::Formula;
use std::sync::Arc;

worded! {
    /// How a line of play changes the fight, by the end of the round.
    pub enum Measure {
        Hp = "hp", MaxHp = "max_hp", Peril = "peril", Deaths = "deaths", Damage = "damage", Broken = "broken",
        Kills = "kills", Victory = "victory", Fled = "fled", Defeat = "defeat", Buffs = "buffs", Debuffs = "debuffs",
        Lasting = "lasting", Distance = "distance", Powers = "powers", Cards = "cards", Potions = "potions",
        Plays = "plays", Progress = "progress", Wealth = "wealth", Growth = "growth", Supplies = "supplies",
        Debt = "debt",
    }
}

worded! {
    /// A number of `ai.search`.
    pub enum Dial {
        Candidates = "candidates", Rollouts = "rollouts", Horizon = "horizon", StandardErrors = "doubt", Noise = "noise",
        LethalNodes = "lethal_nodes", LethalReach = "lethal_reach", LongShotNodes = "long_shot_nodes",
        Places = "places", Answers = "answers",
        Patient = "patient", Eager = "eager", Power = "power", LongFight = "long_fight", Draw = "draw",
        Status = "status", Kill = "kill", Tries = "tries",
        Targets = "targets", Coin = "coin", Steady = "steady", Aftereffects = "aftereffects", KeptBlock = "kept_block",
        Exploit = "exploit", Decisive = "decisive", LeastStake = "least_stake", AmpleEnergy = "ample_energy",
        Splash = "splash", Lure = "lure", FriendlyFire = "friendly_fire", Care = "care", Glance = "glance",
    }
}

impl Dial {
    /// What a dial is where the scripts come from before it existed, so that they play as they did.
    pub fn unset(self) -> Option<f64> {
        Some(match self {
            Dial::Coin | Dial::Aftereffects | Dial::KeptBlock | Dial::Exploit | Dial::Glance => 0.0,
            Dial::Care => 1.0,
            Dial::Targets => 8.0,
            Dial::Steady | Dial::LeastStake => 0.5,
            Dial::Decisive => 1_000.0,
            Dial::AmpleEnergy => 3.0,
            Dial::Splash => 32.0,
            Dial::Lure => 12.0,
            Dial::FriendlyFire => 20.0,
            _ => return None,
        })
    }
}

/// A number that the scripts go by, and that `tune` may change.
#[derive(Clone, Debug)]
pub struct Weight {
    pub name: Arc<str>,
    pub value: f64,
    pub text: String,
}

worded! {
    pub enum EffortLevel { Low = "low", Normal = "normal", High = "high", Max = "max" }
}

/// How wide and deep the beam is, once the playable cards or the monsters reach these counts.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    pub cards: usize,
    pub monsters: usize,
    pub width: usize,
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub struct Band {
    pub name: Arc<str>,
    /// The least share of max HP that is in this band.
    pub from: f64,
}

/// Weights on a measure, which the host multiplies out for every position.
#[derive(Debug)]
pub struct Weighted {
    pub measure: Measure,
    pub now: Formula,
    pub later: Formula,
}

/// One named part of a line's score.
#[derive(Debug)]
pub struct ScoreTerm {
    pub name: Arc<str>,
    pub weighted: Option<Weighted>,
    /// It is asked only about the best lines.
    pub score: Option<Formula>,
}

/// Among lines with the same `among`, only those with the greatest `prefer` stay.
#[derive(Debug)]
pub struct PlayRule {
    pub name: Arc<str>,
    pub applies: Option<Formula>,
    pub among: Option<Formula>,
    pub prefer: Formula,
}

/// A setting in which cards are tried out.
#[derive(Clone, Debug, Default)]
pub struct Bench {
    pub id: Arc<str>,
    pub statuses: Vec<(String, i32)>,
    pub enemy_statuses: Vec<(String, i32)>,
    pub block: i32,
    pub deck: Option<String>,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Offers {
    pub rank: Formula,
    pub judge: Formula,
    pub room: Formula,
    /// Without it, the agent tries nothing out between fights.
    pub outlook: Option<Formula>,
}

#[derive(Debug)]
pub struct Tuning {
    /// The highest tier comes first.
    pub tiers: Vec<Tier>,
    /// The healthiest band comes first.
    pub bands: Vec<Band>,
    /// The nodes for each `EffortLevel`.
    pub efforts: [u64; 4],
    /// The formula for each `Dial`.
    pub dials: Vec<Formula>,
    pub terms: Vec<ScoreTerm>,
    pub rules: Vec<PlayRule>,
    pub benches: Vec<Bench>,
    pub offers: Offers,
    pub weights: Vec<Weight>,
}

impl Tuning {
    pub fn tier_for(&self, cards: usize, monsters: usize) -> Tier {
        let tier = self.tiers.iter().find(|tier| cards >= tier.cards || monsters >= tier.monsters);
        *tier.unwrap_or(&self.tiers[self.tiers.len() - 1])
    }

    pub fn band_for(&self, health: f64) -> &Band {
        self.bands.iter().find(|band| health >= band.from).unwrap_or(&self.bands[self.bands.len() - 1])
    }
}

/// The part of a score that the term of this name has given.
pub type ScorePart = (Arc<str>, f64);
