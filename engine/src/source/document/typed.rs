//! Hands a value to serde. Unlike `serde_json`'s own way, it fails with a `Mismatch` that has a kind.

use super::mismatch::Mismatch;
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde_json::{Map, Value};

#[derive(Clone, Copy)]
pub struct Typed<'a>(pub &'a Value);

fn entries(fields: &Map<String, Value>) -> MapDeserializer<'_, impl Iterator<Item = (&str, Typed<'_>)>, Mismatch> {
    MapDeserializer::new(fields.iter().map(|(key, value)| (key.as_str(), Typed(value))))
}

impl<'de> Typed<'de> {
    fn visit_if<V: Visitor<'de>>(self, fits: bool, expected: &str, visitor: V) -> Result<V::Value, Mismatch> {
        if fits { self.deserialize_any(visitor) } else { Err(Mismatch::Expected(expected.into())) }
    }

    fn visit_whole<V: Visitor<'de>>(self, least: i128, most: i128, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.as_number().and_then(|number| number.as_i128()) {
            Some(whole) if (least..=most).contains(&whole) => self.deserialize_any(visitor),
            Some(_) => Err(Mismatch::Expected(format!("a whole number from {least} to {most}"))),
            None => Err(Mismatch::Expected("a whole number".into())),
        }
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            self.visit_whole(<$type>::MIN.into(), <$type>::MAX.into(), visitor)
        }
    )+};
}

macro_rules! plain_forms {
    ($($method:ident: $fits:ident or $expected:literal,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            self.visit_if(self.0.$fits(), $expected, visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Typed<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Typed)).deserialize_any(visitor),
            Value::Object(fields) => entries(fields).deserialize_any(visitor),
        }
    }

    whole_numbers!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64);
    whole_numbers!(deserialize_i8: i8, deserialize_i16: i16, deserialize_i32: i32, deserialize_i64: i64);
    plain_forms! {
        deserialize_bool: is_boolean or "true or false",
        deserialize_f32: is_number or "a number",
        deserialize_f64: is_number or "a number",
        deserialize_str: is_string or "text in quotes",
        deserialize_string: is_string or "text in quotes",
        deserialize_seq: is_array or "a list",
        deserialize_map: is_object or "a set of fields",
    }
    serde::forward_to_deserialize_any!(char bytes byte_buf unit unit_struct identifier ignored_any);

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Mismatch> {
        let fits = self.0.as_array().is_some_and(|items| items.len() == length);
        if fits { self.deserialize_any(visitor) } else { Err(Mismatch::Expected(format!("a list of {length}"))) }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_tuple(length, visitor)
    }

    /// A list gives the fields in their order.
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, known: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        let is_short_list = self.0.as_array().is_some_and(|items| items.len() <= known.len());
        self.visit_if(self.0.is_object() || is_short_list, "a set of fields", visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::String(word) => visitor.visit_enum(word.as_str().into_deserializer()),
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            _ => Err(Mismatch::Expected("a name".into())),
        }
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Typed<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
