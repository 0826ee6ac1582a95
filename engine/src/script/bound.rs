//! A function that content has handed to the host.

use crate::model::ScriptFn;
use mlua::{Function, RegistryKey, Table, Value};

/// A function with the arguments that a card gave it.
pub struct Bound {
    pub function: Function,
    pub arguments: Vec<Argument>,
    /// The function and each plain argument, in the form that is quickest to push.
    pub ready: Vec<(Value, Option<RegistryKey>)>,
    /// No argument is worked out in play.
    pub is_plain: bool,
}

#[derive(Clone)]
pub enum Argument {
    Plain(Value),
    Amount(ScriptFn),
    /// A table with amounts in it, built afresh for each call.
    Table(Vec<(Value, Argument)>),
}

impl Argument {
    /// Notes the function that is given each table or function in it, since only that one can change them.
    pub fn note_receiver(&self, function: &Function, receivers: &Table) -> mlua::Result<()> {
        match self {
            Argument::Plain(value @ (Value::Table(_) | Value::Function(_))) => receivers.raw_set(value, function),
            Argument::Table(fields) => fields.iter().try_for_each(|(_, own)| own.note_receiver(function, receivers)),
            _ => Ok(()),
        }
    }
}
