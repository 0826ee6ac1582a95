//! The program, run from an empty folder on its built-in content.

use crate::support::*;
use serde_json::{Value, json};
use std::path::Path;

fn json_lines(folder: &Path, arguments: &[&str], input: &str) -> Vec<Value> {
    let output = moonhand(folder).args(["--text", "--json"]).args(arguments).write_stdin(input).assert().success();
    String::from_utf8_lossy(&output.get_output().stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn json_of(folder: &Path, arguments: &[&str], status: i32) -> Value {
    serde_json::from_slice(&moonhand(folder).args(arguments).arg("--json").assert().code(status).get_output().stdout)
        .unwrap()
}

#[test]
fn each_input_line_gets_exactly_one_json_line() {
    let folder = tempfile::tempdir().unwrap();
    let input = "give Strike+\nplay strike+ M1\n\nhero H2\nmove 99 99\nnonsense\nhint\nhelp\nend\nundo\nstate\n";
    let answers = json_lines(folder.path(), &["--seed", "1"], input);
    let oks: Vec<bool> = answers.iter().map(|answer| answer["ok"].as_bool().unwrap()).collect();
    assert_eq!(oks, [true, false, true, true, false, false, true, true, true, true, true]);
    assert!(answers[1]["error"].as_str().unwrap().starts_with("Out of range"));
    assert_eq!(answers[10]["state"], answers[0]["state"]);
}

#[test]
fn a_save_resumes_exactly() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["save.json", "save.ron"] {
        let straight = json_lines(folder.path(), &["--seed", "7"], &format!("end\nsave {file}\nend\nend\nend\n"));
        let resumed = json_lines(folder.path(), &["--scenario", file], "end\nend\nend\n");
        assert_eq!(straight[2..], resumed[..]);
    }
}

#[test]
fn a_replay_repeats_its_choices_without_asking() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "pack/cards/hunt/jab.lua", &jab("actions = { actions.discard(2), actions.attack(3) },"));
    write(
        folder.path(),
        "start.json",
        &duel(json!({ "hand": ["jab", "strike", "defend", "strike"] }), json!({})).to_string(),
    );
    let arguments = ["--with", "pack", "--scenario", "start.json", "--record", "fight.json"];
    let played = json_lines(folder.path(), &arguments, "end\nundo\nplay jab M1\nchoose 3\nchoose defend\n");
    assert_eq!(played[4]["state"]["H1"]["hand"], json!(["strike"]));
    assert_eq!(json_of(folder.path(), &["replay", "fight.json", "--with", "pack"], 0)["state"], played[4]["state"]);

    write(folder.path(), "pack/cards/hunt/jab.lua", &jab("actions = { actions.discard(2), actions.attack(4) },"));
    let changed = moonhand(folder.path()).args(["replay", "fight.json", "--with", "pack"]).assert().code(1);
    assert!(
        String::from_utf8_lossy(&changed.get_output().stderr).contains("first differs from the recording at step 1")
    );
}

#[test]
fn an_auto_played_fight_replays_to_the_same_end() {
    let folder = tempfile::tempdir().unwrap();
    let played = json_lines(folder.path(), &["--auto", "--seed", "2", "--record", "fight.ron"], "");
    assert_ne!(played[0]["state"]["outcome"], "ongoing");
    assert_eq!(json_of(folder.path(), &["replay", "fight.ron"], 0)["state"], played[0]["state"]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_and_no_terminal_the_agent_plays_to_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let output = moonhand(folder.path()).args(["--seed", "1"]).assert().success().get_output().clone();
    let (told, played) = (String::from_utf8_lossy(&output.stderr), String::from_utf8_lossy(&output.stdout));
    assert!(told.starts_with("No window") && told.lines().count() == 1, "{told}");
    assert!(matches!(played.lines().last(), Some("victory" | "defeat")));
}

#[test]
fn list_gives_the_generated_text_and_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let cards = json_of(folder.path(), &["list", "cards"], 0);
    let pursuit = cards.as_array().unwrap().iter().find(|card| card["id"] == "relentless_pursuit").unwrap();
    assert_eq!(pursuit["text"], "TARGET: Random Survivor\nACTION: Move up to 6 spaces toward target");
    assert!(repository(pursuit["file"].as_str().unwrap()).is_file() && pursuit["line"].as_u64() > Some(0));
}

#[test]
fn list_knows_the_tiles_counters_and_keywords_of_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let script = "tile { id = 'my_tile' }\ncounter { id = 'my_counter' }\nkeyword { id = 'my_keyword' }";
    write(folder.path(), "pack/scripts/hunt/mine.lua", script);
    for sort in ["tile", "counter", "keyword"] {
        let listed = json_of(folder.path(), &["list", &format!("{sort}s"), "--with", "pack"], 0);
        let ids = listed.as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap());
        assert_eq!(ids.filter(|id| id.starts_with("my_")).collect::<Vec<_>>(), [format!("my_{sort}")]);
    }
}

#[test]
fn exit_statuses_tell_failed_content_from_wrong_usage() {
    let folder = tempfile::tempdir().unwrap();
    let mut scenario = duel(json!({}), json!({}));
    scenario["expect"] = json!({ "H1": { "hp": 1 } });
    write(folder.path(), "tests/scenarios/wrong.json", &scenario.to_string());
    assert_eq!(json_of(folder.path(), &["test"], 1)[0]["mismatches"], json!(["H1.hp: expected 1, got 30"]));
    assert_eq!(json_of(folder.path(), &["check"], 0), json!([]));
    for usage in [
        &["--game", "hnut"][..],
        &["--encounter", "nowhere"],
        &["--deck", "nothing"],
        &["test", "absent.json"],
        &["--bogus"],
    ] {
        moonhand(folder.path()).args(usage).assert().code(2).stdout("");
    }
    write(folder.path(), "pack/cards/hunt/jab.lua", "card {");
    moonhand(folder.path()).args(["list", "cards", "--json", "--with", "pack"]).assert().code(1).stdout("");
    assert_eq!(json_of(folder.path(), &["check", "--with", "pack"], 1)[0]["file"], "pack/cards/hunt/jab.lua");
}

fn list_into(output: impl Into<std::process::Stdio>) -> (Option<i32>, String) {
    let ended = std::process::Command::new(env!("CARGO_BIN_EXE_moonhand")).arg("list").stdout(output).output().unwrap();
    (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (_, writer) = std::io::pipe().unwrap();
    assert_eq!(list_into(writer), (Some(0), String::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_a_full_disk_loses_is_an_error() {
    let (status, errors) = list_into(std::fs::File::options().write(true).open("/dev/full").unwrap());
    assert!(status == Some(1) && errors.contains("cannot write the output"), "{errors}");
}

#[cfg(unix)]
#[test]
fn a_game_whose_folder_cannot_be_read_is_not_called_unknown() {
    let [root, outside] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    write(root.path(), "cards/mine/none.lua", "");
    write(root.path(), "scripts/none.lua", "");
    std::os::unix::fs::symlink(outside.path(), root.path().join("scripts/mine")).unwrap();
    let refused = moonhand(root.path()).args(["list", "--game", "mine"]).assert().code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("leads out of its pack"));
}
