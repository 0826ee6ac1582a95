//! Read-only records that the host hands to scripts, such as the measurements that heuristics are given.

use super::handle::Handle;
use super::raw::Slot;
use super::reply::Reply;
use crate::battle::Flow;
use crate::diagnostic::Diagnostic;
use std::cell::RefCell;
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
        Datum::Record(Record::new(fields))
    }
}

impl Record {
    pub fn new(fields: Vec<(&'static str, Datum)>) -> Record {
        Record(Rc::new(fields))
    }
}

/// The records that scripts have been handed in the decision at hand.
#[derive(Default)]
pub struct Records(RefCell<Vec<Record>>);

/// A script that asks for nested records again and again is over its budget before it gets this far.
const MOST_RECORDS: usize = 2_000_000;

impl Records {
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn handle(&self, record: &Record) -> Handle {
        let mut records = self.0.borrow_mut();
        if records.len() < MOST_RECORDS {
            records.push(record.clone());
            return Handle::Record(records.len() as u32 - 1);
        }
        Handle::Record(MOST_RECORDS as u32)
    }

    fn reply(&self, datum: &Datum) -> Reply {
        match datum {
            Datum::Nil => Reply::Nil,
            &Datum::Truth(truth) => truth.into(),
            &Datum::Number(number) if number as i64 as f64 == number => Reply::Number(number as i64),
            &Datum::Number(number) => Reply::Fraction(number),
            Datum::Text(text) => (&**text).into(),
            Datum::List(items) => items.iter().map(|item| self.reply(item)).collect(),
            Datum::Map(entries) => {
                Reply::Table(entries.iter().map(|(key, value)| (key.to_string().into(), self.reply(value))).collect())
            }
            Datum::Record(record) => Reply::Handle(self.handle(record)),
        }
    }

    pub fn field(&self, record: u32, key: Slot) -> Flow<Reply> {
        let Some(Record(fields)) = self.0.borrow().get(record as usize).cloned() else {
            return Err(
                Diagnostic::error("this record is no longer at hand: too many were asked for, or it was kept").into()
            );
        };
        let named = |name: &[u8]| fields.iter().find(|(field, _)| field.as_bytes() == name);
        if let Some((_, value)) = key.with_bytes(named) {
            return Ok(self.reply(value));
        }
        let known = fields.iter().map(|(field, _)| field);
        Err(Diagnostic::unknown("field", &key.value()?.to_string().unwrap_or_default(), known).into())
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
