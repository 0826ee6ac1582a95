//! What happened, in order, for the client and the log. A search keeps none.

use super::{Cause, Rule};
use crate::grid::Cell;
use crate::model::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    RoundBegan(u32),
    MonstersBegan,
    TurnBegan(UnitId),
    Reshuffled(UnitId),
    Revealed {
        unit: UnitId,
        card: CardRef,
    },
    Resolved {
        unit: UnitId,
        discarded: bool,
    },
    Played {
        unit: UnitId,
        card: CopyId,
    },
    PotionUsed {
        unit: UnitId,
        potion: PotionId,
    },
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
        cause: Cause,
    },
    Hit {
        source: Option<UnitId>,
        target: UnitId,
        cause: Cause,
        amount: i32,
        blocked: i32,
        lost: i32,
        /// The rule that brought it about.
        by: Rule,
    },
    Healed {
        unit: UnitId,
        amount: i32,
        by: Rule,
    },
    MaxHpChanged {
        unit: UnitId,
        amount: i32,
    },
    /// `routine` marks what every turn does, which the log leaves out.
    BlockChanged {
        by: Rule,
        unit: UnitId,
        amount: i32,
        routine: bool,
    },
    EnergyChanged {
        unit: UnitId,
        amount: i32,
        routine: bool,
    },
    StatusChanged {
        by: Rule,
        unit: UnitId,
        status: StatusId,
        amount: i32,
        total: i32,
        routine: bool,
    },
    CounterChanged {
        holder: Holder,
        counter: CounterId,
        amount: i32,
        total: i32,
    },
    CardMoved {
        card: CopyId,
        from: Pile,
        to: Pile,
        routine: bool,
    },
    Upgraded(CopyId),
    TileChanged {
        cell: Cell,
        tile: TileId,
        stacks: i32,
    },
    Scheduled {
        unit: UnitId,
        effect: DelayedId,
    },
    Landed {
        unit: UnitId,
        effect: DelayedId,
        cells: Vec<Cell>,
    },
    Spawned {
        unit: UnitId,
        at: Cell,
        hp: i32,
    },
    Revived {
        unit: UnitId,
        at: Cell,
        hp: i32,
    },
    /// In a game that goes by initiative, a hero's turn begins.
    HeroBegan(UnitId),
    KeywordAdded(CopyId, KeywordId),
    Shuffled(UnitId, Pile),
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
        from: UnitId,
        unit: Option<UnitId>,
        cells: Vec<Cell>,
        color: Option<[u8; 4]>,
    },
    Sounded(SoundId),
    /// The player has been shown these cards on top of a monster's deck, top first.
    Peeked(UnitId, Vec<CopyId>),
    Printed(String),
    Ended(Outcome),
}
