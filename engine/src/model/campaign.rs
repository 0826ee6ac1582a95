//! The definitions that a run is made of.

use super::{CampaignId, KindId, Passive, ScriptFn};

#[derive(Clone, Debug, Default)]
pub struct CampaignDef {
    pub start: Option<ScriptFn>,
    /// Absent only in a definition with an error.
    pub map: Option<ScriptFn>,
    pub enter: Option<ScriptFn>,
    pub after_fight: Option<ScriptFn>,
    /// The heroes to pick from. With none, the party is the game's.
    pub heroes: Vec<KindId>,
    pub party_size: usize,
    pub difficulties: Vec<Difficulty>,
    pub acts: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difficulty {
    pub name: String,
    pub text: String,
}

/// An event, or a kind of room: a script that can be drawn from a pool.
#[derive(Clone, Debug, Default)]
pub struct SceneDef {
    pub enter: Option<ScriptFn>,
    /// A room's own, in place of the campaign's.
    pub after_fight: Option<ScriptFn>,
    pub pool: Option<String>,
    pub weight: u32,
    pub condition: Option<ScriptFn>,
    /// An event that is never drawn a second time in a run.
    pub once: bool,
    /// An event that is drawn again as readily as a new one.
    pub recurs: bool,
}

/// A rule of a fight or of a whole run, which no unit holds.
#[derive(Clone, Debug, Default)]
pub struct RuleDef {
    pub passive: Passive,
    /// It holds throughout the runs of this campaign.
    pub campaign: Option<CampaignId>,
    /// It holds from this level of difficulty up.
    pub difficulty: Option<u16>,
    /// How far the heroes have come towards it, from 0 to 1.
    pub progress: Option<ScriptFn>,
}

impl RuleDef {
    /// Whether it holds without being asked for. A lone fight has no campaign.
    pub fn holds_in(&self, campaign: Option<CampaignId>, difficulty: u16) -> bool {
        (self.campaign.is_some() || self.difficulty.is_some())
            && self.campaign.is_none_or(|wanted| campaign == Some(wanted))
            && self.difficulty.is_none_or(|least| difficulty >= least)
    }
}
