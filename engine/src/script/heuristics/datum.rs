//! Measurements, as heuristics see them.

use crate::diagnostic::Diagnostic;
use crate::script::errors::raise;
use mlua::{IntoLua, Lua, MetaMethod, UserData, UserDataMethods, Value};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Datum {
    Nil,
    Truth(bool),
    Number(f64),
    Text(Arc<str>),
    List(Rc<[Datum]>),
    /// A plain table, in which a missing key is nil.
    Map(Rc<[(Arc<str>, Datum)]>),
    Record(Record),
}

/// Read-only, and a field is converted only when a script asks for it.
#[derive(Clone, Debug)]
pub struct Record(Rc<Vec<(&'static str, Datum)>>);

impl Datum {
    pub fn record(fields: Vec<(&'static str, Datum)>) -> Datum {
        Datum::Record(Record(Rc::new(fields)))
    }
}

impl UserData for Record {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, this, key: mlua::LuaString| {
            let name = key.as_bytes();
            match this.0.iter().find(|(own, _)| own.as_bytes() == &*name) {
                Some((_, value)) => Ok(value.clone()),
                None => {
                    let known = this.0.iter().map(|(own, _)| own);
                    Err(raise(lua, Diagnostic::unknown("field", &key.to_string_lossy(), known)))
                }
            }
        });
        methods.add_meta_function(MetaMethod::NewIndex, |lua, ()| -> mlua::Result<()> {
            Err(raise(lua, Diagnostic::error("what the search has measured is read-only")))
        });
    }
}

impl IntoLua for Datum {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Datum::Nil => Ok(Value::Nil),
            Datum::Truth(truth) => Ok(Value::Boolean(truth)),
            Datum::Number(number) if number.fract() == 0.0 => Ok(Value::Integer(number as i64)),
            Datum::Number(number) => Ok(Value::Number(number)),
            Datum::Text(text) => (&*text).into_lua(lua),
            Datum::List(items) => lua.create_sequence_from(items.iter().cloned()).map(Value::Table),
            Datum::Map(entries) => {
                lua.create_table_from(entries.iter().map(|(key, value)| (&**key, value.clone()))).map(Value::Table)
            }
            Datum::Record(record) => record.into_lua(lua),
        }
    }
}

macro_rules! data {
    ($($type:ty => |$value:ident| $datum:expr),+ $(,)?) => {$(
        impl From<$type> for Datum {
            fn from($value: $type) -> Datum {
                $datum
            }
        }
    )+};
}

data! {
    bool => |truth| Datum::Truth(truth),
    f64 => |number| Datum::Number(number),
    i32 => |number| Datum::Number(number.into()),
    usize => |number| Datum::Number(number as f64),
    &str => |text| Datum::Text(text.into()),
    Arc<str> => |text| Datum::Text(text),
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Datum {
        value.map_or(Datum::Nil, Into::into)
    }
}

impl<T: Into<Datum>> FromIterator<T> for Datum {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Datum {
        Datum::List(items.into_iter().map(Into::into).collect())
    }
}
