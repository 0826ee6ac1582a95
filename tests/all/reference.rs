//! The API reference is made from the annotations that editors read. `UPDATE_DOCS=1 cargo test reference` writes it.

use crate::annotations::*;
use crate::support::*;
use std::collections::{BTreeMap, BTreeSet};

const UPDATE: &str = "UPDATE_DOCS=1 cargo test reference";

/// The stem of each file of stubs, with the title and the subject of its page.
const PAGES: [(&str, &str, &str); 11] = [
    ("definitions", "Definitions", "Every field of `card`, `status`, `monster`, `hero`, `tile`, `game` and the rest"),
    ("context", "The context", "What a function can read and do through `ctx`"),
    ("handles", "Units, cards and cells", "What a function can read of them"),
    ("hooks", "Events and hooks", "Every event, and the hooks that hear it"),
    ("kinds", "New kinds", "Making an action, targeting, amount, condition or area"),
    ("campaign", "Campaigns", "Campaigns, rooms, events, rules and the hooks between fights"),
    ("run", "The run", "What `run` offers: questions, fights and every change to the party"),
    ("theme", "Themes and sounds", "Every field of `theme` and `sound`"),
    ("ai", "The optimized agent", "Its dials, terms, rules and archetypes, and what they are given"),
    ("outlook", "The agent between fights", "What came of an option, the terms that score it, and how much is tried"),
    ("agent", "The simple agent", "Its priorities"),
];

const LIBRARY_STUBS: &str = "scripts/types/signatures.lua";

/// How the names of a family start, its title, and the class of what it makes.
const FAMILIES: [(&str, &str, Option<&str>); 8] = [
    ("actions.", "Actions", Some("Action")),
    ("targets.", "Targetings", Some("Targeting")),
    ("amounts.", "Amounts", Some("Amount")),
    ("conditions.", "Conditions", Some("Condition")),
    ("areas.", "Areas", Some("Area")),
    ("keyword.", "Keywords", None),
    ("card_type.", "Card types", None),
    ("rarity.", "Rarities", None),
];

/// The page of each class and alias.
type Homes = BTreeMap<String, &'static str>;

fn table(heads: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| {
        format!("| {} |\n", cells.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
    };
    let rows: String = rows.map(line).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("| {} |\n{}|\n{rows}\n", heads.join(" | "), "| --- ".repeat(heads.len()))
    }
}

/// A type, linked to the first class or alias that it names.
fn linked(kind: &str, homes: &Homes) -> String {
    match kind.split(|letter: char| !letter.is_alphanumeric()).find_map(|word| homes.get_key_value(word)) {
        Some((name, page)) => format!("[`{kind}`]({page}.md#{})", name.to_lowercase()),
        None => format!("`{kind}`"),
    }
}

fn functions<'a>(items: impl Iterator<Item = &'a Item>, homes: &Homes) -> String {
    let row = |item: &Item| {
        let name = match item.name.split_once(':') {
            Some(("Context", method)) => format!("ctx:{method}"),
            _ => item.name.to_lowercase(),
        };
        let names: Vec<&str> = item.members.iter().map(|member| member.name.as_str()).collect();
        let takes: Vec<String> = item.members.iter().map(|member| linked(&member.kind, homes)).collect();
        let gives: Vec<String> = item.types.iter().map(|kind| linked(kind, homes)).collect();
        let notes = item.members.iter().filter(|member| !member.text.is_empty());
        let text = notes.fold(item.text.clone(), |text, member| format!("{text} `{}`: {}", member.name, member.text));
        vec![format!("`{name}({})`", names.join(", ")), takes.join(", "), gives.join(", "), text]
    };
    table(&["Call", "Takes", "Returns", "Meaning"], items.map(row))
}

