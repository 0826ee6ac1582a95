//! Mechanics that no shipped card has, each written in Lua alone.

use crate::support::*;
use serde_json::{Value, json};

/// A free skill named Trick.
fn trick(body: &str) -> String {
    format!("card {{ name = 'Trick', type = 'skill', cost = 0, text = '?', play = function(ctx) {body} end }}\n")
}

fn play(card: &str) -> Value {
    json!({ "play": card })
}

fn end() -> Value {
    json!({ "end_turn": true })
}

fn with_tiles(mut position: Value, id: &str, cells: &[[i32; 2]]) -> Value {
    position["tiles"] = cells.iter().map(|at| json!({ "id": id, "at": at })).collect();
    position
}

fn warnings(lua: &str) -> Vec<String> {
    load("hunt", &[(FILE, lua)]).warnings.into_iter().map(|warning| warning.message).collect()
}

#[test]
fn ice_slides_a_unit_over_any_length() {
    let lua = "tile { name = 'Ice', on_step = function(ctx, step) ctx:push(ctx.owner, step.from, 1) end }";
    let ice: Vec<[i32; 2]> = (1..90).map(|x| [x, 0]).collect();
    let mut position = with_tiles(duel(json!({}), json!({ "at": [99, 0] })), "ice", &ice);
    position["map"] = json!([".".repeat(100)]);
    assert_eq!(state_after(lua, position, json!([{ "move": [1, 0] }]))["H1"]["at"], json!([90, 0]));
}

#[test]
fn a_hook_can_send_a_step_elsewhere_or_refuse_a_swap() {
    let lua = trick("ctx:swap(ctx.actor, ctx:unit('M1'))")
        + "status { name = 'Warp', before_step = function(_, step) step.to = { 4, 1 } end }
           status { name = 'Fixed', before_step = function(_, step) step:cancel() end }";
    let position = duel(json!({ "hand": ["trick"], "statuses": { "warp": 1 } }), json!({ "statuses": { "fixed": 1 } }));
    let state = state_after(&lua, position, json!([play("trick"), { "move": [1, 1] }]));
    assert_eq!((&state["H1"]["at"], &state["M1"]["at"]), (&json!([4, 1]), &json!([1, 0])));
}

#[test]
fn a_large_unit_is_swapped_only_to_where_it_has_room() {
    let lua = trick("ctx:swap(ctx.actor, ctx:unit('M1'))") + "monster { name = 'Ogre', hp = 30, size = 2, cards = {} }";
    let ogre_after_swap = |bystander: [i32; 2]| {
        let mut position = duel(json!({ "hand": ["trick"], "at": [0, 0] }), json!({}));
        position["map"] = json!([".....", ".....", "....."]);
        position["monsters"] = json!([{ "kind": "ogre", "at": [3, 0] }, { "kind": "ghoul", "at": bystander }]);
        state_after(&lua, position, json!([play("trick")]))["M1"]["at"].clone()
    };
    assert_eq!(ogre_after_swap([2, 2]), json!([0, 0]));
    assert_eq!(ogre_after_swap([1, 1]), json!([3, 0]));
}

#[test]
fn a_stop_holds_though_another_unit_moves_meanwhile() {
    let lua = "tile { name = 'Plate', on_step = function(ctx) ctx:stop(ctx.owner) ctx:push(ctx:unit('M1'), { 0, 0 }, 1) end }";
    let position = with_tiles(duel(json!({}), json!({})), "plate", &[[0, 1]]);
    assert_eq!(state_after(lua, position, json!([{ "move": [2, 1] }]))["H1"]["at"], json!([0, 1]));
}

