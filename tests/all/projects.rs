//! `new`, `check`, `--watch` and `test --update`, as a designer meets them.

use crate::support::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

fn project(arguments: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    moonhand(folder.path()).args(["new", "."]).args(arguments).assert().success();
    folder
}

/// The file, line and message of each problem in a hunt project with these files.
fn findings(files: Pack) -> Vec<(String, u64, String)> {
    let folder = project(&[]);
    for (path, text) in files.iter() {
        write(folder.path(), path, text);
    }
    let text = |value: &Value| value.as_str().unwrap().to_string();
    let finding = |own: &Value| (text(&own["file"]), own["line"].as_u64().unwrap(), text(&own["message"]));
    json_of(folder.path(), &["check"], 1).as_array().unwrap().iter().map(finding).collect()
}

fn assert_finds(files: Pack, expected: &[(&str, u64, &str)]) {
    let found = findings(files);
    let matches = |(file, line, message): &(String, u64, String), own: &(&str, u64, &str)| {
        file.ends_with(own.0) && *line == own.1 && message.contains(own.2)
    };
    assert!(
        found.len() == expected.len() && expected.iter().all(|own| found.iter().any(|one| matches(one, own))),
        "{found:#?}"
    );
}

#[test]
fn a_new_project_opens_with_its_card_in_hand_and_passes_its_checks() {
    for (game, card) in [("hunt", "venom_dart"), ("spire", "low_blow")] {
        let folder = project(&["--game", game]);
        assert_eq!(json_of(folder.path(), &["check"], 0), json!([]));
        assert_eq!(json_of(folder.path(), &["test"], 0)[0]["passed"], true);
        write(folder.path(), &format!("cards/{game}/jab.lua"), &jab("actions = { actions.attack(1) },"));
        for seed in ["1", "2", "3"] {
            let hand = json_of(folder.path(), &["--text", "--seed", seed], 0)["state"]["H1"]["hand"].clone();
            assert!([card, "jab"].iter().all(|id| hand.as_array().unwrap().contains(&json!(id))), "{hand}");
        }
        let stubs = std::fs::read_to_string(folder.path().join("scripts/types/library.lua")).unwrap();
        assert!(stubs.contains("actions.attack = action {}") && !folder.path().join("scripts/actions.lua").exists());
    }
}

#[test]
fn a_full_copy_plays_by_its_own_files() {
    let folder = project(&["--game", "spire", "--full"]);
    assert!(!folder.path().join("cards/hunt").exists());
    assert_eq!(json_of(folder.path(), &["check"], 0), json!([]));
    assert_eq!(json_of(folder.path(), &["test"], 0)[0]["passed"], true);
    std::fs::remove_file(folder.path().join("cards/spire/ironclad/havoc.lua")).unwrap();
    let cards = json_of(folder.path(), &["list"], 0);
    let has = |id: &str| cards.as_array().unwrap().iter().any(|card| card["id"] == id);
    assert!(has("bash") && !has("havoc"));
}

#[test]
fn new_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "README.md", "mine");
    moonhand(folder.path()).args(["new", "."]).assert().code(1);
    assert_eq!(std::fs::read_to_string(folder.path().join("README.md")).unwrap(), "mine");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn check_reports_load_and_run_problems_in_one_pass() {
    let fails_when_run = jab("text = 'Hit.', play = function(ctx)\n ctx:attack(ctx.target, ctx.target.hpp) end,");
    let unknown = "card { name = 'B', type = 'skill', cost = 1,\n actions = { actions.gain('strenth', 1) } }";
    let uses_broken = "card { name = 'D', type = 'skill', cost = 1, text = 'D.',\n play = function(ctx) ctx:apply(ctx.actor, 'glow', 1) end }";
    let files = [
        ("cards/hunt/a.lua", fails_when_run.as_str()),
        ("cards/hunt/b.lua", unknown),
        ("cards/hunt/d.lua", uses_broken),
        ("decks/hunt/e.ron", "Deck(cards: {\n\"strik\": 1 })"),
        ("scripts/hunt/c.lua", "status {\n name = \"Glow\"\n text = 'x' }"),
    ];
    assert_finds(
        &files,
        &[("a.lua", 4, "hpp"), ("b.lua", 2, "strenth"), ("e.ron", 2, "strik"), ("c.lua", 3, "syntax")],
    );
}

#[test]
fn check_reaches_the_branches_that_only_some_positions_take() {
    let conditions = [
        "ctx.card.upgrades > 0",
        "not ctx.target.alive and #ctx:enemies() > 0",
        "#ctx.actor:cards('hand') + #ctx.actor:cards('draw') == 0",
        "#ctx:enemies() > 2",
        "ctx.round > 1",
        "ctx:random(3) == 1",
    ];
    let card = |(number, condition)| {
        let play = format!(
            "play = function(ctx, vars) ctx:attack(ctx.target, vars.n)\n if {condition} then error('oops') end end"
        );
        format!(
            "card {{ name = 'C{number}', type = 'attack', cost = 1, target = targets.chosen_enemy(), text = '{{n}}', vars = {{ n = up(1, 2) }}, {play} }}\n"
        )
    };
    let cards: String = conditions.iter().enumerate().map(card).collect();
    assert_finds(&[("cards/hunt/c.lua", &cards)], &[2, 4, 6, 8, 10, 12].map(|line| ("c.lua", line, "oops")));
}

