//! `ctx`: the grid.

use super::binder::{Binder, Context};
use super::effects::charge_for_search;
use crate::model::Effect;
use crate::script::lua::{Read, Reply};
use mlua::Value;

pub(super) fn register(api: &mut Binder<Context>) {
    api.method("range", |fight, _, args| {
        let range = args.cell(fight)?.range(args.cell(fight)?);
        Ok(if fight.battle.grid.is_some() { range } else { 0 })
    });
    api.method("in_sight", |fight, _, args| Ok(fight.in_sight(args.cell(fight)?, args.cell(fight)?)));
    api.method("walking_distance", |fight, _, args| {
        charge_for_search(args.vm, fight)?;
        Ok(fight.walking_distance(args.unit(fight)?, args.cell(fight)?))
    });
    api.method("direction", |fight, _, args| Ok(args.cell(fight)?.direction(args.cell(fight)?)));
    api.method("cells_within", |fight, _, args| {
        let (centre, range) = (args.cell(fight)?, args.amount()?);
        Ok(fight.battle.grid.iter().flat_map(|grid| grid.within(centre, range)).collect::<Reply>())
    });
    api.method("is_floor", |fight, _, args| {
        let cell = args.cell(fight)?;
        Ok(fight.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell)))
    });
    api.method("is_free", |fight, _, args| Ok(fight.is_free(args.cell(fight)?)));
    api.method("unit_at", |fight, _, args| Ok(fight.battle.unit_at(args.cell(fight)?)));
    api.method("tile", |fight, _, args| Ok(fight.battle.tile(args.cell(fight)?, args.id(&fight.catalog.tiles)?)));
    api.method("cells_with", |fight, _, args| {
        let id = args.id(&fight.catalog.tiles)?;
        Ok(fight.battle.tiles.iter().filter(|tile| tile.id == id).map(|tile| tile.cell).collect::<Reply>())
    });
    api.effect("place", |fight, args| {
        Ok(Effect::PlaceTile(args.place()?, args.id(&fight.catalog.tiles)?, args.optional(Value::amount)?))
    });
    api.effect("move_towards", |_, args| Ok(Effect::MoveTowards(args.who()?, args.place()?, args.amount()?)));
    api.effect("move_away", |_, args| Ok(Effect::MoveAway(args.who()?, args.place()?, args.amount()?)));
    api.effect("walk", |_, args| Ok(Effect::Walk(args.who()?, args.place()?)));
    api.effect("push", |_, args| Ok(Effect::Push(args.who()?, args.place()?, args.amount()?)));
    api.effect("teleport", |_, args| Ok(Effect::Teleport(args.who()?, args.place()?)));
    api.effect("swap", |_, args| Ok(Effect::Swap(args.who()?, args.who()?)));
    api.effect("stop", |_, args| Ok(Effect::Stop(args.who()?)));
}
