//! Corners of the rules in which a script's request could be lost or bent.

use crate::support::*;
use moonhand::play::{Response, Session};
use serde_json::json;

fn said(session: &mut Session, line: &str) -> String {
    match session.run_line(line) {
        Ok(Response::Said(said)) => said,
        _ => panic!("{line} said nothing"),
    }
}

#[test]
fn an_answer_picks_what_it_names_and_a_hint_can_be_typed() {
    let lua = jab(
        "text = 'x', play = function(ctx) ctx:damage(ctx.target, ({ [-2] = 1, [0] = 2, [2] = 3, [3] = 1, [1] = 50 })[ctx:choose({ -2, 1, 2, 0, 3 }, 'How?')]) end",
    );
    let scenario = duel(json!({ "hand": ["jab"] }), json!({}));
    assert_eq!(state_after(&lua, scenario.clone(), json!([{ "play": "jab", "choose": ["2"] }]))["M1"]["hp"], 97);
    let mut session = session(&lua, &scenario);
    enter(&mut session, "play jab M1").unwrap();
    let hint = said(&mut session, "hint");
    enter(&mut session, hint.lines().next().unwrap()).unwrap();
    assert_eq!(session.state()["M1"]["hp"], 50, "{hint}");
}

#[test]
fn a_play_function_stops_when_its_unit_dies() {
    let lua =
        "monster { name = 'Wasp', hp = 3, cards = { card { name = 'Maul', target = targets.nearest_enemy(), text = 'x',
        play = function(ctx) ctx:attack(ctx.target, 2) ctx:damage(ctx.target, 5) ctx:spawn('ghoul') end } } }";
    let mut scenario =
        duel(json!({ "statuses": { "spines": 3 } }), json!({ "kind": "wasp", "hp": 3, "draw": ["maul"] }));
    scenario["monsters"].as_array_mut().unwrap().push(json!({ "kind": "ghoul", "at": [4, 1], "draw": [] }));
    let state = state_after(lua, scenario, json!([{ "end_turn": true }]));
    assert_eq!((&state["H1"]["hp"], &state["M3"]), (&json!(28), &json!(null)));
}

#[test]
fn a_free_x_card_keeps_the_energy_that_it_counts() {
    let lua = jab("actions = { actions.attack(amounts.x()) }").replace("cost = 0", "cost = 'X'");
    let steps = json!([{ "lua": "ctx:make_free(H1:cards('hand')[1])" }, { "play": "jab" }]);
    let state = state_after(&lua, duel(json!({ "hand": ["jab"] }), json!({})), steps);
    assert_eq!((&state["H1"]["energy"], &state["M1"]["hp"]), (&json!(3), &json!(97)));
}

#[test]
fn tallies_and_costs_count_as_far_as_any_number_and_gone_cards_are_listed() {
    let mut session = session("", &duel(json!({ "hand": ["strike"] }), json!({ "hp": 900_000 })));
    enter(
        &mut session,
        "lua ctx:damage(M1, 100000) ctx:set_cost(H1:cards('hand')[1], 150) ctx:create(H1, 'strike', 'gone')",
    )
    .unwrap();
    session.reload(sources(&[(FILE, "")])).unwrap();
    let lines = ["lua H1:this_turn('damage_dealt')", "lua H1:cards('hand')[1].cost", "lua #H1:cards('gone')"];
    assert_eq!(lines.map(|line| said(&mut session, line)), ["100000", "150", "1"]);
}

#[test]
fn a_card_queued_in_a_monsters_turn_is_played_in_that_turn() {
    for hook in ["before_turn_start = function(ctx, event) event:cancel()", "on_turn_end = function(ctx)"] {
        let lua = format!(
            "status {{ name = 'Daze', text = 'x', {hook} ctx:play('tick') end }}
            card {{ name = 'Tick', text = 'x', play = function(ctx) ctx:lose_hp(ctx.actor, ctx.round) end }}"
        );
        let scenario = duel(json!({}), json!({ "statuses": { "daze": 1 } }));
        assert_eq!(state_after(&lua, scenario, json!([{ "end_turn": true }]))["M1"]["hp"], 99, "{hook}");
    }
}

#[test]
fn an_alias_that_is_in_use_is_warned_of() {
    let game = load("hunt", &[(FILE, &jab("aliases = { 'strike' }"))]);
    assert_eq!((game.warnings.len(), game.warnings[0].line), (1, 3));
    assert!(game.warnings[0].message.starts_with("the alias \"strike\" does nothing"));
}

#[test]
fn check_lists_a_slip_in_the_manifest_as_json() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "moonhand.ron", r#"(name: "a", gme: "hunt", api: 1)"#);
    let checked = moonhand(folder.path()).args(["check", "--json"]).assert().failure();
    let problems: serde_json::Value = serde_json::from_slice(&checked.get_output().stdout).unwrap();
    assert_eq!((&problems[0]["file"], &problems[0]["line"]), (&json!("moonhand.ron"), &json!(1)));
}
