use super::*;
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::json;

const FIGHT: &str = r#"// A fight.
Fight(
  room: elite, /* a /* nested */ comment */
  heroes: [
    Hero(hp: Some(0x10), at: (1, -2)),
    (hp: None, at: [0, 0]), // last
  ],
  cards: { "bash+": 1_000, 'x': 0.5, 7: r"a\b" },
  expect: ()
)"#;

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Hero {
    hp: Option<u8>,
    at: (i32, i32),
    room: Option<Room>,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Room {
    Elite,
    Boss,
}

fn fight() -> Document {
    Document::parse("a.ron", FIGHT).unwrap()
}

#[test]
fn every_ron_form_becomes_a_plain_value() {
    let heroes = json!([{ "hp": 16, "at": [1, -2] }, { "hp": null, "at": [0, 0] }]);
    let cards = json!({ "bash+": 1000, "x": 0.5, "7": "a\\b" });
    assert_eq!(fight().value, json!({ "room": "elite", "heroes": heroes, "cards": cards, "expect": {} }));
    assert_eq!(fight().tag.as_deref(), Some("Fight"));
    assert_eq!(fight().read::<Hero>("heroes/0"), Ok(Hero { hp: Some(16), at: (1, -2), room: None }));
}

#[test]
fn the_format_comes_from_the_name_or_else_the_text() {
    for (name, text) in [
        ("a.JSON", "\u{FEFF}{\r\n\t\"a\": [1,],\r\n}"),
        ("a.Ron", "#![enable(implicit_some)]\n(a: [1])"),
        ("a", "{\"\\u0061\": [1]}"),
        ("a", "(a: [1])"),
    ] {
        assert_eq!(Document::parse(name, text).unwrap().value, json!({ "a": [1] }));
    }
    assert!(Document::parse("a.json", "(a: [1])").is_err());
}

#[test]
fn a_syntax_slip_is_named_at_its_line() {
    for (name, text, expected) in [
        ("a.ron", "(\na: 1,\na: 2)", "a.ron:3: duplicate key \"a\" (the first is on line 2"),
        ("a.json", "{\n“a”: 1}", "a.json:2: “ is a smart quote"),
        ("a.json", "{\na: 1}", "a.json:2: in JSON, a needs double quotes"),
        ("a.ron", "(\na: 1\n\nb: 2)", "a.ron:2: a comma is missing"),
        ("a.ron", "(\na = 1)", "a.ron:2: expected `:` after \"a\", found `=`"),
        ("a.ron", "(\na: \"one,\nb: \"two\")", "a.ron:2: this text is never closed"),
        ("a.ron", "\n(a: [1],\n", "a.ron:2: this `(` is never closed"),
        ("a.ron", "(a: [1)", "a.ron:1: expected `,` or `]`, found `)`"),
        ("a.ron", "(a: 1e999)", "a.ron:1: 1e999 is not a number"),
        ("a.ron", "-- note\n()", "a.ron:1: a comment here starts with //"),
        ("a.ron", "(\n# note\na: 1)", "a.ron:2: a comment here starts with //"),
        ("a.ron", "// nothing", "a.ron:1: this file is empty"),
        ("a.ron", "()\n()", "a.ron:2: expected the end of the file"),
        ("a.ron", &"Some([".repeat(100_000), "a.ron:1: this is nested too deeply"),
    ] {
        let summary = Document::parse(name, text).unwrap_err().summary();
        assert!(summary.starts_with(expected), "{summary}");
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_fraction_of_zero() {
    let document = Document::parse("a.json", "[50.0, -2.0, 1e2, 0.5]").unwrap();
    assert_eq!(["0", "1", "2", "3"].map(|at| document.read::<i32>(at).ok()), [Some(50), Some(-2), Some(100), None]);
}

#[test]
fn a_wrong_value_is_explained_at_its_line() {
    for (field, expected) in [
        ("hpp: 1", "3: unknown field \"hpp\" (did you mean \"hp\"?)"),
        ("room: elit", "3: unknown room \"elit\" (did you mean \"elite\"?)"),
        ("hp: \"ten\"", "3: expected a whole number for \"hp\", found the text \"ten\""),
        ("hp: -1", "3: expected a whole number from 0 to 255 for \"hp\", found -1"),
        ("at: [1]", "3: expected a list of 2 for \"at\", found a list of 1"),
        ("hp: 1", "2: the field \"at\" is missing"),
    ] {
        let document = Document::parse("a.ron", &format!("[\n(\n{field},\n)]")).unwrap();
        assert_eq!(document.read::<Vec<Hero>>("").unwrap_err().summary(), format!("a.ron:{expected}"));
        assert_eq!(document.read::<Hero>("0").unwrap_err().summary(), format!("a.ron:{expected}"));
    }
}

#[test]
fn a_problem_is_placed_at_its_path_or_the_nearest_ancestor() {
    for (path, line) in [("", 2), ("heroes/1/at/0", 6), ("heroes/9/hp", 4), ("cards/bash+", 8), ("cards/7", 8)] {
        let problem = fight().place(path, Diagnostic::error("wrong"));
        assert_eq!(problem.line, line, "{path}");
        assert_eq!(problem.excerpt.as_deref(), FIGHT.lines().nth(line as usize - 1));
    }
}

#[test]
fn replacing_a_value_keeps_the_rest_of_the_text() {
    for (path, value, old, new) in [
        ("heroes/0/hp", json!(3), "0x10", "3"),
        ("heroes/0", json!("x"), "Hero(hp: Some(0x10), at: (1, -2))", "\"x\""),
        ("heroes/1/block", json!(2), "[0, 0])", "[0, 0], block: 2)"),
        ("heroes/2", json!({ "hp": 1 }), "// last\n", "// last\n    (hp: 1),\n"),
        ("expect/H1/hp", json!(5), "()", "(H1: (hp: 5))"),
        ("seed", json!(1), "()\n", "(),\n  seed: 1\n"),
    ] {
        assert_eq!(fight().replace(path, &value), FIGHT.replace(old, new));
    }
    let document = Document::parse("a.json", "[{ \"a\": 1 }]").unwrap();
    assert_eq!(document.replace("0/b", &json!([null])), "[{ \"a\": 1, \"b\": [null] }]");
}

#[test]
fn short_lists_stay_on_one_line() {
    let note = "n".repeat(90);
    let value = json!({ "at": [1, 2], "note": note });
    assert_eq!(to_text("a.ron", &value), format!("(\n  at: [1, 2],\n  note: \"{note}\",\n)\n"));
    assert_eq!(to_text("a", &value), format!("{{\n  \"at\": [1, 2],\n  \"note\": \"{note}\"\n}}\n"));
}

fn any_value() -> impl Strategy<Value = Value> {
    let text = || prop_oneof!["[a-z]{1,4}|None|true|r", "(?s).{0,8}"];
    let leaf = prop_oneof![
        any::<Option<bool>>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<i32>().prop_map(|whole| Value::from(f64::from(whole) + 0.25)),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 40, 6, move |inner| {
        let fields = prop::collection::vec((text(), inner.clone()), 0..6).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..6).prop_map(Value::from), fields]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_or_replaced_reads_back_equal(value in any_value(), added in any_value()) {
        for name in ["a.ron", "a.json"] {
            let document = Document::parse(name, &to_text(name, &value)).unwrap();
            prop_assert_eq!(&document.value, &value);
            let edited = Document::parse(name, &document.replace("new/key", &added)).unwrap();
            prop_assert_eq!(&edited.value["new"]["key"], &added);
        }
    }

    #[test]
    fn a_damaged_file_parses_or_gets_a_line(at in 0..FIGHT.len(), cut in 0..9usize, noise in "[\\[\\](){}\"'\\\\r#/*,:é“\n1-]{0,3}") {
        let text = format!("{}{noise}{}", &FIGHT[..at], &FIGHT[(at + cut).min(FIGHT.len())..]);
        if let Err(problem) = Document::parse("a.ron", &text) {
            prop_assert!(problem.line > 0 && problem.to_string().contains("a.ron"));
        }
    }
}
