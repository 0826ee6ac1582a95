//! How a text is set.

use super::fonts::Font;
use super::geometry::Color;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub color: Color,
    /// 0 is left, 1 is right.
    pub align: f32,
    pub shadowed: bool,
}

impl Style {
    pub const fn new(font: Font, size: f32, color: Color) -> Style {
        Style { font, size, color, align: 0.0, shadowed: false }
    }

    pub const fn centred(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }

    pub const fn shadowed(self) -> Style {
        Style { shadowed: true, ..self }
    }

    pub fn run(self, text: &str) -> TextRun<'_> {
        TextRun { text, font: self.font, color: self.color }
    }
}

/// A part of a paragraph, in one font and colour.
#[derive(Clone, Copy, Debug)]
pub struct TextRun<'a> {
    pub text: &'a str,
    pub font: Font,
    pub color: Color,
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
