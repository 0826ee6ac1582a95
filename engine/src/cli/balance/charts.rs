//! The page's SVG. Places are percentages, so a chart fits any width and its text keeps its size.

use super::figures::{percent, plain, signed, span};
use crate::lab::balance::report::{PeerRange, Showing, Varied, VariedPoint};
use maud::{Markup, html};

const MOST_TICKS: f64 = 6.0;

pub struct Scale {
    least: f64,
    most: f64,
}

impl Scale {
    /// With a margin at each end.
    pub fn over(values: impl Iterator<Item = f64>) -> Scale {
        let widen = |(least, most): (f64, f64), value: f64| (least.min(value), most.max(value));
        let (least, most) = values.filter(|value| value.is_finite()).fold((f64::MAX, f64::MIN), widen);
        let (least, most) = if least < most { (least, most) } else { (most.max(-1e9) - 1.0, most.max(-1e9) + 1.0) };
        let margin = (most - least) * 0.05;
        Scale { least: least - margin, most: most + margin }
    }

    fn share(&self, value: f64) -> f64 {
        100.0 * (value - self.least) / (self.most - self.least)
    }

    fn x(&self, value: f64) -> String {
        format!("{:.2}%", self.share(value))
    }

    fn y(&self, value: f64) -> String {
        format!("{:.2}%", 100.0 - self.share(value))
    }

    /// Round values: steps of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> Vec<f64> {
        let rough = (self.most - self.least) / MOST_TICKS;
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough).unwrap_or(10.0) * power;
        let steps = (self.least / step).ceil() as i64..=(self.most / step).floor() as i64;
        steps.take(20).map(|count| (count as f64 * step * 1e6).round() / 1e6).collect()
    }

    pub fn axis(&self) -> Markup {
        html! { svg.axis aria-hidden="true" { @for tick in self.ticks() { text x=(self.x(tick)) y="12" { (tick) } } } }
    }

    /// One row of a ranked chart. `tone` is a class.
    pub fn interval(&self, [low, mean, high]: [f64; 3], peers: Option<PeerRange>, tone: &str) -> Markup {
        html! {
            svg class={ "interval " (tone) } role="img" {
                title { (signed(mean)) " (" (span(low, high)) ")" }
                @for tick in self.ticks() {
                    line class=(if tick == 0.0 { "zero" } else { "grid" }) x1=(self.x(tick)) x2=(self.x(tick)) y2="100%" {}
                }
                @if let Some(peers) = peers {
                    line.peers x1=(self.x(peers.low)) x2=(self.x(peers.high)) y1="50%" y2="50%" {}
                    line.median x1=(self.x(peers.median)) x2=(self.x(peers.median)) y1="30%" y2="70%" {}
                }
                @if (low + high).is_finite() { line.reach x1=(self.x(low)) x2=(self.x(high)) y1="50%" y2="50%" {} }
                @if mean.is_finite() { circle cx=(self.x(mean)) cy="50%" r="4.5" {} }
            }
        }
    }

    /// A ring for before, joined to a dot for after.
    pub fn shift(&self, before: f64, after: f64, tone: &str) -> Markup {
        html! {
            svg class={ "interval " (tone) } role="img" {
                title { "From " (plain(before)) " to " (plain(after)) }
                @for tick in self.ticks() { line.grid x1=(self.x(tick)) x2=(self.x(tick)) y2="100%" {} }
                line.reach x1=(self.x(before)) x2=(self.x(after)) y1="50%" y2="50%" {}
                circle.before cx=(self.x(before)) cy="50%" r="5" {}
                circle cx=(self.x(after)) cy="50%" r="4.5" {}
            }
        }
    }
}

pub fn curve(varied: &Varied) -> Markup {
    let points: Vec<&VariedPoint> = varied.points.iter().filter(|point| point.worth.is_finite()).collect();
    let across = Scale::over(varied.points.iter().map(|point| f64::from(point.value)));
    let up = Scale::over(points.iter().flat_map(|point| [point.low, point.worth, point.high]).chain([varied.target]));
    let corner = |value: i32, worth: f64| format!("{:.2},{:.2} ", across.share(value.into()), 100.0 - up.share(worth));
    let ranged = || points.iter().filter(|point| point.low.is_finite());
    let top = ranged().map(|point| corner(point.value, point.high));
    let bottom = ranged().map(|point| corner(point.value, point.low));
    let band: String = top.chain(bottom.rev()).collect();
    let line: String = points.iter().map(|point| corner(point.value, point.worth)).collect();
    html! {
        svg.curve role="img" {
            title { "HP saved against " (varied.number) }
            @for tick in up.ticks() {
                line class=(if tick == 0.0 { "zero" } else { "grid" }) x2="100%" y1=(up.y(tick)) y2=(up.y(tick)) {}
                text.left x="-8" y=(up.y(tick)) dy="4" { (tick) }
            }
            svg viewBox="0 0 100 100" preserveAspectRatio="none" { polygon points=(band) {} polyline points=(line) {} }
            line.target x2="100%" y1=(up.y(varied.target)) y2=(up.y(varied.target)) {}
            @if let Some(fair) = varied.fair {
                line.target x1=(across.x(fair)) x2=(across.x(fair)) y1=(up.y(varied.target)) y2="100%" {}
            }
            @for point in &points {
                @let (x, y) = (across.x(point.value.into()), up.y(point.worth));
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
