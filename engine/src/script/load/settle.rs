//! Decides which definition of each id stands, lays patches over it, and gives it its id.

use super::definition::{Definition, Sort};
use super::problems::clash;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::lua::{Read, Vm};
use std::collections::BTreeMap;

/// Heroes and monsters share their ids.
fn key(definition: &Definition) -> (Sort, String) {
    (if definition.sort == Sort::Hero { Sort::Monster } else { definition.sort }, definition.id.clone())
}

pub fn settle(
    vm: &Vm,
    all: Vec<Definition>,
    mut patches: Vec<Definition>,
    problems: &mut Vec<Diagnostic>,
) -> Vec<Definition> {
    let mut standing: BTreeMap<(Sort, String), Definition> = BTreeMap::new();
    for mut definition in all {
        if let Some(kind) = &definition.scope {
            definition.id = format!("{kind}.{}", definition.id);
        }
        if let Some(earlier) = standing.get(&key(&definition)) {
            let what = format!("{} \"{}\"", definition.sort.word(), definition.id);
            let problem = clash(&what, (&earlier.origin, earlier.layer), (&definition.origin, definition.layer));
            problems.extend(
                problem
                    .filter(|problem| problem.is_error() || definition.scope.is_none())
                    .map(|problem| vm.quote(problem)),
            );
            if earlier.layer >= definition.layer {
                continue;
            }
            definition.earlier_upgrades = earlier.max_upgrades();
        }
        standing.insert(key(&definition), definition);
    }
    // A monster that a pack replaced takes its own cards with it.
    let layers: BTreeMap<String, usize> = standing
        .iter()
        .filter(|((sort, _), _)| *sort == Sort::Monster)
        .map(|((_, id), kind)| (id.clone(), kind.layer))
        .collect();
    standing.retain(|_, card| {
        card.scope.as_ref().is_none_or(|kind| layers.get(kind).is_some_and(|&layer| card.layer >= layer))
    });

    patches.sort_by_key(|patch| patch.layer);
    for patch in patches {
        match standing.get_mut(&key(&patch)) {
            Some(definition) if definition.layer <= patch.layer => {
                problems.extend(apply(definition, patch).map(|problem| vm.pinpoint(problem)))
            }
            Some(_) => {}
            None => {
                let known = standing.keys().filter(|(sort, _)| *sort == key(&patch).0).map(|(_, id)| id);
                problems.push(vm.pinpoint(Diagnostic::unknown(patch.sort.word(), &patch.id, known).at(&patch.origin)));
            }
        }
    }
    let own_counters: Vec<Definition> = standing.values().filter_map(|relic| own_counter(vm, relic)).collect();
    for counter in own_counters {
        standing.entry(key(&counter)).or_insert(counter);
    }
    problems.extend(idle_aliases(&standing).into_iter().map(|problem| vm.pinpoint(problem)));
    standing.into_values().collect()
}

fn aliases(definition: &Definition) -> Vec<String> {
    let listed = definition.fields.get("aliases").and_then(|aliases| aliases.list("").ok()).unwrap_or_default();
    let scope = definition.scope.as_ref().map(|kind| format!("{kind}.")).unwrap_or_default();
    listed
        .iter()
        .filter_map(|alias| alias.text("").ok())
        .map(|alias| format!("{scope}{}", snake_case(&alias)))
        .collect()
}

/// An id, or an alias that was taken earlier, goes on meaning what it meant.
fn idle_aliases(standing: &BTreeMap<(Sort, String), Definition>) -> Vec<Diagnostic> {
    let mut meanings: BTreeMap<(Sort, String), &Definition> =
        standing.iter().map(|(key, definition)| (key.clone(), definition)).collect();
    let mut problems = Vec::new();
    for ((sort, _), definition) in standing {
        for alias in aliases(definition) {
            let meant = *meanings.entry((*sort, alias.clone())).or_insert(definition);
            if meant.id != definition.id {
                let message = format!(
                    "the alias \"{alias}\" does nothing: it already means the {} at {}",
                    sort.word(),
                    meant.origin
                );
                let problem = Diagnostic::warning(message).about("aliases").at(&definition.origin);
                problems.push(problem.with_help("an alias is for an id that is no longer defined"));
            }
        }
    }
    problems
}

/// A relic with a `counter` has one under its own id, which lasts the run.
fn own_counter(vm: &Vm, relic: &Definition) -> Option<Definition> {
    if relic.sort != Sort::Relic || !relic.fields.contains_key("counter") {
        return None;
    }
    let mut counter = Definition { sort: Sort::Counter, ..relic.clone() };
    counter.fields.retain(|name, _| ["name", "aliases"].contains(&name.as_str()));
    counter.patched.retain(|name, _| counter.fields.contains_key(name));
    counter.fields.insert("resets".into(), mlua::Value::String(vm.lua.create_string(Resets::Never.word()).ok()?));
    Some(counter)
}

