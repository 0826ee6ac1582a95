//! What the pointer would do, and what a click on the fight does.

use super::FightScreen;
use super::aim::{Aiming, Tool, prospects, spot_of, unit_at};
use super::outlook::{Outlook, pointed_unit};
use crate::client::arena::choice_targets;
use crate::client::ui::Spot;
use crate::model::Target;
use crate::play::Session;
use crate::play::view::{AimKind, Impact, Move, Preview, Reach};

impl FightScreen {
    pub(super) fn update_aiming(&mut self, session: &Session, spot: Option<Spot>) {
        if !self.ready() || session.auto() {
            self.aiming = None;
            return;
        }
        let view = self.view();
        let tool = self.armed.or(spot.and_then(Tool::at)).unwrap_or(Tool::Walk(self.hero));
        let target = tool.target(view, spot);
        if self.aiming.as_ref().is_some_and(|aiming| (aiming.tool, aiming.target) == (tool, target)) {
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
        self.aiming = Some(Aiming { tool, target, reach, preview, prospects });
    }

    pub(super) fn update_outlook(&mut self, session: &Session, spot: Option<Spot>) {
        if !self.ready() || session.auto() {
            return self.outlook = Outlook::default();
        }
        let pair = pointed_unit(self.view(), spot).filter(|_| self.armed.is_none()).map(|unit| (unit, self.hero));
        let aiming = self.aiming.as_ref().filter(|_| self.preview().is_some());
        let first = aiming
            .and_then(|aiming| Some(aiming.tool.command(aiming.target.or(aiming.reach.targets.first().copied())?)));
        self.outlook.update(session, pair, first);
    }

    /// The changes to show over units, each with whether it is in doubt.
    pub(super) fn impacts(&self) -> impl Iterator<Item = (&Impact, bool)> {
        let aimed = self.preview().into_iter();
        let aimed = aimed.flat_map(|preview| preview.impacts.iter().map(|impact| (impact, preview.uncertain)));
        aimed.chain(
            self.aiming.iter().flat_map(|aiming| &aiming.prospects).map(|(impact, uncertain)| (impact, *uncertain)),
        )
    }

    pub(super) fn preview(&self) -> Option<&Preview> {
        self.aiming.as_ref()?.preview.as_ref()?.as_ref().ok()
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
        if self.is_looking {
            if let Some(unit) = unit_at(view, spot) {
                self.select(unit);
                return Ok(None);
            }
            return Err("Make your choice first.".into());
        }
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
    use crate::model::{Command, CopyId};
    use crate::play::view::{CardView, ChoiceView, FightView, OptionView};

    fn holding(aim: AimKind, refusal: Option<&str>) -> FightScreen {
        let mut view = samples::fight();
        let card = CardView { copy: Some(CopyId(7)), aim, refusal: refusal.map(Into::into), ..samples::card("Jab") };
        view.units[0].hand.push(card);
        FightScreen::new(view)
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
        let mut fight = FightScreen::new(FightView { choice, ..samples::fight() });
        assert_eq!(fight.click(Spot::Unit(MONSTER)), Ok(Some(Move::Answer(Some(1)))));
    }
}
