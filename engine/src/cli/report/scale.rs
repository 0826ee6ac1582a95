//! A page's SVG. Places are percentages, so a chart fits any width and its text keeps its size.

use super::figures::{plain, signed, span};
use crate::lab::statistics::Interval;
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

    pub fn x(&self, value: f64) -> String {
        format!("{:.2}%", self.share(value))
    }

    pub fn y(&self, value: f64) -> String {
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

    fn grid(&self) -> Markup {
        html! { @for tick in self.ticks() {
            line class=(if tick == 0.0 { "zero" } else { "grid" }) x1=(self.x(tick)) x2=(self.x(tick)) y2="100%" {}
        } }
    }

    /// `height` is in percent.
    fn mark(&self, Interval { mean, low, high }: Interval, height: f64, class: &str) -> Markup {
        let y = format!("{height:.0}%");
        html! {
            g class=(class) {
                title { (signed(mean)) " (" (span(low, high)) ")" }
                @if (low + high).is_finite() { line.reach x1=(self.x(low)) x2=(self.x(high)) y1=(y) y2=(y) {} }
                @if mean.is_finite() { circle cx=(self.x(mean)) cy=(y) r="4.5" {} }
            }
        }
    }

    /// One row of a ranked chart. `peers` are the ends and the middle of a band behind it, and `tone` is a class.
    pub fn interval(&self, [low, mean, high]: [f64; 3], peers: Option<[f64; 3]>, tone: &str) -> Markup {
        html! {
            svg.interval role="img" {
                (self.grid())
                @if let Some([low, median, high]) = peers {
                    line.peers x1=(self.x(low)) x2=(self.x(high)) y1="50%" y2="50%" {}
                    line.median x1=(self.x(median)) x2=(self.x(median)) y1="30%" y2="70%" {}
                }
                (self.mark(Interval { mean, low, high }, 50.0, tone))
            }
        }
    }

    /// One row with several marks above each other, each with its class.
    pub fn intervals(&self, marks: &[(Interval, String)]) -> Markup {
        let height = |place: usize| 100.0 * (place + 1) as f64 / (marks.len() + 1) as f64;
        html! {
            svg.interval role="img" {
                (self.grid())
                @for (place, (own, class)) in marks.iter().enumerate() { (self.mark(*own, height(place), class)) }
            }
        }
    }

    /// Lines across a plot, with their values at its left.
    pub fn rules(&self) -> Markup {
        html! { @for tick in self.ticks() {
            line class=(if tick == 0.0 { "zero" } else { "grid" }) x2="100%" y1=(self.y(tick)) y2=(self.y(tick)) {}
            text.left x="-8" y=(self.y(tick)) dy="4" { (tick) }
        } }
    }

    pub fn labels_below(&self) -> Markup {
        let whole = self.ticks().into_iter().filter(|tick| tick.fract() == 0.0);
        html! { @for tick in whole { text x=(self.x(tick)) y="100%" dy="18" { (tick) } } }
    }

    /// A line through points, in the band of their intervals. This is the scale across.
    pub fn line(&self, up: &Scale, points: &[(f64, Interval)], class: &str) -> Markup {
        let corner =
            |at: f64, value: f64| format!("{:.2},{:.2} ", self.share(at), 100.0 - up.share(value).clamp(0.0, 100.0));
        let ranged = || points.iter().filter(|(_, own)| own.reach().is_finite());
        let top = ranged().map(|(at, own)| corner(*at, own.high));
        let band: String = top.chain(ranged().rev().map(|(at, own)| corner(*at, own.low))).collect();
        let line: String = points.iter().map(|(at, own)| corner(*at, own.mean)).collect();
        html! {
            svg class=(class) viewBox="0 0 100 100" preserveAspectRatio="none" { polygon points=(band) {} polyline points=(line) {} }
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
