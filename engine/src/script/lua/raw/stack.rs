//! Pushing values on Lua's stack, and keeping panics off it.

use crate::script::lua::reply::Reply;
use mlua::ffi::{self, LUA_REGISTRYINDEX, lua_State};
use mlua::{Lua, RegistryKey, Table, Value};
use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

pub struct Stack {
    /// Scripts have no coroutines, so this is the only thread.
    pub(super) state: *mut lua_State,
    /// Its first place passes a value between the stack and mlua.
    pub(super) mailbox: Table,
    pub(super) mailbox_anchor: RegistryKey,
    /// The strings "x" and "y".
    pub(super) axes: [RegistryKey; 2],
    /// It makes two cells with one place equal.
    cell_metatable: RegistryKey,
    /// One that was caught on its way into Lua, and has yet to be resumed.
    panic: RefCell<Option<Box<dyn Any + Send>>>,
    /// Keeps `state` alive. It comes last, so that it is dropped last.
    _lua: Lua,
}

/// A value to push, which is quickest if it is plain or anchored in the registry.
#[derive(Clone, Copy)]
pub struct Pushed<'a>(pub &'a Value, pub Option<&'a RegistryKey>);

impl Stack {
    pub fn new(lua: &Lua, cell_metatable: Table) -> mlua::Result<Stack> {
        let mut state = std::ptr::null_mut();
        // SAFETY: the closure does not touch the stack.
        unsafe { lua.exec_raw::<()>((), |main| state = main)? };
        let mailbox = lua.create_sequence_from([false])?;
        Ok(Stack {
            state,
            mailbox_anchor: lua.create_registry_value(&mailbox)?,
            mailbox,
            axes: [lua.create_registry_value("x")?, lua.create_registry_value("y")?],
            cell_metatable: lua.create_registry_value(cell_metatable)?,
            panic: RefCell::default(),
            _lua: lua.clone(),
        })
    }

    /// Runs Rust code that has Lua's frames below it. Returns `None` if it panicked.
    #[inline]
    pub(super) fn guard<T>(&self, run: impl FnOnce() -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(run)).map_err(|panic| self.keep_panic(panic)).ok()
    }

    #[cold]
    fn keep_panic(&self, panic: Box<dyn Any + Send>) {
        self.panic.borrow_mut().get_or_insert(panic);
    }

    pub fn has_panicked(&self) -> bool {
        self.panic.borrow().is_some()
    }

    /// For when Lua has returned an error: if a panic caused it, that goes on from here.
    pub fn resume_panic(&self) {
        if let Some(panic) = self.panic.take() {
            resume_unwind(panic);
        }
    }

    /// Raises nothing. After an error, nothing has been pushed.
    ///
    /// # Safety
    /// The stack must have two free places.
    #[inline]
    pub(super) unsafe fn push(&self, Pushed(value, anchor): Pushed) -> mlua::Result<()> {
        // SAFETY: there is room, and none of these allocates.
        unsafe {
            match (value, anchor) {
                (_, Some(anchor)) => drop(ffi::lua_rawgeti(self.state, LUA_REGISTRYINDEX, anchor.id().into())),
                (Value::Integer(number), _) => ffi::lua_pushinteger(self.state, *number),
                (Value::LightUserData(handle), _) => ffi::lua_pushlightuserdata(self.state, handle.0),
                _ => {
                    self.mailbox.raw_set(1, value)?;
                    ffi::lua_rawgeti(self.state, LUA_REGISTRYINDEX, self.mailbox_anchor.id().into());
                    ffi::lua_rawgeti(self.state, -1, 1);
                    ffi::lua_replace(self.state, -2);
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// It may raise an error, so no frame between here and Lua may own anything. The stack must have two free places.
    pub(super) unsafe fn push_reply(&self, reply: &Reply) {
        let state = self.state;
        // SAFETY: each level of nesting makes sure of its own room, and this frame owns nothing.
        unsafe {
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
                Reply::Value(value) => {
                    if self.guard(|| self.push(Pushed(value, None)).is_ok()) != Some(true) {
                        ffi::lua_pushstring(state, c"stack overflow".as_ptr());
                        ffi::lua_error(state);
                    }
                }
                Reply::Pair([first, second]) => {
                    ffi::lua_pushinteger(state, (*first).into());
                    ffi::lua_pushinteger(state, (*second).into());
                }
                Reply::Cell(cell) => {
                    new_table(0, 2);
                    for (axis, number) in self.axes.iter().zip([cell.x, cell.y]) {
                        ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, axis.id().into());
                        ffi::lua_pushinteger(state, number.into());
                        ffi::lua_rawset(state, -3);
                    }
                    ffi::lua_rawgeti(state, LUA_REGISTRYINDEX, self.cell_metatable.id().into());
                    ffi::lua_setmetatable(state, -2);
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
                    for (name, value) in fields {
                        ffi::lua_pushlstring(state, name.as_ptr().cast(), name.len());
                        self.push_reply(value);
                        ffi::lua_rawset(state, -3);
                    }
                }
            }
        }
    }
}
