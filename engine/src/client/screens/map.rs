//! The map of a run: the screen on which a room is picked, and the same map over any other screen.

use super::chart;
use crate::client::hint::Hint;
use crate::client::ui::Ui;
use crate::draw::paint::{Rect, body, rect, vec2};
use crate::draw::palette;
use crate::play::view::RunView;

/// What to scroll to, so that the party's floor is in view with the way ahead.
pub fn usual_scroll(run: &RunView) -> usize {
    run.floors_entered.saturating_sub(2)
}

fn heading(run: &RunView) -> String {
    if run.acts > 1 { format!("{}: Act {}", run.name, run.act) } else { run.name.clone() }
}

fn way_ahead(run: &RunView) -> String {
    let mut bosses: Vec<&str> = run
        .floors
        .iter()
        .rev()
        .take(2)
        .find(|rooms| rooms.iter().all(|room| room.encounter.is_some()))
        .into_iter()
        .flatten()
        .filter_map(|room| room.encounter.as_deref())
        .collect();
    bosses.dedup();
    if bosses.is_empty() { String::new() } else { format!("At the end: {}.", bosses.join(" or ")) }
}

pub fn draw(ui: &mut Ui, run: &RunView, hint: Option<&Hint>, room: Rect) {
    let top = ui.heading(room.y + 30.0, &heading(run), format!("Choose where to go next. {}", way_ahead(run)).trim());
    let area = rect(36.0, top + 2.0, room.w - 72.0, (room.bottom() - top - 4.0).min(780.0));
    ui.paint.faded(0.96, |paint| paint.panel(area, palette::edge()));
    chart::draw(ui, run, area, true, hint);
}

pub fn draw_over(ui: &mut Ui, run: &RunView) {
    let area = ui.dialog(vec2(1220.0, 600.0), &heading(run));
    let note = if run.floors.is_empty() { "The map is drawn once the party sets out.".into() } else { way_ahead(run) };
    ui.paint.label_in(&note, area.row(-6.0, 20.0), body(14.5, palette::light()).centred());
    chart::draw(ui, run, area.row(18.0, area.h - 8.0).pad(-8.0, 0.0), false, None);
}
