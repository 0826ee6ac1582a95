//! A row for each setting.

use crate::client::settings::{Dial, LOUDEST, Settings};
use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Rect, body, bold, rect};
use crate::draw::palette;

const ROWS: [(Dial, &str, &str); 9] = [
    (Dial::Sound, "Sound", ""),
    (Dial::Music, "Music", ""),
    (Dial::Speed, "Speed", "How fast everything moves."),
    (Dial::Quick, "Quick mode", "The monsters' cards overlap."),
    (Dial::TextSize, "Text size", "Text grows as far as its box allows."),
    (Dial::FullScreen, "Full screen", ""),
    (Dial::ReducedMotion, "Reduced motion", "Nothing shakes, pulses or flies."),
    (Dial::IdleWarning, "Warn of idle heroes", "Ask before the turn ends while a hero has not acted."),
    (Dial::Tips, "Tips", "Turn them on again to see them all once more."),
];

enum Reading {
    Switch(bool),
    Level(String),
}

fn reading(settings: &Settings, dial: Dial) -> Reading {
    let volume = |level: u8| Reading::Level(format!("{}%", 100 * u32::from(level) / u32::from(LOUDEST)));
    match dial {
        Dial::Sound => volume(settings.sound),
        Dial::Music => volume(settings.music),
        Dial::Speed => Reading::Level(format!("{}×", settings.speed)),
        Dial::TextSize => Reading::Level(format!("{}%", settings.text_size)),
        Dial::Quick => Reading::Switch(settings.quick),
        Dial::FullScreen => Reading::Switch(settings.full_screen),
        Dial::ReducedMotion => Reading::Switch(settings.reduced_motion),
        Dial::IdleWarning => Reading::Switch(settings.warns_of_idle_heroes),
        Dial::Tips => Reading::Switch(settings.tips),
    }
}

pub fn draw(ui: &mut Ui, area: Rect) {
    let area = area.pad((area.w - 720.0) / 2.0, 0.0);
    for (place, (dial, name, about)) in ROWS.into_iter().enumerate() {
        let row = area.row(56.0 * place as f32, 50.0);
        ui.paint.rounded(row, 8.0, palette::edge().alpha(0.2));
        let words = rect(row.x + 16.0, row.y, row.w - 230.0, row.h);
        ui.paint.label_in(
            name,
            if about.is_empty() { words } else { words.row(5.0, 22.0) },
            bold(15.5, palette::text()),
        );
        ui.paint.label_in(about, words.row(27.0, 18.0), body(13.0, palette::muted()));
        let control = rect(row.right() - 190.0, row.y + 7.0, 180.0, 36.0);
        match reading(&ui.settings, dial) {
            Reading::Switch(is_on) => ui.tab(control, if is_on { "On" } else { "Off" }, Spot::Dial(dial, 1), is_on),
            Reading::Level(level) => {
                ui.button(Rect { w: 44.0, ..control }, "−", Spot::Dial(dial, -1));
                ui.paint.label(&level, control.centre(), bold(16.0, palette::accent()).centred());
                ui.button(Rect { x: control.right() - 44.0, w: 44.0, ..control }, "+", Spot::Dial(dial, 1));
            }
        }
    }
}
