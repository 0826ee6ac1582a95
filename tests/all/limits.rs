//! Going past a limit gets a refusal that states the limit.

use crate::support::*;
use moonhand::content::Game;
use moonhand::play::scenario::ScenarioFile;
use serde_json::json;

fn refusal(path: &str, text: &str) -> String {
    let problems = Game::load(&sources(&[(path, text)]), "hunt").err().expect("the pack is refused");
    assert!(problems[0].file.ends_with(path), "{}", problems[0]);
    problems[0].to_string()
}

#[track_caller]
fn assert_says(message: &str, limit: &str) {
    assert!(message.contains(limit), "{message}");
}

#[test]
fn a_map_or_a_deck_past_its_limit_is_refused() {
    assert_says(&refusal("decks/hunt/wide.ron", &format!("Map(name: \"W\", rows: [\"{}\"])", ".".repeat(129))), "128");
    assert_says(&refusal("decks/hunt/fat.ron", "Deck(name: \"F\", cards: { \"strike\": 1001 })"), "at most 1000");
}

#[test]
fn deep_nesting_is_refused() {
    assert_says(&ScenarioFile::parse("deep.json", &"[".repeat(100_000)).err().unwrap().to_string(), "64 levels");
    let actions =
        (0..20).fold("actions.attack(1)".into(), |inner, _| format!("when(conditions.killed(), {{ {inner} }})"));
    assert_says(&refusal(FILE, &jab(&format!("actions = {{ {actions} }},"))), "16 deep");
    assert_says(&refusal(FILE, &format!("local _ = {}", "{".repeat(10_000))), "200 deep");
}

#[test]
fn a_position_with_too_many_units_cards_or_rounds_is_refused() {
    let game = load("hunt", &[]);
    let error = |scenario| verdict(&game, &scenario).error.unwrap();
    assert_says(&error(duel(json!({ "draw": vec!["strike"; 1001] }), json!({}))), "at most 1000");

    let mut crowd = duel(json!({}), json!({}));
    crowd["monsters"] = json!(vec![json!({ "kind": "basic_monster" }); 251]);
    assert_says(&error(crowd), "at most 250 units");

    let mut late = duel(json!({}), json!({}));
    late["round"] = json!(10_000);
    let refused = enter(&mut session("", &late), "end").unwrap_err();
    assert_says(&refused.into_problem().message, "at most 10000 rounds");
}
