//! The wording of generated card text. Numbers travel through it as marks, such as `{9:attack}`,
//! or `{#4}` for an amount, and become live numbers at the end.

use crate::diagnostic::{Checked, Diagnostic, find_word};
use crate::model::*;
use std::collections::BTreeMap;

/// Whose words a text is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Hero,
    Monster,
    Hook,
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with(['s', 'x', 'o']) => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// "an attack card".
pub fn one(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// "3rd".
pub fn ordinal(number: i32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// The words of a `when`, for a hook that folds its condition into its moment.
#[derive(Default)]
pub struct Branch {
    pub then: Vec<String>,
    /// How long its count lasts: "turn", "fight" or "run".
    pub span: &'static str,
}

/// Fills in `{enemy}`, `{ally}` and their plurals.
pub fn name_sides(words: &str, game: &GameDef, voice: Voice) -> String {
    if !words.contains('{') {
        return words.to_string();
    }
    let (ally, enemy) = if voice == Voice::Monster {
        (&game.monster_word, &game.hero_word)
    } else {
        (&game.hero_word, &game.monster_word)
    };
    words
        .replace("{enemy}", enemy)
        .replace("{enemies}", &plural(enemy))
        .replace("{ally}", ally)
        .replace("{allies}", &plural(ally))
}

/// How a sentence names the targets of an aim.
pub fn whom(aim: &Aim) -> String {
    let words = aim.text.to_lowercase();
    match aim.pick {
        Pick::Among(Among::Itself, _) => "yourself".into(),
        Pick::Among(_, Take::All) => words,
        Pick::Among(..) if words.starts_with("another") => words,
        Pick::Among(..) => format!("a {words}"),
        Pick::Script(_) if ["all ", "every", "each ", "the ", "a "].iter().any(|start| words.starts_with(start)) => {
            words
        }
        Pick::Script(_) => format!("the {words}"),
    }
}

pub fn whom_in_area(only: Among, area: &str) -> String {
    match only {
        Among::Enemies => format!("{{enemies}} in {area}"),
        Among::Allies => format!("{{allies}} in {area}"),
        Among::Others => format!("everyone else in {area}"),
        _ => format!("everyone in {area}"),
    }
}

pub struct Aiming<'a> {
    pub at_self: bool,
    /// The card's frame already says who is meant.
    pub goes_without_saying: bool,
    pub is_several: bool,
    pub whom: &'a str,
    pub voice: Voice,
}

/// The sentence of one action, without its full stop.
pub fn action(words: &str, aiming: &Aiming, range: Option<i32>, times: &str, clauses: &[String]) -> String {
    if words.is_empty() || times == "0" {
        return String::new();
    }
    let mut sentence = words.to_string();
    let mut has_own_word = false;
    while let Some((before, (choice, after))) =
        sentence.split_once("{self:").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        let (for_self, for_other) = choice.split_once('|').unwrap_or((choice, choice));
        (sentence, has_own_word) =
            (format!("{before}{}{after}", if aiming.at_self { for_self } else { for_other }), true);
    }
    let named = if aiming.whom == "yourself" && aiming.voice == Voice::Monster { "itself" } else { aiming.whom };
    let is_clear = (aiming.at_self && (has_own_word || named != "yourself")) || aiming.goes_without_saying;
    let target = if aiming.goes_without_saying && aiming.whom != "yourself" {
        ["target", "each target"][usize::from(aiming.is_several)]
    } else {
        named
    };
    sentence = sentence
        .replace("{whom}", &if is_clear { String::new() } else { format!(" to {named}") })
        .replace("{from}", &if is_clear { String::new() } else { format!(" from {named}") })
        .replace("{target}", target);
    sentence.extend(range.map(|range| format!(" within range {range}")));
    match times {
        "1" => {}
        "2" => sentence += " twice",
        times => sentence += &format!(" {}", counted(times, "time", "times")),
    }
    for clause in clauses {
        sentence += if clause.starts_with('(') { " " } else { ", " };
        sentence += clause;
    }
    sentence
}

/// A monster's lone action is a caption, with no full stop.
pub fn sentences(parts: &[String], voice: Voice) -> String {
    match parts {
        [only] if voice == Voice::Monster && !only.contains(", ") => only.clone(),
        _ => parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| format!("{}.", part.trim_end_matches('.')))
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// Several sentences as one clause: "gain 1 Energy and draw 1 card".
pub fn clause(parts: &[String]) -> String {
    let lowered = |part: &String| {
        part.chars().take(1).flat_map(char::to_lowercase).chain(part.chars().skip(1)).collect::<String>()
    };
    let parts: Vec<String> = parts.iter().map(lowered).collect();
    match parts.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        None => "do nothing".into(),
    }
}

/// "1 card", "2 cards", or a mark that agrees with a number that is not known yet.
pub fn counted(number: &str, one: &str, many: &str) -> String {
    match number {
        "1" => format!("1 {one}"),
        _ if number.starts_with('{') && !format!("{one}{many}").contains(['{', '}', '|']) => {
            format!("{number} {{~{one}|{many}}}")
        }
        _ => format!("{number} {many}"),
    }
}

