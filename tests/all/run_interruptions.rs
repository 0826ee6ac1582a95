//! A save, a reload or an undo at any question changes nothing of a run.

use crate::run_support::*;
use crate::support::*;
use moonhand::play::view::Move;
use moonhand::play::{Opening, Session};
use moonhand::rng::Rng;
use moonhand::source::Sources;
use serde_json::Value;
use std::path::Path;
use std::sync::Arc;

const WIN: &str = "lua for _, monster in ipairs(ctx:enemies()) do ctx:lose_hp(monster, 9999) end";

/// It loops, rolls between questions, picks from the deck, and fights in the middle.
const GAMBLING_DEN: &str = "
    while run:choose { skippable = true, options = {
      { id = 'dice', cost = { coins = 5 }, effect = function() run:add('coins', run:random(12)) end },
      { id = 'trim', cost = { coins = 10 }, remove = true },
      { id = 'swap', effect = function() local card = run:pick_card() return card ~= nil and run:transform_card(card) ~= nil end },
      { id = 'brawl', effect = function() run:battle('cultist') run:add_potion(1, 'blood_potion') end },
    } } do run:lose_hp(1, run:random(3)) end
    run:fight('jaw_worm')";

#[derive(Clone, Copy, Debug)]
enum Interruption {
    None,
    Save,
    Continue,
    Reload,
    Undo,
}

/// What a player might type. The party is healed now and then, so that it sees most of a run.
fn any_line(session: &Session, rng: &mut Rng) -> String {
    let state = session.state();
    let run = session.run_state().unwrap();
    if state.is_null() {
        let options = run["options"].as_array().unwrap().iter().filter(|option| option["enabled"] == true);
        let mut lines: Vec<String> = options.map(|option| format!("choose {}", option["number"])).collect();
        lines.extend((run["question"]["skippable"] == true).then(|| "choose none".into()));
        lines.extend(run["heroes"][0]["potions"][0].as_str().map(|potion| format!("drop {potion}")));
        lines.extend((run["heroes"][0]["hp"].as_i64() < Some(15)).then(|| "hp H1 30".into()));
        return lines.swap_remove(rng.below(lines.len()));
    }
    match (state["outcome"] == "ongoing", state["choice"].is_null(), rng.below(3)) {
        (false, ..) => "next",
        (_, false, _) => "choose 1",
        (.., 0) => "end",
        _ => WIN,
    }
    .into()
}

fn seen(session: &Session) -> (Value, Option<Value>) {
    (session.state(), session.run_state())
}

/// Everything that is seen after each line.
fn play(
    content: &Arc<Sources>,
    game: &str,
    seed: u64,
    how: Interruption,
    folder: &Path,
) -> Vec<(String, Value, Option<Value>)> {
    let open = |opening| Session::open(content.clone(), opening).unwrap().0;
    let mut session = open(Opening { game: game.into(), run: true, seed: Some(seed), ..Opening::default() });
    let mut rng = Rng(seed);
    let mut story = Vec::new();
    while !session.is_over() && story.len() < 90 {
        session.save_runs_in(Some(folder.into()).filter(|_| matches!(how, Interruption::Continue)));
        let line = any_line(&session, &mut rng);
        let before = seen(&session);
        let news = type_in(&mut session, &[&line]).news;
        let is_lost = session.is_over() || session.state()["outcome"] == "defeat";
        match how {
            Interruption::Save if session.fight().is_none() => {
                session.save(&folder.join("save.ron")).unwrap();
                session = open(Opening { scenario: Some(folder.join("save.ron")), ..Opening::default() });
            }
            Interruption::Continue if !is_lost => _ = session.continue_run(game).unwrap(),
            Interruption::Reload => assert_eq!(session.reload(content.clone()).unwrap().warnings, []),
            Interruption::Undo if before.0["choice"].is_null() => {
                assert!(session.undo());
                assert_eq!(seen(&session), before, "{line}");
                if story.len() % 2 == 0 { assert!(session.redo()) } else { drop(type_in(&mut session, &[&line])) }
            }
            _ => {}
        }
        let (state, run) = seen(&session);
        story.push((format!("{line}: {news:?}"), state, run));
    }
    story
}

