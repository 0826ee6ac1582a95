//! `ctx`: the grid.

use super::arguments::Arguments;
use super::binder::{Binder, Context, Shared};
use super::effects::charge_for_search;
use crate::battle::{Flow, Resolver};
use crate::diagnostic::Checked;
use crate::grid::{Body, Cell, Price};
use crate::model::{Catalog, Effect, Place, Stat, Travel, Who};
use crate::script::lua::{Read, Reply};
use mlua::Value;

impl Binder<'_, Context> {
    fn of_cell<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Resolver, Cell) -> R + Shared) {
        self.query(name, |_, args| args.place(), move |fight, _, &place| Ok(get(fight, fight.cell(place)?)));
    }

    fn between<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Resolver, Body, Body) -> R + Shared) {
        self.query(
            name,
            |_, args| Ok((args.place()?, args.place()?)),
            move |fight, _, &(from, to)| Ok(get(fight, fight.body(from)?, fight.body(to)?)),
        );
    }
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.field("grid", |fight, _| Ok(fight.battle.grid.as_ref().map(|grid| grid.tiling().word())));
    api.between("range", |fight, from, to| fight.battle.range(from, to));
    api.between("in_sight", |fight, from, to| fight.in_sight(from, to));
    api.between("direction", |fight, from, to| fight.battle.direction(from, to));
    api.of_cell("is_floor", |fight, cell| fight.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell)));
    api.of_cell("is_free", |fight, cell| fight.is_free(cell));
    api.of_cell("unit_at", |fight, cell| fight.battle.unit_at(cell));
    api.of_cell("neighbours", |fight, cell| {
        fight.battle.grid.iter().flat_map(|grid| grid.neighbours(cell)).collect::<Reply>()
    });
    api.query(
        "walking_distance",
        |_, args| Ok((args.who()?, args.place()?)),
        |fight, _, &(who, goal)| {
            charge_for_search(fight)?;
            Ok(fight.walking_distance(fight.unit(who)?, fight.body(goal)?))
        },
    );
    api.query("routes", RouteOptions::read, |fight, _, options| routes(fight, options));
    api.query(
        "offset",
        |_, args| Ok((args.place()?, [args.amount()?, args.amount()?].map(|steps| steps.clamp(-9_999, 9_999) as i16))),
        |fight, _, &(place, [dx, dy])| Ok(fight.battle.tiling().offset(fight.cell(place)?, (dx, dy))),
    );
    api.query(
        "cells_of",
        |_, args| Ok((args.who()?, args.optional(Value::place)?)),
        |fight, _, &(who, place)| {
            let body = fight.battle[fight.unit(who)?].body();
            let body = Body { at: place.map_or(Ok(body.at), |place| fight.cell(place))?, ..body };
            Ok(fight.battle.grid.iter().flat_map(|grid| grid.tiling().cells_of(body)).collect::<Reply>())
        },
    );
    api.query(
        "cells_within",
        |_, args| Ok((args.place()?, args.amount()?)),
        |fight, _, &(centre, range)| {
            let centre = fight.body(centre)?;
            Ok(fight
                .battle
                .grid
                .as_ref()
                .map_or(Vec::new(), |grid| grid.within(centre, range))
                .into_iter()
                .collect::<Reply>())
        },
    );
    api.query(
        "tile",
        |catalog, args| Ok((args.place()?, args.id(&catalog.tiles)?)),
        |fight, _, &(place, id)| Ok(fight.battle.tile(fight.cell(place)?, id)),
    );
    api.query(
        "cells_with",
        |catalog, args| args.id(&catalog.tiles),
        |fight, _, &id| {
            Ok(fight.battle.tiles.iter().filter(|tile| tile.id == id).map(|tile| tile.cell).collect::<Reply>())
        },
    );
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

fn travel(value: &Value, what: impl std::fmt::Display) -> Checked<Travel> {
    Ok(value.optional(|value| value.word(what, "way of travel"))?.unwrap_or_default())
}

struct RouteOptions {
    who: Who,
    way: Travel,
    steps: i32,
    near: Option<i32>,
    goal: Option<Place>,
}

impl RouteOptions {
    fn read(_: &Catalog, args: &mut Arguments) -> Checked<RouteOptions> {
        let (who, [way, steps, near, goal]) = (args.who()?, args.options(["travel", "steps", "near", "goal"])?);
        Ok(RouteOptions {
            who,
            way: travel(&way, "`travel`")?,
            steps: steps.optional(|steps| steps.amount("`steps`"))?.unwrap_or(0),
            near: near.optional(|near| near.amount("`near`"))?,
            goal: goal.optional(|goal| goal.place("`goal`"))?,
        })
    }
}

fn routes(fight: &mut Resolver, &RouteOptions { who, way, steps, near, goal }: &RouteOptions) -> Flow<Reply> {
    let unit = fight.unit(who)?;
    let steps = if steps > 0 { fight.modified(unit, Stat::MoveSteps, steps)? } else { 0 };
    let goal = goal.map(|goal| fight.cell(goal)).transpose()?;
    charge_for_search(fight)?;
    let mut routes = fight.routes(unit, way, None);
    fight.budget().tick(routes.len() as i64 * 10)?;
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
    charge_for_search(fight)?;
    let onward: rustc_hash::FxHashMap<Cell, Price> = fight.routes(unit, way, Some(goal)).into_iter().collect();
    let stage = |(cell, price): (Cell, Price)| {
        let rest = onward.get(&cell).filter(|_| price.cost <= steps)?;
        let mut fields = record(cell, price);
        fields.extend([("onward_hazards", rest.hazards.into()), ("onward_cost", rest.cost.into())]);
        Some(Reply::record(fields))
    };
    Ok(routes.into_iter().filter_map(stage).collect())
}
