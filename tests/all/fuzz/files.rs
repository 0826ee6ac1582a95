//! Damaged content, scenarios, saves and recordings, and console lines.

use super::damage::{NUMBERS, damaged_json, damaged_text, slips};
use super::{GAMES, play_on, survive};
use crate::support::*;
use moonhand::ai::{AgentKind, Effort};
use moonhand::play::scenario::ScenarioFile;
use moonhand::play::{CONSOLE_HELP, Opening, Played, Session, rehearsal};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::Arc;

fn text_of(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(repository("").join(path)).unwrap()
}

fn json_of(path: impl AsRef<Path>) -> Value {
    serde_json::from_str(&text_of(path)).unwrap()
}

fn opening(game: &str, run: bool, seed: u64) -> Opening {
    Opening { game: game.into(), run, seed: Some(seed), ..Opening::default() }
}

/// The fields of a position that few files have.
fn rare_fields() -> Value {
    let unit = json!({
        "hp": 0, "max_hp": 1, "block": 999_999, "energy": 999_999, "streak": 65_535, "place": 65_535,
        "extra_cards": 65_535, "shuffles": 65_535, "waiting": true, "escaped": true, "played": ["strike"],
        "intent": "strike", "last_card": "strike", "gone": ["strike"], "draw": [], "at": [-32_768, 32_767],
        "this_turn": { "cards_played": 65_535 }, "statuses": { "strength": i32::MIN, "vulnerable": i32::MAX },
        "hand": [{ "id": "strike", "cost_change": 127, "deck_place": 999, "counters": { "heat": 5 } }],
    });
    json!({
        "heroes": [unit], "monsters": [unit], "round": 9_999, "fled": true, "map": ["."], "pending": { "begin": true },
        "cell_counters": [{ "at": [32_767, -1], "counters": { "heat": 1 } }], "tiles": [{ "id": "fire", "at": [0, 0] }],
    })
}

#[test]
fn damaged_content_plays_or_is_refused() {
    let shipped = sources(&[]);
    let files_of = |game: &'static str| {
        let folders = ["cards", "decks", "scripts"].map(|top| format!("{top}/{game}"));
        let mut groups = folders.map(|folder| files_under(&folder, &["lua", "ron"])).to_vec();
        groups.extend([crate::annotations::files_in("scripts"), files_under("scripts/ai", &["lua"])]);
        (Just(game), select(groups).prop_flat_map(select))
    };
    let damaged = (select(&GAMES).prop_flat_map(files_of), slips(2), any::<u64>())
        .prop_map(|((game, path), slips, seed)| (game, damaged_text(&text_of(&path), &slips), path, seed));
    survive(60, damaged, |(game, text, path, seed)| {
        let damaged = Arc::new(shipped.with_text(&path, &text));
        assert_eq!(damaged.text_of(&path), Some(text.as_str()));
        match Session::open(damaged, opening(game, seed % 3 == 0, seed)) {
            Ok((mut session, _)) => {
                rehearsal::rehearse(session.game(), &|_| true, &|file| file == path);
                play_on(&mut session, seed, 10) > 0
            }
            Err(problems) => {
                assert!(problems[0].to_string().starts_with("error: "), "{}", problems[0]);
                false
            }
        }
    });
}

#[test]
fn a_damaged_scenario_runs_or_is_refused_at_a_line() {
    let spares = rare_fields();
    for id in GAMES {
        let game = load(id, &[(FILE, &text_of("tests/conformance/hunt/pack/cards/hunt/cases.lua"))]);
        let files = ["scenarios", "conformance"].map(|top| files_under(&format!("tests/{top}/{id}"), &["json"]));
        let listed = |path: &String| json_of(path).as_array().cloned().unwrap_or_default();
        let damaged = (select(files.concat().iter().flat_map(listed).collect::<Vec<_>>()), slips(4), 0..4).prop_map(
            |(scenario, slips, form)| match form {
                0 => damaged_text(&moonhand::source::to_text("a.ron", &scenario), &slips[..1]),
                _ => damaged_json(scenario, &spares, &slips),
            },
        );
        survive(500, damaged, |text| {
            let ran = ScenarioFile::parse("damaged", &text)
                .and_then(|file| file.run(0, &file.scenario(0)?, &game).problem.map_or(Ok(()), Err));
            ran.map_err(|problem| assert!(problem.line > 0, "{problem}")).is_ok()
        });
    }
}

/// What each game has written at several moments of a run, in the file that `keep` gives.
fn written(keep: impl Fn(&mut Session, &Path) -> Option<Value>) -> Vec<Value> {
    let mut files = Vec::new();
    for game in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::open(sources(&[]), opening(game, true, 3)).unwrap().0;
        session.set_agent(AgentKind::Simple, Effort::default());
        session.save_runs_in(Some(folder.path().into()));
        for _ in 0..70 {
            if let Some(next) = session.agent_move() {
                session.make(next).unwrap();
            }
            files.extend(keep(&mut session, folder.path()));
        }
    }
    files
}

