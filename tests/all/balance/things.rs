//! Relics, potions, upgrades and removals, their context, and sweeping any number.

use super::*;

const SHIELD: &str = "relic { name = 'Shield', on_battle_start = { actions.flat_block(8) } }\n";

fn worth(report: &Value, sort: &str) -> [f64; 3] {
    ["low", "worth", "high"].map(|field| number(&report[sort][0][field]))
}

fn points(report: &Value) -> Vec<f64> {
    list(&report["vary"]["points"]).iter().map(|own| number(&own["worth"])).collect()
}

#[test]
fn a_planted_relic_is_found_and_an_idle_one_is_worth_exactly_nothing() {
    let strong = "relic { name = 'Wall', on_turn_start = { actions.flat_block(50) } }\n";
    let idle = "relic { name = 'Pebble', text = 'Nothing.', on_kill = function() end }\n";
    let report = Lab::with(&[strong, idle, SHIELD].concat()).report("--fights 24", 0);
    let ids: Vec<&Value> = list(&report["relics"]).iter().map(|own| &own["id"]).collect();
    assert_eq!(ids, ["wall", "shield", "pebble"]);
    assert!(worth(&report, "relics")[0] > number(&report["relics"][1]["high"]), "{report}");
    assert!(["low", "worth", "high"].iter().all(|field| report["relics"][2][field] == 0.0), "{report}");
}

#[test]
fn a_potion_is_drunk_and_an_upgrade_and_a_removal_are_rated() {
    let potion = "potion { name = 'Bomb', target = targets.all_enemies(), actions = { actions.damage(15) } }\n";
    let cards =
        attack("Hook Up", 1).replace("(1)", "(up(1, 30))") + &card("Dud", 2, "text = 'Dud.', play = function() end");
    let lab = Lab::with(&(cards + potion));
    let report = lab.report("--potion Bomb --upgrade hook_up --remove dud --deck drills,dud,dud --fights 60", 0);
    for sort in ["potions", "upgrades", "removals"] {
        assert!(worth(&report, sort)[0] > 0.0, "{sort}: {}", report[sort]);
    }
    assert_eq!((&report["potions"][0]["play_rate"], list(&report["cards"]).len()), (&json!(1.0), 0));
    assert!(lab.run(&format!("{BALANCE} --upgrade kick"), 2).1.contains("has no upgrade"));
    assert!(lab.run(&format!("{BALANCE} --relic bomb"), 2).1.contains("unknown relic"));
}

#[test]
fn starting_relics_stay_unless_the_suite_says_otherwise() {
    let battery = "relic { name = 'Battery', on_turn_start = { actions.gain_energy(2) } }\n";
    let held = "patch.hero('boxer', { relics = { 'battery' } })\n";
    let lab = Lab::with(&[battery, held, &attack("Haymaker", 40).replace("cost = 1", "cost = 3")].concat());
    let report = lab.report("--card haymaker --relic battery --fights 30", 0);
    assert!(list(&report["problems"]).is_empty() && worth(&report, "cards")[0] > 0.0, "{report}");
    assert!(worth(&report, "relics")[0] > 0.0, "a relic that is held is set against its lack: {report}");

    lab.save("decks/spar/suite.ron", "Suite(relics: false)");
    let report = lab.report("--card haymaker --fights 12", 0);
    assert!(opening(problem(&report, "never_played")).contains("--no-relics"));

    for (suite, why) in [
        ("effort: \"much\"", "no `effort`"),
        ("floors: [1], decks: [\"drills\"]", "cannot list"),
        ("parties: [\"rival\"]", "unknown hero"),
    ] {
        lab.save("decks/spar/suite.ron", &format!("Suite(\n{suite})"));
        let said = lab.run("check --with pack", 1);
        assert!(format!("{said:?}").contains(why) && format!("{said:?}").contains("suite.ron:2"), "{said:?}");
    }
}

