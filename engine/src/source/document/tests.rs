use super::file::Document;
use super::write::to_text;
use crate::diagnostic::Diagnostic;
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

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

fn edited(name: &str, text: &str, path: &str, value: &Value) -> String {
    let mut document = Document::parse(name, text).unwrap();
    document.set(path, value).unwrap();
    assert_eq!(document.value.pointer(&format!("/{path}")), Some(value));
    document.text().to_string()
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
        ("a.json", "{\na: 1}", "a.json:2: a needs double quotes"),
        ("a.ron", "(\na: 1\n\nb: 2)", "a.ron:2: a comma is missing"),
        ("a.ron", "(\na = 1)", "a.ron:2: expected `:` after \"a\", found `=`"),
        ("a.ron", "(\na: \"one,\nb: \"two\")", "a.ron:2: this text is never closed"),
        ("a.ron", "\n(a: [1],\n", "a.ron:2: this `(` is never closed"),
        ("a.ron", "(a: [1)", "a.ron:1: expected `,` or `]`, found `)`"),
        ("a.ron", "(a: 1e999)", "a.ron:1: 1e999 is not a number"),
        ("a.ron", "-- note\n()", "a.ron:1: a comment here starts with //"),
        ("a.ron", "(\n# note\na: 1)", "a.ron:2: a comment here starts with //"),
        ("a.ron", "(a: 1/,\nb: 2)", "a.ron:1: a comment here starts with //"),
        ("a.ron", "(a: -\n)", "a.ron:1: - is not a number"),
        ("a.json", "[\nNaN]", "a.json:2: NaN is not a number"),
        ("a.ron", "// nothing", "a.ron:1: this file is empty"),
        ("a.json", "{\n\"a\": \"one,\n\"b\": 2}", "a.json:2: this text is never closed"),
        ("a.json", "{\n\"a\": 1\n\"b\": 2}", "a.json:2: a comma is missing"),
        ("a.json", "{\"a\":\n[1,\n", "a.json:2: this `[` is never closed"),
        ("a.json", "{\"a\": 1,\n\"a\": 2}", "a.json:2: duplicate key \"a\" (the first is on line 1"),
        ("a.json", "[\n'one']", "a.json:2: text goes in double quotes"),
        ("a.json", "[\nTrue]", "a.json:2: True needs double quotes"),
        ("a.json", "[\n\"C:\\Users\"]", "a.json:2: this text has an unknown escape"),
        ("a.ron", "[\n\"C:\\Users\"]", "a.ron:2: this text has an unknown escape"),
        ("a.ron", "(a: \"one\ntwo\",\nb: 1 c: 2)", "a.ron:3: a comma is missing"),
        ("a.ron", "(a: bash+,\nb: jaw-worm)", "a.ron:2: jaw-worm needs double quotes"),
        ("a.ron", "(a:\nSome(1, 2))", "a.ron:2: `Some` takes one value"),
        ("a.ron", "(a: 1,\n/* b: 2)", "a.ron:2: this comment is never closed"),
        ("a.ron", &format!("{{A({}", "[".repeat(100_000)), "a.ron:1: this is nested too deeply"),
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
        assert_eq!(edited("a.ron", FIGHT, path, &value), FIGHT.replace(old, new));
    }
    assert_eq!(edited("a.json", "[{ \"a\": 1 }]", "0/b", &json!([null])), "[{ \"a\": 1, \"b\": [null] }]");
}

#[test]
fn replacing_a_value_keeps_each_comment_in_it_beside_its_entry() {
    let map = "{\"a\": {\n  \"x\": 1, // one\n  \"y\": 2,\n  /* three */ \"z\": 3\n}}";
    let list = "{\"a\": [\n  1, // one\n  2 // two\n]}";
    for name in ["a.ron", "a.json"] {
        for (text, value, old, new) in [
            (map, json!({ "x": 5, "y": 2, "z": 3 }), "1,", "5,"),
            (map, json!({ "y": 2, "z": 3 }), "\"x\": 1, ", ""),
            (map, json!({ "x": 1, "z": 3 }), "  \"y\": 2,\n", ""),
            (map, json!({ "x": 1, "y": 2, "z": 3, "w": 4 }), "3\n", "3,\n  \"w\": 4\n"),
            (list, json!([2]), "1, ", ""),
            (list, json!([1, 2, 3]), "2 // two\n", "2, // two\n  3\n"),
            (list, json!(7), "[\n  1, // one\n  2 // two\n]", "7 // one\n // two\n"),
        ] {
            assert_eq!(edited(name, text, "a", &value), text.replace(old, new));
        }
    }
}

