//! What scenarios cannot say of hunt's twelve designs: saves, undo, reloads and the agent.

use crate::ai_support::{number, plan, uses};
use crate::support::*;
use moonhand::play::view::Stage;
use moonhand::play::{Opening, Session};
use serde_json::{Value, json};

fn shipped(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

fn examples() -> Vec<Value> {
    serde_json::from_str(&shipped("tests/scenarios/hunt/designs.json")).unwrap()
}

/// The position of an example, before its steps.
fn position(name: &str) -> Value {
    let mut example = examples().into_iter().find(|example| example["name"] == name).unwrap();
    (example["steps"], example["expect"]) = (json!([]), json!({}));
    example
}

/// A step as lines for the console.
fn lines(step: &Value) -> Vec<String> {
    let words = |value: &Value| if value.is_null() { String::new() } else { value.to_string().replace('"', "") };
    let first = match (&step["play"], &step["move"]) {
        (Value::Null, Value::Null) => "end".into(),
        (Value::Null, cell) => format!("move {cell}"),
        (card, _) => format!("play {} {}", words(card), words(&step["target"])),
    };
    let answers = step["choose"].as_array().into_iter().flatten().map(|answer| format!("choose {}", words(answer)));
    std::iter::once(first).chain(answers).collect()
}

#[test]
fn every_example_ends_the_same_with_an_undo_and_a_reload_at_each_step() {
    // These sort first, so every other id moves.
    let shifted =
        sources(&[(FILE, "card { name = 'Aa' } status { name = 'Aa' } tile { name = 'Aa' } counter { name = 'Aa' }")]);
    let game = load("hunt", &[]);
    for example in examples() {
        let name = example["name"].as_str().unwrap();
        let mut session = session("", &position(name));
        for step in example["steps"].as_array().unwrap().iter().filter(|step| step["refused"].is_null()) {
            let take = |session: &mut Session| {
                for line in &lines(step) {
                    enter(session, line).unwrap();
                }
            };
            let before = session.state();
            take(&mut session);
            assert!(session.undo(), "{name}");
            assert_eq!(session.state(), before, "{name}");
            take(&mut session);
            session.reload(shifted.clone()).unwrap();
        }
        let (mut ended, mut straight) = (session.state(), verdict(&game, &example).state);
        for state in [&mut ended, &mut straight] {
            state.as_object_mut().unwrap().retain(|key, _| key.len() == 2 || key == "tiles" || key == "delayed");
        }
        assert_eq!(ended, straight, "{name}");
    }
}

#[test]
fn saved_marks_land_with_the_edited_damage() {
    let mut session = session("", &position("Cave-In lands a turn later on all in the square"));
    enter(&mut session, "end").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.json");
    session.save(&save).unwrap();
    let edited = shipped("cards/hunt/monsters/tunneler/cave_in.lua").replace("DAMAGE = 8", "DAMAGE = 10");
    let opening = Opening { scenario: Some(save), ..Opening::default() };
    let mut loaded = Session::open(sources(&[(FILE, &edited)]), opening).unwrap().0;
    assert_eq!(loaded.state()["delayed"][0]["cells"].as_array().unwrap().len(), 9);
    enter(&mut loaded, "end").unwrap();
    assert_eq!(loaded.state()["H1"]["hp"], 20);
}

/// The damage that each Grudge Blade in hand shows, least first.
fn blades(session: &Session) -> Vec<String> {
    let texts = hand_texts(session).into_iter().filter(|text| text.contains("Grudge"));
    let mut numbers: Vec<String> = texts.map(|text| text.split(' ').nth(1).unwrap().to_string()).collect();
    numbers.sort();
    numbers
}

#[test]
fn a_grudge_blade_that_ends_a_fight_says_7_in_the_next_and_its_twin_says_5() {
    let encounter = |pool: &str| {
        let fields = r#"map: "open_field", weight: 1000, starts: [(0, 0)], heroes: ["survivor"]"#;
        format!(r#"Encounter(name: "Duel", pool: "{pool}", {fields}, monsters: [(kind: "dummy", at: (1, 0))])"#)
    };
    let lua = "patch.game { party = { 'survivor' } } monster { name = 'Dummy', hp = 5, deck = 'basic_monster' }";
    let (early, deep) = (encounter("early"), encounter("deep"));
    let pack = [(FILE, lua), ("decks/hunt/first.ron", &early), ("decks/hunt/second.ron", &deep)];
    let deck = Some("grudge_blade,grudge_blade".into());
    let opening = Opening { game: "hunt".into(), run: true, deck, seed: Some(1), ..Opening::default() };
    let mut session = Session::open(sources(&pack), opening).unwrap().0;
    let go_to_floor = |session: &mut Session, floor| {
        while session.run().unwrap().floor < floor || !matches!(session.stage(), Stage::Fight(_)) {
            assert!(["next", "choose none", "choose 1"].iter().any(|line| enter(session, line).is_ok()));
        }
    };
    go_to_floor(&mut session, 1);
    assert_eq!(blades(&session), ["5", "5"]);
    enter(&mut session, "play grudge_blade M1").unwrap();
    go_to_floor(&mut session, 2);
    assert_eq!(blades(&session), ["5", "7"]);
}

#[test]
fn a_replay_of_gamblers_cut_does_not_ask_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session("", &position("Gambler's Cut deals 8 for a card that costs 2"));
    session.record_to(folder.path().join("fight.json"));
    for line in ["play gamblers_cut", "choose blast_flask", "choose M2"] {
        enter(&mut session, line).unwrap();
    }
    session.finish().unwrap();
    let replay = moonhand(folder.path()).args(["replay", "fight.json", "--json"]).assert().success();
    let replayed: Value = serde_json::from_slice(&replay.get_output().stdout).unwrap();
    assert_eq!(replayed["state"]["M2"]["hp"], 12);
}

/// The agent's turn for a survivor at [2, 2] of a 9 by 5 room, against monsters whose next cards are known.
fn turn(hero: Value, monsters: &[([i32; 2], i32, &str)], rest: Value) -> Value {
    let mut position = duel(hero, json!({}));
    (position["map"], position["heroes"][0]["at"]) = (json!(vec!["........."; 5]), json!([2, 2]));
    let monster = |(at, hp, card): &([i32; 2], i32, &str)| json!({ "kind": "basic_monster", "at": at, "hp": hp, "max_hp": hp, "draw": [card, card] });
    position["monsters"] = monsters.iter().map(monster).collect();
    position.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    let plan = plan(&[], &position);
    println!("{}", plan["steps"]);
    assert_eq!(plan["agent"], "optimized", "{}", plan["fallback_cause"]);
    plan
}

fn tiles(id: &str, cells: &[[i32; 2]]) -> Value {
    json!({ "tiles": cells.iter().map(|at| json!({ "id": id, "at": at })).collect::<Vec<_>>() })
}

#[test]
fn the_agent_walks_out_of_marks() {
    let cells: Vec<[i32; 2]> = (0..9).map(|place| [1 + place % 3, 1 + place / 3]).collect();
    let marks = json!({ "delayed": [{ "id": "cave_in", "actor": "M1", "cells": cells }] });
    let plan = turn(json!({ "hand": ["strike"] }), &[([3, 2], 40, "confused")], marks);
    assert!(cells.iter().all(|cell| json!(cell) != plan["state"]["H1"]["at"]));
}

#[test]
fn the_agent_lights_the_oil_under_monsters() {
    let monsters = [([6, 2], 2, "nip"), ([7, 3], 2, "nip")];
    let plan = turn(json!({ "hand": ["torch"], "energy": 1 }), &monsters, tiles("oil", &[[6, 2], [7, 2], [7, 3]]));
    assert_eq!(plan["state"]["tiles"].as_array().unwrap().iter().filter(|tile| tile["id"] == "oil").count(), 0);
}

#[test]
fn the_agent_steps_out_of_fire_and_not_into_more() {
    let fire = [[2, 2], [3, 2], [4, 2], [5, 2]];
    let mut burning = tiles("fire", &fire);
    for tile in burning["tiles"].as_array_mut().unwrap().iter_mut() {
        tile["stacks"] = 2.into();
    }
    let plan = turn(json!({ "energy": 1 }), &[([8, 2], 40, "confused")], burning);
    assert!(fire.iter().all(|cell| json!(cell) != plan["state"]["H1"]["at"]));
    assert_eq!(number(&plan, "H1", "hp"), 30);
}

#[test]
fn the_agent_slams_the_monster_that_has_a_wall_behind_it() {
    let monsters = [([3, 2], 11, "nip"), ([2, 1], 11, "nip")];
    let plan = turn(json!({ "hand": ["shield_slam"], "energy": 1 }), &monsters, json!({}));
    assert_eq!(number(&plan, "M2", "hp"), 0);
}

#[test]
fn the_agent_stakes_its_dearest_card() {
    let hero = json!({ "hand": ["gamblers_cut", "strike", "blast_flask", "boot"], "energy": 1 });
    assert_eq!(number(&turn(hero, &[([4, 2], 8, "rend")], json!({})), "M1", "hp"), 0);
}

#[test]
fn the_agent_leaves_a_cone_that_would_kill_it() {
    let plan = turn(json!({ "hp": 3, "energy": 1 }), &[([5, 2], 40, "bile_cone")], json!({}));
    let [x, y] = [0, 1].map(|axis| plan["state"]["H1"]["at"][axis].as_i64().unwrap());
    // Facing west, it covers three columns that widen from its row. From beside it, it would turn.
    assert!(x < 2 || (y - 2).abs() >= 5 - x, "{x}, {y}");
}

#[test]
fn the_agent_keeps_watch_on_a_monster_that_will_come() {
    assert!(uses(&turn(json!({ "hand": ["overwatch"], "energy": 1 }), &[([7, 2], 5, "rend")], json!({})), "overwatch"));
}

#[test]
fn the_agent_kills_with_the_grudge_blade() {
    let plan = turn(
        json!({ "hand": ["strike", "grudge_blade"], "energy": 2 }),
        &[([3, 2], 11, "nip"), ([8, 4], 40, "nip")],
        json!({}),
    );
    assert_eq!(plan["state"]["H1"]["card_counters"][0]["counters"]["grudge"], 2);
}

#[test]
fn the_agent_vents_before_it_overheats() {
    let hero = json!({ "hand": ["flare", "vent"], "counters": { "heat": 4 } });
    let plan = turn(hero, &[([4, 2], 40, "confused")], json!({}));
    assert_eq!((number(&plan, "H1", "hp"), number(&plan, "M1", "hp")), (30, 22));
}

#[test]
fn the_agent_starts_no_chain_of_spite_that_kills_it() {
    let mut position = position("a chain of Spite ends when the victim dies");
    position["heroes"][0]["hp"] = 5.into();
    assert!(!uses(&plan(&[], &position), "strike"));
}

#[test]
fn the_agent_guards_an_ally_who_would_die() {
    let mut position = position("Bodyguard takes one attack for an adjacent ally");
    (position["heroes"][1]["hp"], position["heroes"][1]["energy"]) = (2.into(), 0.into());
    assert!(uses(&plan(&[], &position), "bodyguard"));
}

#[test]
fn the_agent_buries_the_card_that_would_kill_it() {
    let hero = json!({ "hand": ["false_trail"], "energy": 1, "hp": 5, "draw": ["strike", "strike", "strike"] });
    let mut position =
        duel(hero, json!({ "hp": 12, "draw": [{ "id": "rend", "known": true }, { "id": "confused", "known": true }] }));
    position["map"] = json!([".."]);
    let plan = plan(&[], &position);
    assert_eq!(plan["steps"][0]["choose"], json!(["rend"]));
}

#[test]
fn the_agent_kills_a_caller_before_its_brood_comes() {
    let monsters = [([3, 2], 6, "confused"), ([1, 2], 6, "brood_call")];
    assert_eq!(number(&turn(json!({ "hand": ["strike"], "energy": 1 }), &monsters, json!({})), "M2", "hp"), 0);
}
