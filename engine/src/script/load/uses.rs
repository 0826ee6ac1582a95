//! Kinds of action, targeting, amount, condition and area, and the uses that cards make of them.

use crate::diagnostic::{Diagnostic, Origin};
use crate::model::{Among, Reading, Take, Worded, worded};
use crate::script::lua::Read;
use crate::script::lua::errors::{caller, raise};
use mlua::{Function, MetaMethod, UserData, UserDataMethods, Value, Variadic};
use std::cell::OnceCell;
use std::rc::Rc;

const MOST_ARGUMENTS: usize = 32;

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
    /// It finds its own targets, and its `range` is its own.
    pub picks: Option<String>,
    pub fixed: bool,
    pub among: Option<(Among, Take)>,
    pub symbol: Option<String>,
    pub reads: Option<Reading>,
    /// Gives the facts of a condition that is tested without Lua.
    pub matches: Option<Function>,
    /// A pack's kind of the same name does not take its place in the files before that pack.
    pub is_final: bool,
    /// As given, or as worked out when first needed.
    pub attacks: OnceCell<bool>,
    /// It attacks just where this option is given.
    pub attacks_with: Option<String>,
    pub passes_numbers_on: OnceCell<bool>,
    pub may_compare: OnceCell<bool>,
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
pub struct Up(pub Rc<[Value; 2]>);

impl UserData for Constructor {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Call, |lua, this, arguments: Variadic<Value>| {
            // A colon passes the library itself first.
            if arguments.first().and_then(Value::as_userdata).is_some_and(|first| first.is::<Library>()) {
                let problem = Diagnostic::error(format!("{} is called with a colon", this.0.label()));
                return Err(raise(lua, problem.with_help("the library's calls take a dot, not a colon")));
            }
            // A helper that passes on its own optional argument passes nil.
            let count = arguments.iter().rposition(|argument| !argument.is_nil()).map_or(0, |last| last + 1);
            if count > MOST_ARGUMENTS {
                let problem =
                    format!("{} is given {count} arguments, and the limit is {MOST_ARGUMENTS}", this.0.label());
                return Err(raise(lua, Diagnostic::error(problem)));
            }
            Ok(Use {
                kind: this.0.clone(),
                arguments: arguments.into_iter().take(count).collect(),
                origin: caller(lua),
            })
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
    while let Some(Up(both)) = value.userdata() {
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
            value.userdata::<Use>().is_some_and(|used| used.arguments.iter().any(&mut inside))
                || value.userdata::<When>().is_some_and(|when| when.parts.iter().any(&mut inside))
        }
    }
}

/// `actions`, `targets` and their like.
pub struct Library(pub Family);
