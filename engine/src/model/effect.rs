//! The host's primitives: every change that a script can ask for and that can be recorded.

use super::{CardId, CopyId, CounterId, KeywordId, KindId, Pile, PotionId, Side, StatusId, TileId, UnitId, worded};
use crate::grid::Cell;

/// A unit, named outright or by its part in the running action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Unit(UnitId),
    Actor,
    Target,
    Recipient,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Of(Who),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRef {
    Copy(CopyId),
    /// A card of the game, with its upgrades, that has no copy.
    Printed(CardId, u16),
    /// The card that is resolving.
    This,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HolderRef {
    Unit(Who),
    Card(CardRef),
    Cell(Cell),
    Battle,
    Run,
}

worded! {
    /// Where in a pile a card goes. The usual place is a random one in a hidden pile, and else the top.
    pub enum PilePlace { Top = "top", Bottom = "bottom", Random = "random", Usual = "usual" }
}

worded! {
    /// How a unit gets about.
    #[derive(Default)]
    pub enum Travel { #[default] Walk = "walk", Jump = "jump", Fly = "fly" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Attack(Who, i32),
    Damage(Who, i32),
    LoseHp(Who, i32),
    Block(Who, i32),
    FlatBlock(Who, i32),
    Heal(Who, i32),
    GainMaxHp(Who, i32),
    GainEnergy(Who, i32),
    Apply(Who, StatusId, i32),
    Remove(Who, StatusId, Option<i32>),
    AddCounter(HolderRef, CounterId, i32),
    SetCounter(HolderRef, CounterId, i32),
    Draw(Who, i32),
    Reshuffle(Who),
    Create(Who, CardRef, Pile, PilePlace),
    DrawFrom(Who, i32, Pile),
    Shuffle(Who, Pile),
    /// The last is its new owner.
    MoveCard(CardRef, Pile, PilePlace, Option<Who>),
    AddKeyword(CardRef, KeywordId),
    Upgrade(CardRef),
    SetCost(CardRef, i32),
    ChangeCost(CardRef, i32),
    MakeFree(CardRef),
    Play {
        card: CardRef,
        target: Option<Who>,
        pile: Option<Pile>,
    },
    Spawn {
        kind: KindId,
        at: Option<Place>,
        hp: Option<i32>,
        side: Option<Side>,
        at_once: bool,
    },
    Revive {
        who: Who,
        at: Option<Place>,
        hp: Option<i32>,
    },
    Dismiss(Who),
    Flee,
    Win,
    Lose,
    EndTurn,
    SetInitiative(Who, i32),
    SetHp(Who, i32),
    Refresh(Who, StatusId),
    SetIntent(Who, CardId),
    GainPotion(Who, PotionId),
    LosePotion(Who, PotionId),
    PlaceTile(Place, TileId, Option<i32>),
    MoveTowards(Who, Place, i32),
    MoveAway(Who, Place, i32),
    Walk(Who, Place),
    Travel(Who, Place, Travel),
    Push(Who, Place, i32),
    Teleport(Who, Place),
    Swap(Who, Who),
    Stop(Who),
    /// Cancels the event that the running hook is about.
    Cancel,
}

impl Effect {
    /// After the killing blow, only what outlasts the fight still resolves.
    pub fn outlasts_victory(&self) -> bool {
        use Effect::*;
        matches!(self, Damage(..) | LoseHp(..) | Heal(..) | GainMaxHp(..) | AddCounter(..) | SetCounter(..))
            || matches!(self, GainPotion(..) | LosePotion(..) | Cancel | Lose)
    }

    /// The number that it was given, if it takes one.
    #[inline]
    pub fn amount_mut(&mut self) -> Option<&mut i32> {
        use Effect::*;
        match self {
            Attack(_, n) | Damage(_, n) | LoseHp(_, n) | Block(_, n) | FlatBlock(_, n) | Heal(_, n) => Some(n),
            GainMaxHp(_, n) | GainEnergy(_, n) | Draw(_, n) | SetCost(_, n) | ChangeCost(_, n) => Some(n),
            Apply(.., n) | AddCounter(.., n) | SetCounter(.., n) => Some(n),
            MoveTowards(.., n) | MoveAway(.., n) | Push(.., n) => Some(n),
            DrawFrom(_, n, _) | SetInitiative(_, n) | SetHp(_, n) => Some(n),
            Remove(.., n) | PlaceTile(.., n) => n.as_mut(),
            _ => None,
        }
    }
}

/// What an effect reports back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yield {
    Nothing,
    Number(i32),
    Unit(UnitId),
    Card(CopyId),
    Cell(Cell),
}
