//! Reads the fields of one definition. A bad field is reported and skipped, so one pass finds them all.

use super::definition::Definition;
use super::reader::Reader;
use super::uses::resolve_up;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::model::*;
use crate::script::lua::Read;
use mlua::Value;
use std::ops::RangeInclusive;

pub struct Fields<'a> {
    pub reader: &'a Reader<'a>,
    pub definition: &'a Definition,
    /// 0 for the base card, and 1 for the upgrade.
    pub level: usize,
    known: Vec<&'a str>,
    pub has_hooks: bool,
    /// A sentence for each hook and modifier that has been read, or nothing for one that is a Lua function.
    pub rule_words: Vec<Option<String>>,
}

impl<'a> Fields<'a> {
    pub fn new(reader: &'a Reader<'a>, definition: &'a Definition, level: usize) -> Fields<'a> {
        Fields { reader, definition, level, known: Vec::new(), has_hooks: false, rule_words: Vec::new() }
    }

    pub fn origin_of(&self, name: &str) -> &'a Origin {
        self.definition.patched.get(name).map_or(&self.definition.origin, |(origin, _)| origin)
    }

    pub fn has(&self, name: &str) -> bool {
        self.definition.fields.contains_key(name)
    }

    /// Reports a problem at the line of a field, or below it at the word at fault.
    pub fn report(&self, name: &str, mut problem: Diagnostic) {
        if problem.file.is_empty() {
            let field = self.reader.vm.pinpoint(Diagnostic::error("").about(name).at(self.origin_of(name)));
            problem = problem.at(&field.origin());
            problem.word.get_or_insert(name.to_string());
        }
        self.reader.report(problem);
    }

    pub fn get<T>(&mut self, name: &'a str, read: impl FnOnce(&Value, &str) -> Checked<T>) -> Option<T> {
        self.known.push(name);
        let value = resolve_up(self.definition.fields.get(name)?, self.level);
        read(value.present()?, &format!("`{name}`")).map_err(|problem| self.report(name, problem)).ok()
    }

    pub fn require<T>(&mut self, name: &'a str, read: impl FnOnce(&Value, &str) -> Checked<T>) -> Option<T> {
        if !self.has(name) {
            self.lacks(name, &format!("this {} needs `{name}`", self.definition.sort.word()));
        }
        self.get(name, read)
    }

    /// Reports a missing field, unless it is only misspelt: `finish` says that better.
    pub fn lacks(&self, name: &str, message: &str) {
        if self.definition.fields.keys().all(|given| crate::diagnostic::closest(given, [name]).is_none()) {
            self.reader.report(Diagnostic::error(message).at(&self.definition.origin));
        }
    }

    pub fn campaign(&mut self) -> Option<crate::model::CampaignId> {
        let campaigns = &self.reader.names.campaigns;
        self.get("campaign", |value, what| value.id(what, campaigns))
    }

    pub fn flag(&mut self, name: &'a str) -> bool {
        self.get(name, |value, what| value.truth(what)).unwrap_or(false)
    }

    pub fn text(&mut self, name: &'a str) -> Option<String> {
        self.get(name, |value, what| value.text(what))
    }

    pub fn whole(&mut self, name: &'a str, range: RangeInclusive<i32>) -> Option<i32> {
        self.get(name, |value, what| value.whole(what, range))
    }

    pub fn word<T: Worded>(&mut self, name: &'a str, sort: &str) -> Option<T> {
        self.get(name, |value, what| value.word(what, sort))
    }

    pub fn pile(&mut self, name: &'a str) -> Option<Pile> {
        let names = self.reader.names;
        self.get(name, |value, what| value.pile(what, names))
    }

    pub fn initiative(&mut self) -> Option<i16> {
        self.whole("initiative", -MAX_INITIATIVE..=MAX_INITIATIVE).map(|initiative| initiative as i16)
    }

    /// Whether a field is a function, where it could also be a plain value.
    pub fn is_function(&self, name: &str) -> bool {
        self.definition.fields.get(name).is_some_and(Value::is_function)
    }

    /// A field that is one of two words. Returns whether it is the second.
    pub fn is_second(&mut self, name: &'a str, words: [&str; 2]) -> bool {
        let read = |value: &Value, what: &str| {
            let word = value.text(what)?;
            words
                .iter()
                .position(|known| *known == word)
                .ok_or_else(|| Diagnostic::unknown(&format!("value of {what}:"), &word, words))
        };
        self.get(name, read) == Some(1)
    }

    pub fn ids<I: Id, T: Default>(&mut self, name: &'a str, registry: &Registry<I, T>) -> Vec<I> {
        self.get(name, |value, what| value.list(what)?.iter().map(|id| id.id(what, registry)).collect())
            .unwrap_or_default()
    }

    pub fn function(&mut self, name: &'a str) -> Option<ScriptFn> {
        let vm = self.reader.vm;
        self.get(name, |value, what| Ok(vm.bind(value.function(what)?, Vec::new())))
    }

    pub fn required_function(&mut self, name: &'a str) -> Option<ScriptFn> {
        self.require(name, |_, _| Ok(()))?;
        self.function(name)
    }

    /// Reports every field that nothing has asked for.
    pub fn finish(self) {
        let hooks = HookName::all().iter().map(|(name, _)| name.as_str()).filter(|_| self.has_hooks);
        let known = || self.known.iter().copied().chain(hooks.clone());
        if self.definition.has_hidden_fields {
            let problem =
                Diagnostic::warning("this definition's `__index` is a function, so nothing is inherited from it");
            self.reader.report(problem.at(&self.definition.origin).with_help("make `__index` a table of fields"));
        }
        let own = self.definition.fields.keys().filter(|name| !self.definition.inherited.contains(name));
        for name in own.filter(|name| known().all(|known| known != *name)) {
            let mut problem = Diagnostic::unknown("field", name, known());
            // A guessed hook, such as `on_card_played`, tends to hold the word of the real one.
            let is_like = |hook: &&str| {
                hook.split_once('_').is_some_and(|(when, event)| name.starts_with(when) && name.contains(event))
            };
            if let Some(hook) = hooks.clone().filter(is_like).max_by_key(|hook| hook.len()) {
                problem.help.get_or_insert(format!("did you mean \"{hook}\"?"));
            }
            self.report(name, problem);
        }
    }
}
