//! A potion between fights, to use or to throw away.

use crate::client::ui::{Spot, Ui};
use crate::draw::art::badge;
use crate::draw::paint::{Rect, Vec2, body, rect, vec2};
use crate::draw::palette;
use crate::play::view::PotionView;

pub struct Flask {
    /// Its holder's place in the party.
    pub hero: usize,
    pub potion: PotionView,
}

impl Flask {
    pub fn draw(&self, ui: &mut Ui) {
        let PotionView { badge: shown, refusal, .. } = &self.potion;
        let area = ui.dialog(vec2(520.0, 290.0), &shown.name);
        badge::flask(&mut ui.paint, shown, Rect::around(vec2(area.x + 56.0, area.y + 58.0), Vec2::splat(88.0)));
        let column = rect(area.x + 124.0, area.y, area.w - 124.0, area.h);
        ui.paint.text(&shown.text, column.row(0.0, 96.0), body(16.0, palette::text()));
        ui.paint.text(refusal.as_deref().unwrap_or_default(), column.row(96.0, 40.0), body(14.0, palette::harm()));
        let button = |place: f32| rect(area.x + 158.0 * place, area.bottom() - 40.0, 148.0, 40.0);
        if refusal.is_none() {
            ui.main_button(button(0.0), "Use", Spot::UseFlask);
        }
        ui.button(button(1.0), "Throw away", Spot::DropFlask);
        ui.button(button(2.0), "Keep", Spot::Close);
    }
}
