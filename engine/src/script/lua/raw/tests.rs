//! The edge between Lua and Rust, under a host whose methods misbehave.

use super::*;
use crate::battle::{Flow, Interrupt};
use crate::script::lua::handle::Handle;
use crate::script::lua::reply::Reply;
use mlua::{Lua, Value};
use std::panic::{AssertUnwindSafe, catch_unwind};

struct Clumsy {
    stack: Stack,
    lua: Lua,
}

thread_local!(static RUNNING: Lent<Clumsy> = const { Lent::nothing() });

impl Host for Clumsy {
    fn with_running<T>(run: impl FnOnce(&Self) -> T) -> Option<T> {
        RUNNING.with(|lent| lent.with(run))
    }

    fn stack(&self) -> &Stack {
        &self.stack
    }

    fn answer(&self, request: Request, call: Call) -> Flow<Reply> {
        match request {
            Request::Method(0) => panic!("a bug in the host"),
            _ => Ok(call.argument(call.argument(2).integer().unwrap() as usize).integer().map(|n| n as i32).into()),
        }
    }

    fn note_interrupt(&self, _: Box<Interrupt>) {}

    fn note_error(&self) {}
}

impl Clumsy {
    fn new() -> Clumsy {
        let lua = Lua::new();
        let method = |name| MemberName { sort: Handle::Context.sort(), name, is_method: true };
        install_handles::<Clumsy>(&lua, &[method("fail"), method("argument")]).unwrap();
        Clumsy { stack: Stack::new(&lua, lua.create_table().unwrap()).unwrap(), lua }
    }

    fn call(&self, code: &str) -> Result<Option<i64>, Box<mlua::Error>> {
        let function = Value::Function(self.lua.load(format!("local ctx = ...; {code}")).into_function().unwrap());
        invoke(self, Pushed(&function, None), [Pushed(&Handle::Context.value(), None)], |result| result.integer())
    }

    /// The result, or the message of the panic.
    fn run(&self, code: &str) -> Result<Option<i64>, String> {
        let call = || RUNNING.with(|lent| lent.during(self, || self.call(code).unwrap()));
        catch_unwind(AssertUnwindSafe(call)).map_err(|panic| match panic.downcast::<String>() {
            Ok(message) => *message,
            Err(other) => other.downcast_ref::<&str>().unwrap().to_string(),
        })
    }
}

#[test]
fn a_panic_crosses_lua_as_an_error_and_goes_on_afterwards() {
    let host = Clumsy::new();
    let closing = "local _ <close> = setmetatable({}, { __close = function() closed = 7 end })";
    assert_eq!(host.run(&format!("{closing}; ctx:fail()")), Err("a bug in the host".into()));
    // Lua closes the variable only if it has unwound its own frames.
    assert_eq!(host.run("return closed"), Ok(Some(7)));
}

#[test]
fn an_argument_is_read_only_within_the_room_of_the_call() {
    let host = Clumsy::new();
    assert_eq!(host.run("return ctx:argument(3, 11)"), Ok(Some(11)));
    assert_eq!(host.run("return ctx:argument(9)"), Ok(None));
    assert_eq!(host.run("return ctx:argument(5000)"), Err("a host function has no argument 5000".into()));
}

#[test]
fn a_handle_is_refused_while_its_own_host_is_not_running() {
    let (host, other) = (Clumsy::new(), Clumsy::new());
    assert!(host.call("return ctx:argument(2)").is_err());
    assert!(RUNNING.with(|lent| lent.during(&other, || host.call("return ctx:argument(2)"))).is_err());
}
