//! The balance lab, on a game whose fights are cheap.

mod combos;
mod coverage;
mod files;
mod runs;
mod things;

use crate::support::*;
use moonhand::lab::Shard;
use moonhand::lab::balance::{Crew, Experiment, Ledger, Report, Request, Sort, Store, Thing};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

const GAME: &str = "tests/fixtures/lab";
const KICK: &str = "cards/spar/kick.lua";
const RULES: &str = "scripts/spar/game.lua";
const BALANCE: &str = "balance --with pack --game spar --effort low";

fn game_files() -> Vec<(String, String)> {
    let read = |path: String| (path[GAME.len() + 1..].to_string(), std::fs::read_to_string(repository(&path)).unwrap());
    files_under(GAME, &["lua", "ron"]).into_iter().map(read).collect()
}

fn card(name: &str, cost: u32, rest: &str) -> String {
    format!("card {{ name = {name:?}, type = 'move', cost = {cost}, {rest} }}\n")
}

fn attack(name: &str, damage: u32) -> String {
    card(name, 1, &format!("target = targets.chosen_enemy(), actions = {{ actions.attack({damage}) }}"))
}

/// A folder with the game in `pack`, and a cache of its own.
struct Lab(tempfile::TempDir);

/// A process that ends with its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Lab {
    fn with(lua: &str) -> Lab {
        let lab = Lab(tempfile::tempdir().unwrap());
        lab.copy_game("pack");
        lab.save("cards/spar/planted.lua", lua);
        lab
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn copy_game(&self, to: &str) {
        for (path, text) in game_files().iter() {
            write(&self.path().join(to), path, text);
        }
    }

    fn save(&self, path: &str, text: &str) {
        write(&self.path().join("pack"), path, text);
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path().join(path)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_moonhand"));
        command.current_dir(self.path()).env("MOONHAND_CACHE", self.path().join("cache")).stdin(Stdio::null());
        command.env("MOONHAND_DATA", self.path().join("data"));
        command.args(line.split_whitespace());
        command
    }

    /// Standard output and error, of a command that ends with this status.
    fn run(&self, line: &str, status: i32) -> (String, String) {
        let output = self.command(line).output().unwrap();
        let [said, warned] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}: {warned}");
        (said, warned)
    }

    fn report(&self, options: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{BALANCE} --json {options}"), status).0).unwrap()
    }

    fn git(&self, line: &str) -> String {
        let mut git = Command::new("git");
        git.current_dir(self.path()).args("-c user.name=test -c user.email=test -c commit.gpgsign=false".split(' '));
        let output = git.args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn commit(&self) {
        for line in ["init", "add pack", "commit -m first"] {
            self.git(line);
        }
    }
}

fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn problem<'a>(report: &'a Value, kind: &str) -> &'a Value {
    let found = list(&report["problems"]).iter().find(|own| own["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {}", report["problems"]))
}

/// The line that plays a problem's fight in the terminal.
fn opening(problem: &Value) -> String {
    format!("{} --text --json", problem["command"].as_str().unwrap().strip_prefix("moonhand ").unwrap())
}

#[test]
fn identical_content_gives_exactly_no_change() {
    let lab = Lab::with("");
    lab.copy_game("old");
    write(lab.path(), "old/cards/spar/planted.lua", "");
    lab.commit();
    for files in [json!([]), json!([KICK])] {
        for baseline in ["old", "HEAD"] {
            let report = lab.report(&format!("--card kick --fights 16 --baseline {baseline}"), 0);
            assert_eq!((&report["baseline"]["files"], list(&report["baseline"]["changes"]).len()), (&files, 4));
            for change in list(&report["baseline"]["changes"]) {
                assert!(["change", "low", "high"].iter().all(|field| change[field] == 0.0), "{change}");
                assert_eq!(change["clear"], false);
            }
        }
        lab.save(KICK, &format!("-- Only a comment is new.\n{}", lab.read(&format!("pack/{KICK}"))));
    }
}

