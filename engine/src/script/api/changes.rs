//! `ctx`: what a script changes in the fight.

use super::{Arguments, Binder, Context, Read, Reply, cells_of, in_fight};
use crate::battle::{Event, Flow, Resolver};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::current::with_vm;
use mlua::Value;

type Got<T> = Result<T, Diagnostic>;

const MOST_RECORDED: usize = 1_000;

impl Binder<'_, Context> {
    /// A method that is one primitive: it is performed at once, or recorded for a fixed action.
    pub(super) fn effect(
        &mut self,
        name: &'static str,
        read: impl Fn(&Resolver, &mut Arguments) -> Got<Effect> + super::Shared,
    ) {
        self.add(name, true, move |_, arguments| {
            let vm = arguments.vm;
            in_fight(vm, |r| {
                let effect = read(r, arguments)?;
                if let Some(effects) = &mut *vm.recording.borrow_mut() {
                    if effects.len() >= MOST_RECORDED {
                        let problem = format!("an action with `fixed = true` has at most {MOST_RECORDED} effects");
                        return Err(Diagnostic::error(problem).into());
                    }
                    effects.push(effect);
                    return Ok(Reply::Nil);
                }
                r.may_change()?;
                super::board::charge_for_route(r, &effect)?;
                r.perform(effect).map(Reply::from)
            })
        });
    }
}

/// The kind whose own cards a bare id means.
fn scope(r: &Resolver, who: Who) -> Option<KindId> {
    let unit = r.unit(who).ok().filter(|&unit| r.battle.contains(unit));
    unit.map(|unit| r.battle[unit].kind).or_else(|| with_vm(|vm| vm.scope.get()))
}

fn card_or_id(r: &Resolver, arguments: &mut Arguments) -> Got<CardRef> {
    arguments.take(|value, what| match value {
        Value::String(_) => {
            let (card, upgrades) = r.catalog.parse_card(scope(r, Who::Actor), &value.text(what)?)?;
            Ok(CardRef::Printed(card, upgrades))
        }
        _ => value.card(what),
    })
}

