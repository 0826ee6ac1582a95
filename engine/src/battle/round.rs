//! The order of a round.

use super::*;
use std::mem::{replace, take};

impl Resolver<'_> {
    /// Starts a battle that has been set up.
    pub fn begin(&mut self) -> Flow {
        self.check_card_count()?;
        self.judge()?;
        self.announce_to_all(TriggerKind::BattleStart)?;
        if self.catalog.game.by_initiative {
            self.draw_for_initiative()?;
            self.advance()?;
            return self.finish_move();
        }
        for unit in self.battle.all_ids() {
            self.show_intent(unit)?;
        }
        self.begin_round(false)?;
        self.finish_move()
    }

    /// Ends the turn that a script has ended, or whose hero has fallen, and any such turn that follows.
    #[cold]
    pub(super) fn pass_finished_turns(&mut self) -> Flow {
        let has_fallen = |battle: &Battle| battle.turn.is_some_and(|hero| !battle[hero].alive);
        while !self.battle.is_over() && self.battle.round < MAX_ROUNDS && (self.ends_turn || has_fallen(self.battle)) {
            self.spend()?;
            self.end_turn()?;
            self.settle()?;
        }
        Ok(())
    }

    pub(super) fn end_turn(&mut self) -> Flow {
        for hero in self.battle.ids(Side::Heroes) {
            if self.battle[hero].commanded && self.battle.has_the_turn(hero) {
                self.battle[hero].acted = self.catalog.game.by_initiative;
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
        if self.catalog.game.by_initiative {
            return self.advance();
        }
        self.battle.monsters_acting = true;
        self.emit(|| Event::MonstersBegan);
        let together = self.catalog.game.monsters_lose_block_together;
        if together {
            for monster in self.battle.ids(Side::Monsters) {
                self.reset_block(monster)?;
            }
        }
        let mut order: Units = self.battle.all_ids().filter(|&unit| !self.battle[unit].commanded).collect();
        if order.iter().any(|&unit| self.battle[unit].initiative != 0) {
            order.sort_by_key(|&unit| (unit.side as u8, self.battle[unit].initiative));
        }
        for unit in order {
            self.frame = Frame::of(unit);
            self.monster_turn(unit, !together || unit.side == Side::Heroes)?;
        }
        self.end_round()?;
        self.battle.monsters_acting = false;
        if self.battle.is_over() {
            return Ok(());
        }
        self.battle.round += 1;
        self.begin_round(true)
    }

    pub(super) fn end_round(&mut self) -> Flow {
        self.announce_to_all(TriggerKind::RoundEnd)?;
        let first_hero = self.battle.heroes().next();
        if let Some(hero) = first_hero {
            self.announce(Trigger::new(TriggerKind::Upkeep, hero))?;
        }
        self.settle()?;
        // A victory that a rule has put off is tried again.
        if self.battle.living(Side::Monsters).next().is_none() && !self.battle.side(Side::Monsters).is_empty() {
            self.judge()?;
        }
        if self.battle.is_over() {
            return Ok(());
        }
        for unit in self.battle.all_ids() {
            self.wear_off(unit, Moment::RoundEnd)?;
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
        self.settle()
    }

    fn begin_round(&mut self, reset_block: bool) -> Flow {
        let round = self.battle.round;
        self.emit(|| Event::RoundBegan(round));
        // What a script asked before the first turn is about that turn.
        self.ends_turn &= round == 1;
        for hero in self.battle.ids(Side::Heroes) {
            if self.battle[hero].commanded && !self.battle.is_over() {
                self.frame = Frame::of(hero);
                self.begin_hero_turn(hero, reset_block)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn begin_hero_turn(&mut self, hero: UnitId, reset_block: bool) -> Flow {
        let game = &self.catalog.game;
        if self.battle[hero].alive {
            if reset_block {
                self.reset_block(hero)?;
            }
            // Energy from the start of the battle comes on top of the first turn's.
            let spare = if reset_block { self.battle[hero].energy } else { 0 };
            let energy = self.modified(hero, Stat::TurnEnergy, game.energy)?;
            self.change_energy(hero, energy - spare, true);
        }
        if !self.begin_turn(hero)? {
            self.change_energy(hero, -self.battle[hero].energy, true);
            return Ok(());
        }
        if self.deals_hands {
            let cards = self.modified(hero, Stat::TurnDraw, game.draw)?;
            self.draw(hero, cards)?;
        }
        self.settle()?;
        self.announce(Trigger::new(TriggerKind::TurnReady, hero))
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
        self.wear_off(unit, Moment::TurnStart)?;
        Ok(happens && self.battle[unit].alive && !self.battle.is_over())
    }

    pub(super) fn finish_turn(&mut self, unit: UnitId) -> Flow {
        if self.battle[unit].alive && !self.battle.is_over() {
            self.announce(Trigger::new(TriggerKind::TurnEnd, unit))?;
            self.wear_off(unit, Moment::TurnEnd)?;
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
