//! The moves that can be undone or redone.

use crate::play::scenario::{Scenario, Step};
use crate::play::view::{LogLine, Rejection};
use crate::source::Sources;
use std::sync::{Arc, Weak};

/// How many moves can be undone.
const LONGEST: usize = 500;

#[derive(Default)]
pub(super) struct History {
    pub past: Vec<Checkpoint>,
    /// The moves that were undone, the next one last.
    pub future: Vec<Undone>,
    /// The move that has just ended in a script's error.
    pub failed: Option<Step>,
}

/// A move and the position before it, by name, so that they outlive reloads.
pub(super) struct Checkpoint {
    pub position: Scenario,
    pub step: Step,
    /// The move began a fight or left one.
    pub changes_scene: bool,
    /// The content by whose rules the move was played.
    pub content: Weak<Sources>,
    /// How many lines the log had before the move.
    pub log_length: usize,
    pub recorded: Recorded,
}

/// How long the recording was at some moment.
#[derive(Clone, Copy)]
pub(super) struct Recorded {
    pub stretches: usize,
    /// How many steps the last stretch had.
    pub steps: usize,
}

pub(super) struct Undone {
    pub before: Checkpoint,
    pub position: Scenario,
    pub lines: Vec<LogLine>,
}

impl History {
    /// Adds a new move, after which those that were undone cannot be redone.
    pub fn push(&mut self, checkpoint: Checkpoint) {
        self.past.push(checkpoint);
        self.past.drain(..self.past.len().saturating_sub(LONGEST));
        self.future.clear();
        self.failed = None;
    }

    /// Notes the last move's step, with its answers so far.
    pub fn answered(&mut self, step: &Step, content: &Arc<Sources>) {
        if let Some(last) = self.past.last_mut() {
            last.step = step.clone();
            last.content = Arc::downgrade(content);
        }
    }

    /// Keeps a move that failed in a script's file, so that it can be tried again once the file is mended.
    pub fn note_failure(&mut self, step: Step, rejection: &Rejection) {
        if matches!(rejection, Rejection::Script(problem) if !problem.file.is_empty()) {
            self.failed = Some(step);
        }
    }

    /// How many stretches the recording had before the last move.
    pub fn last_stretches(&self) -> Option<usize> {
        self.past.last().map(|last| last.recorded.stretches)
    }
}
