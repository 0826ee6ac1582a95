//! Editing content in mid-fight.

use crate::support::*;
use moonhand::play::view::Reloaded;
use moonhand::play::{Opening, Session};
use moonhand::source::{Locations, Sources, Watcher};
use serde_json::json;
use std::sync::Arc;

fn jab_for(damage: i32) -> String {
    jab(&format!("actions = {{ actions.attack({damage}) }},"))
}

fn with_jabs(lua: &str) -> Session {
    session(lua, &duel(json!({ "hand": ["jab", "jab"], "draw": ["jab"] }), json!({})))
}

#[test]
fn an_edit_changes_the_cards_in_hand_and_keeps_the_fight() {
    let mut session = with_jabs(&jab_for(4));
    enter(&mut session, "play jab M1").unwrap();
    let before = session.state();
    let reloaded = session.reload(sources(&[(FILE, &jab_for(9))])).unwrap();
    assert_eq!(
        Vec::from_iter(reloaded.changes.iter().map(ToString::to_string)),
        ["Jab: (0) Deal 4 damage. → (0) Deal 9 damage."]
    );
    assert_eq!(session.state(), before);
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!(session.state()["M1"]["hp"], 87);
    assert!(session.undo() && session.undo());
    assert_eq!(session.state()["M1"]["hp"], 100);
    assert_eq!(hand_texts(&session), ["Deal 9 damage."; 2]);
}

#[test]
fn reloads_leave_nothing_of_the_old_content_behind() {
    let lua = |n: i32| {
        jab_for(1)
            + &format!("status {{ name = 'Barbs', on_attacked = function(ctx, hit) ctx:damage(hit.source, {n}) end }}")
    };
    let first = sources(&[(FILE, &lua(1))]);
    let mut session =
        session_on(first.clone(), &duel(json!({ "hand": ["jab"] }), json!({ "statuses": { "barbs": 1 } })));
    for _ in 0..10 {
        session.reload(sources(&[(FILE, &lua(2))])).unwrap();
    }
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!(session.state()["H1"]["hp"], 28);
    // Each Lua state holds its sources, so the first one has been dropped.
    assert_eq!(Arc::strong_count(&first), 1);
}

/// Waits for the watcher. The limit is only there to end a failing test.
fn next_reload(session: &mut Session) -> Reloaded {
    for _ in 0..3_000 {
        match session.poll_reload() {
            Some(Ok(reloaded)) if reloaded.warnings.is_empty() => return reloaded,
            _ => std::thread::sleep(std::time::Duration::from_millis(10)),
        }
    }
    panic!("the save was never seen");
}

#[test]
fn every_style_of_save_is_seen_again_and_again() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, file) = (folder.path(), folder.path().join(FILE));
    write(pack, FILE, &jab_for(1));
    let locations = Locations { packs: vec![pack.into()], ..Locations::default() };
    let mut session = session_on(Arc::new(Sources::read(&locations)), &duel(json!({ "hand": ["jab"] }), json!({})));
    session.watch(locations.clone(), Watcher::start(&locations, &[]));
    for damage in 2..8 {
        match damage % 3 {
            0 => write(pack, FILE, &jab_for(damage)),
            1 => {
                write(pack, "cards/hunt/.mine.lua.tmp", &jab_for(damage));
                std::fs::rename(pack.join("cards/hunt/.mine.lua.tmp"), &file).unwrap();
            }
            _ => {
                std::fs::remove_file(&file).unwrap();
                write(pack, FILE, &jab_for(damage));
            }
        }
        next_reload(&mut session);
        assert_eq!(hand_texts(&session), [format!("Deal {damage} damage.")]);
    }
    write(pack, "cards/hunt/mine.lua~", "not Lua");
    write(pack, "cards/hunt/new/folder/poke.lua", &jab_for(3).replace("Jab", "Poke"));
    assert_eq!(next_reload(&mut session).changes[0].to_string(), "New card Poke: (0) Deal 3 damage.");
}

#[test]
fn a_half_typed_file_leaves_the_last_good_content_in_play() {
    let mut session = with_jabs(&jab_for(4));
    let problems = session.reload(sources(&[(FILE, &jab("actions = { actions.attack(9 },"))])).unwrap_err();
    assert_eq!((problems[0].file.as_str(), problems[0].line), ("pack/cards/hunt/mine.lua", 3));
    assert!(problems[0].message.starts_with("syntax error"), "{}", problems[0]);
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!(session.state()["M1"]["hp"], 96);
    session.reload(sources(&[(FILE, &jab_for(9))])).unwrap();
    assert_eq!(hand_texts(&session), ["Deal 9 damage."]);
}

