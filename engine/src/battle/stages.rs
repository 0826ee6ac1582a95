//! What a trial of a card has seen.

use super::Frame;
use crate::model::*;

/// How things stood at some point of a card.
pub struct Stage {
    /// The action that was about to run, or running.
    pub action: ScriptFn,
    /// The number that was about to be modified. There is none at the start of an action.
    pub number: Option<(Live, i32)>,
    pub battle: Battle,
    pub frame: Frame,
}

#[derive(Default)]
pub struct Foresight {
    pub(super) card: Option<CardRef>,
    /// Chance or a question has come in, so nothing after the last stage is known.
    pub is_cut_short: bool,
    pub stages: Vec<Stage>,
}
