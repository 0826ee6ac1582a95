//! Text that has been broken into lines.

use super::faces::Glyph;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Letter {
    pub id: Glyph,
    pub run: usize,
    pub x: f32,
    pub advance: f32,
}

/// Wrapped lines, in ems.
pub type Block = Rc<Vec<Vec<Letter>>>;
/// Text that has been wrapped before, by a hash of its runs and its width.
pub type Blocks = HashMap<u64, Block>;

pub fn line_width(line: &[Letter]) -> f32 {
    line.last().map_or(0.0, |letter| letter.x + letter.advance)
}
