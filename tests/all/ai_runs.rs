//! Between fights, the agent finds out what an option does by taking it, in campaigns that its scripts do not know.

use crate::ai_support::*;
use crate::run_support::*;
use crate::support::*;
use moonhand::ai::{AgentKind, Appraisal};
use moonhand::play::view::Move;
use moonhand::play::{Opening, Session};

const AI_FILE: &str = "scripts/ai/spire/mine.lua";

/// A room that asks `question`, and two fights after it.
fn asking(question: &str, rest: &str) -> String {
    voyage(&format!("if room.name == 'One' then {question} else run:battle('jaw_worm') end"), rest)
}

fn in_first_room(pack: Pack, seed: u64) -> Session {
    let opening = Opening { game: "spire".into(), run: true, seed: Some(seed), ..Opening::default() };
    let mut session = Session::open(sources(pack), opening).unwrap_or_else(|problems| panic!("{}", problems[0])).0;
    type_in(&mut session, &["choose 1"]);
    session
}

fn appraisal(session: &mut Session) -> Appraisal {
    let advice = session.hint().unwrap();
    assert_eq!(advice.agent, AgentKind::Optimized, "{:?}", advice.problems);
    advice.appraisal.unwrap()
}

fn pick(session: &mut Session) -> String {
    let appraisal = appraisal(session);
    appraisal.choice.map_or("skip".into(), |place| appraisal.names[place].clone().unwrap())
}

/// What it takes of options that say nothing of what they do.
fn pick_among(effects: &[(&str, &str)], rest: &str) -> String {
    let option =
        |(label, effect): &(&str, &str)| format!("{{ label = '{label}', effect = function(run) {effect} end }}");
    let options = effects.iter().map(option).collect::<Vec<_>>().join(", ");
    let lua = asking(&format!("run:choose {{ skippable = true, options = {{ {options} }} }}"), rest);
    pick(&mut in_first_room(&[(RUN_FILE, &lua)], 1))
}

#[test]
fn an_option_is_judged_by_what_its_function_does() {
    let (hurt, curse, death) = ("run:lose_hp(1, 25)", "run:add_card(1, 'wound')", "run:lose()");
    assert_eq!(pick_among(&[("A", hurt), ("B", "run:gain_max_hp(1, 10)"), ("C", curse)], ""), "B");
    assert_eq!(pick_among(&[("A", hurt), ("B", curse), ("C", death)], ""), "skip");
    assert_eq!(pick_among(&[("A", "run:gain_max_hp(1, 10)"), ("B", "run:win()")], ""), "B");
}

#[test]
fn what_follows_an_answer_in_the_same_room_counts() {
    let question = "local door = run:choose { options = { { label = 'Left', heal = 1 }, { label = 'Right' } } }
        if door.label == 'Left' then run:choose { options = { { label = 'Fall' } } } run:lose_hp(1, 40) end";
    assert_eq!(pick(&mut in_first_room(&[(RUN_FILE, &asking(question, ""))], 1)), "Right");
}

#[test]
fn relics_that_it_has_never_seen_are_told_apart_by_playing_with_them() {
    let relics = "relic { name = 'Pebble', rarity = 'event', on_battle_start = { actions.block(1) } }
        relic { name = 'Engine', rarity = 'event', on_battle_start = { actions.gain('strength', 8) } }
        relic { name = 'Leech', rarity = 'event', on_turn_start = { actions.lose_hp(4) } }";
    let question = "run:choose { options = { { relic = 'pebble' }, { relic = 'leech' }, { relic = 'engine' } } }";
    let found = appraisal(&mut in_first_room(&[(RUN_FILE, &asking(question, relics))], 1));
    let [pebble, leech, engine] = found.scores()[..] else { panic!("{found:?}") };
    assert!(engine > pebble && pebble > leech && leech < 0.0, "{found:?}");
}

#[test]
fn a_price_is_weighed_against_what_it_buys() {
    let ware = |label, price, gain| {
        format!(
            "{{ label = '{label}', cost = {{ coins = {price} }}, effect = function(run) run:gain_max_hp(1, {gain}) end }}"
        )
    };
    let shop =
        format!("run:choose {{ skippable = true, options = {{ {}, {} }} }}", ware("Dear", 45, 8), ware("Cheap", 10, 8));
    let lua = voyage(&format!("if room.name == 'Three' then run:battle('jaw_worm') else {shop} end"), "");
    assert_eq!(pick(&mut in_first_room(&[(RUN_FILE, &lua)], 1)), "Cheap");
}

