//! Damaged sheets of numbers, logs of runs and parts of the lab.

use super::damage::{damaged_json, damaged_text, slips};
use super::survive;
use crate::support::*;
use moonhand::lab::balance::{Ledger, Report};
use moonhand::lab::numbers::Import;
use moonhand::lab::runs::Heap;
use moonhand::play::RunLog;
use moonhand::source::Locations;
use proptest::prelude::*;
use serde_json::{Value, json};

fn first_line_of(fixture: &str) -> Value {
    let text = std::fs::read_to_string(repository(&format!("tests/fixtures/{fixture}"))).unwrap();
    serde_json::from_str(text.lines().next().unwrap()).unwrap()
}

#[test]
fn a_damaged_sheet_is_imported_or_refused_at_a_row() {
    const SHEET: &str = "sort,id,name,cost,attack,attack+,hp,hp2,strike\ncard,strike,\"Strike\",1,6,9\n\
        card,dart,Dart,2\nmonster,ghoul,Ghoul,,,,36,41\ndeck,warden,,,,,,,3\n";
    let game = load("hunt", &[]);
    let locations = Locations { packs: vec!["pack".into()], ..Locations::default() };
    survive(20, slips(2).prop_map(|slips| damaged_text(SHEET, &slips)), |text| {
        let planned = Import::plan(&game, &locations, "sheet.csv", &text);
        planned.map_err(|problems| assert!(problems.iter().all(|own| own.file == "sheet.csv" && own.line > 0))).is_ok()
    });
}

#[test]
fn a_damaged_log_is_counted_or_refused() {
    let log = first_line_of("runs-v1.jsonl");
    survive(300, slips(3).prop_map(move |slips| damaged_json(log.clone(), &json!({}), &slips)), |text| {
        let Ok(log) = RunLog::parse(&text) else { return false };
        let mut heap = Heap::default();
        heap.add(&log);
        heap.stats(&log.game).is_some_and(|stats| stats.all.runs == 1)
    });
}

#[test]
fn a_damaged_part_is_reported_on_or_refused() {
    let part = first_line_of("part-v2.json");
    survive(300, slips(2).prop_map(move |slips| damaged_json(part.clone(), &json!({}), &slips)), |text| {
        Ledger::parse("part", &text).is_ok_and(|ledger| Report::new(&ledger, &[], "").complete)
    });
}
