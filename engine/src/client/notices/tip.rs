//! One of the game's tips for a new player.

use crate::client::settings::{Dial, Shortcut};
use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Rect, body, rect, vec2};
use crate::draw::palette;
use lucide_icons::Icon;

const SIZE: f32 = 13.5;
const FOOT: f32 = 46.0;

/// In a strip as wide as this, the buttons stand beside the words.
const WIDE: f32 = 800.0;
const BUTTONS: f32 = 240.0;

pub fn height(ui: &mut Ui, text: &str, width: f32) -> f32 {
    if width > WIDE {
        return (ui.paint.text_height(text, width - 54.0 - BUTTONS, body(SIZE, palette::text())) + 14.0)
            .clamp(42.0, 84.0);
    }
    (ui.paint.text_height(text, width - 54.0, body(SIZE, palette::text())) + FOOT + 2.0).clamp(102.0, 200.0)
}

pub fn draw(ui: &mut Ui, text: &str, area: Rect) {
    ui.spot(area, Spot::Cover);
    ui.paint.panel(area, palette::accent());
    ui.paint.icon(Icon::GraduationCap, vec2(area.x + 22.0, area.y + 22.0), 20.0, palette::accent());
    let room = area.size() - if area.w > WIDE { vec2(54.0 + BUTTONS, 13.0) } else { vec2(54.0, FOOT) };
    ui.paint.text(text, rect(area.x + 42.0, area.y + 7.0, room.x, room.y), body(SIZE, palette::text()));
    let button = rect(area.right() - 118.0, area.bottom() - 35.0, 108.0, 28.0);
    ui.main_button(button, &format!("Got it ({})", ui.key(Shortcut::DismissTip)), Spot::DismissTip);
    ui.button(button.shifted(-116.0, 0.0), "No more tips", Spot::Dial(Dial::Tips, 1));
}
