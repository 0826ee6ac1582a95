//! Loads the scripts, hands them records, and calls their formulas.

use super::defining::{Collection, Library};
use super::values::{Formula, Given, Written};
use crate::battle::Resolver;
use crate::diagnostic::Checked;
use crate::script::api::members;
use crate::script::lua::errors::mismatch;
use crate::script::lua::{Datum, Handle, Pushed, Read, Record, Vm};
use crate::source::{SourceFile, Sources};
use mlua::Value;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// The fields of a record, by name.
pub type Fields = Vec<(&'static str, Datum)>;

pub struct Host {
    vm: Vm,
}

impl Host {
    /// What errors call the result of a formula.
    pub const RESULT: &str = "what this function returns";

    /// Runs the files in order, and returns what they have defined through the library.
    pub fn load<D: Default>(
        sources: &Arc<Sources>,
        game: &str,
        library: &Library<D>,
        files: &[&SourceFile],
    ) -> Checked<(Host, D)> {
        let vm = Vm::new(sources.clone(), game, members())?;
        let open = Rc::new(RefCell::new(Some(Collection::default())));
        vm.outside(|| library.install(&vm, &open))?;
        for file in files {
            vm.run_file(file)?;
        }
        let Collection { definitions, tables } = open.take().unwrap_or_default();
        vm.seal(tables)?;
        Ok((Host { vm }, definitions))
    }

    /// Finds and undoes any state that the scripts have kept.
    pub fn verify(&self) -> Checked<()> {
        self.vm.verify()
    }

    /// Begins a decision with a record. What was given for earlier decisions is no longer valid.
    pub fn begin(&self, fields: Fields) -> Given {
        self.vm.records.clear();
        self.give(fields)
    }

    /// Begins a decision with a list of records.
    pub fn begin_with_list(&self, records: Vec<Fields>) -> Checked<Given> {
        self.vm.records.clear();
        let items = records.into_iter().map(|fields| self.give(fields).0);
        Ok(Given(Value::Table(self.vm.outside(|| self.vm.lua.create_sequence_from(items))?)))
    }

    pub fn give(&self, fields: Fields) -> Given {
        Given(self.vm.records.handle(&Record::new(fields)).value())
    }

    /// Calls a formula and reads its result. An error of `read` is placed at the formula.
    #[inline]
    pub fn call<T>(
        &self,
        formula: &Formula,
        arguments: &[&Given],
        read: impl FnOnce(&Written) -> Checked<T>,
    ) -> Checked<T> {
        self.call_in(None, formula, arguments, read)
    }

    /// In a fight, the formula also gets a `ctx` through which it can look at it.
    #[inline]
    fn call_in<T>(
        &self,
        fight: Option<&mut Resolver>,
        formula: &Formula,
        arguments: &[&Given],
        read: impl FnOnce(&Written) -> Checked<T>,
    ) -> Checked<T> {
        if !formula.value.is_function() {
            return read(&Written(formula.value.clone()));
        }
        let function = Pushed(&formula.value, formula.anchor.as_ref());
        let context = fight.is_some().then(|| Handle::Context.value());
        let arguments = arguments.iter().map(|given| &given.0).chain(&context).map(|value| Pushed(value, None));
        self.vm.budget.renew();
        self.vm
            .invoke(fight, function, arguments, |result| Ok(read(&Written(result.value()?))?))
            .map_err(|interrupt| interrupt.into_problem())
    }

    /// A formula's result as a number. Nothing and false count as 0, and true as 1.
    pub fn number(&self, formula: &Formula, arguments: &[&Given]) -> Checked<f64> {
        self.number_in(None, formula, arguments)
    }

    pub fn number_in(&self, fight: Option<&mut Resolver>, formula: &Formula, arguments: &[&Given]) -> Checked<f64> {
        self.call_in(fight, formula, arguments, |result| match result.0 {
            Value::Nil => Ok(0.0),
            Value::Boolean(truth) => Ok(u8::from(truth).into()),
            _ => result.finite(Host::RESULT).map(|number| number.clamp(-1e9, 1e9)),
        })
    }

    /// A number that is equal for equal results of a formula, and 0 for nothing or false.
    pub fn key_in(&self, fight: &mut Resolver, formula: &Formula, arguments: &[&Given]) -> Checked<u64> {
        self.call_in(Some(fight), formula, arguments, |Written(value)| match value {
            Value::Nil | Value::Boolean(false) => Ok(0),
            Value::Boolean(true) => Ok(1),
            Value::String(_) => value.with_text(Host::RESULT, |text| Ok(crate::rng::hash_text(text))),
            _ => value
                .finite(Host::RESULT)
                .map(|number| !number.to_bits())
                .map_err(|_| mismatch(Host::RESULT, "a number or text", value)),
        })
    }
}
