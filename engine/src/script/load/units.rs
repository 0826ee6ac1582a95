//! Heroes, monsters and their decks.

use super::definition::Sort;
use super::fields::Fields;
use super::hooks;
use super::reader::Reader;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::Read;
use mlua::Value;

/// A number, or `{ least, most }`.
fn span(value: &Value, what: &str, lowest: i32) -> Checked<(i32, i32)> {
    let whole = |value: &Value| value.whole(what, lowest..=MAX_AMOUNT);
    if !value.is_table() {
        return whole(value).map(|number| (number, number));
    }
    match value.list(what)?.as_slice() {
        [least, most] if whole(least)? <= whole(most)? => Ok((whole(least)?, whole(most)?)),
        _ => Err(Diagnostic::error(format!("{what} must be a number, or {{ least, most }}"))),
    }
}

pub fn kind(fields: &mut Fields) -> KindDef {
    let (reader, names) = (fields.reader, fields.reader.names);
    let Some(id) = names.kinds.find(&fields.definition.id) else { return KindDef::default() };
    reader.vm.scope.set(Some(id));
    let commanded = fields.definition.sort == Sort::Hero;
    let own_cards = names.kinds[id].own_cards.clone();
    if !commanded {
        fields.get("cards", |_, _| Ok(()));
    }
    let statuses = fields.get("statuses", |value, what| statuses(names, value, what));
    let deck = fields.get("deck", |value, what| deck(reader, id, commanded, value, what));
    let mut kind = KindDef {
        passive: hooks::passive(fields),
        commanded,
        size: fields.whole("size", 1..=MAX_SIZE.into()).unwrap_or(1) as u8,
        initiative: fields.initiative().unwrap_or(0),
        hp: fields.require("hp", |value, what| span(value, what, 1)).unwrap_or((1, 1)),
        block: fields.whole("block", 0..=MAX_AMOUNT).unwrap_or(0),
        statuses: statuses.unwrap_or_default(),
        relics: if commanded { fields.ids("relics", &names.relics) } else { Vec::new() },
        deck: deck.unwrap_or_else(|| Deck::Cards(own_cards.iter().map(|&card| DeckCard::new(card, 0)).collect())),
        own_cards,
        harder: Vec::new(),
    };
    if !commanded {
        kind.harder =
            fields.get("by_difficulty", |value, what| harder(reader, id, &kind, value, what)).unwrap_or_default();
    }
    kind
}

fn statuses(names: &Catalog, value: &Value, what: &str) -> Checked<Vec<(StatusId, (i32, i32))>> {
    let status =
        |(status, stacks): &(String, Value)| Ok((names.statuses.get(status)?, span(stacks, status, -MAX_AMOUNT)?));
    value.entries(what)?.iter().map(status).collect()
}

fn deck(reader: &Reader, kind: KindId, commanded: bool, value: &Value, what: &str) -> Checked<Deck> {
    let decks = &reader.names.decks;
    match value {
        Value::String(_) => {
            let id = value.text(what)?;
            decks.get(&id).cloned().map(Deck::Cards).ok_or_else(|| Diagnostic::unknown("deck", &id, decks.keys()))
        }
        Value::Function(function) if !commanded => Ok(Deck::Script(reader.vm.bind(function.clone(), Vec::new()))),
        Value::Table(_) if !commanded => move_table(reader, kind, value, what).map(Deck::Table),
        _ => value.wrong(what, if commanded { "a deck's id" } else { "a deck's id, a move table or a function" }),
    }
}

