//! Units on the grid. Without a grid, everyone is in reach and nothing moves.

use super::*;
use crate::grid::{Distances, Grid};

impl Resolver<'_> {
    fn is_solid(&self, cell: Cell) -> bool {
        self.battle.has_solid_tiles && self.battle.tiles_at(cell).iter().any(|tile| self.catalog.tiles[tile.id].solid)
    }

    pub fn solid_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let tiles = if self.battle.has_solid_tiles { &self.battle.tiles[..] } else { &[] };
        tiles.iter().filter(|tile| self.catalog.tiles[tile.id].solid).map(|tile| tile.cell)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let is_floor = self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell));
        is_floor && !self.is_solid(cell) && self.battle.unit_at(cell).is_none()
    }

    pub fn in_sight(&self, from: Cell, to: Cell) -> bool {
        self.battle.grid.as_ref().is_none_or(|grid| grid.in_sight(from, to, |cell| self.is_solid(cell)))
    }

    #[inline]
    pub(super) fn out_of_reach(&self, unit: UnitId, cell: Cell, range: i32) -> Option<Refusal> {
        self.battle.grid.as_ref()?;
        let at = self.battle[unit].at;
        let distance = at.range(cell);
        if distance > range {
            return Some(Refusal::OutOfRange { range, distance });
        }
        (distance > 1 && !self.in_sight(at, cell)).then_some(Refusal::NoSight)
    }

    /// Steps from a cell, around walls and every unit but `mover`.
    pub fn around_units<'g>(&self, grid: &'g Grid, mover: UnitId, start: Cell, limit: i32) -> Distances<'g> {
        grid.distances(start, self.closed_to(mover), limit)
    }

    fn closed_to(&self, mover: UnitId) -> impl Iterator<Item = Cell> + '_ {
        let others = self.battle.all_living().filter(move |&unit| unit != mover).map(|unit| self.battle[unit].at);
        others.chain(self.solid_cells())
    }

    /// Steps from a goal, as far out as the mover: around units, or around walls alone if units close every route.
    fn approaches<'g>(&self, grid: &'g Grid, mover: UnitId, goal: Cell) -> Option<Distances<'g>> {
        let at = self.battle[mover].at;
        let reaches = |distances: &Distances| distances.to(at).is_some();
        let around_units = Some(grid.distances_until(goal, self.closed_to(mover), at)).filter(reaches);
        around_units.or_else(|| Some(grid.distances_until(goal, self.solid_cells(), at)).filter(reaches))
    }

    /// The fewest steps to a cell beside the goal.
    pub fn walking_distance(&self, mover: UnitId, goal: Cell) -> Option<i32> {
        let at = self.battle[mover].at;
        let Some(grid) = self.battle.grid.as_ref().filter(|_| at.range(goal) > 1) else { return Some(0) };
        self.approaches(grid, mover, goal)?.to(at).map(|steps| steps - 1)
    }

    pub(super) fn move_towards(&mut self, unit: UnitId, goal: Cell, steps: i32) -> Flow {
        let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
        // A free cell is walked onto, and anything else is walked up to.
        let nearest = i32::from(!self.is_free(goal));
        if self.battle[unit].at.range(goal) <= nearest {
            return Ok(());
        }
        let Some(to_goal) = self.approaches(&grid, unit, goal) else { return Ok(()) };
        self.move_to_best(&grid, unit, steps, |cell| to_goal.to(cell).map(|steps| steps.max(nearest)))
    }

    pub(super) fn move_away(&mut self, unit: UnitId, from: Cell, steps: i32) -> Flow {
        let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
        self.move_to_best(&grid, unit, steps, |cell| Some(-cell.range(from)))
    }

    /// Walks to the cell with the least `badness`. Ties go to the fewest steps, then reading order.
    fn move_to_best(&mut self, grid: &Grid, unit: UnitId, steps: i32, badness: impl Fn(Cell) -> Option<i32>) -> Flow {
        let steps = self.modified(unit, Stat::MoveSteps, steps)?;
        let within = self.around_units(grid, unit, self.battle[unit].at, steps);
        let best = within.reached().filter_map(|(cell, taken)| Some((badness(cell)?, taken, cell))).min();
        let route = best.and_then(|(_, _, cell)| within.route(cell));
        self.follow_route(unit, route.unwrap_or_default())
    }

    pub(super) fn walk(&mut self, unit: UnitId, to: Cell) -> Flow {
        let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
        let at = self.battle[unit].at;
        let near = self.around_units(&grid, unit, at, at.range(to) + 2).route(to);
        let route = near.or_else(|| self.around_units(&grid, unit, at, i32::MAX).route(to));
        self.follow_route(unit, route.unwrap_or_default())
    }

    fn walk_steps(&mut self, hero: UnitId) -> Flow<i32> {
        self.modified(hero, Stat::MoveSteps, self.catalog.game.walk.map_or(0, |(_, steps)| steps))
    }

    /// The cells that a hero's walk can end on, nearest first.
    pub fn walkable(&mut self, hero: UnitId) -> Flow<Vec<Cell>> {
        let steps = self.walk_steps(hero)?;
        let Some(grid) = &self.battle.grid else { return Ok(Vec::new()) };
        Ok(self.around_units(grid, hero, self.battle[hero].at, steps).reached().skip(1).map(|(cell, _)| cell).collect())
    }

    pub(super) fn check_route(&mut self, hero: UnitId, to: Cell) -> Flow<Result<(), Refusal>> {
        Ok(if !self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(to)) {
            Err(Refusal::NotFloor)
        } else if !self.is_free(to) {
            Err(Refusal::Occupied)
        } else if !self.walkable(hero)?.contains(&to) {
            Err(Refusal::TooFar(self.walk_steps(hero)?))
        } else {
            Ok(())
        })
    }

    pub(super) fn hero_walk(&mut self, hero: UnitId, to: Cell) -> Flow {
        self.change_energy(hero, -self.catalog.game.walk.map_or(0, |(cost, _)| cost), true);
        self.within(Frame::of(hero), |resolver| resolver.walk(hero, to))
    }

    fn follow_route(&mut self, unit: UnitId, route: Vec<Cell>) -> Flow {
        for cell in route {
            if !self.step(unit, cell, Cause::Walk)? {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the move may go on.
    fn step(&mut self, unit: UnitId, to: Cell, cause: Cause) -> Flow<bool> {
        let from = self.battle[unit].at;
        let mut trigger =
            Trigger { detail: Detail::Step { from, to, cause }, ..self.caused(TriggerKind::Step, unit, 1) };
        let can_move = |resolver: &Self, at| {
            resolver.battle[unit].alive && resolver.battle[unit].at == at && !resolver.battle.is_over()
        };
        self.spend()?;
        self.stopped.retain(|stopped| *stopped != unit);
        if !can_move(self, from) || !self.propose(&mut trigger)? || !can_move(self, from) {
            return Ok(false);
        }
        let meant = to;
        let Detail::Step { to, .. } = trigger.detail else { unreachable!("a step stays a step") };
        if !self.is_free(to) {
            return Ok(false);
        }
        self.battle[unit].at = to;
        self.battle[unit].tally(Tally::Steps, (cause == Cause::Walk).into());
        self.emit(|| Event::Moved { unit, from, to, cause });
        self.announce(Trigger { unit, ..trigger })?;
        Ok(can_move(self, meant) && !self.stopped.contains(&unit))
    }

    pub(super) fn push(&mut self, unit: UnitId, from: Cell, cells: i32) -> Flow<Yield> {
        let at = self.battle[unit].at;
        let direction = if cells < 0 { at.direction(from) } else { from.direction(at) };
        if self.battle.grid.is_none() || direction == (0, 0) || !self.battle[unit].alive {
            return Ok(Yield::Nothing);
        }
        for _ in 0..cells.abs() {
            let next = self.battle[unit].at.offset(direction);
            if !self.is_free(next) {
                return Ok(Yield::Cell(next));
            }
            if !self.step(unit, next, Cause::Push)? {
                break;
            }
        }
        Ok(Yield::Nothing)
    }

    pub(super) fn teleport(&mut self, unit: UnitId, near: Cell) -> Flow {
        match self.nearest_free(near, Some(unit)) {
            Some(to) if to != self.battle[unit].at => self.step(unit, to, Cause::Teleport).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn swap(&mut self, one: UnitId, other: UnitId) -> Flow {
        if self.battle.grid.is_none() || one == other || !self.battle[one].alive || !self.battle[other].alive {
            return Ok(());
        }
        let here = self.battle[one].at;
        let there = self.battle[other].at;
        let cause = Cause::Teleport;
        let moves = [(one, here, there), (other, there, here)];
        for (unit, from, to) in moves {
            let mut trigger =
                Trigger { detail: Detail::Step { from, to, cause }, ..self.caused(TriggerKind::Step, unit, 1) };
            if !self.propose(&mut trigger)? {
                return Ok(());
            }
        }
        if moves.iter().any(|&(unit, from, _)| !self.battle[unit].alive || self.battle[unit].at != from) {
            return Ok(());
        }
        for (unit, from, to) in moves {
            self.battle[unit].at = to;
            self.emit(|| Event::Moved { unit, from, to, cause });
        }
        for (unit, from, to) in moves {
            self.announce(Trigger {
                detail: Detail::Step { from, to, cause },
                ..self.caused(TriggerKind::Step, unit, 1)
            })?;
        }
        Ok(())
    }

    /// The nearest free cell, by steps around walls and then in reading order. The cell of `mover` counts as free, and wins ties.
    pub fn nearest_free(&self, near: Cell, mover: Option<UnitId>) -> Option<Cell> {
        let grid = self.battle.grid.as_ref()?;
        let start = mover.map(|unit| self.battle[unit].at);
        let mut best: Option<(i32, bool, Cell)> = None;
        for (cell, steps) in grid.distances(near, [], i32::MAX).reached() {
            if best.is_some_and(|(least, ..)| steps > least) {
                break;
            }
            let candidate = (steps, Some(cell) != start, cell);
            if (Some(cell) == start || self.is_free(cell)) && best.is_none_or(|best| candidate < best) {
                best = Some(candidate);
            }
        }
        best.map(|(.., cell)| cell)
    }

    /// Places a tile as an event.
    pub(super) fn lay_tile(&mut self, cell: Cell, id: TileId, stacks: i32) -> Flow {
        let caused = self.caused(TriggerKind::Tile, self.frame.actor, stacks.max(0));
        let mut trigger = Trigger { detail: Detail::Tile { id, cell }, ..caused };
        if !self.would_change(cell, id, stacks) || !self.propose(&mut trigger)? {
            return Ok(());
        }
        let Detail::Tile { cell, .. } = trigger.detail else { unreachable!("a tile stays a tile") };
        if self.place_tile(cell, id, trigger.amount) { self.announce(trigger) } else { Ok(()) }
    }

    fn would_change(&self, cell: Cell, tile: TileId, stacks: i32) -> bool {
        let is_floor = self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell));
        let buries = stacks > 0 && self.catalog.tiles[tile].solid && self.battle.unit_at(cell).is_some();
        is_floor && !buries && self.battle.tile(cell, tile) != stacks.max(0)
    }

    /// Returns whether the board changed.
    pub(super) fn place_tile(&mut self, cell: Cell, tile: TileId, stacks: i32) -> bool {
        let changes = self.would_change(cell, tile, stacks);
        if changes {
            self.battle.set_tile(self.catalog, cell, tile, stacks);
            self.emit(|| Event::TileChanged { cell, tile, stacks: stacks.max(0) });
        }
        changes
    }
}
