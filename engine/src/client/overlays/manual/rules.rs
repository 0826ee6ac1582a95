//! The game's own pages of rules.

use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Rect, body, rect, title};
use crate::draw::palette;

const LISTED: usize = 11;
const HEADING: f32 = 44.0;
const USUAL: &str = "Click a card to play it, and then its target if it needs one. End the turn, and the monsters take theirs. \
    Point at anything to read what it does.";

/// A game with no pages has one that says what it is `about`.
pub fn draw(ui: &mut Ui, area: Rect, about: &str) {
    let theme = ui.paint.theme.clone();
    let usual = [("How to play".to_string(), format!("{about}\n\n{USUAL}").trim().to_string())];
    let pages = if theme.rules.is_empty() { &usual[..] } else { &theme.rules };
    ui.scroll = ui.scroll.min(pages.len() - 1);
    let open = ui.scroll;
    let first = open.saturating_sub(LISTED / 2).min(pages.len().saturating_sub(LISTED));
    for (row, (place, (heading, _))) in pages.iter().enumerate().skip(first).take(LISTED).enumerate() {
        let button = rect(area.x, area.y + 46.0 * row as f32, 230.0, 40.0);
        ui.tab(button, heading, Spot::Scroll(place as i32 - open as i32), place == open);
    }
    // The pages after the open one follow it, for as long as they fit whole.
    let mut column = rect(area.x + 266.0, area.y, area.w - 276.0, area.h);
    for (place, (heading, text)) in pages[open..].iter().enumerate() {
        let style = body(16.0, palette::text());
        let height = ui.paint.text_height(text, column.w, style);
        if place > 0 && HEADING + height > column.h {
            break;
        }
        ui.paint.label_in(heading, column.row(0.0, 30.0), title(21.0, palette::accent()));
        ui.paint.block(column.row(34.0, 1.0), palette::accent().alpha(0.4));
        ui.paint.text(text, column.row(HEADING, height.min(column.h - HEADING)), style);
        column = column.row(HEADING + height + 20.0, column.h - HEADING - height - 20.0);
    }
}
