//! Victory and defeat, of a fight.

use crate::client::anim::{ease_out, phase};
use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Color, Rect, Vec2, body, title, vec2};
use crate::draw::palette;
use lucide_icons::Icon;

pub struct Ending {
    pub won: bool,
    pub text: String,
    /// The first is the one that Enter presses.
    pub buttons: Vec<(String, Spot)>,
}

impl Ending {
    pub(super) fn emblem(&self) -> (&'static str, Icon, Color) {
        if self.won { ("Victory", Icon::Crown, palette::accent()) } else { ("Defeat", Icon::Skull, palette::harm()) }
    }
}

/// `age` is the seconds since it appeared.
pub fn draw(ui: &mut Ui, ending: &Ending, age: f32) {
    let arrived = ease_out(phase(age, 0.0, 0.5));
    ui.cover(0.86 * arrived, Spot::Cover);
    let (word, icon, color) = ending.emblem();
    let area = Rect::around(ui.screen.centre() + vec2(0.0, 24.0 * (1.0 - arrived)), vec2(680.0, 340.0));
    ui.paint.faded(arrived, |paint| {
        paint.halo(area, 9.0, 70.0, color.alpha(0.25));
        paint.panel(area, color.shade(-0.35));
        paint.glow(area.at(0.5, 0.2), Vec2::splat(66.0), color.alpha(0.5));
        paint.icon(icon, area.at(0.5, 0.2), 54.0, color.shade(0.3));
        paint.label(word, area.at(0.5, 0.42), title(52.0, color).centred().shadowed());
        paint.flourish(area.at(0.5, 0.55), 440.0 * arrived, color);
        paint.text(&ending.text, area.pad(40.0, 0.0).row(198.0, 46.0), body(16.0, palette::text()).centred());
    });
    draw_buttons(ui, ending, area.at(0.5, 0.84));
}

pub(super) fn draw_buttons(ui: &mut Ui, ending: &Ending, centre: Vec2) {
    for (index, (text, spot)) in ending.buttons.iter().enumerate() {
        let x = (index as f32 - (ending.buttons.len() - 1) as f32 / 2.0) * 208.0;
        let place = Rect::around(centre + vec2(x, 0.0), vec2(194.0, 44.0));
        if index == 0 { ui.main_button(place, text, *spot) } else { ui.button(place, text, *spot) }
    }
}
