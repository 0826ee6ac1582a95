//! The calls that define things. They only collect tables: ids mean nothing until every file has run.

use super::definition::{Collected, Definition, Sort, ensure_open};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Worded, snake_case};
use crate::script::lua::errors::{caller, raise};
use crate::script::lua::{Read, Vm, with_vm};
use crate::source::SourceFile;
use mlua::{Lua, MetaMethod, UserData, UserDataMethods, Value};
use std::collections::BTreeMap;

const MOST_DEFINITIONS: usize = crate::model::Registry::<crate::model::CardId, ()>::CAPACITY;
const MOST_FIELDS: usize = 300;

/// What `card { ... }` returns, for a monster to claim.
#[derive(Clone, Copy)]
pub struct CardDefinition(pub usize);

impl UserData for CardDefinition {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("a card's definition"));
    }
}

fn gather(vm: &Vm, sort: Sort, id: String, table: &Value) -> Checked<Definition> {
    ensure_open(vm)?;
    let fields = table.entries(format!("a {}'s definition", sort.word()))?;
    let inherited = table.inherited();
    if fields.len() > MOST_FIELDS {
        return Err(Diagnostic::error(format!("a definition has at most {MOST_FIELDS} fields")));
    }
    let layer = vm.modules.borrow().layer();
    Ok(Definition {
        sort,
        id,
        scope: None,
        inherited: inherited.keys().cloned().collect(),
        has_hidden_fields: table.ancestors().iter().any(Value::is_function),
        fields: inherited.into_iter().chain(fields).collect(),
        origin: caller(&vm.lua),
        patched: BTreeMap::new(),
        layer,
        earlier_upgrades: 0,
    })
}

fn id_of(definition: &Definition) -> Checked<String> {
    let sort = definition.sort.word();
    let id = match (definition.fields.get("id"), definition.fields.get("name")) {
        _ if matches!(definition.sort, Sort::Game | Sort::Theme) => return Ok(sort.into()),
        (None, name) if definition.sort == Sort::Campaign => {
            let named = name.and_then(|name| name.text("").ok()).map(|name| snake_case(&name));
            return Ok(named.filter(|id| !id.is_empty()).unwrap_or(sort.into()));
        }
        (Some(id), _) => id.text("`id`").map_err(|problem| problem.about("id"))?,
        (None, Some(name)) => snake_case(&name.text("`name`").map_err(|problem| problem.about("name"))?),
        (None, None) => {
            let slip = definition.fields.keys().find(|key| crate::diagnostic::closest(key, ["name"]).is_some());
            let missing = || Diagnostic::error(format!("this {sort} needs a `name`"));
            return Err(slip.map_or_else(missing, |slip| Diagnostic::unknown("field", slip, ["name"])));
        }
    };
    if id.is_empty() || id != snake_case(&id) {
        let problem = Diagnostic::error(format!("\"{id}\" cannot be an id")).about(&id);
        return Err(problem.with_help("an id is lower-case letters and digits, joined by underscores"));
    }
    Ok(id)
}

fn define(vm: &Vm, sort: Sort, table: &Value) -> Checked<usize> {
    let mut definition = gather(vm, sort, String::new(), table)?;
    definition.id = id_of(&definition).map_err(|problem| vm.pinpoint(problem.at(&definition.origin)))?;
    if let Some(cards) = definition.fields.get("cards").filter(|_| sort == Sort::Monster) {
        claim(vm, cards, &definition.id)?;
    }
    add(&mut vm.kept::<Collected>().borrow_mut().definitions, definition)
}

fn add(definitions: &mut Vec<Definition>, definition: Definition) -> Checked<usize> {
    if definitions.len() >= MOST_DEFINITIONS {
        return Err(Diagnostic::error(format!("a game has at most {MOST_DEFINITIONS} definitions")));
    }
    definitions.push(definition);
    Ok(definitions.len() - 1)
}

