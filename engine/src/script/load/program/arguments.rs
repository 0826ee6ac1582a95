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
    pub arguments: Vec<Argument>,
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
            return self.amount(&value);
        }
        let Some(table) = value.as_table() else { return Ok((Argument::Plain(value.clone()), value)) };
        let (mut fields, shown) = (Vec::new(), lua.create_table().map_err(failed)?);
        for (key, field) in table.pairs::<Value, Value>().flatten() {
            let (field, text) = self.nested(|writer| writer.argument(&field))?;
            shown.raw_set(&key, text).map_err(failed)?;
            fields.push((key, field));
        }
        shown.set_metatable(table.metatable()).map_err(failed)?;
        let is_plain = fields.iter().all(|(_, field)| matches!(field, Argument::Plain(_)));
        Ok((
            if is_plain { Argument::Plain(Value::Table(shown.clone())) } else { Argument::Table(fields) },
            Value::Table(shown),
        ))
    }

    fn amount(&mut self, value: &Value) -> Checked<(Argument, Value)> {
        let Applied { kind, function, words, .. } = self.apply(value, "an amount", Family::Amount, &[])?;
        let quantity = kind.reads.map(Quantity::Read).or(function.map(Quantity::Script));
        let quantity = quantity.expect("an amount has `reads` or a function");
        let of_event = match kind.reads {
            Some(Reading::Amount) => Some(EventField::Amount),
            Some(Reading::Lost) => Some(EventField::Lost),
            Some(Reading::Blocked) => Some(EventField::Blocked),
            _ => None,
        };
        if let Some(field) = of_event {
            self.require_event(&kind.label(), Some(field))?;
        }
        if kind.reads == Some(Reading::Stacks) && self.hook.is_none() {
            return Err(Diagnostic::error(format!("{} belongs in a hook, since a card has no stacks", kind.label())));
        }
        self.clauses.extend(Some(words).filter(|words| !words.is_empty()));
        let mut amounts = self.reader.amounts.borrow_mut();
        let mark = self.reader.vm.lua.create_string(format!("{{#{}}}", amounts.len()));
        amounts.push((quantity, kind.symbol.clone()));
        Ok((Argument::Amount(quantity), Value::String(mark.map_err(|error| self.reader.vm.explain(&error))?)))
    }

    /// Refuses a use that reads an event where there is none, or a part that the hook's event lacks.
    pub(super) fn require_event(&self, label: &str, part: Option<EventField>) -> Checked<()> {
        let Some((field, name)) = self.hook else {
            return Err(Diagnostic::error(format!(
                "{label} is about an event, so it belongs in a hook such as `on_play`"
            )));
        };
        match part.filter(|part| !name.kind.row().carries.contains(part)) {
            Some(part) => Err(Diagnostic::error(format!(
                "{label} reads `{}`, which the event of `{field}` does not have",
                part.word()
            ))),
            None => Ok(()),
        }
    }

    fn check_type(&self, declared: &str, argument: &Argument, what: &str) -> Checked<()> {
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
            "relic" => value.id(what, &names.relics).map(drop),
            "potion" => value.id(what, &names.potions).map(drop),
            "encounter" => names.encounter(&value.text(what)?).map(drop),
            "card_type" => value.id(what, &names.card_types).map(drop),
            "pile" => value.pile(what, names).map(drop),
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
        let latest = used
            .kind
            .name
            .get()
            .and_then(library)
            .map(|latest| latest.0)
            .filter(|latest| latest.family == family && !used.kind.is_final);
        let kind = latest.unwrap_or(used.kind.clone());
        self.icon = kind.icon.or(self.icon);
        self.nested(|writer| writer.read_use(kind, &used.arguments, generic))
            .map_err(|problem| problem.or_at(&used.origin))
    }

    fn read_use(&mut self, kind: Rc<Kind>, given: &[Value], generic: &[&str]) -> Checked<Applied> {
        let vm = self.reader.vm;
        let mut given: Vec<Value> = given.iter().map(|value| resolve_up(value, self.level)).collect();
        let parameters = parameter_count(&kind);
        // A kind that declares nothing gets a last table whole, if its function has a parameter for it.
        let takes_table = kind.args.is_none() && kind.options.is_empty() && parameters > given.len();
        let table = take_options(&kind, &mut given);
        let passes_table = kind.args.is_some() || !kind.options.is_empty() || (takes_table && table.is_some());
        let (for_host, for_kind): (Vec<_>, Vec<_>) =
            table.unwrap_or_default().into_iter().partition(|(name, _)| generic.contains(&name.as_str()));
        if let Some((name, _)) = for_kind.iter().find(|(name, _)| !takes_table && !kind.options.contains(name)) {
            let known = generic.iter().copied().chain(kind.options.iter().map(String::as_str));
            return Err(Diagnostic::unknown("option", name, known));
        }
        fit_to_declaration(&kind, &mut given)?;
        let declared = given.len();
        if passes_table {
            let range = for_host.iter().filter(|(name, _)| name == "range").cloned();
            let table = vm.lua.create_table_from(for_kind.into_iter().chain(range));
            given.push(Value::Table(table.map_err(|error| vm.explain(&error))?));
        }
        let (mut arguments, shown): (Vec<_>, Vec<_>) =
            given.iter().map(|value| self.argument(value)).collect::<Checked<_>>()?;
        self.check_types(&kind, &arguments)?;
        if kind.matches.is_none() {
            arguments.truncate(declared.max(parameters.saturating_sub(1)));
        }
        let words = self.words_of(&kind, shown)?;
        let function = kind.function.clone().map(|function| vm.bind(function, arguments.clone()));
        let options = for_host.into_iter().map(|(name, value)| (name, resolve_up(&value, self.level)));
        let options = options.filter(|(_, value)| !value.is_nil()).collect();
        Ok(Applied { kind, function, words, arguments, options })
    }

    fn check_types(&self, kind: &Kind, arguments: &[Argument]) -> Checked<()> {
        let (label, types) = (kind.label(), kind.args.as_deref().unwrap_or_default());
        for (place, (declared, argument)) in types.iter().zip(arguments).enumerate() {
            if let Err(mut problem) = self.check_type(declared, argument, &format!("argument {} of {label}", place + 1))
            {
                if problem.help.is_none() && problem.word.is_none() && types.len() > 1 {
                    problem.help = Some(format!("the order is {label}({})", types.join(", ")));
                }
                return Err(problem);
            }
        }
        Ok(())
    }

    /// Calls one of a kind's functions that runs at load.
    pub(super) fn ask(&self, kind: &Kind, function: &Function, arguments: Vec<Value>) -> Checked<Value> {
        let vm = self.reader.vm;
        self.with_names(|resolver| vm.lend(Some(resolver), || function.call(MultiValue::from_vec(arguments))))
            .map_err(|error| blame_use(vm.explain(&error), &kind.label()))
    }

    fn words_of(&self, kind: &Kind, shown: Vec<Value>) -> Checked<String> {
        let label = kind.label();
        match &kind.text {
            Value::Function(text) => self.ask(kind, text, shown)?.text(format!("what the `text` of {label} returns")),
            Value::Nil if kind.family == Family::Amount => Ok(String::new()),
            Value::Nil => Ok(title_of(label.rsplit('.').next().unwrap_or_default())),
            words => words.text("`text`"),
        }
    }
}