#[test]
fn check_plays_statuses_monsters_heuristics_and_finds_kept_state() {
    let counting = format!("local plays = 0\n{}", jab("text = 'Hit.', play = function() plays = plays + 1 end,"));
    let files = [
        ("cards/hunt/a.lua", counting.as_str()),
        ("scripts/ai/b.lua", "ai.term { name = 'T',\n score = function(line) return line.dammage end }"),
        (
            "scripts/hunt/c.lua",
            "status { name = 'Glow', text = 'x',\n on_turn_end = function(ctx) ctx:heal(ctx.owner) end }",
        ),
        (
            "scripts/hunt/d.lua",
            "monster { name = 'Imp', hp = 5, cards = {\n card { name = 'Cackle', text = 'x', play = function() error('oops') end } } }",
        ),
    ];
    assert_finds(
        &files,
        &[("a.lua", 4, "plays"), ("b.lua", 2, "dammage"), ("c.lua", 2, "ctx:heal"), ("d.lua", 2, "oops")],
    );
}

#[test]
fn check_reads_the_manifest() {
    let manifest = "Pack(name: \"x\", game: \"hunt\", api: 1,\nencounter: \"my_fihgt\")";
    assert_finds(&[("moonhand.ron", manifest)], &[("moonhand.ron", 2, "my_fihgt")]);
}

#[test]
fn a_reload_shows_what_check_finds_until_it_is_mended() {
    let mut session = session("", &duel(json!({}), json!({})));
    let broken = jab("text = 'Hit.', play = function() error('oops') end,");
    let mut warnings = |pack: Pack| {
        session.reload(sources(pack)).unwrap().warnings.iter().map(|own| own.summary()).collect::<Vec<_>>()
    };
    let expected = ["pack/cards/hunt/mine.lua:3: in card \"jab\": oops"];
    assert_eq!(warnings(&[(FILE, &broken)]), expected);
    assert_eq!(warnings(&[(FILE, &broken), ("scripts/other.lua", "")]), expected);
    assert!(warnings(&[(FILE, &jab("actions = { actions.attack(1) },"))]).is_empty());
}

#[test]
fn update_rewrites_only_the_wrong_values() {
    let folder = project(&[]);
    let path = folder.path().join("tests/scenarios/venom_dart.json");
    let right = std::fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
    std::fs::write(&path, right.replace("\"hp\": 16", "\"hp\": 3")).unwrap();
    let ron = "// mine\n(game: \"hunt\", map: [\"..\"], heroes: [(at: (0, 0), hand: [\"strike\"])],\n monsters: [(kind: \"ghoul\", at: (1, 0), hp: 9)], steps: [(play: \"strike\")])\n";
    write(folder.path(), "tests/scenarios/blank.ron", ron);
    let output = moonhand(folder.path()).arg("test").assert().code(1);
    let printed = String::from_utf8_lossy(&output.get_output().stdout).into_owned();
    assert!(printed.contains("M1.hp: expected 3, got 16") && printed.contains("loses 4 HP"), "{printed}");
    moonhand(folder.path()).args(["test", "--update"]).assert().success();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), right);
    let filled = std::fs::read_to_string(folder.path().join("tests/scenarios/blank.ron")).unwrap();
    assert!(filled.starts_with("// mine\n") && filled.contains("hp: 3"), "{filled}");
}

#[test]
fn a_watch_runs_again_after_each_save() {
    for (command, good, bad) in [("check", "all is well", "1 error"), ("test", "0 failed", "1 failed")] {
        let folder = project(&[]);
        let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_moonhand"))
            .current_dir(folder.path())
            .args([command, "--watch"])
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut summary = || lines.find(|line| line.starts_with("Checked") || line.contains(" passed, ")).unwrap();
        let first = summary();
        let failing = jab("text = 'x', play = function() error('oops') end,").replace("Jab", "Venom Dart");
        write(folder.path(), "cards/hunt/venom_dart.lua", &failing);
        let second = summary();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(first.contains(good) && second.contains(bad), "{first}, then {second}");
    }
}

#[test]
fn completions_name_the_commands() {
    let folder = tempfile::tempdir().unwrap();
    let output = moonhand(folder.path()).args(["completions", "bash"]).assert().success();
    assert!(String::from_utf8_lossy(&output.get_output().stdout).contains("--update"));
}

#[test]
fn an_original_game_passes_its_checks_and_is_won_or_lost_by_either_hero() {
    let folder = original_game();
    assert_eq!(json_of(folder.path(), &["check"], 0), json!([]));
    assert_eq!(json_of(folder.path(), &["test"], 0).as_array().unwrap().len(), 3);
    let cards = json_of(folder.path(), &["list", "cards"], 0);
    assert_eq!(cards.as_array().unwrap().iter().filter(|card| card["monster"].is_null()).count(), 12);
    for hero in ["knight", "witch"] {
        let totals = json_of(folder.path(), &["sim", "--runs", "2", "--hero", hero, "--effort", "low"], 0);
        assert_eq!((&totals["failed"], &totals["stalled"]), (&json!(0), &json!(0)));
    }
}

#[test]
fn an_original_game_takes_its_id_from_its_folder_and_never_that_of_another() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(json_of(folder.path(), &["new", "Tide & Ash's", "--original"], 0)["game"], "tide_ashs");
    assert_eq!(json_of(&folder.path().join("Tide & Ash's"), &["check"], 0), json!([]));
    for id in ["hunt", "ai", "types", "?"] {
        let said = complaint(moonhand(folder.path()).args(["new", "other", "--original", "--game", id]), 2);
        assert!(said.contains("cannot be the id") && !folder.path().join("other").exists(), "{said}");
    }
}
