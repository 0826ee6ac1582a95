//! `ctx`: what a script asks about the fight. The handle holds nothing: it reads the resolver's frame.

use super::arguments::Arguments;
use super::binder::{Binder, Context, Shared, in_fight};
use super::card::Filter;
use crate::battle::{Candidate, Choice, Flow, Resolver};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::lua::{Handle, Pretence, Read, Reply, cells_of};
use mlua::Value;

impl Binder<'_, Context> {
    /// A field that a fixed action may pass on: while it is recorded, a stand-in takes its place.
    fn part(&mut self, name: &'static str, stand_in: fn(Pretence) -> Reply, get: impl Fn(&Resolver) -> Reply + Shared) {
        self.add(name, false, move |_, args| {
            let pretence = args.vm.recording.borrow().as_ref().map(|tape| tape.pretence);
            pretence.map_or_else(|| in_fight(args.vm, |fight| Ok(get(fight))), |pretence| Ok(stand_in(pretence)))
        });
    }
}

fn pretended_unit(pretence: Pretence, who: Who) -> Reply {
    match (pretence, who) {
        (Pretence::OneUnit, _) => Who::Actor.into(),
        (Pretence::NoTarget, Who::Target) => Reply::Nil,
        _ => who.into(),
    }
}

pub(super) fn register(api: &mut Binder<Context>) {
    api.part("actor", |_| Who::Actor.into(), |fight| fight.frame.actor.into());
    api.part("owner", |_| Who::Actor.into(), |fight| fight.frame.actor.into());
    api.part("target", |pretence| pretended_unit(pretence, Who::Target), |fight| fight.frame.target.into());
    api.part("recipient", |pretence| pretended_unit(pretence, Who::Recipient), |fight| fight.frame.recipient.into());
    api.part(
        "card",
        |pretence| (pretence != Pretence::NoCard).then_some(CardRef::This).into(),
        |fight| fight.frame.card.into(),
    );
    api.part(
        "event",
        |_| Reply::Handle(Handle::Event),
        |fight| fight.trigger.map(|_| Reply::Handle(Handle::Event)).into(),
    );
    api.field("targets", |fight, _| Ok(fight.aimed.units.iter().copied().collect::<Reply>()));
    api.field("cell", |fight, _| Ok(fight.frame.cell));
    api.field("cells", |fight, _| {
        Ok(fight.aimed.area.as_deref().unwrap_or(fight.frame.cell.as_slice()).iter().copied().collect::<Reply>())
    });
    api.field("stacks", |fight, _| Ok(fight.frame.stacks));
    api.field("fresh", |fight, _| Ok(fight.frame.fresh));
    api.field("x", |fight, _| Ok(fight.frame.x));
    api.field("dealt", |fight, _| Ok(fight.frame.dealt));
    api.field("kills", |fight, _| Ok(fight.frame.kills));
    api.field("round", |fight, _| Ok(fight.battle.round));
    api.field("heroes_turn", |fight, _| Ok(!fight.battle.monsters_acting));
    api.field("difficulty", |fight, _| Ok(fight.battle.difficulty()));
    api.field("room", |fight, _| Ok(fight.battle.room.word()));
    api.method("enemies", |fight, _, _| Ok(fight.battle.living(fight.frame.actor.side.other()).collect::<Reply>()));
    api.method("allies", |fight, _, _| Ok(fight.battle.living(fight.frame.actor.side).collect::<Reply>()));
    api.method("heroes", |fight, _, _| Ok(fight.battle.living(Side::Heroes).collect::<Reply>()));
    api.method("monsters", |fight, _, _| Ok(fight.battle.living(Side::Monsters).collect::<Reply>()));
    api.method("fallen", |fight, _, _| {
        let is_dead = |&unit: &UnitId| !fight.battle[unit].alive && !fight.battle[unit].escaped;
        Ok(fight.battle.all_ids().filter(is_dead).collect::<Reply>())
    });
    api.method("unit", |fight, _, args| Ok(UnitId::parse(&args.text()?).filter(|&unit| fight.battle.contains(unit))));
    api.method("units", |fight, _, args| units(fight, args));
    api.method("random", |fight, _, args| {
        let most = args.take(|value, what| value.whole(what, 1..=i32::MAX))?;
        fight.may_change()?;
        Ok(fight.roll(most as usize) + 1)
    });
    api.method("chance", |fight, _, args| {
        let percent = fight.modified(fight.frame.actor, Stat::Odds, args.amount()?)?;
        fight.may_change()?;
        Ok((fight.roll(100) as i32) < percent)
    });
    api.method("card_pool", |fight, _, args| {
        let (catalog, filter) = (fight.catalog, Filter::read(fight.catalog, args)?);
        let named = args.optional(Value::text)?;
        let pool = args.vm.cards_of(catalog, named, fight.battle[fight.frame.actor].kind, 1)?;
        Ok(pool
            .into_iter()
            .filter(|&card| filter.accepts(catalog, card, 0))
            .map(|card| CardRef::Printed(card, 0))
            .collect::<Reply>())
    });
    api.method("potion_pool", |fight, _, args| {
        Ok(args.vm.potion_pool(fight.catalog, fight.battle.campaign(), fight.battle[fight.frame.actor].kind, 1)?)
    });
    api.method("peek", |fight, _, args| {
        let (unit, count) = (args.unit(fight)?, args.amount()?);
        let pile = args.optional(|value, what| value.pile(what, fight.catalog))?.unwrap_or(Pile::Draw);
        fight.may_change()?;
        Ok(fight.peek(unit, count.max(0) as usize, pile).into_iter().collect::<Reply>())
    });
    api.method("choose", |fight, _, args| {
        let (mut values, choice) = question(fight, args, false)?;
        Ok(fight.choose(choice)?.map(|index| Reply::Value(values.swap_remove(index))))
    });
    api.method("choose_any", |fight, _, args| {
        let (mut values, mut choice) = question(fight, args, true)?;
        let (most, mut picked) = (args.optional(Value::amount)?.unwrap_or(i32::MAX), Vec::new());
        while (picked.len() as i32) < most {
            let Some(index) = fight.choose(choice.clone())? else { break };
            choice.candidates.remove(index);
            picked.push(Reply::Value(values.remove(index)));
        }
        Ok(Reply::List(picked))
    });
}

