//! The rules that relics, cards, potions and `rule`s have between fights.

use crate::run_support::*;
use crate::support::{enter, script_error};
use moonhand::play::Session;
use moonhand::play::view::{Move, Rejection};
use moonhand::run::Aside;

/// The first room gives the relic, and then runs `script`.
fn with_relic(fields: &str, script: &str) -> Session {
    in_room(
        &format!("if run.floor == 1 then run:add_relic(1, 'pearl') end {script}"),
        &format!("relic {{ name = 'Pearl', {fields} }}"),
    )
}

#[test]
fn a_relic_hears_its_pickup_each_room_and_its_loss() {
    let fields = "counter = 2, on_pickup = function(run, event) run:gain_max_hp(event.hero, 5) end,
      on_room = function(run, event) run:add_counter(event.hero, 'pearl', #event.room.name) end,
      on_drop = function(run, event) run:add('coins', run:counter(event.hero, 'pearl')) end";
    let mut session = with_relic(fields, "if room.last then run:remove_relic(1, 'pearl') end");
    type_in(&mut session, &["choose 1"]);
    let hero = &view(&session).party[0];
    assert_eq!((hero.hp, hero.max_hp, hero.relics[1].amount), (85, 85, Some(5)));
    type_in(&mut session, &["choose 1"]);
    assert_eq!(coins(&session), 60);
}

#[test]
fn a_relics_counter_goes_through_a_fight() {
    let fields = "counter = 1, on_battle_start = function(ctx) ctx:add(ctx.owner, 'pearl', 2) end";
    let mut session = with_relic(fields, "run:battle('cultist')");
    win_fight(&mut session);
    assert_eq!(view(&session).party[0].relics[1].amount, Some(3));
}

#[test]
fn prices_are_modified_and_rounded_down() {
    let shop = "run:choose { tag = 'shop', options = { { card = 'bash', cost = { coins = 75 } } } }";
    let by_tag =
        "price = function(_, event) if event.tag == 'shop' and event.option.card then return event.amount - 30 end end";
    for (fields, price) in [("price = { multiply = 0.5 }", 37), (by_tag, 45)] {
        let mut session = with_relic(fields, shop);
        let cost = question(&session).options[0].cost.clone();
        assert_eq!((cost[0].amount, cost[0].usual), (price, 75));
        type_in(&mut session, &["choose 1"]);
        assert_eq!(coins(&session), 50 - price);
    }
}

#[test]
fn a_hook_adds_changes_and_removes_options() {
    let fields = "on_offer = function(_, event)
      local options = event.offer.options
      table.remove(options, 1)
      options[1].card = 'anger+'
      table.insert(options, { id = 'dig', effect = function(run) run:add('coins', 9) end })
    end";
    let script = "local last = { card = 'cleave' }
      local pick = run:choose { options = { { card = 'bash' }, { card = 'anger' }, last } }
      run:tell(pick == last and 'own' or pick.card or pick.id)";
    for (line, told, coins_then) in [("choose 1", "anger+", 50), ("choose 2", "own", 50), ("choose 3", "dig", 59)] {
        let mut session = with_relic(fields, script);
        assert_eq!(option_ids(&session), ["anger+", "cleave", "dig"]);
        assert_eq!(type_in(&mut session, &[line]).news.last().unwrap(), told);
        assert_eq!(coins(&session), coins_then);
    }
}

#[test]
fn before_hooks_change_or_cancel_cards_healing_counters_and_death() {
    let fields = "before_new_card = function(_, event)
        if event.card == 'wound' then event:cancel() else event.card = event.card .. '+' end end,
      before_run_heal = function(_, event) event.amount = event.amount * 2 end,
      before_run_counter = function(_, event) event.amount = event.amount + 1 end,
      before_run_death = function(_, event) event.amount = 7 event:cancel() end";
    let script = "assert(not run:add_card(1, 'wound')) run:add_card(1, 'anger')
      run:lose_hp(1, 999) run:heal(1, 4) run:add('coins', 10)";
    let session = with_relic(fields, script);
    assert_eq!((copies(&session, "wound"), copies(&session, "anger+")), (0, 1));
    assert_eq!((view(&session).party[0].hp, coins(&session)), (15, 61));
}

#[test]
fn a_card_in_the_deck_has_hooks_too() {
    let card = "card { name = 'Leech', type = 'skill', cost = 1, actions = { actions.draw(1) },
      on_room = function(run, event) run:lose_hp(event.hero, 3) run:remove_card(event.this) end }";
    let mut session = in_room("if run.floor == 1 then run:add_card(1, 'leech') end", card);
    type_in(&mut session, &["choose 1", "choose 1"]);
    assert_eq!((view(&session).party[0].hp, copies(&session, "leech")), (77, 0));
}

#[test]
fn a_rule_holds_in_its_campaign_and_from_its_difficulty_up() {
    let rules = "local function gives(n) return function(run) run:add('coins', n) end end
      rule { name = 'A', campaign = 'voyage', on_room = gives(1) }
      rule { name = 'B', campaign = 'climb', on_room = gives(10) }
      rule { name = 'C', difficulty = 1, on_room = gives(100) }";
    assert_eq!(coins(&in_room("", rules)), 51);
}

#[test]
fn a_misused_event_is_an_error_that_names_the_relic() {
    for (hook, words) in [
        ("on_room = function(_, event) return event.rooms end", "unknown event field"),
        ("on_room = function(_, event) event:cancel() end", "only a `before_` hook"),
        ("on_room = function(_, event) event.hero = 2 end", "read-only"),
        ("on_offer = function(_, event) event.offer.options[1].card = 'zz' end", "unknown card"),
        ("price = function(run) run:add('coins', 1) end", "may only look"),
    ] {
        let script = "if run.floor == 2 then run:choose { options = { { cost = { coins = 1 } } } } end";
        let problem = script_error(enter(&mut with_relic(hook, script), "choose 1"));
        assert!(problem.message.contains("relic \"pearl\"") && problem.message.contains(words), "{problem}");
        assert_eq!(problem.line, 5, "{problem}");
    }
}

#[test]
fn potions_are_used_and_dropped_while_a_question_is_open() {
    let script = "run:lose_hp(1, 30)
      for _, id in ipairs { 'tonic', 'purse', 'fire_potion' } do run:add_potion(1, id) end
      run:choose { options = { { id = 'buy', cost = { coins = 60 } }, { id = 'leave' } } }";
    let potions = "potion { name = 'Tonic', actions = { actions.heal(12) }, between_fights = true }
      potion { name = 'Purse', text = 'Coins.', between_fights = function(run) run:add('coins', 10) end }";
    let mut session = in_room(script, potions);
    let mut drink = |id: &str| session.make(Move::Aside(Aside::UsePotion { hero: 0, potion: id.into() }));
    assert!(matches!(drink("fire_potion"), Err(Rejection::Refused(_))));
    drink("tonic").unwrap();
    drink("purse").unwrap();
    session.make(Move::Aside(Aside::DropPotion { hero: 0, potion: "fire_potion".into() })).unwrap();
    type_in(&mut session, &["choose 1"]);
    let hero = &view(&session).party[0];
    assert_eq!((hero.hp, hero.potions.len(), coins(&session)), (62, 0, 0));
}
