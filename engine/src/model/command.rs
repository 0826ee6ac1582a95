//! What a player can order in a fight.

use super::{Battle, CopyId, UnitId};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    #[default]
    None,
    Unit(UnitId),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Play { card: CopyId, target: Target },
    Potion { hero: UnitId, slot: u8, target: Target },
    Walk { hero: UnitId, to: Cell },
    EndTurn,
}

impl Command {
    pub fn aimed_at(self, target: Target) -> Command {
        match (self, target) {
            (Command::Play { card, .. }, _) => Command::Play { card, target },
            (Command::Potion { hero, slot, .. }, _) => Command::Potion { hero, slot, target },
            (Command::Walk { hero, .. }, Target::Cell(to)) => Command::Walk { hero, to },
            _ => self,
        }
    }

    /// Who carries it out. Ending the turn is nobody's.
    pub fn actor(self, battle: &Battle) -> Option<UnitId> {
        match self {
            Command::Play { card, .. } => Some(battle[card].owner),
            Command::Potion { hero, .. } | Command::Walk { hero, .. } => Some(hero),
            Command::EndTurn => None,
        }
    }

    pub fn target(self) -> Target {
        match self {
            Command::Play { target, .. } | Command::Potion { target, .. } => target,
            Command::Walk { to, .. } => Target::Cell(to),
            Command::EndTurn => Target::None,
        }
    }
}