/// Notes in each number's mark which action it belongs to: `{9:attack@3}`.
pub fn of_action(mut words: &str, action: ScriptFn) -> String {
    let mut noted = String::new();
    while let Some((before, inside, after)) = next_mark(words) {
        let is_number = inside.starts_with(|first: char| first.is_ascii_digit() || "#-".contains(first));
        noted +=
            &if is_number { format!("{before}{{{inside}@{}}}", action.0) } else { format!("{before}{{{inside}}}") };
        words = after;
    }
    noted + words
}

pub fn mark(number: &str, live: Live) -> String {
    format!("{{{}:{}}}", number.trim_matches(['{', '}']), live.word())
}

/// Splits off the text before the next mark, the mark's inside, and the rest.
fn next_mark(words: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = words.split_once('{')?;
    rest.split_once('}').map(|(inside, after)| (before, inside, after))
}

pub fn fill_in(mut written: &str, vars: &BTreeMap<String, String>) -> Checked<String> {
    let mut filled = String::new();
    while let Some((before, inside, after)) = next_mark(written) {
        let (name, live) = inside.split_once(':').map_or((inside, None), |(name, live)| (name, Some(live)));
        let literal = name.parse::<i32>().ok().map(|number| number.to_string());
        let value = vars.get(name).cloned().or(literal).ok_or_else(|| Diagnostic::unknown("var", name, vars.keys()))?;
        let live = live.map(|live| Live::from_word("kind of number", live)).transpose()?;
        filled = filled + before + &live.map_or(value.clone(), |live| mark(&value, live));
        written = after;
    }
    Ok(filled + written)
}

/// The statuses that a text names.
pub fn mentions_in(words: &str, names: &Catalog) -> Vec<(Mention, String)> {
    let statuses = names.statuses.ids().map(|id| (Mention::Status(id), &names.statuses.about(id).name));
    statuses
        .filter(|(_, name)| !name.is_empty() && words.contains(name.as_str()) && find_word(words, name).is_some())
        .map(|(mention, name)| (mention, name.clone()))
        .collect()
}

/// A flag has no amount worth printing.
pub fn without_flag_amounts(words: &str, mentions: &[(Mention, String)], names: &Catalog) -> String {
    let mut words = words.to_string();
    for (mention, name) in mentions {
        if matches!(mention, Mention::Status(id) if names.statuses[*id].flag) {
            words = words.replace(&format!(" 1 {name}"), &format!(" {name}"));
        }
    }
    words
}

/// The amounts that marks such as `{#4}` stand for, each with its symbol.
type Amounts<'a> = &'a [(Quantity, Option<String>)];

/// A script could write any mark, and one that means nothing stays as words.
fn read_mark(inside: &str, amounts: Amounts) -> Option<Phrase> {
    if let Some((one, many)) = inside.strip_prefix('~').and_then(|nouns| nouns.split_once('|')) {
        return Some(Phrase::Counted { one: one.into(), many: many.into() });
    }
    let (inside, action) =
        inside.split_once('@').map_or((inside, None), |(inside, action)| (inside, action.parse().ok().map(ScriptFn)));
    let (number, live) = inside.split_once(':').unwrap_or((inside, "plain"));
    let (value, symbol) = match number.strip_prefix('#') {
        Some(place) => amounts.get(place.parse::<usize>().ok()?)?.clone(),
        None => (Quantity::Fixed(clamp_amount(number.parse::<f64>().ok()?.floor() as i32)), None),
    };
    Some(Phrase::Number { value, live: Live::from_word("", live).ok()?, symbol, action })
}

pub fn phrases(mut words: &str, mentions: &[&str], amounts: Amounts) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    while let Some((before, inside, after)) = next_mark(words) {
        split_mentions(before, mentions, &mut phrases);
        phrases.push(read_mark(inside, amounts).unwrap_or_else(|| Phrase::Words(inside.to_string())));
        words = after;
    }
    split_mentions(words, mentions, &mut phrases);
    phrases
}

/// For a tooltip, in which only `{stacks}` is filled in later.
pub fn plain(mut words: &str, amounts: Amounts) -> String {
    let mut plain = String::new();
    while let Some((before, inside, after)) = next_mark(words) {
        plain += before;
        plain += &match read_mark(inside, amounts) {
            Some(Phrase::Number { value: Quantity::Fixed(number), .. }) => number.to_string(),
            Some(Phrase::Number { value: Quantity::Read(Reading::Stacks), .. }) => "{stacks}".into(),
            Some(Phrase::Number { symbol, .. }) => symbol.unwrap_or("X".into()),
            Some(Phrase::Counted { many, .. }) => many,
            _ => format!("{{{inside}}}"),
        };
        words = after;
    }
    plain + words
}

fn split_mentions(mut words: &str, mentions: &[&str], phrases: &mut Vec<Phrase>) {
    let first = |words: &str| {
        let found = mentions
            .iter()
            .filter(|mention| !mention.is_empty())
            .filter_map(|mention| Some((find_word(words, mention)?, *mention)));
        found.min_by_key(|(at, mention)| (*at, std::cmp::Reverse(mention.len())))
    };
    while let Some((at, mention)) = first(words) {
        phrases.extend((at > 0).then(|| Phrase::Words(words[..at].to_string())));
        phrases.push(Phrase::Mention(mention.to_string()));
        words = &words[at + mention.len()..];
    }
    phrases.extend((!words.is_empty()).then(|| Phrase::Words(words.to_string())));
}
