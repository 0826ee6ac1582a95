//! What users made with release 0.1.0 keeps working. That program wrote `tests/fixtures/released`, which is never edited.
//!
//! These tests go through the program alone. An exact result is held only on the release's own copy of the content, in
//! `full/`, and only where the agent's strength has no say. An answer may always gain fields.

mod interface;
mod play;

use crate::support::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::path::Path;

const FIXTURES: &str = "tests/fixtures/released";

/// A copy of the fixtures, since commands write files.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        for file in files_under(FIXTURES, &["lua", "ron", "json"]) {
            let text = std::fs::read_to_string(repository(&file)).unwrap();
            write(folder.path(), &file[FIXTURES.len() + 1..], &text);
        }
        Desk(folder)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    /// The JSON of a command that must succeed, when it is run in that folder.
    fn json_in(&self, folder: &str, arguments: &str) -> Value {
        let mut command = moonhand(&self.path().join(folder));
        let done = command.args(arguments.split(' ')).arg("--json").write_stdin("state\n").assert().success();
        serde_json::from_slice(&done.get_output().stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        self.json_in("", arguments)
    }
}

/// A fixture with a JSON value on each line.
fn rows<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let text = std::fs::read_to_string(repository(&format!("{FIXTURES}/{file}"))).unwrap();
    let rows: Vec<T> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty(), "{file}");
    rows
}

/// Equal, but for fields that `found` has gained. A map of ids, such as `statuses`, may gain nothing.
fn assert_includes(found: &Value, expected: &Value, place: &str) {
    let is_map_of_ids = place.ends_with("/statuses") || place.ends_with("/counters");
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) if !is_map_of_ids => {
            for (field, value) in expected {
                let place = format!("{place}/{field}");
                assert_includes(found.get(field).unwrap_or_else(|| panic!("{place} has gone")), value, &place);
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (index, (item, value)) in found.iter().zip(expected).enumerate() {
                assert_includes(item, value, &format!("{place}/{index}"));
            }
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn a_released_project_checks_passes_its_test_and_opens_with_its_card() {
    let desk = Desk::new();
    for (project, card) in [("project_hunt", "venom_dart"), ("project_spire", "low_blow")] {
        assert_eq!(desk.json_in(project, "check"), json!([]));
        assert_includes(&desk.json_in(project, "test"), &json!([{ "passed": true }]), project);
        let opened = desk.json_in(project, "--text --seed 1");
        assert!(opened["state"]["H1"]["hand"].as_array().unwrap().contains(&json!(card)), "{opened}");
    }
}

#[test]
fn a_released_full_copy_checks_and_its_own_agent_plays() {
    let desk = Desk::new();
    assert_eq!(desk.json_in("full", "check"), json!([]));
    for what in ["--game spire --runs 1", "--game hunt --fights 1"] {
        let totals = desk.json_in("full", &format!("sim {what} --effort low"));
        assert_includes(&totals, &json!({ "agent": "optimized", "failed": 0, "stalled": 0 }), what);
    }
}

#[test]
fn a_released_full_copy_gives_the_released_texts_replays_and_random_fights() {
    let desk = Desk::new();
    for result in rows::<Value>("results.jsonl") {
        let arguments = result["arguments"].as_str().unwrap();
        assert_includes(&desk.json(arguments), &result["answer"], arguments);
    }
}

#[test]
fn a_released_pack_checks_and_passes_its_tests() {
    let desk = Desk::new();
    assert_eq!(desk.json("check --with packs/agent"), json!([]));
    let verdicts = desk.json("test packs/agent/tests --with packs/agent");
    assert_includes(&verdicts, &json!(vec![json!({ "passed": true }); 8]), "test");
}

#[test]
fn the_agent_obeys_the_scripts_of_a_released_pack() {
    let desk = Desk::new();
    let plan = &desk.json("plan packs/agent/potion.json --with packs/agent")[0];
    assert_includes(plan, &json!({ "fallback": false, "state": { "H1": { "potions": ["fire_potion"] } } }), "plan");
    let lines = plan["lines"].as_array().unwrap();
    assert!(lines[0]["terms"]["Spare energy"].as_f64().unwrap() <= -1.0, "{plan}");
    assert!(lines.iter().any(|line| line["ruled_out"] == "Keep potions for the boss"), "{plan}");

    let reward = "reward --game spire --with packs/agent --deck starter,sidestep_tale --offer cleave,pommel_strike";
    let expected = json!({
        "choice": "pommel_strike", "archetype": "dexterity", "terms": { "pommel_strike": { "Likes drawing": 500.0 } },
    });
    assert_includes(&desk.json(reward), &expected, "reward");
}

#[test]
fn a_program_written_for_the_released_library_compiles_and_plays() {
    use moonhand::{Error, Setup, Table};
    let pack = repository(FIXTURES).join("packs/agent");
    let setup: Setup = Setup::new("moot").with_pack(pack).encounter("market").deck("notes").seed(1);
    let mut table: Table = setup.clone().start().unwrap_or_else(|error| panic!("{setup:?}: {error}"));
    let refusal: Error = table.enter("play nothing").unwrap_err();
    let refusal: Box<dyn std::error::Error + Send + Sync> = refusal.into();
    assert!(refusal.to_string().contains("nothing"), "{refusal}");
    let mut log: Vec<String> = table.enter("end").unwrap();
    while !table.is_over() {
        log.extend(table.agent_move().unwrap());
    }
    let state: Value = table.state();
    assert!(state["outcome"] == "victory" && log.iter().any(|line| line.contains("Jeer")), "{log:?}");
}
