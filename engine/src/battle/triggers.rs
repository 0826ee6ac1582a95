//! Who hears an event, and in what order.
//!
//! Hooks run by `order`. Ties go to the game, then to tiles in events that all tiles hear, then to
//! each unit in number order, heroes first.
//! Within a unit: its kind, relics, statuses, counters, potions, the tiles under it, its cards.

use super::*;
use std::mem::{replace, take};

/// One rule that a unit holds.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub rule: Rule,
    pub passive: &'a Passive,
    pub stacks: i32,
}

#[derive(Clone, Copy)]
struct Listener<'a> {
    hook: &'a Hook,
    lingers: bool,
    frame: Frame,
}

/// This deep, an `on_` hook waits its turn, so that a chain can be of any length.
const QUEUE_DEPTH: u32 = MAX_DEPTH - 20;

pub(super) struct Deferred<'a> {
    work: Work<'a>,
    trigger: Option<Trigger>,
}

enum Work<'a> {
    Function(ScriptFn, Frame, Aimed),
    Hook(Listener<'a>),
}

impl<'a> Resolver<'a> {
    /// Lets hooks change an event. Returns false if one cancelled it.
    #[inline(always)]
    pub(super) fn propose(&mut self, trigger: &mut Trigger) -> Flow<bool> {
        if self.may_hear(trigger, Timing::Before) {
            trigger.open = true;
            self.dispatch(trigger, Timing::Before)?;
            trigger.open = false;
        }
        Ok(!trigger.cancelled)
    }

    #[inline(always)]
    pub(super) fn announce(&mut self, trigger: Trigger) -> Flow {
        if self.may_hear(&trigger, Timing::After) { self.dispatch(&mut { trigger }, Timing::After) } else { Ok(()) }
    }

    #[inline(always)]
    fn may_hear(&self, trigger: &Trigger, timing: Timing) -> bool {
        self.hears(trigger.kind, timing) && self.concerns(trigger.kind.bit(timing), trigger.unit, trigger.source)
    }

    /// Whether any of these events may be heard, when it is about a unit and comes from a source.
    #[inline(always)]
    pub(super) fn concerns(&self, bits: u64, unit: UnitId, source: Option<UnitId>) -> bool {
        let own = self.battle[unit].listening | source.map_or(0, |source| self.battle[source].listening);
        (self.battle.listening.around | own) & bits != 0 || !self.fast
    }

    #[inline]
    pub(super) fn hears(&self, kind: TriggerKind, timing: Timing) -> bool {
        self.battle.listening.anyone & kind.bit(timing) != 0
    }

    /// An event of the running rule's making.
    #[inline(always)]
    pub(super) fn caused(&self, kind: TriggerKind, unit: UnitId, amount: i32) -> Trigger {
        Trigger { source: self.frame.source(), amount, card: self.frame.card, ..Trigger::new(kind, unit) }
    }

    /// Visits each rule of a unit, cards aside, whose mask has `bit`.
    #[inline]
    pub(super) fn each_held(&self, owner: UnitId, bit: u64, mut visit: impl FnMut(Held<'a>)) {
        let (catalog, unit) = (self.catalog, &self.battle[owner]);
        let mut offer = |rule, passive: &'a Passive, stacks| {
            if passive.mask & bit != 0 {
                visit(Held { rule, passive, stacks });
            }
        };
        if unit.listening & bit != 0 || !self.fast {
            offer(Rule::Kind(unit.kind), &catalog.kinds[unit.kind].passive, 1);
            for &id in &unit.relics {
                offer(Rule::Relic(id), &catalog.relics[id].passive, 1);
            }
            for stack in &unit.statuses {
                offer(Rule::Status(stack.id), &catalog.statuses[stack.id].passive, stack.stacks);
            }
            if !self.battle.counters.is_empty() {
                for counter in self.battle.counters_of(Holder::Unit(owner)) {
                    offer(Rule::Counter(counter.id), &catalog.counters[counter.id].passive, counter.value);
                }
            }
            for &id in &unit.potions {
                offer(Rule::Potion(id), &catalog.potions[id].passive, 1);
            }
        }
        if self.battle.listening.tiles & bit != 0 {
            for tile in self.battle.tiles_at(unit.at) {
                offer(Rule::Tile(tile.id), &catalog.tiles[tile.id].passive, tile.stacks);
            }
        }
    }

