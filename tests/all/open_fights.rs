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
