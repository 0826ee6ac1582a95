//! Counters as scripts read and set them, whatever they hold.

use super::binder::{Binder, Context, in_fight, not_fixed};
use super::effects::perform_or_record;
use crate::battle::{Flow, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Argument, Read, Reply, Vm};
use mlua::{IntoLua, Value};
use std::fmt::Display;

fn reply(contents: Option<Contents>) -> Reply {
    match contents {
        None => Reply::Nil,
        Some(Contents::Number(number)) => number.into(),
        Some(Contents::Unit(unit)) => unit.into(),
        Some(Contents::Card(copy)) => copy.into(),
        Some(Contents::Cell(cell)) => cell.into(),
        Some(Contents::Text(text)) => (&*text).into(),
    }
}

/// A card that has no copy is no holder, and holds nothing.
#[inline]
pub fn read_counter(fight: &Resolver, holder: Option<Holder>, id: CounterId) -> Reply {
    let value = holder.map_or(0, |holder| fight.battle.counter(holder, id));
    reply(fight.battle.unpack(fight.catalog.counters[id].holds, value))
}

fn contents_of(fight: &Resolver, holds: Holds, value: &Value, what: impl Display) -> Checked<Contents> {
    let found = match holds {
        Holds::Number => Ok(Contents::Number(value.amount(what)?)),
        Holds::Text => Ok(Contents::Text(value.text(what)?.into())),
        Holds::Unit => fight.unit(value.who(what)?).map(Contents::Unit),
        Holds::Cell => fight.cell(value.place(what)?).map(Contents::Cell),
        Holds::Card => fight.card_ref(value.card(what)?).and_then(|card| match card {
            CardRef::Copy(copy) => Ok(Contents::Card(copy)),
            _ => Err(Diagnostic::error("this card has no copy here").with_help("make one with ctx:create").into()),
        }),
    };
    found.map_err(|interrupt| interrupt.into_problem())
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.query(
        "counter",
        |catalog, args| Ok((args.holder()?, args.id(&catalog.counters)?)),
        |fight, _, &(holder, id)| match holder {
            HolderRef::Card(CardRef::Printed(..)) if !fight.catalog.counters[id].is_of_run => {
                Ok(read_counter(fight, None, id))
            }
            _ => Ok(read_counter(fight, Some(fight.holder(holder, id)?), id)),
        },
    );
    api.effect("add", |fight, args| {
        Ok(Effect::AddCounter(args.holder()?, args.id(&fight.catalog.counters)?, args.amount()?))
    });
    api.add("set", true, |_, args| {
        let vm = args.vm;
        in_fight(vm, |fight| {
            let (holder, id) = (args.holder()?, args.id(&fight.catalog.counters)?);
            match fight.catalog.counters[id].holds {
                Holds::Number => perform_or_record(vm, fight, Effect::SetCounter(holder, id, args.amount()?)),
                _ if vm.is_recording() => Err(not_fixed("set")),
                holds => {
                    let contents = args.optional(|value, what| contents_of(fight, holds, value, what))?;
                    // A cell may have been given as the unit that stands on it now.
                    if holds == Holds::Cell {
                        vm.leave_trail();
                    }
                    vm.change(fight, move |fight| {
                        fight.may_change()?;
                        fight.hold(fight.holder(holder, id)?, id, contents.clone()).map(Reply::from)
                    })
                }
            }
        })
    });
}

impl Vm {
    /// Asks one of a counter's functions how to draw it. Nil leaves that part as it is.
    fn counter_look<T>(
        &self,
        fight: &mut Resolver,
        (holder, id): (Holder, CounterId),
        function: ScriptFn,
        read: impl FnOnce(&Value) -> Checked<T>,
    ) -> Flow<Option<T>> {
        let contents = reply(fight.battle.contents(fight.catalog, holder, id));
        let value = self.outside(|| contents.into_lua(&self.lua))?;
        let given = self.bind(self.bound(function).function.clone(), vec![Argument::Plain(value)]);
        let mut frame = crate::battle::Frame { rule: crate::battle::Rule::Counter(id), ..Default::default() };
        match holder {
            Holder::Unit(unit) => frame.actor = unit,
            Holder::Card(copy) => (frame.actor, frame.card) = (fight.battle[copy].owner, Some(CardRef::Copy(copy))),
            Holder::Cell(cell) => frame.cell = Some(cell),
            Holder::Battle | Holder::Run => {}
        }
        fight.looking(frame, |fight| self.call(fight, given, |_, value| value.optional(read)))
    }

    /// A counter's icon, text and colour, for those that are functions.
    pub fn counter_looks(&self, fight: &mut Resolver, holder: Holder, id: CounterId) -> Flow<CounterLook> {
        const RESULT: &str = "what this function returns";
        let CounterDef { icon, text, color, .. } = fight.catalog.counters[id];
        let mut look = CounterLook::default();
        if let Some(function) = icon {
            look.icon = self.counter_look(fight, (holder, id), function, crate::script::lua::icon)?;
        }
        if let Some(function) = text {
            look.text = self.counter_look(fight, (holder, id), function, |value| value.text(RESULT))?;
        }
        if let Some(function) = color {
            look.color = self.counter_look(fight, (holder, id), function, |value| value.color(RESULT))?;
        }
        Ok(look)
    }
}
