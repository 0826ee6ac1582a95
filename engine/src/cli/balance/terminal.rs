//! A report, as a few short tables.

use super::tables;
use crate::cli::output::{say, table};
use crate::cli::report::figures::{percent, plain, signed, span};
use crate::lab::balance::Sort;
use crate::lab::balance::report::*;
use crate::model::Worded;
use std::iter::once;

const BAR_WIDTH: f64 = 30.0;
const MONSTER_CARDS: usize = 8;
const PAIRS: usize = 20;

fn section<const N: usize>(title: &str, header: [&str; N], rows: impl Iterator<Item = [String; N]>) {
    let rows: Vec<Vec<String>> = once(header.map(String::from)).chain(rows).map(Vec::from).collect();
    if rows.len() > 1 {
        say(format_args!("{title}\n"));
        table(&rows);
        say("");
    }
}

fn card_row(card: &Worth) -> [String; 6] {
    let wins = [card.win_rate.mean, card.win_rate.low, card.win_rate.high].map(|share| 100.0 * share);
    let peers =
        card.peers.map_or("-".into(), |peers| format!("{}, {}", span(peers.low, peers.high), peers.verdict(card)));
    let wins = format!("{} ({})", signed(wins[0]), span(wins[1], wins[2]));
    [card.thing.id.clone(), signed(card.worth), span(card.low, card.high), wins, percent(card.play_rate), peers]
}

fn print_sweep(varied: &Varied) {
    let ends = || varied.points.iter().flat_map(|point| [point.low, point.worth, point.high]).chain([varied.target]);
    let least = ends().fold(f64::MAX, f64::min);
    let most = ends().fold(f64::MIN, f64::max);
    let column = |worth: f64| ((worth - least) / (most - least).max(1e-9) * BAR_WIDTH).round() as usize;
    let row = |point: &VariedPoint| {
        let mark = |at: usize| match at {
            _ if at == column(point.worth) => '●',
            _ if (column(point.low)..=column(point.high)).contains(&at) => '─',
            _ if at == column(varied.target) => '┊',
            _ => ' ',
        };
        let value = format!("{}{}", point.value, if point.value == varied.written { " (now)" } else { "" });
        [value, signed(point.worth), span(point.low, point.high), (0..=BAR_WIDTH as usize).map(mark).collect()]
    };
    section(
        &varied.title(),
        [&varied.number.to_uppercase(), "WORTH", "95% INTERVAL", ""],
        varied.points.iter().map(row),
    );
    say(format_args!("{}\n", varied.verdict()));
}

fn print_comparison(comparison: &Comparison) {
    let files = if comparison.files.is_empty() { "none".into() } else { comparison.files.join(", ") };
    say(format_args!("Files that differ from the baseline: {files}\n"));
    let is_shown = |change: &&Change| change.clear || change.figure == Figure::Worth || change.is_overall;
    let row = |change: &Change| {
        let change = change.as_shown();
        [
            change.title(),
            plain(change.before),
            plain(change.after),
            signed(change.change),
            span(change.low, change.high),
            change.verdict().into(),
        ]
    };
    let title =
        "What changed. The intervals hold together 95% of the time; an encounter with no clear change is left out.";
    section(
        title,
        ["FIGURE", "BEFORE", "AFTER", "CHANGE", "INTERVAL", "VERDICT"],
        comparison.changes.iter().filter(is_shown).map(row),
    );
    if !comparison.unseen.is_empty() {
        say(format_args!("No fight shows {}. Add `--runs 100` to measure whole runs.\n", comparison.unseen.join(", ")));
    }
}

pub fn print(report: &Report) {
    for (sort, worths) in report.worths() {
        let subject = if sort == Sort::Card { "one more copy" } else { sort.subject() };
        let title = format!("What {subject} is worth in {}, over {} paired fights", report.game, report.fights);
        let name = sort.word().to_uppercase();
        let header = [&name, "HP SAVED", "95% INTERVAL", "WINS, IN POINTS", "PLAYED", "SAME RARITY AND COST"];
        section(&title, header, worths.iter().map(card_row));
    }
    if report.cards.len() == 1 && report.cards[0].peers.is_none() {
        say(format_args!("To see it beside cards like it, run `moonhand balance --game {}` once.\n", report.game));
    }
    tables::floors(report).print(usize::MAX);
    tables::pairs(report).print(PAIRS);
    if let Some(varied) = &report.vary {
        print_sweep(varied);
    }
    tables::runs(report).print(usize::MAX);
    if let Some(baseline) = &report.baseline {
        print_comparison(baseline);
    }
    let showing = |showing: &Showing| format!("{:>4} {:>5}", percent(showing.win_rate), plain(showing.hp_lost));
    let row = |matchup: &Difficulty| {
        [
            matchup.deck.clone().unwrap_or("-".into()),
            matchup.encounter.clone(),
            showing(&matchup.random),
            showing(&matchup.simple),
            showing(&matchup.optimized),
        ]
    };
    section(
        "Wins and HP lost",
        ["DECK", "ENCOUNTER", "RANDOM", "SIMPLE", "OPTIMIZED"],
        report.encounters.iter().map(row),
    );
    let mut worst: Vec<&MonsterCard> = report.monster_cards.iter().collect();
    worst.sort_by(|one, other| other.damage.total_cmp(&one.damage));
    let rows = worst
        .into_iter()
        .take(MONSTER_CARDS)
        .map(|card| [card.card.clone(), card.encounter.clone(), plain(card.damage)]);
    section("The monster cards that hurt most", ["CARD", "ENCOUNTER", "HP A FIGHT"], rows);
    for problem in &report.problems {
        let card = problem.card.as_ref().map(|card| format!(", {card}")).unwrap_or_default();
        say(format_args!("{}{card}: {}\n  {}", problem.kind.title(), problem.message, problem.command));
    }
}
