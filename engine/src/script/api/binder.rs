//! How the fields and methods of a sort of handle are declared.

use super::arguments::Arguments;
use crate::battle::{Flow, Interrupt, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{CardRef, Catalog, Who};
use crate::script::lua::{Call, Handle, Member, Reply, Vm, with_resolver};
use mlua::Value;
use std::marker::PhantomData;

/// What a call into the host counts for, in instructions.
const CALL_COST: i64 = 20;

/// What a sort of handle stands for.
pub trait Subject: Copy + 'static {
    /// Any handle of its sort.
    const SAMPLE: Handle;

    fn of(handle: Handle) -> Self;
}

/// Declares a subject whose handle holds nothing, since there is only one at a time.
macro_rules! lone_subjects {
    ($($type:ident = $handle:ident),+) => {$(
        #[derive(Clone, Copy)]
        pub struct $type;

        impl Subject for $type {
            const SAMPLE: Handle = Handle::$handle;

            fn of(_: Handle) -> $type {
                $type
            }
        }
    )+};
}

lone_subjects!(Context = Context, EventHandle = Event, RunHandle = Run);

impl Subject for Who {
    const SAMPLE: Handle = Handle::Unit(Who::Actor);

    #[inline]
    fn of(handle: Handle) -> Who {
        if let Handle::Unit(who) = handle { who } else { Who::Actor }
    }
}

impl Subject for CardRef {
    const SAMPLE: Handle = Handle::Card(CardRef::This);

    #[inline]
    fn of(handle: Handle) -> CardRef {
        if let Handle::Card(card) = handle { card } else { CardRef::This }
    }
}

/// The members are shared by every thread's Lua state.
pub trait Shared: Copy + Send + Sync + 'static {}
impl<T: Copy + Send + Sync + 'static> Shared for T {}

pub struct Binder<'a, T> {
    members: &'a mut Vec<Member<Vm>>,
    subject: PhantomData<T>,
}

impl<'a, T: Subject> Binder<'a, T> {
    pub fn new(members: &'a mut Vec<Member<Vm>>) -> Self {
        Binder { members, subject: PhantomData }
    }

    /// `code` must reach the fight through `Vm::ask` or `Vm::change`, or else leave the trail.
    pub fn add(
        &mut self,
        name: &'static str,
        is_method: bool,
        code: impl Fn(T, &mut Arguments) -> Flow<Reply> + Shared,
    ) {
        let sort = T::SAMPLE.sort();
        let code = move |vm: &Vm, this, call: Call| code(T::of(this), &mut Arguments::new(vm, call, sort, name));
        self.members.push(Member::new(sort, name, is_method, Box::new(code)));
    }

    pub fn field<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&mut Resolver, T) -> Flow<R> + Shared) {
        self.add(name, false, move |this, args| {
            reading(args.vm, name, |fight| args.vm.ask(fight, move |fight| get(fight, this).map(Into::into)))
        });
    }

    /// A method whose arguments are read apart from the fight, so that a trail can hold the call.
    pub fn query<A: 'static, R: Into<Reply>>(
        &mut self,
        name: &'static str,
        read: impl Fn(&Catalog, &mut Arguments) -> Checked<A> + Shared,
        run: impl Fn(&mut Resolver, T, &A) -> Flow<R> + Shared,
    ) {
        self.add(name, true, move |this, args| {
            reading(args.vm, name, |fight| {
                let given = read(fight.catalog, args)?;
                args.vm.ask(fight, move |fight| run(fight, this, &given).map(Into::into))
            })
        });
    }

    /// A query with no arguments.
    pub fn listing<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&mut Resolver) -> R + Shared) {
        self.query(name, |_, _| Ok(()), move |fight, _, ()| Ok(get(fight)));
    }

    /// A method that only Lua can call, since it hands over a function or gets its own values back.
    pub fn method<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        run: impl Fn(&mut Resolver, T, &mut Arguments) -> Flow<R> + Shared,
    ) {
        self.add(name, true, move |this, args| {
            args.vm.leave_trail();
            reading(args.vm, name, |fight| run(fight, this, args).map(Into::into))
        });
    }

    /// Lets a script assign to a field that has been declared.
    pub fn settable(&mut self, name: &'static str, set: impl Fn(&mut Resolver, &Value) -> Flow + Shared) {
        let field = self.members.iter_mut().rfind(|member| member.named.name == name);
        field.expect("the field is declared first").set = Some(Box::new(move |vm, _, call| {
            let value = call.argument(3).value()?;
            if value.is_table() {
                vm.leave_trail();
            }
            reading(vm, name, |fight| vm.ask(fight, move |fight| set(fight, &value).map(Reply::from)))
        }));
    }
}

/// Runs a host function on the fight in progress.
#[inline]
pub fn in_fight<T>(vm: &Vm, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
    vm.budget.charge(CALL_COST)?;
    with_resolver(run).unwrap_or_else(|| Err(Diagnostic::error("there is no fight here").into()))
}

/// As `in_fight`, for what a fixed action may not do.
#[inline]
fn reading<T>(vm: &Vm, name: &str, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
    if vm.is_recording() { Err(not_fixed(name)) } else { in_fight(vm, run) }
}

#[cold]
pub fn not_fixed(name: &str) -> Box<Interrupt> {
    let problem =
        Diagnostic::error(format!("an action with `fixed = true` cannot use `{name}`, which depends on the fight"));
    problem.about(name).with_help("remove `fixed = true`").into()
}
