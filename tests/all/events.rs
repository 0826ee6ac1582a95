//! The table of events, and the order of listeners.

use crate::support::*;
use moonhand::model::*;
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn no_two_hooks_share_a_name() {
    let names: BTreeSet<_> = HookName::all().iter().map(|(name, _)| name).collect();
    assert_eq!(names.len(), HookName::all().len());
}

#[test]
fn a_hook_has_a_phrase_for_its_timing_and_its_role() {
    let phrase = |field: &str| HookName::all().iter().find(|(name, _)| name == field).unwrap().1.phrase();
    assert_eq!(phrase("on_attacked"), "When you are attacked");
    assert_eq!(phrase("on_attack"), "When you attack");
    assert_eq!(phrase("before_any_death"), "Before a unit dies");
}

#[test]
fn within_a_unit_hooks_run_by_the_sort_of_rule_that_holds_them() {
    let lua = r#"
        local function says(word)
          return function(ctx) ctx:say(ctx.owner, "<" .. word .. ">") end
        end
        relic { name = "Zed", on_any_block = says("zed") }
        relic { name = "Abe", on_block = says("abe") }
        status { name = "Mood", on_block = says("status"), on_any_block = says("any_status") }
        counter { name = "Count", on_block = says("counter") }
        potion { name = "Brew", on_block = says("potion") }
        tile { name = "Moss", on_any_block = says("tile") }
        card { name = "Charm", type = "skill", cost = 0, text = "Waits.", on_block = says("card") }
    "#;
    let hero = json!({
        "hand": ["charm", "defend"], "potions": ["brew"], "counters": { "count": 1 }, "statuses": { "mood": 1 },
        "relics": ["zed", "abe", "zed"],
    });
    let mut position = duel(hero, json!({ "statuses": { "mood": 1 } }));
    position["tiles"] = json!([{ "id": "moss", "at": [0, 0] }, { "id": "moss", "at": [1, 0] }]);
    let verdict = after(lua, position, json!([{ "play": "defend" }]));
    assert_eq!(verdict.error, None);
    let said: Vec<_> = verdict.log.iter().filter_map(|line| line.split(['<', '>']).nth(1)).collect();
    assert_eq!(said.join(" "), "zed abe zed any_status status counter potion tile card any_status tile");
}
