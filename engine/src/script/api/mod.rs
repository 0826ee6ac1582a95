//! What scripts see in play: one bound type a file.

mod board;
mod card;
mod changes;
mod context;
mod event;
mod read;
pub mod run;
mod unit;

pub use context::Context;
pub use event::EventHandle;
pub use read::{Read, cells_of};

use super::current::{with_resolver, with_vm};
use super::errors::raise;
use crate::battle::{Flow, Interrupt, Resolver};
use crate::diagnostic::Diagnostic;
use crate::grid::Cell;
use crate::model::{CardRef, CopyId, UnitId, Who, Yield};
use card::CardHandle;
use mlua::{AnyUserData, IntoLua, Lua, MetaMethod, UserDataFields, UserDataMethods, UserDataRegistry, Value};
use read::Arguments;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Mutex;
use unit::UnitHandle;

/// What a call into the host counts for, in instructions.
const CALL_COST: i64 = 20;

/// One handle for each unit and copy, so that `==` and table keys work.
#[derive(Default)]
pub struct Handles {
    units: RefCell<Vec<Option<AnyUserData>>>,
    copies: RefCell<Vec<Option<AnyUserData>>>,
}

fn cached(
    cache: &RefCell<Vec<Option<AnyUserData>>>,
    index: usize,
    make: impl FnOnce() -> mlua::Result<AnyUserData>,
) -> mlua::Result<Value> {
    if let Some(Some(handle)) = cache.borrow().get(index) {
        return Ok(Value::UserData(handle.clone()));
    }
    let handle = make()?;
    let mut cache = cache.borrow_mut();
    let length = cache.len().max(index + 1);
    cache.resize(length, None);
    cache[index] = Some(handle.clone());
    Ok(Value::UserData(handle))
}

/// What the host hands back to a script.
pub enum Reply {
    Nil,
    Truth(bool),
    Number(i64),
    Text(String),
    Unit(Who),
    Card(CardRef),
    Cell(Cell),
    List(Vec<Reply>),
    Record(Vec<(&'static str, Reply)>),
    Value(Value),
}

impl IntoLua for Reply {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Reply::Nil => Ok(Value::Nil),
            Reply::Truth(truth) => Ok(Value::Boolean(truth)),
            Reply::Number(number) => Ok(Value::Integer(number)),
            Reply::Text(text) => text.into_lua(lua),
            Reply::Unit(who @ Who::Unit(unit)) => {
                let index = usize::from(unit.index) * 2 + unit.side as usize;
                with_vm(|vm| cached(&vm.handles.units, index, || lua.create_userdata(UnitHandle(who))))
            }
            Reply::Unit(who) => UnitHandle(who).into_lua(lua),
            Reply::Card(card @ CardRef::Copy(copy)) => {
                with_vm(|vm| cached(&vm.handles.copies, copy.0.into(), || lua.create_userdata(CardHandle(card))))
            }
            Reply::Card(card) => CardHandle(card).into_lua(lua),
            Reply::Cell(cell) => lua.create_table_from([("x", cell.x), ("y", cell.y)]).map(Value::Table),
            Reply::List(items) => {
                with_vm(|vm| vm.budget.charge(items.len() as i64 * 10)).map_err(|problem| raise(lua, problem))?;
                lua.create_sequence_from(items).map(Value::Table)
            }
            Reply::Record(fields) => lua.create_table_from(fields).map(Value::Table),
            Reply::Value(value) => Ok(value),
        }
    }
}

macro_rules! replies {
    ($($type:ty => |$value:pat_param| $reply:expr),+ $(,)?) => {$(
        impl From<$type> for Reply {
            fn from($value: $type) -> Reply {
                $reply
            }
        }
    )+};
}

replies! {
    () => |()| Reply::Nil,
    bool => |truth| Reply::Truth(truth),
    i32 => |number| Reply::Number(number.into()),
    u32 => |number| Reply::Number(number.into()),
    u16 => |number| Reply::Number(number.into()),
    usize => |number| Reply::Number(number as i64),
    &str => |text| Reply::Text(text.into()),
    String => |text| Reply::Text(text),
    UnitId => |unit| Reply::Unit(Who::Unit(unit)),
    CopyId => |copy| Reply::Card(CardRef::Copy(copy)),
    CardRef => |card| Reply::Card(card),
    Cell => |cell| Reply::Cell(cell),
    Yield => |result| match result {
        Yield::Nothing => Reply::Nil,
        Yield::Number(number) => number.into(),
        Yield::Unit(unit) => unit.into(),
        Yield::Card(copy) => copy.into(),
        Yield::Cell(cell) => cell.into(),
    },
}

impl<T: Into<Reply>> From<Option<T>> for Reply {
    fn from(value: Option<T>) -> Reply {
        value.map_or(Reply::Nil, Into::into)
    }
}

