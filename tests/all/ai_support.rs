//! Positions for the agent, and cards that its scripts have never heard of.

use crate::support::*;
use serde_json::{Value, json};

pub const UNSEEN: (&str, &str) = (
    "cards/spire/unseen.lua",
    r#"
local function define(name, type, cost, target, ...)
  card { name = name, type = type, rarity = "common", cost = cost, target = target, actions = { ... } }
end
define("Poke", "attack", 1, targets.chosen_enemy(), actions.attack(8))
define("Thump", "attack", 1, targets.chosen_enemy(), actions.attack(10))
define("Smash", "attack", 1, targets.chosen_enemy(), actions.attack(12))
define("Meteor", "attack", 3, targets.chosen_enemy(), actions.attack(36))
define("Dud", "attack", 2, targets.chosen_enemy(), actions.attack(2))
define("Sweep", "attack", 1, targets.all_enemies(), actions.attack(5))
define("Crack", "attack", 1, targets.chosen_enemy(), actions.attack(5), actions.apply("vulnerable", 2))
define("Wall", "skill", 1, targets.self(), actions.block(9))
define("Bulk", "power", 1, targets.self(), actions.apply("strength", 3))
define("Kindle", "power", 1, targets.self(), actions.apply("embers", 7))
status {
  name = "Embers",
  on_turn_end = function(ctx)
    for _, enemy in ipairs(ctx:enemies()) do ctx:damage(enemy, ctx.stacks) end
  end,
}
"#,
);

pub const CHEAP_BASH: (&str, &str) = (
    "cards/spire/cheap_bash.lua",
    r#"
patch.card("bash", { cost = 1, actions = { actions.attack(8), actions.apply("vulnerable", 3) } })
card { name = "Attack", type = "attack", cost = 0, target = targets.chosen_enemy(), actions = { actions.attack(4) } }
"#,
);

pub const DRAW: [&str; 9] = ["strike", "strike", "strike", "strike", "defend", "defend", "defend", "defend", "bash"];

/// A monster that is about to attack for `damage`.
pub fn worm(hp: i64, damage: i64) -> Value {
    let statuses = if damage == 11 { json!({}) } else { json!({ "strength": damage - 11 }) };
    json!({ "kind": "jaw_worm", "hp": hp, "intent": "chomp", "statuses": statuses })
}

pub fn worms(hps: &[i64]) -> Vec<Value> {
    hps.iter().map(|&hp| worm(hp, 6)).collect()
}

/// The Ironclad with 80 HP, 3 energy and that hand, and with some fields replaced.
pub fn fight(hand: &str, fields: Value, monsters: &[Value]) -> Value {
    let hand: Vec<&str> = hand.split_whitespace().collect();
    let mut hero = json!({ "kind": "ironclad", "hp": 80, "max_hp": 80, "energy": 3, "hand": hand });
    hero.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    json!({ "game": "spire", "heroes": [hero], "monsters": monsters })
}

pub fn in_room(room: &str, mut scenario: Value) -> Value {
    scenario["room"] = room.into();
    scenario
}

/// What a command prints as JSON, and its log. It must succeed.
pub fn command(pack: Pack, input: &Value, line: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in pack.iter() {
        write(folder.path(), &format!("pack/{path}"), text);
    }
    write(folder.path(), "input.json", &input.to_string());
    let mut program = moonhand(folder.path());
    program.args(line.split_whitespace()).arg("--json").args(pack.iter().take(1).flat_map(|_| ["--with", "pack"]));
    let output = program.assert().success().get_output().clone();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn plan(pack: Pack, scenario: &Value) -> Value {
    command(pack, scenario, "plan input.json").0[0].clone()
}

/// Plans each position as it is and with a draw pile, and checks both with the value beside it.
pub fn each_plan<T>(pack: Pack, cases: impl IntoIterator<Item = (Value, T)>, check: impl Fn(&Value, &T)) {
    let (bare, expected): (Vec<Value>, Vec<T>) = cases.into_iter().unzip();
    let mut with_piles = bare.clone();
    for scenario in with_piles.iter_mut() {
        scenario["heroes"][0]["draw"] = json!(DRAW);
    }
    let scenarios = [bare, with_piles].concat();
    let plans = command(pack, &json!(scenarios), "plan input.json").0;
    for (place, scenario) in scenarios.iter().enumerate() {
        let plan = &plans[place];
        println!("{scenario}\n  {:?}", plays(plan));
        assert_eq!(plan["agent"], "optimized", "{}", plan["fallback_cause"]);
        check(plan, &expected[place % expected.len()]);
    }
}

/// Each step as its card or potion, and then its target if it has one.
pub fn plays(plan: &Value) -> Vec<String> {
    let words = |step: &Value| {
        ["play", "potion", "target"].iter().filter_map(|field| step[field].as_str()).collect::<Vec<_>>().join(" ")
    };
    plan["steps"].as_array().unwrap().iter().map(words).collect()
}

pub fn uses(plan: &Value, id: &str) -> bool {
    plays(plan).iter().any(|play| play.split(' ').next() == Some(id))
}

pub fn number(plan: &Value, unit: &str, field: &str) -> i64 {
    plan["state"][unit][field].as_i64().unwrap()
}

pub fn assert_lethal(plan: &Value) {
    assert_eq!((&plan["lethal"], &plan["state"]["outcome"]), (&json!(true), &json!("victory")));
}

pub fn reward(pack: Pack, deck: &str, offer: &str, floor: u32) -> Value {
    command(pack, &Value::Null, &format!("reward --game spire --deck {deck} --offer {offer} --floor {floor}")).0
}

pub fn score(reward: &Value, id: &str) -> f64 {
    reward["scores"][id].as_f64().unwrap()
}
