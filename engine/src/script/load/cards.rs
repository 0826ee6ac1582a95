//! Cards and potions.

use super::fields::Fields;
use super::program::Writer;
use super::uses::resolve_up;
use super::wording::{self, Voice};
use super::{hooks, rules};
use crate::diagnostic::{Diagnostic, find_word};
use crate::model::*;
use crate::script::lua::Read;
use mlua::Value;
use std::sync::Arc;

pub fn card(fields: &mut Fields, catalog: &Catalog) -> CardDef {
    let (names, definition) = (fields.reader.names, fields.definition);
    let card_type = fields.get("type", |value, what| value.id(what, &names.card_types));
    match (fields.has("type"), fields.has("cost")) {
        (true, false) => fields.lacks("cost", "a card with a `type` needs a `cost`: a number, \"X\" or \"unplayable\""),
        (false, true) => fields.lacks("type", "a card with a `cost` needs a `type`, such as \"attack\" or \"skill\""),
        _ => {}
    }
    fields.get("upgrades", |value, what| match value.as_string() {
        Some(word) if word == "unlimited" => Ok(()),
        Some(_) => value.wrong(what, "a number or \"unlimited\""),
        None => value.whole(what, 0..=u16::MAX.into()).map(drop),
    });
    let rarity = rules::rarity(fields);
    let max_upgrades = definition.max_upgrades();
    let base = face(fields, catalog, card_type);
    let upgraded = if max_upgrades > 0 {
        face(&mut Fields::new(fields.reader, definition, 1), catalog, card_type)
    } else {
        base.clone()
    };
    let in_pool = in_pool(fields, rarity.as_deref());
    // A keyword of that name is meant, if there is one.
    let pool = if names.keywords.find("pool").is_some() { None } else { fields.text("pool") };
    if pool.is_some() && matches!(in_pool, InPool::Ask(_)) {
        fields.report("in_pool", Diagnostic::error("`in_pool` is about the usual rewards, and this card has a `pool`"));
    }
    CardDef {
        faces: [base, upgraded],
        card_type,
        in_pool: if card_type.is_some() && pool.is_none() { in_pool } else { InPool::No },
        pool,
        flavor: if names.keywords.find("flavor").is_some() { None } else { fields.text("flavor") }.unwrap_or_default(),
        rarity,
        hero: fields.get("hero", |value, what| value.id(what, &names.kinds)),
        scope: fields.reader.vm.scope.get(),
        max_upgrades,
        hash: crate::rng::hash_text(&definition.id),
    }
}

fn in_pool(fields: &mut Fields, rarity: Option<&str>) -> InPool {
    let vm = fields.reader.vm;
    let given = fields.get("in_pool", |value, what| match value {
        Value::Boolean(offered) => Ok(if *offered { InPool::Yes } else { InPool::No }),
        Value::Function(function) => Ok(InPool::Ask(vm.bind(function.clone(), Vec::new()))),
        _ => value.wrong(what, "true, false or a function"),
    });
    if fields.reader.names.pool_rank(rarity).is_some() { given.unwrap_or(InPool::Yes) } else { InPool::No }
}

fn face(fields: &mut Fields, catalog: &Catalog, card_type: Option<CardTypeId>) -> Face {
    let names = fields.reader.names;
    let cost = fields.get("cost", |value, what| match value.as_string() {
        Some(word) if word == "X" || word == "x" => Ok(Cost::X),
        Some(word) if word == "unplayable" => Ok(Cost::Unplayable),
        None if value.is_integer() || value.is_number() => value.whole(what, 0..=99).map(Cost::Energy),
        _ => value.wrong(what, "a number, \"X\" or \"unplayable\""),
    });
    let level = fields.level;
    let resource_costs = fields.get("costs", |value, what| {
        let cost = |(id, cost): &(String, Value)| {
            let counter = names.counters.get(id)?;
            if names.counters[counter].holds != Holds::Number {
                return Err(
                    Diagnostic::error(format!("counter \"{id}\" holds no number, so it cannot be a cost")).about(id)
                );
            }
            Ok((counter, resolve_up(cost, level).whole(id, 0..=MAX_AMOUNT)?))
        };
        value.entries(what)?.iter().map(cost).collect()
    });
    let mut face = Face {
        cost: cost.unwrap_or_default(),
        resource_costs: resource_costs.unwrap_or_default(),
        after_play: card_type.and_then(|id| catalog.card_types[id].after_play).unwrap_or(Pile::Discard),
        passive: hooks::card_rules(fields),
        listens_anywhere: hooks::listens_anywhere(fields),
        // A keyword of that name is meant, if there is one.
        initiative: if names.keywords.find("initiative").is_some() { None } else { fields.initiative() },
        ..Face::default()
    };
    let mut closing = Vec::new();
    for id in names.keywords.ids().filter(|&id| fields.flag(&names.keywords.about(id).id)) {
        let keyword = &catalog.keywords[id];
        face.keywords.push(id);
        face.after_play = keyword.after_play.unwrap_or(face.after_play);
        face.at_turn_end = keyword.at_turn_end.unwrap_or(face.at_turn_end);
        face.starts_on_top |= keyword.starts_on_top;
        face.listens_anywhere |= keyword.listens_anywhere;
        for hook in &keyword.passive.hooks {
            face.passive.add_hook(hook.clone());
        }
        for &(stat, modifier) in &keyword.passive.modifiers {
            face.passive.add_modifier(stat, modifier);
        }
        closing.push(names.keywords.about(id).name.clone());
    }
    let voice = if fields.has("type") { Voice::Hero } else { Voice::Monster };
    let opening = if cost == Some(Cost::Unplayable) { "Unplayable." } else { "" };
    face.playable = playable(fields, voice, opening, &closing);
    face
}

