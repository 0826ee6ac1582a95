//! `event`, as a hook between fights is given it.

use super::records::{card_record, room_record};
use crate::diagnostic::{Checked, Diagnostic};
use crate::run::{Journey, RunEvent};
use crate::script::lua::errors::raise;
use crate::script::lua::{Read, Reply, Vm};
use mlua::{AnyUserData, MetaMethod, Table, UserData, UserDataMethods, Value};

/// The values of its fields are in the userdata's own table. A function in one may hold the event, and Lua can
/// collect that circle only if Rust has no part in it.
struct Told {
    names: Vec<&'static str>,
    event: RunEvent,
}

impl Told {
    fn check_name(&self, name: &str) -> Checked<()> {
        if self.names.contains(&name) {
            return Ok(());
        }
        let mut problem = Diagnostic::unknown("event field", name, self.names.iter().copied());
        problem.help.get_or_insert(format!("this event has {}", self.names.join(", ")));
        Err(problem)
    }

    fn set(&mut self, name: &str, value: &Value) -> Checked<()> {
        self.check_name(name)?;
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
        methods.add_meta_function(MetaMethod::Index, |lua, (this, name): (AnyUserData, Value)| {
            let told = this.borrow::<Told>()?;
            name.with_text("a field's name", |name| told.check_name(name)).map_err(|problem| raise(lua, problem))?;
            this.user_value::<Table>()?.raw_get::<Value>(name)
        });
        methods.add_meta_function(MetaMethod::NewIndex, |lua, (this, name, value): (AnyUserData, Value, Value)| {
            let mut told = this.borrow_mut::<Told>()?;
            name.with_text("a field's name", |name| told.set(name, &value)).map_err(|problem| raise(lua, problem))?;
            this.user_value::<Table>()?.raw_set(name, value)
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
        let told = Told { names: fields.iter().map(|(name, _)| *name).collect(), event: event.clone() };
        let values = vm.value_from(Reply::record(fields))?;
        let heard = vm.lua.create_userdata(told).and_then(|data| data.set_user_value(values).map(|()| Heard(data)));
        heard.map_err(|error| vm.explain(&error))
    }

    pub fn value(&self) -> Value {
        Value::UserData(self.0.clone())
    }

    /// The event as the script has left it.
    pub fn event(&self) -> Option<RunEvent> {
        self.0.borrow::<Told>().ok().map(|told| told.event.clone())
    }
}
