//! Conditions: Lua functions, and facts that the engine tests by itself.

use super::arguments::Applied;
use super::writer::Writer;
use crate::battle::Cause;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::uses::{Family, Kind, Use};
use crate::script::lua::Read;
use mlua::Value;

impl Writer<'_> {
    /// For `playable` and `where`, which may only look. Returns it with its words.
    pub fn condition(&mut self, value: &Value, what: &str) -> Checked<(ScriptFn, String)> {
        let Applied { kind, function, words, .. } = self.apply(value, what, Family::Condition, &[])?;
        let function =
            function.ok_or_else(|| Diagnostic::error(format!("{} can stand only in `when`", kind.label())))?;
        Ok((function, self.sided(&words)))
    }

    /// For `when`. Returns it with its words, and with how long its count lasts.
    pub(super) fn test(&mut self, value: &Value, what: &str) -> Checked<(Test, String, &'static str)> {
        let Applied { kind, function, words, arguments, .. } = self.apply(value, what, Family::Condition, &[])?;
        let words = self.sided(&words);
        let Some(matches) = &kind.matches else {
            return Ok((Test::Script(function.expect("a condition has `matches` or a function")), words, ""));
        };
        let origin = value.userdata::<Use>().map(|used| used.origin).unwrap_or_default();
        let plain: Option<Vec<Value>> = arguments.iter().map(|argument| argument.plain().cloned()).collect();
        let plain = plain.ok_or_else(|| Diagnostic::error(format!("{} cannot take an amount", kind.label())));
        let facts = plain.and_then(|plain| self.ask(&kind, matches, plain)).and_then(|table| self.facts(&kind, &table));
        let (facts, span) = facts.map_err(|problem| problem.or_at(&origin))?;
        Ok((Test::Facts(Box::new(facts)), words, span))
    }

    fn facts(&mut self, kind: &Kind, table: &Value) -> Checked<(Facts, &'static str)> {
        let (names, label) = (self.reader.names, kind.label());
        let known = ["type", "cause", "status", "debuff", "lost_hp", "by_owner", "hero", "every", "first", "per"];
        let [card_type, cause, status, debuff, lost_hp, by_owner, hero, every, first, per] =
            table.options(format!("what `matches` of {label} returns"), known)?;
        for (fact, part) in [
            (&card_type, None),
            (&by_owner, None),
            (&cause, Some(EventField::Cause)),
            (&status, Some(EventField::Status)),
            (&debuff, Some(EventField::Debuff)),
            (&lost_hp, Some(EventField::Lost)),
        ] {
            fact.optional(|_| self.require_event(&label, part))?;
        }
        let card_types = match card_type {
            Value::Nil => Vec::new(),
            Value::Table(_) => card_type.list("`type`")?,
            _ => vec![card_type],
        };
        let span = per.optional(|per| per.word("`per`", "value of `per`:"))?.unwrap_or(Span::Fight);
        let facts = Facts {
            card_types: card_types.iter().map(|id| id.id("`type`", &names.card_types)).collect::<Checked<_>>()?,
            cause: cause.optional(|cause| cause.word::<Cause>("`cause`", "cause"))?.map(Cause::word),
            status: status.optional(|status| status.id("`status`", &names.statuses))?,
            debuff: debuff.optional(|value| value.truth("`debuff`"))?,
            lost_hp: lost_hp.optional(|value| value.truth("`lost_hp`"))?,
            by_owner: by_owner.optional(|value| value.truth("`by_owner`"))?,
            hero: hero.optional(|value| value.truth("`hero`"))?,
            count: times(&every, &first)?.map(|times| (times, self.new_count(span))),
        };
        Ok((facts, span.word()))
    }

    /// Its id says where it is written, so that a save or a reload finds it again.
    fn new_count(&mut self, span: Span) -> CounterId {
        self.counts += 1;
        let definition = self.definition;
        let field = self.hook.map_or("actions", |(field, _)| field);
        let number = if self.counts > 1 { format!("_{}", self.counts) } else { String::new() };
        let id = format!("{}.{}.{field}{number}", definition.sort.word(), definition.id);
        let about = About { id, name: title_of(&definition.id), origin: definition.origin.clone(), ..About::default() };
        let resets = match span {
            Span::Turn => Resets::Round,
            Span::Fight => Resets::Battle,
            Span::Run => Resets::Never,
        };
        self.reader.counter_for(about, resets)
    }
}

worded! {
    /// How long a count lasts.
    pub enum Span { Turn = "turn", Fight = "fight", Run = "run" }
}

fn times(every: &Value, first: &Value) -> Checked<Option<Times>> {
    let count = |value: &Value| value.optional(|value| value.whole("the number of times", 1..=MAX_AMOUNT));
    match (count(every)?, count(first)?) {
        (Some(_), Some(_)) => Err(Diagnostic::error("give `every` or `first`, not both")),
        (every, first) => Ok(every.map(Times::Every).or(first.map(Times::First))),
    }
}
