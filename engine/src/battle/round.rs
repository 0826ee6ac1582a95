//! The order of a round.

use super::*;
use std::mem::{replace, take};

impl Resolver<'_> {
    /// Starts a battle that has been set up.
    pub fn begin(&mut self) -> Flow {
        self.check_card_count()?;
        self.judge();
        self.announce_to_all(TriggerKind::BattleStart)?;
        for unit in self.battle.all_ids() {
            self.show_intent(unit)?;
        }
        self.begin_round(false)?;
        self.finish_move()
    }

    pub(super) fn end_turn(&mut self) -> Flow {
        for hero in self.battle.ids(Side::Heroes) {
            if self.battle[hero].commanded {
                self.finish_turn(hero)?;
                if !self.battle.is_over() {
                    self.frame = Frame::of(hero);
                    self.discard_hand(hero)?;
                    self.settle()?;
                }
            }
        }
        if self.battle.is_over() {
            return Ok(());
        }
        for copy in &mut self.battle.copies {
            copy.free = false;
        }
        self.battle.monsters_acting = true;
        self.emit(|| Event::MonstersBegan);
        let together = self.catalog.game.monsters_lose_block_together;
        if together {
            for monster in self.battle.ids(Side::Monsters) {
                self.reset_block(monster)?;
            }
        }
        for unit in self.battle.all_ids() {
            if !self.battle[unit].commanded {
                self.frame = Frame::of(unit);
                self.monster_turn(unit, !together || unit.side == Side::Heroes)?;
            }
        }
        self.end_round()?;
        self.battle.monsters_acting = false;
        if self.battle.is_over() {
            return Ok(());
        }
        self.battle.round += 1;
        self.begin_round(true)
    }

    fn end_round(&mut self) -> Flow {
        self.announce_to_all(TriggerKind::RoundEnd)?;
        let first_hero = self.battle.heroes().next();
        if let Some(hero) = first_hero {
            self.announce(Trigger::new(TriggerKind::Upkeep, hero))?;
        }
        self.settle()?;
        if self.battle.is_over() {
            return Ok(());
        }
        for unit in self.battle.all_ids() {
            self.wear_off(unit, Moment::RoundEnd);
            let unit = &mut self.battle[unit];
            for stack in &mut unit.statuses {
                stack.fresh = false;
            }
            unit.waiting = false;
            unit.this_turn = Tallies::default();
        }
        let catalog = self.catalog;
        if !self.battle.tiles.is_empty() {
            for tile in self.battle.tiles.clone().into_iter().filter(|tile| catalog.tiles[tile.id].decays) {
                self.place_tile(tile.cell, tile.id, tile.stacks - 1);
            }
        }
        self.battle.reset_round_counters(catalog);
        self.battle.played.clear();
        Ok(())
    }

    fn begin_round(&mut self, reset_block: bool) -> Flow {
        let round = self.battle.round;
        let game = &self.catalog.game;
        self.emit(|| Event::RoundBegan(round));
        for hero in self.battle.ids(Side::Heroes) {
            if !self.battle[hero].commanded || self.battle.is_over() {
                continue;
            }
            self.frame = Frame::of(hero);
            if self.battle[hero].alive {
                if reset_block {
                    self.reset_block(hero)?;
                }
                // Energy from the start of the battle comes on top of the first turn's.
                let spare = if reset_block { self.battle[hero].energy } else { 0 };
                let energy = self.modified(hero, Stat::TurnEnergy, game.energy)?;
                self.change_energy(hero, energy - spare, true);
            }
            if self.begin_turn(hero)? {
                if self.deals_hands {
                    let cards = self.modified(hero, Stat::TurnDraw, game.draw)?;
                    self.draw(hero, cards)?;
                }
                self.settle()?;
                self.announce(Trigger::new(TriggerKind::TurnReady, hero))?;
            } else {
                self.change_energy(hero, -self.battle[hero].energy, true);
            }
        }
        Ok(())
    }

    /// Returns whether the unit gets its turn.
    pub(super) fn begin_turn(&mut self, unit: UnitId) -> Flow<bool> {
        if !self.battle.scheduled.is_empty() {
            self.land_scheduled(unit)?;
        }
        if !self.battle[unit].alive || self.battle.is_over() {
            return Ok(false);
        }
        let mut trigger = Trigger::new(TriggerKind::TurnStart, unit);
        let happens = self.propose(&mut trigger)?;
        self.announce(Trigger::new(TriggerKind::TurnStart, unit))?;
        self.wear_off(unit, Moment::TurnStart);
        Ok(happens && self.battle[unit].alive && !self.battle.is_over())
    }

    pub(super) fn finish_turn(&mut self, unit: UnitId) -> Flow {
        if self.battle[unit].alive && !self.battle.is_over() {
            self.announce(Trigger::new(TriggerKind::TurnEnd, unit))?;
            self.wear_off(unit, Moment::TurnEnd);
        }
        Ok(())
    }

    fn land_scheduled(&mut self, unit: UnitId) -> Flow {
        for waiting in self.battle.scheduled.iter_mut().filter(|waiting| waiting.actor == unit) {
            waiting.turns -= 1;
        }
        let (due, waiting) = take(&mut self.battle.scheduled).into_iter().partition(|waiting| waiting.turns <= 0);
        self.battle.scheduled = waiting;
        for Scheduled { id, target, cells, stacks, .. } in due {
            let Some(run) = self.catalog.delayed[id].run.filter(|_| !self.battle.is_over()) else { continue };
            self.emit(|| Event::Landed { unit, effect: id, cells: cells.to_vec() });
            let cell = cells.first().copied();
            let frame = Frame { rule: Rule::Delayed(id), target, cell, stacks, ..Frame::of(unit) };
            let outer =
                replace(&mut self.aimed, Aimed { units: target.into_iter().collect(), cell, area: Some(cells) });
            let result = self.within(frame, |resolver| resolver.scripts.run(resolver, run));
            self.aimed = outer;
            result?;
            self.settle()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn wear_off(&mut self, unit: UnitId, moment: Moment) {
        if self.battle[unit].wearing & 1 << moment as u8 != 0 && self.battle[unit].alive {
            self.wear_statuses(unit, moment);
        }
    }

    fn wear_statuses(&mut self, unit: UnitId, moment: Moment) {
        for place in (0..self.battle[unit].statuses.len()).rev() {
            let Stack { id, fresh, stacks } = self.battle[unit].statuses[place];
            let status = &self.catalog.statuses[id];
            if status.expires == Some(moment) {
                self.change_status(unit, id, -stacks, true);
            } else if status.decay == Some(moment) && !(fresh && moment == Moment::RoundEnd) {
                self.change_status(unit, id, -stacks.signum(), true);
            }
        }
    }

    fn announce_to_all(&mut self, kind: TriggerKind) -> Flow {
        if self.hears(kind, Timing::After) {
            for unit in self.battle.all_ids() {
                if self.battle[unit].alive && !self.battle.is_over() {
                    self.announce(Trigger::new(kind, unit))?;
                }
            }
        }
        Ok(())
    }
}
