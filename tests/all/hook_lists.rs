//! Hooks that are lists of actions.

use crate::support::*;
use moonhand::model::{HookBody, Instruction};
use serde_json::{Value, json};

fn relic(hook: &str) -> String {
    format!("relic {{ name = 'Star', {hook} }}")
}

fn holding(hand: &[&str]) -> Value {
    duel(json!({ "relics": ["star"], "hand": hand, "energy": 20, "draw": vec!["strike"; 20] }), json!({}))
}

/// The hero's Strength after each line, with a reload of the same content after each.
fn strength_after_each(hook: &str, hand: &[&str], lines: &[&str]) -> Vec<i64> {
    let lua = relic(hook);
    let mut session = session(&lua, &holding(hand));
    let step = |line: &&str| {
        enter(&mut session, line).unwrap();
        session.reload(sources(&[(FILE, &lua)])).unwrap();
        session.state()["H1"]["statuses"]["strength"].as_i64().unwrap_or(0)
    };
    lines.iter().map(step).collect()
}

fn on_play(condition: &str) -> String {
    format!("on_play = {{ when(conditions.{condition}, {{ actions.gain('strength', 1) }}) }}")
}

const STRIKE: &str = "play strike M1";
const HAND: [&str; 5] = ["strike", "strike", "strike", "strike", "defend"];

#[test]
fn every_nth_counts_one_type_of_card_and_starts_afresh_each_turn() {
    let lines = [STRIKE, "play defend", STRIKE, STRIKE, "end", STRIKE, STRIKE];
    let gained =
        |per| strength_after_each(&on_play(&format!("every(2, {{ type = 'attack', per = '{per}' }})")), &HAND, &lines);
    assert_eq!(gained("turn"), [0, 0, 1, 1, 1, 1, 2]);
    assert_eq!(gained("fight"), [0, 0, 1, 1, 1, 2, 2]);
}

#[test]
fn once_lasts_a_turn_or_a_fight() {
    let lines = ["play defend", STRIKE, STRIKE, "end", STRIKE];
    assert_eq!(strength_after_each(&on_play("once_a_turn()"), &HAND, &lines), [1, 1, 1, 1, 2]);
    assert_eq!(strength_after_each(&on_play("once_a_fight { type = 'attack' }"), &HAND, &lines), [0, 1, 1, 1, 1]);
}

#[test]
fn undo_takes_a_count_back() {
    assert_eq!(strength_after_each(&on_play("every(2)"), &HAND, &[STRIKE, "undo", STRIKE, STRIKE]), [0, 0, 0, 1]);
}

#[test]
fn a_fight_goes_on_when_an_edit_removes_a_count() {
    let mut session = session(&relic(&on_play("every(2)")), &holding(&HAND));
    enter(&mut session, STRIKE).unwrap();
    session.reload(sources(&[(FILE, &relic(&on_play("card_is('attack')")))])).unwrap();
    enter(&mut session, STRIKE).unwrap();
    assert_eq!(session.state()["H1"]["statuses"]["strength"], 1);
}

#[test]
fn an_amount_reads_the_event_and_an_action_cancels_it() {
    let mut session = session(
        &relic("before_block = { actions.cancel(), actions.gain('strength', amounts.that_much()) }"),
        &holding(&HAND),
    );
    enter(&mut session, "lua ctx:block(H1, 7)").unwrap();
    let hero = &session.state()["H1"];
    assert_eq!((&hero["block"], &hero["statuses"]["strength"]), (&json!(0), &json!(7)));
}

#[test]
fn a_deferred_list_waits_for_the_card() {
    let lost = |defer: &str| {
        let hook = relic(&format!("on_attack = {{ {defer} actions.gain('strength', 5) }}"));
        let mut session = session(&(hook + &jab("actions = { actions.attack(1, { times = 2 }) }")), &holding(&["jab"]));
        enter(&mut session, "play jab M1").unwrap();
        (session.state()["M1"]["hp"].clone(), session.state()["H1"]["statuses"]["strength"].clone())
    };
    assert_eq!(lost(""), (json!(93), json!(10)));
    assert_eq!(lost("defer = true,"), (json!(98), json!(10)));
}

