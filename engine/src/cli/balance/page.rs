//! A report as one page that needs no network. Only the style and the script go in unescaped, and they hold no data.

use super::charts::{self, Scale};
use super::figures::{percent, plain, signed, span};
use crate::lab::balance::UNPLAYABLE;
use crate::lab::balance::report::*;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What a cell is sorted by.
fn key(number: f64) -> String {
    if number.is_finite() { format!("{number:.4}") } else { String::new() }
}

fn figure(number: f64, text: String) -> Markup {
    html! { td.number data-key=(key(number)) { (text) } }
}

fn heading(title: &str, class: &str) -> Markup {
    html! { th class=(class) { button { (title) } } }
}

fn tone(low: f64, high: f64) -> &'static str {
    match (low > 0.0, high < 0.0) {
        (true, _) => "good",
        (_, true) => "bad",
        _ => "unclear",
    }
}

fn card_row(card: &CardWorth, scale: &Scale) -> Markup {
    let wins = [card.win_rate.mean, card.win_rate.low, card.win_rate.high].map(|share| 100.0 * share);
    html! {
        tr {
            td.name title=(card.text) data-key=(card.name) { b { (card.name) } small.wide { (card.text) } }
            td.wide { (card.rarity.as_deref().unwrap_or("-")) }
            td.wide.number { (if card.cost == UNPLAYABLE { "-" } else { card.cost.as_str() }) }
            td.number data-key=(key(card.worth)) { b { (signed(card.worth)) } small { (span(card.low, card.high)) } }
            td.chart { (scale.interval([card.low, card.worth, card.high], card.peers, tone(card.low, card.high))) }
            td.wide.number data-key=(key(wins[0])) { (signed(wins[0])) small { (span(wins[1], wins[2])) } }
            (figure(card.play_rate, percent(card.play_rate)))
            td.wide.verdict { (card.peers.map_or("-", |peers| peers.verdict(card))) }
        }
    }
}

fn cards(cards: &[CardWorth]) -> Markup {
    let peers = cards.iter().filter_map(|card| card.peers).flat_map(|peers| [peers.low, peers.high]);
    let scale = Scale::over(cards.iter().flat_map(|card| [card.low, card.worth, card.high, 0.0]).chain(peers));
    html! {
        p.lead {
            "The HP that one more copy saves in a fight. The line is the 95% interval, and it is grey if it includes "
            "zero. The band spans the other cards of that rarity and cost, where a full run has measured them."
        }
        table {
            thead { tr {
                (heading("Card", "")) (heading("Rarity", "wide")) (heading("Cost", "wide number"))
                (heading("HP saved", "number")) th.chart { (scale.axis()) }
                (heading("Wins, points", "wide number")) (heading("Played", "number")) (heading("Among peers", "wide"))
            } }
            tbody { @for card in cards { (card_row(card, &scale)) } }
        }
    }
}

fn sweep(varied: &Varied) -> Markup {
    html! {
        p.lead { "The HP that " b { (varied.card) } " saves as its " (varied.number) " varies. " (varied.verdict()) }
        div.beside {
            div.plot { (charts::curve(varied)) }
            table {
                thead { tr { (heading(&varied.number, "number")) (heading("HP saved", "number")) th.number { "95% interval" } } }
                tbody { @for point in &varied.points { tr {
                    (figure(point.value.into(), point.value.to_string()))
                    (figure(point.worth, signed(point.worth)))
                    td.number { (span(point.low, point.high)) }
                } } }
            }
        }
    }
}

fn change_row(change: &Change, levels: &Scale, differences: &Scale) -> Markup {
    let gain = if change.figure == Figure::Worth { change.change } else { -change.change };
    let tone = if change.clear { tone(gain, gain) } else { "unclear" };
    html! {
        tr {
            td data-key=(change.title()) {
                b { (change.title()) }
                @if let Some((old, new)) = change.texts.as_ref().filter(|(old, new)| old != new) {
                    small { del { (old) } } small { (new) }
                }
            }
            (figure(change.before, plain(change.before))) (figure(change.after, plain(change.after)))
            td.wide.chart.half { (levels.shift(change.before, change.after, tone)) }
            td.number data-key=(key(change.change)) { b { (signed(change.change)) } small { (span(change.low, change.high)) } }
            td.wide.chart.half { (differences.interval([change.low, change.change, change.high], None, tone)) }
            td class={ "verdict " (tone) } { (change.verdict()) }
        }
    }
}