#[test]
fn a_roll_that_the_player_has_not_seen_is_not_known() {
    let wager = "local coin = run:random(2)
        local call = run:choose { options = { { label = 'Heads', data = 1 }, { label = 'Tails', data = 2 } } }
        if call.data == coin then run:gain_max_hp(1, 20) end";
    let lua = asking(wager, "");
    let is_right = |&seed: &u64| {
        let mut session = in_first_room(&[(RUN_FILE, &lua)], seed);
        let call = session.hint().unwrap().next;
        session.make(call).unwrap();
        view(&session).party[0].max_hp > 80
    };
    let right = (0..24).filter(is_right).count();
    assert!((5..=19).contains(&right), "it called {right} of 24");
}

#[test]
fn a_hurt_party_takes_the_way_that_leads_to_a_rest() {
    let lua = "campaign { name = 'Fork', start = function(run) run:lose_hp(1, 62) end,
        map = function() return {
          { { name = 'Path', exits = { 1 } }, { name = 'Path', exits = { 2 } } },
          { { name = 'Den' }, { name = 'Spring' } },
          { { name = 'Den' } },
        } end,
        enter = function(run, room)
          if room.name == 'Den' then run:battle('gremlin_nob') elseif room.name == 'Spring' then run:heal(1, 50) end
        end }";
    let mut session = begun(lua);
    let found = appraisal(&mut session);
    assert_eq!(found.choice, Some(1), "{found:?}");
    assert!(found.explain(1).contains("the way beyond +"), "{found:?}");
}

#[test]
fn a_hint_changes_nothing_in_the_run() {
    let lua =
        asking("run:choose { options = { { card = 'cleave' }, { heal = 5 } } } run:add('coins', run:random(999))", "");
    let coins_after = |is_hinted: bool| {
        let mut session = in_first_room(&[(RUN_FILE, &lua)], 3);
        if is_hinted {
            appraisal(&mut session);
        }
        session.make(Move::Pick(Some(0))).unwrap();
        coins(&session)
    };
    assert_eq!(coins_after(true), coins_after(false));
}

#[test]
fn a_pack_adds_a_term_and_a_weight() {
    let lua = asking("run:choose { options = { { id = 'rich', heal = 5 }, { id = 'plain', heal = 5 } } }", "");
    let term = "ai.weight { name = 'modesty', value = 1 }
        ai.weights { modesty = 30 }
        ai.option_term { name = 'Modesty', score = function(option, run) return option.id == 'plain' and run.weights.modesty or 0 end }";
    let found = appraisal(&mut in_first_room(&[(RUN_FILE, &lua), (AI_FILE, term)], 1));
    assert_eq!(found.choice, Some(1));
    assert!(found.explain(1).contains("modesty +30.0"), "{found:?}");
}

#[test]
fn a_slip_in_the_name_of_a_weight_is_reported() {
    let game = load("spire", &[(AI_FILE, "\nai.weights { relik = 3 }")]);
    let problem = moonhand::ai::heuristics::Heuristics::of(&game).err().unwrap().to_string();
    assert!(problem.contains("mine.lua:2") && problem.contains("relic"), "{problem}");
}

#[test]
fn reward_scores_relics_and_potions_term_by_term() {
    let found = reward(&[], "starter", "vajra,fire_potion", 3);
    for id in ["vajra", "fire_potion"] {
        let sum: f64 = found["terms"][id].as_object().unwrap().values().map(|part| part.as_f64().unwrap()).sum();
        assert!(sum > 0.0 && (sum - score(&found, id)).abs() < 1e-6, "{found}");
    }
}

#[test]
fn an_option_whose_function_holds_its_event_is_freed() {
    let hoarder = "rule { id = 'hoarder', campaign = 'voyage', on_offer = function(run, event)
        local heap = ('x'):rep(300000)
        table.insert(event.offer.options, { label = 'Heap', effect = function() return event.hero + #heap end }) end }";
    let lua = voyage("run:choose { options = { { label = 'Go' } } }", hoarder);
    let line = "sim --game spire --campaign voyage --agent random --runs 40 --threads 1";
    assert_eq!(command(&[(RUN_FILE, &lua)], &serde_json::Value::Null, line).0["runs"], 40);
}
