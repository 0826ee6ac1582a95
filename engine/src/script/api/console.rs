//! A line of Lua, typed at the console.

use crate::battle::{Event, Flow, Interrupt, Resolver};
use crate::diagnostic::{Checked, Diagnostic, Kind};
use crate::model::UnitId;
use crate::script::lua::Vm;
use crate::script::lua::errors::describe;
use mlua::{Function, Value};
use std::collections::BTreeSet;

/// What Lua puts before a message about the line.
const PLACE: &str = "console:1: ";
const DEEPEST: usize = 3;
const MOST_FIELDS: usize = 30;
const LONGEST_TEXT: usize = 500;

impl Vm {
    /// Runs a statement, or an expression whose value is then printed. Labels such as `M1` name their units.
    pub fn run_line(&self, resolver: &mut Resolver, line: &str) -> Flow {
        let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let labels: BTreeSet<&str> =
            words.filter(|word| UnitId::parse(word).is_some_and(|unit| unit.to_string() == *word)).collect();
        let locals: String = labels.iter().map(|label| format!("local {label} = ctx:unit('{label}'); ")).collect();
        let (function, is_expression) = self.compile_typed(&format!("local ctx = ...; {locals}"), line)?;
        // A call that gives nothing has no value worth showing.
        let read = |_: &Resolver, value: Value| Ok((is_expression || !value.is_nil()).then(|| show(&value, 0)));
        let shown = self.call(resolver, self.bind(function, Vec::new()), read).map_err(without_place)?;
        if let Some(text) = shown {
            resolver.emit(|| Event::Printed(text));
        }
        Ok(())
    }

    /// Returns the line as a function, and whether it can only be an expression.
    pub(super) fn compile_typed(&self, locals: &str, line: &str) -> Checked<(Function, bool)> {
        let compile = |start: &str| self.compile_line(&format!("{locals}{start}{line}"));
        match (compile("return "), compile("")) {
            (Ok(function), as_statement) => Ok((function, as_statement.is_err())),
            (_, Ok(function)) => Ok((function, false)),
            // The form that got further is the one that was meant.
            (Err(expression), Err(statement)) => {
                let is_expression = statement.kind == Kind::StraySymbol && expression.kind == Kind::CutShort;
                Err(if is_expression { expression } else { statement })
            }
        }
    }

    fn compile_line(&self, text: &str) -> Checked<Function> {
        self.compile("=console", text).map_err(|error| {
            let problem = self.explain(&error);
            Diagnostic {
                message: problem.message.replace(PLACE, "").replace("end of the file", "end of the line"),
                ..problem
            }
        })
    }
}

pub(super) fn without_place(mut interrupt: Box<Interrupt>) -> Box<Interrupt> {
    if let Interrupt::Fault(problem) = &mut *interrupt {
        problem.message = problem.message.replace(PLACE, "");
    }
    interrupt
}

/// As it would be written in Lua, with no addresses, and cut short if it is large.
pub(super) fn show(value: &Value, depth: usize) -> String {
    match value {
        Value::String(text) => format!("{:?}", text.to_string_lossy().chars().take(LONGEST_TEXT).collect::<String>()),
        Value::Table(_) if depth == DEEPEST => "{…}".into(),
        Value::Table(table) => {
            let listed = table.sequence_values::<Value>().flatten().take(MOST_FIELDS + 1);
            let mut parts: Vec<String> = listed.map(|item| show(&item, depth + 1)).collect();
            let is_listed =
                |key: &Value| key.as_integer().is_some_and(|place| (1..=parts.len() as i64).contains(&place));
            let named = table.pairs::<Value, Value>().flatten().filter(|(key, _)| !is_listed(key));
            let field = |(key, item): (Value, Value)| {
                let key = show(&key, DEEPEST);
                let key = if key.starts_with('"') { key.trim_matches('"').into() } else { format!("[{key}]") };
                format!("{key} = {}", show(&item, depth + 1))
            };
            let fields: BTreeSet<String> = named.take(MOST_FIELDS + 1).map(field).collect();
            parts.extend(fields);
            let rest = if parts.len() > MOST_FIELDS { ", …" } else { "" };
            parts.truncate(MOST_FIELDS);
            let inside = parts.join(", ") + rest;
            match inside.char_indices().nth(4 * LONGEST_TEXT) {
                Some((end, _)) => format!("{{{}…}}", &inside[..end]),
                None => format!("{{{inside}}}"),
            }
        }
        Value::LightUserData(_) => describe(value),
        Value::Function(_) | Value::Thread(_) => value.type_name().into(),
        _ => value.to_string().unwrap_or_else(|_| value.type_name().into()),
    }
}
