//! A card's generated text says what the card does.

use crate::support::*;
use moonhand::play::Response;
use moonhand::play::view::Stage;
use serde_json::json;

fn text_of(rest: &str) -> String {
    hand_texts(&session(&jab(rest), &duel(json!({ "hand": ["jab"], "energy": 1 }), json!({})))).remove(0)
}

#[test]
fn odd_numbers_read_well() {
    for (actions, text) in [
        ("actions.gain_energy(-1), actions.gain('strength', -2)", "Lose 1 Energy. Lose 2 Strength."),
        ("actions.apply('strength', -2, { to = targets.all_enemies() })", "Remove 2 Strength from all monsters."),
        ("actions.attack(3), actions.draw(0), actions.heal(0), actions.attack(2, { times = 0 })", "Deal 3 damage."),
        ("when(conditions.chance(120), { actions.attack(5) })", "If a 100% roll succeeds, deal 5 damage."),
    ] {
        assert_eq!(text_of(&format!("actions = {{ {actions} }}")), text);
    }
}

#[test]
fn a_noun_agrees_with_a_live_number() {
    let lua = jab("actions = { actions.attack(5, { times = amounts.x() }), actions.draw(amounts.x()) }")
        .replace("cost = 0", "cost = 'X'");
    let text = |energy: i32| {
        hand_texts(&session(&lua, &duel(json!({ "hand": ["jab"], "energy": energy }), json!({})))).remove(0)
    };
    assert_eq!([text(1), text(3)], ["Deal 5 damage 1 time. Draw 1 card.", "Deal 5 damage 3 times. Draw 3 cards."]);
}

#[test]
fn one_random_target_reads_otherwise_than_a_new_one_for_each_hit() {
    let text = |rest: &str| text_of(&format!("target = {rest}"));
    assert_eq!(
        text("targets.random_enemy(), actions = { actions.attack(3, { times = 4 }), actions.apply('weak', 1) }"),
        "Deal 3 damage to one random monster 4 times. Apply 1 Weak to the same target."
    );
    assert_eq!(
        text("targets.self(), actions = { actions.attack(3, { times = 4, to = targets.random_enemy() }) }"),
        "Deal 3 damage to a random monster 4 times."
    );
}

#[test]
fn a_range_is_said_once() {
    let rest = "target = targets.chosen_enemy { range = 3 }, actions = { actions.attack(1) }, text = ";
    assert_eq!(
        [text_of(&format!("{rest}'Range 3. Sting.'")), text_of(&format!("{rest}'Sting.'"))],
        ["Range 3. Sting."; 2]
    );
}

#[test]
fn a_hook_that_the_text_leaves_out_is_warned_of() {
    let game = load(
        "hunt",
        &[(FILE, &jab("on_draw = function(ctx) ctx:lose_hp(ctx.owner, 2) end, actions = { actions.attack(3) }"))],
    );
    assert_eq!((game.warnings.len(), game.warnings[0].line), (1, 3));
    assert!(game.warnings[0].message.starts_with("`on_draw` is a function"));
}

#[test]
fn explain_tells_an_amount_from_a_printed_number() {
    let mut session = session("", &duel(json!({ "hand": ["iron_weight"], "block": 4 }), json!({})));
    let Ok(Response::Said(said)) = session.run_line("explain iron_weight") else { panic!("nothing was said") };
    assert!(said.contains("Block 3: 3 base") && said.contains("Damage 7: 7 from its amount"), "{said}");
}

#[test]
fn an_allys_intent_is_against_the_monster_that_it_will_hit() {
    let lua = "status { name = 'Exposed', attack_taken = { multiply = 2 } }
        monster { name = 'Pal', hp = 9, cards = { card { name = 'Bite', target = targets.random_enemy(), actions = { actions.attack(4) } } } }";
    let scenario = json!({ "game": "spire", "heroes": [{ "statuses": { "exposed": 1 } }, { "kind": "pal" }], "monsters": [{ "kind": "cultist" }] });
    let Stage::Fight(view) = session_on(sources(&[("cards/spire/mine.lua", lua)]), &scenario).stage() else {
        panic!("no fight")
    };
    assert_eq!(view.units[1].intent.as_ref().unwrap().card.workings[0].value, 4);
}