#[test]
fn all_valid_ron_loads() {
    for (text, value) in [
        ("(a: \"one\n two\")", json!({ "a": "one\n two" })),
        ("(a: r#\"say \"hi\"\n\"#, b: \"\\u{e9}\\x41\")", json!({ "a": "say \"hi\"\n", "b": "éA" })),
        ("(r#move: (1, 2), r#bash+: r#iron-wave)", json!({ "move": [1, 2], "bash+": "iron-wave" })),
        ("[5u8, -0b11, 0o17, +2, 1_0.5f64, .5, b'a', '\\'']", json!([5, -3, 15, 2, 10.5, 0.5, 97, "'"])),
        ("[Some ( /* ) */ Some(1), ), Empty(), ( ), (1,)] // end", json!([1, {}, {}, [1]])),
        ("#![enable(unwrap_variant_newtypes)]\n[Some(1, 2), Some(a: 1), Some(3)]", json!([[1, 2], { "a": 1 }, 3])),
    ] {
        assert_eq!(Document::parse("a.ron", text).unwrap().value, value, "{text}");
    }
}

#[test]
fn the_loose_spellings_of_version_1_still_load() {
    for (name, text, value) in [
        ("a.ron", "{ strike: 4, bash+: 1, 2nd_wind: 1 }", json!({ "strike": 4, "bash+": 1, "2nd_wind": 1 })),
        (
            "a.ron",
            "Deck(\"name\": x, cards: (\"bash+\": 1, rage+: 2))",
            json!({ "name": "x", "cards": { "bash+": 1, "rage+": 2 } }),
        ),
        (
            "a.ron",
            "[strike, bash+, rage+2, épée, null, None, 007]",
            json!(["strike", "bash+", "rage+2", "épée", null, null, 7]),
        ),
        (
            "a.ron",
            "(true: 1, None: 2, Some: 3, inf: 4, 5: 5)",
            json!({ "true": 1, "None": 2, "Some": 3, "inf": 4, "5": 5 }),
        ),
        ("a.ron", "#![enable(no_such_thing)]\n(\u{a0}a:\u{3000}Point(1.0, 2))", json!({ "a": [1, 2] })),
        ("a.json", "[07, +5, .5, 5., -0, 18446744073709551615]", json!([7, 5, 0.5, 5, 0, u64::MAX])),
        ("a.json", "/* a /* b */ c */ {\u{a0}\"a\": [1,], // d\n}", json!({ "a": [1] })),
    ] {
        assert_eq!(Document::parse(name, text).unwrap().value, value, "{text}");
    }
}

#[test]
fn the_limits_on_depth_and_size_are_exact() {
    for name in ["a.ron", "a.json"] {
        let nested = |depth| Document::parse(name, &format!("{}1{}", "[".repeat(depth), "]".repeat(depth)));
        assert!(nested(64).is_ok());
        for depth in [65, 100_000] {
            assert!(nested(depth).unwrap_err().message.contains("nested too deeply"));
        }
        let list = |length| Document::parse(name, &format!("[{}]", "1,".repeat(length)));
        assert!(list(1_999_999).is_ok());
        assert!(list(2_000_000).unwrap_err().message.contains("too many values"));
    }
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
            let mut document = Document::parse(name, &to_text(name, &value)).unwrap();
            prop_assert_eq!(&document.value, &value);
            document.set("new/key", &added).unwrap();
            prop_assert_eq!(&document.value["new"]["key"], &added);
        }
    }

    #[test]
    fn no_edit_loses_a_comment(old in any_value(), new in any_value()) {
        for name in ["a.ron", "a.json"] {
            let plain = to_text(name, &json!({ "a": old }));
            let tokens = super::tokens::with_comments(&plain, 0);
            let text: String = tokens.map(|token| format!("/*§§§*/ {} //§§§\n", token.text)).collect();
            prop_assert_eq!(edited(name, &text, "a", &new).matches("§§§").count(), text.matches("§§§").count());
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
