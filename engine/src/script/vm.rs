//! One sandboxed Lua state, and the functions that content has handed to the host.

use super::bound::{Argument, Bound};
use super::current::{is_lent, lend, with_resolver, with_vm};
use super::define::Collected;
use super::errors::{self, raise};
use super::modules::Modules;
use super::stack::Stack;
use crate::battle::{Budget, Event, Interrupt};
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::{Effect, KindId, ScriptFn};
use crate::source::Sources;
use mlua::{Function, HookTriggers, Lua, LuaOptions, StdLib, Table, Value, VmState};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

pub(super) const MEMORY: usize = 32 << 20;
/// Lua reports to the budget after this many instructions.
const TICK: u32 = 250;

pub struct Vm {
    pub(super) lua: Lua,
    pub(super) env: Table,
    sandbox: Table,
    pub(super) sources: Arc<Sources>,
    pub(super) budget: Budget,
    pub(super) functions: RefCell<Vec<Rc<Bound>>>,
    /// How many functions were bound at load. Those beyond belong to the move in progress.
    pub(super) lasting: Cell<usize>,
    /// Why the resolver wants the running scripts unwound.
    pub(super) interrupt: RefCell<Option<Box<Interrupt>>>,
    pub(super) recording: RefCell<Option<Vec<Effect>>>,
    /// The kind whose own cards a bare id means, while definitions are read.
    pub(super) scope: Cell<Option<KindId>>,
    pub(super) stack: Stack,
    pub(super) run: super::api::run::LentRun,
    pub(super) records: super::heuristics::Records,
    pub(super) collected: RefCell<Collected>,
    pub(super) modules: RefCell<Modules>,
}

impl Vm {
    pub(super) fn new(sources: Arc<Sources>, game: &str) -> mlua::Result<Vm> {
        // SAFETY: only the sandbox's own chunk sees the debug library. Scripts get its whitelist.
        let lua = unsafe { Lua::unsafe_new_with(StdLib::ALL, LuaOptions::default()) };
        let sandbox = load_sandbox(&lua, host_table(&lua)?)?;
        let env: Table = sandbox.get("env")?;
        env.raw_set("require", lua.create_function(|lua, name: Value| with_vm(|vm| vm.require(lua, &name)))?)?;
        lua.set_memory_limit(MEMORY)?;
        lua.set_hook(HookTriggers::new().every_nth_instruction(TICK), |lua, _| {
            let tick = if is_lent() { with_vm(|vm| vm.budget.tick(TICK.into())) } else { Ok(()) };
            tick.map(|()| VmState::Continue).map_err(|problem| raise(lua, problem))
        })?;
        super::dispatch::install(&lua)?;
        Ok(Vm {
            stack: Stack::new(&lua)?,
            run: RefCell::default(),
            records: Default::default(),
            modules: RefCell::new(Modules::new(game)),
            lua,
            env,
            sandbox,
            sources,
            budget: Budget::default(),
            functions: RefCell::default(),
            lasting: Cell::new(usize::MAX),
            interrupt: RefCell::default(),
            recording: RefCell::default(),
            scope: Cell::default(),
            collected: RefCell::default(),
        })
    }

    pub(super) fn bind(&self, function: Function, arguments: Vec<Argument>) -> ScriptFn {
        // One that is bound in play is called only once.
        let is_lasting = self.lasting.get() == usize::MAX;
        let ready = |value: Value| {
            let is_worth_it = is_lasting && !value.is_integer() && !value.is_nil();
            (value.clone(), is_worth_it.then(|| self.lua.create_registry_value(value).ok()).flatten())
        };
        let plain =
            |argument: &Argument| if let Argument::Plain(value) = argument { value.clone() } else { Value::Nil };
        let ready =
            [Value::Function(function.clone())].into_iter().chain(arguments.iter().map(plain)).map(ready).collect();
        let is_plain = arguments.iter().all(|argument| matches!(argument, Argument::Plain(_)));
        let mut functions = self.functions.borrow_mut();
        functions.push(Rc::new(Bound { function, arguments, ready, is_plain }));
        ScriptFn(functions.len() as u32 - 1)
    }

    pub(super) fn bound(&self, function: ScriptFn) -> Rc<Bound> {
        self.functions.borrow()[function.0 as usize].clone()
    }

    /// Whether it was bound at load.
    pub fn is_lasting(&self, function: ScriptFn) -> bool {
        (function.0 as usize) < self.lasting.get()
    }

    pub fn origin(&self, function: ScriptFn) -> Origin {
        errors::origin_of(&self.bound(function).function)
    }

    #[cold]
    pub(super) fn explain(&self, error: &mlua::Error) -> Diagnostic {
        if let Some(interrupt) = self.interrupt.take() {
            return interrupt.into_problem();
        }
        if matches!(error, mlua::Error::MemoryError(_)) {
            self.budget.note_runaway();
            let _ = self.lua.gc_collect();
        }
        let files: Vec<Arc<str>> = self.sources.files().iter().map(|file| file.name.clone()).collect();
        errors::explain(error, &files)
    }

    #[inline]
    pub(super) fn is_recording(&self) -> bool {
        self.recording.borrow().is_some()
    }

