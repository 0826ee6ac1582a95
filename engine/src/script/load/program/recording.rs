//! Runs a fixed action once, and keeps the effects that it asks for.

use super::arguments::blame_use;
use super::writer::Writer;
use crate::battle::Scripts;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::inspect::{callable_values, may_compare, only_passes_numbers_on};
use crate::script::load::uses::Kind;
use crate::script::lua::errors::origin_of;
use crate::script::lua::{Argument, Handle, Pretence, Tape};
use mlua::Value;
use std::mem::discriminant;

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
                let play = || self.with_names(|resolver| vm.run(resolver, run));
                let effects = self.effects_of(Pretence::Plain, play);
                let effects = effects.map_err(|interrupt| blame_use(interrupt.into_problem(), &kind.label()))?;
                if !self.is_truly_fixed(kind, arguments, &effects, play)? {
                    return Ok(None);
                }
                Ok(Some(Recording { effects: effects.into_iter().map(|effect| (effect, 0)).collect(), amount: None }))
            }
            [&Argument::Amount(amount)] => Ok(self.record_with_amount(kind, arguments, amount)),
            _ => Ok(None),
        }
    }

    fn effects_of<T, E>(&self, pretence: Pretence, run: impl FnOnce() -> Result<T, E>) -> Result<Vec<Effect>, E> {
        let recording = &self.reader.vm.recording;
        recording.replace(Some(Tape { pretence, effects: Vec::new() }));
        let result = run();
        let effects = recording.take().map(|tape| tape.effects).unwrap_or_default();
        result.map(|_| effects)
    }

    /// Tries the action in other fights, and warns if it asks for other effects there.
    fn is_truly_fixed<T, E>(
        &self,
        kind: &Kind,
        arguments: &[Argument],
        effects: &[Effect],
        play: impl Fn() -> Result<T, E>,
    ) -> Checked<bool> {
        let vm = self.reader.vm;
        let Some(function) = &kind.function else { return Ok(false) };
        let is_plain = *kind.passes_numbers_on.get_or_init(|| only_passes_numbers_on(vm, function));
        let outline = |effects: &[Effect]| -> Vec<_> {
            effects.iter().copied().map(|mut effect| (discriminant(&effect), effect.amount_mut().copied())).collect()
        };
        let differs = |pretence: &Pretence| match (self.effects_of(*pretence, &play), pretence) {
            (Ok(other), Pretence::OneUnit) => outline(&other) != outline(effects),
            (Ok(other), _) => other != effects,
            // What is passed on while it is missing fails in play too.
            (Err(_), pretence) => !matches!(pretence, Pretence::NoTarget | Pretence::NoCard),
        };
        let mut pretences = vec![Pretence::Results];
        if !is_plain {
            pretences.extend([
                Pretence::Hits { land: true },
                Pretence::Hits { land: false },
                Pretence::OneUnit,
                Pretence::NoCard,
            ]);
            pretences.extend((kind.on_actor && !kind.needs_target).then_some(Pretence::NoTarget));
        }
        if let Some(pretence) = pretences.into_iter().find(differs) {
            self.reader.report(not_fixed(kind, pretence).at(&origin_of(function)));
            return Ok(false);
        }
        let given = callable_values(arguments);
        Ok(match kind.may_compare.get() {
            _ if !given.is_empty() => !may_compare(vm, function, given)?,
            Some(compares) => !compares,
            None => {
                let compares = !is_plain && may_compare(vm, function, given)?;
                !*kind.may_compare.get_or_init(|| compares)
            }
        })
    }

    fn record_with_amount(&self, kind: &Kind, arguments: &[Argument], amount: Quantity) -> Option<Recording> {
        let run = kind.function.as_ref()?;
        let passes_on = *kind.passes_numbers_on.get_or_init(|| only_passes_numbers_on(self.reader.vm, run));
        if !passes_on || !callable_values(arguments).is_empty() {
            return None;
        }
        let [few, many] = TRIED.map(|number| {
            let value = |argument: &Argument| argument.plain().cloned().unwrap_or(Value::Integer(number.into()));
            let values: Vec<Value> =
                std::iter::once(Handle::Context.value()).chain(arguments.iter().map(value)).collect();
            let play = || self.ask(kind, run, values.clone());
            let effects = self.effects_of(Pretence::Plain, play).ok()?;
            self.is_truly_fixed(kind, arguments, &effects, play).ok()?.then_some(effects)
        });
        let effects = few?.into_iter().zip(many?).map(|(few, many)| Some((few, multiple(few, many)?)));
        Some(Recording { effects: effects.collect::<Option<_>>()?, amount: Some(amount) })
    }
}

fn not_fixed(kind: &Kind, pretence: Pretence) -> Diagnostic {
    let cause = match pretence {
        Pretence::OneUnit => "compares units",
        Pretence::NoTarget => "tests whether there is a target",
        Pretence::NoCard => "tests whether there is a card",
        _ => "uses the result of a call",
    };
    let problem = Diagnostic::warning(format!("{} says `fixed = true`, but it {cause}", kind.label()));
    problem.with_help("it plays as if it were not fixed; remove `fixed`")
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
