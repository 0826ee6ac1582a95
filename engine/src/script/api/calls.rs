//! Calls from the rules into Lua.

use super::arguments::{cells_at, places_in};
use super::changes::scope;
use crate::battle::{Budget, Flow, Resolver, Scripts, Units, fault};
use crate::diagnostic::Checked;
use crate::grid::Cell;
use crate::model::{CardId, ScriptFn, Who};
use crate::rng::combine;
use crate::script::lua::errors::mismatch;
use crate::script::lua::{Argument, Bound, Handle, Pushed, Read, Slot, Vm, with_resolver};
use mlua::Value;
use smallvec::SmallVec;
use std::any::Any;
use std::rc::Rc;

/// What the amounts among some arguments have come to, in order.
type Amounts = SmallVec<[i32; 4]>;

fn work_out(resolver: &mut Resolver, argument: &Argument, amounts: &mut Amounts) -> Flow {
    match argument {
        Argument::Plain(_) => {}
        Argument::Amount(quantity) => amounts.push(resolver.quantity(*quantity)?),
        Argument::Table(fields) => fields.iter().try_for_each(|(_, field)| work_out(resolver, field, amounts))?,
    }
    Ok(())
}

#[inline]
fn amounts_of(resolver: &mut Resolver, bound: &Bound) -> Flow<Amounts> {
    let mut amounts = Amounts::new();
    if bound.ready_arguments.is_none() {
        bound.arguments.iter().try_for_each(|argument| work_out(resolver, argument, &mut amounts))?;
    }
    Ok(amounts)
}

impl Vm {
    fn value_of(&self, argument: &Argument, amounts: &mut std::slice::Iter<i32>) -> Flow<Value> {
        match argument {
            Argument::Plain(value) => Ok(value.clone()),
            Argument::Amount(_) => Ok(amounts.next().map_or(Value::Nil, |&amount| Value::Integer(amount.into()))),
            Argument::Table(fields) => {
                let fields: Flow<Vec<_>> =
                    fields.iter().map(|(key, value)| Ok((key, self.value_of(value, amounts)?))).collect();
                self.lua.create_table_from(fields?).map(Value::Table).or_else(|error| fault(self.explain(&error)))
            }
        }
    }

    /// Calls a function with `ctx`, then the event or its own arguments, and reads what it returns.
    #[inline(never)]
    fn in_lua<T>(
        &self,
        resolver: &mut Resolver,
        (bound, amounts): (&Bound, &[i32]),
        with_event: bool,
        read: impl FnOnce(&mut Resolver, Slot) -> Flow<T>,
    ) -> Flow<T> {
        let mut amounts = amounts.iter();
        let worked_out: Vec<Value> = match bound.ready_arguments {
            Some(_) => Vec::new(),
            None => {
                bound.arguments.iter().map(|argument| self.value_of(argument, &mut amounts)).collect::<Flow<_>>()?
            }
        };
        let handles = [Handle::Context.value(), Handle::Event.value()];
        let handles = &handles[..1 + usize::from(with_event && bound.arguments.is_empty())];
        let ready = bound.ready_arguments.as_deref().unwrap_or_default().iter().map(|ready| ready.pushed());
        let arguments = handles.iter().chain(&worked_out).map(|value| Pushed(value, None)).chain(ready);
        let read = |result: Slot| with_resolver(|resolver| read(resolver, result)).expect("the resolver is lent");
        self.invoke(Some(resolver), bound.ready_function.pushed(), arguments, read)
    }

    /// The same, by its trails if it has one that fits. `read` may depend on the fight only through `Vm::ask`.
    #[inline]
    fn run_bound<T: Any + Clone>(
        &self,
        resolver: &mut Resolver,
        function: ScriptFn,
        with_event: bool,
        read: impl FnOnce(&mut Resolver, Slot) -> Flow<T>,
    ) -> Flow<T> {
        let bound = self.bound(function);
        let amounts = amounts_of(resolver, &bound)?;
        let start = amounts.iter().map(|&amount| amount as u64).fold(0, combine);
        self.by_trail(resolver, (&bound, start), |resolver| self.in_lua(resolver, (&bound, &amounts), with_event, read))
    }

