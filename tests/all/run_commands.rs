//! The flags that set a run up, its JSON, and the console between fights.

use crate::run_support::*;
use crate::support::*;
use moonhand::play::Response;
use serde_json::{Value, json};

const CREW: &str = "
    hero { name = 'Diver', hp = 33, deck = 'starter' }
    hero { name = 'Cook', hp = 44, deck = 'starter' }
    relic { name = 'Pearl', text = 'x', on_pickup = function(run, event) run:gain_max_hp(event.hero, 5) end }
    counter { name = 'Coins', scope = 'run', shown = true }
    campaign { name = 'Voyage', heroes = { 'diver', 'cook' }, difficulties = { 'Calm', 'Rough' },
      map = function() return { { { name = 'Toll' } } } end,
      enter = function(run) run:choose { options = { { id = 'pay', cost = { coins = 3 } }, { label = 'Walk on' } } } end }";

fn output_of(arguments: &str, lines: &str) -> std::process::Output {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &format!("pack/{RUN_FILE}"), CREW);
    let mut command = moonhand(folder.path());
    command.args(arguments.split(' ')).args(["--with", "pack", "--game", "spire"]).write_stdin(lines).output().unwrap()
}

fn json_of(arguments: &str, lines: &str) -> Value {
    serde_json::from_slice(&output_of(&format!("{arguments} --json"), lines).stdout).unwrap()
}

#[test]
fn text_play_takes_the_first_hero_and_level_unless_flags_name_others() {
    let usual = json_of("--text", "state\n")["run"].clone();
    assert_eq!(
        (&usual["heroes"][0]["kind"], &usual["difficulty"], &usual["act"]),
        (&json!("diver"), &json!(0), &json!(1))
    );
    let picked = json_of("--text --hero Cook --difficulty 1 --relics pearl", "choose toll\n");
    let hero = &picked["run"]["heroes"][0];
    assert_eq!((&hero["max_hp"], &hero["relics"], &hero["potions"]), (&json!(49), &json!(["pearl"]), &json!([])));
    assert_eq!(
        (&picked["run"]["stage"], &picked["run"]["counters"], &picked["state"]),
        (&json!("offer"), &json!({ "coins": 0 }), &Value::Null)
    );
    let options = picked["run"]["options"].as_array().unwrap().iter();
    let options: Vec<_> = options.map(|option| json!([option["id"], option["cost"], option["enabled"]])).collect();
    assert_eq!(options, [json!(["pay", { "coins": 3 }, false]), json!(["walk_on", {}, true])]);
}

#[test]
fn a_campaign_is_picked_by_id_and_a_lone_fight_takes_heroes_and_relics() {
    assert_eq!(json_of("--text --campaign climb", "state\n")["run"]["heroes"][0]["kind"], "ironclad");
    let fight = json_of("--text --encounter cultist --hero cook,diver --relics pearl", "state\n")["state"].clone();
    assert_eq!((&fight["H1"]["relics"], &fight["H2"]["kind"]), (&json!(["pearl"]), &json!("diver")));
    assert_eq!(json_of("sim --runs 2 --hero cook --difficulty 1 --agent simple", "")["win_rate"], 1.0);
    assert_eq!(json_of("list campaigns", "")[2]["heroes"], json!(["diver", "cook"]));
}

#[test]
fn a_wrong_flag_is_wrong_usage_and_names_what_there_is() {
    for (flags, cause) in [("--hero cok", "\"cook\""), ("--difficulty 2", "0 to 1"), ("--campaign voyge", "\"voyage\"")]
    {
        let output = output_of(&format!("--text {flags}"), "");
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{flags}");
    }
}

#[test]
fn text_play_shows_prices_reasons_and_the_ending() {
    let output = output_of("--text", "choose 1\nchoose walk_on\n");
    let shown = String::from_utf8_lossy(&output.stdout);
    for words in [
        "Voyage, Calm: 1 of 1 floors entered, Coins 0",
        "[3 Coins]  Not enough Coins",
        "Diver's deck: Bash, 4 Defend",
        "Route: Toll",
    ] {
        assert!(shown.contains(words), "{words} is not in {shown}");
    }
}

#[test]
fn the_console_works_on_the_map() {
    let rest = "event { name = 'Wreck', enter = function(run) run:choose { options = { { id = 'loot', cost = { coins = 60 } } } } end }";
    let mut session = begun(&voyage("run:battle('cultist')", rest));
    let mut said = |line: &str| match session.run_line(line) {
        Ok(Response::Said(text)) => text,
        Ok(_) => String::new(),
        Err(why) => why.to_string(),
    };
    assert_eq!(said("lua run:get('coins') + run.heroes[1].hp"), "130");
    assert_eq!(said("undo"), "There is nothing to undo.");
    assert!(said("set coin 5").contains("did you mean \"coins\""));
    assert!(said("event wrek").contains("did you mean \"wreck\""));
    assert!(said("map").contains("Floor 3:  1. Three") && said("party").contains("Burning Blood"));
    assert!(said("explain wreck").contains(RUN_FILE));
    type_in(
        &mut session,
        &["event wreck", "set coins 70", "lua run:add('coins', 1)", "give cleave", "hp H1 9", "choose loot"],
    );
    assert_eq!((coins(&session), copies(&session, "cleave"), view(&session).floor), (11, 1, 0));
    for (typed, word) in
        [("event wr", "wreck"), ("room th", "three"), ("set c", "coins"), ("lua run:add_re", "add_relic")]
    {
        assert_eq!(session.vocabulary().complete(typed).words, [word]);
    }
    type_in(&mut session, &["room two", "set coins 4"]);
    assert_eq!(session.state()["H1"]["hp"], 9);
    win_fight(&mut session);
    assert_eq!(coins(&session), 4);
}
