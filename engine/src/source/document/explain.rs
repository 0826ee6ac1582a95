//! Rewords serde's messages for someone who has never seen Rust.

use crate::diagnostic::Diagnostic;
use serde_json::Value;

/// `field` is the nearest key above the fault, and `found` is the value there.
pub fn explain(message: &str, field: Option<&str>, found: Option<&Value>) -> Diagnostic {
    if let Some(rest) = message.strip_prefix("unknown field `") {
        return unknown("field", rest);
    }
    if let Some(rest) = message.strip_prefix("unknown variant `") {
        return unknown(field.filter(|field| !rest.starts_with(&format!("{field}`"))).unwrap_or("word"), rest);
    }
    if let Some(rest) = message.strip_prefix("missing field `") {
        return Diagnostic::error(format!("the field \"{}\" is missing", rest.trim_end_matches('`')));
    }
    let subject = field.map(|field| format!(" for \"{field}\"")).unwrap_or_default();
    let found_words = found.map_or("something else".to_string(), describe);
    let problem = match message.rsplit_once(", expected ") {
        Some((cause, expected)) if cause.starts_with("invalid ") => {
            let expected = expectation(expected, found.is_some_and(|value| value.is_i64() || value.is_u64()));
            Diagnostic::error(format!("expected {expected}{subject}, found {found_words}"))
        }
        _ if message.starts_with("data did not match any variant") => {
            Diagnostic::error(format!("{found_words} is not a form that can be used{subject}"))
        }
        _ => Diagnostic::error(message),
    };
    match found {
        Some(Value::String(text)) => problem.about(text),
        Some(value @ (Value::Number(_) | Value::Bool(_))) => problem.about(&value.to_string()),
        _ => problem,
    }
}

/// `rest` reads ``word`, expected one of `a`, `b` ``.
fn unknown(sort: &str, rest: &str) -> Diagnostic {
    let (word, known) = rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once('`')).unwrap_or((rest, ""));
    Diagnostic::unknown(sort, word, known.split('`').skip(1).step_by(2))
}

fn expectation(expected: &str, found_whole_number: bool) -> String {
    let range = |low: i128, high: i128| match found_whole_number {
        true => format!("a whole number from {low} to {high}"),
        false => "a whole number".to_string(),
    };
    let count = expected.split(' ').find_map(|word| word.parse::<usize>().ok());
    match (expected, count) {
        ("u8", _) => range(0, u8::MAX.into()),
        ("u16", _) => range(0, u16::MAX.into()),
        ("u32", _) => range(0, u32::MAX.into()),
        ("u64" | "usize", _) => range(0, u64::MAX.into()),
        ("i8", _) => range(i8::MIN.into(), i8::MAX.into()),
        ("i16", _) => range(i16::MIN.into(), i16::MAX.into()),
        ("i32", _) => range(i32::MIN.into(), i32::MAX.into()),
        ("i64" | "isize", _) => range(i64::MIN.into(), i64::MAX.into()),
        ("f32" | "f64", _) => "a number".into(),
        ("a boolean", _) => "true or false".into(),
        ("a string" | "path string", _) => "text in quotes".into(),
        ("a sequence", _) => "a list".into(),
        ("a map", _) => "a set of fields".into(),
        ("string or map" | "variant identifier" | "map with a single key", _) => "a name".into(),
        ("fewer elements in array", _) => "a shorter list".into(),
        _ if expected.starts_with("struct ") => "a set of fields".into(),
        _ if expected.starts_with("enum ") => "a name".into(),
        (_, Some(count)) if expected.contains("tuple") || expected.contains("array") => format!("a list of {count}"),
        _ if expected.starts_with("tuple ") => "a list".into(),
        _ => expected.into(),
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
