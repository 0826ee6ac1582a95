//! `sim`, and how its figures compare with an independent simulator's.

use crate::support::*;
use moonhand::ai::AgentKind;
use moonhand::lab::{Study, Subject, Totals, simulate};
use serde_json::Value;

fn totals(pack: Pack, game: &str, study: &Study, threads: usize) -> Totals {
    simulate(&sources(pack), game, study, threads, &|_| ()).unwrap().0
}

fn fights(encounter: &str, deck: Option<&str>, agent: AgentKind, trials: u64) -> Study {
    Study {
        choices: Default::default(),
        subject: Subject::Fight(encounter.into()),
        deck: deck.map(Into::into),
        agent,
        effort: Default::default(),
        seed: 1,
        trials,
    }
}

/// The cells where the peer departs from the rules, as its notes say.
fn peer_differs(deck: &str, encounter: &str) -> bool {
    matches!((deck, encounter), (_, "lagavulin" | "hexaghost") | ("midact", "small_slimes" | "slime_boss"))
}

#[test]
fn random_play_loses_as_much_hp_as_in_the_peer() {
    let peer: Value =
        serde_json::from_str(&std::fs::read_to_string(repository("tests/conformance/spire_fights.json")).unwrap())
            .unwrap();
    let mut compared = 0;
    for cell in peer["cells"].as_array().unwrap() {
        let (deck, encounter) = (cell["deck"].as_str().unwrap(), cell["encounter"].as_str().unwrap());
        if peer_differs(deck, encounter) {
            continue;
        }
        let ours = totals(&[], "spire", &fights(encounter, Some(deck), AgentKind::Random, 3_000), 1);
        let [theirs, error] = ["hp_lost", "hp_lost_se"].map(|figure| cell["random"][figure].as_f64().unwrap());
        let allowed = 4.0 * error.hypot(ours.hp_lost_se()) + 0.3;
        println!("{deck} against {encounter}: {:.2}, the peer {theirs:.2}, allowed gap {allowed:.2}", ours.hp_lost());
        assert!(ours.finished == 3_000 && (ours.hp_lost() - theirs).abs() <= allowed, "{deck} against {encounter}");
        compared += 1;
    }
    assert_eq!(compared, 25);
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let runs = Study { subject: Subject::Run, ..fights("", None, AgentKind::Random, 20) };
    let studies = [
        ("hunt", fights("forest_edge", None, AgentKind::Simple, 4)),
        ("spire", fights("gremlin_gang", None, AgentKind::Random, 500)),
        ("hunt", runs.clone()),
        ("spire", runs),
    ];
    for (game, study) in studies {
        let alone = totals(&[], game, &study, 1);
        assert_eq!((alone.finished, &alone), (study.trials, &totals(&[], game, &study, 3)));
        assert_ne!(alone, totals(&[], game, &Study { seed: 2, ..study }, 1));
    }
}

#[test]
fn failed_fights_are_counted_and_never_averaged_in() {
    let lua = jab("play = function(ctx) if ctx.round > 1 then error('oops') end ctx:damage(ctx.target, 999) end,");
    let found =
        totals(&[("cards/spire/jab.lua", &lua)], "spire", &fights("jaw_worm", Some("jab"), AgentKind::Random, 200), 2);
    assert!(found.failed > 50 && found.finished > 50 && found.failed + found.finished == 200);
    assert_eq!((found.win_rate(), found.hp_lost(), found.turns()), (1.0, 0.0, 1.0));
    assert_eq!(found.first_failure.unwrap().1.message, "in card \"jab\": oops");
}

#[test]
fn sim_prints_its_figures_and_counts_a_defeat_as_all_hp() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "sim",
        "--game",
        "spire",
        "--deck",
        "wound",
        "--encounter",
        "Cultist",
        "--fights",
        "5",
        "--agent",
        "simple",
        "--json",
    ];
    let output = moonhand(folder.path()).args(arguments).assert().success();
    let figures: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    // It hits for 6, 9, 12, 15, 18 and 21 from round 2, which is 81 by round 7.
    let expected = [
        ("fights", 5.0),
        ("win_rate", 0.0),
        ("hp_lost", 80.0),
        ("hp_lost_se", 0.0),
        ("turns", 7.0),
        ("actions", 35.0),
        ("nodes", 0.0),
    ];
    for (name, value) in expected {
        assert_eq!(figures[name].as_f64(), Some(value), "{name}");
    }
}
