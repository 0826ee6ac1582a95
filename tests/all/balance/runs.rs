//! Whole runs: their logs, `stats`, drawn parties and `--runs`.

use super::*;

const SIM: &str = "sim --with pack --game spar --effort 0";
const TOUR: &str = r#"
counter { name = "Gold", scope = "run", shown = true }
relic { name = "Charm", on_turn_start = { actions.flat_block(6) } }
hero { name = "Giant", hp = 200, deck = "drills" }
event {
  name = "Well",
  enter = function(run) run:choose { options = { { id = "drink", label = "Drink", heal = 9 }, { id = "pass", label = "Pass" } } } end,
}
campaign {
  name = "Tour", heroes = { "boxer", "giant" }, difficulties = { "Calm", "Rough" }, acts = 2,
  map = function() return { { { name = "Bout" } }, { { name = "Well" } }, { { name = "Brawl" } } } end,
  enter = function(run, room)
    if room.name == "Well" then return run:event("well") end
    run:battle(room.name:lower())
    run:add("gold", 10)
    run:choose {
      tag = "shop", skippable = true,
      options = { { card = "kick" }, { relic = "charm", cost = { gold = 500 } } },
    }
  end,
}
"#;

fn stats(lab: &Lab, files: &str) -> Value {
    serde_json::from_str(&lab.run(&format!("stats --json {files}"), 0).0).unwrap()
}

fn lines(lab: &Lab, file: &str) -> Vec<Value> {
    lab.read(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn find<'a>(rows: &'a Value, key: &str, id: &str) -> &'a Value {
    list(rows).iter().find(|own| own[key] == id).unwrap_or_else(|| panic!("no {id} in {rows}"))
}

#[test]
fn stats_agree_with_sim_and_with_the_log() {
    let lab = Lab::with(TOUR);
    let said = lab.run(&format!("{SIM} --runs 24 --mix --log runs.jsonl --json"), 0).0;
    let (sim, logs) = (serde_json::from_str::<Value>(&said).unwrap(), lines(&lab, "runs.jsonl"));
    let found = stats(&lab, "runs.jsonl --out runs.html --out runs.csv");
    assert_eq!((logs.len(), &found["runs"], &found["win_rate"]), (24, &json!(24), &sim["win_rate"]));
    assert_eq!(sim["acts"], json!([found["acts"][0]["mean"], sim["win_rate"]]));
    assert!(list(&found["parties"]).iter().all(|party| party["runs"] == 6), "{}", found["parties"]);

    let lost = logs.iter().filter(|log| log["won"] == false).count();
    let deaths: f64 = list(&found["deaths"]).iter().map(|own| number(&own["count"])).sum();
    assert!(lost > 0 && lost < 24 && deaths == lost as f64, "{}", found["deaths"]);
    let won_fights = logs.iter().flat_map(|log| list(&log["fights"])).filter(|fight| fight["won"] == true).count();
    assert_eq!(find(&found["cards"], "id", "kick")["offered"], won_fights);
    assert_eq!(find(&found["prices"], "ware", "any relic")["affordable"]["mean"], 0.0);
    assert_eq!(find(&found["choices"], "option", "drink")["scene"], "well");
    assert_eq!(
        (&found["floors"][0]["hp"]["mean"], &found["floors"][1]["counters"]["gold"]["mean"]),
        (&json!(130.0), &json!(10.0))
    );
    assert!(
        lab.read("runs.html").contains("correlation")
            && !lab.read("runs.html").split("<script>").next().unwrap().contains("NaN")
    );
    assert!(lab.read("runs.csv").contains("\nruns,optimized agent,,,Runs,24"));
}

#[test]
fn a_log_is_the_same_whether_it_was_stopped_shared_out_or_played_at_once() {
    let lab = Lab::with(TOUR);
    let figures = |options: &str| {
        let mut figures: Value =
            serde_json::from_str(&lab.run(&format!("{SIM} --runs 9 --json {options}"), 0).0).unwrap();
        figures["seconds"].take();
        figures
    };
    let (at_once, whole) = (figures("--log whole.jsonl --threads 3"), lab.read("whole.jsonl"));
    write(lab.path(), "stopped.jsonl", &whole[..whole.len() / 2]);
    assert_eq!([figures("--log stopped.jsonl"), figures("")], [at_once.clone(), at_once]);
    assert_eq!(stats(&lab, "stopped.jsonl"), stats(&lab, "whole.jsonl"));

    for part in 1..=2 {
        figures(&format!("--shard {part}/2 --log {part}.jsonl"));
    }
    lab.run("merge 2.jsonl 1.jsonl --out merged.jsonl", 0);
    assert_eq!(lab.read("merged.jsonl"), whole);
    assert!(lab.run("merge 1.jsonl", 1).1.contains("5 of 9 runs"));
    write(lab.path(), "notes.jsonl", "My notes\n");
    assert!(lab.run(&format!("{SIM} --runs 1 --log notes.jsonl"), 1).1.contains("notes.jsonl:1"));
}

