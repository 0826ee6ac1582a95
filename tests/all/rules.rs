//! Rules that every game shares.

use crate::support::*;
use moonhand::play::view::Stage;
use moonhand::play::{Opening, Session};
use serde_json::json;

#[test]
fn triggers_run_by_order_then_by_id_wherever_they_are_defined() {
    let status = |name: &str, order: i32, digit: i32| {
        format!(
            "status {{ name = '{name}', order = {order}, on_play = function(ctx) ctx:flat_block(ctx.owner, ctx.owner.block * 9 + {digit}) end }}"
        )
    };
    let (a, b, c) = (status("Aa", 0, 2), status("Bb", 0, 3), status("Cc", -1, 1));
    let mut position = duel(json!({ "hand": ["strike"], "statuses": { "bb": 1, "cc": 1, "aa": 1 } }), json!({}));
    position["steps"] = json!([{ "play": "strike" }]);
    for [first, second, third] in [[&a, &b, &c], [&c, &b, &a], [&b, &a, &c]] {
        let game = load("hunt", &[("scripts/1.lua", first), ("scripts/2.lua", second), ("scripts/3.lua", third)]);
        assert_eq!(verdict(&game, &position).state["H1"]["block"], 123);
    }
}

#[test]
fn the_dead_neither_act_nor_are_targeted() {
    let lua =
        "card { name = 'Lash', target = targets.wounded_enemy(), actions = { actions.attack(5, { range = 9 }) } }";
    let monster = |x: i32, hp: i32| json!({ "kind": "basic_monster", "at": [x, 0], "hp": hp, "draw": ["lash"] });
    let mut position = duel(json!({ "hand": ["strike", "strike"], "hp": 5 }), json!({}));
    position["heroes"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "kind": "survivor", "at": [0, 1], "hp": 30, "max_hp": 30 }));
    position["monsters"] = json!([monster(1, 6), monster(2, 9), monster(3, 9)]);
    let steps = json!([{ "play": "strike", "target": "M1" }, { "play": "strike", "target": "M1", "refused": true }, { "end_turn": true }]);
    let state = state_after(lua, position, steps);
    assert_eq!(
        (&state["M1"]["draw"], &state["H1"]["hp"], &state["H2"]["hp"]),
        (&json!(["lash"]), &json!(0), &json!(25))
    );
}

#[test]
fn empty_piles_and_empty_choices_do_nothing() {
    let lua = jab("actions = { actions.draw(3), actions.discard(1), actions.attack(2) },");
    let state = state_after(
        &lua,
        duel(json!({ "hand": ["jab"] }), json!({ "discard": [] })),
        json!([{ "play": "jab" }, { "end_turn": true }]),
    );
    assert_eq!((&state["M1"]["hp"], &state["H1"]["hand"]), (&json!(98), &json!(["jab"])));
}

#[test]
fn a_reward_pool_of_fewer_than_three_cards_offers_what_it_has() {
    for id in moonhand::content::game_ids(&sources(&[])) {
        let catalog = load(&id, &[]).catalog;
        let pooled = catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some());
        let mut lua: String =
            pooled.map(|card| format!("patch.card('{}', {{ in_pool = false }})\n", catalog.card_id(card))).collect();
        lua += "card { name = 'Doom', type = 'attack', rarity = 'rare', cost = 0, target = targets.all_enemies(), actions = { actions.damage(999) } }";
        let choices =
            moonhand::run::Choices { campaign: (id == "spire").then(|| "climb".into()), ..Default::default() };
        let opening = Opening {
            game: id.clone(),
            run: true,
            deck: Some("doom".into()),
            seed: Some(1),
            choices,
            ..Opening::default()
        };
        let mut session = Session::open(sources(&[(&format!("cards/{id}/mine.lua"), &lua)]), opening).unwrap().0;
        let mut offered = Vec::new();
        while let Some(next) = session.agent_move() {
            if let Stage::Offer(offer) = session.stage()
                && !offer.is_deck_picker
            {
                offered.extend(
                    offer
                        .options
                        .into_iter()
                        .filter_map(|option| option.card)
                        .filter(|card| {
                            !card.upgraded && card.rarity.as_ref().is_none_or(|rarity| rarity.name != "Special")
                        })
                        .map(|card| card.id),
                );
            }
            session.make(next).unwrap();
        }
        assert!(matches!(session.stage(), Stage::RunOver { won: true }), "{id}");
        assert!(!offered.is_empty() && offered.iter().all(|card| card == "doom"), "{id}: {offered:?}");
    }
}

#[test]
fn a_monster_reshuffles_at_its_turn_and_not_earlier() {
    let position = duel(json!({}), json!({ "draw": ["relentless_pursuit"], "discard": ["relentless_pursuit"] }));
    let counts = |turns: usize| {
        let state = state_after("", position.clone(), json!(vec![json!({ "end_turn": true }); turns]));
        ["draw", "discard"].map(|pile| state["M1"][pile].as_array().unwrap().len())
    };
    assert_eq!([counts(1), counts(2)], [[0, 2], [1, 1]]);
}

#[test]
fn a_summoned_monster_first_acts_in_the_next_round() {
    let lua = "card { name = 'Call', actions = { actions.spawn('basic_monster') } }";
    let state =
        state_after(lua, duel(json!({}), json!({ "at": [4, 0], "draw": ["call"] })), json!([{ "end_turn": true }]));
    assert_eq!((&state["M2"]["at"], &state["M2"]["discard"]), (&json!([3, 0]), &json!([])));
}

#[test]
fn a_fight_that_a_monster_fled_is_saved_with_no_new_intent() {
    let game = load("spire", &[]);
    let fled = json!({ "game": "spire", "fled": true, "monsters": [{ "kind": "cultist" }] });
    let state = verdict(&game, &fled).state;
    assert_eq!((&state["outcome"], &state["M1"]["intent"]), (&json!("victory"), &json!(null)));
}

#[test]
fn a_preview_and_a_hint_leave_the_fight_alone() {
    let opening = Opening { game: "hunt".into(), seed: Some(5), ..Opening::default() };
    let play = |thinks: bool| {
        let mut session = Session::open(sources(&[]), opening.clone()).unwrap().0;
        for _ in 0..3 {
            if let Some(moonhand::play::view::Move::Command(command)) = thinks.then(|| session.agent_move()).flatten() {
                session.preview(command).unwrap();
            }
            enter(&mut session, "end").unwrap();
        }
        session.state()
    };
    assert_eq!(play(true), play(false));
}
