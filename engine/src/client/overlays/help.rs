//! The list of keys.

use crate::client::paint::{rect, vec2};
use crate::client::theme::{self, body, bold};
use crate::client::ui::Ui;

const KEYS: [(&str, &str); 19] = [
    ("Click", "Pick a card, a target or a hero, or walk"),
    ("Right-click", "Put the card back"),
    ("1 – 9, 0", "Pick a card, a reward or a room"),
    ("Arrows", "Move over cells, cards and buttons"),
    ("Enter", "Click what the arrows are on"),
    ("Tab", "Next hero, or next target"),
    ("E", "End the turn"),
    ("Space", "Skip the animation"),
    ("Z", "Undo"),
    ("D, F, X", "See the draw, discard or exhaust pile"),
    ("L", "Read the whole log"),
    ("S", "Change the animation speed"),
    ("H", "Show or hide the agent's hints"),
    ("A", "Let the agent play, or take over"),
    ("M", "Open the menu"),
    ("Esc", "Cancel, close, or open the menu"),
    ("F5", "Save the fight as a scenario"),
    ("F11", "Fill the screen"),
    ("?", "Show this list"),
];

pub fn draw(ui: &mut Ui) {
    let area = ui.dialog(vec2(860.0, 507.0), "Keys");
    let rows = KEYS.len().div_ceil(2);
    for (index, (key, meaning)) in KEYS.into_iter().enumerate() {
        let cap = rect(area.x + (index / rows) as f32 * 410.0, area.y + (index % rows) as f32 * 37.0, 96.0, 27.0);
        ui.paint.rounded(cap.shifted(0.0, 2.0), 6.0, theme::NIGHT);
        ui.paint.rounded(cap, 6.0, theme::EDGE);
        ui.paint.label_in(key, cap.pad(5.0, 0.0), bold(13.0, theme::TEXT).centred());
        ui.paint.label_in(meaning, rect(cap.right() + 12.0, cap.y, 286.0, cap.h), body(14.0, theme::TEXT));
    }
    let note = "Save any Lua or RON file while you play, and the change lands in this fight.";
    ui.paint.label_in(note, area.row(area.h - 24.0, 20.0), body(14.0, theme::GOLD).centred());
}
