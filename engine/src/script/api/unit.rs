//! A unit, as scripts see it.

use super::card::Filter;
use super::{Arguments, Binder, Read, Reply};
use crate::battle::{Flow, Resolver};
use crate::model::*;
use crate::script::handle::Handle;

#[derive(Clone, Copy)]
pub(super) struct UnitHandle(Who);

impl super::Bound for UnitHandle {
    const SAMPLE: Handle = Handle::Unit(Who::Actor);

    #[inline]
    fn of(handle: Handle) -> UnitHandle {
        UnitHandle(if let Handle::Unit(own) = handle { own } else { Who::Actor })
    }
}

impl Binder<'_, UnitHandle> {
    fn stat<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, &Unit) -> R + super::Shared) {
        self.field(name, move |r, this| Ok(get(r.catalog, &r.battle[r.unit(this.0)?])));
    }
}

fn tally(r: &Resolver, this: UnitHandle, arguments: &mut Arguments, span: fn(&Unit) -> &Tallies) -> Flow<u16> {
    let tally: Tally = arguments.word("tally")?;
    Ok(span(&r.battle[r.unit(this.0)?])[tally as usize])
}

fn matching(r: &Resolver, copies: impl Iterator<Item = CopyId>, filter: &Filter) -> Reply {
    copies.filter(|&copy| filter.accepts(r.catalog, r.battle[copy].card, r.battle[copy].upgrades)).collect()
}

pub(super) fn register(api: &mut Binder<UnitHandle>) {
    api.stat("hp", |_, unit| unit.hp);
    api.stat("max_hp", |_, unit| unit.max_hp);
    api.stat("block", |_, unit| unit.block);
    api.stat("energy", |_, unit| unit.energy);
    api.stat("alive", |_, unit| unit.alive);
    api.stat("kind", |catalog, unit| Reply::from(catalog.kinds.about(unit.kind).id.as_str()));
    api.stat("name", |catalog, unit| Reply::from(catalog.kinds.about(unit.kind).name.as_str()));
    api.stat("intent", |_, unit| unit.intent.map(|card| CardRef::Printed(card, 0)));
    api.stat("last_card", |catalog, unit| unit.last_card.map(|card| Reply::from(catalog.card_id(card))));
    api.stat("streak", |_, unit| unit.streak);
    api.stat("free_slots", |catalog, unit| catalog.game.potion_slots.saturating_sub(unit.potions.len()));
    api.stat("potions", |catalog, unit| {
        unit.potions.iter().map(|&id| catalog.potions.about(id).id.as_str()).collect::<Reply>()
    });
    api.field("label", |r, this| Ok(r.unit(this.0)?.to_string()));
    api.field("number", |r, this| Ok(usize::from(r.unit(this.0)?.index) + 1));
    api.field("is_hero", |r, this| Ok(r.unit(this.0)?.side == Side::Heroes));
    api.field("at", |r, this| Ok(Some(r.battle[r.unit(this.0)?].at).filter(|_| r.battle.grid.is_some())));
    api.method("status", |r, this, a| Ok(r.battle[r.unit(this.0)?].status(a.id(&r.catalog.statuses)?)));
    api.method("has", |r, this, a| Ok(r.battle[r.unit(this.0)?].status(a.id(&r.catalog.statuses)?) != 0));
    api.method("has_tag", |r, this, a| Ok(r.catalog.kinds.about(r.battle[r.unit(this.0)?].kind).has_tag(&a.text()?)));
    api.method("counter", |r, this, a| Ok(r.battle.counter(Holder::Unit(r.unit(this.0)?), a.id(&r.catalog.counters)?)));
    api.method("knows", |r, this, a| {
        let (own_cards, id) = (&r.catalog.kinds[r.battle[r.unit(this.0)?].kind].own_cards, a.text()?);
        Ok(own_cards.iter().any(|&card| r.catalog.card_id(card) == id))
    });
    api.method("this_turn", |r, this, a| tally(r, this, a, |unit| &unit.this_turn));
    api.method("this_battle", |r, this, a| tally(r, this, a, |unit| &unit.this_battle));
    api.method("statuses", |r, this, a| {
        let harmful = a.optional(|value, what| match value.text(what)?.as_str() {
            "debuffs" => Ok(true),
            "buffs" => Ok(false),
            other => Err(crate::diagnostic::Diagnostic::unknown("sort of status", other, ["buffs", "debuffs"])),
        })?;
        let statuses = &r.catalog.statuses;
        let wanted = |stack: &&Stack| harmful.is_none_or(|harmful| statuses[stack.id].harms(stack.stacks) == harmful);
        let held = r.battle[r.unit(this.0)?].statuses.iter().filter(|stack| !statuses.about(stack.id).missing);
        Ok(held.filter(wanted).map(|stack| statuses.about(stack.id).id.as_str()).collect::<Reply>())
    });
    api.method("cards", |r, this, a| {
        let (pile, filter) = (a.pile()?, Filter::read(r.catalog, a)?);
        let cards = r.battle[r.unit(this.0)?].pile(pile).iter().copied();
        Ok(if pile == Pile::Draw { matching(r, cards.rev(), &filter) } else { matching(r, cards, &filter) })
    });
    api.method("played", |r, this, a| {
        let (unit, filter) = (r.unit(this.0)?, Filter::read(r.catalog, a)?);
        Ok(matching(r, r.battle.played.iter().copied().filter(|&copy| r.battle[copy].owner == unit), &filter))
    });
}
