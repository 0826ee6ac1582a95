//! Rectangles and colours.

pub use glam::{Affine2, Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn around(centre: Vec2, size: Vec2) -> Rect {
        rect(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    pub fn corners(self) -> [Vec2; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    pub fn inset(self, by: f32) -> Rect {
        self.pad(by, by)
    }

    pub fn pad(self, across: f32, down: f32) -> Rect {
        rect(self.x + across, self.y + down, self.w - 2.0 * across, self.h - 2.0 * down)
    }

    pub fn shifted(self, x: f32, y: f32) -> Rect {
        rect(self.x + x, self.y + y, self.w, self.h)
    }

    /// A strip of the full width, starting `from` below the top.
    pub fn row(self, from: f32, height: f32) -> Rect {
        rect(self.x, self.y + from, self.w, height)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn encloses(self, other: Rect) -> bool {
        other.corners().iter().all(|&corner| self.inset(-0.01).contains(corner))
    }

    pub fn lerp(self, other: Rect, t: f32) -> Rect {
        Rect::around(self.centre().lerp(other.centre(), t), self.size().lerp(other.size(), t))
    }
}

/// Red, green, blue and opacity from 0 to 1, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub [f32; 4]);

impl Color {
    pub const BLACK: Color = Color::hex(0);
    pub const WHITE: Color = Color::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Color {
        let [_, r, g, b] = rgb.to_be_bytes();
        Color::bytes([r, g, b, 255])
    }

    pub const fn bytes([r, g, b, a]: [u8; 4]) -> Color {
        Color([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, a as f32 / 255.0])
    }

    /// The colour that a script gave, or this one.
    pub fn unless(self, given: Option<[u8; 4]>) -> Color {
        given.map_or(self, Color::bytes)
    }

    pub const fn alpha(self, factor: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, a * factor])
    }

    pub fn mix(self, other: Color, t: f32) -> Color {
        Color(std::array::from_fn(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * t))
    }

    /// From -1 (black) to 1 (white).
    pub fn shade(self, amount: f32) -> Color {
        let towards = if amount < 0.0 { Color::BLACK } else { Color::WHITE };
        self.mix(towards.alpha(self.0[3]), amount.abs().min(1.0))
    }

    pub fn is_dark(self) -> bool {
        let [r, g, b, _] = self.0;
        0.3 * r + 0.59 * g + 0.11 * b < 0.3
    }

    /// For a surface that blends in linear light. There a faint white glares and a shadow washes
    /// out, so the opacity is bent to look as it would in a paint program.
    pub fn linear(self) -> [f32; 4] {
        let [r, g, b, a] = self.0.map(|channel| channel.clamp(0.0, 1.0));
        let as_shadow = a * (2.0 - a);
        let as_light = a * (0.25 + 0.75 * a);
        let lightness = (r.max(g).max(b) * 1.4).min(1.0);
        [to_linear(r), to_linear(g), to_linear(b), as_shadow + (as_light - as_shadow) * lightness]
    }
}

/// One channel, from sRGB to linear light.
pub fn to_linear(channel: f32) -> f32 {
    channel * (channel * (channel * 0.305_306 + 0.682_171) + 0.012_523)
}

/// A colour at the top of a shape and another at its bottom.
#[derive(Clone, Copy, Debug)]
pub struct Fill(pub Color, pub Color);

impl From<Color> for Fill {
    fn from(color: Color) -> Fill {
        Fill(color, color)
    }
}

/// A fixed number from 0 to 1 for each pair, to scatter stars and stones.
pub fn scatter(a: i32, b: i32) -> f32 {
    let mut bits = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_add(77).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 16) as f32 / 65536.0
}