#[test]
fn a_real_edit_is_found_and_is_clear() {
    let lab = Lab::with("");
    lab.commit();
    lab.save(KICK, &attack("Kick", 30));
    let report = lab.report("--fights 24 --baseline HEAD", 0);
    let changes = list(&report["baseline"]["changes"]);
    let clear: Vec<&Value> = changes.iter().filter(|own| own["clear"] == true).collect();
    assert!(clear.len() == 1 && list(&report["cards"]).len() > 1, "{report}");
    assert!(clear[0]["id"] == "kick" && number(&clear[0]["low"]) > 0.0, "{report}");
    assert_eq!(lab.git("status --short pack"), format!(" M pack/{KICK}\n"));
    assert!(lab.run(&format!("{BALANCE} --baseline nowhere"), 2).1.contains("no git revision"));
}

#[test]
fn a_planted_strong_card_ranks_first_and_a_planted_blank_last() {
    let usual: String = (0..6).map(|place| attack(&format!("Hit {place}"), 6 + place % 2)).collect();
    let strong = card("Meteor", 0, "innate = true, target = targets.all_enemies(), actions = { actions.attack(99) }");
    let lab = Lab::with(&(usual + &strong + &card("Blank", 2, "text = 'Nothing.', play = function() end")));
    // With energy for the whole hand, any effect is better than none.
    lab.save("scripts/spar/game.lua", &lab.read("pack/scripts/spar/game.lua").replace("energy = 2", "energy = 3"));
    let report = lab.report("--fights 80", 0);
    let cards = list(&report["cards"]);
    assert_eq!((&cards[0]["id"], &cards[cards.len() - 1]["id"]), (&json!("meteor"), &json!("blank")), "{report}");
    assert_eq!(problem(&report, "always_best")["card"], "meteor");
    assert_eq!(list(&report["problems"]).iter().filter(|own| own["kind"] == "always_best").count(), 1);

    let lost = |agent: &str| list(&report["encounters"]).iter().map(|own| number(&own[agent]["hp_lost"])).sum::<f64>();
    assert!(lost("random") > lost("optimized"));
    // No fight of the first encounter is lost, so its monster's cards account for all the HP.
    let (first, dealt) = (&report["encounters"][0], list(&report["monster_cards"]).iter());
    let dealt: f64 = dealt.filter(|own| own["encounter"] == first["encounter"]).map(|own| number(&own["damage"])).sum();
    assert!((dealt - number(&first["optimized"]["hp_lost"])).abs() < 1e-9, "{report}");
    assert_eq!(lab.report("--card kick --fights 8", 0)["cards"][0]["peers"]["count"], 8);
}

const SLICE: usize = 20;
const SLICES: usize = 150;

/// Kick's fights, before and after an edit that changes every fight and no average: two equally likely monster cards
/// swap their numbers.
static LONG_RUN: LazyLock<Ledger> = LazyLock::new(|| {
    let content = |hook: &str, poke: &str| {
        let mut files = game_files();
        for (_, text) in &mut files {
            *text = text.replace("(8)", "(hook)").replace("(4)", poke).replace("(hook)", hook);
        }
        sources(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>())
    };
    let request = Request {
        game: "spar".into(),
        things: vec![Thing::new(Sort::Card, "kick")],
        fights: Some(SLICE * SLICES),
        effort: "low".parse().ok(),
        baseline: Some(content("(4)", "(8)")),
        ..Request::default()
    };
    let mut watch = |_: &Ledger, _| true;
    let mut crew = Crew::new(2, Store::default(), &mut watch);
    let experiment = Experiment::new(&content("(8)", "(4)"), &request, &mut crew).unwrap().unwrap();
    experiment.run(Shard::WHOLE, &mut crew).unwrap()
});

