//! Which rules in a battle listen for what.

use super::copying::copy_list;
use super::{CounterId, Passive, Role, RuleId, StatusId, Topic, UnitId};

/// Where a rule sits. Among the rules of one owner, hooks of equal `order` run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Game,
    Rule(RuleId),
    Kind,
    /// By its place among the unit's relics.
    Relic(u16),
    Status(StatusId),
    Counter(CounterId),
    /// By its slot.
    Potion(u16),
    /// One seat stands for every tile, since who stands on which changes with each step.
    Tiles,
    /// One seat stands for all of a unit's cards, since their piles and order change with each draw.
    Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listener {
    pub topic: Topic,
    /// The game, its rules and the tiles have none.
    pub owner: Option<UnitId>,
    pub seat: Seat,
    /// Covers the roles of all its hooks on this topic.
    pub role: Role,
}

impl Listener {
    /// Whether it may hear an event that is about `unit` and comes from `source`.
    #[inline]
    pub fn may_hear(&self, unit: UnitId, source: Option<UnitId>) -> bool {
        self.owner.is_none_or(|owner| self.role.fits(owner == unit, Some(owner) == source))
    }
}

/// Every listener of a battle, in one list, so that a clone copies it in one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listeners {
    /// Sorted by topic, owner and seat.
    list: Vec<Listener>,
    /// A bit for each topic in the list, so that an event with no listener costs one test.
    topics: [u64; Topic::COUNT.div_ceil(64)],
}

impl Default for Listeners {
    fn default() -> Listeners {
        Listeners { list: Vec::new(), topics: [0; _] }
    }
}

impl Listeners {
    #[inline(always)]
    pub fn has(&self, topic: Topic) -> bool {
        self.topics[topic.index() / 64] & 1 << (topic.index() % 64) != 0
    }

    /// The listeners for a topic: first those with no owner, then each unit's.
    #[inline]
    pub fn of(&self, topic: Topic) -> impl Iterator<Item = &Listener> {
        let start = self.list.partition_point(|listener| listener.topic < topic);
        self.list[start..].iter().take_while(move |listener| listener.topic == topic)
    }

    /// Whether any listener may hear of a topic, when it is about `unit` and comes from `source`.
    #[inline(always)]
    pub fn may_hear(&self, topic: Topic, unit: UnitId, source: Option<UnitId>) -> bool {
        self.has(topic) && self.of(topic).any(|listener| listener.may_hear(unit, source))
    }

    pub fn all(&self) -> &[Listener] {
        &self.list
    }

    /// Lists a rule under each of its topics.
    #[inline]
    pub(super) fn add(&mut self, owner: Option<UnitId>, seat: Seat, passive: &Passive) {
        for &(topic, role) in passive.topics() {
            // An event about a card finds it by the copy, whatever its owner is to the event.
            let role = if seat == Seat::Cards { Role::Any } else { role };
            self.insert(Listener { topic, owner, seat, role });
        }
    }

    fn insert(&mut self, new: Listener) {
        let key = |listener: &Listener| (listener.topic, listener.owner, listener.seat);
        match self.list.binary_search_by_key(&key(&new), key) {
            Ok(place) => self.list[place].role = self.list[place].role.or(new.role),
            Err(place) => self.list.insert(place, new),
        }
        mark(&mut self.topics, new.topic);
    }

    /// Drops the listeners of a unit whose seats are `gone`.
    pub(super) fn remove(&mut self, owner: UnitId, gone: impl Fn(Seat) -> bool) {
        self.list.retain(|listener| listener.owner != Some(owner) || !gone(listener.seat));
        self.topics.fill(0);
        for listener in &self.list {
            mark(&mut self.topics, listener.topic);
        }
    }

    /// As `clone_from`, and it reuses the list.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Listeners) {
        let Listeners { list, topics } = other;
        copy_list(&mut self.list, list);
        self.topics = *topics;
    }
}

fn mark(topics: &mut [u64], topic: Topic) {
    topics[topic.index() / 64] |= 1 << (topic.index() % 64);
}
