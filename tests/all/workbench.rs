//! The designer's tools in a fight: the console, the timeline, the inspector and the gallery.

use crate::support::*;
use moonhand::play::describe::gallery;
use moonhand::play::scenario::ScenarioFile;
use moonhand::play::view::Stage;
use moonhand::play::{Response, Session};
use moonhand::source::{Locations, Watcher};
use serde_json::{Value, json};

fn jab_for(damage: i32) -> String {
    jab(&format!("actions = {{ actions.attack({damage}) }},"))
}

fn with_jabs(lua: &str) -> Session {
    session(lua, &duel(json!({ "hand": ["jab", "jab"], "draw": ["strike", "strike", "jab"] }), json!({})))
}

fn in_spire(hero: Value, monster: Value) -> Session {
    session("", &json!({ "game": "spire", "heroes": [hero], "monsters": [monster] }))
}

fn enter_all(session: &mut Session, lines: &[&str]) {
    for line in lines {
        enter(session, line).unwrap_or_else(|why| panic!("{line}: {why}"));
    }
}

fn said(session: &mut Session, line: &str) -> String {
    match session.run_line(line) {
        Ok(Response::Said(text)) => text,
        other => panic!("{line}: {:?}", other.err()),
    }
}

/// Runs the recording's stretches that are not outdated, and gives the last state.
fn replayed(session: &mut Session, path: &std::path::Path) -> Value {
    session.finish().unwrap();
    let (file, mut state) = (ScenarioFile::open(path).unwrap(), Value::Null);
    for index in 0..file.count() {
        let scenario = file.scenario(index).unwrap();
        let verdict = file.run(index, &scenario, session.game());
        assert!(scenario.outdated || (verdict.passed && verdict.differs_at.is_none()), "{verdict:?}");
        state = verdict.state;
    }
    state
}

#[test]
fn each_edit_is_made_recorded_undone_and_redone() {
    let (mut session, file) = (with_jabs(&jab_for(4)), tempfile::Builder::new().suffix(".json").tempfile().unwrap());
    session.record_to(file.path().into());
    let start = session.state();
    let lines = ["spawn basic_monster 3 1", "hp m2 500", "hp M1 0", "stack H1 jab jab strike", "lua ctx:block(H1, 7)"];
    enter_all(&mut session, &lines);
    let end = session.state();
    assert_eq!([&end["M2"]["at"], &end["M2"]["max_hp"], &end["M1"]["at"]], [&json!([3, 1]), &json!(500), &Value::Null]);
    assert_eq!(end["H1"]["draw"], json!(["jab", "jab", "strike", "strike"]));
    assert_eq!(end["H1"]["block"], 7);
    assert_eq!(replayed(&mut session, file.path()), end);
    enter_all(&mut session, &["undo"; 5]);
    assert_eq!(session.state(), start);
    enter_all(&mut session, &["timeline 5"]);
    assert_eq!(replayed(&mut session, file.path()), end);
    enter_all(&mut session, &["hp M2 0"]);
    assert_eq!(session.state()["outcome"], "victory");
}

#[test]
fn stacked_cards_are_the_next_moves_of_a_monster_with_a_move_table() {
    let mut session = in_spire(json!({ "kind": "ironclad" }), json!({ "kind": "jaw_worm", "intent": "chomp" }));
    enter_all(&mut session, &["stack M1 bellow bellow bellow"]);
    for _ in 0..3 {
        assert_eq!(session.state()["M1"]["intent"], "bellow");
        enter_all(&mut session, &["end", "undo", "redo"]);
    }
    assert_eq!(session.state()["M1"]["statuses"]["strength"], 9);
}

