//! How a value fails to be what its field takes, in words for someone who has never seen Rust.

use crate::diagnostic::Diagnostic;
use serde::de::{self, Unexpected};
use serde_json::Value;
use std::fmt::Display;

#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("unknown field \"{0}\"")]
    UnknownField(String, &'static [&'static str]),
    #[error("unknown word \"{0}\"")]
    UnknownWord(String, &'static [&'static str]),
    #[error("the field \"{0}\" is missing")]
    MissingField(&'static str),
    /// What the field takes, such as "a list".
    #[error("expected {0}")]
    Expected(String),
    /// A type's own message.
    #[error("{0}")]
    Other(String),
}

impl Mismatch {
    /// `field` is the nearest key above the fault, and `found` is the value there.
    pub fn explain(&self, field: Option<&str>, found: Option<&Value>) -> Diagnostic {
        let problem = match self {
            Mismatch::UnknownField(word, known) => return Diagnostic::unknown("field", word, *known),
            Mismatch::UnknownWord(word, known) => {
                return Diagnostic::unknown(field.filter(|field| field != word).unwrap_or("word"), word, *known);
            }
            Mismatch::MissingField(_) => return Diagnostic::error(self.to_string()),
            Mismatch::Expected(_) => {
                let subject = field.map(|field| format!(" for \"{field}\"")).unwrap_or_default();
                let found = found.map_or("something else".to_string(), describe);
                Diagnostic::error(format!("{self}{subject}, found {found}"))
            }
            Mismatch::Other(message) => Diagnostic::error(message),
        };
        match found {
            Some(Value::String(text)) => problem.about(text),
            Some(value @ (Value::Number(_) | Value::Bool(_))) => problem.about(&value.to_string()),
            _ => problem,
        }
    }
}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Mismatch {
        Mismatch::Other(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn de::Expected) -> Mismatch {
        Mismatch::Expected(expected.to_string())
    }

    fn invalid_value(_: Unexpected, expected: &dyn de::Expected) -> Mismatch {
        Mismatch::Expected(expected.to_string())
    }

    fn invalid_length(_: usize, expected: &dyn de::Expected) -> Mismatch {
        Mismatch::Expected(expected.to_string())
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Mismatch {
        Mismatch::UnknownWord(word.to_string(), known)
    }

    fn unknown_field(word: &str, known: &'static [&'static str]) -> Mismatch {
        Mismatch::UnknownField(word.to_string(), known)
    }

    fn missing_field(field: &'static str) -> Mismatch {
        Mismatch::MissingField(field)
    }
}

fn describe(value: &Value) -> String {
    match value {
        Value::Null => "nothing".into(),
        Value::String(text) => format!("the text \"{text:.40}\""),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(_) => "a set of fields".into(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
