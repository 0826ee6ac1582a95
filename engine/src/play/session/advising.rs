//! A session's agent: what it has advised, and whether it may go on with its line.

use crate::ai::{Agent, AgentKind, Effort};
use crate::diagnostic::Diagnostic;
use crate::play::advice::Advice;
use crate::play::adviser::Adviser;
use crate::play::view::Move;
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Advising {
    pub kind: AgentKind,
    pub effort: Effort,
    /// The agent that `Session::agent_move` keeps from one move to the next.
    pub agent: Option<Agent>,
    pub adviser: Option<Adviser>,
    pub adviser_has_content: bool,
    /// Counts the positions so far, so that advice on an earlier one can be told apart and dropped.
    pub ticket: u64,
    /// Whether the adviser has been asked about this position.
    pub asked: bool,
    pub advice: Option<Arc<Advice>>,
    /// The last move was the one advised, so the agent may go on with its line.
    pub followed: bool,
    /// The agent's problems that the player has heard of since the last reload.
    pub told: Vec<Diagnostic>,
}

impl Advising {
    pub fn new_agent(&self, seed: u64) -> Agent {
        Agent::new(self.kind, self.effort, seed)
    }

    /// The position has changed, by that move or in some other way.
    pub fn moved(&mut self, by: Option<&Move>) {
        self.followed = self.advice.take().is_some_and(|advice| Some(&advice.next) == by);
        self.ticket += 1;
        self.asked = false;
        if !self.followed {
            self.agent = None;
        }
    }

    pub fn content_changed(&mut self) {
        self.moved(None);
        self.adviser_has_content = false;
    }

    pub fn reloaded(&mut self) {
        self.content_changed();
        self.told.clear();
    }
}
