//! The C functions through which a script reads a handle's fields and calls its methods.

use super::host::{Host, MemberName, Request};
use super::slot::Call;
use crate::script::lua::handle::{BOUND_SORTS, Handle};
use crate::script::lua::reply::Reply;
use mlua::Lua;
use mlua::ffi::{self, lua_State};
use std::ffi::c_int;
use std::mem::ManuallyDrop;

/// Gives handles their fields and methods.
pub fn install_handles<H: Host>(lua: &Lua, members: &[MemberName]) -> mlua::Result<()> {
    // SAFETY: the closure runs in protected mode, owns nothing, and leaves the stack as it found it.
    unsafe {
        lua.exec_raw((), |main| {
            ffi::lua_pushlightuserdata(main, Handle::Context.pointer());
            ffi::lua_newtable(main);
            for sort in 0..BOUND_SORTS {
                ffi::lua_newtable(main);
                for (index, member) in members.iter().enumerate().filter(|(_, member)| member.sort == sort) {
                    ffi::lua_pushlstring(main, member.name.as_ptr().cast(), member.name.len());
                    ffi::lua_pushinteger(main, index as i64);
                    if member.is_method {
                        ffi::lua_pushcclosure(main, call_method::<H>, 1);
                    }
                    ffi::lua_rawset(main, -3);
                }
            }
            ffi::lua_pushcclosure(main, get_member::<H>, BOUND_SORTS as c_int);
            ffi::lua_setfield(main, -2, c"__index".as_ptr());
            ffi::lua_pushcfunction(main, set_member::<H>);
            ffi::lua_setfield(main, -2, c"__newindex".as_ptr());
            ffi::lua_pushcfunction(main, show_handle::<H>);
            ffi::lua_setfield(main, -2, c"__tostring".as_ptr());
            ffi::lua_setmetatable(main, -2);
            ffi::lua_pop(main, 1);
        })
    }
}

/// Hands the host's answer to the script. Whatever stops it, a panic too, unwinds every script.
///
/// # Safety
/// Only a C function that Lua has called with `state` may call it, from a frame that owns nothing.
#[inline(always)]
unsafe fn answer<H: Host>(state: *mut lua_State, request: Request) -> c_int {
    let results = H::with_running(|host| {
        let stack = Some(host.stack()).filter(|stack| stack.state == state)?;
        // SAFETY: the C function that called this one is running, on this very stack.
        let call = unsafe { Call::new(stack) };
        let work = || host.answer(request, call).map_err(|interrupt| host.note_interrupt(interrupt)).ok();
        // If a push fails, the reply is leaked and not jumped over.
        let reply = ManuallyDrop::new(stack.guard(work)??);
        // SAFETY: no frame between here and Lua owns anything, and Lua gives a C function room.
        unsafe { stack.push_reply(&reply) };
        Some(if matches!(ManuallyDrop::into_inner(reply), Reply::Pair(_)) { 2 } else { 1 })
    });
    // SAFETY: as above.
    results.flatten().unwrap_or_else(|| unsafe {
        ffi::lua_pushstring(state, c"the move was interrupted".as_ptr());
        ffi::lua_error(state)
    })
}

/// Its upvalues give, for each sort of handle, a method or the number of a field by name.
unsafe extern "C-unwind" fn get_member<H: Host>(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls it with a light userdata and a key, and a raw read raises nothing.
    unsafe {
        let handle = Handle::of(ffi::lua_touserdata(state, 1)).unwrap_or(Handle::Context);
        if handle.sort() < BOUND_SORTS {
            ffi::lua_pushvalue(state, 2);
            match ffi::lua_rawget(state, ffi::lua_upvalueindex(handle.sort() as c_int + 1)) {
                ffi::LUA_TFUNCTION => return 1,
                ffi::LUA_TNUMBER => {
                    return answer::<H>(state, Request::Field(ffi::lua_tointeger(state, -1) as usize, handle));
                }
                _ => {}
            }
        }
        answer::<H>(state, Request::Unlisted(handle))
    }
}

unsafe extern "C-unwind" fn call_method<H: Host>(state: *mut lua_State) -> c_int {
    // SAFETY: its upvalue is the number of a method, and this frame owns nothing.
    unsafe { answer::<H>(state, Request::Method(ffi::lua_tointeger(state, ffi::lua_upvalueindex(1)) as usize)) }
}

unsafe extern "C-unwind" fn set_member<H: Host>(state: *mut lua_State) -> c_int {
    // SAFETY: this frame owns nothing.
    unsafe { answer::<H>(state, Request::Assignment) }
}

unsafe extern "C-unwind" fn show_handle<H: Host>(state: *mut lua_State) -> c_int {
    // SAFETY: this frame owns nothing.
    unsafe { answer::<H>(state, Request::ToString) }
}