impl<T: Into<Reply>> FromIterator<T> for Reply {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Reply {
        Reply::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<Diagnostic> for Box<Interrupt> {
    #[cold]
    fn from(problem: Diagnostic) -> Self {
        Box::new(Interrupt::Fault(problem))
    }
}

/// Runs a host function on the fight in progress. Whatever stops it unwinds every script.
#[inline]
fn in_fight<T>(lua: &Lua, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> mlua::Result<T> {
    let result = with_resolver(|resolver| {
        with_vm(|vm| vm.budget.charge(CALL_COST))?;
        run(resolver)
    });
    match result {
        Some(Ok(value)) => Ok(value),
        Some(Err(interrupt)) => Err(unwind(lua, interrupt)),
        None => Err(raise(lua, Diagnostic::error("there is no fight here"))),
    }
}

#[cold]
fn unwind(lua: &Lua, mut interrupt: Box<Interrupt>) -> mlua::Error {
    with_vm(|vm| {
        if let Interrupt::Fault(problem) = &mut *interrupt {
            *problem = vm.quote(problem.clone().or_at(&super::errors::caller(lua)));
        }
        vm.interrupt.replace(Some(interrupt));
    });
    mlua::Error::runtime("the move was interrupted")
}

fn is_recording() -> bool {
    with_vm(|vm| vm.recording.borrow().is_some())
}

/// As `in_fight`, for what a fixed action may not do.
#[inline]
fn reading<T>(lua: &Lua, name: &str, run: impl FnOnce(&mut Resolver) -> Flow<T>) -> mlua::Result<T> {
    in_fight(lua, |resolver| if is_recording() { Err(not_fixed(name)) } else { run(resolver) })
}

#[cold]
fn not_fixed(name: &str) -> Box<Interrupt> {
    let problem =
        Diagnostic::error(format!("an action with `fixed = true` cannot use `{name}`, which depends on the fight"));
    problem.about(name).with_help("remove `fixed = true`").into()
}

static BINDINGS: Mutex<BTreeMap<&str, Vec<&str>>> = Mutex::new(BTreeMap::new());

/// The fields and methods of each bound type, by its name in the editor stubs.
pub fn binding_names() -> BTreeMap<&'static str, Vec<&'static str>> {
    let lua = Lua::new();
    let _ = (
        lua.create_userdata(Context),
        lua.create_userdata(EventHandle),
        lua.create_userdata(run::RunHandle::default()),
    );
    let _ = (lua.create_userdata(UnitHandle(Who::Actor)), lua.create_userdata(CardHandle(CardRef::This)));
    BINDINGS.lock().map(|names| names.clone()).unwrap_or_default()
}

/// Declares a bound type, and remembers its names for suggestions.
struct Binder<'a, T> {
    registry: &'a mut UserDataRegistry<T>,
    /// What a script usually calls it, such as `ctx`.
    word: &'static str,
    names: Vec<&'static str>,
}

impl<'a, T: Clone + 'static> Binder<'a, T> {
    fn new(registry: &'a mut UserDataRegistry<T>, word: &'static str) -> Self {
        Binder { registry, word, names: Vec::new() }
    }

    fn field<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&mut Resolver, T) -> Flow<R> + 'static) {
        self.raw_field(name, move |lua, this| reading(lua, name, |resolver| get(resolver, this)).map(Into::into));
    }

    fn raw_field(&mut self, name: &'static str, get: impl Fn(&Lua, T) -> mlua::Result<Reply> + 'static) {
        self.names.push(name);
        self.registry.add_field_method_get(name, move |lua, this| get(lua, this.clone()));
    }

    fn method<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        run: impl Fn(&mut Resolver, T, &mut Arguments) -> Flow<R> + 'static,
    ) {
        self.raw_method(name, move |lua, this, arguments| {
            reading(lua, name, |resolver| run(resolver, this, arguments)).map(Into::<Reply>::into)
        });
    }

    fn raw_method<R: mlua::IntoLuaMulti>(
        &mut self,
        name: &'static str,
        run: impl Fn(&Lua, T, &mut Arguments) -> mlua::Result<R> + 'static,
    ) {
        self.names.push(name);
        let word = self.word;
        self.registry.add_function(name, move |lua, (this, a, b, c, d): (Value, Value, Value, Value, Value)| {
            let Some(this) = this.handle::<T>() else {
                let problem = Diagnostic::error(format!("`{name}` must be called with a colon"));
                return Err(raise(lua, problem.about(name).with_help(format!("write {word}:{name}(...)"))));
            };
            run(lua, this, &mut Arguments::new(word, name, [a, b, c, d]))
        });
    }

    fn finish(self, class: &'static str, describe: impl Fn(&T) -> String + 'static) {
        let (word, names) = (self.word, self.names);
        if let Ok(mut bindings) = BINDINGS.lock() {
            bindings.insert(class, names.clone());
        }
        let key_text = |key: &Value| key.to_string().unwrap_or_default();
        self.registry.add_meta_function(MetaMethod::Index, move |lua, (_, key): (Value, Value)| -> mlua::Result<()> {
            Err(raise(lua, Diagnostic::unknown(&format!("{word} field"), &key_text(&key), &names)))
        });
        self.registry.add_meta_function(MetaMethod::NewIndex, move |lua, (_, key): (Value, Value)| -> mlua::Result<()> {
            let key = key_text(&key);
            let help = "change the fight through ctx, as in ctx:heal(unit, 3); keep numbers of your own in a counter, with ctx:add";
            Err(raise(lua, Diagnostic::error(format!("{word}.{key} is read-only")).about(&key).with_help(help)))
        });
        self.registry.add_meta_method(MetaMethod::ToString, move |_, this, ()| Ok(describe(this)));
    }
}
