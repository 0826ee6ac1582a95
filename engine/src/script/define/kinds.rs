//! Kinds of action, targeting, amount, condition and area, and the uses that cards make of them.

use super::Got;
use super::collect::{Entry, ensure_open};
use crate::diagnostic::{Diagnostic, Origin};
use crate::model::{Among, Take, Worded, worded};
use crate::script::Vm;
use crate::script::api::{Read, icon};
use crate::script::current::with_vm;
use crate::script::errors::{caller, raise};
use mlua::{Function, Lua, MetaMethod, UserData, UserDataMethods, Value, Variadic};
use std::cell::OnceCell;
use std::rc::Rc;

worded! {
    pub enum Family { Action = "action", Targeting = "targeting", Amount = "amount", Condition = "condition", Area = "area" }
}

impl Family {
    /// The global that holds its kinds, the field with its function, and a use to show in errors.
    pub fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Family::Action => ("actions", "run", "an action, such as actions.attack(6)"),
            Family::Targeting => ("targets", "pick", "a targeting, such as targets.chosen_enemy()"),
            Family::Amount => ("amounts", "value", "an amount, such as amounts.block()"),
            Family::Condition => ("conditions", "holds", "a condition from `conditions`"),
            Family::Area => ("areas", "cells", "an area from `areas`"),
        }
    }
}

pub const ARGUMENT_TYPES: [&str; 11] =
    ["number", "string", "boolean", "status", "card", "unit", "tile", "counter", "delayed", "pile", "any"];

pub struct Kind {
    pub family: Family,
    /// Such as `actions.attack`, once it has been stored.
    pub name: OnceCell<String>,
    pub function: Option<Function>,
    pub text: Value,
    pub icon: Option<char>,
    pub args: Option<Vec<String>>,
    pub options: Vec<String>,
    pub on_actor: bool,
    pub ranged: bool,
    pub needs_target: bool,
    pub fixed: bool,
    pub among: Option<(Among, Take)>,
    pub symbol: Option<String>,
}

impl Kind {
    pub fn label(&self) -> String {
        self.name.get().cloned().unwrap_or_else(|| format!("this {}", self.family.word()))
    }
}

#[derive(Clone)]
pub struct Constructor(pub Rc<Kind>);

/// A kind with a card's arguments.
#[derive(Clone)]
pub struct Use {
    pub kind: Rc<Kind>,
    pub arguments: Rc<[Value]>,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct When {
    pub parts: Rc<[Value; 3]>,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Up(Rc<[Value; 2]>);

impl UserData for Constructor {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Call, |lua, this, arguments: Variadic<Value>| {
            // A colon passes the library itself first.
            if arguments.first().and_then(Value::as_userdata).is_some_and(|first| first.is::<Library>()) {
                let problem = Diagnostic::error(format!("{} is called with a colon", this.0.label()));
                return Err(raise(lua, problem.with_help("the library's calls take a dot, not a colon")));
            }
            Ok(Use { kind: this.0.clone(), arguments: arguments.into_iter().take(32).collect(), origin: caller(lua) })
        });
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| {
            Ok(format!("{} without its brackets", this.0.label()))
        });
    }
}

impl UserData for Use {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(format!("{}(...)", this.kind.label())));
    }
}

impl UserData for When {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("when(...)"));
    }
}

impl UserData for Up {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("up(...)"));
        for operator in
            [MetaMethod::Add, MetaMethod::Sub, MetaMethod::Mul, MetaMethod::Div, MetaMethod::Concat, MetaMethod::Unm]
        {
            methods.add_meta_function(operator, |lua, ()| -> mlua::Result<()> {
                let help = "work out both values inside it, as in up(2 * 3, 2 * 4); in `play`, read it from `vars`";
                Err(raise(
                    lua,
                    Diagnostic::error("up(...) holds two values, so it cannot be part of a sum or a text")
                        .about("up")
                        .with_help(help),
                ))
            });
        }
    }
}

pub fn resolve_up(value: &Value, level: usize) -> Value {
    let mut value = value.clone();
    while let Some(Up(both)) = value.handle() {
        value = both[level].clone();
    }
    value
}

/// `left` bounds the search, since a table may hold itself.
pub fn uses_up(value: &Value, left: &mut u32) -> bool {
    *left = left.saturating_sub(1);
    let mut inside = |value: &Value| *left > 0 && uses_up(value, left);
    match value {
        Value::Table(table) => table.pairs::<Value, Value>().take(200).flatten().any(|(_, value)| inside(&value)),
        Value::UserData(data) if data.is::<Up>() => true,
        _ => {
            value.handle::<Use>().is_some_and(|used| used.arguments.iter().any(&mut inside))
                || value.handle::<When>().is_some_and(|when| when.parts.iter().any(&mut inside))
        }
    }
}