fn short_runs() -> impl Iterator<Item = Report> {
    (0..SLICES).map(|slice| {
        let mut short = Ledger::new(LONG_RUN.brief.clone(), Shard::WHOLE);
        for (own, all) in short.records.iter_mut().zip(&LONG_RUN.records) {
            own.extend(all.range(slice * SLICE..(slice + 1) * SLICE).map(|(&fight, record)| (fight, record.clone())));
        }
        Report::new(&short, &[], "")
    })
}

#[test]
fn the_intervals_cover_a_long_runs_value_about_95_times_in_100() {
    let truth = Report::new(&LONG_RUN, &[], "").cards[0].worth;
    let covering = short_runs().filter(|own| (own.cards[0].low..=own.cards[0].high).contains(&truth)).count();
    println!("{covering} of {SLICES} cover {truth}");
    assert!((0.91..0.99).contains(&(covering as f64 / SLICES as f64)), "{covering} of {SLICES}");
}

#[test]
fn an_encounter_called_all_is_not_taken_for_all_the_fights() {
    let mut ledger = LONG_RUN.clone();
    ledger.brief.matchups[0].encounter = "all".into();
    let changes = Report::new(&ledger, &[], "").baseline.unwrap().changes;
    let titles: Vec<String> = changes.iter().map(|change| change.title()).collect();
    assert_eq!(titles[1..3], ["HP lost in all fights", "HP lost in all"]);
}

#[test]
fn many_comparisons_raise_no_more_false_alarms_than_one() {
    let runs: Vec<_> = short_runs().map(|own| own.baseline.unwrap().changes).collect();
    assert!(runs.iter().all(|changes| changes.len() == 4 && changes.iter().all(|own| own.high > own.low)));
    let alarms = runs.iter().filter(|changes| changes.iter().any(|own| own.clear)).count();
    println!("{alarms} of {SLICES} raise an alarm");
    // Four plain 95% intervals would raise one in about 17% of the runs.
    assert!(alarms as f64 <= 0.08 * SLICES as f64, "{alarms} of {SLICES}");
}

#[test]
fn worth_rises_with_a_varied_attack_and_the_file_is_left_alone() {
    let lab = Lab::with("");
    let before = lab.read(&format!("pack/{KICK}"));
    let report = lab.report("--card kick --vary attack=0,6,12,30 --fights 40", 0);
    let worths: Vec<f64> = list(&report["vary"]["points"]).iter().map(|own| number(&own["worth"])).collect();
    assert!(worths.len() == 4 && worths.is_sorted_by(|less, more| less < more), "{worths:?}");
    assert_eq!(worths[1], number(&report["cards"][0]["worth"]));
    assert!((0.0..12.0).contains(&number(&report["vary"]["fair"])), "{report}");
    assert_eq!(lab.read(&format!("pack/{KICK}")), before);
    assert!(lab.run(&format!("{BALANCE} --card kick --vary heal"), 2).1.contains("attack (6)"));
}

#[test]
fn a_card_that_is_never_played_is_reported_with_that_very_fight() {
    let lab = Lab::with(&card("Bleed", 1, "actions = { actions.lose_hp(9) }"));
    let report = lab.report("--card bleed --fights 12", 0);
    let found = problem(&report, "never_played");
    assert_eq!((&found["card"], &report["cards"][0]["play_rate"]), (&json!("bleed"), &json!(0.0)));

    let part = lab.run(&format!("{BALANCE} --card bleed --fights 12 --shard 1/1 --json"), 0).0;
    let (ledger, line) = (Ledger::parse("part", &part).unwrap(), opening(found));
    let seed = |fight: usize| format!("--seed {} ", ledger.brief.seed_of(fight));
    let place =
        |fight: usize| format!("--encounter {} ", ledger.brief.matchups[ledger.brief.matchup_of(fight)].encounter);
    let named = (0..12).find(|&fight| line.contains(&seed(fight)) && line.contains(&place(fight))).unwrap();
    for (&fight, record) in &ledger.records[1] {
        let said = lab.run(&line.replace(&seed(named), &seed(fight)).replace(&place(named), &place(fight)), 0).0;
        let end: Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
        assert_eq!(end["state"]["H1"]["hp"], 60 - record.hp_lost, "fight {fight}");
    }
}

