//! Going past a limit gets a refusal that states the limit.

use crate::support::*;
use moonhand::content::Game;
use moonhand::play::scenario::ScenarioFile;
use moonhand::play::{Opening, Session};
use serde_json::{Value, json};

const DATA: &str = "decks/hunt/mine.ron";

/// The first problem of opening hunt with a pack.
fn refusal(pack: Pack, opening: Opening) -> String {
    let opened = Session::open(sources(pack), Opening { game: "hunt".into(), ..opening });
    let problem = opened.err().expect("the pack is refused").remove(0);
    assert!(problem.file.starts_with("pack/") && problem.line > 0, "{problem}");
    problem.to_string()
}

#[track_caller]
fn assert_says(message: &str, limit: &str) {
    assert!(message.contains(limit), "{message}");
}

#[test]
fn a_data_file_past_a_limit_is_refused() {
    let unknown_cards: String = (0..1001).map(|number| format!("\"card{number}\": 0,")).collect();
    let encounter = |heroes: usize, monsters: usize| {
        let (heroes, monsters) = ("\"survivor\",".repeat(heroes), "(kind: \"ghoul\"),".repeat(monsters));
        format!("Encounter(heroes: [{heroes}], monsters: [{monsters}])")
    };
    for (text, limit) in [
        (format!("Map(rows: [\"{}\"])", ".".repeat(129)), "1 to 128"),
        ("Deck(cards: { \"strike\": 1001 })".into(), "at most 1000 cards"),
        (format!("Deck(cards: {{ {unknown_cards} }})"), "too many errors"),
        (format!("Deck(cards: {}", "[".repeat(100_000)), "64 levels"),
        (encounter(21, 1), "at most 20 heroes"),
        (encounter(1, 251), "at most 250 monsters"),
    ] {
        assert_says(&refusal(&[(DATA, &text)], Opening::default()), limit);
    }
    assert!(Game::load(&sources(&[(DATA, &encounter(20, 250))]), "hunt").is_ok());
}

#[test]
fn a_script_past_a_limit_is_refused() {
    let nested = "local a = actions.attack(1) for _ = 1, 20 do a = when(conditions.killed(), { a }) end";
    let recorded = "action { fixed = true, run = function(ctx) for _ = 1, 1001 do ctx:flee() end end }()";
    let list = |count: usize, item: &str| format!("local t = {{}} for n = 1, {count} do t[n] = {item} end");
    let map = |body: String| format!("patch.campaign {{ map = function() {body} end }}");
    for (lua, limit) in [
        (format!("{nested} {}", jab("actions = { a }")), "16 deep"),
        (format!("local _ = {}", "{".repeat(10_000)), "200 deep"),
        (jab(&format!("actions = {{ {recorded} }}")), "at most 1000 effects"),
        ("local t = {} for n = 1, 301 do t['k' .. n] = 1 end card(t)".into(), "at most 300 fields"),
        (format!("local c = card {{ id = 'c' }} {} monster {{ id = 'm', cards = t }}", list(30_001, "c")), "30000 def"),
        (map(format!("{} return t", list(501, "{ { name = 'a' } }"))), "1 to 500 floors"),
        (map(format!("{} return {{ t }}", list(101, "{ name = 'a' }"))), "1 to 100 rooms"),
        (
            map(format!("{} return {{ {{ {{ name = 'a', exits = t }} }}, {{ {{ name = 'b' }} }} }}", list(101, "1"))),
            "100 exits",
        ),
    ] {
        assert_says(&refusal(&[(FILE, &lua)], Opening { run: true, ..Opening::default() }), limit);
    }
}

#[test]
fn a_position_past_a_limit_is_refused() {
    let game = load("hunt", &[]);
    let with = |field: &str, value: Value| {
        let mut position = duel(json!({}), json!({}));
        position[field] = value;
        position
    };
    for (position, limit) in [
        (duel(json!({ "draw": vec!["strike"; 1001] }), json!({})), "at most 1000"),
        (with("monsters", json!(vec![json!({ "kind": "ghoul" }); 251])), "at most 250 units"),
        (with("delayed", json!(vec![json!({ "id": "any", "actor": "M1" }); 1001])), "at most 1000 delayed"),
        (with("map", json!(vec!["."; 129])), "1 to 128"),
        (with("round", json!(10_001)), "1 to 10000"),
    ] {
        assert_says(&verdict(&game, &position).error.unwrap(), limit);
    }
    let refused = enter(&mut session("", &with("round", json!(10_000))), "end").unwrap_err();
    assert_says(&refused.into_problem().message, "at most 10000 rounds");
    for (text, limit) in [("[".repeat(100_000), "64 levels"), (json!(vec![0; 20_001]).to_string(), "20000 scenarios")] {
        assert_says(&ScenarioFile::parse("big.json", &text).err().unwrap().message, limit);
    }
}

#[test]
fn decks_that_overfill_a_fight_are_refused_and_not_cut_short() {
    let crowd = format!("Encounter(heroes: [\"survivor\"], monsters: [{}])", "(kind: \"fat\"),".repeat(21));
    let pack = [
        (DATA, crowd.as_str()),
        ("decks/hunt/fat.ron", "Deck(cards: { \"rend\": 1000 })"),
        (FILE, "monster { name = 'Fat', hp = 1, deck = 'fat' }"),
    ];
    let limit = "a battle 20000";
    assert_says(&refusal(&pack, Opening { encounter: Some("mine".into()), ..Opening::default() }), limit);
    let game = load("hunt", &pack);
    let listed = json!({ "game": "hunt", "monsters": vec![json!({ "kind": "fat" }); 21] });
    let summoned =
        json!({ "game": "hunt", "monsters": [{ "kind": "ghoul" }], "steps": vec![json!({ "spawn": "fat" }); 21] });
    for position in [listed, summoned] {
        assert_says(&verdict(&game, &position).error.unwrap(), limit);
    }
}
