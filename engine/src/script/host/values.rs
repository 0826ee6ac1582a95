//! Lua values, wrapped so that other modules can hold and read them.

use crate::diagnostic::{Checked, Origin};
use crate::model::Worded;
use crate::script::lua::errors::{caller, mismatch};
use crate::script::lua::{Read, with_vm};
use mlua::{RegistryKey, Value};
use std::ops::RangeInclusive;

/// A number, or a function that works it out.
#[derive(Debug)]
pub struct Formula {
    pub(super) value: Value,
    /// A value in Lua's registry is quicker to push for a call.
    pub(super) anchor: Option<RegistryKey>,
}

impl Formula {
    pub const ZERO: Formula = Formula::constant(0.0);

    pub const fn constant(number: f64) -> Formula {
        Formula { value: Value::Number(number), anchor: None }
    }
}

/// A value that has been handed to Lua, and can be passed to many formulas.
pub struct Given(pub(super) Value);

/// A value that a script has written. In each way to read it, `what` names the value for an error.
pub struct Written(pub(super) Value);

impl Written {
    pub fn is_nil(&self) -> bool {
        self.0.is_nil()
    }

    /// Reads the value, unless it is nil.
    pub fn optional<T>(&self, read: impl FnOnce(&Written) -> Checked<T>) -> Checked<Option<T>> {
        if self.is_nil() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn finite(&self, what: &str) -> Checked<f64> {
        self.0.finite(what)
    }

    pub fn amount(&self, what: &str) -> Checked<i32> {
        self.0.amount(what)
    }

    pub fn whole(&self, what: &str, range: RangeInclusive<i32>) -> Checked<i32> {
        self.0.whole(what, range)
    }

    pub fn text(&self, what: &str) -> Checked<String> {
        self.0.text(what)
    }

    pub fn word<T: Worded>(&self, what: &str, sort: &str) -> Checked<T> {
        self.0.word(what, sort)
    }

    /// Reads each item of a list.
    pub fn list<T>(&self, what: &str, read: impl Fn(&Written) -> Checked<T>) -> Checked<Vec<T>> {
        self.0.list(what)?.into_iter().map(|item| read(&Written(item))).collect()
    }

    /// The fields of a table, in order of name.
    pub fn entries(&self, what: &str) -> Checked<Vec<(String, Written)>> {
        Ok(self.0.entries(what)?.into_iter().map(|(name, value)| (name, Written(value))).collect())
    }

    /// The values of an optional table, in the order of `names`. Any other field is an error.
    pub fn options<const N: usize>(&self, what: &str, names: [&str; N]) -> Checked<[Written; N]> {
        Ok(self.0.options(what, names)?.map(Written))
    }

    /// Keeps the number or function in a field of a definition.
    pub fn formula(&self, field: &str) -> Checked<Formula> {
        if self.0.is_function() || self.finite(field).is_ok() {
            return Ok(self.anchored());
        }
        Err(mismatch(&format!("`{field}`"), "a number or a function", &self.0).about(field))
    }

    /// Keeps the function in a field of a definition.
    pub fn function(&self, field: &str) -> Checked<Formula> {
        self.0.function(format!("`{field}`")).map_err(|problem| problem.about(field))?;
        Ok(self.anchored())
    }

    /// Where the script stands that is handing this value over.
    pub fn origin(&self) -> Origin {
        with_vm(|vm| caller(&vm.lua))
    }

    fn anchored(&self) -> Formula {
        Formula { value: self.0.clone(), anchor: with_vm(|vm| vm.lua.create_registry_value(&self.0).ok()) }
    }
}
