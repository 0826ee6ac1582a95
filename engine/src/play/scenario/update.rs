//! Writes what a scenario gave into its `expect`, and leaves the rest of the file as it was.

use super::*;
use crate::model::{Catalog, UnitId};
use serde_json::{Map, json};

/// What is worth pinning in a scenario that expects nothing yet.
fn essentials(state: &Value) -> Value {
    let mut expect = Map::new();
    for (label, unit) in state.as_object().into_iter().flatten().filter(|(label, _)| UnitId::parse(label).is_some()) {
        let fields = ["hp", "block", "statuses", "at"].into_iter().filter(|&field| !unit[field].is_null());
        expect.insert(label.clone(), fields.map(|field| (field, unit[field].clone())).collect());
    }
    expect.insert("outcome".to_string(), state["outcome"].clone());
    expect.into()
}

/// Each expected value that is wrong, by its path under `expect`, with the actual one.
fn corrections(catalog: &Catalog, expect: &Map<String, Value>, state: &Value) -> Vec<(String, Value)> {
    let is_wrong = |part: Value| {
        part.as_object().is_some_and(|part| mismatches(catalog, part, state).is_ok_and(|found| !found.is_empty()))
    };
    let mut found = Vec::new();
    for (key, expected) in expect {
        let Some(unit) = UnitId::parse(key) else {
            if is_wrong(json!({ key: expected })) {
                found.push((key.clone(), state[key].clone()));
            }
            continue;
        };
        for (field, value) in expected.as_object().into_iter().flatten() {
            if let Some(actual) = state[unit.to_string()].get(field)
                && is_wrong(json!({ key: { field: value } }))
            {
                found.push((format!("{key}/{field}"), actual.clone()));
            }
        }
    }
    found
}

impl ScenarioFile {
    /// Returns whether anything changed. `state` is where the scenario's steps ended.
    pub fn update(
        &mut self,
        index: usize,
        scenario: &Scenario,
        catalog: &Catalog,
        state: &Value,
    ) -> Result<bool, Diagnostic> {
        let changes = if scenario.expect.is_empty() {
            vec![("expect".to_string(), essentials(state))]
        } else {
            let under = |(path, value)| (format!("expect/{path}"), value);
            corrections(catalog, &scenario.expect, state).into_iter().map(under).collect()
        };
        for (path, value) in &changes {
            let path = self.path(index, path);
            self.document.set(&path, value)?;
        }
        Ok(!changes.is_empty())
    }

    /// Keeps the line ends and the byte-order mark that the file has.
    pub fn write(&self, path: &Path) -> Result<(), Diagnostic> {
        let old = std::fs::read(path).unwrap_or_default();
        let mark = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        let line_end = if old.contains(&b'\r') { "\r\n" } else { "\n" };
        let text = self.document.text().replace('\n', line_end);
        crate::source::write_atomic(path, format!("{mark}{text}").as_bytes())
    }
}
