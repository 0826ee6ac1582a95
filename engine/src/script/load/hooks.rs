//! The hooks and modifiers of a definition.

use super::definition::Sort;
use super::fields::Fields;
use super::hook_words;
use super::program::Writer;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::lua::{Read, Vm};
use mlua::Value;

pub fn hooks(fields: &mut Fields) -> Passive {
    let mut passive = Passive::default();
    let order = fields.whole("order", -MAX_AMOUNT..=MAX_AMOUNT).unwrap_or(0);
    fields.has_hooks = true;
    for field in
        fields.definition.fields.keys().filter(|field| field.starts_with("on_") || field.starts_with("before_"))
    {
        let Some(&(_, name)) = HookName::all().iter().find(|(known, _)| known == field) else { continue };
        if let Some(body) = hook_body(fields, field, name) {
            passive.add_hook(Hook { name, order, body, origin: fields.origin_of(field).clone() });
        }
    }
    passive.between = run_hooks(fields, order);
    passive
}

/// Only what stays with the party, and a rule, is there to hear what happens between fights.
fn run_hooks(fields: &mut Fields, order: i32) -> RunHooks {
    let sort = fields.definition.sort;
    let mut hooks = RunHooks { order, ..RunHooks::default() };
    if !matches!(sort, Sort::Relic | Sort::Card | Sort::Potion | Sort::Hero | Sort::Rule) {
        return hooks;
    }
    let can_be_gained = !matches!(sort, Sort::Hero | Sort::Rule);
    for &hook in RunHook::ALL.iter().filter(|hook| can_be_gained || !matches!(hook, RunHook::Pickup | RunHook::Drop)) {
        hooks.functions.extend(fields.function(hook.word()).map(|function| (hook, function)));
    }
    // On a card, a keyword of that name is meant.
    if sort != Sort::Card || fields.reader.names.keywords.find("price").is_none() {
        let vm = fields.reader.vm;
        hooks.price = fields.get("price", |value, what| modifier(vm, value, what));
    }
    if !hooks.is_empty() {
        fields.rule_words.push(None);
    }
    hooks
}

fn modifier(vm: &Vm, value: &Value, what: &str) -> Checked<Modifier> {
    match value {
        Value::Table(_) => linear(value, what),
        Value::Function(function) => Ok(Modifier::Script(vm.bind(function.clone(), Vec::new()))),
        _ => value.wrong(what, "{ add = n }, { multiply = n } or a function"),
    }
}

fn hook_body<'a>(fields: &mut Fields<'a>, field: &'a str, name: HookName) -> Option<HookBody> {
    let (reader, definition) = (fields.reader, fields.definition);
    let mut writer = Writer::for_hook(reader, definition, fields.level, field, name);
    let (body, words) = fields.get(field, |value, what| match value {
        Value::Function(function) => Ok((HookBody::Script(reader.vm.bind(function.clone(), Vec::new())), None)),
        Value::Table(_) => {
            let (program, sentences) = writer.program(value, what)?;
            let words = hook_words::sentence(reader.names, definition, name, &program, &sentences, &writer.last_branch);
            Ok((HookBody::Actions(program), Some(words)))
        }
        _ => value.wrong(what, "a function(ctx, event) or a list of actions"),
    })?;
    fields.rule_words.push(words);
    Some(body)
}

/// The hooks of a card or a keyword, and its rule for the card's own cost.
pub fn card_rules(fields: &mut Fields) -> Passive {
    let mut passive = hooks(fields);
    if let Some(function) = fields.function(Stat::CardCost.word()) {
        passive.add_modifier(Stat::CardCost, Modifier::Script(function));
    }
    passive
}

pub fn passive(fields: &mut Fields) -> Passive {
    let vm = fields.reader.vm;
    let mut passive = hooks(fields);
    passive.lingers = fields.flag("lingers");
    for &stat in Stat::ALL {
        if stat == Stat::HidesIntents {
            if fields.flag(stat.word()) {
                fields.rule_words.push(Some("You cannot see what monsters intend.".into()));
                passive.add_modifier(stat, Modifier::Linear { add: 0.0, multiply: 1.0 });
            }
            continue;
        }
        let modifier = fields.get(stat.word(), |value, what| match stat {
            Stat::Forbid | Stat::UnplayableCost if !value.is_function() => value.wrong(what, "a function"),
            _ => worked_part(vm, value, what)?.map_or_else(|| modifier(vm, value, what), Ok),
        });
        if let Some(modifier) = modifier {
            fields.rule_words.push(hook_words::modifier(fields.definition, stat, modifier));
            passive.add_modifier(stat, modifier);
        }
    }
    passive
}

/// A table whose one field, `add` or `multiply`, is a function.
fn worked_part(vm: &Vm, value: &Value, what: &str) -> Checked<Option<Modifier>> {
    if !value.is_table() {
        return Ok(None);
    }
    Ok(match value.options(what, ["add", "multiply"])? {
        [Value::Function(add), Value::Nil] => Some(Modifier::Adding(vm.bind(add, Vec::new()))),
        [Value::Nil, Value::Function(factor)] => Some(Modifier::Multiplying(vm.bind(factor, Vec::new()))),
        [Value::Function(_), _] | [_, Value::Function(_)] => {
            value.wrong(what, "`add` or `multiply` alone, if it is a function")?
        }
        _ => None,
    })
}

fn linear(value: &Value, what: &str) -> Checked<Modifier> {
    let [add, multiply] = value.options(what, ["add", "multiply"])?;
    let number = |value: &Value, what| value.optional(|value| Ok(value.finite(what)?.clamp(-1e6, 1e6)));
    Ok(Modifier::Linear {
        add: number(&add, "`add`")?.unwrap_or(0.0),
        multiply: number(&multiply, "`multiply`")?.unwrap_or(1.0),
    })
}

pub fn listens_anywhere(fields: &mut Fields) -> bool {
    fields.is_second("listens", ["hand", "anywhere"])
}