fn stub_page(items: &[Item], homes: &Homes) -> String {
    let mut page =
        functions(items.iter().filter(|item| item.sort == Sort::Function && !item.name.contains(':')), homes);
    for item in items.iter().filter(|item| matches!(item.sort, Sort::Class | Sort::Alias)) {
        let types = item.types.iter().map(|kind| linked(kind, homes)).collect::<Vec<_>>().join(", ");
        let types = match item.sort {
            Sort::Class if !types.is_empty() => format!("It also has the fields of {types}."),
            _ => types,
        };
        page += &format!("## {}\n\n", item.name);
        for paragraph in [&item.text, &types].into_iter().filter(|paragraph| !paragraph.is_empty()) {
            page += &format!("{paragraph}\n\n");
        }
        let row = |field: &Member| vec![format!("`{}`", field.name), linked(&field.kind, homes), field.text.clone()];
        page += &table(
            &["Field", "Type", "Meaning"],
            item.members.iter().filter(|field| field.kind != "UnknownField").map(row),
        );
        page += &functions(items.iter().filter(|method| method.name.starts_with(&format!("{}:", item.name))), homes);
    }
    page
}

/// The actions and their like, each with the game that it belongs to unless it is shared.
fn library() -> Vec<(Option<String>, Item)> {
    let mut entries = Vec::new();
    for path in files_under("scripts", &["lua"]) {
        let game = path["scripts/".len()..].split_once('/').map(|(folder, _)| folder.to_string());
        if !matches!(game.as_deref(), Some("types" | "ai")) {
            entries.extend(
                items(&path).into_iter().filter(|item| item.sort == Sort::Entry).map(|item| (game.clone(), item)),
            );
        }
    }
    entries.sort_by(|one, other| one.0.cmp(&other.0));
    entries
}

/// What follows `start` in an entry's code.
fn part<'a>(entry: &'a Item, start: &str, end: char) -> Option<&'a str> {
    entry.code.split_once(start).and_then(|(_, rest)| rest.split(end).next())
}

/// The names are those of the function that does the work, and the types are those that loading checks.
fn arguments(entry: &Item) -> Option<Vec<(String, String)>> {
    let after_ctx = part(entry, "= function(ctx", ')').map(|rest| rest.trim_start_matches(", "));
    let names = after_ctx.or(part(entry, "matches = function(", ')')).unwrap_or_default();
    let names: Vec<&str> = names.split_terminator(", ").collect();
    let types = part(entry, "args = {", '}').map(quoted).or(names.is_empty().then(Vec::new))?;
    let name = |place: usize, kind: &str| names.get(place).unwrap_or(&kind.trim_end_matches('?')).to_string();
    Some(types.into_iter().enumerate().map(|(place, kind)| (name(place, &kind), kind)).collect())
}

fn library_row((game, entry): &(Option<String>, Item)) -> Vec<String> {
    assert!(game.is_some() || !entry.text.is_empty(), "{} needs a --- comment", entry.name);
    let shown = |all: Vec<(String, String)>| all.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
    let mut arguments: Vec<String> = arguments(entry).map_or(vec!["...".into()], shown);
    arguments.extend(part(entry, "options = {", '}').map(|options| format!("{{ {} }}?", quoted(options).join(", "))));
    let name = match entry.name.split_once('.') {
        Some(("keyword" | "card_type" | "rarity", id)) => format!("`{id}`"),
        _ => format!("`{}({})`", entry.name, arguments.join(", ")),
    };
    vec![name, game.clone().unwrap_or("all".into()), entry.text.clone()]
}

fn library_page() -> String {
    let mut page = "Every action also takes [`ActionOptions`](kinds.md#actionoptions) as its last argument, and every targeting \
                    takes\n[`TargetingOptions`](kinds.md#targetingoptions). An amount or `up` may stand for any number.\n\n"
        .to_string();
    let entries = library();
    for (prefix, title, _) in FAMILIES {
        let rows = entries.iter().filter(|(_, entry)| entry.name.starts_with(prefix)).map(library_row);
        page += &format!("## {title}\n\n{}", table(&["Name", "Game", "Meaning"], rows));
    }
    page
}

