//! Runs a fixed action once, and keeps the effects that it asks for.

use super::arguments::blame_use;
use super::writer::Writer;
use crate::battle::Scripts;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::load::inspect::{callable_values, only_passes_numbers_on};
use crate::script::load::uses::Kind;
use crate::script::lua::{Argument, Handle};
use mlua::Value;

/// Two numbers that stand for an amount, to see where it ends up.
const TRIED: [i32; 2] = [1, 2_003];

impl Writer<'_> {
    /// Gives nothing for an action that has to run in Lua.
    pub(super) fn record(&self, kind: &Kind, run: ScriptFn, arguments: &[Argument]) -> Checked<Option<Recording>> {
        let vm = self.reader.vm;
        let varying: Vec<&Argument> = arguments.iter().filter(|argument| argument.plain().is_none()).collect();
        match varying[..] {
            _ if !kind.fixed => Ok(None),
            [] => {
                let effects = self.effects_of(|| self.with_names(|resolver| vm.run(resolver, run)));
                let effects = effects.map_err(|interrupt| blame_use(interrupt.into_problem(), &kind.label()))?;
                Ok(Some(Recording { effects: effects.into_iter().map(|effect| (effect, 0)).collect(), amount: None }))
            }
            [&Argument::Amount(amount)] => Ok(self.record_with_amount(kind, arguments, amount)),
            _ => Ok(None),
        }
    }

    fn effects_of<T, E>(&self, run: impl FnOnce() -> Result<T, E>) -> Result<Vec<Effect>, E> {
        let recording = &self.reader.vm.recording;
        recording.replace(Some(Vec::new()));
        let result = run();
        let effects = recording.take().unwrap_or_default();
        result.map(|_| effects)
    }

    fn record_with_amount(&self, kind: &Kind, arguments: &[Argument], amount: Quantity) -> Option<Recording> {
        let run = kind.function.as_ref()?;
        let passes_on = *kind.passes_numbers_on.get_or_init(|| only_passes_numbers_on(self.reader.vm, run));
        if !passes_on || !callable_values(arguments).is_empty() {
            return None;
        }
        let [few, many] = TRIED.map(|number| {
            let value = |argument: &Argument| argument.plain().cloned().unwrap_or(Value::Integer(number.into()));
            let values = std::iter::once(Handle::Context.value()).chain(arguments.iter().map(value));
            self.effects_of(|| self.ask(kind, run, values.collect())).ok()
        });
        let effects = few?.into_iter().zip(many?).map(|(few, many)| Some((few, multiple(few, many)?)));
        Some(Recording { effects: effects.collect::<Option<_>>()?, amount: Some(amount) })
    }
}

/// How many times the amount an effect's number is, given the effect for each of the tried numbers.
fn multiple(few: Effect, many: Effect) -> Option<i8> {
    let with_number = |mut effect: Effect, number: i32| {
        *effect.amount_mut()? = number;
        Some(effect)
    };
    let explains =
        |multiple: &i8| TRIED.map(|tried| with_number(few, tried * i32::from(*multiple))) == [Some(few), Some(many)];
    if few == many { Some(0) } else { [1, -1].into_iter().find(explains) }
}
