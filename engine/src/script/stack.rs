//! Lua's own stack. Calls in play go through it directly, which is several times faster than mlua's safe layer.
//!
//! Lua raises an error by a long jump, so whatever here can raise one (a push that allocates, or `lua_error`) runs
//! only in a host function's outermost frames, which own nothing that needs dropping.

use super::Vm;
use super::current::with_vm;
use super::errors::caller;
use super::handle::Handle;
use super::reply::Reply;
use crate::battle::{Flow, Interrupt};
use crate::diagnostic::Origin;
use crate::grid::Cell;
use crate::model::Place;
use mlua::ffi::{self, LUA_REGISTRYINDEX, lua_State};
use mlua::{Lua, RegistryKey, Table, Value};
use std::cell::RefCell;
use std::ffi::c_int;

pub struct Stack {
    /// Scripts have no coroutines, so this is the only thread.
    state: *mut lua_State,
    /// Its first slot passes a value between the stack and mlua.
    mailbox: (Table, RegistryKey),
    /// The strings "x" and "y".
    axes: [RegistryKey; 2],
    /// The script's line at which the last error was raised.
    failed_at: RefCell<Origin>,
}

/// A value to push, which is quickest if it is plain or anchored in the registry.
#[derive(Clone, Copy)]
pub struct Pushed<'a>(pub &'a Value, pub Option<&'a RegistryKey>);

/// A value on the stack, for as long as the call that it belongs to.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    stack: &'a Stack,
    index: c_int,
}

impl Stack {
    pub fn new(lua: &Lua) -> mlua::Result<Stack> {
        let mut state = std::ptr::null_mut();
        // SAFETY: the closure does not touch the stack.
        unsafe { lua.exec_raw::<()>((), |main| state = main)? };
        let mailbox = lua.create_sequence_from([false])?;
        Ok(Stack {
            state,
            mailbox: (mailbox.clone(), lua.create_registry_value(mailbox)?),
            axes: [lua.create_registry_value("x")?, lua.create_registry_value("y")?],
            failed_at: RefCell::default(),
        })
    }

    /// An argument of the host function that is running, from 1. One that was not given is nil.
    #[inline]
    pub fn slot(&self, index: usize) -> Slot<'_> {
        Slot { stack: self, index: index as c_int }
    }

    /// It needs two free places, and raises nothing.
    #[inline]
    unsafe fn push(&self, Pushed(value, anchor): Pushed) {
        // SAFETY: none of these allocates.
        unsafe {
            match (value, anchor) {
                (_, Some(anchor)) => drop(ffi::lua_rawgeti(self.state, LUA_REGISTRYINDEX, anchor.id().into())),
                (Value::Integer(number), _) => ffi::lua_pushinteger(self.state, *number),
                (Value::LightUserData(handle), _) => ffi::lua_pushlightuserdata(self.state, handle.0),
                _ => {
                    let _ = self.mailbox.0.raw_set(1, value);
                    ffi::lua_rawgeti(self.state, LUA_REGISTRYINDEX, self.mailbox.1.id().into());
                    ffi::lua_rawgeti(self.state, -1, 1);
                    ffi::lua_replace(self.state, -2);
                }
            }
        }
    }

    /// It may raise a memory error.
    pub unsafe fn push_reply(&self, reply: &Reply) {
        let state = self.state;
        // SAFETY: each level of nesting makes sure of its own room, and this frame owns nothing.
        unsafe {
            let set_text_field = |name: &str, value: &Reply| {
                ffi::lua_pushlstring(state, name.as_ptr().cast(), name.len());
                self.push_reply(value);
                ffi::lua_rawset(state, -3);
            };
            let new_table = |items: usize, fields: usize| {
                ffi::luaL_checkstack(state, 6, std::ptr::null());
                ffi::lua_createtable(state, items as c_int, fields as c_int);
            };
            match reply {
                Reply::Nil => ffi::lua_pushnil(state),
                Reply::Truth(truth) => ffi::lua_pushboolean(state, (*truth).into()),
                Reply::Number(number) => ffi::lua_pushinteger(state, *number),
                Reply::Fraction(number) => ffi::lua_pushnumber(state, *number),
                Reply::Text(text) => drop(ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len())),
                Reply::Handle(handle) => ffi::lua_pushlightuserdata(state, handle.pointer()),
                Reply::Value(value) => self.push(Pushed(value, None)),
                Reply::Pair(pair) => pair.iter().for_each(|&number| ffi::lua_pushinteger(state, number.into())),
                Reply::Cell(cell) => {
                    new_table(0, 2);
                    for (axis, number) in self.axes.iter().zip([cell.x, cell.y]) {
                        ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, axis.id().into());
                        ffi::lua_pushinteger(state, number.into());
                        ffi::lua_rawset(state, -3);
                    }
                }
                Reply::List(items) => {
                    new_table(items.len(), 0);
                    for (item, place) in items.iter().zip(1..) {
                        self.push_reply(item);
                        ffi::lua_rawseti(state, -2, place);
                    }
                }
                Reply::Table(fields) => {
                    new_table(0, fields.len());
                    fields.iter().for_each(|(name, value)| set_text_field(name, value));
                }
            }
        }
    }
}

