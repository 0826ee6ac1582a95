//! How the members of `run` are declared, and what they share.

use crate::battle::Flow;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Kept;
use crate::run::Journey;
use crate::script::api::arguments::Arguments;
use crate::script::api::binder::{Binder, RunHandle, Shared};
use crate::script::lua::errors::caller;
use crate::script::lua::{LentRun, Read, Reply, Vm};
use mlua::{IntoLua, Value};
use std::fmt::Display;

/// What a call on `run` counts for, in instructions.
const CALL_COST: i64 = 200;

/// The Lua values that offers refer to, for one playing of an episode.
#[derive(Default)]
pub struct KeptValues(pub Vec<Value>);

impl Vm {
    pub(super) fn keep(&self, value: Value) -> Kept {
        let kept = self.kept::<KeptValues>();
        let values = &mut kept.borrow_mut().0;
        values.push(value);
        Kept(values.len() - 1)
    }

    pub(super) fn kept_value(&self, Kept(place): Kept) -> Value {
        self.kept::<KeptValues>().borrow().0.get(place).cloned().unwrap_or(Value::Nil)
    }

    pub(super) fn value_from(&self, reply: Reply) -> Checked<Value> {
        reply.into_lua(&self.lua).map_err(|error| self.explain(&error))
    }

    /// Tells the designer of something that the running line asked for, and that does nothing.
    pub(super) fn warn(&self, journey: &Journey, warning: Diagnostic) {
        journey.warn(self.quote(warning.or_at(&caller(&self.lua))));
    }
}

impl Binder<'_, RunHandle> {
    fn member<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        is_method: bool,
        run: impl Fn(&Journey, &mut Arguments) -> Flow<R> + Shared,
    ) {
        self.add(name, is_method, move |_, args| {
            args.vm.leave_trail();
            let vm = args.vm;
            vm.budget.charge(CALL_COST)?;
            let elsewhere = || Diagnostic::error("`run` can be used only in the function that was given it");
            let LentRun { catalog, book } = vm.lent_run().ok_or_else(elsewhere)?;
            Ok(run(&Journey { catalog, book, scripts: vm }, args)?.into())
        });
    }

    pub(super) fn fact<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Vm, &Journey) -> Flow<R> + Shared) {
        self.member(name, false, move |journey, args| get(args.vm, journey));
    }

    /// `most` is how many arguments it takes. One more gets a warning.
    pub(super) fn call<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        most: usize,
        run: impl Fn(&Journey, &mut Arguments) -> Flow<R> + Shared,
    ) {
        self.member(name, true, move |journey, args| {
            if args.is_given(most + 1)? {
                let plural = if most == 1 { "" } else { "s" };
                let message =
                    format!("run:{name} takes {most} argument{plural}, so argument {} does nothing", most + 1);
                args.vm.warn(journey, Diagnostic::warning(message).about(name));
            }
            run(journey, args)
        });
    }
}

/// Reads a hero's number, and gives its place in the party.
pub fn hero_place(journey: &Journey, value: &Value, what: impl Display) -> Checked<usize> {
    let party_size = journey.state().party.len() as i32;
    let help = "a hero is named by its number in `run.heroes`, such as 1, or by `event.hero` in a hook";
    let number = value.whole(what, 1..=party_size).map_err(|problem| problem.with_help(help))?;
    Ok(number as usize - 1)
}

pub fn hero(journey: &Journey, args: &mut Arguments) -> Checked<usize> {
    args.take(|value, what| hero_place(journey, value, what))
}
