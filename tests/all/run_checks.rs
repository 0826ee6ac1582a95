//! `check` takes every option of every room and event.

use crate::run_support::*;
use moonhand::diagnostic::Diagnostic;
use moonhand::play::rehearsal::examine;

fn problems(enter: &str, rest: &str) -> Vec<Diagnostic> {
    examine(&content(&voyage(enter, rest)), "spire", None)
}

fn assert_finds(enter: &str, rest: &str, cause: &str) {
    let found = problems(enter, rest);
    let is_it = |problem: &Diagnostic| {
        problem.is_error() && problem.file.ends_with(RUN_FILE) && problem.message.contains(cause)
    };
    assert!(found.iter().any(is_it), "{enter} {rest}: {found:?}");
}

/// The call is made through a variable, so that only playing it can find the slip.
const SLIP: &str = "local it = run; it:offr()";

#[test]
fn a_slip_is_found_behind_any_option() {
    let ask = |more: &str| {
        format!("run:choose {{ options = {{ {{ id = 'a' }}, {{ id = 'b' }}, {{ id = 'c', {more} }} }} }}.id == 'c'")
    };
    assert_finds(&format!("if {0} and {0} then run:battle('cultist') {SLIP} end", ask("")), "", "offr");
    assert_finds(&format!("if {} then {SLIP} end", ask("cost = { coins = 5000 }")), "", "offr");
    assert_finds(
        &format!("if not run:choose {{ skippable = true, options = {{ {{}} }} }} then {SLIP} end"),
        "",
        "offr",
    );
    assert_finds(&format!("if run.heroes[1].hp < 30 then {SLIP} end"), "", "offr");
}

#[test]
fn a_slip_is_found_in_any_room_event_campaign_or_hook() {
    for definition in [
        "event { name = 'Rare', weight = 0, enter = function(run) SLIP end }",
        "room { name = 'Nook', enter = function(run) SLIP end }",
        "relic { name = 'Pearl', text = 'x', on_pickup = function(run) SLIP end }",
        "relic { name = 'Pearl', text = 'x', on_room = function(run) SLIP end }",
        "relic { name = 'Pearl', text = 'x', on_run_heal = function(run) SLIP end }",
        "potion { name = 'Grog', actions = { actions.heal(1) }, between_fights = function(run) SLIP end }",
        "campaign { name = 'Wide', difficulties = { 'a', 'b' }, acts = 2,
          map = function() local rooms = {} for n = 1, 30 do rooms[n] = { name = 'R' .. n } end return { rooms } end,
          enter = function(run, room) if room.name == 'R17' and run.act == 2 and run.difficulty == 1 then SLIP end end }",
    ] {
        assert_finds("", &definition.replace("SLIP", SLIP), "offr");
    }
}

#[test]
fn a_loop_that_never_asks_is_an_error_and_one_with_no_way_out_a_warning() {
    assert_finds("while true do run:get('coins') end", "", "ran too long");
    let found = problems("while true do run:choose { title = 'Maze', options = { { id = 'on' } } } end", "");
    assert!(
        found.len() == 1 && !found[0].is_error() && found[0].message.contains("no way out of \"Maze\""),
        "{found:?}"
    );
}

#[test]
fn a_sound_shop_and_an_event_that_counts_on_its_condition_are_no_errors() {
    let shop = "while run:choose { skippable = true, options = { { card = 'cleave', cost = { coins = 1 } }, { remove = true } } } do end";
    assert_eq!(problems(shop, ""), []);
    let event = "event { name = 'Sip', condition = function(run) return #run.heroes[1].potions > 0 end,
        enter = function(run) run:remove_potion(1, run.heroes[1].potions[1]) end }";
    assert!(problems("", event).iter().all(|problem| !problem.is_error()));
}

#[test]
fn saving_an_event_plays_it() {
    let mut session = begun(&voyage("", ""));
    let event = format!("event {{ name = 'Wreck', enter = function(run) {SLIP} end }}");
    let warnings = session.reload(content(&voyage("", &event))).unwrap().warnings;
    assert!(warnings.len() == 1 && warnings[0].message.contains("offr"), "{warnings:?}");
}
