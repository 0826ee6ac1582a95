//! The agent's search, and where it aims.

use crate::ai_support::*;
use crate::support::*;
use serde_json::{Value, json};

fn with_energy(hand: &str, energy: i64, hps: &[i64]) -> Value {
    fight(hand, json!({ "energy": energy }), &worms(hps))
}

#[test]
fn beam_search_finds_lethal_line() {
    let cases = [[12, 8], [8, 12], [17, 9], [24, 4]];
    let cases = cases.map(|hps| (with_energy("bash iron_wave strike attack", 3, &hps), ()));
    each_plan(&[CHEAP_BASH], cases, |plan, ()| {
        assert_lethal(plan);
        assert!(plan["evaluated"].as_u64().unwrap() > 4);
    });
}

#[test]
fn combat_ending_detection_prevents_over_defending() {
    let cases = [
        with_energy("defend strike defend strike", 3, &[12]),
        with_energy("wall poke defend", 3, &[7]),
        with_energy("shrug_it_off cleave defend strike", 3, &[8, 14]),
        fight("defend strike wall strike", json!({ "hp": 5 }), &[worm(12, 30)]),
    ];
    each_plan(&[UNSEEN], cases.map(|case| (case, ())), |plan, ()| {
        assert_lethal(plan);
        assert!(!["defend", "wall", "shrug_it_off"].iter().any(|id| uses(plan, id)));
    });
}

#[test]
fn adaptive_beam_search_parameters() {
    let tiers = [(1, 1, 8, 3), (3, 2, 8, 3), (4, 1, 12, 4), (6, 3, 12, 4), (1, 3, 12, 4), (7, 1, 15, 5), (1, 4, 15, 5)];
    let cases = tiers.map(|(cards, monsters, width, depth)| {
        // Neither a potion nor a card that cannot be played counts.
        let hand = "strike ".repeat(cards) + "wound";
        (fight(&hand, json!({ "potions": ["block_potion"] }), &worms(&vec![40; monsters])), json!([width, depth]))
    });
    each_plan(&[], cases, |plan, tier| assert_eq!(&json!([plan["beam_width"], plan["max_depth"]]), tier));
}

#[test]
fn damage_calculation_with_strength() {
    let cases = [("strike", 3, 9), ("poke", 5, 13)].map(|(card, strength, damage)| {
        (fight(card, json!({ "statuses": { "strength": strength } }), &worms(&[40])), damage)
    });
    each_plan(&[UNSEEN], cases, |plan, damage| assert_eq!(number(plan, "M1", "hp"), 40 - damage));
}

#[test]
fn vulnerable_debuff_increases_damage() {
    let mut monster = worm(40, 11);
    monster["statuses"]["vulnerable"] = 2.into();
    let cases =
        [("thump", 15), ("strike", 9)].map(|(card, damage)| (fight(card, json!({}), &[monster.clone()]), damage));
    each_plan(&[UNSEEN], cases, |plan, damage| assert_eq!(number(plan, "M1", "hp"), 40 - damage));
}

#[test]
fn monster_block_reduces_damage() {
    let cases = [("smash", 5, 7), ("poke", 2, 6)].map(|(card, block, lost)| {
        let mut monster = worm(40, 11);
        monster["block"] = block.into();
        (fight(card, json!({}), &[monster]), lost)
    });
    each_plan(&[UNSEEN], cases, |plan, lost| {
        assert_eq!((number(plan, "M1", "hp"), number(plan, "M1", "block")), (40 - lost, 0));
    });
}

#[test]
fn aoe_damage_distribution() {
    let cases = [("cleave", [2, 7, 12]), ("sweep", [5, 10, 15])];
    each_plan(&[UNSEEN], cases.map(|(card, left)| (with_energy(card, 3, &[10, 15, 20]), left)), |plan, left| {
        assert_eq!(&["M1", "M2", "M3"].map(|unit| number(plan, unit, "hp")), left);
    });
}

#[test]
fn energy_tracking_prevents_over_spending() {
    let mut scenario = with_energy("bash carnage meteor strike", 3, &[60]);
    scenario["steps"] = json!([{ "play": "bash", "target": "M1" }]);
    let cases = [(scenario, ()), (with_energy("carnage meteor strike", 1, &[60]), ())];
    each_plan(&[UNSEEN], cases, |plan, ()| {
        assert_eq!((plays(plan), number(plan, "H1", "energy")), (vec!["strike M1".to_string()], 0));
    });
}

#[test]
fn bash_targets_high_hp_monsters() {
    let cases = [
        (with_energy("bash", 3, &[30, 15]), "bash M1"),
        (with_energy("bash", 3, &[15, 30]), "bash M2"),
        (with_energy("bash defend wound", 3, &[30, 15]), "bash M1"),
        (with_energy("crack defend defend", 3, &[15, 40, 22]), "crack M2"),
        (with_energy("bash", 3, &[30, 8]), "bash M2"),
    ];
    each_plan(&[UNSEEN, CHEAP_BASH], cases, |plan, play| assert!(plays(plan).contains(&play.to_string())));
}

