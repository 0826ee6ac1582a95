//! Random cards, statuses, tiles and monsters, played against each other.

use super::grammar::Grammar;
use super::{GAMES, play_on, survive};
use crate::support::*;
use moonhand::play::scenario::{build, capture, state};
use moonhand::play::{Opening, Session, describe, rehearsal};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::sync::Arc;

fn position(game: &str, seed: u64) -> Value {
    let (second, rival, strike, defend) = match game {
        "delve" => ("breaker", "slinger", "hack", "duck"),
        "hunt" => ("warden", "ghoul", "strike", "defend"),
        _ => ("ironclad", "jaw_worm", "strike", "defend"),
    };
    let hero = json!({
        "hand": ["f1", "f2", "f1", strike], "draw": ["f2", defend, "f1", strike], "discard": ["f2"],
        "piles": { "f1": ["f1", strike] },
        "potions": ["f1", "f2"], "relics": ["f1"], "statuses": { "f2": 2 }, "counters": { "f1": 1 },
    });
    let mut position = json!({
        "game": game, "seed": seed, "difficulty": seed % 2, "rules": ["f1"], "piles": { "f2": ["f2", defend] },
        "heroes": [hero, { "kind": second, "hand": ["f2", defend] }],
        "monsters": [{ "kind": "f1" }, { "kind": rival, "statuses": { "f1": 2 } }],
    });
    // Each game is also played on the others' sorts of board.
    if (game != "spire") != seed.is_multiple_of(5) {
        position["grid"] = json!(if (game == "delve") != seed.is_multiple_of(3) { "hex" } else { "square" });
        position["edges"] = json!([[[4, 0], [4, 1]]]);
        position["map"] = json!([".....", "...#.", "....."]);
        position["tiles"] = json!([{ "id": "f1", "at": [0, 1] }, { "id": "f1", "at": [2, 0] }]);
        for (side, place, at) in
            [("heroes", 0, [0, 0]), ("heroes", 1, [0, 1]), ("monsters", 0, [1, 0]), ("monsters", 1, [3, 2])]
        {
            position[side][place]["at"] = json!(at);
        }
    }
    position
}

#[test]
fn random_definitions_play_or_are_rolled_back_and_can_be_saved() {
    let (shipped, folder) = (sources(&[]), tempfile::tempdir().unwrap());
    let path = folder.path().join("position.json");
    for id in GAMES {
        survive(30, (Grammar::of(id).pack(), any::<u64>()), |(lua, seed)| {
            let file = format!("cards/{id}/random.lua");
            std::fs::write(&path, position(id, seed).to_string()).unwrap();
            let sources = Arc::new((*shipped).clone().with_pack("pack", &[(&file, &lua)]));
            let mut session =
                match Session::open(sources, Opening { scenario: Some(path.clone()), ..Opening::default() }) {
                    Ok((session, _)) => session,
                    Err(problems) => {
                        assert!(!problems[0].message.starts_with("syntax error"), "{}", problems[0]);
                        return false;
                    }
                };
            let made = play_on(&mut session, seed, 20);
            let (game, fight) = (session.game(), session.fight().unwrap());
            let saved = capture(game, fight);
            // Showing an intent runs scripts, which may fail. Nothing else may stop a save from opening.
            match build(game, &saved) {
                Ok(resumed) => assert_eq!(
                    (capture(game, &resumed), state(&game.catalog, &resumed)),
                    (saved, state(&game.catalog, fight))
                ),
                Err(slip) => assert!(slip.problem.file.ends_with(".lua"), "{slip:?}"),
            }
            if seed.is_multiple_of(4) {
                describe::gallery(game);
                rehearsal::rehearse(game, &|_| true, &|own| own.ends_with(&file));
            }
            made > 0
        });
    }
}
