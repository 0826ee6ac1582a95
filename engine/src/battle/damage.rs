//! HP, block and energy.

use super::*;

const HIT_EVENTS: [TriggerKind; 3] = [TriggerKind::Attacked, TriggerKind::Damaged, TriggerKind::HpLoss];

impl Resolver<'_> {
    /// Returns the HP lost.
    pub(super) fn hit(&mut self, target: UnitId, base: i32, cause: Cause) -> Flow<i32> {
        let died_playing = || matches!(self.frame.rule, Rule::Card(_)) && !self.battle[self.frame.actor].alive;
        if !self.battle[target].alive || (cause == Cause::Attack && died_playing()) {
            return Ok(0);
        }
        let amount = if cause == Cause::Attack { self.attack_amount(Some(target), base)? } else { base.max(0) };
        if self.goes_unnoticed(HIT_EVENTS, target, self.frame.source()) {
            let blocked = if cause == Cause::Loss { 0 } else { amount.min(self.battle[target].block) };
            // A death may summon a listener, so a killing blow takes the long way.
            if amount - blocked < self.battle[target].hp {
                self.battle[target].block -= blocked;
                self.lose_hp(target, amount - blocked, cause, self.frame.source());
                return Ok(amount - blocked);
            }
        }
        self.heard_hit(target, base, amount, cause)
    }

    #[inline]
    fn lose_hp(&mut self, victim: UnitId, lost: i32, cause: Cause, source: Option<UnitId>) {
        if let Some(source) = source.filter(|&source| source != victim) {
            let source = &mut self.battle[source];
            source.tally(Tally::Attacks, (cause == Cause::Attack).into());
            source.tally(Tally::DamageDealt, lost);
            self.frame.dealt = self.frame.dealt.saturating_add(lost);
        }
        let victim = &mut self.battle[victim];
        victim.hp -= lost;
        victim.tally(Tally::HpLost, lost);
        victim.tally(Tally::TimesHurt, (lost > 0).into());
    }

    #[inline(never)]
    fn heard_hit(&mut self, target: UnitId, base: i32, amount: i32, cause: Cause) -> Flow<i32> {
        let mut trigger = self.caused(TriggerKind::Attacked, target, amount);
        trigger.detail = Detail::Hit { cause, blocked: 0, lost: 0 };
        if cause == Cause::Attack && !self.propose(&mut trigger)? {
            return Ok(0);
        }
        // A redirected attack meets the modifiers of whoever takes it. What hooks added or took off stays.
        if trigger.unit != target {
            trigger.amount += self.attack_amount(Some(trigger.unit), base)? - amount;
        }
        trigger.kind = TriggerKind::Damaged;
        if (cause != Cause::Loss && !self.propose(&mut trigger)?) || !self.battle[trigger.unit].alive {
            return Ok(0);
        }
        let struck = trigger.unit;
        let amount = trigger.amount.max(0);
        let source = trigger.source;
        let blocked = if cause == Cause::Loss { 0 } else { amount.min(self.battle[struck].block) };
        self.battle[struck].block -= blocked;

        let mut loss = Trigger { kind: TriggerKind::HpLoss, amount: amount - blocked, ..trigger };
        if loss.amount > 0 && !self.propose(&mut loss)? {
            loss.amount = 0;
        }
        let victim = loss.unit;
        let lost = loss.amount.clamp(0, self.battle[loss.unit].hp);
        self.lose_hp(victim, lost, cause, source);
        if victim == struck {
            self.emit_caused(|by| Event::Hit { by, source, target: struck, cause, amount, blocked, lost });
        } else {
            self.emit_caused(|by| Event::Hit { by, source, target: struck, cause, amount, blocked, lost: 0 });
            self.emit_caused(|by| Event::Hit {
                by,
                source,
                target: victim,
                cause: Cause::Loss,
                amount: lost,
                blocked: 0,
                lost,
            });
        }
        trigger.detail = Detail::Hit { cause, blocked, lost };
        if lost > 0 {
            if self.battle[victim].hp == 0 {
                self.die(victim)?;
            }
            self.announce(Trigger { amount: lost, detail: trigger.detail, ..loss })?;
        }
        if cause != Cause::Loss {
            self.announce(trigger)?;
        }
        if cause == Cause::Attack {
            self.announce(Trigger { kind: TriggerKind::Attacked, ..trigger })?;
        }
        Ok(lost)
    }

    pub(super) fn die(&mut self, unit: UnitId) -> Flow {
        let mut death = self.caused(TriggerKind::Death, unit, 0);
        let happens = self.propose(&mut death)?;
        // A hook may have sent it from the fight, and then there is nobody to save.
        if !self.battle[unit].alive {
            return Ok(());
        }
        if !happens || self.battle[unit].hp > 0 {
            let Vitals { hp, max_hp, .. } = *self.battle[unit];
            let amount = death.amount.clamp(1, max_hp).max(hp) - hp;
            self.battle[unit].hp += amount;
            self.emit_caused(|by| Event::Healed { by, unit, amount });
            return Ok(());
        }
        self.take_off_the_board(unit);
        self.just_died.push(unit);
        self.emit(|| Event::Died(unit));
        if let Some(killer) = death.source.filter(|&killer| killer != unit) {
            self.battle[killer].tally(Tally::Kills, 1);
            self.frame.kills += 1;
        }
        // Judged afterwards, so that what a death summons keeps the fight going.
        self.announce(Trigger { unit, ..death })?;
        self.judge()
    }

    pub(super) fn dismiss(&mut self, unit: UnitId) -> Flow {
        if !self.battle[unit].alive {
            return Ok(());
        }
        self.take_off_the_board(unit);
        self.battle[unit].escaped = true;
        self.emit(|| Event::Left(unit));
        self.judge()
    }

    fn take_off_the_board(&mut self, unit: UnitId) {
        let unit = &mut self.battle[unit];
        unit.alive = false;
        unit.hp = 0;
        unit.block = 0;
        unit.intent = None;
    }

    /// Proposes a gain for a living unit. Returns it as hooks left it, unless nothing is left.
    #[inline(always)]
    pub(super) fn proposed(
        &mut self,
        kind: TriggerKind,
        unit: UnitId,
        amount: i32,
        detail: Detail,
    ) -> Flow<Option<Trigger>> {
        let mut trigger = Trigger { detail, ..self.caused(kind, unit, amount) };
        let happens = self.battle[unit].alive && amount != 0 && self.propose(&mut trigger)?;
        Ok((happens && trigger.amount != 0 && self.battle[trigger.unit].alive).then_some(trigger))
    }

    pub(super) fn heal(&mut self, unit: UnitId, amount: i32) -> Flow {
        let Some(trigger) = self.proposed(TriggerKind::Heal, unit, amount.max(0), Detail::None)? else { return Ok(()) };
        let unit = trigger.unit;
        let amount = trigger.amount.min(self.battle[unit].max_hp - self.battle[unit].hp);
        if amount <= 0 {
            return Ok(());
        }
        self.battle[unit].hp += amount;
        self.emit_caused(|by| Event::Healed { by, unit, amount });
        self.announce(Trigger { amount, ..trigger })
    }

    /// No hook hears of it.
    pub(super) fn set_hp_quietly(&mut self, unit: UnitId, wanted: i32) {
        let Vitals { alive, hp, max_hp, .. } = *self.battle[unit];
        let change = if alive { wanted.clamp(1, max_hp) - hp } else { 0 };
        self.battle[unit].hp += change;
        let lost = -change;
        match change {
            0 => {}
            1.. => self.emit_caused(|by| Event::Healed { by, unit, amount: change }),
            _ => self.emit_caused(|by| Event::Hit {
                by,
                source: None,
                target: unit,
                cause: Cause::Loss,
                amount: lost,
                blocked: 0,
                lost,
            }),
        }
    }

    pub(super) fn gain_max_hp(&mut self, unit: UnitId, amount: i32) -> Flow {
        let Some(trigger) = self.proposed(TriggerKind::MaxHp, unit, amount, Detail::None)? else { return Ok(()) };
        let unit = trigger.unit;
        let holder = &mut self.battle[unit];
        let amount = (holder.max_hp + trigger.amount).clamp(1, MAX_AMOUNT) - holder.max_hp;
        holder.max_hp += amount;
        holder.hp = holder.hp.min(holder.max_hp);
        self.emit(|| Event::MaxHpChanged { unit, amount });
        self.heal(unit, amount)?;
        if amount == 0 { Ok(()) } else { self.announce(Trigger { amount, ..trigger }) }
    }

    pub(super) fn gain_block(&mut self, unit: UnitId, amount: i32) -> Flow {
        if amount < 0 {
            self.change_block(unit, amount, false);
            return Ok(());
        }
        let Some(trigger) = self.proposed(TriggerKind::Block, unit, amount, Detail::None)? else { return Ok(()) };
        self.change_block(trigger.unit, trigger.amount, false);
        self.battle[trigger.unit].tally(Tally::BlockGained, trigger.amount);
        self.announce(trigger)
    }

    #[inline]
    pub(super) fn reset_block(&mut self, unit: UnitId) -> Flow {
        let block = self.battle[unit].block;
        if block == 0 {
            return Ok(());
        }
        let Some(trigger) = self.proposed(TriggerKind::BlockReset, unit, block, Detail::None)? else { return Ok(()) };
        self.change_block(unit, -trigger.amount.max(0), true);
        self.announce(trigger)
    }

    fn change_block(&mut self, unit: UnitId, amount: i32, routine: bool) {
        let block = &mut self.battle[unit].block;
        let amount = (*block + amount).clamp(0, MAX_AMOUNT) - *block;
        *block += amount;
        if amount != 0 {
            self.emit_caused(|by| Event::BlockChanged { by, unit, amount, routine });
        }
    }

    pub(super) fn gain_energy(&mut self, unit: UnitId, amount: i32) -> Flow {
        let Some(trigger) = self.proposed(TriggerKind::Energy, unit, amount, Detail::None)? else { return Ok(()) };
        self.change_energy(trigger.unit, trigger.amount, false);
        self.announce(trigger)
    }

    pub(super) fn change_energy(&mut self, unit: UnitId, amount: i32, routine: bool) {
        let energy = &mut self.battle[unit].energy;
        let amount = (*energy + amount).clamp(0, MAX_AMOUNT) - *energy;
        *energy += amount;
        if amount != 0 {
            self.emit(|| Event::EnergyChanged { unit, amount, routine });
        }
    }
}