fn apply(definition: &mut Definition, patch: Definition) -> Option<Diagnostic> {
    if patch.fields.contains_key("id") {
        return Some(Diagnostic::error("a patch cannot change an id").about("id").at(&patch.origin));
    }
    definition.earlier_upgrades = definition.max_upgrades();
    let clash = patch.fields.keys().find_map(|name| {
        let (earlier, _) = definition.patched.get(name).filter(|(_, layer)| (1..patch.layer).contains(layer))?;
        let message =
            format!("two packs patch `{name}` of \"{}\": this one replaces the one at {earlier}", definition.id);
        Some(Diagnostic::warning(message).about(name).at(&patch.origin))
    });
    // A card has actions or a `play`, and its old words would not describe the new one.
    for (given, displaced) in [("actions", &["play", "text"][..]), ("play", &["actions"])] {
        if patch.fields.contains_key(given) {
            definition.fields.retain(|name, _| !displaced.contains(&name.as_str()));
        }
    }
    definition.inherited.extend(patch.inherited);
    for (name, value) in patch.fields {
        definition.patched.insert(name.clone(), (patch.origin.clone(), patch.layer));
        definition.fields.insert(name, value);
    }
    clash
}

fn about(definition: &Definition) -> About {
    let name = definition.fields.get("name").and_then(|name| name.text("").ok());
    let name =
        name.or((definition.sort == Sort::Campaign && !definition.fields.contains_key("id")).then(|| "Run".into()));
    let name = name.unwrap_or_else(|| title_of(definition.id.rsplit('.').next().unwrap_or_default()));
    About { id: definition.id.clone(), name, origin: definition.origin.clone(), ..About::default() }
}

pub fn site(definition: &Definition) -> Site {
    let About { id, name, origin, .. } = about(definition);
    let patched = definition.patched.iter().map(|(key, (origin, _))| (key.clone(), origin.clone())).collect();
    Site { sort: definition.sort.word(), is_for_show: definition.sort.is_for_show(), id, name, origin, patched }
}

fn register<I: Id, T: Default>(registry: &mut Registry<I, T>, definitions: &[Definition], sort: Sort) {
    let of_sort = || definitions.iter().filter(|definition| key(definition).0 == sort);
    let ids: Vec<I> = of_sort().map(|definition| registry.declare(about(definition))).collect();
    for (definition, id) in of_sort().zip(ids) {
        for alias in aliases(definition) {
            registry.alias(&alias, id);
        }
    }
}

/// A catalog with every id, and just enough else for definitions to refer to each other.
pub fn declare(definitions: &[Definition]) -> Catalog {
    let mut names = Catalog::default();
    register(&mut names.cards, definitions, Sort::Card);
    register(&mut names.card_types, definitions, Sort::CardType);
    register(&mut names.rarities, definitions, Sort::Rarity);
    register(&mut names.keywords, definitions, Sort::Keyword);
    register(&mut names.statuses, definitions, Sort::Status);
    register(&mut names.kinds, definitions, Sort::Monster);
    register(&mut names.potions, definitions, Sort::Potion);
    register(&mut names.relics, definitions, Sort::Relic);
    register(&mut names.tiles, definitions, Sort::Tile);
    register(&mut names.counters, definitions, Sort::Counter);
    register(&mut names.delayed, definitions, Sort::Delayed);
    register(&mut names.campaigns, definitions, Sort::Campaign);
    register(&mut names.events, definitions, Sort::Event);
    register(&mut names.rooms, definitions, Sort::Room);
    register(&mut names.rules, definitions, Sort::Rule);
    register(&mut names.piles, definitions, Sort::Pile);
    register(&mut names.sounds, definitions, Sort::Sound);
    for definition in definitions {
        note_early_facts(&mut names, definition);
    }
    names
}

/// The few facts about a definition that others need before it has been read.
fn note_early_facts(names: &mut Catalog, definition: &Definition) -> Option<()> {
    let word = |field: &str| definition.fields.get(field).and_then(|word| word.text("").ok());
    match definition.sort {
        Sort::Card => {
            let card = names.cards.find(&definition.id)?;
            names.cards[card].max_upgrades = definition.max_upgrades();
            let kind = names.kinds.find(definition.scope.as_deref()?)?;
            names.cards[card].scope = Some(kind);
            names.kinds[kind].own_cards.push(card);
        }
        Sort::Status => {
            let status = names.statuses.find(&definition.id)?;
            names.statuses[status].flag = definition.fields.get("flag")?.as_boolean()?;
        }
        Sort::Rarity => {
            let rarity = names.rarities.find(&definition.id)?;
            names.rarities[rarity].rank = definition.fields.get("rank")?.amount("").ok();
        }
        Sort::Counter => {
            let counter = names.counters.find(&definition.id)?;
            names.counters[counter].holds = Holds::from_word("", &word("holds")?).ok()?;
        }
        Sort::Hero | Sort::Monster => {
            let kind = names.kinds.find(&definition.id)?;
            names.kinds[kind].commanded = definition.sort == Sort::Hero;
            let size = definition.fields.get("size").and_then(|size| size.whole("", 1..=MAX_SIZE.into()).ok());
            names.kinds[kind].size = size.unwrap_or(1) as u8;
        }
        Sort::Game => {
            names.game.hero_word = word("hero_word").unwrap_or("Hero".into());
            names.game.monster_word = word("monster_word").unwrap_or("Enemy".into());
        }
        _ => {}
    }
    Some(())
}
