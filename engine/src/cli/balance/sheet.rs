//! A report as one CSV table. The first column tells the kinds of row apart, and the cards come first.

use super::tables::run_effects;
use crate::cli::report::figures::rounded_for_sheet as number;
use crate::lab::balance::Report;
use crate::lab::numbers::{Value, as_text};
use crate::model::Worded;
use serde::{Serialize, Serializer};

fn text<S: Serializer>(text: &&str, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&as_text(text))
}

#[derive(Default, Serialize)]
struct Row<'a> {
    kind: &'a str,
    #[serde(serialize_with = "text")]
    id: &'a str,
    #[serde(serialize_with = "text")]
    name: &'a str,
    worth: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    win_rate: Option<f64>,
    play_rate: Option<f64>,
    fights: Option<usize>,
    #[serde(serialize_with = "text")]
    rarity: &'a str,
    #[serde(serialize_with = "text")]
    cost: &'a str,
    value: Option<Value>,
    before: Option<f64>,
    after: Option<f64>,
    #[serde(serialize_with = "text")]
    deck: &'a str,
    agent: &'a str,
    hp_lost: Option<f64>,
    #[serde(serialize_with = "text")]
    text: &'a str,
    #[serde(serialize_with = "text")]
    command: &'a str,
}

pub fn print(report: &Report) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let mut add = |row: Row| _ = sheet.serialize(row);
    let ranged = |kind, id, low, high| Row { kind, id, low: number(low), high: number(high), ..Row::default() };
    for card in report.all_worths() {
        add(Row {
            name: &card.name,
            worth: number(card.worth),
            win_rate: number(card.win_rate.mean),
            play_rate: number(card.play_rate),
            fights: Some(card.fights),
            rarity: card.rarity.as_deref().unwrap_or_default(),
            cost: &card.cost,
            text: &card.text,
            ..ranged(card.thing.sort.word(), &card.thing.id, card.low, card.high)
        });
    }
    for (rated, own) in report.all_worths().flat_map(|rated| rated.floors.iter().map(move |own| (rated, own))) {
        let row = ranged("floor", &rated.thing.id, own.low, own.high);
        add(Row {
            name: rated.thing.sort.word(),
            value: Some(Value(own.floor as f64)),
            worth: number(own.worth),
            ..row
        });
    }
    for pair in &report.pairs {
        let row = ranged("pair", &pair.ids[0], pair.low, pair.high);
        add(Row { name: &pair.ids[1], worth: number(pair.synergy), fights: Some(pair.fights), ..row });
    }
    for edit in &report.edits {
        let row = ranged("edit", &edit.id, edit.low, edit.high);
        let text = edit.verdict.unwrap_or_default();
        add(Row { name: &edit.name, worth: number(edit.change), fights: Some(edit.fights), text, ..row });
    }
    let effects = run_effects(report);
    for (id, effect) in &effects {
        let row = ranged("runs", id, effect.win_rate.low, effect.win_rate.high);
        add(Row { win_rate: number(effect.win_rate.mean), fights: Some(report.runs), ..row });
    }
    if let Some(varied) = &report.vary {
        for point in &varied.points {
            let row = ranged("vary", varied.card.as_ref().unwrap_or(&varied.owner), point.low, point.high);
            add(Row { name: &varied.number, value: Some(point.value), worth: number(point.worth), ..row });
        }
    }
    for change in report.baseline.iter().flat_map(|baseline| &baseline.changes) {
        let before = number(change.before);
        let after = number(change.after);
        let row = ranged("change", &change.id, change.low, change.high);
        add(Row { name: &change.title(), before, after, text: change.verdict(), ..row });
    }
    for cell in &report.encounters {
        for (agent, showing) in cell.showings() {
            add(Row {
                kind: "encounter",
                id: &cell.encounter,
                deck: cell.deck.as_deref().unwrap_or_default(),
                agent,
                win_rate: number(showing.win_rate),
                hp_lost: number(showing.hp_lost),
                fights: Some(showing.fights),
                ..Row::default()
            });
        }
    }
    for card in &report.monster_cards {
        let hp_lost = number(card.damage);
        add(Row { kind: "monster_card", id: &card.encounter, name: &card.card, hp_lost, ..Row::default() });
    }
    for problem in &report.problems {
        let id = problem.card.as_deref().unwrap_or_default();
        let name = problem.kind.title();
        add(Row { kind: "problem", id, name, text: &problem.message, command: &problem.command, ..Row::default() });
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
}
