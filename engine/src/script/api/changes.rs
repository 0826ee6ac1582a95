//! `ctx`: what a script changes in the fight.

use super::arguments::{Arguments, cells_at, places_of};
use super::binder::{Binder, Context};
use crate::battle::{Event, Flow, Resolver, Task};
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::lua::{Read, Vm};
use mlua::Value;

/// The kind whose own cards a bare id means.
pub fn scope(vm: &Vm, fight: &mut Resolver, who: Who) -> Option<KindId> {
    let kind = move |fight: &Resolver| {
        fight.unit(who).ok().filter(|&unit| fight.battle.contains(unit)).map(|unit| fight.battle[unit].kind)
    };
    // A trail has to fork here, as if the script had asked.
    let _ = vm.ask(fight, move |fight| Ok(kind(fight).map(Id::index).into()));
    kind(fight).or(vm.scope.get())
}

fn card_or_id(fight: &mut Resolver, args: &mut Arguments) -> Checked<CardRef> {
    let vm = args.vm;
    args.take(|value, what| match value {
        Value::String(_) => {
            let (card, upgrades) = fight.catalog.parse_card(scope(vm, fight, Who::Actor), &value.text(what)?)?;
            Ok(CardRef::Printed(card, upgrades))
        }
        _ => value.card(what),
    })
}

fn position(value: &Value, what: impl std::fmt::Display) -> Checked<PilePlace> {
    Ok(value.optional(|value| value.word(what, "position"))?.unwrap_or(PilePlace::Usual))
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.effect("attack", |_, args| Ok(Effect::Attack(args.who()?, args.amount()?)));
    api.effect("damage", |_, args| Ok(Effect::Damage(args.who()?, args.amount()?)));
    api.effect("lose_hp", |_, args| Ok(Effect::LoseHp(args.who()?, args.amount()?)));
    api.effect("block", |_, args| Ok(Effect::Block(args.who()?, args.amount()?)));
    api.effect("flat_block", |_, args| Ok(Effect::FlatBlock(args.who()?, args.amount()?)));
    api.effect("heal", |_, args| Ok(Effect::Heal(args.who()?, args.amount()?)));
    api.effect("set_hp", |_, args| Ok(Effect::SetHp(args.who()?, args.amount()?)));
    api.effect("gain_max_hp", |_, args| Ok(Effect::GainMaxHp(args.who()?, args.amount()?)));
    api.effect("gain_energy", |_, args| Ok(Effect::GainEnergy(args.who()?, args.amount()?)));
    api.effect("apply", |fight, args| {
        Ok(Effect::Apply(args.who()?, args.id(&fight.catalog.statuses)?, args.amount()?))
    });
    api.effect("remove", |fight, args| {
        Ok(Effect::Remove(args.who()?, args.id(&fight.catalog.statuses)?, args.optional(Value::amount)?))
    });
    api.effect("refresh", |fight, args| Ok(Effect::Refresh(args.who()?, args.id(&fight.catalog.statuses)?)));
    api.effect("draw", |fight, args| {
        let (who, count) = (args.who()?, args.amount()?);
        Ok(match args.optional(|value, what| value.pile(what, fight.catalog))? {
            None | Some(Pile::Draw) => Effect::Draw(who, count),
            Some(pile) => Effect::DrawFrom(who, count, pile),
        })
    });
    api.effect("reshuffle", |_, args| Ok(Effect::Reshuffle(args.who()?)));
    api.effect("shuffle", |fight, args| Ok(Effect::Shuffle(args.who()?, args.pile(fight.catalog)?)));
    api.effect("create", |fight, args| {
        Ok(Effect::Create(args.who()?, card_or_id(fight, args)?, args.pile(fight.catalog)?, args.take(position)?))
    });
    api.effect("move_card", |fight, args| {
        let (card, pile) = (args.card()?, args.pile(fight.catalog)?);
        args.take(|value, what| {
            if !value.is_table() {
                return Ok(Effect::MoveCard(card, pile, position(value, what)?, None));
            }
            let [owner, place] = value.options(what, ["owner", "position"])?;
            Ok(Effect::MoveCard(
                card,
                pile,
                position(&place, "`position`")?,
                owner.optional(|owner| owner.who("`owner`"))?,
            ))
        })
    });
    api.effect("add_keyword", |fight, args| Ok(Effect::AddKeyword(args.card()?, args.id(&fight.catalog.keywords)?)));
    api.effect("upgrade", |_, args| Ok(Effect::Upgrade(args.card()?)));
    api.effect("set_cost", |_, args| Ok(Effect::SetCost(args.card()?, args.amount()?)));
    api.effect("change_cost", |_, args| Ok(Effect::ChangeCost(args.card()?, args.amount()?)));
    api.effect("make_free", |_, args| Ok(Effect::MakeFree(args.card()?)));
    api.effect("dismiss", |_, args| Ok(Effect::Dismiss(args.who()?)));
    api.effect("flee", |_, _| Ok(Effect::Flee));
    api.effect("win", |_, _| Ok(Effect::Win));
    api.effect("lose", |_, _| Ok(Effect::Lose));
    api.effect("end_turn", |_, _| Ok(Effect::EndTurn));
    api.effect("set_initiative", |_, args| Ok(Effect::SetInitiative(args.who()?, args.amount()?)));
    api.effect("gain_potion", |fight, args| Ok(Effect::GainPotion(args.who()?, args.id(&fight.catalog.potions)?)));
    api.effect("lose_potion", |fight, args| Ok(Effect::LosePotion(args.who()?, args.id(&fight.catalog.potions)?)));
    api.effect("set_intent", |fight, args| {
        let who = args.who()?;
        Ok(Effect::SetIntent(who, fight.catalog.card_for(scope(args.vm, fight, who), &args.text()?)?))
    });
    api.effect("play", |fight, args| {
        let (card, [target, pile]) = (card_or_id(fight, args)?, args.options(["target", "pile"])?);
        let target = target.optional(|target| target.who("`target`"))?;
        Ok(Effect::Play { card, target, pile: pile.optional(|pile| pile.pile("`pile`", fight.catalog))? })
    });
    api.effect("spawn", |fight, args| {
        let kind = args.id(&fight.catalog.kinds)?;
        let [at, hp, side, at_once] = args.options(["at", "hp", "side", "at_once"])?;
        Ok(Effect::Spawn {
            kind,
            at: at.optional(|at| at.place("`at`"))?,
            hp: hp.optional(|hp| hp.amount("`hp`"))?,
            side: side.optional(|side| side.word("`side`", "side"))?,
            at_once: at_once.optional(|at_once| at_once.truth("`at_once`"))?.unwrap_or(false),
        })
    });
    api.effect("revive", |_, args| {
        let (who, [at, hp]) = (args.who()?, args.options(["at", "hp"])?);
        Ok(Effect::Revive { who, at: at.optional(|at| at.place("`at`"))?, hp: hp.optional(|hp| hp.amount("`hp`"))? })
    });
    api.method("defer", |fight, _, args| {
        let later = args.take(Value::function)?;
        fight.may_change()?;
        fight.spend()?;
        fight.defer(Task::Function(args.vm.bind(later, Vec::new())));
        Ok(())
    });
    api.query("schedule", Schedule::read, |fight, _, schedule| schedule.make(fight));
    api.query(
        "say",
        |_, args| Ok((args.place()?, args.text()?, args.optional(Value::color)?)),
        |fight, _, &(place, ref text, color)| {
            let (unit, cell) = unit_or_cell(fight, place)?;
            fight.spend()?;
            // The log is kept outside Lua's memory, so its size counts against the budget.
            fight.budget().charge(text.len() as i64)?;
            fight.emit(|| Event::Said { unit, cell, text: text.clone(), color });
            Ok(())
        },
    );
    api.query(
        "sound",
        |catalog, args| args.id(&catalog.sounds),
        |fight, _, &sound| {
            fight.spend()?;
            fight.emit(|| Event::Sounded(sound));
            Ok(())
        },
    );
    api.query(
        "show",
        |_, args| {
            let visual = args.take(|value, what| value.word(what, "effect"))?;
            Ok((visual, args.take(Spot::read)?, args.optional(Value::color)?))
        },
        |fight, _, &(visual, ref spot, color)| {
            let (unit, cells) = match spot {
                Spot::One(place) => {
                    unit_or_cell(fight, *place).map(|(unit, cell)| (unit, cell.into_iter().collect()))?
                }
                Spot::Many(places) => (None, cells_at(fight, places)?),
            };
            let from = fight.frame.actor;
            fight.spend()?;
            fight.emit(|| Event::Shown { visual, from, unit, cells, color });
            Ok(())
        },
    );
}

