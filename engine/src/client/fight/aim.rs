//! Cards, potions and walks as things to aim, and where on the screen their targets are.

use crate::client::ui::Spot;
use crate::model::{Command, CopyId, Target, UnitId};
use crate::play::Session;
use crate::play::view::{AimKind, CardView, FightView, Impact, PotionView, Preview, Reach};

/// Something that is aimed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Card(CopyId),
    Potion(UnitId, u8),
    Walk(UnitId),
}

impl Tool {
    pub(super) fn at(spot: Spot) -> Option<Tool> {
        match spot {
            Spot::Card(copy) => Some(Tool::Card(copy)),
            Spot::Potion(hero, slot) => Some(Tool::Potion(hero, slot)),
            _ => None,
        }
    }

    pub(super) fn command(self, target: Target) -> Command {
        match (self, target) {
            (Tool::Card(card), _) => Command::Play { card, target },
            (Tool::Potion(hero, slot), _) => Command::Potion { hero, slot, target },
            (Tool::Walk(hero), Target::Cell(to)) => Command::Walk { hero, to },
            (Tool::Walk(hero), _) => Command::Walk { hero, to: Default::default() },
        }
    }

    fn card(self, view: &FightView) -> Option<&CardView> {
        let Tool::Card(copy) = self else { return None };
        view.units.iter().flat_map(|unit| &unit.hand).find(|card| card.copy == Some(copy))
    }

    fn potion(self, view: &FightView) -> Option<&PotionView> {
        let Tool::Potion(hero, slot) = self else { return None };
        view.unit(hero)?.potions.get(usize::from(slot))
    }

    pub fn aim(self, view: &FightView) -> AimKind {
        self.card(view).map(|card| card.aim).or(self.potion(view).map(|potion| potion.aim)).unwrap_or(AimKind::Cell)
    }

    pub(super) fn refusal(self, view: &FightView) -> Option<String> {
        self.card(view).map(|card| &card.refusal).or(self.potion(view).map(|potion| &potion.refusal))?.clone()
    }

    /// What it would be aimed at with the pointer on `spot`.
    pub(super) fn target(self, view: &FightView, spot: Option<Spot>) -> Option<Target> {
        let unit = spot.and_then(|spot| unit_at(view, spot));
        match (self.aim(view), spot) {
            (AimKind::Nothing, _) => Some(Target::None),
            (AimKind::Unit, _) => unit.map(Target::Unit),
            _ if matches!(self, Tool::Walk(_)) && (unit.is_some() || view.walk.is_none()) => None,
            (AimKind::Cell, Some(Spot::Cell(cell))) => Some(Target::Cell(cell)),
            (AimKind::Cell, _) => view.unit(unit?)?.at.map(Target::Cell),
        }
    }
}

pub fn unit_at(view: &FightView, spot: Spot) -> Option<UnitId> {
    match spot {
        Spot::Unit(unit) => Some(unit),
        Spot::Cell(cell) => view.unit_at(cell).map(|unit| unit.id),
        _ => None,
    }
}

/// Where on the screen a target is pointed at.
pub fn spot_of(view: &FightView, target: Target) -> Option<Spot> {
    match target {
        Target::Unit(unit) => Some(view.unit(unit)?.at.map_or(Spot::Unit(unit), Spot::Cell)),
        Target::Cell(cell) => Some(Spot::Cell(cell)),
        Target::None => None,
    }
}

/// What the session says that the tool in hand could reach and would do. It is kept until the pointer moves to something else.
pub struct Aiming {
    pub tool: Tool,
    pub target: Option<Target>,
    pub reach: Reach,
    pub preview: Option<Result<Preview, String>>,
    /// Until it is pointed at one: what each possible target would suffer, and whether luck has a say.
    pub prospects: Vec<(Impact, bool)>,
}

/// Each prospect costs a trial of the move, so a crowd goes without.
const MOST_PROSPECTS: usize = 16;

pub(super) fn prospects(session: &Session, tool: Tool, targets: &[Target]) -> Vec<(Impact, bool)> {
    let prospect = |&target: &Target| {
        let Target::Unit(unit) = target else { return None };
        let preview = session.preview(tool.command(target)).ok()?;
        Some((preview.impacts.into_iter().find(|impact| impact.unit == unit)?, preview.uncertain))
    };
    if targets.len() > MOST_PROSPECTS { Vec::new() } else { targets.iter().filter_map(prospect).collect() }
}
