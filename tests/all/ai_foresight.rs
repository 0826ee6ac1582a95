//! In a fight, the agent sees what comes later and what the other heroes can do, and no secret.

use crate::ai_support::*;
use crate::support::*;
use serde_json::{Value, json};

const SPIRE_FILE: &str = "cards/spire/mine.lua";

fn free_card(name: &str, body: &str) -> String {
    format!(
        "card {{ name = '{name}', type = 'attack', cost = 0, exhaust = true, target = targets.chosen_enemy(),
           text = 'x', play = function(ctx) {body} end }}\n"
    )
}

#[test]
fn a_coin_that_was_tossed_before_the_question_is_not_known() {
    let coin = "local coin = ctx:random(2) == 1 and 'Heads' or 'Tails'
        if ctx:choose({ 'Heads', 'Tails' }, 'Call it') == coin then ctx:attack(ctx.target, 20) end";
    let toss = |seed: i32| {
        let mut scenario = fight("coin defend defend", json!({}), &worms(&[200]));
        scenario["seed"] = seed.into();
        scenario
    };
    let tosses: Value = (0..40).map(toss).collect();
    let plans = command(&[(SPIRE_FILE, &free_card("Coin", coin))], &tosses, "plan input.json").0;
    let hits = plans.as_array().unwrap().iter().filter(|plan| number(plan, "M1", "hp") == 180).count();
    assert!((10..=30).contains(&hits), "it called {hits} of 40");
}

#[test]
fn a_cost_that_falls_due_later_is_counted() {
    let on_credit = |name, damage, debt| {
        free_card(
            name,
            &format!("ctx:attack(ctx.target, {damage}) ctx:schedule('debt', {{ turns = 2, stacks = {debt} }})"),
        )
        .replace("exhaust = true,", "")
    };
    let lua = [
        "delayed { name = 'Debt', run = function(ctx) ctx:lose_hp(ctx.actor, ctx.stacks) end }\n".into(),
        on_credit("Pact", 30, 999),
        on_credit("Loan", 3, 30),
        on_credit("Bargain", 40, 1),
    ];
    let case =
        |(card, is_played)| (fight(&format!("{card} strike defend"), json!({}), &worms(&[150])), (card, is_played));
    let cases = [("pact", false), ("loan", false), ("bargain", true)].map(case);
    each_plan(&[(SPIRE_FILE, &lua.concat())], cases, |plan, &(card, is_played)| {
        assert_eq!(uses(plan, card), is_played)
    });
}

#[test]
fn of_two_wins_it_takes_the_one_that_leaves_more() {
    let lua = [
        "counter { name = 'Silver', scope = 'run' }\n".into(),
        free_card("Wither", "ctx:gain_max_hp(ctx.actor, -5) ctx:attack(ctx.target, 50)"),
        free_card("Plunder", "ctx:add('run', 'silver', 30) ctx:attack(ctx.target, 50)"),
    ];
    let cases = [("wither strike", "strike M1"), ("strike plunder", "plunder M1"), ("strike feed", "feed M1")]
        .map(|(hand, best)| (fight(hand, json!({}), &worms(&[5])), best));
    each_plan(&[(SPIRE_FILE, &lua.concat())], cases, |plan, best| assert_eq!(plays(plan), [*best]));
}

#[test]
fn a_card_that_asks_until_it_gets_another_answer_is_played_through() {
    let reroll = "local n repeat n = ctx:random(6) until ctx:choose({ 'Reroll', 'Keep' }, 'Rolled ' .. n) == 'Keep'
        ctx:attack(ctx.target, n)";
    for agent in ["optimized", "simple"] {
        let line = format!(
            "sim --game spire --deck reroll,strike,bash --encounter cultist --fights 2 --effort low --agent {agent}"
        );
        let found = command(&[(SPIRE_FILE, &free_card("Reroll", reroll))], &Value::Null, &line).0;
        assert!(found["failed"] == 0 && found["fights"] == 2, "{found}");
    }
}

#[test]
fn one_hero_marks_a_monster_for_the_attack_of_another() {
    let lua = "card { name = 'Point', type = 'skill', cost = 1, target = targets.chosen_enemy { range = 3 },
        actions = { actions.apply('marked', 2) } }";
    let mut scenario = duel(json!({ "hand": ["strike"] }), json!({}));
    let marker = json!({ "kind": "survivor", "at": [0, 1], "hand": ["point"] });
    scenario["heroes"].as_array_mut().unwrap().push(marker);
    let mut cards = plays(&plan(&[(FILE, lua)], &scenario));
    cards.retain(|play| !play.is_empty());
    assert_eq!(cards, ["point M1", "strike M1"]);
}

#[test]
fn a_term_reads_the_position_and_cannot_change_it() {
    let scenario = fight("strike", json!({}), &worms(&[20, 40]));
    let rule = |body: &str| {
        format!(
            "ai.rule {{ name = 'A lone debuff goes to the healthiest, and a lone attack to the weakest',
        prefer = function(line, turn, ctx) {body} end }}"
        )
    };
    let by_position = plan(&[("scripts/ai/mine.lua", &rule("return -ctx:enemies()[2].hp"))], &scenario);
    assert_eq!(plays(&by_position), ["strike M2"]);
    let meddling = plan(&[("scripts/ai/mine.lua", &rule("ctx:damage(ctx:enemies()[1], 5) return 0"))], &scenario);
    assert_eq!(meddling["agent"], "simple");
    assert!(meddling["fallback_cause"].to_string().contains("mine.lua"), "{meddling}");
}

#[test]
fn a_counter_on_one_monster_is_another_position_than_on_the_other() {
    let lua = [
        "counter { name = 'Brand' }\n".into(),
        free_card("Sear", "ctx:add(ctx.target, 'brand', 1)"),
        free_card("Burst", "ctx:attack(ctx.target, 30 * ctx:counter(ctx.target, 'brand'))"),
    ];
    let cases =
        [([90, 30], "M2"), ([30, 90], "M1")].map(|(hps, weak)| (fight("sear burst", json!({}), &worms(&hps)), weak));
    each_plan(&[(SPIRE_FILE, &lua.concat())], cases, |plan, weak| assert_eq!(number(plan, weak, "hp"), 0));
}
