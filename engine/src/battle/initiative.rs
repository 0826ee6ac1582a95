//! Rounds in which the units of both sides act one by one.

use super::*;

impl Resolver<'_> {
    /// Begins a round: each monster draws its card, and takes that card's initiative.
    pub(super) fn draw_for_initiative(&mut self) -> Flow {
        let round = self.battle.round;
        self.emit(|| Event::RoundBegan(round));
        for unit in self.battle.all_ids() {
            self.battle[unit].acted = false;
            self.frame = Frame::of(unit);
            self.show_intent(unit)?;
            self.take_initiative_of_intent(unit);
        }
        self.settle()
    }

    pub fn take_initiative_of_intent(&mut self, unit: UnitId) {
        let Some(card) = self.battle[unit].intent else { return };
        let top = self.battle[unit].pile(Pile::Draw).last().map(|&copy| self.battle[copy]);
        let upgrades = top.filter(|top| top.card == card).map_or(0, |top| top.upgrades);
        if let Some(initiative) = self.catalog.face(card, upgrades).initiative {
            self.battle[unit].initiative = initiative;
        }
    }

    /// Plays on until it is a hero's turn, through the end of the round if need be.
    pub(super) fn advance(&mut self) -> Flow {
        self.battle.turn = None;
        while !self.battle.is_over() {
            self.spend()?;
            let Some(unit) = self.battle.next_to_act() else {
                self.next_round()?;
                continue;
            };
            self.battle[unit].acted = true;
            self.frame = Frame::of(unit);
            self.battle.monsters_acting = !self.battle[unit].commanded;
            if self.battle.monsters_acting {
                self.monster_turn(unit, true)?;
                continue;
            }
            self.ends_turn = false;
            self.battle.turn = Some(unit);
            if self.battle[unit].alive {
                self.emit(|| Event::HeroBegan(unit));
            }
            self.begin_hero_turn(unit, self.battle.round > 1)?;
            if self.battle[unit].alive {
                break;
            }
            self.battle.turn = None;
        }
        self.battle.monsters_acting = false;
        Ok(())
    }

    fn next_round(&mut self) -> Flow {
        self.battle.monsters_acting = true;
        self.end_round()?;
        self.battle.monsters_acting = false;
        if self.battle.is_over() {
            return Ok(());
        }
        self.battle.round = MAX_ROUNDS.min(self.battle.round + 1);
        self.draw_for_initiative()
    }
}
