//! What one function has been seen to do, as a tree: each question that it put to the host, and for each reply what it
//! did next. Scripts keep no state, so the same replies lead the same way, and the host can follow it without Lua.

use super::reply::Reply;
use crate::battle::{Flow, Resolver};
use smallvec::SmallVec;
use std::any::Any;
use std::cell::OnceCell;

/// One call to the host, with its arguments read.
pub type Ask = Box<dyn Fn(&mut Resolver) -> Flow<Reply>>;
pub type Replies = SmallVec<[Flow<Reply>; 10]>;

pub enum Step {
    Ask(Ask),
    Return(Box<dyn Any>),
    /// Only Lua can go on from here.
    Lua,
}

struct Node {
    /// Of the reply that leads here.
    key: u64,
    step: Step,
    next: Fork,
    /// Where other replies to the same question lead, by the bits of their keys.
    others: [Fork; 2],
}

/// It only ever grows, so a call can follow it while a call within that one adds to it.
#[derive(Default)]
pub struct Fork(OnceCell<Box<Node>>);

/// A reply that no trail has yet.
pub struct Gap<'t> {
    fork: &'t Fork,
    key: u64,
}

pub enum Followed<'t, T> {
    Returned(T),
    Gap(Gap<'t>),
    /// The trail goes on in Lua, or the host has refused a call.
    Ended,
}

impl Fork {
    /// The place that holds the node for a key, or that would.
    #[inline]
    fn place_of(&self, key: u64) -> &Fork {
        let (mut place, mut bits) = (self, key.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        while let Some(node) = place.0.get().filter(|node| node.key != key) {
            place = &node.others[(bits >> 63) as usize];
            bits <<= 1;
        }
        place
    }

    /// Makes the calls of the trail that fits this fight, and notes their replies.
    #[inline]
    pub fn follow<T: Any + Clone>(&self, mut key: u64, fight: &mut Resolver, replies: &mut Replies) -> Followed<'_, T> {
        let mut fork = self;
        while let Some(node) = fork.place_of(key).0.get() {
            let ask = match &node.step {
                Step::Ask(ask) => ask,
                Step::Return(result) => {
                    return result.downcast_ref().cloned().map_or(Followed::Ended, Followed::Returned);
                }
                Step::Lua => return Followed::Ended,
            };
            replies.push(ask(fight));
            let Some(Ok(reply)) = replies.last() else { return Followed::Ended };
            (fork, key) = (&node.next, reply.key());
        }
        Followed::Gap(Gap { fork, key })
    }
}

impl Gap<'_> {
    /// `asked` has each call with the key of its reply.
    pub fn fill(self, asked: Vec<(Ask, u64)>, last: Step) {
        let node = |key, step, next| Box::new(Node { key, step, next, others: Default::default() });
        let (mut step, mut next) = (last, Fork::default());
        for (ask, key) in asked.into_iter().rev() {
            (step, next) = (Step::Ask(ask), Fork(node(key, step, next).into()));
        }
        // A call within this one may have filled it first.
        let _ = self.fork.place_of(self.key).0.set(node(self.key, step, next));
    }
}
