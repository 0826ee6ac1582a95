//! The atlas of the glyphs drawn so far.

use super::faces::{Faces, Font, Glyph};
use super::{Rect, Vec2, rect, vec2};
use ab_glyph::Font as _;
use std::collections::HashMap;

pub const ATLAS_WIDTH: usize = 1024;
/// Past this height the atlas starts afresh, well before a frame could reach the texture limit.
const CROWDED_HEIGHT: usize = 4096;
/// Shapes take their colour from here. Atlas coordinates are in texels until they are uploaded.
pub const WHITE_TEXEL: [f32; 2] = [2.0, 2.0];
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub struct Sprite {
    pub texels: Rect,
    /// From the pen, on the baseline, to the top left.
    pub offset: Vec2,
}

pub struct Glyphs {
    faces: Faces,
    sprites: HashMap<(Glyph, u16), Option<Sprite>>,
    /// White RGBA texels, with the coverage as opacity.
    pub atlas: Vec<[u8; 4]>,
    pub changed: bool,
    pen: (usize, usize),
    shelf_height: usize,
}

impl Glyphs {
    pub fn new() -> Glyphs {
        Glyphs {
            faces: Faces::new(),
            sprites: HashMap::new(),
            atlas: Vec::new(),
            changed: true,
            pen: (0, 0),
            shelf_height: 0,
        }
    }

    pub fn make_room(&mut self) {
        if self.atlas.is_empty() || self.atlas.len() > ATLAS_WIDTH * CROWDED_HEIGHT {
            self.sprites.clear();
            self.atlas.clear();
            self.pen = (0, 0);
            self.shelf_height = 0;
            self.reserve(4, 4);
            for row in 0..4 {
                self.atlas[row * ATLAS_WIDTH..][..4].fill([255; 4]);
            }
        }
    }

    pub fn id(&self, font: Font, letter: char) -> Glyph {
        self.faces.glyph(font, letter)
    }

    /// The kerning before a glyph and its advance, in ems.
    pub fn spacing(&self, previous: Option<Glyph>, glyph: Glyph) -> (f32, f32) {
        let face = self.faces.face(glyph);
        let em = face.units_per_em().unwrap_or(1000.0);
        let previous = previous.filter(|previous| previous.face == glyph.face);
        (
            previous.map_or(0.0, |previous| face.kern_unscaled(previous.id, glyph.id)) / em,
            face.h_advance_unscaled(glyph.id) / em,
        )
    }

    /// The glyph at `em` texels to the em. A space has none.
    pub fn sprite(&mut self, glyph: Glyph, em: u16) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&(glyph, em)) {
            return known;
        }
        let sprite = self.rasterise(glyph, em);
        self.sprites.insert((glyph, em), sprite);
        sprite
    }

    fn rasterise(&mut self, glyph: Glyph, em: u16) -> Option<Sprite> {
        let face = self.faces.face(glyph);
        let outline =
            face.outline_glyph(glyph.id.with_scale(f32::from(em) * face.height_unscaled() / face.units_per_em()?))?;
        let bounds = outline.px_bounds();
        let width = bounds.width() as usize + 2 * MARGIN;
        let height = bounds.height() as usize + 2 * MARGIN;
        // A few of the system's glyphs are whole phrases.
        if width > ATLAS_WIDTH {
            return None;
        }
        let (left, top) = self.reserve(width, height);
        outline.draw(|x, y, coverage| {
            // Light text on a dark ground swells when it is blended in linear light.
            let opacity = coverage.min(1.0).powf(1.25) * 255.0;
            self.atlas[(top + MARGIN + y as usize) * ATLAS_WIDTH + left + MARGIN + x as usize][3] = opacity as u8;
        });
        let texels = rect(left as f32, top as f32, width as f32, height as f32);
        Some(Sprite { texels, offset: vec2(bounds.min.x, bounds.min.y) - MARGIN as f32 })
    }

    fn reserve(&mut self, width: usize, height: usize) -> (usize, usize) {
        if self.pen.0 + width > ATLAS_WIDTH {
            self.pen = (0, self.pen.1 + self.shelf_height);
            self.shelf_height = 0;
        }
        let place = self.pen;
        self.pen.0 += width + 1;
        self.shelf_height = self.shelf_height.max(height + 1);
        self.atlas.resize((place.1 + self.shelf_height) * ATLAS_WIDTH, [255, 255, 255, 0]);
        self.changed = true;
        place
    }
}