/// Where an effect is shown.
enum Spot {
    One(Place),
    Many(Vec<Place>),
}

impl Spot {
    fn read(value: &Value, what: impl std::fmt::Display + Copy) -> Checked<Spot> {
        value.place(what).map(Spot::One).or_else(|_| places_of(value, what).map(Spot::Many))
    }
}

fn unit_or_cell(fight: &Resolver, place: Place) -> Flow<(Option<UnitId>, Option<crate::grid::Cell>)> {
    Ok(match place {
        Place::Of(who) => (Some(fight.unit(who)?), None),
        Place::Cell(cell) => (None, Some(cell)),
    })
}

struct Schedule {
    id: DelayedId,
    target: Option<Who>,
    places: Vec<Place>,
    stacks: i32,
    turns: i32,
}

impl Schedule {
    fn read(catalog: &Catalog, args: &mut Arguments) -> Checked<Schedule> {
        let id = args.id(&catalog.delayed)?;
        let [turns, cells, target, stacks] = args.options(["turns", "cells", "target", "stacks"])?;
        let number = |value: &Value, what| value.optional(|value| value.amount(what));
        Ok(Schedule {
            id,
            target: target.optional(|target| target.who("`target`"))?,
            places: cells.optional(|cells| places_of(cells, "`cells`"))?.unwrap_or_default(),
            stacks: number(&stacks, "`stacks`")?.unwrap_or(0),
            turns: number(&turns, "`turns`")?.unwrap_or(1).max(1),
        })
    }

    fn make(&self, fight: &mut Resolver) -> Flow {
        let Schedule { id, stacks, turns, .. } = *self;
        fight.may_change()?;
        let target = self.target.map(|who| fight.unit(who)).transpose()?;
        let cells = cells_at(fight, &self.places)?.into();
        fight.schedule(Scheduled { id, actor: fight.frame.actor, target, cells, stacks, turns })
    }
}
