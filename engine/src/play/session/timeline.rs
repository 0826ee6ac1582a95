//! The positions so far: stepping back and forward through them, and making a move again.

use super::history::{Checkpoint, History, Recorded, Undone};
use super::*;
use std::sync::Weak;

impl Session {
    fn recorded(&self) -> Recorded {
        let steps = self.recording.last().map_or(0, |stretch| stretch.steps.len());
        Recorded { stretches: self.recording.len(), steps }
    }

    /// A move has been made from that position, so any that were undone are lost.
    pub(super) fn remember(&mut self, before: &Position, step: &Step) {
        self.history.push(Checkpoint {
            position: Scenario::of(&self.game, before),
            step: step.clone(),
            changes_scene: step.next || before.fight.is_some() != self.position.fight.is_some(),
            content: Weak::new(),
            log_length: self.log.len(),
            recorded: self.recorded(),
        });
    }

    /// Returns the position that it has left. If the new one cannot be had, nothing changes, and a notice says why.
    fn restore(&mut self, saved: &Scenario) -> Option<Position> {
        if !add_stand_ins(&mut self.game, saved, &Origin::default()).is_empty() {
            self.advising.content_changed();
        }
        let opened = saved.open(&self.game).map_err(|error| self.notices.push(*error.problem));
        let (position, happened) = opened.ok()?;
        self.notices.extend(happened.news.warnings.into_iter().filter(Diagnostic::is_error));
        self.advising.moved(None);
        self.history.failed = None;
        Some(std::mem::replace(&mut self.position, position))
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
        let Some(before) = self.history.past.pop() else { return false };
        let Some(left) = self.restore(&before.position) else {
            self.history.past.push(before);
            return false;
        };
        let position = Scenario::of(&self.game, &left);
        let Recorded { stretches, steps } = before.recorded;
        self.recording.truncate(stretches);
        if let Some(stretch) = self.recording.last_mut() {
            stretch.steps.truncate(steps);
        }
        if self.recording.last().is_some_and(|stretch| stretch.outdated) {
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
        let Some(undone) = self.history.future.pop() else { return false };
        self.close_stretch();
        let Some(left) = self.restore(&undone.position) else {
            self.history.future.push(undone);
            return false;
        };
        let Undone { before, lines, .. } = undone;
        let before = Checkpoint { recorded: self.recorded(), ..before };
        // Under other rules the step might lead elsewhere, so the recording starts anew from here.
        if !std::ptr::eq(before.content.as_ptr(), Arc::as_ptr(&self.game.sources)) {
            self.start_stretch();
        } else if left.fight.is_none() || before.step.next {
            self.record_between_fights(&left, before.step.clone());
        } else {
            self.record(before.step.clone());
        }
        self.log.extend(lines);
        self.history.past.push(before);
        self.travelled(1);
        true
    }

    /// It has the moves of this scene alone, though undo and redo go beyond them.
    pub fn timeline(&self) -> Timeline {
        let History { past, future, .. } = &self.history;
        let made = past.iter().rev().take_while(|made| !made.changes_scene).count();
        let undone = future.iter().rev().map(|undone| &undone.before).take_while(|undone| !undone.changes_scene);
        let moment = |made: &Checkpoint| PastMove { round: made.position.round, command: made.step.typed() };
        Timeline { moves: past[past.len() - made..].iter().chain(undone).map(moment).collect(), made }
    }

    /// Goes to the position after that many moves of the timeline, or as near as there is one.
    pub fn travel(&mut self, moves: usize) {
        let Timeline { moves: all, made } = self.timeline();
        let wanted = self.history.past.len() - made + moves.min(all.len());
        while self.history.past.len() > wanted && self.undo() {}
        while self.history.past.len() < wanted && self.redo() {}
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
        let before = self.position.clone();
        let taken = step.take(&self.game, &mut self.position, true);
        let happened = taken.unwrap_or_else(|error| Err(Rejection::Refused(error.problem.summary())))?;
        self.advising.moved(None);
        let report = self.conclude(&before, step.clone(), Ok(happened))?;
        self.travelled(1);
        Ok(report)
    }
}
