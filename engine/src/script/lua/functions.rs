//! The functions that content has handed to the host.

use super::raw::Pushed;
use crate::model::{Quantity, ScriptFn};
use mlua::{Function, Lua, RegistryKey, Table, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Clone)]
pub enum Argument {
    Plain(Value),
    Amount(Quantity),
    /// A table with amounts in it, built afresh for each call.
    Table(Vec<(Value, Argument)>),
}

impl Argument {
    pub fn plain(&self) -> Option<&Value> {
        if let Argument::Plain(value) = self { Some(value) } else { None }
    }

    /// Notes the function that is given each table or function in it, since only that one can change them.
    fn note_receiver(&self, function: &Function, receivers: &Table) -> mlua::Result<()> {
        match self {
            Argument::Plain(value @ (Value::Table(_) | Value::Function(_))) => receivers.raw_set(value, function),
            Argument::Table(fields) => {
                fields.iter().try_for_each(|(_, field)| field.note_receiver(function, receivers))
            }
            _ => Ok(()),
        }
    }
}

/// A value in the form that is quickest to push.
pub struct Ready(Value, Option<RegistryKey>);

impl Ready {
    #[inline]
    pub fn pushed(&self) -> Pushed<'_> {
        Pushed(&self.0, self.1.as_ref())
    }
}

/// A function with the arguments that a card gave it.
pub struct Bound {
    pub function: Function,
    pub arguments: Vec<Argument>,
    pub ready_function: Ready,
    /// Absent if any argument is worked out in play.
    pub ready_arguments: Option<Vec<Ready>>,
}

#[derive(Default)]
pub struct Functions {
    all: RefCell<Vec<Rc<Bound>>>,
    /// How many were bound at load, once that has ended. Those beyond belong to the move in progress.
    lasting: Cell<Option<usize>>,
}

impl Functions {
    pub fn bind(&self, lua: &Lua, function: Function, arguments: Vec<Argument>) -> ScriptFn {
        let ready = |value: &Value| {
            // One that is bound in play is called only once. Without an anchor, a value is only slower to push.
            let is_worth_it = !self.is_sealed() && !value.is_integer() && !value.is_nil();
            Ready(value.clone(), is_worth_it.then(|| lua.create_registry_value(value).ok()).flatten())
        };
        let ready_function = ready(&Value::Function(function.clone()));
        let ready_arguments = arguments.iter().map(|argument| argument.plain().map(ready)).collect();
        let mut all = self.all.borrow_mut();
        all.push(Rc::new(Bound { function, arguments, ready_function, ready_arguments }));
        ScriptFn(all.len() as u32 - 1)
    }

    #[inline]
    pub fn get(&self, function: ScriptFn) -> Rc<Bound> {
        self.all.borrow()[function.0 as usize].clone()
    }

    pub fn count(&self) -> usize {
        self.all.borrow().len()
    }

    /// Whether loading has ended.
    pub fn is_sealed(&self) -> bool {
        self.lasting.get().is_some()
    }

    pub fn is_lasting(&self, function: ScriptFn) -> bool {
        self.lasting.get().is_none_or(|lasting| (function.0 as usize) < lasting)
    }

    /// Forgets those that the last move bound.
    #[inline]
    pub fn drop_passing(&self) {
        if let Some(lasting) = self.lasting.get().filter(|&lasting| self.count() > lasting) {
            self.all.borrow_mut().truncate(lasting);
        }
    }

    /// Ends loading. Adds every function to `roots`, and returns which function is given each table.
    pub(super) fn seal(&self, lua: &Lua, roots: &mut Vec<Value>) -> mlua::Result<Table> {
        self.lasting.set(Some(self.count()));
        let receivers = lua.create_table()?;
        for bound in self.all.borrow().iter() {
            roots.push(Value::Function(bound.function.clone()));
            for argument in &bound.arguments {
                argument.note_receiver(&bound.function, &receivers)?;
            }
        }
        Ok(receivers)
    }
}
