//! What runs show, as a page.

use super::tables::{self, player_name};
use crate::cli::report::page::{Section, frame};
use crate::cli::report::{Scale, Table, legend};
use crate::lab::runs::{FloorStats, Stats};
use crate::lab::statistics::Interval;
use crate::model::title_of;
use maud::{Markup, html};

/// A line for each player, over the floors.
fn by_floor(stats: &Stats, title: &str, of: &dyn Fn(&FloorStats) -> Option<Interval>) -> Markup {
    let line = |floors: &[FloorStats]| -> Vec<(f64, Interval)> {
        let points = floors.iter().filter_map(|floor| Some((f64::from(floor.floor), of(floor)?)));
        points.filter(|(_, own)| own.mean.is_finite()).collect()
    };
    let lines: Vec<_> = stats.players.values().map(|own| line(&own.floors)).collect();
    let across = Scale::over(lines.iter().flatten().map(|(floor, _)| *floor));
    // The interval of two or three runs is too wide to set the scale by.
    let up =
        Scale::over(lines.iter().flatten().flat_map(|(_, own)| [0.0, own.high.min(1.5 * own.mean.max(5.0)), own.mean]));
    html! {
        div {
            h3 { (title) }
            div.plot { svg.curve role="img" {
                title { (title) " by floor" }
                (up.rules())
                @for (place, line) in lines.iter().enumerate() { (across.line(&up, line, &format!("series{}", place % 4))) }
                (across.labels_below())
                text x="50%" y="100%" dy="38" { "floor" }
            } }
        }
    }
}

fn floors(stats: &Stats, table: &Table) -> Markup {
    html! {
        p.lead { (table.lead) " The band is the 95% interval." }
        @if stats.players.len() > 1 { (legend(stats.players.keys().map(|player| player_name(player)))) }
        div.plots {
            (by_floor(stats, "HP", &|floor| Some(floor.hp)))
            @for id in tables::counters(stats) { (by_floor(stats, &title_of(id), &|floor| floor.counters.get(id).copied())) }
            (by_floor(stats, "Runs lost here, in percent", &|floor| Some(floor.lost.times(100.0))))
        }
        details { summary { "As a table" } (table.markup()) }
    }
}

pub fn print(stats: &Stats) -> String {
    let section = |table: &Table| {
        let section = table.section()?;
        Some(if table.id == "floors" { Section { body: floors(stats, table), ..section } } else { section })
    };
    let sections: Vec<Section> = tables::all(stats).iter().filter_map(section).collect();
    let facts =
        html! { @for (player, own) in &stats.players { span { b { (own.runs) } " runs by " (player_name(player)) } } };
    frame("stats", &stats.game, facts, None, &sections)
}
