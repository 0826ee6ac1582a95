//! A row for each thing: its verdict or its worth as a number, and the interval as a bar about zero.

use super::axis::Axis;
use super::{Row, Worth};
use crate::client::ui::{Spot, Tip, Ui, beside};
use crate::draw::paint::{Color, Painter, Rect, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::lab::balance::report::{self, PeerRange};
use crate::lab::statistics::Interval;
use crate::model::capitalised;
use lucide_icons::Icon;

const NAME_WIDTH: f32 = 98.0;
const FIGURE_WIDTH: f32 = 82.0;
const METHOD_OF_WORTH: &str = "The agent plays the same fights with and without one more. The bar is the 95% interval, \
    and the violet band holds the others of the same rarity and cost.";
const METHOD_OF_CHANGE: &str = "The agent plays the same fights before and after your save, until the bar is clear of \
    zero. A card is tried with several copies, and the figure is for each.";

/// A worth has its peers behind it, and a change has none.
fn peers(row: &Row) -> Option<PeerRange> {
    row.worth.as_ref().filter(|_| row.change.is_none())?.peers
}

pub fn draw(ui: &mut Ui, area: Rect, worth: &Worth) {
    ui.spot(area, Spot::Cover);
    ui.paint.panel(area, palette::accent().shade(-0.45));
    let inner = area.pad(11.0, 4.0);
    draw_heading(ui, inner.row(0.0, 20.0), worth);
    let room = inner.row(25.0, inner.h - 25.0);
    if let Some(failure) = &worth.measured.failure {
        return ui.paint.text(failure, room, body(12.5, palette::harm()));
    }
    let bands = worth.rows.iter().filter_map(peers).flat_map(|peers| [peers.low, peers.high]);
    let axis = Axis::around(worth.rows.iter().filter_map(Row::interval).map(|own| own.mean).chain(bands));
    let height = room.h / worth.rows.len() as f32;
    for (place, row) in worth.rows.iter().enumerate() {
        let strip = room.row(height * place as f32, height);
        if ui.spot(strip, Spot::Info) {
            ui.paint.rounded(strip.pad(-5.0, 0.0), 5.0, palette::accent().alpha(0.07));
            ui.tip_above(beside(area), tips(worth, row));
        }
        draw_row(&mut ui.paint, strip, worth, row, axis);
    }
}

fn draw_heading(ui: &mut Ui, area: Rect, worth: &Worth) {
    let measured = &worth.measured;
    let is_of_a_save = worth.rows.iter().any(|row| row.change.is_some());
    let heading = if is_of_a_save { "Your edit, in HP" } else { "HP saved per fight" };
    ui.paint.icon(Icon::Scale, area.at(0.0, 0.5) + vec2(6.0, 0.0), 14.0, palette::accent());
    ui.paint.label(heading, area.at(0.0, 0.5) + vec2(18.0, 0.0), title(13.0, palette::accent()));
    let progress = measured.progress;
    let state = match progress.stage {
        _ if measured.failure.is_some() => "Cannot measure",
        _ if measured.is_done => "Done",
        _ if progress.total == 0 => "Starting…",
        stage => stage.unwrap_or("Rating"),
    };
    let share = if measured.is_done { 1.0 } else { progress.done as f32 / progress.total.max(1) as f32 };
    let more = if measured.left_out > 0 { format!("{} left out  ·  ", measured.left_out) } else { String::new() };
    ui.paint.label(&(more + state), area.at(1.0, 0.5) - vec2(22.0, 0.0), body(11.5, palette::muted()).right());
    let rule = area.row(area.h + 1.0, 1.5);
    ui.paint.block(rule, palette::edge());
    ui.paint.block(Rect { w: rule.w * share, ..rule }, palette::accent().shade(-0.2));
    let corner = rect(area.right() - 16.0, area.y, 20.0, 20.0);
    ui.icon_button(
        corner,
        Icon::X,
        palette::muted(),
        Spot::Worth,
        ui.keyed_tip("Hide", "Stop measuring.", crate::client::settings::Shortcut::Worth),
    );
}

/// A tall row has lines of notes under its bar, and a low one has the first note under its name.
fn draw_row(paint: &mut Painter, area: Rect, worth: &Worth, row: &Row, axis: Axis) {
    let is_tall = area.h > 60.0;
    let is_low = area.h < 30.0;
    let line = area.row(if is_tall { 2.0 } else { 0.0 }, if is_low { area.h } else { 20.0 });
    let (size, h) = if is_low { (11.5, 13.0) } else { (13.0, line.h) };
    paint.label_in(&row.name, Rect { w: NAME_WIDTH, h, ..line }, bold(size, palette::text()));
    let track = rect(line.x + NAME_WIDTH + 6.0, line.y, line.w - NAME_WIDTH - FIGURE_WIDTH - 12.0, line.h);
    draw_bar(paint, track, axis, row);
    let figure = Rect { x: line.right() - FIGURE_WIDTH, w: FIGURE_WIDTH, ..line };
    match row.interval() {
        Some(own) => paint.label_in(&figure_of(own), figure, bold(13.0, ink(own)).right()),
        None => paint.label_in("…", figure, bold(13.0, palette::muted()).right()),
    }
    let problem =
        problems(worth, row).into_iter().next().map(|(kind, why)| (format!("{kind}: {why}"), palette::harm()));
    let verdict = verdict(row).zip(row.interval().map(ink));
    let notes = Some((notes(row).join("  ·  "), palette::muted().shade(0.15)));
    let mut lines = [problem, verdict, notes].into_iter().flatten();
    if is_low {
        let (note, color) = lines.next().unwrap_or((String::new(), palette::muted()));
        return paint.label_in(&note, rect(area.x, area.y + 11.5, NAME_WIDTH, 11.0), body(9.5, color));
    }
    for value in [axis.low, 0.0, axis.high].into_iter().filter(|_| is_tall) {
        let at = track.at(axis.share(value), 1.0) + vec2(0.0, 6.0);
        paint.label(&format!("{value}"), at, body(9.5, palette::muted()).centred());
    }
    let (top, count) = if is_tall { (38.0, 2) } else { (18.0, 1) };
    for (place, (note, color)) in lines.take(count).enumerate() {
        paint.label_in(&note, area.row(top + 15.0 * place as f32, 15.0), body(11.5, color));
    }
}

fn draw_bar(paint: &mut Painter, track: Rect, axis: Axis, row: &Row) {
    let at = |value: f64| track.at(axis.share(value), 0.5);
    let span = |low: f64, high: f64, height: f32| {
        Rect::around((at(low) + at(high)) / 2.0, vec2((at(high).x - at(low).x).max(2.0), height))
    };
    paint.rounded(span(axis.low, axis.high, 16.0), 4.0, palette::background());
    if let Some(peers) = peers(row) {
        paint.block(span(peers.low, peers.high, 16.0), palette::magic().alpha(0.25));
    }
    paint.block(Rect::around(at(0.0), vec2(1.0, 20.0)), palette::muted());
    if let Some(own) = row.interval() {
        paint.rounded(span(own.low, own.high, 7.0), 1.0, ink(own).shade(-0.2));
        paint.block(span(own.mean, own.mean, 13.0), palette::text());
    }
}

/// Green or red only once the interval is clear of zero.
fn ink(own: Interval) -> Color {
    match own {
        _ if own.low > 0.0 => palette::good(),
        _ if own.high < 0.0 => palette::harm(),
        _ => palette::accent(),
    }
}

fn figure_of(own: Interval) -> String {
    let digits = if own.reach() < 0.5 { 2 } else { 1 };
    format!("{:+.digits$} ±{:.digits$}", own.mean, own.reach())
}

fn verdict(row: &Row) -> Option<String> {
    let change = row.change.as_ref()?;
    Some(format!("{}, after {} fights", capitalised(change.verdict.unwrap_or("not yet clear")), change.fights))
}

fn notes(row: &Row) -> Vec<String> {
    let Some(report::Worth { worth, low, high, play_rate, peers, .. }) = row.worth else { return Vec::new() };
    let notes = [
        row.change.as_ref().map(|_| format!("Worth {}", figure_of(Interval { mean: worth, low, high }))),
        play_rate.is_finite().then(|| format!("Played {:.0}%", 100.0 * play_rate)),
        peers.map(|peers| format!("Peers {:+.1} to {:+.1}", peers.low, peers.high)),
    ];
    notes.into_iter().flatten().collect()
}

/// The problems that the row's thing causes, and those that happen without it too.
fn problems<'a>(worth: &'a Worth, row: &Row) -> Vec<(&'static str, &'a str)> {
    let own = row.thing().map(|thing| thing.amendment());
    let is_its = |added: &String| row.change.is_some() || own.as_ref().is_none_or(|own| added == own);
    let relevant = worth.measured.problems.iter().filter(|problem| problem.card.as_ref().is_none_or(is_its));
    relevant.map(|problem| (problem.kind.title(), problem.message.as_str())).collect()
}

fn tips(worth: &Worth, row: &Row) -> Vec<Tip> {
    let mut lines = Vec::from_iter(verdict(row));
    lines.extend(row.interval().map(|own| format!("Saves {:+.1} to {:+.1} HP a fight", own.low, own.high)));
    lines.extend(notes(row));
    if let Some(own) = &row.worth {
        lines.push(format!("Win rate with it {:+.1} points", 100.0 * own.win_rate.mean));
        lines.extend(own.peers.map(|peers| format!("Among its peers: {}", peers.verdict(own))));
    }
    let problems =
        problems(worth, row).into_iter().take(2).map(|(kind, why)| Tip::new(kind, why).colored(palette::harm()));
    let method = Tip::new("Method", if row.change.is_some() { METHOD_OF_CHANGE } else { METHOD_OF_WORTH });
    [Tip::new(&row.name, lines.join("\n"))].into_iter().chain(problems).chain([method]).collect()
}
