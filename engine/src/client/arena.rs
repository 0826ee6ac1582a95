//! Where things stand in a fight: on a board, or on a bare stage in a game with no grid.

use super::anim::sparks::Anchor;
use super::layout::{self, BoardLayout};
use super::paint::{Rect, Vec2};
use crate::grid::{Body, Cell};
use crate::model::{Side, Target, UnitId};
use crate::play::view::{ChoiceView, FightView, OptionView};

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
        // The fallen keep their places, until summons need the room.
        let side = || self.view.units.iter().filter(|unit| unit.id.side == id.side);
        let crowded = self.reinforced || side().count() > 5;
        let standing = || side().filter(|unit| unit.alive || !crowded);
        let index = standing().position(|unit| unit.id == id)?;
        Some(layout::stage_square(self.area, id.side == Side::Heroes, index, standing().count()))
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
