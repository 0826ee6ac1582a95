//! The cards of the heroes' decks, and the counters that heroes and cards hold.

use super::binding::{hero, hero_place};
use super::calls::truth_of;
use super::records::{card_fields, card_record};
use crate::battle::Flow;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::run::{DeckPick, Journey};
use crate::script::api::arguments::Arguments;
use crate::script::api::binder::{Binder, RunHandle};
use crate::script::api::card::Filter;
use crate::script::lua::{Read, Reply, Vm};
use mlua::Value;
use std::fmt::Display;

/// A hero, and a place in its deck.
type Held = (usize, usize);

pub(super) fn register(api: &mut Binder<RunHandle>) {
    api.call("cards", 2, |journey, args| {
        let hero = args.optional(|value, what| hero_place(journey, value, what))?;
        let filter = args.take(|value, _| Ok(value.clone()))?;
        Ok(matching(args.vm, journey, hero, &filter)?.into_iter().map(|held| record(journey, held)).collect::<Reply>())
    });
    api.call("card", 1, |journey, args| {
        let card = args.take(|value, what| new_card(journey, value, what))?;
        Ok(Reply::record(card_fields(&journey.catalog, &card)))
    });
    api.call("pick_card", 1, |journey, args| {
        let pick = deck_pick(journey, args)?;
        Ok(journey.pick_card(pick)?.map(|held| record(journey, held)))
    });
    api.call("add_card", 2, |journey, args| {
        let hero = hero(journey, args)?;
        let card = args.take(|value, what| new_card(journey, value, what))?;
        add(journey, hero, card)
    });
    api.call("remove_card", 2, |journey, args| {
        let Some((hero, place)) = held_card(journey, args)? else { return Ok(false) };
        journey.remove_card(hero, place).map(|()| true)
    });
    api.call("upgrade_card", 2, |journey, args| match held_card(journey, args)? {
        Some((hero, place)) => journey.upgrade_card(hero, place),
        None => Ok(false),
    });
    api.call("copy_card", 2, |journey, args| {
        let Some((hero, place)) = held_card(journey, args)? else { return Ok(Reply::Nil) };
        let copy = journey.hero(hero).deck[place].clone();
        add(journey, hero, copy)
    });
    api.call("transform_card", 3, transform);

    api.call("counter", 2, |journey, args| {
        let (holder, counter) = holder_and_counter(journey, args)?;
        Ok(holder.map_or(0, |holder| count(journey, holder, counter)))
    });
    api.call("set_counter", 3, |journey, args| change_count(journey, args, |_, amount| amount));
    api.call("add_counter", 3, |journey, args| change_count(journey, args, |count, amount| count + amount));
}

fn record(journey: &Journey, (hero, place): Held) -> Reply {
    card_record(&journey.catalog, hero, place, &journey.hero(hero).deck[place])
}

fn add(journey: &Journey, hero: usize, card: DeckCard) -> Flow<Reply> {
    let added = journey.add_card(hero, card)?;
    Ok(added.map(|(place, card)| card_record(&journey.catalog, hero, place, &card)).into())
}

fn field(record: &Value, name: &str) -> Value {
    record.as_table().and_then(|table| table.raw_get(name).ok()).unwrap_or(Value::Nil)
}

/// An id, or a table with one, such as an entry of `run:card_pool`.
fn new_card(journey: &Journey, value: &Value, what: impl Display) -> Checked<DeckCard> {
    let id = if value.is_table() { field(value, "id") } else { value.clone() };
    let (card, upgrades) = id.with_text(what, |label| journey.catalog.parse_card(None, label))?;
    Ok(DeckCard::new(card, upgrades))
}

/// The copy that a record stood for, or else the first like it. An id without a `+` fits any copy, a plain one first.
fn find(journey: &Journey, hero: usize, value: &Value, what: impl Display) -> Checked<Option<Held>> {
    let wanted = new_card(journey, value, what)?;
    let deck = &journey.hero(hero).deck;
    let is_same_card = |place: &usize| deck.get(*place).is_some_and(|held| held.card == wanted.card);
    let is_alike = |place: &usize| is_same_card(place) && deck[*place].upgrades == wanted.upgrades;
    let noted = field(value, "place").as_usize().and_then(|place| place.checked_sub(1));
    let any_copy = || (0..deck.len()).find(is_same_card).filter(|_| wanted.upgrades == 0);
    let found = noted.filter(is_same_card).or_else(|| (0..deck.len()).find(is_alike)).or_else(any_copy);
    Ok(found.map(|place| (hero, place)))
}

fn find_record(journey: &Journey, record: &Value, what: impl Display) -> Checked<Option<Held>> {
    if field(record, "place").is_nil() {
        return record.wrong(what, "a hero's number, or a card from run:cards or run:pick_card");
    }
    find(journey, hero_place(journey, &field(record, "hero"), "the card's `hero`")?, record, what)
}

/// Reads a hero and a card, or a card's record alone.
fn held_card(journey: &Journey, args: &mut Arguments) -> Checked<Option<Held>> {
    let (first, what) = args.take(|value, what| Ok((value.clone(), what)))?;
    if first.is_table() {
        return find_record(journey, &first, what);
    }
    let hero = hero_place(journey, &first, what)?;
    args.take(|value, what| find(journey, hero, value, what))
}

