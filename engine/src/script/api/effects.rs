//! Calls that are one primitive each: performed at once, or recorded for a fixed action.

use super::arguments::Arguments;
use super::binder::{Binder, Shared, Subject, in_fight};
use crate::battle::{Flow, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Effect;
use crate::script::lua::{Pretence, Reply, Tape, Vm};

const MOST_RECORDED: usize = 1_000;

impl<T: Subject> Binder<'_, T> {
    pub fn effect(&mut self, name: &'static str, read: impl Fn(&Resolver, &mut Arguments) -> Checked<Effect> + Shared) {
        self.add(name, true, move |_, args| {
            let vm = args.vm;
            in_fight(vm, |fight| {
                let effect = read(fight, args)?;
                perform_or_record(vm, fight, effect)
            })
        });
    }
}

#[inline]
pub fn perform_or_record(vm: &Vm, fight: &mut Resolver, effect: Effect) -> Flow<Reply> {
    match &mut *vm.recording.borrow_mut() {
        Some(tape) => return record(tape, effect),
        // Where an event cannot be cancelled, the reason is a more particular one.
        None if effect == Effect::Cancel => {}
        None => fight.may_change()?,
    }
    if searches_the_board(&effect) {
        charge_for_search(vm, fight)?;
    }
    fight.foresee_effect(effect);
    fight.perform(effect).map(Reply::from)
}

#[cold]
fn record(Tape { pretence, effects }: &mut Tape, effect: Effect) -> Flow<Reply> {
    if effects.len() >= MOST_RECORDED {
        let problem = format!("an action with `fixed = true` has at most {MOST_RECORDED} effects");
        return Err(Diagnostic::error(problem).into());
    }
    effects.push(effect);
    Ok(pretended_result(*pretence, effect))
}

fn pretended_result(pretence: Pretence, effect: Effect) -> Reply {
    use Effect::*;
    match (pretence, effect) {
        (Pretence::Hits { land }, Attack(_, n) | Damage(_, n) | LoseHp(_, n)) => Reply::from(if land { n } else { 0 }),
        (
            Pretence::Results,
            Attack(..) | Damage(..) | LoseHp(..) | Create(..) | Spawn { .. } | Revive { .. } | Push(..),
        ) => Reply::Truth(true),
        _ => Reply::Nil,
    }
}

#[inline]
fn searches_the_board(effect: &Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        MoveTowards(..) | MoveAway(..) | Walk(..) | Travel(..) | Teleport(..) | Spawn { .. } | Revive { .. }
    )
}

/// A search of the board counts for more than a plain call.
pub fn charge_for_search(vm: &Vm, fight: &Resolver) -> Flow {
    let cells = fight.battle.grid.as_ref().map_or(0, |grid| i64::from(grid.width()) * i64::from(grid.height()));
    Ok(vm.budget.charge(cells / 4)?)
}