#[test]
fn an_amount_is_recorded_only_where_the_action_just_passes_it_on() {
    for (body, is_recorded, block) in [
        ("ctx:flat_block(ctx.actor, n)", true, 7),
        ("ctx:flat_block(ctx.actor, n * 2)", false, 14),
        ("ctx:flat_block(ctx.actor, 9) ctx:flat_block(ctx.actor, -n)", true, 2),
        ("ctx:flat_block(ctx.actor, n - 1)", false, 6),
        ("ctx:flat_block(ctx.actor, n == 7 and 1 or n)", false, 1),
        ("ctx:flat_block(ctx.actor, math.min(n, 5))", false, 5),
    ] {
        let lua = format!(
            "local guard = action {{ args = {{ 'number' }}, on = 'actor', fixed = true,\n\
             run = function(ctx, n) {body} end,\n}}\n\
             status {{ name = 'Ward', on_play = {{ guard(amounts.own_stacks()) }} }}"
        );
        let mut session = session(&lua, &duel(json!({ "hand": ["strike"], "statuses": { "ward": 7 } }), json!({})));
        let statuses = &session.game().catalog.statuses;
        let HookBody::Actions(program) = &statuses[statuses.get("ward").unwrap()].passive.hooks[0].body else {
            panic!()
        };
        assert_eq!(matches!(&program[0], Instruction::Act(action) if action.recorded.is_some()), is_recorded, "{body}");
        enter(&mut session, STRIKE).unwrap();
        assert_eq!(session.state()["H1"]["block"], block, "{body}");
    }
}

#[test]
fn a_list_writes_its_own_text() {
    for (rules, text) in [
        (
            on_play("every(3, { type = 'attack', per = 'turn' })").as_str(),
            "Every 3rd time in a turn that you play an attack card, gain 1 Strength.",
        ),
        (&on_play("once_a_fight()"), "The first time in a fight that you play a card, gain 1 Strength."),
        (&on_play("card_is('skill', 'power')"), "When you play a skill or power card, gain 1 Strength."),
        ("on_turn_end = { actions.flat_block(amounts.own_stacks()) }", "When your turn ends, gain {stacks} Block."),
        ("on_attacked = { actions.damage(3) }", "When you are attacked, deal 3 plain damage to whoever caused it."),
        (
            "before_status = { when(conditions.is_debuff(), { actions.cancel() }) }",
            "Before you gain a status, if it is a debuff, prevent it.",
        ),
        ("attack_dealt = { add = 1 }", "+{stacks} damage on each attack."),
        ("on_heal = { actions.draw(1) }, on_play = function() end", ""),
    ] {
        let game = load("hunt", &[(FILE, &format!("status {{ name = 'Star', {rules} }}"))]);
        assert_eq!(game.catalog.statuses.about(game.catalog.statuses.get("star").unwrap()).text, text);
    }
}

#[test]
fn a_part_that_could_never_work_where_it_stands_is_refused() {
    for (lua, message) in [
        (relic(&on_play("took_hp()")), "reads `lost`, which the event of `on_play` does not have"),
        (relic(&on_play("card_is('atack')")), "unknown card type \"atack\""),
        (relic(&on_play("every(0)")), "the number of times must be a whole number from 1"),
        (relic(&on_play("every(2, { per = 'day' })")), "unknown value of `per`: \"day\""),
        (relic("on_play = { actions.cancel() }"), "belongs in a `before_` hook"),
        (jab("actions = { actions.attack(amounts.own_stacks()) }"), "belongs in a hook"),
        (jab("actions = { when(conditions.card_is('attack'), {}) }"), "belongs in a hook"),
        (jab("playable = conditions.once_a_turn()"), "can stand only in `when`"),
    ] {
        let problem = &load_problems(&lua)[0];
        assert!(problem.message.contains(message) && problem.file.ends_with(FILE), "{problem}");
    }
}
