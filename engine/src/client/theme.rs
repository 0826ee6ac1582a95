//! The one palette, and the text styles.

use super::paint::{Color, Font, Style};
use crate::model::Side;

pub const NIGHT: Color = Color::hex(0x090b16);
pub const PANEL: Color = Color::hex(0x1a1d33);
pub const PANEL_DEEP: Color = Color::hex(0x10121f);
pub const EDGE: Color = Color::hex(0x3a3f63);
pub const STONE: Color = Color::hex(0x39425c);
pub const TEXT: Color = Color::hex(0xece7da);
pub const MUTED: Color = Color::hex(0x9ba1c0);
pub const MOON: Color = Color::hex(0xcfdcff);
pub const GOLD: Color = Color::hex(0xe9c06c);
pub const BLOOD: Color = Color::hex(0xc93c4c);
pub const HARM: Color = Color::hex(0xff7d78);
pub const GOOD: Color = Color::hex(0x8fe0a0);
pub const BLOCK: Color = Color::hex(0x7db8f5);
pub const HEX: Color = Color::hex(0xb893f0);
pub const HINT: Color = Color::hex(0x62e3ff);
pub const ALLY: Color = Color::hex(0x5cc4b8);

pub fn side_color(side: Side) -> Color {
    if side == Side::Heroes { ALLY } else { BLOOD }
}

pub const fn body(size: f32, color: Color) -> Style {
    Style::new(Font::Body, size, color)
}

pub const fn bold(size: f32, color: Color) -> Style {
    Style::new(Font::Bold, size, color)
}

pub const fn title(size: f32, color: Color) -> Style {
    Style::new(Font::Title, size, color)
}