/// `MOONHAND_FUZZ=N` plays N times as many.
fn assert_never_disturbed(content: &Arc<Sources>, game: &str) {
    let seeds = std::env::var("MOONHAND_FUZZ").map_or(1, |times| times.parse().unwrap());
    for seed in 1..=seeds {
        let folder = tempfile::tempdir().unwrap();
        let straight = play(content, game, seed, Interruption::None, folder.path());
        assert!(straight.len() > 10);
        for how in [Interruption::Save, Interruption::Continue, Interruption::Reload, Interruption::Undo] {
            let interrupted = play(content, game, seed, how, folder.path());
            for (number, (one, other)) in straight.iter().zip(&interrupted).enumerate() {
                assert_eq!(one, other, "{game}, seed {seed}, {how:?}, move {number}");
            }
            assert_eq!(straight.len(), interrupted.len());
        }
    }
}

#[test]
fn an_expedition_is_the_same_however_it_is_interrupted() {
    assert_never_disturbed(&sources(&[]), "hunt");
}

#[test]
fn a_climb_is_the_same_however_it_is_interrupted() {
    assert_never_disturbed(&sources(&[]), "spire");
}

#[test]
fn a_room_that_loops_rolls_and_fights_is_the_same_however_it_is_interrupted() {
    assert_never_disturbed(&content(&voyage(GAMBLING_DEN, "")), "spire");
}

#[test]
fn undo_goes_back_through_a_fight_and_the_timeline_stays_in_its_scene() {
    let script = "run:choose { options = { { id = 'in', cost = { coins = 5 } } } } run:battle('cultist') run:choose { options = { { id = 'out' } } }";
    let mut session = in_room(script, "");
    type_in(&mut session, &["choose in", "end"]);
    assert_eq!(session.timeline().moves.len(), 1);
    win_fight(&mut session);
    assert_eq!((session.timeline().moves.len(), session.state()), (0, Value::Null));
    type_in(&mut session, &["undo", "timeline 0"]);
    assert_eq!(session.state()["round"], 1);
    type_in(&mut session, &["undo"]);
    assert_eq!((option_ids(&session), coins(&session)), (vec!["in".to_string()], 50));
    type_in(&mut session, &["redo", "redo", "redo", "redo"]);
    assert_eq!((option_ids(&session), coins(&session)), (vec!["out".to_string()], 45));
}

#[test]
fn an_undone_question_is_asked_by_the_script_as_it_is_now_and_a_failed_pick_can_be_tried_again() {
    let asking = |label: &str, after: &str| {
        content(&voyage(&format!("run:choose {{ options = {{ {{ id = 'a', label = '{label}' }} }} }} {after}"), ""))
    };
    let mut session = in_room("run:choose { options = { { id = 'a', label = 'Old' } } }", "");
    type_in(&mut session, &["choose a"]);
    session.reload(asking("New", "run:ad('coins', 1)")).unwrap();
    assert!(session.undo());
    assert_eq!(question(&session).options[0].badge.name, "New");
    assert_eq!(script_error(session.make(Move::Pick(Some(0)))).line, 1);
    session.reload(asking("New", "run:add('coins', 1)")).unwrap();
    type_in(&mut session, &["again"]);
    assert_eq!(coins(&session), 51);
}

#[test]
fn a_saved_run_goes_on_after_its_rooms_encounters_and_relics_are_renamed() {
    let lua = |room: &str, encounter: &str, relic: &str| {
        format!(
            "relic {{ name = '{relic}', text = 'x' }}
            local fights = {{ {room} = '{encounter}' }}
            campaign {{ name = 'Voyage', map = function() return {{ {{ {{ name = '{room}' }} }}, {{ {{ name = '{room}' }} }} }} end,
              enter = function(run, room) run:choose {{ options = {{ {{ relic = '{relic}' }} }} }} run:battle(fights[room.name]) end }}"
        )
    };
    let folder = tempfile::tempdir().unwrap();
    let mut session = begun(&lua("Reef", "cultist", "pearl"));
    session.save_runs_in(Some(folder.path().into()));
    type_in(&mut session, &["choose reef"]);
    drop(session);
    let mut resumed = begun(&lua("Shoal", "jaw_worm", "coral"));
    resumed.save_runs_in(Some(folder.path().into()));
    resumed.continue_run("spire").unwrap();
    assert_eq!(option_ids(&resumed), ["coral"]);
    type_in(&mut resumed, &["choose coral"]);
    win_fight(&mut resumed);
    type_in(&mut resumed, &["choose shoal", "choose 1"]);
    assert_eq!(resumed.state()["M1"]["kind"], "jaw_worm");
}
