//! Making a move, so that it is remembered, recorded and saved.

use super::*;
use crate::run::Aside;

impl Session {
    pub fn make(&mut self, next: Move) -> Result<Report, Rejection> {
        let result = self.carry_out(next.clone());
        self.advising.moved(Some(&next).filter(|_| result.is_ok()));
        let is_of_the_game = match &next {
            Move::Aside(aside) => matches!(aside, Aside::UsePotion { .. } | Aside::DropPotion { .. }),
            other => !matches!(other, Move::Detour(_)),
        };
        self.settle(result, is_of_the_game)
    }

    /// After a move or an order. One that `is_of_the_game` is not one of the console's edits.
    fn settle(&mut self, result: Result<Report, Rejection>, is_of_the_game: bool) -> Result<Report, Rejection> {
        if result.is_ok() {
            self.playback = None;
            self.diary.has_own_moves |= !self.auto;
            self.diary.has_help |= self.auto || !is_of_the_game;
        }
        self.keep();
        result
    }

    /// Writes what a kill would otherwise lose.
    pub(super) fn keep(&mut self) {
        self.keep_playtest();
        self.log_run();
        self.save_run();
        // The agent's moves can be had again, and come too fast to write each. `finish` reports a failure.
        if self.record_to.is_some() && !self.auto {
            _ = self.write_recording();
        }
    }

    pub(in crate::play) fn order(&mut self, order: Order) -> Result<Report, Rejection> {
        self.advising.moved(None);
        let is_of_the_game = matches!(order, Order::Command(_));
        let result = self.obey(order);
        self.settle(result, is_of_the_game)
    }

    fn carry_out(&mut self, next: Move) -> Result<Report, Rejection> {
        match next {
            Move::Command(command) => self.obey(Order::Command(command)),
            Move::Answer(answer) => self.answer(answer),
            _ => self.go_on(&next),
        }
    }

    fn answer(&mut self, answer: Option<usize>) -> Result<Report, Rejection> {
        let fight = self.position.fight.as_mut().ok_or_else(not_now)?;
        let asked_by = |pending: &Pending| scenario::step_of(&self.game.catalog, &fight.battle, &pending.order);
        let step = fight.pending.as_ref().map(asked_by);
        match fight.answer(&self.game, answer) {
            Ok(progress) => Ok(self.advanced(step.unwrap_or_default(), progress.into())),
            Err(rejection) => {
                // A wrong answer leaves the question open. A script's error closes it, and the whole move is taken back.
                if step.is_some() && fight.pending.is_none() {
                    self.abandon(&rejection);
                }
                Err(rejection)
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<Report, Rejection> {
        let before = self.position.clone();
        let made = self.position.fight.as_mut().ok_or_else(not_now)?.order(&self.game, order.clone());
        // A refused order may name what is not there, so it has no step.
        if let Err(refused @ Rejection::Refused(_)) = made {
            return Err(refused);
        }
        let step_in = |fight: &Fight| scenario::step_of(&self.game.catalog, &fight.battle, &order);
        let step = before.fight.as_ref().map(step_in).unwrap_or_default();
        self.conclude(&before, step, made.map(Happened::from))
    }

    fn go_on(&mut self, next: &Move) -> Result<Report, Rejection> {
        let before = self.position.clone();
        let step = scenario::step_of_move(before.run.as_ref().ok_or_else(not_now)?, next);
        let made = self.position.go_on(&self.game, next);
        self.conclude(&before, step, made)
    }

    /// Remembers and records a step that has been taken from that position, or notes that it failed.
    pub(super) fn conclude(
        &mut self,
        before: &Position,
        step: Step,
        made: Result<Happened, Rejection>,
    ) -> Result<Report, Rejection> {
        let mut happened = made.inspect_err(|fault| self.history.note_failure(step.clone(), fault))?;
        for note in happened.notes.drain(..) {
            self.diary.chronicle.add(note);
        }
        self.remember(before, &step);
        if before.fight.is_some() && !step.next {
            return Ok(self.advanced(step, happened));
        }
        self.history.answered(&step, &self.game.sources);
        self.record_between_fights(before, step);
        Ok(self.report(happened))
    }

    /// After a move of a fight, or one of its answers.
    fn advanced(&mut self, step: Step, mut happened: Happened) -> Report {
        let step = Step { choose: std::mem::take(&mut happened.progress.answers), ..step };
        self.history.answered(&step, &self.game.sources);
        self.record(step);
        Report { is_in_fight: true, ..self.report(happened) }
    }
}