    pub(super) fn frame_of(&self, owner: UnitId, held: Held) -> Frame {
        let cell = matches!(held.rule, Rule::Tile(_)).then(|| self.battle[owner].at);
        Frame { rule: held.rule, stacks: held.stacks, cell, ..Frame::of(owner) }
    }

    #[inline(always)]
    fn find_listeners(&self, trigger: &Trigger, timing: Timing, found: &mut SmallVec<[Listener<'a>; 2]>) {
        let (catalog, bit) = (self.catalog, trigger.kind.bit(timing));
        let mut add = |passive: &'a Passive, frame: Frame, is_subject: bool, is_source: bool| {
            for hook in passive.hooks.iter().filter(|hook| hook.name.kind == trigger.kind && hook.name.timing == timing)
            {
                let concerned = match hook.name.role {
                    Role::Subject => is_subject,
                    Role::Source => is_source,
                    Role::Any => true,
                };
                if concerned {
                    found.push(Listener { hook, lingers: passive.lingers, frame });
                }
            }
        };
        if catalog.game.passive.mask & bit != 0 {
            add(&catalog.game.passive, Frame::of(trigger.unit), true, trigger.source.is_some());
        }
        let (to_all_tiles, about_all) = (trigger.kind.reaches_all_tiles(), trigger.kind == TriggerKind::Upkeep);
        if to_all_tiles {
            for tile in self.battle.tiles.iter().filter(|tile| catalog.tiles[tile.id].passive.mask & bit != 0) {
                let is_here = matches!(trigger.detail, Detail::Tile { cell, .. } if cell == tile.cell);
                let frame = Frame { rule: Rule::Tile(tile.id), cell: Some(tile.cell), ..Frame::of(trigger.unit) };
                add(&catalog.tiles[tile.id].passive, frame, about_all || is_here, false);
            }
        }
        let is_overheard = (self.battle.listening.overhearing | self.battle.listening.cards) & bit != 0 || !self.fast;
        for owner in self.battle.all_ids() {
            let (is_subject, is_source) = (about_all || owner == trigger.unit, Some(owner) == trigger.source);
            if !(is_subject || is_source || is_overheard)
                || (!self.battle[owner].alive && !self.just_died.contains(&owner))
            {
                continue;
            }
            self.each_held(owner, bit, |held| {
                if !(to_all_tiles && matches!(held.rule, Rule::Tile(_))) {
                    add(held.passive, self.frame_of(owner, held), is_subject, is_source);
                }
            });
            if self.battle.listening.cards & bit == 0 {
                continue;
            }
            let about = trigger.card.filter(|_| trigger.kind.is_about_a_card());
            for &copy in self.battle[owner].all_cards() {
                let CardCopy { card, upgrades, pile, .. } = self.battle[copy];
                let face = catalog.face(card, upgrades);
                if face.passive.mask & bit == 0 {
                    continue;
                }
                let is_this = about == Some(CardRef::Copy(copy));
                let listens =
                    pile == Pile::Hand || (face.listens_anywhere && matches!(pile, Pile::Draw | Pile::Discard));
                if is_this || listens {
                    let is_subject = if trigger.kind.is_about_a_card() { is_this } else { is_subject };
                    add(&face.passive, Frame::of_card(self.battle, owner, CardRef::Copy(copy)), is_subject, is_source);
                }
            }
        }
        if found.len() > 1 {
            found.sort_by_key(|listener: &Listener| listener.hook.order);
        }
    }

