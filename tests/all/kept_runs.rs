//! No command loses a saved run, and whatever play reaches can be saved and opened.

use crate::run_support::*;
use crate::support::*;
use moonhand::play::{Opening, Session};
use serde_json::{Value, json};
use std::path::Path;

/// Plays Spire in text, with its data in `data`, and returns the last answer.
fn play(folder: &Path, data: &Path, arguments: &str, lines: &str) -> Value {
    let mut command = moonhand(folder);
    command.env("MOONHAND_DATA", data).args(["--game", "spire", "--text", "--json"]).args(arguments.split(' '));
    if !arguments.contains("--continue") {
        command.args(["--campaign", "climb"]);
    }
    let done = command.write_stdin(format!("{lines}state\n")).assert().success();
    serde_json::from_str(String::from_utf8_lossy(&done.get_output().stdout).lines().last().unwrap()).unwrap()
}

fn seeds_in(folder: &Path) -> Vec<u64> {
    let files = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|file| file.path().extension() == Some("json".as_ref()));
    let seed =
        |path: &Path| serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap()["seed"].as_u64().unwrap();
    let mut seeds: Vec<u64> = files.map(|file| seed(file.path())).collect();
    seeds.sort();
    seeds
}

fn saving_in(folder: &Path, seed: u64) -> Session {
    let opening = Opening { choices: climb(), game: "spire".into(), run: true, seed: Some(seed), ..Opening::default() };
    let mut session = Session::open(sources(&[]), opening).unwrap().0;
    session.save_runs_in(Some(folder.to_path_buf()));
    session
}

#[test]
fn without_a_display_the_agent_leaves_a_continued_run_alone() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join(".data");
    let before = play(folder.path(), &data, "--seed 1", "choose 1\nend\n");
    moonhand(folder.path()).args(["--game", "spire", "--continue"]).write_stdin("state\n").assert().success();
    assert_eq!(play(folder.path(), &data, "--continue", "")["state"], before["state"]);
}

#[test]
fn two_sessions_keep_a_run_each_and_neither_opens_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second, mut third] = [1, 2, 3].map(|seed| saving_in(folder.path(), seed));
    type_in(&mut first, &["choose 1"]);
    type_in(&mut second, &["choose 1"]);
    type_in(&mut first, &["end"]);
    assert_eq!(seeds_in(folder.path()), [1, 2]);
    assert!(third.continue_run("spire").unwrap_err()[0].message.contains("open in another window"));
    type_in(&mut first, &["hp H1 0"]);
    assert_eq!(seeds_in(folder.path()), [2]);
    drop(second);
    third.continue_run("spire").unwrap();
    assert_eq!(third.seed(), 2);
}

#[test]
fn new_runs_write_over_no_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 1..=4 {
        type_in(&mut saving_in(folder.path(), seed), &["choose 1"]);
    }
    assert_eq!(seeds_in(folder.path()), [1, 2, 3, 4]);
}

#[test]
fn a_project_has_its_own_saves_and_still_continues_one_of_the_first_format() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let projects = ["one/game", "two/game"].map(|name| folder.path().join(name));
    for project in &projects {
        write(project, "moonhand.ron", r#"(name: "game", game: "spire", api: 1)"#);
        write(project, "cards/spire/mine.lua", "");
    }
    let root = folder.path().join("root");
    moonhand(folder.path()).args(["new", "root", "--game", "spire", "--full"]).assert().success();
    let places = [folder.path(), &projects[0], &projects[1], &root];
    let states: Vec<Value> = (1..)
        .zip(places)
        .map(|(seed, place)| play(place, &data, &format!("--run --seed {seed}"), "choose 1\n"))
        .collect();
    for (place, state) in places.iter().zip(&states) {
        assert_eq!(&play(place, &data, "--continue", ""), state);
    }

    let early = std::fs::read_to_string(repository("tests/fixtures/run-v1.json")).unwrap();
    let game = serde_json::from_str::<Value>(&early).unwrap()["game"].as_str().unwrap().to_string();
    let path = format!(".data/runs/{game}.json");
    write(&projects[0], &path, &early);
    moonhand(&projects[0])
        .args(["--game", &game, "--continue", "--text", "--auto", "--agent", "random"])
        .assert()
        .success();
    assert_eq!(std::fs::read_to_string(projects[0].join(path)).unwrap(), early);
}

