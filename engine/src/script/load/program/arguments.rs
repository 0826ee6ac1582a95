//! Reads the arguments and options that a card gives to a kind.

use super::writer::Writer;
use crate::diagnostic::{self, Checked, Diagnostic};
use crate::model::*;
use crate::script::load::definition::Collected;
use crate::script::load::uses::{Constructor, Family, Kind, Use, resolve_up};
use crate::script::lua::{Argument, Read};
use mlua::{Function, MultiValue, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A use with its arguments read.
pub struct Applied {
    pub kind: Rc<Kind>,
    pub function: Option<ScriptFn>,
    pub words: String,
    /// Every argument is known at load.
    pub is_plain: bool,
    /// The options that the host handles.
    pub options: BTreeMap<String, Value>,
}

impl Writer<'_> {
    /// Returns the argument as a function gets it in play, and as a text gets it now.
    pub(super) fn argument(&mut self, value: &Value) -> Checked<(Argument, Value)> {
        let (value, lua) = (resolve_up(value, self.level), &self.reader.vm.lua);
        // 10 / 2 is a float in Lua, and would read "5.0".
        let value = match value {
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => Value::Integer(number as i64),
            other => other,
        };
        let failed = |error: mlua::Error| Diagnostic::error(error.to_string());
        if value.userdata::<Use>().is_some_and(|used| used.kind.family == Family::Amount) {
            let Applied { kind, function, words, .. } = self.apply(&value, "an amount", Family::Amount, &[])?;
            let function = function.expect("an amount has a function");
            self.symbols.extend(kind.symbol.clone().map(|symbol| (function.0, symbol)));
            self.clauses.extend(Some(words).filter(|words| !words.is_empty()));
            return Ok((
                Argument::Amount(function),
                Value::String(lua.create_string(format!("{{#{}}}", function.0)).map_err(failed)?),
            ));
        }
        let Some(table) = value.as_table() else { return Ok((Argument::Plain(value.clone()), value)) };
        let (mut fields, shown) = (Vec::new(), lua.create_table().map_err(failed)?);
        for (key, field) in table.pairs::<Value, Value>().flatten() {
            let (field, text) = self.nested(|writer| writer.argument(&field))?;
            shown.raw_set(&key, text).map_err(failed)?;
            fields.push((key, field));
        }
        let is_plain = fields.iter().all(|(_, field)| matches!(field, Argument::Plain(_)));
        Ok((
            if is_plain { Argument::Plain(Value::Table(shown.clone())) } else { Argument::Table(fields) },
            Value::Table(shown),
        ))
    }

    pub(super) fn check_type(&self, declared: &str, argument: &Argument, what: &str) -> Checked<()> {
        let (names, wanted) = (self.reader.names, declared.trim_end_matches('?'));
        let Argument::Plain(value) = argument else {
            let fits = wanted == "any" || (wanted == "number" && matches!(argument, Argument::Amount(_)));
            return if fits { Ok(()) } else { Err(Diagnostic::error(format!("{what} must be a plain {wanted}"))) };
        };
        match wanted {
            _ if value.is_nil() && declared.ends_with('?') => Ok(()),
            "number" => value.finite(what).map(drop),
            "string" => value.text(what).map(drop),
            "boolean" => value.truth(what).map(drop),
            "status" => value.id(what, &names.statuses).map(drop),
            "unit" => value.id(what, &names.kinds).map(drop),
            "tile" => value.id(what, &names.tiles).map(drop),
            "counter" => value.id(what, &names.counters).map(drop),
            "delayed" => value.id(what, &names.delayed).map(drop),
            "pile" => value.word::<Pile>(what, "pile").map(drop),
            "card" => names.parse_card(self.reader.vm.scope.get(), &value.text(what)?).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn apply(&mut self, value: &Value, what: &str, family: Family, generic: &[&str]) -> Checked<Applied> {
        let value = resolve_up(value, self.level);
        let Some(used) = value.userdata::<Use>().filter(|used| used.kind.family == family) else {
            return value.wrong(what, family.words().2);
        };
        // By name, so that a pack's version also reaches what the root defined before it loaded.
        let library = |name: &String| {
            self.reader.vm.kept::<Collected>().borrow().library.get(name)?.value.userdata::<Constructor>()
        };
        let latest =
            used.kind.name.get().and_then(library).map(|latest| latest.0).filter(|latest| latest.family == family);
        let kind = latest.unwrap_or(used.kind.clone());
        self.icon = kind.icon.or(self.icon);
        self.nested(|writer| writer.read_use(kind, &used.arguments, generic))
            .map_err(|problem| problem.or_at(&used.origin))
    }

    pub(super) fn read_use(&mut self, kind: Rc<Kind>, given: &[Value], generic: &[&str]) -> Checked<Applied> {
        let (vm, label) = (self.reader.vm, kind.label());
        let mut given: Vec<Value> = given.iter().map(|value| resolve_up(value, self.level)).collect();
        let parameters = kind
            .function
            .as_ref()
            .map(Function::info)
            .map_or(0, |info| if info.is_vararg { 99 } else { info.num_params });
        // A kind that declares nothing gets a last table whole, if its function has a parameter for it.
        let takes_table = kind.args.is_none() && kind.options.is_empty() && usize::from(parameters) > given.len();
        let entries = given.last().filter(|last| last.is_table()).and_then(|last| last.entries("").ok());
        let is_argument = kind
            .args
            .as_ref()
            .is_some_and(|args| args.get(given.len().wrapping_sub(1)).is_some_and(|own| own == "any"));
        let entries = entries.filter(|_| !is_argument).inspect(|_| drop(given.pop()));
        let had_table = entries.is_some();
        let (options, own): (Vec<_>, Vec<_>) =
            entries.unwrap_or_default().into_iter().partition(|(name, _)| generic.contains(&name.as_str()));
        if let Some((name, _)) = own.iter().find(|(name, _)| !takes_table && !kind.options.contains(name)) {
            return Err(Diagnostic::unknown(
                "option",
                name,
                generic.iter().copied().chain(kind.options.iter().map(String::as_str)),
            ));
        }
        if let Some(args) = &kind.args {
            if given.len() > args.len() {
                let problem = Diagnostic::error(format!(
                    "{label} takes {} argument(s), but is given {}",
                    args.len(),
                    given.len()
                ));
                return Err(problem.with_help("options go in a table after them, such as { times = 2 }"));
            }
            given.resize(args.len(), Value::Nil);
        } else if kind.among.is_some() && !given.is_empty() {
            return Err(Diagnostic::error(format!("{label} takes only a table of options, such as {{ range = 3 }}")));
        }
        let declared = given.len();
        if kind.args.is_some() || !kind.options.is_empty() || (takes_table && had_table) {
            let range = options.iter().filter(|(name, _)| name == "range").cloned();
            given.push(Value::Table(
                vm.lua.create_table_from(own.into_iter().chain(range)).map_err(|error| vm.explain(&error))?,
            ));
        }
        let (mut arguments, shown): (Vec<_>, Vec<_>) =
            given.iter().map(|value| self.argument(value)).collect::<Checked<Vec<_>>>()?.into_iter().unzip();
        for (place, (declared, argument)) in kind.args.iter().flatten().zip(&arguments).enumerate() {
            self.check_type(declared, argument, &format!("argument {} of {label}", place + 1)).map_err(
                |mut problem| {
                    let args = kind.args.as_deref().unwrap_or_default();
                    if problem.help.is_none() && problem.word.is_none() && args.len() > 1 {
                        problem.help = Some(format!("the order is {label}({})", args.join(", ")));
                    }
                    problem
                },
            )?;
        }
        arguments.truncate(declared.max(usize::from(parameters).saturating_sub(1)));
        let words = match &kind.text {
            Value::Function(function) => {
                let words = self.with_names(|resolver| {
                    vm.lend(Some(resolver), || function.call::<Value>(MultiValue::from_vec(shown)))
                });
                let words = words.map_err(|error| blame_use(vm.explain(&error), &label))?;
                words.text(format!("what the `text` of {label} returns"))?
            }
            Value::Nil if kind.family == Family::Amount => String::new(),
            Value::Nil => title_of(label.rsplit('.').next().unwrap_or_default()),
            words => words.text("`text`")?,
        };
        let is_plain = arguments.iter().all(|argument| matches!(argument, Argument::Plain(_)));
        let function = kind.function.clone().map(|function| vm.bind(function, arguments));
        let options = options
            .into_iter()
            .map(|(name, value)| (name, resolve_up(&value, self.level)))
            .filter(|(_, value)| !value.is_nil());
        Ok(Applied { kind, function, words, is_plain, options: options.collect() })
    }
}

/// An unknown id that a card passed in is the card's slip, so it moves to the card's line.
pub fn blame_use(mut problem: Diagnostic, label: &str) -> Diagnostic {
    let is_literal =
        problem.word.as_ref().zip(problem.excerpt.as_ref()).is_some_and(|(word, line)| line.contains(word.as_str()));
    if !is_literal && matches!(problem.kind, diagnostic::Kind::UnknownName | diagnostic::Kind::NilLocal) {
        problem.message = format!("{}, in {label} ({})", problem.message, problem.origin());
        (problem.file, problem.line, problem.excerpt) = (String::new(), 0, None);
    }
    problem
}
