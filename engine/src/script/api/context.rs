//! `ctx`: what a script asks about the fight. The handle holds nothing: it reads the resolver's frame.

use super::arguments::{Arguments, cells_at, places_of};
use super::binder::{Binder, Context, Shared, in_fight};
use super::card::Filter;
use crate::battle::{Candidate, Choice, Flow, Resolver};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Handle, Pretence, Read, Reply};
use mlua::Value;

impl Binder<'_, Context> {
    /// A field that a fixed action may pass on: while it is recorded, a stand-in takes its place.
    fn part(&mut self, name: &'static str, stand_in: fn(Pretence) -> Reply, get: impl Fn(&Resolver) -> Reply + Shared) {
        self.add(name, false, move |_, args| {
            let pretence = args.vm.recording.borrow().as_ref().map(|tape| tape.pretence);
            let read = || in_fight(args.vm, |fight| args.vm.ask(fight, move |fight| Ok(get(fight))));
            pretence.map_or_else(read, |pretence| Ok(stand_in(pretence)))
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
    api.listing("enemies", |fight| fight.battle.living(fight.frame.actor.side.other()).collect::<Reply>());
    api.listing("allies", |fight| fight.battle.living(fight.frame.actor.side).collect::<Reply>());
    api.listing("heroes", |fight| fight.battle.living(Side::Heroes).collect::<Reply>());
    api.listing("monsters", |fight| fight.battle.living(Side::Monsters).collect::<Reply>());
    api.listing("fallen", |fight| {
        let is_dead = |&unit: &UnitId| !fight.battle[unit].alive && !fight.battle[unit].escaped;
        fight.battle.all_ids().filter(is_dead).collect::<Reply>()
    });
    api.query(
        "unit",
        |_, args| Ok(UnitId::parse(&args.text()?)),
        |fight, _, unit| Ok(unit.filter(|&unit| fight.battle.contains(unit))),
    );
    api.query("units", UnitFilter::read, |fight, _, filter| filter.units(fight));
    api.query(
        "random",
        |_, args| args.take(|value, what| value.whole(what, 1..=i32::MAX)),
        |fight, _, &most| fight.may_change().map(|()| fight.roll(most as usize) + 1),
    );
    api.query(
        "chance",
        |_, args| args.amount(),
        |fight, _, &percent| {
            let percent = fight.modified(fight.frame.actor, Stat::Odds, percent)?;
            fight.may_change()?;
            Ok((fight.roll(100) as i32) < percent)
        },
    );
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

struct UnitFilter {
    kind: Option<KindId>,
    tag: Option<String>,
    on: Option<Vec<Place>>,
}

impl UnitFilter {
    fn read(catalog: &Catalog, args: &mut Arguments) -> Checked<UnitFilter> {
        let [kind, tag, on] = args.options(["kind", "tag", "on"])?;
        Ok(UnitFilter {
            kind: kind.optional(|kind| kind.id("`kind`", &catalog.kinds))?,
            tag: tag.optional(|tag| tag.text("`tag`"))?,
            on: on.optional(|cells| places_of(cells, "`on`"))?,
        })
    }

    fn units(&self, fight: &Resolver) -> Flow<Reply> {
        let mut cells = self.on.as_ref().map(|places| cells_at(fight, places)).transpose()?;
        if let Some(cells) = &mut cells {
            cells.sort_unstable();
        }
        let wanted = |&id: &UnitId| {
            let unit = &fight.battle[id];
            self.kind.is_none_or(|kind| unit.kind == kind)
                && self.tag.as_ref().is_none_or(|tag| fight.catalog.kinds.about(unit.kind).has_tag(tag))
                && cells.as_ref().is_none_or(|cells| fight.battle.stands_in(id, cells))
        };
        Ok(fight.battle.all_living().filter(wanted).collect())
    }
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
