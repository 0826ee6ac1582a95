//! One sandboxed Lua state, and the calls into it.

use super::errors::{self, caller, origin_of};
use super::functions::{Argument, Bound, Functions};
use super::handle::Handle;
use super::members::{self, Member};
use super::modules::Modules;
use super::raw::{Call, Host, Lent, Pushed, Request, Slot, Stack, invoke, lend_resolver};
use super::records::Records;
use super::reply::Reply;
use super::tape::Tape;
use super::tracker::Tracker;
use crate::battle::{Budget, Flow, Interrupt, Resolver};
use crate::diagnostic::{Checked, Diagnostic, Origin, find_word};
use crate::model::{Catalog, KindId, ScriptFn};
use crate::run::Book;
use crate::source::Sources;
use mlua::{Function, Lua, Table};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

/// What each item of a list that a script is handed counts for, in instructions.
const ITEM_COST: i64 = 10;
/// How far below the start of a definition the word at fault is looked for.
const MOST_LINES: usize = 150;

pub struct Vm {
    pub(in crate::script) lua: Lua,
    /// The globals of scripts.
    pub(in crate::script) env: Table,
    pub(in crate::script) sources: Arc<Sources>,
    pub(in crate::script) budget: Budget,
    pub(in crate::script) functions: Functions,
    pub(in crate::script) modules: RefCell<Modules>,
    pub(in crate::script) records: Records,
    /// The effects that a fixed action has asked for, while it is recorded.
    pub(in crate::script) recording: RefCell<Option<Tape>>,
    /// The kind whose own cards a bare id means, while definitions are read.
    pub(in crate::script) scope: Cell<Option<KindId>>,
    /// The run whose script is running.
    pub(in crate::script) run: RefCell<Option<LentRun>>,
    /// What the sandbox's chunk returned.
    pub(super) sandbox: Table,
    pub(super) members: &'static [Member<Vm>],
    pub(super) stack: Stack,
    pub(super) tracker: Tracker,
    /// Why the resolver wants the running scripts unwound.
    pub(super) interrupt: RefCell<Option<Box<Interrupt>>>,
    /// The script's line at which the last error was raised.
    pub(super) failed_at: RefCell<Origin>,
}

/// What a `Journey` is made of, beside the scripts.
#[derive(Clone)]
pub struct LentRun {
    pub catalog: Rc<Catalog>,
    pub book: Rc<RefCell<Book>>,
}

thread_local!(static RUNNING: Lent<Vm> = const { Lent::nothing() });

/// For a function that Lua has called.
#[inline]
pub fn with_vm<T>(run: impl FnOnce(&Vm) -> T) -> T {
    Vm::with_running(run).expect("scripts run only inside `Vm::lend`")
}

/// False while mlua runs Lua of its own, outside any call of ours.
pub fn is_lent() -> bool {
    Vm::with_running(|_| ()).is_some()
}

impl Host for Vm {
    #[inline]
    fn with_running<T>(run: impl FnOnce(&Vm) -> T) -> Option<T> {
        RUNNING.with(|lent| lent.with(run))
    }

    #[inline]
    fn stack(&self) -> &Stack {
        &self.stack
    }

    #[inline(always)]
    fn answer(&self, request: Request, call: Call) -> Flow<Reply> {
        let reply = match request {
            Request::Field(member, this) => (self.members[member].code)(self, this, call),
            Request::Method(member) => self.members[member].call(self, call),
            Request::Unlisted(Handle::Record(record)) => self.records.field(record, call.argument(2)),
            Request::Unlisted(this) => members::refuse_unknown(self.members, this, call),
            Request::Assignment => members::assign(self.members, self, call),
            Request::ToString => Ok(call.argument(1).handle().map(Handle::describe).into()),
        }?;
        if let Reply::List(items) = &reply {
            self.budget.charge(items.len() as i64 * ITEM_COST)?;
        }
        Ok(reply)
    }

    #[cold]
    fn note_interrupt(&self, interrupt: Box<Interrupt>) {
        self.interrupt.replace(Some(self.placed(interrupt, || caller(&self.lua))));
    }

    fn note_error(&self) {
        if self.interrupt.borrow().is_none() {
            self.failed_at.replace(caller(&self.lua));
        }
    }
}

impl Vm {
    /// Lets the host functions that `run` reaches find this state, and the fight if there is one.
    #[inline]
    pub(in crate::script) fn lend<T>(&self, resolver: Option<&mut Resolver>, run: impl FnOnce() -> T) -> T {
        RUNNING.with(|lent| lent.during(self, || lend_resolver(resolver, run)))
    }