#[test]
fn a_bad_line_says_why_and_changes_nothing() {
    let mut session = with_jabs(&jab_for(4));
    let start = session.state();
    for (line, why) in [
        ("spawn", "Usage: spawn KIND"),
        ("spawn basic_monstr", "basic_monster"),
        ("spawn basic_monster 1 0", "already stands"),
        ("spawn basic_monster 90 0", "off the board"),
        ("hp M1", "Usage: hp UNIT N"),
        ("hp M1 -1", "from 0"),
        ("hp M9 1", "M9"),
        ("stack H1", "Usage: stack"),
        ("stack H1 strik", "strike"),
        ("explain strenth", "strength"),
        ("timeline 3", "from 0 to 0"),
        ("again", "no move"),
        ("lua 1 +", "syntax error"),
        ("lua ctx:damage(M1, 5) error('no')", "no"),
        ("lua print(6 * 7) error('no')", "42"),
        ("lua kept = 1", "cannot set the global"),
        ("lua math.kept = 1", "kept"),
        ("lua while true do end", "ran too long"),
        ("lua io.open('x')", "io"),
        ("lua card { name = 'Late' }", "while the files load"),
    ] {
        let message = enter(&mut session, line).expect_err(line).to_string();
        assert!(message.contains(why) && !message.contains("console:1"), "{line}: {message}");
        assert_eq!((session.state(), session.can_undo()), (start.clone(), false), "{line}");
    }
}

