//! Which cards the agent adds to a deck.

use crate::ai_support::*;
use serde_json::Value;
use std::sync::LazyLock;

static CARDS: LazyLock<Vec<Value>> = LazyLock::new(|| listed(&[]));

fn listed(pack: crate::support::Pack) -> Vec<Value> {
    let cards = command(pack, &Value::Null, "list cards --game spire").0;
    cards.as_array().unwrap().iter().filter(|card| !card["rank"].is_null()).cloned().collect()
}

fn figure(cards: &[Value], id: &str, field: &str) -> usize {
    cards.iter().find(|card| card["id"] == id).unwrap()[field].as_u64().unwrap() as usize
}

/// The limit is listed, and a deck that has reached it skips the card.
fn assert_limit(id: &str, limit: usize) {
    assert_eq!(figure(&CARDS, id, "max_copies"), limit);
    let deck = format!("{id}+{}", format!(",{id}").repeat(limit - 1));
    assert_eq!(reward(&[], &deck, id, 3)["choice"], Value::Null, "{id}");
}

#[test]
fn avoid_redundant_effects() {
    assert_eq!(reward(&[], "bash,bash,bash", "bash", 1)["choice"], Value::Null);
    assert_eq!(reward(&[UNSEEN], "starter,bash,bash", "bash,smash", 1)["choice"], "smash");
}

#[test]
fn prioritize_synergistic_cards() {
    for deck in ["demon_form,demon_form,inflame", "starter,demon_form,demon_form,inflame", "starter,bulk,bulk"] {
        let found = reward(&[UNSEEN], deck, "twin_strike,limit_break,pommel_strike,smash", 1);
        assert!(found["choice"] == "limit_break" && found["archetype"] == "strength", "{found}");
    }
    assert_eq!(reward(&[], "starter", "limit_break,twin_strike", 1)["choice"], "twin_strike");
}

#[test]
fn detect_deck_archetype_and_adapt() {
    for (deck, blow) in [("demon_form,inflame,inflame,flex,flex", "bludgeon"), ("starter,bulk,bulk", "meteor")] {
        let found = reward(&[UNSEEN], deck, &format!("metallicize,{blow},pommel_strike"), 1);
        assert!(found["choice"] == blow && found["archetype"] == "strength", "{found}");
        assert!(score(&found, "metallicize") < score(&found, "pommel_strike"));
    }
    assert_eq!(reward(&[], "starter", "cleave", 1)["archetype"], Value::Null);
}

#[test]
fn early_game_priority_for_efficient_cards() {
    for floor in [1, 5] {
        let found = reward(&[UNSEEN], "starter", "demon_form,iron_wave,shrug_it_off,wall", floor);
        assert!(found["choice"] == "iron_wave" || found["choice"] == "shrug_it_off", "{found}");
        assert!(score(&found, "demon_form") < score(&found, "wall"));
    }
}

#[test]
fn bash_priority_for_early_damage_scaling() {
    for floor in [1, 9] {
        let offer = "carnage,pommel_strike,bash,shrug_it_off,smash";
        assert_eq!(reward(&[UNSEEN], "strike,strike,defend,defend", offer, floor)["choice"], "bash");
    }
}

#[test]
fn late_act_1_opens_up_scaling_options() {
    let offered = |deck, floor| reward(&[UNSEEN], deck, "demon_form,iron_wave", floor);
    let weak = offered("starter", 10);
    assert_eq!(weak["choice"], "iron_wave");
    for solid in ["starter,shrug_it_off,pommel_strike,cleave", "starter,wall,smash,poke"] {
        let [early, late] = [2, 10].map(|floor| score(&offered(solid, floor), "demon_form"));
        assert!(early < 0.0 && late > 0.0 && late > score(&weak, "demon_form"), "{early} {late}");
    }
}

#[test]
fn high_priority_cards_for_act_1() {
    let best = "bash iron_wave shrug_it_off pommel_strike headbutt perfected_strike battle_trance anger";
    for id in best.split(' ') {
        assert!(figure(&CARDS, id, "rank") <= 20, "{id}");
    }
}

#[test]
fn low_priority_cards_for_act_1() {
    for id in ["limit_break", "corruption", "demon_form", "feel_no_pain", "rupture", "combust"] {
        assert!(10 * figure(&CARDS, id, "rank") > 7 * CARDS.len(), "{id}");
    }
}

#[test]
fn a_card_on_no_list_is_ranked_by_what_it_does() {
    let cards = listed(&[UNSEEN]);
    let ranks = ["meteor", "poke", "dud"].map(|id| figure(&cards, id, "rank"));
    assert!(ranks.is_sorted() && ranks[0] <= 20 && 10 * ranks[2] > 7 * cards.len(), "{ranks:?}");
}

#[test]
fn limit_low_impact_strikes_and_defends() {
    for id in ["strike", "defend"] {
        assert_limit(id, 4);
    }
}

#[test]
fn limit_unique_high_impact_cards() {
    for id in ["bash", "cleave", "perfected_strike"] {
        assert_limit(id, 1);
        assert_eq!(reward(&[], "strike,defend", id, 3)["choice"], id);
    }
}

#[test]
fn allow_multiple_copies_of_efficient_cards() {
    for id in ["iron_wave", "shrug_it_off"] {
        assert_limit(id, 2);
        assert_eq!(reward(&[], &format!("starter,{id}"), id, 3)["choice"], id);
    }
}

#[test]
fn a_pack_adds_a_reward_term() {
    let lua = "ai.reward_term { name = 'Taste', score = function(card) return card.id == 'clash' and 200 or 0 end }";
    let [without, with] =
        [&[][..], &[("scripts/ai/taste.lua", lua)]].map(|pack| reward(pack, "starter", "clash,anger", 1));
    assert!(without["choice"] == "anger" && with["choice"] == "clash");
    assert!((score(&with, "clash") - score(&without, "clash") - 200.0).abs() < 1e-6);
}

#[test]
fn a_pack_adds_an_archetype() {
    let lua = "ai.archetype {
      id = 'dexterity',
      bench = { statuses = { dexterity = 4 } },
      enables = function(card) return (card.does.gains.dexterity or 0) > 0 end,
    }";
    let card = "card { name = 'Poise', type = 'power', cost = 1, actions = { actions.gain('dexterity', 2) } }";
    let pack = [("scripts/ai/spire/dexterity.lua", lua), ("cards/spire/poise.lua", card)];
    let found = reward(&pack, "starter,poise,poise", "pommel_strike,iron_wave", 1);
    assert_eq!(found["archetype"], "dexterity");
    let synergy = |id: &str| found["terms"][id]["Synergy"].as_f64().unwrap_or(0.0);
    assert!(synergy("iron_wave") > synergy("pommel_strike"), "{found}");
}

#[test]
fn log_card_reward_decisions() {
    let line = "reward --game spire --deck starter,inflame,flex --offer limit_break,cleave -v";
    let log = command(&[], &Value::Null, line).1;
    for part in
        ["offer: limit_break, cleave", "choice: limit_break", "archetype: strength", "score of cleave", "synergy +"]
    {
        assert!(log.contains(part), "{part} is not in {log}");
    }
}
