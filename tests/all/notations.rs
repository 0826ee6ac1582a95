//! RON and JSON as version 1 wrote them and let people write them. That version passes every file in the fixture.

use crate::support::*;
use moonhand::play::scenario::{Scenario, ScenarioFile};
use moonhand::source::{Document, read_text, to_text};

const FOLDER: &str = "tests/fixtures/notations";

fn scenarios(name: &str) -> Vec<Scenario> {
    let file = ScenarioFile::open(&repository(FOLDER).join(name)).unwrap();
    (0..file.count()).map(|index| file.scenario(index).unwrap()).collect()
}

#[test]
fn every_notation_of_version_1_still_passes() {
    let folder = tempfile::tempdir().unwrap();
    let run = moonhand(folder.path()).arg("test").arg(repository(FOLDER)).assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("10 passed, 0 failed"));
}

#[test]
fn each_spelling_of_a_fight_gives_the_same_scenario() {
    let position = |scenario: Scenario| Scenario { name: None, expect: Default::default(), ..scenario };
    let from_json = position(scenarios("by-hand.json").remove(0));
    let from_ron: Vec<Scenario> = scenarios("by-hand.ron").into_iter().map(position).collect();
    assert_eq!(from_ron, vec![from_json; 3]);
    assert_eq!(scenarios("saved.ron"), scenarios("saved.json"));
}

#[test]
fn a_save_keeps_the_layout_of_version_1() {
    for name in ["saved.ron", "saved.json"] {
        let saved = read_text(&repository(FOLDER).join(name)).unwrap();
        assert_eq!(to_text(name, &Document::parse(name, &saved).unwrap().value), saved);
    }
}

#[test]
fn update_keeps_the_comments_in_a_value_that_it_corrects() {
    let text = r#"{ "game": "spire", "heroes": [{ "hand": ["bash"] }], "monsters": [{ "kind": "cultist" }],
      "steps": [{ "play": "bash" }],
      "expect": { "M1": { "statuses": {
        "vulnerable": 1, // from Bash
      } } } }"#;
    for name in ["bash.ron", "bash.json"] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), name, text);
        moonhand(folder.path()).args(["test", "--update", name]).assert().success();
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text.replace(": 1,", ": 2,"));
    }
}

#[test]
fn a_slip_in_a_card_with_state_gets_its_line_and_a_suggestion() {
    let text = "(game: hunt, heroes: [(hand: [(\n  id: strike,\n  conters: {},\n)])])";
    let problem = ScenarioFile::parse("a.ron", text).unwrap().scenario(0).unwrap_err();
    assert_eq!(problem.summary(), "a.ron:3: unknown field \"conters\" (did you mean \"counters\"?)");
}
