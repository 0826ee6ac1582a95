//! The handles by which a battle names its sides, its units and its copies of cards.

use std::fmt;

super::worded! {
    pub enum Side { Heroes = "heroes", Monsters = "monsters" }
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
