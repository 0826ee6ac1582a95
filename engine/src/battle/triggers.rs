//! Telling hooks of an event, and running the work that they defer.

use super::hearing::Audience;
use super::pending::{Deferred, DueHook, Work};
use super::resolver::MAX_DEPTH;
use super::*;
use std::mem::{replace, take};

/// This deep, an `on_` hook waits its turn, so that a chain can be of any length.
const QUEUE_DEPTH: u32 = MAX_DEPTH - 20;

impl<'a> Resolver<'a> {
    /// Lets hooks change an event. Returns false if one cancelled it.
    #[inline(always)]
    pub(super) fn propose(&mut self, trigger: &mut Trigger) -> Flow<bool> {
        if self.hears(trigger.kind, Timing::Before) {
            trigger.open = true;
            self.dispatch(trigger, Timing::Before)?;
            trigger.open = false;
        }
        Ok(!trigger.cancelled)
    }

    #[inline(always)]
    pub(super) fn announce(&mut self, trigger: Trigger) -> Flow {
        if self.hears(trigger.kind, Timing::After) { self.dispatch(&mut { trigger }, Timing::After) } else { Ok(()) }
    }

    /// Whether neither a hook nor the log would notice these events, so that a short way may be taken.
    #[inline(always)]
    pub(super) fn goes_unnoticed<const N: usize>(
        &self,
        kinds: [TriggerKind; N],
        unit: UnitId,
        source: Option<UnitId>,
    ) -> bool {
        let listeners = &self.battle.listeners;
        for kind in kinds {
            if listeners.may_hear(Topic::event(kind, Timing::Before), unit, source)
                || listeners.may_hear(Topic::event(kind, Timing::After), unit, source)
            {
                return false;
            }
        }
        self.takes_short_ways()
    }

    #[inline(always)]
    pub(super) fn hears(&self, kind: TriggerKind, timing: Timing) -> bool {
        self.battle.listeners.has(Topic::event(kind, timing))
    }

    /// An event of the running rule's making.
    #[inline(always)]
    pub(super) fn caused(&self, kind: TriggerKind, unit: UnitId, amount: i32) -> Trigger {
        Trigger { source: self.frame.source(), amount, card: self.frame.card, ..Trigger::new(kind, unit) }
    }

    #[inline(never)]
    pub(super) fn dispatch(&mut self, trigger: &mut Trigger, timing: Timing) -> Flow {
        debug_assert!(trigger.fits_its_row(), "{trigger:?} does not fit its row in the table of events");
        let mut audience = Audience::new(Topic::event(trigger.kind, timing));
        self.find_hooks(trigger, &mut audience);
        for listener in &audience.hooks {
            if timing == Timing::After && self.depth >= QUEUE_DEPTH {
                self.deferred.push(Deferred { work: Work::Hook(*listener), trigger: Some(*trigger) });
                continue;
            }
            self.tell(listener, trigger)?;
            if trigger.cancelled {
                break;
            }
            // Outside any card, each hook's deferred work follows that hook.
            if self.depth == 0 && timing == Timing::After && trigger.kind.row().is_moment {
                self.settle()?;
            }
        }
        Ok(())
    }

    fn tell(&mut self, listener: &DueHook, trigger: &mut Trigger) -> Flow {
        let Some(frame) = self.still_listening(listener, trigger) else { return Ok(()) };
        self.spend().map_err(|interrupt| frame.rule.blame(self.catalog, at_hook(listener.hook, interrupt)))?;
        let outer_trigger = self.trigger.replace(*trigger);
        let outer_aim = take(&mut self.aimed);
        let result = self.within(frame, |resolver| match &listener.hook.body {
            HookBody::Script(function) => resolver.scripts.hook(resolver, *function),
            HookBody::Actions(program) => {
                resolver.aimed.units.extend(frame.target);
                resolver.run_program(program).map_err(|interrupt| at_hook(listener.hook, interrupt))
            }
        });
        *trigger = replace(&mut self.trigger, outer_trigger).unwrap_or(*trigger);
        self.aimed = outer_aim;
        result
    }