#[test]
fn a_baseline_sees_an_edit_to_a_relic_a_monster_or_a_status() {
    let status = "status { name = 'Dazed', text = 'Weak.', attack_dealt = { multiply = 0.9 } }\n";
    let daze = card("Daze", 0, "target = targets.all_enemies(), actions = { actions.apply('dazed', 9) }");
    let stranger = "monster { name = 'Stranger', hp = 30, cards = { card { name = 'Slap', \
        target = targets.random_enemy(), actions = { actions.attack(2) } } } }\n";
    let planted = [&SHIELD.replace("battle_start", "turn_start"), status, &daze, stranger].concat();
    let lab = Lab::with(&planted);
    lab.save("decks/spar/alley.ron", r#"Encounter(monsters: [(kind: "stranger")])"#);
    lab.save("decks/spar/suite.ron", r#"Suite(encounters: ["bout", "brawl"])"#);
    lab.commit();
    for (old, new, id) in
        [("block(8)", "block(1)", "shield"), ("0.9", "0.1", "daze"), ("attack(2)", "attack(12)", "alley")]
    {
        lab.save("cards/spar/planted.lua", &planted.replace(old, new));
        let part = lab.run(&format!("{BALANCE} --baseline HEAD --fights 60 --shard 1/1 --json"), 0).0;
        let changes = Report::new(&Ledger::parse("part", &part).unwrap(), &[], "").baseline.unwrap().changes;
        let clear: Vec<&str> = changes.iter().filter(|own| own.clear && !own.is_overall).map(|own| &*own.id).collect();
        assert_eq!(clear, [id], "{changes:?}");
    }
}

#[test]
fn vary_reaches_a_monsters_hp_and_a_relics_amount() {
    let lab = Lab::with(SHIELD);
    let report = lab.report("--vary rival.hp=8,18,40 --fights 24", 0);
    let saved = points(&report);
    assert!(saved[0] > 0.0 && saved[1] == 0.0 && saved[2] < 0.0, "{saved:?}");
    let saved = points(&lab.report("--relic shield --vary flat_block=0,4,16 --fights 24", 0));
    assert!(saved[0] == 0.0 && saved.is_sorted_by(|less, more| less < more), "{saved:?}");
    let saved = points(&lab.report("--vary drills.punch=0,3 --fights 8", 0));
    assert!(saved[0] < -20.0, "{saved:?}");
    assert!(lab.run(&format!("{BALANCE} --vary rivel.hp"), 2).1.contains("did you mean \"rival\""));
}

#[test]
fn vary_sweeps_the_number_that_is_played_or_refuses() {
    let sap = card("Sap", 0, "target = targets.chosen_enemy(), actions = { actions.apply('might', -3) }");
    let might = "status { name = 'Might', text = 'More.', signed = true, attack_dealt = { add = 1 } }\n";
    let patch = "patch.card('kick', { actions = { actions.attack(11) } })\n";
    let lab = Lab::with(&[might, &sap, patch, &attack("Sum", 6).replace("(6)", "(2 * 3)")].concat());
    for (id, number_name, written) in [("sap", "might", -3), ("kick", "attack", 11)] {
        let report = lab.report(&format!("--card {id} --vary {number_name}={written},20 --fights 16"), 0);
        assert_eq!((&report["vary"]["written"], points(&report)[0]), (&json!(written), worth(&report, "cards")[1]));
        assert_ne!(points(&report)[0], points(&report)[1]);
    }
    assert!(lab.run(&format!("{BALANCE} --card sum --vary attack"), 2).1.contains("part of a sum"));
    let refusal = lab.run("balance --game spire --difficulty 9 --vary jaw_worm.hp", 2).1;
    assert!(refusal.contains("vary hp_at_7 instead"), "{refusal}");
}

#[test]
fn a_party_can_be_written_out_and_amended() {
    let folder = tempfile::tempdir().unwrap();
    let party = "ranger; warden 31/40 strike*3 parry+ relic:wolf_fang";
    let mut command = moonhand(folder.path());
    command.args(["--text", "--json", "--party", party, "--add", "upgrade:parry+"]).assert().code(2);
    let mut command = moonhand(folder.path());
    command.args(["--text", "--json", "--party", party, "--add", "potion:bark_tea,dart"]).write_stdin("look\n");
    let state =
        serde_json::from_slice::<Value>(&command.assert().success().get_output().stdout).unwrap()["state"].take();
    assert_eq!((&state["H2"]["hp"], list(&state["H2"]["hand"]).len(), &state["H3"]), (&json!(31), 4, &Value::Null));
    assert_eq!((&state["H1"]["potions"], &state["H2"]["statuses"]["strength"]), (&json!(["bark_tea"]), &json!(3)));
}
