//! `moonhand numbers`.

use crate::support::*;
use moonhand::content::Game;
use moonhand::lab::numbers::{Book, Import, write_sheet};
use moonhand::source::{Locations, Sources};
use serde_json::{Value, json};
use std::sync::Arc;

const DART: &str = "cards/hunt/dart.lua";
const LUA: &str = "-- Épée, 4 of them.\nlocal STACKS = 2\n\ncard {\n  name = \"=Jab\", type = \"attack\", cost = 1, -- 1\n  \
    target = targets.chosen_enemy(),\n  actions = { actions.attack(up(4, 6)), actions.apply(\"poison\", STACKS) },\n}\n\
    status { name = \"Soft\", text = \"Takes 1.5 times the damage.\", attack_taken = { multiply = 1.5 } }\n";

struct Project(tempfile::TempDir);

impl Project {
    fn of(game: &str) -> Project {
        let project = Project(tempfile::tempdir().unwrap());
        project.save("moonhand.ron", format!("Pack(name: \"Mine\", game: \"{game}\", api: 1)"));
        project
    }

    fn new() -> Project {
        let project = Project::of("hunt");
        project.save(DART, LUA);
        project.save("decks/hunt/mine.ron", "Deck(cards: {\n  \"jab\": 2, // 2\n  \"strike+\": 4,\n})\n");
        project
    }

