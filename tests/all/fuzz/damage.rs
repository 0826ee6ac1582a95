//! Slips in a text or a JSON value. Most results still parse, so they reach the rules.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

pub const NUMBERS: &str = "0 0 1 1 2 3 7 -1 20 99 127 128 255 256 1000 9999 32767 -32768 65535 65536 999999 \
    2147483647 -2147483648 4294967295 9223372036854775807 18446744073709551615 0.5 1e30";

#[derive(Clone, Copy, Debug)]
pub struct Slip {
    sort: u8,
    place: Index,
    other: Index,
}

pub fn slips(most: usize) -> impl Strategy<Value = Vec<Slip>> {
    let slip = (0..10u8, any::<Index>(), any::<Index>()).prop_map(|(sort, place, other)| Slip { sort, place, other });
    prop::collection::vec(slip, 1..=most)
}

fn pick<T: Clone>(index: Index, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| index.get(items).clone())
}

impl Slip {
    fn number(self) -> &'static str {
        pick(self.other, &NUMBERS.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    pub fn in_text(self, text: &str) -> Option<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|own| !own.is_empty());
        let (numbers, words): (Vec<_>, Vec<_>) = words.partition(|word| word.as_bytes()[0].is_ascii_digit());
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let letters: Vec<_> = text.split_inclusive(|_| true).collect();
        let (old, new) = match self.sort {
            0..=3 if !numbers.is_empty() => (pick(self.place, &numbers)?, self.number().to_string()),
            0..=5 => (pick(self.place, &words)?, pick(self.other, &words)?.into()),
            6 | 7 => (pick(self.place, &lines)?, String::new()),
            8 => (pick(self.place, &lines)?, pick(self.other, &lines)?.into()),
            _ => (pick(self.place, &letters)?, self.other.get(&["", "\"", "{", ")", "é", "\\", "-", "\n"]).to_string()),
        };
        let start = old.as_ptr().addr() - text.as_ptr().addr();
        Some([&text[..start], &new, &text[start + old.len()..]].concat())
    }

    /// `spares` are fields that the value may lack, to be put in any of its objects.
    pub fn in_json(self, top: &mut Value, spares: &Value) -> Option<()> {
        let (mut all, mut fields) = (Vec::new(), Vec::new());
        parts(top, String::new(), &mut all);
        parts(spares, String::new(), &mut fields);
        let such = |is: fn(&Value) -> bool| all.iter().filter(|(_, own)| is(own)).cloned().collect::<Vec<_>>();
        let ((path, old), new) = match self.sort {
            0..=2 => (pick(self.place, &such(Value::is_number))?, serde_json::from_str(self.number()).ok()?),
            3 => (pick(self.place, &such(Value::is_string))?, pick(self.other, &such(Value::is_string))?.1),
            4 => (pick(self.place, &all)?, self.other.get(&[json!(null), json!([]), json!(""), json!(true)]).clone()),
            5 | 6 => (pick(self.place, &such(|own| own.is_array() || own.is_object()))?, Value::Null),
            _ => return self.add_field(top, &fields),
        };
        *top.pointer_mut(&path)? = match (self.sort, old) {
            (5, Value::Array(items)) => items.iter().cloned().chain(pick(self.other, &items)).collect(),
            (6, Value::Array(items)) => items[..self.other.index(items.len() + 1)].into(),
            (5 | 6, Value::Object(mut fields)) => {
                fields.shift_remove(&pick(self.other, &fields.keys().cloned().collect::<Vec<_>>())?);
                fields.into()
            }
            _ => new,
        };
        Some(())
    }

    /// Copies a field to the same path, where there is an object to hold it.
    fn add_field(self, top: &mut Value, fields: &[(String, Value)]) -> Option<()> {
        let (path, value) = pick(self.place, fields)?;
        let (parent, name) = path.rsplit_once('/')?;
        top.pointer_mut(parent)?.as_object_mut()?.insert(name.into(), value);
        Some(())
    }
}

fn parts(value: &Value, path: String, all: &mut Vec<(String, Value)>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(place, item)| (place.to_string(), item));
    let fields = value.as_object().into_iter().flatten().map(|(name, field)| (name.clone(), field));
    for (step, inner) in items.chain(fields) {
        parts(inner, format!("{path}/{step}"), all);
    }
    all.push((path, value.clone()));
}

pub fn damaged_text(text: &str, slips: &[Slip]) -> String {
    slips.iter().fold(text.into(), |text, slip| slip.in_text(&text).unwrap_or(text))
}

pub fn damaged_json(mut value: Value, spares: &Value, slips: &[Slip]) -> String {
    for slip in slips.iter() {
        slip.in_json(&mut value, spares);
    }
    value.to_string()
}
