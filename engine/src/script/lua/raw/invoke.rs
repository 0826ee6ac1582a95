//! Calling a Lua function.

use super::host::Host;
use super::slot::Slot;
use super::stack::{Pushed, Stack};
use crate::script::lua::errors::describe;
use mlua::ffi::{self, lua_State};
use mlua::{Error, Value};
use std::ffi::c_int;

/// How many values can be pushed between two checks for room. As many places again are kept free.
const BATCH: c_int = 8;

/// Takes the stack back to its height, on a panic too.
struct Height<'a>(&'a Stack, c_int);

impl Drop for Height<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: it only drops what was pushed since, none of which is to be closed.
        unsafe { ffi::lua_settop(self.0.state, self.1) }
    }
}

/// Calls the first value with the rest, and reads what it returns.
#[inline]
pub fn invoke<'a, H: Host, T>(
    host: &H,
    function: Pushed<'a>,
    arguments: impl IntoIterator<Item = Pushed<'a>>,
    read: impl FnOnce(Slot) -> T,
) -> Result<T, Box<Error>> {
    let stack = host.stack();
    let state = stack.state;
    // SAFETY: the call is protected, each push has room, and `Height` leaves the stack as it was.
    unsafe {
        let make_room = || if ffi::lua_checkstack(state, 2 * BATCH) == 0 { Err(out_of_memory()) } else { Ok(()) };
        let height = Height(stack, ffi::lua_gettop(state));
        let handler = height.1 + 1;
        make_room()?;
        ffi::lua_pushcfunction(state, note_error::<H>);
        stack.push(function)?;
        let mut count = 0;
        for argument in arguments {
            count += 1;
            if count % BATCH == 0 {
                make_room()?;
            }
            stack.push(argument)?;
        }
        let status = ffi::lua_pcall(state, count, 1, handler);
        let result = Slot::new(stack, handler + 1);
        if status == ffi::LUA_OK { Ok(read(result)) } else { Err(failure(stack, status, result)) }
    }
}

#[cold]
fn out_of_memory() -> Box<Error> {
    Box::new(Error::MemoryError(String::new()))
}

#[cold]
fn failure(stack: &Stack, status: c_int, raised: Slot) -> Box<Error> {
    stack.resume_panic();
    if status == ffi::LUA_ERRMEM {
        return out_of_memory();
    }
    Box::new(match raised.value() {
        Ok(Value::Error(error)) => *error,
        Ok(Value::String(message)) => Error::RuntimeError(message.to_string_lossy()),
        Ok(other) => Error::RuntimeError(format!("the script raised {}", describe(&other))),
        Err(problem) => Error::external(problem),
    })
}

extern "C-unwind" fn note_error<H: Host>(_: *mut lua_State) -> c_int {
    H::with_running(|host| host.stack().guard(|| host.note_error()));
    1
}