    /// Calls a function by the quick way, and reads what it returns.
    #[inline]
    pub(in crate::script) fn invoke<'a, T>(
        &self,
        resolver: Option<&mut Resolver>,
        function: Pushed<'a>,
        arguments: impl IntoIterator<Item = Pushed<'a>>,
        read: impl FnOnce(Slot) -> Flow<T>,
    ) -> Flow<T> {
        match self.lend(resolver, || invoke(self, function, arguments, read)) {
            Ok(Ok(value)) => Ok(value),
            Ok(Err(interrupt)) => Err(self.blame(interrupt, function)),
            Err(error) => Err(self.blame(self.cause_of(&error), function)),
        }
    }

    #[cold]
    fn cause_of(&self, error: &mlua::Error) -> Box<Interrupt> {
        let line = self.failed_at.take();
        self.interrupt.take().unwrap_or_else(|| self.explain(error).or_at(&line).into())
    }

    /// A fault that has no line gets the function's.
    #[cold]
    fn blame(&self, interrupt: Box<Interrupt>, Pushed(function, _): Pushed) -> Box<Interrupt> {
        self.placed(interrupt, || function.as_function().map(origin_of).unwrap_or_default())
    }

    fn placed(&self, mut interrupt: Box<Interrupt>, origin: impl FnOnce() -> Origin) -> Box<Interrupt> {
        if let Interrupt::Fault(problem) = &mut *interrupt {
            *problem = self.quote(problem.clone().or_at(&origin()));
        }
        interrupt
    }

    /// Calls Lua outside any fight, on a fresh budget.
    pub(in crate::script) fn outside<T>(&self, call: impl FnOnce() -> mlua::Result<T>) -> Checked<T> {
        self.budget.refill();
        self.lend(None, call).map_err(|error| self.explain(&error))
    }

    pub(in crate::script) fn lent_run(&self) -> Option<LentRun> {
        self.run.borrow().clone()
    }

    /// What a later part of `script` keeps beside the state, found by its type.
    pub(in crate::script) fn kept<T: Default + 'static>(&self) -> Rc<RefCell<T>> {
        if let Some(kept) = self.lua.app_data_ref::<Rc<RefCell<T>>>() {
            return kept.clone();
        }
        let kept = Rc::<RefCell<T>>::default();
        self.lua.set_app_data(kept.clone());
        kept
    }

    pub(in crate::script) fn bind(&self, function: Function, arguments: Vec<Argument>) -> ScriptFn {
        self.functions.bind(&self.lua, function, arguments)
    }

    #[inline]
    pub(in crate::script) fn bound(&self, function: ScriptFn) -> Rc<Bound> {
        self.functions.get(function)
    }

    /// Whether it was bound at load.
    pub fn is_lasting(&self, function: ScriptFn) -> bool {
        self.functions.is_lasting(function)
    }

    pub fn origin(&self, function: ScriptFn) -> Origin {
        origin_of(&self.bound(function).function)
    }

    #[inline]
    pub(in crate::script) fn is_recording(&self) -> bool {
        self.recording.borrow().is_some()
    }

    #[cold]
    pub(in crate::script) fn explain(&self, error: &mlua::Error) -> Diagnostic {
        self.stack.resume_panic();
        if let Some(interrupt) = self.interrupt.take() {
            return interrupt.into_problem();
        }
        if matches!(error, mlua::Error::MemoryError(_)) {
            self.budget.note_runaway();
            // Scripts have no finalizers, so a collection cannot fail.
            let _ = self.lua.gc_collect();
        }
        let files: Vec<Arc<str>> = self.sources.files().iter().map(|file| file.name.clone()).collect();
        errors::explain(error, &files)
    }

    /// Attaches the line of source that a problem is on.
    pub fn quote(&self, problem: Diagnostic) -> Diagnostic {
        match self.sources.text_of(&problem.file) {
            Some(text) => problem.quoting(text),
            None => problem,
        }
    }

    /// Moves a problem from the start of a definition down to the line with the word at fault.
    pub(in crate::script) fn pinpoint(&self, mut problem: Diagnostic) -> Diagnostic {
        if let Some(text) = self.sources.text_of(&problem.file)
            && let Some(word) = problem.word.as_deref().filter(|word| !word.is_empty())
        {
            let mut lines = text.lines().zip(1..).skip((problem.line as usize).saturating_sub(1)).take(MOST_LINES);
            let has_word = |line: &str| find_word(line.split("--").next().unwrap_or(line), word).is_some();
            if let Some((_, number)) = lines.find(|(line, _)| has_word(line)) {
                problem.line = number;
            }
        }
        self.quote(problem)
    }
}