    fn save(&self, path: &str, bytes: impl AsRef<[u8]>) {
        write(self.0.path(), path, "");
        std::fs::write(self.0.path().join(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn run(&self, line: &str, status: i32) -> (String, String) {
        let output = moonhand(self.0.path()).args(line.split(' ')).assert().code(status).get_output().clone();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    /// Each change, as `id number from to`.
    fn import(&self, sheet: impl AsRef<[u8]>, options: &str) -> Vec<String> {
        self.save("sheet.csv", sheet);
        let said: Value =
            serde_json::from_str(&self.run(&format!("numbers --json --import sheet.csv{options}"), 0).0).unwrap();
        let words =
            |own: &Value| format!("{} {} {} {}", own["id"], own["number"], own["from"], own["to"]).replace('"', "");
        said["changes"].as_array().unwrap().iter().map(words).collect()
    }

    fn refusal(&self, sheet: &str) -> String {
        self.save("sheet.csv", sheet);
        self.run("numbers --import sheet.csv", 1).1
    }
}

#[test]
fn a_sheet_has_a_row_for_each_definition_and_comes_back_unchanged() {
    let project = Project::new();
    project.run("numbers --out all.csv", 0);
    let text = project.read("all.csv");
    let rows: Vec<std::collections::BTreeMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    let cells = |id: &str, columns: &[&str]| {
        let row = rows.iter().find(|row| row["id"] == id).unwrap();
        columns.iter().map(|column| row[*column].clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        cells("jab", &["sort", "name", "cost", "attack", "attack+", "stacks", "hp"]),
        ["card", "'=Jab", "1", "4", "6", "2", ""]
    );
    assert_eq!(cells("mine", &["sort", "jab", "strike+"]), ["deck", "2", "4"]);
    assert_eq!(project.import(text, ""), [""; 0]);
}

#[test]
fn an_import_changes_the_numbers_and_no_other_byte() {
    let sheet = "sort,id,attack+,stacks,multiply,jab\ncard,jab,10,-3,,\nstatus,soft,,,1.25,\ndeck,mine,,,,11\n";
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let project = Project::new();
    project.save(DART, windows(LUA));
    let changes = ["jab attack+ 6 10", "jab stacks 2 -3", "mine jab 2 11", "soft multiply 1.5 1.25"];
    assert_eq!(project.import(sheet, " --dry-run"), changes);
    assert_eq!(project.read(DART), windows(LUA));
    assert!(project.run("numbers --import sheet.csv --dry-run", 0).1.contains("still says 1.5"));
    assert_eq!(project.import(sheet, ""), changes);
    let edited = LUA.replace("4, 6", "4, 10").replace("= 2", "= -3").replace("= 1.5", "= 1.25");
    assert_eq!(project.read(DART), windows(&edited));
    assert_eq!(project.read("decks/hunt/mine.ron"), "Deck(cards: {\n  \"jab\": 11, // 2\n  \"strike+\": 4,\n})\n");
    assert_eq!(project.import(sheet, ""), [""; 0]);
}

#[test]
fn a_sheet_as_spreadsheets_save_it_gives_the_same_changes() {
    let utf16 = "\u{feff}sort\tid\tcost\tmultiply\r\ncard\tjab\t2\t\r\nstatus\tsoft\t\t1,25\r\n".encode_utf16();
    let sheets: [Vec<u8>; 5] = [
        "\u{feff}sep=;\r\nSort;ID;Cost;Multiply;;\r\nstatus;soft;;1,25;;\r\n;;;;;\r\ncard;jab;2,00;;;\r\n".into(),
        "My numbers,,,\n\n\"multiply\",\"id\",\"cost\",\"sort\",\"my notes\"\n\"1,25\",Soft,,status\n, jab , 2.0 ,card,\"too\ncheap\"".into(),
        b"sort;id;name;cost;multiply\rcard;jab;\xC9p\xE9e;2\rstatus;soft;;;1.25\r".into(),
        "card,jab,2\nsort,id,cost,multiply\nstatus,soft,,1.25\ncard,jab,2\n".into(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ];
    let project = Project::new();
    for sheet in sheets {
        assert_eq!(project.import(&sheet, " --dry-run"), ["jab cost 1 2", "soft multiply 1.5 1.25"], "{sheet:?}");
    }
}

#[test]
fn a_bad_cell_is_named_and_nothing_changes() {
    let project = Project::new();
    for (rows, place, why) in [
        ("status,soft,,,01.05.2026", "row 4, column E (multiply)", "is not a number"),
        ("status,soft,3", "row 4, column C (cost)", "has no such number"),
        ("card,jabb,3", "row 4, column B (id)", "did you mean \"jab\""),
        ("card,jab,5", "row 4, column C (cost)", "row 2 gives this number as 2"),
        ("card,jab,,9999999", "row 4, column D (attack)", "too large"),
        ("card,dart,2.5", "row 4, column C (cost)", "would not work"),
        ("card,strike,-9", "row 4, column C (cost)", "would not work"),
    ] {
        let refusal = project.refusal(&format!("sort,id,cost,attack,multiply\r\ncard,jab,2\r\n\r\n{rows}\r\n"));
        assert!(refusal.contains("sheet.csv:4") && refusal.contains(place) && refusal.contains(why), "{refusal}");
    }
    assert!(project.refusal("sort,id,atack\ncard,jab,2\n").contains("did you mean \"attack\""));
    assert!(project.refusal("PK\x03\x04").contains("save it as CSV"));

    let deck = project.0.path().join("decks/hunt/mine.ron");
    let mut permissions = std::fs::metadata(&deck).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&deck, permissions).unwrap();
    assert!(project.refusal("sort,id,cost,jab\ncard,jab,2\ncard,strike,0\ndeck,mine,,3\n").contains("read-only"));
    assert_eq!(project.read(DART), LUA);
    assert!(!project.0.path().join("cards/hunt/common/strike_patch.lua").exists());
}

#[test]
fn a_bundled_number_becomes_a_patch_which_later_imports_edit() {
    let project = Project::of("spire");
    let sheet = |attack: u32| {
        format!("sort,id,attack,hp2\ncard,cleave,{attack}\ncard,jaw_worm.chomp,13\nmonster,jaw_worm,,49\n")
    };
    assert_eq!(project.import(sheet(9), "").len(), 3);
    assert_eq!(project.import(sheet(10), ""), ["cleave attack 9 10"]);
    let patch = "patch.card(\"cleave\", {\n  actions = { actions.attack(up(10, 11)) },\n})\n";
    assert_eq!(project.read("cards/spire/ironclad/cleave_patch.lua"), patch);
    let cards: Value = serde_json::from_str(&project.run("list --json", 0).0).unwrap();
    let text = |id: &str| cards.as_array().unwrap().iter().find(|card| card["id"] == id).unwrap()["text"].to_string();
    assert!(
        text("cleave").contains("10")
            && project.run("list", 0).0.lines().any(|line| line.contains("jaw_worm") && line.contains("13"))
    );

    let bare = tempfile::tempdir().unwrap();
    write(bare.path(), "sheet.csv", &sheet(9));
    let refused = moonhand(bare.path()).args(["numbers", "--game", "spire", "--import", "sheet.csv"]).assert().code(1);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("moonhand new"));
}

/// Each definition has its last number raised, since that is never the low end of a range.
#[test]
fn every_bundled_definition_can_be_changed_from_a_project() {
    for id in ["hunt", "spire", "delve"] {
        let project = Project::of(id);
        let locations = Locations::discover(None, &[], project.0.path()).unwrap();
        let load = || Game::load(&Arc::new(Sources::read(&locations)), id).unwrap();
        let book = Book::of(&load());
        let mut sheet = csv::Writer::from_writer(Vec::new());
        let names: std::collections::BTreeSet<_> =
            book.entries.iter().flat_map(|entry| entry.tunable()).map(|own| &*own.name).collect();
        sheet.write_record(["sort", "id"].iter().chain(&names)).unwrap();
        let mut wanted = Vec::new();
        for entry in book
            .entries
            .iter()
            .filter(|entry| !["encounter", "script", "game", "campaign", "counter"].contains(&entry.sort))
        {
            let Some(last) = entry.tunable().last() else { continue };
            let cell =
                |name: &&str| if *name == last.name { (last.literal.value + 1.0).to_string() } else { String::new() };
            sheet
                .write_record([entry.sort.into(), entry.id.clone()].into_iter().chain(names.iter().map(cell)))
                .unwrap();
            wanted.push(json!([entry.sort, entry.id, last.name, last.literal.value + 1.0]));
        }
        let sheet = String::from_utf8(sheet.into_inner().unwrap()).unwrap();
        let import = Import::plan(&load(), &locations, "sheet.csv", &sheet).unwrap_or_else(|all| panic!("{}", all[0]));
        import.apply().unwrap();
        let after = Book::of(&load());
        for own in &wanted {
            let entry = after.find(own[0].as_str().unwrap(), own[1].as_str().unwrap()).unwrap();
            assert_eq!(
                entry.number(own[2].as_str().unwrap()).map(|number| number.literal.value),
                own[3].as_f64(),
                "{own}"
            );
        }
        let is_patch_or_deck = |file: &str| file.ends_with("_patch.lua") || file.ends_with(".ron");
        assert!(wanted.len() > 60 && import.changes.iter().all(|own| is_patch_or_deck(&own.file)), "{id}");
        assert!(Import::plan(&load(), &locations, "sheet.csv", &write_sheet(&after).0).unwrap().changes.is_empty());
    }
}