    #[inline(never)]
    fn dispatch(&mut self, trigger: &mut Trigger, timing: Timing) -> Flow {
        let mut listeners = SmallVec::new();
        self.find_listeners(trigger, timing, &mut listeners);
        for listener in &listeners {
            if timing == Timing::After && self.depth >= QUEUE_DEPTH {
                self.deferred.push(Deferred { work: Work::Hook(*listener), trigger: Some(*trigger) });
                continue;
            }
            self.tell(listener, trigger)?;
            if trigger.cancelled {
                break;
            }
            // Outside any card, each hook's deferred work follows that hook.
            if self.depth == 0 && timing == Timing::After && is_a_moment(trigger.kind) {
                self.settle()?;
            }
        }
        Ok(())
    }

    fn tell(&mut self, listener: &Listener, trigger: &mut Trigger) -> Flow {
        let Some(frame) = self.still_listening(listener, trigger) else { return Ok(()) };
        self.spend().map_err(|interrupt| frame.rule.blame(self.catalog, at_hook(listener.hook, interrupt)))?;
        let outer = (self.trigger.replace(*trigger), take(&mut self.aimed));
        let result = self.within(frame, |resolver| match &listener.hook.body {
            HookBody::Script(function) => resolver.scripts.hook(resolver, *function),
            HookBody::Actions(program) => {
                resolver.aimed.units.extend(frame.target);
                resolver.run_program(program).map_err(|interrupt| at_hook(listener.hook, interrupt))
            }
        });
        *trigger = replace(&mut self.trigger, outer.0).unwrap_or(*trigger);
        self.aimed = outer.1;
        result
    }

    /// The listener's frame as things now stand, unless an earlier hook has silenced it.
    fn still_listening(&self, listener: &Listener, trigger: &Trigger) -> Option<Frame> {
        use TriggerKind::*;
        let mut frame = listener.frame;
        let owner = &self.battle[frame.actor];
        // A killing blow is still a hit and a death to the unit that it kills.
        let is_blow = matches!(trigger.kind, Attacked | Damaged | Death);
        let is_terrain = trigger.kind.reaches_all_tiles() && matches!(frame.rule, Rule::Tile(_));
        let hears_dead = frame.rule == Rule::Game || is_terrain || (is_blow && frame.actor == trigger.unit);
        let hears_end = is_blow || trigger.open || trigger.kind == Victory;
        let awake = listener.lingers || ((owner.alive || hears_dead) && (!self.battle.is_over() || hears_end));
        if !awake || self.battle.outcome == Outcome::Defeat {
            return None;
        }
        frame.stacks = match frame.rule {
            Rule::Status(id) => {
                let stack = owner.statuses.iter().find(|stack| stack.id == id)?;
                frame.fresh = stack.fresh;
                stack.stacks
            }
            Rule::Counter(id) => self.battle.counter(Holder::Unit(frame.actor), id),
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

    pub fn defer(&mut self, function: ScriptFn) {
        let trigger = self.trigger.map(|trigger| Trigger { open: false, ..trigger });
        self.deferred.push(Deferred { work: Work::Function(function, self.frame, self.aimed.clone()), trigger });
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
            let (function, frame, aimed) = match work {
                Work::Function(function, frame, aimed) => (function, frame, aimed),
                Work::Hook(listener) => {
                    trigger.iter_mut().try_for_each(|trigger| self.tell(&listener, trigger))?;
                    continue;
                }
            };
            let outer = (replace(&mut self.trigger, trigger), replace(&mut self.aimed, aimed));
            let result = self.within(frame, |resolver| {
                resolver.spend()?;
                resolver.scripts.run(resolver, function)
            });
            (self.trigger, self.aimed) = outer;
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

fn is_a_moment(kind: TriggerKind) -> bool {
    use TriggerKind::*;
    matches!(kind, BattleStart | TurnStart | TurnReady | TurnEnd | RoundEnd | Upkeep)
}