#[test]
fn a_persons_run_is_logged_once_across_an_undo_and_a_save() {
    let lab = Lab::with(&TOUR.replace("run:battle(room.name:lower())", ""));
    let play = |options: &str, moves: &str| {
        let mut command =
            assert_cmd::Command::from_std(lab.command(&format!("--with pack --game spar --text {options}")));
        command.write_stdin(moves.replace(", ", "\n")).assert().success();
    };
    play("--run --seed 1", "choose 1, choose kick, choose 1, choose drink, undo, choose pass");
    play(
        "--continue",
        &format!(
            "choose 1, choose none, {}, undo, choose none",
            "choose 1, choose none, choose 1, choose pass, choose 1, choose none"
        ),
    );
    lab.run(&format!("{SIM} --runs 3 --log agent.jsonl"), 0);
    let found = stats(&lab, "data/logs agent.jsonl agent.jsonl");
    let own = &found["players"]["person"];
    assert_eq!((&found["runs"], &own["runs"], &own["win_rate"]), (&json!(4), &json!(1), &json!(1.0)), "{found}");
    let [kick, drink] = [find(&own["cards"], "id", "kick"), find(&own["choices"], "option", "drink")];
    assert_eq!([&kick["offered"], &kick["picked"], &drink["offered"], &drink["picked"]], [4, 1, 2, 0]);
    assert!(lab.run("stats --game spar", 0).0.contains("people"));
}

#[test]
fn a_run_that_is_left_at_its_defeat_is_logged_and_the_console_marks_it() {
    let lab = Lab::with(TOUR);
    let mut command =
        assert_cmd::Command::from_std(lab.command("--with pack --game spar --text --run --log mine.jsonl"));
    command.write_stdin("choose 1\nhp H1 1\nend\n").assert().success();
    let log = &lines(&lab, "mine.jsonl")[0];
    assert_eq!([&log["player"], &log["lost_to"]], ["helped", "bout"]);
}

#[test]
fn damaged_lines_are_named_and_a_log_of_the_first_format_still_opens() {
    let lab = Lab::with("");
    let log = std::fs::read_to_string(repository("tests/fixtures/runs-v1.jsonl")).unwrap();
    let newer = log.replacen("\"version\":1", "\"version\":99", 1);
    write(lab.path(), "heap/a.jsonl", &format!("\u{feff}{}", log.replace('\n', "\r\n")));
    write(lab.path(), "heap/more/b.jsonl", &format!("{newer}{}", &log[..40]));
    let (said, warned) = lab.run("stats heap --json", 0);
    assert!(warned.contains("b.jsonl:1") && warned.contains("version 99") && warned.contains("2 lines"), "{warned}");
    let found: Value = serde_json::from_str(&said).unwrap();
    assert_eq!((&found["game"], &found["runs"]), (&json!("hunt"), &json!(2)));
    assert!(lab.run("stats heap --game spire", 1).1.contains("only of hunt"));
}

#[test]
fn a_game_with_no_suite_is_measured_in_the_parties_of_its_runs() {
    let lab = Lab::with(&format!("{TOUR}{}", card("Bleed", 1, "actions = { actions.lose_hp(9) }")));
    let report = lab.report("--card kick,bleed --fights 48", 0);
    assert_eq!((&report["context"]["floors"], list(&report["cards"][0]["floors"]).len()), (&json!([1, 3, 5]), 3));
    let line = problem(&report, "never_played")["command"].as_str().unwrap().replacen(
        "moonhand",
        env!("CARGO_BIN_EXE_moonhand"),
        1,
    );
    let opened = Command::new("sh").args(["-c", &format!("{line} --text")]).current_dir(lab.path()).output().unwrap();
    assert!(line.contains("--party '") && opened.status.success(), "{line}: {opened:?}");

    let part = lab.run(&format!("{BALANCE} --card kick --floors 6 --hero giant --fights 2 --shard 1/1 --json"), 0).0;
    let matchups = Ledger::parse("part", &part).unwrap().brief.matchups;
    assert!(matchups.iter().all(|own| own.encounter == "brawl" && own.party.as_ref().unwrap().starts_with("giant ")));
    assert!(matchups.iter().any(|own| own.party.as_ref().unwrap().contains("kick")), "{matchups:?}");
    assert!(lab.run(&format!("{BALANCE} --card kick --floors 40"), 2).1.contains("the furthest was on floor 6"));
}

#[test]
fn runs_show_a_price_that_no_fight_can() {
    let lab = Lab::with(TOUR);
    lab.save("decks/spar/suite.ron", "Suite(fights: 2)");
    lab.commit();
    let runs_won = |report: Value| find(&report["baseline"]["changes"], "figure", "runs_won").clone();
    assert_eq!(runs_won(lab.report("--baseline HEAD --runs 4", 0))["high"], 0.0);
    let report = lab.report("--vary tour.gold2=0 --hero boxer --runs 16", 0);
    assert!(number(&report["vary"]["points"][0]["runs"]["win_rate"]["low"]) > 0.0, "{report}");

    lab.save("cards/spar/planted.lua", &TOUR.replace("500", "0"));
    assert_eq!(lab.report("--baseline HEAD", 0)["baseline"]["unseen"], json!(["campaign tour"]));
    let change = runs_won(lab.report("--baseline HEAD --hero boxer --runs 16", 0));
    assert!(change["clear"] == true && number(&change["change"]) > 0.0, "{change}");
    assert!(lab.run(&format!("{BALANCE} --runs 5"), 2).1.contains("something to compare"));
}
