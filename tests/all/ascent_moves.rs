//! The odds of the ascent's monsters, where the independent simulator plays otherwise and so gives no figure.

use crate::spire_odds::{assert_odds, following, tally};
use crate::support::*;
use moonhand::content::Game;
use moonhand::model::*;
use moonhand::play::scenario::build;
use serde_json::{Value, json};

/// A level, some monsters, and the odds of the last of them after each run of moves, as `following` reads it.
const MOVES: &[(u16, &str, &[&str])] = &[
    (
        0,
        "shelled_parasite",
        &[
            "^: double_strike 50, suck 50",
            "fell: double_strike 50, suck 50",
            "!suck suck: fell 20, double_strike 40, suck 40",
            "suck suck: fell 20, double_strike 80",
            "double_strike double_strike: fell 20, suck 80",
        ],
    ),
    (0, "shelled_parasite=stunned", &["stunned: double_strike 50, suck 50"]),
    (0, "centurion", &["!fury fury: slash 65, fury 35", "slash slash: fury 100", "fury fury: slash 100"]),
    (
        0,
        "cultist centurion",
        &["!defend defend: slash 65, defend 35", "slash slash: defend 100", "defend defend: slash 100"],
    ),
    (
        0,
        "mystic",
        &[
            "!buff buff: attack_debuff 60, buff 40",
            "buff buff: attack_debuff 100",
            "attack_debuff attack_debuff: buff 100",
        ],
    ),
    (17, "mystic", &["!buff buff: attack_debuff 60, buff 40", "attack_debuff: buff 100"]),
    (0, "snake_plant", &["enfeebling_spores chomp: chomp 65, enfeebling_spores 35", "enfeebling_spores: chomp 100"]),
    (
        17,
        "snake_plant",
        &[
            "^: chomp 65, enfeebling_spores 35",
            "enfeebling_spores: chomp 100",
            "enfeebling_spores chomp: chomp 100",
            "chomp chomp: enfeebling_spores 100",
        ],
    ),
    (
        0,
        "darkling",
        &[
            "^: harden 50, nip 50",
            "chomp: harden 50, nip 50",
            "harden: chomp 40, nip 60",
            "!nip nip: chomp 40, harden 30, nip 30",
            "nip nip: chomp 57.1, harden 42.9",
        ],
    ),
    (0, "darkling darkling", &["harden: nip 100", "!nip nip: harden 50, nip 50", "nip nip: harden 100"]),
    (
        0,
        "spire_growth",
        &[
            "^: quick_tackle 50, constrict 50",
            "^ quick_tackle: quick_tackle 50, constrict 50",
            "^ quick_tackle quick_tackle: constrict 100",
            "constrict: quick_tackle 50, smash 50",
            "smash quick_tackle quick_tackle: smash 100",
            "smash smash: quick_tackle 100",
        ],
    ),
    (17, "spire_growth", &["^: constrict 100", "constrict: quick_tackle 50, smash 50"]),
    (0, "writhing_mass=flail", &["^ flail: strong_strike 14, implant 14, wither 29, multi_strike 43"]),
    (0, "writhing_mass=implant", &["^ implant flail: strong_strike 17, wither 33, multi_strike 50"]),
    (
        0,
        "nemesis",
        &[
            "^: attack 50, debuff 50",
            "!attack attack: scythe 30, attack 35, debuff 35",
            "attack attack: scythe 47.5, debuff 52.5",
            "scythe: attack 50, debuff 50",
            "scythe attack: scythe 30, attack 35, debuff 35",
            "scythe debuff: scythe 47.5, attack 52.5",
        ],
    ),
    (
        0,
        "reptomancer",
        &[
            "^: summon 100",
            "!summon summon: snake_strike 33, summon 33, big_bite 34",
            "summon summon: snake_strike 66, big_bite 34",
            "snake_strike: summon 49, big_bite 51",
        ],
    ),
    (0, "dagger dagger dagger reptomancer=big_bite", &["^ big_bite: snake_strike 50, summon 50"]),
    (0, "dagger dagger dagger dagger reptomancer=big_bite", &["^ big_bite: snake_strike 100"]),
    (
        17,
        "acid_slime_l",
        &[
            "^: corrosive_spit 40, tackle 30, lick 30",
            "corrosive_spit corrosive_spit: tackle 54, lick 46",
            "tackle tackle: corrosive_spit 58, lick 42",
            "lick: corrosive_spit 52, tackle 48",
        ],
    ),
    (17, "blue_slaver", &["rake: stab 100", "rake stab: stab 60, rake 40", "stab stab: rake 100"]),
    (
        17,
        "red_slaver",
        &[
            "^ stab: entangle 25, scrape 75",
            "^ stab scrape: entangle 25, stab 75",
            "entangle: stab 45, scrape 55",
            "entangle scrape: stab 100",
        ],
    ),
];

