//! What the engine works out about kinds and cards, and how packs share the library's names.

use crate::support::*;
use moonhand::content::Game;
use serde_json::json;

fn attacks(lua: &str) -> bool {
    let catalog = &load("hunt", &[(FILE, lua)]).catalog;
    catalog.face(catalog.cards.get("jab").unwrap(), 0).playable.attacks
}

#[test]
fn a_card_attacks_by_what_it_does_and_not_by_what_it_says() {
    let play = |body: &str| jab(&format!("text = 'Something.', play = function(ctx) {body} end"));
    assert!(attacks(&play("if ctx.round > 5 then ctx:attack(ctx.target, 3) end")));
    assert!(attacks(&play("ctx:defer(function() ctx:attack(ctx.target, 3) end)")));
    let helpers = "local help = {}\nfunction help.hit(ctx) ctx:attack(ctx.target, 1) end\nfunction help.rest() end\n";
    assert!(attacks(&(helpers.to_string() + &play("help.hit(ctx)"))));
    assert!(!attacks(&(helpers.to_string() + &play("help.rest(ctx)"))));
    assert!(!attacks(&play("ctx:block(ctx.actor, #ctx.actor:cards('hand', { type = 'attack' }))")));
    assert!(!attacks(&jab("text = 'Heal {3:attack}.', actions = { actions.heal(3) }")));
    assert!(attacks(&jab("text = 'Ouch.', actions = { actions.attack(amounts.block()) }")));
    assert!(attacks(&jab("attacks = true, actions = { actions.heal(3) }")));
}

fn is_offered(game: &Game) -> bool {
    let pool = game.vm.card_pool(&game.catalog, game.catalog.game.party[0], 1).unwrap();
    pool.contains(&game.catalog.cards.get("jab").unwrap())
}

#[test]
fn rewards_offer_a_rarity_that_has_a_rank() {
    let with = |definition: &str| load("hunt", &[(FILE, &(jab("rarity = 'legendary'") + definition))]);
    assert!(is_offered(&with("rarity { name = 'Legendary', rank = 4 }")));
    assert!(!is_offered(&with("rarity { name = 'Legendary' }")));
    let undefined = with("");
    assert!(!is_offered(&undefined));
    assert_eq!(undefined.warnings[0].message, "unknown rarity \"legendary\", so rewards never offer this");
}

#[test]
fn a_pack_keeps_its_own_kind_without_disturbing_a_final_one() {
    let mine = "actions.spend = action { on = 'actor', text = 'Pay', run = function(ctx) ctx:block(ctx.actor, 9) end }";
    let pack = [("scripts/mine.lua", mine), (FILE, &jab("actions = { actions.spend() }"))];
    let scenario = duel(json!({ "hand": ["jab"], "statuses": { "regrowth": 3 } }), json!({}));
    let mut session = session_on(sources(&pack), &scenario);
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!(session.state()["H1"]["block"], 9);
    enter(&mut session, "end").unwrap();
    assert_eq!(session.state()["H1"]["statuses"]["regrowth"], 2);
}
