//! Runs a function by its trails where they lead to its end. Otherwise Lua runs it from the start, and is handed the
//! replies of the calls that were made already, so that none is made twice. What it does beyond them is a new trail.

use super::functions::{Bound, Learning};
use super::reply::Reply;
use super::tracker::{Footing, Walk};
use super::trails::{Ask, Followed, Gap, Replies, Step};
use super::vm::Vm;
use crate::battle::{Flow, Resolver};
use mlua::Function;
use std::any::Any;
use std::cell::Cell;

/// A function that is called less often is not worth learning.
const FIRST_CALLS: u64 = 4;
/// After so many calls that needed Lua, a function that mostly does is left to it.
const PATIENCE: u64 = 3_000;
const LONGEST_TRAIL: usize = 200;
/// Following a trail costs no instructions, so a run that took more than this is not kept: it could hide a runaway.
const MOST_INSTRUCTIONS: i64 = 20_000;
/// With more steps than this, all are forgotten, so that memory stays flat and new content is still learnt.
const MOST_STEPS: usize = 100_000;

fn count(counter: &Cell<u64>) {
    counter.set(counter.get() + 1);
}

impl Vm {
    /// Calls a function for a move whose log nobody reads. `start` tells its arguments from those of other calls.
    #[inline]
    pub(in crate::script) fn by_trail<T: Any + Clone>(
        &self,
        fight: &mut Resolver,
        (bound, start): (&Bound, u64),
        in_lua: impl FnOnce(&mut Resolver) -> Flow<T>,
    ) -> Flow<T> {
        let Learning { trails, followed, missed, .. } = &bound.learning;
        let is_worth_it = (FIRST_CALLS..PATIENCE + followed.get()).contains(&missed.get());
        if !is_worth_it || !fight.takes_short_ways() || self.tracker.footing.get() == Footing::OffTrail {
            if missed.get() < FIRST_CALLS && self.functions.is_sealed() {
                count(missed);
            }
            return self.off_trail(|| in_lua(fight));
        }
        let (trails, mut replies) = (trails.borrow().clone(), Replies::new());
        let gap = match trails.follow(start, fight, &mut replies) {
            Followed::Returned(result) => {
                count(followed);
                return Ok(result);
            }
            Followed::Gap(gap) => Some(gap),
            Followed::Ended => None,
        };
        count(missed);
        self.walk(bound, replies, gap, || in_lua(fight))
    }

    #[inline]
    pub(in crate::script) fn off_trail<T>(&self, run: impl FnOnce() -> T) -> T {
        self.tracker.on(Footing::OffTrail, run)
    }

    #[inline(never)]
    fn walk<T: Any + Clone>(
        &self,
        bound: &Bound,
        replies: Replies,
        gap: Option<Gap>,
        in_lua: impl FnOnce() -> Flow<T>,
    ) -> Flow<T> {
        let tracker = &self.tracker;
        let is_unchanged = gap.as_ref().and_then(|_| self.watcher_of(bound));
        let (known, budget) = (replies.len(), self.budget.left());
        tracker.walks.borrow_mut().push(Walk {
            replies: replies.into_vec().into_iter(),
            is_unchanged,
            asked: Vec::new(),
        });
        let (result, is_on_trail) = tracker.on(Footing::OnTrail, || {
            let result = in_lua();
            (result, tracker.footing.get() == Footing::OnTrail && self.is_unchanged())
        });
        let mut asked = tracker.walks.borrow_mut().pop().map(|walk| walk.asked).unwrap_or_default();
        if let (Some(gap), Ok(result)) = (gap, &result) {
            let is_heavy = budget - self.budget.left() > MOST_INSTRUCTIONS || known + asked.len() > LONGEST_TRAIL;
            if is_heavy {
                asked.clear();
            }
            self.make_room(asked.len() + 1);
            gap.fill(asked, if is_on_trail && !is_heavy { Step::Return(Box::new(result.clone())) } else { Step::Lua });
        }
        result
    }

    fn make_room(&self, more: usize) {
        let steps = &self.tracker.steps;
        steps.set(steps.get() + more);
        if steps.get() > MOST_STEPS {
            steps.set(0);
            self.functions.forget_trails();
        }
    }

    fn watcher_of(&self, bound: &Bound) -> Option<Function> {
        let watch = || self.budget.uncounted(|| self.sandbox.get::<Function>("watch")?.call(bound.reaches()));
        bound.learning.watcher.get_or_init(|| self.lend(None, watch).ok()).clone()
    }

    /// Whether the walk in hand is learning, and its function has changed no variable that a hook could see.
    fn is_unchanged(&self) -> bool {
        let watcher = self.tracker.with_walk(|walk| walk.is_unchanged.clone());
        watcher.is_some_and(|watcher| self.lend(None, || self.budget.uncounted(|| watcher.call(()).unwrap_or(false))))
    }

    /// For a call that no trail can hold.
    #[inline]
    pub(in crate::script) fn leave_trail(&self) {
        if self.tracker.footing.get() == Footing::OnTrail {
            self.tracker.footing.set(Footing::OffTrail);
        }
    }

    /// Makes a call that the running function has asked for. `ask` must hold all that it takes from the script.
    #[inline]
    pub(in crate::script) fn ask<A>(&self, fight: &mut Resolver, ask: A) -> Flow<Reply>
    where
        A: Fn(&mut Resolver) -> Flow<Reply> + 'static,
    {
        if self.tracker.footing.get() == Footing::OnTrail { self.step(fight, Box::new(ask), false) } else { ask(fight) }
    }

    /// The same, for a call that can set other scripts off.
    #[inline]
    pub(in crate::script) fn change<A>(&self, fight: &mut Resolver, ask: A) -> Flow<Reply>
    where
        A: Fn(&mut Resolver) -> Flow<Reply> + 'static,
    {
        if self.tracker.footing.get() == Footing::OnTrail { self.step(fight, Box::new(ask), true) } else { ask(fight) }
    }

    #[inline(never)]
    fn step(&self, fight: &mut Resolver, ask: Ask, sets_off: bool) -> Flow<Reply> {
        let (known, is_learning) = self
            .tracker
            .with_walk(|walk| (walk.replies.next(), walk.is_unchanged.is_some() && walk.asked.len() <= LONGEST_TRAIL));
        if let Some(reply) = known {
            return reply;
        }
        if !is_learning || (sets_off && !self.is_unchanged()) {
            self.leave_trail();
            return ask(fight);
        }
        let reply = ask(fight)?;
        self.tracker.with_walk(|walk| walk.asked.push((ask, reply.key())));
        Ok(reply)
    }
}
