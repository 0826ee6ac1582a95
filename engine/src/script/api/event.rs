//! The event that a hook hears. The handle holds nothing: it reads the resolver's trigger.

use super::binder::{Binder, EventHandle, Shared};
use crate::battle::{Detail, Flow, Resolver, Trigger};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::lua::{Read, Reply};

fn current(fight: &Resolver) -> Flow<Trigger> {
    fight.trigger.ok_or_else(|| Diagnostic::error("an event can be read only in its hook").into())
}

/// Changes the open event. `field` is what its kind must allow, beyond cancelling and setting the amount.
fn change(fight: &mut Resolver, field: Option<EventField>, change: impl FnOnce(&mut Trigger)) -> Flow {
    let mut trigger = current(fight)?;
    if !trigger.open {
        let help = "change or cancel it in a `before_` hook; a modifier returns the new number";
        return Err(Diagnostic::error("this event cannot be changed here").with_help(help).into());
    }
    if field.is_some_and(|field| !trigger.kind.row().changeable.contains(&field)) {
        return Err(Diagnostic::error(format!("that cannot be changed in a \"{}\" event", trigger.kind.word())).into());
    }
    change(&mut trigger);
    fight.trigger = Some(trigger);
    Ok(())
}

impl Binder<'_, EventHandle> {
    fn part<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, Trigger) -> R + Shared) {
        self.field(name, move |fight, _| Ok(get(fight.catalog, current(fight)?)));
    }
}

macro_rules! detail {
    ($trigger:expr, $pattern:pat => $value:expr) => {
        if let $pattern = $trigger.detail { Some($value) } else { None }
    };
}

pub(super) fn register(api: &mut Binder<EventHandle>) {
    api.part("unit", |_, event| event.unit);
    api.part("source", |_, event| event.source);
    api.part("target", |_, event| event.target());
    api.part("amount", |_, event| event.amount);
    api.part("card", |_, event| event.card);
    api.part("blocked", |_, event| detail!(event, Detail::Hit { blocked, .. } => blocked));
    api.part("lost", |_, event| detail!(event, Detail::Hit { lost, .. } => lost));
    api.part(
        "cause",
        |_, event| detail!(event, Detail::Hit { cause, .. } | Detail::Step { cause, .. } => cause.word()),
    );
    api.part(
        "status",
        |catalog, event| detail!(event, Detail::Status { id, .. } => Reply::from(catalog.statuses.about(id).id.as_str())),
    );
    api.part("debuff", |_, event| detail!(event, Detail::Status { debuff, .. } => debuff));
    api.part(
        "counter",
        |catalog, event| detail!(event, Detail::Counter(id) => Reply::from(catalog.counters.about(id).id.as_str())),
    );
    api.part(
        "potion",
        |catalog, event| detail!(event, Detail::Potion(id) => Reply::from(catalog.potions.about(id).id.as_str())),
    );
    api.part("from", |_, event| detail!(event, Detail::Step { from, .. } => from));
    api.part("to", |_, event| detail!(event, Detail::Step { to, .. } | Detail::Tile { cell: to, .. } => to));
    api.part(
        "tile",
        |catalog, event| detail!(event, Detail::Tile { id, .. } => Reply::from(catalog.tiles.about(id).id.as_str())),
    );
    api.part("redirected", |_, event| event.redirected);
    api.part("pile", |_, event| detail!(event, Detail::Play { pile, .. } => pile.word()));
    api.part("repeats", |_, event| detail!(event, Detail::Play { repeats, .. } => repeats));
    api.part("repeated", |_, event| detail!(event, Detail::Play { repeated, .. } => repeated));
    api.method("cancel", |fight, _, _| change(fight, None, |event| event.cancelled = true));
    api.settable("amount", |fight, value| {
        let amount = value.amount("event.amount")?;
        change(fight, None, |event| event.amount = amount)
    });
    api.settable("target", |fight, value| {
        let unit = value.unit_in(fight, "event.target")?;
        change(fight, Some(EventField::Target), |event| {
            event.redirected |= event.target() != Some(unit);
            match &mut event.detail {
                Detail::Play { target, .. } => *target = Some(unit),
                _ => event.unit = unit,
            }
        })
    });
    api.settable("to", |fight, value| {
        let new = fight.cell(value.place("event.to")?)?;
        change(fight, Some(EventField::To), |event| {
            if let Detail::Step { to, .. } | Detail::Tile { cell: to, .. } = &mut event.detail {
                *to = new;
            }
        })
    });
    api.settable("pile", |fight, value| {
        let new: Pile = value.word("event.pile", "pile")?;
        change(fight, Some(EventField::Pile), |event| {
            if let Detail::Play { pile, .. } = &mut event.detail {
                *pile = new;
            }
        })
    });
    api.settable("repeats", |fight, value| {
        let new = value.amount("event.repeats")?;
        change(fight, Some(EventField::Repeats), |event| {
            if let Detail::Play { repeats, .. } = &mut event.detail {
                *repeats = new;
            }
        })
    });
}
