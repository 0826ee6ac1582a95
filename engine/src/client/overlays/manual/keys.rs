//! The list of keys, in which a letter can be changed.

use crate::client::settings::Shortcut;
use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Rect, body, bold, rect};
use crate::draw::palette;
use crate::model::Worded;

const ROWS: usize = 14;
const FIXED: &[(&str, &str)] = &[
    ("Click", "Pick a card, a target or a hero, or walk"),
    ("Right-click", "Put the card back"),
    ("1 – 9, 0", "Pick a card, a reward or a room"),
    ("Arrows", "Move over cells, cards and buttons"),
    ("Enter", "Click what the arrows are on"),
    ("Tab", "Next hero, or next target"),
    ("Space", "Skip the animation"),
    ("Esc", "Cancel, close, or open the menu"),
    ("PgUp, PgDn", "Scroll a list"),
    ("F11", "Fill the screen"),
    ("?, F1", "Show this list"),
];
const FIXED_FOR_DESIGNERS: &[(&str, &str)] = &[
    ("`", "Open the console"),
    ("[  ]", "Step through the timeline"),
    ("F5", "Save the position as a scenario"),
    ("F6", "Restart the fight with its seed"),
];

pub fn draw(ui: &mut Ui, area: Rect, rebinding: Option<Shortcut>, has_tools: bool) {
    let fixed = |&(key, meaning): &(&str, &'static str)| (key.to_string(), meaning, None);
    let usable = Shortcut::ALL.iter().filter(|shortcut| has_tools || !shortcut.is_for_designers());
    let letters = usable.map(|&shortcut| (ui.key(shortcut).to_string(), shortcut.about().1, Some(shortcut)));
    let entries: Vec<_> = FIXED
        .iter()
        .map(fixed)
        .chain(letters)
        .chain(FIXED_FOR_DESIGNERS.iter().filter(|_| has_tools).map(fixed))
        .collect();
    let width = area.w / 3.0;
    for (place, (key, meaning, shortcut)) in entries.into_iter().enumerate() {
        let cap = rect(area.x + width * (place / ROWS) as f32, area.y + 33.5 * (place % ROWS) as f32, 80.0, 28.0);
        match shortcut {
            Some(_) if shortcut == rebinding => ui.main_button(cap, "Press…", Spot::Info),
            Some(shortcut) => ui.verbatim(|ui| ui.button(cap, &key, Spot::Rebind(shortcut))),
            None => {
                ui.paint.outline(cap, 6.0, 1.0, palette::edge());
                ui.paint.label_in(&key, cap.pad(4.0, 0.0), bold(12.0, palette::muted()).centred());
            }
        }
        ui.paint.text(meaning, rect(cap.right() + 10.0, cap.y - 2.0, width - 98.0, 32.0), body(13.0, palette::text()));
    }
    let foot = area.row(area.h - 32.0, 32.0);
    ui.paint.label_in(
        "Click a letter, and press another in its place.",
        Rect { w: foot.w - 200.0, ..foot },
        body(14.0, palette::accent()),
    );
    ui.button(Rect { x: foot.right() - 180.0, w: 180.0, ..foot }, "Usual keys", Spot::ResetKeys);
}
