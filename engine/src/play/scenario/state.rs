//! The state that commands print, and how `expect` is compared with it.

use super::*;
use crate::model::*;
use serde_json::{Map, json};

const PILES: [&str; 4] = ["hand", "draw", "discard", "exhaust"];

pub fn state(catalog: &Catalog, fight: &Fight) -> Value {
    let battle = fight.shown();
    let position = capture::position(catalog, fight, battle);
    let mut state = Map::new();
    for (id, unit) in battle.all_ids().zip(position.heroes.iter().chain(&position.monsters)) {
        let alive = battle[id].alive;
        let mut fields = json!({
            "kind": unit.kind, "at": unit.at.filter(|_| alive), "hp": unit.hp, "max_hp": unit.max_hp,
            "block": unit.block, "energy": unit.energy,
            "statuses": if alive { json!(unit.statuses) } else { json!({}) },
            "counters": unit.counters, "intent": unit.intent, "potions": unit.potions, "relics": unit.relics,
        });
        let mut card_counters = Vec::new();
        for (pile, cards) in unit.piles().into_iter().filter(|(pile, _)| *pile != Pile::Gone) {
            fields[pile.word()] = cards.iter().map(|card| card.0.id.as_str()).collect();
            let counted = cards.iter().filter(|card| !card.0.counters.is_empty());
            card_counters
                .extend(counted.map(|card| json!({ "pile": pile, "id": card.0.id, "counters": card.0.counters })));
        }
        fields["draw_top"] = fields["draw"][0].clone();
        fields["card_counters"] = card_counters.into();
        state.insert(id.to_string(), fields);
    }
    let choice = fight.pending.as_ref().map(|pending| {
        let options: Vec<Named> =
            pending.choice.candidates.iter().map(|candidate| candidate_label(catalog, battle, candidate)).collect();
        json!({ "prompt": pending.choice.prompt, "options": options, "optional": pending.choice.optional })
    });
    let rest = json!({
        "outcome": battle.outcome, "round": battle.round, "tiles": position.tiles, "delayed": position.delayed,
        "counters": position.counters, "run_counters": position.run_counters, "cell_counters": position.cell_counters,
        "choice": choice,
    });
    state.extend(rest.as_object().cloned().unwrap_or_default());
    state.into()
}

/// A short text that is equal for equal HP, block, cells, statuses and piles. Recordings keep it, so what it
/// covers is fixed.
pub fn digest(catalog: &Catalog, fight: &Fight) -> String {
    let state = state(catalog, fight);
    let fields = ["hp", "block", "energy", "at", "statuses", "hand", "draw", "discard"];
    let text: String =
        fight.shown().all_ids().flat_map(|id| fields.map(|field| state[id.to_string()][field].to_string())).collect();
    format!("{:08x}", crate::rng::hash_text(&text) as u32)
}

impl Step {
    /// Whether the fight is not as it was after this step, when that was recorded.
    pub fn differs(&self, catalog: &Catalog, fight: &Fight) -> bool {
        self.check.as_ref().is_some_and(|check| *check != digest(catalog, fight))
    }
}

/// Lists whose order does not count are sorted, and statuses at 0 are dropped.
fn normalised(field: &str, value: &Value) -> Value {
    let is_bag = PILES.contains(&field) || ["potions", "relics", "tiles", "card_counters"].contains(&field);
    match value {
        Value::Array(items) if is_bag => {
            let id = |item: &Value| item.get("id").filter(|_| PILES.contains(&field)).unwrap_or(item).clone();
            let mut items: Vec<Value> = items.iter().map(id).collect();
            for item in &mut items {
                item.sort_all_objects();
            }
            items.sort_by_key(Value::to_string);
            items.into()
        }
        Value::Object(numbers) if field == "statuses" || field == "counters" => Value::Object(
            numbers
                .iter()
                .filter(|(_, number)| **number != 0)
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

pub fn mismatches(catalog: &Catalog, expect: &Map<String, Value>, state: &Value) -> Result<Vec<String>, FieldError> {
    let mut found = Vec::new();
    let compare = |holder: &Value, prefix: &str, field: &str, expected: &Value| {
        let path = format!("expect/{}{field}", prefix.replace('.', "/"));
        let known = || holder.as_object().into_iter().flat_map(Map::keys);
        let actual =
            holder.get(field).ok_or_else(|| FieldError::new(&path, Diagnostic::unknown("field", field, known())))?;
        check_ids(catalog, field, expected, &path)?;
        let expected = normalised(field, expected);
        let actual = normalised(field, actual);
        Ok::<_, FieldError>((expected != actual).then(|| format!("{prefix}{field}: expected {expected}, got {actual}")))
    };
    for (key, expected) in expect {
        let Some(unit) = UnitId::parse(key) else {
            found.extend(compare(state, "", key, expected)?);
            continue;
        };
        let fields = expected
            .as_object()
            .ok_or_else(|| FieldError::error(format!("expect/{key}"), format!("{key} must hold fields, such as hp")))?;
        match state.get(unit.to_string()) {
            None => found.push(format!("{key}: expected such a unit, but there is none")),
            Some(actual) => {
                for (field, expected) in fields {
                    found.extend(compare(actual, &format!("{key}."), field, expected)?);
                }
            }
        }
    }
    Ok(found)
}
