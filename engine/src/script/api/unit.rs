//! A unit, as scripts see it.

use super::arguments::Arguments;
use super::binder::{Binder, Shared};
use super::card::Filter;
use super::counters::read_counter;
use crate::battle::{Flow, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Read, Reply};

impl Binder<'_, Who> {
    fn stat<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, &Unit) -> R + Shared) {
        self.field(name, move |fight, this| Ok(get(fight.catalog, &fight.battle[fight.unit(this)?])));
    }

    fn stat_of<A: 'static, R: Into<Reply>>(
        &mut self,
        name: &'static str,
        read: impl Fn(&Catalog, &mut Arguments) -> Checked<A> + Shared,
        get: impl Fn(&Catalog, &Unit, &A) -> R + Shared,
    ) {
        self.query(name, read, move |fight, this, given| {
            Ok(get(fight.catalog, &fight.battle[fight.unit(this)?], given))
        });
    }
}

fn status_id(catalog: &Catalog, args: &mut Arguments) -> Checked<StatusId> {
    args.id(&catalog.statuses)
}

/// Whether the statuses that are asked for are the harmful ones.
fn sort_of_status(_: &Catalog, args: &mut Arguments) -> Checked<Option<bool>> {
    args.optional(|value, what| match value.text(what)?.as_str() {
        "debuffs" => Ok(true),
        "buffs" => Ok(false),
        other => Err(Diagnostic::unknown("sort of status", other, ["buffs", "debuffs"])),
    })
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
    api.stat_of("status", status_id, |_, unit, &id| unit.status(id));
    api.stat_of("has", status_id, |_, unit, &id| unit.status(id) != 0);
    api.stat_of("has_relic", |catalog, args| args.id(&catalog.relics), |_, unit, id| unit.relics.contains(id));
    api.stat_of("has_tag", |_, args| args.text(), |catalog, unit, tag| catalog.kinds.about(unit.kind).has_tag(tag));
    api.stat_of(
        "knows",
        |_, args| args.text(),
        |catalog, unit, id| catalog.kinds[unit.kind].own_cards.iter().any(|&card| catalog.card_id(card) == id),
    );
    api.stat_of("this_turn", |_, args| args.word::<Tally>("tally"), |_, unit, &tally| unit.this_turn[tally as usize]);
    api.stat_of(
        "this_battle",
        |_, args| args.word::<Tally>("tally"),
        |_, unit, &tally| unit.this_battle[tally as usize],
    );
    api.stat_of("statuses", sort_of_status, |Catalog { statuses, .. }, unit, harmful| {
        let wanted = |stack: &&Stack| harmful.is_none_or(|harmful| statuses[stack.id].harms(stack.stacks) == harmful);
        let held = unit.statuses.iter().filter(|stack| !statuses.about(stack.id).missing);
        held.filter(wanted).map(|stack| statuses.about(stack.id).id.as_str()).collect::<Reply>()
    });
    api.query(
        "counter",
        |catalog, args| args.id(&catalog.counters),
        |fight, this, &id| Ok(read_counter(fight, Some(fight.holder(HolderRef::Unit(this), id)?), id)),
    );
    api.query("cards", |catalog, args| Ok((args.pile(catalog)?, Filter::read(catalog, args)?)), cards);
    api.query("played", Filter::read, |fight, this, filter| {
        let unit = fight.unit(this)?;
        Ok(matching(
            fight,
            fight.battle.played.iter().copied().filter(|&copy| fight.battle[copy].owner == unit),
            filter,
        ))
    });
}

fn cards(fight: &mut Resolver, this: Who, &(pile, ref filter): &(Pile, Filter)) -> Flow<Reply> {
    let unit = fight.unit(this)?;
    if pile == Pile::Gone {
        fight.budget().charge(fight.battle.copies.len() as i64 / 8)?;
        return Ok(matching(fight, fight.battle.gone_cards(unit), filter));
    }
    if let Pile::Custom(_) = pile {
        fight.budget().charge(fight.battle.stowed.len() as i64 / 8)?;
        return Ok(matching(fight, fight.battle.cards_in(fight.catalog, unit, pile).into_iter().rev(), filter));
    }
    let cards = fight.battle[unit].pile(pile).iter().copied();
    Ok(if pile == Pile::Draw { matching(fight, cards.rev(), filter) } else { matching(fight, cards, filter) })
}
