//! Units that join a fight, or return to it.

use super::pending::{Deferred, Work};
use super::setup::{NOWHERE, recruit};
use super::*;

impl Resolver<'_> {
    fn own_side(&self, kind: KindId) -> Side {
        if self.catalog.kinds[kind].commanded { Side::Heroes } else { Side::Monsters }
    }

    /// A summons joins the actor. A `rule` is on neither side, so there the kind decides.
    pub(super) fn usual_side(&self, kind: KindId) -> Side {
        if matches!(self.frame.rule, Rule::Extra(_)) { self.own_side(kind) } else { self.frame.actor.side }
    }

    /// Where a unit of a kind can stand, if anywhere.
    fn room_for(&self, kind: KindId, near: Cell) -> Option<Body> {
        let size = self.catalog.kinds[kind].size.max(1);
        let at = if self.battle.grid.is_some() { self.nearest_room(Body { at: near, size }, None)? } else { NOWHERE };
        Some(Body { at, size })
    }

    pub(super) fn spawn(&mut self, kind: KindId, side: Side, near: Cell, hp: Option<i32>) -> Flow<Yield> {
        let mut trigger = self.caused(TriggerKind::Spawn, self.frame.actor, 1);
        let is_full = |battle: &Battle| battle.side(side).len() >= MAX_UNITS;
        // A hook on the summons may take the last place.
        if is_full(self.battle) || !self.propose(&mut trigger)? || is_full(self.battle) {
            return Ok(Yield::Nothing);
        }
        let Some(Body { at, size }) = self.room_for(kind, near) else { return Ok(Yield::Nothing) };
        let unit = recruit(self.catalog, self.battle, side, kind, hp);
        let rules = Rules { catalog: self.catalog, scripts: self.scripts, fast: self.fast };
        for pile in rules.catalog.piles.ids().filter(|&pile| !rules.catalog.piles[pile].shared) {
            rules.stock(self.battle, unit, pile);
        }
        self.check_card_count()?;
        let summoned = &mut self.battle[unit];
        (summoned.at, summoned.size, summoned.waiting) = (at, size, true);
        summoned.acted = self.catalog.game.by_initiative;
        let hp = summoned.hp;
        self.emit(|| Event::Spawned { unit, at, hp });
        self.show_intent(unit)?;
        self.announce(Trigger { unit, ..trigger })?;
        Ok(Yield::Unit(unit))
    }

    /// Gives a summons a turn once the card in play has finished.
    pub(super) fn queue_turn(&mut self, unit: UnitId) {
        self.deferred.push(Deferred { work: Work::Turn(unit), trigger: None });
    }

    pub(super) fn take_first_turn(&mut self, unit: UnitId) -> Flow {
        self.battle[unit].waiting = false;
        let is_commanded = self.battle[unit].commanded;
        if is_commanded && self.catalog.game.by_initiative {
            // The turn in hand cannot be broken off, so it takes its place in the order.
            self.battle[unit].acted = false;
            return Ok(());
        }
        self.within(Frame::of(unit), |resolver| match is_commanded {
            true => resolver.begin_hero_turn(unit, false),
            false => resolver.monster_turn(unit, false),
        })?;
        self.battle[unit].waiting = true;
        Ok(())
    }

    pub(super) fn revive(&mut self, unit: UnitId, near: Cell, hp: Option<i32>) -> Flow<Yield> {
        let room = self.room_for(self.battle[unit].kind, near).filter(|_| !self.battle[unit].alive);
        let Some(Body { at, size }) = room else { return Ok(Yield::Nothing) };
        let risen = &mut self.battle[unit];
        let hp = hp.unwrap_or(risen.max_hp).clamp(1, risen.max_hp);
        risen.vitals = Vitals { alive: true, escaped: false, hp, at, size, extra_cards: 0, ..risen.vitals };
        risen.statuses.clear();
        self.battle.list_rules(self.catalog, unit);
        self.emit(|| Event::Revived { unit, at, hp });
        self.show_intent(unit)?;
        self.take_initiative_of_intent(unit);
        self.announce(self.caused(TriggerKind::Revive, unit, hp))?;
        Ok(Yield::Unit(unit))
    }
}
