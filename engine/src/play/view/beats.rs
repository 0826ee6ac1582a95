//! What happened in a move, in the order to animate it.

use super::{Badge, CardView, UnitView};
use crate::grid::Cell;
use crate::model::{Outcome, PileId, SoundId, UnitId, Visual};

/// One thing that happened, to animate.
#[derive(Clone, Debug)]
pub struct Beat {
    pub happening: Happening,
    /// Its line in the log, if it earns one.
    pub line: Option<String>,
    pub places: Places,
}

/// Where something happened: on which cells, or in a fight with no board, to whom.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    pub cells: Vec<Cell>,
    pub units: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub text: String,
    pub places: Places,
}

/// Applied in order to the view from before a move, these lead to the view after it.
#[derive(Clone, Debug)]
pub enum Happening {
    RoundBegan(u32),
    MonstersBegan,
    /// A unit that plays its own deck takes its turn.
    TurnBegan(UnitId),
    /// In a game that goes by initiative, a hero's turn begins.
    HeroBegan(UnitId),
    Reshuffled(UnitId),
    /// Such a unit turns a card over. `drawn` says that it left the draw pile.
    Revealed {
        unit: UnitId,
        card: CardView,
        drawn: bool,
    },
    /// That card has finished. `discarded` is false if it left the deck instead.
    Resolved {
        unit: UnitId,
        discarded: bool,
    },
    /// A hero's card leaves the hand (unless an effect plays it) and starts to resolve.
    Played {
        unit: UnitId,
        card: CardView,
    },
    PotionUsed {
        unit: UnitId,
        potion: Badge,
    },
    /// Who a card has picked, and the cells of its area.
    Aimed {
        unit: UnitId,
        targets: Vec<UnitId>,
        area: Vec<Cell>,
    },
    OutOfRange {
        unit: UnitId,
        target: UnitId,
    },
    Moved {
        unit: UnitId,
        from: Cell,
        to: Cell,
        teleported: bool,
    },
    Hit {
        source: Option<UnitId>,
        target: UnitId,
        attack: bool,
        blocked: i32,
        lost: i32,
    },
    Healed {
        unit: UnitId,
        amount: i32,
    },
    MaxHpChanged {
        unit: UnitId,
        amount: i32,
    },
    BlockChanged {
        unit: UnitId,
        amount: i32,
    },
    EnergyChanged {
        unit: UnitId,
        amount: i32,
    },
    /// The badge holds the new total, and `gone` says that none is left.
    StatusChanged {
        unit: UnitId,
        status: Badge,
        amount: i32,
        gone: bool,
    },
    /// `from` and `to` are absent for a card that is being played, or is outside the fight.
    CardMoved {
        unit: UnitId,
        card: CardView,
        from: Option<PileName>,
        to: Option<PileName>,
        created: bool,
    },
    TileChanged {
        cell: Cell,
        tile: Badge,
        gone: bool,
    },
    Spawned(Box<UnitView>),
    Died(UnitId),
    Left(UnitId),
    Said {
        unit: Option<UnitId>,
        cell: Option<Cell>,
        text: String,
        color: Option<[u8; 4]>,
    },
    Shown {
        visual: Visual,
        from: Option<UnitId>,
        unit: Option<UnitId>,
        cells: Vec<Cell>,
        color: Option<[u8; 4]>,
    },
    Sounded(SoundId),
    /// Nothing to animate, but there is a line for the log.
    Noted,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileName {
    Draw,
    Hand,
    Discard,
    Exhaust,
    Custom(PileId),
}
