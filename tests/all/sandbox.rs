//! What a script cannot do.

use crate::support::*;
use serde_json::json;

fn error_of(body: &str) -> String {
    let lua = jab(&format!("play = function(ctx) ctx:attack(ctx.target, 1) {body} end,"))
        .replace("card {", "local kept, list = 0, {} card {");
    let verdict = after(&lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab", "target": "M1" }]));
    assert_eq!(verdict.state["M1"]["hp"], 100, "the move was not rolled back: {body}");
    verdict.error.unwrap()
}

#[test]
fn a_runaway_is_stopped_at_its_line() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do ctx:block(ctx.actor, 1) end",
        "local function f() return 1 + f() end f()",
        "local s = 'x' while true do s = s .. s end",
    ] {
        let error = error_of(body);
        assert!(error.starts_with("pack/cards/hunt/mine.lua:3: in card \"jab\""), "{body}: {error}");
    }
    let endless = error_of("local function again() ctx:defer(again) end again()");
    assert!(endless.starts_with("pack/cards/hunt/mine.lua:1: in card \"jab\": this move never ends"), "{endless}");
    assert!(load_problems("while true do end")[0].message.contains("ran too long"));
}

#[test]
fn triggers_that_feed_each_other_are_stopped() {
    for (hook, cause) in [("before_block", "triggers set each other off"), ("on_block", "")] {
        let lua = format!("status {{ name = 'Echo', {hook} = function(ctx) ctx:block(ctx.owner, 1) end }}");
        let position = duel(json!({ "hand": ["defend"], "statuses": { "echo": 1 } }), json!({}));
        let error = after(&lua, position, json!([{ "play": "defend" }])).error.unwrap();
        assert!(error.contains(&format!("in status \"echo\": {cause}")), "{error}");
    }
}

#[test]
fn state_outside_the_battle_is_refused() {
    for body in ["total = 1", "kept = kept + 1", "list[1] = 1", "ctx.actor.hp = 1"] {
        assert!(error_of(body).contains("counter"), "{body}");
    }
}

#[test]
fn files_the_clock_and_other_dice_are_out_of_reach() {
    for name in ["io", "os", "debug", "package", "load", "math.random"] {
        assert!(error_of(&format!("local _ = {name}")).contains(name), "{name}");
    }
}

#[test]
fn odd_numbers_are_rounded_clamped_or_refused() {
    assert!(error_of("ctx:attack(ctx.target, 0 / 0)").contains("NaN"));
    assert!(error_of("ctx:heal(ctx.actor, math.huge)").contains("infinity"));
    for (number, hp) in [("2.9", 98), ("-5", 100), ("1e30", 0)] {
        let lua = jab(&format!("play = function(ctx) ctx:attack(ctx.target, {number}) end,"));
        assert_eq!(
            state_after(&lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab" }]))["M1"]["hp"],
            hp
        );
    }
}

#[test]
fn pcall_does_not_hide_a_wrong_call_to_the_engine() {
    assert!(error_of("pcall(function() ctx:defer(1) end)").contains("must be a function"));
}