fn units(fight: &Resolver, args: &mut Arguments) -> Flow<Reply> {
    let [kind, tag, on] = args.options(["kind", "tag", "on"])?;
    let kind = kind.optional(|kind| kind.id("`kind`", &fight.catalog.kinds))?;
    let tag = tag.optional(|tag| tag.text("`tag`"))?;
    let mut cells = on.optional(|cells| cells_of(fight, cells, "`on`"))?;
    if let Some(cells) = &mut cells {
        cells.sort_unstable();
    }
    let wanted = |&id: &UnitId| {
        let unit = &fight.battle[id];
        kind.is_none_or(|kind| unit.kind == kind)
            && tag.as_ref().is_none_or(|tag| fight.catalog.kinds.about(unit.kind).has_tag(tag))
            && cells.as_ref().is_none_or(|cells| fight.battle.stands_in(id, cells))
    };
    Ok(fight.battle.all_living().filter(wanted).collect())
}

fn question(fight: &Resolver, args: &mut Arguments, optional: bool) -> Flow<(Vec<Value>, Choice)> {
    fight.may_change()?;
    let values = args.take(Value::list)?;
    let prompt = args.optional(Value::text)?.unwrap_or_else(|| "Choose".into());
    if values.len() > MAX_PILE {
        return Err(Diagnostic::error(format!("a choice has at most {MAX_PILE} candidates")).into());
    }
    let candidate = |value: &Value| -> Flow<Candidate> {
        Ok(match (value.handle(), value.is_table().then(|| value.place(""))) {
            (Some(Handle::Card(card)), _) => Candidate::Card(fight.card_ref(card)?),
            (Some(Handle::Unit(who)), _) => Candidate::Unit(fight.unit(who)?),
            (_, Some(Ok(Place::Cell(cell)))) => Candidate::Cell(cell),
            _ if value.is_integer() => Candidate::Text(value.amount("")?.to_string()),
            _ if value.is_string() => Candidate::Text(value.text("a candidate")?),
            _ => value.wrong("each candidate", "a card, a unit, a cell or text")?,
        })
    };
    let candidates = values.iter().map(candidate).collect::<Flow<_>>()?;
    Ok((values, Choice { actor: fight.frame.actor, prompt, candidates, optional, earlier: 0 }))
}
