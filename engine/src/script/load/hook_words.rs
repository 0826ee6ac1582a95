//! The words that hooks and modifiers write for themselves.

use super::definition::{Collected, Definition, Sort};
use super::fields::Fields;
use super::wording::{self, Branch};
use crate::model::*;

/// The sentence of a hook that is a list of actions. `branch` has the words of the last `when` that was read.
pub fn sentence(
    names: &Catalog,
    definition: &Definition,
    name: HookName,
    program: &Program,
    sentences: &[String],
    branch: &Branch,
) -> String {
    let mut moment = moment(definition, name);
    let mut sentences = sentences;
    // "When you play a card, if it is an attack, ..." reads better as one clause.
    if let Some(facts) = lone_facts(program).filter(|facts| fits_in_moment(facts, &moment, name)) {
        moment = with_facts(&moment, facts, names, branch.span);
        sentences = &branch.then;
    }
    format!("{moment}, {}.", wording::clause(sentences))
}

fn moment(definition: &Definition, name: HookName) -> String {
    let phrase = name.phrase();
    if !matches!(definition.sort, Sort::Card | Sort::Keyword) {
        return phrase;
    }
    match (name.timing, name.kind, name.role) {
        (Timing::After, TriggerKind::TurnEnd, Role::Subject) => {
            "If this is in your hand at the end of your turn".into()
        }
        (Timing::After, TriggerKind::Exhaust, Role::Subject) => "When this is exhausted".into(),
        (Timing::After, TriggerKind::Discard, Role::Subject) => "When this is discarded".into(),
        (_, kind, Role::Subject) if kind.row().is_about_a_card => phrase.replace("a card", "this"),
        _ if definition
            .fields
            .get("listens")
            .and_then(|word| word.as_string())
            .is_some_and(|word| word == "anywhere") =>
        {
            phrase
        }
        _ => format!("{phrase} while you hold this"),
    }
}

/// The condition of a hook that is one `when` with no other branch.
fn lone_facts(program: &Program) -> Option<&Facts> {
    match program.as_slice() {
        [Instruction::When { test: Test::Facts(facts), otherwise, .. }] if otherwise.is_empty() => Some(facts),
        _ => None,
    }
}

fn fits_in_moment(facts: &Facts, moment: &str, name: HookName) -> bool {
    let rest = Facts { card_types: Vec::new(), count: None, ..facts.clone() };
    rest == Facts::default()
        && (facts.card_types.is_empty() || moment.contains("a card"))
        && (facts.count.is_none() || (name.timing == Timing::After && moment.starts_with("When ")))
}

fn with_facts(moment: &str, facts: &Facts, names: &Catalog, span: &str) -> String {
    let mut moment = moment.to_string();
    if !facts.card_types.is_empty() {
        let types: Vec<String> =
            facts.card_types.iter().map(|&id| names.card_types.about(id).name.to_lowercase()).collect();
        moment = moment.replacen("a card", &wording::one(&format!("{} card", types.join(" or "))), 1);
    }
    let times = match facts.count {
        None => return moment,
        Some((Times::Every(1), _)) => return moment,
        Some((Times::Every(nth), _)) => format!("Every {} time", wording::ordinal(nth)),
        Some((Times::First(1), _)) => "The first time".to_string(),
        Some((Times::First(most), _)) => format!("The first {most} times"),
    };
    moment.replacen("When", &format!("{times} in a {span} that"), 1)
}

/// Nothing for a modifier that is a Lua function.
pub fn modifier(definition: &Definition, stat: Stat, modifier: Modifier) -> Option<String> {
    let Modifier::Linear { add, multiply } = modifier else { return None };
    let noun = stat.noun();
    let sign = if add < 0.0 { '−' } else { '+' };
    let mut parts = Vec::new();
    match (add.abs(), matches!(definition.sort, Sort::Status | Sort::Counter | Sort::Tile)) {
        (0.0, _) => {}
        (1.0, true) => parts.push(format!("{sign}{{stacks}} {noun}.")),
        (size, true) => parts.push(format!("{sign}{size} {noun} for each stack.")),
        (size, false) => parts.push(format!("{sign}{size} {noun}.")),
    }
    if multiply != 1.0 {
        parts.push(format!("×{multiply} {noun}."));
    }
    Some(parts.join(" "))
}

/// Gives a definition that has no `text` the words of its rules, unless one of them is a function and has none.
pub fn fill_in_text(fields: &Fields, about: &mut About) {
    if fields.has("text") || matches!(fields.definition.sort, Sort::Card | Sort::Potion) {
        return;
    }
    let Some(sentences) = fields.rule_words.iter().cloned().collect::<Option<Vec<String>>>() else { return };
    let reader = fields.reader;
    let mut mentions = std::mem::take(&mut reader.vm.kept::<Collected>().borrow_mut().mentions);
    mentions.dedup();
    let words = wording::without_flag_amounts(&sentences.join(" "), &mentions, reader.names);
    about.text = wording::plain(&words, &reader.amounts.borrow());
}
