//! Gaining and losing statuses.

use super::*;

impl Resolver<'_> {
    pub(super) fn apply(&mut self, unit: UnitId, id: StatusId, amount: i32) -> Flow {
        let detail = Detail::Status { id, debuff: self.catalog.statuses[id].harms(amount) };
        let Some(trigger) = self.proposed(TriggerKind::Status, unit, amount, detail)? else { return Ok(()) };
        self.change_status(trigger.unit, id, trigger.amount, false)?;
        self.announce(trigger)
    }

    #[inline]
    pub(super) fn change_status(&mut self, unit: UnitId, status: StatusId, amount: i32, routine: bool) -> Flow {
        let before = self.battle[unit].status(status);
        let after = before + amount;
        let is_lost = before != 0 && (after == 0 || (after < 0 && !self.catalog.statuses[status].signed));
        if is_lost
            && (self.hears(TriggerKind::StatusLost, Timing::Before)
                || self.hears(TriggerKind::StatusLost, Timing::After))
        {
            return self.lose_status(unit, status, routine);
        }
        self.set_stacks(unit, status, before, after, routine);
        Ok(())
    }

    fn set_stacks(&mut self, unit: UnitId, status: StatusId, before: i32, after: i32, routine: bool) {
        let total = self.battle.set_status(self.catalog, unit, status, after);
        if total != before {
            self.emit_caused(|by| Event::StatusChanged { by, unit, status, amount: total - before, total, routine });
        }
    }

    #[cold]
    fn lose_status(&mut self, unit: UnitId, id: StatusId, routine: bool) -> Flow {
        let stacks = self.battle[unit].status(id);
        let detail = Detail::Status { id, debuff: self.catalog.statuses[id].harms(stacks) };
        let mut trigger = Trigger { detail, ..self.caused(TriggerKind::StatusLost, unit, stacks) };
        if routine {
            (trigger.source, trigger.card) = (None, None);
        }
        // A hook may have removed it already.
        if !self.propose(&mut trigger)? || self.battle[unit].status(id) == 0 {
            return Ok(());
        }
        trigger.amount = self.battle[unit].status(id);
        self.set_stacks(unit, id, trigger.amount, 0, routine);
        // The status hears of its own end, though it is no longer listed.
        self.dispatch(&mut trigger, Timing::After)
    }

    #[inline(always)]
    pub(super) fn wear_off(&mut self, unit: UnitId, moment: Moment) -> Flow {
        let wears = self.battle[unit].wearing & 1 << moment as u8 != 0 && self.battle[unit].alive;
        if wears { self.wear_statuses(unit, moment) } else { Ok(()) }
    }

    fn wear_statuses(&mut self, unit: UnitId, moment: Moment) -> Flow {
        // Hooks may change the list meanwhile.
        for &Stack { id, fresh, .. } in SmallVec::<[Stack; 8]>::from_slice(&self.battle[unit].statuses).iter().rev() {
            let status = &self.catalog.statuses[id];
            if status.expires == Some(moment) {
                self.change_status(unit, id, -self.battle[unit].status(id), true)?;
            } else if status.decay == Some(moment) && !(fresh && moment == Moment::RoundEnd) {
                self.change_status(unit, id, -self.battle[unit].status(id).signum(), true)?;
            }
        }
        Ok(())
    }
}
