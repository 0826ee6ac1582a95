//! Recordings, as they are written and as the window plays them.

use crate::support::*;
use moonhand::play::{Opening, Played, Session};
use serde_json::json;
use std::path::Path;

fn jab_for(damage: i32) -> String {
    jab(&format!("actions = {{ actions.attack({damage}) }}"))
}

/// The session is never finished, as if the program were killed.
fn record(path: &Path, lines: &[&str]) -> Session {
    let mut session = session(&jab_for(5), &duel(json!({ "hand": ["defend", "jab", "jab"] }), json!({})));
    session.record_to(path.into());
    for line in lines.iter() {
        enter(&mut session, line).unwrap();
    }
    session
}

fn open(path: &Path, damage: i32) -> Session {
    let opening = Opening { scenario: Some(path.into()), plays_back: true, ..Opening::default() };
    Session::open(sources(&[(FILE, &jab_for(damage))]), opening).unwrap().0
}

fn play_to_the_end(session: &mut Session) {
    loop {
        match session.play_recorded() {
            Played::Move(made) => drop(made.unwrap()),
            Played::Part(opened) => drop(opened.unwrap()),
            Played::End => return,
        }
    }
}

#[test]
fn a_recording_is_whole_after_each_move_and_plays_through_every_fight() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.json");
    let mut original = record(&path, &["play jab M1", "give strike", "end"]);
    original.start("spire", Some("cultist"), 1).unwrap();
    enter(&mut original, "end").unwrap();
    let mut played = open(&path, 5);
    play_to_the_end(&mut played);
    assert_eq!((played.state(), played.playback().unwrap().part), (original.state(), 2));
    assert_eq!(played.take_notices(), []);
}

#[test]
fn a_recording_goes_on_after_an_undo_and_ends_at_a_move_of_the_players_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.json");
    let original = record(&path, &["play jab M1", "play jab M1", "end"]);
    let mut played = open(&path, 5);
    play_to_the_end(&mut played);
    played.travel(1);
    assert_eq!((played.playback().unwrap().made, &played.state()["M1"]["hp"]), (1, &json!(95)));
    play_to_the_end(&mut played);
    assert_eq!(played.state(), original.state());
    enter(&mut played, "end").unwrap();
    assert_eq!(played.playback(), None);
}

#[test]
fn a_recording_played_with_other_content_tells_its_first_difference() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.json");
    record(&path, &["play defend", "play jab M1", "play jab M1"]);
    let mut played = open(&path, 6);
    play_to_the_end(&mut played);
    let notices = played.take_notices();
    assert!(notices.len() == 1 && notices[0].message.ends_with("at step 2, `play jab M1`"), "{notices:?}");
    assert_eq!(played.state()["M1"]["hp"], 88);
}
