//! `live`, `counted` and `name_of`: what the `text` function of a kind can call.

use super::definition::Collected;
use super::wording::{self, mark, plural};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::errors::raise;
use crate::script::lua::{Read, Vm, with_resolver, with_vm};
use mlua::{Lua, Value};

fn name_of(names: &Catalog, sort: &str, id: &Value) -> Checked<String> {
    let what = "the id given to name_of";
    let (mention, name) = match sort {
        "status" => {
            id.id(what, &names.statuses).map(|id| (Some(Mention::Status(id)), names.statuses.about(id).name.clone()))?
        }
        "tile" => id.id(what, &names.tiles).map(|id| (Some(Mention::Tile(id)), names.tiles.about(id).name.clone()))?,
        "counter" => id
            .id(what, &names.counters)
            .map(|id| (Some(Mention::Counter(id)), names.counters.about(id).name.clone()))?,
        "unit" => (None, names.kinds.about(id.id(what, &names.kinds)?).name.clone()),
        "delayed" => (None, names.delayed.about(id.id(what, &names.delayed)?).name.clone()),
        "relic" => (None, names.relics.about(id.id(what, &names.relics)?).name.clone()),
        "potion" => (None, names.potions.about(id.id(what, &names.potions)?).name.clone()),
        "encounter" => (None, names.encounter(&id.text(what)?)?.name.clone()),
        "card" => names
            .parse_card(with_vm(|vm| vm.scope.get()), &id.text(what)?)
            .map(|(card, upgrades)| (None, names.card_name(card, upgrades)))?,
        _ => {
            let sorts = ["status", "card", "unit", "tile", "counter", "delayed", "relic", "potion", "encounter"];
            return Err(Diagnostic::unknown("sort", sort, sorts));
        }
    };
    with_vm(|vm| {
        if !vm.functions.is_sealed() {
            vm.kept::<Collected>().borrow_mut().mentions.extend(mention.map(|mention| (mention, name.clone())));
        }
    });
    Ok(name)
}

fn number_text(lua: &Lua, number: &Value) -> mlua::Result<String> {
    let text = if number.is_string() {
        number.text("")
    } else {
        number.amount("the number in this text").map(|n| n.to_string())
    };
    text.map_err(|problem| raise(lua, problem))
}

pub fn install(vm: &Vm) -> mlua::Result<()> {
    let lua = &vm.lua;
    let live = lua.create_table()?;
    for kind in [Live::Attack, Live::Block, Live::Odds] {
        live.raw_set(
            kind.word(),
            lua.create_function(move |lua, number: Value| Ok(mark(&number_text(lua, &number)?, kind)))?,
        )?;
    }
    vm.env.raw_set("live", live)?;
    let counted = |lua: &Lua, (number, noun, nouns): (Value, String, Option<String>)| {
        let number = number_text(lua, &number)?;
        Ok(wording::counted(&number, &noun, &nouns.unwrap_or_else(|| plural(&noun))))
    };
    vm.env.raw_set("counted", lua.create_function(counted)?)?;
    let name = |lua: &Lua, (sort, id): (String, Value)| {
        let too_early = || Err(Diagnostic::error("`name_of` works inside functions, once every file has loaded"));
        with_resolver(|resolver| name_of(resolver.catalog, &sort, &id))
            .or_else(|| with_vm(|vm| Some(name_of(&vm.lent_run()?.catalog, &sort, &id))))
            .unwrap_or_else(too_early)
            .map_err(|problem| raise(lua, problem))
    };
    vm.env.raw_set("name_of", lua.create_function(name)?)
}