#[test]
fn lua_that_only_looks_shows_its_value_and_is_no_move() {
    let mut session = with_jabs(&jab_for(4));
    assert_eq!(said(&mut session, "lua ctx.actor.hp + M1.hp"), "130");
    assert_eq!(said(&mut session, "lua { 'a', ctx:enemies(), n = false }"), r#"{"a", {unit M1}, n = false}"#);
    assert_eq!(said(&mut session, "lua local t = {} t[1] = t return t"), "{{{{…}}}}");
    assert!(!session.can_undo());
}

#[test]
fn explain_gives_the_working_of_a_number_and_the_places_of_its_rules() {
    let mut session = in_spire(
        json!({ "kind": "ironclad", "hand": ["strike"], "statuses": { "strength": 3 } }),
        json!({ "kind": "jaw_worm", "statuses": { "vulnerable": 1 } }),
    );
    let text = said(&mut session, "explain strike");
    assert!(text.contains("Damage 13: 6 base, +3 Strength, ×1.5 Vulnerable") && text.contains("strike.lua:"), "{text}");
    assert!(said(&mut session, "explain vulnerable").contains(".lua:"));
    assert!(said(&mut session, "explain M1").contains("Vulnerable 1, "));
}

#[test]
fn completion_offers_what_fits_the_place_in_the_line() {
    let words = with_jabs(&jab_for(4)).vocabulary();
    for (line, start, expected) in [
        ("sp", 0, &["spawn"][..]),
        ("play ", 5, &["jab"]),
        ("play jab m", 9, &["M1"]),
        ("spawn basic_m", 6, &["basic_monster"]),
        ("stack H1 strike jab", 16, &["jab"]),
        ("lua ctx:enem", 8, &["enemies"]),
        ("end é", 4, &[]),
    ] {
        let found = words.complete(line);
        assert_eq!(
            (found.start, found.words),
            (start, expected.iter().map(|word| word.to_string()).collect()),
            "{line}"
        );
    }
}

#[test]
fn playing_on_from_an_earlier_position_drops_the_later_ones() {
    let mut session = with_jabs(&jab_for(4));
    enter_all(&mut session, &["play jab", "play jab", "timeline 1"]);
    assert_eq!((session.timeline().moves.len(), session.timeline().made), (2, 1));
    enter_all(&mut session, &["hp M1 50"]);
    let commands: Vec<_> = session.timeline().moves.into_iter().map(|moment| moment.command).collect();
    assert_eq!(commands, ["play jab M1", "hp M1 50"]);
    assert!(!session.redo());
}

#[test]
fn stepping_forward_over_an_edit_keeps_the_old_result_and_a_true_recording() {
    let (mut session, file) = (with_jabs(&jab_for(4)), tempfile::Builder::new().suffix(".json").tempfile().unwrap());
    session.record_to(file.path().into());
    enter_all(&mut session, &["play jab"]);
    session.reload(sources(&[(FILE, &jab_for(9))])).unwrap();
    enter_all(&mut session, &["play jab", "timeline 0", "timeline 2"]);
    assert_eq!(replayed(&mut session, file.path())["M1"]["hp"], 87);
}

#[test]
fn a_replayed_move_has_the_same_answers_and_the_new_script() {
    let lua = |times: &str| {
        let run = format!("function(ctx) ctx:damage(ctx.target, ctx:choose({{ 1, 2, 3 }}) * {times}) end");
        format!("local cut = action {{ text = 'Cut', run = {run} }}\n{}", jab("actions = { cut() },"))
    };
    let (mut session, hp) = (with_jabs(&lua("1")), |session: &Session| session.state()["M1"]["hp"].clone());
    enter_all(&mut session, &["play jab", "choose 3"]);
    session.reload(sources(&[(FILE, &lua("ctx.nothing"))])).unwrap();
    script_error(enter(&mut session, "again"));
    assert_eq!(hp(&session), 97);
    session.reload(sources(&[(FILE, &lua("10"))])).unwrap();
    enter_all(&mut session, &["again"]);
    assert_eq!((hp(&session), session.timeline().moves.len()), (json!(70), 1));
}

#[test]
fn a_move_that_failed_is_the_one_that_is_replayed() {
    let broken = "local cut = action { text = 'Cut', run = function() error('no') end }\n";
    let mut session = with_jabs(&(broken.to_string() + &jab("actions = { cut() },")));
    enter_all(&mut session, &["hp M1 50"]);
    script_error(enter(&mut session, "play jab"));
    session.reload(sources(&[(FILE, &jab_for(9))])).unwrap();
    enter_all(&mut session, &["again"]);
    assert_eq!(session.state()["M1"]["hp"], 41);
}

#[test]
fn a_position_is_saved_as_a_new_passing_test_of_the_project() {
    let project = tempfile::tempdir().unwrap();
    write(project.path(), "moonhand.ron", r#"Pack(name: "Mine", game: "spire", api: 1)"#);
    let locations = Locations::discover(None, &[], project.path()).unwrap();
    let hero = json!({ "kind": "ironclad", "hand": ["armaments", "bash", "strike"] });
    let mut session = in_spire(hero, json!({ "kind": "jaw_worm" }));
    session.watch(locations.clone(), Watcher::start(&locations, &[]));
    let first = session.save_as_test().unwrap();
    enter_all(&mut session, &["play armaments"]);
    let names = ["fight-1.json", "fight-2.json"].map(|name| project.path().join("tests/scenarios").join(name));
    assert_eq!([first, session.save_as_test().unwrap()], names);
    let output = moonhand(project.path()).arg("test").assert().success();
    assert!(String::from_utf8_lossy(&output.get_output().stdout).contains("2 passed"));
}

#[test]
fn a_choice_shows_a_card_upgraded_only_if_picking_it_would_upgrade_it() {
    for (card, expected) in [("armaments", vec!["Bash+", "Strike+"]), ("burning_pact", vec![])] {
        let hero = json!({ "kind": "ironclad", "hand": [card, "bash", "strike"] });
        let mut session = in_spire(hero, json!({ "kind": "jaw_worm" }));
        enter_all(&mut session, &["play 1"]);
        let Stage::Fight(view) = session.stage() else { panic!("not in a fight") };
        let shown: Vec<_> = view.choice.unwrap().upgrades.into_iter().flatten().map(|card| card.name).collect();
        assert_eq!(shown, expected);
    }
}

#[test]
fn the_gallery_has_every_card_and_finds_one_by_any_of_its_words() {
    let game = load("spire", &[]);
    let all = gallery(&game);
    assert_eq!(all.len(), game.catalog.cards.ids().count());
    let found =
        |search| all.iter().filter(|card| card.matches(search)).map(|card| card.id.as_str()).collect::<Vec<_>>();
    assert_eq!(found("WORM chomp"), ["jaw_worm.chomp"]);
    assert!(found("attack vulnerable").contains(&"bash"));
}
