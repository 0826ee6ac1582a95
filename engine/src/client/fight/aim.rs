//! What the pointer would do, and what a click on the fight does.

use super::Fight;
use crate::client::arena::choice_targets;
use crate::client::ui::Spot;
use crate::model::{Command, CopyId, Target, UnitId};
use crate::play::Session;
use crate::play::view::{AimKind, CardView, FightView, Impact, Move, PotionView, Preview, Reach};

/// Something that is aimed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Card(CopyId),
    Potion(UnitId, u8),
    Walk(UnitId),
}

impl Tool {
    fn at(spot: Spot) -> Option<Tool> {
        match spot {
            Spot::Card(copy) => Some(Tool::Card(copy)),
            Spot::Potion(hero, slot) => Some(Tool::Potion(hero, slot)),
            _ => None,
        }
    }

    fn command(self, target: Target) -> Command {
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

    fn refusal(self, view: &FightView) -> Option<String> {
        self.card(view).map(|card| &card.refusal).or(self.potion(view).map(|potion| &potion.refusal))?.clone()
    }

    /// What it would be aimed at with the pointer on `spot`.
    fn target(self, view: &FightView, spot: Option<Spot>) -> Option<Target> {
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
        Spot::Cell(cell) => view.units.iter().find(|unit| unit.alive && unit.at == Some(cell)).map(|unit| unit.id),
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

/// The session's answers about the tool in hand, kept until the pointer moves to something else.
pub struct Plan {
    pub tool: Tool,
    pub target: Option<Target>,
    pub reach: Reach,
    pub preview: Option<Result<Preview, String>>,
    /// Until it is pointed at one: what each possible target would suffer, and whether luck has a say.
    pub prospects: Vec<(Impact, bool)>,
}

/// Each prospect costs a trial of the move, so a crowd goes without.
const MOST_PROSPECTS: usize = 16;

fn prospects(session: &Session, tool: Tool, targets: &[Target]) -> Vec<(Impact, bool)> {
    let prospect = |&target: &Target| {
        let Target::Unit(unit) = target else { return None };
        let preview = session.preview(tool.command(target)).ok()?;
        Some((preview.impacts.into_iter().find(|impact| impact.unit == unit)?, preview.uncertain))
    };
    if targets.len() > MOST_PROSPECTS { Vec::new() } else { targets.iter().filter_map(prospect).collect() }
}

impl Fight {
    pub(super) fn update_plan(&mut self, session: &Session, spot: Option<Spot>) {
        if !self.ready() || session.auto() {
            self.plan = None;
            return;
        }
        let view = self.view();
        let tool = self.armed.or(spot.and_then(Tool::at)).unwrap_or(Tool::Walk(self.hero));
        let target = tool.target(view, spot);
        if self.plan.as_ref().is_some_and(|plan| (plan.tool, plan.target) == (tool, target)) {
            return;
        }
        let walking = matches!(tool, Tool::Walk(_));
        let able = !walking || view.walk.zip(view.unit(self.hero)).is_some_and(|((cost, _), hero)| hero.energy >= cost);
        let reach = if able { session.reach(tool.command(Target::None)) } else { Reach::default() };
        // A card with one target to choose from shows its damage before it is picked up.
        let only = reach.targets.first().copied().filter(|_| !walking && reach.targets.len() == 1);
        let preview =
            target.or(only).map(|target| session.preview(tool.command(target)).map_err(|why| why.to_string()));
        let preview = preview.or(tool.refusal(view).map(Err)).filter(|preview| !walking || preview.is_ok());
        let prospects = if preview.is_none() { prospects(session, tool, &reach.targets) } else { Vec::new() };
        self.plan = Some(Plan { tool, target, reach, preview, prospects });
    }

    /// The changes to show over units, each with whether it is in doubt.
    pub(super) fn impacts(&self) -> impl Iterator<Item = (&Impact, bool)> {
        let aimed = self.preview().into_iter();
        let aimed = aimed.flat_map(|preview| preview.impacts.iter().map(|impact| (impact, preview.uncertain)));
        aimed.chain(self.plan.iter().flat_map(|plan| &plan.prospects).map(|(impact, uncertain)| (impact, *uncertain)))
    }

    pub(super) fn preview(&self) -> Option<&Preview> {
        self.plan.as_ref()?.preview.as_ref()?.as_ref().ok()
    }

    /// What may be clicked now, for an armed tool or a question.
    pub fn targets(&self, session: &Session) -> Vec<Spot> {
        let asked = self.view().choice.as_ref().and_then(|choice| choice_targets(self.view(), choice));
        let armed = self.armed.map(|tool| session.reach(tool.command(Target::None)).targets);
        asked.or(armed).into_iter().flatten().filter_map(|target| spot_of(self.view(), target)).collect()
    }

    /// The move that a click makes, if it makes one, or why it cannot.
    pub fn click(&mut self, spot: Spot) -> Result<Option<Move>, String> {
        let view = self.view();
        if let Some(choice) = &view.choice {
            let picked = |&target: &Target| {
                spot_of(view, target) == Some(spot) || unit_at(view, spot).map(Target::Unit) == Some(target)
            };
            let index = choice_targets(view, choice).and_then(|targets| targets.iter().position(picked));
            return index.map(|index| Some(Move::Answer(Some(index)))).ok_or_else(|| choice.prompt.clone());
        }
        if let Some(tool) = Tool::at(spot) {
            if let Some(reason) = tool.refusal(view) {
                return Err(reason);
            }
            if tool.aim(view) == AimKind::Nothing {
                return Ok(Some(Move::Command(tool.command(Target::None))));
            }
            self.armed = Some(tool).filter(|_| self.armed != Some(tool));
            return Ok(None);
        }
        match (self.armed.unwrap_or(Tool::Walk(self.hero)), unit_at(view, spot)) {
            (Tool::Walk(_), Some(unit)) => {
                self.select(unit);
                Ok(None)
            }
            (tool, _) => match tool.target(view, Some(spot)) {
                Some(target) => Ok(Some(Move::Command(tool.command(target)))),
                None if self.armed.is_some() => Err("Nobody stands there. Pick a marked target.".into()),
                None => Ok(None),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::samples::{self, MONSTER};
    use crate::play::view::{ChoiceView, OptionView};

    fn holding(aim: AimKind, refusal: Option<&str>) -> Fight {
        let mut view = samples::fight();
        let card = CardView { copy: Some(CopyId(7)), aim, refusal: refusal.map(Into::into), ..samples::card("Jab") };
        view.units[0].hand.push(card);
        Fight::new(view)
    }

    fn play(target: Target) -> Result<Option<Move>, String> {
        Ok(Some(Move::Command(Command::Play { card: CopyId(7), target })))
    }

    #[test]
    fn an_aimed_card_waits_for_its_target_and_any_other_plays_at_once() {
        let mut fight = holding(AimKind::Unit, None);
        assert_eq!(fight.click(Spot::Card(CopyId(7))), Ok(None));
        assert_eq!(fight.click(Spot::Unit(MONSTER)), play(Target::Unit(MONSTER)));
        assert_eq!(holding(AimKind::Nothing, None).click(Spot::Card(CopyId(7))), play(Target::None));
    }

    #[test]
    fn an_illegal_card_says_why() {
        let mut fight = holding(AimKind::Unit, Some("No energy."));
        assert_eq!(fight.click(Spot::Card(CopyId(7))), Err("No energy.".into()));
    }

    #[test]
    fn clicking_a_unit_answers_a_question_about_units() {
        let options = vec![OptionView::Unit(samples::HERO), OptionView::Unit(MONSTER)];
        let choice = Some(ChoiceView { upgrades: Vec::new(), prompt: "Who?".into(), options, optional: false });
        let mut fight = Fight::new(FightView { choice, ..samples::fight() });
        assert_eq!(fight.click(Spot::Unit(MONSTER)), Ok(Some(Move::Answer(Some(1)))));
    }
}
