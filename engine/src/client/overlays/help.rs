//! The list of keys.

use crate::client::paint::{rect, vec2};
use crate::client::theme::{self, body, bold};
use crate::client::ui::Ui;

type Keys = &'static [(&'static str, &'static str)];

const PLAYING: Keys = &[
    ("Click", "Pick a card, a target or a hero, or walk"),
    ("Right-click", "Put the card back"),
    ("1 – 9, 0", "Pick a card, a reward or a room"),
    ("Arrows", "Move over cells, cards and buttons"),
    ("Enter", "Click what the arrows are on"),
    ("Tab", "Next hero, or next target"),
    ("E", "End the turn"),
    ("Space", "Skip the animation"),
    ("Z, Y", "Undo, redo"),
    ("Esc", "Cancel, close, or open the menu"),
];

const LOOKING: Keys = &[
    ("D, F, X", "See the draw, discard or exhaust pile"),
    ("N", "See the map of the run"),
    ("L", "Read the whole log"),
    ("PgUp, PgDn", "Scroll a list or the console"),
    ("S", "Change the animation speed"),
    ("H", "Show or hide the agent's hints"),
    ("A", "Let the agent play, or take over"),
    ("M", "Open the menu"),
    ("F11", "Fill the screen"),
    ("?, F1", "Show this list"),
];

const DESIGNING: Keys = &[
    ("` (backtick)", "Open the console"),
    ("I", "Inspect: files, lines and workings"),
    ("G", "Search the gallery of all cards"),
    ("B", "Measure a card's worth, or hide it"),
    ("T", "Show the timeline"),
    ("[  and  ]", "Step back or forward through it"),
    ("R", "Replay the last move after an edit"),
    ("F5", "Save the position as a scenario"),
];

pub fn draw(ui: &mut Ui) {
    let area = ui.dialog(vec2(1210.0, 530.0), "Keys");
    for (column, (heading, keys)) in
        [("PLAYING", PLAYING), ("LOOKING", LOOKING), ("DESIGNING", DESIGNING)].into_iter().enumerate()
    {
        let x = area.x + column as f32 * 394.0;
        ui.paint.label(heading, vec2(x, area.y + 6.0), bold(11.0, theme::MUTED));
        for (row, (key, meaning)) in keys.iter().enumerate() {
            let cap = rect(x, area.y + 24.0 + row as f32 * 37.0, 96.0, 27.0);
            ui.paint.rounded(cap.shifted(0.0, 2.0), 6.0, theme::NIGHT);
            ui.paint.rounded(cap, 6.0, theme::EDGE);
            ui.paint.label_in(key, cap.pad(5.0, 0.0), bold(13.0, theme::TEXT).centred());
            ui.paint.label_in(meaning, rect(cap.right() + 12.0, cap.y, 270.0, cap.h), body(14.0, theme::TEXT));
        }
    }
    let note = "Save any Lua, RON or PNG file while you play, and the change lands in this fight.";
    ui.paint.label_in(note, area.row(area.h - 24.0, 20.0), body(14.0, theme::GOLD).centred());
}