fn position(arguments: &mut Arguments) -> Got<Position> {
    Ok(arguments.optional(|value, what| value.word(what, "position"))?.unwrap_or(Position::Random))
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.effect("attack", |_, a| Ok(Effect::Attack(a.who()?, a.amount()?)));
    api.effect("damage", |_, a| Ok(Effect::Damage(a.who()?, a.amount()?)));
    api.effect("lose_hp", |_, a| Ok(Effect::LoseHp(a.who()?, a.amount()?)));
    api.effect("block", |_, a| Ok(Effect::Block(a.who()?, a.amount()?)));
    api.effect("flat_block", |_, a| Ok(Effect::FlatBlock(a.who()?, a.amount()?)));
    api.effect("heal", |_, a| Ok(Effect::Heal(a.who()?, a.amount()?)));
    api.effect("gain_max_hp", |_, a| Ok(Effect::GainMaxHp(a.who()?, a.amount()?)));
    api.effect("gain_energy", |_, a| Ok(Effect::GainEnergy(a.who()?, a.amount()?)));
    api.effect("apply", |r, a| Ok(Effect::Apply(a.who()?, a.id(&r.catalog.statuses)?, a.amount()?)));
    api.effect("remove", |r, a| Ok(Effect::Remove(a.who()?, a.id(&r.catalog.statuses)?, a.optional(Value::amount)?)));
    api.effect("add", |r, a| Ok(Effect::AddCounter(a.holder()?, a.id(&r.catalog.counters)?, a.amount()?)));
    api.effect("set", |r, a| Ok(Effect::SetCounter(a.holder()?, a.id(&r.catalog.counters)?, a.amount()?)));
    api.effect("draw", |_, a| Ok(Effect::Draw(a.who()?, a.amount()?)));
    api.effect("reshuffle", |_, a| Ok(Effect::Reshuffle(a.who()?)));
    api.effect("create", |r, a| Ok(Effect::Create(a.who()?, card_or_id(r, a)?, a.pile()?, position(a)?)));
    api.effect("move_card", |_, a| Ok(Effect::MoveCard(a.card()?, a.pile()?, position(a)?)));
    api.effect("upgrade", |_, a| Ok(Effect::Upgrade(a.card()?)));
    api.effect("set_cost", |_, a| Ok(Effect::SetCost(a.card()?, a.amount()?)));
    api.effect("change_cost", |_, a| Ok(Effect::ChangeCost(a.card()?, a.amount()?)));
    api.effect("make_free", |_, a| Ok(Effect::MakeFree(a.card()?)));
    api.effect("dismiss", |_, a| Ok(Effect::Dismiss(a.who()?)));
    api.effect("flee", |_, _| Ok(Effect::Flee));
    api.effect("gain_potion", |r, a| Ok(Effect::GainPotion(a.who()?, a.id(&r.catalog.potions)?)));
    api.effect("lose_potion", |r, a| Ok(Effect::LosePotion(a.who()?, a.id(&r.catalog.potions)?)));
    api.effect("set_intent", |r, a| {
        let who = a.who()?;
        Ok(Effect::SetIntent(who, r.catalog.card_for(scope(r, who), &a.text()?)?))
    });
    api.effect("play", |r, a| {
        let (card, [target, pile]) = (card_or_id(r, a)?, a.options(["target", "pile"])?);
        let target = target.present().map(|target| target.who("`target`")).transpose()?;
        Ok(Effect::Play { card, target, pile: pile.present().map(|pile| pile.word("`pile`", "pile")).transpose()? })
    });
    api.effect("spawn", |r, a| {
        let (kind, [at, hp]) = (a.id(&r.catalog.kinds)?, a.options(["at", "hp"])?);
        let at = at.present().map(|at| at.place("`at`")).transpose()?;
        Ok(Effect::Spawn { kind, at, hp: hp.present().map(|hp| hp.amount("`hp`")).transpose()? })
    });
    api.method("defer", |r, _, a| {
        let later = a.take(Value::function)?;
        r.may_change()?;
        r.spend()?;
        r.defer(with_vm(|vm| vm.bind(later, Vec::new())));
        Ok(())
    });
    api.method("schedule", |r, _, a| schedule(r, a));
    api.method("say", |r, _, a| {
        let (place, text, color) = (a.place()?, a.text()?, a.optional(Value::color)?);
        let (unit, cell) = unit_or_cell(r, place)?;
        r.spend()?;
        // The log is kept outside Lua's memory, so its size counts against the budget.
        a.vm.budget.charge(text.len() as i64)?;
        r.emit(|| Event::Said { unit, cell, text, color });
        Ok(())
    });
    api.method("show", |r, _, a| {
        let visual = a.take(|value, what| value.word(what, "effect"))?;
        let (place, list) = a.take(|value, what| Ok((value.place(what).ok(), value.clone())))?;
        let (unit, cells) = match place {
            Some(place) => unit_or_cell(r, place).map(|(unit, cell)| (unit, cell.into_iter().collect()))?,
            None => (None, cells_of(r, &list, "argument 2 of ctx:show")?),
        };
        let (from, color) = (r.frame.actor, a.optional(Value::color)?);
        r.spend()?;
        r.emit(|| Event::Shown { visual, from, unit, cells, color });
        Ok(())
    });
}

fn unit_or_cell(r: &Resolver, place: Place) -> Flow<(Option<UnitId>, Option<crate::grid::Cell>)> {
    Ok(match place {
        Place::Of(who) => (Some(r.unit(who)?), None),
        Place::Cell(cell) => (None, Some(cell)),
    })
}

fn schedule(r: &mut Resolver, arguments: &mut Arguments) -> Flow {
    let id = arguments.id(&r.catalog.delayed)?;
    let [turns, cells, target, stacks] = arguments.options(["turns", "cells", "target", "stacks"])?;
    let number = |value: &Value, what| value.present().map(|value| value.amount(what)).transpose();
    r.may_change()?;
    r.schedule(Scheduled {
        id,
        actor: r.frame.actor,
        target: target.present().map(|target| target.unit_in(r, "`target`")).transpose()?,
        cells: cells.present().map(|cells| cells_of(r, cells, "`cells`")).transpose()?.unwrap_or_default().into(),
        stacks: number(&stacks, "`stacks`")?.unwrap_or(0),
        turns: number(&turns, "`turns`")?.unwrap_or(1).max(1),
    })
}