#[test]
fn a_damaged_save_or_recording_resumes_or_is_refused() {
    let (shipped, spares, folder) = (sources(&[]), rare_fields(), tempfile::tempdir().unwrap());
    let path = folder.path().join("save.json");
    let saves = written(|session, _| session.save(&path).ok().map(|()| json_of(&path)));
    let originals = prop_oneof![3 => select(saves), 1 => Just(json_of("tests/fixtures/replay-v1.json"))];
    let damaged = (originals, slips(4)).prop_map(|(save, slips)| damaged_json(save, &spares, &slips));
    survive(50, (damaged, any::<u64>()), |(text, seed)| {
        std::fs::write(&path, text).unwrap();
        let opening = Opening { scenario: Some(path.clone()), plays_back: true, ..Opening::default() };
        let Ok((mut session, _)) = Session::open(shipped.clone(), opening) else { return false };
        while matches!(session.play_recorded(), Played::Move(Ok(_)) | Played::Part(Ok(_))) {}
        play_on(&mut session, seed, 8);
        true
    });
}

#[test]
fn a_damaged_run_continues_or_is_refused() {
    let (folder, spares) = (tempfile::tempdir().unwrap(), json!({ "fight": rare_fields() }));
    let saves = written(|session, folder| {
        Some(folder.join(format!("{}.json", session.game_id()))).filter(|path| path.exists()).map(json_of)
    });
    // The map is most of a save, and would draw nearly every slip.
    let damage = |(mut save, slips, in_map): (Value, Vec<_>, bool)| {
        let (game, map) = (save["game"].as_str().unwrap().to_string(), (!in_map).then(|| save["state"]["map"].take()));
        let mut save: Value = serde_json::from_str(&damaged_json(save, &spares, &slips)).unwrap();
        if let Some((state, map)) = save.get_mut("state").and_then(Value::as_object_mut).zip(map) {
            state.insert("map".into(), map);
        }
        (game, save.to_string())
    };
    let (between, within): (Vec<_>, Vec<_>) = saves.into_iter().partition(|save| save["fight"].is_null());
    let damaged = (prop_oneof![select(between), select(within)], slips(3), prop::bool::weighted(0.2)).prop_map(damage);
    let session = std::cell::RefCell::new(Session::open(sources(&[]), opening("spire", true, 1)).unwrap().0);
    survive(50, (damaged, any::<u64>()), |((game, text), seed)| {
        let mut session = session.borrow_mut();
        std::fs::write(folder.path().join(format!("{game}.json")), text).unwrap();
        session.save_runs_in(Some(folder.path().into()));
        let continued = session.continue_run(&game).is_ok();
        session.save_runs_in(None);
        if continued {
            play_on(&mut session, seed, 6);
            // Winning at once reaches the rewards and the next rooms.
            for monster in 1..=6 {
                _ = session.run_line(&format!("hp M{monster} 0"));
            }
            play_on(&mut session, seed, 6);
        }
        continued
    });
}

#[test]
fn any_console_line_is_obeyed_or_refused() {
    const WORDS: &str = "H1 h2 M1 M1 m2 M9 H0 M256 strike Strike+ strike+9999 defend armaments headbutt gamblers_cut \
        strength fire_potion ghoul cultist ironclad warden rend none 0,0 1,1 -1,9 é \" ( { + . ctx H1.hp ctx:flee() \
        ctx:choose({1,2}) ctx:dismiss(H1) ctx:draw(H1,9) ctx:spawn('ghoul') x=1 \
        amber trader omen ferry rest run run.heroes run:win() run:battle('wolf_run') run:pick_card()";
    // `save` would write a file of any name.
    let verbs = CONSOLE_HELP.lines().filter_map(|line| line.split(' ').next()).filter(|&verb| verb != "save");
    let [words, numbers] = [WORDS, NUMBERS].map(|list| select(list.split_whitespace().collect::<Vec<_>>()));
    let word = prop_oneof![6 => words.prop_map(String::from), 3 => numbers.prop_map(String::from), 1 => "\\PC{0,6}"];
    let line = (select(verbs.collect::<Vec<_>>()), prop::collection::vec(word, 0..4))
        .prop_map(|(verb, words)| format!("{verb} {}", words.join(" ")));
    let shipped = sources(&[]);
    survive(10, (select(&GAMES), any::<u64>(), prop::collection::vec(line, 1..200)), |(game, seed, lines)| {
        let mut session = Session::open(shipped.clone(), opening(game, seed % 3 == 0, seed)).unwrap().0;
        let obeyed = lines.iter().zip(0..).filter(|&(line, number)| {
            // Moves in between lead to open questions, rewards and the ends of fights.
            play_on(&mut session, (seed ^ number) << 1, usize::from(number % 4 == 0));
            session.vocabulary().complete(line);
            session.run_line(line).is_ok()
        });
        obeyed.count() > 0
    });
}
