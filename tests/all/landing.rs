//! Edits to decks, maps and encounters, while their fight is open.

use crate::support::*;
use moonhand::play::{Opening, Session};
use moonhand::source::Sources;
use serde_json::json;
use std::sync::Arc;

const USUAL: [(&str, &str); 4] = [
    ("decks/hunt/pen.ron", r#"Map(rows: ["....", "...."])"#),
    (
        "decks/hunt/duel.ron",
        r#"Encounter(map: "pen", heroes: ["survivor"], starts: [(0, 0)], monsters: [(kind: "hog", at: (3, 0))])"#,
    ),
    ("decks/hunt/mine.ron", r#"Deck(cards: { "strike": 6 })"#),
    (
        "scripts/hunt/hog.lua",
        "monster { name = 'Hog', hp = 20, cards = { card { name = 'Root', actions = { actions.block(2) } } } }",
    ),
];

fn edited(old: &str, new: &str) -> Arc<Sources> {
    let texts = USUAL.map(|(path, text)| (path, text.replacen(old, new, 1)));
    sources(&texts.each_ref().map(|(path, text)| (*path, text.as_str())))
}

fn opened() -> Session {
    let opening = Opening {
        game: "hunt".into(),
        encounter: Some("duel".into()),
        deck: Some("mine".into()),
        seed: Some(7),
        ..Opening::default()
    };
    Session::open(sources(&USUAL), opening).unwrap().0
}

fn after_a_step() -> Session {
    let mut session = opened();
    enter(&mut session, "move 0 1").unwrap();
    session
}

#[test]
fn a_card_that_joins_a_deck_joins_the_draw_pile() {
    let mut session = after_a_step();
    let reloaded = session.reload(edited(r#""strike": 6"#, r#""strike": 6, "vault": 1"#)).unwrap();
    let hero = &session.state()["H1"];
    assert!(
        hero["draw"].as_array().unwrap().contains(&json!("vault"))
            && hero["at"] == json!([0, 1])
            && !reloaded.needs_restart
    );
}

#[test]
fn a_wall_lands_unless_somebody_stands_there() {
    let mut session = after_a_step();
    assert!(!session.reload(edited(r#""...."]"#, r#"".#.."]"#)).unwrap().needs_restart);
    assert!(enter(&mut session, "move 1 1").is_err());
    let reloaded = session.reload(edited(r#""...."]"#, r##""#..."]"##)).unwrap();
    assert!(reloaded.needs_restart && reloaded.waiting[0].contains("H1 stands on"), "{reloaded:?}");
}

#[test]
fn a_monsters_edit_is_put_in_words_and_a_restart_keeps_the_seed() {
    let mut session = after_a_step();
    let reloaded = session.reload(edited("hp = 20", "hp = 25")).unwrap();
    let change = &reloaded.changes[0];
    assert!(reloaded.needs_restart && change.before.contains("20") && change.after.contains("25"), "{reloaded:?}");
    session.restart_fight().unwrap();
    assert_eq!((&session.state()["M1"]["hp"], session.seed()), (&json!(25), 7));
}

#[test]
fn a_fight_with_no_move_in_it_is_set_up_anew() {
    let mut session = opened();
    assert!(session.reload(edited("(3, 0)", "(2, 1)")).unwrap().has_restarted);
    assert_eq!(session.state()["M1"]["at"], json!([2, 1]));
}

#[test]
fn a_wall_on_a_bundled_start_is_the_fault_of_the_map() {
    let row = format!("\"{}\",", "#".repeat(11));
    let map = format!("Map(rows: [{}])", row.repeat(6) + "\"...........\"");
    let problems =
        moonhand::content::Game::load(&sources(&[("decks/hunt/maps/clearing.ron", &map)]), "hunt").err().unwrap();
    assert!(problems.iter().all(|problem| problem.file == "pack/decks/hunt/maps/clearing.ron"), "{problems:?}");
}
