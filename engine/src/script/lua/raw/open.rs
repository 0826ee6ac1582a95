//! Starts Lua with the debug library, which only the sandbox's own chunks may hold.

use mlua::{Lua, LuaOptions, StdLib, Table, Value};

/// Returns the state, and what the sandbox's chunk returned. `host` makes the table that the chunk is given.
pub fn open_sandbox(host: impl FnOnce(&Lua) -> mlua::Result<Table>) -> mlua::Result<(Lua, Table)> {
    let libraries = StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH | StdLib::DEBUG;
    // SAFETY: the debug library leaves the globals before any other code has seen the state.
    let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::default()) };
    let debug: Table = lua.globals().raw_get("debug")?;
    lua.globals().raw_set("debug", Value::Nil)?;
    let compile = |text: &str| lua.load(text).set_name("=sandbox").into_function();
    let sandbox = compile(include_str!("../sandbox.lua"))?;
    let guard_state = compile(include_str!("../state.lua"))?;
    let charge_libraries = compile(include_str!("../charged.lua"))?;
    let api: Table = sandbox.call((host(&lua)?, &debug, guard_state, charge_libraries))?;
    api.raw_set("functions_naming", compile(include_str!("../reach.lua"))?.call::<Value>(debug)?)?;
    Ok((lua, api))
}
