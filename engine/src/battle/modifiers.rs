//! Numbers that rules modify: first every `add`, then every `multiply`, then each function, and
//! one rounding down at the end.

use super::hearing::Held;
use super::*;

/// One part of the working of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub rule: Rule,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Add(f64),
    Multiply(f64),
    Become(f64),
}

struct Working<'a> {
    add: f64,
    multiply: f64,
    functions: SmallVec<[(UnitId, Held<'a>, ScriptFn); 1]>,
    /// The functions that give something to add or to multiply by.
    parts: SmallVec<[(UnitId, Held<'a>, Modifier); 1]>,
    reasons: Option<Vec<Reason>>,
    /// For a cost: what the card is aimed at.
    aim: Target,
}

impl<'a> Working<'a> {
    fn new() -> Working<'a> {
        Working {
            add: 0.0,
            multiply: 1.0,
            functions: SmallVec::new(),
            parts: SmallVec::new(),
            reasons: None,
            aim: Target::None,
        }
    }

    fn asks_scripts(&self) -> bool {
        !self.functions.is_empty() || !self.parts.is_empty()
    }

    #[inline]
    fn take_in(&mut self, owner: UnitId, held: Held<'a>, stat: Stat) {
        match held.passive.modifier(stat) {
            Some(Modifier::Linear { add, multiply }) => {
                let add = add * f64::from(held.stacks);
                self.add += add;
                self.multiply *= multiply;
                if let Some(reasons) = &mut self.reasons {
                    explain_linear(reasons, held.rule, add, multiply);
                }
            }
            Some(Modifier::Script(function)) => self.functions.push((owner, held, function)),
            Some(part) => self.parts.push((owner, held, part)),
            None => {}
        }
    }
}

#[cold]
fn explain_linear(reasons: &mut Vec<Reason>, rule: Rule, add: f64, multiply: f64) {
    if add != 0.0 {
        reasons.push(Reason { rule, step: Step::Add(add) });
    }
    if multiply != 1.0 {
        reasons.push(Reason { rule, step: Step::Multiply(multiply) });
    }
}

impl<'a> Resolver<'a> {
    #[inline(always)]
    pub(super) fn is_modified(&self, owner: UnitId, stat: Stat) -> bool {
        self.battle.listeners.may_hear(Topic::stat(stat), owner, None)
    }

    #[inline(always)]
    fn gather(&self, owner: UnitId, stat: Stat, working: &mut Working<'a>) {
        if self.battle.listeners.has(Topic::stat(stat)) {
            self.gather_all(owner, stat, working);
        }
    }

    /// Takes in the game's modifier, then the unit's, then those of the tiles under it.
    fn gather_all(&self, owner: UnitId, stat: Stat, working: &mut Working<'a>) {
        let mut tiles_listen = false;
        for listener in self.battle.listeners.of(Topic::stat(stat)) {
            tiles_listen |= listener.seat == Seat::Tiles;
            if listener.owner.is_none_or(|unit| unit == owner)
                && let Some(held) = self.held(owner, listener.seat)
            {
                working.take_in(owner, held, stat);
            }
        }
        if tiles_listen {
            for held in self.underfoot(owner) {
                working.take_in(owner, held, stat);
            }
        }
    }

    #[inline]
    fn work_out(&mut self, base: i32, working: &mut Working<'a>, about: impl Fn(&Self) -> Trigger) -> Flow<i32> {
        if !working.parts.is_empty() {
            self.work_out_parts(Trigger { amount: base, ..about(self) }, working)?;
        }
        let mut value = (f64::from(base) + working.add) * working.multiply;
        for &(owner, held, function) in &working.functions {
            let trigger = Trigger { amount: round_down(value), ..about(self) };
            if let Some(new) =
                self.ask(owner, held, trigger, working.aim, |resolver| resolver.scripts.modify(resolver, function))?
            {
                value = new;
                if let Some(reasons) = &mut working.reasons {
                    reasons.push(Reason { rule: held.rule, step: Step::Become(new) });
                }
            }
        }
        Ok(round_down(value))
    }

    #[inline(never)]
    fn work_out_parts(&mut self, trigger: Trigger, working: &mut Working<'a>) -> Flow {
        for &(owner, held, part) in &working.parts {
            let (Modifier::Adding(function) | Modifier::Multiplying(function)) = part else { continue };
            let ask = |resolver: &mut Self| resolver.scripts.modify(resolver, function);
            let Some(number) = self.ask(owner, held, trigger, working.aim, ask)? else { continue };
            let number = number.clamp(-1e6, 1e6);
            let (add, multiply) = if let Modifier::Adding(_) = part { (number, 1.0) } else { (0.0, number) };
            working.add += add;
            working.multiply *= multiply;
            if let Some(reasons) = &mut working.reasons {
                explain_linear(reasons, held.rule, add, multiply);
            }
        }
        Ok(())
    }

    fn ask<T>(
        &mut self,
        owner: UnitId,
        held: Held,
        trigger: Trigger,
        aim: Target,
        ask: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let outer = self.trigger.replace(trigger);
        let card = trigger.card.filter(|_| matches!(held.rule, Rule::Card(_)));
        let mut frame = Frame { card, ..self.frame_of(owner, held) };
        match aim {
            Target::Unit(unit) => frame.target = Some(unit),
            Target::Cell(cell) => (frame.target, frame.cell) = (self.battle.unit_at(cell), frame.cell.or(Some(cell))),
            Target::None => {}
        }
        let result = self.looking(frame, ask);
        self.trigger = outer;
        result
    }

    #[inline]
    pub fn modified(&mut self, owner: UnitId, stat: Stat, base: i32) -> Flow<i32> {
        if self.is_modified(owner, stat) { self.modify(owner, stat, base) } else { Ok(base.max(0)) }
    }

    fn modify(&mut self, owner: UnitId, stat: Stat, base: i32) -> Flow<i32> {
        let mut working = Working::new();
        self.gather(owner, stat, &mut working);
        self.work_out(base, &mut working, |resolver| resolver.caused(TriggerKind::Block, owner, base))
    }

    /// What the actor's attack would hit for. Without a target, only the actor's side counts.
    #[inline]
    pub fn attack_amount(&mut self, target: Option<UnitId>, base: i32) -> Flow<i32> {
        if !self.is_modified(self.frame.actor, Stat::AttackDealt)
            && !target.is_some_and(|unit| self.is_modified(unit, Stat::AttackTaken))
        {
            let (add, multiply) = self.frame.locked.unwrap_or((0.0, 1.0));
            return Ok(round_down((f64::from(base) + add) * multiply));
        }
        self.work_out_attack(target, base, &mut Working::new())
    }

    #[inline]
    fn work_out_attack(&mut self, target: Option<UnitId>, base: i32, working: &mut Working<'a>) -> Flow<i32> {
        let actor = self.frame.actor;
        if self.frame.source().is_some() {
            self.gather(actor, Stat::AttackDealt, working);
        }
        if let Some(locked) = self.frame.locked {
            (working.add, working.multiply) = locked;
        }
        match target {
            Some(target) => self.gather(target, Stat::AttackTaken, working),
            None => {
                working.functions.clear();
                working.parts.clear();
            }
        }
        self.work_out(base, working, |resolver| resolver.caused(TriggerKind::Attacked, target.unwrap_or(actor), base))
    }

    /// What the actor now adds to its attacks, and multiplies them by.
    #[inline]
    pub(super) fn lock_attacks(&self, actor: UnitId) -> (f64, f64) {
        if !self.is_modified(actor, Stat::AttackDealt) {
            return (0.0, 1.0);
        }
        let mut working = Working::new();
        self.gather(actor, Stat::AttackDealt, &mut working);
        (working.add, working.multiply)
    }

    /// A number of the running card as it would land, with the reasons in the order that they apply.
    pub fn explain(&mut self, live: Live, base: i32) -> Flow<(i32, Vec<Reason>)> {
        let actor = self.frame.actor;
        let mut working = Working { reasons: Some(Vec::new()), ..Working::new() };
        let value = match live {
            Live::Plain => base,
            Live::Attack => {
                self.work_out_attack(self.frame.target.filter(|&unit| unit != actor), base, &mut working)?
            }
            Live::Block | Live::Odds => {
                self.gather(actor, if live == Live::Block { Stat::BlockGained } else { Stat::Odds }, &mut working);
                self.work_out(base, &mut working, |resolver| resolver.caused(TriggerKind::Block, actor, base))?
            }
        };
        let value = if live == Live::Odds { value.min(100) } else { value };
        let mut reasons = working.reasons.unwrap_or_default();
        reasons.sort_by_key(|reason| match reason.step {
            Step::Add(_) => 0,
            Step::Multiply(_) => 1,
            Step::Become(_) => 2,
        });
        Ok((value, reasons))
    }

    /// What a copy costs now, before it is aimed.
    #[inline]
    pub fn cost(&mut self, copy: CopyId) -> Flow<Cost> {
        self.cost_at(copy, Target::None)
    }

    /// Whether a function has a say in the cost of a copy that the player aims.
    #[inline]
    pub(super) fn cost_may_vary(&self, copy: CopyId) -> bool {
        let CardCopy { card, upgrades, .. } = self.battle[copy];
        self.battle.listeners.has(Topic::stat(Stat::CardCost))
            && self.catalog.face(card, upgrades).playable.aim.chosen().is_some()
            && self.cost_rules(copy).asks_scripts()
    }

    #[inline]
    pub fn cost_at(&mut self, copy: CopyId, target: Target) -> Flow<Cost> {
        let CardCopy { card, upgrades, free, cost_change, .. } = self.battle[copy];
        let face = self.catalog.face(card, upgrades);
        let energy = match face.cost {
            Cost::Energy(energy) => energy,
            Cost::Unplayable if self.battle.listeners.has(Topic::stat(Stat::UnplayableCost)) => {
                return self.unplayable_cost(copy);
            }
            other => return Ok(other),
        };
        let energy = if free { 0 } else { (energy + cost_change).clamp(0, MAX_AMOUNT) };
        if free || !self.battle.listeners.has(Topic::stat(Stat::CardCost)) {
            Ok(Cost::Energy(energy))
        } else {
            self.modified_cost(copy, energy, target)
        }
    }

    /// What an unplayable copy costs, if a rule of its owner's lets it be played.
    #[inline(never)]
    fn unplayable_cost(&mut self, copy: CopyId) -> Flow<Cost> {
        let CardCopy { owner, free, .. } = self.battle[copy];
        let mut working = Working::new();
        self.gather(owner, Stat::UnplayableCost, &mut working);
        for (_, held, function) in working.functions {
            let trigger = Trigger::about_card(TriggerKind::Play, owner, copy);
            let ask = |resolver: &mut Self| resolver.scripts.modify(resolver, function);
            if let Some(energy) = self.ask(owner, held, trigger, Target::None, ask)? {
                return Ok(Cost::Energy(if free { 0 } else { round_down(energy) }));
            }
        }
        Ok(Cost::Unplayable)
    }

    fn cost_rules(&self, copy: CopyId) -> Working<'a> {
        let CardCopy { card, upgrades, owner, .. } = self.battle[copy];
        let catalog = self.catalog;
        let added = self.battle.added_keywords(catalog, copy).map(|id| &catalog.keywords[id].passive);
        let mut working = Working::new();
        for passive in std::iter::once(&catalog.face(card, upgrades).passive).chain(added) {
            for &(_, modifier) in &passive.modifiers {
                if let Modifier::Script(function) = modifier {
                    working.functions.push((owner, Held { rule: Rule::Card(card), passive, stacks: 1 }, function));
                }
            }
        }
        self.gather(owner, Stat::CardCost, &mut working);
        working
    }

    #[inline(never)]
    fn modified_cost(&mut self, copy: CopyId, energy: i32, aim: Target) -> Flow<Cost> {
        let mut trigger = Trigger::about_card(TriggerKind::Play, self.battle[copy].owner, copy);
        let aim = match aim {
            Target::Unit(unit) if !self.battle.contains(unit) => Target::None,
            _ => aim,
        };
        if let Target::Unit(unit) = aim {
            let pile = self.battle.after_play(self.catalog, copy);
            trigger.detail = Detail::Play { target: Some(unit), pile, repeats: 0, repeated: false };
        }
        let mut working = Working { aim, ..self.cost_rules(copy) };
        self.work_out(energy, &mut working, |_| trigger).map(Cost::Energy)
    }

    /// Why a rule of its owner's forbids playing a copy.
    pub(super) fn forbidden(&mut self, copy: CopyId) -> Flow<Option<String>> {
        let owner = self.battle[copy].owner;
        let mut working = Working::new();
        self.gather(owner, Stat::Forbid, &mut working);
        for (_, held, function) in working.functions {
            let trigger = Trigger::about_card(TriggerKind::Play, owner, copy);
            if let Some(why) =
                self.ask(owner, held, trigger, Target::None, |resolver| resolver.scripts.forbid(resolver, function))?
            {
                return Ok(Some(why));
            }
        }
        Ok(None)
    }
}