fn playable(fields: &mut Fields, voice: Voice, opening: &str, keywords: &[String]) -> Playable {
    let (reader, mut playable) = (fields.reader, Playable::default());
    let mut writer = Writer::new(reader, fields.definition, fields.level, voice);
    let mut sentences = vec![opening.to_string()];
    let aim = fields.get("target", |value, what| writer.aim_card(value, what));
    writer.lacks_target = !fields.has("target");
    if let Some((aim, range)) = aim {
        playable.aim = aim;
        sentences.push(range);
    }
    playable.condition = fields.get("playable", |value, what| writer.condition(value, what));
    let vars = fields.get("vars", |value, what| writer.vars(value, what));
    let written = fields.get("text", |value, what| writer.fill_in(&value.text(what)?));
    let play = fields.get("play", |value, what| writer.play(value.function(what)?, vars));
    let actions = fields.get("actions", |value, what| writer.program(value, what));
    if fields.has("play") && fields.has("actions") {
        fields.report("play", Diagnostic::error("give `actions` or `play`, not both"));
    }
    if play.is_some() && !fields.has("text") && !fields.has("actions") {
        let problem = Diagnostic::warning("`play` writes no text, so players cannot tell what this does");
        fields.report("play", problem.with_help("add one, such as text = \"Deal {hit:attack} damage.\""));
    }
    let (program, generated) = actions.unwrap_or((play.into_iter().collect(), Vec::new()));
    playable.program = program;
    if let Some(picks) = writer.picks.take().filter(|_| !fields.has("target")) {
        playable.aim.text = picks;
    }
    match written {
        Some(text) => {
            let is_said = |sentence: &str| {
                find_word(&text.to_lowercase(), sentence.to_lowercase().trim_end_matches('.')).is_some()
            };
            sentences.retain(|sentence| !sentence.is_empty() && !is_said(sentence));
            sentences.push(text);
        }
        None => {
            if fields.rule_words.contains(&None) && !fields.has("text") && !fields.has("play") {
                warn_of_unsaid_rule(fields);
            }
            sentences.extend(playable.condition.iter().map(|(_, words)| format!("Playable only if {words}.")));
            sentences.push(wording::sentences(&generated, voice));
            sentences.extend(writer.unsaid_area.take().map(|area| format!("Covers {area}.")));
            sentences.extend(fields.rule_words.iter().flatten().cloned());
        }
    }
    // A monster's caption has no full stop, but needs one before a keyword.
    if let Some(last) = sentences.iter_mut().rfind(|sentence| !sentence.is_empty())
        && !keywords.is_empty()
        && !last.ends_with(['.', '!', '?'])
    {
        last.push('.');
    }
    let text = sentences.join(" ");
    sentences.extend(keywords.iter().filter(|name| !text.contains(&format!("{name}."))).map(|name| format!("{name}.")));
    sentences.retain(|sentence| !sentence.is_empty());
    writer.finish(&sentences.join(" "), keywords, &mut playable);
    playable.attacks = fields.get("attacks", |value, what| value.truth(what)).unwrap_or(playable.attacks);
    playable
}

fn warn_of_unsaid_rule(fields: &Fields) {
    let is_rule = |(name, value): &(&String, &Value)| value.is_function() && *name != "in_pool";
    let Some((name, _)) = fields.definition.fields.iter().find(is_rule) else { return };
    let problem = Diagnostic::warning(format!(
        "`{name}` is a function, which writes no text, so players cannot tell that it is there"
    ));
    fields.report(name, problem.with_help("give the whole `text`, or write the hook as a list of actions"));
}

pub fn potion(fields: &mut Fields) -> PotionDef {
    let rarity = rules::rarity(fields);
    let passive = hooks::passive(fields);
    let playable = playable(fields, Voice::Hero, "", &[]);
    let by_hand = fields.has("actions") || fields.has("play");
    let vm = fields.reader.vm;
    let between_fights = fields.get("between_fights", |value, what| match value {
        Value::Function(function) => Ok(BetweenFights::Script(vm.bind(function.clone(), Vec::new()))),
        Value::Boolean(true) if !by_hand => {
            Err(Diagnostic::error("this potion has no `actions` to use between fights"))
        }
        Value::Boolean(true) => Ok(BetweenFights::AsInAFight),
        Value::Boolean(false) => Ok(BetweenFights::No),
        _ => value.wrong(what, "true, false or a function(run, event)"),
    });
    let between_fights = between_fights.unwrap_or_default();
    PotionDef {
        campaign: fields.campaign(),
        playable,
        by_hand,
        between_fights,
        passive,
        in_pool: in_pool(fields, rarity.as_deref()),
        rarity,
    }
}

/// A card with no colour or icon of its own takes those of its type, or of its monster. But an icon
/// of a status that it names, or of what it does, tells it apart better.
pub fn fill_in_look(catalog: &mut Catalog, id: &str) {
    let Some(card) = catalog.cards.find(id) else { return };
    let (definition, playable) = (&catalog.cards[card], &catalog.face(card, 0).playable);
    let of_type = definition.card_type.map(|id| &catalog.card_types.about(id).look);
    let usual = of_type.or(definition.scope.map(|kind| &catalog.kinds.about(kind).look)).cloned().unwrap_or_default();
    let of_status =
        |term: &Mention| if let Mention::Status(id) = term { catalog.statuses.about(*id).look.icon } else { None };
    let icon = playable.icon.or(playable.mentions.iter().find_map(of_status)).or(usual.icon);
    let look = Arc::make_mut(&mut catalog.cards.about_mut(card).look);
    (look.color, look.icon) = (look.color.or(usual.color), look.icon.or(icon));
}