#[test]
fn an_empty_tile_hears_what_is_placed_on_it() {
    let lua = trick("ctx:place({ 3, 1 }, 'acid') ctx:place({ 4, 1 }, 'acid')")
        + "tile { name = 'Salt', before_tile = function(_, laid) if laid.tile == 'acid' then laid:cancel() end end }";
    let position = with_tiles(duel(json!({ "hand": ["trick"] }), json!({})), "salt", &[[3, 1]]);
    let tiles = json!([{ "id": "salt", "at": [3, 1], "stacks": 1 }, { "id": "acid", "at": [4, 1], "stacks": 2 }]);
    assert_eq!(state_after(&lua, position, json!([play("trick")]))["tiles"], tiles);
}

#[test]
fn every_tile_and_rule_hears_the_upkeep_once_a_round() {
    let lua = "counter { name = 'Clock' }
        patch.game { on_upkeep = function(ctx) ctx:add('battle', 'clock', 1) end }
        tile { name = 'Moss', on_upkeep = function(ctx) ctx:place({ ctx.cell.x + 1, ctx.cell.y }, 'moss') end }";
    let state = state_after(lua, with_tiles(duel(json!({}), json!({})), "moss", &[[0, 1]]), json!([end(), end()]));
    assert_eq!((state["tiles"].as_array().unwrap().len(), &state["counters"]["clock"]), (3, &json!(2)));
}

#[test]
fn a_card_or_its_keyword_can_work_out_its_cost_from_this_turn() {
    let rule = "card_cost = function(ctx, cost) return cost.amount - #ctx.actor:played() end";
    let rush = |fields: &str| format!("card {{ name = 'Rush', type = 'skill', cost = 3, {fields} }}");
    for lua in [rush(rule), rush("swift = true") + &format!("keyword {{ name = 'Swift', {rule} }}")] {
        let position = duel(json!({ "hand": ["strike", "strike", "rush"], "energy": 5 }), json!({}));
        let state = state_after(&lua, position, json!([play("strike"), play("strike"), play("rush")]));
        assert_eq!(state["H1"]["energy"], 2);
    }
}

#[test]
fn a_filter_leaves_out_the_cards_with_a_tag() {
    let lua = trick("ctx:block(ctx.actor, #ctx.actor:cards('hand', { not_tag = 'sharp' }))")
        + "patch.card('strike', { tags = { 'sharp' } })";
    let position = duel(json!({ "hand": ["trick", "strike", "defend", "defend"] }), json!({}));
    assert_eq!(state_after(&lua, position, json!([play("trick")]))["H1"]["block"], 2);
}

#[test]
fn hooks_redirect_a_heal_cancel_a_play_and_hear_a_discard() {
    let lua = trick("ctx:heal(ctx.actor, 5) ctx:move_card(ctx.actor:cards('hand', { id = 'defend' })[1], 'discard')")
        + "status { name = 'Leech',
             before_any_heal = function(ctx, heal) heal.target = ctx.owner end,
             before_any_play = function(_, play) if play.card.type == 'attack' then play:cancel() end end,
             on_any_discard = { actions.block(3) } }";
    let hero = json!({ "hand": ["trick", "defend", "strike"], "hp": 10 });
    let position = duel(hero, json!({ "hp": 50, "max_hp": 100, "statuses": { "leech": 1 } }));
    let state = state_after(&lua, position, json!([play("trick"), play("strike")]));
    assert_eq!([&state["H1"]["hp"], &state["M1"]["hp"], &state["M1"]["block"]], [10, 55, 3]);
}

#[test]
fn a_summoned_ally_fights_with_its_own_deck_inside_an_aura() {
    let lua = trick("ctx:spawn('hatchling', { at = { 1, 1 } }) ctx:apply(ctx.actor, 'banner', 2)")
        + "status { name = 'Banner', before_any_attack = function(ctx, hit)
             if hit.source.is_hero and ctx:range(ctx.owner, hit.source) <= 2 then hit.amount = hit.amount + ctx.stacks end
           end }";
    let state = state_after(&lua, duel(json!({ "hand": ["trick"] }), json!({})), json!([play("trick"), end(), end()]));
    assert_eq!(state["M1"]["hp"], 95);
}

