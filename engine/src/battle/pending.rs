//! Work that a move has yet to do.

use super::{Aimed, Frame, Trigger};
use crate::model::*;

/// A card that is about to be played.
#[derive(Clone, Copy)]
pub(super) struct Play {
    pub card: CopyId,
    pub target: Target,
    pub x: i32,
    /// Overrides where the card goes.
    pub pile: Option<Pile>,
    pub repeated: bool,
}

/// A hook that is due to hear an event.
#[derive(Clone, Copy)]
pub(super) struct DueHook<'a> {
    pub hook: &'a Hook,
    pub lingers: bool,
    pub frame: Frame,
    /// Decides among hooks of equal `order`.
    pub rank: (Option<UnitId>, Seat),
}

/// Work that waits for the running card to finish, with the event that it is about.
pub(super) struct Deferred<'a> {
    pub work: Work<'a>,
    pub trigger: Option<Trigger>,
}

pub enum Task {
    Function(ScriptFn),
    Actions(std::sync::Arc<Program>),
}

pub(super) enum Work<'a> {
    Later(Task, Frame, Aimed),
    Hook(DueHook<'a>),
    /// That of a summons that acts at once.
    Turn(UnitId),
}
