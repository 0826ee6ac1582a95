//! The Lua that designers write, and what they are told when it is wrong.

use crate::support::*;
use moonhand::content::Game;
use serde_json::json;

fn only_problem(lua: &str) -> (u32, String, String) {
    let problems = load_problems(lua);
    assert_eq!(problems.len(), 1, "{problems:#?}");
    assert_eq!(problems[0].file, "pack/cards/hunt/mine.lua");
    (problems[0].line, problems[0].message.clone(), problems[0].help.clone().unwrap_or_default())
}

#[test]
fn a_misspelling_is_an_error_at_its_line_with_a_suggestion() {
    let slips = [
        ("exhuast = true,", "unknown field \"exhuast\"", "exhaust"),
        ("actions = { actions.apply('vulnrable', 2) },", "unknown status \"vulnrable\"", "vulnerable"),
        ("actions = { actions.atack(2) },", "unknown action \"atack\"", "attack"),
        ("actions = { actions.attack(2, { tims = 2 }) },", "unknown option \"tims\"", "times"),
        ("actions = { actions.spawn('basic_monstr') },", "unknown unit \"basic_monstr\"", "basic_monster"),
        ("rarity = 'comon',", "unknown rarity \"comon\"", "common"),
        ("on_drwa = function() end,", "unknown field \"on_drwa\"", "on_draw"),
        ("vars = { hit = 1 }, text = '{hti}',", "unknown var \"hti\"", "hit"),
    ];
    for (slip, message, meant) in slips {
        assert_eq!(only_problem(&jab(slip)), (3, message.into(), format!("did you mean \"{meant}\"?")));
    }
}

#[test]
fn a_misspelling_in_a_function_is_an_error_when_it_runs() {
    for (slip, meant) in
        [("ctx:apply(ctx.target, 'weka', 1)", "weak"), ("return ctx.target.blokc", "block"), ("return vars.hti", "hit")]
    {
        let mut session = session(
            &jab(&format!("vars = {{ hit = 1 }}, play = function(ctx, vars) {slip} end,")),
            &duel(json!({ "hand": ["jab"] }), json!({})),
        );
        let problem = script_error(enter(&mut session, "play jab M1"));
        assert_eq!((problem.line, problem.help), (3, Some(format!("did you mean \"{meant}\"?"))));
    }
}

#[test]
fn a_broken_reference_in_ron_is_found_at_its_line() {
    let pack = [("decks/hunt/mine.ron", "Deck(\n  cards: {\n    \"strike\": 1,\n    \"defnd\": 2,\n  },\n)")];
    let problems = Game::load(&sources(&pack), "hunt").err().unwrap();
    assert_eq!(problems[0].summary(), "pack/decks/hunt/mine.ron:4: unknown card \"defnd\" (did you mean \"defend\"?)");
}

#[test]
fn an_error_in_mid_effect_rolls_the_move_back() {
    let lua = jab("play = function(ctx)\n    ctx:attack(ctx.target, 5)\n    error('oops')\n  end,");
    let mut session = session(&lua, &duel(json!({ "hand": ["jab"] }), json!({})));
    let before = session.state();
    assert_eq!(
        script_error(enter(&mut session, "play jab M1")).summary(),
        "pack/cards/hunt/mine.lua:5: in card \"jab\": oops"
    );
    assert_eq!(session.state(), before);
}

#[test]
fn a_failing_monster_card_is_skipped_and_the_fight_goes_on() {
    let lua = "card { name = 'Flop', target = targets.random_enemy(), play = function(ctx) ctx:attack(ctx.target, 5) error('oops') end }";
    let mut session = session(lua, &duel(json!({ "draw": ["strike"] }), json!({ "draw": ["flop"] })));
    let report = enter(&mut session, "end").unwrap();
    assert_eq!(report.problems[0].message, "in card \"flop\": oops");
    let state = session.state();
    assert_eq!(
        (&state["H1"]["hp"], &state["M1"]["discard"], &state["round"]),
        (&json!(30), &json!(["flop"]), &json!(2))
    );
}

#[test]
fn text_shows_the_damage_that_lands() {
    let position =
        duel(json!({ "hand": ["jab"], "statuses": { "strength": 3 } }), json!({ "statuses": { "vulnerable": 1 } }));
    let written = "vars = { hit = 9 }, text = 'Deal {hit:attack} damage.', play = function(ctx, vars) ctx:attack(ctx.target, vars.hit) end,";
    for card in ["actions = { actions.attack(9) },", written] {
        let mut session = session(&jab(card), &position);
        assert_eq!(hand_texts(&session), ["Deal 18 damage."]);
        enter(&mut session, "play jab M1").unwrap();
        assert_eq!(session.state()["M1"]["hp"], 82);
    }
}

#[test]
fn text_names_an_area_once_and_a_flag_without_a_number() {
    let texts = |actions: &str| {
        let lua = format!(
            "status {{ name = 'Daze', flag = true }} areas.spot = area {{ text = 'a spot', cells = function(ctx) return {{ ctx.cell }} end }}
             card {{ name = 'Jab', type = 'skill', cost = 0, target = targets.chosen_cell {{ area = areas.spot() }}, actions = {{ {actions} }} }}"
        );
        hand_texts(&session(&lua, &duel(json!({ "hand": ["jab"] }), json!({}))))
    };
    assert_eq!(
        texts("actions.attack(2), actions.apply('daze', 1)"),
        ["Deal 2 damage to everyone in a spot. Apply Daze to them."]
    );
    assert_eq!(texts("actions.block(2)"), ["Gain 2 Block. Covers a spot."]);
}

