//! What scripts see in play: one bound type a file.

mod arguments;
mod board;
mod card;
mod changes;
mod context;
mod event;
mod read;
pub mod run;
mod unit;

pub use arguments::cells_in;
pub use read::{Read, cells_of, icon};

use super::Vm;
use super::current::with_resolver;
use super::handle::Handle;
use super::reply::Reply;
use crate::battle::{Flow, Interrupt, Resolver};
use crate::diagnostic::Diagnostic;
use arguments::Arguments;
use mlua::Value;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::LazyLock;

/// What a call into the host counts for, in instructions.
const CALL_COST: i64 = 20;

/// By sort of handle: what a script usually calls it, and its class in the editor stubs.
const NAMES: [(&str, &str); 5] =
    [("ctx", "Context"), ("event", "Event"), ("run", "Run"), ("unit", "Unit"), ("card", "Card")];

type Code = Box<dyn Fn(Handle, &mut Arguments) -> Flow<Reply> + Send + Sync>;

/// A field or a method.
pub struct Member {
    pub sort: usize,
    pub name: &'static str,
    pub is_method: bool,
    code: Code,
    set: Option<Code>,
}

#[inline]
pub fn members() -> &'static [Member] {
    static MEMBERS: LazyLock<Vec<Member>> = LazyLock::new(|| {
        let mut members = Vec::new();
        context::register(&mut Binder::new(&mut members));
        event::register(&mut Binder::new(&mut members));
        run::register(&mut Binder::new(&mut members));
        unit::register(&mut Binder::new(&mut members));
        card::register(&mut Binder::new(&mut members));
        members
    });
    &MEMBERS
}

fn members_of(sort: usize) -> impl Iterator<Item = &'static Member> {
    members().iter().filter(move |member| member.sort == sort)
}

/// The fields and methods of each bound type, by its name in the editor stubs.
pub fn binding_names() -> BTreeMap<&'static str, Vec<&'static str>> {
    NAMES
        .iter()
        .enumerate()
        .map(|(sort, (_, class))| (*class, members_of(sort).map(|own| own.name).collect()))
        .collect()
}

impl Member {
    #[inline]
    pub fn get(&self, vm: &Vm, this: Handle) -> Flow<Reply> {
        (self.code)(this, &mut Arguments::new(vm, self))
    }

    #[inline]
    pub fn call(&self, vm: &Vm) -> Flow<Reply> {
        match vm.stack.slot(1).handle().filter(|this| this.sort() == self.sort) {
            Some(this) => self.get(vm, this),
            None => Err(self.needs_colon()),
        }
    }

    #[cold]
    fn needs_colon(&self) -> Box<Interrupt> {
        let (word, name) = (NAMES[self.sort].0, self.name);
        let problem = Diagnostic::error(format!("`{name}` must be called with a colon"));
        problem.about(name).with_help(format!("write {word}:{name}(...)")).into()
    }
}

#[cold]
pub fn unknown_member(this: Handle, key: &Value) -> Diagnostic {
    let known = members_of(this.sort()).map(|member| member.name);
    Diagnostic::unknown(&format!("{} field", NAMES[this.sort()].0), &key.to_string().unwrap_or_default(), known)
}

/// The handle, the key and the value are on the stack.
pub fn set_member(vm: &Vm) -> Flow<Reply> {
    let Some(this) = vm.stack.slot(1).handle().filter(|this| this.sort() < NAMES.len()) else {
        return Err(Diagnostic::error("what the search has measured is read-only").into());
    };
    let is_named = |own: &&Member| vm.stack.slot(2).with_bytes(|key| Some(key == own.name.as_bytes())) == Some(true);
    if let Some(member) = members_of(this.sort()).filter(|own| own.set.is_some()).find(is_named)
        && let Some(set) = &member.set
    {
        return set(this, &mut Arguments::new(vm, member));
    }
    let (word, key) = (NAMES[this.sort()].0, vm.stack.slot(2).value().to_string().unwrap_or_default());
    let help =
        "change the fight through ctx, as in ctx:heal(unit, 3); keep numbers of your own in a counter, with ctx:add";
    Err(Diagnostic::error(format!("{word}.{key} is read-only")).about(&key).with_help(help).into())
}

impl From<Diagnostic> for Box<Interrupt> {
    #[cold]
    fn from(problem: Diagnostic) -> Self {
        Box::new(Interrupt::Fault(problem))
    }
}

/// Runs a host function on the fight in progress.
#[inline]
fn in_fight<T>(vm: &Vm, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
    vm.budget.charge(CALL_COST)?;
    with_resolver(run).unwrap_or_else(|| Err(Diagnostic::error("there is no fight here").into()))
}

/// As `in_fight`, for what a fixed action may not do.
#[inline]
fn reading<T>(vm: &Vm, name: &str, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
    if vm.is_recording() { Err(not_fixed(name)) } else { in_fight(vm, run) }
}

#[cold]
fn not_fixed(name: &str) -> Box<Interrupt> {
    let problem =
        Diagnostic::error(format!("an action with `fixed = true` cannot use `{name}`, which depends on the fight"));
    problem.about(name).with_help("remove `fixed = true`").into()
}

/// What a sort of handle stands for.
trait Bound: Copy + 'static {
    const SAMPLE: Handle;

    fn of(handle: Handle) -> Self;
}

macro_rules! plain_bound {
    ($type:ident = $handle:ident) => {
        #[derive(Clone, Copy)]
        pub(super) struct $type;

        impl super::Bound for $type {
            const SAMPLE: crate::script::handle::Handle = crate::script::handle::Handle::$handle;

            fn of(_: crate::script::handle::Handle) -> $type {
                $type
            }
        }
    };
}
use context::Context;
use plain_bound;

trait Shared: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Shared for T {}

/// Declares the members of a bound type.
struct Binder<'a, T> {
    members: &'a mut Vec<Member>,
    bound: PhantomData<T>,
}

impl<'a, T: Bound> Binder<'a, T> {
    fn new(members: &'a mut Vec<Member>) -> Self {
        Binder { members, bound: PhantomData }
    }

    fn add(&mut self, name: &'static str, is_method: bool, code: impl Fn(T, &mut Arguments) -> Flow<Reply> + Shared) {
        let code = Box::new(move |this, arguments: &mut Arguments| code(T::of(this), arguments));
        self.members.push(Member { sort: T::SAMPLE.sort(), name, is_method, code, set: None });
    }

    fn field<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&mut Resolver, T) -> Flow<R> + Shared) {
        self.add(name, false, move |this, a| reading(a.vm, name, |resolver| get(resolver, this).map(Into::into)));
    }

    fn method<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        run: impl Fn(&mut Resolver, T, &mut Arguments) -> Flow<R> + Shared,
    ) {
        self.add(name, true, move |this, a| reading(a.vm, name, |resolver| run(resolver, this, a).map(Into::into)));
    }

    /// Lets a script assign to a field that has been declared.
    fn settable(&mut self, name: &'static str, set: impl Fn(&mut Resolver, Value) -> Flow + Shared) {
        let field = self.members.iter_mut().rfind(|own| own.name == name).expect("the field is declared first");
        field.set =
            Some(Box::new(move |_, a| reading(a.vm, name, |r| set(r, a.vm.stack.slot(3).value()).map(Reply::from))));
    }
}