    #[inline]
    fn result<T: Any + Clone>(
        &self,
        resolver: &mut Resolver,
        function: ScriptFn,
        with_event: bool,
        read: impl FnOnce(Value) -> Checked<T>,
    ) -> Flow<T> {
        self.run_bound(resolver, function, with_event, |_, result| Ok(read(result.value()?)?))
    }

    /// Calls a function that was bound for this once, with its own arguments.
    pub(super) fn call<T>(
        &self,
        resolver: &mut Resolver,
        function: ScriptFn,
        read: impl FnOnce(&Resolver, Value) -> Checked<T>,
    ) -> Flow<T> {
        let read = |resolver: &mut Resolver, result: Slot| Ok(read(resolver, result.value()?)?);
        self.off_trail(|| self.in_lua(resolver, (&self.bound(function), &[]), false, read))
    }

    /// Asks a formula what some measured numbers are worth.
    pub fn score(&self, function: ScriptFn, measures: &[(&str, f64)]) -> Checked<f64> {
        let measures = self.lua.create_table_from(measures.iter().copied());
        let score = self
            .outside(|| self.bound(function).function.call::<Value>(measures?))
            .and_then(|score| score.finite(RESULT));
        score.map_err(|problem| self.quote(problem.or_at(&self.origin(function))))
    }
}

const RESULT: &str = "what this function returns";

impl Scripts for Vm {
    #[inline]
    fn begin_move(&self) {
        self.budget.refill();
        self.functions.drop_passing();
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn run(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow {
        self.run_bound(resolver, function, false, |_, _| Ok(()))
    }

    fn hook(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow {
        self.run_bound(resolver, function, true, |_, _| Ok(()))
    }

    fn number(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<i32> {
        self.result(resolver, function, false, |value| value.amount(RESULT))
    }

    fn fraction(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<f64> {
        self.result(resolver, function, false, |value| value.finite(RESULT))
    }

    fn modify(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<f64>> {
        self.result(resolver, function, true, |value| value.optional(|value| value.finite(RESULT)))
    }

    fn forbid(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<String>> {
        self.result(resolver, function, true, |value| match value {
            Value::Nil | Value::Boolean(false) => Ok(None),
            Value::Boolean(true) => Ok(Some("That card cannot be played now.".into())),
            other => other.text(RESULT).map(Some),
        })
    }

    fn test(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<bool> {
        self.result(resolver, function, false, |value| match value {
            Value::Integer(_) | Value::Number(_) => {
                Err(mismatch(RESULT, "true or false", &value)
                    .with_help("every number is true in Lua, 0 too: compare it"))
            }
            value => Ok(!matches!(value, Value::Nil | Value::Boolean(false))),
        })
    }

    fn units(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Units> {
        self.run_bound(resolver, function, false, |resolver, result| match &result.value()? {
            Value::Nil | Value::Boolean(false) => Ok(Units::new()),
            list @ Value::Table(_) => Ok(list
                .list(RESULT)?
                .iter()
                .map(|unit| unit.unit_in(resolver, "each target"))
                .collect::<Checked<_>>()?),
            one => Ok(Units::from_slice(&[one.unit_in(resolver, RESULT)?])),
        })
    }

    fn cells(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Vec<Cell>> {
        let places =
            self.run_bound(resolver, function, false, |_, list| Ok(Rc::<[_]>::from(places_in(self, list, RESULT)?)))?;
        cells_at(resolver, &places)
    }

    fn card(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<CardId> {
        self.run_bound(resolver, function, false, |resolver, result| {
            Ok(resolver.catalog.card_for(scope(self, resolver, Who::Actor), &result.value()?.text(RESULT)?)?)
        })
    }
}
