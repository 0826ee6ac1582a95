//! What a player is told of the monsters' next turn, of a move before it is made, and of causes.

use crate::support::*;
use moonhand::grid::Cell;
use moonhand::model::{Command, Target, UnitId};
use moonhand::play::Session;
use moonhand::play::view::{FightView, Stage};
use serde_json::{Value, json};

const HERO: UnitId = UnitId::hero(0);
const MONSTER: UnitId = UnitId::monster(0);
const CARDS: &str = "
card { name = 'Bite', target = targets.nearest_enemy(), actions = { actions.attack(9) } }
card { name = 'Pounce', target = targets.nearest_enemy(), actions = { actions.move_towards(1), actions.attack(4) } }
card { name = 'Nap', actions = { actions.wait() } }
card { name = 'Sting', type = 'attack', cost = 0, target = targets.chosen_enemy(), actions = { actions.attack(3), actions.apply('poison', 2) } }";

fn against(draw: Value, hero: Value) -> Session {
    session(CARDS, &duel(hero, json!({ "draw": draw })))
}

fn view(session: &Session) -> FightView {
    if let Stage::Fight(view) = session.stage() { view } else { panic!("not in a fight") }
}

#[test]
fn a_threat_has_the_odds_of_the_cards_that_are_left_whatever_their_order() {
    let threats = [["bite", "pounce", "nap", "nap"], ["nap", "nap", "pounce", "bite"]]
        .map(|draw| against(json!(draw), json!({})).threat(MONSTER, HERO).unwrap());
    assert_eq!(threats[0], threats[1]);
    assert_eq!(threats[0].heroes[0].1.words(), "50% for 4–9 damage");
    let on = |x| threats[0].cells.iter().find(|(cell, _)| *cell == Cell::new(x, 0)).map(|(_, danger)| danger.words());
    assert_eq!([on(2), on(3), on(4)], [Some("50% for 4–9 damage".into()), Some("25% for 4 damage".into()), None]);
}

#[test]
fn a_revealed_card_is_named_shown_and_certain() {
    let mut session = against(json!(["bite", "nap"]), json!({ "hand": ["mark_prey"] }));
    let report = enter(&mut session, "play mark_prey M1").unwrap();
    let next = view(&session).unit(MONSTER).unwrap().next_card().unwrap().name.clone();
    assert!(report.lines().any(|line| line.contains(&next)), "{:?}", Vec::from_iter(report.lines()));
    assert_eq!(session.threat(MONSTER, HERO).unwrap().cards, [(next, 1.0)]);
}

#[test]
fn incoming_damage_counts_block_and_the_move_that_is_pointed_at() {
    let session = against(json!(["bite"]), json!({ "block": 2, "hand": ["defend"] }));
    let defend = Command::Play { card: view(&session).units[0].hand[0].copy.unwrap(), target: Target::None };
    assert_eq!([None, Some(defend)].map(|first| session.incoming(first)[0].1.most), [7, 2]);
    assert_eq!(session.state()["H1"]["hp"], 30);
}

#[test]
fn a_preview_names_the_statuses_that_will_land() {
    let session = against(json!([]), json!({ "hand": ["sting"] }));
    let sting = Command::Play { card: view(&session).units[0].hand[0].copy.unwrap(), target: Target::Unit(MONSTER) };
    let impact = &session.preview(sting).unwrap().impacts[0];
    assert_eq!((impact.hp, impact.statuses[0].words()), (-3, "Poison 2".into()));
}

#[test]
fn a_line_of_the_log_has_its_cause_and_its_cells() {
    let mut scenario = duel(json!({}), json!({}));
    scenario["tiles"] = json!([{ "id": "brambles", "at": [0, 1] }]);
    let mut session = session("", &scenario);
    enter(&mut session, "move 0 1").unwrap();
    let line = session.log().last().unwrap();
    assert!(line.text.ends_with("loses 3 HP to Brambles") && line.places.cells.contains(&Cell::new(0, 1)), "{line:?}");
}