#[test]
fn a_run_continues_though_a_new_one_could_not_start() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    write(folder.path(), "pack/cards/spire/zap.lua", "card { name = 'Zap', type = 'skill', cost = 0 }");
    write(folder.path(), "pack/decks/spire/starter.ron", r#"Deck(name: "Starter", cards: { "zap": 3, "strike": 5 })"#);
    let before = play(folder.path(), &data, "--with pack --seed 1", "choose 1\n");
    std::fs::remove_file(folder.path().join("pack/cards/spire/zap.lua")).unwrap();
    assert_eq!(play(folder.path(), &data, "--with pack --continue", "")["state"], before["state"]);
}

#[test]
fn a_continued_run_adds_to_its_recording() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    play(folder.path(), &data, "--seed 1 --record run.json", "choose 1\nend\n");
    let last = play(folder.path(), &data, "--continue --record run.json", "end\n");
    assert_eq!(std::fs::read_to_string(folder.path().join("run.json")).unwrap().matches("end_turn").count(), 2);
    let replayed = moonhand(folder.path()).args(["replay", "run.json", "--json"]).assert().success();
    assert_eq!(serde_json::from_slice::<Value>(&replayed.get_output().stdout).unwrap()["state"], last["state"]);
}

#[test]
fn play_stops_at_each_limit_so_its_save_opens() {
    let brood = "status { name = 'Brood', text = 'x', before_summon = function(ctx) ctx:remove(ctx.owner, 'brood', 1) ctx:spawn('cultist') end }";
    let content = sources(&[("cards/spire/mine.lua", brood)]);
    let fight =
        json!({ "game": "spire", "version": 1, "round": 10_000, "heroes": [{}], "monsters": [{ "kind": "cultist" }] });
    let folder = tempfile::tempdir().unwrap();
    for (line, is_refused) in [
        ("lua for i = 1, 248 do ctx:spawn('cultist') end ctx:apply(H1, 'brood', 1) ctx:spawn('cultist')", false),
        (
            "lua local c = ctx:create(H1, 'strike', 'gone') for i = 1, 1000 do ctx:create(H1, 'strike', 'discard') end ctx:move_card(c, 'hand')",
            true,
        ),
        ("end", true),
    ] {
        let mut session = session_on(content.clone(), &fight);
        assert_eq!(enter(&mut session, line).is_err(), is_refused, "{line}");
        let path = folder.path().join("kept.json");
        session.save(&path).unwrap();
        let opened = Session::open(content.clone(), Opening { scenario: Some(path), ..Opening::default() }).unwrap().0;
        assert_eq!(opened.state(), session.state());
    }
}

#[test]
fn the_largest_map_can_be_continued() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = begun(
        "campaign { name = 'Wide', enter = function(run) run:fight('cultist') end, map = function()
          local map = {} for floor = 1, 250 do map[floor] = {} for room = 1, 100 do map[floor][room] = { name = 'R' } end end
          return map end }",
    );
    session.save_runs_in(Some(folder.path().to_path_buf()));
    type_in(&mut session, &["choose 1"]);
    let before = session.state();
    session.continue_run("spire").unwrap();
    assert_eq!(session.state(), before);
}

#[test]
fn an_empty_variable_names_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut command = moonhand(folder.path());
    command.env("MOONHAND_DATA", "").env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    command.args(["--game", "spire", "--text"]).write_stdin("choose 1\n").assert().success();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}
