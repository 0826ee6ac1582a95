//! Risk bands, elites and potions.

use crate::ai_support::*;
use serde_json::{Value, json};

const POTIONS: [&str; 5] = ["block_potion", "fire_potion", "attack_potion", "strength_potion", "blood_potion"];

fn at_hp(hp: i64, hand: &str, incoming: i64) -> Value {
    fight(hand, json!({ "hp": hp }), &[worm(60, incoming)])
}

fn with_potion(potion: &str, hp: i64, monster: Value) -> Value {
    fight("strike strike defend", json!({ "hp": hp, "potions": [potion] }), &[monster])
}

fn nob(damage: i64) -> Value {
    json!({ "kind": "gremlin_nob", "hp": 82, "intent": "rush", "statuses": { "strength": damage - 14, "enrage": 2 } })
}

#[test]
fn each_band_starts_at_its_share_of_max_hp() {
    let bands = [
        (60, "aggressive"),
        (59, "balanced"),
        (40, "balanced"),
        (39, "conservative"),
        (20, "conservative"),
        (19, "desperate"),
    ];
    each_plan(&[], bands.map(|(hp, band)| (at_hp(hp, "strike", 5), band)), |plan, band| {
        assert_eq!(plan["risk"], *band)
    });
}

#[test]
fn aggressive_play_when_hp_is_high() {
    let cases = [("strike strike strike defend defend", 18), ("defend hemokinesis defend", 15)]
        .map(|(hand, hp)| (fight(hand, json!({ "hp": 75 }), &[worm(hp, 11)]), ()));
    each_plan(&[], cases, |plan, ()| {
        assert_lethal(plan);
        assert!(plan["risk"] == "aggressive" && !uses(plan, "defend"));
    });
}

#[test]
fn balanced_play_when_hp_is_medium() {
    let cases = [
        (at_hp(48, "strike strike defend defend defend", 15), "strike"),
        (at_hp(48, "iron_wave strike defend shrug_it_off", 15), "iron_wave"),
        (at_hp(42, "poke dud wall defend", 18), "wall"),
    ];
    each_plan(&[UNSEEN], cases, |plan, card| {
        assert!(plan["risk"] == "balanced" && uses(plan, card));
        assert!(number(plan, "H1", "block") > 0 && number(plan, "M1", "hp") < 60);
    });
}

#[test]
fn conservative_play_when_hp_is_low() {
    let cases = [
        (at_hp(28, "strike strike defend defend defend", 12), (28, 12)),
        (at_hp(22, "hemokinesis wall defend strike", 14), (22, 14)),
        (with_potion("block_potion", 28, worm(50, 12)), (28, 12)),
    ];
    each_plan(&[UNSEEN], cases, |plan, (hp, incoming)| {
        assert_eq!(plan["risk"], "conservative");
        assert!(number(plan, "H1", "block") >= *incoming && number(plan, "H1", "hp") == *hp);
    });
}

#[test]
fn desperate_play_when_hp_is_critical() {
    let cases = [
        (at_hp(12, "bash strike defend defend defend", 15), 15),
        (at_hp(9, "meteor wall defend wall", 30), 23),
        (at_hp(12, "hemokinesis", 8), 0),
    ];
    each_plan(&[UNSEEN], cases, |plan, block| {
        assert_eq!(plan["risk"], "desperate");
        assert_eq!((number(plan, "H1", "block"), number(plan, "M1", "hp")), (*block, 60));
    });
    let cases = POTIONS.map(|potion| (with_potion(potion, 12, worm(50, 12)), potion));
    each_plan(&[], cases, |plan, potion| assert!(uses(plan, potion)));
}

#[test]
fn detect_elite_fights() {
    let cases = [("monster", false), ("elite", true), ("boss", true)];
    each_plan(&[], cases.map(|(room, elite)| (in_room(room, at_hp(80, "strike", 11)), elite)), |plan, elite| {
        assert_eq!((&plan["elite"], &plan["risk"]), (&json!(elite), &json!("aggressive")));
        assert_eq!(plan["lines"][0]["terms"]["Caution"].as_f64().is_some_and(|price| price < 0.0), *elite);
    });
}

#[test]
fn save_potions_for_elite_key_turns() {
    let cases = POTIONS.map(|potion| (in_room("elite", with_potion(potion, 60, nob(25))), potion));
    each_plan(&[], cases, |plan, potion| assert!(uses(plan, potion)));
}

#[test]
fn potions_are_kept_in_an_easy_fight() {
    let cases = POTIONS.iter().flat_map(|potion| [12, 18].map(|hp| (with_potion(potion, 80, worm(hp, 5)), potion)));
    each_plan(&[], cases, |plan, potion| assert!(!uses(plan, potion)));
}

#[test]
fn play_conservatively_against_elite_hard_hitters() {
    let cases = [
        (fight("strike bash defend defend defend", json!({ "hp": 60 }), &[nob(25)]), 15),
        (fight("meteor wall wall poke", json!({}), &[nob(32)]), 18),
        (with_potion("block_potion", 24, nob(25)), 17),
    ];
    each_plan(&[UNSEEN], cases.map(|(case, block)| (in_room("elite", case), block)), |plan, block| {
        assert_eq!(number(plan, "H1", "block"), *block);
    });
}
