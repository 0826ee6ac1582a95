//! Objectives, piles and initiative: what scenarios cannot say of them.

use crate::ai_support::plan;
use crate::support::*;
use moonhand::play::Session;
use serde_json::{Value, json};

const EXIT: &str = r#"rule {
  name = "Escape", text = "Reach the far side.",
  on_step = function(ctx, event) if event.unit.is_hero and event.unit.at.x == 12 then ctx:win() end end,
  progress = function(ctx) return ctx:unit("H1").at.x / 12 end,
}"#;

fn play_out(session: &mut Session) -> Value {
    while !session.is_over() && session.state()["round"].as_u64() < Some(30) {
        let next = session.agent_move().unwrap();
        session.make(next).unwrap();
    }
    session.state()
}

#[test]
fn the_agent_walks_straight_to_an_exit() {
    let mut scenario = duel(json!({ "at": [0, 1], "draw": ["strike", "defend"] }), json!({ "hp": 900 }));
    (scenario["map"], scenario["rules"]) = (json!([".............", "............."]), json!(["escape"]));
    let state = play_out(&mut session(EXIT, &scenario));
    assert_eq!((&state["outcome"], &state["round"]), (&json!("victory"), &json!(2)));
}

#[test]
fn the_order_of_a_hidden_pile_does_not_change_the_plan() {
    let lua = r#"pile { name = "Bag", hidden = true }
      card { name = "Grab", type = "attack", cost = 3, target = targets.chosen_enemy(), text = "?", play = function(ctx)
        local top = ctx.actor:cards("bag")[1]
        ctx:move_card(top, "discard")
        ctx:attack(ctx.target, top.id == "strike" and 60 or 0)
      end }"#;
    let planned = |bag: Value| {
        let scenario = duel(json!({ "hand": ["grab", "strike", "strike"], "piles": { "bag": bag } }), json!({}));
        plan(&[(FILE, lua)], &scenario)["lines"].clone()
    };
    assert_eq!(planned(json!(["strike", "defend", "defend"])), planned(json!(["defend", "defend", "strike"])));
}

#[test]
fn a_counter_refuses_what_it_does_not_hold() {
    let lua = format!(
        "counter {{ name = 'Mate', holds = 'unit' }}\n{}",
        jab("text = '?', play = function(ctx) ctx:set(ctx.actor, 'mate', 3) end")
    );
    let problem = script_error(enter(&mut session(&lua, &duel(json!({ "hand": ["jab"] }), json!({}))), "play jab M1"));
    assert!(problem.message.contains("unit") && problem.file.ends_with("mine.lua"), "{problem}");
}

#[test]
fn a_cost_may_depend_on_the_target() {
    let lua = jab("text = '?', actions = { actions.attack(1) },
         card_cost = function(ctx) return ctx.target and ctx.target:has('weak') and 1 or 9 end");
    let play = json!([{ "play": "jab", "target": "M1" }]);
    let position = |statuses: Value| duel(json!({ "hand": ["jab"] }), json!({ "statuses": statuses }));
    assert_eq!(state_after(&lua, position(json!({ "weak": 1 })), play.clone())["H1"]["energy"], 2);
    assert!(after(&lua, position(json!({})), play).error.is_some());
}

#[test]
fn hooks_hear_of_a_lost_status_an_upgrade_and_a_change_of_max_hp() {
    let lua = "relic { name = 'Ear', on_status_lost = { actions.flat_block(1) },
      on_upgrade = { actions.flat_block(10) }, on_max_hp = { actions.flat_block(100) } }";
    let position = duel(json!({ "relics": ["ear"], "hand": ["strike"], "statuses": { "weak": 2 } }), json!({}));
    let lines = [
        "ctx:remove(H1, 'weak', 1)",
        "ctx:remove(H1, 'weak', 1)",
        "ctx:upgrade(H1:cards('hand')[1])",
        "ctx:gain_max_hp(H1, -2)",
    ];
    let steps = lines.map(|line| json!({ "lua": line }));
    assert_eq!(state_after(lua, position, json!(steps))["H1"]["block"], 111);
}

#[test]
fn a_keyword_is_given_to_one_copy_alone() {
    let position = duel(json!({ "hand": ["strike", "strike"] }), json!({}));
    let steps = json!([{ "lua": "ctx:add_keyword(H1:cards('hand')[1], 'ethereal')" }, { "end_turn": true }]);
    let state = state_after("", position, steps);
    assert_eq!((&state["H1"]["exhaust"], &state["H1"]["hand"]), (&json!(["strike"]), &json!(["strike"])));
}
