//! `ctx`: the grid.

use super::{Binder, Context, Read, Reply};
use crate::battle::{Flow, Resolver};
use crate::model::Effect;
use crate::script::current::with_vm;
use mlua::Value;

/// A search of the board counts for more than a plain call.
fn charge_for_search(r: &Resolver) -> Flow {
    let cells = r.battle.grid.as_ref().map_or(0, |grid| i64::from(grid.width()) * i64::from(grid.height()));
    Ok(with_vm(|vm| vm.budget.charge(cells / 4))?)
}

pub fn charge_for_route(r: &Resolver, effect: &Effect) -> Flow {
    use Effect::*;
    let searches = matches!(effect, MoveTowards(..) | MoveAway(..) | Walk(..) | Teleport(..) | Spawn { .. });
    if searches { charge_for_search(r) } else { Ok(()) }
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.method("range", |r, _, a| {
        let range = a.cell(r)?.range(a.cell(r)?);
        Ok(if r.battle.grid.is_some() { range } else { 0 })
    });
    api.method("in_sight", |r, _, a| Ok(r.in_sight(a.cell(r)?, a.cell(r)?)));
    api.method("walking_distance", |r, _, a| {
        charge_for_search(r)?;
        Ok(r.walking_distance(a.unit(r)?, a.cell(r)?))
    });
    api.method("direction", |r, _, a| Ok(a.cell(r)?.direction(a.cell(r)?)));
    api.method("cells_within", |r, _, a| {
        let (centre, range) = (a.cell(r)?, a.amount()?);
        Ok(r.battle.grid.iter().flat_map(|grid| grid.within(centre, range)).collect::<Reply>())
    });
    api.method("is_floor", |r, _, a| {
        let cell = a.cell(r)?;
        Ok(r.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell)))
    });
    api.method("is_free", |r, _, a| Ok(r.is_free(a.cell(r)?)));
    api.method("unit_at", |r, _, a| Ok(r.battle.unit_at(a.cell(r)?)));
    api.method("tile", |r, _, a| Ok(r.battle.tile(a.cell(r)?, a.id(&r.catalog.tiles)?)));
    api.method("cells_with", |r, _, a| {
        let id = a.id(&r.catalog.tiles)?;
        Ok(r.battle.tiles.iter().filter(|tile| tile.id == id).map(|tile| tile.cell).collect::<Reply>())
    });
    api.effect("place", |r, a| Ok(Effect::PlaceTile(a.place()?, a.id(&r.catalog.tiles)?, a.optional(Value::amount)?)));
    api.effect("move_towards", |_, a| Ok(Effect::MoveTowards(a.who()?, a.place()?, a.amount()?)));
    api.effect("move_away", |_, a| Ok(Effect::MoveAway(a.who()?, a.place()?, a.amount()?)));
    api.effect("walk", |_, a| Ok(Effect::Walk(a.who()?, a.place()?)));
    api.effect("push", |_, a| Ok(Effect::Push(a.who()?, a.place()?, a.amount()?)));
    api.effect("teleport", |_, a| Ok(Effect::Teleport(a.who()?, a.place()?)));
    api.effect("swap", |_, a| Ok(Effect::Swap(a.who()?, a.who()?)));
    api.effect("stop", |_, a| Ok(Effect::Stop(a.who()?)));
}
