//! The calls that make kinds of action, targeting, amount, condition and area, and the tables that hold them.

use super::definition::{Collected, Entry, ensure_open};
use super::problems::clash;
use super::uses::{Constructor, Family, Kind, Library, Up, When};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Among, Take, Worded};
use crate::script::lua::errors::{caller, raise};
use crate::script::lua::{Read, Vm, icon, with_vm};
use mlua::{Lua, MetaMethod, UserData, UserDataMethods, Value, Variadic};
use std::cell::OnceCell;
use std::rc::Rc;

const ARGUMENT_TYPES: [&str; 15] = [
    "number",
    "string",
    "boolean",
    "status",
    "card",
    "unit",
    "tile",
    "counter",
    "delayed",
    "relic",
    "potion",
    "encounter",
    "card_type",
    "pile",
    "any",
];

/// The fields of a kind's definition.
struct Given(Vec<(String, Value)>);

impl Given {
    fn read(family: Family, table: &Value) -> Checked<Given> {
        let of_family: &[&str] = match family {
            Family::Action => &["on", "ranged", "needs_target", "picks", "fixed", "attacks"],
            Family::Targeting => &["among", "take"],
            Family::Amount => &["symbol", "reads"],
            Family::Condition => &["matches"],
            Family::Area => &[],
        };
        let known = [&["text", "icon", "args", "options", "final", family.words().1], of_family].concat();
        let entries = table.entries(format!("an {}'s definition", family.word()))?;
        match entries.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) => Err(Diagnostic::unknown("field", name, known)),
            None => Ok(Given(entries)),
        }
    }

    fn get<T>(&self, name: &str, read: impl FnOnce(&Value, &str) -> Checked<T>) -> Checked<Option<T>> {
        let Some((_, value)) = self.0.iter().find(|(field, _)| field == name) else { return Ok(None) };
        let read = read(value, &format!("`{name}`"));
        read.map(Some).map_err(|problem| if problem.word.is_some() { problem } else { problem.about(name) })
    }

    fn flag(&self, name: &str) -> Checked<bool> {
        Ok(self.get(name, |value, what| value.truth(what))?.unwrap_or(false))
    }

    fn texts(&self, name: &str) -> Checked<Option<Vec<String>>> {
        self.get(name, |value, what| value.list(what)?.iter().map(|item| item.text(what)).collect())
    }

    fn word<T: Worded>(&self, name: &str) -> Checked<Option<T>> {
        self.get(name, |value, what| value.word(what, &format!("value of {what}:")))
    }

    fn argument_types(&self) -> Checked<Option<Vec<String>>> {
        let types = self.texts("args")?;
        match types.iter().flatten().find(|word| !ARGUMENT_TYPES.contains(&word.trim_end_matches('?'))) {
            Some(unknown) => Err(Diagnostic::unknown("argument type", unknown, ARGUMENT_TYPES)),
            None => Ok(types),
        }
    }

    fn is_on_actor(&self) -> Checked<bool> {
        let on_actor = self.get("on", |value, what| match value.text(what)?.as_str() {
            "actor" => Ok(true),
            "target" => Ok(false),
            word => Err(Diagnostic::unknown("value of `on`:", word, ["actor", "target"])),
        });
        Ok(on_actor?.unwrap_or(false))
    }

    fn among(&self) -> Checked<Option<(Among, Take)>> {
        let take = self.word("take")?.unwrap_or(Take::All);
        Ok(self.word("among")?.map(|among| match among {
            Among::Cells | Among::FreeCells => (among, Take::Chosen),
            _ => (among, take),
        }))
    }
}

fn make(family: Family, table: &Value) -> Checked<Kind> {
    let given = Given::read(family, table)?;
    let args = given.argument_types()?;
    let among = given.among()?;
    let function_field = family.words().1;
    let function = given.get(function_field, |value, what| value.function(what))?;
    let reads = given.word("reads")?;
    let matches = given.get("matches", |value, what| value.function(what))?;
    if function.is_some() == (among.is_some() || reads.is_some() || matches.is_some()) {
        let other = match family {
            Family::Targeting => ", or else `among`",
            Family::Amount => ", or else `reads`",
            Family::Condition => ", or else `matches`",
            Family::Action | Family::Area => "",
        };
        return Err(Diagnostic::error(format!("this {} needs a `{function_field}` function{other}", family.word())));
    }
    let text = given.get("text", |value, what| match value {
        Value::String(_) | Value::Function(_) => Ok(value.clone()),
        _ => value.wrong(what, "text or a function"),
    })?;
    let options = given.texts("options")?.unwrap_or_default();
    let attacks = given.get("attacks", |value, what| match value.text(what) {
        Ok(option) if options.contains(&option) => Ok(value.clone()),
        _ if value.is_boolean() => Ok(value.clone()),
        _ => value.wrong(what, "true, false or the name of one of its `options`"),
    })?;
    Ok(Kind {
        family,
        name: OnceCell::new(),
        function,
        text: text.unwrap_or(Value::Nil),
        icon: given.get("icon", |value, _| icon(value))?,
        args,
        options,
        on_actor: given.is_on_actor()?,
        ranged: given.flag("ranged")?,
        needs_target: given.flag("needs_target")?,
        picks: given.get("picks", |value, what| value.text(what))?,
        fixed: given.flag("fixed")?,
        among,
        reads,
        matches,
        is_final: given.flag("final")?,
        attacks: attacks.as_ref().and_then(Value::as_boolean).map_or_else(OnceCell::new, OnceCell::from),
        attacks_with: attacks.and_then(|option| option.text("").ok()),
        passes_numbers_on: OnceCell::new(),
        may_compare: OnceCell::new(),
        symbol: given.get("symbol", |value, what| value.text(what))?,
    })
}

fn store(vm: &Vm, name: String, value: Value) -> Checked<()> {
    ensure_open(vm)?;
    if let Some(Constructor(kind)) = value.userdata() {
        let _ = kind.name.set(name.clone());
    }
    let mut entry = Entry { value, origin: caller(&vm.lua), layer: vm.modules.borrow().layer(), earlier: None };
    let collected = vm.kept::<Collected>();
    let collected = &mut *collected.borrow_mut();
    if let Some(mut rival) = collected.library.remove(&name) {
        collected.problems.extend(clash(&name, (&rival.origin, rival.layer), (&entry.origin, entry.layer)));
        if rival.layer > entry.layer {
            std::mem::swap(&mut rival, &mut entry);
        }
        let is_final = rival.value.userdata().is_some_and(|Constructor(kind)| kind.is_final);
        entry.earlier = if is_final { Some(Box::new(rival)) } else { entry.earlier.or(rival.earlier) };
    }
    collected.library.insert(name, entry);
    Ok(())
}

/// A misspelt entry is an error, and so is one defined twice.
impl UserData for Library {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, this, name: String| {
            with_vm(|vm| {
                let collected = vm.kept::<Collected>();
                let collected = collected.borrow();
                let prefix = format!("{}.", this.0.words().0);
                let entry = collected
                    .library
                    .get(&format!("{prefix}{name}"))
                    .map(|entry| entry.value_for(vm.modules.borrow().layer()).clone());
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
