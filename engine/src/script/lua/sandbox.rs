//! Starting a state, the host's side of `sandbox.lua`, and the check that scripts keep no state.

use super::errors::{MEMORY, caller, raise};
use super::members::Member;
use super::modules::Modules;
use super::patterns::measuring_function;
use super::raw::{Stack, install_handles, open_sandbox, with_resolver};
use super::vm::{Vm, is_lent, with_vm};
use crate::battle::{Budget, Event};
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::source::Sources;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, HookTriggers, Lua, Table, Value, VmState};
use std::cell::RefCell;
use std::sync::Arc;

/// Lua reports to the budget after this many instructions.
const TICK: u32 = 250;
/// What a `print` counts for in instructions, and how many letters of it are kept.
const PRINT_SIZE: usize = 2_000;

impl Vm {
    /// `members` are what its handles offer.
    pub(in crate::script) fn new(sources: Arc<Sources>, game: &str, members: &'static [Member<Vm>]) -> Checked<Vm> {
        Vm::start(sources, game, members).map_err(|error| Diagnostic::error(format!("Lua could not start: {error}")))
    }

    fn start(sources: Arc<Sources>, game: &str, members: &'static [Member<Vm>]) -> mlua::Result<Vm> {
        let (lua, sandbox) = open_sandbox(host_table)?;
        let env: Table = sandbox.get("env")?;
        env.raw_set("require", lua.create_function(|lua, name: Value| with_vm(|vm| vm.require(lua, &name)))?)?;
        lua.set_memory_limit(MEMORY)?;
        lua.set_hook(HookTriggers::new().every_nth_instruction(TICK), |lua, _| {
            let tick = if is_lent() { with_vm(|vm| vm.budget.tick(TICK.into())) } else { Ok(()) };
            if tick.is_err() {
                with_vm(|vm| vm.sandbox.get::<Function>("disarm")?.call::<()>(()))?;
            }
            tick.map(|()| VmState::Continue).map_err(|problem| raise(lua, problem))
        })?;
        install_handles::<Vm>(&lua, &members.iter().map(|member| member.named).collect::<Vec<_>>())?;
        Ok(Vm {
            stack: Stack::new(&lua, sandbox.get("cell_metatable")?)?,
            modules: RefCell::new(Modules::new(game)),
            lua,
            env,
            sandbox,
            sources,
            members,
            budget: Budget::default(),
            functions: Default::default(),
            records: Default::default(),
            recording: Default::default(),
            tracker: Default::default(),
            run: Default::default(),
            scope: Default::default(),
            interrupt: Default::default(),
            failed_at: Default::default(),
        })
    }

    /// Calls one of the sandbox's own functions, which no budget limits.
    pub(in crate::script) fn ask_sandbox<T: mlua::FromLuaMulti>(
        &self,
        name: &str,
        arguments: impl mlua::IntoLuaMulti,
    ) -> Checked<T> {
        self.outside(|| {
            self.budget.lift();
            self.sandbox.get::<Function>(name)?.call(arguments)
        })
    }

    /// Ends loading: from here on, scripts may change nothing that they can reach from a module or from `roots`.
    pub(in crate::script) fn seal(&self, mut roots: Vec<Value>) -> Checked<()> {
        roots.extend(self.modules.borrow().values());
        let receivers = self.outside(|| self.functions.seal(&self.lua, &mut roots))?;
        self.ask_sandbox::<()>("seal", (roots, receivers))?;
        // What is made in play is soon garbage, and collecting it early keeps it within the processor's cache.
        self.lua.gc_set_mode(GcMode::Generational(GcGenParams::default().minor_multiplier(3)));
        Ok(())
    }

    /// Finds and undoes any state that scripts have kept since they were loaded.
    pub fn verify(&self) -> Checked<()> {
        tracing::debug!("Lua holds {} KB", self.lua.used_memory() / 1024);
        type Finding = (Option<String>, Option<String>, Option<u32>, Option<String>);
        let (message, source, line, word): Finding = self.ask_sandbox("verify", ())?;
        let Some(message) = message else { return Ok(()) };
        let help = self.outside(|| self.sandbox.get("state_help"))?;
        let origin = Origin::new(source.unwrap_or_default().trim_start_matches('@'), line.unwrap_or(0));
        Err(self.pinpoint(Diagnostic { word, help, ..Diagnostic::error(message) }.at(&origin)))
    }
}

/// What the sandbox's chunk is given.
fn host_table(lua: &Lua) -> mlua::Result<Table> {
    let host = lua.create_table()?;
    host.set("halted", lua.create_function(|_, ()| Ok(with_vm(is_halted)))?)?;
    host.set("charge", lua.create_function(charge)?)?;
    host.set("fail", lua.create_function(fail)?)?;
    host.set("unknown", lua.create_function(unknown)?)?;
    host.set("print", lua.create_function(print)?)?;
    host.set("as_text", lua.create_function(as_text)?)?;
    host.set("running_line", lua.create_function(running_line)?)?;
    host.set("measure_pattern", measuring_function(lua)?)?;
    Ok(host)
}

/// What `pcall` gives for an error: the host's own become text, as Lua's are.
fn as_text(lua: &Lua, raised: Value) -> mlua::Result<Value> {
    let Value::Error(error) = &raised else { return Ok(raised) };
    let problem = with_vm(|vm| vm.explain(error));
    let place = if problem.file.is_empty() { String::new() } else { format!("{}: ", problem.origin()) };
    lua.create_string(place + &problem.message).map(Value::String)
}

fn running_line(lua: &Lua, (): ()) -> mlua::Result<String> {
    let Origin { file, line } = caller(lua);
    with_vm(|vm| {
        let text = vm.sources.text_of(&file).unwrap_or_default();
        vm.budget.charge(text.len() as i64 / 64).map_err(|problem| raise(lua, problem))?;
        Ok(text.lines().nth((line as usize).wrapping_sub(1)).unwrap_or_default().to_string())
    })
}

/// Whether the error that is under way is one that `pcall` must let through.
fn is_halted(vm: &Vm) -> bool {
    vm.budget.is_spent() || vm.interrupt.borrow().is_some() || vm.stack.has_panicked()
}

fn charge(lua: &Lua, cost: f64) -> mlua::Result<()> {
    with_vm(|vm| vm.budget.charge(cost as i64)).map_err(|problem| raise(lua, problem))
}

fn fail(lua: &Lua, (message, help): (String, Option<String>)) -> mlua::Result<()> {
    Err(raise(lua, Diagnostic { help, ..Diagnostic::error(message) }))
}

fn unknown(lua: &Lua, (sort, word, known): (String, String, Vec<String>)) -> mlua::Result<()> {
    let mut problem = Diagnostic::unknown(&sort, &word, known);
    problem.help.get_or_insert(format!("if it is an id or a text, put it in quotes: \"{word}\""));
    Err(raise(lua, problem))
}

/// In a fight or a run the text joins the log. Previews and searches keep no events, so they print nothing.
fn print(lua: &Lua, text: mlua::LuaString) -> mlua::Result<()> {
    charge(lua, PRINT_SIZE as f64)?;
    with_vm(Vm::leave_trail);
    let line = || format!("{}: {}", caller(lua), text.to_string_lossy().chars().take(PRINT_SIZE).collect::<String>());
    if with_resolver(|resolver| resolver.emit(|| Event::Printed(line()))).is_some() {
        return Ok(());
    }
    match with_vm(Vm::lent_run) {
        Some(run) => run.book.borrow_mut().report(line()),
        None => tracing::warn!(target: "print", "{}", line()),
    }
    Ok(())
}
