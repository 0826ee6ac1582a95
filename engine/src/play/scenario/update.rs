//! Writes what a scenario gave into its `expect`, and leaves the rest of the file as it was.

use super::*;
use crate::model::{Catalog, UnitId};
use serde_json::{Map, json};

/// What is worth pinning in a scenario that expects nothing yet.
pub fn essentials(state: &Value) -> Value {
    let mut expect = Map::new();
    for (label, unit) in state.as_object().into_iter().flatten().filter(|(label, _)| UnitId::parse(label).is_some()) {
        let wanted = if unit["deck"].is_null() {
            ["hp", "block", "statuses", "at"]
        } else {
            ["hp", "deck", "relics", "potions"]
        };
        let fields = wanted.into_iter().filter(|&field| !unit[field].is_null());
        expect.insert(label.clone(), fields.map(|field| (field, unit[field].clone())).collect());
    }
    if let Some(outcome) = state.get("outcome") {
        expect.insert("outcome".into(), outcome.clone());
    }
    if let Some(run) = state.get("run") {
        expect.insert("run".into(), json!({ "stage": run["stage"], "counters": run["counters"] }));
    }
    expect.into()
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
            let wrong = mismatches(catalog, &scenario.expect, state).unwrap_or_default();
            wrong.into_iter().filter_map(|wrong| Some((format!("expect/{}", wrong.path), wrong.actual?))).collect()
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