fn comparison(Comparison { files, changes }: &Comparison) -> Markup {
    let levels = Scale::over(changes.iter().flat_map(|change| [change.before, change.after, 0.0]));
    let differences = Scale::over(changes.iter().flat_map(|change| [change.low, change.change, change.high, 0.0]));
    html! {
        p.lead {
            "The same seeds, before (ring) and after (dot). These intervals hold together 95% of the time. "
            @if files.is_empty() { "No file differs from the baseline." } @else {
                "Files that differ: " code { (files.join(", ")) }
            }
        }
        table {
            thead { tr {
                (heading("Figure", "")) (heading("Before", "number")) (heading("After", "number"))
                th.wide.chart.half { (levels.axis()) } (heading("Change", "number"))
                th.wide.chart.half { (differences.axis()) } (heading("Verdict", ""))
            } }
            tbody { @for change in changes { (change_row(change, &levels, &differences)) } }
        }
    }
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in all {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

fn heat_map(matchups: &[Difficulty]) -> Markup {
    let decks = distinct(matchups.iter().map(|matchup| matchup.deck.as_deref()));
    let encounters = distinct(matchups.iter().map(|matchup| matchup.encounter.as_str()));
    let worst = matchups.iter().flat_map(Difficulty::showings).map(|(_, showing)| showing.hp_lost).fold(1.0, f64::max);
    let agents = matchups.first().map(|matchup| matchup.showings().map(|(name, _)| name)).unwrap_or_default();
    let showing = |encounter: &str, deck: Option<&str>, agent: usize| {
        let matchup = matchups.iter().find(|matchup| matchup.encounter == encounter && matchup.deck.as_deref() == deck);
        matchup.map(|matchup| matchup.showings()[agent].1)
    };
    html! {
        p.lead { "Each cell has the HP lost in a fight, and under it the share of fights won. Deeper red is more HP." }
        table.map {
            thead {
                tr { th {} @for agent in agents { th.group colspan=(decks.len()) { (agent) " agent" } } }
                tr {
                    (heading("Encounter", ""))
                    @for _ in agents { @for (place, deck) in decks.iter().enumerate() {
                        (heading(deck.unwrap_or("own decks"), if place == 0 { "cell first" } else { "cell" }))
                    } }
                }
            }
            tbody { @for encounter in &encounters { tr {
                td { b { (encounter) } }
                @for agent in 0..agents.len() { @for (place, deck) in decks.iter().enumerate() {
                    @let found = showing(encounter, *deck, agent);
                    td.cell.first[place == 0] data-key=(key(found.map_or(f64::NAN, |found| found.hp_lost))) {
                        @if let Some(found) = found { (charts::heat(found, worst)) } @else { "-" }
                    }
                } }
            } } }
        }
    }
}

fn monster_cards(cards: &[MonsterCard]) -> Markup {
    let most = cards.iter().map(|card| card.damage).fold(0.1, f64::max);
    html! {
        p.lead { "The HP that the optimized agent loses to each in one fight, after block." }
        table {
            thead { tr { (heading("Encounter", "")) (heading("Card", "")) (heading("HP a fight", "number")) th.chart {} } }
            tbody { @for card in cards { tr {
                td { (card.encounter) } td { b { (card.card) } } (figure(card.damage, plain(card.damage)))
                td.chart { (charts::bar(card.damage, most)) }
            } } }
        }
    }
}

fn problems(problems: &[Finding]) -> Markup {
    html! {
        p.lead { "Each command opens a fight that shows it." }
        @for problem in problems {
            div.problem {
                p {
                    span.tag { (problem.kind.title()) } " "
                    @if let Some(card) = &problem.card { b { (card) } ": " }
                    (problem.message)
                }
                pre { (problem.command) }
            }
        }
    }
}

fn method(report: &Report) -> Markup {
    html! {
        p.lead {
            b { "This measures one AI's play, not a person's." }
            " A card that needs a long plan, or a deck built around it, may be worth more in your hands."
        }
        p.lead {
            "The agent plays the same " (report.fights) " seeds with and without one added copy of a card, over the "
            "game's reference decks and encounters. Heroes start at full HP, with no relics or potions, and a defeat "
            "costs all their HP. A card's worth is the mean difference in HP lost, with Student's interval. "
            "Among many cards, about one interval in twenty misses."
        }
        p.lead {
            "“Wins” is the change in the percentage of fights won. “Played” is the share of the turns in which the "
            "card could be played that it was. A dash is a figure that no fight supports."
        }
    }
}

fn filled<T>(rows: &[T], draw: fn(&[T]) -> Markup) -> Option<Markup> {
    (!rows.is_empty()).then(|| draw(rows))
}

pub fn print(report: &Report) -> String {
    let sections = [
        ("changes", "What changed", report.baseline.as_ref().map(comparison)),
        ("cards", "What each card is worth", filled(&report.cards, cards)),
        ("vary", "A fair number", report.vary.as_ref().map(sweep)),
        ("encounters", "How hard each fight is", filled(&report.encounters, heat_map)),
        ("monsters", "Monster cards", filled(&report.monster_cards, monster_cards)),
        ("problems", "Problems", filled(&report.problems, problems)),
        ("method", "Method", Some(method(report))),
    ];
    let sections: Vec<_> = sections.into_iter().filter_map(|(id, title, body)| Some((id, title, body?))).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "Balance of " (report.game) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    p.brand { "moonhand balance" }
                    h1 { (report.game) }
                    p.facts {
                        @if report.cards.len() > 1 { span { b { (report.cards.len()) } " cards" } }
                        span { b { (report.fights) } " paired fights" @if report.cards.len() > 1 { " each" } }
                        span { "effort " b { (report.effort) } }
                        span { "seed " b { (report.seed) } }
                        @if !report.problems.is_empty() {
                            span { b { (report.problems.len()) } " problem" @if report.problems.len() > 1 { "s" } }
                        }
                    }
                    nav { @for (id, title, _) in &sections { a href={ "#" (id) } { (title) } } }
                }
                main {
                    @if report.failed > 0 {
                        p.alarm { "A script error ended " (report.failed) " of the fights. They are in no figure." }
                    }
                    @for (id, title, body) in &sections { section id=(id) { h2 { (title) } (body) } }
                }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}
