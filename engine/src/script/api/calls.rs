//! Calls from the rules into Lua.

use super::arguments::cells_in;
use crate::battle::{Budget, Flow, Resolver, Scripts, Units, fault};
use crate::diagnostic::Checked;
use crate::grid::Cell;
use crate::model::{CardId, ScriptFn};
use crate::script::lua::errors::mismatch;
use crate::script::lua::{Argument, Handle, Pushed, Read, Slot, Vm, with_resolver};
use mlua::Value;

impl Vm {
    fn value_of(&self, resolver: &mut Resolver, argument: &Argument) -> Flow<Value> {
        match argument {
            Argument::Plain(value) => Ok(value.clone()),
            Argument::Amount(quantity) => Ok(Value::Integer(resolver.quantity(*quantity)?.into())),
            Argument::Table(fields) => {
                let fields: Flow<Vec<_>> =
                    fields.iter().map(|(key, value)| Ok((key, self.value_of(resolver, value)?))).collect();
                self.lua.create_table_from(fields?).map(Value::Table).or_else(|error| fault(self.explain(&error)))
            }
        }
    }

    /// Calls a function with `ctx`, then the event or its own arguments, and reads what it returns.
    #[inline]
    fn call_on_stack<T>(
        &self,
        resolver: &mut Resolver,
        function: ScriptFn,
        with_event: bool,
        read: impl FnOnce(&Resolver, Slot) -> Flow<T>,
    ) -> Flow<T> {
        let bound = self.bound(function);
        let worked_out = match bound.ready_arguments {
            Some(_) => Vec::new(),
            None => self.work_out(resolver, &bound.arguments)?,
        };
        let handles = [Handle::Context.value(), Handle::Event.value()];
        let handles = &handles[..1 + usize::from(with_event && bound.arguments.is_empty())];
        let ready = bound.ready_arguments.as_deref().unwrap_or_default().iter().map(|ready| ready.pushed());
        let arguments = handles.iter().chain(&worked_out).map(|value| Pushed(value, None)).chain(ready);
        let read = |result: Slot| with_resolver(|resolver| read(resolver, result)).expect("the resolver is lent");
        self.invoke(Some(resolver), bound.ready_function.pushed(), arguments, read)
    }

    fn work_out(&self, resolver: &mut Resolver, arguments: &[Argument]) -> Flow<Vec<Value>> {
        arguments.iter().map(|argument| self.value_of(resolver, argument)).collect()
    }

    #[inline]
    pub(super) fn call<T>(
        &self,
        resolver: &mut Resolver,
        function: ScriptFn,
        with_event: bool,
        read: impl FnOnce(&Resolver, Value) -> Checked<T>,
    ) -> Flow<T> {
        self.call_on_stack(resolver, function, with_event, |resolver, result| Ok(read(resolver, result.value()?)?))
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
        self.call_on_stack(resolver, function, false, |_, _| Ok(()))
    }

    fn hook(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow {
        self.call_on_stack(resolver, function, true, |_, _| Ok(()))
    }

    fn number(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<i32> {
        self.call(resolver, function, false, |_, value| value.amount(RESULT))
    }

    fn fraction(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<f64> {
        self.call(resolver, function, false, |_, value| value.finite(RESULT))
    }

    fn modify(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<f64>> {
        self.call(resolver, function, true, |_, value| value.optional(|value| value.finite(RESULT)))
    }

    fn forbid(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Option<String>> {
        self.call(resolver, function, true, |_, value| match value {
            Value::Nil | Value::Boolean(false) => Ok(None),
            Value::Boolean(true) => Ok(Some("That card cannot be played now.".into())),
            other => other.text(RESULT).map(Some),
        })
    }

    fn test(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<bool> {
        self.call(resolver, function, false, |_, value| match value {
            Value::Integer(_) | Value::Number(_) => {
                Err(mismatch(RESULT, "true or false", &value)
                    .with_help("every number is true in Lua, 0 too: compare it"))
            }
            value => Ok(!matches!(value, Value::Nil | Value::Boolean(false))),
        })
    }

    fn units(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Units> {
        self.call(resolver, function, false, |resolver, value| match &value {
            Value::Nil | Value::Boolean(false) => Ok(Units::new()),
            Value::Table(_) => value.list(RESULT)?.iter().map(|unit| unit.unit_in(resolver, "each target")).collect(),
            _ => Ok(Units::from_slice(&[value.unit_in(resolver, RESULT)?])),
        })
    }

    fn cells(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<Vec<Cell>> {
        self.call_on_stack(resolver, function, false, |resolver, result| cells_in(self, resolver, result, RESULT))
    }

    fn card(&self, resolver: &mut Resolver, function: ScriptFn) -> Flow<CardId> {
        self.call(resolver, function, false, |resolver, value| {
            resolver.catalog.card_for(Some(resolver.battle[resolver.frame.actor].kind), &value.text(RESULT)?)
        })
    }
}