#[test]
fn a_designer_can_make_an_action_and_a_targeting() {
    let lua = r#"
        actions.drain = action {
          text = function(n) return "Drain " .. n .. " HP" end,
          run = function(ctx, n) ctx:heal(ctx.actor, ctx:attack(ctx.target, n)) end,
        }
        targets.last = targeting { text = "Last Enemy", pick = function(ctx) local all = ctx:enemies() return all[#all] end }
        card { name = "Sip", type = "skill", cost = up(1, 0), target = targets.last(), actions = { actions.drain(up(3, 5), { times = 2 }) } }"#;
    let state = state_after(
        lua,
        duel(json!({ "hand": ["sip+"], "hp": 10 }), json!({ "block": 2 })),
        json!([{ "play": "sip+" }]),
    );
    assert_eq!((&state["H1"]["hp"], &state["H1"]["energy"], &state["M1"]["hp"]), (&json!(18), &json!(3), &json!(92)));
}

#[test]
fn a_pack_replaces_or_patches_by_id() {
    let position = duel(json!({ "hand": ["strike"] }), json!({}));
    let steps = json!([{ "play": "strike", "target": "M1" }]);
    let patched = state_after("patch.card('strike', { cost = 3 })", position.clone(), steps.clone());
    assert_eq!((&patched["H1"]["energy"], &patched["M1"]["hp"]), (&json!(0), &json!(94)));
    let replaced = state_after(&jab("actions = { actions.attack(1) },").replace("Jab", "Strike"), position, steps);
    assert_eq!((&replaced["H1"]["energy"], &replaced["M1"]["hp"]), (&json!(3), &json!(99)));
}

#[test]
fn one_id_twice_is_an_error_in_a_pack_and_a_warning_across_packs() {
    let (line, message, _) = only_problem(&jab("").repeat(2));
    assert_eq!((line, message.as_str()), (5, "card \"jab\" is defined twice: here, and at pack/cards/hunt/mine.lua:1"));
    let lua = jab("");
    let two = std::sync::Arc::into_inner(sources(&[(FILE, &lua)])).unwrap().with_pack("other", &[(FILE, &lua)]);
    assert!(Game::load(&two.into(), "hunt").unwrap().warnings[0].message.starts_with("two packs define card \"jab\""));
}

#[test]
fn a_monsters_own_cards_are_scoped_to_it() {
    let kind = |name: &str, n: i32| {
        format!(
            "monster {{ name = '{name}', hp = 9, cards = {{ card {{ name = 'Nip', target = targets.all_enemies(), actions = {{ actions.attack({n}) }} }} }} }}\n"
        )
    };
    let mut position = duel(json!({}), json!({}));
    position["monsters"] = json!([{ "kind": "imp", "at": [1, 0] }, { "kind": "elf", "at": [0, 1] }]);
    let state = state_after(&(kind("Imp", 1) + &kind("Elf", 4)), position, json!([{ "end_turn": true }]));
    assert_eq!((&state["H1"]["hp"], &state["M2"]["discard"]), (&json!(25), &json!(["nip"])));
}

#[test]
fn a_pack_may_drop_an_upgrade_that_decks_and_cards_still_name() {
    let patch = "patch.card('bash', { actions = { actions.attack(16 / 2), actions.draw(4 / 2) } })";
    let replacement = "card { name = 'Burn', type = 'status', cost = 'unplayable' }";
    let game = load("spire", &[("cards/spire/mine.lua", &format!("{patch} {replacement}"))]);
    let (card, upgrades) = game.catalog.parse_card(None, "bash+").unwrap();
    let view = moonhand::play::describe::card_at_rest(&game, &moonhand::model::DeckCard::new(card, upgrades));
    assert_eq!(view.plain_text(), "Deal 8 damage. Draw 2 cards.");
}

#[test]
fn an_ignored_range_and_a_field_that_two_packs_patch_get_warnings() {
    let lua = "patch.card('strike', { target = targets.nearest_enemy { range = 3 } })";
    let two = std::sync::Arc::into_inner(sources(&[(FILE, lua)])).unwrap().with_pack("other", &[(FILE, lua)]);
    let warnings: Vec<String> =
        Game::load(&two.into(), "hunt").unwrap().warnings.into_iter().map(|warning| warning.message).collect();
    let clash = "two packs patch `target` of \"strike\": this one replaces the one at pack/cards/hunt/mine.lua:1";
    assert_eq!(warnings, ["targets.nearest_enemy picks at any range, so `range` does nothing here", clash]);
}

#[test]
fn a_card_without_an_icon_takes_that_of_what_it_does() {
    let icon = |rest: &str| {
        let catalog = load("hunt", &[(FILE, &jab(rest))]).catalog;
        catalog.cards.about(catalog.cards.get("jab").unwrap()).look.icon
    };
    assert_eq!(icon("actions = { actions.attack(1), actions.draw(1) },"), icon("icon = 'layers',"));
    assert_eq!(icon("actions = { actions.draw(1) }, icon = 'flame',"), icon("icon = 'flame',"));
    assert_ne!(
        icon("actions = { actions.attack(1), actions.apply('weak', 1) },"),
        icon("actions = { actions.attack(1) },")
    );
}
