//! `event`, as a hook between fights is given it.

use super::records::{card_record, room_record};
use crate::diagnostic::{Checked, Diagnostic};
use crate::run::{Journey, RunEvent};
use crate::script::lua::errors::raise;
use crate::script::lua::{Read, Reply, Vm};
use mlua::{AnyUserData, MetaMethod, UserData, UserDataMethods, Value};

struct Told {
    fields: Vec<(&'static str, Value)>,
    event: RunEvent,
}

impl Told {
    fn get(&self, name: &str) -> Checked<Value> {
        let names = || self.fields.iter().map(|(known, _)| *known);
        let field = self.fields.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone());
        field.ok_or_else(|| {
            let mut problem = Diagnostic::unknown("event field", name, names());
            problem.help.get_or_insert(format!("this event has {}", names().collect::<Vec<_>>().join(", ")));
            problem
        })
    }

    fn set(&mut self, name: &str, value: Value) -> Checked<()> {
        self.get(name)?;
        match name {
            "amount" if self.event.open => self.event.amount = Some(value.amount("`event.amount`")?),
            "card" if self.event.open => self.event.card = Some(value.text("`event.card`")?),
            _ => {
                let help = match name {
                    "offer" => "change its fields, such as `event.offer.options`",
                    _ => "a `before_` hook may change `amount` or `card`, and a `price` function returns the new price",
                };
                return Err(Diagnostic::error(format!("event.{name} is read-only")).about(name).with_help(help));
            }
        }
        if let Some((_, field)) = self.fields.iter_mut().find(|(known, _)| *known == name) {
            *field = value;
        }
        Ok(())
    }
}

impl UserData for Told {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_function("cancel", |lua, this: Value| {
            let Some(mut told) = this.as_userdata().and_then(|data| data.borrow_mut::<Told>().ok()) else {
                let problem = Diagnostic::error("`cancel` must be called with a colon");
                return Err(raise(lua, problem.with_help("write event:cancel()")));
            };
            if !told.event.open {
                return Err(raise(
                    lua,
                    Diagnostic::error("only a `before_` hook can cancel its event").about("cancel"),
                ));
            }
            told.event.cancelled = true;
            Ok(())
        });
        methods.add_meta_method(MetaMethod::Index, |lua, this, name: Value| {
            name.with_text("a field's name", |name| this.get(name)).map_err(|problem| raise(lua, problem))
        });
        methods.add_meta_method_mut(MetaMethod::NewIndex, |lua, this, (name, value): (Value, Value)| {
            name.with_text("a field's name", |name| this.set(name, value)).map_err(|problem| raise(lua, problem))
        });
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("an event"));
    }
}

/// An event in the hands of a script.
pub struct Heard(AnyUserData);

impl Heard {
    pub fn new(vm: &Vm, journey: &Journey, event: &RunEvent, offer: Option<Value>) -> Checked<Heard> {
        let mut fields: Vec<(&'static str, Reply)> = vec![("hero", (event.hero + 1).into())];
        let this = event.this.as_ref().map(|(place, card)| card_record(&journey.catalog, event.hero, *place, card));
        fields.extend(this.map(|card| ("this", card)));
        fields.extend(event.amount.map(|amount| ("amount", amount.into())));
        fields.extend(event.card.clone().map(|card| ("card", card.into())));
        fields.extend(event.counter.clone().map(|counter| ("counter", counter.into())));
        fields.extend(event.room.as_ref().map(|room| ("room", room_record(journey, room))));
        fields.extend(offer.map(|offer| ("offer", offer.into())));
        if let Some((tag, option)) = &event.sale {
            fields.extend([("tag", tag.clone().into()), ("option", vm.option_record(option))]);
        }
        let fields =
            fields.into_iter().map(|(name, reply)| Ok((name, vm.value_from(reply)?))).collect::<Checked<_>>()?;
        vm.lua.create_userdata(Told { fields, event: event.clone() }).map(Heard).map_err(|error| vm.explain(&error))
    }

    pub fn value(&self) -> Value {
        Value::UserData(self.0.clone())
    }

    /// The event as the script has left it.
    pub fn event(&self) -> Option<RunEvent> {
        self.0.borrow::<Told>().ok().map(|told| told.event.clone())
    }
}
