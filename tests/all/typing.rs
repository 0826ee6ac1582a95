//! Files as people really save them, and ids as they really type them.

use crate::support::*;
use serde_json::{Value, json};
use std::path::Path;

const CARD: &str = "card {\n  name = \"Épée Cut\", type = \"attack\", cost = 1,\n  target = targets.chosen_enemy(), \
    actions = { actions.attack(7) }\n}\n";
const DECK: &str = "Deck(\n  name: \"Épée\", cards: { \"épée_cut\": 2 }\n)\n";
const SCENARIO: &str = r#"{ "game": "hunt", "name": "Épée",
  "heroes": [{ "hand": ["épée_cut"] }], "monsters": [{ "kind": "ghoul", "hp": 9 }],
  "steps": [{ "play": "épée_cut" }], "expect": { "M1": { "hp": 2 } }
}"#;

fn printed(folder: &Path, arguments: &[&str], input: &str) -> String {
    let mut command = moonhand(folder);
    let run = command.args(arguments).env("MOONHAND_CACHE", folder).write_stdin(input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_pack_reads_the_same_however_an_editor_saved_it() {
    type Editor = fn(&str) -> Vec<u8>;
    let read = |pack: &str, [card, deck, scenario]: [&str; 3], save: Editor| {
        let folder = tempfile::tempdir().unwrap();
        let files = [("cards/hunt", card, CARD), ("decks/hunt", deck, DECK), ("tests/scenarios", scenario, SCENARIO)];
        for (place, name, text) in files {
            let place = folder.path().join(pack).join(place);
            std::fs::create_dir_all(&place).unwrap();
            std::fs::write(place.join(name), save(text)).unwrap();
        }
        let commands = [&["list", "cards"][..], &["list", "decks"], &["test", "--json"]];
        commands.map(|command| printed(folder.path(), &[command, &["--with", pack]].concat(), ""))
    };
    let clean = read("pack", ["cut.lua", "my_deck.ron", "cut.json"], |text| text.into());
    assert!(clean[0].contains("épée_cut") && clean[1].contains("my_deck") && clean[2].contains("\"passed\": true"));
    let editors: [Editor; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.replace("  ", "\t").replace("}\n}", "},\n}").replace("}\n)", "},\n)").into(),
    ];
    for editor in editors {
        assert_eq!(read("mes cartes d'été", ["Épée cut.LUA", "My Deck.RON", "Épée cut.JSON"], editor), clean);
    }
}

#[test]
fn a_file_that_cannot_be_read_for_sure_is_refused_with_the_cause() {
    let smart = |text: &str| text.replacen('"', "“", 1).replacen('"', "”", 1).into_bytes();
    let latin = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<u8>>();
    for (path, bytes, line, cause) in [
        (FILE, smart(CARD), 2, "smart quote"),
        (FILE, latin(CARD), 2, "unknown encoding"),
        (FILE, format!("\x1b[32m{CARD}").into(), 1, "colour codes"),
        ("decks/hunt/mine.ron", smart(DECK), 2, "quote"),
        ("decks/hunt/mine.ron", latin(DECK), 2, "unknown encoding"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), path, "");
        std::fs::write(folder.path().join(path), bytes).unwrap();
        let run = moonhand(folder.path()).args(["check", "--with", ".", "--json"]).assert().code(1);
        let problem = &serde_json::from_slice::<Value>(&run.get_output().stdout).unwrap()[0];
        assert!(problem["line"] == line && problem["message"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[test]
fn ids_on_the_command_line_may_differ_in_case_and_use_spaces() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "play|--text|--seed|1|--game|Spire|--encounter|Jaw Worm|--deck|Starter,Pommel Strike+|--add|Iron Wave|--agent|Simple",
        "sim|--game|SPIRE|--encounter|Jaw Worm|--deck|Pommel Strike|--fights|2|--effort|Low",
        "reward|--game|Spire|--deck|Starter|--offer|Pommel Strike,IRON WAVE",
        "balance|--game|Spire|--card|Pommel Strike|--vary|Attack=1|--fights|2|--effort|1|--json",
        "list|Monsters|--game|Spire",
    ] {
        let output = |line: &str| {
            let text = printed(folder.path(), &line.split('|').collect::<Vec<_>>(), "");
            let is_timed = |line: &&str| line.starts_with("Time") || line.contains("seconds");
            text.lines().filter(|line| !is_timed(line)).collect::<String>()
        };
        assert_eq!(output(line), output(&line.to_lowercase().replace(' ', "_")));
    }
}

#[test]
fn ids_at_the_console_may_differ_in_case_and_use_spaces() {
    let position = json!({
        "game": "spire",
        "heroes": [{ "hand": ["headbutt"], "discard": ["defend", "shrug_it_off"], "potions": ["fire_potion"] }],
        "monsters": [{ "kind": "cultist", "hp": 90 }],
    });
    let [mut typed, mut exact] = [(); 2].map(|()| session("", &position));
    for (loosely, exactly) in [
        ("GIVE Pommel Strike+", "give pommel_strike+"),
        ("Play POMMEL STRIKE+ m1", "play pommel_strike+ M1"),
        ("potion Fire Potion m1", "potion fire_potion M1"),
        ("spawn Jaw Worm", "spawn jaw_worm"),
        ("stack h1 Iron Wave+ Strike, Shrug It Off", "stack H1 iron_wave+ strike shrug_it_off"),
        ("stack m1 Dark Strike", "stack M1 dark_strike"),
        ("explain Iron Wave", "explain iron_wave"),
        ("give Wild Strike", "give wild_strike"),
        ("play Headbutt m2", "play headbutt M2"),
    ] {
        enter(&mut typed, loosely).unwrap();
        enter(&mut exact, exactly).unwrap();
        assert_eq!(typed.state(), exact.state(), "{loosely}");
    }
    assert_eq!(typed.state()["H1"]["draw"][1], "iron_wave+");
}
