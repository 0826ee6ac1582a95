//! A unit, as scripts see it.

use super::arguments::Arguments;
use super::binder::{Binder, Shared};
use super::card::Filter;
use super::counters::read_counter;
use crate::battle::{Flow, Resolver};
use crate::model::*;
use crate::script::lua::{Read, Reply};

impl Binder<'_, Who> {
    fn stat<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, &Unit) -> R + Shared) {
        self.field(name, move |fight, this| Ok(get(fight.catalog, &fight.battle[fight.unit(this)?])));
    }
}

fn tally(fight: &Resolver, this: Who, args: &mut Arguments, span: fn(&Unit) -> &Tallies) -> Flow<i32> {
    let tally: Tally = args.word("tally")?;
    Ok(span(&fight.battle[fight.unit(this)?])[tally as usize])
}

fn matching(fight: &Resolver, copies: impl Iterator<Item = CopyId>, filter: &Filter) -> Reply {
    copies.filter(|&copy| filter.accepts_copy(fight, copy)).collect()
}

pub(super) fn register(api: &mut Binder<Who>) {
    api.stat("hp", |_, unit| unit.hp);
    api.stat("max_hp", |_, unit| unit.max_hp);
    api.stat("block", |_, unit| unit.block);
    api.stat("energy", |_, unit| unit.energy);
    api.stat("alive", |_, unit| unit.alive);
    api.stat("size", |_, unit| i32::from(unit.size));
    api.stat("initiative", |_, unit| i32::from(unit.initiative));
    api.stat("kind", |catalog, unit| Reply::from(catalog.kinds.about(unit.kind).id.as_str()));
    api.stat("name", |catalog, unit| Reply::from(catalog.kinds.about(unit.kind).name.as_str()));
    api.stat("intent", |_, unit| unit.intent.map(|card| CardRef::Printed(card, 0)));
    api.stat("last_card", |catalog, unit| unit.last_card.map(|card| Reply::from(catalog.card_id(card))));
    api.stat("streak", |_, unit| unit.streak);
    api.stat("free_slots", |catalog, unit| {
        catalog.game.slots_with(unit.extra_slots).saturating_sub(unit.potions.len())
    });
    api.stat("potions", |catalog, unit| {
        unit.potions.iter().map(|&id| catalog.potions.about(id).id.as_str()).collect::<Reply>()
    });
    api.field("label", |fight, this| Ok(fight.unit(this)?.to_string()));
    api.field("number", |fight, this| Ok(usize::from(fight.unit(this)?.index) + 1));
    api.field("is_hero", |fight, this| Ok(fight.unit(this)?.side == Side::Heroes));
    api.field("at", |fight, this| Ok(Some(fight.battle[fight.unit(this)?].at).filter(|_| fight.battle.grid.is_some())));
    api.method("status", |fight, this, args| {
        Ok(fight.battle[fight.unit(this)?].status(args.id(&fight.catalog.statuses)?))
    });
    api.method("has", |fight, this, args| {
        Ok(fight.battle[fight.unit(this)?].status(args.id(&fight.catalog.statuses)?) != 0)
    });
    api.method("has_relic", |fight, this, args| {
        Ok(fight.battle[fight.unit(this)?].relics.contains(&args.id(&fight.catalog.relics)?))
    });
    api.method("has_tag", |fight, this, args| {
        Ok(fight.catalog.kinds.about(fight.battle[fight.unit(this)?].kind).has_tag(&args.text()?))
    });
    api.method("counter", |fight, this, args| {
        let id = args.id(&fight.catalog.counters)?;
        Ok(read_counter(fight, Some(fight.holder(HolderRef::Unit(this), id)?), id))
    });
    api.method("knows", |fight, this, args| {
        let (own_cards, id) = (&fight.catalog.kinds[fight.battle[fight.unit(this)?].kind].own_cards, args.text()?);
        Ok(own_cards.iter().any(|&card| fight.catalog.card_id(card) == id))
    });
    api.method("this_turn", |fight, this, args| tally(fight, this, args, |unit| &unit.this_turn));
    api.method("this_battle", |fight, this, args| tally(fight, this, args, |unit| &unit.this_battle));
    api.method("statuses", |fight, this, args| {
        let harmful = args.optional(|value, what| match value.text(what)?.as_str() {
            "debuffs" => Ok(true),
            "buffs" => Ok(false),
            other => Err(crate::diagnostic::Diagnostic::unknown("sort of status", other, ["buffs", "debuffs"])),
        })?;
        let statuses = &fight.catalog.statuses;
        let wanted = |stack: &&Stack| harmful.is_none_or(|harmful| statuses[stack.id].harms(stack.stacks) == harmful);
        let held = fight.battle[fight.unit(this)?].statuses.iter().filter(|stack| !statuses.about(stack.id).missing);
        Ok(held.filter(wanted).map(|stack| statuses.about(stack.id).id.as_str()).collect::<Reply>())
    });
    api.method("cards", |fight, this, args| {
        let (pile, filter) = (args.pile(fight.catalog)?, Filter::read(fight.catalog, args)?);
        if pile == Pile::Gone {
            args.vm.budget.charge(fight.battle.copies.len() as i64 / 8)?;
            return Ok(matching(fight, fight.battle.gone_cards(fight.unit(this)?), &filter));
        }
        if let Pile::Custom(_) = pile {
            args.vm.budget.charge(fight.battle.stowed.len() as i64 / 8)?;
            let cards = fight.battle.cards_in(fight.catalog, fight.unit(this)?, pile);
            return Ok(matching(fight, cards.into_iter().rev(), &filter));
        }
        let cards = fight.battle[fight.unit(this)?].pile(pile).iter().copied();
        Ok(if pile == Pile::Draw { matching(fight, cards.rev(), &filter) } else { matching(fight, cards, &filter) })
    });
    api.method("played", |fight, this, args| {
        let (unit, filter) = (fight.unit(this)?, Filter::read(fight.catalog, args)?);
        Ok(matching(
            fight,
            fight.battle.played.iter().copied().filter(|&copy| fight.battle[copy].owner == unit),
            &filter,
        ))
    });
}
