//! Plays a card on a copy of the battle, to see how things stand as each of its numbers comes to be used.

use super::stages::Stage;
use super::*;

/// A card with more parts shows the rest as things stood by then.
const MOST_STAGES: usize = 48;

impl Rules<'_> {
    /// `battle` must hold no secrets. A card that needs a target, and is given none, is tried on the first.
    pub fn foresee(self, mut battle: Battle, owner: UnitId, card: CardRef, target: Option<UnitId>) -> Foresight {
        let mut foresight = Foresight { card: Some(card), ..Foresight::default() };
        let mut resolver = Rules { fast: false, ..self }.on(&mut battle);
        resolver.foresight = Some(&mut foresight);
        let frame = Frame::of_card(resolver.battle, owner, card);
        let played = resolver.within(frame, |resolver| resolver.try_card(card, target));
        drop(resolver);
        foresight.is_cut_short |= played.is_err();
        foresight
    }
}

impl Resolver<'_> {
    fn try_card(&mut self, card: CardRef, target: Option<UnitId>) -> Flow {
        let (id, upgrades) = self.printed(card)?;
        let face = self.catalog.face(id, upgrades);
        let CardRef::Copy(copy) = card else { return self.run_monster_card(face, face.after_play).map(drop) };
        let aim = &face.playable.aim;
        let choices = if aim.chosen().is_some() { self.choices(aim)? } else { Vec::new() };
        let at_cell = target.map(|unit| Target::Cell(self.battle[unit].at)).filter(|cell| choices.contains(cell));
        let at_unit =
            target.filter(|_| !matches!(aim.chosen(), None | Some(Among::Cells | Among::FreeCells))).map(Target::Unit);
        let enemy =
            self.battle.living(self.frame.actor.side.other()).next().filter(|_| aim.chosen() == Some(Among::Enemies));
        let aimed = at_unit.or(at_cell).or(choices.first().copied()).or(enemy.map(Target::Unit));
        self.play_from_hand(copy, aimed.unwrap_or_default())
    }

    #[inline(always)]
    pub(super) fn foresee_action(&mut self, action: &Action) {
        if self.foresight.is_some() {
            self.note_stage(Some(action.run), None);
        }
    }

    #[inline(always)]
    pub fn foresee_effect(&mut self, effect: Effect) {
        match effect {
            _ if self.foresight.is_none() => {}
            Effect::Attack(_, base) => self.note_stage(None, Some((Live::Attack, base))),
            Effect::Block(_, base) => self.note_stage(None, Some((Live::Block, base))),
            _ => {}
        }
    }

    #[cold]
    fn note_stage(&mut self, action: Option<ScriptFn>, number: Option<(Live, i32)>) {
        let is_the_cards_own = matches!(self.frame.rule, Rule::Card(_)) && self.trigger.is_none();
        let Some(foresight) =
            self.foresight.as_mut().filter(|foresight| is_the_cards_own && foresight.card == self.frame.card)
        else {
            return;
        };
        let rolls = |battle: &Battle| (battle.luck.effects, battle.luck.monsters);
        let has_rolled = foresight.stages.first().is_some_and(|first| rolls(&first.battle) != rolls(self.battle));
        foresight.is_cut_short |= has_rolled || foresight.stages.len() >= MOST_STAGES;
        if let Some(action) =
            action.or(foresight.stages.last().map(|last| last.action)).filter(|_| !foresight.is_cut_short)
        {
            foresight.stages.push(Stage { action, number, battle: self.battle.clone(), frame: self.frame });
        }
    }
}