/// The last monster's first six intents against a hero who does nothing, over many fights. `kind=move` sets the first.
fn histories(game: &Game, level: u16, group: &str) -> Vec<Vec<String>> {
    let unit = |word: &str| match word.split_once('=') {
        Some((kind, intent)) => json!({ "kind": kind, "intent": intent }),
        None => json!({ "kind": word }),
    };
    let monsters: Vec<Value> = group.split(' ').map(unit).collect();
    let history = |seed: u64| {
        let scenario = json!({ "game": "spire", "seed": seed, "difficulty": level, "heroes": [{ "hp": 90_000 }], "monsters": monsters });
        let mut battle = build(game, &serde_json::from_value(scenario).unwrap()).unwrap().battle;
        let watched = UnitId::monster((monsters.len() - 1) as u8);
        let mut moves = Vec::new();
        for round in 0..6 {
            if round > 0 {
                game.rules().on(&mut battle).execute(Command::EndTurn).unwrap();
            }
            moves.push(game.catalog.card_id(battle[watched].intent.unwrap()).to_string());
        }
        moves
    };
    (0..1_000).map(history).collect()
}

#[test]
fn monsters_pick_their_moves_by_the_stated_odds() {
    let game = load("spire", &[]);
    for &(level, group, rules) in MOVES {
        let histories = histories(&game, level, group);
        for (before, odds) in rules.iter().map(|rule| rule.split_once(": ").unwrap()) {
            let odds: Vec<(&str, f64)> = odds
                .split(", ")
                .map(|odds| odds.split_once(' ').unwrap())
                .map(|(card, percent)| (card, percent.parse().unwrap()))
                .collect();
            assert_odds(&format!("{group} at level {level}, after {before}"), &following(&histories, before), &odds);
        }
    }
}

/// One field of the state that a scenario ends in, for each of many seeds.
fn outcomes(game: &Game, mut scenario: Value, pointer: &str) -> Vec<String> {
    let outcome = |seed: u64| {
        scenario["seed"] = json!(seed);
        let verdict = verdict(game, &scenario);
        assert_eq!(verdict.error, None);
        verdict.state.pointer(pointer).unwrap().to_string()
    };
    (0..200).map(outcome).collect()
}

#[test]
fn starting_numbers_are_even_over_their_ranges() {
    let game = load("spire", &[]);
    for (level, kind, pointer, range) in [
        (7, "centurion", "/M1/hp", 78..=83),
        (0, "bear", "/M1/hp", 38..=42),
        (2, "darkling", "/M1/statuses/nip_damage", 9..=13),
    ] {
        let scenario = json!({ "game": "spire", "difficulty": level, "opening": true, "heroes": [{ "draw": ["strike"] }], "monsters": [{ "kind": kind }] });
        let numbers: Vec<String> = range.map(|number: i32| number.to_string()).collect();
        let odds: Vec<(&str, f64)> =
            numbers.iter().map(|number| (number.as_str(), 100.0 / numbers.len() as f64)).collect();
        assert_odds(kind, &tally(outcomes(&game, scenario, pointer)), &odds);
    }
}

#[test]
fn a_centurion_defends_either_of_two_others() {
    let (cultist, centurion) = (json!({ "kind": "cultist" }), json!({ "kind": "centurion", "intent": "defend" }));
    let scenario = json!({ "game": "spire", "heroes": [{ "hp": 80 }], "monsters": [cultist, cultist, centurion], "steps": [{ "end_turn": true }] });
    assert_odds("block", &tally(outcomes(&load("spire", &[]), scenario, "/M1/block")), &[("0", 50.0), ("15", 50.0)]);
}
