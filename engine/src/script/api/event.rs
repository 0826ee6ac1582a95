//! The event that a hook hears. The handle holds nothing: it reads the resolver's trigger.

use super::binder::{Binder, EventHandle, Shared};
use crate::battle::{Detail, Trigger};
use crate::model::*;
use crate::script::lua::{Read, Reply};

impl Binder<'_, EventHandle> {
    fn part<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, Trigger) -> R + Shared) {
        self.field(name, move |fight, _| Ok(get(fight.catalog, fight.event()?)));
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
    api.part(
        "pile",
        |catalog, event| detail!(event, Detail::Play { pile, .. } => Reply::from(catalog.pile_word(pile))),
    );
    api.part("repeats", |_, event| detail!(event, Detail::Play { repeats, .. } => repeats));
    api.part("repeated", |_, event| detail!(event, Detail::Play { repeated, .. } => repeated));
    api.effect("cancel", |_, _| Ok(Effect::Cancel));
    api.settable("amount", |fight, value| {
        let amount = value.amount("event.amount")?;
        fight.change_event(None, |event| event.amount = amount)
    });
    api.settable("target", |fight, value| {
        let unit = value.unit_in(fight, "event.target")?;
        fight.change_event(Some(EventField::Target), |event| {
            event.redirected |= event.target() != Some(unit);
            match &mut event.detail {
                Detail::Play { target, .. } => *target = Some(unit),
                _ => event.unit = unit,
            }
        })
    });
    api.settable("to", |fight, value| {
        let new = fight.cell(value.place("event.to")?)?;
        fight.change_event(Some(EventField::To), |event| {
            if let Detail::Step { to, .. } | Detail::Tile { cell: to, .. } = &mut event.detail {
                *to = new;
            }
        })
    });
    api.settable("pile", |fight, value| {
        let new = value.pile("event.pile", fight.catalog)?;
        fight.change_event(Some(EventField::Pile), |event| {
            if let Detail::Play { pile, .. } = &mut event.detail {
                *pile = new;
            }
        })
    });
    api.settable("repeats", |fight, value| {
        let new = value.amount("event.repeats")?;
        fight.change_event(Some(EventField::Repeats), |event| {
            if let Detail::Play { repeats, .. } = &mut event.detail {
                *repeats = new;
            }
        })
    });
}
