//! Where things stand in a fight: on a board, or on a bare stage in a game with no grid.

use super::anim::sparks::Anchor;
use super::layout::{self, BoardLayout};
use crate::draw::art::figure;
use crate::draw::paint::{Rect, Vec2};
use crate::grid::{Body, Cell};
use crate::model::{Side, Target, UnitId};
use crate::play::view::{ChoiceView, FightView, OptionView, UnitView};

pub struct Arena<'a> {
    pub area: Rect,
    pub board: Option<BoardLayout>,
    pub view: &'a FightView,
    /// Whether units have joined since the fight began.
    reinforced: bool,
}

impl<'a> Arena<'a> {
    pub fn new(area: Rect, view: &'a FightView, first_units: usize) -> Arena<'a> {
        let board = view.grid.as_ref().map(|grid| BoardLayout::new(area, grid.tiling(), grid.width(), grid.height()));
        Arena { area, board, view, reinforced: view.units.len() > first_units }
    }

    pub fn cell(&self, cell: Cell) -> Option<Rect> {
        self.board.map(|board| board.square(cell))
    }

    /// Where a unit would be if it stood on a cell.
    pub fn unit_on(&self, id: UnitId, at: Cell) -> Option<Rect> {
        Some(self.board?.body(Body { at, size: self.view.unit(id)?.size }))
    }

    pub fn unit(&self, id: UnitId) -> Option<Rect> {
        if self.board.is_some() {
            return self.unit_on(id, self.view.unit(id)?.at?);
        }
        let index = self.staged(id.side).position(|unit| unit.id == id)?;
        Some(layout::stage_square(self.area, id.side == Side::Heroes, index, self.staged(id.side).count()))
    }

    /// The fallen keep their places, until summons need the room.
    fn staged(&self, side: Side) -> impl Iterator<Item = &UnitView> {
        let all = move || self.view.units.iter().filter(move |unit| unit.id.side == side);
        let crowded = self.reinforced || all().count() > 5;
        all().filter(move |unit| unit.alive || !crowded)
    }

    /// Whether that side of a stage stands in several rows.
    pub fn is_crowded(&self, side: Side) -> bool {
        self.board.is_none() && layout::stage_rows(side == Side::Heroes, self.staged(side).count()) > 1
    }

    /// How far down a stage its ground begins. A crowd needs more of it.
    pub fn horizon(&self) -> f32 {
        if self.is_crowded(Side::Heroes) || self.is_crowded(Side::Monsters) { 0.22 } else { 0.58 }
    }

    /// How large a unit is drawn for its square. On a stage it keeps inside the arena, and in a crowd inside its row.
    pub fn stature(&self, unit: &UnitView) -> f32 {
        let largest = match self.unit(unit.id).filter(|_| self.board.is_none()) {
            _ if self.is_crowded(unit.id.side) => 1.0,
            Some(square) => (2.0 * (self.area.right() + 10.0 - square.centre().x) / square.w).max(1.0),
            None => f32::MAX,
        };
        figure::stature(unit).min(largest)
    }

    pub fn anchor(&self, anchor: Anchor) -> Option<Rect> {
        match anchor {
            Anchor::Unit(unit) => self.unit(unit),
            Anchor::Cell(cell) => self.cell(cell),
            Anchor::Arena => Some(Rect::around(self.area.centre(), Vec2::splat(60.0))),
        }
    }

    pub fn target(&self, target: Target) -> Option<Rect> {
        match target {
            Target::Unit(unit) => self.unit(unit),
            Target::Cell(cell) => self.cell(cell),
            Target::None => None,
        }
    }
}

/// The options of a choice as places in the arena, if all of them are there.
pub fn choice_targets(view: &FightView, choice: &ChoiceView) -> Option<Vec<Target>> {
    let place = |option: &OptionView| match *option {
        OptionView::Unit(id) => view.unit(id).filter(|unit| unit.alive).map(|_| Target::Unit(id)),
        OptionView::Cell(cell) => view.grid.as_ref().map(|_| Target::Cell(cell)),
        _ => None,
    };
    choice.options.iter().map(place).collect()
}
