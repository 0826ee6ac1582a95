//! What a running script is told about itself and about the event that it hears.

use super::Interrupt;
use crate::grid::Cell;
use crate::model::*;
use smallvec::SmallVec;

/// The definition whose code is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Game,
    Card(CardId),
    Status(StatusId),
    Kind(KindId),
    Potion(PotionId),
    Relic(RelicId),
    Tile(TileId),
    Counter(CounterId),
    Delayed(DelayedId),
    /// A `rule`, which no unit holds.
    Extra(RuleId),
}

impl Rule {
    pub fn about(self, catalog: &Catalog) -> (&'static str, &About) {
        match self {
            Rule::Game => ("game", &catalog.game.about),
            Rule::Card(id) => (CardId::SORT, catalog.cards.about(id)),
            Rule::Status(id) => (StatusId::SORT, catalog.statuses.about(id)),
            Rule::Kind(id) => (KindId::SORT, catalog.kinds.about(id)),
            Rule::Potion(id) => (PotionId::SORT, catalog.potions.about(id)),
            Rule::Relic(id) => (RelicId::SORT, catalog.relics.about(id)),
            Rule::Tile(id) => (TileId::SORT, catalog.tiles.about(id)),
            Rule::Counter(id) => (CounterId::SORT, catalog.counters.about(id)),
            Rule::Delayed(id) => (DelayedId::SORT, catalog.delayed.about(id)),
            Rule::Extra(id) => (RuleId::SORT, catalog.rules.about(id)),
        }
    }

    /// Names this rule in a fault, unless one further in has been named.
    #[cold]
    pub fn blame(self, catalog: &Catalog, mut interrupt: Box<Interrupt>) -> Box<Interrupt> {
        if let Interrupt::Fault(problem) = &mut *interrupt
            && self != Rule::Game
            && !problem.names_rule
        {
            let (sort, about) = self.about(catalog);
            let elsewhere = !problem.file.is_empty() && *problem.file != *about.origin.file;
            let place = if elsewhere { format!(" ({})", about.origin) } else { String::new() };
            problem.message = format!("in {sort} \"{}\"{place}: {}", about.id, problem.message);
            problem.names_rule = true;
            *problem = problem.clone().or_at(&about.origin);
        }
        interrupt
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub rule: Rule,
    pub actor: UnitId,
    pub target: Option<UnitId>,
    pub recipient: UnitId,
    pub cell: Option<Cell>,
    pub card: Option<CardRef>,
    pub stacks: i32,
    pub fresh: bool,
    pub x: i32,
    pub dealt: i32,
    pub kills: i32,
    /// What the actor added to attacks, and multiplied them by, when the card was played.
    pub locked: Option<(f64, f64)>,
    /// It is a card's or a potion's, and does no more once its actor is gone.
    pub stops_at_death: bool,
}

impl Frame {
    pub fn of(actor: UnitId) -> Frame {
        Frame {
            rule: Rule::Game,
            actor,
            target: None,
            recipient: actor,
            cell: None,
            card: None,
            stacks: 0,
            fresh: false,
            x: 0,
            dealt: 0,
            kills: 0,
            locked: None,
            stops_at_death: false,
        }
    }

    pub fn of_card(battle: &Battle, actor: UnitId, card: CardRef) -> Frame {
        let rule = match card {
            CardRef::Copy(copy) => Rule::Card(battle[copy].card),
            CardRef::Printed(card, _) => Rule::Card(card),
            CardRef::This => Rule::Game,
        };
        Frame { rule, card: Some(card), ..Frame::of(actor) }
    }

    /// Who an effect is credited to. Terrain is nobody, not the unit that stands on it.
    pub fn source(&self) -> Option<UnitId> {
        (!matches!(self.rule, Rule::Tile(_))).then_some(self.actor)
    }
}

impl Default for Frame {
    fn default() -> Frame {
        Frame::of(UnitId::hero(0))
    }
}

pub type Units = SmallVec<[UnitId; 8]>;

/// The units and cells that a targeting has picked.
#[derive(Clone, Debug, Default)]
pub struct Aimed {
    pub units: Units,
    pub cell: Option<Cell>,
    pub area: Option<std::sync::Arc<[Cell]>>,
}

worded! {
    pub enum Cause {
        Attack = "attack", Damage = "damage", Loss = "loss", Walk = "walk", Push = "push", Teleport = "teleport",
        Jump = "jump", Fly = "fly",
    }
}

/// An event, as hooks hear it.
#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    pub kind: TriggerKind,
    /// Who it is about.
    pub unit: UnitId,
    pub source: Option<UnitId>,
    pub amount: i32,
    pub card: Option<CardRef>,
    pub detail: Detail,
    /// It has not happened yet, so hooks may change it.
    pub open: bool,
    pub cancelled: bool,
    /// A hook has changed its target.
    pub redirected: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Detail {
    None,
    Hit { cause: Cause, blocked: i32, lost: i32 },
    Status { id: StatusId, debuff: bool },
    Counter(CounterId),
    Potion(PotionId),
    Tile { id: TileId, cell: Cell },
    Step { from: Cell, to: Cell, cause: Cause },
    Play { target: Option<UnitId>, pile: Pile, repeats: i32, repeated: bool },
}

impl Trigger {
    pub fn new(kind: TriggerKind, unit: UnitId) -> Trigger {
        Trigger {
            kind,
            unit,
            source: None,
            amount: 0,
            card: None,
            detail: Detail::None,
            open: false,
            cancelled: false,
            redirected: false,
        }
    }

    pub fn about_card(kind: TriggerKind, unit: UnitId, copy: CopyId) -> Trigger {
        Trigger { card: Some(CardRef::Copy(copy)), ..Trigger::new(kind, unit) }
    }

    /// Whether the table of events lists every field that it carries.
    pub(super) fn fits_its_row(&self) -> bool {
        use EventField as Field;
        let fields: &[Field] = match self.detail {
            Detail::None => &[],
            Detail::Hit { .. } => &[Field::Cause, Field::Blocked, Field::Lost],
            Detail::Status { .. } => &[Field::Status, Field::Debuff],
            Detail::Counter(_) => &[Field::Counter],
            Detail::Potion(_) => &[Field::Potion],
            Detail::Tile { .. } => &[Field::Tile, Field::To],
            Detail::Step { .. } => &[Field::From, Field::To, Field::Cause],
            Detail::Play { .. } => &[Field::Pile, Field::Repeats, Field::Repeated],
        };
        let carries = self.kind.row().carries;
        fields.iter().all(|field| carries.contains(field))
    }

    /// For the loss of a status: whose, and which.
    pub(super) fn lost_status(&self) -> Option<(UnitId, StatusId)> {
        match (self.kind, self.detail) {
            (TriggerKind::StatusLost, Detail::Status { id, .. }) => Some((self.unit, id)),
            _ => None,
        }
    }

    pub fn target(&self) -> Option<UnitId> {
        match self.detail {
            Detail::Play { target, .. } => target,
            _ => Some(self.unit),
        }
    }
}
