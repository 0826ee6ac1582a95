//! Lists of actions, their branches, and a card's `play`.

use super::writer::Writer;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::inspect::{callable_values, can_attack};
use crate::script::load::uses::{When, resolve_up};
use crate::script::load::wording::{self, Branch};
use crate::script::lua::errors::raise;
use crate::script::lua::{Argument, Read, Vm};
use mlua::{Function, Value};
use std::sync::Arc;

impl Writer<'_> {
    pub fn vars(&mut self, value: &Value, what: &str) -> Checked<Argument> {
        let value = &with_inherited(self.reader.vm, value, what)?;
        let (argument, shown) = self.argument(value)?;
        self.clauses.clear();
        if let Argument::Plain(Value::Table(vars)) = &argument {
            let known: Vec<String> = value.entries(what)?.into_iter().map(|(name, _)| name).collect();
            refuse_other_vars(&self.reader.vm.lua, vars, known).map_err(|error| self.reader.vm.explain(&error))?;
        }
        self.vars = shown
            .entries(what)?
            .into_iter()
            .map(|(name, value)| (name, value.to_string().unwrap_or_default()))
            .collect();
        Ok(argument)
    }

    /// Puts the vars into a text that the designer wrote.
    pub fn fill_in(&self, written: &str) -> Checked<String> {
        wording::fill_in(written, &self.vars)
    }

    pub fn play(&mut self, function: Function, vars: Option<Argument>) -> Checked<Instruction> {
        let vm = self.reader.vm;
        let empty = || {
            vm.lua.create_table().map(|table| Argument::Plain(Value::Table(table))).map_err(|error| vm.explain(&error))
        };
        let arguments = vec![vars.map_or_else(empty, Ok)?];
        self.attacks |=
            can_attack(vm, [vec![Value::Function(function.clone())], callable_values(&arguments)].concat())?;
        let run = vm.bind(function, arguments);
        Ok(Instruction::Act(Action {
            run,
            recorded: None,
            on_actor: true,
            needs_target: false,
            to: None,
            times: Quantity::Fixed(1),
            range: None,
        }))
    }

    /// Returns the program, and a sentence for each of its parts.
    pub fn program(&mut self, value: &Value, what: &str) -> Checked<(Program, Vec<String>)> {
        let list = resolve_up(value, self.level);
        let Some(later) = self.deferred_part(&list)? else { return self.steps(&list, what) };
        let (program, sentences) = self.steps(&later, what)?;
        Ok((vec![Instruction::Defer(Arc::new(program))], sentences))
    }

    /// The actions of a list that says `defer = true`.
    fn deferred_part(&self, list: &Value) -> Checked<Option<Value>> {
        let Some(table) = list.as_table() else { return Ok(None) };
        let vm = self.reader.vm;
        let failed = |error: mlua::Error| vm.explain(&error);
        match table.raw_get("defer").map_err(failed)? {
            Value::Nil => Ok(None),
            Value::Boolean(true) => {
                let rest = table
                    .pairs::<Value, Value>()
                    .flatten()
                    .filter(|(key, _)| key.as_string().is_none_or(|key| key != "defer"));
                Ok(Some(Value::Table(vm.lua.create_table_from(rest).map_err(failed)?)))
            }
            other => other.wrong("`defer`", "true, or else left out"),
        }
    }

    fn steps(&mut self, list: &Value, what: &str) -> Checked<(Program, Vec<String>)> {
        let (mut program, mut sentences) = (Program::new(), Vec::new());
        let steps = list.list(what).map_err(|problem| problem.with_help("write it as { actions.attack(6), ... }"))?;
        for step in steps.iter().map(|step| resolve_up(step, self.level)).collect::<Vec<_>>() {
            let read = match step.userdata::<When>() {
                // `up(nil, action)` adds an action to the upgrade alone.
                _ if matches!(step, Value::Nil | Value::Boolean(false)) => continue,
                Some(when) => self.nested(|writer| writer.branch(&when)).map_err(|problem| problem.or_at(&when.origin)),
                None => self.action(&step, &format!("each of {what}")),
            };
            match read {
                Ok((instruction, sentence)) => {
                    program.push(instruction);
                    sentences.extend(Some(sentence).filter(|sentence| !sentence.is_empty()));
                }
                Err(problem) if problem.file.is_empty() || self.has_too_many_parts() => return Err(problem),
                Err(problem) => self.reader.report(problem),
            }
        }
        Ok((program, sentences))
    }

    fn branch(&mut self, when: &When) -> Checked<(Instruction, String)> {
        let [test, then, otherwise] = &*when.parts;
        let (test, condition, span) = self.test(test, "argument 1 of `when`")?;
        let (then, words) = self.program(then, "argument 2 of `when`")?;
        let (otherwise, other_words) =
            otherwise.optional(|list| self.program(list, "argument 3 of `when`"))?.unwrap_or_default();
        let mut sentence = format!("If {condition}, {}", wording::clause(&words));
        if !other_words.is_empty() {
            sentence += &format!("; otherwise {}", wording::clause(&other_words));
        }
        self.last_branch = Branch { then: words, span };
        Ok((Instruction::When { test, then, otherwise }, sentence))
    }
}

fn with_inherited(vm: &Vm, vars: &Value, what: &str) -> Checked<Value> {
    let inherited = vars.inherited().into_iter().filter(|(_, value)| !value.is_function());
    let all = vm.lua.create_table_from(inherited.chain(vars.entries(what)?));
    all.map(Value::Table).map_err(|error| vm.explain(&error))
}

/// A known var may still be nil, as `up(nil, 2)` is.
fn refuse_other_vars(lua: &mlua::Lua, vars: &mlua::Table, known: Vec<String>) -> mlua::Result<()> {
    let missing = lua.create_function(move |lua, (_, name): (Value, String)| match known.contains(&name) {
        true => Ok(()),
        false => Err(raise(lua, Diagnostic::unknown("var", &name, &known))),
    })?;
    vars.set_metatable(Some(lua.create_table_from([("__index", missing)])?))
}
