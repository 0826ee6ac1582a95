//! Asks before a run is dropped.

use crate::client::ui::{Spot, Ui};
use crate::draw::paint::{Rect, body, vec2};
use crate::draw::palette;

pub struct Question {
    pub text: String,
    /// The words of the button that goes ahead, and what that presses.
    pub consent: &'static str,
    pub spot: Spot,
}

impl Question {
    pub fn draw(&self, ui: &mut Ui) {
        let area = ui.dialog(vec2(560.0, 240.0), "Leave this run?");
        ui.paint.text(&self.text, area.row(0.0, 84.0), body(16.0, palette::text()).centred());
        let button = |across| Rect::around(area.at(across, 1.0) - vec2(0.0, 22.0), vec2(210.0, 44.0));
        ui.main_button(button(0.27), "Keep the run", Spot::Close);
        ui.button(button(0.73), self.consent, Spot::Confirm);
    }
}
