//! Where the functions that Lua is running stand on their trails.

use super::reply::Reply;
use super::trails::Ask;
use crate::battle::Flow;
use mlua::Function;
use std::cell::{Cell, RefCell};

/// How the innermost function that Lua is running stands to its trails.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Footing {
    #[default]
    NotInLua,
    OnTrail,
    /// It may have changed a variable for a while, so what it sets off runs in Lua too.
    OffTrail,
}

pub struct Walk {
    pub replies: std::vec::IntoIter<Flow<Reply>>,
    /// Says whether the function's variables are as they were. Without it, nothing is learnt.
    pub is_unchanged: Option<Function>,
    pub asked: Vec<(Ask, u64)>,
}

#[derive(Default)]
pub struct Tracker {
    pub footing: Cell<Footing>,
    /// One for each function that Lua is running on a trail, the innermost last.
    pub walks: RefCell<Vec<Walk>>,
    /// In all the trails of this state.
    pub steps: Cell<usize>,
}

impl Tracker {
    #[inline]
    pub fn on<T>(&self, footing: Footing, run: impl FnOnce() -> T) -> T {
        let outer = self.footing.replace(footing);
        let result = run();
        self.footing.set(outer);
        result
    }

    pub fn with_walk<T>(&self, run: impl FnOnce(&mut Walk) -> T) -> T {
        run(self.walks.borrow_mut().last_mut().expect("a function that is on a trail has a walk"))
    }
}