/// Without a card to become, it becomes another of those that rewards may offer the hero.
fn transform(journey: &Journey, args: &mut Arguments) -> Flow<Reply> {
    let held = held_card(journey, args)?;
    let named = args.optional(|value, what| new_card(journey, value, what))?;
    let Some((hero, place)) = held else { return Ok(Reply::Nil) };
    let new = match named {
        Some(card) => card,
        None => {
            let kind = journey.hero(hero).kind;
            let floor = journey.state().floor;
            let mut pool = args.vm.card_pool(&journey.catalog, kind, floor)?;
            pool.retain(|&card| card != journey.hero(hero).deck[place].card);
            if pool.is_empty() {
                let problem = Diagnostic::error("rewards offer this hero no other card to transform this one into");
                return Err(problem.with_help("name the card that it becomes, or give some cards a `rarity`").into());
            }
            DeckCard::new(pool[journey.dice()?.below(pool.len())], 0)
        }
    };
    journey.remove_card(hero, place)?;
    add(journey, hero, new)
}

/// The cards of one hero, or of all, that a function or a table of conditions accepts.
fn matching(vm: &Vm, journey: &Journey, only: Option<usize>, filter: &Value) -> Flow<Vec<Held>> {
    let catalog = &journey.catalog;
    let conditions = (!filter.is_function()).then(|| Filter::of(catalog, filter, "the filter")).transpose()?;
    let party = journey.state().party.clone();
    let mut found = Vec::new();
    for (hero, held) in party.iter().enumerate().filter(|(hero, _)| only.is_none_or(|only| only == *hero)) {
        vm.budget.charge(100 * held.deck.len() as i64)?;
        for (place, card) in held.deck.iter().enumerate() {
            let fits = match &conditions {
                Some(conditions) => conditions.accepts(catalog, card.card, card.upgrades),
                None => {
                    let card = [vm.value_from(card_record(catalog, hero, place, card))?];
                    journey.looking(|| vm.call_in_run(journey, filter, &card, |value| truth_of(&value)))?
                }
            };
            found.extend(fits.then_some((hero, place)));
        }
    }
    Ok(found)
}

worded! {
    pub enum Purpose { Upgrade = "upgrade", Remove = "remove" }
}

fn deck_pick(journey: &Journey, args: &mut Arguments) -> Flow<DeckPick> {
    let names = ["title", "text", "hero", "filter", "purpose", "skippable"];
    let [title, text, hero, filter, purpose, skippable] = args.options(names)?;
    let hero = hero.optional(|hero| hero_place(journey, hero, "`hero`"))?;
    let purpose = purpose.optional(|purpose| purpose.word("`purpose`", "purpose"))?;
    let mut cards = matching(args.vm, journey, hero, &filter)?;
    if purpose == Some(Purpose::Upgrade) {
        cards.retain(|&(hero, place)| {
            let card = &journey.hero(hero).deck[place];
            journey.catalog.is_upgradable(card.card, card.upgrades)
        });
    }
    let usual_title = format!("{} a card", capitalised(purpose.map_or("pick", Purpose::word)));
    let page = Offer {
        title: title.optional(|title| title.text("`title`"))?.unwrap_or(usual_title),
        text: text.optional(|text| text.text("`text`"))?.unwrap_or_default(),
        skippable: skippable.optional(|skippable| skippable.truth("`skippable`"))?.unwrap_or(true),
        ..Offer::default()
    };
    Ok(DeckPick {
        page,
        cards,
        to_upgrade: purpose == Some(Purpose::Upgrade),
        to_remove: purpose == Some(Purpose::Remove),
    })
}

/// A hero, or a card of its deck.
type CounterHolder = (usize, Option<usize>);

/// The holder is absent if it is a card that has left the deck.
fn holder_and_counter(journey: &Journey, args: &mut Arguments) -> Checked<(Option<CounterHolder>, CounterId)> {
    let holder = args.take(|value, what| match value {
        Value::Table(_) => Ok(find_record(journey, value, what)?.map(|(hero, place)| (hero, Some(place)))),
        _ => Ok(Some((hero_place(journey, value, what)?, None))),
    })?;
    let counters = &journey.catalog.counters;
    let counter = args.id(counters)?;
    if counters[counter].holds != Holds::Number {
        let id = &counters.about(counter).id;
        return Err(
            Diagnostic::error(format!("counter \"{id}\" holds no number, so it exists only in a fight")).about(id)
        );
    }
    if counters[counter].is_of_run {
        let id = &counters.about(counter).id;
        let problem =
            Diagnostic::error(format!("counter \"{id}\" is the run's, so no hero or card holds it")).about(id);
        return Err(problem.with_help("use run:get, run:set or run:add"));
    }
    Ok((holder, counter))
}

fn count(journey: &Journey, (hero, card): CounterHolder, counter: CounterId) -> i32 {
    let hero = journey.hero(hero);
    count_of(card.map_or(&hero.counters, |place| &hero.deck[place].counters), counter)
}

/// Returns false if the card has left the deck.
fn change_count(journey: &Journey, args: &mut Arguments, change: fn(i32, i32) -> i32) -> Flow<bool> {
    let (holder, counter) = holder_and_counter(journey, args)?;
    let amount = args.amount()?;
    let Some((hero, card)) = holder else { return Ok(false) };
    let value = change(count(journey, (hero, card), counter), amount);
    let mut hero = journey.hero_mut(hero)?;
    let counters = match card {
        Some(place) => &mut hero.deck[place].counters,
        None => &mut hero.counters,
    };
    set_count(&journey.catalog, counters, counter, value);
    Ok(true)
}
