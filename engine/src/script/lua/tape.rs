//! What a fixed action is told while it is recorded, and what it has asked for.

use crate::model::Effect;

/// A fight that an action might meet. One that is truly fixed asks for the same in all of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pretence {
    /// The units differ, and no call returns anything.
    Plain,
    /// A call that has a result returns one that is good for nothing.
    Results,
    /// Each hit takes HP, as much as it was meant to or none.
    Hits {
        land: bool,
    },
    /// The actor is its own target.
    OneUnit,
    NoTarget,
    NoCard,
}

pub struct Tape {
    pub pretence: Pretence,
    pub effects: Vec<Effect>,
}