/// Each level changes what the one before it has left.
fn harder(reader: &Reader, id: KindId, usual: &KindDef, value: &Value, what: &str) -> Checked<Vec<(u16, KindDef)>> {
    let Some(table) = value.as_table() else { return value.wrong(what, "a table such as { [7] = { hp = 60 } }") };
    let level =
        |(level, changes): (Value, Value)| Ok((level.whole(format!("each level in {what}"), 1..=100)? as u16, changes));
    let mut levels = table.pairs::<Value, Value>().flatten().map(level).collect::<Checked<Vec<_>>>()?;
    levels.sort_by_key(|(level, _)| *level);
    let mut kind = KindDef { passive: Passive::default(), ..usual.clone() };
    let mut all = Vec::new();
    for (level, changes) in levels {
        let [hp, block, new_statuses, new_deck] = changes.options(what, ["hp", "block", "statuses", "deck"])?;
        kind.hp = hp.optional(|hp| span(hp, "`hp`", 1))?.unwrap_or(kind.hp);
        kind.block = block.optional(|block| block.whole("`block`", 0..=MAX_AMOUNT))?.unwrap_or(kind.block);
        for (status, stacks) in
            new_statuses.optional(|new| statuses(reader.names, new, "`statuses`"))?.unwrap_or_default()
        {
            kind.statuses.retain(|(held, _)| *held != status);
            kind.statuses.push((status, stacks));
        }
        if let Some(new) = new_deck.optional(|new| deck(reader, id, false, new, "`deck`"))? {
            kind.deck = new;
        }
        all.push((level, kind.clone()));
    }
    Ok(all)
}

fn move_table(reader: &Reader, kind: KindId, value: &Value, what: &str) -> Checked<MoveTable> {
    let names = ["opener", "after_two", "after", "cycle", "weights", "max_streak"];
    let [opener, after_two, after, cycle, weights, max_streak] = value.options(what, names)?;
    let card = |id: &str| reader.names.card_for(Some(kind), id);
    let cards = |value: &Value, what: &str| -> Checked<Vec<CardId>> {
        match value {
            Value::Nil | Value::Function(_) => Ok(Vec::new()),
            Value::String(_) => Ok(vec![card(&value.text(what)?)?]),
            _ => value.list(what)?.iter().take(MAX_PILE).map(|id| card(&id.text(what)?)).collect(),
        }
    };
    let entries = |value: &Value, what: &str| value.present().map_or(Ok(Vec::new()), |value| value.entries(what));
    let odds = |value: &Value, what: &str| -> Checked<Odds> {
        if value.is_string() {
            return Ok(vec![(card(&value.text(what)?)?, 1.0)]);
        }
        let weight = |(id, weight): &(String, Value)| {
            Ok((card(id)?, weight.finite(format!("the weight of {id}"))?.clamp(0.0, 1e9)))
        };
        entries(value, what)?.iter().map(weight).collect()
    };
    let by_card = |value: &Value, what: &str| -> Checked<Vec<(CardId, Odds)>> {
        entries(value, what)?.iter().map(|(id, next)| Ok((card(id)?, odds(next, what)?))).collect()
    };
    let weights = odds(&weights, "`weights`")?;
    let streak = |value: &Value| value.whole("`max_streak`", 1..=999).map(|most| most as u16);
    let max_streak = match &max_streak {
        Value::Nil | Value::Table(_) => {
            entries(&max_streak, "`max_streak`")?.iter().map(|(id, most)| Ok((card(id)?, streak(most)?))).collect()
        }
        most => weights.iter().map(|&(card, _)| Ok((card, streak(most)?))).collect::<Checked<_>>(),
    };
    let openers = cards(&opener, "`opener`")?;
    let table = MoveTable {
        opener: opener.as_function().map(|function| reader.vm.bind(function.clone(), Vec::new())),
        cycle_start: openers.len(),
        pattern: [openers, cards(&cycle, "`cycle`")?].concat(),
        after_two: by_card(&after_two, "`after_two`")?,
        after: by_card(&after, "`after`")?,
        weights,
        max_streak: max_streak?,
    };
    if table.opener.is_none() && table.pattern.is_empty() && table.weights.iter().all(|(_, weight)| *weight == 0.0) {
        return Err(
            Diagnostic::error("this deck has no first card").with_help("give it an `opener`, a `cycle` or `weights`")
        );
    }
    Ok(table)
}