fn make(family: Family, table: &Value) -> Got<Kind> {
    let (what, function_field) = (format!("an {}'s definition", family.word()), family.words().1);
    let own: &[&str] = match family {
        Family::Action => &["on", "ranged", "needs_target", "fixed"],
        Family::Targeting => &["among", "take"],
        Family::Amount => &["symbol"],
        Family::Condition | Family::Area => &[],
    };
    let known = || ["text", "icon", "args", "options", function_field].into_iter().chain(own.iter().copied());
    let entries = table.entries(what)?;
    if let Some((name, _)) = entries.iter().find(|(name, _)| known().all(|known| known != name)) {
        return Err(Diagnostic::unknown("field", name, known()));
    }
    fn field<T>(entries: &[(String, Value)], name: &str, read: impl FnOnce(&Value, &str) -> Got<T>) -> Got<Option<T>> {
        let found = entries.iter().find(|(own, _)| own == name).map(|(_, value)| read(value, &format!("`{name}`")));
        found.transpose().map_err(|problem| if problem.word.is_some() { problem } else { problem.about(name) })
    }
    let flag = |name| Ok::<_, Diagnostic>(field(&entries, name, |value, what| value.truth(what))?.unwrap_or(false));
    let texts = |name| {
        field(&entries, name, |value, what| {
            value.list(what)?.iter().map(|item| item.text(what)).collect::<Got<Vec<_>>>()
        })
    };
    let args = texts("args")?;
    if let Some(slip) = args.iter().flatten().find(|word| !ARGUMENT_TYPES.contains(&word.trim_end_matches('?'))) {
        return Err(Diagnostic::unknown("argument type", slip, ARGUMENT_TYPES));
    }
    let on = field(&entries, "on", |value, what| match value.text(what)? {
        word if word == "actor" || word == "target" => Ok(word),
        word => Err(Diagnostic::unknown("value of `on`:", &word, ["actor", "target"])),
    })?;
    let take = field(&entries, "take", |value, what| value.word(what, "value of `take`:"))?.unwrap_or(Take::All);
    let among = field(&entries, "among", |value, what| value.word(what, "value of `among`:"))?;
    let among =
        among.map(|among| (among, if matches!(among, Among::Cells | Among::FreeCells) { Take::Chosen } else { take }));
    let function = field(&entries, function_field, |value, what| value.function(what))?;
    if function.is_none() == among.is_none() {
        let other = if family == Family::Targeting { ", or else `among`" } else { "" };
        return Err(Diagnostic::error(format!("this {} needs a `{function_field}` function{other}", family.word())));
    }
    let text = field(&entries, "text", |value, what| match value {
        Value::String(_) | Value::Function(_) => Ok(value.clone()),
        _ => value.wrong(what, "text or a function"),
    })?;
    Ok(Kind {
        family,
        name: OnceCell::new(),
        function,
        text: text.unwrap_or(Value::Nil),
        icon: field(&entries, "icon", |value, _| icon(value))?,
        args,
        options: texts("options")?.unwrap_or_default(),
        on_actor: on.as_deref() == Some("actor"),
        ranged: flag("ranged")?,
        needs_target: flag("needs_target")?,
        fixed: flag("fixed")?,
        among,
        symbol: field(&entries, "symbol", |value, what| value.text(what))?,
    })
}

/// `actions`, `targets` and their like: a misspelt entry is an error, and so is one defined twice.
struct Library(Family);

fn store(vm: &Vm, name: String, value: Value) -> Got<()> {
    ensure_open(vm)?;
    if let Some(Constructor(kind)) = value.handle() {
        let _ = kind.name.set(name.clone());
    }
    let entry = Entry { value, origin: caller(&vm.lua), layer: vm.modules.borrow().layer() };
    let collected = &mut *vm.collected.borrow_mut();
    if let Some(earlier) = collected.library.get(&name) {
        collected.problems.extend(super::settle::clash(
            &name,
            (&earlier.origin, earlier.layer),
            (&entry.origin, entry.layer),
        ));
        if earlier.layer > entry.layer {
            return Ok(());
        }
    }
    collected.library.insert(name, entry);
    Ok(())
}

impl UserData for Library {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, this, name: String| {
            with_vm(|vm| {
                let (collected, prefix) = (vm.collected.borrow(), format!("{}.", this.0.words().0));
                let entry = collected.library.get(&format!("{prefix}{name}")).map(|entry| entry.value.clone());
                let known = collected.library.keys().filter_map(|key| key.strip_prefix(&prefix));
                entry.ok_or_else(|| raise(lua, Diagnostic::unknown(this.0.word(), &name, known)))
            })
        });
        methods.add_meta_method(MetaMethod::NewIndex, |lua, this, (name, value): (String, Value)| {
            with_vm(|vm| store(vm, format!("{}.{name}", this.0.words().0), value))
                .map_err(|problem| raise(lua, problem))
        });
        methods.add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(this.0.words().0));
    }
}

pub fn install(vm: &Vm) -> mlua::Result<()> {
    for &family in Family::ALL {
        let maker = move |lua: &Lua, table: Value| match make(family, &table) {
            Ok(kind) => Ok(Constructor(Rc::new(kind))),
            Err(problem) => Err(raise(lua, with_vm(|vm| vm.pinpoint(problem.at(&caller(lua)))))),
        };
        vm.env.raw_set(family.word(), vm.lua.create_function(maker)?)?;
        vm.env.raw_set(family.words().0, Library(family))?;
    }
    let up = |lua: &Lua, both: Variadic<Value>| match <[Value; 2]>::try_from(both.to_vec()) {
        Ok(both) => Ok(Up(Rc::new(both))),
        Err(_) => Err(raise(lua, Diagnostic::error("`up` takes two values: the base and the upgraded").about("up"))),
    };
    vm.env.raw_set("up", vm.lua.create_function(up)?)?;
    let when =
        |lua: &Lua, (test, then, otherwise)| Ok(When { parts: Rc::new([test, then, otherwise]), origin: caller(lua) });
    vm.env.raw_set("when", vm.lua.create_function(when)?)
}
