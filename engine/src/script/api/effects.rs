//! Calls that are one primitive each: performed at once, or recorded for a fixed action.

use super::arguments::Arguments;
use super::binder::{Binder, Shared, Subject, in_fight};
use crate::battle::{Flow, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Effect;
use crate::script::lua::{Pretence, Reply, Tape, Vm};

const MOST_RECORDED: usize = 1_000;

impl<T: Subject> Binder<'_, T> {
    pub fn effect(
        &mut self,
        name: &'static str,
        read: impl Fn(&mut Resolver, &mut Arguments) -> Checked<Effect> + Shared,
    ) {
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
    if let Some(tape) = &mut *vm.recording.borrow_mut() {
        return record(tape, effect);
    }
    vm.change(fight, move |fight| perform(fight, effect))
}

#[inline]
fn perform(fight: &mut Resolver, effect: Effect) -> Flow<Reply> {
    // Where an event cannot be cancelled, the reason is a more particular one.
    if !matches!(effect, Effect::Cancel) {
        fight.may_change()?;
    }
    if searches_the_board(&effect) {
        charge_for_search(fight)?;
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
pub fn charge_for_search(fight: &Resolver) -> Flow {
    let cells = fight.battle.grid.as_ref().map_or(0, |grid| i64::from(grid.width()) * i64::from(grid.height()));
    Ok(fight.budget().charge(cells / 4)?)
}