impl Slot<'_> {
    #[inline]
    fn kind(self) -> c_int {
        // SAFETY: a host function may look at any index within the room that Lua gives it.
        unsafe { ffi::lua_type(self.stack.state, self.index) }
    }

    #[inline]
    pub fn handle(self) -> Option<Handle> {
        // SAFETY: as for `kind`.
        (self.kind() == ffi::LUA_TLIGHTUSERDATA)
            .then(|| Handle::of(unsafe { ffi::lua_touserdata(self.stack.state, self.index) }))?
    }

    #[inline]
    pub fn value(self) -> Value {
        let (state, index, (mailbox, anchor)) = (self.stack.state, self.index, &self.stack.mailbox);
        // SAFETY: the mailbox's slot exists already, so nothing allocates, and the stack ends as it began.
        unsafe {
            match self.kind() {
                ffi::LUA_TNONE | ffi::LUA_TNIL => Value::Nil,
                ffi::LUA_TBOOLEAN => Value::Boolean(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    Value::Integer(ffi::lua_tointeger(state, index))
                }
                ffi::LUA_TNUMBER => Value::Number(ffi::lua_tonumber(state, index)),
                ffi::LUA_TLIGHTUSERDATA => Value::LightUserData(mlua::LightUserData(ffi::lua_touserdata(state, index))),
                _ => {
                    ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, anchor.id().into());
                    ffi::lua_pushvalue(state, index);
                    ffi::lua_rawseti(state, -2, 1);
                    ffi::lua_pop(state, 1);
                    mailbox.raw_get(1).unwrap_or(Value::Nil)
                }
            }
        }
    }

    #[inline]
    pub fn with_bytes<T>(self, read: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let mut length = 0;
        // SAFETY: it is a string, which the stack keeps alive while `read` runs.
        (self.kind() == ffi::LUA_TSTRING).then(|| unsafe {
            let start = ffi::lua_tolstring(self.stack.state, self.index, &raw mut length);
            read(std::slice::from_raw_parts(start.cast(), length))
        })?
    }

    /// A unit, or a table with whole `x` and `y`. Any other form of a place is left to `Read`.
    pub fn plain_place(self) -> Option<Place> {
        if let Some(Handle::Unit(who)) = self.handle() {
            return Some(Place::Of(who));
        }
        let state = self.stack.state;
        // SAFETY: it is a table, raw reads raise nothing, and each push is popped.
        let along = |axis: &RegistryKey| unsafe {
            ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, axis.id().into());
            ffi::lua_rawget(state, self.index);
            let number = (ffi::lua_isinteger(state, -1) != 0).then(|| ffi::lua_tointeger(state, -1));
            ffi::lua_pop(state, 1);
            number.filter(|number| number.unsigned_abs() < 9_999).map(|number| number as i16)
        };
        let [x, y] = &self.stack.axes;
        (self.kind() == ffi::LUA_TTABLE).then(|| Some(Place::Cell(Cell::new(along(x)?, along(y)?))))?
    }

    /// A list of nothing but plain places.
    pub fn plain_places(self, most: usize) -> Option<Vec<Place>> {
        let state = self.stack.state;
        // SAFETY: it is a table that nothing changes meanwhile, and the stack ends as it began.
        (self.kind() == ffi::LUA_TTABLE).then(|| unsafe {
            let (top, mut places) =
                (ffi::lua_gettop(state), Vec::with_capacity(ffi::lua_rawlen(state, self.index).min(most)));
            ffi::lua_pushnil(state);
            while ffi::lua_next(state, self.index) != 0 {
                let is_next =
                    ffi::lua_isinteger(state, -2) != 0 && ffi::lua_tointeger(state, -2) == places.len() as i64 + 1;
                let place = Slot { index: top + 2, ..self }.plain_place().filter(|_| is_next && places.len() < most);
                ffi::lua_settop(state, top + c_int::from(place.is_some()));
                places.push(place?);
            }
            Some(places)
        })?
    }
}

impl Vm {
    /// Calls the first value with the rest, and reads what it returns. The VM must have been lent.
    #[inline]
    pub(super) fn invoke<'a, T>(
        &self,
        values: impl IntoIterator<Item = Pushed<'a>>,
        read: impl FnOnce(Slot) -> T,
    ) -> Flow<T> {
        const ROOM: c_int = 8;
        let (stack, state) = (&self.stack, self.stack.state);
        // SAFETY: the call is protected, each push has room, and the stack ends as it began.
        unsafe {
            let top = ffi::lua_gettop(state);
            let mut has_room = ffi::lua_checkstack(state, 2 * ROOM) != 0;
            if has_room {
                ffi::lua_pushcfunction(state, note_line);
            }
            for (count, value) in values.into_iter().enumerate() {
                has_room = has_room && (count < ROOM as usize || ffi::lua_checkstack(state, ROOM) != 0);
                if has_room {
                    stack.push(value);
                }
            }
            let status = if has_room {
                ffi::lua_pcall(state, ffi::lua_gettop(state) - top - 2, 1, top + 1)
            } else {
                ffi::LUA_ERRMEM
            };
            let result = Slot { stack, index: top + 2 };
            let result = if status == ffi::LUA_OK { Ok(read(result)) } else { Err(self.failure(status, result)) };
            ffi::lua_settop(state, top);
            result
        }
    }

    #[cold]
    fn failure(&self, status: c_int, raised: Slot) -> Box<Interrupt> {
        let line = self.stack.failed_at.take();
        self.interrupt.take().unwrap_or_else(|| {
            let error = match (status != ffi::LUA_ERRMEM).then(|| raised.value()) {
                None => mlua::Error::MemoryError(String::new()),
                Some(Value::Error(error)) => *error,
                Some(Value::String(message)) => mlua::Error::RuntimeError(message.to_string_lossy()),
                Some(other) => {
                    mlua::Error::RuntimeError(format!("the script raised {}", super::errors::describe(&other)))
                }
            };
            self.explain(&error).or_at(&line).into()
        })
    }
}

/// Runs at the point of an error, while the script's frames are still there to be seen.
unsafe extern "C-unwind" fn note_line(_: *mut lua_State) -> c_int {
    with_vm(|vm| {
        if vm.interrupt.borrow().is_none() {
            vm.stack.failed_at.replace(caller(&vm.lua));
        }
    });
    1
}