fn signature(entry: &Item, class: &str) -> String {
    let typed = |(name, kind): (String, String)| {
        let optional = if kind.ends_with('?') { "?" } else { "" };
        let kind = match kind.trim_end_matches('?') {
            "number" => "Number",
            "pile" => "Pile",
            same @ ("boolean" | "any") => same,
            _ => "string",
        };
        format!("{name}{optional}: {kind}")
    };
    let Some(arguments) = arguments(entry) else { return format!("fun(...): {class}") };
    let options = match class {
        "Action" | "Targeting" => Some(format!("options?: {class}Options")),
        _ => part(entry, "options = {", '}').map(|_| "options?: table".to_string()),
    };
    format!("fun({}): {class}", arguments.into_iter().map(typed).chain(options).collect::<Vec<_>>().join(", "))
}

/// Gives editors the types of the library's arguments, which they cannot read from `args`.
fn library_stubs() -> String {
    let (mut stubs, entries) = (format!("---@meta\n-- Made from the library in scripts/ by `{UPDATE}`.\n"), library());
    for (prefix, title, class) in FAMILIES {
        let (Some(class), mut seen) = (class, BTreeSet::new()) else { continue };
        stubs += &format!("\n---@class {title}\n");
        for (game, entry) in &entries {
            if let Some(name) = entry.name.strip_prefix(prefix).filter(|name| seen.insert(*name)) {
                let only = game.as_ref().map(|game| format!(" Only in `{game}`.")).unwrap_or_default();
                let text = format!("{}{only}", entry.text);
                stubs += &format!("---@field {name} {} # {}\n", signature(entry, class), text.trim());
            }
        }
        stubs += &format!("{} = {{}}\n", prefix.trim_end_matches('.'));
    }
    stubs
}

/// The text of each file that is made, by path.
fn pages() -> BTreeMap<String, String> {
    let path = |stem: &str| format!("scripts/types/{stem}.lua");
    for file in files_in("scripts/types").into_iter().filter(|file| file != LIBRARY_STUBS) {
        assert!(PAGES.iter().any(|(stem, ..)| path(stem) == file), "{file} needs a line in PAGES");
    }
    let mut homes = Homes::new();
    for (stem, ..) in PAGES {
        let named = items(&path(stem)).into_iter().filter(|item| matches!(item.sort, Sort::Class | Sort::Alias));
        homes.extend(named.map(|item| (item.name, stem)));
    }
    let mut all = vec![(
        (
            "library",
            "The library",
            "The actions, targetings, amounts, conditions, areas, keywords, card types and rarities",
        ),
        library_page(),
    )];
    for about @ (stem, ..) in PAGES {
        let mut own = items(&path(stem));
        if stem == "ai" {
            own.extend(items_in("scripts/ai").into_iter().filter(|item| item.name.starts_with("ai.")));
        }
        all.push((about, stub_page(&own, &homes)));
    }
    let page = |title: &str, body: &str| {
        format!("<!-- Made from the annotations in scripts/ by `{UPDATE}`. -->\n\n# {title}\n\n{}\n", body.trim_end())
    };
    let rows = all
        .iter()
        .map(|((stem, title, subject), _)| vec![format!("[{title}](reference/{stem}.md)"), subject.to_string()]);
    let index = format!(
        "An editor with lua-language-server shows the same text as you type. A `?` marks what is optional, or may be nil.\n\n{}",
        table(&["Page", "Covers"], rows)
    );
    let pages = all.iter().map(|((stem, title, _), body)| (format!("docs/reference/{stem}.md"), page(title, body)));
    pages
        .chain([
            ("docs/reference.md".to_string(), page("API reference", &index)),
            (LIBRARY_STUBS.into(), library_stubs()),
        ])
        .collect()
}

#[test]
fn the_reference_matches_the_annotations() {
    let pages = pages();
    for (path, text) in &pages {
        if std::env::var_os("UPDATE_DOCS").is_some() {
            write(&repository(""), path, text);
        }
        let written = std::fs::read_to_string(repository(path)).unwrap_or_default();
        assert!(written == *text, "{path} is stale: run `{UPDATE}`");
    }
    for file in std::fs::read_dir(repository("docs/reference")).unwrap() {
        let path = format!("docs/reference/{}", file.unwrap().file_name().display());
        assert!(pages.contains_key(&path), "nothing makes {path}: delete it");
    }
}
