//! What a player can order in a fight, and the handles that orders use.

use crate::grid::Cell;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Heroes,
    Monsters,
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::Heroes => Side::Monsters,
            Side::Monsters => Side::Heroes,
        }
    }
}

/// A unit of one battle. It prints as its label: `H1`, `M2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId {
    pub side: Side,
    pub index: u8,
}

impl UnitId {
    pub const fn hero(index: u8) -> UnitId {
        UnitId { side: Side::Heroes, index }
    }

    pub const fn monster(index: u8) -> UnitId {
        UnitId { side: Side::Monsters, index }
    }

    pub fn parse(label: &str) -> Option<UnitId> {
        let (letter, number) = label.split_at_checked(1)?;
        let index = number.parse::<u8>().ok()?.checked_sub(1)?;
        match letter {
            "H" | "h" => Some(UnitId::hero(index)),
            "M" | "m" => Some(UnitId::monster(index)),
            _ => None,
        }
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = if self.side == Side::Heroes { 'H' } else { 'M' };
        write!(f, "{letter}{}", u16::from(self.index) + 1)
    }
}

/// One copy of a card in one battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CopyId(pub u16);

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Ongoing,
    Victory,
    Defeat,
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
    pub fn actor(self, battle: &super::Battle) -> Option<UnitId> {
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
