//! Scenarios that start in a run, and recordings of whole runs.

use crate::run_support::*;
use crate::support::*;
use moonhand::play::scenario::Verdict;
use moonhand::play::{Opening, Played, Session};
use serde_json::{Value, json};

const TOLL: &str = "
    local pick = run:choose { title = 'Toll', options = { { id = 'pay', cost = { coins = 30 }, card = 'cleave' }, { id = 'fight' } } }
    if pick.id == 'fight' then run:battle('cultist') run:add('coins', 7) end";

fn run_of(fields: Value) -> Verdict {
    let mut scenario = json!({ "game": "spire", "run": true });
    scenario.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    verdict(&load("spire", &[(RUN_FILE, &voyage(TOLL, ""))]), &scenario)
}

#[test]
fn a_scenario_answers_questions_wins_a_fight_and_expects_a_party() {
    let verdict = run_of(json!({
        "heroes": [{ "hp": 20, "deck": ["strike"], "potions": ["fire_potion"] }],
        "run_counters": { "coins": 29 },
        "steps": [
            { "choose": ["one"] }, { "choose": ["pay"], "refused": true }, { "choose": ["fight"] },
            { "hp": 0, "target": "M1" }, { "next": true }, { "drop": "fire_potion" }, { "choose": ["two", "pay"] },
        ],
        "expect": {
            "H1": { "hp": 26, "deck": ["cleave", "strike"], "potions": [] },
            "run": { "stage": "map", "floor": 2, "counters": { "coins": 6 }, "options": ["three"], "route": ["one", "two"] },
        },
    }));
    assert_eq!((verdict.error, verdict.mismatches), (None, vec![]));
}

#[test]
fn a_wrong_expectation_of_a_run_is_named() {
    let verdict = run_of(json!({ "expect": { "run": { "counters": { "coins": 1 }, "heroes": [{ "hp": 2 }] } } }));
    assert_eq!(verdict.mismatches, ["run.counters.coins: expected 1, got 50", "run.heroes.0.hp: expected 2, got 80"]);
}

#[test]
fn a_slip_in_a_runs_scenario_names_its_cause() {
    for (fields, cause) in [
        (json!({ "monsters": [{ "kind": "cultist" }] }), "`monsters` is for a fight"),
        (json!({ "heroes": [{ "hand": ["strike"] }] }), "`hand` is for a fight"),
        (json!({ "run": false, "heroes": [{ "deck": [] }] }), "`deck` needs `run`"),
        (json!({ "run_counters": { "coin": 1 } }), "did you mean \"coins\""),
        (json!({ "difficulty": 3 }), "no difficulty 3"),
        (json!({ "steps": [{ "choose": ["one", "flee"] }] }), "which are: pay, fight"),
        (json!({ "steps": [{ "event": "siren" }] }), "unknown event"),
        (json!({ "steps": [{ "set": "coins" }] }), "needs both"),
        (json!({ "steps": [{ "end_turn": true }] }), "no fight just now"),
        (json!({ "expect": { "run": { "flor": 1 } } }), "did you mean \"floor\""),
    ] {
        let error = run_of(fields).error.unwrap_or_default();
        assert!(error.contains(cause) && error.starts_with("test.json:1"), "{error}");
    }
}

#[test]
fn a_recording_covers_the_route_and_the_choices_and_tells_where_an_edit_parts_from_it() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &format!("pack/{RUN_FILE}"), &voyage(TOLL, ""));
    let program = |arguments: &str| {
        let mut command = moonhand(folder.path());
        command.args(["--with", "pack", "--game", "spire", "--json"]).args(arguments.split(' '));
        command
    };
    let lines = "choose 1\nchoose pay\nundo\nchoose fight\nend\nhp M1 0\nnext\nundo\nredo\nchoose 1\nchoose pay\nchoose 1\nset coins 30\nchoose pay\n";
    let played = program("--text --seed 1 --record run.json").write_stdin(lines).assert().success();
    let last: Value =
        serde_json::from_str(String::from_utf8_lossy(&played.get_output().stdout).lines().last().unwrap()).unwrap();
    let replayed = program("replay run.json").assert().success();
    let replayed: Value = serde_json::from_slice(&replayed.get_output().stdout).unwrap();
    assert_eq!(
        (&replayed["run"], &replayed["state"], &last["run"]["stage"]),
        (&last["run"], &Value::Null, &json!("victory"))
    );
    program("test run.json").assert().success();

    let opening = Opening { scenario: Some(folder.path().join("run.json")), plays_back: true, ..Opening::default() };
    let mut watched = Session::open(content(&voyage(TOLL, "")), opening).unwrap().0;
    while matches!(watched.play_recorded(), Played::Move(Ok(_)) | Played::Part(Ok(_))) {}
    assert_eq!((watched.run_state(), watched.take_notices()), (Some(last["run"].clone()), vec![]));

    write(folder.path(), &format!("pack/{RUN_FILE}"), &voyage(&TOLL.replace("7)", "8)"), ""));
    let differs = program("replay run.json").assert().code(1);
    assert!(
        String::from_utf8_lossy(&differs.get_output().stderr)
            .contains("the run first differs from the recording at step 1, `next`")
    );
}

#[test]
fn update_writes_a_party_into_a_runs_scenario() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "run.json", r#"{ "game": "hunt", "run": true, "steps": [{ "set": "amber", "to": 3 }] }"#);
    moonhand(folder.path()).args(["test", "--update", "run.json"]).assert().success();
    let updated: Value = serde_json::from_slice(&std::fs::read(folder.path().join("run.json")).unwrap()).unwrap();
    assert_eq!(updated["expect"]["run"], json!({ "stage": "map", "counters": { "amber": 3 } }));
    assert!(updated["expect"]["H3"]["deck"].is_array());
}
