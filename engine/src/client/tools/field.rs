//! One line of text that can be typed into.

use crate::client::ui::{Key, Ui};
use crate::draw::paint::{Font, Rect, Style, Vec2, body, rect};
use crate::draw::palette;

/// The text on either side of the caret.
#[derive(Default)]
pub struct Field {
    pub before: String,
    after: String,
}

impl Field {
    pub fn holding(text: &str) -> Field {
        Field { before: text.into(), after: String::new() }
    }

    pub fn text(&self) -> String {
        [&*self.before, &self.after].concat()
    }

    /// Says whether the key is one that edits.
    pub fn key(&mut self, key: Key) -> bool {
        let Field { before, after } = self;
        let mut take_next = || (!after.is_empty()).then(|| after.remove(0));
        match key {
            Key::Letter(letter) if !letter.is_control() => before.push(letter),
            Key::Space => before.push(' '),
            Key::Backspace => _ = before.pop(),
            Key::Delete => _ = take_next(),
            Key::Arrow(Vec2::X) => before.extend(take_next()),
            Key::Arrow(Vec2::NEG_X) => {
                if let Some(letter) = before.pop() {
                    after.insert(0, letter);
                }
            }
            Key::Home => after.insert_str(0, &std::mem::take(before)),
            Key::End => before.push_str(&std::mem::take(after)),
            _ => return false,
        }
        true
    }

    /// A long line slides along, to keep the caret in sight.
    pub fn draw(&self, ui: &mut Ui, area: Rect, icon: lucide_icons::Icon, invitation: &str) {
        ui.paint.rounded(area, 6.0, palette::background());
        ui.paint.outline(area, 6.0, 1.0, palette::accent().shade(-0.45));
        ui.paint.icon(icon, Vec2::new(area.x + 15.0, area.centre().y), 15.0, palette::accent());
        let room = rect(area.x + 29.0, area.y, area.w - 38.0, area.h);
        let style = Style::new(Font::Code, 13.0, palette::text());
        let pitch = ui.paint.text_width("0", style);
        let fitting = (room.w / pitch) as usize;
        let caret = self.before.chars().count();
        let hidden = caret.saturating_sub(fitting);
        let shown: String = self.text().chars().skip(hidden).take(fitting).collect();
        ui.paint.label(&shown, room.at(0.0, 0.5), style);
        if shown.is_empty() {
            ui.paint.label_in(invitation, room.pad(4.0, 0.0), body(12.5, palette::muted().shade(-0.2)));
        }
        if ui.sway() % 1.0 < 0.6 {
            ui.paint.block(
                rect(room.x + pitch * (caret - hidden) as f32, room.centre().y - 8.0, 1.5, 16.0),
                palette::accent(),
            );
        }
    }
}