    /// Notes why the running scripts are to be unwound, at the line of the innermost.
    #[cold]
    pub(super) fn unwind(&self, mut interrupt: Box<Interrupt>) {
        if let Interrupt::Fault(problem) = &mut *interrupt {
            *problem = self.quote(problem.clone().or_at(&errors::caller(&self.lua)));
        }
        self.interrupt.replace(Some(interrupt));
    }

    /// Attaches the line of source that a problem is on.
    pub fn quote(&self, problem: Diagnostic) -> Diagnostic {
        match self.sources.text_of(&problem.file) {
            Some(text) => problem.quoting(text),
            None => problem,
        }
    }

    /// Calls Lua outside any fight, on a fresh budget.
    pub(super) fn outside<T>(&self, call: impl FnOnce() -> mlua::Result<T>) -> Result<T, Diagnostic> {
        self.budget.refill();
        lend(self, None, call).map_err(|error| self.explain(&error))
    }

    /// Ends loading: from here on, scripts may change nothing but the fight.
    pub(super) fn seal(&self, roots: Vec<Value>) -> Result<(), Diagnostic> {
        self.lasting.set(self.functions.borrow().len());
        self.outside(|| {
            self.budget.lift();
            let (roots, receivers) = (self.lua.create_sequence_from(roots)?, self.lua.create_table()?);
            for bound in self.functions.borrow().iter() {
                roots.raw_push(&bound.function)?;
                bound.arguments.iter().try_for_each(|argument| argument.note_receiver(&bound.function, &receivers))?;
            }
            self.sandbox.get::<Function>("seal")?.call((roots, receivers))
        })
    }

    /// Finds and undoes any state that scripts have kept since they were loaded.
    pub fn verify(&self) -> Result<(), Diagnostic> {
        type Finding = (Option<String>, Option<String>, Option<u32>, Option<String>);
        let ((message, source, line, word), help) = self.outside(|| {
            self.budget.lift();
            Ok((self.sandbox.get::<Function>("verify")?.call::<Finding>(())?, self.sandbox.get("state_help")?))
        })?;
        let Some(message) = message else { return Ok(()) };
        let origin = Origin::new(source.unwrap_or_default().trim_start_matches('@'), line.unwrap_or(0));
        Err(self.pinpoint(Diagnostic { word, help, ..Diagnostic::error(message) }.at(&origin)))
    }

    /// Moves a problem from the start of a definition down to the line with the word at fault.
    pub(super) fn pinpoint(&self, mut problem: Diagnostic) -> Diagnostic {
        if let (Some(text), Some(word)) = (self.sources.text_of(&problem.file), problem.word.as_deref()) {
            let lines = || text.lines().enumerate().skip((problem.line as usize).saturating_sub(1)).take(150);
            let has_word =
                |line: &str| crate::diagnostic::find_word(line.split("--").next().unwrap_or(line), word).is_some();
            if let Some((index, _)) = lines().find(|(_, line)| !word.is_empty() && has_word(line)) {
                problem.line = index as u32 + 1;
            }
        }
        self.quote(problem)
    }
}

pub(super) fn load_sandbox(lua: &Lua, host: Table) -> mlua::Result<Table> {
    let compile = |text: &str| lua.load(text).set_name("=sandbox").into_function();
    compile(include_str!("sandbox.lua"))?.call((host, compile(include_str!("state.lua"))?))
}

/// What the sandbox's chunk is given.
fn host_table(lua: &Lua) -> mlua::Result<Table> {
    let host = lua.create_table()?;
    let halted = |_: &Lua, ()| Ok(with_vm(|vm| vm.budget.is_spent() || vm.interrupt.borrow().is_some()));
    host.set("halted", lua.create_function(halted)?)?;
    let charge =
        |lua: &Lua, cost: f64| with_vm(|vm| vm.budget.charge(cost as i64)).map_err(|problem| raise(lua, problem));
    host.set("charge", lua.create_function(charge)?)?;
    let fail = |lua: &Lua, (message, help): (String, Option<String>)| -> mlua::Result<()> {
        Err(raise(lua, Diagnostic { help, ..Diagnostic::error(message) }))
    };
    host.set("fail", lua.create_function(fail)?)?;
    let unknown = |lua: &Lua, (sort, word, known): (String, String, Vec<String>)| -> mlua::Result<()> {
        let mut problem = Diagnostic::unknown(&sort, &word, known);
        if sort == "name" {
            problem.help.get_or_insert(format!("if it is an id or a text, put it in quotes: \"{word}\""));
        }
        Err(raise(lua, problem))
    };
    host.set("unknown", lua.create_function(unknown)?)?;
    host.set("print", lua.create_function(print)?)?;
    Ok(host)
}

/// In a fight the text joins the log. Previews and searches keep no events, so they print nothing.
fn print(lua: &Lua, text: mlua::LuaString) -> mlua::Result<()> {
    with_vm(|vm| vm.budget.charge(2_000)).map_err(|problem| raise(lua, problem))?;
    let line =
        || format!("{}: {}", errors::caller(lua), text.to_string_lossy().chars().take(2_000).collect::<String>());
    if with_resolver(|resolver| resolver.emit(|| Event::Printed(line()))).is_none() {
        tracing::warn!(target: "print", "{}", line());
    }
    Ok(())
}
