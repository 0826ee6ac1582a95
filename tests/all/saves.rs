//! A run saves itself, and nothing that was saved is lost.

use crate::support::*;
use moonhand::ai::{AgentKind, Effort};
use moonhand::play::{Opening, Session};
use serde_json::Value;
use std::path::Path;

fn new_run(game: &str, seed: u64, folder: &Path, pack: Pack) -> Session {
    let choices = if game == "spire" { climb() } else { Default::default() };
    let opening = Opening { choices, game: game.into(), run: true, seed: Some(seed), ..Opening::default() };
    let mut session = Session::open(sources(pack), opening).unwrap().0;
    session.set_agent(AgentKind::Simple, Effort::default());
    session.save_runs_in(Some(folder.into()));
    session
}

fn advance(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        if let Some(next) = session.agent_move() {
            session.make(next).unwrap();
        }
    }
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|own| own.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name: &String| !name.ends_with(".lock"));
    names.sort();
    names
}

#[test]
fn a_continued_run_goes_on_exactly_as_the_original() {
    for game in ["hunt", "spire"] {
        let [kept, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (mut original, mut resumed) = (new_run(game, 3, kept.path(), &[]), new_run(game, 3, other.path(), &[]));
        let save = |folder: &Path| std::fs::read_to_string(folder.join(format!("{game}.json"))).unwrap();
        for _ in 0..9 {
            for session in [&mut original, &mut resumed] {
                advance(session, 7);
            }
            assert_eq!(save(kept.path()), save(other.path()));
            resumed = new_run(game, 99, other.path(), &[]);
            resumed.continue_run(game).unwrap();
        }
        assert!(resumed.run().unwrap().floor > 1);
    }
}

#[test]
fn a_run_saved_in_mid_choice_asks_the_same_question() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = new_run("spire", 1, folder.path(), &[]);
    advance(&mut session, 1);
    for line in ["give armaments", "play armaments"] {
        enter(&mut session, line).unwrap();
    }
    let left = session.state();
    drop(session);
    let mut resumed = new_run("spire", 2, folder.path(), &[]);
    resumed.continue_run("spire").unwrap();
    assert!(!left["choice"].is_null());
    assert_eq!(resumed.state(), left);
}

#[test]
fn a_new_run_sets_the_old_save_aside_and_a_damaged_one_for_good() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "spire.json", "{ \"version\": 1, \"ga");
    let mut session = new_run("spire", 1, folder.path(), &[]);
    assert!(session.continue_run("spire").unwrap_err()[0].file.ends_with("spire.json"));
    advance(&mut session, 2);
    assert!(session.take_notices()[0].message.contains("spire.unread-1.json"));
    drop(session);
    advance(&mut new_run("spire", 2, folder.path(), &[]), 2);
    assert_eq!(names(folder.path()), ["spire.json", "spire.previous.json", "spire.unread-1.json"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("spire.unread-1.json")).unwrap(), "{ \"version\": 1, \"ga");
}

#[test]
fn a_save_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "file", "");
    let mut session = new_run("spire", 1, &folder.path().join("file/runs"), &[]);
    advance(&mut session, 4);
    let notices = session.take_notices();
    assert!(notices.len() == 1 && notices[0].message.starts_with("the run is not being saved"), "{notices:?}");
}

#[test]
fn a_save_that_is_newer_or_does_not_fit_together_is_refused() {
    let sample: Value =
        serde_json::from_str(&std::fs::read_to_string(repository("tests/fixtures/run-v1.json")).unwrap()).unwrap();
    let changes = [
        ("/version", 3, "format version 3"),
        ("/path/0", 50, "damaged"),
        ("/map/0/0/exits/0", 50, "damaged"),
        ("/party/0/hp", -1, "damaged"),
    ];
    for (pointer, value, cause) in changes {
        let (folder, mut save) = (tempfile::tempdir().unwrap(), sample.clone());
        *save.pointer_mut(pointer).unwrap() = value.into();
        write(folder.path(), "spire.json", &save.to_string());
        assert!(
            new_run("spire", 1, folder.path(), &[]).continue_run("spire").unwrap_err()[0].message.contains(cause),
            "{pointer}"
        );
    }
}

#[test]
fn the_samples_of_format_version_1_open() {
    let folder = tempfile::tempdir().unwrap();
    let sample = |name: &str| repository(&format!("tests/fixtures/{name}-v1.json")).display().to_string();
    write(folder.path(), ".data/runs/spire.json", &std::fs::read_to_string(sample("run")).unwrap());
    let state = |arguments: &[&str]| {
        let output = moonhand(folder.path()).args(arguments).arg("--json").write_stdin("state\n").assert().success();
        serde_json::from_slice::<Value>(&output.get_output().stdout).unwrap()["state"].clone()
    };
    for opened in
        [state(&["--game", "spire", "--continue", "--text"]), state(&["--scenario", &sample("save"), "--text"])]
    {
        assert_eq!((&opened["round"], &opened["H1"]["kind"]), (&2.into(), &"ironclad".into()));
    }
    assert_eq!(state(&["replay", &sample("replay")])["round"], 2);
}

#[test]
fn an_embedded_table_plays_to_the_end_and_refuses_a_wrong_line() {
    let mut table =
        moonhand::Setup::new("Spire").encounter("cultist").deck("bludgeon,bludgeon").seed(1).start().unwrap();
    assert!(table.enter("play bash").unwrap_err().to_string().contains("no bash in hand"));
    assert!(table.enter("play bludgeon M1").unwrap().iter().any(|line| line.contains("32 HP")));
    while !table.is_over() {
        table.agent_move().unwrap();
    }
    assert_eq!(table.state()["outcome"], "victory");
}

#[test]
fn a_saved_run_names_its_icons_and_holds_no_number_that_a_reader_would_round() {
    let folder = tempfile::tempdir().unwrap();
    advance(&mut new_run("spire", 1, folder.path(), &[]), 1);
    let save: Value = serde_json::from_slice(&std::fs::read(folder.path().join("spire.json")).unwrap()).unwrap();
    assert!(save["state"]["map"][0][0]["icon"].as_str().unwrap().is_ascii() && save["state"]["generator"].is_string());
}

#[test]
fn a_defeat_leaves_nothing_to_continue_unless_it_is_undone() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = new_run("spire", 1, folder.path(), &[]);
    for line in ["choose 1", "hp H1 0"] {
        enter(&mut session, line).unwrap();
    }
    assert!(names(folder.path()).is_empty());
    assert!(session.undo());
    assert_eq!(names(folder.path()), ["spire.json"]);
}