#[test]
fn attack_cards_target_low_hp_monsters() {
    let cases = [
        (with_energy("poke", 3, &[8, 20]), ("M1", 0)),
        (with_energy("poke defend", 1, &[20, 8]), ("M2", 0)),
        (with_energy("strike defend defend", 3, &[40, 18]), ("M2", 12)),
    ];
    each_plan(&[UNSEEN], cases, |plan, (unit, hp)| assert_eq!(number(plan, unit, "hp"), *hp));
}

#[test]
fn aoe_cards_used_with_multiple_monsters() {
    let cases = [
        (with_energy("strike cleave strike", 1, &[20, 20, 20]), "cleave"),
        (with_energy("strike defend defend cleave defend", 3, &[40, 40, 40]), "cleave"),
        (with_energy("poke poke poke sweep", 3, &[30, 30, 30, 30]), "sweep"),
    ];
    each_plan(&[UNSEEN], cases, |plan, card| assert!(uses(plan, card)));
}

#[test]
fn no_tier_limits_the_search_for_a_win() {
    let darts = r#"for n = 1, 10 do
      card { name = "Dart " .. n, type = "attack", cost = 0, target = targets.chosen_enemy(), actions = { actions.attack(n) } }
    end"#;
    let hand: String = (1..=10).map(|n| format!("dart_{n} ")).collect();
    let cases = [
        with_energy(&hand, 0, &[55]),
        with_energy(&hand, 0, &[19, 23, 13]),
        with_energy("strike body_slam defend limit_break flex bash anger", 6, &[55]),
        with_energy("strike strike defend carnage armaments", 4, &[34]),
        fight("defend exhume", json!({ "energy": 4, "exhaust": ["defend", "bludgeon", "strike"] }), &worms(&[32])),
    ];
    each_plan(&[("cards/spire/darts.lua", darts)], cases.map(|case| (case, ())), |plan, ()| assert_lethal(plan));
}

fn two_survivors() -> Value {
    let survivor = |at| json!({ "kind": "survivor", "at": at, "hand": ["defend", "strike"] });
    json!({
        "game": "hunt",
        "map": [".....", ".....", "....."],
        "heroes": [survivor([0, 0]), survivor([4, 2])],
        "monsters": [{ "kind": "ghoul", "at": [2, 1], "hp": 12 }],
    })
}

#[test]
fn two_survivors_walk_up_and_win_together() {
    let plan = plan(&[], &two_survivors());
    assert_lethal(&plan);
    assert!(!uses(&plan, "defend"));
}

#[test]
fn a_plans_steps_give_its_state() {
    let hero = json!({ "draw": DRAW, "discard": ["anger", "flex"], "potions": ["attack_potion"], "hp": 15 });
    let mut scenarios = json!([
        fight("headbutt pommel_strike armaments true_grit", hero, &worms(&[40, 30])),
        fight("sword_boomerang battle_trance", json!({ "draw": DRAW }), &worms(&[9, 30, 12])),
        two_survivors(),
    ]);
    let plans = command(&[], &scenarios, "plan input.json").0;
    for (place, scenario) in scenarios.as_array_mut().unwrap().iter_mut().enumerate() {
        assert!(plays(&plans[place]).len() > 1);
        scenario["steps"] = plans[place]["steps"].clone();
    }
    let results = command(&[], &scenarios, "test input.json").0;
    for place in 0..3 {
        assert_eq!(results[place]["state"], plans[place]["state"]);
    }
}

#[test]
fn a_new_power_is_judged_by_what_its_new_status_does() {
    let harmful = UNSEEN.1.replace("ctx:damage(enemy,", "ctx:damage(ctx.owner,");
    let scenario = fight("kindle strike", json!({ "energy": 1, "draw": DRAW }), &worms(&[90]));
    assert_eq!(plays(&plan(&[UNSEEN], &scenario)), ["kindle"]);
    assert_eq!(plays(&plan(&[(UNSEEN.0, &harmful)], &scenario)), ["strike M1"]);
}

#[test]
fn an_endless_combo_wins_if_it_can_and_else_stops() {
    for (action, outcome) in [("attack", "victory"), ("block", "ongoing")] {
        let lua = jab(&format!("actions = {{ actions.{action}(1), actions.draw(1) }},"));
        let plan = plan(&[("cards/spire/jab.lua", &lua)], &with_energy("jab jab", 3, &[30]));
        assert_eq!(plan["state"]["outcome"], outcome);
        assert!((6..200).contains(&plays(&plan).len()));
    }
}

#[test]
fn a_card_that_fails_is_left_out_with_a_warning() {
    for body in ["error('oops')", "while true do end"] {
        let lua = jab(&format!("play = function() {body} end,"));
        let (plans, log) =
            command(&[("cards/spire/jab.lua", &lua)], &with_energy("jab strike", 3, &[30]), "plan input.json");
        assert_eq!((&plans[0]["agent"], plays(&plans[0])), (&json!("optimized"), vec!["strike M1".to_string()]));
        assert!(log.contains("jab.lua:3"), "{log}");
    }
}
