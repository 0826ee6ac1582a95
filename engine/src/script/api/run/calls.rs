//! Calls from the rules of a run into Lua.

use super::binding::KeptValues;
use super::event::Heard;
use super::maps::floors;
use super::records::room_record;
use crate::battle::{Flow, Interrupt};
use crate::diagnostic::Checked;
use crate::model::*;
use crate::run::{Journey, RunEvent, RunScripts};
use crate::script::api::console::{show, without_place};
use crate::script::lua::errors::mismatch;
use crate::script::lua::{Handle, LentRun, Pushed, Read, Vm};
use mlua::Value;

const RESULT: &str = "what this function returns";

pub fn truth_of(value: &Value) -> Checked<bool> {
    if value.is_integer() || value.is_number() {
        return Err(
            mismatch(RESULT, "true or false", value).with_help("every number is true in Lua, 0 too: compare it")
        );
    }
    Ok(!matches!(value, Value::Nil | Value::Boolean(false)))
}

impl Vm {
    /// Calls a function with the run lent to it.
    pub(super) fn call_in_run<T>(
        &self,
        journey: &Journey,
        function: &Value,
        arguments: &[Value],
        read: impl FnOnce(Value) -> Checked<T>,
    ) -> Flow<T> {
        let outer = self.run.replace(Some(LentRun { catalog: journey.catalog.clone(), book: journey.book.clone() }));
        let arguments = arguments.iter().map(|argument| Pushed(argument, None));
        let result = self.invoke(None, Pushed(function, None), arguments, |result| Ok(read(result.value()?)?));
        if outer.is_none() {
            self.look_for_changed_heroes(journey, 0);
        }
        self.run.replace(outer);
        result
    }

    /// Calls a definition's function with `run`, and with one more argument if there is one.
    fn call_with_run<T>(
        &self,
        journey: &Journey,
        function: ScriptFn,
        more: Option<Value>,
        read: impl FnOnce(Value) -> Checked<T>,
    ) -> Flow<T> {
        let arguments: Vec<Value> = std::iter::once(Handle::Run.value()).chain(more).collect();
        self.call_in_run(journey, &Value::Function(self.bound(function).function.clone()), &arguments, read)
    }

    /// A fault that is found after a function has returned is that function's.
    fn blamed_on(&self, function: ScriptFn, mut interrupt: Box<Interrupt>) -> Box<Interrupt> {
        if let Interrupt::Fault(problem) = &mut *interrupt
            && problem.file.is_empty()
        {
            *problem = self.pinpoint(problem.clone().at(&self.origin(function)));
        }
        interrupt
    }
}

impl RunScripts for Vm {
    fn begin_episode(&self) {
        self.kept::<KeptValues>().borrow_mut().0.clear();
    }

    fn play(&self, journey: &Journey, function: ScriptFn, room: Option<&RoomPlan>) -> Flow {
        let room = room.map(|room| self.value_from(room_record(journey, room))).transpose()?;
        self.call_with_run(journey, function, room, |_| Ok(()))
    }

    fn map(&self, journey: &Journey, function: ScriptFn) -> Flow<Vec<Vec<RoomPlan>>> {
        self.call_with_run(journey, function, None, |map| floors(&journey.catalog, &map))
    }

    fn holds(&self, journey: &Journey, function: ScriptFn) -> Flow<bool> {
        self.call_with_run(journey, function, None, |value| truth_of(&value))
    }

    fn hear(&self, journey: &Journey, function: ScriptFn, event: &mut RunEvent) -> Flow {
        let heard = Heard::new(self, journey, event, None)?;
        self.call_with_run(journey, function, Some(heard.value()), |_| {
            let changed = heard.event().unwrap_or_else(|| event.clone());
            if let Some(card) = changed.card.as_ref().filter(|_| changed.card != event.card) {
                journey.catalog.parse_card(None, card)?;
            }
            *event = changed;
            Ok(())
        })
    }

    fn price(&self, journey: &Journey, function: ScriptFn, event: &RunEvent) -> Flow<Option<f64>> {
        let heard = Heard::new(self, journey, event, None)?;
        self.call_with_run(journey, function, Some(heard.value()), |value| value.optional(|value| value.finite(RESULT)))
    }

    fn amend(&self, journey: &Journey, function: ScriptFn, event: &RunEvent, offer: &mut Offer) -> Flow {
        // Only a save of format 1 holds an open question for a card of a deck, and no hook may change that.
        if offer.is_deck_picker() {
            return Ok(());
        }
        let amend = |table: Value| {
            let heard = Heard::new(self, journey, event, Some(table))?;
            self.call_with_run(journey, function, Some(heard.value()), |_| Ok(()))
        };
        *offer = self.amend_offer(journey, offer, amend).map_err(|interrupt| self.blamed_on(function, interrupt))?;
        Ok(())
    }

    fn effect(&self, journey: &Journey, function: Kept) -> Flow<bool> {
        let goes_ahead = |value: Value| Ok(value != Value::Boolean(false));
        self.call_in_run(journey, &self.kept_value(function), &[Handle::Run.value()], goes_ahead)
    }

    fn line(&self, journey: &Journey, line: &str) -> Flow<Option<String>> {
        let (function, is_expression) = self.compile_typed("local run = ...; ", line)?;
        // A call that gives nothing has no value worth showing.
        let read = |value: Value| Ok((is_expression || !value.is_nil()).then(|| show(&value, 0)));
        self.call_in_run(journey, &Value::Function(function), &[Handle::Run.value()], read).map_err(without_place)
    }
}