#[test]
fn a_cancelled_shuffle_leaves_the_discards() {
    let lua = "status { name = 'Jam', before_shuffle = function(_, shuffle) shuffle:cancel() end }";
    let position = duel(json!({}), json!({ "discard": ["rend"], "statuses": { "jam": 1 } }));
    assert_eq!(state_after(lua, position, json!([end()]))["H1"]["hp"], 30);
}

#[test]
fn a_monsters_repeat_takes_aim_afresh() {
    let lua = "status { name = 'Twice', before_play = function(_, play) play.repeats = 1 end }";
    let mut position = duel(json!({ "hp": 3 }), json!({ "draw": ["nip"], "statuses": { "twice": 1 } }));
    position["heroes"].as_array_mut().unwrap().push(json!({ "kind": "survivor", "at": [4, 1], "hp": 30 }));
    let state = state_after(lua, position, json!([end()]));
    assert_eq!([&state["H1"]["hp"], &state["H2"]["hp"]], [0, 27]);
}

#[test]
fn a_replaced_card_keeps_none_of_its_old_hooks() {
    let old = jab("actions = { actions.attack(1) }, exhaust = true, on_play = { actions.block(9) },");
    let new = jab("actions = { actions.attack(2) },");
    let packs = std::sync::Arc::into_inner(sources(&[(FILE, &old)])).unwrap().with_pack("other", &[(FILE, &new)]);
    let mut session = session_on(packs.into(), &duel(json!({ "hand": ["jab"] }), json!({})));
    enter(&mut session, "play jab M1").unwrap();
    let state = session.state();
    assert_eq!([&state["M1"]["hp"], &state["H1"]["block"]], [98, 0]);
    assert_eq!(state["H1"]["discard"], json!(["jab"]));
}

#[test]
fn each_counter_says_whether_copies_inherit_it_and_when_it_resets() {
    let lua = trick(
        "for _, id in ipairs { 'kept', 'own', 'brief' } do ctx:add(ctx.card, id, 1) end ctx:create(ctx.actor, ctx.card, 'exhaust')",
    ) + "counter { name = 'Kept' } counter { name = 'Own', inherit = false } counter { name = 'Brief', resets = 'round' }";
    let copy_after = |steps: Value| {
        let state = state_after(&lua, duel(json!({ "hand": ["trick"] }), json!({})), steps);
        state["H1"]["card_counters"][1]["counters"].clone()
    };
    assert_eq!(copy_after(json!([play("trick")])), json!({ "kept": 1, "brief": 1 }));
    assert_eq!(copy_after(json!([play("trick"), end()])), json!({ "kept": 1 }));
}

#[test]
fn a_trigger_is_credited_to_its_owner_who_still_reports_when_dead() {
    let lua = "status { name = 'Burst', on_death = function(ctx, death) ctx:damage(death.source, 1) end }
        status { name = 'Witness', on_damaged = function(ctx, hit)
          local dead = hit.source
          assert(dead.label == 'M1' and not dead.alive and dead.hp == 0 and dead.at.x == 1 and hit.card == nil)
          ctx:flat_block(ctx.owner, dead:status('burst'))
        end }";
    let hero = json!({ "hand": ["strike"], "statuses": { "witness": 1 } });
    let state = state_after(lua, duel(hero, json!({ "hp": 1, "statuses": { "burst": 7 } })), json!([play("strike")]));
    assert_eq!([&state["H1"]["hp"], &state["H1"]["block"]], [29, 7]);
}

#[test]
fn a_card_that_arrives_late_knows_the_whole_turn() {
    let lua = trick(
        "ctx:flat_block(ctx.actor, ctx.actor:this_turn('damage_dealt') * 10 + #ctx.actor:played { type = 'attack' })",
    );
    let block =
        |steps: Value| state_after(&lua, duel(json!({ "hand": ["strike"] }), json!({})), steps)["H1"]["block"].clone();
    assert_eq!(block(json!([play("strike"), { "give": "trick" }, play("trick")])), 61);
    assert_eq!(block(json!([play("strike"), end(), { "give": "trick" }, play("trick")])), 0);
}