    /// The listener's frame as things now stand, unless an earlier hook has silenced it.
    fn still_listening(&self, listener: &DueHook, trigger: &Trigger) -> Option<Frame> {
        let row = trigger.kind.row();
        let mut frame = listener.frame;
        let owner = &self.battle[frame.actor];
        let is_terrain = row.reaches_all_tiles && matches!(frame.rule, Rule::Tile(_));
        let hears_dead = matches!(frame.rule, Rule::Game | Rule::Extra(_))
            || is_terrain
            || (row.asks_everyone && trigger.open)
            || (row.is_blow && frame.actor == trigger.unit);
        let hears_end = row.outlasts_victory || trigger.open;
        let awake = listener.lingers || ((owner.alive || hears_dead) && (!self.battle.is_over() || hears_end));
        if !awake || self.battle.outcome == Outcome::Defeat {
            return None;
        }
        frame.stacks = match frame.rule {
            Rule::Status(id) if trigger.lost_status() == Some((frame.actor, id)) && !trigger.open => trigger.amount,
            Rule::Status(id) => {
                let stack = owner.statuses.iter().find(|stack| stack.id == id)?;
                frame.fresh = stack.fresh;
                stack.stacks
            }
            Rule::Counter(id) => self.battle.stacks_of(self.catalog, frame.actor, id),
            Rule::Tile(id) => self.battle.tile(frame.cell?, id),
            Rule::Potion(id) => owner.potions.contains(&id).into(),
            _ => 1,
        };
        frame.target = if frame.actor == trigger.unit {
            trigger.source.filter(|&source| source != frame.actor).or(trigger.target())
        } else {
            Some(trigger.unit)
        };
        (frame.stacks != 0).then_some(frame)
    }

    /// The event that the running hook or modifier is about.
    pub fn event(&self) -> Flow<Trigger> {
        self.trigger.ok_or_else(|| Diagnostic::error("an event can be read only in its hook").into())
    }

    /// Changes the open event. `field` is what its kind must allow, beyond cancelling and setting the amount.
    pub fn change_event(&mut self, field: Option<EventField>, change: impl FnOnce(&mut Trigger)) -> Flow {
        let mut trigger = self.event()?;
        if !trigger.open {
            let help = "change or cancel it in a `before_` hook; a modifier returns the new number";
            return fault(Diagnostic::error("this event cannot be changed here").with_help(help));
        }
        if field.is_some_and(|field| !trigger.kind.row().changeable.contains(&field)) {
            return fault(Diagnostic::error(format!("that cannot be changed in a \"{}\" event", trigger.kind.word())));
        }
        change(&mut trigger);
        self.trigger = Some(trigger);
        Ok(())
    }

    pub fn defer(&mut self, task: Task) {
        let trigger = self.trigger.map(|trigger| Trigger { open: false, ..trigger });
        let frame = Frame { stops_at_death: false, ..self.frame };
        self.deferred.push(Deferred { work: Work::Later(task, frame, self.aimed.clone()), trigger });
    }

    /// Runs deferred work, oldest first, and then the cards that effects have queued.
    #[inline]
    pub(super) fn settle(&mut self) -> Flow {
        self.run_deferred()?;
        if self.queued_plays.is_empty() { Ok(()) } else { self.run_queued_plays() }
    }

    #[inline]
    pub(super) fn run_deferred(&mut self) -> Flow {
        while !self.deferred.is_empty() {
            self.run_deferred_batch()?;
        }
        if !self.just_died.is_empty() {
            self.just_died.clear();
        }
        Ok(())
    }

    #[inline(never)]
    fn run_deferred_batch(&mut self) -> Flow {
        for Deferred { work, mut trigger } in take(&mut self.deferred) {
            if self.battle.is_over() {
                break;
            }
            let (task, frame, aimed) = match work {
                Work::Later(task, frame, aimed) => (task, frame, aimed),
                Work::Turn(unit) => {
                    let outer = (self.trigger.take(), take(&mut self.aimed));
                    self.take_first_turn(unit)?;
                    (self.trigger, self.aimed) = outer;
                    continue;
                }
                Work::Hook(listener) => {
                    if let Some(trigger) = &mut trigger {
                        self.tell(&listener, trigger)?;
                    }
                    continue;
                }
            };
            let outer_trigger = replace(&mut self.trigger, trigger);
            let outer_aim = replace(&mut self.aimed, aimed);
            let result = self.within(frame, |resolver| {
                resolver.spend()?;
                match &task {
                    Task::Function(function) => resolver.scripts.run(resolver, *function),
                    Task::Actions(program) => resolver.run_program(program),
                }
            });
            self.trigger = outer_trigger;
            self.aimed = outer_aim;
            result?;
        }
        Ok(())
    }
}

/// A fault in a list of actions has no line of its own.
#[cold]
fn at_hook(hook: &Hook, mut interrupt: Box<Interrupt>) -> Box<Interrupt> {
    if let Interrupt::Fault(problem) = &mut *interrupt {
        *problem = problem.clone().or_at(&hook.origin);
    }
    interrupt
}
