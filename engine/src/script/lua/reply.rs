//! What the host hands back to a script.

use super::handle::Handle;
use crate::grid::Cell;
use crate::model::{CardRef, CopyId, UnitId, Who, Yield};
use crate::rng::combine;
use mlua::{IntoLua, Lua, Value};
use smallvec::SmallVec;

pub enum Reply {
    Nil,
    Truth(bool),
    Number(i64),
    Fraction(f64),
    Text(SmallVec<[u8; 24]>),
    Handle(Handle),
    Cell(Cell),
    /// Two results.
    Pair([i16; 2]),
    List(Vec<Reply>),
    Table(Vec<(std::borrow::Cow<'static, str>, Reply)>),
    Value(Value),
}

impl Reply {
    pub fn record(fields: Vec<(&'static str, Reply)>) -> Reply {
        Reply::Table(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// A number that differs between two replies to one call, unless a script could not tell them apart.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let tagged = |tag: u64, bits: u64| (tag << 56).wrapping_add(bits);
        let pair = |[one, other]: [i16; 2]| u64::from(one as u16) << 16 | u64::from(other as u16);
        match self {
            Reply::Nil => tagged(1, 0),
            Reply::Truth(truth) => tagged(2, (*truth).into()),
            Reply::Number(number) => tagged(3, *number as u64),
            Reply::Handle(handle) => tagged(4, handle.pointer().addr() as u64),
            Reply::Cell(cell) => tagged(5, pair([cell.x, cell.y])),
            Reply::Pair(both) => tagged(6, pair(*both)),
            _ => self.hash(),
        }
    }

    fn hash(&self) -> u64 {
        let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        match self {
            Reply::Fraction(number) => combine(1, number.to_bits()),
            Reply::Text(text) => text.chunks(8).map(word).fold(2 + 8 * text.len() as u64, combine),
            Reply::List(items) => items.iter().map(Reply::key).fold(3, combine),
            Reply::Table(fields) => fields.iter().map(|(_, value)| value.key()).fold(4, combine),
            _ => unreachable!("a call that hands a script's own value back leaves the trail"),
        }
    }
}

/// The slow way, for a reply that is not handed over on the stack.
impl IntoLua for Reply {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Reply::Nil => Ok(Value::Nil),
            Reply::Truth(truth) => truth.into_lua(lua),
            Reply::Number(number) => number.into_lua(lua),
            Reply::Fraction(number) => number.into_lua(lua),
            Reply::Text(bytes) => lua.create_string(&bytes[..]).map(Value::String),
            Reply::Handle(handle) => Ok(handle.value()),
            Reply::Cell(cell) => lua.create_table_from([("x", cell.x), ("y", cell.y)]).map(Value::Table),
            Reply::Pair(pair) => pair.into_lua(lua),
            Reply::List(items) => items.into_lua(lua),
            Reply::Table(fields) => {
                let table = lua.create_table_with_capacity(0, fields.len())?;
                for (name, value) in fields.into_iter().filter(|(_, value)| !matches!(value, Reply::Nil)) {
                    table.raw_set(&*name, value)?;
                }
                Ok(Value::Table(table))
            }
            Reply::Value(value) => Ok(value),
        }
    }
}

macro_rules! replies {
    ($($type:ty => |$value:pat_param| $reply:expr),+ $(,)?) => {$(
        impl From<$type> for Reply {
            #[inline]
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
    &str => |text| Reply::Text(SmallVec::from_slice(text.as_bytes())),
    String => |text| Reply::Text(text.into_bytes().into()),
    Who => |who| Reply::Handle(Handle::Unit(who)),
    UnitId => |unit| Who::Unit(unit).into(),
    CardRef => |card| Reply::Handle(Handle::Card(card)),
    CopyId => |copy| CardRef::Copy(copy).into(),
    Value => |value| Reply::Value(value),
    Cell => |cell| Reply::Cell(cell),
    (i16, i16) => |(one, other)| Reply::Pair([one, other]),
    Yield => |result| match result {
        Yield::Nothing => Reply::Nil,
        Yield::Number(number) => number.into(),
        Yield::Unit(unit) => unit.into(),
        Yield::Card(copy) => copy.into(),
        Yield::Cell(cell) => cell.into(),
    },
}

impl<T: Into<Reply>> From<Option<T>> for Reply {
    #[inline]
    fn from(value: Option<T>) -> Reply {
        value.map_or(Reply::Nil, Into::into)
    }
}

impl<T: Into<Reply>> FromIterator<T> for Reply {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Reply {
        Reply::List(items.into_iter().map(Into::into).collect())
    }
}
