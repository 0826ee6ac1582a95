//! `ctx`: what a script asks about the fight. The handle holds nothing: it reads the resolver's frame.

use super::card::Filter;
use super::{Arguments, Binder, Read, Reply, cells_of, in_fight};
use crate::battle::{Candidate, Choice, Flow, Resolver};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::current::with_vm;
use crate::script::handle::Handle;
use mlua::Value;

super::plain_bound!(Context = Context);

impl Binder<'_, Context> {
    /// A field that a fixed action may pass on: while it is recorded, a stand-in takes its place.
    fn part(&mut self, name: &'static str, stand_in: fn() -> Reply, get: impl Fn(&Resolver) -> Reply + super::Shared) {
        self.add(
            name,
            false,
            move |_, a| if a.vm.is_recording() { Ok(stand_in()) } else { in_fight(a.vm, |r| Ok(get(r))) },
        );
    }
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.part("actor", || Who::Actor.into(), |r| r.frame.actor.into());
    api.part("owner", || Who::Actor.into(), |r| r.frame.actor.into());
    api.part("target", || Who::Target.into(), |r| r.frame.target.into());
    api.part("recipient", || Who::Recipient.into(), |r| r.frame.recipient.into());
    api.part("card", || CardRef::This.into(), |r| r.frame.card.into());
    api.field("targets", |r, _| Ok(r.aimed.units.iter().copied().collect::<Reply>()));
    api.field("cell", |r, _| Ok(r.frame.cell));
    api.field("cells", |r, _| {
        Ok(r.aimed.area.as_deref().unwrap_or(r.frame.cell.as_slice()).iter().copied().collect::<Reply>())
    });
    api.field("stacks", |r, _| Ok(r.frame.stacks));
    api.field("fresh", |r, _| Ok(r.frame.fresh));
    api.field("x", |r, _| Ok(r.frame.x));
    api.field("dealt", |r, _| Ok(r.frame.dealt));
    api.field("kills", |r, _| Ok(r.frame.kills));
    api.field("round", |r, _| Ok(r.battle.round));
    api.field("heroes_turn", |r, _| Ok(!r.battle.monsters_acting));
    api.field("room", |r, _| Ok(r.battle.room.word()));
    api.method("enemies", |r, _, _| Ok(r.battle.living(r.frame.actor.side.other()).collect::<Reply>()));
    api.method("allies", |r, _, _| Ok(r.battle.living(r.frame.actor.side).collect::<Reply>()));
    api.method("unit", |r, _, a| Ok(UnitId::parse(&a.text()?).filter(|&unit| r.battle.contains(unit))));
    api.method("units", |r, _, a| units(r, a));
    api.method("counter", |r, _, a| match (a.holder()?, a.id(&r.catalog.counters)?) {
        (HolderRef::Card(CardRef::Printed(..)), _) => Ok(0),
        (holder, id) => Ok(r.battle.counter(r.holder(holder)?, id)),
    });
    api.method("random", |r, _, a| {
        let most = a.take(|value, what| value.whole(what, 1..=i32::MAX))?;
        r.may_change()?;
        Ok(r.random_stream().below(most as usize) + 1)
    });
    api.method("chance", |r, _, a| {
        let percent = r.modified(r.frame.actor, Stat::Odds, a.amount()?)?;
        r.may_change()?;
        Ok((r.random_stream().below(100) as i32) < percent)
    });
    api.method("card_pool", |r, _, a| {
        let (catalog, filter) = (r.catalog, Filter::read(r.catalog, a)?);
        let pool = with_vm(|vm| vm.card_pool(catalog, r.battle[r.frame.actor].kind, 1))?;
        Ok(pool
            .into_iter()
            .filter(|&card| filter.accepts(catalog, card, 0))
            .map(|card| CardRef::Printed(card, 0))
            .collect::<Reply>())
    });
    api.method("potion_pool", |r, _, _| Ok(with_vm(|vm| vm.potion_pool(r.catalog, r.battle[r.frame.actor].kind, 1))?));
    api.method("peek", |r, _, a| {
        let (unit, count) = (a.unit(r)?, a.amount()?);
        r.may_change()?;
        Ok(r.peek(unit, count.max(0) as usize).into_iter().collect::<Reply>())
    });
    api.method("choose", |r, _, a| {
        let (mut values, choice) = question(r, a, false)?;
        Ok(r.choose(choice)?.map(|index| Reply::Value(values.swap_remove(index))))
    });
    api.method("choose_any", |r, _, a| {
        let (mut values, mut choice) = question(r, a, true)?;
        let (most, mut picked) = (a.optional(Value::amount)?.unwrap_or(i32::MAX), Vec::new());
        while (picked.len() as i32) < most {
            let Some(index) = r.choose(choice.clone())? else { break };
            choice.candidates.remove(index);
            picked.push(Reply::Value(values.remove(index)));
        }
        Ok(Reply::List(picked))
    });
    super::changes::register(api);
    super::board::register(api);
}

fn units(r: &Resolver, arguments: &mut Arguments) -> Flow<Reply> {
    let [kind, tag, on] = arguments.options(["kind", "tag", "on"])?;
    let kind = kind.present().map(|kind| kind.id("`kind`", &r.catalog.kinds)).transpose()?;
    let tag = tag.present().map(|tag| tag.text("`tag`")).transpose()?;
    let mut cells = on.present().map(|cells| cells_of(r, cells, "`on`")).transpose()?;
    cells.iter_mut().for_each(|cells| cells.sort_unstable());
    let wanted = |unit: &Unit| {
        kind.is_none_or(|kind| unit.kind == kind)
            && tag.as_ref().is_none_or(|tag| r.catalog.kinds.about(unit.kind).has_tag(tag))
            && cells.as_ref().is_none_or(|cells| cells.binary_search(&unit.at).is_ok())
    };
    Ok(r.battle.all_living().filter(|&unit| wanted(&r.battle[unit])).collect())
}

fn question(r: &Resolver, arguments: &mut Arguments, optional: bool) -> Flow<(Vec<Value>, Choice)> {
    r.may_change()?;
    let values = arguments.take(Value::list)?;
    let prompt = arguments.optional(Value::text)?.unwrap_or_else(|| "Choose".into());
    if values.len() > MAX_PILE {
        return Err(Diagnostic::error(format!("a choice has at most {MAX_PILE} candidates")).into());
    }
    let candidate = |value: &Value| -> Flow<Candidate> {
        Ok(match (value.light(), value.is_table().then(|| value.place(""))) {
            (Some(Handle::Card(card)), _) => Candidate::Card(r.card_ref(card)?),
            (Some(Handle::Unit(who)), _) => Candidate::Unit(r.unit(who)?),
            (_, Some(Ok(Place::Cell(cell)))) => Candidate::Cell(cell),
            _ if value.is_integer() => Candidate::Text(value.amount("")?.to_string()),
            _ if value.is_string() => Candidate::Text(value.text("a candidate")?),
            _ => value.wrong("each candidate", "a card, a unit, a cell or text")?,
        })
    };
    let candidates = values.iter().map(candidate).collect::<Flow<_>>()?;
    Ok((values, Choice { actor: r.frame.actor, prompt, candidates, optional }))
}
