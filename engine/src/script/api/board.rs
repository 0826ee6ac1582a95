//! `ctx`: the grid.

use super::arguments::Arguments;
use super::binder::{Binder, Context};
use super::effects::charge_for_search;
use crate::battle::{Flow, Resolver};
use crate::grid::{Body, Cell, Price};
use crate::model::{Effect, Stat, Travel};
use crate::script::lua::{Read, Reply};
use mlua::Value;

pub(super) fn register(api: &mut Binder<Context>) {
    api.field("grid", |fight, _| Ok(fight.battle.grid.as_ref().map(|grid| grid.tiling().word())));
    api.method("range", |fight, _, args| Ok(fight.battle.range(args.body(fight)?, args.body(fight)?)));
    api.method("in_sight", |fight, _, args| Ok(fight.in_sight(args.body(fight)?, args.body(fight)?)));
    api.method("walking_distance", |fight, _, args| {
        charge_for_search(args.vm, fight)?;
        Ok(fight.walking_distance(args.unit(fight)?, args.body(fight)?))
    });
    api.method("routes", |fight, _, args| routes(fight, args));
    api.method("direction", |fight, _, args| Ok(fight.battle.direction(args.body(fight)?, args.body(fight)?)));
    api.method("offset", |fight, _, args| {
        let cell = args.cell(fight)?;
        let [dx, dy] = [args.amount()?, args.amount()?].map(|steps| steps.clamp(-9_999, 9_999) as i16);
        Ok(fight.battle.tiling().offset(cell, (dx, dy)))
    });
    api.method("neighbours", |fight, _, args| {
        let cell = args.cell(fight)?;
        Ok(fight.battle.grid.iter().flat_map(|grid| grid.neighbours(cell)).collect::<Reply>())
    });
    api.method("cells_of", |fight, _, args| {
        let body = fight.battle[args.unit(fight)?].body();
        let at = args.optional(Value::place)?.map_or(Ok(body.at), |place| fight.cell(place))?;
        Ok(fight.battle.grid.iter().flat_map(|grid| grid.tiling().cells_of(Body { at, ..body })).collect::<Reply>())
    });
    api.method("cells_within", |fight, _, args| {
        let (centre, range) = (args.body(fight)?, args.amount()?);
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
    api.effect("travel", |_, args| Ok(Effect::Travel(args.who()?, args.place()?, args.take(travel)?)));
    api.effect("push", |_, args| Ok(Effect::Push(args.who()?, args.place()?, args.amount()?)));
    api.effect("teleport", |_, args| Ok(Effect::Teleport(args.who()?, args.place()?)));
    api.effect("swap", |_, args| Ok(Effect::Swap(args.who()?, args.who()?)));
    api.effect("stop", |_, args| Ok(Effect::Stop(args.who()?)));
}

fn travel(value: &Value, what: impl std::fmt::Display) -> crate::diagnostic::Checked<Travel> {
    Ok(value.optional(|value| value.word(what, "way of travel"))?.unwrap_or_default())
}

fn routes(fight: &mut Resolver, args: &mut Arguments) -> Flow<Reply> {
    let unit = args.unit(fight)?;
    let [way, steps, near, goal] = args.options(["travel", "steps", "near", "goal"])?;
    let way = travel(&way, "`travel`")?;
    let steps = steps.optional(|steps| steps.amount("`steps`"))?.unwrap_or(0);
    let steps = if steps > 0 { fight.modified(unit, Stat::MoveSteps, steps)? } else { 0 };
    let near = near.optional(|near| near.amount("`near`"))?;
    let goal = goal.optional(|goal| goal.place("`goal`"))?.map(|goal| fight.cell(goal)).transpose()?;
    charge_for_search(args.vm, fight)?;
    let mut routes = fight.routes(unit, way, None);
    args.vm.budget.tick(routes.len() as i64 * 10)?;
    if let Some(near) = near {
        let (battle, tiling) = (&fight.battle, fight.battle.tiling());
        let foes: Vec<_> = battle.living(unit.side.other()).flat_map(|foe| battle.cells_of(foe)).collect();
        let size = battle[unit].size;
        let is_near = |own| foes.iter().any(|&foe| tiling.span(own, foe) <= near);
        routes.retain(|&(at, _)| tiling.cells_of(Body { at, size }).any(is_near));
    }
    let record = |cell: Cell, price: Price| {
        vec![
            ("x", i32::from(cell.x).into()),
            ("y", i32::from(cell.y).into()),
            ("hazards", price.hazards.into()),
            ("cost", price.cost.into()),
            ("in_reach", (price.cost <= steps).into()),
        ]
    };
    let Some(goal) = goal else {
        return Ok(routes.into_iter().map(|(cell, price)| Reply::record(record(cell, price))).collect());
    };
    charge_for_search(args.vm, fight)?;
    let onward: rustc_hash::FxHashMap<Cell, Price> = fight.routes(unit, way, Some(goal)).into_iter().collect();
    let stage = |(cell, price): (Cell, Price)| {
        let rest = onward.get(&cell).filter(|_| price.cost <= steps)?;
        let mut fields = record(cell, price);
        fields.extend([("onward_hazards", rest.hazards.into()), ("onward_cost", rest.cost.into())]);
        Some(Reply::record(fields))
    };
    Ok(routes.into_iter().filter_map(stage).collect())
}
