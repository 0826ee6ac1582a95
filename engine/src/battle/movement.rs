//! Units moving over the grid. Without a grid, nothing moves.

use super::*;
use crate::grid::{Distances, Grid, Heading};

/// The cell with the least `badness`. Ties go to the fewest steps, then reading order.
fn best_cell(within: &Distances, badness: impl Fn(Cell) -> Option<i32>) -> Option<Cell> {
    within.reached().filter_map(|(cell, taken)| Some((badness(cell)?, taken, cell))).min().map(|(.., cell)| cell)
}

impl Resolver<'_> {
    pub(super) fn move_towards(&mut self, unit: UnitId, goal: Body, steps: i32) -> Flow {
        let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
        // A free cell is walked onto, and anything else is walked up to.
        let nearest = i32::from(!self.is_free(goal.at));
        if self.out_of_reach(self.battle[unit].body(), goal, nearest).is_none() {
            return Ok(());
        }
        if let Some(slope) = self.slope(&grid, unit, goal).filter(|_| !self.is_modified(unit, Stat::MoveSteps)) {
            // Units can only make a way longer, so the best cell stays the best if none is in the way from there.
            let within = self.around_units(&grid, unit, steps.max(0));
            let best = best_cell(&within, |cell| slope.at(cell).map(|steps| steps.max(nearest)));
            if best.is_some_and(|cell| self.has_clear_way(&grid, slope, unit, cell)) {
                return self.walk_within(&grid, (unit, steps.max(0)), &within, best);
            }
        }
        let Some(to_goal) = self.approaches(&grid, unit, goal) else { return Ok(()) };
        self.move_to_best(&grid, unit, steps, |cell| to_goal.to(cell).map(|steps| steps.max(nearest)))
    }

    pub(super) fn move_away(&mut self, unit: UnitId, from: Body, steps: i32) -> Flow {
        let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
        let size = self.battle[unit].size;
        self.move_to_best(&grid, unit, steps, |at| Some(-grid.range(Body { at, size }, from)))
    }

    fn move_to_best(&mut self, grid: &Grid, unit: UnitId, steps: i32, badness: impl Fn(Cell) -> Option<i32>) -> Flow {
        let steps = self.modified(unit, Stat::MoveSteps, steps)?;
        let within = self.around_units(grid, unit, steps);
        self.walk_within(grid, (unit, steps), &within, best_cell(&within, badness))
    }

    fn walk_within(&mut self, grid: &Grid, (unit, steps): (UnitId, i32), within: &Distances, to: Option<Cell>) -> Flow {
        let Terrain { has_hazards, is_slow, .. } = self.battle.terrain;
        let route = to.and_then(|cell| match has_hazards || is_slow {
            true => self.walking_route(grid, unit, cell, steps),
            false => within.route(cell),
        });
        self.follow_route(unit, route.unwrap_or_default())
    }

    pub(super) fn walk(&mut self, unit: UnitId, to: Cell, most: i32) -> Flow {
        let route = self.battle.grid.as_ref().and_then(|grid| self.walking_route(grid, unit, to, most));
        self.follow_route(unit, route.unwrap_or_default())
    }

    /// Goes by the route that `routes` prices. A jump or a flight is one step.
    pub(super) fn travel(&mut self, unit: UnitId, to: Cell, travel: Travel) -> Flow {
        let Some(grid) = self.battle.grid.clone().filter(|_| self.can_stop(unit, to, travel)) else { return Ok(()) };
        let routes = self.travelling_ground(&grid, unit, travel).routes([self.battle[unit].at], Heading::Out, i32::MAX);
        let Some(mut route) = routes.route(to).filter(|route| !route.is_empty()) else { return Ok(()) };
        match travel {
            Travel::Jump => self.step(unit, to, Cause::Jump).map(drop),
            Travel::Fly => self.step(unit, to, Cause::Fly).map(drop),
            // It slips past an ally in one step, so that no hook finds two units on a cell.
            Travel::Walk => {
                route.retain(|&cell| self.can_stop(unit, cell, travel));
                self.follow_route(unit, route)
            }
        }
    }

    fn walk_steps(&mut self, hero: UnitId) -> Flow<i32> {
        self.modified(hero, Stat::MoveSteps, self.catalog.game.walk.map_or(0, |(_, steps)| steps))
    }

    /// The cells that a hero's walk can end on, nearest first.
    pub fn walkable(&mut self, hero: UnitId) -> Flow<Vec<Cell>> {
        let steps = self.walk_steps(hero)?;
        let Some(grid) = &self.battle.grid else { return Ok(Vec::new()) };
        Ok(self.around_units(grid, hero, steps).reached().skip(1).map(|(cell, _)| cell).collect())
    }

    pub(super) fn check_route(&mut self, hero: UnitId, to: Cell) -> Flow<Result<(), Refusal>> {
        Ok(if !self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(to)) {
            Err(Refusal::NotFloor)
        } else if to == self.battle[hero].at || !self.can_stop(hero, to, Travel::Walk) {
            Err(Refusal::Occupied)
        } else if !self.walkable(hero)?.contains(&to) {
            Err(Refusal::TooFar(self.walk_steps(hero)?))
        } else {
            Ok(())
        })
    }

    pub(super) fn hero_walk(&mut self, hero: UnitId, to: Cell) -> Flow {
        // Only the choice of a route over such ground depends on it.
        let steps = if self.battle.terrain.has_hazards { self.walk_steps(hero)? } else { i32::MAX };
        self.change_energy(hero, -self.catalog.game.walk.map_or(0, |(cost, _)| cost), true);
        self.within(Frame::of(hero), |resolver| resolver.walk(hero, to, steps))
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
        if to == from || !self.can_stop(unit, to, if cause == Cause::Fly { Travel::Fly } else { Travel::Walk }) {
            return Ok(false);
        }
        let steps = match cause {
            Cause::Walk | Cause::Jump | Cause::Fly if to == meant => self.battle.range(from, to),
            _ => (cause == Cause::Walk).into(),
        };
        self.battle[unit].at = to;
        self.battle[unit].tally(Tally::Steps, steps);
        self.emit(|| Event::Moved { unit, from, to, cause });
        self.announce(Trigger { unit, ..trigger })?;
        Ok(can_move(self, meant) && !self.stopped.contains(&unit))
    }

    pub(super) fn push(&mut self, unit: UnitId, from: Body, cells: i32) -> Flow<Yield> {
        let body = self.battle[unit].body();
        let direction = if cells < 0 { self.battle.direction(body, from) } else { self.battle.direction(from, body) };
        let Some(grid) = self.battle.grid.clone().filter(|_| direction != (0, 0) && self.battle[unit].alive) else {
            return Ok(Yield::Nothing);
        };
        for _ in 0..cells.abs() {
            let at = self.battle[unit].at;
            let next = grid.tiling().offset(at, direction);
            let thin_wall = grid.has_edge(at, next).then_some(next);
            if let Some(cell) = thin_wall.or(self.obstruction(Body { at: next, ..body }, Some(unit), Travel::Walk)) {
                return Ok(Yield::Cell(cell));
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
        (self.battle[one].at, self.battle[other].at) = (there, here);
        let are_alike = self.battle[one].size == self.battle[other].size;
        let are_apart = self.battle.range(self.battle[one].body(), self.battle[other].body()) > 0;
        if !(are_alike || (are_apart && moves.iter().all(|&(unit, _, to)| self.can_stop(unit, to, Travel::Fly)))) {
            (self.battle[one].at, self.battle[other].at) = (here, there);
            return Ok(());
        }
        for (unit, from, to) in moves {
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
}
