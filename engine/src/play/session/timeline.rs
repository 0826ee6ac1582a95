//! The positions of a fight: stepping back and forward through them, and making a move again.

use super::history::{Checkpoint, History, Recorded, Undone};
use super::*;
use std::sync::Weak;

impl Session {
    fn recorded(&self) -> Recorded {
        let steps = self.recording.last().map_or(0, |stretch| stretch.steps.len());
        Recorded { stretches: self.recording.len(), steps }
    }

    /// A move has been made from that position, so any that were undone are lost.
    pub(super) fn remember(&mut self, before: &Fight) {
        self.history.push(Checkpoint {
            position: scenario::capture(&self.game, before),
            step: Step::default(),
            content: Weak::new(),
            log_length: self.log.len(),
            recorded: self.recorded(),
        });
    }

    fn restore(&mut self, position: &Scenario) -> Option<Fight> {
        if !reload::add_stand_ins(&mut self.game, position, &Origin::default()).is_empty() {
            self.advising.content_changed();
        }
        self.advising.moved(None);
        self.history.failed = None;
        scenario::build(&self.game, position).ok()
    }

    fn travelled(&mut self, moves: isize) {
        if let Some(playback) = &mut self.playback {
            playback.made = playback.made.saturating_add_signed(moves);
        }
        self.keep();
    }

    pub fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        let Some(position) = self.fight.as_ref().map(|fight| scenario::capture(&self.game, fight)) else {
            return false;
        };
        let Some(before) = self.history.past.pop() else { return false };
        let Some(fight) = self.restore(&before.position) else { return false };
        self.fight = Some(fight);
        let Recorded { stretches, steps } = before.recorded;
        let crossed_a_reload = stretches != self.recording.len();
        self.recording.truncate(stretches);
        if let Some(stretch) = self.recording.last_mut() {
            stretch.steps.truncate(steps);
        }
        if crossed_a_reload {
            self.close_stretch();
            self.start_stretch();
        }
        let lines = self.log.split_off(before.log_length.min(self.log.len()));
        self.history.future.push(Undone { before, position, lines });
        self.travelled(-1);
        true
    }

    /// Takes back a move that failed while it waited for an answer.
    pub(super) fn abandon(&mut self, rejection: &Rejection) {
        if self.undo()
            && let Some(undone) = self.history.future.pop()
        {
            self.history.note_failure(undone.before.step, rejection);
        }
    }

    /// Returns to the position that the last undo left, as it was then.
    pub fn redo(&mut self) -> bool {
        let Some(Undone { before, position, lines }) = self.history.future.pop() else { return false };
        let Some(fight) = self.restore(&position) else { return false };
        let before = Checkpoint { recorded: self.recorded(), ..before };
        // Under other rules the step might lead elsewhere, so the recording starts anew from here.
        let same_rules = std::ptr::eq(before.content.as_ptr(), Arc::as_ptr(&self.game.sources));
        if !same_rules {
            self.close_stretch();
        }
        self.fight = Some(fight);
        if same_rules {
            self.record(before.step.clone());
        } else {
            self.start_stretch();
        }
        self.log.extend(lines);
        self.history.past.push(before);
        self.travelled(1);
        true
    }

    pub fn timeline(&self) -> Timeline {
        let History { past, future, .. } = &self.history;
        let moves = past.iter().chain(future.iter().rev().map(|undone| &undone.before));
        let moment =
            |made: &Checkpoint| PastMove { round: made.position.round.unwrap_or(1), command: made.step.typed() };
        Timeline { moves: moves.map(moment).collect(), made: past.len() }
    }

    /// Goes to the position after that many moves, or as near as there is one.
    pub fn travel(&mut self, moves: usize) {
        while self.history.past.len() > moves && self.undo() {}
        while self.history.past.len() < moves && self.redo() {}
    }

    /// Takes the last move back and makes it again with the same answers, by the content of now. A move that has
    /// just failed is tried again instead. If it cannot be made, the position stays.
    pub fn replay(&mut self) -> Result<Report, Rejection> {
        if let Some(step) = self.history.failed.clone() {
            return self.repeat(&step);
        }
        let last = self.history.past.last().map(|last| last.step.clone());
        let step = last.filter(|_| self.undo()).ok_or(Rejection::Refused("There is no move to replay.".into()))?;
        self.repeat(&step).inspect_err(|_| _ = self.redo())
    }

    /// A question that the step's answers do not fit is left open.
    pub(super) fn repeat(&mut self, step: &Step) -> Result<Report, Rejection> {
        let fight = self.fight.as_mut().ok_or_else(not_now)?;
        let before = fight.clone();
        let progress = scenario::take_step(&self.game, fight, step, true)
            .unwrap_or_else(|error| Err(Rejection::Refused(error.problem.summary())))?;
        self.advising.moved(None);
        self.remember(&before);
        let report = self.advanced(step.clone(), progress);
        self.travelled(1);
        Ok(report)
    }
}
