//! The parts of a report that are plain tables, in the terminal and on the page alike.

use crate::cli::report::{Cell, Column, Table};
use crate::lab::balance::Sort;
use crate::lab::balance::report::*;
use crate::lab::statistics::Interval;
use crate::model::Worded;

fn gain(mean: f64, low: f64, high: f64) -> Cell {
    Cell::Gain(Interval { mean, low, high })
}

/// A card goes by its id alone.
fn label(sort: Sort, id: &str) -> String {
    if sort == Sort::Card { id.into() } else { format!("{id} ({})", sort.word()) }
}

pub fn edits(edits: &[EditVerdict]) -> Table {
    let row = |edit: &EditVerdict| {
        let verdict = Cell::Text(edit.verdict.unwrap_or("not clear").into());
        vec![
            Cell::Text(format!("{} {}", edit.sort, edit.id)),
            verdict,
            gain(edit.change, edit.low, edit.high),
            Cell::Count(edit.fights as u64),
        ]
    };
    Table {
        id: "edits",
        title: "What the save changed".into(),
        lead: "The same fights before and after it. For a card, the change is that of each copy.".into(),
        columns: vec![
            Column::plain("Edit"),
            Column::plain("Verdict"),
            Column::drawn("HP saved a fight"),
            Column::plain("Fights"),
        ],
        rows: edits.iter().map(row).collect(),
    }
}

pub fn pairs(report: &Report) -> Table {
    let row = |pair: &Synergy| {
        let names = [0, 1].map(|side| label(pair.sorts[side], &pair.ids[side])).join(" + ");
        let verdict = match pair {
            _ if pair.clear => "a combo",
            _ if pair.high < 0.0 => "worse together",
            _ => "no clear synergy",
        };
        vec![Cell::Text(names), gain(pair.synergy, pair.low, pair.high), Cell::Text(verdict.into())]
    };
    Table {
        id: "pairs",
        title: format!("Combos: the best {} of {} pairs", report.pairs.len(), report.pairs_screened),
        lead: "Synergy is the HP that two things save together, beyond the sum of what each saves alone. These pairs were \
            played again on fresh seeds, and their intervals hold together 95% of the time."
            .into(),
        columns: vec![Column::plain("Pair"), Column::drawn("Synergy"), Column::plain("Verdict")],
        rows: report.pairs.iter().map(row).collect(),
    }
}

pub fn floors(report: &Report) -> Table {
    let floors = &report.context.floors;
    let row = |worth: &Worth| {
        let figures = worth.floors.iter().map(|own| gain(own.worth, own.low, own.high));
        std::iter::once(Cell::Text(label(worth.thing.sort, &worth.thing.id))).chain(figures).collect()
    };
    let drawn = |floor: &usize| Column { is_drawn: floors.len() <= 4, ..Column::plain(&format!("Floor {floor}")) };
    Table {
        id: "floors",
        title: "Early and late".into(),
        lead: "The HP that each saves in the parties that the agent had at these floors.".into(),
        columns: std::iter::once(Column::plain("Id")).chain(floors.iter().map(drawn)).collect(),
        rows: report.all_worths().filter(|_| floors.len() > 1).map(row).collect(),
    }
}

/// Each row's name, with its effect on whole runs.
pub fn run_effects(report: &Report) -> Vec<(String, RunEffect)> {
    let things = report.all_worths().filter_map(|worth| Some((label(worth.thing.sort, &worth.thing.id), worth.runs?)));
    let points = report.vary.iter().flat_map(|varied| varied.points.iter().map(move |point| (varied, point)));
    things
        .chain(points.filter_map(|(varied, point)| Some((format!("{} = {}", varied.number, point.value), point.runs?))))
        .collect()
}

pub fn runs(report: &Report) -> Table {
    let row = |(name, effect): (String, RunEffect)| {
        vec![Cell::Text(name), Cell::Gain(effect.win_rate.times(100.0)), Cell::Gain(effect.floor)]
    };
    Table {
        id: "runs",
        title: format!("The effect on {} whole runs", report.runs),
        lead: "The same seeds, with a thing from the start and without it, or with another number and the written one."
            .into(),
        columns: vec![Column::plain("With"), Column::drawn("Wins, in points"), Column::plain("Floor reached")],
        rows: run_effects(report).into_iter().map(row).collect(),
    }
}
