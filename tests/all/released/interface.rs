//! No command, flag or JSON field of the release has gone. Later code may add to them.

use super::*;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Help {
    command: String,
    /// Its commands, its flags and the values that it lists.
    words: Vec<String>,
}

#[test]
fn every_released_command_and_flag_is_still_offered() {
    let folder = tempfile::tempdir().unwrap();
    for Help { command, words } in rows("commands.jsonl") {
        let done = moonhand(folder.path()).args(command.split_whitespace()).arg("--help").assert().success();
        let help = String::from_utf8_lossy(&done.get_output().stdout);
        let commands_and_flags =
            help.lines().filter_map(|line| line.strip_prefix("  ")?.trim_start().split("  ").next());
        let values = help.split("[possible values: ").skip(1).filter_map(|rest| rest.split(']').next());
        let offered: Vec<&str> =
            commands_and_flags.chain(values).flat_map(|list| list.split([' ', ',', '.', ':'])).collect();
        for word in words {
            assert!(offered.contains(&word.as_str()), "`moonhand {command}` has lost {word}");
        }
    }
}

#[derive(Deserialize)]
struct Output {
    arguments: String,
    input: String,
    status: i32,
    /// By path, in which `*` is any item of a list. A field that was null has no type.
    fields: BTreeMap<String, Option<String>>,
}

fn type_of(value: &Value) -> Option<&'static str> {
    match value {
        Value::Null => None,
        Value::Bool(_) => Some("boolean"),
        Value::Number(_) => Some("number"),
        Value::String(_) => Some("text"),
        Value::Array(_) => Some("list"),
        Value::Object(_) => Some("object"),
    }
}

fn values_at<'a>(answers: &'a [Value], path: &str) -> Vec<&'a Value> {
    let mut values: Vec<&Value> = answers.iter().collect();
    for step in path.split('/').skip(1) {
        values = match step {
            "*" => values.iter().filter_map(|value| value.as_array()).flatten().collect(),
            field => values.iter().filter_map(|value| value.get(field)).collect(),
        };
    }
    values
}

#[test]
fn every_released_json_field_is_still_printed_with_its_type() {
    let desk = Desk::new();
    for Output { arguments, input, status, fields } in rows("fields.jsonl") {
        let mut command = moonhand(desk.path());
        command.env("MOONHAND_CACHE", desk.path().join(".cache"));
        let done = command.args(arguments.split(' ')).arg("--json").write_stdin(input).assert().code(status);
        let printed = serde_json::Deserializer::from_slice(&done.get_output().stdout);
        let answers: Vec<Value> = printed.into_iter().map(Result::unwrap).collect();
        for (path, released_type) in fields {
            let values = values_at(&answers, &path);
            assert!(!values.is_empty(), "`{arguments}` has lost {path}");
            if let Some(released_type) = released_type {
                let types: Vec<&str> = values.into_iter().filter_map(type_of).collect();
                let is_kept = types.is_empty() || types.contains(&released_type.as_str());
                assert!(is_kept, "`{arguments}`: {path} is no {released_type}");
            }
        }
    }
}