#[test]
fn a_status_changes_odds_in_the_text_and_in_the_roll() {
    let lua = jab("actions = { when(conditions.chance(1), { actions.attack(5) }) },")
        + "status { name = 'Luck', odds = { add = 99 } }";
    let mut session = session(&lua, &duel(json!({ "hand": ["jab"], "statuses": { "luck": 1 } }), json!({})));
    assert_eq!(hand_texts(&session), ["If a 100% roll succeeds, deal 5 damage."]);
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!(session.state()["M1"]["hp"], 95);
}

#[test]
fn play_without_text_and_a_range_beyond_the_aim_get_warnings() {
    assert_eq!(
        warnings(&jab("play = function() end,")),
        ["`play` writes no text, so players cannot tell what this does"]
    );
    let far = jab("actions = { actions.attack(3, { range = 4 }) },");
    assert_eq!(warnings(&far), ["the target is chosen within range 1, so `range = 4` does nothing here"]);
    assert_eq!(hand_texts(&session(&far, &duel(json!({ "hand": ["jab"] }), json!({})))), ["Deal 3 damage."]);
    assert!(warnings(&jab("actions = { actions.push(2), actions.attack(3, { range = 4 }) },")).is_empty());
}

#[test]
fn a_spare_answer_is_an_error_unless_it_names_a_lone_candidate() {
    let lua = jab("actions = { actions.discard(1) },");
    let error = |choose: Value| {
        let position = duel(json!({ "hand": ["jab", "strike"] }), json!({}));
        after(&lua, position, json!([{ "play": "jab", "choose": choose }])).error
    };
    assert_eq!(error(json!(["strike"])), None);
    assert!(error(json!(["strike", "defend"])).unwrap().contains("\"defend\", but nothing asked for it"));
}

#[test]
fn what_a_shuffle_hook_does_to_a_monster_stands() {
    let after_shuffle = |hook: &str| {
        let lua = format!(
            "monster {{ name = 'Imp', hp = 9, on_shuffle = function(ctx) {hook} end, cards = {{
              card {{ name = 'Nip', target = targets.nearest_enemy(), actions = {{ actions.attack(3) }} }},
              card {{ name = 'Bite', target = targets.nearest_enemy(), actions = {{ actions.attack(7) }} }},
            }} }}"
        );
        let imp = json!({ "kind": "imp", "draw": [], "discard": ["nip"] });
        let position = json!({ "game": "spire", "heroes": [{}], "monsters": [imp, { "kind": "cultist" }] });
        session_on(sources(&[("scripts/spire/imp.lua", &lua)]), &position).state()["M1"]["intent"].clone()
    };
    assert_eq!(after_shuffle(""), "nip");
    assert_eq!(after_shuffle("ctx:set_intent(ctx.actor, 'bite')"), "bite");
    assert_eq!(after_shuffle("ctx:dismiss(ctx.actor)"), Value::Null);

    // Without intents, the shuffle comes in the monster's turn.
    let lua = "status { name = 'Shy', on_shuffle = function(ctx) ctx:dismiss(ctx.owner) end }";
    let shy = json!({ "discard": ["relentless_pursuit"], "statuses": { "shy": 1 } });
    let mut position = duel(json!({}), shy);
    position["monsters"].as_array_mut().unwrap().push(json!({ "kind": "basic_monster", "at": [4, 1], "draw": [] }));
    let state = state_after(lua, position, json!([{ "end_turn": true }]));
    assert_eq!((&state["H1"]["hp"], &state["M1"]["draw"]), (&json!(30), &json!(["relentless_pursuit"])));
}