/// How many values a kind's function takes, `ctx` included.
fn parameter_count(kind: &Kind) -> usize {
    let count = |function: &Function| {
        let info = function.info();
        if info.is_vararg { 99 } else { usize::from(info.num_params) }
    };
    kind.function.as_ref().map(count).or(kind.matches.as_ref().map(|matches| count(matches) + 1)).unwrap_or(0)
}

/// Takes a last table of named fields off the arguments, unless the kind declares an argument of any type there.
fn take_options(kind: &Kind, given: &mut Vec<Value>) -> Option<Vec<(String, Value)>> {
    let last = given.last().filter(|last| last.is_table())?;
    if kind.args.as_ref().and_then(|types| types.get(given.len() - 1)).is_some_and(|declared| declared == "any") {
        return None;
    }
    let options = last.entries("").ok()?;
    given.pop();
    Some(options)
}

/// Refuses spare arguments, and fills missing ones with nil.
fn fit_to_declaration(kind: &Kind, given: &mut Vec<Value>) -> Checked<()> {
    let label = kind.label();
    match kind.args.as_ref().map(Vec::len) {
        Some(most) if given.len() > most => {
            let problem = Diagnostic::error(format!("{label} takes {most} argument(s), but is given {}", given.len()));
            return Err(problem.with_help("options go in a table after them, such as { times = 2 }"));
        }
        Some(count) => given.resize(count, Value::Nil),
        None if kind.among.is_some() && !given.is_empty() => {
            return Err(Diagnostic::error(format!("{label} takes only a table of options, such as {{ range = 3 }}")));
        }
        None => {}
    }
    Ok(())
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
