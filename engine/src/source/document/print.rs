//! Writes values as RON or JSON that a person can read.

use super::{Format, is_identifier};
use serde::Serialize;
use serde_json::Value;

const WIDTH: usize = 100;
pub const INDENT: &str = "  ";

/// RON if `name` ends in `.ron`, and otherwise JSON.
///
/// # Panics
/// If the type has no JSON form, as with a map whose keys are lists.
pub fn to_text(name: &str, value: &impl Serialize) -> String {
    let value = serde_json::to_value(value).expect("saved types have a JSON form");
    Format::of_name(name).unwrap_or(Format::Json).print(&value, "", false) + "\n"
}

impl Format {
    /// Lines after the first start with `indent`. With `as_map`, RON keeps its keys in quotes.
    pub(super) fn print(self, value: &Value, indent: &str, as_map: bool) -> String {
        let inner = format!("{indent}{INDENT}");
        let (open, close, parts): (_, _, Vec<String>) = match value {
            Value::Array(items) => ('[', ']', items.iter().map(|item| self.print(item, &inner, false)).collect()),
            Value::Object(fields) => {
                let bare =
                    self == Format::Ron && !as_map && !fields.is_empty() && fields.keys().all(|k| is_identifier(k));
                let parts = fields.iter().map(|(key, value)| self.field(key, value, &inner, bare)).collect();
                if bare { ('(', ')', parts) } else { ('{', '}', parts) }
            }
            Value::Null if self == Format::Ron => return "None".to_string(),
            Value::String(text) => return self.quote(text),
            _ => return value.to_string(),
        };
        let width = indent.len() + parts.iter().map(|part| part.len() + 2).sum::<usize>();
        if parts.is_empty() || (width <= WIDTH && !parts.iter().any(|part| part.contains('\n'))) {
            let pad = if open == '{' && !parts.is_empty() { " " } else { "" };
            return format!("{open}{pad}{}{pad}{close}", parts.join(", "));
        }
        let last_comma = if self == Format::Ron { "," } else { "" };
        format!("{open}\n{inner}{}{last_comma}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
    }

    pub(super) fn field(self, key: &str, value: &Value, indent: &str, bare: bool) -> String {
        let key = if bare && is_identifier(key) { key.to_string() } else { self.quote(key) };
        format!("{key}: {}", self.print(value, indent, false))
    }

    fn quote(self, text: &str) -> String {
        match self {
            Format::Json => Value::from(text).to_string(),
            // RON's escapes are Rust's.
            Format::Ron => format!("{text:?}"),
        }
    }
}