#[test]
fn a_deleted_card_is_an_inert_stand_in_until_its_file_returns() {
    let mut session = with_jabs(&jab_for(4));
    let warnings = session.reload(sources(&[])).unwrap().warnings;
    assert_eq!(warnings[0].message, "card \"jab\" is missing, and does nothing for now");
    assert!(hand_texts(&session)[0].contains("missing"));
    assert!(enter(&mut session, "play jab M1").is_err());
    enter(&mut session, "end").unwrap();
    session.reload(sources(&[(FILE, &jab_for(5))])).unwrap();
    assert_eq!(hand_texts(&session), ["Deal 5 damage."; 3]);
}

#[test]
fn a_deleted_card_that_a_deck_names_gets_a_stand_in_too() {
    let deck = ("decks/hunt/mine.ron", "Deck(cards: { \"jab\": 2 })");
    let mut session = session_on(sources(&[deck, (FILE, &jab_for(4))]), &duel(json!({ "hand": ["jab"] }), json!({})));
    let warnings = session.reload(sources(&[deck])).unwrap().warnings;
    assert_eq!(warnings[0].summary(), "pack/decks/hunt/mine.ron:1: this deck names the missing card \"jab\"");
    assert!(hand_texts(&session)[0].contains("missing"));
    assert!(session.reload(sources(&[(deck.0, &deck.1.replace("jab", "jba"))])).is_err());
}

#[test]
fn an_alias_carries_a_renamed_card_in_a_hand_and_in_a_save() {
    let renamed = jab("aliases = { 'jab' }, actions = { actions.attack(6) },").replace("Jab", "Poke");
    let (mut session, folder) = (with_jabs(&jab_for(4)), tempfile::tempdir().unwrap());
    let save = folder.path().join("save.ron");
    session.save(&save).unwrap();
    session.reload(sources(&[(FILE, &renamed)])).unwrap();
    assert_eq!(session.state()["H1"]["hand"], json!(["poke", "poke"]));
    let open = |pack: Pack| {
        Session::open(sources(pack), Opening { scenario: Some(save.clone()), ..Opening::default() }).unwrap().0
    };
    assert_eq!(open(&[(FILE, &renamed)]).state(), session.state());
    assert!(hand_texts(&open(&[]))[0].contains("missing"));
}

#[test]
fn a_reload_in_mid_choice_keeps_the_question() {
    let lua = |n: i32| jab(&format!("actions = {{ actions.discard(1), actions.attack({n}) }},"));
    let mut session = session(&lua(4), &duel(json!({ "hand": ["jab", "strike", "defend"] }), json!({})));
    enter(&mut session, "play jab M1").unwrap();
    session.reload(sources(&[(FILE, &lua(7))])).unwrap();
    enter(&mut session, "choose defend").unwrap();
    assert_eq!((&session.state()["M1"]["hp"], &session.state()["H1"]["hand"]), (&json!(93), &json!(["strike"])));
}

#[test]
fn an_expedition_outlives_a_reload_at_every_stage() {
    let opening = Opening { game: "hunt".into(), run: true, seed: Some(3), ..Opening::default() };
    let play = |reloads: bool| {
        let (mut session, mut moves) = (Session::open(sources(&[]), opening.clone()).unwrap().0, 0);
        // The optimized agent thinks afresh after a reload, and may then take another line.
        session.set_agent(moonhand::ai::AgentKind::Simple, Default::default());
        while let Some(next) = session.agent_move().filter(|_| session.run().unwrap().floor < 3) {
            session.make(next).unwrap();
            moves += 1;
            if reloads && (session.fight().is_none() || moves % 20 == 0) {
                // The new card sorts first, so every other card's id moves.
                let lua = jab_for(moves).replace("Jab", "Aa");
                session.reload(sources(&[(FILE, if moves % 3 == 0 { "" } else { &lua })])).unwrap();
            }
        }
        let decks = session
            .run()
            .unwrap()
            .party
            .into_iter()
            .map(|hero| (hero.hp, hero.draw.into_iter().map(|card| card.id).collect::<Vec<_>>()));
        (moves, decks.collect::<Vec<_>>())
    };
    assert_eq!(play(true), play(false));
}
