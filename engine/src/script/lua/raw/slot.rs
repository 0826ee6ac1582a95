//! Reading values off Lua's stack.

use super::stack::Stack;
use crate::diagnostic::{Checked, Diagnostic};
use crate::grid::Cell;
use crate::model::Place;
use crate::script::lua::handle::Handle;
use mlua::ffi::{self, LUA_REGISTRYINDEX};
use mlua::{RegistryKey, Value};
use std::ffi::c_int;

/// The arguments of the host function that is running. Only Lua's call makes one, and it ends with that call.
#[derive(Clone, Copy)]
pub struct Call<'a>(&'a Stack);

/// A value on the stack, for as long as the call that it belongs to.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    stack: &'a Stack,
    index: c_int,
}

impl<'a> Call<'a> {
    /// # Safety
    /// A C function of this stack must be the running one for all of `'a`.
    #[inline]
    pub(super) unsafe fn new(stack: &'a Stack) -> Call<'a> {
        Call(stack)
    }

    /// From 1. One that was not given is nil.
    ///
    /// # Panics
    /// Beyond the places that Lua gives every C function.
    #[inline]
    pub fn argument(self, place: usize) -> Slot<'a> {
        assert!((1..=ffi::LUA_MINSTACK as usize).contains(&place), "a host function has no argument {place}");
        Slot { stack: self.0, index: place as c_int }
    }
}

impl<'a> Slot<'a> {
    /// # Safety
    /// For all of `'a`, the index must be within the running function's room, with four free places above the top.
    #[inline]
    pub(super) unsafe fn new(stack: &'a Stack, index: c_int) -> Slot<'a> {
        Slot { stack, index }
    }

    #[inline]
    fn kind(self) -> c_int {
        // SAFETY: a function may look at any index within the room that Lua gives it.
        unsafe { ffi::lua_type(self.stack.state, self.index) }
    }

    #[inline]
    pub fn handle(self) -> Option<Handle> {
        if self.kind() != ffi::LUA_TLIGHTUSERDATA {
            return None;
        }
        // SAFETY: as for `kind`.
        Handle::of(unsafe { ffi::lua_touserdata(self.stack.state, self.index) })
    }

    #[inline]
    pub fn integer(self) -> Option<i64> {
        let Slot { stack, index } = self;
        // SAFETY: as for `kind`.
        unsafe { (ffi::lua_isinteger(stack.state, index) != 0).then(|| ffi::lua_tointeger(stack.state, index)) }
    }

    #[inline]
    pub fn value(self) -> Checked<Value> {
        let (state, index) = (self.stack.state, self.index);
        // SAFETY: as for `kind`.
        unsafe {
            Ok(match self.kind() {
                ffi::LUA_TNONE | ffi::LUA_TNIL => Value::Nil,
                ffi::LUA_TBOOLEAN => Value::Boolean(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER => match self.integer() {
                    Some(whole) => Value::Integer(whole),
                    None => Value::Number(ffi::lua_tonumber(state, index)),
                },
                ffi::LUA_TLIGHTUSERDATA => Value::LightUserData(mlua::LightUserData(ffi::lua_touserdata(state, index))),
                _ => return self.through_mailbox(),
            })
        }
    }

    fn through_mailbox(self) -> Checked<Value> {
        let Slot { stack, index } = self;
        // SAFETY: the mailbox's place exists already, so nothing allocates, and the stack ends as it began.
        unsafe {
            ffi::lua_rawgeti(stack.state, LUA_REGISTRYINDEX, stack.mailbox_anchor.id().into());
            ffi::lua_pushvalue(stack.state, index);
            ffi::lua_rawseti(stack.state, -2, 1);
            ffi::lua_pop(stack.state, 1);
        }
        stack.mailbox.raw_get(1).map_err(|error| Diagnostic::error(format!("Lua could not hand over a value: {error}")))
    }

    #[inline]
    pub fn with_bytes<T>(self, read: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        if self.kind() != ffi::LUA_TSTRING {
            return None;
        }
        let mut length = 0;
        // SAFETY: it is a string, which the stack keeps alive while `read` runs.
        read(unsafe {
            let start = ffi::lua_tolstring(self.stack.state, self.index, &raw mut length);
            std::slice::from_raw_parts(start.cast(), length)
        })
    }

    /// A unit, or a table with whole `x` and `y`. Any other form of a place is left to `Read`.
    pub fn plain_place(self) -> Option<Place> {
        if let Some(Handle::Unit(who)) = self.handle() {
            return Some(Place::Of(who));
        }
        if self.kind() != ffi::LUA_TTABLE {
            return None;
        }
        let state = self.stack.state;
        // SAFETY: it is a table, raw reads raise nothing, and each push is popped.
        let along = |axis: &RegistryKey| unsafe {
            ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, axis.id().into());
            ffi::lua_rawget(state, self.index);
            let number = Slot { index: -1, ..self }.integer();
            ffi::lua_pop(state, 1);
            number.filter(|number| number.unsigned_abs() < 9_999).map(|number| number as i16)
        };
        let [x, y] = &self.stack.axes;
        Some(Place::Cell(Cell::new(along(x)?, along(y)?)))
    }

    /// A list of nothing but plain places.
    pub fn plain_places(self, most: usize) -> Option<Vec<Place>> {
        if self.kind() != ffi::LUA_TTABLE {
            return None;
        }
        let state = self.stack.state;
        // SAFETY: it is a table that nothing changes meanwhile, and the stack ends as it began.
        unsafe {
            let top = ffi::lua_gettop(state);
            let (key, item) = (Slot { index: top + 1, ..self }, Slot { index: top + 2, ..self });
            let mut places = Vec::with_capacity(ffi::lua_rawlen(state, self.index).min(most));
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, self.index) != 0 {
                let is_next = key.integer() == Some(places.len() as i64 + 1) && places.len() < most;
                let Some(place) = item.plain_place().filter(|_| is_next) else {
                    ffi::lua_settop(state, top);
                    return None;
                };
                ffi::lua_pop(state, 1);
                places.push(place);
            }
            Some(places)
        }
    }
}
