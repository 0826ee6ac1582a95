//! Running a list of actions, for a card or a hook.

use super::*;
use std::mem::replace;

impl Resolver<'_> {
    /// A unit that dies in mid-card does no more, unless the game lets it finish. A hook on its death runs whole.
    fn is_cut_short(&self, was_alive: bool) -> bool {
        was_alive && !self.battle[self.frame.actor].alive && !self.catalog.game.dying_finish_cards
    }

    pub(super) fn run_program(&mut self, program: &Program) -> Flow {
        let was_alive = self.battle[self.frame.actor].alive;
        for instruction in program {
            if self.battle.outcome == Outcome::Defeat || self.is_cut_short(was_alive) {
                break;
            }
            match instruction {
                Instruction::Act(action) => self.act(action)?,
                Instruction::When { test, then, otherwise } => {
                    let holds = match test {
                        Test::Script(function) => self.scripts.test(self, *function)?,
                        Test::Facts(facts) => self.are_so(facts),
                    };
                    self.run_program(if holds { then } else { otherwise })?;
                }
                Instruction::Defer(later) => {
                    self.spend()?;
                    self.defer(Task::Actions(later.clone()));
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub fn quantity(&mut self, quantity: Quantity) -> Flow<i32> {
        match quantity {
            Quantity::Fixed(value) => Ok(value),
            Quantity::Read(reading) => Ok(self.read(reading)),
            Quantity::Script(function) => {
                self.looking(self.frame, |resolver| resolver.scripts.number(resolver, function))
            }
        }
    }

    #[inline]
    fn act(&mut self, action: &Action) -> Flow {
        self.foresee_action(action);
        if action.to.is_some() || action.times != Quantity::Fixed(1) {
            return self.act_in_full(action);
        }
        let first = self.frame.target;
        self.sweep(action)?;
        self.frame.target = first;
        Ok(())
    }

    #[inline(never)]
    fn act_in_full(&mut self, action: &Action) -> Flow {
        let actor = self.frame.actor;
        let first = self.frame.target;
        let cell = self.frame.cell;
        let was_alive = self.battle[actor].alive;
        let mut chosen = None;
        for sweep in 0..self.quantity(action.times)? {
            if sweep > 0 {
                self.spend()?;
                if self.battle.is_over() || self.is_cut_short(was_alive) {
                    break;
                }
            }
            let Some(aim) = &action.to else {
                self.sweep(action)?;
                self.frame.target = first;
                continue;
            };
            // The player is asked once, but a random target is drawn afresh for each sweep.
            let aimed = match chosen.take() {
                Some(aimed) => aimed,
                None => self.take_aim(aim, Target::None)?,
            };
            self.frame.target = aimed.units.first().copied();
            self.frame.cell = aimed.cell;
            let outer = replace(&mut self.aimed, aimed);
            let result = self.sweep(action);
            chosen = Some(replace(&mut self.aimed, outer)).filter(|_| aim.chosen().is_some());
            self.frame.target = first;
            self.frame.cell = cell;
            self.frame.recipient = actor;
            result?;
        }
        Ok(())
    }

    #[inline(always)]
    fn sweep(&mut self, action: &Action) -> Flow {
        let actor = self.frame.actor;
        let at_cells =
            |aim: &Aim| matches!(aim.pick, Pick::Among(Among::Cells | Among::FreeCells, _)) && aim.area.is_none();
        if action.on_actor && action.to.as_ref().is_none_or(at_cells) {
            let found_nobody = action.needs_target && self.frame.target.is_none();
            return if found_nobody { Ok(()) } else { self.run_action(action) };
        }
        let was_alive = self.battle[actor].alive;
        for place in 0..self.aimed.units.len() {
            let target = self.aimed.units[place];
            if !self.battle[target].alive || self.is_cut_short(was_alive) {
                continue;
            }
            let is_too_far = |range| self.out_of_reach(self.battle[actor].body(), self.battle[target].body(), range);
            if action.range.and_then(is_too_far).is_some() {
                self.emit(|| Event::OutOfRange { unit: actor, target });
                continue;
            }
            self.frame.target = Some(target);
            self.frame.recipient = if action.to.is_some() { target } else { actor };
            self.run_action(action)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run_action(&mut self, action: &Action) -> Flow {
        let Some(recording) = action.recorded.as_ref().filter(|_| self.fast) else {
            return self.scripts.run(self, action.run);
        };
        let amount = match recording.amount {
            Some(quantity) => self.quantity(quantity)?,
            None => 0,
        };
        for &(mut effect, multiple) in &recording.effects {
            if multiple != 0
                && let Some(number) = effect.amount_mut()
            {
                *number = amount * i32::from(multiple);
            }
            self.perform(effect)?;
        }
        Ok(())
    }
}
