//! The routes that a unit could take.

use super::*;
use crate::grid::{Distances, Grid, Ground, Heading, Price, Slope};

impl Resolver<'_> {
    /// Adds each cell at which a body of that size would cover `cell`.
    fn close_around(grid: &Grid, size: u8, cell: Cell, mut close: impl FnMut(Cell)) {
        let tiling = grid.tiling();
        for part in tiling.cells_of(Body { at: cell, size }) {
            let (dx, dy) = tiling.between(part, cell);
            close(tiling.offset(cell, (dx as i16, dy as i16)));
        }
    }

    /// The cells that a unit cannot pass, because of tiles, its own size, and the units that are `in_the_way`.
    fn closed_to(&self, grid: &Grid, mover: UnitId, travel: Travel, in_the_way: impl Fn(UnitId) -> bool) -> Cells {
        let mut taken: Cells = self.barred_cells(travel).collect();
        self.battle.all_living().filter(|&unit| unit != mover && in_the_way(unit)).for_each(|unit| {
            match self.battle[unit].body() {
                Body { at, size: 1 } => taken.push(at),
                body => taken.extend(grid.tiling().cells_of(body)),
            }
        });
        let size = self.battle[mover].size;
        if size == 1 {
            return taken;
        }
        let mut closed: Cells = grid.cells().filter(|&at| !grid.fits(Body { at, size })).collect();
        for cell in taken {
            Self::close_around(grid, size, cell, |at| closed.push(at));
        }
        closed
    }

    /// What entering each cell costs a walker, with its hazards if they are to be shunned.
    fn ground<'g>(&self, grid: &'g Grid, size: u8, closed: Cells, shuns_hazards: bool) -> Ground<'g> {
        let mut ground = Ground::new(grid);
        for tile in &self.battle.tiles {
            let TileDef { hazard, step_cost, .. } = self.catalog.tiles[tile.id];
            let price = Price { hazards: (hazard && shuns_hazards).into(), cost: step_cost };
            Self::close_around(grid, size, tile.cell, |at| ground.raise(at, price));
        }
        closed.into_iter().for_each(|cell| ground.close(cell));
        ground
    }

    /// The cost of walking to each cell, around walls and every other unit.
    pub(super) fn around_units<'g>(&self, grid: &'g Grid, mover: UnitId, limit: i32) -> Distances<'g> {
        let Body { at, size } = self.battle[mover].body();
        let closed = self.closed_to(grid, mover, Travel::Walk, |_| true);
        match self.battle.terrain.is_slow {
            true => self.ground(grid, size, closed, false).distances([at], Heading::Out, limit),
            false => grid.distances(at, closed, limit),
        }
    }

    /// The cost of walking into a goal, from as far out as the mover: around units, or around walls alone if units
    /// close every route.
    pub(super) fn approaches<'g>(&self, grid: &'g Grid, mover: UnitId, goal: Body) -> Option<Distances<'g>> {
        let Body { at, size } = self.battle[mover].body();
        let search = |heeds_units: bool| {
            let mut closed = self.closed_to(grid, mover, Travel::Walk, |_| heeds_units);
            if !self.battle.terrain.is_slow && size == 1 && goal.size == 1 && !self.battle.terrain.has_obstacles {
                return grid.distances_until(goal.at, closed, at);
            }
            closed.retain(|cell| *cell != at);
            let mut ends = Cells::new();
            for cell in grid.tiling().cells_of(goal) {
                Self::close_around(grid, size, cell, |at| ends.push(at));
            }
            self.ground(grid, size, closed, false).distances(ends, Heading::In, i32::MAX)
        };
        [true, false].into_iter().map(search).find(|distances| distances.to(at).is_some())
    }

    /// The distances to a goal around walls alone, where they can stand in for `approaches`.
    #[inline]
    pub(super) fn slope<'g>(&self, grid: &'g Grid, mover: UnitId, goal: Body) -> Option<Slope<'g>> {
        let Terrain { is_slow, has_obstacles, .. } = self.battle.terrain;
        let is_plain = self.fast && !is_slow && !has_obstacles && self.battle[mover].size == 1 && goal.size == 1;
        is_plain.then(|| grid.slope_to(goal.at))?
    }

    pub(super) fn has_clear_way(&self, grid: &Grid, slope: Slope, mover: UnitId, from: Cell) -> bool {
        slope.is_clear_from(from, &self.closed_to(grid, mover, Travel::Walk, |_| true))
    }

    /// The fewest steps to a cell beside the goal.
    pub fn walking_distance(&self, mover: UnitId, goal: Body) -> Option<i32> {
        if self.out_of_reach(self.battle[mover].body(), goal, 1).is_none() {
            return Some(0);
        }
        let grid = self.battle.grid.as_ref()?;
        let at = self.battle[mover].at;
        let steps = match self.slope(grid, mover, goal).filter(|&slope| self.has_clear_way(grid, slope, mover, at)) {
            Some(slope) => slope.at(at),
            None => self.approaches(grid, mover, goal)?.to(at),
        };
        steps.map(|steps| steps - 1)
    }

    /// The route of a walk around every other unit, if one leads there within `most`. It shuns hazards if it can afford to.
    pub(super) fn walking_route(&self, grid: &Grid, unit: UnitId, to: Cell, most: i32) -> Option<Vec<Cell>> {
        let Body { at, size } = self.battle[unit].body();
        let Terrain { has_hazards, is_slow, .. } = self.battle.terrain;
        if !has_hazards && !is_slow {
            let near = self.around_units(grid, unit, grid.range(at, to) + 2).route(to);
            return near
                .or_else(|| self.around_units(grid, unit, most).route(to))
                .filter(|route| route.len() as i32 <= most);
        }
        [true, false].into_iter().find_map(|shuns_hazards| {
            let closed = self.closed_to(grid, unit, Travel::Walk, |_| true);
            self.ground(grid, size, closed, shuns_hazards).routes([at], Heading::Out, most).route(to)
        })
    }

    /// The ground of `ctx:routes`: a walker passes its allies, and any other traveller all but walls.
    pub(super) fn travelling_ground<'g>(&self, grid: &'g Grid, unit: UnitId, travel: Travel) -> Ground<'g> {
        let closed = self.closed_to(grid, unit, travel, |other| travel == Travel::Walk && other.side != unit.side);
        if travel == Travel::Walk {
            return self.ground(grid, self.battle[unit].size, closed, true);
        }
        let mut ground = Ground::new(grid);
        closed.into_iter().for_each(|cell| ground.close(cell));
        ground
    }

    /// Each cell that a unit could stop on, the best first, with the price of getting there, or on from there to `goal`.
    pub fn routes(&self, unit: UnitId, travel: Travel, goal: Option<Cell>) -> Vec<(Cell, Price)> {
        let Some(grid) = &self.battle.grid else { return Vec::new() };
        let Body { at, size } = self.battle[unit].body();
        let heading = if goal.is_some() { Heading::In } else { Heading::Out };
        let routes = self.travelling_ground(grid, unit, travel).routes([goal.unwrap_or(at)], heading, i32::MAX);
        let landings = (travel == Travel::Jump).then(|| self.ground(grid, size, Cells::new(), true));
        let priced = |(cell, price): (Cell, Price)| {
            let landing = landings.as_ref().filter(|_| price.cost > 0).and_then(|all| all.price(goal.unwrap_or(cell)));
            (cell, landing.map_or(price, |landing| Price { cost: price.cost - 1, ..price } + landing))
        };
        let stops = routes.reached().filter(|&(cell, _)| cell == at || self.can_stop(unit, cell, travel));
        let mut stops: Vec<_> = stops.map(priced).collect();
        stops.sort_by_key(|&(_, price)| price);
        stops
    }
}

type Cells = SmallVec<[Cell; 16]>;
