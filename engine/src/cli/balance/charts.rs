//! The charts that only a report of balance has.

use crate::cli::report::Scale;
use crate::cli::report::figures::{percent, plain};
use crate::lab::balance::report::{Showing, Varied, VariedPoint};
use crate::lab::statistics::Interval;
use maud::{Markup, html};

pub fn curve(varied: &Varied) -> Markup {
    let points: Vec<&VariedPoint> = varied.points.iter().filter(|point| point.worth.is_finite()).collect();
    let across = Scale::over(varied.points.iter().map(|point| point.value.0));
    let up = Scale::over(points.iter().flat_map(|point| [point.low, point.worth, point.high]).chain([varied.target]));
    let place =
        |point: &&VariedPoint| (point.value.0, Interval { mean: point.worth, low: point.low, high: point.high });
    html! {
        svg.curve role="img" {
            title { "HP saved against " (varied.number) }
            (up.rules())
            (across.line(&up, &points.iter().map(place).collect::<Vec<_>>(), "good"))
            line.target x2="100%" y1=(up.y(varied.target)) y2=(up.y(varied.target)) {}
            @if let Some(fair) = varied.fair {
                line.target x1=(across.x(fair)) x2=(across.x(fair)) y1=(up.y(varied.target)) y2="100%" {}
            }
            @for point in &points {
                @let (x, y) = (across.x(point.value.0), up.y(point.worth));
                circle cx=(x) cy=(y) r="4.5" {}
                text x=(x) y="100%" dy="18" { (point.value) }
                @if point.value == varied.written { text.now x=(x) y=(y) dy="-12" { "now" } }
            }
            text x="50%" y="100%" dy="38" { (varied.number) }
        }
    }
}

/// A cell of the heat map, whose depth is the HP lost.
pub fn heat(showing: Showing, worst: f64) -> Markup {
    let depth = (showing.hp_lost / worst).max(0.0);
    html! {
        svg.heat role="img" {
            title { (plain(showing.hp_lost)) " HP lost, " (percent(showing.win_rate)) " of " (showing.fights) " won" }
            rect width="100%" height="100%" rx="4" fill-opacity=(format!("{:.2}", 0.04 + 0.7 * depth)) {}
            text.lost x="50%" y="17" { (plain(showing.hp_lost)) }
            text x="50%" y="31" { (percent(showing.win_rate)) }
        }
    }
}

pub fn bar(value: f64, most: f64) -> Markup {
    let width = format!("{:.2}%", (100.0 * value / most).max(0.0));
    html! { svg.bar aria-hidden="true" { rect width=(width) height="100%" rx="3" {} } }
}
