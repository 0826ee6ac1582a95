//! What the C functions need from the owner of a Lua state.

use super::slot::Call;
use super::stack::Stack;
use crate::battle::{Flow, Interrupt};
use crate::script::lua::handle::Handle;
use crate::script::lua::reply::Reply;

/// A field or a method of one sort of handle. Requests name it by its place in the list that was installed.
#[derive(Clone, Copy)]
pub struct MemberName {
    pub sort: usize,
    pub name: &'static str,
    pub is_method: bool,
}

/// What a script has done with a handle, which is the call's first argument.
#[derive(Clone, Copy)]
pub enum Request {
    Field(usize, Handle),
    /// It read a key that no installed member has. The key is the second argument.
    Unlisted(Handle),
    Method(usize),
    /// The key and the value follow the handle.
    Assignment,
    ToString,
}

pub trait Host {
    /// Finds the host that is calling Lua on this thread.
    fn with_running<T>(run: impl FnOnce(&Self) -> T) -> Option<T>;

    fn stack(&self) -> &Stack;

    fn answer(&self, request: Request, call: Call) -> Flow<Reply>;

    /// Hears why an answer failed. Every running script is then unwound.
    fn note_interrupt(&self, interrupt: Box<Interrupt>);

    /// Runs at the point of any error, while the script's frames are still there to be seen.
    fn note_error(&self);
}
