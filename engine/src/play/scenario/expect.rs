//! How `expect` is compared with a state.

use super::*;
use crate::model::*;
use serde_json::Map;

const PILES: [&str; 5] = ["hand", "draw", "discard", "exhaust", "deck"];

/// Lists whose order does not count are sorted, and statuses at 0 are dropped.
pub(super) fn normalised(field: &str, value: &Value) -> Value {
    let is_bag = PILES.contains(&field) || ["potions", "relics", "tiles", "card_counters"].contains(&field);
    match value {
        Value::Array(options) if field == "options" => {
            options.iter().map(|option| option.get("id").unwrap_or(option).clone()).collect()
        }
        Value::Array(items) if is_bag => {
            let id = |item: &Value| item.get("id").filter(|_| PILES.contains(&field)).unwrap_or(item).clone();
            let mut items: Vec<Value> = items.iter().map(id).collect();
            for item in &mut items {
                item.sort_all_objects();
            }
            items.sort_by_key(Value::to_string);
            items.into()
        }
        Value::Object(numbers) if ["statuses", "counters", "run_counters"].contains(&field) => Value::Object(
            numbers
                .iter()
                .filter(|(_, number)| **number != 0 && !number.is_null())
                .map(|(id, number)| (id.clone(), number.clone()))
                .collect(),
        ),
        other => other.clone(),
    }
}

/// A misspelt id could never match, so it is an error that says so.
fn check_ids(catalog: &Catalog, field: &str, expected: &Value, path: &str) -> Result<(), FieldError> {
    if field == "statuses" {
        for id in expected.as_object().into_iter().flat_map(Map::keys) {
            Lookup::id(&catalog.statuses, id, &format!("{path}/{id}"))?;
        }
    }
    match expected.as_str().filter(|_| field == "outcome") {
        Some(word) if !["ongoing", "victory", "defeat"].contains(&word) => {
            Err(FieldError::new(path, Diagnostic::unknown("outcome", word, ["ongoing", "victory", "defeat"])))
        }
        _ => Ok(()),
    }
}

/// A value that is not the expected one.
pub struct Mismatch {
    /// Under `expect`, such as `H1/hp`.
    pub path: String,
    pub actual: Option<Value>,
    pub words: String,
}

struct Comparison<'a> {
    catalog: &'a Catalog,
    found: Vec<Mismatch>,
}

impl Comparison<'_> {
    /// Compares the fields that `expected` names. `path` is empty, or ends in a slash.
    fn fields(&mut self, path: &str, expected: &Value, holder: &Value) -> Result<(), FieldError> {
        let own_path = path.trim_end_matches('/');
        let shapeless =
            || FieldError::error(format!("expect/{own_path}"), format!("{own_path} must hold fields by name"));
        for (key, expected) in expected.as_object().ok_or_else(shapeless)? {
            let unit = UnitId::parse(key).filter(|_| path.is_empty());
            let path = format!("{path}{key}");
            match holder.get(unit.map_or(key.clone(), |unit| unit.to_string())) {
                Some(actual) if unit.is_some() => self.fields(&format!("{path}/"), expected, actual)?,
                Some(actual) => self.value(path, key, expected, actual)?,
                None if unit.is_some() => {
                    let words = format!("{key}: expected such a unit, but there is none");
                    self.found.push(Mismatch { path, actual: None, words });
                }
                None => {
                    let known = holder.as_object().into_iter().flat_map(Map::keys);
                    return Err(FieldError::new(format!("expect/{path}"), Diagnostic::unknown("field", key, known)));
                }
            }
        }
        Ok(())
    }

    fn value(&mut self, path: String, field: &str, expected: &Value, actual: &Value) -> Result<(), FieldError> {
        match (path.as_str(), expected, actual) {
            ("run" | "run/counters", ..) | ("run/question", Value::Object(_), Value::Object(_)) => {
                return self.fields(&format!("{path}/"), expected, actual);
            }
            ("run/heroes", Value::Array(expected), Value::Array(actual)) if expected.len() <= actual.len() => {
                for (place, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                    self.fields(&format!("{path}/{place}/"), expected, actual)?;
                }
                return Ok(());
            }
            _ => {}
        }
        if field == "piles" {
            return self.fields(&format!("{path}/"), expected, actual);
        }
        // The game's own piles are compared as the discards are: in any order.
        let field = if path.split('/').any(|part| part == "piles") { "discard" } else { field };
        check_ids(self.catalog, field, expected, &format!("expect/{path}"))?;
        let [wanted, got] = [expected, actual].map(|value| normalised(field, value));
        if wanted != got {
            let words = format!("{}: expected {wanted}, got {got}", path.replace('/', "."));
            let actual = if field == "options" { got } else { actual.clone() };
            self.found.push(Mismatch { path, actual: Some(actual), words });
        }
        Ok(())
    }
}

pub fn mismatches(catalog: &Catalog, expect: &Map<String, Value>, state: &Value) -> Result<Vec<Mismatch>, FieldError> {
    let mut comparison = Comparison { catalog, found: Vec::new() };
    comparison.fields("", &Value::Object(expect.clone()), state)?;
    Ok(comparison.found)
}
