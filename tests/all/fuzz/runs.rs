//! Random campaigns, rooms, events and hooks between fights, which are played, edited and saved.

use super::grammar::Grammar;
use super::{play_on, survive};
use crate::annotations::items_in;
use crate::run_support::content;
use moonhand::play::rehearsal::rehearse_scenes;
use moonhand::play::{Opening, Session};
use proptest::prelude::*;

/// A parameter of a call of `run` is made by the rule of its name.
const RULES: &str = r#"
hero => 1 | 1 | 1 | 1 | 1 | 1 | 1 | <held> | <wild>
holder => 1 | <held>
held => (run:cards(1)[1] or 1) | (run:pick_card() or 1)
n => 1 | 2 | 3 | 7 | 30 | 0 | -5 | 999999
card => "strike" | "bash+" | "f1"
into => nil | <card>
relic => "f1" | "f2"
potion => "f1" | "fire_potion"
old => "f1"
new => "f2" | "f1"
name => "f1" | "f1" | "other"
counter => "f2"
id => "f1" | "f2"
pool => nil
rarity => nil | "common"
text => "Words."
cause => nil | "Words."
encounter => "cultist"
setup => nil | { rules = { "f1" }, room = "elite" } | { hero_statuses = { strength = <n> } }
filter => nil | { type = "attack" } | function(card) return card.upgradable end
question => nil | { purpose = "upgrade" } | { filter = <filter>, skippable = false }
offer => { options = { <option>, <option> } } | { tag = "f1", skippable = true, options = { <option>, <option>, <option> } }
option => { <gift> } | { <gift>, cost = { f1 = <n> } } | { id = "a", <gift> } | { <gift>, enabled = false } | { label = "Do", effect = function() <call> end } | { effect = function() return false end }
gift => card = <card> | relic = <relic> | potion = <potion> | heal = <n> | upgrade = true | remove = true | label = "Go"
wild => nil | true | "" | 0/0 | {} | print | run
statement => <call> | <call> | <call> | run:choose(<offer>) | run:choose(<offer>) | while run:choose { skippable = true, options = { <option> } } do <call> end | if run:random(2) == 1 then <call> end
body => <statement> | <statement> <statement> | <statement> <statement> <statement>
heard => on_pickup | on_room | on_offer | on_new_card | before_new_card | before_run_heal | on_run_heal | before_run_hp_loss | on_run_hp_loss | before_run_death | before_run_counter | on_run_counter
change => event.amount = <n> | event:cancel() | event.card = <card> | table.remove(event.offer.options) | table.insert(event.offer.options, <option>)
hooks => <heard> = function(run, event) <call> end | <heard> = function(run, event) <call> end | <heard> = function(run, event) <change> end | price = { multiply = <n> } | price = function(run, event) return <n> end
"#;

const PACK: &str = r#"
counter { id = "f1", scope = "run", shown = true }
counter { id = "f2", resets = "never" }
card { id = "f1", type = "skill", cost = 0, actions = { actions.block(1) }, <hooks> }
relic { id = "f1", text = "?", counter = 1, <hooks> }
relic { id = "f2", text = "?", <hooks> }
potion { id = "f1", actions = { actions.heal(3) }, between_fights = true }
rule { id = "f1", campaign = "f1" }
event { id = "f1", enter = function(run) <body> end }
event { id = "f2", enter = function(run) run:choose(<offer>) end }
room { id = "f1", enter = function(run) <body> end }
room { id = "f2", enter = function(run) run:event(run:draw_event()) end }
campaign {
  id = "f1", acts = 2,
  start = function(run) run:set("f1", 40) run:add_relic(1, "f1") end,
  map = function(run) return { { { kind = "f1" }, { kind = "f2" } }, { { kind = run:draw_room() } } } end,
  after_fight = function(run) <body> end,
}
"#;

fn calls() -> Vec<String> {
    let call = |item: crate::annotations::Item| {
        let name = item.name.strip_prefix("Run:")?.to_string();
        let arguments: Vec<_> =
            item.members.iter().map(|one| format!("<{}>", one.name.trim_end_matches('?'))).collect();
        Some(format!("run:{name}({});", arguments.join(", ")))
    };
    items_in("scripts/types").into_iter().filter_map(call).collect()
}

#[test]
fn random_runs_play_or_are_rolled_back_and_outlive_any_edit() {
    let grammar = Grammar::from_rules(RULES, calls());
    let folder = tempfile::tempdir().unwrap();
    survive(40, (grammar.expand(PACK), grammar.expand(PACK), any::<u64>()), |(first, second, seed)| {
        let opening = Opening { game: "spire".into(), run: true, seed: Some(seed), ..Opening::default() };
        let mut session = match Session::open(content(&first), opening) {
            Ok((session, _)) => session,
            Err(problems) => {
                assert!(problems[0].line > 0 && !problems[0].message.starts_with("syntax"), "{}", problems[0]);
                return false;
            }
        };
        session.save_runs_in(Some(folder.path().into()));
        let mut made = 0;
        for (round, lua) in (0..).zip([&second, &first]) {
            made += play_on(&mut session, seed ^ round, 4);
            _ = session.run_line("hp M1 0");
            made += play_on(&mut session, seed ^ round, 3);
            _ = session.reload(content(lua));
            assert_eq!(session.can_undo(), session.undo(), "{:?}", session.take_notices());
        }
        if made > 1 && session.saved_floor("spire").is_none() && folder.path().join("spire.json").exists() {
            session.continue_run("spire").unwrap_or_else(|problems| panic!("{}", problems[0]));
        }
        rehearse_scenes(session.game(), &|_| seed.is_multiple_of(4));
        made > 0
    });
}
