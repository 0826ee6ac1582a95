//! What a run or an encounter sets for the whole of a battle: its difficulty, and rules that no unit holds.

use super::{CampaignId, RuleId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    pub campaign: Option<CampaignId>,
    pub difficulty: u16,
    /// Those that were asked for. Others hold because of the campaign or the difficulty.
    pub rules: Vec<RuleId>,
}