/// Scopes the cards in a monster's definition to that kind.
fn claim(vm: &Vm, cards: &Value, kind: &str) -> Checked<()> {
    for card in cards.list("`cards`")? {
        let index = match (card.userdata::<CardDefinition>(), card.is_table()) {
            (Some(CardDefinition(index)), _) => index,
            (None, true) => define(vm, Sort::Card, &card)?,
            (None, false) => {
                let help = "name cards from other files in its `deck` instead";
                return card
                    .wrong("each of a monster's `cards`", "a card { ... }")
                    .map_err(|problem| problem.with_help(help));
            }
        };
        let collected = vm.kept::<Collected>();
        let definitions = &mut collected.borrow_mut().definitions;
        // Two kinds may share one definition, and each then has a card of its own.
        if definitions[index].scope.is_some() {
            let shared = Definition { scope: Some(kind.into()), ..definitions[index].clone() };
            add(definitions, shared)?;
        } else {
            definitions[index].scope = Some(kind.into());
        }
    }
    Ok(())
}

/// The defining calls whose names a pack may have taken for globals of its own.
pub struct Definers(Vec<(&'static str, Value)>);

impl Definers {
    pub fn of(vm: &Vm) -> Checked<Definers> {
        let words =
            [Sort::Event, Sort::Room, Sort::Rule, Sort::Rarity, Sort::Pile, Sort::Sound, Sort::Theme].map(Sort::word);
        vm.outside(|| words.into_iter().map(|word| Ok((word, vm.env.raw_get(word)?))).collect()).map(Definers)
    }

    /// A file of the root finds the calls under their names, whatever the packs before it have done.
    pub fn run_file(&self, vm: &Vm, file: &SourceFile) -> Checked<Value> {
        let has_packs = || vm.sources.files().iter().any(|file| file.layer > 0);
        let mut taken = Definers::of(vm)?;
        taken.0.retain(|global| file.layer == 0 && !self.0.contains(global) && has_packs());
        if taken.0.is_empty() {
            return vm.run_file(file);
        }
        self.put(vm)?;
        let result = vm.run_file(file);
        taken.put(vm).and(result)
    }

    fn put(&self, vm: &Vm) -> Checked<()> {
        vm.outside(|| self.0.iter().try_for_each(|(word, value)| vm.env.raw_set(*word, value)))
    }
}

pub fn install(vm: &Vm) -> mlua::Result<()> {
    let patch = vm.lua.create_table()?;
    for &sort in Sort::ALL {
        let definer = move |lua: &Lua, table: Value| {
            let index = with_vm(|vm| define(vm, sort, &table)).map_err(|problem| raise(lua, problem))?;
            Ok((sort == Sort::Card).then_some(CardDefinition(index)))
        };
        vm.env.raw_set(sort.word(), vm.lua.create_function(definer)?)?;
        let patcher = move |lua: &Lua, (first, second): (Value, Value)| {
            let patched = with_vm(|vm| {
                let patch = match sort {
                    Sort::Game => gather(vm, sort, sort.word().into(), &first)?,
                    // Each theme is laid over those before it anyway.
                    Sort::Theme => return define(vm, sort, &first).map(drop),
                    // Which campaign it means is known once every file has run.
                    Sort::Campaign if !first.is_string() => gather(vm, sort, String::new(), &first)?,
                    _ => gather(vm, sort, first.text(format!("the id given to patch.{}", sort.word()))?, &second)?,
                };
                if let Some(cards) = patch.fields.get("cards").filter(|_| sort == Sort::Monster) {
                    claim(vm, cards, &patch.id)?;
                }
                add(&mut vm.kept::<Collected>().borrow_mut().patches, patch).map(drop)
            });
            patched.map_err(|problem| raise(lua, problem))
        };
        patch.raw_set(sort.word(), vm.lua.create_function(patcher)?)?;
    }
    vm.env.raw_set("patch", patch)
}
