//! The global table whose functions the scripts define things with.

use super::values::Written;
use crate::diagnostic::{Checked, Diagnostic};
use crate::script::lua::errors::{caller, raise};
use crate::script::lua::{Read, Vm, with_vm};
use mlua::{Lua, Table, Value};
use std::cell::RefCell;
use std::rc::Rc;

const MOST_DEFINITIONS: usize = 1_000;

/// Reads the table of one definition into `D`, which collects them all.
pub type Definer<D> = fn(&mut D, &Written) -> Checked<()>;

pub struct Library<D: 'static> {
    /// The name of the global table.
    pub name: &'static str,
    /// What messages call the thing that the scripts define.
    pub subject: &'static str,
    pub functions: &'static [(&'static str, Definer<D>)],
}

/// What the files have defined so far.
#[derive(Default)]
pub(super) struct Collection<D> {
    pub definitions: D,
    /// The table of every definition, so that state kept behind one is found.
    pub tables: Vec<Value>,
}

/// It is taken away once the files have loaded.
pub(super) type Open<D> = Rc<RefCell<Option<Collection<D>>>>;

fn define<D>(open: &Open<D>, subject: &str, definer: Definer<D>, table: Written) -> Checked<()> {
    let Some(collection) = &mut *open.borrow_mut() else {
        return Err(Diagnostic::error("things can be defined only while the files load, not in play"));
    };
    if collection.tables.len() >= MOST_DEFINITIONS {
        return Err(Diagnostic::error(format!("{subject} has at most {MOST_DEFINITIONS} definitions")));
    }
    definer(&mut collection.definitions, &table)?;
    collection.tables.push(table.0);
    Ok(())
}

impl<D> Library<D> {
    pub(super) fn install(&self, vm: &Vm, open: &Open<D>) -> mlua::Result<()> {
        let Library { name, subject, functions } = *self;
        let global = vm.lua.create_table()?;
        for &(function_name, definer) in functions {
            let open = open.clone();
            let function = move |lua: &Lua, table: Value| {
                define(&open, subject, definer, Written(table))
                    .map_err(|problem| raise(lua, with_vm(|vm| vm.pinpoint(problem.at(&caller(lua))))))
            };
            global.raw_set(function_name, vm.lua.create_function(function)?)?;
        }
        let unknown = move |lua: &Lua, (global, asked): (Table, String)| -> mlua::Result<()> {
            let known = Value::Table(global).entries("").unwrap_or_default().into_iter().map(|(known, _)| known);
            Err(raise(lua, Diagnostic::unknown(&format!("function of `{name}`"), &asked, known)))
        };
        global.set_metatable(Some(vm.lua.create_table_from([("__index", vm.lua.create_function(unknown)?)])?))?;
        vm.env.raw_set(name, global)
    }
}
