//! The functions that content has handed to the host.

use super::raw::Pushed;
use super::trails::Fork;
use crate::model::{Quantity, ScriptFn};
use mlua::{Function, Lua, RegistryKey, Table, Value};
use std::cell::{Cell, OnceCell, RefCell};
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

    /// Adds the tables and functions in it that last from one call to the next.
    fn add_objects(&self, objects: &mut Vec<Value>) {
        match self {
            Argument::Plain(value @ (Value::Table(_) | Value::Function(_))) => objects.push(value.clone()),
            Argument::Table(fields) => fields.iter().for_each(|(_, field)| field.add_objects(objects)),
            _ => {}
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
    pub(super) learning: Learning,
}

impl Bound {
    fn objects(&self) -> Vec<Value> {
        let mut objects = Vec::new();
        self.arguments.iter().for_each(|argument| argument.add_objects(&mut objects));
        objects
    }

    /// The values through which it could change a variable.
    pub(super) fn reaches(&self) -> Vec<Value> {
        self.objects().into_iter().chain([Value::Function(self.function.clone())]).collect()
    }
}

/// The trails of a function, and how well they have served.
#[derive(Default)]
pub(super) struct Learning {
    pub trails: RefCell<Rc<Fork>>,
    /// The calls that needed no Lua, and those that did.
    pub followed: Cell<u64>,
    pub missed: Cell<u64>,
    pub watcher: OnceCell<Option<Function>>,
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
        all.push(Rc::new(Bound {
            function,
            arguments,
            ready_function,
            ready_arguments,
            learning: Learning::default(),
        }));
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

    pub(super) fn forget_trails(&self) {
        for bound in self.all.borrow().iter() {
            bound.learning.trails.take();
        }
    }

    /// Ends loading. Adds every function to `roots`, and returns which function is given each table.
    pub(super) fn seal(&self, lua: &Lua, roots: &mut Vec<Value>) -> mlua::Result<Table> {
        self.lasting.set(Some(self.count()));
        let receivers = lua.create_table()?;
        for bound in self.all.borrow().iter() {
            roots.push(Value::Function(bound.function.clone()));
            for object in bound.objects() {
                receivers.raw_set(object, &bound.function)?;
            }
        }
        Ok(receivers)
    }
}