#[test]
fn an_endless_combo_is_reported() {
    let again = "text = 'Again.', play = function(ctx) ctx:attack(ctx.target, 1) ctx:move_card(ctx.card, 'hand') end";
    let lab = Lab::with(&card("Flurry", 0, &format!("target = targets.chosen_enemy(), {again}")));
    assert_eq!(problem(&lab.report("--card flurry --fights 4", 0), "endless_combo")["card"], "flurry");
}

#[test]
fn a_stall_is_reported_and_counts_as_a_defeat() {
    let lab = Lab::with(
        "monster { name = 'Wall', hp = 9999, cards = { card { name = 'Stand', actions = { actions.block(1) } } } }",
    );
    lab.save("decks/spar/bout.ron", r#"Encounter(name: "Bout", monsters: [(kind: "wall")])"#);
    let report = lab.report("--encounters --fights 2", 0);
    assert!(opening(problem(&report, "stall")).contains("--encounter bout"));
    assert_eq!(report["encounters"][0]["optimized"], json!({ "fights": 1, "win_rate": 0.0, "hp_lost": 60.0 }));
}

#[test]
fn a_script_error_is_reported_and_its_fights_are_never_averaged_in() {
    let flaky = "text = 'Flaky.', play = function(ctx) if #ctx:enemies() > 1 then error('too many') end end";
    let lab = Lab::with(&card("Flaky", 0, flaky));
    let report = lab.report("--card flaky --fights 12", 1);
    let found = problem(&report, "script_error");
    let message = found["message"].as_str().unwrap();
    assert!(message.contains("planted.lua:1") && message.contains("too many"), "{message}");
    assert!(opening(found).contains("--encounter brawl --add flaky"));
    assert_eq!((&report["failed"], &report["cards"][0]["fights"]), (&json!(6), &json!(6)));

    lab.save("cards/spar/planted.lua", &card("Flaky", 0, &flaky.replace("> 1", "> 0")));
    let report = lab.report("--card flaky --fights 4 --out all.html", 1);
    assert_eq!((&report["cards"][0]["worth"], &report["cards"][0]["fights"]), (&Value::Null, &json!(0)));
    assert!(!lab.read("all.html").split("<script>").next().unwrap().contains("NaN"));
}

#[test]
fn watching_judges_what_was_saved() {
    let lab = Lab::with("");
    let mut command = lab.command(&format!("{BALANCE} --watch --fights 8 --out seen.json"));
    let mut child = Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(child.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    lines.find(|line| line.starts_with("Save a card")).unwrap();
    lab.save(KICK, &attack("Kick", 30));
    lines.find(|line| line.starts_with("Wrote")).unwrap();
    let report: Value = serde_json::from_str(&lab.read("seen.json")).unwrap();
    assert_eq!(list(&report["cards"]).len(), 1);
    assert!(report["cards"][0]["text"].as_str().unwrap().contains("30"), "{report}");
    assert_eq!((&report["edits"][0]["id"], &report["edits"][0]["verdict"]), (&json!("kick"), &json!("stronger")));

    lines.find(|line| line.starts_with("Save a card")).unwrap();
    lab.save(RULES, &lab.read(&format!("pack/{RULES}")).replace("attack(8)", "attack(20)"));
    lines.find(|line| line.starts_with("Wrote")).unwrap();
    let report: Value = serde_json::from_str(&lab.read("seen.json")).unwrap();
    let edit = &report["edits"][0];
    assert_eq!(
        (&edit["id"], &edit["verdict"], list(&report["cards"]).len()),
        (&json!("rival.hook"), &json!("harder"), 0)
    );
}
