//! The C functions through which a script reads a handle's fields and calls its methods.

use super::current::with_vm;
use super::handle::{BOUND_SORTS, Handle};
use super::reply::Reply;
use super::{Vm, api};
use crate::battle::Flow;
use crate::diagnostic::Diagnostic;
use mlua::Lua;
use mlua::ffi::{self, lua_State};
use std::ffi::c_int;
use std::mem::ManuallyDrop;

/// What each item of a list counts for, in instructions.
const ITEM_COST: i64 = 10;

/// Gives handles their fields and methods.
pub fn install(lua: &Lua) -> mlua::Result<()> {
    let members = api::members();
    // SAFETY: the closure runs in protected mode, owns nothing, and leaves the stack as it found it.
    unsafe {
        lua.exec_raw((), |main| {
            ffi::lua_pushlightuserdata(main, Handle::Context.pointer());
            ffi::lua_newtable(main);
            for sort in 0..BOUND_SORTS {
                ffi::lua_newtable(main);
                for (index, member) in members.iter().enumerate().filter(|(_, own)| own.sort == sort) {
                    ffi::lua_pushlstring(main, member.name.as_ptr().cast(), member.name.len());
                    ffi::lua_pushinteger(main, index as i64);
                    if member.is_method {
                        ffi::lua_pushcclosure(main, call_method, 1);
                    }
                    ffi::lua_rawset(main, -3);
                }
            }
            ffi::lua_pushcclosure(main, get_member, BOUND_SORTS as c_int);
            ffi::lua_setfield(main, -2, c"__index".as_ptr());
            ffi::lua_pushcfunction(main, set_member);
            ffi::lua_setfield(main, -2, c"__newindex".as_ptr());
            ffi::lua_pushcfunction(main, show_handle);
            ffi::lua_setfield(main, -2, c"__tostring".as_ptr());
            ffi::lua_setmetatable(main, -2);
            ffi::lua_pop(main, 1);
        })
    }
}

#[inline]
fn charged(reply: Reply, vm: &Vm) -> Flow<Reply> {
    if let Reply::List(items) = &reply {
        vm.budget.charge(items.len() as i64 * ITEM_COST)?;
    }
    Ok(reply)
}

/// Hands a host function's result to the script. Whatever stops it unwinds every script.
#[inline]
unsafe fn answer(state: *mut lua_State, work: impl FnOnce(&Vm) -> Flow<Reply>) -> c_int {
    with_vm(|vm| {
        // If a push fails, the reply is leaked and not jumped over.
        let reply = ManuallyDrop::new(work(vm).and_then(|reply| charged(reply, vm)).map_err(|stop| vm.unwind(stop)));
        // SAFETY: no frame between here and Lua owns anything.
        unsafe {
            let Ok(value) = &*reply else {
                ffi::lua_pushstring(state, c"the move was interrupted".as_ptr());
                ffi::lua_error(state)
            };
            vm.stack.push_reply(value);
        }
        1 + c_int::from(matches!(ManuallyDrop::into_inner(reply), Ok(Reply::Pair(_))))
    })
}

/// Its upvalues give, for each sort of handle, a method or the number of a field by name.
unsafe extern "C-unwind" fn get_member(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls it with a light userdata and a key, and a raw read raises nothing.
    unsafe {
        let handle = Handle::of(ffi::lua_touserdata(state, 1)).unwrap_or(Handle::Context);
        if let Handle::Record(record) = handle {
            return answer(state, |vm| vm.records.field(record, vm.stack.slot(2)));
        }
        ffi::lua_pushvalue(state, 2);
        match ffi::lua_rawget(state, ffi::lua_upvalueindex(handle.sort() as c_int + 1)) {
            ffi::LUA_TFUNCTION => 1,
            ffi::LUA_TNUMBER => {
                answer(state, |vm| api::members()[ffi::lua_tointeger(state, -1) as usize].get(vm, handle))
            }
            _ => answer(state, |vm| Err(api::unknown_member(handle, &vm.stack.slot(2).value()).into())),
        }
    }
}

unsafe extern "C-unwind" fn call_method(state: *mut lua_State) -> c_int {
    // SAFETY: its upvalue is the number of a method.
    unsafe { answer(state, |vm| api::members()[ffi::lua_tointeger(state, ffi::lua_upvalueindex(1)) as usize].call(vm)) }
}

unsafe extern "C-unwind" fn set_member(state: *mut lua_State) -> c_int {
    // SAFETY: this frame owns nothing.
    unsafe { answer(state, api::set_member) }
}

unsafe extern "C-unwind" fn show_handle(state: *mut lua_State) -> c_int {
    let shown =
        |vm: &Vm| vm.stack.slot(1).handle().map(Handle::describe).ok_or_else(|| Diagnostic::error("that is no handle"));
    // SAFETY: this frame owns nothing.
    unsafe { answer(state, |vm| Ok(shown(vm)?.into())) }
}
