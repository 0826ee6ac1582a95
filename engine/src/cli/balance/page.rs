//! A report of balance, as a page.

use super::{charts, tables};
use crate::cli::report::Scale;
use crate::cli::report::figures::{percent, plain, signed, span};
use crate::cli::report::page::{Section, figure, frame, heading, key, tone};
use crate::lab::balance::report::*;
use crate::lab::balance::{Sort, UNPLAYABLE};
use crate::model::{Worded, capitalised};
use maud::{Markup, html};

fn card_row(card: &Worth, scale: &Scale) -> Markup {
    let wins = [card.win_rate.mean, card.win_rate.low, card.win_rate.high].map(|share| 100.0 * share);
    let peers = card.peers.map(|peers| [peers.low, peers.median, peers.high]);
    html! {
        tr {
            td.name title=(card.text) data-key=(card.name) { b { (card.name) } small.wide { (card.text) } }
            td.wide { (card.rarity.as_deref().unwrap_or("-")) }
            td.wide.number { (if card.cost == UNPLAYABLE || card.cost.is_empty() { "-" } else { card.cost.as_str() }) }
            td.number data-key=(key(card.worth)) { b { (signed(card.worth)) } small { (span(card.low, card.high)) } }
            td.chart { (scale.interval([card.low, card.worth, card.high], peers, tone(card.low, card.high))) }
            td.wide.number data-key=(key(wins[0])) { (signed(wins[0])) small { (span(wins[1], wins[2])) } }
            (figure(card.play_rate, percent(card.play_rate)))
            td.wide.verdict { (card.peers.map_or("-", |peers| peers.verdict(card))) }
        }
    }
}

fn worths(sort: Sort, cards: &[Worth]) -> Markup {
    let peers = cards.iter().filter_map(|card| card.peers).flat_map(|peers| [peers.low, peers.high]);
    let scale = Scale::over(cards.iter().flat_map(|card| [card.low, card.worth, card.high, 0.0]).chain(peers));
    html! {
        p.lead {
            "The HP that " (sort.subject()) " saves in a fight. The line is the 95% interval, and it is grey if it includes "
            "zero. The band spans the others of that rarity and cost, where a full run has measured them."
        }
        table {
            thead { tr {
                (heading(&capitalised(sort.word()), "")) (heading("Rarity", "wide")) (heading("Cost", "wide number"))
                (heading("HP saved", "number")) th.chart { (scale.axis()) }
                (heading("Wins, points", "wide number")) (heading("Played", "number")) (heading("Among peers", "wide"))
            } }
            tbody { @for card in cards { (card_row(card, &scale)) } }
        }
    }
}

fn sweep(varied: &Varied) -> Markup {
    html! {
        p.lead { (varied.title()) ". " (varied.verdict()) }
        div.beside {
            div.plot { (charts::curve(varied)) }
            table {
                thead { tr { (heading(&varied.number, "number")) (heading("HP saved", "number")) th.number { "95% interval" } } }
                tbody { @for point in &varied.points { tr {
                    (figure(point.value.0, point.value.to_string()))
                    (figure(point.worth, signed(point.worth)))
                    td.number { (span(point.low, point.high)) }
                } } }
            }
        }
    }
}

fn change_row(change: &Change, levels: &Scale, differences: &Scale) -> Markup {
    let gain = change.gain();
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

fn comparison(Comparison { files, changes, unseen }: &Comparison) -> Markup {
    let changes: Vec<Change> = changes.iter().map(Change::as_shown).collect();
    let levels = Scale::over(changes.iter().flat_map(|change| [change.before, change.after, 0.0]));
    let differences = Scale::over(changes.iter().flat_map(|change| [change.low, change.change, change.high, 0.0]));
    html! {
        p.lead {
            "The same seeds, before (ring) and after (dot). These intervals hold together 95% of the time. "
            @if files.is_empty() { "No file differs from the baseline." } @else {
                "Files that differ: " code { (files.join(", ")) }
            }
            @if !unseen.is_empty() { ". No fight shows " (unseen.join(", ")) ": add " code { "--runs" } " for those." }
        }
        table {
            thead { tr {
                (heading("Figure", "")) (heading("Before", "number")) (heading("After", "number"))
                th.wide.chart.half { (levels.axis()) } (heading("Change", "number"))
                th.wide.chart.half { (differences.axis()) } (heading("Verdict", ""))
            } }
            tbody { @for change in &changes { (change_row(change, &levels, &differences)) } }
        }
    }
}

fn distinct<T: std::hash::Hash + Eq>(all: impl Iterator<Item = T>) -> indexmap::IndexSet<T> {
    all.collect()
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
            "The agent plays the same " (report.fights) " seeds with and without each thing. "
            @if report.context.floors.is_empty() { "The game's reference parties start at full HP, " } @else {
                "The parties, their HP and their fights are drawn from the agent's own runs, "
            }
            @if report.context.keeps_relics { "with their relics" } @else { "with no relics" }
            " and no potions. A defeat costs all their HP. A worth is the mean difference in HP lost, with Student's interval. "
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

fn facts(report: &Report) -> Markup {
    let Context { heroes, difficulty, .. } = &report.context;
    let counts = report.worths().into_iter().filter(|(_, worths)| worths.len() > 1);
    html! {
        @for (sort, worths) in counts { span { b { (worths.len()) } " " (sort.word()) "s" } }
        span { b { (report.fights) } " paired fights" @if report.all_worths().count() > 1 { " each" } }
        @if !heroes.is_empty() { span { "as " b { (heroes.join(", ")) } } }
        @if *difficulty > 0 { span { "difficulty " b { (difficulty) } } }
        span { "effort " b { (report.effort) } }
        span { "seed " b { (report.seed) } }
        @if !report.problems.is_empty() {
            span { b { (report.problems.len()) } " problem" @if report.problems.len() > 1 { "s" } }
        }
    }
}

pub fn print(report: &Report) -> String {
    let section = |id, title: &str, body: Option<Markup>| Some(Section { id, title: title.into(), body: body? });
    let mut sections = vec![
        tables::edits(&report.edits).section(),
        section("changes", "What changed", report.baseline.as_ref().map(comparison)),
        tables::pairs(report).section(),
    ];
    for ((sort, own), id) in report.worths().into_iter().zip(["cards", "relics", "potions", "upgrades", "removals"]) {
        let title = format!("What each {} is worth", sort.word());
        sections.push(section(id, &title, (!own.is_empty()).then(|| worths(sort, own))));
    }
    sections.extend([
        tables::floors(report).section(),
        section("vary", "A fair number", report.vary.as_ref().map(sweep)),
        tables::runs(report).section(),
        section("encounters", "How hard each fight is", filled(&report.encounters, heat_map)),
        section("monsters", "Monster cards", filled(&report.monster_cards, monster_cards)),
        section("problems", "Problems", filled(&report.problems, problems)),
        section("method", "Method", Some(method(report))),
    ]);
    let alarm = (report.failed > 0)
        .then(|| format!("A script error ended {} of the fights. They are in no figure.", report.failed));
    frame("balance", &report.game, facts(report), alarm, &sections.into_iter().flatten().collect::<Vec<_>>())
}
