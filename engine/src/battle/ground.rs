//! What the board allows: who can stand where, and what can be seen. Without a grid, everyone is in reach.

use super::*;

impl Resolver<'_> {
    fn has_tile(&self, cell: Cell, is_such: impl Fn(&TileDef) -> bool) -> bool {
        self.battle.tiles_at(cell).iter().any(|tile| is_such(&self.catalog.tiles[tile.id]))
    }

    fn is_solid(&self, cell: Cell) -> bool {
        self.battle.terrain.is_solid && self.has_tile(cell, |tile| tile.solid)
    }

    fn stops_walkers(&self, cell: Cell) -> bool {
        self.is_solid(cell) || (self.battle.terrain.has_obstacles && self.has_tile(cell, |tile| tile.obstacle))
    }

    /// The cells whose tiles stop a unit that travels so.
    pub fn barred_cells(&self, travel: Travel) -> impl Iterator<Item = Cell> + '_ {
        let Terrain { is_solid, has_obstacles, .. } = self.battle.terrain;
        let tiles = if is_solid || has_obstacles { &self.battle.tiles[..] } else { &[] };
        let bars = move |tile: &TileDef| tile.solid || (tile.obstacle && travel == Travel::Walk);
        tiles.iter().filter(move |tile| bars(&self.catalog.tiles[tile.id])).map(|tile| tile.cell)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let is_floor = self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell));
        is_floor && !self.stops_walkers(cell) && self.battle.unit_at(cell).is_none()
    }

    /// The first cell of a body that `mover` could not stop on.
    pub(super) fn obstruction(&self, body: Body, mover: Option<UnitId>, travel: Travel) -> Option<Cell> {
        let Some(grid) = &self.battle.grid else { return Some(body.at) };
        let is_taken = |&cell: &Cell| {
            let is_barred = if travel == Travel::Fly { self.is_solid(cell) } else { self.stops_walkers(cell) };
            is_barred || !grid.is_floor(cell) || self.battle.is_occupied(cell, mover)
        };
        if body.size == 1 {
            return Some(body.at).filter(is_taken);
        }
        grid.tiling().cells_of(body).find(is_taken).or_else(|| (!grid.fits(body)).then_some(body.at))
    }

    pub(super) fn can_stop(&self, unit: UnitId, at: Cell, travel: Travel) -> bool {
        self.obstruction(Body { at, size: self.battle[unit].size }, Some(unit), travel).is_none()
    }

    /// Whether any cell of one sees any cell of the other.
    pub fn in_sight(&self, from: impl Into<Body>, to: impl Into<Body>) -> bool {
        let Some(grid) = &self.battle.grid else { return true };
        let sees = |(from, to)| match self.battle.terrain.is_solid {
            true => grid.in_sight(from, to, |cell| self.is_solid(cell)),
            false => grid.in_plain_sight(from, to),
        };
        let (from, to) = (from.into(), to.into());
        if from.size == 1 && to.size == 1 { sees((from.at, to.at)) } else { grid.pairs(from, to).any(sees) }
    }

    /// Why one body cannot be aimed at from another.
    #[inline]
    pub fn out_of_reach(&self, from: Body, to: Body, range: i32) -> Option<Refusal> {
        let grid = self.battle.grid.as_ref()?;
        let distance = grid.range(from, to);
        if distance > range {
            return Some(Refusal::OutOfRange { range, distance });
        }
        // On squares, range takes no account of a thin wall.
        let is_beside = distance <= 1 && (!grid.has_edges() || grid.tiling() == crate::grid::Tiling::Hex);
        (!is_beside && !self.in_sight(from, to)).then_some(Refusal::NoSight)
    }

    /// The nearest cell with room for a body, by steps around walls and then in reading order. The cell of `mover`
    /// counts as free, and wins ties.
    pub fn nearest_room(&self, body: Body, mover: Option<UnitId>) -> Option<Cell> {
        // There is nearly always room close by, and that search is a short one.
        [2, i32::MAX].into_iter().find_map(|limit| self.room_within(body, mover, limit))
    }

    fn room_within(&self, Body { at: near, size }: Body, mover: Option<UnitId>, limit: i32) -> Option<Cell> {
        let grid = self.battle.grid.as_ref()?;
        let start = mover.map(|unit| self.battle[unit].body());
        let mut best: Option<(i32, bool, Cell)> = None;
        for (at, steps) in grid.distances(near, [], limit).reached() {
            if best.is_some_and(|(least, ..)| steps > least) {
                break;
            }
            let stays = start == Some(Body { at, size });
            let has_room = || stays || self.obstruction(Body { at, size }, mover, Travel::Walk).is_none();
            if best.is_none_or(|best| (steps, !stays, at) < best) && has_room() {
                best = Some((steps, !stays, at));
            }
        }
        best.map(|(.., cell)| cell)
    }

    pub fn nearest_free(&self, near: Cell, mover: Option<UnitId>) -> Option<Cell> {
        self.nearest_room(Body { at: near, size: mover.map_or(1, |unit| self.battle[unit].size) }, mover)
    }

    /// Gives a unit the size of its kind, on the nearest cell with room for that. With none, it stays small.
    pub fn grow(&mut self, unit: UnitId) {
        let Vitals { kind, at, alive, .. } = *self.battle[unit];
        let size = self.catalog.kinds[kind].size;
        if size <= 1 {
            return;
        }
        let is_on_board = alive && self.battle.grid.is_some();
        let stays = !is_on_board || self.obstruction(Body { at, size }, Some(unit), Travel::Fly).is_none();
        if let Some(room) = if stays { Some(at) } else { self.nearest_room(Body { at, size }, Some(unit)) } {
            (self.battle[unit].at, self.battle[unit].size) = (room, size);
        }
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
